system: dude
powers:
  - name: “Nail Gun”
  - name: Glue Gun
    description: “Stick” is what it’s told to do
characters:
  - {name: The Key Grip, dudeness: 5, powers: [Nail Gun]}
