system: dude
powers:
  - {name: Open
