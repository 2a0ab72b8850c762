system: fifth

classes:
  - name: Ranger
    icon: bow-arrow
    description: Tracks, shoots and has a little wild magic.
    hit_die: 10
    saves: [STR, DEX]
    training: [Simple weapons, Martial weapons, Light armor, Medium armor, Shields]
    later_training: [Martial weapons, Light armor, Medium armor, Shields]
    requires: not multiclassed or (dexterity >= 13 and wisdom >= 13)
    features:
      Spellcasting: 1
      Favored Enemy: 1
      Weapon Mastery: 1
      Deft Explorer: 2
      Fighting Style: 2
      Ranger Subclass: 3
      Ability Score Improvement: 4
      Extra Attack: 5
      Roving: 6
      Expertise: 9
      Tireless: 10
      Relentless Hunter: 13
      Nature's Veil: 14
      Precise Hunter: 17
      Feral Senses: 18
      Epic Boon: 19
      Foe Slayer: 20
    feat_levels: [4, 8, 12, 16]
    expertise_levels: [9]
    casting: half
    casting_ability: WIS
    prepared: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
    offers:
      skills:
        count: 3 if this = first_class else 1
        from:
          [Animal Handling, Athletics, Insight, Investigation, Nature, Perception, Stealth,
           Survival]
      masteries: 2
    kits: [Ranger's Kit]
    gold: 150
    usual:
      abilities: {STR: 12, DEX: 15, CON: 13, INT: 8, WIS: 14, CHA: 10}
      best: [DEX, WIS]
      backgrounds: [Soldier, Criminal]
      spells:
        [Conjure Animals, Pass without Trace, Spike Growth, Cure Wounds, Ensnaring Strike,
         Goodberry]
      feats: [Archery]

subclasses:
  - name: Hunter
    icon: bow-arrow
    class: Ranger
    description: A ranger who studies dangerous prey.
    features:
      Hunter's Lore: 3
      Hunter's Prey: 3
      Defensive Tactics: 7
      Superior Hunter's Prey: 11
      Superior Hunter's Defense: 15

kits:
  - name: Ranger's Kit
    icon: backpack
    weapons: [Longbow, Scimitar, Shortsword]
    armor: [Studded Leather Armor]
    gear: [{name: Arrow, count: 20}, Quiver, Druidic Focus, Explorer's Pack]
    gold: 7

features:
  - name: Favored Enemy
    type: Ranger
    uses: 2 + floor((classes['Ranger'] - 1) / 4)
    spells: {Hunter's Mark: 1}
    description: Hunter's Mark is always ready. Each use of this casts it **with no slot**.

  - name: Deft Explorer
    type: Ranger
    copies: 0
    offers: {expertise: 1, languages: 2}
    description: Travel has given you Expertise in one skill, and two more languages.

  - name: Roving
    type: Ranger
    modifies: {speed: {add: 10, when: not heavily_armored}}
    description: >-
      Out of Heavy armor, you are 10 feet faster. You **climb and swim** as fast as you walk.

  - name: Tireless
    type: Ranger
    time: Magic action
    uses: max(1, wis_mod)
    figure: 1d8{signed(wis_mod)}
    description: >-
      Take **1d8 + Wisdom** in Temporary Hit Points. Apart from that, each Short Rest lifts a level
      of Exhaustion.

  - name: Relentless Hunter
    type: Ranger
    description: Wounds never shake your Concentration on **Hunter's Mark**.

  - name: Nature's Veil
    type: Ranger
    time: Bonus Action
    uses: max(1, wis_mod)
    description: You are **Invisible** through your next turn.

  - name: Precise Hunter
    type: Ranger
    description: Attack your marked quarry with **Advantage**.

  - name: Feral Senses
    type: Ranger
    description: You have **Blindsight** out to 30 feet.

  - name: Foe Slayer
    type: Ranger
    description: Hunter's Mark rolls **a d10**.

  - name: Ranger Subclass
    type: Ranger
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Ranger']"}}
    description: Pick the kind of ranger that you are.

  - name: Hunter's Lore
    type: Ranger
    description: Hunter's Mark tells you what its bearer **resists, ignores and is weak to**.

  - name: Hunter's Prey
    type: Ranger
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick a way of hunting. Any rest lets you change it.

  - name: Colossus Slayer
    type: Ranger
    option_of: Hunter's Prey
    figure: +1d8
    description: >-
      Once a turn, a weapon hit on someone already wounded adds **1d8**. Any rest lets you swap this
      for Horde Breaker.

  - name: Horde Breaker
    type: Ranger
    option_of: Hunter's Prey
    description: >-
      Once in your turn, a weapon attack earns **a second**, with that weapon, at a fresh target in
      range and within 5 feet of the first. Any rest lets you swap this for Colossus Slayer.

  - name: Defensive Tactics
    type: Ranger
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick a way of staying alive. Any rest lets you change it.

  - name: Escape the Horde
    type: Ranger
    option_of: Defensive Tactics
    description: >-
      Whoever swings at you as you leave their reach has **Disadvantage**. Any rest lets you swap
      this for Multiattack Defense.

  - name: Multiattack Defense
    type: Ranger
    option_of: Defensive Tactics
    description: >-
      Whoever hits you has **Disadvantage** to hit you again that turn. Any rest lets you swap this
      for Escape the Horde.

  - name: Superior Hunter's Prey
    type: Ranger
    description: >-
      Once a turn, hurting your marked quarry also deals the mark's die to **a second creature** in
      sight, up to 30 feet from it.

  - name: Superior Hunter's Defense
    type: Ranger
    time: Reaction
    description: "**Halve** the damage that just hit you, and all more of its type this turn."
