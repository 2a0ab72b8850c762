# yaml-language-server: $schema=../../schemas/common/game.json
# The whole of the game is this folder. This file has what is true of every character; each class,
# feature, feat and item carries its own rules, as yours can.
game: fifth
title: Fifth Edition
# The licence asks for these very words, so the catalogues leave them in English.
credit: >-
  This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.
credit_card: true
look: parchment

x-abilities: &abilities [STR, DEX, CON, INT, WIS, CHA]
x-skills: &skills
  [Acrobatics, Animal Handling, Arcana, Athletics, Deception, History, Insight, Intimidation,
   Investigation, Medicine, Nature, Perception, Performance, Persuasion, Religion, Sleight of Hand,
   Stealth, Survival]
x-training: &training
  type: choice
  many: true
  choices:
    [Simple weapons, Martial weapons, Light martial weapons, Finesse martial weapons, Light armor,
     Medium armor, Heavy armor, Shields]
x-damage: &damage
  [Acid, Bludgeoning, Cold, Fire, Force, Lightning, Necrotic, Piercing, Poison, Psychic, Radiant,
   Slashing, Thunder]
x-times: &times [Action, Bonus, Reaction, Magic, Ritual, minute, hour]
x-score: &score {type: integer, min: 1, max: 30, examples: [10]}
x-scores: &scores {STR: *score, DEX: *score, CON: *score, INT: *score, WIS: *score, CHA: *score}
# A project prints every entry that its own lead to. These names lead nowhere, or one spell would
# bring in every class.
x-names: &names {type: text, many: true, of_names: true}
x-count: &count {count: {type: integer, min: 0, default: 1}}
x-equipment: &equipment
  weapons: &weapons
    type: weapon
    many: true
    repeats: true
    with:
      count: {type: integer, min: 0, default: 1, in_play: false}
      plus: &plus {type: integer, min: 0, max: 3, default: 0, in_play: false, label: Magic bonus}
  armor: &armor
    type: armor
    many: true
    repeats: true
    with:
      worn: {type: boolean, default: true}
      plus: *plus
      trained: {type: boolean, default: false, in_play: false, label: Needs no training}
      mithral: {type: boolean, default: false, in_play: false}
  gear: &gear {type: item, many: true, with: *count}

# What lets an entry change its holder.
x-rules: &rules
  requires: {type: requirement}
  modifies: {type: modifiers}
  offers: {type: offers}
x-goods: &goods
  <<: *rules
  weight: {type: number, min: 0, default: 0, shown: "{value} lb"}
  price: {type: number, min: 0, shown: "{value} gp"}
x-power: &power
  <<: *rules
  time: {type: text, examples: [Bonus Action, Reaction], spellings: *times}
  figure: {type: template, label: For you}
  uses: {type: formula}
  short_rest: {type: formula, label: Back on a Short Rest}
  spells: {type: integer, keys: spell}
  saves: {type: choice, choices: *abilities, many: true}
  training: *training
  resists: &resists {type: text, many: true, spellings: *damage}
  resists_if: &resists-if {type: formula, label: Resists only if}
x-power-card: &power-card
  facts:
    - time
    - figure
    - {label: Short Rest, when: uses and short_rest, value: "{'all back' if short_rest >= uses else '{short_rest} back'}"}
  boxes: uses
  refill: [long_rest, {rest: short_rest, amount: short_rest, when: short_rest}]

types:
  Barbarian: {colour: "#9c2a1c", icon: axe}
  Bard: {colour: "#8a2b7a", icon: music}
  Cleric: {colour: "#8a6400", icon: sun}
  Druid: {colour: "#3c6b1e", icon: leaf}
  Fighter: {colour: "#6b3a22", icon: swords}
  Monk: {colour: "#0f6a73", icon: hand}
  Paladin: {colour: "#31539a", icon: shield}
  Ranger: {colour: "#1f6243", icon: bow-arrow}
  Rogue: {colour: "#3b3f4a", icon: venetian-mask}
  Sorcerer: {colour: "#b03a12", icon: flame}
  Warlock: {colour: "#55288f", icon: eye}
  Wizard: {colour: "#1d4f91", icon: book-open}

tables:
  ability_names:
    STR: {place: 1, title: Strength}
    DEX: {place: 2, title: Dexterity}
    CON: {place: 3, title: Constitution}
    INT: {place: 4, title: Intelligence}
    WIS: {place: 5, title: Wisdom}
    CHA: {place: 6, title: Charisma}
  save_names: {STR save: STR, DEX save: DEX, CON save: CON, INT save: INT, WIS save: WIS, CHA save: CHA}
  skill_abilities:
    {Acrobatics: DEX, Animal Handling: WIS, Arcana: INT, Athletics: STR, Deception: CHA, History: INT,
     Insight: WIS, Intimidation: CHA, Investigation: INT, Medicine: WIS, Nature: INT, Perception: WIS,
     Performance: CHA, Persuasion: CHA, Religion: INT, Sleight of Hand: DEX, Stealth: DEX, Survival: WIS}
  # For each level of slot, how many a caster has from each caster level on.
  slots_by_level:
    1: {1: 2, 2: 3, 3: 4}
    2: {3: 2, 4: 3}
    3: {5: 2, 6: 3}
    4: {7: 1, 8: 2, 9: 3}
    5: {9: 1, 10: 2, 18: 3}
    6: {11: 1, 19: 2}
    7: {13: 1, 20: 2}
    8: {15: 1}
    9: {17: 1}
  pact_slots_by_level: {1: 1, 2: 2, 11: 3, 17: 4}
  caster_share: {full: 1, half: 0.5, pact: 0}
  point_costs: {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}

figures:
  all_uses: 1000 # as a feature's `short_rest`

rests:
  short_rest: {label: Short Rest, ends: "[c for c in every(condition) if c.ends_after = 'Short Rest']"}
  long_rest: {label: Long Rest, ends: "[c for c in every(condition) if c.ends_after]"}

