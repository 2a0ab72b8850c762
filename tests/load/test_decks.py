"""Decks that were not written for Sheetpress."""

import json
import re
import shutil

import pytest

from support.loading import Loaded, workbook
from support.pdf import text_of
from support.project import REPOSITORY

MANUAL = (REPOSITORY / "docs/your-deck.md").read_text(encoding="utf-8")
(HAG,) = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
WAND = """[
  {
    "count": 2,
    "title": "Ember Wand",
    "color": "maroon",
    "icon": "flame",
    "tags": ["item"],
    "contents": [
      "subtitle | Wondrous item",
      "rule",
      "property | Range | 60 ft",
      "fill",
      "text | Spend a charge to deal <b>2d6</b> fire damage.",
      "boxes | 3 | 1 | charges"
    ]
  }
]
"""
LONG = "It goes on for a good deal longer than a labelled value could, and then for a little more."


def loaded(project, deck, system="generic", **columns):
    project.write("deck.json", deck if isinstance(deck, str) else json.dumps(deck, indent=1))
    return Loaded("deck.json", system=system, columns=columns.get("map"))


def rpg_card(project, *contents, **fields):
    return loaded(project, [{"title": "Card", "count": 1, "contents": contents, **fields}])


def lines_of(page):
    return page.raw.get_textpage().get_text_range().splitlines()


def test_nested_values_become_labels_and_sections(project):
    assert loaded(project, HAG).data == [
        {
            "name": "Marsh Hag",
            "type": "Fey",
            "fields": {"Hit points": "45", "Speed": "Walk 30 ft, Swim 40 ft"},
            "description": "She keeps what the bog takes.\n\nShe bargains at dusk.\n\n"
            "### Actions\n\n**Claws.** Two slashes. (Damage 2d6)",
        }
    ]


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ({"ritual": True, "costly": False, "note": None}, {"fields": {"Ritual": "Yes"}}),
        ({"castingTime": ["V", "S"]}, {"fields": {"Casting time": "V, S"}}),
        ({"school": {"index": "evo", "name": "Evo", "url": "/evo"}}, {"fields": {"School": "Evo"}}),
        ({"damage": {"damage_type": "acid"}}, {"fields": {"Damage": "type acid"}}),
        ({"source": "Book, 12"}, {"fields": {"Source": "Book, 12"}}),
        ({"source": {"author": "Ida"}}, {"source": {"author": "Ida"}}),
        ({"fields": {"Range": "far"}, "copies": 2}, {"fields": {"Range": "far"}, "copies": 2}),
        ({"title": "Queen"}, {"fields": {"Title": "Queen"}}),
        ({"at_dawn": [LONG + "!"], "text": "A"}, {"description": f"A\n\n**At dawn:** {LONG}!"}),
        ({"rule": "<b>Draw</b> 1"}, {"description": "**Rule:** <b>Draw</b> 1"}),
        ({":line1": "One", ":line2": "Two"}, {"description": "One\n\nTwo"}),
        ({"secret": True, "gm_notes": "Hush"}, {"secret": True, "gm_notes": "Hush"}),
    ],
)
def test_each_sort_of_value(project, given, read):
    assert loaded(project, [{"name": "Zap", **given}]).data == [{"name": "Zap", **read}]


@pytest.mark.parametrize(
    "deck",
    [
        {"name": "My deck", "cards": [{"name": "Tower", "cost": 1}, {"name": "Sun", "cost": 1}]},
        {"data": {"results": [{"title": "Tower", "cost": 1}, {"title": "Sun", "cost": 1}]}},
        {"Tower": {"cost": 1}, "Sun": {"cost": 1}},
        {"cards": {"a": {"name": "Tower", "cost": 1}, "b": {"name": "Sun", "cost": 1}}},
        [{"pk": n, "model": "a.card", "fields": {"name": n, "cost": 1}} for n in ("Tower", "Sun")],
        [{"card_name": "Tower", "cost": 1}, {"card_name": "Sun", "cost": 1}],
        [{"name": "Tower", "cost": 1}, {"title": "Sun", "cost": 1}],
    ],
)
def test_entries_are_found_wherever_they_stand(project, deck):
    expected = [{"name": name, "fields": {"Cost": "1"}} for name in ("Tower", "Sun")]
    assert loaded(project, deck).data == expected


