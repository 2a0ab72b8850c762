system: dude
powers:
  - name: Colon
    description: Warning: hot
  - name: Speech
    description: "Stop" she said
  - name: Bold
    description: **Loud** and proud
  - name: Link
    description: [[Fist]] but more so
  - name: Only a link
    description: [[Fist]]
  - name: Braces
    description: {{name}}
  - name: Bang
    description: !important
  - name: Ampersand
    description: &co and others
  - name: Star
    description: *wink
  - name: Dash
    range: -
  - name: Windows path
    image: "art\sword.png"
  - name: 'It's'
  - name: Bullets
    description:
      - one
      - two
  - name: Next line
    description:
      Warning: hot
characters:
  - name: The Key Grip
    dudeness: 5
    powers: [Colon, Speech, Bold, Link]
