import shutil

import pytest

import sheetpress
from support.own_game import problems, shown, write_game
from support.pdf import text_of
from support.project import REPOSITORY

DREAD = """\
game: dread
extends: dude
kinds:
  character:
    fields: {nerve: {type: integer, default: 2}}
    derived: {red_cap: 3 * dudeness}
    tracks: {sanity: {max: dudeness + nerve}}
    remove: [high-dudeness]
characters: [{name: Ada, dudeness: 12, powers: [Magic Arrow]}]
"""


def test_a_game_adds_to_dude_and_has_its_powers(project):
    project.write("content/dread.yaml", DREAD)
    [ada] = shown(project)
    assert ada["tracks"]["sanity"] == {"start": 0, "max": 14}
    assert (ada["derived"]["red_cap"], ada["derived"]["blue_chips"]) == (36, 12)
    assert len(ada["derived"]["odds"]) == 15
    assert [(one["name"], one["system"]) for one in shown(project, "powers")] == [
        ("Fist", "dread"),
        ("Magic Arrow", "dread"),
    ]
    assert problems() == []


def test_a_game_may_change_the_built_in_one_of_its_own_name(project):
    project.write("content/dread.yaml", DREAD.replace("dread", "dude"))
    assert shown(project)[0]["derived"]["red_cap"] == 36


def test_a_copy_of_a_built_in_game_keeps_its_design(project):
    shutil.copy(REPOSITORY / "content/dude/game.yaml", project.root / "content/dude.yaml")
    project.powers(characters=[{"name": "Ada", "dudeness": 1}])
    assert shown(project)[0]["derived"]["odds"]["6"] == "9/17"


@pytest.mark.parametrize("change", ["remove: [money]", "fields: {dudeness: number}"])
def test_what_dudes_own_sheets_need_cannot_go(project, change):
    project.write(
        "content/a.yaml", f"game: dread\nextends: dude\nkinds:\n  character: {{{change}}}"
    )
    assert not sheetpress.check().ok


def test_a_game_extends_another_of_the_project(project):
    write_game(project, "derived: {coins: 'purse[level]', load: sum(gear.weight)}")
    project.write(
        "content/delta.yaml",
        """
        game: delta
        extends: marsh
        tables: {purse: {1: 99}}
        kinds:
          item: {fields: {weight: {max: 1.5}}}
          character: {fields: {level: {default: 1}}}
        characters: [{name: Ann, gear: [Oilskin]}, {name: Bo, gear: [Boathook]}]
        """,
    )
    [problem] = problems()
    assert 'item "Boathook" cannot be used until' in problem and "at most 1.5" in problem
    assert "Coins 99" in project.run("show", "--name", "Ann", exit_code=1).stdout


def test_games_cannot_extend_each_other(project):
    project.write("content/a.yaml", "game: a\nextends: b")
    project.write("content/b.yaml", "game: b\nextends: a")
    [problem] = problems()
    assert "a → b → a" in problem


def test_an_edit_to_the_game_reaches_cards_that_were_cached(project):
    game = "game: m\nkinds: {move: {card: {note: NOTE, colour: COLOUR}}}\nmoves: [{name: Dive}]"
    made = []
    for note, colour in (("Wet", "teal"), ("Wet", "maroon"), ("Dry", "maroon")):
        project.write("content/m.yaml", game.replace("NOTE", note).replace("COLOUR", colour))
        project.run("cards")
        made.append(project.outputs()["cards/m.pdf"])
    assert len(set(made)) == 3 and "Dry" in text_of(project.pdf("cards/m.pdf"))
