system: fifth

classes:
  - name: Wizard
    icon: book-open
    description: Studies magic, and has a spell for everything.
    hit_die: 6
    saves: [INT, WIS]
    training: [Simple weapons]
    requires: not multiclassed or intelligence >= 13
    features:
      Spellcasting: 1
      Ritual Adept: 1
      Arcane Recovery: 1
      Scholar: 2
      Wizard Subclass: 3
      Ability Score Improvement: 4
      Memorize Spell: 5
      Spell Mastery: 18
      Epic Boon: 19
      Signature Spells: 20
    feat_levels: [4, 8, 12, 16]
    casting: full
    casting_ability: INT
    cantrips: 3
    prepared: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 18, 19, 21, 22, 23, 24, 25]
    modifies:
      book_levels: this.value
      book_size: 4 + 2 * this.value
      book_prepared: this.prepared[this.value]
    offers:
      skills:
        count: 2
        from: [Arcana, History, Insight, Investigation, Medicine, Nature, Religion]
        when: this = first_class
      unprepared:
        label: Spellbook
        count: book_size - book_prepared
        from: >-
          [s for s in every(spell) if this.name in s.classes and 0 < s.level <=
          highest_spell[this.name]]
    kits: [Wizard's Kit]
    gold: 55
    usual:
      abilities: {STR: 8, DEX: 12, CON: 13, INT: 15, WIS: 14, CHA: 10}
      best: [INT, CON]
      backgrounds: [Sage]
      spells:
        [Meteor Swarm, Sunburst, Teleport, Chain Lightning, Wall of Force, Dimension Door, Fireball,
         Counterspell, Misty Step, Scorching Ray, Magic Missile, Mage Armor, Shield, Sleep,
         Fire Bolt, Mage Hand, Ray of Frost]

subclasses:
  - name: Evoker
    icon: book-open
    class: Wizard
    description: A wizard who specialises in things that go bang.
    features:
      Evocation Savant: 3
      Potent Cantrip: 3
      Sculpt Spells: 6
      Empowered Evocation: 10
      Overchannel: 14

kits:
  - name: Wizard's Kit
    icon: backpack
    weapons: [Quarterstaff, {name: Dagger, count: 2}]
    gear: [Robe, Spellbook, Scholar's Pack]
    gold: 5

features:
  - name: Ritual Adept
    type: Wizard
    description: With your spellbook open, you may work **any ritual in it**, prepared or not.

  - name: Arcane Recovery
    type: Wizard
    uses: 1
    figure: "{plural(ceil(classes['Wizard'] / 2), 'slot level')}"
    description: >-
      After a Short Rest, **get slots back** whose levels add up to half your wizard level, rounded
      up. None may be above 5.

  - name: Scholar
    type: Wizard
    copies: 0
    offers: {expertise: {from: [Arcana, History, Investigation, Medicine, Nature, Religion]}}
    description: You have Expertise in one bookish skill that you know.

  - name: Memorize Spell
    type: Wizard
    description: Each Short Rest lets you **swap one prepared spell** for another in your book.

  - name: Spell Mastery
    type: Wizard
    offers:
      spells:
        - {from: "[s for s in every(spell) if s.level = 1 and 'Wizard' in s.classes and s.time = 'Action']"}
        - {from: "[s for s in every(spell) if s.level = 2 and 'Wizard' in s.classes and s.time = 'Action']"}
    modifies: {book_prepared: 2}
    description: >-
      Two one-action spells in your book, of levels 1 and 2, are always ready, and **free at their
      own level**. A Long Rest lets you swap one.

  - name: Signature Spells
    type: Wizard
    uses: 2
    short_rest: all_uses
    offers:
      spells: {count: 2, from: "[s for s in every(spell) if s.level = 3 and 'Wizard' in s.classes]"}
    modifies: {book_prepared: 2}
    description: >-
      Two level 3 spells in your book are always ready. Between rests, **each is free once** at
      level 3.

  - name: Wizard Subclass
    type: Wizard
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Wizard']"}}
    description: Pick the kind of wizard that you are.

  - name: Evocation Savant
    type: Wizard
    copies: 0
    modifies: {book_evocations: "min(9, ceil(classes['Wizard'] / 2))", book_size: book_evocations}
    description: Your book gains two Evocation spells now, and one more with each new level of slot.

  - name: Potent Cantrip
    type: Wizard
    description: >-
      A cantrip that misses, or is saved against, still deals **half its damage**, and nothing else.

  - name: Sculpt Spells
    type: Wizard
    description: >-
      Leave gaps in an Evocation for **1 + its level** creatures in sight. They pass its save, and
      take nothing where they would take half.

  - name: Empowered Evocation
    type: Wizard
    figure: "{signed(int_mod)} damage"
    modifies:
      spell_damage:
        add: int_mod
        when: target.school = 'Evocation' and 'Wizard' in target.classes and not target.strikes
      spell_damage_once:
        add: int_mod
        when: target.school = 'Evocation' and 'Wizard' in target.classes and target.strikes
    description: One damage roll of each wizard Evocation **adds Intelligence**.

  - name: Overchannel
    type: Wizard
    description: >-
      A wizard spell from a slot of level 1 to 5 deals **its greatest damage** this turn. The first
      after a Long Rest is safe. The second costs you 2d12 Necrotic per slot level, the third 3d12
      and so on, which nothing lessens.
