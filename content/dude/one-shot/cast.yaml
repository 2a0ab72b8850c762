system: dude

# Anyone who is in an event's cast and in no party is a secret from the players.
characters:
  - name: Mr Tallow
    role: boss
    icon: briefcase
    campaign: Garland's Department Store
    concept: The lender's auditor
    quote: Please do not think of it as an ending. Think of it as a display.
    description: A grey suit, a soft voice, and a face that runs slightly near radiators.
    dudeness: 8
    powers: [Poker Face, Wax Poppet, Magic Arrow, Pocket Force Field]
    drawbacks: [Jobsworth]
    gm_notes: >-
      He never lies, never hurries and cannot refuse a wager. He has everyone's
      signature for his poppets. Each 8 red chips melt him for two turns. A
      handwritten sign stops him as well as a printed one.

  - name: Madame Ondine
    role: boss
    icon: scissors
    campaign: Garland's Department Store
    concept: The first mannequin
    quote: Stand up straight, dear. You will be holding that pose for some time.
    description: Plaster, pearls and a 1926 bob. Her lips do not move.
    dudeness: 6
    powers: [Opinionated Sword, Holographic Decoy, Play Dead]
    drawbacks: [Oath of Fair Play]
    gm_notes: >-
      Once head of Gowns, and the first instalment of interest. Her sword is a pair
      of shears and her decoy a fitting mirror. She yields at 7 red chips, or when
      shown that her bargain was never put in writing.

  - name: Mrs Anstruther
    role: extra
    icon: handbag
    campaign: Garland's Department Store
    concept: The last customer
    quote: Do you have it in a slightly different beige?
    description: A headscarf, a tartan trolley and fifty years of patience.
    dudeness: 6
    powers: [Flask of Tea]
    gm_notes: >-
      She came in for a lampshade and has noticed nothing odd. Nothing in the shop
      may harm a customer. She has never made up her mind about anything.

  - name: Bartholomew Bear
    role: extra
    icon: panda
    campaign: Garland's Department Store
    concept: Nine feet of unsold plush
    quote: I love you. I love you. Do not go.
    description: One eye, a pull-string, and arms that meet behind your back.
    dudeness: 8
    powers: [Stab Vest]
    drawbacks: [Afraid of the Dark]
    gm_notes: >-
      Formerly Barry from Toys. His armour is stuffing and his attack is a hug. He
      sits down at 5 red chips, or when the lights go out. Befriended, he will block
      one aisle in Scene 3.

  - name: The Spring Collection
    role: extra
    icon: shirt
    campaign: Garland's Department Store
    concept: Retired staff, in pastels
    description: Mannequins with familiar faces, a little nearer than they were.
    dudeness: 4
    gm_notes: >-
      Each comes apart at 2 red chips, and is dressed and standing again by the next
      scene. Calling one by its old name (5) stops it.

  - name: The Tallymen
    role: extra
    icon: tag
    campaign: Garland's Department Store
    concept: Knee-high bailiffs
    quote: Reduced! Reduced!
    description: Brown overalls, too many fingers, and a pricing gun apiece.
    dudeness: 3
    powers: [Gaffer Tape]
    gm_notes: >-
      One red chip bursts one into receipts. Each hit that they land also marks its
      victim down by 10, which sharp players will start to arrange on purpose.
