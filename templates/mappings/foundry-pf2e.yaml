# Foundry's Pathfinder Second Edition.
mapping: foundry-pf2e
extends: foundry
when: name and type and (stats.rules <> none and stats.traits or stats.saves.fortitude or "systems/pf2e" in img)

rest: prose
ignore: [publication, source, slug, baseItem]
omit: [rules, emitsSound, hasHealth, hp.value, tempmax, temp, items.system, items.data]

values:
  trait_list: "[replace(t, '-', ' ') for t in [stats.traits.rarity.value, stats.traits.value] if t <> 'common']"
  action_cost: >-
    plural(stats.actions.value, "action") if stats.actionType.value = "action" else
    stats.actionType.value if stats.actionType.value <> "passive" else none
  strike_damage: "['{d.damage} {d.damageType}' for d in stats.damageRolls] + stats.attackEffects.value"
  paragraph: >-
    led(name, "{bonus(stats.bonus.value)}{' ({join(trait_list, ', ')})'}, {join(strike_damage, ' plus ')}")
    if type = "melee" else led("{name}{' ({join([action_cost] + trait_list, ', ')})'}", text or "")
  glyphs: {1: 1 action, a: 1 action, d: 2 actions, t: 3 actions, r: reaction, f: free action}
  amounts: "'{replace(type, '-', ' ')}{' {value}'}{' (except {join(exceptions, 'or')})'}'"

marks:
  "@*[*]{*}": "{part[3]}"
  "@Check[*]": >-
    {join([first("DC {last(split(p, ':'))}" for p in split(part[1], "|") if "dc:" in p and not ("@" in p)),
    "basic" if "|basic" in part[1] and not ("basic:false" in part[1]) else none,
    capital(replace(last(split(split(part[1], "|")[1], ":")), "-", " "))], " ")}
  "@Template[*]": >-
    {first(last(split(p, ":")) for p in split(part[1], "|") if "distance:" in p)}-foot
    {last(split(split(part[1], "|")[1], ":"))}
  "@item.level": &level "{stats.level.value}"
  "@item.rank": *level
  "@Damage[(*)[*]]": "{'{part[1]} {replace(part[2], ',', ' ')}' if not ('@' in part[1] or '(' in part[1]) else none}"
  "@Damage[*]": >-
    {replace(replace(replace(replace(split(part[1], "|")[1], "],", " plus "), "[", " "), "]", ""), ",", " ")
    if not ("@" in part[1] or "ceil" in part[1] or "floor" in part[1]) else none}
  "@Localize[*]": "{none}"
  "[[/act *]]": "{capital(replace(split(part[1], ' ')[1], '-', ' '))}"
  '<span class="action-glyph">*</span>': >-
    ({glyphs[lower(part[1])] or "{part[1]} actions"})

entries:
  - when: type in ["npc", "hazard"]
    fields:
      name: "{name}"
      type: "{'Creature' if type = 'npc' else 'Complex hazard' if stats.details.isComplex else 'Hazard'} {stats.details.level.value}"
      fields:
        AC: "{stats.attributes.ac.value}"
        HP: "{stats.attributes.hp.max}"
        Hardness: "{stats.attributes.hardness.value or none}"
        Stealth: "{bonus(stats.attributes.stealth.value)}{' {replace(replace(unmarked(stats.attributes.stealth.details), '<p>', ''), '</p>', '')}'}"
        Perception: "{bonus(given(stats.perception.mod, stats.attributes.perception.value))}"
        Saves: "{join(['{capital(s.key)} {bonus(s.value)}' for s in stats.saves], ', ')}"
        Speed: "{join(['{stats.attributes.speed.value or none} ft', stats.attributes.speed.otherSpeeds.amounts], ', ')}"
        Senses: "{join([s.amounts for s in stats.perception.senses], ', ')}"
        Skills: "{join(['{capital(s.key)} {bonus(s.base)}' for s in stats.skills] + ['{i.name} {bonus(i.stats.mod.value)}' for i in items if i.type = 'lore'], ', ')}"
        Immune: "{join(stats.attributes.immunities.amounts, ', ')}"
        Resists: "{join(stats.attributes.resistances.amounts, ', ')}"
        Weak to: "{join(stats.attributes.weaknesses.amounts, ', ')}"
        Languages: "{join([capital(l) for l in stats.details.languages.value], ', ')}"
        Traits: "{join(trait_list, ', ')}"
      description:
        - "{unmarked(stats.details.description)}"
        - "{[led(capital(k), unmarked(stats.details[k])) for k in ['disable', 'routine', 'reset'] if stats.details[k]]}"
        - |-
          | STR | DEX | CON | INT | WIS | CHA |
          | :-: | :-: | :-: | :-: | :-: | :-: |
          | {join([bonus(stats.abilities[a].mod) for a in ["str", "dex", "con", "int", "wis", "cha"]], " | ") or none} |
        - "{[i.paragraph for i in items if i.type in ['melee', 'action']]}"
        - "{[led(e.name, 'DC {e.stats.spelldc.dc}; {join([s.name for s in items if s.stats.location.value = e._id], ', ')}') for e in items if e.type = 'spellcastingEntry']}"
        - "**Items.** {join([i.name for i in items if i.stats.quantity and not i.unidentified], ', ')}"
        - "{unmarked(stats.details.publicNotes)}"
      gm_notes: "{items.private_text}"

  - when: not items
    fields:
      name: "{name}"
      type: "{'Cantrip' if 'cantrip' in stats.traits.value else capital(type)}{' {stats.level.value or none}'}"
      fields:
        Cast: "{plural(stats.time.value, 'action') or stats.time.value}"
        Actions: "{capital(action_cost)}"
        Range: "{stats.range.value}"
        Area: "{stats.area.value or none}-foot {stats.area.type}"
        Targets: "{stats.target.value}"
        Defense: "{(stats.defense.save.basic or stats.save.basic) and 'basic '}{capital(stats.defense.save.statistic or stats.save.value)}"
        Duration: "{stats.duration.sustained and 'sustained '}{stats.duration.value if type = 'spell' else none}"
        Damage: "{'{stats.damage.dice}{stats.damage.die} {stats.damage.damageType}' if stats.damage.die else none}"
        AC: "{bonus(stats.acBonus.value or none)}"
        Price: "{join(['{c.value} {c.key}' for c in stats.price.value if c.value], ', ')}"
        Bulk: "{'L' if stats.bulk.value = 0.1 else stats.bulk.value or stats.weight.value or none}"
        Usage: "{replace(stats.usage.value, '-', ' ')}"
        Prerequisites: "{join(stats.prerequisites.value.value, '; ')}"
        Frequency: "{'{stats.frequency.max} per {stats.frequency.per}' if stats.frequency.per in ['turn', 'round', 'day'] else none}"
        Traditions: "{join(stats.traits.traditions or stats.traditions.value, ', ')}"
        Traits: "{join(trait_list, ', ')}"
      description: "{text}"
