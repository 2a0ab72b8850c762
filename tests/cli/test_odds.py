import json

import pytest

from sheetpress.systems import odds_options
from support.sheets import SCORES

EXAMPLES = [f"{game} {one}" for game, own in odds_options.EXAMPLES.items() for one in own]


@pytest.mark.parametrize("question", EXAMPLES)
def test_the_examples_in_the_help_work(project, question):
    assert f"sheetpress odds {question}" in project.run("odds", "--help").stdout
    assert "%" in project.run("odds", *question.split()).stdout


@pytest.mark.parametrize(
    ("question", "name", "chance"),
    [
        ("--dudeness 1 --difficulty 6", "success", "9/17"),
        ("--system dude --hand 1 --target 8 --modifier 2", "success", "9/17"),
        ("--card --extra 5 --bonus -1", "success", "9/17"),
        ("--card --difficulty 6 --successes 1", "catastrophe", "64/289"),
        ("--dudeness 5 --difficulty 16", "success", "0"),
        ("--rank 4 --expertise 1 --difficulty Good", "success", "31/81"),
        ("--rank 3 --difficulty 6", "with_token", "31/81"),
        ("--rank 3 --difficulty 6 --token", "success", "31/81"),
        ("--rank 5 --difficulty 6 --dice D%", "success", "19/50"),
        ("--rank 5 --vs 5 --dice diceless", "tie", "1"),
        ("--attack 5 --defense 5 --health 7", "kill", "1/6561"),
        ("--rank 5 --against 5 --damage", "damage_8", "1/6561"),
        ("--rank 5 --against 5 --wounds --health 6", "incapacitate", "1/6561"),
    ],
)
def test_exact_answers(project, question, name, chance):
    answer = json.loads(project.run("odds", *question.split(), "--format", "json").stdout)
    assert answer["chances"][name] == chance


@pytest.mark.parametrize(
    ("question", "shapes"),
    [
        ("dude", (10, 16)),
        ("dude --difficulty 7", (10, 2)),
        ("dude --against 3", (10, 2)),
        ("--card", (16, 4)),
        ("happy-fun", (10, 11)),
        ("--rank good", (1, 11)),
        ("happy-fun --against fair", (10, 2)),
        ("--damage --dice 4d6", (9, 10)),
    ],
)
def test_an_open_question_gets_a_table(project, question, shapes):
    answer = json.loads(project.run("odds", *question.split(), "--format", "json").stdout)
    (table,) = answer["tables"]
    assert (len(table["rows"]), len(table["columns"])) == shapes


def test_no_question_gets_each_games_table(project):
    text = project.run("odds").stdout
    assert "Odds by DUDEness" in text and "Odds by rank (4dF)" in text


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("--dudeness 27", 'from 1 to 26, not "27"'),
        ("--dudeness five", 'from 1 to 26, not "five"'),
        ("--rank god", 'did you mean "Good"?'),
        ("--rank 11", "give 1 to 10, or a name"),
        ("--dice d20", "use 4dF, 3d6, 4d6, d% or diceless"),
        ("--difficulty 4", "say which game"),
        ("dude --rank 4", "dude has no --rank"),
        ("generic", "generic has no rules"),
        ("dood", "unknown game"),
        ("dude --system happy-fun", "name one game"),
        ("--dudeness 4 --difficulty 4 --against 4", "do not go together"),
        ("--dudeness 4 --successes 2", "needs a --dudeness and a --difficulty"),
        ("--rank 4 --health 3", "--health needs"),
    ],
)
def test_a_question_that_makes_no_sense_gets_advice(project, question, advice):
    failed = project.run("odds", *question.split(), exit_code=2)
    assert advice in failed.stderr and failed.stdout == ""


def test_a_character_with_no_campaign_rolls_the_dice_of_their_events(project):
    content = {
        "system": "happy-fun",
        "campaigns": [{"name": "Fog", "dice": "3d6"}],
        "characters": [{"name": "Ann", **SCORES["happy-fun"]}],
        "events": [{"name": "Night", "campaign": "Fog", "party": ["Ann"]}],
    }
    project.write("content/night.yaml", content)
    answer = project.run("odds", "--character", "Ann").stdout
    assert "3d6" in answer and "4dF" not in answer


@pytest.mark.parametrize(
    ("game", "fields", "asked", "plain"),
    [
        ("dude", {"dudeness": 4}, "--difficulty 9", "--dudeness 4"),
        ("happy-fun", {"mental": 5}, "--trait Mental --difficulty 6", "--rank 5"),
    ],
)
def test_a_character_stands_for_their_score(project, game, fields, asked, plain):
    project.powers(system=game, characters=[{"name": "Ann", **SCORES[game], **fields}])
    answer = project.run("odds", "--character", "Ann", *asked.split()).stdout
    assert answer == project.run("odds", *plain.split(), *asked.split()[-2:]).stdout
