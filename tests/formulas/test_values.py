"""What formulas give, for the character in support/own_game.py."""

import json

import pytest

from support.own_game import AFTER_DICE, shown, write_game
from support.project import Project

VALUES = {
    **AFTER_DICE,
    "1 / 3 * 3": 1,
    "0.1 + 0.2": 0.3,
    "2 + 3 * 4 - (1 + 1)": 12,
    "-2 * -level": 8,
    "1 / 3": 1 / 3,
    "=SUM(level, 2) × 2 − 1": 11,
    "[floor(-0.5), ceil(-0.5), abs(-3), mod(7, 3)]": [-1, 0, 3, 1],
    "[round(2.5), round(-2.5), round(0.49), round(1.005, 2)]": [3, -3, 0, 1.01],
    "[ROUNDUP(-1.21, 1), ROUNDUP(level / 3), ROUNDDOWN(-1.9), INT(-1.9)]": [-1.3, 2, -1, -2],
    "[2 * level ^ 2, -2 ^ 2, 2 ^ -1, POWER(1.5, 2)]": [32, -4, 0.5, 2.25],
    "[level = 4, level <> 4, AND(level > 1, grit > 1), OR(grit > 1, NOT(luck), false)]": (
        [True, False, False, True]
    ),
    "AND(g.weight > 1.6 for g in gear)": False,
    '=name & " of level " & level + 1 & luck': "Marit of level 5",
    "[count(g.weight > 1.6 for g in gear), COUNTA([0, 1])]": [1, 2],
    "1 <= level <= 3": False,
    "level > 3 and not grit > 0": True,
    "0 or level": 4,
    "[level or 'no', luck or 'no', 'a' if luck else 2]": [4, "no", 2],
    "'high' if level > 9 else 'mid' if level > 3 else 'low'": "mid",
    "IF(level > 9, 1, 2)": 2,
    "(level > 3) + 1": 2,
    "gear.weight": [2, 1.5],
    "gear.armour": [None, 1],
    "sum(g.weight for g in gear if g.armour > 0)": 1.5,
    "[count(gear), count(gear.armour), min(gear.weight), max(gear.armour)]": [2, 1, 1.5, 1],
    "[min(3, level, 9), max(gear.weight, 1), average(gear.weight)]": [3, 2, 1.75],
    "[any(g.armour > 0 for g in gear), all(g.armour > 0 for g in gear)]": [True, True],
    "sum(g.weight * s.value for g in gear for s in skills)": 10.5,
    "[sum(g.weight for g in gear if false), max(g.weight for g in gear if false)]": [0, None],
    "[purse[0], purse[1], purse[2.9], purse[level], purse[99]]": [None, 5, 5, 20, 80],
    "[tolls['old  BRIDGE'], tolls['Ford'], tolls['ferry']]": [2, 0.5, None],
    "ranks[level + 1].title": "Pilot",
    "sum(ranks.pay)": 11,
    "grid[2][level]": 30,
    "[skills['will'], skills['Rowing'], skills['Lore']]": [1, 2, None],
    "skills.name": ["rowing", "Will"],
    "sum(p.value * p.weight for p in packed)": 0.3,
    "packed.name": ["Wick"],
    "gear[2].name": "Oilskin",
    "[chips.white, chips.red, chips['red']]": [None, 2, 2],
    "campaign.points": 4,
    "[campaign == none, campaign.name == none]": [True, True],
    "class": "Reed Cutter",
    "class == 'Reed Cutter' and class in ['eeler', 'reed cutter']": True,
    "grit == 'Clumsy' and skills['Will'] >= 'Very Handy'": True,
    "[knack[grit], knack(grit), knack(7)]": ["Clumsy", "Clumsy (−1)", "+7"],
    "['boathook' in gear, 'Wick' not in gear, 'night' in tags, 'eels' in motto]": [True] * 4,
    "any(p in gear for p in packed)": False,
    "[luck, luck + 1, -luck, floor(luck), given(luck, 7), given(0, 7)]": [*[None] * 4, 7, 0],
    "[luck > 0, luck == none, luck != 1, not luck]": [None, True, True, True],
    "1 if luck > 0 else 2": 2,
    "[sum(luck, 2), min(luck, 2)]": [2, 2],
    "first(gear).needs.needs.weight": None,
    "steps(1, level)": [1, 2, 3, 4],
    "distinct(gear + gear).name": ["Boathook", "Oilskin"],
    "'{name} has {plural(count(gear), \"thing\")}: {gear}.'": (
        "Marit has 2 things: Boathook and Oilskin."
    ),
    "'{{' + '{signed(level)} {1 / 3} {1 / 8}{luck}' + '}}'": "{+4 0.33 0.125}",
    "[join(gear, 'or'), join(gear, '/'), capital(lower('A B'))]": [
        "Boathook or Oilskin",
        "Boathook/Oilskin",
        "A b",
    ],
    "[words(motto), minutes('1.5 hours')]": [3, 90],
    "[duration(206), period('12h'), nearest('Oilskn', gear)]": [
        "3 h 26 min",
        "12 hours",
        "Oilskin",
    ],
    "later * 2": 10,
}