def test_map_renames_lifts_joins_and_leaves_out(project):
    deck = [{"id": 7, "name": "x1", "word": "Zap", "n": 3, "school": {"name": "Fire", "page": 9}}]
    deck[0] |= {"desc": "One.", "effect": "Two."}
    pairs = (
        "id=fields.No. word=name n=copies school.name=type school.page=ignore effect=description"
    )

    (data,) = loaded(project, deck, map=dict(pair.split("=") for pair in pairs.split())).data

    assert data == {
        "name": "Zap",
        "type": "Fire",
        "copies": 3,
        "fields": {"No.": "7", "Name": "x1"},
        "description": "One.\n\nTwo.",
    }
    assert loaded(project, deck, map={"wurd": "name"}).codes == ["unused-map"]


def test_secrets_are_withheld_at_any_depth(project):
    moves = [{"name": "Bite", "dm_notes": "VENOM"}, {"name": "CHANGE", "hidden": True}]
    deck = [{"name": "Hag", "spoiler": "TWIST", "moves": moves}, {"name": "Imp", "hidden": True}]

    found = loaded(project, deck)

    hag, imp = (dict(entry.data) for entry in found.entries)
    assert re.findall("[A-Z]{5,}", hag.pop("gm_notes")) == ["TWIST", "VENOM", "CHANGE"]
    assert hag == {"name": "Hag", "fields": {"Moves": "Bite"}}
    assert imp == {"name": "Imp", "secret": True}
    assert found.codes == ["doubtful-column"]


@pytest.mark.parametrize("mark", [{"visibility": "gm"}, {"public": False}])
def test_a_part_that_is_marked_in_any_known_way_is_withheld(project, mark):
    found = loaded(project, [{"name": "Hag", "moves": [{"name": "Bite"}, {"name": "ZAP", **mark}]}])
    (hag,) = (entry.data for entry in found.entries)
    assert hag["fields"] == {"Moves": "Bite"} and "ZAP" in hag["gm_notes"]


def test_repeats_become_copies_or_are_numbered(project):
    rats = [{"name": "Rat", "cost": cost} for cost in (1, 1, 2)]

    found = loaded(project, [*rats, {"name": "Rat (2)"}])

    assert [(e.name, e.get("copies")) for e in found.entries] == [
        ("Rat", 2),
        ("Rat (3)", None),
        ("Rat (2)", None),
    ]
    assert found.codes == ["numbered-name"]


@pytest.mark.parametrize(
    ("deck", "system", "line", "words"),
    [
        ([{"name": "A"}], None, 2, "give --system generic"),
        ([{"n": 1, "word": "A"}, {"n": 2, "word": "B"}], "generic", 2, '--map "word=name"'),
        ([{"name": "A"}, {"cost": 1}], "generic", 5, '"name"'),
        ([{"name": "A"}, "B"], "generic", 5, "written as fields"),
        ([{"name": "A", "copies": "many"}], "generic", 4, "whole number"),
        (["A", "B"], "generic", 1, "list of plain values"),
        ([{"title": "A", "rnge": "far"}], "dude", 4, 'did you mean "range"'),
        ({"powerz": [{"name": "A"}]}, "generic", 2, 'did you mean "powers"'),
    ],
)
def test_mistakes_are_errors_at_their_lines(project, deck, system, line, words):
    (problem,) = loaded(project, deck, system).problems
    assert (problem.severity, problem.line) == ("error", line)
    assert words in problem.message


def test_words_that_yaml_takes_for_a_comment_are_not_lost_in_silence(project):
    project.write("list.yaml", "- title: Zap\n  text: Deal #1 damage")
    (problem,) = Loaded("list.yaml", system="generic").problems
    assert (problem.line, problem.column, problem.code) == (2, 14, "comment-in-sentence")


def test_a_list_for_a_game_with_rules_has_its_fields(project):
    project.write("list.yaml", "- {title: Zap, Cost: 2}")
    found = Loaded("list.yaml", system="dude", columns={"cost": "blue_chips"})
    assert found.data == [{"name": "Zap", "blue_chips": 2}]


