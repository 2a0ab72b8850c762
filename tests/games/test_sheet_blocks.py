"""What a game's `sheet` gives, as values, and its mistakes."""

import json

import pytest

from sheetpress.games.sheet.blocks import Block
from sheetpress.games.sheet.making import blank_sheet, left_out
from sheetpress.games.sheet.sorts import SORTS
from sheetpress.model.bundled import SCHEMAS, TEMPLATES
from sheetpress.pipeline.checking import examine
from support.lantern import SHEET_LINE, block, hero, write_lantern
from support.own_game import problems
from support.site import files_holding

SECRETS = {
    "fields": {"doom": {"type": "integer", "secret": True}},
    "tracks": {"taint": {"max": 4, "secret": True}},
}


def blank(project, name=None):
    game = hero(project).game
    return blank_sheet(game, next((e for e in game.library.entries if e.name == name), None))


def test_the_manuals_sheet(project):
    write_lantern(project)
    assert project.run("check", "--strict")
    sheet = hero(project).sheet
    assert [(r.label, r.figure, r.step) for r in block(sheet, "scores").rows][::3] == [
        ("Nerve", "3", "Masterly"),
        ("Carry", "7", ""),
    ]
    assert [one.share for one in block(sheet, "columns").blocks] == [0.6, 0.4]
    steps = [[part.label for part in row.parts] for row in block(sheet, "pyramid").rows]
    assert steps == [["Listening"], ["Locks", "Dogs"], ["Dice", "", ""]]
    assert [row.held for row in block(sheet, "ticks").rows] == [True, True, False]
    wounds, pack = (one.rows for one in sheet.walk() if one.sort == "slots")
    assert [(row.figure, row.label) for row in wounds] == [("2", "Graze")] * 2 + [("4", "Gash")]
    assert [row.value or row.held for row in pack] == ["Halberd", True, "Tinderbox"] + [False] * 4
    assert left_out(hero(project)) == []


def test_nothing_is_dropped_to_meet_a_count_or_a_top_step(project):
    blocks = "sheet: [{slots: items, count: 1}, {pyramid: skills, highest: 1, count: 1}]"
    write_lantern(project, blocks, skills={"A": 3, "B": 0, "C": 1, "D": 1})
    sheet = hero(project).sheet
    assert [row.value for row in block(sheet, "slots").rows] == ["Halberd", "Tinderbox"]
    steps = {row.figure: [one.label for one in row.parts] for row in block(sheet, "pyramid").rows}
    assert steps == {"3": ["A"], "2": [""], "1": ["C", "D"], "0": ["B"]}


def test_a_table_has_the_fields_of_a_list_or_one_of_the_games(project):
    write_lantern(project, "sheet: [{table: items, count: 3}, {table: knack}, {table: skills}]")
    items, knack, skills = (one.tables[0] for one in hero(project).sheet.blocks)
    assert (items.columns, *items.rows) == (
        ("Item", "Bulk"),
        ("Halberd", "2"),
        ("Tinderbox", "1"),
        ("", ""),
    )
    assert (knack.rows[0], skills.rows[0]) == (("Masterly", "3"), ("Listening", "Masterly (3)"))


def test_a_block_that_does_not_apply_gives_its_column_up(project):
    write_lantern(project, "sheet: {columns: [[{lines: 2, when: wits > 2}], [oath]]}")
    assert [(one.share, len(one.blocks)) for one in hero(project).sheet.blocks[0].blocks] == [
        (1, 1)
    ]


def test_a_blank_has_what_follows_from_its_entry_and_nothing_else(project):
    blocks = """
    sheet:
      - scores: [{label: Vigour, value: "{playbook.vigour}"}, carry, {value: "{count(items)}"}]
      - text: "{playbook} carries {count(items)} things."
      - {lines: 1, when: playbook.vigour > 9}
      - {slots: [{label: Extra, when: brawn > 2}]}
      - cards: moves
      - tracks: harm
    """
    write_lantern(project, blocks)
    sheet = blank(project, "The Warden")
    assert [one.sort for one in sheet.blocks] == ["scores", "text", "slots", "ticks", "tracks"]
    assert [row.value for row in block(sheet, "scores").rows] == ["4", "", ""]
    assert block(sheet, "text").rows[0].value == f"The Warden carries {Block.GAP} things."
    assert [row.held for row in block(sheet, "ticks").rows] == [False] * 3
    (harm,) = block(sheet, "tracks").tracks
    assert (harm.cap, harm.cap_unknown) == (4 + 3, True)
    assert [row.value for row in block(blank(project), "scores").rows] == ["", "", ""]


def test_a_secret_is_no_option(project):
    secret = {"name": "Snuff", "secret": True}
    write_lantern(project, "sheet: {ticks: moves}", content={"moves": [secret]})
    for sheet in (hero(project).sheet, blank(project)):
        assert [row.label for row in block(sheet, "ticks").rows][-1] == "Call the Hour"


