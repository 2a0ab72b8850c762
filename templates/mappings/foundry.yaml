# The items, actors and tables of any game in Foundry VTT: an export, a pack, or a pack's source.
# Only what is named here is read, so no owner, id or path is ever printed.
mapping: foundry
when: name and (img or _id or _stats or flags) and (type and (system or data.description or data.details) or results and formula)

values:
  stats: system or data # before version 10
  text: unmarked(stats.description.value or stats.description)
  life: stats.details.biography or stats.biography
  life_is_private: any(part.key in ["public", "visibility"] for part in life)
  private_text: >-
    paragraphs([unmarked(one) for one in
    [stats.description.gm, stats.description.keeper, stats.description.gmNotes, stats.gmNotes.value,
    stats.gmDescription.value, stats.details.gmNotes.value, stats.details.privateNotes]
    + [part.value for part in life if life_is_private and part.key <> "public"]])
  unidentified: stats.identified = false or stats.identification.status = "unidentified"

secret: unidentified
gm_notes: "{private_text}"

marks:
  "@*[*]{*}": "{part[3]}"
  "[[*]]{*}": "{part[2]}"
  # A link with no label ends in a name, or else in an id of 16 characters.
  "@UUID[*]": &named "{first(n for n in [last(split(part[1], '.'))] if ' ' in n or count(split(n)) <> 16)}"
  "@Compendium[*]": *named
  "@Item[*]": *named
  "@Actor[*]": *named
  "@JournalEntry[*]": *named
  "@Embed[*]": "{none}"
  "[[/* *]]": "{replace(replace(split(part[2], '#')[1], '[', ' '), ']', '') if not ('@' in part[2] or '=' in part[2]) else none}"
  "[[*]]": "{part[1] if not ('@' in part[1] or '/' in part[1]) else none}"

entries:
  - when: results
    kind: roll_table
    fields:
      name: "{name}"
      dice: "{formula}"
      description: "{unmarked(description)}"
      rows:
        each: results
        key: "{range[1]}{'-{range[2]}' if range[2] <> range[1] else ''}"
        value: "{unmarked(join([name, description or text], ': '))}"

  - fields:
      name: "{name}"
      type: "{capital(type)}"
      description: ["{text}", "{[led(i.name, i.text or '') for i in items if not i.unidentified]}"]
      gm_notes: "{unmarked(life.value)}"
