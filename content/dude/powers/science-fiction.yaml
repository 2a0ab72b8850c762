system: dude

powers:
  - name: Five-Second Rewind
    type: Technology
    icon: rewind
    tags: [science fiction]
    activation_time: 0
    range: self
    duration: instant
    difficulty: automatic
    area_of_effect: 1 task
    blue_chips: 2
    description: |
      After you fail a task, **take your card back and play a different one**. Only
      you remember the first attempt, which is a mercy.

      *After you fail a task, take your card back and... ah.*

  - name: Overclocked Blaster
    type: Technology
    icon: zap
    tags: [science fiction]
    activation_time: 0
    range: line of sight
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 2
    description: >-
      A hit deals **2 red chips**. Before you play your card, you may pay up to 3
      blue chips to **add that much damage**. If you then miss, the casing melts and
      it is useless for the scene.

  - name: Anxious Drone
    type: Ally
    icon: drone
    tags: [science fiction]
    activation_time: 1 turn
    range: 100 paces
    duration: 1 scene
    difficulty: automatic
    area_of_effect: 1 area
    blue_chips: 1
    description: |
      It flies ahead and worries on your behalf. The Dealer must **announce every
      difficulty in that area before anyone commits** to a task, and the party
      cannot be surprised there.

      *"I would not go in. I did not enjoy going in."*

  - name: Pocket Force Field
    type: Technology
    icon: shield
    tags: [science fiction]
    activation_time: 0
    range: 5 paces
    duration: instant
    difficulty: automatic
    area_of_effect: 1 hit
    blue_chips: 1
    description: |
      When you or a nearby friend is hit, **cancel 2 of the red chips** before they
      land. You may pay again to cancel more.

      *Smells faintly of toast.*

  - name: Shared Headspace
    type: Psychic Power
    icon: brain
    tags: [science fiction]
    activation_time: 1 turn
    range: touch, then any
    duration: 1 scene
    difficulty: automatic
    area_of_effect: 1 friend
    blue_chips: 2
    description: >-
      You and a willing friend **lay your hands face up, and either may play from
      both**. You can talk without speaking. You also get whatever song is stuck in
      their head.

  - name: Polarity Reverser
    type: Technology
    icon: magnet
    tags: [science fiction]
    activation_time: 0
    range: self
    duration: 1 task
    difficulty: as the task
    area_of_effect: 1 card
    blue_chips: 1
    description: >-
      Play a number card upside down. **It counts as 11 minus its value**, so an Ace
      is 10 and a 2 is 9. Explain why this works, using at least one word that you
      have just invented.

  - name: Spare Clone
    type: Ally
    icon: copy
    tags: [science fiction]
    activation_time: 1 turn
    range: any
    duration: 1 scene
    difficulty: automatic
    area_of_effect: 1 clone
    blue_chips: 3
    description: >-
      **Split your hand in two and be in two places at once.** Neither half refills
      until you meet again. You both take red chips on the same pile, and you both
      think you are the original.

  - name: Holographic Decoy
    type: Technology
    icon: projector
    tags: [science fiction]
    activation_time: 0
    range: self
    duration: while switched on
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    defense_bonus: 2
    description: >-
      A slightly better-looking you stands a pace to the left. **Add 2 to your card
      when you defend.** If you are hit anyway, it flickers out until the end of the
      scene.

  - name: Phrasebook Implant
    type: Technology
    icon: languages
    tags: [science fiction]
    activation_time: 0
    range: earshot
    duration: 1 conversation
    difficulty: 4
    area_of_effect: 1 speaker
    blue_chips: 0
    description: >-
      **Talk with anything that has a language**, including dogs, lifts and mould.
      If you fail you are still understood, but the Dealer changes one noun in
      everything you say.

  - name: Gravity Dial
    type: Technology
    icon: orbit
    tags: [science fiction]
    activation_time: 1 turn
    range: 10 paces
    duration: 3 turns
    difficulty: automatic
    area_of_effect: 1 room
    blue_chips: 2
    description: |
      Choose a setting, for friend and foe alike:

      - **Off:** anyone can lift anything.
      - **Double:** running and climbing are 4 harder.
      - **Sideways:** pick a wall. Everyone meets difficulty 5 or takes 1 red chip
        on arrival.

  - name: Coincidence Engine
    type: Technology
    icon: atom
    tags: [science fiction]
    activation_time: 0
    range: self
    duration: 1 task
    difficulty: as the task
    area_of_effect: 2 cards
    blue_chips: 1
    description: |
      **Play two number cards of the same value and add them together.** Then
      describe the absurd chain of accidents that did the job for you.

      *It was delivered to you by mistake, on your birthday.*

  - name: Stasis Grenade
    type: Technology
    icon: timer-off
    tags: [science fiction]
    activation_time: 0
    range: 20 paces
    duration: 3 turns
    difficulty: 5
    area_of_effect: a 2-pace bubble
    blue_chips: 0
    uses: 2
    description: >-
      Everything in the bubble **stops for three turns**: people, bullets, falling
      pianos. Nothing inside can be moved or harmed, but you may rearrange the world
      around it. You have two.
