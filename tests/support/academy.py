"""A game whose entries carry rules of every sort."""

import yaml

GAME = """\
game: academy
x-rules: &rules
  modifies: {type: modifiers}
  requires: {type: requirement}
  offers: {type: offers}
kinds:
  school:
    card: false
    fields:
      <<: *rules
      path: {type: integer, keys: talent}
  talent:
    fields:
      <<: *rules
      again: boolean
      uses: {type: formula}
      effect: {type: template}
      charms: {type: charm, many: true}
    card: {boxes: uses}
  charm:
    fields:
      <<: *rules
      circle: {type: integer, default: 1}
      schools: {type: school, many: true}
  item:
    plural: gear
    fields:
      <<: *rules
      bulk: {type: integer, default: 1}
      ranged: boolean
      hex: {type: modifiers, secret: true}
  character:
    fields:
      schools: {type: integer, keys: school, min: 1, max: 5, required: true}
      scores: {type: integer, keys: [Arm, Eye], min: 0, max: 3, required: true}
      purse: {fields: {gold: integer, debt: integer}}
      skills: {type: choice, choices: [Lore, Climb, Sneak, Swim], many: true, choose: 0}
      raises: {type: choice, choices: [Arm, Eye], many: true, repeats: true, choose: 0}
      talents: {type: talent, many: true, repeats_if: again, choose: 0}
      charms:
        type: charm
        many: true
        choose:
          each: s in schools
          label: "{s.name}"
          count: s.value
          from: "[c for c in every(charm) if s in c.schools and c.circle <= s.value]"
      gear:
        type: item
        many: true
        with:
          count: {type: integer, default: 1}
          worn: {type: boolean, default: false}
      pet: {type: item, held: false, with: {mood: {choices: [Calm, Wild], required: true}}}
      favourite: {type: item, from: gear, held: false}
      vault: {type: item, many: true, secret: true}
      doom: {type: integer, secret: true, default: 0}
    derived:
      level: sum(schools.value)
      learnt: {held: true, formula: "[t for s in schools for t in s.path if t.value <= s.value]"}
      gifts: {held: true, formula: learnt.charms + talents.charms}
      arm: scores["Arm"] + count(r for r in raises if r = "Arm")
      guard: 10 + scores["Eye"]
      pace: 6
      load: sum(g.bulk * g.count for g in gear)
      to_hit: {each: g in gear, formula: arm, label: "With {g.name}"}
      fate: 2 * doom
    draft:
      raises: {prefer: [Arm, Arm]}
schools:
  - name: Blade
    path: {Parry: 1, Rally: 2}
    offers:
      skills: {count: 2, from: [Climb, Sneak, Swim], when: this = first(schools)}
      talents:
        - {label: Style, from: [Aim, Brace]}
        - {count: this.value - 2}
  - name: Tome
    requires: count(schools) = 1 or scores["Eye"] >= 2
    path: {Spark: 1}
    offers:
      skills: {from: [Lore, Swim]}
talents:
  - {name: Parry, modifies: {guard: +1}}
  - {name: Rally, uses: level, effect: "heal 1d6+{level}"}
  - {name: Spark, charms: [Light], copies: 0}
  - {name: Aim, modifies: {to_hit: {add: 2, when: target.ranged}}}
  - {name: Brace, modifies: {guard: {base: 12 + arm}}}
  - {name: Heave, requires: arm >= 3, modifies: {pace: -1}}
  - {name: Train, again: true, offers: {raises: 2}}
charms:
  - {name: Light}
  - {name: Mend, schools: [Tome, Blade]}
  - {name: Ward, schools: [Tome], modifies: {guard: {add: 1, stacks: ward}}}
  - {name: Haste, circle: 2, schools: [Tome], modifies: {pace: {multiply: 1.5}}}
  - {name: Fly, circle: 3, schools: [Tome]}
gear:
  - {name: Bow, ranged: true}
  - {name: Mail, bulk: 2, modifies: {guard: {add: 2, when: this.worn, stacks: ward}}}
  - {name: Belt, modifies: {scores: {Arm: {at_least: 3}}, purse.gold: 5 * this.count}}
  - {name: Lens, modifies: {scores: {Eye: +2, Arm: -1}}}
  - {name: Irons, modifies: {pace: [{at_most: 4}, -1]}}
"""
ADA = {
    "name": "Ada",
    "schools": {"Blade": 1},
    "scores": {"Arm": 1, "Eye": 1},
    "skills": ["Climb", "Swim"],
    "talents": ["Aim"],
    "charms": ["Mend"],
}


def write_academy(project, more="", **changes):
    """The game, `more` entries, and Ada with some changes. None takes a field away."""
    project.write("content/game.yaml", GAME)
    project.write("content/more.yaml", f"system: academy\n{more}")
    ada = {key: value for key, value in (ADA | changes).items() if value is not None}
    project.write("content/ada.yaml", yaml.safe_dump({"system": "academy", "characters": [ada]}))
