"""Nothing that a sheet keeps from players is published in silence."""

import io

import pytest
import xlwt
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.table import Table

from support.loading import Loaded, workbook
from support.workbooks import FORMATS, Sheet, replaced

every_format = pytest.mark.parametrize("suffix", FORMATS)


def sheet(project, text, system="generic", **options):
    project.write("content/a.csv", text)
    return Loaded(system=system, **options)


@pytest.mark.parametrize("system", ["generic", "dude"])
@pytest.mark.parametrize(
    "heading",
    [
        *("GM Only", "GM-only", "gmOnly", "G.M. only", "Secret", "SECRETS", "Spoiler", "Spoilers!"),
        *("DM Notes", "GM's notes", "Keeper Notes", "Notes (GM)", "For the GM", "Hidden", "DM"),
        *("Private", "Not for players", "Secret Weakness", "Referee's eyes only", "GM Ntoes"),
        *("Don't print", "True Identity", "Geheim"),
    ],
)
def test_a_column_headed_as_a_secret_is_kept_for_the_game_master(project, system, heading):
    loaded = sheet(project, f"Name,{heading}\nKey,It is cursed.\n", system)
    [key] = loaded.entries
    assert set(key.data) == {"name", "gm_notes"}
    assert key.data["gm_notes"].endswith("It is cursed.")
    assert [(p.line, p.column, p.code) for p in loaded.problems] == [(1, 2, "doubtful-column")]


@pytest.mark.parametrize(
    ("heading", "cell"), [("Secretary", "Ida"), ("Notes", "Old"), ("DM", "+1"), ("Dmg", "d6")]
)
def test_other_columns_are_labels(project, heading, cell):
    assert sheet(project, f"Name,{heading}\nA,{cell}\n").data[0]["fields"] == {heading: cell}


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("TRUE", "FALSE"), ("x", ""), ("1", "0")])
@pytest.mark.parametrize(("heading", "codes"), [("Secret", []), ("Spoiler?", ["doubtful-column"])])
def test_yes_or_no_says_whether_the_entry_is_secret(project, heading, codes, yes, no):
    loaded = sheet(project, f"Name,{heading}\nA,{yes}\nB,{no}\n")
    assert [entry.data.get("secret", False) for entry in loaded.entries] == [True, False]
    assert not any("gm_notes" in entry.data for entry in loaded.entries)
    assert loaded.codes == codes


def test_a_secret_column_of_answers_and_prose(project):
    loaded = sheet(project, "Name,Secret\nA,yes\nB,He did it.\n")
    assert [entry.data for entry in loaded.entries] == [
        {"name": "A", "secret": True},
        {"name": "B", "gm_notes": "He did it."},
    ]
    assert loaded.codes == ["doubtful-column"]


@pytest.mark.parametrize("columns", [{}, {"Secret": "gm_notes"}])
def test_whatever_amounts_to_yes_hides_its_row(project, columns):
    cells = ["yes", "Yes (until scene 3)", "yes until dawn", "GM only", "yse", "no", "X marks it."]
    rows = "".join(f"N{number},{cell}\n" for number, cell in enumerate(cells))
    entries = sheet(project, f"Name,Secret\n{rows}", columns=columns).entries
    assert [bool(one.get("secret")) for one in entries] == [True] * 5 + [False] * 2
    assert entries[1].get("gm_notes") == "Yes (until scene 3)"


def test_so_it_does_in_another_tools_deck(project):
    project.write("content/a.json", '[{"name": "A", "spoiler": "yes, for now", "n": 1}]')
    assert Loaded(system="generic").entries[0].get("secret")


def test_a_map_settles_where_a_column_goes(project):
    text = "Name,GM Notes,Spoiler,Secret,Hidden,Private\nA,Cursed.,It lies.,Door,y,z\n"
    columns = {"Spoiler": "gm_notes", "Secret": "fields.Secret", "Hidden": "secret"}
    assert sheet(project, text, columns=columns | {"Private": "ignore"}).data == [
        {
            "name": "A",
            "fields": {"Secret": "Door"},
            "gm_notes": "Cursed.\n\nSpoiler: It lies.",
            "secret": True,
        }
    ]


@every_format
def test_hidden_columns(project, suffix):
    rows = [["Name", "Curse", "Type", "GM Notes"], ["A", "Rot", "Tool", "Old."]]
    hidden = Sheet(rows, hidden_columns=(2, 3, 4))
    loaded = hidden.load(project, suffix)
    assert loaded.entries[0].data == {"name": "A", "type": "Tool", "gm_notes": "Curse: Rot\n\nOld."}
    assert [(p.column, p.code) for p in loaded.problems] == [
        (2, "hidden-cells"),
        (3, "possible-secret"),
    ]
    shown = hidden.load(project, suffix, columns={"Curse": "Curse", "Type": "type"})
    assert shown.data[0]["fields"] == {"Curse": "Rot"}


