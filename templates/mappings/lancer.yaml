# The frames, weapons, systems and talents of COMP/CON's packs, as in https://github.com/massif-press/lancer-data.
mapping: lancer
when: >-
  id and name and (license_level <> none and source or ranks.description and terse
  or "tg_" in join(tags.id, " ") or bonuses.val or synergies.locations)

ignore: [y_pos, data_type, icon]
# These mostly tell the app what the entry's text already says. A pilot's gear has no such text.
omit: ["*bonuses", "*synergies", counters, integrated]

values:
  short_tags: {tg_ai: AI, tg_ap: AP}
  tag: >-
    join([capital(replace(short_tags[id] or replace(id, "tg_", ""), "_", " ")), val], " ")
  figures: {hp: HP, edef: E-Defense}
  figure: >-
    "{figures[replace(id, 'pilot_', '')] or capital(replace(replace(id, 'pilot_', ''), '_', ' '))}
    {val if this['replace'] else bonus(val) or val}" if "pilot_" in id else none

entries:
  - fields:
      name: "{name}"
      type: "{type}"
      fields:
        Damage: "{join(['{one.val} {one.type}' for one in damage], ' + ')}"
        Range: "{join(['{one.type} {one.val}' for one in range], ', ')}"
        Stats: "{stats}"
        Bonuses: "{join(bonuses.figure, ', ')}"
        Tags: "{join(tags.tag, ', ')}"
        Licence: "{'{license} {license_level or none}' if license else none}"
      description: ["{description}", "{effect}"]
