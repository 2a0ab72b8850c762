# For the common sheet of three pages. `import` starts from this if a form has every field of
# `known_by`, and leaves out the lines for fields that it lacks.
known_by: [ClassLevel, ProficienciesLang, AttacksSpellcasting, Wpn1 AtkBonus, SleightofHand, Check Box 11, Check Box 40]

fields:
  CharacterName: "{name}"
  ClassLevel: "{join(('{c.name} {c.value}' for c in classes), ' / ')}{' ({subclasses})' if subclasses else ''}"
  Background: "{background.known_as or background.name}"
  Race: "{species}"
  Alignment: "{alignment}"
  STR: {show: strength}
  STRmod: "{signed(modifier['STR'])}"
  ST Strength: "{signed(saving_throws['STR'])}"
  DEX: {show: dexterity}
  DEXmod: "{signed(modifier['DEX'])}"
  ST Dexterity: "{signed(saving_throws['DEX'])}"
  CON: {show: constitution}
  CONmod: "{signed(modifier['CON'])}"
  ST Constitution: "{signed(saving_throws['CON'])}"
  INT: {show: intelligence}
  INTmod: "{signed(modifier['INT'])}"
  ST Intelligence: "{signed(saving_throws['INT'])}"
  WIS: {show: wisdom}
  WISmod: "{signed(modifier['WIS'])}"
  ST Wisdom: "{signed(saving_throws['WIS'])}"
  CHA: {show: charisma}
  CHAmod: "{signed(modifier['CHA'])}"
  ST Charisma: "{signed(saving_throws['CHA'])}"
  ProfBonus: {show: proficiency_bonus}
  Passive: {show: passive_perception}
  AC: {show: armor_class}
  Initiative: {show: initiative}
  Speed: {show: speed}
  HPMax: {show: hit_points}
  HDTotal: "{join(('{c.value}d{c.hit_die}' for c in classes), ' + ')}"
  AttacksSpellcasting:
    label: Attacks
    each: >-
      line in ['{s.name} · {spell_roll[s.name]} · {spell_effect[s.name]}' for s in damaging_spells if s.level = 0]
      + ['Unarmed Strike · {signed(fist_attack)} · '
      & ('1d{martial_die}{signed(fist_damage)}' if martial_die else max(0, 1 + fist_damage)) & ' Bludgeoning']
      + ['{attacks} attacks in an action' if attacks > 1 else none]
      + ['{n.name}: {n.value}' for n in attack_notes if n.value]
    text: "{line}"
  ProficienciesLang:
    each: >-
      line in [join(training + tool_training, ', '), 'Languages: ' & join(speaks, ', '),
      'Darkvision: {darkvision} ft' if darkvision else none, 'Resistances: {resistances}' if resistances else none,
      'Feats: {feat_cards}' if feat_cards else none]
    text: "{line}"
  GP: {show: purse}
  PP: "{other_coins.pp}"
  EP: "{other_coins.ep}"
  SP: "{other_coins.sp}"
  CP: "{other_coins.cp}"
  Equipment:
    label: Equipment
    text: "{join(belongings + ['{g.name} × {g.count}' if g.count <> 1 else g.name for g in gear] + magic_items.name, ', ')}"
  PersonalityTraits: "{personality or concept}"
  Ideals: "{ideals or quote}"
  Bonds: {each: "one in [ties] + bonds", text: "{one}"}
  Flaws: "{flaws}"
  Features and Traits:
    label: Features and traits
    each: f in feature_cards
    text: &power "{f.name}{', {f.figure}' if f.figure else ''}{' ({f.uses}×)' if f.uses else ''}. {f.description}"
  CharacterName 2: "{name}"
  CHARACTER IMAGE: {portrait: true}
  Backstory: {label: Backstory, text: "{description}\n\n{hook}\n\n{notes}"}
  Feat+Traits: {label: Feats, each: f in feat_cards, text: *power}
  Treasure: {each: f in magic_items, text: "{f.name}{' × {f.count}' if f.count <> 1 else ''}. {f.description}"}
  # One who has spells only from a feat or a species casts them with the best ability of the mind.
  Spellcasting Class 2: "{join(casters, ' / ')}"
  SpellcastingAbility 2: >-
    {join(casters.casting_ability, ' / ') or first(a for a in ['INT', 'WIS', 'CHA'] if modifier[a] = innate_modifier)}
  SpellSaveDC 2: "{join(spell_dc.value, ' / ') or '{8 + proficiency_bonus + innate_modifier}'}"
  SpellAtkBonus 2: >-
    {join((signed(a.value) for a in spell_attack), ' / ') or signed(proficiency_bonus + innate_modifier - 2 * exhaustion)}
  SlotsTotal 19: {text: "{spell_slots[1]}", when: "spell_slots[1]"}
  SlotsTotal 20: {text: "{spell_slots[2]}", when: "spell_slots[2]"}
  SlotsTotal 21: {text: "{spell_slots[3]}", when: "spell_slots[3]"}
  SlotsTotal 22: {text: "{spell_slots[4]}", when: "spell_slots[4]"}
  SlotsTotal 23: {text: "{spell_slots[5]}", when: "spell_slots[5]"}
  SlotsTotal 24: {text: "{spell_slots[6]}", when: "spell_slots[6]"}
  SlotsTotal 25: {text: "{spell_slots[7]}", when: "spell_slots[7]"}
  SlotsTotal 26: {text: "{spell_slots[8]}", when: "spell_slots[8]"}
  SlotsTotal 27: {text: "{spell_slots[9]}", when: "spell_slots[9]"}

rows:
  - each: a in ability_names
    fields: {Check Box 11: {tick: a.name in proficient_saves}}
  - each: s in skill_bonus
    fields: {Acrobatics: "{signed(s.value)}", Check Box 23: {tick: s.name in proficient_skills}}
  - each: a in attack_rolls
    overflow: AttacksSpellcasting
    fields:
      Wpn Name {n}: "{a.name}"
      Wpn{n} AtkBonus: "{signed(a.value)}"
      Wpn{n} Damage: "{attack_damage[a.name]}"
  - each: s in ready_spells if s.level = 0
    label: Cantrips
    fields: {Spells 1014: &spell "{s.name}{' · {spell_roll[s.name]}' if spell_roll[s.name] else ''}"}
  - each: s in distinct(ready_spells + unprepared) if s.level = 1
    label: Level 1 spells
    fields: {Spells 1015: *spell, Check Box 251: &prepared {tick: s in ready_spells}}
  - each: s in distinct(ready_spells + unprepared) if s.level = 2
    label: Level 2 spells
    fields: {Spells 1046: *spell, Check Box 313: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 3
    label: Level 3 spells
    fields: {Spells 1048: *spell, Check Box 315: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 4
    label: Level 4 spells
    fields: {Spells 1061: *spell, Check Box 317: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 5
    label: Level 5 spells
    fields: {Spells 1074: *spell, Check Box 319: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 6
    label: Level 6 spells
    fields: {Spells 1083: *spell, Check Box 321: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 7
    label: Level 7 spells
    fields: {Spells 1092: *spell, Check Box 323: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 8
    label: Level 8 spells
    fields: {Spells 10101: *spell, Check Box 325: *prepared}
  - each: s in distinct(ready_spells + unprepared) if s.level = 9
    label: Level 9 spells
    fields: {Spells 10108: *spell, Check Box 327: *prepared}

pages:
  3: ready_spells or unprepared or casters
