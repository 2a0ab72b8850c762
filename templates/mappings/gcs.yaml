# The characters and creatures of GURPS Character Sheet, with the figures that it has worked out.
mapping: gcs
at: .
when: profile.name and attributes.attr_id and calc.dodge

rest: prose
ignore: [version, "*_date", points_record, source, can_level, sv]
# A modifier's own text is read only where it is switched on.
omit:
  [settings, portrait, reference*, tags, defaults, defaulted_from, features, prereqs, modifiers, adj, "*points*", "current*",
   weapons.damage, traits.name, rsl, "extended_*"]

values:
  short: [st, dx, iq, ht, hp, fp]
  called: >-
    "{name or description}{' ({specialization})'}{' {levels or none}'}{' (CR {cr or none})'}{' ×{quantity}' if quantity > 1 else ''}"
  remarks: >-
    join([calc.resolved_notes or local_notes or notes, [one.brief for one in modifiers.in_use]], "; ")
  brief: "'{called}{' ({remarks})'}'"
  # A container holds others of its own sort.
  in_use: "[] if disabled else [children.in_use] if children else [this]"
  attacks: >-
    join(["{w.usage or 'Attack'} {w.calc.level}{', {w.calc.damage}'}{', reach {w.calc.reach or w.reach}'}{', range {w.calc.range or w.range}'}{', parry {w.calc.parry}'}"
    for w in weapons], "; ")
  says: join([remarks, attacks], ". ")
  held: "[] if disabled else [this, children.held]"
  levelled: "'{called}{'-{calc.level}'}{' ({says})'}'"

entries:
  - fields:
      name: "{profile.name}"
      type: "{profile.title}"
      fields:
        each: "[one for one in attributes if one.attr_id in short]"
        key: "{upper(attr_id)}"
        value: "{calc.value}"
      description:
        - >-
          {join(["**{capital(replace(one.attr_id, '_', ' '))}** {one.calc.value}" for one in attributes if not (one.attr_id in short)]
          + ["**Dodge** {calc.dodge[1]}", "**Move** {calc.move[1]}", "**Lift** {calc.basic_lift}",
          "**Thrust** {calc.thrust}", "**Swing** {calc.swing}", "**SM** {profile.SM}"], " · ")}
        - "{[led(one.called, one.says) for one in ([] + traits + advantages).in_use + equipment.held if one.says]}"
        - "**Traits.** {join([one.called for one in ([] + traits + advantages).in_use if not one.says], '; ')}"
        - "**Skills.** {join(skills.in_use.levelled, '; ')}"
        - "**Spells.** {join(spells.in_use.levelled, '; ')}"
        - "**Equipment.** {join([one.called for one in equipment.held if not one.says] + other_equipment.held.brief, '; ')}"
        - "{[one.markdown or one.text for one in notes.held]}"
