system: dude
format: 1
campaigns:
  - name: Night Shoot
    max_dudeness: 6
    house_rules:
      healing: A nap removes one red chip.
      white_chip: A white chip buys a second take.
      red_cap: At the cap you leave the set.
      turn_order: The tallest goes first.
    description: A film crew works **after dark**.
    gm_notes: The studio is bankrupt.
    tags: [film, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/film", licence: CC0}
  - name: Open Set
powers:
  - name: Nail Gun
    type: Gadget
    activation_time: 0
    range: across the room
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 1
    damage: 2
    armor: 1
    defense_bonus: -1
    extra_blue_chips: 2
    uses: 3
    copies: 2
    description: Fastens things to **other things**, such as a [[Crash Mat]].
    gm_notes: It jams on a joker.
    tags: [tool, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/tool", licence: CC0}
drawbacks:
  - name: Stage Fright
    copies: 1
    description: You cannot speak while five strangers watch.
    gm_notes: Count the extras.
    tags: [nerves, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/nerves", licence: CC0}
characters:
  - name: Key Grip
    role: player
    campaign: Night Shoot
    dudeness: 5
    powers: [Nail Gun, Crash Mat, Magic Arrow]
    drawbacks: [Stage Fright]
    fist: true
    chips: {white: 3, blue: 4, red: 1}
    money: $120
    goal_percent: 10%
    concept: Carries everything
    quote: Mind your backs.
    hook: You signed for the crane.
    bonds: [You owe the caterer., Best Boy: You taught him knots.]
    notes: Left-handed.
    description: Broad and quiet.
    gm_notes: Wrote the script.
    tags: [crew, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/crew", licence: CC0}
  - {name: Best Boy, campaign: Night Shoot, dudeness: 5, fist: false, powers: [Stunt Wire]}
  - name: Producer
    role: boss
    dudeness: 11
    powers: [Megaphone]
    gm_notes: Sold the negatives.
  - {name: Guard Dog, role: extra, dudeness: 3, chips: {red: 1}}
events:
  - name: Last Reel
    campaign: Night Shoot
    hours: 3.5 hours
    convention: MidsummerCon
    date: Saturday
    table: 12
    gm: Ida
    party: [Key Grip, Best Boy]
    cast: [Producer, Guard Dog]
    description: One scene is left, and no film.
    gm_notes: |
      ### Scene 1
      The lights fail.
    tags: [finale, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/finale", licence: CC0}
