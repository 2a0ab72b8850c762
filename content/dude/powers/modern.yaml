system: dude

powers:
  - name: Clipboard and Lanyard
    type: Equipment
    icon: id-card-lanyard
    tags: [modern]
    activation_time: 0
    range: self
    duration: while carried
    difficulty: opposed
    area_of_effect: self
    blue_chips: 0
    description: |
      When you bluff your way into somewhere you should not be, **an Extra's
      DUDEness counts as 3 lower**. It stops working the moment you run.

      *The top sheet is a takeaway menu.*

  - name: Poker Face
    type: Skill
    icon: meh
    tags: [modern]
    activation_time: 0
    range: line of sight
    duration: 1 contest
    difficulty: automatic
    area_of_effect: 1 target
    blue_chips: 1
    description: |
      In a contest with a Player or a Boss, **they reveal their card first**. Study
      it for as long as you like, then choose your own.

      *You looked like this at your wedding.*

  - name: Gaffer Tape
    type: Equipment
    icon: paperclip
    tags: [modern]
    activation_time: 1 turn
    range: touch
    duration: 0 to 10 turns
    difficulty: automatic
    area_of_effect: 1 object
    blue_chips: 0
    uses: 3
    description: >-
      Mend anything, or fasten it to anything else. The Dealer draws a card in
      secret: **the repair holds for that many turns** of hard use. On a face card
      it gives way at once, loudly. The roll is good for three jobs.

  - name: Getaway Driver
    type: Skill
    icon: car-front
    tags: [modern]
    activation_time: 0
    range: touch
    duration: 1 chase
    difficulty: extended
    area_of_effect: 1 vehicle
    blue_chips: 0
    description: >-
      At the controls of anything with wheels, it takes **three failures in a row**,
      not two, to bring on a catastrophe. Describe what falls off after the second.

  - name: Speak to the Manager
    type: Skill
    icon: concierge-bell
    tags: [modern]
    activation_time: 1 turn
    range: earshot
    duration: 3 turns
    difficulty: opposed
    area_of_effect: 1 Extra
    blue_chips: 1
    description: |
      Succeed against an Extra and they **leave their post to fetch someone
      senior**. You have three turns alone with whatever they were guarding. Then
      someone senior arrives.

      *You are not angry. You are disappointed.*

  - name: Flask of Tea
    type: Equipment
    icon: coffee
    tags: [modern]
    activation_time: 5 minutes
    range: touch
    duration: instant
    difficulty: automatic
    area_of_effect: the whole party
    blue_chips: 0
    uses: 2
    description: |
      Everyone who sits down for a cup may **discard up to two cards and draw as
      many again**. The flask holds two rounds.

      *Nothing has improved, but it all seems more manageable.*

  - name: I Know a Bloke
    type: Ally
    icon: phone-call
    tags: [modern]
    activation_time: 10 minutes
    range: a phone call
    duration: 1 scene
    difficulty: see the table
    area_of_effect: 1 item
    blue_chips: 1
    description: |
      Name a piece of ordinary gear and play a card. He brings:

      | Card | Delivery |
      |---|---|
      | 0–3 | His cousin |
      | 4–7 | Nearly the thing |
      | 8–10 | The very thing |
      | 11+ | Two, still boxed |

  - name: Stab Vest
    type: Equipment
    icon: shirt
    tags: [modern]
    activation_time: 1 turn
    range: self
    duration: while worn
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    armor: 1
    description: >-
      Take **1 red chip fewer** from every hit. It fits under a jumper, so nobody
      knows until they have bent something on you.

  - name: Five-Finger Discount
    type: Skill
    icon: hand-grab
    tags: [modern]
    activation_time: 0
    range: the table
    duration: instant
    difficulty: automatic
    area_of_effect: 1 card
    blue_chips: 1
    description: |
      When anyone else has finished with a card they played, **take it into your
      hand** and leave one of yours on the discard pile in its place.

      *It was just lying there.*

  - name: Cricket Bat
    type: Equipment
    icon: axe
    tags: [modern]
    activation_time: 0
    range: touch
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 2
    description: >-
      A hit deals **2 red chips**. If you defend against something thrown with a
      card of exactly 4 or 6, you succeed whatever the attack, and **send it back**
      to hit the thrower.

  - name: Misspent Youth
    type: Skill
    icon: sport-shoe
    tags: [modern]
    activation_time: 0
    range: self
    duration: always
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    defense_bonus: 1
    description: >-
      **Add 1 to your card when you defend.** Fences, drainpipes and toilet windows
      are never harder than difficulty 4 for you, so long as someone is chasing you.

  - name: Winging It
    type: Natural Ability
    icon: dices
    tags: [modern]
    activation_time: 0
    range: self
    duration: 1 task
    difficulty: as the task
    area_of_effect: self
    blue_chips: 1
    description: >-
      Announce that you have a plan. Ignore your hand and **play the top card of the
      deck, adding 3**. Whatever happens, you must insist that it was the plan.
