system: fifth

classes:
  - name: Sorcerer
    icon: flame
    description: Born with magic, and bends each spell to suit.
    hit_die: 6
    saves: [CON, CHA]
    training: [Simple weapons]
    requires: not multiclassed or charisma >= 13
    features:
      Spellcasting: 1
      Innate Sorcery: 1
      Font of Magic: 2
      Metamagic: 2
      Sorcerer Subclass: 3
      Ability Score Improvement: 4
      Sorcerous Restoration: 5
      Sorcery Incarnate: 7
      Epic Boon: 19
      Arcane Apotheosis: 20
    feat_levels: [4, 8, 12, 16]
    casting: full
    casting_ability: CHA
    cantrips: 4
    prepared: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
    offers:
      skills:
        count: 2
        from: [Arcana, Deception, Insight, Intimidation, Persuasion, Religion]
        when: this = first_class
    kits: [Sorcerer's Kit]
    gold: 50
    usual:
      abilities: {STR: 10, DEX: 13, CON: 14, INT: 8, WIS: 12, CHA: 15}
      best: [CHA, CON]
      backgrounds: [Acolyte]
      spells:
        [Chain Lightning, Cone of Cold, Greater Invisibility, Fireball, Haste, Scorching Ray,
         Misty Step, Burning Hands, Shield, Magic Missile, Sorcerous Burst, Shocking Grasp, Light]

subclasses:
  - name: Draconic Sorcery
    icon: flame
    class: Sorcerer
    description: A sorcerer with a dragon somewhere in the story.
    features:
      Draconic Resilience: 3
      Draconic Spells: 3
      Elemental Affinity: 6
      Dragon Wings: 14
      Dragon Companion: 18

kits:
  - name: Sorcerer's Kit
    icon: backpack
    weapons: [Spear, {name: Dagger, count: 2}]
    gear: [Arcane Focus, Dungeoneer's Pack]
    gold: 28

features:
  - name: Innate Sorcery
    type: Sorcerer
    time: Bonus Action
    uses: 2
    description: >-
      For a minute, your sorcerer spells attack with **Advantage**, and their DC is **1 higher**.

  - name: Font of Magic
    type: Sorcerer
    uses: classes['Sorcerer']
    figure: Sorcery Points
    description: |
      You have **a Sorcery Point per sorcerer level**, and can never hold more. Burn a slot at any
      time for its level in points.

      A Bonus Action buys a slot that lasts until a Long Rest. Levels 1 to 5 cost 2, 3, 5, 6 and 7
      points, and need sorcerer level 2, 3, 5, 7 and 9.

  - name: Metamagic
    type: Sorcerer
    offers:
      options:
        count: 2 + 2 * (classes['Sorcerer'] >= 10) + 2 * (classes['Sorcerer'] >= 17)
        from: "[f for f in every(feature) if f.option_of = this]"
    description: >-
      Pay Sorcery Points to bend a spell as you cast it, in **one way only** unless a card says
      more. Each new sorcerer level lets you swap one way for another.

  - name: Careful Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** Spare one creature per point of Charisma modifier, and at least one. They pass
      the spell's save, and take nothing where they would take half.

  - name: Distant Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: "**1 point.** The spell reaches twice as far, or 30 feet if it needed a touch."

  - name: Empowered Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** Reroll one damage die per point of Charisma modifier, and at least one. The new
      faces stand. It combines with other Metamagic.

  - name: Extended Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** A spell of a minute or more lasts twice as long, up to a day. Saves to keep
      Concentration on it have Advantage.

  - name: Heightened Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 2 points
    description: >-
      **2 points.** One target makes all its saves against this casting with Disadvantage.

  - name: Quickened Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 2 points
    description: >-
      **2 points.** An action's spell takes a Bonus Action. Any other spell in that turn must be a
      cantrip.

  - name: Seeking Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** Roll a missed spell attack again; the second roll stands. It combines with other
      Metamagic.

  - name: Subtle Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** No words, no gestures, and no materials but those that have a price or are used
      up.

  - name: Transmuted Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** Swap the spell's damage among Thunder, Poison, Lightning, Fire, Cold and Acid.

  - name: Twinned Spell
    type: Sorcerer
    option_of: Metamagic
    figure: 1 point
    description: >-
      **1 point.** If a higher slot would give the spell another target, it counts as one level
      higher.

  - name: Sorcerous Restoration
    type: Sorcerer
    uses: 1
    figure: "{floor(classes['Sorcerer'] / 2)} points"
    description: >-
      After a Short Rest, get back Sorcery Points of **half your sorcerer level**, rounded down.

  - name: Sorcery Incarnate
    type: Sorcerer
    description: >-
      When Innate Sorcery has run out, 2 points start it anyway. While it lasts, a spell may take
      **two kinds of Metamagic**.

  - name: Arcane Apotheosis
    type: Sorcerer
    description: During Innate Sorcery, one Metamagic in each of your turns is **free**.

  - name: Sorcerer Subclass
    type: Sorcerer
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Sorcerer']"}}
    description: Pick the kind of sorcerer that you are.

  - name: Draconic Resilience
    type: Sorcerer
    modifies:
      hit_points: classes['Sorcerer']
      armor_class: {base: 10 + dex_mod + cha_mod, when: not armored}
    description: >-
      You have one more Hit Point per sorcerer level. With no armor on, your scales add Charisma to
      Armor Class. The sheet includes both.

  - name: Draconic Spells
    type: Sorcerer
    copies: 0
    level_in: Sorcerer
    spells:
      Alter Self: 3
      Chromatic Orb: 3
      Command: 3
      Dragon's Breath: 3
      Fear: 5
      Fly: 5
      Arcane Eye: 7
      Charm Monster: 7
      Legend Lore: 9
      Summon Dragon: 9
    description: A dragon's spells are always ready.

  - name: Elemental Affinity
    type: Sorcerer
    figure: "{signed(cha_mod)} damage"
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    modifies:
      spell_damage:
        add: cha_mod
        when: any(o.option_of = this and target.damage_type in o.resists for o in options) and not target.strikes
      spell_damage_once:
        add: cha_mod
        when: any(o.option_of = this and target.damage_type in o.resists for o in options) and target.strikes
    description: >-
      Pick an element. You **resist** it, and a spell that deals it **adds Charisma** to one damage
      roll.

  - name: Acid Affinity
    type: Sorcerer
    option_of: Elemental Affinity
    copies: 0
    resists: [Acid]
    description: Your element is Acid.

  - name: Cold Affinity
    type: Sorcerer
    option_of: Elemental Affinity
    copies: 0
    resists: [Cold]
    description: Your element is Cold.

  - name: Fire Affinity
    type: Sorcerer
    option_of: Elemental Affinity
    copies: 0
    resists: [Fire]
    description: Your element is Fire.

  - name: Lightning Affinity
    type: Sorcerer
    option_of: Elemental Affinity
    copies: 0
    resists: [Lightning]
    description: Your element is Lightning.

  - name: Poison Affinity
    type: Sorcerer
    option_of: Elemental Affinity
    copies: 0
    resists: [Poison]
    description: Your element is Poison.

  - name: Dragon Wings
    type: Sorcerer
    time: Bonus Action
    uses: 1
    description: Grow wings, and **fly 60 feet** a turn for an hour. 3 Sorcery Points buy this back.

  - name: Dragon Companion
    type: Sorcerer
    uses: 1
    description: >-
      Summon Dragon needs no materials, and this casts it **with no slot**. Any casting may last
      just a minute, and then needs no Concentration.
