system: dude
powers:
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
    powers: [Braces, Bang, Star]
