system: dude
powers:
  - name: Once
    range: near
    range: far
