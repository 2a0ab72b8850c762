system: fifth

species:
  - name: Dragonborn
    icon: flame
    description: >-
      Scaled and proud. You breathe one element and resist it, see in the dark, and fly from level
      5.
    sizes: [Medium]
    speed: 30
    darkvision: 60
    features:
      Draconic Ancestry: 1
      Breath Weapon: 1
      Damage Resistance: 1
      Darkvision: 1
      Draconic Flight: 5

  - name: Dwarf
    icon: pickaxe
    description: >-
      Stout and hardy. You have more Hit Points, resist poison, see far in the dark and feel through
      stone.
    sizes: [Medium]
    speed: 30
    darkvision: 120
    features: {Darkvision: 1, Dwarven Resilience: 1, Dwarven Toughness: 1, Stonecunning: 1}

  - name: Elf
    icon: moon-star
    description: >-
      Long-lived and sharp-eyed. You have a few spells, see in the dark, never sleep and are hard to
      charm.
    sizes: [Medium]
    speed: 30
    darkvision: 60
    features: {Darkvision: 1, Elven Lineage: 1, Fey Ancestry: 1, Keen Senses: 1, Trance: 1}

  - name: Gnome
    icon: cog
    description: >-
      Small and curious. You have a little magic, see in the dark and are very hard to bewitch.
    sizes: [Small]
    speed: 30
    darkvision: 60
    features: {Darkvision: 1, Gnomish Cunning: 1, Gnomish Lineage: 1}

  - name: Goliath
    icon: mountain
    description: Very tall and fast. You have one gift of the giants, and can grow Large from level 5.
    sizes: [Medium]
    speed: 35
    features: {Giant Ancestry: 1, Large Form: 5, Powerful Build: 1}

  - name: Halfling
    icon: clover
    description: Small and brave. You reroll your 1s, and slip past or hide behind bigger folk.
    sizes: [Small]
    speed: 30
    features: {Brave: 1, Halfling Nimbleness: 1, Luck: 1, Naturally Stealthy: 1}

  - name: Human
    icon: user
    description: Quick to learn. You have one more skill, one more feat, and a reroll every day.
    sizes: [Medium, Small]
    speed: 30
    features: {Resourceful: 1, Skillful: 1, Versatile: 1}

  - name: Orc
    icon: zap
    description: >-
      Swift and tough. You dash into a fight, see far in the dark, and stay up once a day when you
      should fall.
    sizes: [Medium]
    speed: 30
    darkvision: 120
    features: {Adrenaline Rush: 1, Darkvision: 1, Relentless Endurance: 1}

  - name: Tiefling
    icon: sparkles
    description: >-
      Heir to a fiend. You have a few spells, resist one kind of damage and see in the dark.
    sizes: [Medium, Small]
    speed: 30
    darkvision: 60
    features: {Darkvision: 1, Fiendish Legacy: 1, Otherworldly Presence: 1}

