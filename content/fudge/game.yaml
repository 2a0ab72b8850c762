# yaml-language-server: $schema=../../schemas/common/game.json
# The whole of the game is this folder. To change it, write a game file with `extends: fudge`.
game: fudge
title: Fudge
credit: Fudge is by Steffan O'Sullivan, and is published by Grey Ghost Press.
url: http://www.fudgerpg.com
look: parchment

types:
  Gift: {colour: "#3f5f33", icon: gift}
  Supernormal power: {colour: "#513566", icon: sparkles}

scales:
  level:
    from: -3
    names: [Terrible, Poor, Mediocre, Fair, Good, Great, Superb, Legendary]
    help: "A level: its name, its number from -3 to +4, or both, as in Good (+1)."

tables:
  # What a skill costs beyond the usual, in skill levels.
  surcharge: {easy: -1, average: 0, hard: 1, very hard: 2}
  # Experience for one step of a skill, by the level reached. A number holds until the next one.
  step_price: {-2: 1, 1: 2, 2: 4, 3: 8, 4: 16}
  wound_levels:
    Scratch: {damage: 1–2, boxes: 3, effect: No penalty}
    Hurt: {damage: 3–4, boxes: 1, penalty: -1, effect: −1 to rolls}
    Very Hurt: {damage: 5–6, boxes: 1, penalty: -2, effect: −2 to rolls}
    Incapacitated: {damage: 7–8, boxes: 1, effect: Out of the fight}
    Near Death: {damage: 9 or more, boxes: 1, effect: Dying}
  # Fudge has no list of traits. Characters are drafted from these if a campaign gives none.
  usual_attributes: [Strength, Agility, Wits, Will, Damage Capacity]
  usual_skills:
    [Acting, Animals, Archery, Bargaining, Boats, Brawling, Climbing, Cooking, Dodging, First Aid,
     Gambling, Handiwork, History, Languages, Locks, Music, Noticing, Persuading, Riding, Running,
     Sneaking, Swimming, Swordplay, Tracking]

# Every formula can use these, and a rules page prints one with {figure: gift_levels}.
figures:
  attribute_trade: 3 # skill levels for an attribute level
  gift_levels: 6 # skill levels for a gift, or from a fault
  gift_price: 6 # experience for a gift
  untrained: {formula: -2, format: level}

