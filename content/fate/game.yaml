# yaml-language-server: $schema=../../schemas/common/game.json
# The whole of the game is this folder. To change it, write a game file with `extends: fate`.
game: fate
title: Fate Condensed
# The licence asks for these very words, so the catalogues leave them in English.
credit: >-
  This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat
  Productions, LLC, developed, authored, and edited by PK Sullivan, Lara Turner, Leonard Balsera,
  Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for
  our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).
credit_card: true
url: https://www.faterpg.com
look: pulp

# A stunt's card takes the colour of the action that it helps.
types:
  Overcome: {colour: "#1b7a38", icon: footprints}
  Create an advantage: {colour: "#5b2ea6", icon: lightbulb}
  Attack: {colour: "#c64600", icon: swords}
  Defend: {colour: "#1560b8", icon: shield}
  Stunt: {colour: "#00778a", icon: zap}

scales:
  ladder:
    from: -4
    names:
      [Horrifying, Catastrophic, Terrible, Poor, Mediocre, Average, Fair, Good, Great, Superb,
       Fantastic, Epic, Legendary]
    help: "A step of the ladder: its name, its number from -4 to +8, or both, as in Good (+3)."

tables:
  # A number holds until the next one, so +1 and +2 both give 4 boxes.
  stress_boxes: {-4: 3, 1: 4, 3: 6}
  consequences:
    Mild: {shifts: 2, lasts: One whole scene after it is treated}
    Moderate: {shifts: 4, lasts: One whole session after it is treated}
    Severe: {shifts: 6, lasts: Until a breakthrough after it is treated}
  usual_skills:
    Academics: "Schooling: science, history, medicine"
    Athletics: Running, climbing, leaping and dodging
    Burglary: Locks, alarms and other people's pockets
    Contacts: Knowing somebody who knows
    Crafts: Building, mending and sabotage
    Deceive: Lies, bluffs and disguises
    Drive: Anything with a wheel, a tiller or wings
    Empathy: Reading a mood, and easing a troubled mind
    Fight: Fists, blades and furniture
    Investigate: Patient searching and deduction
    Lore: What no school would teach
    Notice: Spotting it in time
    Physique: Muscle and stamina; it sets physical stress
    Provoke: Threats and taunts
    Rapport: Winning people over honestly
    Resources: Money, property and credit
    Shoot: Hitting things from a distance
    Stealth: Going unseen and unheard
    Will: Nerve and concentration; it sets mental stress

# Every formula can use these, and a rules page prints one with {figure: invoke_bonus}.
figures:
  invoke_bonus: {formula: 2, format: signed}
  style_shifts: 3
  least_refresh: 1
  second_mild_from: {formula: 5, format: ladder}

