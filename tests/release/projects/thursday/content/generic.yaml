system: generic
powers:
  - name: Frost Lance
    type: Level 2 evocation
    fields: {Casting Time: 1 action, Range: 60 ft}
    copies: 1
    description: A spear of ice.
    gm_notes: It melts by noon.
    tags: [cold, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/cold", licence: CC0}
drawbacks:
  - name: Chilblains
    type: Ailment
    fields: {Lasts: a week}
    copies: 1
    description: Your fingers fumble.
    gm_notes: Goose fat cures it.
    tags: [cold, modern]
    image: lamp.svg
    icon: sword
    source: {author: Thursday Table, url: "https://example.org/cold", licence: CC0}
