system: happy-fun

powers:
  - name: Last Words
    type: ability
    icon: skull
    tags: [horror]
    description: >-
      Touch a body and hear **the end of its life, for this rank on the Time
      scale**: one minute at Poor, five at Mediocre. You get the sound only, and you
      cannot stop it early.

  - name: Grandmother's Lantern
    type: item
    icon: lamp
    tags: [horror]
    description: |
      For one scene, everyone in its light may **resist fear with this rank in place
      of Resolve**. Things that cast no shadow have one now.

      *She never said what she kept it lit against.*

  - name: Dog That Knows
    type: pet
    icon: dog
    tags: [horror]
    description: >-
      Ask whether a person or place is what it seems. If it hides anything unnatural
      of **this rank plus 2 or lower**, the dog growls. If it hides something worse,
      the dog goes and waits in the car.

  - name: Borrowed Hearse
    type: vehicle
    icon: car
    tags: [horror]
    description: >-
      Seats two, and one lying down. Spend a use to **pass any roadblock, gate or
      queue** whose rank is no higher than this. People take their hats off. Now and
      then there is a knock from the back.

  - name: Resident Poltergeist
    type: minion
    icon: ghost
    tags: [horror]
    description: |
      It throws, slams or rattles something with **this rank as its Physical**,
      anywhere you can see. If the dice total -2 or worse, it throws something of
      yours.

      *You have tried moving house. It helped you pack.*

  - name: Local Legends
    type: skill
    icon: library
    tags: [horror]
    description: >-
      Spend an hour in the archives and roll against a horror's rank. Succeed and
      learn **one rule that it must obey**, plus another for every 2 points to
      spare. Fail and learn one rule that is nearly right.

  - name: Let It In
    type: ability
    icon: door-open
    tags: [horror]
    description: |
      Something has offered to help. After any roll, **turn every minus into a plus
      and take 1 damage for each**. Nothing reduces this damage.

      *It is always so pleased to be asked.*

  - name: Mirror Walk
    type: ability
    icon: mirror-rectangular
    tags: [horror]
    description: >-
      Step into one mirror and **out of any other that you have looked into**, with
      one companion for every two ranks. Roll against Poor (3). If you fail, your
      reflection gets out first.

  - name: Iron Nails
    type: item
    icon: hammer
    tags: [horror]
    description: >-
      Each use is one nail. Drive it into a door, a coffin lid or a shadow, and
      **that thing stays put** until someone beats this rank with Physical. Each
      further nail adds 1, up to +4.

  - name: Running and Screaming
    type: skill
    icon: footprints
    tags: [horror]
    description: |
      Use this rank to flee from anything. You get **+1 for each useful possession
      that you drop** on the way, up to +4.

      *You need not outrun the monster. You have done the sums.*

  - name: Cracked Music Box
    type: item
    icon: music
    tags: [horror]
    description: >-
      While the tune plays, **no monster of this rank or lower can move**. Roll four
      Fudge dice where only the game master can see: it plays for one exchange, plus
      one for each blank.

  - name: Seen It in a Dream
    type: ability
    icon: moon
    tags: [horror]
    description: >-
      At the start of a scene, spend a use, roll the dice and **leave them on the
      table**. Before the scene ends you must swap them for somebody's roll, friend
      or foe. You did try to warn everyone.
