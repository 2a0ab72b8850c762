system: happy-fun
campaigns:
  - name: Harbour Lights
    genre: fantasy
    points: 30
    max_rank: 6
    max_ranks: {physical: 7, defense: 6, mental: 4, resolve: 6, health: Good, powers: 5}
    exceptions: {count: 1, max_rank: 8}
    recovery: 12 hours
    dice: 3d6
    damage: wounds
    token_minutes: 25
    drawback_refund: 2
    health_soak: 4
    house_rules:
      drawbacks: A drawback is worth two points.
      wound_damage: Health over four comes off each hit.
    description: Smugglers and *fog*.
    gm_notes: The lighthouse is a ship.
    tags: [port, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/port", licence: CC0}
  - {name: Cold Cellar, genre: horror, dice: d%, recovery: session, max_ranks: {archetypes: 5}}
  - {name: Star Court, genre: epic, points: 40, dice: 4d6, recovery: lifetime}
  - {name: Parlour, points: 20, dice: diceless, recovery: day}
  - {name: Plain Fare, dice: 4dF, damage: health}
powers:
  - name: Signal Lamp
    type: item
    copies: 2
    description: Speaks across a mile of water.
    gm_notes: Something answers.
    tags: [light, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/light", licence: CC0}
  - {name: Sea Legs, type: ability, description: You never fall on deck.}
  - {name: Gull, type: pet}
  - {name: Skiff, type: vehicle}
  - {name: Deckhand, type: minion, secret: false}
  - {name: Splicing, type: skill}
drawbacks:
  - name: Seasick
    copies: 1
    description: Any swell lays you low.
    gm_notes: Ginger helps.
    tags: [ailment, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/ailment", licence: CC0}
characters:
  - name: Lookout
    campaign: Harbour Lights
    physical: 4
    defense: Poor
    mental: Poor (3)
    resolve: 3
    health: 3
    archetypes: {thief: 7}
    powers: {Signal Lamp: 4, Splicing: 1}
    expertise: {ropes: 1}
    drawbacks: [Seasick]
    advances:
      physical: 5
      defense: 4
      mental: 4
      resolve: 4
      health: 5
      archetypes: {thief: 8, smith: 3}
      powers: {Signal Lamp: 6, Gull: 2}
    concept: Sees it first
    quote: Sail ho.
    hook: You saw the wreck.
    bonds: {Pilot: She pays your rent.}
    notes: Sleeps aloft.
    description: Thin and sunburnt.
    gm_notes: Short-sighted.
    tags: [crew, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/crew", licence: CC0}
  - name: Pilot
    campaign: Harbour Lights
    physical: 3
    defense: 3
    mental: 4
    resolve: 3
    health: 3
    archetypes: {old sailor: 4}
    powers: {Skiff: 2}
    expertise: {tides: 2}
  - name: Wrecker
    physical: 6
    defense: 5
    mental: 4
    resolve: 5
    health: 7
    archetypes: {brute: 6}
    powers: {Deckhand: 3, Hearth Magic: 7}
    gm_notes: Keeps the false light.
  - name: Caretaker
    campaign: Cold Cellar
    physical: 2
    defense: 2
    mental: 5
    resolve: 6
    health: 4
    archetypes: {janitor: 5}
    powers: {Sea Legs: 3}
events:
  - name: Fog on Pier Nine
    campaign: Harbour Lights
    hours: 4
    convention: MidsummerCon
    date: Sunday
    table: B
    gm: Ida
    party: [Lookout, Pilot]
    cast: [Wrecker]
    description: A ship is overdue.
    gm_notes: It is already in.
    tags: [fog, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/fog", licence: CC0}
