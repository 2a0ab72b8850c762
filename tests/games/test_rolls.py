"""A game file's rolls: their mistakes, their odds, and the questions that they answer."""

import json
import random
import subprocess
import sys
from fractions import Fraction

import pytest

from sheetpress.pipeline.checking import examine
from support.own_game import CREW, problems, write_game

MOVE = "{dice: 2d6, add: [grit, skills], outcomes: {Miss: 6 or less, Partial: 7-9, Hit: 10+}}"
ACTION = """{dice: 4dF, add: skills, untrained: 0, scale: knack, opposed: true, success: 1+,
    difficulties: [Plain, Gifted], outcomes: {Fail: -1 or less, Tie: 0, Win: 1 or more}}"""
EXTENDED = """
    game: spooky
    extends: dude
    kinds: {character: {fields: {nerve: {type: integer, default: 2}}}}
    rolls: {fear: {dice: d6, under: nerve}}
    ---
    system: spooky
    characters: [{name: Vic, dudeness: 3}]
"""


def with_roll(project, roll, character="", crew=CREW):
    """With no `character`, it starts on line 32, in column 6."""
    write_game(project, character, f"rolls:\n  r: {roll}", crew)


def view(name="Marit", kind="character"):
    examined = examine()
    assert not examined.result().problems
    [entry] = [one for one in examined.library.all(kind) if one.name == name]
    return examined.games.view(entry)


def chances(project, *question):
    return json.loads(project.run("odds", *question, "--format", "json").stdout)["chances"]


@pytest.mark.parametrize(
    ("roll", "rows"),
    [
        (MOVE, {"Grit": "2d6−1", "rowing": "2d6+2", "Will": "2d6+1"}),
        ("(level + 1)d6", {"R": "5d6"}),
        ('"{level + 1}d6kh2"', {"R": "5d6kh2"}),
        ('"d{level * 2}"', {"R": "1d8"}),
        ("2d6 + grit", {"R": "2d6−1"}),
        ("2d6 - grit", {"R": "2d6+1"}),
        ("(level / 3)d6 + chips.red", {"R": "1d6+2"}),
        ("d4 + (grit)d6", {"R": "1d4+0d6"}),
        ("(luck)d6", {}),
        ("max(1d{level * 2}!, 1d6!) + grit", {"R": "max(1d8!, 1d6!)−1"}),
        ("(1d6 + level) * 2 + (level)d6ro<=2", {"R": "(1d6+4)×2+4d6ro<=2"}),
        ("d6 * grit + grit / 2", {"R": "1d6×(−1)−1"}),
        ("max(grit, 1)d6!", {"R": "1d6!"}),
        ("""d20 - {'d4+1'} + {'d6+1'} * 2""", {"R": "1d20−1d4+(1d6+1)×2−1"}),
        ("{dice: d20, bonus: luck}", {"R": "1d20"}),
        ("{dice: d20, add: chips, bonus: level}", {"Red": "1d20+6"}),
        ("{dice: d20, add: skills, when: value > 1}", {"rowing": "1d20+2"}),
        ("{dice: (g.weight)d4, each: g in gear if g.weight > 1.6}", {"Boathook": "2d4"}),
        (
            """{pool: [grit, level], dice: "{'{value}d6kh1' if value > 0 else '2d6kl1'}"}""",
            {"Grit": "2d6kl1", "Level": "4d6kh1"},
        ),
    ],
)
def test_what_a_character_rolls(project, roll, rows):
    with_roll(project, roll)
    character = view()
    rolls = character.rolls.json.get("rolls", ())
    assert {
        one["label"]: one["thrown"]["0"]["text"] for r in rolls for one in r["attempts"]
    } == rows
    assert bool(character.odds) == bool(character.odds_chart) == bool(rows)
    assert character.game.rulebook(None).tables["r"].rows
    assert character.game.rulebook(None).charts["r"].bars


