system: dude

characters:
  - name: Maureen Okafor
    icon: concierge-bell
    campaign: Garland's Department Store
    concept: Undefeated head of Complaints
    quote: I hear what you are saying, and I am going to let you hear it too.
    hook: >-
      In 26 years you have never given a refund that you did not choose to give.
      Tonight, for the first time, you would like to make a complaint of your own.
    description: Reading glasses on a chain, and a voice like a warm, closing door.
    bonds:
      - You hired Wren Kowalski instead of calling the police, and have never said why.
      - Des Pickering has been about to ask you something since 2009.
    notes: "Goal, worth 20%: get a sincere apology out of someone in charge."
    dudeness: 5
    money: 100
    powers: [Speak to the Manager, Poker Face, Flask of Tea, Clipboard and Lanyard]
    drawbacks: [Jobsworth]
    gm_notes: >-
      She countersigned everyone's contracts without reading the back. Tell her
      privately in Scene 2. Mr Tallow thanks her for it in Scene 3.

  - name: Des Pickering
    icon: flashlight
    campaign: Garland's Department Store
    concept: Night watchman, finally needed
    quote: Nobody panic. I have been on a course.
    hook: >-
      You have guarded this shop for six thousand nights, and nothing has ever
      happened. You have stayed ready the whole time.
    description: A large, gentle man who squeaks on linoleum.
    bonds:
      - You have two theatre tickets in your pocket, and one is for Maureen Okafor.
      - You have chased Wren Kowalski through every department, and miss the exercise.
    notes: "Goal, worth 20%: get hurt protecting someone, and say it was nothing."
    dudeness: 5
    money: 100
    powers: [Cricket Bat, Stab Vest, Last One Standing, Only the Cat]
    drawbacks: [Must Investigate the Noise, Bad Knee]
    gm_notes: >-
      The mannequins have tucked him in whenever he dozed off on duty. The Spring
      Collection will not attack him unless he strikes first.

  - name: Priya Raman
    icon: plug-zap
    campaign: Garland's Department Store
    concept: Wasted on Small Electricals
    quote: It was a toaster. In a sense it still is.
    hook: >-
      You took this job for one summer, to pay for a doctorate in physics. Seven years
      of unclaimed repairs later, you have built things that ought to be reported.
    description: Three screwdrivers in her hair, and most of her eyebrows.
    bonds:
      - Lucian Frome says that it is magic, and you have a tenner on proving him wrong.
      - You once traced the cable of Ida Bellweather's lift, and it is not attached.
    notes: "Goal, worth 20%: carry proof of something impossible out of the building."
    dudeness: 5
    money: 100
    powers: [Overclocked Blaster, Polarity Reverser, Anxious Drone, Gaffer Tape]
    drawbacks: [Leaky Battery]
    gm_notes: >-
      She serviced the till. With a turn and a 7 she can make it apply the staff
      discount, which takes 30 off the price of every colleague.

  - name: Lucian Frome
    icon: book-marked
    campaign: Garland's Department Store
    concept: Sorcerer of Books and Stationery
    quote: I did not order it. It merely arrived, addressed to me, in my handwriting.
    hook: >-
      You have read everything in the locked cabinet, and some of it has read you.
      So far you have used your terrible gifts only on people who crack spines.
    description: Velvet jacket, inky cuffs, and a hat that he claims is medical.
    bonds:
      - Priya Raman is the finest natural witch you have met, and hates to hear it.
      - You turned Des Pickering into a toad at the Christmas do, and he blames the punch.
    notes: "Goal, worth 20%: leave with a book or document of which there is no other copy."
    dudeness: 5
    money: 100
    powers: [Magic Arrow, Briefly a Toad, Very Tall Hat, Forbidden Paperback]
    drawbacks: [Loud Magic, Faints at Blood]
    gm_notes: >-
      He knows the lender's seal from his reading. On seeing it, he recalls that its
      agents cannot refuse a wager.

  - name: Wren Kowalski
    icon: sport-shoe
    campaign: Garland's Department Store
    concept: Shoplifter turned Saturday staff
    quote: I was putting it back.
    hook: >-
      You know eleven ways out of this building, and tonight none of them is where you
      left it. This is the only place that ever gave you a second chance, or a badge.
    description: Nineteen, quick, and wearing a coat that is mostly pockets.
    bonds:
      - You would walk into a fire for Maureen Okafor, and die before telling her.
      - Ida Bellweather always knows what you have taken, and only ever says "Suits you".
    notes: "Goal, worth 20%: steal something from someone who really deserves it."
    dudeness: 5
    money: 100
    powers: [Five-Finger Discount, Misspent Youth, Winging It, Bottomless Satchel]
    drawbacks: [Mum Keeps Ringing]
    gm_notes: >-
      Wren signed the contract with a false name. If anyone points this out, Mr
      Tallow loses two turns to correcting the paperwork.

  - name: Ida Bellweather
    icon: ghost
    campaign: Garland's Department Store
    concept: Lift attendant and medium
    quote: Third floor, linens, lighting and the restless dead. Mind the doors.
    hook: >-
      You have worked the lift since you were fifteen, and not all of your passengers
      have been alive. Your sister Dot retired from Hosiery in 1988, and never wrote.
    description: Tiny, spotless, and apt to say good evening to empty corners.
    bonds:
      - You read Des Pickering's tea leaves, and have been extra kind to him since.
      - Lucian Frome has talent but no manners, and you mean to teach him some.
    notes: "Goal, worth 20%: find out what became of Dot."
    dudeness: 5
    money: 100
    powers: [Kitchen Séance, Bad Feeling, Read the Cards, Line of Salt]
    drawbacks: [Marked by Something]
    gm_notes: >-
      Dot never answers a séance because she is not dead. She is the mannequin with
      the lipstick, and changes sides the moment that Ida says her name.
