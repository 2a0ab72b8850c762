system: dude
powers:
  - name: "Nail Gun
    range: "far"
