"""Symbols in text: `{fire}` becomes the picture or icon that the settings declare for it.

They are put into finished HTML, so they reach every text of every template.
"""

import base64
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from html import escape, unescape
from itertools import pairwise
from pathlib import Path

from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.project import Project
from sheetpress.model.text.names import did_you_mean, fold
from sheetpress.render.icons.drawing import Icons
from sheetpress.render.pictures.images import find_image, is_picture_name, paper_address

BRACED = re.compile(r"\{([^{}<>\n]{1,100})\}")
# What must stay on a symbol's line: its number, before or else after it, and any full stop.
_KEPT_TOGETHER = re.compile(
    rf"(?P<before>(?P<number>\d{{1,9}}[ \n]?)|\A[ \n]|\()?{BRACED.pattern}"
    r"(?P<after>(?(number)|(?: ?[+−×-]?\d{1,9}(?! ?[\d{]))?)[.,;:!?)]{0,3})"
)
_MARKUP = re.compile(
    r"(<!--.*?-->|<(script|style|code|pre|svg|textarea|title|option)\b.*?</\2>|<[^<>]*>)", re.DOTALL
)
_CODE = re.compile(r"`[^`]*`")
_SPOKEN = ("<title", "<option", "<meta")
"""What can hold no picture, and so gets the symbol's name."""
# In the tag, so that no style sheet's rule for pictures can move it off its line.
_STYLE = (
    "display:inline-block;width:{};height:1.05em;max-height:none;margin:0 .04em;padding:0;"
    "border:0;border-radius:0;vertical-align:-.18em"
)


@dataclass(frozen=True)
class Symbol:
    """`source` is a picture's path as written, or an icon's name."""

    name: str
    source: str
    label: str
    colour: str | None

    @property
    def is_picture(self) -> bool:
        return is_picture_name(self.source)


class Symbols:
    def __init__(self, project: Project, icons: Icons) -> None:
        self._project, self._icons = project, icons
        self.declared = {
            fold(name): Symbol(
                name,
                one["source"],
                one.get("label", name),
                parse_colour(one["colour"]) if "colour" in one else None,
            )
            for name, one in project.settings.get("symbols", {}).items()
            if "source" in one
        }
        self._on_paper: dict[tuple[Symbol, str, bool, bool], str] = {}
        self._tinted = cache(self._tint)

    def used_in(self, text: str) -> list[Symbol]:
        names = map(fold, BRACED.findall(text)) if self.declared else ()
        return [self.declared[name] for name in names if name in self.declared]

    def slips_in(self, text: str) -> Iterator[tuple[str, str]]:
        """Each word in braces that is nearly a symbol's name, with the cure."""
        names = [symbol.name for symbol in self.declared.values()]
        for word in BRACED.findall(_CODE.sub("", text)) if names else ():
            is_unknown = len(word) > 2 and fold(word) not in self.declared
            if is_unknown and (cure := did_you_mean(word, names)):
                yield word, cure

    def file(self, symbol: Symbol) -> Path | None:
        settings = self._project.place().source.path
        return find_image(symbol.source, settings, self._project) if symbol.is_picture else None

    def on_paper(self, html: str, ink: str, grey: bool, disc: bool = True) -> str:
        """An icon is in `ink`. On paper it cannot follow the text's colour, so unless that is
        known to be `ink`, it stands on a white `disc` and shows on any ground.
        """

        def tag(symbol: Symbol) -> str:
            if (key := (symbol, ink, grey, disc)) not in self._on_paper:
                self._on_paper[key] = _image(symbol, self._paper_address(*key))
            return self._on_paper[key]

        return self._replaced(html, tag)

    def on_site(self, html: str, root: str, publish: Callable[[str, Path], str | None]) -> str:
        """`publish` gives a picture its path from `root`, from its own and the file naming it."""

        def tag(symbol: Symbol) -> str:
            if address := self._tinted(symbol):
                return _image(symbol, address)
            if symbol.is_picture:
                path = publish(symbol.source, self._project.place().source.path)
                return _image(symbol, f"{root}{path}")
            named = f'role="img" aria-label="{escape(symbol.label)}"'
            drawing = str(self._icons.draw(symbol.source, symbol.colour or "currentColor", 2.4))
            drawing = drawing.replace('class="icon"', 'class="symbol"', 1)
            return drawing.replace(
                'aria-hidden="true"', f'{named} style="{_STYLE.format("1.05em")}"', 1
            )

        return self._replaced(html, tag)

    def _tint(self, symbol: Symbol, instead: str = "") -> str | None:
        """The address of a picture that has a `colour`."""
        if not (symbol.colour and (file := self.file(symbol))):
            return None
        from sheetpress.render.icons.tinting import tinted  # Pillow is slow to import

        return tinted(file, instead or symbol.colour)

    def _paper_address(self, symbol: Symbol, ink: str, grey: bool, disc: bool) -> str:
        if file := self.file(symbol):
            return self._tinted(symbol, ink if grey else "") or paper_address(file, grey)
        icon = str(self._icons.draw(symbol.source, ink if grey else symbol.colour or ink, 2.4))
        margin = 6 if disc else 0
        box = f'x="{margin}" y="{margin}" width="{100 - 2 * margin}" height="{100 - 2 * margin}"'
        ground = '<rect width="100" height="100" rx="30" fill="#fff"/>' if disc else ""
        drawing = (
            '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" '
            f'viewBox="0 0 100 100">{ground}{icon.replace("<svg", f"<svg {box}", 1)}</svg>'
        )
        return f"data:image/svg+xml;base64,{base64.b64encode(drawing.encode()).decode()}"

    def _replaced(self, html: str, tag: Callable[[Symbol], str]) -> str:
        if not self.declared or "{" not in html:
            return html

        def drawn(previous: str, match: re.Match[str]) -> str:
            if not (symbol := self.declared.get(fold(unescape(match[3])))):
                return match[0]
            lead, before, after = "", match["before"] or "", match["after"]
            if before.isspace() and not previous[-1:].isdigit():  # as it is in "**2** {coin}"
                lead, before = before, ""
            if not (before or after):
                return lead + tag(symbol)
            before, after = (re.sub(r"\s", "\u00a0", one) for one in (before, after))
            return f'{lead}<span style="white-space:nowrap">{before}{tag(symbol)}{after}</span>'

        def named(match: re.Match[str]) -> str:
            symbol = self.declared.get(fold(unescape(match[1])))
            return escape(symbol.label) if symbol else match[0]

        pieces = _MARKUP.split(html)
        pieces[::3] = [
            _KEPT_TOGETHER.sub(partial(drawn, previous), text) if "{" in text else text
            for previous, text in pairwise(("", *pieces[::3]))
        ]
        pieces[1::3] = [
            BRACED.sub(named, markup) if markup.startswith(_SPOKEN) else markup
            for markup in pieces[1::3]
        ]
        del pieces[2::3]
        return "".join(pieces)


def _image(symbol: Symbol, address: str) -> str:
    style = _STYLE.format("auto")
    return (
        f'<img class="symbol" src="{escape(address)}" alt="{escape(symbol.label)}" style="{style}">'
    )


def symbol_files(project: Project) -> list[Path]:
    """The files behind the project's symbols and icons."""
    symbols = Symbols(project, icons := Icons(project))
    return [*filter(None, map(symbols.file, symbols.declared.values())), *icons.files]
