# Foundry's fifth edition: cards of its items and creatures, and characters and monsters for `fifth`.
mapping: foundry-dnd5e
extends: [stat-block, foundry]
when: >-
  name and type and (stats.abilities.wis.value and stats.attributes.hp or stats.source.rules or stats.activities
  or (stats.activation and stats.activation.type <> "standard" and not ("systems/" in img)
  or stats.price.denomination and stats.source.license) and stats.description
  or "systems/dnd5e" in img or parent.stats.abilities.wis.value)

rest: prose
ignore: [identifier, source, favorites]
omit:
  [activities, advancement, startingEquipment, chatFlavor, bonuses, consume, scaling, preparation, skills.*.ability, tools.*.ability,
   attunement.max, units, spells.spell?, spells.pact, hp.value, proficient, ac.calc, concentration.limit, items.system, items.data]

values:
  codes:
    {abj: Abjuration, con: Conjuration, div: Divination, enc: Enchantment, evo: Evocation, ill: Illusion,
     nec: Necromancy, trs: Transmutation, tiny: Tiny, sm: Small, med: Medium, lg: Large, huge: Huge,
     grg: Gargantuan, inst: Instantaneous, perm: Permanent, spec: Special, disp: Until dispelled,
     dstr: Until dispelled or triggered, bonus: Bonus action, veryRare: Very rare, vocal: V, somatic: S,
     material: M, amm: ammunition, fin: finesse, hvy: heavy, lgt: light, lod: loading, rch: reach, thr: thrown,
     two: two-handed, ver: versatile, stealthDisadvantage: disadvantage on Stealth, cant: Thieves' Cant,
     deep: Deep Speech, sign: Common Sign Language, feat: Feature, race: Species, loot: Gear}
  ability_names: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}
  skill_names:
    {acr: Acrobatics, ani: Animal Handling, arc: Arcana, ath: Athletics, dec: Deception, his: History,
     ins: Insight, itm: Intimidation, inv: Investigation, med: Medicine, nat: Nature, prc: Perception,
     prf: Performance, per: Persuasion, rel: Religion, slt: Sleight of Hand, ste: Stealth, sur: Survival}

  # Of an item. Older versions keep in the item what newer ones keep in its activities.
  marked: "[p.key or p for p in [c for c in stats.components] + [p for p in stats.properties] if p.value]"
  # Older versions leave all common gear unidentified.
  unidentified: stats.identified = false and not is_mundane
  is_mundane: >-
    not (stats.rarity or stats.attunement or stats.unidentified.name or stats.unidentified.description
    or stats.description.unidentified or stats.magicalBonus or stats.armor.magicalBonus or stats.attackBonus or "mgc" in marked
    or enchanting)
    and all(word in lower(base_item) or word in ["armor", "leather"] for word in split(replace(lower(name), ",", ""), " ") if base_item)
  base_item: stats.baseItem or stats.type.baseItem if type in ["weapon", "equipment"] else none
  # An item that can only bestow an enchantment has it too, but as its own origin or with none.
  enchantments: >-
    [e for e in effects if e.type = "enchantment" and not e.disabled and (e.transfer or e.origin and not (_id in e.origin))]
  # Those of spells, such as Shillelagh, pass.
  enchanting: >-
    [c for e in enchantments if not (e.duration.seconds or e.duration.rounds) for c in e.changes or e.stats.changes]
  changed: this["key"]
  magic_bonus: >-
    max([sum(stats.magicalBonus, stats.armor.magicalBonus)] + [c.value for c in enchanting if ends(c.changed, "magicalBonus") and not c.adds])
    + sum(c.value for c in enchanting if ends(c.changed, "magicalBonus") and c.adds)
  adds: mode = 2 or type = "add"
  magic_name: first(c.value for c in enchanting if c.changed = "name") if "system.rarity" in enchanting.changed else none
  full_name: replace(magic_name, "{{}}", name) or name
  title: "'{full_name}{' ×{stats.quantity}' if stats.quantity > 1 else ''}'"
  act: first(a for a in stats.activities if a.attack) or first(stats.activities) or stats
  saving: first(a for a in stats.activities if a.save) or act
  timing: stats.activation.type or act.activation.type
  in_units: >-
    codes[units] or (capital(units) if not value else "{value} {units}" if units in ["ft", "mi", "m"] else plural(value, units))
  dice_text: >-
    custom.formula if custom.enabled else
    "{number}d{denomination}{'+{bonus}' if bonus else ''}" if number and denomination else none
  damage_text: "'{dice_text} {join(types, 'or')}' if dice_text else none"
  area: stats.target.template if stats.target.template.type else stats.target if stats.target.units else none

  # Of a creature's item, and its activities.
  actor: this if stats.abilities else parent.actor
  proficiency: 1 + max(1, ceil((actor.stats.details.cr or sum(actor.items.stats.levels)) / 4))
  modifier: floor(value / 2) - 5
  is_ranged: "'R' in stats.type.value or act.attack.type.value = 'ranged' or stats.actionType = 'rwak'"
  own_modifier: >-
    actor.stats.abilities[actor.stats.attributes.spellcasting if act.attack.ability = "spellcasting" else
    act.attack.ability or stats.ability or ("dex" if is_ranged else "str")].modifier
    if act.attack.ability or not ("fin" in marked) else max(actor.stats.abilities.str.modifier, actor.stats.abilities.dex.modifier)
  to_hit: act.attack.bonus if act.attack.flat else own_modifier + (0 if stats.proficient = 0 else proficiency) + (act.attack.extra if act.attack else sum(stats.attackBonus)) + magic_bonus
  reach: >-
    join(["reach {stats.range['reach'] or (stats.range.value if stats.actionType = 'mwak' and not ('thr' in marked) else none) or 5} ft" if not is_ranged else none,
    "range {stats.range.value}{'/{stats.range.long}'} ft" if is_ranged or "thr" in marked else none], "or")
  holder: this if stats.description else parent.holder
  # A bonus may be a formula of Foundry's. One that is not known here gives no figure, and never a wrong one.
  extra: >-
    0 if not bonus else holder.own_modifier if bonus = "@mod" else proficiency if bonus = "@prof"
    else given(actor.stats.abilities[split(bonus, ".")[2]].modifier if ends(bonus, ".mod") and not (" " in bonus) else none, bonus + 0)
  added: extra + (holder.own_modifier + holder.magic_bonus if key = "base" and bonus <> "@mod" else 0)
  average_text: >-
    (replace(damage_text, "@mod", "{holder.own_modifier}") if custom.enabled else none if not (number and denomination)
    else "{number}d{denomination} + … {join(types, 'or')}" if added = none
    else "{floor(number * (denomination + 1) / 2) + added} ({number}d{denomination}{bonus(added or none)}){' {join(types, 'or')}'}")
  dealt: >-
    join([holder.stats.damage.base.average_text if attack and holder.type = "weapon" and damage.includeBase <> false else none]
    + damage.parts.average_text, " plus ")
  save_dc: >-
    8 + proficiency + actor.stats.abilities[save.dc.calculation if ability_names[save.dc.calculation] else
    actor.stats.attributes.spellcasting].modifier if save.dc.calculation else save.dc.formula
  how_often: >-
    first("Recharge {r.formula}{'–6' if r.formula < 6 else ''}" if r.period = "recharge" else "{stats.uses.max}/Day"
    for r in stats.uses.recovery if r.period in ["recharge", "day", "lr"] and stats.uses.max > 0)
    or ("{actor.stats.resources.legres.max}/Day" if name = "Legendary Resistance" else none)
  # Older versions keep an attack's figures apart from its text, which may be empty.
  old_dealt: >-
    join([replace(replace(replace(p, " + @mod", bonus(own_modifier + sum(stats.magicalBonus))), "@mod", "{own_modifier}"), "+-", "-")
    for n in steps(1, 4) for p in [join(stats.damage.parts[n], " ")] if p], " plus ")
  attack_line: >-
    join(["{bonus(to_hit)} to hit, {reach}" if to_hit <> none and (act.attack or ends(stats.actionType, "ak")) else none,
    "{(act.dealt if stats.activities else old_dealt) or none} damage", "DC {stats.save.dc} {ability_names[stats.save.ability]}" if stats.save.dc else none], ", ")
  has_figures: >-
    any(word in lower(text) for word in ["hit:", "to hit", "attack roll", "dc "]) or (text and type <> "weapon" and "damage" in text)
  paragraph: led("{name}{' ({how_often})'}", paragraphs(["{attack_line or none}." if not has_figures else none, text]))

  # Of a creature.
  is_creature: type = "npc" or type = "character"
  creature_type: >-
    join(["{c.name} {c.stats.levels}" for c in items if c.type = "class"], ", ") or
    "{codes[stats.traits.size]} {stats.details.type.value}{' ({stats.details.type.subtype})'}"
  alignment_text: stats.details.alignment
  rating: stats.details.cr
  score_list: "[stats.abilities[a.key].value for a in ability_names]"
  worn: "[i for i in items if i.stats.equipped and i.type = 'equipment' and i.stats.armor.value]"
  sort_worn: stats.type.value or stats.armor.type
  body_armor: first(i for i in worn if i.sort_worn in ["light", "medium", "heavy"])
  unarmored: >-
    13 if stats.attributes.ac.calc in ["mage", "draconic"] else 10 + sum(stats.abilities[second_ability[stats.attributes.ac.calc]].modifier)
  second_ability: {unarmoredMonk: wis, unarmoredBarb: con, unarmoredBard: cha}
  ac_number: >-
    stats.attributes.ac.value or (stats.attributes.ac.flat if stats.attributes.ac.calc = "flat" else
    sum(i.stats.armor.value + i.magic_bonus for i in worn if i.sort_worn = "shield")
    + (stats.attributes.ac.flat if stats.attributes.ac.calc = "natural" else (body_armor.stats.armor.value + body_armor.magic_bonus or unarmored)
    + (0 if body_armor.sort_worn = "heavy" else min(stats.abilities.dex.modifier, body_armor.stats.armor.dex))))
  ac_note: lower(join([i.name for i in worn if not i.unidentified], ", "))
  hp_number: stats.attributes.hp.max or stats.attributes.hp.value
  hp_dice: stats.attributes.hp.formula
  speed_list: >-
    ["{stats.attributes.movement.walk or first(i.stats.movement.walk for i in items if i.type = 'race') or none} ft."] + ["{m.key}{' {m.value} ft.' if m.key <> 'hover' else ''}"
    for m in stats.attributes.movement if m.value and m.key in ["burrow", "climb", "fly", "swim", "hover"]]
  save_list: "['{upper(a.key)} {bonus(a.modifier + proficiency)}' for a in stats.abilities if a.proficient]"
  skill_bonus: actor.stats.abilities[ability].modifier + floor(value * proficiency)
  skill_list: "['{skill_names[s.key]} {bonus(s.skill_bonus)}' for s in stats.skills if s.value]"
  named: "[value, custom]"
  vulnerable_list: stats.traits.dv.named
  resisted_list: stats.traits.dr.named
  immune_list: stats.traits.di.named + stats.traits.ci.named
  sense_list: "['{s.key} {s.value} ft.' for s in stats.attributes.senses.ranges or stats.attributes.senses if s.value > 0]"
  language_list: "[codes[l] or capital(l) for l in stats.traits.languages.named]"
  powers: "[i for i in items if i.type in ['feat', 'weapon'] and not i.unidentified]"
  carried: "[i.title for i in owned if i.stats.quantity and i.type <> 'weapon']"
  # A spell that an unidentified item casts would give the item away.
  secret_ids: "[i._id for i in items if i.unidentified]"
  own_spells: "[s for s in items if s.type = 'spell' and not any(one in s.flags.dnd5e.cachedFor for one in secret_ids if s.flags.dnd5e.cachedFor)]"
  casting_text: lower(join([i.text for i in powers if type = "npc" and "pellcasting" in i.name], " ")) or ""
  trait_texts: >-
    [i.paragraph for i in powers if not (i.timing in ["action", "bonus", "reaction", "legendary"])]
    + ["**Spells.** {join(distinct(s.name for s in own_spells if not (lower(s.name) in casting_text)), ', ')}",
    "**Gear.** {join(carried, ', ')}", "**Coins.** {join(['{c.value} {c.key}' for c in stats.currency if c.value], ', ')}",
    "**Also has.** {join([i.name for i in owned if not (i.stats.quantity or i.type in ['feat', 'weapon', 'spell', 'class'])], ', ')}",
    personality]
  action_texts: "[i.paragraph for i in powers if i.timing = 'action']"
  bonus_texts: "[i.paragraph for i in powers if i.timing = 'bonus']"
  reaction_texts: "[i.paragraph for i in powers if i.timing = 'reaction']"
  legendary_texts: "[i.paragraph for i in powers if i.timing = 'legendary']"
  life_is_private: "true"
  about_text: public_life

  # Of a character. Foundry writes "Lantern, Hooded" and "Arrows".
  spellings: >-
    [name, "{split(name, ',')[2]} {split(name, ',')[1]}", "{name} Armor", split(name, " (")[1],
    join([split(name)[n] for n in steps(1, count(split(name)) - 1)], "") if ends(name, "s") else none]
  as_weapon: first(n for n in spellings if n in every(weapon)) if type = "weapon" else none
  as_armor: first(n for n in spellings if n in every(armor)) if stats.armor.value else none
  # One with a name of its own counts as the plain one that it is made from, with its bonus.
  plain_weapon: as_weapon or first(w.name for w in every(weapon) if lower(replace(w.name, " ", "")) = base_item) if type = "weapon" else none
  plain_armor: >-
    as_armor or first(a.name for a in every(armor) if stats.armor.value and base_item
    and base_item in [replace(a.name, " ", ""), replace(replace(a.name, " Armor", ""), " ", ""), split(a.name, " ")[1]])
  usual_ac:
    {padded: 11, leather: 11, studded: 12, hide: 12, chainshirt: 13, scalemail: 14, breastplate: 14, halfplate: 15,
     ringmail: 14, chainmail: 16, splint: 17, plate: 18, shield: 2}
  magic_plus: >-
    min(3, max(0, sum(magic_bonus, stats.attackBonus, stats.armor.value - usual_ac[base_item]))) or none
  is_trained: any(c.changed = "system.proficient" and c.value = 1 for c in enchanting) or stats.proficient = 1 and "Elven" in name
  is_mithral: "'Mithral' in full_name"
  # Its line among the character's weapons or armour says all of its name.
  is_plain: not magic_name or magic_name = "{{}} +{magic_plus}"
  as_magic: name if stats.quantity and name in every(magic_item) else none
  as_gear: first(n for n in spellings if n in every(item)) if stats.quantity and not as_magic else none
  taught: "[s.name for s in parent.items if s.type = 'spell' and _id in s.flags.dnd5e.advancementOrigin]"
  as_feat: >-
    none if stats.type.value <> "feat" else name if name in every(feat) else
    first(n for c in ["Cleric", "Druid", "Wizard"] for n in ["{name} ({c})"]
    if n in every(feat) and all(c in s.classes for s in every(spell) if s.name in taught))
  own_name: split(name, " (")[1]
  # Items that become the same thing are listed once, with all their number.
  becomes: >-
    "{plain_weapon} {magic_plus or 0}" if plain_weapon else as_gear or as_magic
  how_many: sum(i.stats.quantity for i in actor.goods if i.becomes = becomes)
  goods: "[i for i in packed if i.becomes]"
  first_goods: "[first(i for i in goods if i.becomes = one) for one in distinct(goods.becomes)]"
  packs: "[p._id for p in items if ends(p.name, ' Pack')]"
  packed: "[i for i in owned if not (i.stats.container in packs)]"
  usual_languages: [Common Sign Language, Draconic, Dwarvish, Elvish, Giant, Gnomish, Goblin, Halfling, Orc]
  rare_languages: [Abyssal, Celestial, Deep Speech, Infernal, Primordial, Sylvan, Undercommon]
  spoken: "[l for l in language_list if l in usual_languages or l in rare_languages and not is_older]"
  chosen_languages: "[spoken[1], spoken[2]] if is_older else spoken"
  past: first(i for i in items if i.type = "background")
  # A background that the game lacks, or has in another form, is made from the actor's, under a name that no other actor has.
  origin: first(b for b in every(background) if b.name = past.name and past.raised and all(s in trained for s in b.skills))
  trained: "[skill_names[s.key] for s in stats.skills if s.value in [1, 2]]"
  past_name: origin.name or ("{past.name} ({own_name})" if past else none)
  past_skills: origin.skills or distinct([s for s in granted if s in trained] + (beyond_class if is_older else []))
  is_older: past and not past.raised
  # An older actor has skills from its race too, so the background takes all that its class cannot give.
  class_offer: first(c.offers.skills for c in every(class) if c.name in items)
  not_granted: "[s for s in trained if not (s in granted)]"
  offered: "[s for s in not_granted if not class_offer['from'] or s in class_offer['from']]"
  from_class: "[offered[n] for n in steps(1, class_offer.count + 0 or (4 if 'Rogue' in items else 3))]"
  beyond_class: "[s for s in not_granted if not (s in from_class)]"
  granted: >-
    [skill_names[last(split(c, ":"))] for v in past.stats.advancement
    for c in v.value.chosen or v.configuration.grants if "skills:" in c]
    or [named_skills[n] for n in steps(1, min(2, count(named_skills)))]
  # An older background names its skills only in its text.
  named_skills: "[s for s in trained if s in past.text]"
  past_feat: origin.feat or first(i.as_feat for i in items if i._id in [a.key for v in past.stats.advancement for a in v.value.added])
  heritage: first(i.name for i in items if i.type = "race") or stats.details.race
  raised: "[upper(a.key) for v in stats.advancement for a in v.value.assignments for n in steps(1, a.value)]"
  by_origin: "[r for r in past.raised if not origin or r in origin.abilities] or ([best, best, next_best] if past else [])"
  # An older actor's scores are final, so the two highest are taken to hold the background's increases.
  raisable: "[a for a in stats.abilities if not origin or upper(a.key) in origin.abilities]"
  best: first(upper(a.key) for a in raisable if a.value = max(raisable.value))
  others: "[a for a in raisable if upper(a.key) <> best]"
  next_best: first(upper(a.key) for a in others if a.value = max(others.value))
  by_level: "[r for i in items if i.type = 'class' for r in i.raised]"
  # What a subclass or a species always has prepared comes with it here too.
  gained: >-
    [s for s in other_spells if (s.stats.level = 0 or s.is_prepared or is_wizard) and s.as_spell and not s.flags.dnd5e.cachedFor
    and (s.stats.prepared <> 2 and not s.flags.dnd5e.advancementOrigin
    or any(s.flags.dnd5e.advancementOrigin and i._id in s.flags.dnd5e.advancementOrigin for i in items if i.teaches))]
  teaches: >-
    stats.type.value = "feat" or own_name in ["Mystic Arcanum", "Pact of the Tome", "Magical Discoveries"]
    or type = "race" and "High Elf" in actor.own_options
  # Foundry writes "Blessed Strikes: Potent Spellcasting" for our "Potent Spellcasting (Cleric)".
  feature_names: >-
    [name, last(split(name, ":")), last(split(name, ",")), "{split(name, ',')[2]} {split(name, ',')[1]}",
    "{last(split(name, ','))} Legacy", "{last(split(name, ','))} {actor.own_species}", own_name]
    + ["{last(split(name, ':'))} ({c})" for c in actor.class_names]
  # Some picks are the one effect that is switched on, such as "Fiendish Resilience: Fire".
  switched_on: "[last(split(e.name, ':')) for e in effects if ':' in e.name and not e.disabled]"
  switched: >-
    ["{switched_on[1]} {noun}" for noun in ["Land", last(split(name, " "))] if count(switched_on) = 1]
  picked: "[n for i in items if i.type in ['feat', 'race'] for n in i.feature_names + i.switched]"
  own_options: "[f.name for f in every(feature) if f.option_of and f.name in picked]"
  all_features: own_features + own_options
  # An older subclass widens its class's list, which ours do not.
  open_spells: "[s.name for s in every(spell) if not is_older or any(c in class_names for c in s.classes)]"
  as_spell: first(n for n in [name, own_name] if n in actor.open_spells)
  class_names: "[i.name for i in items if i.type = 'class']"
  is_wizard: "'Wizard' in class_names"
  origins: "[i.name for i in items if i.type in ['class', 'subclass']] + [own_species]"
  own_features: >-
    [f.key for one in every(class) + every(subclass) + every(species) if one.name in origins for f in one.features
    if f.value <= least_level]
  least_level: min(i.stats.levels for i in items if i.type = "class")
  given_spells: "[s.key for f in every(feature) if f.spells and f.name in all_features for s in f.spells if s.value <= least_level]"
  other_spells: "[s for s in own_spells if not (s.own_name in given_spells)]"
  is_prepared: stats.prepared or stats.preparation.prepared or (stats.method or stats.preparation.mode) in ["pact", "always", "atwill"]
  own_species: first(s.name for s in every(species) if s.name in split(replace(heritage, ",", " "), " "))
  personality: >-
    [led(capital(part_name), unmarked(stats.details[part_name])) for part_name in ["appearance", "trait", "ideal", "bond", "flaw"]
    if stats.details[part_name]]
  unknown: >-
    distinct([heritage if not own_species else none]
    + [l for l in language_list if not (l in chosen_languages + ["Common", "Druidic", "Thieves' Cant"])]
    + [i.full_name for i in packed if i.stats.quantity
    and not (i.is_plain and (i.as_weapon or i.as_armor and i.stats.equipped or i.as_magic or i.as_gear))]
    + [i.name for i in items if i.type = "subclass" and not (i.name in every(subclass))
    or i.type = "feat" and not (i.as_feat or any(n in all_features for n in i.feature_names))]
    + [s.name for s in other_spells if not (s in gained)])

