system: dude

powers:
  - name: Opinionated Sword
    type: Equipment
    icon: sword
    tags: [fantasy]
    activation_time: 0
    range: touch
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 3
    description: |
      A hit deals **3 red chips**. The player on your right speaks for the sword,
      and names its preferred enemy in each fight. Against anyone else it sulks, and
      deals 1.

      *It has been wielded by better, and will list them.*

  - name: Approximate Fireball
    type: Magic Spell
    icon: flame
    tags: [fantasy]
    activation_time: 1 turn
    range: line of sight
    duration: instant
    difficulty: 6
    area_of_effect: 1 room
    blue_chips: 3
    damage: 3
    description: |
      **Everyone in the room takes 3 red chips.** For each point by which you beat
      the difficulty, name one person or treasured furnishing that is spared.

      *The margin of the scroll says "stand well back" in three different hands.*

  - name: Hand-Knitted Chain Mail
    type: Equipment
    icon: shield-half
    tags: [fantasy]
    activation_time: 5 minutes
    range: self
    duration: while worn
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    armor: 2
    description: |
      Take **2 red chips fewer** from every hit, but **subtract 3** from any card
      you play to sneak or swim.

      *Your grandmother says you will grow into it.*

  - name: Briefly a Toad
    type: Magic Spell
    icon: wand-sparkles
    tags: [fantasy]
    activation_time: 1 turn
    range: 10 paces
    duration: 1 turn or more
    difficulty: opposed
    area_of_effect: 1 target
    blue_chips: 2
    description: >-
      Your target **becomes a toad for one turn, plus one for each point you won
      by**. The toad has no Powers, cannot be harmed and will remember all of this.

  - name: Very Tall Hat
    type: Equipment
    icon: cone
    tags: [fantasy]
    activation_time: 0
    range: self
    duration: while worn
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    extra_blue_chips: 2
    description: |
      The point is where the magic is kept. You start with **2 more blue chips, and
      your cap is 2 higher**. If the hat comes off, so do they. Fear low doorways.

      *Good for two more shots of [[Magic Arrow]].*

  - name: Bottomless Satchel
    type: Equipment
    icon: handbag
    tags: [fantasy]
    activation_time: 1 turn
    range: touch
    duration: until unpacked
    difficulty: automatic
    area_of_effect: 1 card
    blue_chips: 0
    description: >-
      **Tuck one card from your hand under this one.** It no longer counts as part
      of your hand, and you may play it whenever you like. There is also room in
      there for a ladder.

  - name: Seven-Yard Boots
    type: Equipment
    icon: footprints
    tags: [fantasy]
    activation_time: 0
    range: exactly 7 yards
    duration: instant
    difficulty: automatic
    area_of_effect: self
    blue_chips: 1
    description: |
      Take one step and **arrive exactly seven yards away**, in any direction,
      whatever lies between. Measure first.

      *The seven-league pair was beyond your means.*

  - name: Rousing Ballad
    type: Skill
    icon: guitar
    tags: [fantasy]
    activation_time: 1 turn
    range: earshot
    duration: 1 task
    difficulty: automatic
    area_of_effect: 1 friend
    blue_chips: 1
    description: >-
      As a friend attempts a task, **play a number card and add half of it, rounded
      up, to theirs**. Add 1 more if you make up a couplet about them on the spot
      and it rhymes.

  - name: Read the Cards
    type: Magic Spell
    icon: sparkles
    tags: [fantasy]
    activation_time: 1 turn
    range: the table
    duration: instant
    difficulty: automatic
    area_of_effect: the deck
    blue_chips: 1
    description: |
      **Look at the top three cards of the deck and put them back in any order.**
      You may tell the others what is coming, but only as a prophecy.

      *A tall, dark seven will enter your life.*

  - name: Long-Suffering Squire
    type: Ally
    icon: user-plus
    tags: [fantasy]
    activation_time: 0
    range: 5 paces
    duration: 1 adventure
    difficulty: automatic
    area_of_effect: 1 hit
    blue_chips: 0
    description: >-
      When you are hit, you may **put the red chips on this card instead**. Once it
      holds 4 or more, your squire hands in their notice, and tells the next town
      everything.

  - name: Chalk Door
    type: Magic Spell
    icon: door-open
    tags: [fantasy]
    activation_time: 2 turns
    range: touch
    duration: 3 turns
    difficulty: by the wall
    area_of_effect: 1 wall
    blue_chips: 2
    description: |
      Draw a door and knock. Meet the difficulty and **it opens**. Fail, and
      something knocks back.

      | Wall | Difficulty |
      |---|---|
      | Plaster | 3 |
      | Brick or stone | 6 |
      | Steel | 9 |

  - name: Secret Royal Blood
    type: Natural Ability
    icon: crown
    tags: [fantasy]
    activation_time: 0
    range: self
    duration: always
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    description: >-
      The court looks after its own. When you play a face card and turn up another,
      **it counts as 10 instead of 0**. Someone present notices your birthmark.
