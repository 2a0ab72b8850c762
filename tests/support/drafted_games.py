"""Games whose characters are made up, by `party` and by the builder."""

BUDGET = """
    derived:
      spent: given(grit, 0) + sum(skills.value) + 2 * count(gear)
    checks:
      overspent: {error: spent > campaign.points + 3, message: "{name} spends {spent}"}
      unarmoured: {warning: not any(g.armour > 0 for g in gear)}
"""
POINT_BUY = """
    game: guild
    kinds:
      move: {}
      playbook: {card: false, fields: {moves: {type: move, many: true}}}
      character:
        fields:
          playbook: {type: playbook, required: true}
          level: {type: integer, default: 1}
          might: {type: integer, required: true}
          wits: {type: integer, required: true}
          flaw: {type: integer, min: 0, max: 0, required: true}
          purse: {fields: {gold: {type: integer, min: 5, required: true}}}
          motto: {type: text, required: true}
          oath: text
          hook: {type: markdown, required: true}
          pace: {type: number, default: 0.5, max: 1000000000000}
          moves: {type: move, many: true}
        checks:
          points: {error: 3 * might + 2 * wits != 120 * level}
          no-oath: {warning: not oath or not notes}
          borrowed: {each: m in moves, warning: m not in playbook.moves}
    ---
    system: guild
    moves: [{name: A}, {name: B}, {name: C}, {name: D}, {name: Doom, secret: true}]
    playbooks: [{name: One, moves: [A, B]}, {name: Two, moves: [C, D]}]
"""
DELVE = """
    game: delve
    dice: {Average: [2, 3, 3, 4, 4, 5]}
    kinds:
      item: {plural: gear, fields: {price: {type: integer, default: 1}}}
      background:
        card: false
        fields: {names: {type: text, many: true}, past: roll_table, purse: text}
      character:
        fields:
          background: {type: background, required: true}
          might: {type: integer, min: 3, max: 18, required: true}
          wits: {type: integer, min: 3, max: 18, required: true}
          saves: {type: integer, keys: [Luck, Nerve]}
          gold: integer
          omen: text
          past: text
          purse: text
          weapons: {type: item, many: true}
          bought: {type: item, many: true}
        checks:
          in-debt: {error: sum(bought.price) > gold}
        draft:
          name: {from: background.names}
          might, wits, gold: {roll: 3d6}
          saves: {roll: 1d4 * 10}
          omen: {roll: Omen}
          past: {roll: background.past}
          purse: {from: background.purse}
          weapons: {roll: Weapon, count: 2}
    ---
    system: delve
    gear: [{name: Axe, price: 8}, {name: Sling, price: 4}, {name: Club, price: 2}, {name: Rope}]
    backgrounds:
      - {name: Miner, names: [Osk, Hild], past: Pit, purse: "{roll: 1dAverage} pence"}
      - {name: Poacher, names: [Wren, Tam]}
    roll_tables:
      - {name: Omen, dice: 1d6, rows: {1-3: A crow, 4-6: "{roll: 1d4 + 1} crows"}}
      - {name: Pit, dice: dAverage, rows: [Flood, Fire, Fall, "{roll: 0dAverage} left"]}
      - {name: Weapon, rows: [Axe, sling, Club]}
"""
