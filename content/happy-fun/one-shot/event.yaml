system: happy-fun

campaigns:
  - name: Much Scorching
    icon: castle
    tags: [fantasy]
    genre: fantasy
    points: 33
    max_rank: 7
    recovery: day
    dice: 4dF
    damage: health
    description: >-
      A spa town at the foot of a mountain, famous for its hot spring and for being
      attacked by a dragon once a year, by appointment. Its heroes are ordinary
      people with one remarkable talent each and a seat on a committee.

events:
  - name: The Dragon Is Late
    icon: flame
    tags: [fantasy]
    campaign: Much Scorching
    hours: 4
    party:
      - Bryony Thatch
      - Sir Osric Pell
      - Hob Tansy
      - Perpetua Quill
      - Nan Gudgeon
      - Jory Fenn
    cast:
      - Vermilia
      - Alderman Sudds
      - Grommet
      - Clinker
      - The Loofah Guard
      - Scintilla
    description: |
      Every Midsummer for three hundred years, a dragon has attacked
      [[Much Scorching]] at nine sharp. She burns a barn built for the purpose, a
      knight drives her off, and ten thousand visitors buy lunch. The town lives on
      the takings until spring.

      It is now a quarter to ten. The band has played everything it knows, and the
      tickets promise a full refund at sunset. You are the Festival Committee, and
      somebody will have to go up there and knock.

      A warm-hearted fantasy for six players, with a mountain, a mystery and a
      [[Battle Goose]]. No experience is needed.
    gm_notes: |
      **What is really going on.** The dragon, Vermilia, has laid an egg and put all
      her fire into it. That is why the hot spring went cold last week. Yesterday at
      dusk Alderman Sudds, who owns the baths, climbed up to complain, found her
      asleep beside a nice hot boulder, and took it home for his boiler. It will
      hatch at sunset in a Great (7) inferno, under a thousand bathers. A mother
      swallows that blaze and so gets her fire back. Without it, she will die.

      **Running it.** Allow 20 minutes to choose characters and teach the ladder, and
      a 10-minute break after each of the first two scenes. Put a story token on the
      table every 20 minutes. A failed search still finds its clue, but causes a
      **delay**. Count delays in the open: they shorten the last scene. Nobody dies of
      damage today: at worst they are out of the scene, and lose their eyebrows.

      ### Scene 1: A Short Delay (55 minutes)

      Open on the bandstand, with the crowd beginning a slow handclap. Ask each player
      what they were meant to be doing at nine.

      - **Hold the crowd.** Any entertainment will do: three successes at Mediocre
        (4) before two failures, or a delay. *Clue:* a pink, happy visitor says that
        the baths are hot again this morning.
      - **Climb the mountain.** Everyone rolls against Poor (3) on the scree, or takes
        1 damage. *Clue,* at Mediocre (4): barrow tracks, much deeper going down,
        with the grass singed on both sides.
      - **Cross the bridge.** Grommet the troll was paid to let nobody by. Outwit him
        (Mental 2), move him (Defense 6) or find the hole in his instructions
        (Mediocre). A fight is a delay. *Clue:* he was paid in lavender soap.

      End at the mouth of the cave, which is hung with icicles.

      ### Scene 2: The Cold Cave (60 minutes)

      Vermilia is grey, shivering and beside herself. She takes the party for the
      thieves, and lashes out once each exchange with Physical 5. Calming her takes
      three wins against her Resolve 5. Fire of Fair (5) or better, or a kindness
      that costs something, counts as a win. More than four exchanges is a delay.

      She explains the egg and the sunset. The nest holds a monogrammed towel
      (Mediocre to find), and her footstool felt the whole theft. She is also hurt
      that in three centuries nobody has asked her to the lunch.

      She cannot fly, and she weighs as much as a chapel. Getting her down is the
      players' problem: a sledge of gold plates, a beanstalk, a snowfall. Any plan
      needs three rolls at Fair (5), by three different people. Each failure is a
      delay, or 2 damage to a volunteer. They may leave her and fetch the egg
      instead, but it will never get further than the town square.

      ### Scene 3: Hot Water (65 minutes)

      Sunset is **eight exchanges away, less one for each delay**, and never fewer
      than four. The dragon can get no nearer than the square. The egg is a Mediocre
      (4) flame, then Fair (5) with three exchanges left and Good (6) in the last.
      Whoever holds it defends against that rank each exchange; wet towels give +2.

      - **Get in.** Four of The Loofah Guard hold the door: no robe, no entry.
      - **Clear the baths.** Roll to be heeded. The result, on the Units scale, is how
        many leave, so Mediocre (4) moves all thousand. The steam gives -2.
      - **Face the owner.** Two wins against his Resolve 4, at +2 with the towel or
        the soap, and Alderman Sudds gives up the boiler key.
      - **Open the boiler.** The lock is Fair (5), and Clinker stands in front of it.
      - **Run.** The square is two Mediocre (4) rolls away. On a failure the egg
        bounces off down the street, and someone else must catch it.

      ### Endings (20 minutes)

      - **Egg and mother meet.** Vermilia swallows the blaze, rises over the town and
        burns the barn with a minute to spare. No refunds. Scintilla hatches, and
        adopts whoever carried her last.
      - **It hatches elsewhere.** Everyone near defends against Great (7). The party
        has one last Fair (5) roll to coax Scintilla into breathing on her mother.
      - **The fire is lost.** Vermilia has one evening with her daughter. The town
        must raise a dragon now, and that will need a committee.

      Ask each player for one line of the minutes.
    handouts:
      - name: The Visitors' Map
        style: map
        image: visitors-map.svg
        gm_notes: Lay it out in Scene 1, and tick off delays under its title.

      - name: The Morning Paper
        style: newspaper
        from: The Scorching Examiner
        date: Midsummer Day
        heading: Baths Hot Again in Nick of Time
        gm_notes: Scene 1, from the pink and happy visitor.
        text: |
          The town baths reopen today, a week after the hot spring went cold. A
          thousand bathers are expected for the Sunset Soak.

          Asked how he had done it, the owner said that it was “ordinary plumbing”,
          and that he had burnt his hands on some toast. The spring itself is still
          frozen.

          The dragon is at nine, as usual.

      - name: The Troll's Instructions
        style: note
        from: A Well-Wisher
        gm_notes: Scene 1. Grommet shows it proudly. It smells of lavender.
        text: |
          Nobody is to cross this bridge until after sunset. If anybody asks, you did
          not see a wheelbarrow.

          Wages enclosed. Do not eat them.

      - name: The Permit
        style: letter
        heading: Borough of Much Scorching
        date: Midsummer Eve
        to: Alderman Sudds, The Baths
        from: P. Quill, Town Clerk
        for: Perpetua Quill
        gm_notes: Scene 2. She finds her copy in her hat when she sees the nest.
        text: |
          The bearer may move **one boulder, warm**, from the mountain to his own
          premises, provided that it belongs to nobody and is a boulder.

          The Town Clerk may revoke this permit by saying so in a firm voice.
