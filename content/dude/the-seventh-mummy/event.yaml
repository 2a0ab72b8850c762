system: dude

campaigns:
  - name: Eel Island Studios
    icon: film
    tags: [film, modern]
    max_dudeness: 5
    description: >-
      England's cheapest film studio, on an island in the Thames, in 1959. It makes a
      horror picture every six weeks, with the same actors and the same staircase.
      Dying on screen only ends a part.

events:
  - name: The Seventh Mummy
    icon: clapperboard
    tags: [film, modern]
    campaign: Eel Island Studios
    hours: 4
    starts: "19:00"
    party:
      - Dame Vesta Marchbanks
      - Clint Rafferty
      - Gloria Sweet
      - Samir Mansour
      - Frankie Oduya
      - Alfie Noakes
    cast:
      - Sir Monty Lasker
      - Dilys Pryce
      - Bangs Mulvey
      - Mrs Budd
      - Bruno Kessel
      - Agency Mummy
    portraits:
      Sir Monty Lasker: Producer
      Dilys Pryce: Continuity
      Bangs Mulvey: Special effects
      Mrs Budd: Wardrobe and teas
      Bruno Kessel: The late director
      Agency Mummy: One of six
    description: |
      It is the last night of shooting on *The Tomb That Screamed*. The director went
      over the weir on Wednesday, the flood has taken the bridge, and the picture must
      be finished by dawn. You are the cast. All of it.

      You are paid for as long as you stay alive on screen, but only the dead have
      time to snoop. And somebody should, because [[Eel Island Studios]] hired six
      mummies, and you keep counting seven.

      A comic mystery for six players. No experience is needed. Expect to die several
      times; the best-paid actor wins.
    packing:
      - {name: Play money, count: 150, why: "notes of £10; or keep a tally in the open"}
      - {name: Pawns or coins, count: 14, why: "six actors, seven mummies and one more"}
      - {name: Silly hats, count: 6, why: a new hat is a new part}
    gm_notes: |
      ### The solution

      **Mrs Budd, of Wardrobe, did it.** As "Mrs A. Newbiss" she runs the agency that
      supplies the mummies. She hires six, and bills the backer in New York for forty.

      At eleven on Wednesday night she took tea to the director, Bruno Kessel, in the
      Viewing Theatre. He was puzzling aloud over a telegram about forty mummies. She
      fetched her iron from next door, hit him from behind, wheeled him to the weir
      in a hamper, set the punt adrift and forged a farewell letter.

      **Bruno is alive.** Dilys Pryce fished him out, and hides him in the Prop
      Store. He did not see who hit him, so he is watching everyone, as a seventh
      mummy.

      The backer lands at six to see the film, and anyone who sees it can count. So
      **tonight's last shot will be a real fire**, with every reel under the altar.
      Mrs Budd will leave in the laundry launch, to which she has the only key.

      ### What they must work out

      - **Bruno was attacked.** The letter is not his spelling; his hat is scorched;
        Vesta saw the hamper.
      - **He is the seventh mummy.** The frame of film; the bed in the Prop Store;
        the voice that Alfie heard.
      - **The motive is a fraud.** The telegram; the invoice; Frankie's receipts;
        Gloria's reading of the books.
      - **It was Mrs Budd.** "Definately" is in the letter, the invoice and her own
        note; the scorch is an iron's; she brought the tea; Clint and Samir can clear
        the other three. Handwriting is no clue.
      - **The fire will be real.** The swapped cans; the empty vault; the mummies'
        orders.

      ### How to run it

      **Casting.** Give each player their sheet, cards, chips, £50 and folded slip.
      Teach the rules, and ask each actor for the worst film that they were ever in.
      With fewer than six, Dilys lets fall the spare slips' clues as gossip.

      A number in brackets is a difficulty. Pay money in the open. Any prop used as a
      weapon deals 2 red chips.

      **A take** is three shots. For each, read the peril, and ask every living actor
      how they meet it. They all show a card together.

      - **Meet the difficulty:** £10. The highest card also gets the close-up, and
        £10 more. In a tie, nobody does.
      - **Fail, or choose to:** the part dies. Hear the last words, and pay £10 for them.
        It costs no red chips, and the actor is back in the next take, in a new hat.
      - **The script needs three bodies.** If it is short after the last shot, the
        lowest cards die too. Whoever is still alive then gets £30.

      **After a take** the dead slip away, and each searches one place, alone or
      together. A search always finds its clues. Success also finds something worth
      £20; failure ticks *Somebody Knows*. Meanwhile each survivor may question one
      of the cast, who is **pressed** by a card that meets their DUDEness. Mrs Budd
      needs no pressing, and only chats. Then let everyone compare notes.

      **Somebody Knows** is a clock that runs from Scene 2 to Scene 4. Draw it where
      all can see, and do not explain it. Also tick it, a little later, whenever Mrs
      Budd is told of a discovery. She hands out the hats, so she asks every corpse.

      **Slips.** An actor who confesses theirs to the whole company gets £20 from Sir
      Monty, who sells it to the papers.

      **If they stall,** Dilys brings them a clue that they missed. **If they name
      Mrs Budd early,** she has a little cry, Sir Monty wants proof by dawn, and
      *Somebody Knows* gains two. If they lock her up, the mummies let her out.

    scenes:
      - {name: Casting, minutes: 20}

      - name: Call Time
        minutes: 30
        cast: [Sir Monty Lasker, Dilys Pryce, Bangs Mulvey, Mrs Budd, Bruno Kessel]
        handouts: [The Call Sheet, The Island, The Cutting, The Farewell Letter]
        read_aloud: |
          Friday the thirteenth of November, nine at night. Rain drums on the roof of
          Stage One. Outside there is a long, splintering groan, and the footbridge
          leaves for London.

          Your producer climbs on to a plaster crocodile. "Friends! We have lost a
          great director, and worse, a morning. Our backer lands at six to see a
          finished picture. So Dilys will direct, nobody will sleep, and since the
          insurers won't pay without a body, there is sixty pounds for whoever finds
          me Bruno Kessel. Ah, tea."
        gm_notes: |
          Lay out the portraits, or name cards, as people speak: Bruno first, then Sir
          Monty, Dilys and Bangs. Put Mrs Budd down last, as she pours. Ask each
          actor what Bruno last shouted at them, and how they take their tea.

          Dilys hands out [[The Call Sheet]]: explain takes from it. Lay out
          [[The Island]]. Sir Monty has [[The Cutting]] and [[The Farewell Letter]],
          which was on his desk on Thursday. Let everyone question anyone, with no
          cards yet: each of the cast has a line under **Says**, and gladly tells why
          another **looks guilty**. Nobody can leave: the river is too high until five.

          End with a rehearsal, for no pay: everybody dies of a curse (5), in turn.
        clues:
          - The cutting says that Bruno is a stickler for spelling. The letter has "definately".
          - He wears a monocle and two-tone shoes, and never takes off his hat.
          - Sir Monty, Dilys and Bangs each have a motive, and all claim an early night.

      - name: The Tomb Is Opened
        minutes: 40
        cast: [Agency Mummy, Bruno Kessel, Dilys Pryce]
        handouts: [The Stage, The Telegram, The Hat, The Frame of Film]
        clocks: {Somebody Knows: 6}
        read_aloud: |
          Eleven o'clock. You are the doomed expedition: tell me who you are playing.
          The fog machine coughs. Before you stands a door that has been sealed for
          three thousand years, and is still wet.

          "Quiet, please. Tomb, take one. And... action!"
        gm_notes: |
          Lay out [[The Stage]], with seven pawns for mummies. Do not mention the number.

          1. **The Hall (5).** Poisoned darts, blown by Bangs through a hose.
          2. **The Nile (7).** The bridge tips, over two rubber crocodiles.
          3. **The Altar (9).** The lids open, and the mummies want their tomb back.
             A thin one stops strangling someone to turn their chin to the light.

          **The dead may search:**

          - **The Viewing Theatre (6).** Under Bruno's seat are [[The Telegram]] and a
            broken teacup. It smells of singed felt. *Worth £20:* his cigarette case.
          - **The Weir (7).** [[The Hat]] is caught in the sluice. Small wheels have
            left ruts on the path from the Viewing Theatre. *Worth £20:* his tiepin.
          - **The Film Vault (5).** Thirty nights of film are here, and on the floor is
            [[The Frame of Film]]. *Worth £20:* a reel that the censor cut.

          Anyone who tries **Wardrobe** finds Mrs Budd, a biscuit, hampers, and a row
          of irons on the stove. Mention them in that order, and let them search
          elsewhere too.
        clues:
          - "Theatre: Bruno was attacked here, just after the telegram came."
          - "Telegram: the backer expects forty mummies."
          - "Hat: the scorch is the shape of a flat iron. Let the players say so."
          - "Frame: a seventh mummy, with a monocle and two-tone shoes."

      - {name: Break, minutes: 10}

      - name: The Curse Strikes Surrey
        minutes: 40
        cast: [Agency Mummy, Bruno Kessel, Bangs Mulvey]
        handouts: [The Director's Note, The Invoice]
        read_aloud: |
          One in the morning. The tomb has been given curtains, and is now a country
          house. You are the guests at dinner, and if you died last time, you are your
          own twin. Thunder is shaken from a sheet of tin. Something knocks, slowly,
          on the French windows, and the whole wall sways.

          "Dinner, take one. Don't eat the food, it's painted. Action!"
        gm_notes: |
          First pass Vesta [[The Director's Note]], which is tucked in her glove.

          1. **The soup (6)** is full of clockwork scarabs.
          2. **The library (7)** has a sandstorm in it, made of bran.
          3. **The staircase (9)** has mummies at both ends.

          **The dead may search** any place from Scene 2, or:

          - **The Front Office (7).** [[The Invoice]] lies in a heap of unopened post,
            under a new fire policy. *Worth £20:* the petty cash.
          - **The Prop Store (6).** Behind the sphinx are a bed, crusts, spare
            bandages and tonight's script, with the spelling corrected. *Worth £20:*
            a paste ruby that is not paste.
          - **The Effects Hut (6).** The cans of harmless stage fire for the last
            shot now hold paraffin, and the altar has already been soaked from them.
            *Worth £20:* Wednesday's poker pot, among three chairs.

          Whoever passes **the Film Vault** now sees it open, and bare. Warned of
          any of this, Bangs promises to see to it, after his cocoa.

          End as a lamp falls from the gantry, a foot from the thin mummy: Mrs Budd has
          counted her bandages. He says "Amateurs!", claps a hand over his mouth, and
          runs. There is nobody on the gantry by the time that anyone looks.
        clues:
          - "Invoice: Mrs Newbiss bills for forty, and writes \"definately\"."
          - "Nest: someone who corrects spelling is living in the Prop Store."
          - "Cans: the last shot will really burn."
          - "Vault: every reel of the picture has gone."

      - name: Unwrapped
        minutes: 35
        cast: [Agency Mummy, Bruno Kessel, Mrs Budd]
        handouts: [The Mummies' Orders, The Cocoa Note]
        clocks: {Catch him: 8}
        read_aloud: |
          Three o'clock. The thin mummy bolts through the dock doors and into the
          Sahara, which is ankle-deep in rain. Six big ones consult a scrap of paper,
          crack their knuckles and lumber after him. Nobody has said "Action". From
          here on, it hurts.
        gm_notes: |
          **The chase.** Each turn, every actor either runs (6), which ticks *Catch
          him*, or tackles a mummy (5). Then each mummy that nobody tackled attacks a
          runner, one apiece. Two failed runs in a row bring a pyramid down on the
          runner, for 2 red chips.

          If the clock fills in three turns, the runners share Sir Monty's £60 and the
          mummies give up. If not, the mummies reach Bruno first, and let go only when
          two of them have sat down or been won over. Either way, Keith drops
          [[The Mummies' Orders]].

          **Bruno talks.** "It struck eleven. I read out the telegram. Forty mummies!
          Then something hot, then wicker, then the river." Who heard him? "Nobody! I
          was quite alone, having my tea." Only if asked who brought it: "It comes.
          One does not ask how." He demands to know where everyone was at eleven, which
          is the cue for slips.

          **His plan** is to hide in the great sarcophagus, rise in the last shot, and
          see who screams. He laughs at talk of fire. It takes a 9 to dissuade him,
          and then Dilys goes to inspect the altar and does not come back.

          End with cocoa, left on a tray with [[The Cocoa Note]]. It removes 2 red
          chips. Bangs has drunk his, and the sleeping pill in it. Mrs Budd is nowhere
          to be found.
        clues:
          - "Bruno: it was at eleven, and somebody had just brought his tea."
          - "Slips: at eleven Sir Monty and Bangs were at poker, and Dilys in the call box."
          - "Orders: the film is under the altar, and the lid is to be screwed down."
          - "Cocoa note: Mrs Budd writes \"definately\"."

      - {name: Break, minutes: 10}

      - name: The Last Shot
        minutes: 40
        cast: [Mrs Budd, Agency Mummy, Bruno Kessel, Sir Monty Lasker]
        handouts: [The Accusation, The Stage]
        clocks: {The fire: 10, The lid: 4, The launch: 4}
        read_aloud: |
          Nearly five. Bangs is snoring on a sandbag, so Sir Monty presses the button
          himself. "Burning of the tomb, take one, and there is no take two!"

          A ring of flame leaps up round the altar. It is yellow, and roaring, and you
          can feel it from here. Inside the great sarcophagus, somebody begins to
          knock. And behind the set, going away, you hear the squeak of a small wheel.
        gm_notes: |
          **Before you read,** have everyone fill in [[The Accusation]], unseen, and ask
          what precautions they take. The mummies let nobody near the altar, but each
          good idea takes 1 off *The fire*, when they choose. If they stop the shot, a
          match flies over the wall instead.

          **Set up.** The actors start in area 1. The mummies, less any won over, think
          that this is the scene: two each in 2, 3 and 4. Mrs Budd is in 6, with her
          savings in a hamper. *The fire* starts at half of *Somebody Knows*, rounded
          down.

          **Each turn** an actor moves one area and tries one thing. Then each mummy
          attacks someone in its area, anyone in 4 takes 1 red chip, and *The fire*
          gains two.

          - **Unscrew the lid,** in 4 (8). Four successes free the prisoner.
          - **Save the film,** in 4 (6). There are four stacks, at £30 each.
          - **Open the rain tank,** in 5 (8). Once only, it takes 3 off *The fire*.
          - **Throw sand,** from 6 (4). Each of two buckets takes off 1.
          - **Act,** anywhere (7). The camera is running, and Sir Monty pays £30.
          - **Stop Mrs Budd,** in her area (a contest). She gives up at 6 red chips, or
            after two contests won by telling her the evidence, or one by promising
            her name in the credits.

          **Mrs Budd** swings her iron at one actor a turn, or offers them £100 to look
          away. *The launch* gains one in each turn that nobody beats her. At 2 she is
          on the Landing Stage, one move from 6; at 4 she is gone.

          It ends when *The fire* is full, or when the lid is off and Mrs Budd is
          caught or gone.

      - name: That's a Wrap
        minutes: 15
        read_aloud: |
          Six o'clock. The rain has stopped. A motor boat noses in through the mist,
          and a small man in a large overcoat steps ashore, with his accountant. He
          looks at the smoke, and then at you. "So," he says. "Tell me about my
          picture."
        gm_notes: |
          Read out the accusations, then the solution. Pay £50 for naming Mrs Budd,
          and £10 for each true proof.

          - **The lid is off and she is caught.** The backer films that story instead,
            with the party as themselves. From prison, Mrs Budd gets a credit.
          - **The lid is off and she escapes, but some film is saved.** It proves the
            fraud, and the insurers pay. A postcard comes from Cairo, with one word misspelt.
          - **Anything else.** Whoever is still in the sarcophagus gets out through
            its plywood bottom, without eyebrows. Nothing can be proved, and the
            studio is finished. The villain has won, and everybody loses.

          Add 20% for each goal met and {figure: percent_a_chip} for each white chip
          cashed. The richest actor gets top billing, and makes a speech.

    handouts:
      - name: The Island
        style: map
        image: props/island.svg
        gm_notes: Leave it out all night. Bangs's sign spells "definitely" correctly.

      - name: The Stage
        style: map
        image: props/stage.svg
        tiles: 2x1
        gm_notes: The board for the takes and the fire.

      - name: The Call Sheet
        style: plain
        heading: Call Sheet
        text: |
          **Friday 13 November 1959.** Called: six artistes, six mummies.

          - **11 pm:** the tomb is opened
          - **1 am:** the curse strikes Surrey
          - **5 am:** the tomb burns (one take)

          **Rates:** £10 a shot survived, £10 a close-up, £10 a death, and £30 for
          living to the end of a take.

          Artistes who are alive must stay on the set. Artistes who are dead may go
          where they like. There will definitely be no overtime. *D. Pryce*

      - name: The Cutting
        style: newspaper
        from: The Evening Lantern
        date: Thursday 12 November 1959
        heading: Horror Director Lost at Weir
        text: |
          Mr Bruno Kessel, 64, director of *I Was Dracula’s Landlady*, is feared
          drowned. He was last seen at ten last night, at Eel Island Studios. This
          morning the studio punt was found upside down below the weir.

          With his monocle, his two-tone shoes and the hat that he wore even indoors,
          Mr Kessel was a familiar terror. He once halted a picture for two days over
          a spelling mistake on a gravestone.

          Our columnist Scarab hears that the producer has just doubled his fire
          insurance, that the effects man had promised to "send Kessel up with the
          volcano", and that the continuity girl has always wanted to direct.

          Police suspect the river.

      - name: The Farewell Letter
        style: letter
        heading: Eel Island Studios
        date: Wednesday night
        from: B. Kessel
        gm_notes: Forged by Mrs Budd.
        text: |
          Dear Sir Monty,

          I have had enough of pictures and am going abroad. I shall take the punt so
          as not to trouble anyone. My mind is definately made up, so there is no call
          to go looking for me, or to go through my things.

          Sorry for any bother. Mind you all wrap up warm.

      - name: The Telegram
        style: telegram
        heading: Atlantic Cable Company
        date: 11 Nov 1959, 10.20 pm
        to: Kessel, Eel Island Studios
        from: Zimmer, New York
        text: >-
          ARRIVING SATURDAY SIX AM WITH ACCOUNTANT TO SEE EVERY FOOT OF FILM STOP AT
          THESE PRICES EXPECT TO SEE ALL FORTY MUMMIES STOP

      - name: The Hat
        style: picture
        image: props/hat.svg
        width: half
        text: One hat, very wet, seen from behind.
        gm_notes: The scorch is a flat iron's.

      - name: The Frame of Film
        style: picture
        image: props/rushes.svg
        text: "Thursday 12 November, take 4: the mummies advance."
        gm_notes: It was shot the day after Bruno drowned. He is second from the right.

      - name: The Director's Note
        style: note
        for: Dame Vesta Marchbanks
        from: A Friend
        gm_notes: From Bruno, who cannot help himself.
        text: |
          You breathe when you are dead. You did it in Vienna and you are doing it now.

          Trust nobody. Count everything. You look well.

      - name: The Invoice
        style: letter
        heading: The Newbiss Agency
        date: 6 November 1959
        to: Zimmer Pictures, New York (copy to the studio)
        from: A. Newbiss (Mrs)
        text: |
          To 40 mummies, best quality, for 30 nights at £5 each: **£6,000**.

          Received with thanks. Signed wage receipts for all forty are enclosed. There
          is definately no need to send anyone over, it being such a long way.

      - name: The Mummies' Orders
        style: note
        to: Boys
        from: Mrs N.
        text: |
          1. All the film tins go under the altar.
          2. The thin one is not one of ours. Fetch him.
          3. Screw the big lid down before the last shot. Take no notice of knocking,
             it is in the script.

      - name: The Cocoa Note
        style: note
        to: My dears
        from: Mrs Budd
        gm_notes: Put it down without a word.
        text: |
          Cocoa for all, the blue mug is Mr Mulvey’s. Leave your costumes on the hooks
          after, as I shall definately be having a lie-in. Mind you wrap up warm.

      - name: The Accusation
        style: plain
        heading: I accuse
        copies: 6
        text: |
          Sign here. On the back, name the guilty party (£50), and give up to three
          proofs (£10 each).
