# The monsters, spells, items, feats and other things of 5etools. One that only says how it differs from
# another prints just those differences.
mapping: 5etools
extends: stat-block
when: name and (source or inherits.source) and (is_creature or entries or colLabels or file._meta.sources)

rest: prose
ignore:
  [source, "*Source*", page, "srd*", "basicRules*", reprintedAs, "has[A-Z]*", soundClip, altArt, ._meta,
   style, colStyles, entries.type, "*Entries.type", entriesHigherLevel.type, items.type]
# Most of these only help the site to filter what the text already says.
omit:
  ["*Tags*", "foundry*", "roll20*", "*Inflict*", .alignment, spellcasting.ability, .savingThrow, .abilityCheck, affectsCreatureType,
   scalingLevelDice, startingEquipment, isFeature, "inherits.name*"]

values:
  codes: {T: Tiny, S: Small, M: Medium, L: Large, H: Huge, G: Gargantuan}
  leanings: {L: lawful, N: neutral, C: chaotic, G: good, E: evil, U: unaligned, A: any alignment}

  # A text is a list of sentences, lists, tables and named parts, which hold the same again.
  newline: "'\n'"
  parts: "[one.words if one.key else unmarked(one) for one in [] + intro + headerEntries + entry + entries + items]"
  bullets: join(["- {replace(one, newline, '{newline}    ')}" for one in parts], newline)
  span: "'{given(roll.exact, roll.min)}{'–{roll.max}' if roll.max <> roll.min else ''}'"
  columns: steps(1, count(colLabels) or count(rows[1].row or rows[1]))
  table_lines: >-
    ["| {join([unmarked(colLabels[n]) or ' ' for n in columns], ' | ')} |", "|{join([' --- |' for n in columns], '')}"]
    + ["| {join([replace(c.words or c.span if c.key else unmarked(given(c, ' ')), newline, ' ')
    for c in [given((r.row or r)[n], ' ') for n in columns]], ' | ')} |" for r in rows]
  # The space keeps it apart from a table that follows.
  table: paragraphs(["**{unmarked(caption) if caption <> name else none}**", "{join(table_lines, newline)} ", unmarked(paragraphs(footnotes))])
  body: >-
    paragraphs([bullets if type = "list" else join(parts, " ") if type = "inline" else parts,
    table if rows else none, unmarked(paragraphs(outro)), "— {unmarked(by)}"])
  words: led(unmarked(name), body)
  casting: >-
    paragraphs([words, "At will: {unmarked(join(will, ', '))}",
    ["{replace(d.key, 'e', '')}/day{' each' if 'e' in d.key else ''}: {unmarked(join(d.value, ', '))}" for d in daily],
    ["Level {l.key}{' ({plural(l.slots, 'slot') if l.slots else none})'}: {unmarked(join(l.spells, ', '))}" for l in spells],
    [unmarked(one) for one in footerEntries]])
  kinds: join([preNote, join([one.kinds or one for one in [] + resist + immune + vulnerable + conditionImmune], ", "), note, special], " ")

  is_creature: hp and ac and (cr <> none or trait.entries or action.entries)
  creature_type: "'{join([codes[one] for one in size], 'or')} {type.type or type}{' ({join(type.tags, ', ')})'}'"
  alignment_text: join([leanings[one] for one in alignment], " ")
  rating: cr.cr or cr
  score_list: "[str, dex, con, int, wis, cha]"
  ac_number: first(ac).ac or first(ac)
  ac_note: unmarked(join([join([a.ac if a <> first(ac) else none, join(a["from"], ", "), a.condition], " ") for a in ac], "; "))
  hp_number: hp.average
  hp_dice: hp.formula
  speed_list: >-
    [join([s.key if s.key <> "walk" else none, s.number or s.value, "ft.", s.condition], " ") for s in speed if s.key <> "canHover"]
  save_list: "['{upper(s.key)} {s.value}' for s in save]"
  skill_list: "['{capital(unmarked(s.key))} {s.value}' for s in skill]"
  vulnerable_list: "[one.kinds or one for one in vulnerable]"
  resisted_list: "[one.kinds or one for one in resist]"
  immune_list: "[one.kinds or one for one in [] + immune + conditionImmune]"
  sense_list: "[senses, 'passive Perception {passive}']"
  language_list: languages
  trait_texts: "[] + trait.words + spellcasting.casting"
  action_texts: action.words
  bonus_texts: this["bonus"].words
  reaction_texts: reaction.words
  legendary_texts: legendary.words

  sorts:
    {optionalfeature: Optional feature, variantrule: Variant rule, magicvariant: Item, baseitem: Item, charoption: Character option,
     classFeature: Class feature, subclassFeature: Subclass feature, legendaryGroup: Lair, itemProperty: Item property}
  is_helper: any(tool in key for tool in ["roll20", "foundry"] if key)
  sort: sorts[key] or capital(key)
  needs: >-
    join([unmarked(other), "Spellcasting" if spellcasting else none, "level {level.level or level}", level.class.name,
    join(race, "or"), join(["{upper(one.key)} {one.value}" for some in ability for one in some], "or"), unmarked(join(feature, "or"))], ", ")
  schools: {A: Abjuration, C: Conjuration, D: Divination, E: Enchantment, V: Evocation, I: Illusion, N: Necromancy, T: Transmutation}
  item_types:
    {M: Melee weapon, R: Ranged weapon, A: Ammunition, LA: Light armor, MA: Medium armor, HA: Heavy armor, S: Shield, P: Potion,
     RD: Rod, RG: Ring, SC: Scroll, WD: Wand, G: Adventuring gear, AT: Artisan's tools, T: Tool, INS: Instrument, GS: Gaming set,
     SCF: Spellcasting focus, MNT: Mount, TG: Trade good, FD: Food and drink, GV: Item, OTH: Item}
  properties: {A: Ammunition, F: Finesse, H: Heavy, L: Light, LD: Loading, R: Reach, S: Special, T: Thrown, 2H: Two-handed, V: Versatile}
  harms:
    {B: bludgeoning, P: piercing, S: slashing, A: acid, C: cold, F: fire, O: force, L: lightning, N: necrotic, I: poison,
     Y: psychic, R: radiant, T: thunder}
  takes: join([plural(number, "bonus action" if unit = "bonus" else unit), unmarked(condition)], ", ")
  reaches: >-
    join([distance.amount, capital(distance.type) if not distance.amount else distance.type,
    "({type})" if distance and type <> "point" else capital(type) if not distance else none], " ")
  lasts: >-
    join(["Concentration" if concentration else none,
    "{'up to ' if duration.upTo or concentration else ''}{plural(duration.amount, duration.type)}" if type = "timed" else
    "Instantaneous" if type = "instant" else
    "Until {join([replace(replace(one, 'dispel', 'dispelled'), 'trigger', 'triggered') for one in this['ends']], 'or')}" or capital(type)], ", ")

