"""A # in a sentence, and a comment after a value."""

import pytest

import sheetpress


def problems(project, line):
    project.write("content/game.yaml", f"system: dude\npowers:\n  - name: Zap\n    {line}\n")
    return [(found.line, found.column, found.code) for found in sheetpress.check().problems]


@pytest.mark.parametrize(
    "line",
    [
        "description: Roll the # of dice shown.",
        "description: Damage equals # of hits",
        "description: Roll # dice and keep two.",
        "description: Go to room # 4 and wait.",
        "description: Choose door # 3",
        "description: Write down your #",
        "description: # of dice is your level",
        "duration: a # of rounds",
        "description: Heals twice # wounds taken",
    ],
)
def test_a_sentence_that_goes_on_after_a_hash_is_an_error(project, line):
    assert problems(project, line) == [(4, line.index("#") + 5, "comment-in-sentence")]


@pytest.mark.parametrize(
    "line",
    [
        "description: Roll the dice. # of any colour",
        "description: Roll the  # of dice shown.",
        'description: "Roll the # of dice shown."',
        "description: Hits hard # needs testing.",
        "description: Hits hard # Too strong.",
        "description: Follow plan A # or not",
        "range: far # as the crow flies.",
        "damage: 2 # of 6",
    ],
)
def test_a_comment_is_no_problem(project, line):
    assert problems(project, line) == []


@pytest.mark.parametrize(
    ("items", "codes"),
    [
        ("He made five beds, before anyone came.", ["needs-quotes"]),
        ("She owes 5,000 crowns", ["needs-quotes"]),
        ('"He made five beds, before anyone came."', []),
        ("The bed is made., The door is locked.", []),
        ("A wet boot, A torn map", []),
    ],
)
def test_a_comma_in_brackets_does_not_split_a_sentence(project, items, codes):
    event = f"{{name: Night, scenes: [{{name: Inn, clues: [{items}]}}]}}"
    project.write("content/game.yaml", f"system: dude\nevents: [{event}]")

    assert [problem.code for problem in sheetpress.check().problems] == codes
