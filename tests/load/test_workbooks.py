"""A workbook's cells read as they show, in every format. LibreOffice saved those in workbooks/."""

import csv
import struct
from pathlib import Path

import pytest

from support.loading import Loaded
from support.workbooks import FORMATS, Formatted, Sheet, ods, packed, replaced

SAMPLES = Path(__file__).with_name("workbooks")
SECOND_OF_JANUARY = 46024
every_format = pytest.mark.parametrize("suffix", FORMATS)


def load(project, name, content=None, system="generic"):
    project.write(f"content/{name}", content or (SAMPLES / name).read_bytes())
    return Loaded(system=system)


def values(loaded):
    return [entry.data.get("fields", {}).get("Value", "") for entry in loaded.entries]


def places(loaded):
    return [(problem.line, problem.column, problem.code) for problem in loaded.problems]


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_cells_read_as_a_spreadsheet_program_shows_them(project, suffix):
    with (SAMPLES / "formats-as-shown.csv").open(encoding="utf-8", newline="") as file:
        shown = [row["Value"].strip() for row in csv.DictReader(file)]
    doubted = [23, 24]
    if suffix == "xls":  # saved with no result for a formula that joins texts
        shown[25], doubted = "0", [23, 24, 27]
    loaded = load(project, f"formats.{suffix}")
    assert values(loaded) == shown
    assert sorted(places(loaded)) == [(row, 2, "doubtful-cell") for row in doubted]


def test_a_strict_workbook(project):
    loaded = load(project, "strict.xlsx")
    assert "|".join(values(loaded)) == (
        "1,500|1,500 gp|50 gp|60 ft|60 ft|1/4|1/8|+2|0|+2|+2|$20.00|$20.00|20.00 €|$20.00|$20.00|"
        "0.33|17%|8|2-Jan|1:30|01:30|Level 3|2d6|1.5 lb|(2)|0"
    )
    # A date that was a fraction, and 2+3 saved as 0.
    assert sorted(places(loaded)) == [(21, 2, "doubtful-cell"), (28, 2, "doubtful-cell")]


@pytest.mark.parametrize("suffix", ["xlsx", "xls"])
@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (123456789012, "General", "123456789012"),
        (2.5, "0", "3"),
        (1.5, "[$-409]0.00", "1.50"),
        (0, '[=0]"Cantrip";"Level "0', "Cantrip"),
        (0, "0;;", ""),
        (-1, "h:mm", "-1"),
        (1e15, "yyyy", "1000000000000000"),
        (True, "General", "TRUE"),
        (45296, "yyyy-mm-dd", "2024-01-05"),
        (45296, "dd.mm.yyyy", "05.01.2024"),
        (45296, "mmmm d, yyyy", "January 5, 2024"),
        (45296, "[$-407]d. mmmm yyyy", "2024-01-05"),
        (0.0625, "h:mm", "1:30"),
        ("2d6", '@" fire"', "2d6 fire"),
        ("far", '0" ft"', "far"),
    ],
)
def test_number_formats(project, suffix, value, pattern, shown):
    sheet = Sheet([["Name", "Value"], ["A", Formatted(value, pattern)]])
    loaded = sheet.load(project, suffix)
    assert (values(loaded), loaded.codes) == ([shown], [])


@every_format
def test_a_number_field_keeps_the_exact_value(project, suffix):
    rows = [
        ["Name", "DUDEness", "Money", "White Chips", "Tags"],
        [
            "A",
            Formatted(2, '"Level "0', "Level 2"),
            Formatted(1250.75, '#,##0" gp"', "1,251 gp"),
            Formatted(0, "0;;"),
            Formatted(1500, "#,##0", "1,500"),
        ],
        [None, Formatted(0, "0;;")],
    ]
    assert Sheet(rows).load(project, suffix, "dude").data == [
        {"name": "A", "dudeness": 2, "money": 1250.75, "chips": {"white": 0}, "tags": ["1,500"]}
    ]


