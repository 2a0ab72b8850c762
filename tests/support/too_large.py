"""Files past each limit. `python -m support.too_large FOLDER` makes a project of each to time."""

import sys
from pathlib import Path

from sheetpress.load import limits
from support.loading import workbook
from support.workbooks import Formatted, Sheet, ods, packed, replaced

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


def long_formats():
    numbers = ([Formatted(row * 10 + n, "0" * 250) for n in range(10)] for row in range(1400))
    return Sheet(list(numbers)).xlsx()


def crowded_svg():
    return "<svg " + " ".join(f'a{number:x}=""' for number in range(900_000)) + "/>"


TOO_LARGE = {
    "size.yaml": lambda: b"#" * (limits.FILE_BYTES + 1),
    "nesting.yaml": lambda: "[" * 100_000,
    "nesting.json": lambda: "[" * 100_000,
    "merges.yaml": merge_bomb,
    "long-alias.yaml": lambda: f"x-a: &a {'x' * 40_000}\nx-b: [{'*a, ' * 1000}]",
    "values.yaml": lambda: f"x-a: [{'a,' * limits.VALUES}]",
    "description.yaml": lambda: f"{POWERS}  - {{name: A, description: {'x' * 50_001}}}",
    "number.yaml": lambda: f"{POWERS}  - {{name: A, damage: 1e999}}",
    "formula.yaml": lambda: f"game: a\nfigures: {{b: {'(' * 2000}1{')' * 2000}}}",
    "game.yaml": lambda: f"game: a\ntables: {{b: [{'1,' * limits.GAME_VALUES}]}}",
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
    "formats.xlsx": long_formats,
    "text.xls": lambda: Sheet([["x" * 30_000] * 200] * 3).xls(),
}
PICTURES = {
    "shapes.svg": lambda: f"<svg>{'<g/>' * 2_400_000}</svg>",
    "attributes.svg": crowded_svg,
}

if __name__ == "__main__":
    for name, make in (TOO_LARGE | PICTURES).items():
        folder, content = Path(sys.argv[1], name, "content"), make()
        folder.mkdir(parents=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        if name in PICTURES:
            (folder / "a.yaml").write_text(f"{POWERS}  - {{name: A, image: {name}}}")
