system: happy-fun

powers:
  - name: Hearth Magic
    type: ability
    icon: flame
    tags: [fantasy]
    description: |
      Light, steer or snuff **a fire as big as this rank on the Flame scale**: a
      candle at Poor, a torch at Mediocre, a bonfire at Fair. To attack with it,
      roll this rank against Defense.

      *Every wizard you know began with toast.*

  - name: Second-Hand Hero's Sword
    type: item
    icon: sword
    tags: [fantasy]
    description: |
      Attack with this rank. If your dice show **three or more pluses**, the sword
      remembers its glory days and strikes a second foe with the same result.

      *One previous owner, not careful.*

  - name: Battle Goose
    type: pet
    icon: bird
    tags: [fantasy]
    description: |
      Point, and the goose rolls this rank against a foe's Resolve. If it wins,
      **they drop what they are holding and retreat** one pace for each point of the
      margin.

      *You did not train it. You have merely agreed on some enemies.*

  - name: Threadbare Carpet
    type: vehicle
    icon: wind
    tags: [fantasy]
    description: >-
      Each use is one flight, lasting **this rank on the Time scale**. Subtract one
      rank for each passenger after the second. It lands when the time is up,
      whether or not there is any land.

  - name: Committee of Mice
    type: minion
    icon: rat
    tags: [fantasy]
    description: >-
      They will sew, sort, gnaw or search. Each use deals with **as many small
      things as this rank on the Units scale**: a hundred knots at Poor, ten
      thousand lentils at Fair. Minutes are taken.

  - name: Tall Tales
    type: skill
    icon: scroll-text
    tags: [fantasy]
    description: >-
      Tell how you once survived something just like this, and roll against the
      obstacle's rank. Succeed, and **the first friend to try your method gets +2**.
      Fail, and they get -1, because you left out a part.

  - name: Speak with Furniture
    type: ability
    icon: armchair
    tags: [fantasy]
    description: >-
      Ask a made object one question. It remembers **as far back as this rank on the
      Time scale**, and only what it could feel. Doors are gossips. Chairs know
      everyone, though not by face.

  - name: Cloak of Being Somebody Else
    type: item
    icon: venetian-mask
    tags: [fantasy]
    description: >-
      Look like anyone you have met, for this rank on the Time scale. **Onlookers
      must beat this rank with Mental** to see through it, and get +2 if they love
      or are owed money by the original.

  - name: Pocket Weather
    type: item
    icon: cloud-sun-rain
    tags: [fantasy]
    description: |
      Uncork the jar, roll one Fudge die and get weather of this rank. A story token
      lets you choose.

      | Die | Weather |
      |---|---|
      | Plus | A gale, going your way |
      | Blank | Thick fog |
      | Minus | Snow, even indoors |

  - name: Stand Behind Me
    type: ability
    icon: shield
    tags: [fantasy]
    description: >-
      When a friend within reach is attacked, **defend in their place with this
      rank**, and take any damage yourself. One use covers everyone who can fit
      behind you.

  - name: Unreliable Beans
    type: item
    icon: bean
    tags: [fantasy]
    description: >-
      Plant one and step back. A stalk shoots up **ten paces for each point of your
      result**, and will bear a cart. It grows straight up on any roll of 0 or
      better. Otherwise the game master points.

  - name: Small Print
    type: skill
    icon: signature
    tags: [fantasy]
    description: |
      Roll against the rank of any curse, contract or prophecy. Succeed, and
      **change one word of it**. The new reading was the correct one all along. Each
      text allows one attempt.

      *"It says no man. It says nothing about a [[Battle Goose]]."*

  - name: Extremely Patient Mule
    type: pet
    icon: luggage
    tags: [fantasy]
    description: >-
      Spend a use and the mule **plants its feet**. Nothing below this rank can
      shift it, or anything tied to it: not floods, not giants, not you.
