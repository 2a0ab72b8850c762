system: happy-fun

# Anyone who is in an event's cast and in no party is a secret from the players.
# These characters name no campaign, so they have no budget to keep to.
characters:
  - name: Vermilia
    icon: snowflake
    concept: A dragon with her fire out
    quote: Three hundred years, and I have never once been late.
    description: Sixty feet of grey scales, wrapped in a tapestry.
    physical: 5
    defense: 7
    mental: 5
    resolve: 5
    health: 9
    archetypes: {seasoned performer: 7}
    powers: {Hearth Magic: 1}
    drawbacks: [Bound by Your Word]
    gm_notes: >-
      Frightened, and too proud to say so. She pulls any blow that would take
      someone below Health 1. With her fire back, her Physical and her Hearth Magic
      are both Superb (8).

  - name: Alderman Sudds
    icon: bath
    concept: Owner of the baths
    quote: It is a boulder. Boulders often tap.
    description: Pink, scented and sweating more than the steam explains.
    physical: 2
    defense: 3
    mental: 5
    resolve: 4
    health: 3
    archetypes: {pillar of society: 6}
    powers: {Small Print: 4, Tall Tales: 4}
    drawbacks: [Rational Explanation]
    gm_notes: >-
      He has forty staff to pay, and has been trying since noon not to know what he
      took. Offered a way to look like a hero, he grabs it.

  - name: Grommet
    icon: mountain
    concept: A conscientious bridge troll
    quote: Nobody is to cross. Is any of you Nobody?
    description: Mossy, worried and, for the first time in his life, fragrant.
    physical: 5
    defense: 6
    mental: 2
    resolve: 3
    health: 6
    archetypes: {toll keeper: 4}
    drawbacks: [Terrible Liar]
    gm_notes: >-
      He throws people in the stream instead of hurting them, and gives up after 3
      damage. He has eaten half of his wages. Treated kindly, he helps to haul the
      dragon, for +1 on each roll.

  - name: Clinker
    icon: anvil
    concept: The iron stoker
    quote: KEEP. IT. WARM.
    description: A walking stove with a shovel for a hand. It has been humming lullabies.
    physical: 6
    defense: 5
    mental: 1
    resolve: 4
    health: 8
    archetypes: {boiler golem: 5}
    powers: {Stand Behind Me: 5, Hearth Magic: 4}
    drawbacks: [Safety Protocols]
    gm_notes: >-
      It loves the egg, and knocks people out instead of killing them. It counts as
      furniture. Persuade it twice, against Resolve, that the egg needs its mother,
      and it carries the egg itself, unharmed by the heat.

  - name: The Loofah Guard
    icon: towel-rack
    concept: Very large bath attendants
    quote: Not in those shoes.
    description: White uniforms, vast forearms and wet towels, tightly twisted.
    physical: 4
    defense: 3
    mental: 2
    resolve: 3
    health: 2
    archetypes: {masseur: 5}
    gm_notes: >-
      Each gives up after any damage. Their hits do no harm, but the victim spends
      the next exchange being exfoliated.

  - name: Scintilla
    icon: egg
    concept: The egg, and later the hatchling
    quote: Meep.
    description: The size of a barrel, the colour of a sunset, and ticking.
    physical: 2
    defense: 8
    mental: 1
    resolve: 5
    health: 3
    archetypes: {baby dragon: 3}
    powers: {Hearth Magic: 7}
    gm_notes: >-
      No fall can crack the shell. She taps back if tapped, and goes quiet for
      singing: the first song buys one more exchange.
