system: dude
drawbacks:
  - name: Stage Fright
  - name: stage  fright
characters:
  - name: The Key Grip
    dudeness: many
    campaign: Night Shoot
    powers: [Magic Arow, Jobsworth, Hearth Magic, Fist, fist]
    drawbacks: [Stage Fright]
  - name: The Gaffer
    dudeness: 3
    powers: Magic Arrow, Small Pistol
events:
  - name: Wrap Party
    party: [The Key Grip, The Gaffer]
