"""Tables to roll on: how they are written, checked, rolled, printed and brought in."""

import datetime
import json
from collections import Counter
from random import Random

import pytest

from sheetpress.model.content.players import for_players
from sheetpress.pipeline.checking import examine
from support.loading import Loaded, workbook
from support.manual import blocks, page
from support.pdf import text_of

WEATHER = blocks("yaml", page("dice"))[0]


def write(project, *tables):
    lines = "".join(f"  - {{name: T{number}, {one}}}\n" for number, one in enumerate(tables))
    project.write("content/t.yaml", f"system: generic\nroll_tables:\n{lines}")


def rolled(project, name, count=600, *more):
    answer = project.run("roll", name, *more, "--count", count, "--seed", 1, "--format", "json")
    return Counter(json.loads(answer.stdout)["results"])


def faults(project):
    report = project.run("check", "--strict", "--format", "json", exit_code=1).stdout
    return [(one["line"], one["code"], one["message"]) for one in json.loads(report)["problems"]]


def test_results_come_as_often_as_the_dice_say(project):
    project.write("content/t.yaml", WEATHER)
    results = rolled(project, "weather", 36_000)
    expected = {"Rain": 15_000} | {f"Fog for {hours} hours": 5000 for hours in range(2, 6)}
    expected |= dict.fromkeys(("A crow", "Two crows", "No birds at all"), 333)
    assert results.keys() == expected.keys()
    assert all(abs(results[text] - mean) < 4 * mean**0.5 for text, mean in expected.items())


def test_dice_are_rolled_whatever_the_content(project):
    project.write("content/broken.yaml", "[")
    assert set(rolled(project, "1d3 * 5")) == {"5", "10", "15"}
    project.run("roll", "Weather", exit_code=1)


@pytest.mark.parametrize(("name", "words"), [("Wether", '"Weather"?'), ("1d0", "sides")])
def test_what_cannot_be_rolled_is_explained(project, name, words):
    project.write("content/t.yaml", WEATHER)
    assert words in project.run("roll", name, exit_code=2).stderr


@pytest.mark.parametrize(
    ("dice", "low", "high", "share"),
    [
        ("d6", "1–2", "3—6", 2 / 6),
        ("d6", "2 or less", "3+", 2 / 6),
        ("d6", '"1, 3, 5"', '"2, 4, 6"', 1 / 2),
        ("d100", "01-25", "26-00", 1 / 4),
        ("d%", "00-24", "25-99", 1 / 4),
        ("d10", "1-8", "9-0", 8 / 10),
        ("d66", "11-26", "31-66", 1 / 3),
        ("4dF", "-4 to -1", "0+", 31 / 81),
        ("1d6!", "1-5", "7+", 5 / 6),
        ("2d6", "2-Jun", "Jul-12", 15 / 36),
        ("2d6", "02. Jun", "7/12/2027", 15 / 36),
        ("d50", "10-janv", "1950-11-01", 1 / 5),
    ],
)
def test_ranges_as_people_and_spreadsheets_write_them(project, dice, low, high, share):
    write(project, f"dice: {dice}, rows: {{{low}: low, {high}: high}}")
    results = rolled(project, "T0", 4000)
    assert set(results) == {"low", "high"}
    assert results["low"] / 4000 == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    ("table", "results"),
    [
        ("rows: [Wolves: a pack, {roll: 1d1}, 1984]", {"Wolves: a pack", "1", "1984"}),
        ("dice: 2d2, rows: [a, b, c]", {"a", "b", "c"}),
        ("dice: d4, rows: [1-3: a, 4: {roll: 1d1}]", {"a", "1"}),
        (r'rows: "1. a\n2. b"', {"a", "b"}),
        (f"rows: {list(range(66))}", set(map(str, range(66)))),
    ],
)
def test_ways_to_write_rows(project, table, results):
    write(project, table)
    assert set(rolled(project, "T0", 1000)) == results