@every_format
def test_columns_under_a_heading_of_secrets(project, suffix):
    rows = [
        [None, None, "GM only"],
        ["Name", "Job", "Motive", "Fear"],
        ["A", "Cook", "Gold", "Ice"],
    ]
    [cook] = Sheet(rows, merged=["C1:D1"]).load(project, suffix).entries
    assert cook.data["fields"] == {"Job": "Cook"}
    assert cook.data["gm_notes"] == "Motive: Gold\n\nFear: Ice"


@every_format
def test_a_secret_merged_across_stays_in_its_own_column(project, suffix):
    rows = [["Name", "GM Notes", "Description"], ["A", "Cursed."]]
    loaded = Sheet(rows, merged=["B2:C2"]).load(project, suffix)
    assert loaded.data == [{"name": "A", "gm_notes": "Cursed."}]


@every_format
@pytest.mark.parametrize("secret", ["yes", "no", None])
@pytest.mark.parametrize("how", [{"hidden_rows": (2,)}, {"title": "GM Only"}])
def test_a_hidden_row_or_a_worksheet_of_secrets(project, suffix, secret, how):
    loaded = Sheet([["Name", "Secret"], ["A", secret]], **how).load(project, suffix)
    assert loaded.data == [{"name": "A", "secret": secret != "no"}]


def test_a_filter_hides_no_secret(project):
    content = Sheet([["Name"], ["A"], ["B"]], hidden_rows=(2,)).xlsx()
    xml = '</sheetData><autoFilter ref="A1:A3"><filterColumn colId="0"/></autoFilter>'
    project.write("content/a.xlsx", replaced(content, "</sheetData>", xml))
    assert Loaded(system="generic").data == [{"name": "A"}, {"name": "B"}]


def test_a_filter_in_a_saved_view_shows_no_hidden_row(project):
    content = Sheet([["Name"], ["A"]], hidden_rows=(2,)).xlsx()
    view = '<autoFilter ref="A1:A2"><filterColumn colId="0"/></autoFilter>'
    xml = f"<customSheetViews><customSheetView>{view}</customSheetView></customSheetViews>"
    project.write("content/a.xlsx", replaced(content, "</sheetData>", f"</sheetData>{xml}"))
    assert Loaded(system="generic").data == [{"name": "A", "secret": True}]


def test_a_tables_filter_counts_only_on_its_own_worksheet(project):
    def edit(sheet):
        table = Table(displayName="Gear", ref="A1:A2", autoFilter=AutoFilter("A1:A2"))
        table.autoFilter.add_filter_column(0, ["Z"])
        sheet.add_table(table)
        other = sheet.parent["More"]
        other.add_table(Table(displayName="More", ref="A1:A2"))
        sheet.row_dimensions[2].hidden = other.row_dimensions[2].hidden = True

    content = workbook(("Gear", [["Name"], ["A"]]), ("More", [["Name"], ["B"]]), edit=edit)
    project.write("content/a.xlsx", content)
    assert Loaded(system="generic").data == [{"name": "A"}, {"name": "B", "secret": True}]


def test_a_hidden_worksheet_of_an_xls_is_not_read(project):
    book, file = xlwt.Workbook(), io.BytesIO()
    for name, visibility in (("A", 1), ("B", 0), ("C", 2)):
        sheet = book.add_sheet(name)
        sheet.visibility = visibility
        sheet.write(0, 0, "Name")
        sheet.write(1, 0, name)
    book.save(file)
    project.write("content/a.xls", file.getvalue())
    assert Loaded(system="generic").names == ["B"]


def test_the_site_has_none_of_them(project):
    rows = [
        ["Name", "Spoiler", "Curse", "Secret"],
        ["Key", "Zorp", "Blix"],
        ["Quux", *[None] * 2, "x"],
    ]
    project.write("content/a.ods", Sheet(rows, hidden_columns=(3,)).ods())
    project.run("site", "--system", "generic")
    files = (path for path in (project.root / "output/site").rglob("*") if path.is_file())
    site = b"".join(path.read_bytes() for path in files)
    assert [word for word in (b"Key", b"Zorp", b"Blix", b"Quux") if word in site] == [b"Key"]


@pytest.mark.parametrize(
    ("text", "secrets"),
    [
        ("Name,Visibility\nA,public\nB,Hidden\n", ["B"]),
        ("Name,Notes\nA,old\nB,DM only\n", ["B"]),
        ("Name,Public?\nA,yes\nB,no\n", ["B"]),
        ("Name,Description\nA,a\nGM ONLY,\nB,b\n", ["B"]),
        ("Not for players!\nName,Description\nB,b\n", ["B"]),
        ("Name,Type,Public\nB,Hidden,yes\n", []),
    ],
)
def test_a_row_that_is_said_to_be_secret_is_one(project, text, secrets):
    assert [one["name"] for one in sheet(project, text).data if one.get("secret")] == secrets