features:
  - name: Darkvision
    type: Species trait
    copies: 0
    description: Within its range, dim light is as day to you, and darkness is dim and grey.

  - name: Draconic Ancestry
    type: Dragonborn
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick the dragon from which you descend. It sets your breath and what you resist.

  - name: Black Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Acid]
    description: You breathe and resist Acid.

  - name: Blue Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Lightning]
    description: You breathe and resist Lightning.

  - name: Brass Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Fire]
    description: You breathe and resist Fire.

  - name: Bronze Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Lightning]
    description: You breathe and resist Lightning.

  - name: Copper Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Acid]
    description: You breathe and resist Acid.

  - name: Gold Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Fire]
    description: You breathe and resist Fire.

  - name: Green Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Poison]
    description: You breathe and resist Poison.

  - name: Red Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Fire]
    description: You breathe and resist Fire.

  - name: Silver Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Cold]
    description: You breathe and resist Cold.

  - name: White Dragon
    type: Dragonborn
    option_of: Draconic Ancestry
    copies: 0
    resists: [Cold]
    description: You breathe and resist Cold.

  - name: Breath Weapon
    type: Dragonborn
    uses: proficiency_bonus
    figure: >-
      {tier}d10{join(" {join(o.resists)} ({o.name})" for o in options if o.option_of = 'Draconic Ancestry')},
      DC {8 + con_mod + proficiency_bonus}
    description: >-
      In place of one attack, breathe out a Cone (15 feet) or a Line (30): **1d10** of your dragon's
      element, halved by a Dexterity save (DC 8 + Constitution + Proficiency). Add a d10 at levels
      5, 11 and 17.

  - name: Damage Resistance
    type: Dragonborn
    copies: 0
    description: Your dragon's element does you half damage.

  - name: Draconic Flight
    type: Dragonborn
    time: Bonus Action
    uses: 1
    description: >-
      Wings of your element let you **fly** as fast as you walk, for 10 minutes. They fail if you
      are Incapacitated.

  - name: Dwarven Resilience
    type: Dwarf
    resists: [Poison]
    description: Poison does you **half damage**, and saves against being Poisoned have Advantage.

  - name: Dwarven Toughness
    type: Dwarf
    copies: 0
    modifies: {hit_points: level}
    description: You have one more Hit Point per level.

  - name: Stonecunning
    type: Dwarf
    time: Bonus Action
    uses: proficiency_bonus
    description: >-
      For 10 minutes, any stone that you touch or stand on gives you **Tremorsense** out to 60 feet.

  - name: Elven Lineage
    type: Elf
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick your people, who give you their magic.

  - name: Drow
    type: Elf
    option_of: Elven Lineage
    uses: (level >= 3) + (level >= 5)
    modifies: {darkvision: {at_least: 120}}
    spells: {Dancing Lights: 1, Faerie Fire: 3, Darkness: 5}
    figure: free spells
    description: >-
      You see 120 feet in the dark, and know Dancing Lights. **Faerie Fire** comes at level 3 and
      **Darkness** at 5. Each is free once between Long Rests, and slots cast them too.

  - name: High Elf
    type: Elf
    option_of: Elven Lineage
    uses: (level >= 3) + (level >= 5)
    spells: {Detect Magic: 3, Misty Step: 5}
    offers: {cantrips: {from: "[s for s in every(spell) if s.level = 0 and 'Wizard' in s.classes]"}}
    figure: free spells
    description: >-
      You know a wizard cantrip, at first Prestidigitation, and a Long Rest can swap it. **Detect
      Magic** comes at level 3 and **Misty Step** at 5. Each is free once between Long Rests, and
      slots cast them too.

  - name: Wood Elf
    type: Elf
    option_of: Elven Lineage
    uses: (level >= 3) + (level >= 5)
    modifies: {speed: 5}
    spells: {Druidcraft: 1, Longstrider: 3, Pass without Trace: 5}
    figure: free spells
    description: >-
      You are 5 feet faster, and know Druidcraft. **Longstrider** comes at level 3 and **Pass
      without Trace** at 5. Each is free once between Long Rests, and slots cast them too.

  - name: Fey Ancestry
    type: Elf
    description: Saves against being **Charmed** have Advantage.

  - name: Keen Senses
    type: Elf
    copies: 0
    offers: {skills: {from: [Insight, Perception, Survival]}}
    description: You learn one of Insight, Perception and Survival.

  - name: Trance
    type: Elf
    description: You **never sleep**, even by magic. Four wakeful hours of reverie are your Long Rest.

  - name: Gnomish Cunning
    type: Gnome
    modifies: {advantage.INT save: 1, advantage.WIS save: 1, advantage.CHA save: 1}
    description: All three saves of the mind (INT, WIS and CHA) have **Advantage**.

  - name: Gnomish Lineage
    type: Gnome
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick your people, who give you their magic.

  - name: Forest Gnome
    type: Gnome
    option_of: Gnomish Lineage
    uses: proficiency_bonus
    spells: {Minor Illusion: 1, Speak with Animals: 1}
    description: >-
      You know Minor Illusion. Each use of this casts **Speak with Animals** for free, and slots
      cast it too.

  - name: Rock Gnome
    type: Gnome
    option_of: Gnomish Lineage
    spells: {Mending: 1, Prestidigitation: 1}
    description: >-
      You know Mending and Prestidigitation. In 10 minutes you can build one effect of the latter
      into **a Tiny gadget** (AC 5, 1 HP), which anyone sets off with a Bonus Action. It lasts 8
      hours, and you may have three.

  - name: Giant Ancestry
    type: Goliath
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick the giant whose gift you have.

  - name: Cloud's Jaunt
    type: Goliath
    option_of: Giant Ancestry
    time: Bonus Action
    uses: proficiency_bonus
    description: "**Teleport 30 feet**, to a free spot in sight."

  - name: Fire's Burn
    type: Goliath
    option_of: Giant Ancestry
    uses: proficiency_bonus
    figure: +1d10 Fire
    description: A hit of yours that wounds adds **1d10 Fire**.

  - name: Frost's Chill
    type: Goliath
    option_of: Giant Ancestry
    uses: proficiency_bonus
    figure: +1d6 Cold
    description: >-
      A hit of yours that wounds adds **1d6 Cold**, and the foe is 10 feet slower until your next
      turn.

  - name: Hill's Tumble
    type: Goliath
    option_of: Giant Ancestry
    uses: proficiency_bonus
    description: A hit of yours that wounds knocks **Prone** anything up to Large.

  - name: Stone's Endurance
    type: Goliath
    option_of: Giant Ancestry
    time: Reaction
    uses: proficiency_bonus
    figure: 1d12{signed(con_mod)}
    description: Take **1d12 + Constitution** off damage that you suffer.

  - name: Storm's Thunder
    type: Goliath
    option_of: Giant Ancestry
    time: Reaction
    uses: proficiency_bonus
    figure: 1d8 Thunder
    description: Whoever has just hurt you from 60 feet or nearer takes **1d8 Thunder**.

  - name: Large Form
    type: Goliath
    time: Bonus Action
    uses: 1
    description: >-
      Given room, **grow Large** for 10 minutes. You are 10 feet faster, and Strength checks have
      Advantage.

  - name: Powerful Build
    type: Goliath
    modifies: {capacity: {multiply: 2}}
    description: Checks to **break a grapple** have Advantage, and you carry twice the usual load.

  - name: Brave
    type: Halfling
    description: Saves against being **Frightened** have Advantage.

  - name: Halfling Nimbleness
    type: Halfling
    description: You can **slip past** anyone bigger than you, though not stop where they stand.

  - name: Luck
    type: Halfling
    description: "**Reroll any natural 1** on an attack, a check or a save. The second roll stands."

  - name: Naturally Stealthy
    type: Halfling
    description: Anyone bigger than you is enough to **Hide** behind.

  - name: Resourceful
    type: Human
    modifies: {wakes_inspired: 1}
    description: >-
      You wake from each Long Rest with **Heroic Inspiration**: spend it to roll any one die again.

  - name: Skillful
    type: Human
    copies: 0
    offers: {skills: 1}
    description: You learn any one skill.

  - name: Versatile
    type: Human
    copies: 0
    offers: {feats: {from: "[f for f in every(feat) if f.category = 'Origin']"}}
    description: Pick one more Origin feat.

  - name: Adrenaline Rush
    type: Orc
    time: Bonus Action
    uses: proficiency_bonus
    short_rest: all_uses
    figure: "{proficiency_bonus} temporary HP"
    description: "**Dash**, and take your Proficiency Bonus in Temporary Hit Points."

  - name: Relentless Endurance
    type: Orc
    uses: 1
    description: Felled but not slain, you **stay up at 1 Hit Point**.

  - name: Fiendish Legacy
    type: Tiefling
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick the bloodline that gives you its magic.

  - name: Abyssal Legacy
    type: Tiefling
    option_of: Fiendish Legacy
    uses: (level >= 3) + (level >= 5)
    resists: [Poison]
    spells: {Poison Spray: 1, Ray of Sickness: 3, Hold Person: 5}
    figure: free spells
    description: >-
      You resist Poison, and know Poison Spray. **Ray of Sickness** comes at level 3 and **Hold
      Person** at 5. Each is free once between Long Rests, and slots cast them too.

  - name: Chthonic Legacy
    type: Tiefling
    option_of: Fiendish Legacy
    uses: (level >= 3) + (level >= 5)
    resists: [Necrotic]
    spells: {Chill Touch: 1, False Life: 3, Ray of Enfeeblement: 5}
    figure: free spells
    description: >-
      You resist Necrotic, and know Chill Touch. **False Life** comes at level 3 and **Ray of
      Enfeeblement** at 5. Each is free once between Long Rests, and slots cast them too.

  - name: Infernal Legacy
    type: Tiefling
    option_of: Fiendish Legacy
    uses: (level >= 3) + (level >= 5)
    resists: [Fire]
    spells: {Fire Bolt: 1, Hellish Rebuke: 3, Darkness: 5}
    figure: free spells
    description: >-
      You resist Fire, and know Fire Bolt. **Hellish Rebuke** comes at level 3 and **Darkness** at
      5. Each is free once between Long Rests, and slots cast them too.

  - name: Otherworldly Presence
    type: Tiefling
    copies: 0
    spells: {Thaumaturgy: 1}
    description: You know Thaumaturgy.