@pytest.fixture(scope="module")
def derived(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("values"))
    lines = [f"  x{n}: {json.dumps(text, ensure_ascii=False)}" for n, text in enumerate(VALUES)]
    write_game(project, "\n".join(["derived:", *lines, "  later: level + 1"]))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project.root)
        return dict(zip(VALUES, shown(project)[0]["derived"].values(), strict=False))


@pytest.mark.parametrize("formula", VALUES)
def test_a_formula_gives_its_value(derived, formula):
    # As text, so that 1.0 differs from 1, and true from 1.
    assert json.dumps(derived[formula]) == json.dumps(VALUES[formula])


def test_a_sum_shows_its_terms(project):
    write_game(
        project,
        """
        derived:
          load: sum(gear.weight) + sum(p.value * p.weight for p in packed)
          guard: 10 + grit - level * 2 + skills["Will"]
          coins: purse[level]
          toll: {formula: level / 8, format: money, note: "an eighth of {level}"}
          best: {formula: max(skills.value), format: knack}
          fate: {when: luck, otherwise: no luck is given, formula: luck}
          uses: {each: g in gear, formula: g.weight * 2}
          cost: {terms: [{label: base, formula: 3}, {each: s in skills, formula: s.value}]}
          step: {hidden: true, formula: 1}
        """,
    )
    assert project.run("show", "--name", "Marit").stdout.partition("  Load")[2].splitlines() == [
        " 3.8 = Boathook 2 + Oilskin 1.5 + Wick 0.3",
        "  Guard 2 = 10 − Grit 1 − (level * 2) 8 + Will 1",
        "  Coins 20 = purse[level]",
        "  Toll 0.50 (an eighth of 4)",
        "  Best Gifted (+2) = max(skills.value)",
        "  Uses",
        "    Boathook 4",
        "    Oilskin 3",
        "  Cost 6 = base 3 + rowing 2 + Will 1",
        "  Fate: none (no luck is given)",
    ]


def test_each_character_gets_the_lists_and_defaults_of_its_own_campaign(project):
    project.write(
        "content/game.yaml",
        """\
game: marsh
kinds:
  boat:
    fields: {draught: integer}
    derived:
      clearance: campaign.depth - draught
  campaign:
    fields:
      depth: integer
      tolls: {type: integer, keys: text}
  character:
    fields:
      home: text
      berth: {fields: {boat: {type: boat, default: Punt}}}
    derived:
      seen: >-
        "{home in campaign.tolls} {campaign.tolls[home]} {berth.boat.clearance}"
""",
    )
    project.write(
        "content/crew.yaml",
        """\
system: marsh
boats: [{name: Punt, draught: 1}]
campaigns:
  - {name: Spring, depth: 9, tolls: {Ford: 2, Weir: 3}}
  - {name: Drought, depth: 2, tolls: {Weir: 7}}
characters:
  - {name: A, campaign: Spring, home: weir}
  - {name: B, campaign: Drought, home: Ford}
  - {name: C, campaign: Drought, home: Weir}
  - {name: D, campaign: Spring, home: Ford}
""",
    )

    seen = [one["derived"]["seen"] for one in shown(project)]

    assert seen == ["yes 3 8", "no  1", "yes 7 1", "yes 2 8"]


def test_a_zero_modifier_leaves_the_dice_of_a_roll_as_they_are(project):
    game = {"game": "inn", "rolls": {"hit": "1d8{signed(0)}"}, "kinds": {"character": {}}}
    project.write("content/game.yaml", game | {"characters": [{"name": "Ada"}]})
    assert "1d8 " in project.run("odds", "--character", "Ada").stdout
