system: dude

characters:
  - name: Dame Vesta Marchbanks
    pronouns: she/her
    image: portraits/vesta.svg
    campaign: Eel Island Studios
    concept: Great tragedienne, between tragedies
    quote: I have died before royalty, young man. Twice on Saturdays.
    hook: >-
      You have been married to the director twice. Nobody is going to drown that man
      without consulting you.
    description: Seventy, upright, and audible in the next county.
    bonds:
      - You were Alfie Noakes's mother in four films, and still check his neck.
      - Gloria Sweet is cleverer than she lets on, as you were.
    notes: "Goal, worth 20%: have the last word in a scene, while dead."
    dudeness: 5
    money: 50
    powers: [Upstage, Poker Face, Speak to the Manager]
    drawbacks: [Expensive Tastes]
    gear: [Hatpin, Opera glasses, Gin in a scent bottle]
    player_secret: |
      You lost your house in June, and **you live in your dressing room**.

      On Wednesday night something squeaked past and woke you. In the rain, somebody
      under an umbrella was wheeling **a big wicker hamper towards the weir**. It
      came back faster.
    gm_notes: >-
      She knows at a glance that Bruno never wrote the farewell letter: he corrected
      the spelling in their divorce. Tell her if she reads it. Somebody has a bargain
      for her in every scene.

  - name: Clint Rafferty
    pronouns: he/him
    image: portraits/clint.svg
    campaign: Eel Island Studios
    concept: Imported American leading man
    quote: Back home in Texas we have a word for this. It'll come to me.
    hook: >-
      You have saved the day in nineteen pictures, always from a chalk mark. You
      would like to find out whether you can do it without one.
    description: Six feet two, of which a good deal is jaw.
    bonds:
      - Frankie Oduya has done everything that you are famous for.
      - Samir Mansour keeps asking you friendly questions about Texas.
    notes: "Goal, worth 20%: do something brave with no camera on you."
    dudeness: 5
    money: 50
    powers: [Good Side, Winging It, Cricket Bat]
    drawbacks: [Obvious Tell]
    gear: [Comb, Spare comb, Revolver (rubber)]
    player_secret: |
      You are **Colin Rafferty, of Wolverhampton**, and your contract forbids cards.

      On Wednesday you played poker in the Effects Hut with **Sir Monty and Bangs,
      from half past ten until midnight**. Nobody left the table. You all swore to
      deny it.
    gm_notes: >-
      If he owns up to the poker game, so do Sir Monty and Bangs. One of the mummies
      was at school with him, and will do him one favour.

  - name: Gloria Sweet
    pronouns: she/her
    image: portraits/gloria.svg
    campaign: Eel Island Studios
    concept: The loudest scream in British pictures
    quote: Do you want it frightened, or do you want the windows out?
    hook: >-
      You have been carried off by eleven monsters, and had time to think on the way.
      Something about this picture does not add up.
    description: Platinum, dimpled, and never far from a pencil.
    bonds:
      - Dame Vesta Marchbanks frightens you, and you want to be her.
      - You do Clint Rafferty's tax, and he thinks that it is a knack.
    notes: "Goal, worth 20%: explain the plot to a man who has underrated you."
    dudeness: 5
    money: 50
    powers: [Head for Figures, Blood-Curdling Scream, Clipboard and Lanyard]
    drawbacks: [Must Investigate the Noise]
    gear: [Throat pastilles, Slide rule, Shoes for falling over in]
    player_secret: |
      The studio bills you as its dizziest blonde. On Monday you sit your **final
      exam in accountancy**.

      For practice you have been reading Sir Monty's books. He is broke, but honest.
      Oddly, **he pays nothing for the mummies**: an agency bills New York direct.
    gm_notes: >-
      Shown the invoice, she sees that the agency has cleared £5,820, and that only
      the film itself can prove how many mummies there were.

  - name: Samir Mansour
    pronouns: he/him
    image: portraits/samir.svg
    campaign: Eel Island Studios
    concept: Egyptologist, cast as the High Priest again
    quote: This wall says ‘fish, fish, owl, fish’. I am to read it as a curse.
    hook: >-
      You came from Cairo University to advise on one film, and have been cackling in
      a collar for six years. It would be a pleasure to research something.
    description: Beautifully spoken, and tired in three languages.
    bonds:
      - You are teaching Frankie Oduya hieroglyphs, in return for falling lessons.
      - You saw Dame Vesta Marchbanks's Cleopatra, and have forgiven her.
    notes: "Goal, worth 20%: get one true fact about Egypt into the film."
    dudeness: 5
    money: 50
    powers: [Actual Expertise, Rousing Ballad, Flask of Tea]
    drawbacks: [Oath of Fair Play]
    gear: [Magnifying glass, Notebook, Pennies for the telephone]
    player_secret: |
      You are **Scarab, the gossip columnist** whom everyone here would like to
      strangle.

      On Wednesday you waited in the rain to telephone your copy. **Dilys was in the
      call box from 10.50 until 11.20**, begging a rival studio for a job.
    gm_notes: >-
      If he says "A. Newbiss" aloud and does not hear "Anubis", tell him. His editor
      pays £10 for each colleague's secret that he telephones in.

  - name: Frankie Oduya
    pronouns: they/them
    image: portraits/frankie.svg
    campaign: Eel Island Studios
    concept: Stunt double to the entire cast
    quote: It's not the fall that hurts. It's the billing.
    hook: >-
      You have been in sixty films, and your mother has yet to see your face in one.
      Tonight they are so short of actors that you have lines.
    description: Wiry, cheerful, and able to forecast rain in nine places.
    bonds:
      - Clint Rafferty sends grapes every time, which is more than most do.
      - Alfie Noakes is the only one who ever asks if it hurt.
    notes: "Goal, worth 20%: win a close-up."
    dudeness: 5
    money: 50
    powers: [Take the Fall, Gaffer Tape, Play Dead]
    drawbacks: [Bad Knee]
    gear: [Thirty feet of rope, Five wigs, Penknife]
    player_secret: |
      Every Friday you find a pound and **34 blank wage receipts** in your costume,
      "with Mrs Newbiss's compliments". You sign them with made-up names, and leave
      them in the pocket.

      You have never met her. You have begun to think that **it may be a crime**.
    gm_notes: >-
      If Frankie asks who could get at a costume's pockets, answer truthfully: it
      goes from the actor's back to Wardrobe, and nowhere else.

  - name: Alfie Noakes
    pronouns: he/him
    image: portraits/alfie.svg
    campaign: Eel Island Studios
    concept: The nation's favourite child, aged 34
    quote: Gosh, Professor, is it really cursed? Has anyone got a light?
    hook: >-
      You have been twelve since 1937. You can go anywhere on the lot, because people
      still assume that you are lost.
    description: Short trousers, and a shave every four hours.
    bonds:
      - You have proposed to Gloria Sweet, who gave you a toffee.
      - Samir Mansour calls you Mr Noakes, and you would die for him.
    notes: "Goal, worth 20%: be cast as an adult."
    dudeness: 5
    money: 50
    powers: [Tears on Demand, Five-Finger Discount, Misspent Youth]
    drawbacks: [Afraid of the Dark]
    gear: [Catapult, Pocket torch, Other people's cigarettes]
    player_secret: |
      **You steal things**, and sell them to your fan club.

      Last night in the Prop Store you found a plate of sandwiches behind the sphinx,
      and took one. A voice in the dark whispered **"No, no. Again, and this time be
      hungry."** You have not slept since.
    gm_notes: >-
      He has a key to every door, so never let a lock stop him. His fan club pays
      double for whatever he pockets in a search.
