system: dude
powers:
  - {name: Nail Gun, type: Gadget, range: far, blue_chips: 1, damage: 2, armor: 1, tags: [tool], gm_notes: It jams., description: Fastens things.}
characters:
  - {name: Stand-in, concept: Looks the part, quote: Ready., dudeness: 3, fist: false, powers: [Nail Gun], gear: [A wig], money: 10}
  - {name: Producer, role: boss, dudeness: 6, gm_notes: Sold the negatives.}
events:
  - {name: Matinee, party: [Stand-in], cast: [Producer]}
---
system: happy-fun
characters:
  - {name: Wrecker, secret: true, quote: Mine., archetypes: {brute: 4}, physical: 6, defense: 5, mental: 4, resolve: 5, health: 7, gm_notes: Keeps the false light.}
---
game: dread-dude
extends: dude
kinds:
  character:
    fields: {nerve: {type: integer, default: 2}}
    derived: {sanity: dudeness + nerve}
    remove: [high-dudeness]
characters:
  - {name: Old One, secret: true, dudeness: 12}
