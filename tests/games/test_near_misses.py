"""What a game's author or a player nearly wrote is put right, or is reported."""

import pytest

import sheetpress
from sheetpress.games.sheet.making import blank_sheet
from sheetpress.pipeline.checking import examine
from support.lantern import block
from support.mice import mice


def pip(project, game):
    project.write("content/game.yaml", game)
    games = examine().games
    return games.view(games.library.get("mice", "character", "Pip"))


def hindered(test, *more):
    game = mice(conditions=["Injured"])
    del game["kinds"]["character"]["checks"]
    game["rolls"]["save"]["disadvantage"] = test
    game["rolls"]["save"]["under"] += more
    return game


def messages():
    return [one.message for one in sheetpress.check().problems]


@pytest.mark.parametrize(
    ("test", "labels"),
    [
        ('trait = "WIL"', ["Willpower"]),
        ('"willpower" = trait', ["Willpower"]),
        ('trait in ["Willpower", "swim"]', ["Willpower", "Swim"]),
        ('trait <> "cats"', ["Hp", "Willpower", "Swim"]),
        ('trait = "hp" and first(conditions).name = "injured"', ["Hp"]),
    ],
)
def test_a_trait_goes_by_its_name_or_label_in_any_case(project, test, labels):
    saves, _ = pip(project, hindered(test, "lore")).rolls.tables
    assert [row[0] for row in saves.rows if row[-1] == "25%"] == labels


@pytest.mark.parametrize(
    ("test", "said"),
    [
        ('trait = "nonsense"', ['trait has no "nonsense"; use hp, wil, Swim or Dig']),
        ('"Swm" in arts', ['arts has no "Swm"; did you mean "Swim"?']),
        *(
            (test, ['nothing is named "Injurd"; did you mean "Injured"?'])
            for test in (
                '"Injurd" in conditions',
                '"Injurd" not in conditions.name',
                'any(c = "Injurd" for c in conditions)',
                'any(c.name in ["Injurd"] for c in conditions)',
            )
        ),
        ('"Hungry" in conditions or "Wound 2" in conditions', []),
    ],
)
def test_a_name_that_can_never_match_is_an_error(project, test, said):
    project.write("content/game.yaml", hindered(test))
    assert messages() == said


def test_a_count_stays_within_its_track_and_a_message_names_what_is_left_out(project):
    view = pip(project, mice(counts={"health": 21, "mood": -5, "uses Torch": 9}))
    assert [one.now for one in view.tracks] == [10, -3]
    assert sorted(messages()) == [
        "10 HP is not (no Background)",
        "Health cannot be 21, so it is shown as 10",
        "Mood cannot be -5, so it is shown as -3",
        "Torch cannot be 9, so it is shown as 3",
    ]


def test_a_sheet_gives_a_rests_amounts_and_a_blank_only_the_dice_that_are_rolled(project):
    view = pip(project, mice())
    blank = blank_sheet(view.game, None)
    assert block(view.sheet, "rests").rows[0].value == "Refills Health by 1d6+1 and Torch by 1."
    assert block(blank, "rests").rows[0].value == "Refills Health by 1d6+1 and Items by 1."
    assert [row[1] for row in block(blank, "odds").tables[1].rows] == ["1d6", "2d6", "3d6"]


def test_commas_part_a_list_of_names_except_within_a_name(project):
    fields = {"classes": {"type": "text", "many": True, "of_names": True}}
    game = {"game": "g", "kinds": {"class": {}, "spell": {"fields": fields}}}
    project.write("content/game.yaml", game | {"classes": [{"name": "Knight, Errant"}]})
    project.write("content/spells.csv", 'Name,System,Classes\nZap,g,"Bard, Knight, Errant, Monk"\n')
    spell = examine().library.get("g", "spell", "Zap")
    assert spell.get("classes") == ["Bard", "Knight, Errant", "Monk"]
