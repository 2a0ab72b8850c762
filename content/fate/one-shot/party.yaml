system: fate

characters:
  - name: Captain Odile Marchetti
    icon: plane
    campaign: The Meridian Line
    concept: The captain, who has flown through worse
    quote: We have never lost a passenger. We have mislaid two.
    hook: One more late arrival and the Line takes your ship. You promised the crew that it would not.
    description: A flying coat, a cold pipe and a way of looking at clouds as if they owed her money.
    high_concept: Last of the Seat-of-the-Pants Captains
    trouble: The Timetable Is Sacred
    aspects:
      - Bram Has Kept Me Airborne for Twenty Years
      - Medals at the Bottom of a Drawer
      - I Can Smell Weather
    skills:
      Drive: Great
      Shoot: Good
      Will: Good
      Notice: Fair
      Provoke: Fair
      Rapport: Fair
      Athletics: Average
      Contacts: Average
      Fight: Average
      Physique: Average
    stunts: [Any Landing Will Do, Shoot the Rope, I Have Had Worse Mondays]
    gm_notes: Compel her trouble when turning back for somebody would make the ship late.

  - name: Bram Okonkwo
    icon: wrench
    campaign: The Meridian Line
    concept: The engineer, who can lift most problems
    quote: She is not rattling. She is thinking.
    hook: The ship is flying four hundredweight heavy, and you take that personally.
    description: Fills a corridor. Carries a spanner as other men carry a rosary.
    high_concept: Engineer Who Talks to the Engines
    trouble: Nobody Hurts My Ship
    aspects:
      - Pim Is the Apprentice I Never Asked For
      - Heavyweight Champion of the Coal Docks
      - Pockets Full of Spare Parts
    skills:
      Crafts: Great
      Fight: Good
      Physique: Good
      Athletics: Fair
      Drive: Fair
      Will: Fair
      Academics: Average
      Empathy: Average
      Notice: Average
      Provoke: Average
    stunts: [String and Sealing Wax, Percussive Maintenance, Built Like a Bollard]
    gm_notes: He can mend the Navigator, or stop it with one blow. Let him see both.

  - name: Dr Ysolde Fairweather
    icon: book-open-text
    campaign: The Meridian Line
    concept: The passenger who brought the crate
    quote: It is perfectly safe. It has been perfectly safe for nine hundred years.
    hook: The crate in the hold is the find of your life. You did not mention that it ticks.
    description: Tweed, sunburn and three pencils in her hair.
    high_concept: Archaeologist Banned from Three Museums
    trouble: I Must Know What It Does
    aspects:
      - The Captain Flew Me Out When Nobody Else Would
      - Fluent in Six Dead Languages
      - Aunt Honoria's Cheque Book
    skills:
      Academics: Great
      Investigate: Good
      Lore: Good
      Rapport: Fair
      Resources: Fair
      Will: Fair
      Athletics: Average
      Empathy: Average
      Notice: Average
      Shoot: Average
    stunts:
      [I Wrote the Footnote, Forty Minutes on Pottery, The Smudge on Your Cuff, Send Me the Bill]
    gm_notes: She alone can speak to the Navigator. Baron Voss was her tutor, and took her credit.

  - name: Pim Salazar
    icon: key-round
    campaign: The Meridian Line
    concept: The youngest of the crew, and the quickest
    quote: I was not listening at the door. I was leaning on it with my ear.
    hook: A steward paid you a crown to leave the hold unlocked. You wish that you had asked why.
    description: A uniform two sizes too large, with room in it for other people's things.
    high_concept: Stowaway Promoted to Cabin Crew
    trouble: It Was Just Lying There
    aspects:
      - Dr Fairweather Is Teaching Me to Read
      - Knows Every Crawlway on the Ship
      - No Fear of Heights Whatever
    skills:
      Athletics: Great
      Burglary: Good
      Stealth: Good
      Contacts: Fair
      Deceive: Fair
      Notice: Fair
      Crafts: Average
      Empathy: Average
      Fight: Average
      Rapport: Average
    stunts: [Chandelier Reflex, Hairpin Virtuoso, It Was Me All Along]
    gm_notes: Pim knows Miss Thrupp's face. Offer a fate point to keep quiet about it for a while.