@pytest.mark.parametrize(
    ("roll", "column", "words"),
    [
        ("2d6 + 1d", 13, 'bad-roll: "d" makes no sense'),
        ("(level)d6 ^ 2", 16, 'bad-roll: "^ 2" makes no sense'),
        ("(levle)d6", 7, 'did you mean "level"?'),
        ("(level d6", 6, "never closed"),
        ("(gear)d6", 7, "must be a number or dice, but it is a list"),
        ("2d6(level)", 9, "put + or - between them"),
        ("200d6", 6, "too-large: a roll has at most 100 dice"),
        ("{add: grit}", 3, 'has no "dice"'),
        ("{dice: d6, add: girt}", 22, 'did you mean "grit"?'),
        ("{dice: d6, add: motto}", 22, "is text, so it cannot be rolled"),
        ("{dice: d6, add: grit, under: luck}", 28, "cannot have both"),
        ("{dice: d6, pool: grit}", 13, 'must use the trait, which is "value"'),
        ("{dice: d6, under: luck, difficulties: [3]}", 45, 'must use "value"'),
        ("{dice: d6, scale: knak}", 24, 'did you mean "knack"?'),
        ("{dice: d6, outcomes: {A: 3 or less, B: 3+}}", 45, '"B" overlaps "A": 3 is in both'),
        ("{dice: d6, outcomes: {A: lots}}", 31, "no range of results"),
        ("{dice: d6, difficulties: [[1]]}", 32, "a number or a formula"),
        ("max(1d6!, (level)d1!)", 16, "at most half the time"),
        ("{dice: {a: d6 + 1}, outcomes: {A: 1}}", 22, "a part is only dice"),
        ("{dice: {a: d6}}", 13, 'need "outcomes"'),
        ("{dice: {a: d6}, outcomes: {A: max(b) = 1}}", 40, 'unknown name "b"'),
        ("{dice: {a: d6}, outcomes: {A: max(a)}}", 36, "must be true or false"),
        ("{dice: {a: d6}, outcomes: {A: otherwise, B: 1}}", 36, "must be the last"),
        ("{dice: {a: d6}, outcomes: {A: 1}, success: B}", 49, 'no outcome "B"'),
        ("{dice: {a: d6}, outcomes: {A: 1}, opposed: true}", 40, "no one total"),
        ("{dice: {a: d6}, outcomes: {A: 1 in a}, difficulties: 3}", 45, 'put "difficulty" in'),
        ("{dice: {a: d6}, outcomes: {A: 1 in a}, add: grit}", 45, 'put "value" in'),
        ("{dice: {a: d6}, outcomes: {A: 1 in a, B: 2-5}}", 47, "no outcome holds for 17%"),
        ("{dice: {a: d6}, outcomes: {A: max(a) > 1, B: 6 in a, C: otherwise}}", 51, "move it up"),
        ("{dice: {a: 3d6kh1}, outcomes: {A: count(a) = 2, B: otherwise}}", 40, "for no throw"),
        ("{dice: {a: d6}, outcomes: {A: 1 in a}, bonus: 1}", 45, "no outcome uses this"),
        ("{dice: {a: d6}, outcomes: {A: 1 in a and gm_notes = ''}}", 36, "uses a secret"),
        ("{dice: {a: 20d20}, outcomes: {A: '1 < a[3]'}}", 44, "too-large: this tells apart"),
        ("{dice: d6, when: gm_notes}", 23, "uses a secret"),
    ],
)
def test_a_mistake_is_reported_where_it_is(project, roll, column, words):
    with_roll(project, roll)
    [problem] = problems()
    assert problem.startswith(f"32:{column} ") and words in problem


@pytest.mark.parametrize("roll", ["{dice: d6, add: vow}", "{dice: d6, bonus: vow + 1}"])
def test_a_roll_cannot_see_a_track(project, roll):
    with_roll(project, roll, "tracks: {vow: 10}")
    assert "is a track, which a roll cannot see" in problems()[0]


def test_an_outcome_that_needs_a_bonus_can_come_up(project):
    with_roll(project, "{dice: {a: d6}, outcomes: {A: sum(a) + bonus > 12, B: otherwise}}")
    assert not problems()


def test_a_secret_trait_is_not_rolled(project):
    with_roll(project, "{dice: d6, add: doom}", "derived: {doom: {formula: 3, secret: true}}")
    assert "is a secret" in problems()[0]


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        ("(level * 30)d6", 'gives "120d6", but a roll has at most 100 dice'),
        ('"d{grit}"', 'gives "d-1"'),
        ("motto", 'gives "Mind the eels"'),
        ("{dice: {a: d6}, outcomes: {A: 1 / (sum(a) - level) > 0}}", "divides by zero"),
        ("{dice: {a: d6}, outcomes: {A: any(g.weight in a for g in gear)}}", "a derived value"),
        ("{dice: {a: d6}, outcomes: {A: max(a) > level}}", "no outcome holds for 67%"),
        ("{dice: d6!, difficulties: level * 1000}", "to reach 4,001"),
        ("{dice: d6, bonus: 1 / (level - 4)}", "divides by zero"),
    ],
)
def test_check_reports_a_character_whose_dice_fail(project, roll, words):
    with_roll(project, roll)
    [problem] = problems()
    assert problem.startswith('7:11 formula-failed: for character "Marit"') and words in problem


def test_any_text_as_a_roll_gives_odds_or_a_problem(project):
    pieces = [*"(){}'\"d%+-. 2", "d6", "2d6", "dF", "kh1", ">=4", "level", "motto", "gear", "value"]
    pieces += ["(grit)", "{luck}", "{level}", "+grit", " if level else ", "/0", "é"]
    pick, sound = random.Random(1), 0
    for _ in range(150):
        dice = "".join(pick.choices(pieces, k=pick.choice((1, 2, 2, 3, 5))))
        use = pick.choice(("", "add: skills", "under: level", "pool: grit", "each: g in gear"))
        with_roll(project, f"{{dice: {json.dumps(dice)}, {use}}}")
        if not (examined := examine()).result().problems:
            sound += 1
            game = examined.games["marsh"]
            book, character = game.rulebook(None), game.view(examined.library.all("character")[0])
            assert book.tables["r"].columns and book.charts["r"].bars
            assert bool(character.odds) == bool(character.odds_chart)
    assert 10 < sound < 140