@every_format
@pytest.mark.parametrize(
    ("heading", "pattern", "shown", "other", "is_doubted"),
    [
        ("Challenge", "d-mmm", "2-Jan", "none", True),
        ("Challenge", "mmm-yy", "Jan-26", "none", True),
        ("Challenge", "d.m", "2.1", "none", True),
        ("Challenge", "mm/dd/yyyy", "01/02/2026", 3, True),
        ("Errata", "mm/dd/yyyy", "01/02/2026", "none", False),
        ("Birthday", "d-mmm", "2-Jan", "none", False),
    ],
)
def test_a_date_that_was_a_fraction(project, suffix, heading, pattern, shown, other, is_doubted):
    date = Formatted(SECOND_OF_JANUARY, pattern, shown, "date")
    loaded = Sheet([["Name", heading], ["A", date], ["B", other]]).load(project, suffix)
    assert loaded.entries[0].data["fields"] == {heading: shown}
    assert places(loaded) == [(2, 2, "doubtful-cell")] * is_doubted


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_merged_and_hidden_cells(project, suffix):
    loaded = load(project, f"merged.{suffix}")
    assert {e.name: " ".join(e.data.get("fields", {}).values()) for e in loaded.entries} == {
        "A": "Fire 1 m 1 h",
        "B": "Fire special special",
        "C": "Ice varies varies",
        "D": "Ice varies varies",
        "E": "",
    }
    assert loaded.entries[0].data["gm_notes"] == "hiddencol"
    expected = {(2, 6, "doubtful-column"), (5, 1, "skipped-cells")}
    assert [entry.name for entry in loaded.entries if entry.get("secret")] == ["C"]
    assert expected <= set(places(loaded))


@every_format
def test_cells_merged_only_to_be_wider_are_read_once(project, suffix):
    rows = [["Gear"], ["Name", None, "Description"], ["A", None, "Long."]]
    sheet = Sheet(rows, merged=["A1:D1", "A2:B2", "C2:D2", "A3:B3", "C3:D3"])
    assert sheet.load(project, suffix).data == [{"name": "A", "description": "Long."}]


def test_what_a_merged_cell_covers_is_not_read(project):
    sheet = Sheet([["Name", "Near", "Far"], ["A", "any", "old"]], merged=["B2:C2"])
    assert sheet.load(project, "ods").data[0]["fields"] == {"Near": "any", "Far": "any"}


def test_an_ods_cells_spaces_lines_repeats_and_comment(project):
    def cell(xml, repeats=1):
        return (
            f'<table:table-cell table:number-columns-repeated="{repeats}">{xml}</table:table-cell>'
        )

    header = "".join(cell(f"<text:p>{text}</text:p>") for text in ("Name", "Text", "X", "Y"))
    row = cell("<office:annotation><text:p>Cursed</text:p></office:annotation><text:p>A</text:p>")
    row += cell('<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p>')
    row += cell("<text:p>z</text:p>", 2) + cell("", 16000)
    rows = "".join(f"<table:table-row>{cells}</table:table-row>" for cells in (header, row))
    rows += f'<table:table-row table:number-rows-repeated="1048000">{cell("", 9)}</table:table-row>'
    assert load(project, "a.ods", ods(rows)).data == [
        {"name": "A", "description": "a  b\nc", "fields": {"X": "z", "Y": "z"}}
    ]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ('<family val="2"', '<family val="34"', "x"),
        ("<t>x</t>", '<r><rPr><b/><family val="34"/></rPr><t>x</t></r><r><t>y</t></r>', "xy"),
        ("</sheetData>", '</sheetData><pageSetup orientation="askew"/>', "x"),
        ("<t>x</t>", "<t>one_x000D_\ntwo</t>", "one\ntwo"),
        ('t="inlineStr"><is><t>x</t></is>', 't="d"><v>2024-01-05</v>', "2024-01-05"),
    ],
)
def test_what_other_programs_write(project, old, new, shown):
    content = replaced(Sheet([["Name", "Value"], ["A", "x"]]).xlsx(), old, new)
    loaded = load(project, "a.xlsx", content)
    assert (values(loaded), loaded.codes) == ([shown], [])


