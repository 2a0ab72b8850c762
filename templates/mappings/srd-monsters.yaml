# The list of fifth edition monsters that goes round as srd_5e_monsters.json, whose values are all texts.
mapping: srd-monsters
extends: stat-block
when: meta and STR_mod and armor_class and hit_points
ignore: ["*_mod"]

values:
  is_creature: "true"
  alignment_text: last(split(meta, ","))
  creature_type: replace(meta, ", {alignment_text}", "")
  rating: split(challenge, " ")[1]
  ac_number: split(armor_class, "(")[1]
  ac_note: lower(replace(split(armor_class, "(")[2], ")", ""))
  hp_number: split(hit_points, "(")[1]
  hp_dice: replace(split(hit_points, "(")[2], ")", "")
  speed_list: split(speed, ",")
  score_list: "[STR, DEX, CON, INT, WIS, CHA]"
  save_list: saving_throws
  skill_list: skills
  vulnerable_list: damage_vulnerabilities
  resisted_list: damage_resistances
  immune_list: "[damage_immunities, condition_immunities]"
  sense_list: split(senses, ",")
  language_list: languages
  trait_texts: traits
  action_texts: actions
  reaction_texts: reactions
  legendary_texts: legendary_actions