def test_an_rpg_card_has_a_type_labels_and_text(project):
    assert loaded(project, WAND).data == [
        {
            "name": "Ember Wand",
            "type": "Wondrous item",
            "copies": 2,
            "accent_colour": "maroon",
            "icon": "flame",
            "tags": ["item"],
            "fields": {"Range": "60 ft"},
            "description": "Spend a charge to deal <b>2d6</b> fire damage.\n\n☐ ☐ ☐ charges",
        }
    ]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["description | Keen | It sees."], "<b>Keen.</b> It sees."),
        (["section | Acts | 2", "bullet | A", "bullet | B"], "### Acts · 2\n\n- A\n- B"),
        (["text | A", "rule", "fill", "rule", "text | B", "rule"], "A\n\n---\n\nB"),
        (["text | A", "property | X | 1 | Y | 2"], "A\n\n<b>X:</b> 1 · <b>Y:</b> 2"),
        (["property | Darts | 2", "fill", "boxes | 2 | 1"], "<b>Darts:</b> 2\n\n☐ ☐"),
        (["text | 2*3*4 [[x]]", "text | 1. One"], "2\\*3\\*4 \\[\\[x\\]\\]\n\n1\\. One"),
        (["table_start", "table_head | a | b", "table_row | 1 | 2"], "| :-: | :-: |\n| 1 | 2 |"),
        (["dndstats | 9 | 10 | 21"], "| 9<br>(−1) | 10<br>(+0) | 21<br>(+5) |"),
        (["pill | Fire | red", "p2e_trait | rare | Rare"], "**Fire** · **Rare**"),
        (["p2e_activity | Bite | R | Ow"], "<b>Bite (reaction)</b> Ow"),
        (["text | A", "swstats | 6 | 4"], "<b>Agility:</b> d6; <b>Smarts:</b> d4"),
        (["text | A", "disabled | B", "subtitle | C"], "A\n\n<i>C</i>"),
    ],
)
def test_each_sort_of_line(project, lines, text):
    assert text in rpg_card(project, *lines).data[0]["description"]


def test_a_count_of_none_and_spare_parts_are_as_rpg_cards_prints_them(project):
    found = rpg_card(project, "text | Kept | spare", count=0)
    assert [entry.data for entry in found.entries] == [{"name": "Card", "description": "Kept"}]
    assert found.codes == ["not-shown"]


def test_no_line_is_too_short_or_too_long_to_read(project):
    sorts = re.findall(r"`(\w+)`", MANUAL.partition("| There |")[2].partition("\n\n")[0])
    lines = [sort + " |" * count for sort in sorts for count in (0, 1, 13)]
    assert set(rpg_card(project, *lines, "boxes | 99999999", "boxes | ²").codes) == {"not-shown"}


def test_what_cannot_be_shown_is_a_warning_and_the_card_prints(project):
    contents = ["picture | https://example.org/a.png | 50", "shout | Kept", "text | Words"]
    card = {"title": "Tome", "icon": "white-book-1", "color": "clear", "contents": contents}
    project.write("deck.json", json.dumps([card], indent=1))

    result = project.run("cards", "deck.json", "--system", "generic")

    assert re.findall(r"deck.json:(\d+):\d+: warning", result.stderr) == ["4", "5", "7", "8"]
    text = text_of(project.pdf("cards/generic.pdf"))
    assert "Tome Kept Words" in text and "power" not in text.lower()


def test_a_projects_game_icons_are_used(project):
    icons = {"prefix": "game-icons", "icons": {"robe": {"body": '<path d="M0 0h9v9z"/>'}}}
    project.write("icons.json", json.dumps(icons))
    project.write("sheetpress.yaml", "icon_sets: [icons.json]\nsystem: generic")
    project.write("deck.json", json.dumps([{"title": "A", "icon": "robe", "contents": []}]))

    assert "icon: game-icons:robe" in project.run("import", "deck.json", "-o", "-").stdout


@pytest.mark.parametrize("deck", [HAG, WAND], ids=["list", "rpg-cards"])
def test_import_writes_yaml_that_reads_the_same(project, deck):
    before = loaded(project, deck).data

    project.run("import", "deck.json", "--system", "generic")

    assert Loaded("deck.yaml").data == before


def test_import_never_replaces_its_own_source(project):
    project.write("deck.yaml", "- title: Zap")
    result = project.run("import", "deck.yaml", "--system", "generic", "--force", exit_code=2)
    assert "would replace itself" in result.stderr


def test_each_card_has_its_own_colour(project):
    cards = [{"title": name, "color": name, "contents": []} for name in ("maroon", "navy")]
    project.write("deck.json", json.dumps(cards))

    project.run("cards", "deck.json", "--system", "generic")

    colours = {
        colour for _, colour in project.pdf("cards/generic.pdf")[0].picture().getcolors(9999)
    }
    assert {(128, 0, 0), (0, 0, 128)} <= colours
    project.powers({"name": "Zap", "accent_colour": "reddish"})
    assert "bad-colour" in project.run("check", exit_code=1).stdout


