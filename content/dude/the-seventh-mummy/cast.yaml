system: dude

# Anyone who is in an event's cast and in no party is a secret from the players.
characters:
  - name: Sir Monty Lasker
    pronouns: he/him
    role: extra
    image: portraits/monty.svg
    concept: The producer
    quote: We are a family here, and families do not get overtime.
    description: Mops his brow, and flinches at the word "again".
    dudeness: 7
    gear: [Cigar, Fire policy]
    gm_notes: |
      **Looks guilty:** he has just doubled the fire insurance, because of Bangs.

      **Says:** "Wednesday? In bed. I never open the post; it is all bills."

      **Pressed:** he was at poker with Bangs and Clint. He has never met Mrs
      Newbiss, whose card turned up on his tea tray.

  - name: Dilys Pryce
    pronouns: she/her
    role: extra
    image: portraits/dilys.svg
    concept: Continuity, and now the director
    quote: You were dead in the other hand last time.
    description: Clicks a stopwatch, and glances at the mummies before each decision.
    dudeness: 6
    gear: [Stopwatch, Two suppers]
    gm_notes: |
      **Looks guilty:** she got Bruno's job, and her shoes are ruined with river mud.

      **Says:** "Wednesday? In bed. And there are six mummies. I should know."

      **Pressed:** she was in the call box, and takes two suppers because "the dead
      have to eat". She pulled Bruno out, and admits it once he is unwrapped.

  - name: Bangs Mulvey
    pronouns: he/him
    role: extra
    image: portraits/bangs.svg
    concept: Special effects
    quote: IT IS PERFECTLY SAFE. WHAT?
    description: Shouts, beams, and counts to ten on eight fingers.
    dudeness: 5
    gear: [Matches, Ear trumpet]
    gm_notes: |
      **Looks guilty:** he swore to blow Bruno up for calling his volcano "damp".

      **Says:** "WEDNESDAY? IN BED. MY STAGE FIRE WOULDN'T BROWN TOAST."

      **Pressed:** he was at poker with Sir Monty and Clint. His keys went missing
      for an hour today, while his overalls were being mended.

  - name: Mrs Budd
    pronouns: she/her
    role: boss
    image: portraits/budd.svg
    concept: Wardrobe and teas
    quote: Don't mind me, dear. Nobody does.
    description: Always just behind you, with a cup already poured.
    dudeness: 7
    powers: [Flat Iron, Poker Face]
    gear: [Hamper with a squeaky wheel, Key to the launch]
    gm_notes: |
      **The culprit.** Play her as a comfort, and hide her hand of cards until Scene 5.

      **Says:** "Wednesday? Just my ironing. Did you find anything nice, dear?"

      **Unmasked:** "Thirty-one years at four pounds a week, and never once in the
      credits." She gives up at 6 red chips.

  - name: Bruno Kessel
    pronouns: he/him
    role: extra
    image: portraits/bruno.svg
    concept: The late director
    quote: I have been murdered, and it was badly lit.
    description: A monocle, two-tone shoes, and everything framed between his fingers.
    dudeness: 6
    gear: [Red pencil]
    gm_notes: |
      **The seventh mummy.** Dilys bandaged his head, and he told her to keep going.
      Until Scene 4 he never speaks, but moves people on to their marks, groans at
      bad acting, and is gone when the lights come up.

  - name: Agency Mummy
    pronouns: he/him
    role: extra
    count: 6
    image: portraits/mummy.svg
    concept: A wrestler, resting
    quote: Mmmf.
    description: Big Ron, Little Ron, Tiny, Maurice, the Bishop and Keith.
    dudeness: 5
    powers: [Wrestling Hold]
    gear: [Safety pins]
    gm_notes: |
      They can hardly see, and obey any note from Mrs Newbiss, whom they have never
      met. They find her notes, and £1 a night, in their clean bandages. Each sits
      down at 4 red chips. Hearing what she charges for them (5) wins over two.