@pytest.mark.parametrize(("value", "shown"), [(-0.7, "-0.7"), (0, "0")])
def test_an_ods_formula_saved_with_no_text(project, value, shown):
    content = Sheet([["Name", "Value"], ["A", Formatted(value, "")]]).ods()
    content = replaced(content, " office:value=", ' table:formula="of:=C2" office:value=')
    assert values(load(project, "a.ods", content)) == [shown]


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [
        ('<number min-integer-digits="1"/>', "0"),
        ('<number min-integer-digits="0"/>', ""),
        ('<text/><map condition="value()&gt;0" apply-style-name="digits"/>', ""),
        ('<text/><map condition="value()&gt;=0" apply-style-name="digits"/>', "0"),
    ],
)
def test_an_ods_formulas_zero_is_empty_only_if_its_format_hides_it(project, number_format, shown):
    styles = (
        '<number-style name="digits"><number min-integer-digits="1"/></number-style>'
        f'<number-style name="n">{number_format}</number-style>'
        '<style name="c" data-style-name="n"/>'
    )
    content = Sheet([["Name", "Value"], ["A", Formatted(0, "")]]).ods()
    content = replaced(content, " office:value=", ' table:formula="of:=C2" office:value=')
    content = replaced(content, "-column/>", '-column table:default-cell-style-name="c"/>')
    content = replaced(content, "<office:body>", f"{styles}<office:body>")
    assert values(load(project, "a.ods", content)) == [shown]


def test_an_error_that_the_workbook_marks_as_one(project):
    content = replaced(Sheet([["Name", "Value"], ["A", "#REF!"]]).xlsx(), "#REF!", "#NEW")
    assert places(load(project, "a.xlsx", content)) == [(2, 2, "bad-cell")]


@pytest.mark.parametrize(("name", "save"), [("a.xlsx", Sheet.xls), ("a.xls", Sheet.xlsx)])
def test_a_workbook_under_another_formats_name(project, name, save):
    assert load(project, name, save(Sheet([["Name"], ["A"]]))).data == [{"name": "A"}]


@pytest.mark.parametrize("name", ["formats.xls", "formats.ods"])
def test_half_a_workbook(project, name):
    assert load(project, name, (SAMPLES / name).read_bytes()[:3000]).codes == ["unreadable-file"]


def test_an_xls_whose_sectors_form_a_loop(project):
    content = bytearray((SAMPLES / "merged.xls").read_bytes())
    # Every small sector leads back to the first, and every stream is said to be small.
    table = 512 * (struct.unpack_from("<i", content, 60)[0] + 1)
    content[table : table + 512] = bytes(512)
    content[56:60] = struct.pack("<i", 10**6)
    assert load(project, "a.xls", bytes(content)).codes == ["unreadable-file"]


def test_a_password_is_named(project):
    content = packed({"mimetype": "", "META-INF/manifest.xml": "<manifest:encryption-data/>"})
    [problem] = load(project, "a.ods", content).problems
    assert "has a password" in problem.message


@pytest.mark.parametrize(("edited", "codes"), [("Old", []), ("New", ["skipped-file"])])
def test_a_workbook_and_its_copy_are_read_once_only_if_they_agree(project, edited, codes):
    project.write("content/spells.csv", "Name,Text\nZap,Old\n")
    project.write("content/spells.xlsm", Sheet([["Name", "Text"], ["Zap", edited]]).xlsx())

    loaded = Loaded(system="generic")

    assert (loaded.names, loaded.codes) == (["Zap"], codes)