entries:
  - when: school and time
    rest: all
    fields:
      name: "{name}"
      type: "{schools[school] or file._meta.spellSchools[school].full or school} {level or 'cantrip'}"
      fields:
        Time: "{join(time.takes, 'or')}{meta.ritual and ', or as a ritual'}"
        Range: "{range.reaches}"
        Duration: "{capital(join(duration.lasts, 'or'))}"
        Components: "{join([upper(one.key) for one in components if one.value or one.text], ', ')}"
        Classes: "{join(classes.fromClassList, ', ')}"
      description:
        - "{body}"
        - "{entriesHigherLevel.words}"
        - "**Material.** {unmarked(components.m.text or components.m) if components.m <> true else none}"

  - when: rarity
    rest: all
    fields:
      name: "{name}"
      type: "{'Wondrous item' if wondrous and not type else item_types[split(type, '|')[1]] or type or ('Staff' if staff else 'Item')}"
      fields:
        Rarity: "{capital(rarity) if rarity <> 'none' else none}"
        Attunement: "{capital(unmarked(reqAttune)) if reqAttune else none}"
        Damage: "{unmarked(dmg1)}{' ({unmarked(dmg2)})'} {harms[dmgType] or dmgType}"
        Properties: "{join([properties[split(one, '|')[1]] or one for one in property], ', ')}"
        Cost: "{this['value'] / 100} gp"
        Weight: "{weight} lb."
      description: "{body}"

  - when: not (is_creature or is_helper)
    rest: all
    fields:
      name: "{name}"
      type: "{sort}"
      fields:
        Kind: "{type if not inherits else none}"
        Size: "{join([codes[one] or one for one in size], 'or')}"
        Prerequisite: "{capital(join(prerequisite.needs, '; or '))}"
        Alignment: "{alignment_text}"
        Time: "{join(time.takes, 'or')}"
        Rarity: "{capital(inherits.rarity)}"
      description:
        - "{body}"
        - "{inherits.body}"
        - "{[one.body if one.name = name else one.words for one in [level for level in [subclassFeatures, classFeatures]] if one.key]}"

marks:
  "{=*}": "{this[part[1]]}"
  "{@b *}": &bold "**{part[1]}**"
  "{@bold *}": *bold
  "{@i *}": &italic "*{part[1]}*"
  "{@italic *}": *italic
  "{@chance *}": "{split(part[1], '|')[2] or '{part[1]} percent'}"
  "{@h}": "*Hit:* "
  "{@recharge}": (Recharge 6)
  "{@recharge *}": (Recharge {part[1]}–6)
  "{@atk *}": >-
    *{join(["Melee" if "m" in part[1] else none, "Ranged" if "r" in part[1] else none], "or")}
    {"Spell" if "s" in part[1] else "Weapon"} Attack:*
  "{@hit *}": "{'' if '-' in part[1] or '+' in part[1] else '+'}{part[1]}"
  "{@dc *}": DC {part[1]}
  # A link is a name, a book, and perhaps other words to show. These marks have other things in third place.
  "{@* *|*|*}": >-
    {part[4] or none if not ("|" in part[4] or part[1] in
    ["filter", "book", "adventure", "quickref", "footnote", "dice", "damage", "deity", "card", "area"]) else none}
  "{@* *}": "{split(part[2], '|')[1]}"
