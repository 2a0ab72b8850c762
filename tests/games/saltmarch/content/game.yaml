# A game of dice pools, classes and inventory slots, written as a spreadsheet's user would.
game: saltmarch
title: Saltmarch
look: parchment
tables:
  levels: {0-9: 1, 10-24: 2, 25-44: 3, 45+: 4}
  ranks: {1: Drover, 2: Outrider, 3: Pathfinder, 4: Caravan Master}
kinds:
  class:
    card: false
    fields:
      grit: {type: integer, required: true}
      knacks: {type: knack, many: true}
  skill:
    card: false
    fields:
      attribute: {choices: &attributes [Brawn, Grace, Wits], required: true}
  knack:
    fields:
      level: {type: integer, default: 1}
      water: {type: integer, default: 0}
    card: {cost: water}
  item:
    plural: gear
    fields:
      bulky: boolean
      worn: boolean
      damage: text
      price: {type: number, shown: "{value} scrip"}
      curse: {type: text, secret: true}
    derived:
      slots: =IF(worn, 0, IF(bulky, 2, 1))
    card: {facts: [damage, price, slots]}
  condition:
    fields:
      hinders: {choices: *attributes}
    card: {drawback: true}
  campaign:
    fields:
      attribute_points: {type: integer, default: 7}
      skill_points: {type: integer, default: 5}
  character:
    fields:
      class: {type: class, required: true}
      xp: {type: integer, label: XP, default: 0}
      attributes: {type: integer, keys: *attributes, min: 1, max: 5, fewest: 3, required: true}
      skills: {type: integer, keys: skill, min: 1, max: 3}
      knacks: {type: knack, many: true}
      gear: {type: item, many: true, repeats: true}
      conditions: {type: condition, many: true}
      debt: {type: text, secret: true}
    advances: [skills, knacks]
    derived:
      level: levels[xp]
      rank: =ranks[level] & " " & class
      capacity: 6 + attributes["Brawn"]
      load: =SUM(gear.slots) + COUNTA(conditions)
      bulky_items: {formula: COUNT(gear.bulky), hidden: true}
      pace: =IF(OR(load > capacity, bulky_items > 2), "Slow", IF(load = capacity, "Laden", "Free"))
      advances_taken:
        formula: sum(t.value - t.start for t in traits) + count(advances.knacks)
        hidden: true
    checks:
      too-many-attribute-points:
        error: sum(attributes.value) > campaign.attribute_points
        at: attributes
        message: "{name} spends {sum(attributes.value)} of {campaign.attribute_points} points"
      too-many-skill-points:
        error: sum(start.skills.value) > campaign.skill_points
        at: skills
        message: "{name} starts with {sum(start.skills.value)} of {campaign.skill_points} ranks"
      too-many-advances:
        error: advances_taken > 2 * (level - 1)
        at: advances
        message: "{name} has {advances_taken} advances, and level {level} gives {2 * (level - 1)}"
      knack-out-of-reach:
        each: k in knacks
        error: k not in class.knacks or k.level > level
        message: "{k} is not open to a {class} of level {level}"
      overloaded:
        warning: load > capacity
        at: gear
        message: "{name} fills {load} of {capacity} slots"
    tracks:
      grit: =class.grit + ROUNDUP(level / 2, 0)
      water: {max: 6, start: 6, style: circles}
      storm: {max: 6, style: clock}
    draft:
      knacks: {count: 1}
      conditions: {count: 0}
rolls:
  test:
    each: s in skills
    dice: (attributes[s.attribute] + s.value - count(c.hinders = s.attribute for c in conditions))d6>=5
    outcomes: &outcomes {Failure: 0, Success: 1, Triumph: 2+}
  unskilled:
    pool: attributes
    dice: (value)d6>=5
    outcomes: *outcomes
sheet:
  - scores: [attributes, level]
  - columns:
      - - details: [class, rank, xp, pace]
        - skills
        - odds
      - - tracks
        - title: Pack
          slots: [{each: g in gear, size: g.slots}, conditions]
          count: capacity
  - cards: [knacks, conditions]
