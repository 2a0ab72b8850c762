# The monsters of 5etools. One that only says how it differs from another has no figures, and is left to guessing.
mapping: 5etools
extends: stat-block
when: name and source and hp and ac and (trait.entries or action.entries)

rest: prose
ignore: [source, page, srd, otherSources, "*Tags*", "has*", soundClip, altArt, "conditionInflict*", .alignment, spellcasting.ability]

values:
  codes: {T: Tiny, S: Small, M: Medium, L: Large, H: Huge, G: Gargantuan}
  leanings: {L: lawful, N: neutral, C: chaotic, G: good, E: evil, U: unaligned, A: any alignment}
  words: led(unmarked(name), paragraphs([one.words if one.key else unmarked(one) for one in [] + headerEntries + entry + entries + items]))
  casting: >-
    paragraphs([words, "At will: {unmarked(join(will, ', '))}",
    ["{replace(d.key, 'e', '')}/day{' each' if 'e' in d.key else ''}: {unmarked(join(d.value, ', '))}" for d in daily],
    ["Level {l.key}{' ({plural(l.slots, 'slot') if l.slots else none})'}: {unmarked(join(l.spells, ', '))}" for l in spells],
    [unmarked(one) for one in footerEntries]])
  kinds: join([preNote, join([one.kinds or one for one in [] + resist + immune + vulnerable + conditionImmune], ", "), note, special], " ")

  is_creature: "true"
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
  skill_list: "['{capital(s.key)} {s.value}' for s in skill]"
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

marks:
  "{@h}": "*Hit:* "
  "{@recharge}": (Recharge 6)
  "{@recharge *}": (Recharge {part[1]}–6)
  "{@atk *}": >-
    *{join(["Melee" if "m" in part[1] else none, "Ranged" if "r" in part[1] else none], "or")}
    {"Spell" if "s" in part[1] else "Weapon"} Attack:*
  "{@hit *}": "{'' if '-' in part[1] or '+' in part[1] else '+'}{part[1]}"
  "{@dc *}": DC {part[1]}
  "{@* *}": "{split(part[2], '|')[3] or split(part[2], '|')[1]}"