marks:
  "[[lookup @item.level]]": "{stats.level}"
  "[[lookup @name lowercase]]{*}": "{lower(actor.name) or part[1]}"
  "&amp;Reference[*]{*}": "{part[2]}"
  "&amp;Reference[*]": &term "{last(split(split(part[1], ' apply')[1], '='))}"
  "&Reference[*]": *term
  "@*[*]{*}": "{part[3]}"
  "[[*]]{*}": "{part[2]}"
  "@UUID[Compendium.dnd5e.*]": "{first(i.name for i in actor.owned if ends(i._stats.compendiumSource, part[1]))}"
  "[[lookup @name*]]": "{actor.name or name}"
  "[[lookup @save.dc.value*]]": "{(stats.activities[split(part[1], '=')[2]] or saving).save_dc}"
  "[[lookup @attributes.spell*dc]]": "{8 + proficiency + actor.stats.abilities[actor.stats.attributes.spellcasting].modifier}"
  "[[lookup @abilities.*.dc]]": "{8 + proficiency + actor.stats.abilities[part[1]].modifier}"
  "[[lookup @skills.*.passive]]": "{10 + actor.stats.skills[part[1]].skill_bonus}"
  "[[lookup @resources.legact.label]]": "Uses each round: {actor.stats.resources.legact.max}."
  "[[lookup @labels.description.affects*]]": "{'Each' if 'capitalize' in part[1] else 'each'} {stats.target.affects.type or 'creature'}"
  "[[lookup @labels.description.template*]]": "{'{area.size}-foot{'-radius' if area.type = 'sphere' else ''} {capital(area.type)}'}"
  "[[lookup @*]]": >-
    {first(find(one, split(part[1], " ")[1]) for one in [stats.activities[split(split(part[1], "activity=")[2], " ")[1]], stats, actor.stats])}
  "[[/item *]]": "{first(i.name for i in actor.owned if ends(part[1], i._id)) or (part[1] if not ('.' in part[1]) else none)}"
  "[[/attack*]]": "{'<i>{'Ranged' if is_ranged else 'Melee'} Attack:</i> {bonus(to_hit)}, {reach}' if to_hit <> none else none}"
  "[[/damage activity=*]]": &its "{stats.activities[split(part[1], ' ')[1]].dealt}"
  "[[/damage average activity=*]]": *its
  "[[/damage]]": &dealt "{first(a.dealt for a in [act] + stats.activities if a.dealt)}"
  "[[/damage average]]": *dealt
  "[[/damage extended*]]": &hit "<i>Hit:</i> {first(a.dealt for a in [act] + stats.activities if a.dealt)} damage"
  "[[/damage average extended]]": *hit
  "[[/damage *]]": >-
    {join([last(split(w, "=")) for w in split(part[1], " ") if not (split(w, "=")[1] in ["average", "format"])], " ")
    if not ("@" in part[1] or "activity" in part[1]) else none}
  "[[/heal* *]]": "{split(part[2], ' ')[1] if not ('@' in part[2]) else none}"
  "[[/save*]]": &test >-
    {join(["DC {first(last(split(w, '=')) for w in split(part[1], ' ') if ('dc=' in w or w in ['{n}' for n in steps(5, 30)]) and not ('@' in w)) or (saving.save_dc if not ('ability' in part[1]) else none)}"]
    + ([ability_names[a] or "({skill_names[a]})" or first(n.value for n in ability_names + [] if lower(n.value) = a)
    for a in [last(split(w, "=")) for w in split(part[1], " ")]] if part[1] else [ability_names[a] for a in saving.save.ability]), " ") or none}
  "[[/check*]]": *test
  "[[/skill*]]": *test

