"""Spares WeasyPrint the work that is the same for every card. Tests hold the pages identical."""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import weasyprint.css
import weasyprint.layout
from weasyprint.html import UA_STYLESHEET

_ComputedStyle = weasyprint.css.ComputedStyle
_make_margin_boxes = weasyprint.layout.make_margin_boxes
_PAGE_FURNITURE = re.compile(r"@(top|bottom|left|right)-|footnote|note[(-]|<style", re.IGNORECASE)
_MOST_STYLES = 3000
# Layout writes to the styles of these boxes.
_UNSHARED = {"table", "flex", "grid"}


def _without_page_furniture(sheet: Any) -> Any:
    """Its rules for margin boxes and notes make 16 styles a page, and five for every element."""

    def wanted(pseudo: str | None) -> bool:
        return not pseudo or pseudo in ("marker", "@footnote", "@note-area")

    lean = copy.copy(sheet)
    lean.page_rules = [rule for rule in sheet.page_rules if wanted(rule[1][0][1])]
    lean.matcher = copy.copy(sheet.matcher)
    lean.matcher.other_selectors = [s for s in sheet.matcher.other_selectors if wanted(s[3])]
    return lean


_LEAN_DEFAULTS = _without_page_furniture(UA_STYLESHEET)


class _Style(_ComputedStyle):  # type: ignore[misc, valid-type]
    def copy(self) -> "_Style":
        """Copies are made to be changed, so they must not come from SharedStyles."""
        twin = _Style.__new__(_Style)
        twin.update(self)
        twin.__dict__ = self.__dict__ | {"specified": self.specified.copy()}
        twin.__dict__.pop("anonymous_style", None)
        return twin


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
            return _Style(parent, cascaded, pseudo, *rest)
        # A style keeps its parent and its values alive, so their ids are never reused.
        key = id(parent), pseudo, tuple(map(_key, cascaded.items()))
        if key not in self._styles:
            if len(self._styles) > _MOST_STYLES:
                self._styles.clear()
            self._styles[key] = _Style(parent, cascaded, pseudo, *rest)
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


@contextmanager
def shortcuts(page: Any, styles: SharedStyles) -> Iterator[None]:
    """For laying out `page` with the style sheet that `styles` belong to."""
    weasyprint.css.ComputedStyle = styles
    weasyprint.layout.make_margin_boxes = lambda context, page, state: ()
    page._ua_stylesheets = lambda forms=False: [_LEAN_DEFAULTS]
    try:
        yield
    finally:
        weasyprint.css.ComputedStyle = _ComputedStyle
        weasyprint.layout.make_margin_boxes = _make_margin_boxes
