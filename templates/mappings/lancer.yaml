# The frames, weapons, systems and talents of COMP/CON's packs, as in https://github.com/massif-press/lancer-data.
mapping: lancer
when: >-
  id and name and (license_level <> none and source or ranks.description and terse
  or "tg_" in join(tags.id, " ") or bonuses.val or synergies.locations)

# These only tell the app what the entry's text already says.
ignore: ["*bonuses", "*synergies", counters, integrated, y_pos, data_type, icon]

values:
  short_tags: {tg_ai: AI, tg_ap: AP}
  tag: >-
    join([capital(replace(short_tags[id] or replace(id, "tg_", ""), "_", " ")), val], " ")

entries:
  - fields:
      name: "{name}"
      type: "{type}"
      fields:
        Damage: "{join(['{one.val} {one.type}' for one in damage], ' + ')}"
        Range: "{join(['{one.type} {one.val}' for one in range], ', ')}"
        Stats: "{stats}"
        Tags: "{join(tags.tag, ', ')}"
        Licence: "{'{license} {license_level or none}' if license else none}"
      description: ["{description}", "{effect}"]
