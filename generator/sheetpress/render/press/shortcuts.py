"""Spares WeasyPrint the work that is the same for every card. Tests hold the pages identical."""

import re
from contextlib import AbstractContextManager
from typing import Any

from sheetpress.render.press.internals import Style, default_styles, without_margin_boxes

_PAGE_FURNITURE = re.compile(r"@(top|bottom|left|right)-|footnote|note[(-]|<style", re.IGNORECASE)
_MOST_STYLES = 3000
# Layout writes to the styles of these boxes.
_UNSHARED = {"table", "flex", "grid"}
# The rules for margin boxes and notes make 16 styles a page, and five for every element.
_LEAN_DEFAULTS = default_styles(
    lambda pseudo: pseudo in (None, "marker", "@footnote", "@note-area")
)


class SharedStyles:
    """Stands in for ComputedStyle: like elements share one style across cards.

    WeasyPrint does this within a document, but every card is a document of its own.
    """

    def __init__(self) -> None:
        self._styles: dict[object, Any] = {}

    def __call__(
        self, parent: Any, cascaded: dict[str, Any], pseudo: str | None, *rest: Any
    ) -> Any:
        if self._own(cascaded):
            return Style(parent, cascaded, pseudo, *rest)
        # A style keeps its parent and its values alive, so their ids are never reused.
        key = id(parent), pseudo, tuple(map(_key, cascaded.items()))
        if key not in self._styles:
            if len(self._styles) > _MOST_STYLES:
                self._styles.clear()
            self._styles[key] = Style(parent, cascaded, pseudo, *rest)
        return self._styles[key]

    @staticmethod
    def _own(cascaded: dict[str, Any]) -> bool:
        display = cascaded.get("display", ((),))[0]
        return not isinstance(display, tuple) or not _UNSHARED.isdisjoint(display)


def _key(declaration: tuple[str, Any]) -> object:
    name, (value, weight) = declaration
    if hasattr(value, "serialize"):  # a colour, still as its token
        return name, value.serialize(), str(weight)
    try:
        hash(declaration)
    except TypeError:  # it comes from a style sheet, where each value has one weight
        return name, id(value)
    return declaration


def allows_shortcuts(*sources: str) -> bool:
    """Whether this CSS and HTML do without page margins, footnotes and style elements."""
    return not any(map(_PAGE_FURNITURE.search, sources))


def shortcuts(page: Any, styles: SharedStyles) -> AbstractContextManager[None]:
    """For laying out `page` with the style sheet that `styles` belong to."""
    return without_margin_boxes(page, _LEAN_DEFAULTS, styles)