def test_a_secret_entrys_text_stays_off_the_site(project):
    hidden = {"name": "The Spy", "vigour": 1, "secret": True, "description": "Sells the gate."}
    blocks = "sheet: [playbook, {text: '{playbook.description}'}]"
    write_lantern(project, blocks, content={"playbooks": [hidden]}, playbook="The Spy")
    project.run("site")
    assert not files_holding(project.output / "site", "Sells the gate")


def test_a_note_names_what_the_sheet_leaves_out(project):
    write_lantern(project, "sheet: [story, skills, cards, {scores: [nerve, wits]}, harm]")
    said = " ".join(project.run("sheets").output.split())
    assert 'Lantern Watch shows "oath", filled in for Isaude Crake' in said


@pytest.mark.parametrize(
    ("written", "column", "words"),
    [
        (
            "scores: [nerve, wit]",
            21,
            'no field or derived value "wit" to show; did you mean "wits"',
        ),
        ("skils", 5, 'did you mean "skills"'),
        ("tracks: [hurt]", 14, 'there is no track "hurt" to show'),
        ("cards: oath", 12, "use moves or items"),
        ("story: oath", 12, 'no Markdown field "oath"'),
        ("table: oath", 12, 'no list or table "oath"'),
        ("{table: items, fields: [bolk]}", 29, 'did you mean "bulk"'),
        ("ladder: oath", 13, "that are numbers"),
        ("ticks: carry", 12, "nothing to tick"),
        ("{ticks: moves, from: carry}", 26, "must be a list"),
        ("{scores: wits, list: skills}", 5, "start each block with its own dash"),
        ("title: Alone", 5, "say what this block shows"),
        ("odds:", 5, "such as {tracks: all}"),
        ("scores", 5, "say what this block shows"),
        ("{scores: wits, highest: 3}", 20, "only for list, dots, ladder or pyramid"),
        ("details: {label: A, mark: 2}", 25, "only for slots"),
        ("{lines: 2, when: brwn}", 22, 'did you mean "brawn"'),
        ("columns: [[{columns: [[{columns: [wits]}]]}]]", 29, "too narrow"),
    ],
)
def test_a_mistake_is_reported_at_its_place(project, written, column, words):
    write_lantern(project, f"sheet:\n  - story\n  - {written}")
    (problem,) = problems()
    assert problem.startswith(f"{SHEET_LINE + 2}:{column} ")
    assert words in problem


@pytest.mark.parametrize(
    "written",
    ["doom", "taint", "scores: doom", "clocks: taint", "{lines: 1, when: doom}", "text: '{doom}'"],
)
def test_a_block_cannot_show_a_secret(project, written):
    write_lantern(project, f"sheet:\n  - {written}", **SECRETS)
    (problem,) = problems()
    assert "secret, but players would see it" in problem


def test_check_finds_a_formula_of_the_sheet_that_fails(project):
    write_lantern(project, "sheet: {lines: 4 / (wits - 1)}")
    (problem,) = problems()
    assert "formula-failed" in problem


def test_every_sort_of_block_is_in_the_schema_and_can_be_drawn():
    settings = json.loads((SCHEMAS / "common/game.json").read_text())["$defs"]["block"]
    assert SORTS.keys() <= settings["properties"].keys()
    # These two become a `group` and `tracks`.
    for name in SORTS.keys() - {"added", "clocks"}:
        media = SORTS[name].media
        assert (TEMPLATES / "blocks" / name / "screen.html.j2").exists() == ("screen" in media), (
            name
        )
        assert (TEMPLATES / "blocks" / name / "paper.html.j2").exists() == (media != ("screen",)), (
            name
        )


PACKED = """\
game: packed
kinds:
  item: {}
  background: {card: false, fields: {gear: {type: item, many: true}}}
  character:
    fields: {background: background, gear: {type: item, many: true}}
    derived: {kit: {formula: background.gear, held: true}}
sheet: [{slots: {each: i in kit + gear}}]
items: [{name: Axe}]
backgrounds: [{name: Guard, gear: [Axe]}]
"""


def test_a_blank_lists_granted_gear_once(project):
    project.write("content/game.yaml", PACKED)
    games = examine().games
    sheet = blank_sheet(games["packed"], games.library.get("packed", "background", "Guard"))
    assert [row.value for row in block(sheet, "slots").rows if row.value] == ["Axe"]


def test_a_blank_for_another_games_entry_names_that_game(project):
    project.write("content/game.yaml", PACKED)
    run = project.run("sheets", "--blank", "--for", "Guard", "--system", "dude", exit_code=2)
    assert "--system packed" in run.output