kinds:
  class:
    card: false
    fields:
      <<: *rules
      hit_die: {type: integer, min: 4, max: 20, required: true, shown: "d{value}"}
      saves: {type: choice, choices: *abilities, many: true}
      training: *training
      later_training: {<<: *training, label: Training as a later class}
      tools: {type: item, many: true}
      later_tools: {type: item, many: true, label: Tools as a later class}
      features: {type: integer, keys: feature}
      feat_levels: {type: integer, many: true}
      expertise_levels: {type: integer, many: true}
      casting: {choices: [full, half, pact]}
      casting_ability: {choices: *abilities}
      cantrips: {type: integer, min: 0, label: Cantrips at level 1}
      prepared: {type: integer, many: true, repeats: true, fewest: 20, most: 20, label: Prepared spells}
      kits: {type: kit, many: true, label: Starting equipment}
      gold: {type: number, min: 0, label: Gold in its place}
      usual:
        type: group
        fields:
          abilities: {type: group, fields: *scores}
          best: {type: choice, choices: *abilities, many: true}
          backgrounds: *names
          feats: *names
          options: *names
          spells: *names
    facts: [hit_die, saves, casting_ability]

  subclass:
    card: false
    fields:
      <<: *rules
      class: {type: class, required: true}
      features: {type: integer, keys: feature}
    facts: [class]

  species:
    plural: species
    card: false
    fields:
      <<: *rules
      sizes: {type: choice, choices: [Medium, Small], many: true, default: [Medium]}
      speed: {type: integer, min: 0, default: 30, shown: "{value} ft"}
      darkvision: {type: integer, min: 0, default: 0, shown: "{value} ft"}
      features: {type: integer, keys: feature}
    facts: [sizes, speed]

  background:
    card: false
    fields:
      <<: *rules
      known_as: text
      abilities: {type: choice, choices: *abilities, many: true, required: true}
      feat: feat
      skills: {type: choice, choices: *skills, many: true}
      tools: {type: item, many: true}
      kits: {type: kit, many: true, label: Starting equipment}
      gold: {type: number, min: 0, label: Gold in its place}
    facts: [abilities, feat, skills]

  feature:
    fields:
      <<: *power
      type: text
      known_as: text
      option_of: feature
      repeatable: {type: boolean, default: false}
      level_in: class
      opens: *names
      languages: {type: text, many: true, examples: [[Common]]}
    card: *power-card

  feat:
    fields:
      <<: *power
      opens: *names
      category: {choices: [Origin, General, Fighting Style, Epic Boon], default: General}
      repeatable: {type: boolean, default: false}
    card: {<<: *power-card, type: "{category} feat", icon: award, colour: "#7a4a12"}

  spell:
    fields:
      level: {type: integer, min: 0, max: 9, required: true}
      school:
        choices:
          [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy,
           Transmutation]
      classes: *names
      time: {type: text, spellings: *times}
      range: text
      reach: {type: template, help: "How far its effect reaches for its holder, if that is not its range."}
      components: text
      material: text
      duration: text
      concentration: {type: boolean, default: false}
      ritual: {type: boolean, default: false}
      attack: {choices: [melee, ranged, weapon]}
      save: {choices: *abilities}
      damage: text
      damage_type: {type: text, spellings: *damage}
      also: {type: template, help: What follows its damage in the table of spells.}
      healing: text
      adds_modifier: {type: boolean, default: false}
      grows: text
      upcast: {type: template, label: With a higher slot}
      strikes: {type: formula, help: "How many darts, rays or beams each deal its damage."}
      figure: {type: template, label: For you}
      higher: {type: markdown, label: Stronger}
    checks:
      unknown-class:
        each: c in classes
        error: c not in every(class)
        at: classes
        message: there is no class "{c}"; use {nearest(c, every(class).name) or join(every(class), "or", 12)}
        help: A fifth edition spell names a class that the game lacks. Correct it, or add the class.
    card:
      type: "{school} {'cantrip' if level = 0 else level}"
      facts:
        - {label: Time, value: "{time}{', or as a ritual' if ritual else ''}"}
        - range
        - {label: Duration, value: "{duration}{', Concentration' if concentration else ''}"}
        - {label: Components, value: "{components}{' ({material})' if material else ''}"}

  weapon:
    card: false
    fields:
      <<: *goods
      category: {choices: [Simple, Martial], default: Simple}
      ranged: {type: boolean, default: false}
      damage: {type: text, required: true}
      damage_type: {type: text, spellings: *damage}
      two_handed: {type: text, label: In two hands}
      properties:
        type: choice
        many: true
        choices: [Ammunition, Finesse, Heavy, Light, Loading, Reach, Thrown, Two-Handed, Versatile]
      range: text
      mastery: feature
    derived:
      notable: {hidden: true, formula: "[p for p in properties if p not in ['Ammunition', 'Thrown', 'Versatile']]"}
      remarks: {hidden: true, formula: '["{range} ft" if range else none] + notable'}
      suits_monks: {hidden: true, formula: "not ranged and (category = 'Simple' or 'Light' in properties)"}
    facts: [damage, damage_type, properties, mastery]

  armor:
    plural: armor
    card: false
    fields:
      <<: *goods
      category: {choices: [Light armor, Medium armor, Heavy armor, Shields], required: true}
      noisy: {type: boolean, default: false, label: Disadvantage on Stealth}
      magic_bonus:
        type: modifiers
        default:
          armor_class:
            - {add: this.plus, when: this.worn and this.category <> 'Shields'}
            - {add: this.plus, when: this.worn and this.category = 'Shields' and (this.trained or 'Shields' in training), stacks: magic shield}

  item:
    plural: gear
    card: false
    fields:
      <<: *goods
      tool: {choices: [artisan, instrument, game, other]}

  magic_item:
    fields:
      <<: *power
      rarity: text
      attunement: {type: boolean, default: false}
    card: {<<: *power-card, facts: [rarity, attunement, time], icon: gem, colour: "#55288f"}

  kit:
    card: false
    fields:
      <<: *equipment
      tool:
        type: choice
        choices: [artisan, instrument, game, other]
        many: true
        help: It also holds the first of its owner's `tools` that is of one of these sorts.
      gold: {type: number, min: 0, default: 0}

  condition:
    card: false
    fields:
      modifies: {type: modifiers}
      resists: *resists
      resists_if: *resists-if
      incapacitates: {type: boolean, default: false}
      ends_after: {choices: [Short Rest, Long Rest]}
      comes_with: {type: text, help: The feature without which a live sheet does not offer it.}

  monster:
    card: false
    fields:
      type: {type: text, examples: [Medium Undead]}
      challenge: text
      armor_class: {type: integer, min: 0, required: true, label: Armor Class}
      hit_points: {type: integer, min: 1, required: true, label: Hit Points}
      speed: {type: text, default: 30 ft}
      abilities: {type: group, fields: *scores}
      senses: text
      traits: markdown
      actions: markdown
    derived:
      modifier: {each: a in ability_names, formula: "floor(given(abilities[a.name], 10) / 2) - 5", format: signed}
    headline: "{type}"
    facts: [armor_class, speed, challenge, modifier, senses]
    tracks:
      wounds: {label: Hit Points, max: hit_points, start: hit_points, style: figure}
    sheet:
      - scores: [armor_class, speed, challenge]
      - {scores: [modifier], small: true}
      - details: [senses]
      - tracks
      - {text: "{description}"}
      - story: [traits, actions]

  campaign:
    fields:
      level: {type: integer, min: 1, max: 20, help: The level at which characters are drafted.}
      point_buy: {type: integer, min: 0, help: The points that ability scores may cost; usually 27.}

  character:
    fields:
      classes:
        type: integer
        keys: class
        from: every(class)
        min: 1
        max: 20
        required: true
        fewest: 1
        help: Your class, with your level in it. If you have several, the first is the one you began in.
        examples: [{Wizard: 3}]
      subclasses: {type: subclass, many: true, choose: 0, label: Subclass}
      species: {type: species, choose: 1}
      size: {choices: [Medium, Small], from: species.sizes}
      background: {type: background, choose: 1}
      abilities:
        type: group
        label: Ability scores
        help: Before any increases. Share out 15, 14, 13, 12, 10 and 8.
        fields: *scores
      increases:
        type: choice
        choices: *abilities
        many: true
        repeats: true
        label: Background increases
        help: Each adds 1 to a score. You may take one of them twice.
        choose: [{label: "{background.name}", count: 3, from: background.abilities, when: background}]
      options: {type: feature, many: true, repeats_if: repeatable, choose: 0, label: Options}
      feats:
        type: feat
        many: true
        repeats_if: repeatable
        choose: 0
        besides: "[f for f in [background.feat] + bonus_feats if f and not f.repeatable]"
      bonus_feats:
        type: feat
        many: true
        repeats: true
        in_builder: false
        help: Feats that the game master gives, beyond those that the rules offer.
      improvements:
        type: choice
        choices: *abilities
        many: true
        repeats: true
        choose: 0
        label: Feat increases
      skills:
        type: choice
        choices: *skills
        many: true
        besides: background.skills
        choose: [{label: Skilled, count: "free_picks - min(free_picks, tool_picks)"}]
      expertise: {type: choice, choices: *skills, many: true, choose: 0, from: proficient_skills}
      tool_picks:
        type: integer
        min: 0
        default: 0
        in_builder: false
        help: How many of the picks of the feat Skilled are tools.
      tools:
        type: item
        many: true
        held: false
        from: "[g for g in every(item) if g.tool]"
        choose: [{label: Skilled, count: "min(free_picks, tool_picks)"}]
      languages:
        type: choice
        choices:
          [Common Sign Language, Draconic, Dwarvish, Elvish, Giant, Gnomish, Goblin, Halfling, Orc,
           Abyssal, Celestial, Deep Speech, Druidic, Infernal, Primordial, Sylvan, Thieves' Cant, Undercommon]
        many: true
        help: Everybody also speaks Common.
        choose:
          - count: 2
            from: [Common Sign Language, Draconic, Dwarvish, Elvish, Giant, Gnomish, Goblin, Halfling, Orc]
      masteries: {type: weapon, many: true, held: false, choose: 0, label: Mastered weapons}
      cantrips:
        type: spell
        many: true
        from: "[s for s in every(spell) if s.level = 0]"
        besides: granted_spells
        choose:
          - each: c in casters if c.cantrips
            label: "{c.name}"
            count: c.cantrips + (c.value >= 4) + (c.value >= 10)
            from: "[s for s in every(spell) if s.level = 0 and c.name in s.classes]"
      spells:
        type: spell
        many: true
        label: Prepared spells
        from: "[s for s in every(spell) if s.level]"
        besides: granted_spells
        choose:
          - each: c in casters
            label: "{c.name}"
            count: c.prepared[c.value]
            from: >-
              [s for s in every(spell) if s.level <= highest_spell[c.name] and (c.name in s.classes
              or any(k in s.classes for f in widening if f.level_in = c for k in f.opens))]
      unprepared:
        type: spell
        many: true
        held: false
        choose: 0
        label: Rest of the spellbook
        besides: spells
      copied:
        type: integer
        min: 0
        default: 0
        in_builder: false
        help: How many spells a wizard has copied into the spellbook, beyond those that come with levels.
      kits:
        type: kit
        many: true
        label: Starting equipment
        help: Take one for your class and one for your background, or buy your own with their gold.
        from: first_class.kits + background.kits
      weapons: *weapons
      armor: *armor
      gear: *gear
      magic_items:
        type: magic_item
        many: true
        with:
          <<: *count
          in_use: {type: boolean, default: true}
      gold: {type: number, min: 0, help: "If it is left out, you have what you started with."}
      other_coins:
        type: group
        in_builder: false
        fields:
          pp: {type: integer, min: 0, label: Platinum}
          ep: {type: integer, min: 0, label: Electrum}
          sp: {type: integer, min: 0, label: Silver}
          cp: {type: integer, min: 0, label: Copper}
      alignment: text
      personality: &prose {type: markdown, in_builder: false}
      ideals: *prose
      ties: *prose
      flaws: *prose
      as_played:
        type: boolean
        in_builder: false
        help: Makes a choice that the rules do not allow a warning, and not an error.
      conditions: {type: condition, many: true, in_play: true, in_builder: false}
      exhaustion: {type: integer, min: 0, max: 6, default: 0, in_builder: false}

    derived:
      level: sum(classes.value)
      proficiency_bonus: {formula: 1 + ceil(level / 4), format: signed, label: Proficiency Bonus}
      # A hidden value is a step toward others, and is never printed. Entries may use or modify it.
      first_class: {hidden: true, formula: first(classes)}
      multiclassed: {hidden: true, formula: count(classes) > 1}
      tier: {hidden: true, formula: 1 + (level >= 5) + (level >= 11) + (level >= 17)}
      free_picks: {hidden: true, formula: 0}

      granted:
        hidden: true
        held: true
        formula: >-
          distinct([f for c in classes for f in c.features if f.value <= c.value]
          + [f for s in subclasses for f in s.features if f.value <= classes[s.class.name]]
          + [f for f in species.features if f.value <= level])
      features: {formula: distinct(f.known_as or f.name for f in granted), note: from class and species}
      all_features: {hidden: true, held: true, formula: distinct(granted + options + masteries.mastery)}
      all_feats: {hidden: true, held: true, formula: "distinct([f for f in [background.feat] if f] + feats + bonus_feats)"}
      feature_cards: {hidden: true, held: true, formula: "[f for f in all_features if f.copies <> 0]"}
      feat_cards: {hidden: true, held: true, formula: "[f for f in all_feats if f.copies <> 0]"}

      chosen:
        hidden: true
        each: a in ability_names
        formula: given(abilities[a.name], given(first_class.usual.abilities[a.name], 10))
      raised: {hidden: true, each: a in ability_names, formula: count(i for i in increases + improvements if i = a.name)}
      strength: {terms: [{label: to start, formula: "chosen['STR']"}, {label: increases, formula: "raised['STR']"}]}
      dexterity: {terms: [{label: to start, formula: "chosen['DEX']"}, {label: increases, formula: "raised['DEX']"}]}
      constitution: {terms: [{label: to start, formula: "chosen['CON']"}, {label: increases, formula: "raised['CON']"}]}
      intelligence: {terms: [{label: to start, formula: "chosen['INT']"}, {label: increases, formula: "raised['INT']"}]}
      wisdom: {terms: [{label: to start, formula: "chosen['WIS']"}, {label: increases, formula: "raised['WIS']"}]}
      charisma: {terms: [{label: to start, formula: "chosen['CHA']"}, {label: increases, formula: "raised['CHA']"}]}
      str_mod: {hidden: true, label: STR, formula: floor(strength / 2) - 5}
      dex_mod: {hidden: true, label: DEX, formula: floor(dexterity / 2) - 5}
      con_mod: {hidden: true, label: CON, formula: floor(constitution / 2) - 5}
      int_mod: {hidden: true, label: INT, formula: floor(intelligence / 2) - 5}
      wis_mod: {hidden: true, label: WIS, formula: floor(wisdom / 2) - 5}
      cha_mod: {hidden: true, label: CHA, formula: floor(charisma / 2) - 5}
      modifier:
        each: a in ability_names
        format: signed
        formula: "[str_mod, dex_mod, con_mod, int_mod, wis_mod, cha_mod][a.place]"

      proficient_saves: {hidden: true, formula: first_class.saves + all_features.saves + all_feats.saves}
      proficient_skills: {hidden: true, formula: distinct(background.skills + skills)}
      training:
        note: from class and features
        formula: distinct(first_class.training + classes.later_training + all_features.training + all_feats.training)
      tool_training:
        label: Tools
        note: from class and background
        formula: distinct((first_class.tools + classes.later_tools + background.tools + tools).name)
      speaks:
        label: Languages
        note: from origin and features
        formula: "['Common'] + distinct(languages + all_features.languages)"
      resistances:
        note: from features and items
        formula: >-
          distinct([r for f in all_features if given(f.resists_if, 1) for r in f.resists]
          + [r for f in all_feats if given(f.resists_if, 1) for r in f.resists]
          + [r for c in conditions if given(c.resists_if, 1) for r in c.resists]
          + [r for m in magic_items if m.in_use and given(m.resists_if, 1) for r in m.resists])
      incapacitated: {hidden: true, formula: any(conditions.incapacitates)}
      rage_holds:
        hidden: true
        terms:
          - when: not heavily_armored and not ("Unconscious" in conditions if "Persistent Rage" in granted else incapacitated)
            formula: 1
      wakes_inspired: {hidden: true, formula: 0}
      saving_throws:
        each: a in ability_names
        format: signed
        terms:
          - {label: "{a.name}", formula: "modifier[a.name]"}
          - {when: a.name in proficient_saves, label: Proficiency Bonus, formula: proficiency_bonus}
          - &tired {when: exhaustion, label: Exhaustion, formula: -2 * exhaustion}
      check_rolls: {hidden: true, label: Modifier, each: a in ability_names, formula: "modifier[a.name] - 2 * exhaustion"}
      save_rolls: {hidden: true, each: s in save_names, formula: "saving_throws[s.value]"}
      skill_rank:
        hidden: true
        each: s in skill_abilities
        formula: (s.name in proficient_skills) + (s.name in expertise)
      skill_bonus:
        each: s in skill_abilities
        format: signed
        terms:
          - {label: "{s.value}", formula: "modifier[s.value]"}
          - {when: s.name in proficient_skills, label: Proficiency Bonus, formula: proficiency_bonus}
          - {when: s.name in expertise, label: Expertise, formula: proficiency_bonus}
          - *tired

      # What has Advantage or Disadvantage. An ability stands for all the checks that use it.
      d20_tests:
        hidden: true
        formula: "['checks', 'attacks', 'Initiative'] + ability_names.name + save_names.name + skill_abilities.name"
      advantage: {hidden: true, each: t in d20_tests, formula: 0}
      disadvantage:
        hidden: true
        each: t in d20_tests
        terms:
          - {when: "t = 'Stealth' and any(a.noisy and not a.mithral for a in worn)", formula: 1}
          - {when: "ill_armored and t in ['attacks', 'STR', 'DEX', 'STR save', 'DEX save']", formula: 1}
      ill_armored: {hidden: true, formula: "any(a.category <> 'Shields' and a.category not in training and not a.trained for a in worn)"}
      unwieldy:
        hidden: true
        formula: >-
          [p.name for p in attack_places for w in [arms[p.value]]
          if "Heavy" in w.properties and (dexterity if w.ranged else strength) < 13]

      kit_armor:
        hidden: true
        held: true
        formula: >-
          [a for a in kits.armor if not any(b.name = a.name
          or b.worn and (b.category = "Shields") = (a.category = "Shields") for b in armor)]
      worn: {hidden: true, formula: "[a for a in armor + kit_armor if a.worn]"}
      armored: {hidden: true, formula: "any(a.category <> 'Shields' for a in worn)"}
      heavily_armored: {hidden: true, terms: [{when: "'Heavy armor' in worn.category", formula: 1}]}
      shielded: {hidden: true, formula: "'Shields' in worn.category"}
      armor_class: {label: Armor Class, formula: 10 + dex_mod}
      hit_points:
        label: Hit Points
        terms:
          - {label: first level, formula: "max(1, first_class.hit_die + con_mod)"}
          - each: c in classes if c.value > (c = first_class)
            label: "{c.name}"
            formula: (c.value - (c = first_class)) * max(1, floor(c.hit_die / 2) + 1 + con_mod)
      initiative: {terms: [{label: DEX, formula: dex_mod}, *tired], format: signed}
      speed:
        shown: "{value} ft"
        terms:
          - {label: "{species}", formula: "given(species.speed, 30)"}
          - {when: exhaustion, label: Exhaustion, formula: -5 * exhaustion}
      darkvision: {terms: [{label: "{species}", formula: species.darkvision}], shown: "{value} ft"}
      passive_perception:
        label: Passive Perception
        terms:
          - {label: to start, formula: 10}
          - {label: Perception, formula: 'skill_bonus["Perception"] + 2 * exhaustion'} # it is not rolled
          - {when: "any(advantage[t] for t in ['Perception', 'WIS', 'checks'])", label: Advantage, formula: 5}
          - {when: "any(disadvantage[t] for t in ['Perception', 'WIS', 'checks'])", label: Disadvantage, formula: -5}

      attacks: {label: Attacks in an action, formula: 1}
      martial_die: {hidden: true, formula: 0}
      arms:
        hidden: true
        formula: weapons + [w for k in kits if k in first_class.kits for w in k.weapons]
          + [w for k in kits if k not in first_class.kits for w in k.weapons]
      carried_weapons: {hidden: true, formula: distinct(arms)}
      # A magic weapon is an attack of its own, beside the plain ones of its name.
      arm_names: {hidden: true, formula: '["{w.name} +{w.plus}" if w.plus else w.name for w in arms]'}
      attack_places:
        hidden: true
        each: t in distinct(arm_names)
        formula: first(n for n in steps(1, count(arms)) if arm_names[n] = t)
      weapon_modifier:
        hidden: true
        each: w in carried_weapons
        formula: >-
          max(str_mod, dex_mod) if "Finesse" in w.properties or (martial_die and w.suits_monks)
          else dex_mod if w.ranged else str_mod
      to_hit:
        heading_note: before any magic bonus
        each: w in carried_weapons
        format: signed
        terms:
          - &ability {label: Modifier, formula: "weapon_modifier[w.name]"}
          - when: >-
              "Simple weapons" in training if w.category = "Simple" else "Martial weapons" in training
              or ("Light" in w.properties and "Light martial weapons" in training)
              or ("Finesse" in w.properties and "Finesse martial weapons" in training)
            label: Proficiency Bonus
            formula: proficiency_bonus
          - *tired
      damage_bonus: {heading_note: before any magic bonus, each: w in carried_weapons, format: signed, terms: [*ability]}
      attack_rolls:
        label: Attacks
        each: p in attack_places
        format: signed
        terms:
          - {label: To hit, formula: "to_hit[arms[p.value].name]"}
          - {when: "arms[p.value].plus", label: Magic bonus, formula: "arms[p.value].plus"}
      attack_damage:
        hidden: true
        each: p in attack_places
        formula: >-
          first("{weapon_die[w.name]}{signed(n) if n else ''} {w.damage_type}"
          for w in [arms[p.value]] for n in [damage_bonus[w.name] + w.plus])
      attack_notes:
        hidden: true
        each: p in attack_places
        formula: >-
          join([r for w in [arms[p.value]] for r in ["Disadvantage" if p.name in unwieldy else none]
          + [w.mastery.name if w in masteries else none] + w.remarks
          + ["{w.two_handed} in two hands" if w.two_handed and not
          (w.suits_monks and w.two_handed in ["1d{n}" for n in steps(4, martial_die)]) else none]], ", ")
      weapon_die:
        hidden: true
        each: w in carried_weapons
        formula: >-
          "1d{martial_die}" if w.suits_monks and w.damage in ["1d{n}" for n in steps(4, martial_die)] else w.damage
      fist_modifier: {hidden: true, formula: "max(str_mod, dex_mod) if martial_die else str_mod"}
      fist_attack: {hidden: true, label: Unarmed Strike, formula: fist_modifier + proficiency_bonus - 2 * exhaustion}
      fist_damage: {hidden: true, formula: fist_modifier}

      casters: {hidden: true, formula: "[c for c in classes if c.casting]"}
      caster_level: {hidden: true, formula: "sum(ceil(c.value * caster_share[c.casting]) for c in casters)"}
      highest_spell:
        hidden: true
        each: c in casters
        formula: ceil(c.value / 4) if c.casting = "half" else min(ceil(c.value / 2), 5 if c.casting = "pact" else 9)
      pact_level: {hidden: true, formula: "max(highest_spell[c.name] for c in casters if c.casting = 'pact')"}
      pact_slots: {hidden: true, formula: "sum(pact_slots_by_level[c.value] for c in casters if c.casting = 'pact')"}
      spell_slots:
        note: for levels 1 to 9
        formula: >-
          [given(slots_by_level[n][caster_level], 0) + (pact_slots if n = pact_level else 0) for n in steps(1, 9)]
      widening: {hidden: true, formula: "[f for f in granted if f.opens]"}
      book_size: {hidden: true, formula: copied}
      book_prepared: {hidden: true, formula: 0}
      book_levels: {hidden: true, formula: 0}
      book_evocations: {hidden: true, formula: 0}
      # A prepared spell that another of the character's classes could have given need not be in the book.
      book:
        hidden: true
        formula: >-
          unprepared + [s for s in spells if book_levels and not widening and "Wizard" in s.classes
          and not any(c.name <> "Wizard" and c.name in s.classes for c in casters)]
      granted_spells:
        hidden: true
        formula: >-
          distinct([s for f in all_features for s in f.spells
          if s.value <= given(classes[f.level_in.name], level)]
          + [s for f in all_feats for s in f.spells if s.value <= level]
          + [s for m in magic_items if m.in_use for s in m.spells if s.value <= level])
      # Nothing records which pick is Magic Initiate's. It is that which has the fewest other sources.
      initiations: {hidden: true, formula: all_feats.opens}
      initiate_spell:
        hidden: true
        each: k in initiations
        formula: >-
          first(s.name for n in steps(1, 9) for s in spells if s.level = 1 and k in s.classes
          and count(c for c in distinct(casters.name + initiations) if c in s.classes) = n)
      ready_spells:
        hidden: true
        held: true
        formula: distinct(s for n in steps(0, 9) for s in cantrips + spells + granted_spells if s.level = n)
      # A warlock may have no slot as low as a spell's level. Invocations and items cast with none.
      cast_level:
        hidden: true
        each: s in ready_spells
        terms:
          - {formula: s.level}
          - when: >-
              0 < s.level < pact_level and not slots_by_level[s.level][caster_level]
              and (s in spells or any(s.name in f.spells.name for f in all_feats)
              or any(s.name in f.spells.name for f in all_features if f.option_of <> "Eldritch Invocations"))
            formula: pact_level - s.level
      # A spell from a feat or a species is cast with the best of the three abilities of the mind.
      innate_modifier: {hidden: true, formula: "max(int_mod, wis_mod, cha_mod)"}
      casting_modifier:
        hidden: true
        each: s in ready_spells
        formula: given(max(modifier[c.casting_ability] for c in casters if c.name in s.classes), innate_modifier)
      spell_attack:
        each: c in casters
        format: signed
        terms:
          - {label: Proficiency Bonus, formula: proficiency_bonus}
          - &casting {label: "{c.casting_ability}", formula: "modifier[c.casting_ability]"}
          - *tired
      spell_dc: {label: Spell save DC, each: c in casters, terms: [{label: to start, formula: 8}, {label: Proficiency Bonus, formula: proficiency_bonus}, *casting]}
      damaging_spells: {hidden: true, formula: "[s for s in ready_spells if s.damage]"}
      spell_damage: {hidden: true, each: s in damaging_spells, formula: "s.adds_modifier * casting_modifier[s.name]"}
      spell_damage_once: {hidden: true, each: s in damaging_spells, formula: 0} # on one dart or ray of several
      healing_spells: {hidden: true, formula: "[s for s in ready_spells if s.healing]"}
      spell_healing: {hidden: true, each: s in healing_spells, formula: "s.adds_modifier * casting_modifier[s.name]"}
      warlock_blasts: {hidden: true, formula: "[s for s in cantrips if s.damage and 'Warlock' in s.classes]"}
      has_damaging_warlock_cantrip: {hidden: true, formula: not cantrips or count(warlock_blasts) > 0}
      spell_hits:
        hidden: true
        each: s in ready_spells if s.attack
        formula: >-
          given(max(spell_attack[c.name] for c in casters if c.name in s.classes and s.attack <> "weapon"),
          proficiency_bonus + casting_modifier[s.name] - 2 * exhaustion)
      spell_roll:
        hidden: true
        each: s in ready_spells
        formula: >-
          join([signed(spell_hits[s.name]) if s.attack else none,
          "{s.save} {given(max(spell_dc[c.name] for c in casters if c.name in s.classes), 8 + proficiency_bonus + innate_modifier)}"
          if s.save else none], ", ")
      spell_dice:
        hidden: true
        each: s in ready_spells
        formula: >-
          "{tier}{s.grows}" if s.grows else s.upcast if cast_level[s.name] > s.level and s.upcast
          else s.damage or s.healing or "{s.figure}"
      spell_effect:
        hidden: true
        each: s in ready_spells
        formula: >-
          (spell_dice[s.name]
          & (signed(spell_damage[s.name]) if spell_damage[s.name] else "")
          & (" {s.damage_type}" if s.damage_type else "")
          & (" × {s.strikes}" if s.strikes > 1 else "")
          & (", {signed(spell_damage_once[s.name])} once" if spell_damage_once[s.name] else "")
          & (" {s.also}" if s.also else "") if s.damage
          else "heal {spell_dice[s.name]}{signed(spell_healing[s.name]) if spell_healing[s.name] else ''}" if s.healing
          else spell_dice[s.name])
          & (" (level {cast_level[s.name] if s.upcast else s.level})"
          if cast_level[s.name] > s.level and (s.upcast or s.higher and (s.damage or s.healing)) else "")

      attunements: {hidden: true, formula: 3}
      capacity: {formula: 15 * strength, shown: "{value} lb"}
      carried_gear: {hidden: true, formula: gear + kits.gear}
      belongings:
        hidden: true
        formula: >-
          ["{a.name} +{a.plus}" if a.plus else a.name for a in armor + kit_armor]
          + [p.name & " × {n}" if n <> 1 else p.name for p in attack_places
          for n in [sum(arms[i].count for i in steps(1, count(arms)) if arm_names[i] = p.name)]]
          + [first(t.name for t in tools if t.tool in k.tool) for k in kits if any(t.tool in k.tool for t in tools)]
          + [g.name & " × {n}" if n <> 1 else g.name for g in distinct(kits.gear)
          for n in [sum(h.count for h in kits.gear if h.name = g.name)]]
      small_change:
        hidden: true
        formula: >-
          ["{[other_coins.pp, other_coins.ep, other_coins.sp, other_coins.cp][n]} {['pp', 'ep', 'sp', 'cp'][n]}"
          for n in steps(1, 4) if [other_coins.pp, other_coins.ep, other_coins.sp, other_coins.cp][n]]
      has_shopped: {hidden: true, formula: count(weapons) + count(armor) + count(gear) > 0}
      purse:
        label: Gold
        terms:
          - {when: gold <> none, formula: gold}
          - {when: gold = none, each: k in kits, label: "{k.name}", formula: k.gold}
          - when: gold = none and not has_shopped and not any(k in first_class.kits for k in kits)
            label: "{first_class}"
            formula: first_class.gold
          - when: gold = none and not has_shopped and not any(k in background.kits for k in kits)
            label: "{background}"
            formula: background.gold

    checks:
      level-too-high:
        error: level > 20
        at: classes
        message: "{name} has {level} levels in all, but the most is 20"
        help: A fifth edition character's levels add up to more than 20. Lower one.
      no-ability-scores:
        when: first_class
        warning: count(a for a in ability_names if abilities[a.name] = none) > 0
        at: abilities
        message: >-
          {name} has no score in {join(a.name for a in ability_names if abilities[a.name] = none)};
          the usual for this class are {join("{a.name} {first_class.usual.abilities[a.name]}" for a in ability_names)}
        help: A fifth edition character lacks ability scores, so has those that are usual for the class. Write all six.
      score-too-high:
        - each: a in ability_names
          error: count(i for i in increases if i = a.name) > 2
          at: increases
          message: a background adds at most 2 to one score; move one of the increases in {a.name}
          help: An increase takes a fifth edition score past its limit. Put it in another ability.
        - each: a in ability_names if a.name in increases + improvements
          error: >-
            chosen[a.name] + raised[a.name] > 20 + min(count(i for i in improvements if i = a.name),
            count(f for f in feats if f.category = "Epic Boon"))
          at: improvements
          message: increases take {a.name} to {chosen[a.name] + raised[a.name]}, but only a boon passes 20; move one
      unrollable-score:
        each: a in ability_names
        warning: unmodified.abilities[a.name] > 18
        at: abilities
        message: "{a.name} is {unmodified.abilities[a.name]} before any increases, but dice give at most 18; lower it"
        help: A fifth edition score is higher than can be rolled. Write what raised it under `increases` or `improvements`.
      spellbook:
        # Each wizard level brings two spells that could be cast by then. Evocation Savant's come on top.
        - each: n in steps(2, min(9, ceil(book_levels / 2)))
          error: >-
            max(count(s for s in book if s.level >= n and s.school <> "Evocation"),
            count(s for s in book if s.level >= n) - (book_evocations if n = 2 else max(0, book_evocations - n + 1)))
            > 2 * (book_levels - 2 * n + 2) + copied
          at: spells
          message: >-
            {name} has more spells of level {n} and up than levels have put in the spellbook; take lower
            ones, or count those found in play under `copied`
          help: A wizard's spellbook could not have been filled by gaining levels. Change some spells, or raise `copied`.
        - when: book_evocations and count(unprepared) + count(spells) >= book_size
          error: count(s for s in unprepared + spells if s.school = "Evocation" and "Wizard" in s.classes) < book_evocations
          at: spells
          message: Evocation Savant puts {book_evocations} Evocation spells in the spellbook, but {name} has fewer; swap some in
      point-buy:
        - when: campaign.point_buy
          each: a in ability_names
          error: unmodified.abilities[a.name] < 8 or unmodified.abilities[a.name] > 15
          at: abilities
          message: a score that is bought is from 8 to 15, but {a.name} is {unmodified.abilities[a.name]}
          help: A fifth edition character's scores cannot be bought with the campaign's `point_buy`. Lower some.
        - error: sum(point_costs[unmodified.abilities[a.name]] for a in ability_names) > campaign.point_buy
          at: abilities
          message: >-
            the scores of {name} cost {sum(point_costs[unmodified.abilities[a.name]] for a in ability_names)} points, but
            there are {campaign.point_buy}
      no-equipment:
        when: first_class
        warning: not (kits or has_shopped) and gold = none
        at: kits
        message: "{name} has no equipment; choose from {join(first_class.kits + background.kits)}"
        help: A fifth edition character carries nothing. Give them `kits`, equipment of their own, or `gold`.
      too-much-equipment:
        - error: count(k for k in kits if k in first_class.kits) > 1
          at: kits
          message: a class gives one kit; take {join(first_class.kits, "or")}
          help: A fifth edition character has two kits of one class, wears two suits, or is attuned to too much. Drop one.
        - error: count(a for a in worn if a.category <> "Shields") > 1
          at: armor
          message: "{name} wears more than one suit of armor; take one off"
        - error: count(m for m in magic_items if m.attunement and m.in_use) > attunements
          at: magic_items
          message: "{name} can be attuned to only {attunements} items; stop using one"
      untrained-armor:
        each: a in armor if a.worn and not a.trained
        warning: a.category not in training
        at: armor
        message: "{name} is not trained in {a.category}, which {a.name} needs; take it off"
        help: >-
          Without training a Shield does nothing, and armor stops spells and gives Disadvantage with
          Strength and Dexterity. Take it off.

    tracks:
      health: {label: Hit Points, max: hit_points, start: hit_points, style: figure, refill: long_rest, buffer: temporary}
      temporary: {style: figure, refill: long_rest}
      hit_dice:
        each: d in distinct(classes.hit_die)
        key: hit dice d{d}
        label: Hit Dice used (d{d})
        max: sum(c.value for c in classes if c.hit_die = d)
        refill: long_rest
      successes: {label: Death saves passed, max: 3, style: circles, refill: long_rest}
      failures: {label: Death saves failed, max: 3, style: circles, refill: long_rest}
      inspiration:
        label: Heroic Inspiration
        max: 1
        start: wakes_inspired
        style: circles
        refill: {rest: long_rest, when: wakes_inspired}
      exhaustion: {max: 6, now: exhaustion, refill: {rest: long_rest, amount: 1}}
      slots:
        each: n in steps(1, 9)
        key: slots {n}
        label: Level {n} used
        boxes: 4
        max: slots_by_level[n][caster_level]
        style: circles
        refill: long_rest
      pact:
        when: pact_slots
        label: Pact level {pact_level} used
        max: pact_slots
        boxes: 4
        style: circles
        refill: [short_rest, long_rest]
      coins: {label: Gold, style: figure, start: floor(purse)}

    headline: "{species} {join(('{c.name} {c.value}' for c in classes), ' / ')}"
    facts: [species, classes, background, armor_class, hit_points, initiative, speed, passive_perception]
    roster:
      - {label: Class, value: "{join(('{c.name} {c.value}' for c in classes), ' / ')}"}
      - armor_class
      - hit_points
      - initiative
      - passive_perception
      - {label: Spell save DC, value: "{max(spell_dc.value)}"}
    roster_lines:
      - species
      - alignment
      - {label: Skills, value: "{join(('{s.name} {signed(s.value)}' for s in skill_bonus if s.name in proficient_skills), ', ')}"}
      - {label: Languages, value: "{join(speaks, ', ')}"}
      - {show: darkvision, when: darkvision}
      - {label: Resistances, value: "{join(resistances, ', ')}", when: resistances}

    # How `sheetpress party` and the builder's "Surprise me" make up a character.
    draft:
      name: {made_up: names}
      quote: {made_up: quotes}
      bonds: {made_up: bonds}
      classes: {count: 1, from: "[given(campaign.level, 1)]"}
      background: {from: first_class.usual.backgrounds}
      abilities.STR: "[first_class.usual.abilities.STR]"
      abilities.DEX: "[first_class.usual.abilities.DEX]"
      abilities.CON: "[first_class.usual.abilities.CON]"
      abilities.INT: "[first_class.usual.abilities.INT]"
      abilities.WIS: "[first_class.usual.abilities.WIS]"
      abilities.CHA: "[first_class.usual.abilities.CHA]"
      kits: {from: "[first(first_class.kits), first(background.kits)]", count: 2}
      increases: {prefer: "[first(first_class.usual.best)] + first_class.usual.best + ['CON', 'DEX']"}
      improvements:
        prefer: >-
          [a for a in distinct(first_class.usual.best + ["CON", "DEX", "WIS"])
          for n in steps(1, 20 - chosen[a] - count(i for i in increases if i = a))]
      feats:
        prefer: >-
          ["Ability Score Improvement" for n in first_class.feat_levels if n <= level]
          + first_class.usual.feats + [f.name for f in every(feat) if f.category = "Epic Boon"]
      options: {prefer: first_class.usual.options}
      cantrips: {prefer: first_class.usual.spells}
      spells: {prefer: first_class.usual.spells}
      unprepared: # low ones, since the prepared spells take most of what the last levels brought
        prefer: >-
          [s for s in every(spell) if book_levels and s.level = 1 and s.school = "Evocation"]
          + [s for s in every(spell) if book_levels and s.level <= max(1, floor((book_levels - 1) / 4))]
      masteries: {prefer: first(first_class.kits).weapons}
      tools: {prefer: carried_gear}
      size: none
      bonus_feats: none
      weapons: none
      armor: none
      gear: none
      magic_items: none
      conditions: none
      exhaustion: none

  event:
    even:
      - {each: p in party, formula: p.level, within: 1.35, shown: "level {value}"}
    packing:
      - {item: Sets of dice, count: count(party) + 1, why: "each from d4 to d20"}
      - {item: Pencils, count: count(party) + 1, why: for Hit Points and slots}

rolls:
  ability_check:
    label: Ability check
    dice: 1d20
    add: [check_rolls, skill_bonus]
    advantage: "advantage[trait] or advantage['checks'] or advantage[skill_abilities[trait]]"
    disadvantage: "disadvantage[trait] or disadvantage['checks'] or disadvantage[skill_abilities[trait]]"
    difficulties: {Easy: 10, Medium: 15, Hard: 20}
  test: # against a figure that only the game master knows
    label: D20 Test
    dice: 1d20
    add: [save_rolls, initiative, attack_rolls, fist_attack, spell_hits]
    advantage: >-
      any(advantage[t] for t in ["Initiative", "DEX", "checks"]) if trait = "initiative"
      else advantage[trait if trait in save_names else "attacks"]
    disadvantage: >-
      any(disadvantage[t] for t in ["Initiative", "DEX", "checks"]) if trait = "initiative"
      else trait in unwieldy or disadvantage[trait if trait in save_names else "attacks"]

x-filled: &filled [paper, pocket, screen]
x-save: &save
  {label: Saving throw, roll: "{s.name}", value: "{signed(save_rolls[s.name])}", dots: s.value in proficient_saves}
x-skill: &skill {label: "{s.name}", value: "{signed(skill_bonus[s.name])}", dots: "skill_rank[s.name]"}

sheet:
  - badge: level
  - columns:
      - width: 2
        blocks:
          - small: true
            details:
              - label: Class
                value: >-
                  {join(("{c.name} {c.value}" & (" ({s.name})" if s else "")
                  for c in classes for s in [first(s for s in subclasses if s.class.name = c.name)]), " / ")}
      - - small: true
          details: [{label: Species, value: "{species}{', {size or first(species.sizes)}' if species else ''}"}]
      - - {small: true, details: [{label: Background, value: "{background.known_as or background.name}"}, {show: alignment, when: alignment}]}
  - columns:
      - width: 2
        blocks:
          - columns:
              - blocks:
                  - {scores: [proficiency_bonus], small: true}
                  - boxed: true
                    title: Strength
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: STR, value: "{signed(str_mod)}"}, {label: Score, value: "{strength}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "STR"}
                          - {<<: *skill, each: s in skill_abilities if s.value = "STR"}
                  - boxed: true
                    title: Dexterity
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: DEX, value: "{signed(dex_mod)}"}, {label: Score, value: "{dexterity}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "DEX"}
                          - <<: *skill
                            each: s in skill_abilities if s.value = "DEX"
                            note: "{'Disadvantage' if disadvantage[s.name] and not advantage[s.name] else ''}"
                  - boxed: true
                    title: Constitution
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: CON, value: "{signed(con_mod)}"}, {label: Score, value: "{constitution}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "CON"}
                  - {scores: [passive_perception], small: true}
              - blocks:
                  - boxed: true
                    title: Intelligence
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: INT, value: "{signed(int_mod)}"}, {label: Score, value: "{intelligence}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "INT"}
                          - {<<: *skill, each: s in skill_abilities if s.value = "INT"}
                  - boxed: true
                    title: Wisdom
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: WIS, value: "{signed(wis_mod)}"}, {label: Score, value: "{wisdom}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "WIS"}
                          - {<<: *skill, each: s in skill_abilities if s.value = "WIS"}
                  - boxed: true
                    title: Charisma
                    group:
                      - small: true
                        scores: [{label: Modifier, roll: CHA, value: "{signed(cha_mod)}"}, {label: Score, value: "{charisma}"}]
                      - small: true
                        list:
                          - {<<: *save, each: s in save_names if s.value = "CHA"}
                          - {<<: *skill, each: s in skill_abilities if s.value = "CHA"}
          - title: Training
            boxed: true
            group:
              - {small: true, text: "**Weapons and armor:** {join(training, ', ')}"}
              - {small: true, text: "**Tools:** {join(tool_training, ', ')}"}
              - {small: true, text: "**Languages:** {join(speaks, ', ')}"}
              - {small: true, text: "**Darkvision:** {darkvision} ft", when: darkvision}
              - {small: true, text: "**Resistances:** {join(resistances, ', ')}", when: resistances}
      - width: 3.4
        blocks:
          - columns:
              - {width: 3, blocks: [{scores: [armor_class, initiative, speed], small: true}]}
              - {width: 2.2, blocks: [{tracks: [health, temporary]}]}
          - {small: true, only: blank, details: [{label: Hit Dice}]}
          - {tracks: [hit_dice, successes, failures, inspiration, exhaustion], small: true, boxed: true}
          - {rests: true, only: screen}
          - ticks: conditions
            from: "[c for c in every(condition) if not c.comes_with or c.comes_with in features]"
            small: true
            only: screen
          - {small: true, text: "**Conditions:** {join(conditions, ', ')}", when: conditions, only: [paper, pocket]}
          - title: Attacks
            boxed: true
            small: true
            count: 6
            table:
              columns: [Name, Hit / DC, Damage, Notes]
              rows:
                - each: a in attack_rolls
                  cells: ["{a.name}", "{signed(a.value)}", "{attack_damage[a.name]}", "{attack_notes[a.name]}"]
                - each: s in ready_spells if s.level = 0 and (s.damage or s.attack)
                  cells: ["{s.name}", "{spell_roll[s.name]}", "{spell_effect[s.name]}", "{s.reach or s.range}{', {s.figure}' if s.damage and s.figure else ''}"]
                - cells:
                    - Unarmed Strike
                    - "{signed(fist_attack)}"
                    - "{'1d{martial_die}{signed(fist_damage)}' if martial_die else '{max(0, 1 + fist_damage)}'} Bludgeoning"
                    - "Grapple or shove: DC {8 + fist_modifier + proficiency_bonus}"
          - title: Spells and slots
            when: casters
            boxed: true
            group:
              - small: true
                only: *filled
                scores:
                  - {each: c in casters, label: "{c.name}: spell attack", value: "{signed(spell_attack[c.name])}"}
                  - {each: c in casters, label: "{c.name}: spell save DC", value: "{spell_dc[c.name]}"}
              - {small: true, only: blank, details: [{label: Spell attack}, {label: Spell save DC}]}
              - {tracks: [slots, pact], small: true}
          - title: Features and feats
            boxed: true
            small: true
            count: 12
            list:
              - {each: f in feature_cards, note: "{f.figure}"}
              - {each: f in feat_cards, note: "{f.figure}"}
          - title: Equipment
            boxed: true
            columns:
              - width: 2.6
                blocks:
                  - {small: true, text: "{join(belongings + small_change, ', ')}"}
                  - {small: true, list: [{each: g in gear}, {each: m in magic_items}], count: 4}
              - [{tracks: coins, small: true}]
  - only: [paper, blank]
    small: true
    text: >-
      **Your turn:** move, take one action, and take a Bonus Action if you have one. **Actions:** Attack,
      Magic, Dash, Disengage, Dodge, Help, Hide, Ready, Influence, Search, Study, Utilize. **Short Rest:**
      spend Hit Dice to heal, each its roll + Constitution. **Long Rest:** get back Hit Points, Hit Dice, slots
      and uses, and lose one level of Exhaustion.
  - added
  - {story: all, when: level < 9, only: *filled} # later, the first page has no room for it
  - page: true
    group:
      - {title: Features and feats, cards: [feature_cards, feat_cards, magic_items], only: *filled}
      - title: Spells
        when: ready_spells
        group:
          - small: true
            only: *filled
            table: &spell-table
              columns: [Name, Level, Time, Range, Hit / DC, Effect, Duration]
              rows:
                - each: s in ready_spells
                  cells:
                    - "{s.name}"
                    - "{s.level}"
                    - "{s.time}{' (R)' if s.ritual else ''}"
                    - "{s.reach or s.range}"
                    - "{spell_roll[s.name]}"
                    - "{spell_effect[s.name]}"
                    - "{s.duration}{' (C)' if s.concentration else ''}"
            note: "R: it can be a ritual. C: it needs Concentration."
          - {small: true, only: blank, count: 30, table: *spell-table}
          - {small: true, when: unprepared, text: "**Rest of the spellbook:** {join(unprepared, ', ')}"}
          - {title: Spell cards, cards: ready_spells, only: *filled}
      - {story: all, when: level >= 9}

reference:
  actions:
    title: Actions
    columns: [Action, What it does]
    rows:
      - [Attack, "Strike with a weapon or a fist, or try to grapple or shove"]
      - [Magic, "Cast a spell, or work a magic item or feature"]
      - [Dash, Move your Speed again]
      - [Disengage, Leave a foe's reach safely this turn]
      - [Dodge, "Until your next turn, foes you see hit at Disadvantage, and DEX saves have Advantage"]
      - [Help, Give an ally Advantage on one attack or check]
      - [Hide, "Out of sight, pass DC 15 Stealth to be Invisible"]
      - [Ready, "Name a trigger, and act on it with your Reaction"]
      - ["Influence, Search, Study, Utilize", "Persuade, look around, recall lore, or use an object"]
  conditions:
    title: Conditions
    columns: [Condition, What it does]
    rows:
      - {each: c in every(condition) if not c.comes_with, cells: ["{c.name}", "{c.description}"]}
      - [Exhaustion, "Each level takes 2 off your d20 rolls and 5 feet off your Speed. The sixth kills."]

summary:
  - title: Rolling
    text: >-
      Roll a d20 and add the figure on your sheet. You succeed if you reach the DC, or the target's
      Armor Class. With Advantage roll two and keep the higher; with Disadvantage, the lower. An attack
      that shows 20 always hits, and rolls its damage dice twice.
  - title: Your turn
    text: >-
      You get one action and your Speed in feet of movement, with a Bonus Action if something gives you one. You
      have one Reaction a round: use it to strike a foe who walks out of your reach.
    table: actions
  - title: Spells
    text: >-
      You can concentrate on only one spell. When you are hurt, keep it with a Constitution save
      against 10, or half the damage if that is more.
  - title: Dying
    text: >-
      At 0 Hit Points you are Unconscious. Roll a d20 each turn: 10 or more passes. Three passes and
      you are stable; three failures and you die. A 1 is two failures, a 20 wakes you, and being hurt
      is a failure. Any healing gets you up.
  - title: Resting
    text: >-
      A Short Rest is an hour: spend Hit Dice, each healing its roll plus Constitution. A Long Rest is
      eight hours. It gives back Hit Points, Hit Dice, slots and uses, and takes away one level of Exhaustion.
