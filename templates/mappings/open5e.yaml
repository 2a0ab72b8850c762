# The creatures, spells and items of https://github.com/open5e/open5e-api: its data files in either
# version, and what its first API answers.
mapping: open5e
extends: stat-block
at: ["*.fields", results, "*", .]
when: split(parent.model, ".")[1] in ["api", "api_v2"] or document__slug
rest: prose
ignore: [document*, page_no, route, v2_converted_path]
omit: ["*_json"]

values:
  is_creature: hit_points and armor_class and (strength or ability_score_strength)
  creature_type: "'{capital(size)} {lower(type)}{' ({subtype})'}'"
  alignment_text: alignment
  rating: challenge_rating
  ac_number: armor_class
  ac_note: armor_desc or armor_detail
  hp_number: hit_points
  hp_dice: hit_dice
  moving: json(speed_json) or speed
  speed_list: >-
    ["{find(moving, 'walk') or walk or none} ft."]
    + ["{way} {moving[way] or this[way]} ft." for way in ["burrow", "climb", "fly", "swim"] if moving[way] or this[way]]
    + ["hover" if moving.hover or hover else none]
  long_names: [strength, dexterity, constitution, intelligence, wisdom, charisma]
  short_names: {strength: STR, dexterity: DEX, constitution: CON, intelligence: INT, wisdom: WIS, charisma: CHA}
  score_list: "[this[a] or this['ability_score_{a}'] for a in long_names]"
  saving: "[given(this['{a}_save'], this['saving_throw_{a}']) for a in long_names]"
  save_list: >-
    ["{short_names[long_names[n]]} {bonus(saving[n])}" for n in steps(1, 6)
    if saving[n] <> none and saving[n] <> floor(score_list[n] / 2) - 5]
  skill_list: >-
    ["{capital(replace(replace(s.key, 'skill_bonus_', ''), '_', ' '))} {bonus(s.value)}"
    for s in json(skills_json) or skills or [s for s in this if "skill_bonus_" in s.key] if s.value <> none]
  vulnerable_list: damage_vulnerabilities_display or damage_vulnerabilities
  resisted_list: damage_resistances_display or damage_resistances
  immune_list: "[damage_immunities_display or damage_immunities, condition_immunities_display or condition_immunities]"
  sense_list: >-
    senses or ["{s} {this['{s}_range']} ft." for s in ["blindsight", "darkvision", "tremorsense", "truesight"]
    if this["{s}_range"]] + ["passive Perception {passive_perception}"]
  language_list: languages_desc or languages
  paragraph: led(name, desc)
  trait_texts: (json(special_abilities_json) or special_abilities).paragraph
  action_texts: (json(actions_json) or actions).paragraph
  bonus_texts: (json(bonus_actions_json) or bonus_actions).paragraph
  reaction_texts: (json(reactions_json) or reactions).paragraph
  legendary_texts: "[legendary_desc, (json(legendary_actions_json) or legendary_actions).paragraph]"
  about_text: desc
  spell_rank: given(spell_level, given(level_int, level))
  letters: >-
    [(verbal or requires_verbal_components) and "V", (somatic or requires_somatic_components) and "S",
    (material = true or requires_material_components) and "M"]

entries:
  - when: school and casting_time
    fields:
      name: "{name}"
      type: "{capital(school)} {spell_rank or 'cantrip'}"
      fields:
        Time: "{capital(replace(replace(replace(casting_time, '-', ' '), 'minute', ' minute'), 'hour', ' hour'))}{', or as a ritual' if can_be_cast_as_ritual or ritual in [true, 'yes'] else ''}"
        Range: "{range_text or range}"
        Duration: "{capital(duration)}{', Concentration' if requires_concentration or concentration in [true, 'yes'] else ''}"
        Components: "{components or join([l for l in letters if l], ', ')}"
        Classes: "{dnd_class or join([capital(last(split(c, '_'))) for c in classes], ', ')}"
      description:
        - "**Reaction,** {reaction_condition}"
        - "{desc}"
        - "**At higher levels.** {higher_level}"
        - "**Material.** {material_specified or (material if material <> true else none)}"

  - when: rarity or (category and cost <> none)
    fields:
      name: "{name}"
      type: "{type or capital(replace(category, '-', ' '))}"
      fields:
        Rarity: "{capital(replace(rarity, '-', ' '))}"
        Attunement: "{attunement_detail or requires_attunement}"
        Cost: "{cost or none} gp"
        Weight: "{weight or none} lb."
      description: "{desc}"
