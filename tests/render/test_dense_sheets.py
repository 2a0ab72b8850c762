"""Dense pages, sheets for other kinds, and what is changed in play, on paper."""

import re

import pytest
import yaml

from sheetpress.games.sheet.making import blank_sheet, left_out
from sheetpress.pipeline.checking import examine
from sheetpress.render.sheets import fitting
from support.delve import CREW, DELVE, delve
from support.lantern import block, hero, write_lantern
from support.manual import sample
from support.own_game import problems
from support.pdf import read_pdf, text_of
from support.sheets import assert_tidy
from support.site import files_holding

DENSE = sample("lantern/dense.yaml").partition("extends: lantern\n")[2]


def printed(project, path):
    return read_pdf(project.output / path)


def test_the_manuals_dense_page(project):
    write_lantern(project, DENSE)
    sheet = hero(project).sheet
    assert block(sheet, "table").tables[0].rows == (
        ("Halberd", "+2", "2d6"),
        ("Tinderbox", "+2", "1d6"),
        ("Fist", "+2", "1"),
        ("", "", ""),
    )
    assert [row.dots for row in block(sheet, "list").rows] == [(True,)] * 3 + [(False,)]
    assert [row.dots for row in block(sheet, "dots").rows] == [(True,) * 3, (True, False, False)]
    project.run("sheets")
    first, second = pages = printed(project, "sheets/lantern/isaude-crake.pdf")
    assert_tidy(pages)
    tops = {word.text: word.top for word in first.words}
    assert abs(tops["BODY"] - tops["Harm"]) < 10
    assert "Hold the Door" in text_of([second])


@pytest.mark.parametrize("small", [True, False])
def test_long_options_leave_the_other_columns_side_by_side(project, small):
    moves = [{"name": f"Move {n}", "description": "word " * 80} for n in range(20)]
    sheet = f"sheet: [columns: [[oath], [{{ticks: moves, small: {small}}}], [harm]]]"
    write_lantern(project, sheet, content={"moves": moves})
    beside, under = fitting.set_out(hero(project).sheet.blocks[0], 54)
    assert (len(beside), len(under)) == ((3, 0) if small else (2, 1))


def test_a_blank_has_what_its_playbook_starts_with(project):
    sheet = """
    sheet:
      - {slots: items, count: 3}
      - {dots: rating}
      - {text: "{oath}"}
      - {text: "You swore {oath} once."}
    """
    write_lantern(project, sheet)
    game, crew = (
        yaml.safe_load((project.root / f"content/{n}.yaml").read_text()) for n in ("game", "crew")
    )
    game["kinds"]["playbook"]["fields"]["starting_items"] = {"type": "item", "many": True}
    game["kinds"]["character"]["derived"]["rating"] = "playbook.vigour + wits"
    crew["playbooks"][0]["starting_items"] = ["Halberd"]
    project.write("content/game.yaml", game)
    project.write("content/crew.yaml", crew)
    rules = hero(project).game
    blank = blank_sheet(rules, rules.library.all("playbook")[0])
    assert [row.value for row in block(blank, "slots").rows] == ["Halberd", "", ""]
    assert block(blank, "dots").rows[0].dots == (True,) * 4 + (False,)
    assert [one.sort for one in blank.blocks].count("text") == 2
    project.run("sheets", "--blank", "--for", "The Warden")
    text = text_of(printed(project, "sheets/lantern/blank-the-warden.pdf"))
    assert re.search(r"You swore\s+once", text)


def test_a_label_of_wide_letters_is_not_broken(project):
    labels = {"load": "Encumbered", "wow": "MOMENTUM"}
    fields = {name: {"type": "integer", "label": label} for name, label in labels.items()}
    game = {"game": "g", "kinds": {"character": {"fields": fields}}}
    game["sheet"] = [{"details": [name]} for name in labels]
    project.write(
        "content/game.yaml", game | {"characters": [{"name": "Pip", "load": 1, "wow": 2}]}
    )
    project.write("sheetpress.yaml", {"look": "horror"})
    project.run("sheets", "--name", "Pip")
    assert {*labels.values()} <= {*text_of(printed(project, "sheets/g/pip.pdf")).split()}


def test_a_blank_leaves_room_for_what_is_yet_to_be_held(project):
    game = delve(callings=[{"name": "Reeve", "modifies": {"arts.Hunt": 2, "pace": 1}}])
    game["kinds"]["calling"] = {"fields": {"modifies": {"type": "modifiers"}}}
    own = game["kinds"]["character"]
    own["fields"] |= {"calling": "calling", "arts": {"type": "integer", "keys": ["Hunt", "Sway"]}}
    own["fields"]["gear"]["with"]["used"] = {"type": "integer", "max": 3}
    own["derived"] = {"guard": 10, "pace": 5}
    game["sheet"] += [{"list": ["guard", "pace"]}, {"dots": "arts"}]
    project.write("content/game.yaml", game)
    rules = examine().games["delve"]
    blank = blank_sheet(rules, rules.library.all("calling")[0])
    assert [row.value for row in block(blank, "list").rows] == ["", "6"]
    assert [sum(row.dots) for row in block(blank, "dots").rows] == [2, 0]
    assert [one.boxes for row in block(blank, "slots").rows for one in row.tracks] == [3] * 6
    assert block(blank, "rests").rows[1].value == "Refills Health and Knacks. Clears Conditions."


