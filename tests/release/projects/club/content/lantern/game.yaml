game: lantern
format: 1
title: Lantern Watch
credit: By the Tuesday Club.
url: https://example.org/lantern
look: plain
colours: {accent: "#1f5560"}
types: {Omen: {colour: indigo, icon: moon}}
scales:
  knack: {from: 0, names: [Green, Able, Keen, Masterly]}
tables:
  purse: {1: 5, 3: 20}
  mood: {0-1: Wary, 2: Calm, 3+: Kind}
  tolls: {Old Bridge: 2}
  ranks: {1: {title: Hand, pay: 2}, 3: {title: Captain, pay: 7}}
  to_hit: {1: {1: 19, 3: 15}}
figures: {bag_size: 6}
kinds:
  move:
    fields:
      type: text
      oil: {type: integer, default: 0}
    card: {cost: oil, effects: [{label: Glow, value: "{oil * 10} paces"}], boxes: oil}
  item:
    plural: kit
    fields:
      bulk: {type: number, default: 1, units: [kg]}
      price: {type: number, format: money}
      worn: boolean
      curse: {type: text, secret: true}
  playbook:
    card: false
    fields:
      vigour: {type: integer, required: true}
      moves: {type: move, many: true}
  campaign:
    fields: {points: {type: integer, default: 6}}
  character:
    fields:
      playbook: {type: playbook, required: true}
      nerve: {type: knack, required: true}
      wits: {type: knack, required: true}
      luck: {type: integer, min: 20, max: 80, default: 50}
      shift: {choices: [dusk, dawn]}
      oath: text
      coins: {fields: {gold: integer, tin: integer}}
      skills: {type: knack, keys: text}
      moves: {type: move, many: true}
      kit: {type: item, many: true, repeats: true}
    advances: [nerve, wits, skills, moves]
    ledger: {label: Renown, cost: renown}
    derived:
      spent: start.nerve + start.wits + count(start.moves)
      renown: sum(3 * (t.value - t.start) for t in traits)
      load: =SUM(kit.bulk)
      worth: {formula: sum(kit.price), format: money}
      third: {formula: wits / 3}
      guard: {terms: [{formula: "10"}, {each: i in kit if i.worn, formula: i.bulk}]}
      burns: {each: m in moves, formula: m.oil * 2}
      daring: {formula: nerve * 2, when: nerve > 2}
      looked_up: '"{purse[nerve]} {mood[wits]} {tolls["old bridge"]} {ranks[nerve].title} {to_hit[1][nerve]} {knack[wits]}"'
      rounded: '"{floor(load)} {ceil(load)} {round(load)} {roundup(load / 3, 1)} {rounddown(load / 3, 2)} {abs(-2 ^ 2)} {mod(7, nerve)} {power(2, nerve)}"'
      gathered: '"{min(kit.bulk)} {max(kit.bulk)} {average(nerve, wits)} {count(distinct(kit))} {first(moves)} {sum(steps(1, nerve))} {given(skills["Dogs"], 9)}"'
      worded: '"{plural(nerve, "die", "dice")} {signed(nerve)} {join(moves, " / ")} {capital(shift)} {lower(name)} {words(name)} {nearest("Loks", skills.name)} {minutes("2 hours")}"'
      tested: any(kit.worn) and not all(i.bulk > 1 for i in kit) and "Halberd" in kit and nerve >= "Keen"
    checks:
      overspent: {error: spent > campaign.points, message: "{name} spends {spent}"}
      too-bulky: {each: i in kit, warning: i.bulk > bag_size, at: kit, message: "{i} is too big"}
    tracks:
      harm: {max: playbook.vigour + nerve}
      oil: {max: 6, start: 3, style: circles}
      dread: {max: 4, style: clock}
  event:
    derived: {lamps: count(party) * 2}
    even: {each: p in party, formula: p.spent, shown: "{value} points"}
    packing: [{item: Candles, count: lamps, why: two each}]
rolls:
  test:
    dice: 2d6
    add: [nerve, wits, skills]
    outcomes: {Miss: 6 or less, Partial: 7 to 9, Hit: 10+}
    opposed: true
  risk:
    dice: "{'{value}d6kh1' if value > 0 else '2d6kl1'}"
    pool: nerve
    outcomes: {Bad: 1-3, Mixed: 4-5, Full: 6}
  fortune: {dice: d%, under: luck, difficulties: {Regular: value, Hard: value / 2}}
  soak: (nerve + 1)d10>=8
house_rules:
  rest: {title: Rest, text: A day's sleep clears all dread.}
reference:
  wages: {title: Wages, columns: [Rank, Pay], rows: [{each: r in ranks, cells: ["{r.title}", "{r.pay}"]}]}
summary:
  - {title: Bags, text: "A bag holds {bag_size} bulk.", table: knack, house_rules: [rest]}
sheet:
  - story
  - scores: [nerve, wits, luck]
  - columns:
      - - details: [playbook, oath, shift, coins]
        - pyramid: skills
        - ticks: moves
          from: playbook.moves
      - - tracks: [harm, oil]
        - clocks: dread
        - {title: Pack, slots: {each: i in kit}, count: 4}
  - cards: moves
