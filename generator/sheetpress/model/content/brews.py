"""The marks by which a page is known to be written for the Homebrewery, and its `{{` blocks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SETTINGS = r"""(?>(?:[\w#%:;,.()/+=-]|"[^"\n]*")*)"""
_USUAL = re.compile(r"\b(?:note|monster|descriptive|quote|wide|frame|classTable|spellList|toc)\b|:")
_BRACES = re.compile(rf"(?m)^ *(?:\{{\{{(?P<settings>{_SETTINGS})|\}}\}}) *$")
STYLE_SHEET = re.compile(r"(?s)\A\s*```css\n.*?```")
BREAK = re.compile(r"(?m)^ *\\(page|column)(?:break(?:[nN]um)?)?(?: *\{[^{}\n]*\})? *$")
WIDE_MONSTER = re.compile(r"(?m)^___+ *\n___+ *\n(?=> *#)")
_DESCRIPTIVE = re.compile(r"""<div class=["']?descriptive\b""")
COVER = re.compile(r"\{\{(?:front|inside|part|back)Cover\}\}")
_FOOTER = re.compile(r"""(?:\{\{(?:\w+,)*|<div class=["']?(?:\w+ )*)footnote\b""")
_WORDS = r"(?>(?:[^{}\n]|\{[^{}\n]*+\}|\{\{[^{}\n]*+\}\})*)"
SPAN = re.compile(rf"(?<!\\)\{{\{{(?P<settings>{_SETTINGS})(?: +(?P<words>{_WORDS}))?\}}\}}")


class BrewBlock(NamedTuple):
    """From a line `{{note,wide` to a line `}}`. One that is never closed is only its first line."""

    settings: str
    opening: tuple[int, int]
    closing: tuple[int, int]

    @property
    def classes(self) -> list[str]:
        return [word for word in re.split("[,;]", self.settings) if ":" not in word]


def is_brew(prose: str) -> bool:
    """`{{ this }}` is text in any other page."""
    is_marked = any(mark.search(prose) for mark in (BREAK, COVER, WIDE_MONSTER, _DESCRIPTIVE))
    return is_marked or any(_USUAL.search(one.settings) for one in blocks_in(prose))


def footer_count(prose: str) -> int:
    """Those that are not printed. On a cover, a `footnote` is a credit, and is."""
    pages = re.split(r"(?m)^ *\\page", prose)
    return sum(len(_FOOTER.findall(page)) for page in pages if not COVER.search(page))


def blocks_in(prose: str) -> Iterator[BrewBlock]:
    """Each comes before any that holds it."""
    above: list[re.Match[str]] = []
    for line in _BRACES.finditer(prose) if "{{" in prose else ():
        if line["settings"] is not None:
            above.append(line)
        elif above:
            opening = above.pop()
            yield BrewBlock(opening["settings"], opening.span(), line.span())
    yield from (BrewBlock(one["settings"], one.span(), (one.end(), one.end())) for one in above)
