system: dude
powers:
  - name: Too far
     range: touch
  - name: Too near
   range: touch
  - name: No space
    range:touch
    damage: 1
  - name: Runs on
    description: one line
    and another
    range: touch
  - name: Joined
    description: Choose
      - this
  - name: No dash
    name: Second
  - name: Open bracket
    tags: [one, two
    range: touch
  - name: Open after a comma
    tags: [one, two,
  - name: Last
range: touch
