system: dude
powers:
  - name: Nail Gun
    rnage: across the room
    Blue Chips: 1
    blue_chips: 2
    flavour: Loud
  - nmae: Rivet Gun
  - type: Equipment
  - Staple Gun
  - name: Glue Gun
    author: Ida
    source: a magazine
drawbaks:
  - name: Stage Fright
characters:
  - name: The Key Grip
    dudness: 5
    powers: [Nail Gun, Rivet Gun, Staple Gun, Glue Gun]
    drawbacks: Stage Fright
  - name: The Gaffer
