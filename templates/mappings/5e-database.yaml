# The monsters, spells, species, magic items and equipment of https://github.com/5e-bits/5e-database.
mapping: 5e-database
extends: stat-block
when: proficiencies.proficiency or (index and "/api/" in url)
rest: prose
ignore: [image, updated_at]
omit: [hit_dice, usage.type, usage.dice, "*s.dc", "*s.damage", "*s.attack_bonus", actions.actions, multiattack_type, action_options,
  size_options]

values:
  is_creature: armor_class.value
  creature_type: "'{size} {type}{' ({subtype})'}'"
  alignment_text: alignment
  rating: challenge_rating
  ac_number: first(armor_class.value)
  worn: "lower(join(armor.name, ', ') or desc or spell.name or condition.name or 'natural armor' if type <> 'dex' else none)"
  ac_note: >-
    join([first(armor_class).worn]
    + ["{a.value} with {a.worn}" for a in armor_class if a.value <> ac_number], "; ")
  hp_number: hit_points
  hp_dice: hit_points_roll or hit_dice
  speed_list: "[s.value if s.key = 'walk' else s.key if s.value = true else '{s.key} {s.value}' for s in speed if s.value]"
  score_list: "[strength, dexterity, constitution, intelligence, wisdom, charisma]"
  with_bonus: "'{last(split(proficiency.name, ':'))} {bonus(value)}'"
  save_list: "[p.with_bonus for p in proficiencies if 'Saving' in p.proficiency.name]"
  skill_list: "[p.with_bonus for p in proficiencies if not ('Saving' in p.proficiency.name)]"
  vulnerable_list: damage_vulnerabilities
  resisted_list: damage_resistances
  immune_list: "[lower(i) for i in [damage_immunities, condition_immunities]]"
  sense_list: "['{replace(s.key, '_p', ' P')} {s.value}' for s in senses]"
  language_list: languages
  how_often: >-
    "{usage.times}/Day" if usage.times else "Recharge {usage.min_value}{'–6' if usage.min_value < 6 else ''}"
    if usage.min_value else "Recharges after a {join(usage.rest_types, 'or')} rest" if usage.rest_types else none
  spell_text: "'{name}{' ({how_often or usage.type})'}'"
  unnamed_spells: "[s.spell_text for s in spellcasting.spells if not (lower(s.name) in lower(desc))]"
  paragraph: "led('{name}{' ({how_often})'}', join([paragraphs(desc), '{join(unnamed_spells, ', ') or none}.'], ' '))"
  trait_texts: special_abilities.paragraph
  action_texts: actions.paragraph
  bonus_texts: bonus_actions.paragraph
  reaction_texts: reactions.paragraph
  legendary_texts: legendary_actions.paragraph
  about_text: paragraphs([desc, description])

entries:
  - when: school and casting_time
    fields:
      name: "{name}"
      type: "{school} {level or 'cantrip'}"
      fields:
        Time: "{casting_time}{ritual and ', or as a ritual'}"
        Range: "{range}"
        Duration: "{duration}{concentration and ', Concentration'}"
        Components: "{join(components, ', ')}"
        Classes: "{join(classes, ', ')}"
      description: ["{about_text}", "**At higher levels.** {paragraphs(higher_level)}", "**Material.** {material}"]

  - when: "'/species/' in url"
    rest: all
    fields:
      name: "{name}"
      type: "{type}"
      fields:
        Size: "{size or join(size_options['from'].options.size, 'or')}"
        Speed: "{speed} ft."

  - when: equipment_category or equipment_categories
    fields:
      name: "{name}"
      type: "{first([equipment_category, equipment_categories]).name}"
      fields:
        Category: "{category_range or armor_category or tool_category or gear_category.name or vehicle_category}"
        Rarity: "{rarity.name}"
        Attunement: "{attunement}"
        Damage: "{damage.damage_dice} {lower(damage.damage_type)}{' ({two_handed_damage.damage_dice})'}"
        Range: "{range.long and '{range.normal}/{range.long} ft.'}"
        Thrown: "{'{throw_range.normal}/{throw_range.long} ft.' if throw_range else none}"
        AC: "{armor_class.base}{armor_class.dex_bonus and ' + Dex'}{' (max {armor_class.max_bonus or none})'}"
        Strength: "{str_minimum or none}"
        Stealth: "{stealth_disadvantage and 'Disadvantage'}"
        Speed: "{speed.quantity} {speed.unit}"
        Ability: "{ability.name}"
        Pack of: "{quantity if quantity > 1 else none}"
        Kept in: "{storage.name}"
        Ammunition: "{ammunition.name}"
        Capacity: "{capacity}"
        Cost: "{cost.quantity} {cost.unit}"
        Weight: "{weight or none} lb."
        Properties: "{join(properties, ', ')}"
        Mastery: "{mastery.name}"
      description:
        - "{about_text}"
        - "{special}"
        - "**Utilize.** {join(['{u.name}{' (DC {u.dc.dc_value} {u.dc.dc_type.name})'}' for u in utilize], '; ')}"
        - "**Craft.** {join(craft, ', ')}"
        - "{join(['{c.item}{' ({c.quantity})' if c.quantity > 1 else ''}' for c in contents], ', ')}"