def test_title_is_the_name_and_a_count_is_a_label_with_advice(project):
    project.write("deck.csv", "Count,Title,Description\n3,Zap,Ow\n")
    options = "deck.csv", "--system", "generic"

    advised = project.run("cards", *options)

    assert Loaded("deck.csv", system="generic").data[0]["fields"] == {"Count": "3"}
    assert '--map "Count=copies"' in advised.stdout
    assert "--map" in project.run("check", "--strict", *options).stdout
    followed = project.run("cards", *options, "--map", "Count=copies").stdout
    assert "3 cards" in followed
    assert "--map" not in followed


def test_a_line_break_in_a_cell_stays_one_even_when_imported(project):
    project.write(
        "deck.csv", 'Name,Cost,Text\nZap,"Red\nBlue","One\n<b>Two</b>\n- Three\n- Four"\n'
    )
    project.run("import", "deck.csv", "--system", "generic")

    for file in "deck.csv", "deck.yaml":
        project.run("cards", file, "--system", "generic")
        project.run("site", file, "--system", "generic")

        assert {"Blue", "One", "Two"} <= set(lines_of(project.pdf("cards/generic.pdf")[0]))
        (page,) = (project.output / "site").rglob("zap.html")
        assert re.search(r"One<br ?/?>\s*<b>Two</b></p>\s*<ul>", page.read_text())


def test_worksheets_can_be_chosen(project):
    cards, stats = [["Name", "Text"], ["Zap", "Ow"]], [["Name", "Uses"], ["Zap", 1]]
    project.write("content/deck.xlsx", workbook(("Cards", cards), ("Stats", stats)))
    project.write("content/more.xlsx", workbook(("Extra", [["Name"], ["Ward"]])))
    project.write("sheetpress.yaml", "system: generic")

    assert '--worksheet "Cards"' in project.run("check", exit_code=1).stdout
    assert "2 powers" in project.run("check", "--worksheet", "cards").stdout
    assert 'only "Cards"' in project.run("check", "--worksheet", "Crads", exit_code=2).stderr
    imported = project.run("import", "content/deck.xlsx", "--worksheet", "Stats", "-o", "-")
    assert "Uses" in imported.stdout
    project.write("sheetpress.yaml", "system: generic\nworksheets: [Cards, Gone]")
    assert "sheetpress.yaml:2:21: error" in project.run("check", exit_code=1).stdout


def test_rows_that_repeat_are_copies_of_a_plain_card(project):
    rows = (
        "Name,Text,Copies\nJab,Hit.,\nDuck,Hide.,2\nJab,Hit.,\nDuck,Hide.,2\nJab,Hit.,\nRun,Go.,\n"
    )
    project.write("deck.csv", rows)

    cards = Loaded("deck.csv", system="generic").data

    assert {one["name"]: one.get("copies") for one in cards} == {"Jab": 3, "Duck": 4, "Run": None}
    assert '"Jab" (3 rows)' in project.run("check", "deck.csv", "--system", "generic").stdout
    project.write("deck.csv", rows + "Run,Flee.,\n")
    refused = project.run("check", "deck.csv", "--system", "generic", exit_code=1)
    assert refused.stdout.count("duplicate-name") == 1


def test_a_worksheet_of_figures_with_faults_of_its_own_can_be_left_out(project):
    cards, stats = [["Name", "Text"], ["Zap", "Ow"]], [["Name", "Sum", "Sum"], ["All", 1, 2]]
    project.write("deck.xlsx", workbook(("Cards", cards), ("Stats", stats)))

    said = project.run("check", "deck.xlsx", "--system", "generic", exit_code=1).stdout

    assert 'If the worksheet "Stats" does not' in said and '--worksheet "Cards".' in said


@pytest.mark.parametrize(
    ("text", "exit_code", "said"),
    [("# soon", 2, "no rows to import"), ('- title: "Jab\n- [', 1, "deck.yml:")],
)
def test_importing_an_empty_or_broken_list_needs_no_project(project, text, exit_code, said):
    shutil.rmtree(project.root / "content", ignore_errors=True)
    project.write("deck.yml", text)

    run = project.run("import", "deck.yml", "--system", "generic", exit_code=exit_code)

    assert said in run.stdout + run.stderr