def test_a_lists_values_are_all_on_one_side(project):
    write_lantern(project, "sheet: [{list: [wits, oath]}]")
    project.run("sheets")
    (page,) = printed(project, "sheets/lantern/isaude-crake.pdf")
    lefts = {word.text: word.left for word in page.words}
    assert abs(lefts["Able"] - lefts["No"]) < 1


def test_a_field_that_a_block_only_uses_is_not_left_out(project):
    write_lantern(project, "sheet: [{ticks: moves, from: playbook.moves}, carry]")
    assert left_out(hero(project)) == ["nerve", "wits", "oath", "skills", "items", "description"]


def test_a_slot_has_its_items_state_and_uses(project):
    game = delve(sheet=[{"slots": ["gear", "knacks"]}])
    game["kinds"]["character"]["fields"]["gear"]["repeats"] = True
    game["characters"][0]["gear"].append("Torch")
    project.write("content/delve.yaml", game)
    rows = block(hero(project).sheet, "slots").rows
    assert [(row.value, *((one.key, one.now) for one in row.tracks[:1])) for row in rows] == [
        ("Mail", ("gear Mail count", 1)),
        ("Torch", ("gear Torch count", 3)),
        ("Torch", ("gear Torch 2 count", 1)),
        ("Second Wind", ("uses Second Wind", 2)),
    ]


def test_a_drafted_character_starts_with_no_condition(project):
    project.write("content/delve.yaml", DELVE)
    drafted = project.run("party", "--system", "delve", "--count", "2").output
    assert "might:" in drafted
    assert "conditions" not in drafted


def test_a_crew_has_a_sheet_and_a_monster_in_a_cast_is_a_secret(project):
    monsters = [{"name": "Ghoul", "renown": 3, "count": 2, "description": "Gnaws."}]
    game = delve(
        monsters=monsters, events=[{"name": "Night", "party": ["Brakka"], "cast": ["Ghoul"]}]
    )
    game["kinds"]["monster"] = dict(CREW)
    game["crews"].append({"name": "Brakka"})
    project.write("content/delve.yaml", game)
    project.run("build")
    sheets = sorted(path.name for path in (project.output / "sheets/delve").iterdir())
    assert sheets == ["brakka--crew.pdf", "brakka.pdf", "the-lamplit.pdf"]
    assert_tidy(printed(project, "sheets/delve/brakka.pdf"))
    assert "Heat" in text_of(printed(project, "sheets/delve/the-lamplit.pdf"))
    assert "Ghoul × 2" in text_of(printed(project, "kits/night.pdf"))
    assert not files_holding(project.output / "site", "Gnaws")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("refill: sleep}", "refill: slep}", 'no rest "slep"; did you mean "sleep"'),
        ("resets: [conditions]", "resets: [knacks]", '"knacks" is not changed in play'),
        ("integer, required: true", "integer, in_play: true", 'add a track with "now: might"'),
        ("- rests", "- table: {columns: [A, B], rows: [[x]]}", "1 cells, under 2 columns"),
        ("- rests", "- table: {columns: [A]}", 'has "columns" and "rows"'),
        ("- rests", "- dots: gear", "dots show fields or derived values that are numbers"),
        ("- rests", "- group: [{lines: 2, page: true}]", "cannot start a page"),
    ],
)
def test_a_mistake_is_reported_at_its_line(project, old, new, words):
    project.write("content/delve.yaml", DELVE.replace(old, new))
    (problem,) = problems()
    assert words in problem
    assert problem.startswith(f"{DELVE[: DELVE.index(old)].count(chr(10)) + 1}:")


def test_a_cards_heading_stays_with_its_text(project):
    """Somewhere among these lengths, only the heading and its facts would fit on the first page."""
    project.write(
        "content/game.yaml",
        {
            "game": "long",
            "kinds": {
                "move": {"fields": {"reach": "text"}},
                "character": {"fields": {"room": "integer", "move": "move"}},
            },
            "sheet": [{"lines": "room", "title": "Top"}, {"text": "Then"}, "cards", {"lines": 20}],
            "moves": [{"name": "Lunge", "reach": "far", "description": "word " * 300}],
            "characters": [{"name": f"C{n}", "room": n, "move": "Lunge"} for n in (27, 28, 29)],
        },
    )
    project.run("sheets")
    firsts = [text_of(read_pdf(file)[:1]) for file in (project.output / "sheets/long").iterdir()]
    assert {("Lunge" in text, "word" in text) for text in firsts} == {(True, True), (False, False)}