kinds:
  gift:
    help: Something good that has no level. It prints as a card.
    fields:
      worth: {type: number, min: 0, max: 100, default: 1, help: How many gifts it counts as.}
      supernormal:
        type: boolean
        help: Whether it is beyond ordinary people. Such a power is usually worth 2.
    card:
      type: "{'Supernormal power' if supernormal else 'Gift'}"
      cost: worth
      facts: []

  fault:
    help: Something that makes life harder, and pays for other traits. It prints as a card.
    fields:
      worth: {type: number, min: 0, max: 100, default: 1, help: How many faults it counts as.}
    card: {drawback: true, cost: worth}

  campaign:
    help: A setting, with what its characters get for free.
    fields:
      attributes:
        type: text
        many: true
        most: 30
        help: The attributes that every character has. By default each lists their own.
        examples: [[Strength, Agility, Wits, Damage Capacity]]
      skills:
        type: text
        many: true
        help: The skills to choose from. By default any name will do.
      free_attribute_levels:
        type: integer
        min: 0
        help: By default, half the number of the character's attributes, rounded up.
      free_skill_levels:
        type: integer
        min: 0
        default: 30
        help: About 15 if skills are very broad, 30 if broad, and 40 to 60 if narrow.
      free_gifts: {type: integer, min: 0, default: 2, help: Usually 1 or 2.}
      max_superb:
        type: integer
        min: 0
        label: Most Superb skills
        help: How many skills may start at Superb or better. By default there is no cap.
      max_great:
        type: integer
        min: 0
        label: Most Great skills
        help: How many skills may start at Great. By default there is no cap.
      skill_difficulty:
        choices: [easy, average, hard, very hard]
        keys: text
        help: The skills that are easier or harder to learn than most.
        examples: [{Swimming: easy, Surgery: very hard}]
      fudge_points: {type: integer, min: 0, default: 2, help: How many each player starts with.}
      strength:
        type: text
        default: Strength
        help: The attribute that adds to damage.
      damage_capacity:
        type: text
        default: Damage Capacity
        help: The attribute that takes away from damage.
    facts:
      - {label: Attributes, value: "{join(attributes, ', ')}"}
      - {label: Free attribute levels, value: "{'{free_attribute_levels}' or 'Half the attributes'}"}
      - free_skill_levels
      - free_gifts
      - max_superb
      - max_great
      - fudge_points
      - each: d in surcharge if d.value
        label: "{capital(d.name)} skills"
        value: "{join((s for s in skill_difficulty if s.value == d.name), ', ')}"

  character:
    help: A character, with levels as bought at creation. It prints as a sheet.
    fields:
      attributes:
        type: level
        keys: text
        help: Each attribute, with its level. Fair costs nothing.
        examples: [{Strength: Good, Wits: Fair}]
      skills:
        type: level
        keys: text
        help: Each skill, with its level. Any that is left out is Poor.
        examples: [{Riding: Great}]
      gifts: {type: gift, many: true, help: The names of the character's gifts.}
      faults: {type: fault, many: true, help: The names of the character's faults.}
      scale:
        type: integer
        format: signed
        help: How much larger or smaller than a human; it counts in damage both ways.
      weapons:
        type: integer
        keys: text
        format: signed
        help: Each weapon, with what it adds to damage.
        examples: [{Cudgel: +1}]
      armour: {type: integer, min: 0, format: signed, help: What their armour takes off damage.}
      experience:
        type: integer
        min: 0
        help: The experience earned, besides any in the ledger. If given, the advances must fit.
      npc:
        type: boolean
        label: Game master's
        in_builder: false
        help: >-
          Whether the game master plays them, with no budget. By default that is true of anyone in an
          event's cast and in no party.

    # Under `advances` a character writes what they have reached since. Formulas then see `skills`
    # as they are today, and `start.skills` as they were at creation.
    advances: [attributes, skills, gifts]
    ledger: {label: Experience, cost: experience_spent, start: experience}

    derived:
      # A hidden value is a step toward others, and is never printed.
      is_player: {hidden: true, formula: "not given(npc, cast_only)"}
      # With `terms`, `sheetpress show` prints each part of the sum under its label.
      attribute_levels:
        terms: [{each: a in start.attributes, formula: a.value}]
      skill_levels:
        terms:
          - each: s in start.skills
            formula: s.value - untrained + given(surcharge[campaign.skill_difficulty[s]], 0)
      free_attribute_levels:
        hidden: true
        formula: given(campaign.free_attribute_levels, ceil(count(start.attributes) / 2))
      spare_attribute_levels: {hidden: true, formula: free_attribute_levels - attribute_levels}
      spare_gifts: {hidden: true, formula: campaign.free_gifts - sum(start.gifts.worth)}
      balance:
        note: the skill levels left after all trades
        terms:
          - {label: free skill levels, formula: campaign.free_skill_levels}
          - {label: skills, formula: -skill_levels}
          - when: spare_attribute_levels
            label: >-
              {plural(abs(spare_attribute_levels), "attribute level")}
              {"spare" if spare_attribute_levels > 0 else "extra"}
            formula: spare_attribute_levels * attribute_trade
          - when: spare_gifts
            label: "{plural(abs(spare_gifts), 'gift')} {'spare' if spare_gifts > 0 else 'extra'}"
            formula: spare_gifts * gift_levels
          - {each: f in faults, formula: f.worth * gift_levels}
      experience_spent:
        terms:
          - each: t in traits if t.field == "skills" and t.value > given(t.start, untrained)
            label: "{t.name} [{level[given(t.start, untrained)]} → {level[t.value]}]"
            formula: sum(step_price[n] for n in steps(given(t.start, untrained) + 1, t.value))
          - each: t in traits if t.field == "attributes" and t.value > given(t.start, 0)
            label: "{t.name} [{level[given(t.start, 0)]} → {level[t.value]}]"
            formula: >-
              attribute_trade * sum(step_price[n] for n in steps(given(t.start, 0) + 1, t.value))
          - {each: g in gifts if g not in start.gifts, formula: g.worth * gift_price}
        note: "{'' if value else 'no advances'}"
      damage:
        label: Unarmed damage
        format: signed
        terms:
          - {label: "{campaign.strength}", formula: "given(attributes[campaign.strength], 0)"}
          - {label: Scale, formula: scale}
      weapon_damage:
        label: Damage
        each: w in weapons
        terms: [{label: unarmed, formula: damage}, {label: weapon, formula: w.value}]
        format: signed
      protection:
        format: signed
        terms:
          - label: "{campaign.damage_capacity}"
            formula: given(attributes[campaign.damage_capacity], 0)
          - {label: Scale, formula: scale}
          - {label: Armour, formula: armour}
      superb_skills: {hidden: true, formula: '[s for s in start.skills if s.value >= "Superb"]'}
      great_skills: {hidden: true, formula: '[s for s in start.skills if s.value == "Great"]'}

    # A check's name is the code that ends its message. Several tests can share one.
    checks:
      overspent-levels:
        when: is_player
        error: balance < 0
        message: >-
          {name} is {plural(-balance, "skill level")} over budget after all trades; lower skills by
          {-balance}, or attributes by {ceil(-balance / attribute_trade)}, or take
          {plural(ceil(-balance / gift_levels), "more fault")}
        help: >-
          A Fudge character costs more than the campaign gives. Lower some traits or take a fault.
          Levels won in play belong under `advances`, and the game master's characters need `npc`.
      unspent-levels:
        when: is_player
        warning: balance > 0
        message: >-
          {name} has {plural(balance, "skill level")} left after all trades; raise skills by
          {balance}{", or take another gift" if balance >= gift_levels else ""}
        help: A Fudge character has levels left over. Raise some traits, or take a gift.
      skills-over-cap:
        - when: is_player
          error: count(superb_skills) > campaign.max_superb
          at: skills
          message: >-
            {name} starts with {join(superb_skills)} at Superb or better, but {campaign} allows
            {plural(campaign.max_superb, "such skill")}; lower
            {count(superb_skills) - campaign.max_superb}
          help: >-
            More skills start at Superb or Great than the campaign's `max_superb` or `max_great`.
            Lower some, or put what was won in play under `advances`.
        - when: is_player
          error: count(great_skills) > campaign.max_great
          at: skills
          message: >-
            {name} starts with {join(great_skills)} at Great, but {campaign} allows
            {plural(campaign.max_great, "such skill")}; lower
            {count(great_skills) - campaign.max_great}
      unlisted-trait:
        when: is_player and (campaign.attributes or campaign.skills)
        each: t in traits
        warning: >-
          campaign.attributes and t.name not in campaign.attributes if t.field == "attributes"
          else campaign.skills and t.name not in campaign.skills
        at: t.name
        message: >-
          "{t.name}" is not among the {t.field} of {campaign};
          {'did you mean "{nearest(t.name, campaign.attributes + campaign.skills)}"?'
          if nearest(t.name, campaign.attributes + campaign.skills)
          else "choose one of those, or add it to the campaign"}
        help: >-
          A Fudge campaign lists its `attributes` or `skills`, and this is not one of them. Correct
          its spelling, or add it to the list.
      missing-attribute:
        when: is_player
        each: a in campaign.attributes
        warning: a not in start.attributes.name
        at: attributes
        message: '{name} has no {a}, which everyone in {campaign} has; add "{a}: Fair", which is free'
        help: A Fudge character lacks one of the campaign's `attributes`. Add it; Fair costs nothing.
      backward-advance:
        when: advances
        each: t in traits if t.advance < t.start
        error: true
        at: t.advance
        message: >-
          {name} advances {t.name} to {level[t.advance]}, below its start at {level[t.start]}; write
          the level that was reached
      overspent-experience:
        error: experience != none and experience_spent > experience and not ledger
        at: experience
        message: >-
          the advances of {name} cost {experience_spent} experience, but they have earned
          {experience}; take back {experience_spent - experience} points' worth
        help: A Fudge character's `advances` cost more than their `experience`. Undo some.

    tracks:
      wounds:
        each: w in wound_levels
        key: "{w.name}"
        label: "{w.name}{' ({signed(w.penalty)})' if w.penalty else ''}"
        max: w.boxes
        penalty: w.penalty
        spills: true
        note: "{w.damage} damage"
      fudge_points:
        when: is_player
        style: count
        start: campaign.fudge_points
        note: Each shifts a roll or a wound by one.

    headline: >-
      {level[max(skills.value)]} {first(s for s in skills if s.value == max(skills.value))}
    facts:
      - {each: a in attributes, value: "{level(a.value)}"}
      - each: n in steps(-4, 3) if -n in skills.value
        label: "{level(-n)}"
        value: "{join((s for s in skills if s.value == -n), ', ')}"
      - scale
      - label: Damage
        value: "{join(('{w} {signed(w.value)}' for w in weapon_damage), ', ') or signed(damage)}"
      - protection
    roster:
      - {each: a in attributes, value: "{level[a.value]}"}
      - label: Best at
        value: "{join(s for s in skills if s.value == max(skills.value))}"
      - {label: Damage, value: "{signed(max(damage, max(weapon_damage.value)))}"}
      - protection
    roster_note: Damage is with the best weapon. Add the margin, and take off the target's protection.

    # For `sheetpress party`, which makes up characters that pass the checks.
    draft:
      name: {made_up: names}
      concept: {made_up: concepts}
      quote: {made_up: quotes}
      bonds: {made_up: bonds}
      attributes:
        names: campaign.attributes or usual_attributes
        count: count(campaign.attributes or usual_attributes)
        from: [Poor, Mediocre, Fair, Good, Great, Superb]
        usual: 0.5
      skills:
        names: campaign.skills or usual_skills
        from: [Mediocre, Fair, Good, Great, Superb]
        usual: 0.8
        fewest: min(campaign.free_skill_levels / 3 + 2, count(campaign.skills or usual_skills) - 1)
      gifts: {fewest: "min(1, campaign.free_gifts)", most: campaign.free_gifts + 1}
      faults: {fewest: 1, most: 2}
      weapons: {count: 0}
      npc: none # which would pass any check

  event:
    checks:
      npc-in-party:
        each: p in party
        warning: p.npc
        at: party
        message: >-
          {p} is in the party, but "npc: true" frees them from the rules; remove that, or move them
          to the cast
        help: A player would get a character who has `npc` set. Remove it, or move them to the `cast`.
    even:
      # A step of an ordinary skill costs a level at creation, and about 2 experience later.
      - each: p in party
        formula: >-
          campaign.free_skill_levels + campaign.free_gifts * gift_levels
          + p.free_attribute_levels * attribute_trade + round(p.experience_spent / 2)
        within: 1.2
        shown: about {value} skill levels in all
        cure: give them the same attributes, and advance them alike
    packing:
      - item: Fudge dice
        count: 4 * (count(party) + 1)
        why: four each for {plural(count(party), "player")} and the game master
      - when: campaign.fudge_points
        item: Tokens for fudge points
        count: (campaign.fudge_points + 1) * count(party)
        why: "{campaign.fudge_points} for each player, and one more each to award"
      - {item: Pencils, count: count(party) + 1, why: to mark wounds}

rolls:
  action:
    dice: 4dF
    add: [attributes, skills]
    untrained: untrained
    scale: level
    difficulties: [Mediocre, Fair, Good, Great, Superb]
    opposed: true

sheet:
  - {scores: attributes, from: campaign.attributes}
  - columns:
      - width: 4
        blocks:
          - ladder: skills
            lowest: untrained + 1
            highest: 3
            note: Any other skill is {level(untrained)}.
          - title: In a fight
            small: true
            scores: [damage, weapon_damage, protection]
            note: A hit deals its margin plus your damage, less their protection.
          - when: scale or armour or experience or ledger
            details:
              - {show: scale, when: scale}
              - {show: armour, when: armour}
              - when: experience or ledger
                label: Experience
                value: >-
                  {given(experience, 0) + sum(ledger.earned) - sum(ledger.used)
                  - max(experience_spent, sum(ledger.spent))}
      - width: 3
        blocks:
          - {title: Wounds, tracks: wounds}
          - tracks: fudge_points
  - added
  - cards
  - story

house_rules:
  fudge_points:
    text: >-
      Each player starts a session with {plural(fudge_points, "fudge point")}, and earns one when a
      fault costs them dearly.
    changed: fudge_points != 2
    help: How players come by fudge points.

reference:
  costs:
    title: What traits cost
    columns: [Trait, In skill levels, Free to start]
    rows:
      - - An attribute
        - "{attribute_trade} for each level above Fair"
        - "{plural(free_attribute_levels, 'level') or 'Half as many levels as attributes'}"
      - [A skill, "1 for each level above {level[untrained]}", "{plural(free_skill_levels, 'level')}"]
      - [A gift, "{gift_levels}", "{plural(free_gifts, 'gift')}"]
      - [A supernormal power, "Usually {2 * gift_levels}", ""]
      - [A fault, "Gives back {gift_levels}", ""]
  skill_costs:
    title: What a skill costs
    columns: [Level, Easy, Average, Hard, Very hard]
    rows:
      - each: n in steps(-3, 3)
        cells:
          - "{level[-n]}"
          - "{-n - untrained + surcharge['easy']}"
          - "{-n - untrained}"
          - "{-n - untrained + surcharge['hard']}"
          - "{-n - untrained + surcharge['very hard']}"
  breadth:
    title: How many skill levels to give
    columns: [Skills are, Such as, Free levels]
    rows:
      - [Very broad, Seafaring, 15]
      - [Broad, Sailing, 30]
      - [Narrow, Splicing rope, 40 to 60]
  experience:
    columns: [One step up to, A skill, An attribute]
    rows:
      - each: n in steps(-2, 4)
        cells: ["{level[n]}", "{step_price[n]}", "{attribute_trade * step_price[n]}"]
    note: A gift costs {gift_price}, and a supernormal power {2 * gift_price}.
  wounds:
    columns: [Damage, Wound, Boxes, Effect]
    rows:
      - {each: w in wound_levels, cells: ["{w.damage}", "{w.name}", "{w.boxes}", "{w.effect}"]}
  other_dice:
    title: With ordinary dice
    columns: [Result, −4, −3, −2, −1, "0", "+1", "+2", "+3", "+4"]
    rows:
      - [3d6, 3–4, 5, 6–7, 8–9, 10–11, 12–13, 14–15, 16, 17–18]
      - [d%, 1, 2–6, 7–18, 19–38, 39–62, 63–82, 83–94, 95–99, "00"]

summary:
  - title: Levels
    text: >-
      Everything is rated in words. An attribute that you lack is Fair, and a skill that you lack is
      {level[untrained]}.
    table: level
  - title: Rolling
    text: >-
      Roll four Fudge dice. From your trait, go up a level for each plus and down one for each minus.
      Meet the difficulty to succeed. Against someone else, both roll: the higher wins by the margin
      between you, and a tie changes nothing.
  - title: Damage
    text: >-
      Add the margin to the winner's damage ({strength}, Scale and weapon). Take off the loser's
      protection ({damage_capacity}, Scale and armour). If that wound has no free box, mark the next
      one up. Only the worst penalty counts.
    table: wounds
  - title: Gifts and faults
    text: A gift or a fault has no level. It is simply true, and applies whenever it would matter.
  - title: Fudge points
    text: Spend one to move a roll up or down a level, or to make a wound one level lighter.
    house_rules: fudge_points