@pytest.mark.parametrize(
    ("rows", "line", "code", "words"),
    [
        ("1-2: a|4-6: b", 6, "bad-roll-table", "d6 can give 3, but T has no row"),
        ("1-3: a|3-6: b", 7, "bad-roll-table", '3 is in the row "1-3" too'),
        ("1-3: a|4_6: b", 7, "bad-roll-table", '"4_6" is no range'),
        ("- a|- b", 7, "bad-roll-table", "can give 3–6"),
        ("- 1-6: a|- 1-6: b", 7, "duplicate-key", "already given on line 6"),
        ("1-6: a|7: b", 7, "unreachable-row", 'never gives "7"'),
        ("1-5: a|6: {roll: 2d0}", 7, "bad-roll-table", "cannot be rolled"),
        ("1-5: a|6: {roll: Omen}", 7, "unknown-name", 'unknown roll table "Omen"'),
        ("1-6: {roll: t}|7: a", 6, "endless-roll", "T → T"),
        ("1-2: a|3-6: '{roll: T} {roll: T}'", 7, "endless-roll", "T → T"),
    ],
)
def test_a_mistake_is_reported_at_its_row(project, rows, line, code, words):
    start = "system: generic\nroll_tables:\n  - name: T\n    dice: d6\n    rows:\n"
    project.write("content/t.yaml", start + "".join(f"      {row}\n" for row in rows.split("|")))
    found = faults(project)[0]
    assert found[:2] == (line, code)
    assert words in found[2]


def test_ranges_need_dice(project):
    write(project, "rows: {1-3: a, 4: b}")
    assert "such as d4" in faults(project)[0][2]


def test_a_circle_is_reported_once_and_not_at_what_leads_to_it(project):
    write(project, *(f"rows: [{{roll: T{number}}}]" for number in (1, 2, 1)))
    [(line, _, message)] = faults(project)
    assert line == 4
    assert "T1 → T2 → T1" in message


def test_a_result_that_doubles_at_each_table_is_refused(project):
    doubling = (f"rows: ['{{roll: T{n}}} {{roll: T{n}}}']" for n in range(1, 40))
    write(project, *doubling, "rows: [a]")
    assert [code for _, code, _ in faults(project)] == ["endless-roll"]


def test_a_circle_with_a_way_out_ends(project):
    write(project, "rows: [a, b, '{roll: T0}{roll: T0}']")
    assert {"a", "b", "ab", "bb"} < set(rolled(project, "T0"))


def test_a_game_keeps_its_own_kind_of_that_name(project):
    project.write(
        "content/g.yaml",
        """
        game: mine
        extends: dude
        kinds: {roll_table: {fields: {rows: integer}}}
        roll_tables: [{name: Old, rows: 3}]
        """,
    )
    assert Loaded().data == [{"name": "Old", "rows": 3}]
    project.run("check", "--strict")
    project.run("roll", "Old", exit_code=2)


def test_a_list_of_cards_with_dice_is_still_cards(project):
    project.write("content/a.json", '[{"name": "Axe", "dice": "d8"}]')
    project.write("content/b.csv", "d6,Item\n1,Rope\n2,Lamp\n")
    assert {entry.kind for entry in Loaded(system="generic").entries} == {"power"}


@pytest.mark.parametrize(
    "text",
    [
        "d4,Catch\n1-3,Eel\n4,Pike\n",
        "Catch\nRoll (1d4);Result\n3-Jan;Eel\n4;Pike\n",
        "d4,Catch,,d4,Catch\n1-3,Eel,,4,Pike\n",
        "Name,Dice,Rows\nCatch,d4,1-3: Eel; 4: Pike\n",
        'Name,Dice,Rows\nCatch,d4,"1-3: Eel\n4: Pike"\n',
        "Table,Dice,Roll,Result\nCatch,d4,1-3,Eel\nCatch,d4,4,Pike\n",
    ],
)
def test_ways_to_lay_out_a_spreadsheet(project, text):
    project.write("content/t.csv", text)
    [table] = Loaded(system="generic").data
    assert (table["name"], table["rows"]) == ("Catch", {"1-3": "Eel", "4": "Pike"})
    assert table["dice"].endswith("d4")


