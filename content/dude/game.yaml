# yaml-language-server: $schema=../../schemas/common/game.json
# The odds of a hand of cards, which no formula can state, are in generator/sheetpress/systems/dude/.
game: dude
title: DUDE
credit: DUDE (Diceless Universal Determination Engine) is © 2000 Mark Damon Hughes.
url: http://kuoi.asui.uidaho.edu/~kamikaze/DUDE/
look: felt

figures:
  usual_top_dudeness: 10
  top_dudeness: deck_size / 2
  cap_factor: 2 # the white and red caps, and the cost to advance, are this many times DUDEness
  percent_a_chip: {formula: 10, format: percent}
  sleep_hours: 8
  players_a_deck: 3
  deck_size: 52
  face_card_rule: >-
    "After a face card, turn up the top of the deck and add 1 for a Jack, 3 for a Queen, 5 for a
    King. If you turn up a second face card, you score 0."

kinds:
  power:
    help: Gear, a skill or a spell. It prints as a card.
    fields:
      type:
        type: text
        help: What sort of Power it is.
        examples: [Equipment, Natural Ability, Magic Spell]
      activation_time:
        type: text
        label: Activation Time
        help: How long it takes to use.
        examples: ["0", 1 turn]
      range: {type: text, help: How far it reaches., examples: [touch, line of sight]}
      duration: {type: text, help: How long its effect lasts., examples: [instant]}
      difficulty: {type: text, help: What it takes to succeed., examples: [combat, automatic]}
      area_of_effect:
        type: text
        label: Area of Effect
        help: Whom or what it affects.
        examples: [1 target]
      blue_chips:
        <<: &amount {type: integer, min: 0, max: 999}
        default: 0
        label: Blue Chips
        help: The blue chips that one use costs.
      damage: {<<: *amount, help: The red chips that a hit deals.}
      armor: {<<: *amount, help: How much it takes off the damage of each hit.}
      defense_bonus:
        <<: *amount
        min: -999
        label: Defense
        format: signed
        help: What it adds to a card played in defence.
      extra_blue_chips:
        <<: *amount
        label: Blue Cap
        format: signed
        help: How far it raises its owner's blue chips and their cap.
      uses: {<<: *amount, min: 1, help: How many times it can be used.}
    card:
      cost: blue_chips
      price: "{blue_chips} blue"
      effects:
        - {show: damage, when: damage}
        - {show: armor, when: armor}
        - {show: defense_bonus, when: defense_bonus}
        - {show: extra_blue_chips, when: extra_blue_chips}
      facts: [activation_time, range, duration, difficulty, area_of_effect]
      missing: –
      boxes: uses

  drawback:
    help: A limit on a character. It prints as a card.
    card: {drawback: true}
    checks:
      empty-drawback:
        warning: not description
        message: the Drawback {name} limits nothing; give it a description that says how
        help: >-
          A DUDE Drawback has to limit something, and this one does not say what. Give it a
          `description`.

  character:
    help: A Player, a Boss or an Extra. It prints as a sheet.
    fields:
      role:
        choices: [player, boss, extra]
        default: player
        in_builder: false
        help: Who plays the character; player by default.
      dudeness:
        type: integer
        required: true
        label: DUDEness
        help: The character's one score, normally 1 to 10.
        examples: [5]
      powers:
        type: power
        many: true
        implied: {Fist: fist}
        help: The names of the character's Powers. Fist is implied.
      drawbacks: {type: drawback, many: true, help: The names of the character's drawbacks.}
      gear:
        type: text
        many: true
        help: Ordinary things that the character carries. They are free, and have no cards.
        examples: [[Torch, Bus pass]]
      fist:
        type: boolean
        default: true
        in_builder: false
        help: Set this to false for a character without the Fist Power.
      chips:
        help: The chips held when play last stopped.
        fields:
          white: {<<: &count {type: integer, min: 0, max: 9999}, help: White chips held.}
          blue: {<<: *count, help: Blue chips held.}
          red: {<<: *count, help: Red chips held.}
      money:
        type: number
        min: -1000000000000
        max: 1000000000000
        units: [$, £, €, ¥, USD, GBP, EUR]
        format: money
        help: The character's money, before chips are cashed.
      goal_percent:
        type: number
        min: -10000
        max: 10000
        units: ["%"]
        help: The percentage that the character's goals add to the winnings.
    advances: [dudeness]
    ledger:
      label: White chips
      track: white
      start: start.dudeness
      cost: cap_factor * sum(steps(start.dudeness, dudeness - 1))

    derived:
      holds_cards: {hidden: true, formula: role != "extra"}
      hand_size:
        <<: &not_an_extra {when: holds_cards, otherwise: an Extra has only red chips}
        label: Hand
        formula: dudeness
      refill_at:
        <<: *not_an_extra
        formula: floor(dudeness / 2)
        note: half of {dudeness}, rounded down
      white_chips: {<<: *not_an_extra, formula: dudeness}
      white_cap:
        <<: *not_an_extra
        formula: cap_factor * dudeness
        note: "{cap_factor} × DUDEness {dudeness}"
      spender: {hidden: true, formula: first(p for p in powers if p.blue_chips)}
      blue_chips:
        <<: *not_an_extra
        formula: dudeness + sum(powers.extra_blue_chips) if spender else 0
        note: "{'{spender} costs blue' if spender else 'no Power costs any'}"
      blue_cap: {<<: *not_an_extra, formula: dudeness + sum(powers.extra_blue_chips)}
      red_cap: {formula: cap_factor * dudeness, note: "{cap_factor} × DUDEness {dudeness}"}
      advance_cost:
        <<: *not_an_extra
        label: Cost to advance
        formula: cap_factor * dudeness
        note: "{cap_factor} × DUDEness {dudeness}, in white chips"
      armor:
        formula: sum(powers.armor)
        note: "{'' if any(powers.armor) else 'no Power gives any'}"
      defense_bonus:
        formula: sum(powers.defense_bonus)
        note: "{'' if any(powers.defense_bonus) else 'no Power gives any'}"
      winnings:
        when: holds_cards and money != none
        otherwise: "{'no money is recorded' if holds_cards else 'an Extra has only red chips'}"
        format: money
        terms:
          - {label: money, formula: money}
          - when: chips.white
            label: "{plural(chips.white, 'white chip')} at {percent_a_chip}%"
            formula: money * chips.white * percent_a_chip / 100
          - when: goal_percent
            label: goals at {goal_percent}%
            formula: money * goal_percent / 100
      top_damage: {hidden: true, formula: max(powers.damage)}
      best_attack:
        hidden: true
        formula: first(p for p in powers if p.damage and p.damage == top_damage)

    checks:
      impossible-dudeness:
        - error: dudeness < 1
          at: dudeness
          message: "{name} has DUDEness {dudeness}; raise it to at least 1"
          help: >-
            DUDEness is at least 1, and at most 26 (half a deck) for anyone who holds cards. Change
            `dudeness`, or give a giant `role: extra`.
        - error: dudeness > top_dudeness and holds_cards
          at: dudeness
          message: >-
            {name} has DUDEness {dudeness}, a hand of more than half the deck; lower it to
            {top_dudeness} or less, or use "role: extra"
      high-dudeness:
        warning: usual_top_dudeness < dudeness <= top_dudeness and holds_cards
        at: dudeness
        message: >-
          {name} has DUDEness {dudeness}, above the usual 1 to {usual_top_dudeness}; lower it unless
          that is agreed
        help: >-
          A Player or a Boss has a DUDEness above 10, and will hardly ever fail. Lower it, unless
          that is what you want.
      over-max-dudeness:
        error: dudeness > campaign.max_dudeness and role == "player"
        at: dudeness
        message: >-
          {name} has DUDEness {dudeness}, but {campaign} allows Players at most
          {campaign.max_dudeness}; lower it by {dudeness - campaign.max_dudeness}
        help: >-
          A Player has more DUDEness than the campaign allows. Lower `dudeness`, raise the
          campaign's `max_dudeness`, or give a villain `role: boss`.
      chips-over-cap:
        - error: chips.white > white_cap and dudeness >= 1
          at: chips.white
          message: >-
            {name} has {plural(chips.white, "white chip")}, over the cap of {white_cap}; remove
            {chips.white - white_cap}, or spend {advance_cost} to raise DUDEness
          help: >-
            More chips are recorded than the character can hold; an Extra holds only red ones. Lower
            the count under `chips`. Spare white chips may buy DUDEness at once.
        - error: chips.blue > blue_cap and dudeness >= 1
          at: chips.blue
          message: >-
            {name} has {plural(chips.blue, "blue chip")}, over the cap of {blue_cap}; remove
            {chips.blue - blue_cap}
        - error: chips.red > red_cap and dudeness >= 1
          at: chips.red
          message: >-
            {name} has {plural(chips.red, "red chip")}, over the cap of {red_cap}; remove
            {chips.red - red_cap}
        - when: not holds_cards and dudeness >= 1
          each: colour in ["white", "blue"]
          error: chips[colour] > 0
          at: chips
          message: >-
            {name} has {plural(chips[colour], "{colour} chip")}, but an Extra holds only red ones;
            remove them
      power-too-costly:
        when: spender and dudeness >= 1
        each: p in powers if p.blue_chips > blue_cap
        warning: true
        at: powers
        message: >-
          {p} costs {plural(p.blue_chips, "blue chip")}, but {name} can hold only {blue_cap}; lower
          its cost or raise DUDEness by {p.blue_chips - blue_cap}
        help: >-
          A Power costs more blue chips than its owner can ever hold. Lower its `blue_chips`, raise
          the character's DUDEness, or add a Power with `extra_blue_chips`.

    tracks:
      white:
        label: White chips
        max: white_cap
        start: white_chips
        now: chips.white
        style: chips
        colour: white
        boxes: cap_factor * usual_top_dudeness
        note: Earn one for each success on which you spend none.
      blue:
        label: Blue chips
        max: blue_cap
        start: blue_chips
        now: chips.blue
        style: chips
        colour: chip
        boxes: usual_top_dudeness
        note: Fuel for Powers. {sleep_hours} hours of unbroken sleep restore them all.
      red:
        label: Red chips
        max: red_cap
        now: chips.red
        style: chips
        colour: "#b3261e"
        boxes: cap_factor * usual_top_dudeness
        note: Damage, after armor.

    draft:
      name: {made_up: names}
      concept: {made_up: concepts}
      quote: {made_up: quotes}
      bonds: {made_up: bonds}
      role: none
      dudeness: "min(given(campaign.max_dudeness, 5), usual_top_dudeness)"
      powers: {count: 3}
      drawbacks: {count: 1}
      chips.white, chips.blue, chips.red: none
      money: [100]

    compact: role != "player"
    headline: "{'' if role == 'player' else '{capital(role)}, '}DUDEness {dudeness}"
    facts:
      - dudeness
      - {when: holds_cards, label: Hand, value: "{hand_size}, refill at {refill_at}"}
      - {when: holds_cards, label: White chips, value: "{white_chips} of {white_cap}"}
      - {when: holds_cards, label: Blue chips, value: "{blue_chips} of {blue_cap}"}
      - {label: Red chips, value: "0 of {red_cap}"}
      - {when: armor, show: armor}
      - {when: defense_bonus, show: defense_bonus}
      - {when: (visiting or cast_only) and gear, show: gear}
    roster:
      - {label: DUDEness, value: "{dudeness}{'' if role == 'player' else ' ({capital(role)})'}"}
      - {label: White, value: "{'{white_chips} / {white_cap}' if holds_cards else ''}"}
      - {label: Blue, value: "{'{blue_chips} / {blue_cap}' if holds_cards else ''}"}
      - {label: Red, value: "0 / {red_cap}"}
      - armor
      - {label: Defense, show: defense_bonus}
      - {label: Best attack, value: "{best_attack} {best_attack.damage}"}
    roster_note: Chips are shown as start / cap.

  campaign:
    fields:
      max_dudeness:
        type: integer
        min: 1
        max: 999
        help: The highest DUDEness that a Player may have.
    facts:
      - label: DUDEness of Players
        value: "{'At most {max_dudeness}' if max_dudeness else 'As agreed with the Dealer'}"

  event:
    derived:
      everyone: {hidden: true, formula: distinct(party + cast)}
      holders: {hidden: true, formula: "[p for p in everyone if p.holds_cards]"}
      spenders: {hidden: true, formula: "[p for p in holders if p.blue_chips or p.chips.blue]"}
      held: {hidden: true, formula: sum(p.hand_size * (p.count or 1) for p in holders)}
      usual_decks: {hidden: true, formula: 1 if count(party) <= players_a_deck else 2}
      why_decks:
        hidden: true
        formula: >-
          "{held} cards in hands" if held >= usual_decks * deck_size
          else "one serves up to {players_a_deck} players, two serve more"
      decks:
        formula: max(usual_decks, floor(held / deck_size) + 1)
        note: "{why_decks}"
      white_chips: {terms: {each: p in holders, formula: p.white_cap * (p.count or 1)}}
      blue_chips: {terms: {each: p in spenders, formula: p.blue_cap * (p.count or 1)}}
      red_chips: {terms: {each: p in everyone, formula: p.red_cap * (p.count or 1)}}
    checks:
      not-a-player:
        each: p in party
        warning: p.role != "player"
        at: party
        message: '{p} has "role: {p.role}" but is in the party of {name}; move them to its cast'
        help: >-
          A Boss or an Extra is in an event's `party`, so a player would be handed their sheet. Move
          them to `cast`, or remove their `role`.
    even:
      - {each: p in party if p.role == "player", formula: p.dudeness, shown: "DUDEness {value}"}
    packing:
      - {item: "Poker decks, without jokers", count: decks, why: "{why_decks}"}
      - when: holders
        item: White chips
        count: white_chips
        why: enough for {plural(sum(p.count or 1 for p in holders), "character")} at the cap
      - when: spenders
        item: Blue chips
        count: blue_chips
        why: enough for {plural(sum(p.count or 1 for p in spenders), "character")} at the cap
      - when: everyone
        item: Red chips
        count: red_chips
        why: enough for {plural(sum(p.count or 1 for p in everyone), "character")} at the cap
    packing_note: Other colours will do, if everyone knows which is which.

sheet:
  - {badge: dudeness, only: [paper, blank, screen]}
  - {name: story, story: all, only: [paper, blank, pocket]}
  - name: scores
    group:
      - only: pocket
        scores: [dudeness, hand_size, refill_at, armor, &defense {show: defense_bonus, label: Defense}]
      - only: paper
        columns:
          - width: 7
            blocks: [&chips {name: chips, title: Chips, tracks: [white, blue, red]}]
          - width: 4
            blocks:
              - &hand
                name: hand
                title: At the table
                small: true
                scores:
                  - hand_size
                  - refill_at
                  - &advance {show: advance_cost, label: White to advance}
                  - armor
                  - *defense
                  - {show: money, when: role == "player" or money}
              - &reminders
                group:
                  - when: not holds_cards
                    small: true
                    text: An Extra holds no cards. To hit or to dodge one, a card must meet {dudeness}.
                  - {when: not any(p.name == "Fist" for p in powers), small: true, text: No Fist Power.}
              - {sums: winnings, when: chips.white or goal_percent}
      - only: screen
        columns:
          - [*chips, *reminders]
          - - roller
            - name: hand
              title: At the table
              sums:
                - hand_size
                - refill_at
                - advance_cost
                - armor
                - *defense
                - winnings
                - {show: money, when: money and not holds_cards}
      - name: odds
        only: paper
        when: holds_cards
        columns:
          - {width: 3, blocks: chart}
          - [{title: Face cards, small: true, text: "{face_card_rule}"}]
      - only: pocket
        group:
          - tracks: [white, blue, red]
          - list: [{show: money, when: money}, *advance]
          - *reminders
          - {when: holds_cards, small: true, text: "{face_card_rule}"}
      - only: blank
        group:
          - *chips
          - <<: *hand
            note: >-
              Your hand and your blue cap equal your DUDEness; refill at half of it, rounded down.
              The white cap, the red cap and the cost to advance are {cap_factor} × DUDEness.
          - {small: true, text: "{face_card_rule}"}
  - &gear {name: gear, details: gear, small: true, when: gear, only: [paper, blank, screen]}
  - {name: blocks, added: true}
  - {<<: *gear, only: pocket}
  - {name: powers, cards: [powers, drawbacks], only: [paper, pocket, screen]}
  - name: powers
    only: blank
    columns: [[{title: Powers, lines: 7}], [{title: Drawbacks, lines: 7}]]
  - {name: story, story: all, only: screen}
  - {name: odds, chart: true, only: screen}
  - blank_cards

house_rules:
  white_chip:
    title: Spending white chips
    text: Each white chip spent adds 1 to a card.
    help: What spending a white chip does.
  red_cap:
    title: Reaching the red cap
    text: A character at the red cap is out of action.
    help: What happens at the red cap.
  healing:
    text: A night's rest removes as many red chips as your DUDEness.
    help: How red chips are removed.
  turn_order:
    title: Order of turns
    text: Turns go clockwise from the Dealer's left.
    help: Who acts when.

reference:
  chips:
    columns: [Chip, Is, Starts at, Cap]
    rows:
      - [White, Earned by success, DUDEness, "{cap_factor} × DUDEness"]
      - [Blue, Fuel for Powers, "DUDEness if a Power costs blue, else 0", DUDEness]
      - [Red, Damage, 0, "{cap_factor} × DUDEness"]
    note: A Power may raise the blue cap, and the start with it.
  tasks:
    columns: [Task, How it is settled]
    rows:
      - [Against the Universe, Your card must meet the difficulty.]
      - [Against an Extra, "Your card must meet their DUDEness, to attack or to defend."]
      - [Against a Player or a Boss, The higher card wins. A tie is replayed or deadlocked.]
      - [Extended, Try once a turn. A failure delays you; two in a row are a catastrophe.]
  published_powers:
    title: The three published Powers
    columns: [Power, Type, Range, Blue Chips, Difficulty, Damage]
    rows:
      - [Fist, Natural Ability, touch, 0, combat, 1]
      - [Small Pistol, Equipment, line of sight, 0, combat, 3]
      - [Magic Arrow, Magic Spell, line of sight, 1, automatic, 2]
    note: Each has an activation time of 0, an instant duration and 1 target.
  by_dudeness:
    title: Figures by DUDEness
    columns: [DUDEness, Hand, Refill at, White cap, Blue cap, Red cap, To advance]
    rows:
      - each: d in steps(1, usual_top_dudeness)
        cells:
          ["{d}", "{d}", "{floor(d / 2)}", &twice "{cap_factor * d}", "{d}", *twice, *twice]
    note: Advancing is paid in white chips.

summary:
  - title: Your hand
    text: >-
      Hold as many cards as your DUDEness. When half of them (rounded down) or fewer are left, draw
      back up to a full hand. Suits do not matter, and DUDEness is not added.
    table: card_values
  - title: Doing things
    text: Say what you try, then play one card.
    table: tasks
  - title: Chips
    text: >-
      Succeed without spending a white chip and you earn one. Pay blue chips to use a Power;
      {sleep_hours} hours of unbroken sleep bring them all back.
    table: chips
    house_rules: white_chip
  - title: Fighting
    text: >-
      A hit deals the Power's damage (1 for a Fist), less armor, as red chips. When an Extra attacks
      you, play a card and add your defense bonus.
    house_rules: [turn_order, red_cap, healing]
  - title: Getting better
    text: >-
      Pay {cap_factor} × your DUDEness in white chips to raise it by one. In play, that also clears
      your red chips, refills your blue ones and gives you another card.
  - title: Winning
    text: >-
      Whoever has the most money wins, dead or alive. Each white chip that you cash adds
      {percent_a_chip}% to yours, and goals add more. If the villains win, everybody loses.
