system: dude
characters:
  - {name: Dr. Zoë, dudeness: 5, powers: [Magic Arrow]}
  - {name: Grip, dudeness: 4, chips: {white: 6, red: 2}}
