# yaml-language-server: $schema=../../schemas/common/game.json
# The odds of its dice, which no formula can state, are in generator/sheetpress/systems/happy_fun/.
game: happy-fun
title: Dr. Nik's Happy Fun Rules
credit: >-
  Dr. Nik's Happy Fun Rules is © 2011 Nik Palmer, and is built on Fudge by Steffan O'Sullivan (Grey
  Ghost Press).
url: http://www.fudgerpg.com
look: carnival

scales:
  rank:
    names: [Abysmal, Terrible, Poor, Mediocre, Fair, Good, Great, Superb, Legendary, Deific]
    help: "A rank: a number from 1 to 10, its name, or both, as in Poor (3)."

tables:
  ladder:
    1: {time: 1 second, units: "1", flame: Spark}
    2: {time: 30 seconds, units: "10", flame: Match}
    3: {time: 1 minute, units: "100", flame: Candle}
    4: {time: 5 minutes, units: "1,000", flame: Torch}
    5: {time: 30 minutes, units: "10,000", flame: Bonfire}
    6: {time: Hour, units: "100,000", flame: Explosion}
    7: {time: Day, units: 1 million, flame: "Dragon breath, inferno"}
    8: {time: Week, units: 10 million, flame: "Missile, bomb"}
    9: {time: Month, units: 100 million, flame: Volcano}
    10: {time: Year, units: 1 billion, flame: Nova}
  attributes:
    Physical: &physical Acts with the body
    Defense: &defense Resists harm to the body
    Mental: &mental Acts with the mind
    Resolve: &resolve Resists harm to the mind
    Health: &health Bears damage
  expertise_cost: {1: 4, 2: 8}
  genres:
    horror:
      title: Horror, modern, suspense
      typical: Poor to Mediocre
      fewest: 22
      most: 27
      band: 22–27
      minutes: 30
    fantasy:
      title: Fantasy, science fiction
      typical: One extraordinary ability
      fewest: 28
      most: 33
      band: 28–33
      minutes: 20
    epic:
      title: Epic
      typical: Several archetypes and abilities
      fewest: 34
      band: 34 or more
      minutes: 15
  wound_levels:
    Scratch: {least: 1, damage: 1–2, boxes: 3}
    Hurt: {least: 3, damage: 3–4, boxes: 1, penalty: -1}
    Very Hurt: {least: 5, damage: 5–6, boxes: 1, penalty: -2}
    Incapacitated: {least: 7, damage: 7–8, boxes: 1}
    Near Death: {least: 9, damage: 9 or more, boxes: 1}
  dice_sets:
    4dF:
      how: Roll four Fudge dice, and count the pluses less the minuses.
      pieces: Fudge dice
      count: 4
    3d6:
      how: Roll three six-sided dice, and look up their total.
      pieces: Six-sided dice
      count: 3
    4d6:
      how: >-
        Throw four dice, two standing for plus and two for minus, and find the smallest face. It
        counts for or against you as its die does; on dice of both sorts, it cancels to 0.
      pieces: Six-sided dice, half in a second colour
      count: 4
    d%:
      how: Roll percentile dice, and look up the number.
      pieces: Ten-sided dice, half marked as tens
      count: 2
    diceless:
      how: "Nothing is rolled: story tokens are the only swing."
  usage:
    ability: As many uses as its rank, each at full rank.
    item: As many uses as its rank, each at full rank.
    pet: Helps as many times as its rank, at full rank.
    vehicle: As many feats as its rank, each at full rank.
    minion: Serves as many times as its rank, at full rank.
    skill: Roll at its rank. Use it as often as you like.
  untimed: {session: Uses return each session., lifetime: Uses never return.}

figures:
  top_rank: count(rank)
  archetype_words: 3
  expertise_1_cost: expertise_cost[1]
  expertise_2_cost: expertise_cost[2]
  token_bonus: {formula: 2, format: signed}
  usual_modifier: {formula: 1, shown: "±{value}"}
  top_modifier: {formula: 4, shown: "±{value}"}
  horror_points: genres["horror"].band
  fantasy_points: genres["fantasy"].band
  epic_points: genres["epic"].band
  horror_token_minutes: genres["horror"].minutes
  fantasy_token_minutes: genres["fantasy"].minutes
  epic_token_minutes: genres["epic"].minutes
  usual_hours: {hidden: true, formula: 4}
  fewest_points: {hidden: true, formula: count(attributes) + 1}
  token_rule:
    hidden: true
    formula: >-
      "Spend a story token for +{token_bonus} in a conflict, or for a clue or an item."
  wound_rule:
    hidden: true
    formula: >-
      "If a wound has no free box, mark the next one up. Only the worst penalty counts."