def test_a_sheet_has_exact_chances_for_every_roll(project):
    write_game(project, rest=f"rolls:\n  move: {MOVE}\n  save: {{dice: d20, under: level}}")
    table = view().odds
    assert table.columns == ("Roll", "Dice", "Miss", "Partial", "Hit", "Success")
    assert table.rows[0] == ("Move: Grit", "2d6−1", "58%", "33%", "8%", "–")
    assert table.rows[-1][-1].chance == Fraction(1, 5)
    assert [one.title for one in view().rolls.tables] == ["Move", "Save"]


def test_many_traits_share_rows(project):
    skills = {f"s{number}": number % 2 for number in range(12)}
    with_roll(
        project,
        ACTION,
        crew={"system": "marsh", "characters": [{"name": "Marit", "skills": skills}]},
    )
    assert [row[0] for row in view().odds.rows] == ["Very Handy (+1)", "Plain (0)"]


def test_a_kit_has_the_party_and_the_cast(project):
    more = (
        "  - {name: Eel, skills: {rowing: 1}}\nevents: [{name: E, party: [Marit], cast: [Eel]}]\n"
    )
    with_roll(project, ACTION, crew=CREW + more)
    party, cast = view("E", "event").roll_odds
    assert party.rows[0][0] == "rowing" and party.rows[0][1].chance == Fraction(31, 81)
    assert [row[0] for row in cast.rows] == ["Eel: rowing", "Eel: Any other"]
    assert cast.rows[0][1].chance == Fraction(3834, 6561)


@pytest.mark.parametrize(
    ("question", "name", "chance"),
    [
        ("--roll 4d6kh3 --difficulty 15", "success", "25/108"),
        ("--roll 3d6 --at-most 15", "success", "103/108"),
        ("--roll 4dF --difficulty -1 --bonus 1", "success", "76/81"),
        ("--roll d4 --against d4", "tie", "1/4"),
        ("--roll 2d6", "7", "1/6"),
        ("marsh --roll move --bonus 2", "Hit", "5/12"),
        ("--roll move --trait clumsy --difficulty 11", "success", "1/36"),
        ("--roll action --trait 2 --difficulty gifted", "Tie", "19/81"),
        ("--roll action --trait 2 --difficulty gifted", "success", "31/81"),
        ("--roll save --trait 10 --bonus 2 --difficulty hard", "success", "7/20"),
        ("--character marit --trait grit", "Miss", "7/12"),
        ("Marit --roll save --difficulty easy", "success", "1/5"),
    ],
)
def test_exact_answers(project, question, name, chance):
    save = "{dice: d20, under: level, difficulties: {Easy: value, Hard: value / 2}}"
    write_game(project, rest=f"rolls:\n  move: {MOVE}\n  action: {ACTION}\n  save: {save}")
    assert chances(project, *question.split())[name] == chance


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("--roll 2d6 --difficulty 3 --at-most 4", "--difficulty and --at-most do not go together"),
        ("--roll 999d999", "at most 100 dice"),
        ("--roll mvoe", 'did you mean "move"?'),
        ("marsh --dudeness 3", "marsh has no --dudeness"),
        ("--character Marti", 'did you mean "Marit"?'),
        ("--character Marit --trait rowign", 'did you mean "rowing"?'),
        ("--trait gifetd", 'did you mean "Gifted"?'),
    ],
)
def test_a_question_that_makes_no_sense_gets_advice(project, question, advice):
    write_game(project, rest=f"rolls:\n  move: {MOVE}")
    assert advice in project.run("odds", *question.split(), exit_code=2).stderr


def test_plain_odds_means_the_projects_game_and_reports_its_mistakes(project):
    with_roll(project, MOVE)
    assert "Gifted (+2)" in project.run("odds").stdout
    with_roll(project, "2d")
    assert "game.yaml:32:7: error" in project.run("odds", exit_code=1).stderr
    assert chances(project, "--card", "--difficulty", 6) == {"success": "9/17"}


def test_plain_dice_load_no_game(tmp_path):
    script = (
        "import sys; from sheetpress.cli import cli; "
        "cli(['odds', '--roll', 'd6'], standalone_mode=False); "
        "assert not [m for m in sys.modules if 'systems.dude' in m or 'happy_fun' in m]"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)


def test_a_game_that_extends_dude_has_its_odds_and_its_own(project):
    project.write("content/game.yaml", EXTENDED)
    assert chances(project, "spooky", "--card", "--difficulty", 6) == {"success": "9/17"}
    assert chances(project, "Vic", "--roll", "fear", "--bonus", 1) == {"success": "1/2"}
    text = project.run("odds").stdout
    assert "Odds by DUDEness" in text and "Fear (1d6)" in text
    blocks = (one for top in view("Vic").sheet.blocks for one in top.walk())
    [block] = [one for one in blocks if one.sort == "odds"]
    assert block.tables[-1].rows == (("Nerve", "1d6", "33%"),)
