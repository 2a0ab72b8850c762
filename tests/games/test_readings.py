"""Outcomes that are formulas, against going through every way that the dice can fall."""

import json
import re
import shlex
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetpress.formulas.budget import Budget, Frame
from sheetpress.formulas.values import Thing
from sheetpress.games.rolls.reading_odds import MOST_STEPS
from sheetpress.games.rolls.samples import samples
from sheetpress.pipeline.checking import examine
from support.manual import SAMPLES

RECIPES = {path.name: path.read_text("utf-8") for path in SAMPLES.glob("dice/*.yaml")}
D4, D6, D10 = range(1, 5), range(1, 7), range(1, 11)
TESTS = [
    "sum(a) > sum(b) + 4",
    "sum(a) = 9 or sum(b) < 0",
    "max(a) = 3 or min(a, b) >= 2",
    "2 = count(d for d in a + b if d > 2)",
    "count(d for d in a if d = max(a)) >= 2",
    "count(d for d in b if sum(a) > 4 * d) = 1",
    "4 in a and not 1 in b",
    "max(b) in a",
    "count(distinct(a)) = 2",
    "distinct(a)[2] = 2",
    "first(distinct(b + a)) = 1",
    "any(count(e for e in a if e = d) = 2 and d > 2 for d in a)",
    "sum(count(e for e in a if d = e) for d in distinct(a) if d < 3) > 1",
    "any(count(e for e in a if e >= d) = 2 for d in a)",
    "any(count(e for e in b if e = d) = 1 for d in a)",
    "all(d > 1 for d in a) or average(b) = 1",
    "a[2] - a[3] = 1",
    "max(-d for d in a) < -1",
    "sum(d - 2 for d in a) > 1",
]


def attempt(project, dice, tests):
    outcomes = {f"O{n}": {"when": test} for n, test in enumerate(tests)} | {"Rest": "otherwise"}
    game = {"game": "g", "rolls": {"r": {"dice": dice, "outcomes": outcomes}}}
    project.write("content/game.yaml", json.dumps(game))
    examined = examine(every_game=True)
    assert {one.code for one in examined.problems} <= {"unreachable-outcome"}
    game = examined.games["g"]
    return samples(game.records.of(None), game.definition.rolls["r"])[0]


@pytest.mark.parametrize(
    ("dice", "faces", "split"),
    [
        ({"a": "3d4", "b": "2d4"}, [D4] * 5, lambda f: (f[:3], f[3:])),
        ({"a": "4d4kl3", "b": "dF"}, [D4] * 4 + [(-1, 0, 1)], lambda f: (sorted(f[:4])[:3], f[4:])),
        ({"a": "2d4+d6r1", "b": "0d6"}, [D4, D4, D6[1:]], lambda f: (f, ())),
    ],
)
def test_reading_one_throw_of_each_kind_is_as_good_as_reading_all(project, dice, faces, split):
    throws = [[sorted(part, reverse=True) for part in split(one)] for one in product(*faces)]
    for tests in zip(TESTS, TESTS[1:] + TESTS[:1], strict=True):
        made, ways = attempt(project, dice, tests), Counter()
        for a, b in throws:
            frame = Frame(Thing(), {"a": a, "b": b}, Budget(), "", {})
            ways[next((n for n, t in made.roll.reading.tests.items() if t.run(frame)), "")] += 1
        exact = {name: Fraction(ways[name], len(throws)) for name in ("O0", "O1", "Rest")}
        assert made.odds.chances == exact, tests


@pytest.mark.parametrize(
    ("dice", "test", "chance"),
    [
        ("20d6", "count(d for d in dice if d = 6) < 2", Fraction(5**20 + 20 * 5**19, 6**20)),
        ("20d20", "count(distinct(dice)) = 1", Fraction(1, 20**19)),
        ("20d10!>=8", "count(d for d in dice if d >= 8) = 0", Fraction(7, 10) ** 20),
        ("20d6!", "sum(dice) = 20", Fraction(1, 6**20)),
        ("1d6!", "max(dice) >= 61", Fraction(1, 6**10)),
        ("1d6!>=5", "count(dice) = 2", Fraction(5, 36)),
    ],
)
def test_large_pools_and_explosions_are_exact_and_cheap(project, dice, test, chance):
    odds = attempt(project, dice, [test]).odds
    assert odds.chances["O0"] == chance and odds.steps < MOST_STEPS / 10