kinds:
  power:
    help: Something that a character buys at a rank. It prints as a card.
    fields:
      type:
        choices: [ability, item, pet, vehicle, minion, skill]
        default: ability
        help: What sort of power it is; ability by default. A skill has no limit on its uses.
    card:
      cost: {label: "{rank[value] if owner else 'Rank'}", value: "{value}"}
      price: "{rank(value)}"
      rank: value
      boxes: value if type != "skill" else 0
      note: >-
        {usage[type] if not owner
        else "Use it as often as you like." if type == "skill"
        else untimed[campaign.period] if not campaign.period_minutes
        else "One use returns every {period(duration(campaign.period_minutes / value))
        or duration(campaign.period_minutes / value)}."}

  drawback:
    help: A limit on a character. It prints as a card.
    card:
      drawback: true
      note: >-
        {"Drawbacks follow a house rule of {campaign}."
        if campaign.drawback_refund or campaign.house_rules.drawbacks
        else "House rule: drawbacks are story, and refund no points."}

  character:
    help: A character, with ranks as bought at creation. It prints as a sheet.
    fields:
      physical: {type: rank, required: true, help: The rank for acting with the body.}
      defense: {type: rank, required: true, help: The rank for resisting with the body.}
      mental: {type: rank, required: true, help: The rank for acting with the mind.}
      resolve: {type: rank, required: true, help: The rank for resisting with the mind.}
      health: {type: rank, required: true, help: The rank for bearing damage.}
      archetypes:
        type: rank
        keys: text
        required: true
        fewest: 1
        item_label: Archetype ({name})
        help: Each archetype, of one to three words, with its rank.
        examples: [{thief: 6}]
      powers:
        type: rank
        keys: power
        help: Each power's name, with its rank.
        examples: [{Ray Gun: 4}]
      expertise:
        type: integer
        keys: text
        min: 1
        max: 2
        format: signed
        item_label: Expertise ({name})
        help: "Each narrow area of expertise, with its bonus: 1 costs 4 points, and 2 costs 8."
        examples: [{ropes: 1}]
      drawbacks: {type: drawback, many: true, help: The names of the character's drawbacks.}
      gear:
        type: text
        many: true
        help: Ordinary things that the character carries. They are free, and have no cards.
        examples: [[Torch, Bus pass]]
    advances: [physical, defense, mental, resolve, health, archetypes, powers]
    ledger: {label: Story tokens, track: tokens, cost: tokens_spent}

    derived:
      points_spent:
        label: Points
        terms:
          - label: attributes
            formula: start.physical + start.defense + start.mental + start.resolve + start.health
          - {label: archetypes, formula: sum(start.archetypes.value)}
          - {each: p in start.powers, formula: p.value}
          - {each: e in expertise, formula: "expertise_cost[e.value]"}
      refund: {hidden: true, formula: count(drawbacks) * campaign.drawback_refund}
      points_left:
        when: campaign.points and not visiting
        otherwise: "{'the cast have no budget' if visiting else 'no campaign sets a budget'}"
        terms:
          - {label: "{campaign}", formula: campaign.points}
          - when: refund
            label: "{plural(count(drawbacks), 'drawback')} (house rule)"
            formula: refund
          - {label: spent, formula: -points_spent}
      tokens_spent:
        terms:
          - when: advances
            each: t in traits if t.value > given(t.start, 0)
            label: "{t.label} [{'{t.start}' if t.start else 'new'} → {t.value}]"
            formula: sum(steps(given(t.start, 0) + 1, t.value))
        note: "{'each step costs the rank that it reaches' if value else 'no advances'}"
      dies_at_damage:
        when: campaign.damage == "health"
        otherwise: "{campaign} uses the wound track"
        terms: [{label: Health, formula: health}, {label: to pass zero, formula: 1}]
      uses:
        label: Uses {campaign.per}
        each: p in powers if p.type != "skill"
        formula: p.value
        heading_note: one for each rank
      recharge_minutes:
        label: Recharge
        each: p in powers if p.type != "skill"
        formula: round(campaign.period_minutes / p.value, 2)
        format: decimal
        shown: "{duration(campaign.period_minutes / p.value)} a use"
        note: "{duration(campaign.period_minutes)} ÷ rank {p.value}"
        otherwise: a {campaign.period} has no fixed length
      is_capped: {hidden: true, formula: campaign.has_caps and not visiting}
      best_start:
        hidden: true
        formula: >-
          max(start.physical, start.defense, start.mental, start.resolve, start.health,
          start.archetypes.value, start.powers.value)
      exceptional:
        hidden: true
        when: is_capped and campaign.exception_count and best_start > campaign.max_rank
        formula: >-
          [t for t in traits
          if campaign.max_rank < t.start <= campaign.top_start and not campaign.max_ranks[t.field]]
      spending:
        hidden: true
        when: points_left
        formula: >-
          "{name} spends {points_spent} of {campaign}'{'' if ends(campaign.name, 's') else 's'}
          {plural(points_spent + points_left, 'point')}"
          + (" (with the house rule's refund for drawbacks)" if refund else "")
      soak:
        hidden: true
        formula: >-
          health - campaign.health_soak
          if campaign.wounds and not campaign.house_rules.wound_damage else 0
      death_rule:
        hidden: true
        formula: >-
          "Mortally wounded and unconscious at {health} damage; dead at {health + 1}."
      top_archetype: {hidden: true, formula: max(archetypes.value)}

    checks:
      overspent-points:
        error: points_left < 0
        message: "{spending}; lower ranks by {-points_left}"
        help: >-
          A character costs more points than the campaign gives. Lower some ranks or drop an
          expertise. Ranks won in play belong under `advances`, where they cost no points.
      unspent-points:
        warning: points_left > 0
        message: "{spending}; raise ranks by {points_left}"
        help: A character has points left over. Raise some ranks, or buy a power or an expertise.
      rank-over-cap:
        - when: is_capped and campaign.max_ranks
          each: t in traits if t.start > campaign.max_ranks[t.field]
          error: true
          at: t.start
          message: >-
            {name} starts with {t.label} at {rank(t.start)}, but {campaign} caps
            {t.name if attributes[t.field] else t.field} at {rank(campaign.max_ranks[t.field])};
            lower it by {t.start - campaign.max_ranks[t.field]}
          help: >-
            A starting rank is higher than the campaign allows, or more ranks are above its
            `max_rank` than its `exceptions` permit. Lower the rank, or put what was won in play
            under `advances`.
        - when: is_capped and best_start > campaign.top_start
          each: t in traits if t.start > campaign.top_start and not campaign.max_ranks[t.field]
          error: true
          at: t.start
          message: >-
            {name} starts with {t.label} at {rank(t.start)}, but {campaign} caps
            {"even its exceptions" if campaign.exception_count else "ranks"} at
            {rank(campaign.top_start)}; lower it by {t.start - campaign.top_start}
        - when: exceptional
          each: t in [exceptional[campaign.exception_count + 1]]
          error: count(exceptional) > campaign.exception_count
          at: t.start
          message: >-
            {name} starts with {exceptional.label} above {rank(campaign.max_rank)}, but {campaign}
            allows only {plural(campaign.exception_count, "exception")}; lower
            {count(exceptional) - campaign.exception_count} of them to {campaign.max_rank}
      no-archetype:
        error: not start.archetypes
        at: archetypes
        message: '{name} has no archetype; add one, as in "archetypes: {{thief: 4}}"'
        help: "Every character starts with an archetype. Add one, as in `archetypes: {thief: 4}`."
      long-archetype:
        each: a in archetypes if words(a.name) > archetype_words
        warning: true
        at: a.name
        message: >-
          the archetype "{a.name}" has {words(a.name)} words; shorten it to {archetype_words} or
          fewer
        help: An archetype is one to three words. Shorten it, and put the rest in `concept`.
      backward-advance:
        when: advances
        each: t in traits if t.advance < t.start
        error: true
        at: t.advance
        message: >-
          {name} advances {t.label} to {t.advance}, below its starting rank of {t.start}; write the
          rank that was reached
        help: >-
          A rank under `advances` is below the starting rank. Write the rank that was reached, not
          the number of steps: from 4 to 5 is `physical: 5`.

    tracks:
      health:
        when: not campaign.wounds
        max: health
        start: health
        note: "{death_rule}"
        style: hearts
        boxes: top_rank
        at_zero: Unconscious
        below_zero: Dead
      wounds:
        when: campaign.wounds
        each: w in wound_levels
        key: "{w.name}"
        label: "{w.name}{' ({signed(w.penalty)})' if w.penalty else ''}"
        max: w.boxes
        note: "{w.damage} damage"
        penalty: w.penalty
        spills: true
        style: ticks
      tokens: {label: Story tokens, style: tokens, boxes: 8, note: "{token_rule}"}

    draft:
      name: {made_up: names}
      concept: {made_up: concepts}
      quote: {made_up: quotes}
      bonds: {made_up: bonds}
      physical:
        from: steps(1, given(campaign.max_ranks.physical, campaign.max_rank))
        usual: &usual_attribute campaign.usual_rank - 0.8
      defense:
        from: steps(1, given(campaign.max_ranks.defense, campaign.max_rank))
        usual: *usual_attribute
      mental:
        from: steps(1, given(campaign.max_ranks.mental, campaign.max_rank))
        usual: *usual_attribute
      resolve:
        from: steps(1, given(campaign.max_ranks.resolve, campaign.max_rank))
        usual: *usual_attribute
      health:
        from: steps(1, given(campaign.max_ranks.health, campaign.max_rank))
        usual: *usual_attribute
      archetypes:
        made_up: callings
        from: steps(1, campaign.top_archetype)
        usual: min(campaign.usual_rank + 3, campaign.top_archetype)
      powers:
        from: steps(1, campaign.top_power)
        usual: min(campaign.usual_rank + 0.5, campaign.top_power)
        fewest: max(campaign.points / campaign.max_rank - 8, 1) if campaign.usual_rank > 1 else 0
      expertise:
        made_up: specialities
        usual: 1
        most: 8 if campaign.usual_rank > 3 or campaign.points > 6 * campaign.top_power else 0
      drawbacks: {fewest: 0 if campaign.drawback_refund else 1, most: 1}

    headline: "{rank(top_archetype)} {first(a for a in archetypes if a.value == top_archetype)}"
    facts:
      - {each: t in traits, value: "{rank(t.value)}"}
      - expertise
      - {when: (visiting or cast_only) and gear, show: gear}
    roster:
      - {label: Physical, value: "{physical}"}
      - {label: Defense, value: "{defense}"}
      - {label: Mental, value: "{mental}"}
      - {label: Resolve, value: "{resolve}"}
      - {label: Health, value: "{health}"}
      - {label: Archetypes, value: "{join(('{a} {a.value}' for a in archetypes), ', ')}"}
      - {label: Powers, value: "{join(('{p} {p.value}' for p in powers), ', ')}"}
      - points_spent

  campaign:
    help: A setting, with its budget, caps and dice.
    fields:
      genre:
        choices: [horror, fantasy, epic]
        help: The genre, which sets the advised budget and the rate of story tokens.
      points:
        type: integer
        min: 1
        max: 9999
        help: The points that a character may spend at creation.
      max_rank: {type: rank, default: 10, help: The highest rank that may be bought at creation.}
      max_ranks:
        help: Caps on particular ranks at creation.
        fields:
          physical: {type: rank, help: The cap on Physical.}
          defense: {type: rank, help: The cap on Defense.}
          mental: {type: rank, help: The cap on Mental.}
          resolve: {type: rank, help: The cap on Resolve.}
          health: {type: rank, help: The cap on Health.}
          archetypes: {type: rank, help: The cap on each archetype.}
          powers: {type: rank, help: The cap on each power.}
      exceptions:
        help: Ranks that may pass the cap.
        fields:
          count: {type: integer, min: 0, max: 999, default: 1, help: How many ranks may pass it.}
          max_rank: {type: rank, default: 10, help: How high they may go.}
      recovery:
        type: text
        default: day
        help: >-
          The period in which all uses return: day (the default), session, lifetime, or a time such
          as 12 hours.
        examples: [day, session, lifetime, 12 hours]
      dice:
        choices: [4dF, 3d6, 4d6, d%, diceless]
        default: 4dF
        help: The dice that are rolled; 4dF by default.
      damage:
        choices: [health, wounds]
        default: health
        help: How damage is counted; health by default.
      token_minutes:
        type: integer
        min: 1
        max: 9999
        help: The minutes of play for each story token, in place of the genre's rate.
      drawback_refund:
        type: integer
        min: 0
        max: 999
        default: 0
        help: The points that each drawback gives back; none by default.
      health_soak:
        type: integer
        min: -999
        max: 999
        default: 5
        help: >-
          With wounds, the Health that neither adds to a hit's damage nor takes from it; 5 by
          default.

    derived:
      wounds: {hidden: true, formula: damage == "wounds"}
      usual_rank:
        hidden: true
        formula: min((points or genres[genre or "fantasy"].fewest + 3) / 10, 5, max_rank)
      has_caps: {hidden: true, formula: max_rank < top_rank or max_ranks}
      exception_count:
        hidden: true
        formula: exceptions.count if exceptions and exceptions.max_rank > max_rank else 0
      top_start: {hidden: true, formula: exceptions.max_rank if exception_count else max_rank}
      top_archetype: # a draft with points to spare would take too many exceptions
        hidden: true
        formula: given(max_ranks.archetypes, max_rank if points > 12 * max_rank else top_start)
      top_power: {hidden: true, formula: "given(max_ranks.powers, max_rank)"}
      fitting_genre:
        hidden: true
        formula: first(g for g in genres if g.fewest <= points <= given(g.most, points))
      token_rate:
        hidden: true
        formula: >-
          token_minutes or genres[genre].minutes or fitting_genre.minutes
          or genres["horror" if points else "fantasy"].minutes
      known_period:
        hidden: true
        formula: lower(recovery) if untimed[recovery] else period(recovery)
      period: {hidden: true, formula: known_period or "day"}
      period_minutes: {hidden: true, formula: minutes(period)}
      per:
        hidden: true
        formula: >-
          "every {period}" if words(period) > 1 else "an hour" if period == "hour" else "a {period}"
      caps:
        hidden: true
        formula: >-
          join([
            "Ranks at most {rank(max_rank)}"
            + (", but for {exception_count} at {rank(top_start)}" if exception_count else "")
            if max_rank < top_rank else "",
            ["{capital(t)} at most {rank(max_ranks[t])}"
            for t in [attributes.name, "archetypes", "powers"] if max_ranks[t]]
          ], "; ")
      likely_period:
        hidden: true
        when: not known_period
        formula: nearest(recovery, ["day", "session", "lifetime", "hour", "week"])

    checks:
      no-legal-character:
        error: points < fewest_points and not drawback_refund
        at: points
        message: >-
          no character can be legal in {name}: five attributes and an archetype cost at least
          {fewest_points} points, and it gives {points}; raise its points
        help: >-
          The campaign's `points` cannot pay for five attributes and an archetype, even at rank 1.
          Raise them to at least 6.
      budget-outside-genre:
        when: points and genre and (points >= fewest_points or drawback_refund)
        warning: fitting_genre.name != lower(genre)
        at: points
        message: >-
          {name} gives {points} points, but {genre} advises {genres[genre].band}; change the
          points{', or use "genre: {fitting_genre}"' if fitting_genre else ''}
        help: >-
          A campaign's `points` are outside the range advised for its `genre`. Change one of them,
          or leave out `genre` and set `token_minutes` yourself.
      unknown-recovery:
        error: not known_period
        at: recovery
        message: >-
          "{recovery}" is not a recovery period;
          {'did you mean "{likely_period}"?' if likely_period
          else 'write "day", "session", "lifetime" or a time such as "12 hours"'}
        help: >-
          `recovery` is how long powers take to regain all their uses. Write `day`, `session`,
          `lifetime`, or a length of time such as `12 hours`.
      idle-exception:
        warning: exceptions and exceptions.max_rank <= max_rank
        at: exceptions
        message: >-
          the exceptions of {name} allow rank {exceptions.max_rank}, but any rank may already be
          {max_rank}; set a lower max_rank, or remove them
        help: >-
          A campaign's `exceptions` let some ranks go above its `max_rank`, but here they allow
          nothing more. Give the campaign a `max_rank` below that of the exceptions, or remove them.

    facts:
      - {label: Genre, value: "{genres[genre].title or 'Any'}"}
      - {label: Points, value: "{'{points}' if points else 'No limit'}"}
      - {label: Starting ranks, value: "{caps or 'No limit'}"}
      - {label: Recovery, value: "{capital(period)}"}
      - {label: Dice, value: "{'None' if dice == 'diceless' else dice}"}
      - {label: Damage, value: "{capital(damage)}"}
      - {label: Story tokens, value: "One for every {plural(token_rate, 'minute')}"}

  event:
    derived:
      why_tokens:
        hidden: true
        formula: >-
          "one for every {plural(campaign.token_rate, 'minute')} of
          {plural(hours or usual_hours, 'hour')}{'' if hours else ', if it runs that long'}"
      story_tokens:
        formula: floor((hours or usual_hours) * 60 / campaign.token_rate)
        note: "{why_tokens}"
    even:
      - each: p in party
        formula: p.points_spent - p.refund
        shown: "{value} points"
        cure: spend the same on each
      - each: p in party
        formula: p.points_spent - p.refund + sum(t.value - given(t.start, 0) for t in p.traits)
        within: 1.2
        shown: "{value} points with advances"
        cure: advance the others too
    packing:
      - each: d in [dice_sets[campaign.dice]] if d.count
        item: "{d.pieces}"
        count: d.count * (count(party) + 1)
        why: "{d.count} each for {plural(count(party), 'player')} and the game master"
      - {item: Story tokens, count: story_tokens, why: "{why_tokens}"}
      - {item: Pencils, count: count(party) + 1, why: to tick off uses and damage}
    packing_note: The story tokens are for the whole table to share.

sheet:
  - {name: story, story: all, only: [paper, blank, pocket]}
  - name: scores
    only: [paper, blank, pocket]
    group:
      - &ladder
        name: ladder
        title: The ladder
        ranks:
          - {show: physical, note: *physical}
          - {show: defense, note: *defense}
          - {show: mental, note: *mental}
          - {show: resolve, note: *resolve}
          - {show: health, note: *health}
          - {show: archetypes, label: Archetype}
          - {show: powers, only: [paper, screen]}
          - {show: expertise, note: Add it to any roll in this area.}
      - only: [paper, pocket]
        columns:
          - width: 3
            blocks:
              - {name: odds, title: Your odds against a difficulty, odds: true, small: true, only: paper}
          - width: 2
            blocks:
              - name: health
                group:
                  - &hearts {title: Health, tracks: health}
                  - &wounds
                    title: Wounds
                    tracks: wounds
                    when: not soak
                    note: "{wound_rule}"
                    house_rule: wound_damage
                  - &soaked_wounds
                    title: Wounds
                    tracks: wounds
                    when: soak
                    note: >-
                      {wound_rule}
                      {"House rule" if campaign.health_soak == 5 else "House rule of {campaign}"}: at
                      your Health, each hit deals you {"{soak} less" if soak > 0 else "{-soak} more"}.
              - &tokens {name: tokens, title: Story tokens, tracks: tokens}
      - name: health
        only: blank
        columns:
          - [{<<: *hearts, note: Unconscious at 0; dead below it.}, *wounds, *tokens]
          - - title: Or wounds
              tracks: wounds
              note: "{wound_rule}"
              only: blank
              when: not campaign.wounds
  - only: screen
    when: not campaign.wounds
    columns:
      - [{title: In play, tracks: [health, tokens]}, roller]
      - - *ladder
        - &points
          name: points
          sums: [points_spent, points_left, {show: tokens_spent, when: tokens_spent}]
          house_rule: drawbacks
  - only: screen
    when: campaign.wounds
    columns: [[*wounds, *soaked_wounds, *tokens, *points], [roller, *ladder]]
  - &gear {name: gear, details: gear, small: true, when: gear, only: [paper, screen]}
  - {name: blocks, added: true}
  - {<<: *gear, only: pocket}
  - name: powers
    group:
      - {cards: [powers, drawbacks], only: [paper, pocket, screen]}
      - {cards: powers, count: 4, only: blank}
      - {columns: [[details: {label: Drawbacks}], [details: {label: Gear}]], only: blank}
      - {<<: *points, only: paper}
      - {<<: *points, only: blank, sums: [label: Points spent, label: Points left, tokens_spent]}
  - {name: story, story: all, only: screen}
  - {name: odds, group: [chart, odds], only: screen}

house_rules:
  drawbacks:
    text: >-
      Drawbacks are allowed as story. Each refunds
      {plural(drawback_refund, "point") if drawback_refund else "no points"}.
    changed: drawback_refund
    help: How drawbacks work.
  wound_damage:
    when: wounds
    title: Health and wounds
    text: With wounds, take (Health − {health_soak}) off the damage of each hit.
    changed: health_soak != 5
    help: How Health changes damage when wounds are used.

reference:
  ladder:
    title: The ladder
    columns: [Rank, Time, Units, Flame]
    rows:
      - {each: r in ladder, cells: ["{rank(r.name)}", "{r.time}", "{r.units}", "{r.flame}"]}
  genres:
    columns: [Genre, Points, Typical character, A token per, "In {usual_hours} hours"]
    rows:
      - each: g in genres
        cells:
          - "{g.title}"
          - "{g.band}"
          - "{g.typical}"
          - "{plural(g.minutes, 'minute')}"
          - "{floor(usual_hours * 60 / g.minutes)}"
  attributes:
    columns: [Attribute, What it does]
    rows:
      - {each: a in attributes, cells: ["{a.name}", "{a.value}"]}
      - [Archetype, "Who you are, in 1 to {archetype_words} words"]
  costs:
    title: What things cost
    columns: [To buy, Points]
    rows:
      - [A rank of an attribute or an archetype, 1]
      - ["A rank of a skill, ability, item, pet, vehicle or minion", 1]
      - {each: e in expertise_cost, cells: ["Expertise +{e.name}", "{e.value}"]}
      - [An archetype's ordinary gear, Free]
  advancement:
    columns: [To reach, From one below, From nothing]
    rows:
      - {each: r in rank.name, cells: ["{rank(r)}", "{r}", "{sum(steps(1, r))}"]}
    note: Prices are in story tokens.
  recharge:
    title: Uses
    columns: [Rank, "Uses {per}", One returns every]
    rows:
      - {each: r in rank.name, cells: ["{rank(r)}", "{r}", "{duration(period_minutes / r)}"]}
  wounds:
    columns: [Wound, Damage, Penalty, Boxes]
    rows:
      - each: w in wound_levels
        cells: ["{w.name}", "{w.damage}", "{signed(w.penalty)}", "{w.boxes}"]

summary:
  - title: The ladder
    text: Everything has a rank, and the same ranks measure time, numbers and fire.
    table: ladder
  - title: Doing things
    text: >-
      Your result is your rank{"" if dice == "diceless" else " plus your roll"}, with any expertise
      and modifiers (usually ±{usual_modifier}, at most ±{top_modifier}). Meet the difficulty to
      succeed. Against someone else the higher result wins, and a tie changes nothing.
  - title: Dice
    text: "{dice_sets[dice].how}"
    table: "{'' if dice == 'diceless' else 'roll'}"
  - title: Which rank
    text: >-
      Physical acts and Defense resists it; Mental acts and Resolve resists it. When your archetype
      also fits, use whichever is higher.
  - when: wounds
    title: Wounds
    text: Damage is the attack's result less the defence's. {wound_rule}
    table: wounds
    house_rules: wound_damage
  - when: not wounds
    title: Damage
    text: >-
      Damage is the attack's result less the defence's. Take it off Health. At Health 0 you are
      mortally wounded and unconscious; below 0, you are dead.
  - title: Powers
    text: >-
      A power has as many uses {per} as its rank, each at full rank.
      {"They return one by one, evenly through that time." if period_minutes else ""}
      Archetypes and skills never run out.
    house_rules: drawbacks
  - title: Story tokens
    text: >-
      The table earns one for every {token_rate} minutes of play, to share. {token_rule} Between
      games, raising a rank costs the new rank in tokens.
