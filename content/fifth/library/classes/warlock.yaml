system: fifth

classes:
  - name: Warlock
    icon: eye
    description: Has a patron, a few strong spells and many strange gifts.
    hit_die: 8
    saves: [WIS, CHA]
    training: [Simple weapons, Light armor]
    later_training: [Light armor]
    requires: not multiclassed or charisma >= 13
    features:
      Eldritch Invocations: 1
      Pact Magic: 1
      Magical Cunning: 2
      Warlock Subclass: 3
      Ability Score Improvement: 4
      Contact Patron: 9
      Mystic Arcanum: 11
      Mystic Arcanum (level 7 spell): 13
      Mystic Arcanum (level 8 spell): 15
      Mystic Arcanum (level 9 spell): 17
      Epic Boon: 19
      Eldritch Master: 20
    feat_levels: [4, 8, 12, 16]
    casting: pact
    casting_ability: CHA
    cantrips: 2
    prepared: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15]
    offers:
      skills:
        count: 2
        from: [Arcana, Deception, History, Intimidation, Investigation, Nature, Religion]
        when: this = first_class
    kits: [Warlock's Kit]
    gold: 100
    usual:
      abilities: {STR: 8, DEX: 14, CON: 13, INT: 12, WIS: 10, CHA: 15}
      best: [CHA, DEX]
      backgrounds: [Acolyte]
      spells:
        [Hold Monster, Banishment, Counterspell, Fly, Misty Step, Hold Person, Hex, Hellish Rebuke,
         Charm Person, Eldritch Blast, Prestidigitation]
      options: [Agonizing Blast, Repelling Blast, Armor of Shadows, Eldritch Mind]

subclasses:
  - name: Fiend Patron
    icon: eye
    class: Warlock
    description: A warlock in debt to something from below.
    features:
      Dark One's Blessing: 3
      Fiend Spells: 3
      Dark One's Own Luck: 6
      Fiendish Resilience: 10
      Hurl Through Hell: 14

kits:
  - name: Warlock's Kit
    icon: backpack
    weapons: [Sickle, {name: Dagger, count: 2}]
    armor: [Leather Armor]
    gear: [Arcane Focus, Book, Scholar's Pack]
    gold: 15

features:
  - name: Eldritch Invocations
    type: Warlock
    copies: 0
    offers:
      options:
        count: count(n for n in [1, 2, 2, 5, 5, 7, 9, 12, 15, 18] if n <= classes['Warlock'])
        from: "[f for f in every(feature) if f.option_of = this]"
    description: >-
      Pick scraps of forbidden lore. Each new warlock level lets you swap one that no other depends
      on.

  - name: Agonizing Blast
    type: Warlock
    option_of: Eldritch Invocations
    repeatable: true
    requires: classes['Warlock'] >= 2 and has_damaging_warlock_cantrip
    figure: "{signed(cha_mod)} damage"
    modifies:
      spell_damage:
        add: cha_mod
        when: any(target = warlock_blasts[n] for n in steps(1, count(o for o in options if o = this)))
        stacks: agony
    description: One damaging warlock cantrip, which you pick, **adds Charisma** to each damage roll.

  - name: Armor of Shadows
    type: Warlock
    option_of: Eldritch Invocations
    spells: {Mage Armor: 1}
    description: "**Mage Armor** on yourself is free, as often as you like."

  - name: Ascendant Step
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5
    spells: {Levitate: 1}
    description: "**Levitate** on yourself is free, as often as you like."

  - name: Devil's Sight
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 2
    description: For 120 feet, **no darkness** hinders your eyes, not even a spell's.

  - name: Devouring Blade
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 12 and 'Thirsting Blade' in options
    description: Your pact weapon strikes **three times** in an Attack action.

  - name: Eldritch Mind
    type: Warlock
    option_of: Eldritch Invocations
    description: Saves to keep Concentration have **Advantage**.

  - name: Eldritch Smite
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5 and 'Pact of the Blade' in options
    figure: +{1 + pact_level}d8
    description: >-
      Once a turn, put a pact slot behind your pact weapon's hit: **1d8 Force, and 1d8 more for each
      of its levels**. Anything up to Huge may be knocked Prone.

  - name: Eldritch Spear
    type: Warlock
    option_of: Eldritch Invocations
    repeatable: true
    requires: classes['Warlock'] >= 2 and has_damaging_warlock_cantrip
    figure: +{30 * classes['Warlock']} ft
    description: >-
      One damaging warlock cantrip that reaches 10 feet or more goes **30 feet further per warlock
      level**.

  - name: Fiendish Vigor
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 2
    spells: {False Life: 1}
    description: >-
      **False Life** on yourself is free, as often as you like, and its dice are always their
      highest.

  - name: Gaze of Two Minds
    type: Warlock
    option_of: Eldritch Invocations
    time: Bonus Action
    requires: classes['Warlock'] >= 5
    description: >-
      Touch someone willing, and **borrow their senses** through your next turn. A Bonus Action each
      turn keeps it up anywhere on the plane. Within 60 feet, your spells may start from where they
      stand.

  - name: Gift of the Depths
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5
    uses: 1
    spells: {Water Breathing: 1}
    description: >-
      You **breathe water**, and swim as fast as you walk. Spend this for Water Breathing with no
      slot.

  - name: Gift of the Protectors
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 9 and 'Pact of the Tome' in options
    uses: 1
    description: >-
      Your tome has room for one signature per point of Charisma modifier, and at least one. The
      first signer to be felled, but not slain, **stays up at 1 Hit Point**. Signing or erasing
      takes an action.

  - name: Investment of the Chain Master
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5 and 'Pact of the Chain' in options
    description: >-
      Your familiar flies or swims 40 feet, uses your spell DC, and may deal Necrotic or Radiant in
      place of weapon damage. Your Bonus Action makes it **attack**, and your Reaction **halves** a
      hurt to it.

  - name: Lessons of the First Ones
    type: Warlock
    option_of: Eldritch Invocations
    copies: 0
    repeatable: true
    requires: classes['Warlock'] >= 2
    offers: {feats: {from: "[f for f in every(feat) if f.category = 'Origin']"}}
    description: Pick one more Origin feat.

  - name: Lifedrinker
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 9 and 'Pact of the Blade' in options
    figure: +1d6
    description: >-
      Once a turn, your pact weapon's hit adds **1d6** Necrotic, Psychic or Radiant. You may then
      roll away a Hit Die to heal that + Constitution.

  - name: Mask of Many Faces
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 2
    spells: {Disguise Self: 1}
    description: "**Disguise Self** is free, as often as you like."

  - name: Master of Myriad Forms
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5
    spells: {Alter Self: 1}
    description: "**Alter Self** is free, as often as you like."

  - name: Misty Visions
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 2
    spells: {Silent Image: 1}
    description: "**Silent Image** is free, as often as you like."

  - name: One with Shadows
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5
    spells: {Invisibility: 1}
    description: Out of bright light, **Invisibility** on yourself is free.

  - name: Otherworldly Leap
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 2
    spells: {Jump: 1}
    description: "**Jump** on yourself is free, as often as you like."

  - name: Pact of the Blade
    type: Warlock
    option_of: Eldritch Invocations
    time: Bonus Action
    figure: "{signed(cha_mod + proficiency_bonus)} to hit, {signed(cha_mod)} damage"
    description: >-
      Call any Melee weapon out of the air, or bind an unclaimed magic one. You are proficient with
      it, may **use Charisma** to hit and hurt, and may deal Necrotic, Psychic or Radiant. It is
      also your focus. The bond breaks if you make another, or after a minute more than 5 feet
      apart.

  - name: Pact of the Chain
    type: Warlock
    option_of: Eldritch Invocations
    time: Magic action
    spells: {Find Familiar: 1}
    description: >-
      **Find Familiar** is free, and may bring a Venomous Snake, Sprite, Sphinx of Wonder, Skeleton,
      Quasit, Pseudodragon or Imp. Give up one of your attacks, and it strikes with its Reaction.

  - name: Pact of the Tome
    type: Warlock
    option_of: Eldritch Invocations
    offers:
      cantrips: {count: 3, from: "[s for s in every(spell) if s.level = 0]"}
      spells: {count: 2, from: "[s for s in every(spell) if s.level = 1 and s.ritual]"}
    description: >-
      Any rest can summon your book, which is also your focus. While you carry it, **three cantrips
      and two level 1 rituals** from any class are ready as warlock spells. Pick them anew with each
      book.

  - name: Repelling Blast
    type: Warlock
    option_of: Eldritch Invocations
    repeatable: true
    requires: >-
      classes['Warlock'] >= 2 and (not cantrips or any(s.attack and 'Warlock' in s.classes for s in
      cantrips))
    description: >-
      One warlock attack cantrip, which you pick, **shoves 10 feet** with each hit on anything up to
      Large.

  - name: Thirsting Blade
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 5 and 'Pact of the Blade' in options
    description: Your pact weapon strikes **twice** in an Attack action.

  - name: Visions of Distant Realms
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 9
    spells: {Arcane Eye: 1}
    description: "**Arcane Eye** is free, as often as you like."

  - name: Whispers of the Grave
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 7
    spells: {Speak with Dead: 1}
    description: "**Speak with Dead** is free, as often as you like."

  - name: Witch Sight
    type: Warlock
    option_of: Eldritch Invocations
    requires: classes['Warlock'] >= 15
    description: "**Truesight** shows you all within 30 feet."

  - name: Pact Magic
    type: Warlock
    description: >-
      Cantrips are free. Your few slots are **all of one level**, at which every spell that they pay
      for is cast. **Any rest** refills them. Each new warlock level lets you swap a spell and a
      cantrip.

  - name: Magical Cunning
    type: Warlock
    time: 1 minute
    uses: 1
    description: A short rite gives back **half your pact slots**, rounded up.

  - name: Contact Patron
    type: Warlock
    uses: 1
    spells: {Contact Other Plane: 1}
    description: >-
      Contact Other Plane is always ready. Spend this to reach your patron **with no slot and no
      risk** from its save.

  - name: Mystic Arcanum
    type: Warlock
    uses: 1
    offers: {spells: {from: "[s for s in every(spell) if s.level = 6 and 'Warlock' in s.classes]"}}
    description: One warlock spell of **level 6** is yours to cast with no slot.

  - name: Mystic Arcanum (level 7 spell)
    type: Warlock
    known_as: Mystic Arcanum
    uses: 1
    offers: {spells: {from: "[s for s in every(spell) if s.level = 7 and 'Warlock' in s.classes]"}}
    description: One warlock spell of **level 7** is yours to cast with no slot.

  - name: Mystic Arcanum (level 8 spell)
    type: Warlock
    known_as: Mystic Arcanum
    uses: 1
    offers: {spells: {from: "[s for s in every(spell) if s.level = 8 and 'Warlock' in s.classes]"}}
    description: One warlock spell of **level 8** is yours to cast with no slot.

  - name: Mystic Arcanum (level 9 spell)
    type: Warlock
    known_as: Mystic Arcanum
    uses: 1
    offers: {spells: {from: "[s for s in every(spell) if s.level = 9 and 'Warlock' in s.classes]"}}
    description: One warlock spell of **level 9** is yours to cast with no slot.

  - name: Eldritch Master
    type: Warlock
    description: Magical Cunning gives back **every** pact slot.

  - name: Warlock Subclass
    type: Warlock
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Warlock']"}}
    description: Pick the kind of warlock that you are.

  - name: Dark One's Blessing
    type: Warlock
    figure: "{max(1, cha_mod + classes['Warlock'])} temporary HP"
    description: >-
      Whenever you fell a foe, or one falls within 10 feet of you, take **Charisma + warlock level**
      in Temporary Hit Points.

  - name: Fiend Spells
    type: Warlock
    copies: 0
    level_in: Warlock
    spells:
      Burning Hands: 3
      Command: 3
      Scorching Ray: 3
      Suggestion: 3
      Fireball: 5
      Stinking Cloud: 5
      Fire Shield: 7
      Wall of Fire: 7
      Geas: 9
      Insect Plague: 9
    description: Your patron's spells are always ready.

  - name: Dark One's Own Luck
    type: Warlock
    uses: max(1, cha_mod)
    figure: +1d10
    description: See how a check or a save of yours fell, then **add 1d10**. Once for each roll.

  - name: Fiendish Resilience
    type: Warlock
    figure: "{join(r for o in options if o.option_of = this for r in o.resists)}"
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: >-
      After any rest, name a type of damage, but not Force. You **resist** it until you name
      another.

  - &resilience
    name: Acid Resilience
    type: Warlock
    option_of: Fiendish Resilience
    copies: 0
    resists: [Acid]
    description: You resist this type of damage, until you name another after a rest.
  - {<<: *resilience, name: Bludgeoning Resilience, resists: [Bludgeoning]}
  - {<<: *resilience, name: Cold Resilience, resists: [Cold]}
  - {<<: *resilience, name: Fire Resilience, resists: [Fire]}
  - {<<: *resilience, name: Lightning Resilience, resists: [Lightning]}
  - {<<: *resilience, name: Necrotic Resilience, resists: [Necrotic]}
  - {<<: *resilience, name: Piercing Resilience, resists: [Piercing]}
  - {<<: *resilience, name: Poison Resilience, resists: [Poison]}
  - {<<: *resilience, name: Psychic Resilience, resists: [Psychic]}
  - {<<: *resilience, name: Radiant Resilience, resists: [Radiant]}
  - {<<: *resilience, name: Slashing Resilience, resists: [Slashing]}
  - {<<: *resilience, name: Thunder Resilience, resists: [Thunder]}

  - name: Hurl Through Hell
    type: Warlock
    uses: 1
    description: >-
      Someone you hit saves with Charisma or **vanishes** through your next turn, Incapacitated.
      Unless a Fiend, it takes **8d10 Psychic**. Once a turn at most. A pact slot buys this back.