def test_a_workbook_with_dates_for_ranges_and_secrets(project):
    rows = [["2d6", "Result", "Number", "GM notes"], [datetime.date(2027, 2, 6), "Rats", "2d4"]]
    rows += [["7+", "Bats", None, "Tame"], [], ["GM only"], ["d2", "Plot"], ["1-2", "Poison"]]
    project.write("content/t.xlsx", workbook(("Cellar", rows)))
    cellar, plot = Loaded(system="generic").data
    assert cellar["rows"] == {"2-6": "Rats\n**Number:** 2d4", "7+": "Bats"}
    assert (cellar["name"], cellar["gm_notes"], cellar.get("secret")) == ("Cellar", "Tame", None)
    assert (plot["name"], plot["secret"]) == ("Plot", True)


@pytest.mark.parametrize(
    "text",
    [
        "d2,Plot,Secret|1,Dry,no|2,Poison,yes",
        "d2,Plot,GM Only|1,Poison,TRUE|2,Dry,FALSE",
        "d2,Plot,Spoiler|1,Poison,x|2,Poison,yes",
        "d2,Plot,Secret|1,Dry,A lie|2,Poison,yes",
        "d2,Plot,Secret,Public|1,Dry,no,yes|2,Poison,no,no",
        "d2,Plot,Secret,Tags|1,Dry,no,well|2,Poison,,GM only",
        "d2,Plot (GM only)|1,Dry|2,Poison",
        "d2,Plot|1,Dry|2,GM only: Poison",
        "d2,Plot|1,Dry|2,Poison (GM only)",
        "d2,Plot|1,Dry|2,Poison,GM only",
        "Secret,d2,Plot|no,1,Dry|yes,2,Poison",
        "Table,Dice,Roll,Result,Secret|Plot,d2,1,Dry,no|,,2,Poison,yes",
        "d2,Plot,Secret,d2,Plot,Secret|1,Dry,no,2,Poison,yes",
        "d2,Plot,d2,Plot|1,Dry,2,Poison,GM only",
        "d2,Plot,d2,Catch,Secret|1,Dry,1,Eel,no|2,Poison,2,Pike,yes",
        "Secret,d2,Catch,,Secret,d2,Plot|no,1,Eel,,no,1,Dry|no,2,Pike,,yes,2,Poison",
    ],
)
def test_a_secret_row_of_a_spreadsheet_never_reaches_players(project, text):
    project.write("sheetpress.yaml", "system: generic")
    project.write("content/t.csv", text.replace("|", "\n"))
    examined = examine()
    public = repr([entry.data for entry in for_players(examined.library).entries])
    assert "Poison" not in public or not examined.result().ok
    assert ("Eel" in public) == (",,Secret" in text)


def test_a_no_in_one_row_does_not_publish_a_hidden_one(project):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    rows = [["d2", "Plot", "Secret"], [1, "Dry", "no"], [2, "Poison"]]
    project.write("content/t.xlsx", workbook(("Cellar", rows), edit=hide))
    project.write("content/u.csv", "d2,Catch,Secret\n1,Eel,no\n2,Pike,FALSE\n")
    project.run("check", "--strict", "--system", "generic")
    assert [one["secret"] for one in Loaded(system="generic").data] == [True, False]


def test_a_spreadsheets_table_is_asked_for_its_dice(project):
    project.write("sheetpress.yaml", "system: generic")
    project.write("content/t.csv", "Roll,Weather\n1,Rain\n2,Fog\n")
    assert "such as d6, in place of Roll" in faults(project)[0][2]


def test_a_gap_in_a_spreadsheet_is_at_its_row(project):
    project.write("sheetpress.yaml", "system: generic")
    project.write("content/t.csv", "d6,Catch\n1,Eel\n2,Pike\n2-6,Boot\n")
    assert faults(project)[0][:2] == (4, "bad-roll-table")


