system: fifth

monsters:
  - name: Silt Hound
    icon: dog
    count: 4
    secret: true
    type: Medium Elemental
    challenge: 1/2
    armor_class: 12
    hit_points: 16
    speed: 40 ft, even in mud
    abilities: {STR: 14, DEX: 14, CON: 12, INT: 4, WIS: 12, CHA: 6}
    senses: Smells coins at 60 ft; Passive Perception 11
    description: River mud in the shape of a dog, with a collar of lost keys.
    actions: |
      **Bite.** +4 to hit, for 1d8 + 2 Piercing. Whoever is bitten passes a DC 12 Dexterity save, or the
      hound has their purse.

  - name: Drowned Clerk
    icon: stamp
    count: 2
    secret: true
    type: Medium Undead
    challenge: "1"
    armor_class: 11
    hit_points: 27
    speed: 20 ft, swims 30 ft
    abilities: {STR: 13, DEX: 10, CON: 14, INT: 12, WIS: 11, CHA: 7}
    senses: Darkvision 60 ft; Passive Perception 10
    description: Still at its desk, and still three weeks behind.
    traits: "**Sodden.** It resists Fire, and Poison does nothing to it."
    actions: |
      **Stamp.** +3 to hit, for 2d6 + 1 Bludgeoning. The target is marked OVERDUE, and the next attack
      on it has Advantage.

  - name: The Tollkeeper
    icon: anchor
    secret: true
    type: Large Fey
    challenge: "3"
    armor_class: 14
    hit_points: 68
    speed: 30 ft, swims 40 ft
    abilities: {STR: 18, DEX: 10, CON: 16, INT: 13, WIS: 14, CHA: 12}
    senses: Darkvision 60 ft; Passive Perception 12
    description: Patient, exact and very much hurt that nobody wrote back.
    traits: |
      **Must count.** When coins are spilled before him, he passes a DC 13 Wisdom save or makes only
      one attack on his next turn. It works twice.
    actions: |
      **Boathook, twice.** +6 to hit at 10 feet, for 1d10 + 4 Piercing, and he may pull the target 5 feet.

      **Open the sluice,** once, and again when he is Bloodied. A 30-foot Line takes 3d6 Bludgeoning
      and falls Prone. A DC 13 Strength save halves it and keeps you standing.
