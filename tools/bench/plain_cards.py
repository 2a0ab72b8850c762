"""The baselines' input: the card that a user of each tool would write, nine to a Letter page.

It has a border, a title band, the fields and the text, in our two typefaces. Nothing is fitted, so
long text is cut off.
"""

import json
import re
import shutil
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from sheetpress.render.looks.fonts import shipped

_FONTS = {
    "text.ttf": "fontpkg_fira_sans/FiraSans-Regular.ttf",
    "bold.ttf": "fontpkg_fira_sans/FiraSans-Bold.ttf",
    "title.ttf": "fontpkg_alfa_slab_one/AlfaSlabOne-Regular.ttf",
}
_CSS = """
@font-face { font-family: Text; src: url(text.ttf) }
@font-face { font-family: Text; src: url(bold.ttf); font-weight: bold }
@font-face { font-family: Title; src: url(title.ttf) }
@page { size: letter; margin: .25in .5in }
body { margin: 0; font: 8pt/1.2 Text; print-color-adjust: exact }
section { height: 10.5in; break-after: page }
article { float: left; box-sizing: border-box; width: 2.5in; height: 3.5in; overflow: hidden;
  border: 3pt solid #143c2e }
h1 { margin: 0; padding: 4pt; font: 12pt Title; color: white; background: #b3261e }
p { margin: 4pt }
"""
_TYPST = """
#set page(paper: "us-letter", margin: (x: .5in, y: .25in))
#set text(font: "Fira Sans", size: 8pt)
#set par(leading: .5em, spacing: 6pt)
#let card(name, fields, words) = box(
  width: 2.5in, height: 3.5in, stroke: 3pt + rgb("143c2e"), inset: 1.5pt, clip: true, {
    block(width: 100%, inset: 6pt, below: 0pt, fill: rgb("b3261e"),
      text(font: "Alfa Slab One", size: 12pt, fill: white, name))
    block(inset: 4pt, above: 0pt)[#fields \\ #words]
  })
"""
_BOLD = re.compile(r"\*\*(.*?)\*\*")


def write_plain_cards(folder: Path, powers: list[dict[str, Any]]) -> None:
    """Writes cards.html, cards.typ and their fonts."""
    for name, location in _FONTS.items():
        shutil.copy(shipped(location), folder / name)
    pages = [powers[start : start + 9] for start in range(0, len(powers), 9)]
    sections = (f"<section>{''.join(map(_in_html, page))}</section>" for page in pages)
    html = f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{_CSS}</style>'
    (folder / "cards.html").write_text(html + "\n".join(sections), encoding="utf-8")
    grids = (f"#grid(columns: 3, {', '.join(map(_in_typst, page))})" for page in pages)
    (folder / "cards.typ").write_text(_TYPST + "\n#pagebreak()\n".join(grids), encoding="utf-8")


def _fields(power: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in power.items():
        if value and name not in ("name", "description"):
            yield name.replace("_", " ").capitalize(), str(value)


def _in_html(power: dict[str, Any]) -> str:
    fields = " · ".join(f"<b>{label}</b> {escape(value)}" for label, value in _fields(power))
    words = _BOLD.sub(r"<b>\1</b>", escape(power["description"]))
    return f"<article><h1>{escape(power['name'])}</h1><p>{fields}</p><p>{words}</p></article>"


def _in_typst(power: dict[str, Any]) -> str:
    fields = " · ".join(f"*{label}* {value}" for label, value in _fields(power))
    words = _BOLD.sub(r"*\1*", power["description"])
    return f"card({json.dumps(power['name'])}, [{fields}], [{words}])"
