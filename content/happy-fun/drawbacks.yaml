system: happy-fun

drawbacks:
  - name: Bound by Your Word
    icon: handshake
    tags: [fantasy]
    description: >-
      Whatever you promise, however lightly, holds you. **You are at -2 to
      everything while acting against it.** "I'll be two minutes" counts.

  - name: Allergic to Magic
    icon: flower
    tags: [fantasy]
    description: >-
      When anyone spends a use of something magical within arm's reach, roll one
      Fudge die. **On a minus you sneeze**, enormously, and nobody near you is
      hidden any more.

  - name: Formerly a Frog
    icon: leaf
    tags: [fantasy]
    description: >-
      The cure did not quite take. **When your dice total -3 or worse, you are a
      frog** for a minute, with Abysmal (1) Physical and all your opinions.

  - name: Subject of a Prophecy
    icon: scroll
    tags: [fantasy]
    description: >-
      Destiny has plans for you, and this is not one of them. **Story tokens give
      you only +1**, unless you can explain how the moment was foretold.

  - name: Never Backs Down
    icon: swords
    tags: [fantasy]
    description: >-
      To refuse a dare, a duel or a wager, you must **beat Good (6) with Resolve**.
      "I bet you can't" is enough, and your friends know it.

  - name: Rational Explanation
    icon: glasses
    tags: [horror]
    description: >-
      It was marsh gas. In each scene, **your first defence against anything uncanny
      is at -2**, since you are busy explaining it.

  - name: No Reflection
    icon: mirror-round
    tags: [horror]
    description: >-
      Mirrors, cameras and automatic doors ignore you. Anyone who notices **gets +2
      to resist your charm** from then on. Your parting is never straight.

  - name: Followed Home
    icon: footprints
    tags: [horror]
    description: >-
      Whenever your dice show **three or more minuses, it gets closer**: the street,
      the garden, the stairs, the room. The game master keeps count.

  - name: Sleepwalker
    icon: bed
    tags: [horror]
    description: >-
      You wake somewhere else, with muddy feet. After each sleep, **one power of the
      game master's choice is a use short**. You would love to know what you spent
      it on.

  - name: Raised in Orbit
    icon: satellite
    tags: [science fiction]
    description: >-
      **You are at -1 to Physical under open sky.** You also keep letting go of cups
      in mid-air and expecting them to stay there.

  - name: Proprietary Charger
    icon: plug
    tags: [science fiction]
    description: >-
      Choose one of your powers. **Its uses come back only while it is plugged in**
      at home. No, that cable will not fit.

  - name: Teleporter Twin
    icon: users
    tags: [science fiction]
    description: >-
      There was a fault, and now there is another of you. Once a session, the game
      master may declare that **your twin has been here already**, and left without
      paying.

  - name: Safety Protocols
    icon: triangle-alert
    tags: [science fiction]
    description: >-
      Before you attack, you must **announce exactly what you are about to do**.
      Your target gets +1 to defend, and a short survey afterwards.

  - name: Terrible Liar
    icon: message-circle-warning
    tags: [modern]
    description: |
      When you lie, **your pluses count as blanks**.

      *You also add far too much detail.*

  - name: Running on Caffeine
    icon: coffee
    tags: [modern]
    description: >-
      Go an hour without a hot drink and you are at **-1 to Mental** until you get
      one. Go two, and everybody else hears about it.

  - name: No Head for Heights
    icon: mountain
    tags: [modern]
    description: >-
      Anywhere higher than a stepladder, **your Resolve is Terrible (2)**, unless
      someone is holding your hand.

  - name: Cannot Delegate
    icon: clipboard-list
    tags: [modern]
    description: >-
      **You gain nothing from a friend's help** unless the table spends a story
      token on making you accept it. It is quicker to do it yourself. It has never
      once been quicker.