def test_oracles_are_imported_with_their_rolls(project):
    def oracle(name, *rows):
        return {"name": name, "dice": "1d2", "rows": list(rows)}

    link = {"min": 1, "max": 1, "text": "[Size](id:x/oracles/sea/size) [gull](id:x/npcs/gull)"}
    link["oracle_rolls"] = [{"oracle": "x/oracles/sea/size", "auto": True}]
    template = {"roll": {"min": 2, "max": 2}, "text": "Old size"}
    template["template"] = {"text": "Old {{text>oracle_rollable:x/sea/size}}"}
    sea = {"bird": oracle("Bird", {"min": None, "max": None, "text": "Heading"}, link, template)}
    sea["size"] = oracle("Size", {"min": 1, "max": 2, "text": "Big"})
    land = {"size": oracle("Size", {"min": 1, "max": 2, "text": "Small"})}
    oracles = {"sea": {"name": "Sea", "contents": sea}, "land": {"name": "Land", "contents": land}}
    package = {"_id": "x", "datasworn_version": "0.0.10", "license": "CC0", "oracles": oracles}
    project.write("x.json", json.dumps(package))
    project.run("import", "x.json", "--system", "generic", "-o", "content/x.yaml")
    assert Loaded().names == ["Bird", "Sea: Size", "Land: Size"]
    assert Loaded().data[0]["source"] == {"licence": "CC0"}
    assert set(rolled(project, "Bird")) == {"Big gull", "Old Big"}
    assert (
        'did you mean "Sea: Size" or "Land: Size"?'
        in project.run("roll", "size", exit_code=2).stderr
    )


def test_a_long_table_is_read_across_under_its_credit(project):
    source = "{author: Ida, licence: 'https://creativecommons.org/licenses/by/4.0'}"
    write(project, f"source: {source}, rows: {list('abcdefghijklm')}")
    project.run("cards")
    text = " ".join(text_of(project.pdf("cards/generic.pdf")).split())
    assert "Ida, CC BY 4.0" in text and "1 a 2 b 3 c" in text


def test_tables_print_with_their_ranges(project):
    plot = "  - {name: Plot, secret: true, rows: [Poison]}\n"
    event = "events: [{name: Night}, {name: Day, roll_tables: Weather}]\n"
    project.write("content/game.yaml", "game: bare")
    project.write("content/t.yaml", WEATHER.replace("generic", "bare") + plot + event)
    for command in ("cards", "book", "kit"):
        project.run(command)
    for path in ("cards/bare.pdf", "books/bare.pdf", "kits/night.pdf", "kits/day.pdf"):
        text = " ".join(text_of(project.pdf(path)).split())
        for words in ("2d6", "2–6", "Fog for 1d4 + 1 hours", "Roll on Omen", "Two crows"):
            assert words in text, path
        assert ("Poison" in text) == (path == "kits/night.pdf")


def test_an_event_names_only_tables_that_exist(project):
    event = "events: [{name: Day, roll_tables: [Wether]}]\n"
    project.write("content/t.yaml", WEATHER.replace("generic", "fate") + event)
    assert 'did you mean "Weather"' in faults(project)[0][2]


def test_a_secret_row_of_a_markdown_table_stops_the_build(project):
    project.write(
        "content/page.md", "| d2 | Plot | Secret |\n|-|-|-|\n| 1 | a | no |\n| 2 | b | yes |"
    )
    assert [one[:2] for one in faults(project)] == [(4, "possible-secret")]


def test_a_page_cannot_show_a_secret_table(project):
    write(project, "secret: true, rows: [Poison]")
    project.write("content/page.md", "# Page\n\n{table: T0}\n")
    assert [one[:2] for one in faults(project)] == [(3, "secret-link")]


def test_a_table_is_printed_in_the_projects_language_if_all_of_it_is_translated(project):
    project.write("sheetpress.yaml", "language: de")
    project.write(
        "content/g.yaml",
        """
        game: mine
        roll_tables:
          - {name: Omen, rows: ["{roll: 1d4} crows", "{roll: Half}"]}
          - {name: Half, rows: [Rain, Fog]}
        translations:
          de: {Omen: Vorzeichen, "{roll: 1d4} crows": "{roll: 1d4} Krähen", Rain: Regen}
        """,
    )
    project.run("check", "--strict")
    with examine().in_language() as games:
        tables, random = games["mine"].roll_tables, Random(1).random
        results = {tables.roll("Vorzeichen", random) for _ in range(200)}
    assert results == {"Rain", "Fog", *(f"{count} Krähen" for count in range(1, 5))}