kinds:
  stunt:
    help: A knack that bends the rules for one character. It prints as a card.
    fields:
      skill: {type: text, help: The skill that it works with., examples: [Fight]}
      action:
        choices: [overcome, create an advantage, attack, defend]
        help: The action that it helps, which gives the card its colour.
      bonus: {type: integer, min: 1, format: signed, help: What it adds to the roll; usually 2.}
      limit:
        choices: [once a scene, once a session]
        help: How often it can be used. The card then has a box to tick.
      price: {type: integer, min: 1, help: The fate points that each use costs.}
    card:
      type: "{capital(action) or 'Stunt'}"
      cost: bonus
      facts:
        - skill
        - {label: Limit, value: "{capital(limit)}"}
        - {label: Costs, value: "{plural(price, 'fate point')}"}
      boxes: 1 if limit else 0

  campaign:
    help: A setting, with its own skills, pyramid and refresh if it wants them.
    fields:
      skills:
        type: text
        many: true
        fewest: 1
        most: 100
        help: All the skills of the setting, in place of the usual nineteen.
        examples: [[Careful, Clever, Flashy, Forceful, Quick, Sneaky]]
      pyramid:
        type: integer
        min: 0
        max: 100
        keys: [Legendary, Epic, Fantastic, Superb, Great, Good, Fair, Average]
        default: {Great: 1, Good: 2, Fair: 3, Average: 4}
        help: How many skills a new character has on each step.
      refresh: {type: integer, min: 1, max: 20, default: 3, help: A new character's refresh.}
      free_stunts: {type: integer, min: 0, default: 3, help: How many stunts cost no refresh.}
      aspects:
        type: integer
        min: 2
        max: 12
        default: 5
        help: How many aspects a character has, counting the high concept and the trouble.
      physical_skill: {type: text, help: The skill that sets physical stress; Physique by default.}
      mental_skill: {type: text, help: The skill that sets mental stress; Will by default.}
    derived:
      # A hidden value is a step toward others, and is never printed.
      skill_list: {hidden: true, formula: skills or usual_skills.name}
      body: {hidden: true, formula: 'given(physical_skill, "Physique")'}
      mind: {hidden: true, formula: 'given(mental_skill, "Will")'}
      top_step: {hidden: true, formula: "max(n for n in steps(1, 8) if pyramid[ladder[n]])"}
      shape:
        label: Skill pyramid
        note: for a new character
        formula: >-
          join("{pyramid[ladder[-n]]} at {ladder(-n)}" for n in steps(-8, -1) if pyramid[ladder[-n]])
    checks:
      pyramid-too-large:
        error: sum(pyramid.value) > count(skill_list)
        at: pyramid
        message: >-
          the pyramid of {name} needs {sum(pyramid.value)} skills, but there are only
          {count(skill_list)}; list more skills, or give a smaller pyramid, as in
          "pyramid: {{Good: 1, Fair: 2, Average: 2}}"
        help: >-
          A Fate campaign's `pyramid` has more places than it has `skills`. Add skills, or shrink
          the pyramid.
      unknown-stress-skill:
        each: s in [physical_skill, mental_skill]
        error: s not in skill_list
        message: >-
          {name} sets stress by "{s}", which is not one of its skills; use
          {nearest(s, skill_list) or join(skill_list, "or")}
        help: A Fate campaign's `physical_skill` and `mental_skill` must be among its `skills`.
    facts:
      - shape
      - refresh
      - free_stunts
      - {label: Skills, value: "{join(skills, ', ') or 'The usual nineteen'}"}

  character:
    help: A character, with skills as chosen at creation. It prints as a sheet.
    fields:
      high_concept:
        type: text
        help: The aspect that says who the character is.
        examples: [Disgraced Professor of Volcanoes]
      trouble:
        type: text
        help: The aspect that keeps getting them into difficulty.
        examples: [I Can Fix That]
      aspects:
        type: text
        many: true
        help: The other aspects. The first is a relationship with someone in the party.
      skills:
        type: ladder
        keys: text
        help: Each skill, with its step. Any that is left out is Mediocre (+0).
        examples: [{Fight: Great, Will: +3}]
      stunts: {type: stunt, many: true, help: The names of the character's stunts.}
      skill_points:
        type: integer
        min: 0
        help: The skill steps earned at breakthroughs. If given, the advances must fit within it.
      extra_refresh: {type: integer, min: 0, help: The refresh earned at breakthroughs.}
      npc:
        type: boolean
        label: Game master's
        in_builder: false
        help: >-
          Whether the game master plays them, free of the rules of creation. By default that is true
          of anyone in an event's cast and in no party.
      stress:
        type: integer
        min: 0
        in_builder: false
        help: For a minor character of the game master's, one track of boxes and no consequences.

    # Under `advances` a character writes what they have reached since. Formulas then see `skills`
    # as they are today, and `start.skills` as they were at creation.
    advances: [skills, stunts]
    ledger: {label: Skill points, cost: skill_points_spent, start: skill_points}

    derived:
      is_player: {hidden: true, formula: "not given(npc, cast_only)"}
      is_minor: {hidden: true, formula: stress != none}
      body: {hidden: true, formula: "given(skills[campaign.body], 0)"}
      mind: {hidden: true, formula: "given(skills[campaign.mind], 0)"}
      paid_stunts: {hidden: true, formula: "max(0, count(stunts) - campaign.free_stunts)"}
      refresh_left:
        hidden: true
        formula: campaign.refresh + given(extra_refresh, 0) - paid_stunts
      refresh:
        terms:
          - {label: to start, formula: campaign.refresh}
          - {label: earned, formula: extra_refresh}
          - when: paid_stunts
            label: "{plural(paid_stunts, 'extra stunt')}"
            formula: -paid_stunts
          - when: refresh_left < least_refresh
            label: "to reach the least, {least_refresh}"
            formula: least_refresh - refresh_left
      physical_stress:
        formula: given(stress, stress_boxes[body])
        note: "{'a minor character' if is_minor else '{campaign.body} is {ladder(body)}'}"
      mental_stress:
        when: not is_minor
        otherwise: a minor character has one track
        formula: stress_boxes[mind]
        note: "{campaign.mind} is {ladder(mind)}"
      mild_consequences:
        when: not is_minor
        otherwise: a minor character takes no consequences
        terms:
          - {label: of any sort, formula: 1}
          - {when: body >= second_mild_from, label: physical, formula: 1}
          - {when: mind >= second_mild_from, label: mental, formula: 1}
      skill_points_spent:
        terms:
          - each: t in traits if t.value > given(t.start, 0)
            label: "{t.name} [{signed(given(t.start, 0))} → {signed(t.value)}]"
            formula: t.value - given(t.start, 0)
        note: "{'a point for each step' if value else 'no advances'}"
      # How many skills stand on +1, on +2 and so on: at creation, and today.
      at_first:
        hidden: true
        formula: "[count(s for s in start.skills if s.value == n) for n in steps(1, 8)]"
      today:
        hidden: true
        when: advances.skills
        formula: "[count(s for s in skills if s.value == n) for n in steps(1, 8)]"

    # A check's name is the code that ends its message. Several tests can share one.
    checks:
      missing-aspect:
        - when: is_player
          error: not high_concept
          message: '{name} has no high concept; say who they are, as in "high_concept: Sky Pirate"'
          help: A player's Fate character needs a `high_concept` and a `trouble` to start. Add both.
        - when: is_player
          error: not trouble
          message: '{name} has no trouble; say what dogs them, as in "trouble: Owes Everyone Money"'
      too-many-aspects:
        when: is_player
        warning: count(aspects) + 2 > campaign.aspects
        at: aspects
        message: >-
          {name} has {count(aspects) + 2} aspects with the high concept and the trouble, but the
          limit is {campaign.aspects}; drop {count(aspects) + 2 - campaign.aspects}
        help: A Fate character has more aspects than the campaign's `aspects`. Drop or merge some.
      unknown-skill:
        when: is_player
        each: t in traits if t.name not in campaign.skill_list
        error: true
        at: t.name
        message: >-
          "{t.name}" is not a skill of {campaign.name or "Fate Condensed"};
          {'did you mean "{nearest(t.name, campaign.skill_list)}"?'
          if nearest(t.name, campaign.skill_list)
          else 'use {join(campaign.skill_list, "or", 19)}, or list your own under a campaign'}
        help: A skill is not one of the campaign's. Correct it, or add it to the campaign's `skills`.
      too-many-skills:
        - when: is_player
          each: n in steps(1, 8) if at_first[n] > given(campaign.pyramid[ladder[n]], 0)
          error: true
          at: skills
          message: >-
            {name} starts with {plural(at_first[n], "skill")} at {ladder(n)}
            ({join(s for s in start.skills if s.value == n)}), but the pyramid has room for
            {given(campaign.pyramid[ladder[n]], 0) or "none"}; move
            {at_first[n] - given(campaign.pyramid[ladder[n]], 0)} to another step, or write what was
            won in play under "advances"
          help: >-
            A step of a Fate character's pyramid is overfull. Move a skill, or put what was won in
            play under `advances`. For one of the game master's characters, write `npc: true`.
        - when: is_player
          each: t in traits if t.start < 0
          error: true
          at: t.start
          message: >-
            {name} starts with {t.name} at {ladder(t.start)}, but no skill starts below {ladder(0)};
            leave it out
      too-few-skills:
        when: is_player
        each: n in steps(1, 8) if at_first[n] < campaign.pyramid[ladder[n]]
        warning: true
        at: skills
        message: >-
          {name} starts with {plural(at_first[n], "skill")} at {ladder(n)}, but the pyramid has room
          for {campaign.pyramid[ladder[n]]}; add {campaign.pyramid[ladder[n]] - at_first[n]}
        help: A step of a Fate character's pyramid has an empty place. Add a skill on that step.
      top-heavy-skills:
        # A campaign's own pyramid may overhang, but advances must not make that worse.
        when: is_player and advances.skills
        each: n in steps(2, 8) if today[n] - today[n - 1] > max(0, at_first[n] - at_first[n - 1])
        error: true
        at: advances.skills
        message: >-
          after advances, {name} has {plural(today[n], "skill")} at {ladder(n)} resting on
          {today[n - 1] or "none"} at {ladder(n - 1)}; raise another skill to {ladder[n - 1]} first
        help: >-
          After `advances`, a step holds more skills than the one below it. Raise a lower skill
          first, and save points until the higher one has its support.
      backward-advance:
        each: t in traits if t.advance < given(t.start, 0)
        error: true
        at: t.advance
        message: >-
          {name} advances {t.name} to {ladder(t.advance)}, below its start at
          {ladder(given(t.start, 0))}; write the step that was reached
      overspent-skill-points:
        error: skill_points != none and skill_points_spent > skill_points and not ledger
        at: skill_points
        message: >-
          the advances of {name} cost {plural(skill_points_spent, "skill point")}, but they have
          earned {skill_points}; take back {plural(skill_points_spent - skill_points, "step")}
        help: A Fate character's `advances` climb more steps than their `skill_points`. Undo some.
      too-many-stunts:
        when: is_player
        error: refresh_left < least_refresh
        at: stunts
        message: >-
          {name} has {count(stunts)} stunts, which would bring refresh down to {refresh_left}, and it
          must be at least {least_refresh}; drop {plural(least_refresh - refresh_left, "stunt")}
        help: >-
          Each stunt past the free ones costs a refresh, and one refresh must be left. Drop a stunt,
          or record refresh won in play as `extra_refresh`.
      minor-player:
        error: is_player and is_minor
        at: stress
        message: >-
          the stress of a player's character comes from {campaign.body} and {campaign.mind}; remove
          this, or if the game master plays {name}, add "npc: true"
        help: Only the game master's Fate characters can have `stress`. Remove it, or set `npc`.

    tracks:
      fate_points:
        when: is_player
        style: count
        start: refresh
        note: Each buys {signed(invoke_bonus)} or a new roll.
      physical_stress:
        label: "{'Stress' if is_minor else 'Physical stress'}"
        max: physical_stress
      mental_stress: {max: mental_stress}
      # The sheet has lines for these. A kit gives the cast a box for each.
      consequences:
        when: not is_minor
        each: c in consequences
        key: "{c.name}"
        label: "{c.name} ({c.shifts})"
        max: mild_consequences if c.name == "Mild" else 1

    headline: "{high_concept}"
    facts:
      - high_concept
      - trouble
      - {label: Aspects, value: "{join(aspects, '; ')}"}
      - each: n in steps(-8, 4) if -n in skills.value
        label: "{ladder(-n)}"
        value: "{join((s for s in skills if s.value == -n), ', ')}"
      - {show: refresh, when: is_player}
    roster:
      - high_concept
      - trouble
      - label: Best at
        value: "{join(('{s} {signed(s.value)}' for s in skills if s.value >= max(skills.value) - 1), ', ')}"
      - {label: Stress, value: "{'{stress}' if is_minor else '{physical_stress} / {mental_stress}'}"}
    roster_note: Stress is physical, then mental. A minor character has one track.

    # How `sheetpress party` and the builder's "Surprise me" make up a character.
    draft:
      name: {made_up: names}
      quote: {made_up: quotes}
      bonds: {made_up: bonds}
      high_concept:
        - Disgraced Detective with One Last Case
        - Smuggler Trying to Go Straight
        - Heir to a Ruined House
        - Doctor Who Asks No Questions
        - Bodyguard Without a Client
        - Inventor Ahead of the Safety Rules
        - Retired Spy, Badly Retired
        - Reporter Who Is Always There First
        - Fortune Teller Who Was Right Once
        - Champion of a Sport Now Banned
        - Scholar of Things Best Left Buried
        - Pilot Who Will Fly Anything
      trouble:
        - Owes Money in Every Town
        - Cannot Resist a Locked Door
        - My Famous Sister
        - Too Proud to Ask for Help
        - A Face on a Wanted Poster
        - Always Backs the Underdog
        - Speaks First and Thinks Later
        - An Old Partner Knows Too Much
        - Falls in Love on Sight
        - Promised Never to Fight Again
        - Trusts Anyone in Uniform
        - The Dreams Are Getting Worse
      skills: {names: campaign.skill_list, deal: campaign.pyramid}
      stunts: {count: campaign.free_stunts}
      npc: none # which would pass any check

  event:
    derived:
      gm_fate_points:
        label: Game master's fate points
        formula: count(party)
        shown: "{value} a scene"
        note: one for each player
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
      - each: p in party
        formula: sum(campaign.pyramid[ladder[n]] * n for n in steps(1, 8)) + p.skill_points_spent
        within: 1.2
        shown: "{value} steps of skill"
        cure: advance the others too
    packing:
      - item: Fate dice
        count: 4 * (count(party) + 1)
        why: four each for {plural(count(party), "player")} and the game master
      - item: Tokens for fate points
        count: sum(party.refresh) + 4 * count(party)
        why: "{sum(party.refresh)} to start, {gm_fate_points} for you, and the rest for compels"
      - {item: Index cards, count: 20, why: for the aspects of each scene}
      - {item: Pencils, count: count(party) + 1, why: for stress and consequences}

rolls:
  action:
    dice: 4dF
    add: skills
    untrained: 0
    scale: ladder
    difficulties: [Mediocre, Average, Fair, Good, Great]
    # Against a difficulty, these are margins: shifts.
    outcomes: {Fail: -1 or less, Tie: 0, Succeed: 1 to 2, Succeed with style: 3 or more}
    success: 1 or more
    opposed: true

sheet:
  - columns:
      - width: 3
        blocks:
          - title: Aspects
            details: [high_concept, trouble, {show: aspects, label: Others}]
            count: campaign.aspects
      - width: 2
        blocks:
          - when: is_player
            scores:
              - refresh
              - when: skill_points or ledger
                label: Skill points saved
                value: >-
                  {given(skill_points, 0) + sum(ledger.earned) - sum(ledger.used)
                  - max(skill_points_spent, sum(ledger.spent))}
          - tracks: fate_points
  - pyramid: skills
    highest: campaign.top_step
    count: given(campaign.pyramid[ladder[step]], 0)
    note: Any other is {ladder(0)}. The skills are {join(campaign.skill_list, "and", 40)}.
  - columns:
      - - {title: Stress, tracks: [physical_stress, mental_stress]}
      - - title: Consequences
          when: not is_minor
          slots:
            - {each: c in consequences, label: "{c.name}", mark: "{c.shifts}"}
            - {when: body >= second_mild_from, label: "Mild, physical", mark: 2}
            - {when: mind >= second_mild_from, label: "Mild, mental", mark: 2}
  - added
  - cards
  - story

reference:
  outcomes:
    title: How it turns out
    columns: [Your effort is, Outcome, And so]
    rows:
      - [Below the target, Fail, "You miss out, or get it at a steep price"]
      - [Equal to it, Tie, "You get it at a small price, or gain a boost"]
      - ["1 or {style_shifts - 1} over", Succeed, You get it]
      - ["{style_shifts} or more over", Succeed with style, "You get it, and something extra"]
  actions:
    title: The four actions
    columns: [Action, To, On a tie, With style]
    rows:
      - [Overcome, Get past an obstacle, A small price, A boost too]
      - [Create an advantage, Make an aspect with a free invoke, "A boost; on a known aspect, a free invoke", Two free invokes]
      - [Attack, Deal the margin as harm, A boost, May trade 1 harm for a boost]
      - [Defend, Stop someone else, Their tie applies, A boost too]
  skills:
    columns: [Skill, For]
    rows:
      - {each: s in campaign.skill_list, cells: ["{s}", "{usual_skills[s]}"]}
  stress:
    columns: ["{body} or {mind}", Stress boxes, Mild consequences]
    rows:
      - ["{ladder(0)}", "{stress_boxes[0]}", 1]
      - ["{ladder(1)} or {ladder(2)}", "{stress_boxes[1]}", 1]
      - ["{ladder(3)} or {ladder(4)}", "{stress_boxes[3]}", 1]
      - ["{ladder(second_mild_from)} or more", "{stress_boxes[5]}", "2, one only of that sort"]
  consequences:
    columns: [Consequence, Absorbs, Lasts]
    rows:
      - {each: c in consequences, cells: ["{c.name}", "{c.shifts}", "{c.lasts}"]}

summary:
  - title: Rolling
    text: >-
      Roll four Fate dice and add a skill: that is your effort. Compare it with the difficulty, or
      with your opponent's effort. Each point between the two is a shift.
    table: outcomes
  - title: The ladder
    text: Skills, difficulties and efforts all use these words.
    table: ladder
  - title: Actions
    text: Say what you are trying to do, and it will be one of these.
    table: actions
  - title: Aspects and fate points
    text: >-
      An aspect is a phrase that is true in the story. When one would help, pay a fate point to
      invoke it, for {signed(invoke_bonus)} or a new roll. When one lands you in trouble, that is a
      compel: take a fate point, or pay one to refuse. A boost is an aspect that lasts for one free
      invoke.
  - title: Taking turns
    text: >-
      On your turn take one action, and move one zone if nothing stops you. Then choose who goes
      next, friend or foe. You may defend as often as you need to.
  - title: Getting hurt
    text: >-
      Soak up every shift of a hit, or you are taken out. A stress box takes 1, and all boxes clear
      after the scene. A consequence is a new aspect, which your attacker may invoke once for free.
    table: consequences
  - title: Giving in
    text: >-
      Before the dice are rolled you may concede. You lose the conflict but choose how you leave it,
      and gain a fate point, with one more for each consequence that it gave you.
