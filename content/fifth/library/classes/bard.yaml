system: fifth

classes:
  - name: Bard
    icon: music
    description: Charms, inspires and knows a little of everything.
    hit_die: 8
    saves: [DEX, CHA]
    training: [Simple weapons, Light armor]
    later_training: [Light armor]
    requires: not multiclassed or charisma >= 13
    features:
      Bardic Inspiration: 1
      Spellcasting: 1
      Expertise: 2
      Jack of All Trades: 2
      Bard Subclass: 3
      Ability Score Improvement: 4
      Font of Inspiration: 5
      Countercharm: 7
      Magical Secrets: 10
      Superior Inspiration: 18
      Epic Boon: 19
      Words of Creation: 20
    feat_levels: [4, 8, 12, 16]
    expertise_levels: [2, 9]
    casting: full
    casting_ability: CHA
    cantrips: 2
    prepared: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
    offers:
      skills: {count: 3 if this = first_class else 1}
      tools:
        count: 3 if this = first_class else 1
        from: "[g for g in every(item) if g.tool = 'instrument']"
    kits: [Bard's Kit]
    gold: 90
    usual:
      abilities: {STR: 8, DEX: 14, CON: 12, INT: 13, WIS: 10, CHA: 15}
      best: [CHA, DEX]
      backgrounds: [Acolyte]
      spells:
        [Hold Monster, Dimension Door, Hypnotic Pattern, Shatter, Invisibility, Healing Word,
         Dissonant Whispers, Faerie Fire, Charm Person, Vicious Mockery, Minor Illusion, Mage Hand]

subclasses:
  - name: College of Lore
    icon: music
    class: Bard
    description: A bard who collects secrets and uses them as barbs.
    features: {Bonus Proficiencies: 3, Cutting Words: 3, Magical Discoveries: 6, Peerless Skill: 14}

kits:
  - name: Bard's Kit
    icon: backpack
    weapons: [{name: Dagger, count: 2}]
    armor: [Leather Armor]
    gear: [Lute, Entertainer's Pack]
    gold: 19

features:
  - name: Bardic Inspiration
    type: Bard
    time: Bonus Action
    uses: max(1, cha_mod)
    short_rest: all_uses if classes['Bard'] >= 5 else 0
    figure: d{6 + 2 * min(3, floor(classes['Bard'] / 5))}
    description: >-
      Hand **a die** to someone else who sees or hears you, up to 60 feet away. Within the hour they
      may add it to one failed d20 roll. Nobody holds two. It starts as a d6, and grows one size at
      levels 5, 10 and 15.

  - name: Jack of All Trades
    type: Bard
    modifies:
      skill_bonus: {add: floor(proficiency_bonus / 2), when: target.name not in proficient_skills}
    description: Skills that you never learned get half your Proficiency Bonus. The sheet includes it.

  - name: Font of Inspiration
    type: Bard
    description: >-
      A **Short Rest** now refills Bardic Inspiration too. At any moment you may trade a spell slot
      for one use.

  - name: Countercharm
    type: Bard
    time: Reaction
    description: >-
      Someone within 30 feet, you included, fails a save against being Charmed or Frightened: they
      **roll again with Advantage**.

  - name: Magical Secrets
    type: Bard
    opens: [Cleric, Druid, Wizard]
    level_in: Bard
    description: >-
      From now on, spells that you add or swap in may be a **cleric's, druid's or wizard's**. For
      you they are bard spells.

  - name: Superior Inspiration
    type: Bard
    description: Rolling Initiative tops your Bardic Inspiration up to **two uses**.

  - name: Words of Creation
    type: Bard
    spells: {Power Word Heal: 1, Power Word Kill: 1}
    description: >-
      Two Power Words, Heal and Kill, are always ready, and each may strike **a second creature** no
      more than 10 feet from the first.

  - name: Bard Subclass
    type: Bard
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Bard']"}}
    description: Pick the kind of bard that you are.

  - name: Bonus Proficiencies
    type: Bard
    copies: 0
    offers: {skills: 3}
    description: You learn any three skills.

  - name: Cutting Words
    type: Bard
    time: Reaction
    description: >-
      A creature in sight, up to 60 feet off, rolls damage or makes a check or an attack that works.
      Spend a Bardic Inspiration and **take the die off its roll**.

  - name: Magical Discoveries
    type: Bard
    offers:
      spells:
        count: 2
        from: >-
          [s for s in every(spell) if 0 < s.level <= highest_spell['Bard'] and ('Cleric' in
          s.classes or 'Druid' in s.classes or 'Wizard' in s.classes)]
    description: >-
      Two cleric, druid or wizard spells of levels that you can cast are always ready. Each new bard
      level lets you swap one.

  - name: Peerless Skill
    type: Bard
    description: >-
      Add a Bardic Inspiration die to **your own** failed check or attack. If it fails even so, you
      keep the die.
