system: fifth

classes:
  - name: Druid
    icon: leaf
    description: Commands weather and plants, and turns into animals.
    hit_die: 8
    saves: [INT, WIS]
    training: [Simple weapons, Light armor, Shields]
    later_training: [Light armor, Shields]
    tools: [Herbalism Kit]
    requires: not multiclassed or wisdom >= 13
    features:
      Spellcasting: 1
      Druidic: 1
      Primal Order: 1
      Wild Shape: 2
      Wild Companion: 2
      Druid Subclass: 3
      Ability Score Improvement: 4
      Wild Resurgence: 5
      Elemental Fury: 7
      Improved Elemental Fury: 15
      Beast Spells: 18
      Epic Boon: 19
      Archdruid: 20
    feat_levels: [4, 8, 12, 16]
    casting: full
    casting_ability: WIS
    cantrips: 2
    prepared: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
    offers:
      skills:
        count: 2
        from: [Animal Handling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival]
        when: this = first_class
    kits: [Druid's Kit]
    gold: 50
    usual:
      abilities: {STR: 8, DEX: 12, CON: 14, INT: 13, WIS: 15, CHA: 10}
      best: [WIS, CON]
      backgrounds: [Sage, Acolyte]
      spells:
        [Sunbeam, Mass Cure Wounds, Polymorph, Call Lightning, Moonbeam, Spike Growth, Healing Word,
         Entangle, Thunderwave, Faerie Fire, Produce Flame, Guidance, Druidcraft]

subclasses:
  - name: Circle of the Land
    icon: leaf
    class: Druid
    description: A druid who draws on one kind of country.
    features:
      Circle of the Land Spells: 3
      Land's Aid: 3
      Natural Recovery: 6
      Nature's Ward: 10
      Nature's Sanctuary: 14

kits:
  - name: Druid's Kit
    icon: backpack
    weapons: [Sickle, Quarterstaff]
    armor: [Leather Armor, Shield]
    gear: [Explorer's Pack, Herbalism Kit]
    gold: 9

features:
  - name: Druidic
    type: Druid
    spells: {Speak with Animals: 1}
    languages: [Druidic]
    description: >-
      You speak the druids' secret tongue, and can leave signs in it. Outsiders need DC 15
      Investigation to notice one, and magic to read it. Speak with Animals is always ready.

  - name: Primal Order
    type: Druid
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick how you serve the wild.

  - name: Magician
    type: Druid
    option_of: Primal Order
    modifies: {skill_bonus.Arcana: "max(1, wis_mod)", skill_bonus.Nature: "max(1, wis_mod)"}
    offers: {cantrips: {from: "[s for s in every(spell) if s.level = 0 and 'Druid' in s.classes]"}}
    description: >-
      You have one more druid cantrip, and add Wisdom (at least +1) to Arcana and Nature. The sheet
      includes it.

  - name: Warden
    type: Druid
    option_of: Primal Order
    training: [Martial weapons, Medium armor]
    description: You are trained in Martial weapons and Medium armor.

  - name: Wild Shape
    type: Druid
    time: Bonus Action
    uses: 2 + (classes['Druid'] >= 6) + (classes['Druid'] >= 17)
    short_rest: 1
    figure: >-
      CR {'1' if classes['Druid'] >= 8 else '1/2' if classes['Druid'] >= 4 else '1/4'},
      {floor(classes['Druid'] / 2)} h
    description: |
      **Become a Beast** for an hour per two druid levels, with your level in Temporary Hit Points.
      Use its figures, but keep your Hit Points, mind, speech, features and proficiencies. You
      cannot cast, though Concentration holds. A Bonus Action or being Incapacitated ends it.

      You know 4 forms up to CR 1/4; at level 4, 6 up to CR 1/2; at level 8, 8 up to CR 1, and
      fliers at last. Swap one per Long Rest.

  - name: Wild Companion
    type: Druid
    time: Magic action
    spells: {Find Familiar: 1}
    description: >-
      Pay a slot or a Wild Shape for **Find Familiar**, with no materials. It is Fey, and stays
      until your next Long Rest ends.

  - name: Wild Resurgence
    type: Druid
    uses: 1
    description: >-
      Out of Wild Shapes, you may trade a slot for one, once in your turn. Spend this to trade the
      other way, for **a level 1 slot**.

  - name: Elemental Fury
    type: Druid
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick whether your blows or your cantrips carry the elements.

  - name: Potent Spellcasting (Druid)
    type: Druid
    option_of: Elemental Fury
    known_as: Potent Spellcasting
    figure: "{signed(wis_mod)} damage"
    modifies:
      spell_damage:
        add: wis_mod
        when: target.level = 0 and 'Druid' in target.classes
        stacks: potent
    description: >-
      Your druid cantrips **add Wisdom** to their damage. From level 15, any that reaches 10 feet
      reaches 300 more.

  - name: Primal Strike
    type: Druid
    option_of: Elemental Fury
    figure: +{1 + (classes['Druid'] >= 15)}d8
    description: >-
      One hit in each of your turns, by weapon or as a Beast, adds **1d8** Cold, Fire, Lightning or
      Thunder. From druid level 15 it is 2d8.

  - name: Improved Elemental Fury
    type: Druid
    copies: 0
    description: Your pick for Elemental Fury grows stronger, as its card says.

  - name: Beast Spells
    type: Druid
    description: >-
      You **can cast as a Beast**, unless the spell's materials have a price or are used up.

  - name: Archdruid
    type: Druid
    uses: 1
    description: >-
      Initiative gives you one Wild Shape if you have none. Spend this to melt Wild Shapes into
      **one slot, of two levels for each**. You age at a tenth of the usual pace.

  - name: Druid Subclass
    type: Druid
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Druid']"}}
    description: Pick the kind of druid that you are.

  - name: Circle of the Land Spells
    type: Druid
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick a land, whose spells are always ready. A Long Rest lets you pick another.

  - name: Arid Land
    type: Druid
    option_of: Circle of the Land Spells
    level_in: Druid
    resists: [Fire]
    resists_if: &warded '"Nature''s Ward" in granted'
    spells: {Blur: 3, Burning Hands: 3, Fire Bolt: 3, Fireball: 5, Blight: 7, Wall of Stone: 9}
    description: >-
      The desert's spells are always ready. Nature's Ward will resist **Fire**. A Long Rest lets you
      change land.

  - name: Polar Land
    type: Druid
    option_of: Circle of the Land Spells
    level_in: Druid
    resists: [Cold]
    resists_if: *warded
    spells:
      Fog Cloud: 3
      Hold Person: 3
      Ray of Frost: 3
      Sleet Storm: 5
      Ice Storm: 7
      Cone of Cold: 9
    description: >-
      The spells of the ice are always ready. Nature's Ward will resist **Cold**. A Long Rest lets
      you change land.

  - name: Temperate Land
    type: Druid
    option_of: Circle of the Land Spells
    level_in: Druid
    resists: [Lightning]
    resists_if: *warded
    spells:
      Misty Step: 3
      Shocking Grasp: 3
      Sleep: 3
      Lightning Bolt: 5
      Freedom of Movement: 7
      Tree Stride: 9
    description: >-
      The woodland's spells are always ready. Nature's Ward will resist **Lightning**. A Long Rest
      lets you change land.

  - name: Tropical Land
    type: Druid
    option_of: Circle of the Land Spells
    level_in: Druid
    resists: [Poison]
    resists_if: *warded
    spells:
      Acid Splash: 3
      Ray of Sickness: 3
      Web: 3
      Stinking Cloud: 5
      Polymorph: 7
      Insect Plague: 9
    description: >-
      The jungle's spells are always ready. Nature's Ward will resist **Poison**. A Long Rest lets
      you change land.

  - name: Land's Aid
    type: Druid
    time: Magic action
    figure: "{2 + (classes['Druid'] >= 10) + (classes['Druid'] >= 14)}d6"
    description: >-
      Spend a Wild Shape on a 10-foot radius, up to 60 feet away. Those you pick there take **2d6
      Necrotic**, halved by a Constitution save, and one creature **heals 2d6**. Both are 3d6 at
      level 10 and 4d6 at 14.

  - name: Natural Recovery
    type: Druid
    uses: 2
    figure: "{ceil(classes['Druid'] / 2)} slot levels"
    description: |
      Each once between Long Rests:

      - Cast one of your land's spells **with no slot**.
      - After a Short Rest, **get slots back** whose levels add up to half your druid level, rounded
        up. None may be above 5.

  - name: Nature's Ward
    type: Druid
    description: You cannot be **Poisoned**, and you resist the damage named on your land's card.

  - name: Nature's Sanctuary
    type: Druid
    time: Magic action
    description: >-
      Spend a Wild Shape to raise a ghostly thicket for a minute: a 15-foot Cube, up to 120 feet
      away. Inside, your side has **Half Cover** and shares your land's Resistance. A Bonus Action
      shifts it 60 feet. It fades if you are Incapacitated.
