# The items, actors and tables of any game in Foundry VTT: an export, a pack, or a pack's source.
mapping: foundry
when: name and (img or _id or _stats or flags) and (type and (system or data.this and (_id or flags) or data.description or data.details or prototypeToken or token) or results and formula)

values:
  stats: system or data # before version 10
  text: unmarked(stats.description.value)
  life: stats.details.biography or stats.biography
  life_is_private: any(part.key in ["public", "visibility"] for part in life)
  private_text: >-
    paragraphs([unmarked(one) for one in
    [stats.description.gm, stats.description.keeper, stats.description.gmNotes, stats.gmNotes.value,
    stats.gmDescription.value, stats.details.gmNotes.value, stats.details.privateNotes]
    + [part.value for part in life if life_is_private and part.key <> "public"]])
  public_life: unmarked(life.public if life.key or life_is_private else life)
  type_name: upper(type) if type in ["npc", "pc"] else capital(type)
  title: "'{name}{' ×{stats.quantity}' if stats.quantity > 1 else ''}'"
  owned: "[i for i in items if not i.unidentified]"
  # Its texts are read first, so that they are no part of its rest.
  figures: last([private_text, text, title, rest(stats) or ""])
  in_full: >-
    led(title, paragraphs([text, figures])) if "*" in figures or "#" in figures or not text
    else led(title, text, figures)
  unidentified: >-
    stats.identified.value = false or stats.identification.status = "unidentified"
    or true in [stats.hidden.value, stats.secret.value, stats.gmOnly.value]

ignore:
  [_*, img, folder, sort, ownership, permission, .name, identified, displayRoll, shortLabel, "*ShortLabel", dtype,
   editable, expanded, collapsed, version, schemaVersion, migration*]
omit:
  [.type, .effects, items.effects, items.type, items.system.name, identification, unidentified, description.chat, .results,
   .replacement, flags, .token, prototypeToken]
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
  # Texts that came by way of 5etools.
  "@condition[*]": &plain "{split(part[1], '|')[3] or split(part[1], '|')[1]}"
  "@action[*]": *plain
  "@creature[*]": *plain
  "@item[*]": *plain
  "@sense[*]": *plain
  "@skill[*]": *plain
  "@spell[*]": *plain
  "@Embed[*]": "{none}"
  "[[/* *]]": "{replace(replace(split(part[2], '#')[1], '[', ' '), ']', '') if not ('@' in part[2] or '=' in part[2]) else none}"
  "[[*]]": "{part[1] if not ('@' in part[1] or '/' in part[1]) else none}"

entries:
  - when: results
    kind: roll_table
    rest: none
    fields:
      name: "{name}"
      dice: "{formula}"
      description: "{unmarked(description)}"
      rows:
        each: results
        key: "{range[1]}{'-{range[2]}' if range[2] <> range[1] else ''}"
        value: "{unmarked(join([name, description or text], ': '))}"

  - rest: all
    fields:
      name: "{name}"
      type: "{type_name}"
      fields: {Quantity: "{stats.quantity if stats.quantity > 1 else none}"}
      description: ["{text}", "{public_life}", "{owned.in_full}"]
      gm_notes: "{[led(i.name, i.private_text) for i in items if i.private_text]}"