entries:
  - when: type = "character"
    system: fifth
    kind: character
    fields:
      name: "{name}"
      as_played: "true"
      classes:
        each: "[c for c in items if c._id = stats.details.originalClass] + [c for c in items if c.type = 'class']"
        key: "{name}"
        value: "{stats.levels}"
      subclasses: "{[i.name for i in items if i.type = 'subclass' and i.name in every(subclass)]}"
      species: "{own_species}"
      background: "{past_name}"
      abilities:
        each: stats.abilities
        key: "{upper(key)}"
        value: "{value - count(r for r in actor.by_origin + actor.by_level if r = upper(key))}"
      increases: "{by_origin}"
      improvements: "{by_level}"
      options: "{own_options}"
      feats:
        - "{[i.as_feat for i in items if i.as_feat <> past_feat]}"
        - "{['Ability Score Improvement' for n in steps(1, count(by_level) / 2)]}"
      skills: "{[s for s in trained if not (s in past_skills)]}"
      expertise: "{[skill_names[s.key] for s in stats.skills if s.value = 2]}"
      languages: "{chosen_languages}"
      masteries: "{[w.name for w in every(weapon) if replace(w.name, ' ', '') in stats.traits.weaponProf.mastery.value]}"
      cantrips: "{distinct(s.as_spell for s in gained if s.stats.level = 0)}"
      spells: "{distinct(s.as_spell for s in gained if s.stats.level and s.is_prepared)}"
      unprepared: "{distinct(s.as_spell for s in gained if s.stats.level and not s.is_prepared)}"
      weapons: {each: "[i for i in first_goods if i.plain_weapon]", value: {name: "{plain_weapon}", count: "{how_many}", plus: "{magic_plus}"}}
      armor:
        each: distinct(i for i in packed if i.stats.equipped and i.plain_armor)
        value: {name: "{plain_armor}", plus: "{magic_plus}", trained: "{is_trained}", mithral: "{is_mithral}"}
      gear: {each: "[i for i in first_goods if i.as_gear and not i.plain_weapon]", value: {name: "{as_gear}", count: "{how_many}"}}
      magic_items: {each: "[i for i in first_goods if i.as_magic]", value: {name: "{name}", count: "{how_many}"}}
      gold: "{sum(stats.currency.gp)}"
      other_coins: {each: "[c for c in stats.currency if c.key in ['pp', 'ep', 'sp', 'cp'] and c.value]", key: "{key}", value: "{value}"}
      alignment: "{alignment_text}"
      personality: "{unmarked(stats.details.trait)}"
      ideals: "{unmarked(stats.details.ideal)}"
      ties: "{unmarked(stats.details.bond)}"
      flaws: "{unmarked(stats.details.flaw)}"
      description: ["{about_text}", "**Appearance.** {unmarked(stats.details.appearance)}", "**Also has:** {join(unknown, ', ')}"]

  - at: [items, "*.items"]
    when: this = parent.past and type = "background" and parent.type = "character" and not parent.origin
    system: fifth
    kind: background
    rest: none
    fields:
      name: "{parent.past_name}"
      known_as: "{name}"
      abilities: "{distinct(parent.by_origin)}"
      feat: "{parent.past_feat}"
      skills: "{parent.past_skills}"

  - when: not is_creature
    fields:
      name: "{full_name}"
      type: "{'{codes[stats.school]} {stats.level or 'cantrip'}' if type = 'spell' else codes[type] or capital(type)}"
      fields:
        Time: >-
          {plural(stats.activation.value or stats.activation.cost, timing) if timing in ["minute", "hour", "day"]
          else codes[timing] or capital(timing) if type in ["spell", "feat"] else none}{", or as a ritual" if "ritual" in marked else ""}
        Range: "{stats.range.in_units if type = 'spell' else stats.range.value and '{stats.range.value}{'/{stats.range.long}'} ft' or none}"
        Area: "{'{area.size or area.value} {area.units} {area.type}' if area.type and (area.size or area.value) else none}"
        Duration: "{stats.duration.in_units if type = 'spell' else none}{', Concentration' if 'concentration' in marked else ''}"
        Components: "{join([codes[p] for p in ['vocal', 'somatic', 'material'] if p in marked], ', ')}"
        Damage: >-
          {"{stats.damage.base.damage_text or join([replace(p, " + @mod", "") for p in stats.damage.parts[1]], " ")}" if type = "weapon" else none}
        AC: "{stats.armor.value + magic_bonus if stats.armor.value and type = 'equipment' else none}"
        Properties: "{join([codes[p] for p in marked if type <> 'spell'], ', ')}"
        Mastery: "{capital(stats.mastery)}"
        Rarity: "{codes[stats.rarity] or capital(stats.rarity)}"
        Attunement: "{stats.attunement in ['required', 1, 2]}"
        Requires: "{stats.requirements}"
        Price: "{'{stats.price.value} {stats.price.denomination or 'gp'}' if stats.price.value else none}"
        Weight: "{stats.weight.value or none} lb"
      description: ["{text}", "**Reaction,** {stats.activation.condition if timing = 'reaction' else none}", "**Material.** {stats.materials.value}"]
