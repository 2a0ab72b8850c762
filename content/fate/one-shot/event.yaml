system: fate

campaigns:
  - name: The Meridian Line
    icon: plane
    tags: [pulp]
    description: >-
      It is 1931, and the mail goes by airship. The Meridian Line flies the routes that better
      companies refuse, over mountains that are on no chart, with passengers who pay in cash.

events:
  - name: Night Mail to Zanzibar
    icon: moon-star
    tags: [pulp]
    campaign: The Meridian Line
    hours: 3
    party: [Captain Odile Marchetti, Bram Okonkwo, Dr Ysolde Fairweather, Pim Salazar]
    cast: [Baron Casimir Voss, Miss Thrupp, The Dance Band, The Brass Navigator]
    description: |
      The airship *Patience* is due in Zanzibar at dawn, with thirty passengers, nine sacks of mail
      and one crate that nobody is to open. At midnight the crate is open, the wheelhouse is locked
      from the inside, and the stars are on the wrong side of the ship.

      Fists, rigging and a very long way down, for four players. No experience is needed.
    gm_notes: |
      **What is really going on.** The crate held the Brass Navigator, which once piloted a flying
      city. Baron Voss had it wound, so that it would take the ship there and he could loot the
      place. But the city fell centuries ago. The Navigator is steering for a harbour that is now
      the bare face of a mountain, and will arrive at four.

      **Running it.** Spend 20 minutes on the characters and the four actions. Write each scene's
      aspects, in italics here, on cards where everyone can see them. A failed search still finds
      its clue, but **costs an hour**. Count the hours in the open.

      ### Scene 1: The Empty Crate (40 minutes)

      *Swaying Cargo. Passengers in Dressing Gowns.* Ask each player what woke them.

      - **The hold.** Investigate, against Fair (+2): the crate was opened from outside, and a
        winding key lies in the straw, wrapped in a napkin from the Baron's table.
      - **The wheelhouse.** Its door has been folded shut like paper. Lore or Academics, against
        Good (+3), knows the voice within: it is calling out landmarks that no longer exist.
      - **The passengers.** Rapport, against Fair (+2), or they become a *Panicking Crowd* for the
        rest of the night.

      ### Scene 2: The Last Waltz (50 minutes)

      *Tilting Dance Floor. A Magnificent Chandelier. Windows That Open.* The Baron is delighted to
      explain, and offers Dr Fairweather second billing. Then The Dance Band put down their
      instruments. Run a conflict, with Miss Thrupp shooting from the gallery.

      Whoever wins gets the Baron's chart, which shows the mountain. If he wins, the party gets a
      look at it on their way to being locked in the mail room: Good (+3) to get out, and an hour.

      ### Scene 3: Home Is That Way (50 minutes)

      *Howling Gale. Ice on the Rigging. The Mountain Fills the Sky.* The only way to the wheelhouse
      is outside, along the hull. The party has **five exchanges, less one for each hour lost**, and
      never fewer than three.

      - **Cross the hull.** Athletics, against Good (+3). Whoever fails takes the shifts as a hit,
        and arrives anyway. If the Baron is free, he is out here too, with his sword.
      - **Persuade it.** Three successes against its Will, in its own language or by showing it the
        chart. Kindness is worth +2.
      - **Or stop it,** in a conflict, or with Crafts against Superb (+5).
      - **Pull up.** Drive, against Fantastic (+6). Everyone else should be making advantages: cut
        ballast, overfeed the engines, throw out the piano. A persuaded Navigator adds +2.

      ### Endings (20 minutes)

      - **The ship clears the peak.** Below lie the towers of a fallen city, and the Navigator asks
        for new orders. It knows a short cut to Zanzibar.
      - **She scrapes it.** Everyone lives, and the *Patience* is wedged in the ruins with six days'
        food and a dance band. That is the next adventure.

      Ask each player for one line of the captain's log.
