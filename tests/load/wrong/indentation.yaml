system: dude
powers:
  - name: Joined
    description: Choose
      - this
  - name: No dash
    name: Second
  - name: Last
range: touch
