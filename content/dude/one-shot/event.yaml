system: dude

campaigns:
  - name: Garland's Department Store
    icon: store
    tags: [horror, modern]
    max_dudeness: 5
    description: >-
      Five floors of faded grandeur on a wet high street. Garland's has always
      promised to stock everything, and its staff have learned not to ask where it
      comes from. Magic and machinery both work here, and both carry a twelve-month
      guarantee.

events:
  - name: Everything Must Go
    icon: tags
    tags: [horror, modern]
    campaign: Garland's Department Store
    hours: 4
    party:
      - Maureen Okafor
      - Des Pickering
      - Priya Raman
      - Lucian Frome
      - Wren Kowalski
      - Ida Bellweather
    cast:
      - Mr Tallow
      - Madame Ondine
      - Mrs Anstruther
      - Bartholomew Bear
      - The Spring Collection
      - The Tallymen
    description: |
      After 113 years, [[Garland's Department Store]] closes for good at six tomorrow
      morning. You are the six members of staff who agreed to do the last stocktake,
      for double pay and whatever is left in the café.

      It should be simple. There are five floors, and you have a list. But the list
      is six items longer than it ought to be, the street doors will not open, and
      the lift has grown a new button.

      A comedy of retail horror for six players. No experience is needed. Whoever
      clocks off with the most money wins, provided that anyone clocks off.
    gm_notes: |
      **What is really going on.** The founder borrowed from something patient, and
      pledged "all stock on the premises at the hour of final closing". Staff
      contracts class employees as stock. At six, Mr Tallow will collect, and the
      party will become mannequins, like everyone who ever "took early retirement".

      **Running it.** Allow 20 minutes to choose characters and teach the cards, and
      a 10-minute break after each of the first two scenes. Pay money out in the
      open. A failed search still finds its clue, but costs a red chip or a card.

      ### Scene 1: The Count (55 minutes)

      Midnight. A polite auditor, Mr Tallow, hands over the list and locks up. Ask
      each player what they will miss about the place, then send them off in pairs.
      Everyone earns 20 for each department that they help to count.

      - **Toys.** Bartholomew Bear does not want to be counted. Fight him (8), sneak
        a label on to him (7) or promise him a home (5). *Clue:* he wears the name
        badge of a colleague who retired last spring.
      - **Ladieswear.** Four of The Spring Collection move whenever nobody is
        looking. Counting them is extended: three successes at 6. On a catastrophe
        they attack (4). *Clue:* one has written UPSTAIRS on a mirror in lipstick.
      - **Accounts.** Pick the safe (7) or find its number (5, and a red chip from
        the filing cabinet). *Clue:* the list's last page, with six staff numbers,
        priced at 120 each.

      End when someone finds a price tag growing from the back of their own neck.

      ### Scene 2: The Sixth Floor (65 minutes)

      Three o'clock. The new button leads to Discontinued Lines: miles of everything
      that Garland's ever stopped selling. Crossing it is extended: five successes at
      6, with the players taking turns to lead. Each failure brings two of The
      Tallymen (3). A catastrophe topples the shelves: everyone meets 7 or takes 2
      red chips. Anyone may stop to loot: meet 8 for 30, or attract one more.

      Halfway over they meet Mrs Anstruther, who has been waiting to be served since
      1974. She follows anyone who is civil to her (6).

      At the far end, Madame Ondine guards the loan agreement. She has been promised
      her life back in exchange for six fresh staff. Fight her and four of The Spring
      Collection, steal it (a contest), or win two contests out of three to persuade
      her. Then read out the three clauses that matter:

      - Goods sold before closing are not stock. Goods may not buy themselves.
      - The shop shall not close while a customer is being served.
      - The lender's agent may settle the debt by any game of chance.

      ### Scene 3: Closing Time (60 minutes)

      Ten to six, on the ground floor. Mr Tallow waits by the only working till with
      six of The Tallymen, who attack whoever is doing best. Play ten turns, chiming
      each minute. He offers 100, aloud, to the first player who hands him the
      agreement; with it, he moves the clock on three turns. The party can mix three
      plans:

      - **Buy each other.** Reaching the till takes a 6. Each sale takes a turn and
        costs the buyer 120, plus 10 for every sale before it. Loans are allowed.
      - **Serve the customer.** Persuade Mrs Anstruther to keep browsing: extended,
        six successes at 7, one try a turn. Two failures in a row and she asks for
        her coat; start again. If she is not here, the public address finds her (8).
      - **Cut the cards.** Each player may challenge Mr Tallow once, to a contest.
        Three wins clear the debt. Each loser stiffens, and takes 3 red chips.

      ### Endings (20 minutes)

      - **She is still browsing.** Garland's can never close. The mannequins wake up
        and ask about back pay. Everyone gains 50.
      - **The debt is cleared.** Everyone walks out into the rain, with 113 years of
        colleagues blinking behind them.
      - **Six o'clock strikes.** Whoever is unsold goes in the window, and can still
        win on money. If Mr Tallow collects three or more, everybody loses.

      Add 20% for each goal met and 10% for each white chip cashed. Name the winner
      Employee of the Month, and ask everyone where they are on Monday.
    handouts:
      - name: The Store Guide
        style: map
        image: store-guide.svg
        gm_notes: Lay it out in Scene 1. The sixth floor is not on it.

      - name: The Last Page of the List
        style: plain
        heading: Final stocktake, page 113 of 113
        gm_notes: Scene 1, in Accounts. The numbers are the party's.
        text: |
          | Line | Description | Condition | Price |
          |---|---|---|---|
          | Staff 0417 | Complaints, head of | Unyielding | 120 |
          | Staff 0562 | Watchman, large | Never used | 120 |
          | Staff 0733 | Physicist | Slightly singed | 120 |
          | Staff 0666 | Bookseller, with hat | Foxed | 120 |
          | Staff 0901 | Assistant, Saturday | Returned | 120 |
          | Staff 0009 | Lift attendant | Antique | 120 |

      - name: The Loan Agreement
        style: letter
        heading: Memorandum of a Loan
        to: Josiah Garland, draper
        from: Tallow, for the Lender
        gm_notes: Scene 2, once it is won from Madame Ondine.
        text: |
          The Lender advances one hundred and thirteen years of good trade, against all
          stock on the premises at the hour of final closing.

          1. Goods sold before closing are not stock. Goods may not buy themselves.
          2. The shop shall not close while a customer is being served.
          3. The lender’s agent may settle the debt by any game of chance.

      - name: The Staff Newsletter
        style: newspaper
        from: The Garland’s Gazette
        date: Spring number
        heading: Barry Takes Early Retirement
        gm_notes: Scene 1, pinned up in Toys or the café.
        text: |
          Barry from Toys has left us after thirty years, so suddenly that he forgot
          his coat. He is the ninety-first colleague to retire early. Like the others,
          he has been too busy to write.

          In happier news, Toys has taken delivery of a very large bear. Nobody recalls
          ordering it.

      - name: The Note in Lipstick
        style: note
        for: Ida Bellweather
        from: D.
        gm_notes: From Dot. Ida finds it in the lift at the start of Scene 2.
        text: Idie, I did write. It is hard with these fingers. Do not be here at six.
