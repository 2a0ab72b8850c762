# The oracles, assets, moves, foes, rarities and sites of https://github.com/rsek/datasworn.
mapping: datasworn
when: file.datasworn_version
rest: prose
ignore:
  [_*, type, oracle_type, color, icon, images, field_type, rollable, canonical_name, datasworn_version, .ruleset, .title, .authors,
   .date, .url, .license]
omit: [column_labels, trigger, outcomes, roll_type, oracles, enhance*, suggestions, tags, replaces, oracle_rolls, controls.*.moves]

values:
  # Many oracles are called Feature, so a name takes as many of its collections' as it needs. An
  # expansion's always take one, since they join the names of another file.
  holder: parent.parent if parent.parent.parent else none
  own_title: replace(replace(replace("{name or key}|", " Oracles|", ""), "{{", ""), "}}", "")
  titles: holder.titles + [replace(own_title, "|", "")]
  endings: >-
    distinct(join([titles[i] for i in steps(count(titles) - n + 1, count(titles))], ": ")
    for n in steps(2 if file.type = "expansion" or count(titles) > 2 else 1, count(titles) + 1))
  all_tables: "[t for t in find(oracles, '**') if t.rows]"
  all_endings: "[lower(e) for e in all_tables.endings]"
  table_name: first(e for e in endings if count(o for o in file.all_endings if o = lower(e)) = 1) or endings[1]
  # Versions of the format spell an id differently.
  address: "'{holder.address or file._id}/{key}'"
  nearest_source: _source or holder.nearest_source or file
  # Of a roll that a row asks for.
  called: >-
    parent.parent.table_name if not oracle else
    first(t.table_name for t in file.all_tables if t.address = replace(last(split(oracle, ":")), "/oracles/", "/"))
  automatic: "[r for r in oracle_rolls if r.auto and not r.dice and r.called]"
  cells: join([text, text2, text3], " — ")
  more_rolls: >-
    join(["{{roll: {r.called}}}" for r in automatic
    for n in steps(2 if r.oracle and ":{r.oracle})" in cells else 1, min(r.number_of_rolls or 1, 20))], " + ")
  templated: template.text and not ("…" in unmarked(template.text))
  row_text: >-
    unmarked(template.text) if templated else
    join([unmarked(cells), more_rolls], " " if last(split(unmarked(cells))) in ".:)!?" else ": ")
  low: given(roll.min, min)
  high: given(roll.max, max)
  span: "'{low}{'-{high}' if high <> low else ''}'"
  table_lines: "['| {r.span} | {unmarked(r.cells)} |' for r in rows if r.low <> none]"
  # Two tables with no words between them would be read as one.
  as_table: >-
    paragraphs(["**{name}**" if count(parent.parent.oracles) > 1 else none, "| {dice} | {name} |", "| :-: | --- |"] + table_lines)
  ranks: [Troublesome, Dangerous, Formidable, Extreme, Epic]
  # An id ends in the name of what it stands for, which may be in another file.
  linked: "[capital(replace(last(split(one, '/')), '_', ' ')) or '' for one in [asset or npc or region or '', theme or '', domain or '']]"
  span_line: "'| {span} | {unmarked(text or name or linked[1]) or ' '}{' ({replace(frequency, '_', ' ')})'} |'"

marks:
  "[*](id:*)": &link "{first('{{roll: {r.called}}}' for r in automatic if r.oracle = part[2]) or part[1]}"
  "[*](datasworn:*)": *link
  "{{table*}}": ""
  "{{text:*}}": &call >-
    {first("{{roll: {t.table_name}}}" for t in file.all_tables
    if t.address = replace(last(split(part[1], ":")), "/oracles/", "/")) or "…"}
  "{{text>*}}": *call

x-credit: &credit
  author: "{join(nearest_source.authors.name, ', ')}"
  url: "{nearest_source.url}"
  licence: "{nearest_source.license}"

entries:
  - at: oracles.**
    when: rows
    kind: roll_table
    fields:
      name: "{table_name}"
      dice: "{dice or '1d100'}"
      tags: "{titles[1]}"
      description: "{unmarked(summary)}"
      rows:
        each: "[r for r in rows if r.low <> none]"
        key: "{span}"
        value: "{row_text}"
      source: *credit

  - at: assets.**
    when: abilities
    fields:
      name: "{name}"
      type: "{category}"
      fields: {each: "[c for c in controls if c.max]", key: "{capital(label)}", value: "{join(['☐' for n in steps(1, max)], ' ')}"}
      description:
        - "{['**{capital(o.label)}:** \\_\\_\\_\\_\\_\\_\\_\\_\\_\\_\\_\\_' for o in options]}"
        - "*{unmarked(requirement) if requirement <> 'None' else none}*"
        - "{['{'●' if a.enabled else '○'} {'**{a.name}:** '}{unmarked(a.text)}' for a in abilities]}"
      source: *credit

  - at: moves.**
    when: type = "move"
    fields:
      name: "{name}"
      type: "{replace(holder.name, ' Moves', '')} move"
      description: ["{unmarked(text)}", "{[t.as_table for t in oracles if t.rows]}"]
      source: *credit

  - at: truths.*
    when: options
    fields:
      name: "{name}"
      type: Truth
      description:
        - "*{unmarked(summary)}*"
        - each: options
          value:
            - "{led(join([span, unmarked(summary)], ': '), unmarked(description))}"
            - "{[t.as_table for t in oracles if t.rows]}"
            - "*Quest starter:* {unmarked(quest_starter)}"
        - "**Your character:** {unmarked(your_character)}"
      source: *credit

  - at: [rarities.*, site_themes.*, site_domains.*, delve_sites.*]
    when: type in ["rarity", "delve_site_theme", "delve_site_domain", "delve_site"]
    fields:
      name: "{name}"
      type: "{capital(replace(replace(type, 'delve_', ''), '_', ' '))}"
      fields:
        Asset: "{asset and linked[1]}"
        Cost: "{xp_cost} XP"
        Rank: "{ranks[rank]}"
        Region: "{region and linked[1]}"
        Theme: "{linked[2]}"
        Domain: "{linked[3]}"
      description:
        - "*{unmarked(summary)}*"
        - "{unmarked(description)}"
        - >-
          {[paragraphs(["### {capital(one)}", "| 1d100 | Result |", "| :-: | --- |"] + this[one].span_line)
          for one in ["features", "dangers", "denizens"] if this[one]]}
      source: *credit

  - at: npcs.**
    when: type = "npc"
    fields:
      name: "{name}{' (foe)' if name in find(file, 'assets.*.contents.*.name') else ''}"
      type: "{nature}"
      fields:
        Rank: "{ranks[rank]}"
      description:
        - "**Features:** {unmarked(join(features, '; '))}"
        - "**Drives:** {unmarked(join(drives, '; '))}"
        - "**Tactics:** {unmarked(join(tactics, '; '))}"
        - "{unmarked(description)}"
        - "**Quest starter:** {unmarked(quest_starter)}"
      source: *credit
