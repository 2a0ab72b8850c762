"""Past a limit the refusal is clear and quick. Processor time is steady on a busy computer."""

import time

import pytest

from sheetpress.load import limits
from support.loading import Loaded, workbook
from support.workbooks import Sheet, ods, packed, replaced

POWERS = "system: dude\npowers:\n"


SHEET = "xl/worksheets/sheet1.xml"


def repeated(rows=1, columns=1, text="x"):
    return ods(
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
    )


def merge_bomb():
    levels = (f"x-{n}: &a{n} {{<<: [{', '.join([f'*a{n - 1}'] * 9)}]}}\n" for n in range(1, 12))
    return "x-0: &a0 {range: far}\n" + "".join(levels)


TOO_LARGE = {
    "size.yaml": lambda: b"#" * (limits.FILE_BYTES + 1),
    "nesting.yaml": lambda: "[" * 100_000,
    "nesting.json": lambda: "[" * 100_000,
    "merges.yaml": merge_bomb,
    "long-alias.yaml": lambda: f"x-a: &a {'x' * 40_000}\nx-b: [{'*a, ' * 1000}]",
    "values.yaml": lambda: f"x-a: [{'a,' * limits.VALUES}]",
    "description.yaml": lambda: f"{POWERS}  - {{name: A, description: {'x' * 50_001}}}",
    "number.yaml": lambda: f"{POWERS}  - {{name: A, damage: 1e999}}",
    "columns.csv": lambda: "Name" + ",x" * 20_000,
    "page.md": lambda: "x" * (limits.PAGE_CHARACTERS + 1),
    "unpacked.xlsx": lambda: packed({SHEET: b" " * (limits.UNPACKED_BYTES + 1)}),
    "spread.xlsx": lambda: workbook(("Gear", [{"XFD": "x"}] * 1000)),
    "entities.xlsx": lambda: packed({SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "tags.xlsx": lambda: packed({SHEET: "<c/>" * (limits.TAGS + 1)}),
    "nesting.xlsx": lambda: replaced(Sheet([["x"]]).xlsx(), "</row>", "<a>" * 3_000_000),
    "rows.xlsx": lambda: packed({SHEET: "<row/>" * 2_000_000}),
    "merged.xlsx": lambda: replaced(
        Sheet([["x" * 30_000]] * 2, merged=["A1:B2"]).xlsx(), 'ref="A1:B2"', 'ref="A1:XFD2"'
    ),
    "rows.ods": lambda: repeated(rows=10**9),
    "columns.ods": lambda: repeated(columns=10**9),
    "area.ods": lambda: repeated(rows=10**5, columns=400),
    "spaces.ods": lambda: repeated(text=f'<text:s text:c="{10**10}"/>'),
    "nesting.ods": lambda: repeated(text="<text:span>" * 100_000),
    "text.xls": lambda: Sheet([["x" * 30_000] * 200] * 3).xls(),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_file_past_a_limit_is_refused(project, name):
    project.write(f"content/{name}", TOO_LARGE[name]())
    start = time.process_time()
    assert Loaded(system="dude").codes == ["too-large"]
    assert time.process_time() - start < 2


def test_an_open_quote_in_json_is_passed_only_once(project):
    project.write("content/a.json", '["' + '\\"' * 200_000)
    assert Loaded().codes == ["json-syntax"]


def test_a_pile_of_accents_is_no_slower_than_other_text(project):
    project.write("content/a.md", "a" + "\u0301\u0316" * 100_000)
    assert Loaded().codes == ["garbled-text"]


def test_ten_thousand_powers_and_many_slips(project):
    names = [f"Power {number:05} of {number % 97}" for number in range(10_000)]
    powers = "".join(f"  - {{name: {name}, damage: 1, range: touch}}\n" for name in names)
    heroes = "".join(f"  - {{name: {n}, dudeness: 1, powers: x{n}}}\n" for n in names[::100])
    project.write("content/a.yaml", f"{POWERS}{powers}characters:\n{heroes}")
    start = time.process_time()
    loaded = Loaded()
    assert time.process_time() - start < 2.5
    assert len(loaded.entries) == 10_000
    for name, problem in zip(names[::100], loaded.problems, strict=True):
        assert problem.message.endswith(f'did you mean "{name}"?')