@pytest.fixture
def recipes(project):
    for name, game in RECIPES.items():
        project.write(f"content/{name}", game)
    return project


def test_the_recipes_give_the_odds_that_they_show(recipes):
    recipes.run("check", "--strict")
    examples = r"(?m)^# \$ sheetpress (.*)\n((?:#(?! \$).*\n)+)"
    shown = [one for game in RECIPES.values() for one in re.findall(examples, game)]
    assert len(shown) > 5
    for command, answer in shown:
        assert recipes.run(*shlex.split(command)).stdout == re.sub(r"(?m)^# ?", "", answer)


def move(action, one, other):
    beaten = (min(action + 2, 10) > one) + (min(action + 2, 10) > other)
    return ("Miss", "Weak", "Strong")[beaten] + " match" * (one == other)


def highest(*dice):
    return (
        "Critical"
        if dice.count(6) > 1
        else {6: "Full", 5: "Partial", 4: "Partial"}.get(max(dice), "Bad")
    )


def with_banes(*dice):
    return ("Success" if 6 in dice else "Failure") + " with a bane" * (1 in dice)


@pytest.mark.parametrize(
    ("question", "faces", "read"),
    [
        ("oaths --trait 2", [D6, D10, D10], move),
        ("knives --trait 3", [D6] * 3, highest),
        ("knives --trait 0", [D6] * 2, lambda *dice: highest(min(dice))),
        ("--character Wick --trait prowl --bonus 2", [D6] * 4, highest),
        ("--character Rusk --roll test --trait Endure", [D6] * 5, with_banes),
        (
            "pairs --roll doubles --trait 1 --bonus 1",
            [D6] * 2,
            lambda a, b: "Doubles" if a == b else "Hit" if a + b + 2 >= 8 else "Miss",
        ),
    ],
)
def test_the_recipes_follow_their_rules(recipes, question, faces, read):
    ways = Counter(read(*throw) for throw in product(*faces))
    given = json.loads(recipes.run("odds", *question.split(), "--format", "json").stdout)["chances"]
    ours = {name: Fraction(one) for name, one in given.items() if name != "success"}
    assert +Counter(ours) == {name: Fraction(count, ways.total()) for name, count in ways.items()}


def test_a_kit_has_the_chance_of_success_or_else_of_every_outcome(recipes):
    event = "---\nsystem: {}\nevents: [{{name: Night, party: [{}]}}]\n"
    recipes.write(
        "content/events.yaml", event.format("oaths", "Kesh") + event.format("knives", "Wick")
    )
    examined = examine()
    rows = {
        e.system: examined.games.view(e).odds.rows[0]
        for e in examined.library.all("event")
        if not e.builtin
    }
    assert rows == {"oaths": ("Edge", "77%"), "knives": ("Prowl", "3% / 28% / 44% / 25%")}


def test_a_game_that_adds_dice_to_another_keeps_the_rest_of_it(project):
    project.write("content/game.yaml", "{game: more, extends: fate, dice: {Odd: [1, 3]}}")
    assert "4dF" in project.run("odds", "more").stdout
    assert "25.0% (1/4)" in project.run("odds", "--roll", "2dOdd", "--difficulty", "6").stdout


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("dice: {Bone: [skull]}, rolls: {r: {dice: {a: dBone}, outcomes: {A: 1}}}", "no total"),
        ("rolls: {r: 2dFoo}", "the name of one of the game's dice"),
        ("dice: {X: [1]}", "two letters or more"),
        ("dice: {Mixed: [1, skull]}", "all words, or all whole numbers"),
        ("dice: {Bone: [skull]}, rolls: {r: 2dBone}", "has no total"),
        ("dice: {Bone: [skull]}, rolls: {r: {dice: {a: dBone + d6}}}", "a part each"),
        (
            """dice: {Bone: [skull]}, rolls: {r: {dice: dBone, outcomes: {A: '"skul" in dice'}}}""",
            'mean "skull"',
        ),
    ],
)
def test_a_mistake_in_a_games_own_dice_is_explained(project, rest, words):
    project.write("content/game.yaml", f"{{game: g, {rest}}}")
    [problem] = examine().problems
    assert words in problem.message


def test_a_kind_of_entry_may_be_called_dice(project):
    project.write(
        "content/game.yaml", "{game: g, kinds: {die: {plural: dice}}, dice: [{name: Bone}]}"
    )
    assert [entry.name for entry in examine().library.all("die")] == ["Bone"]
