system: fudge

campaigns:
  - name: The Sallow Fens
    icon: droplets
    tags: [fantasy]
    description: >-
      Forty miles of reed, eel and mist, where the villages stand on stilts and the dead are
      thought of as neighbours who have moved a little way off.
    attributes: [Strength, Agility, Wits, Will, Damage Capacity]
    skills:
      [Boats, Climbing, Fen Lore, Fighting, Handiwork, Healing, Letters, Noticing, Old Tales,
       Sneaking, Swimming, Talking, Throwing]
    skill_difficulty: {Swimming: easy, Healing: hard, Letters: hard}
    max_superb: 1
    max_great: 3

events:
  - name: The Bell Under the Mere
    icon: bell
    tags: [fantasy]
    campaign: The Sallow Fens
    hours: 3
    party: [Maud Eelby, Wick Tolliver, Sister Annis Crake, Constable Garrick Hale]
    cast: [Sexton Obadiah Reeve, Mr Lucius Pargeter, Old Grandmother Pike]
    description: |
      Sixty years ago the water took Old Sallow, church and all. For a week now something has been
      beating on its bell, all night long, and every morning the mere is a foot higher. By tomorrow
      it will be in the bedrooms. The parish has met, and has volunteered you.

      A damp and kindly ghost story for four players. No experience is needed.
    gm_notes: |
      **What is really going on.** On the night of the flood, the sexton stayed to ring the boats
      out. One was to come back for him, and none did. Ever since, he has rung once at dusk, too
      softly for the living, and the water has kept its place. A week ago the clapper fell, and Wick
      sold it. Now the sexton beats the bell with his fists, and the mere does not know that sound.

      **Running it.** Spend 20 minutes on the characters and the levels. A failed roll still gets
      its clue, but **the water rises** a step: doorsteps, tables, stairs, bedrooms. Mark it where
      everyone can see.

      ### Scene 1: The Eel and Lantern (45 minutes)

      The parish is meeting upstairs at the inn, since downstairs is afloat. Ask each player what
      they carried to safety first.

      - **The oldest drinkers.** Talking or Old Tales, against Fair: forty-one people lived in Old
        Sallow, and forty were counted off the boats.
      - **The noise.** Noticing, against Good: that is no clapper. It sounds like knocking.
      - **The guest.** Wet footprints lead to Mr Pargeter's door each night. The clapper is in his
        trunk. Beat his Will with Talking, his Noticing with Sneaking, or make him a bet.

      ### Scene 2: Across the Mere (45 minutes)

      Dusk, fog, and chimneys passing under the keel. The crossing takes two successes at Boats or
      Fen Lore, against Great; each friend who finds a way to help gives +1, up to +2.

      Halfway over, Old Grandmother Pike hits the boat. Everyone rolls Agility against Fair, or goes
      in. Anyone in the water fights at −1. If she wins a round by 3 or more, the clapper goes over
      the side: Swimming, against Good, gets it back.

      ### Scene 3: The Belfry (50 minutes)

      Only the top of the tower is above water. Three things must be done, and can be done at once.

      - **Get the clapper up.** Climbing against Good, then Strength against Good to haul it.
      - **Hang it.** Handiwork against Good, at −2 while the sexton is still beating the bell.
      - **Talk to him.** Two wins with Talking against his Will. His name, an apology or the sight
        of a boat each give +1.

      With the bell mended, he asks whether the boat has come for him. If he goes, somebody else
      must ring at dusk. Let the players find the answer: a rota, a new tower, or one of them.

      ### Endings (20 minutes)

      - **He is rowed home.** The boat sits lower all the way, and is light when it lands. The mere
        is back in its bed by morning.
      - **He stays.** He will go on ringing, if somebody visits on Sundays.
      - **The water reaches the bedrooms first.** The village must take to the boats, and it is the
        party who ring them out. This time, count everybody.
