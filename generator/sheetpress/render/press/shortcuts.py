"""Spares WeasyPrint needless and repeated work. Tests hold the pages identical."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from typing import Any

from sheetpress.render.press.engine import Engine, Stylesheet
from sheetpress.render.press.internals import (
    Style,
    default_styles,
    element_of,
    fewer_trials,
    styling_with,
    use_defaults,
    without_margin_boxes,
)
from sheetpress.render.press.lines import remembered

_UNSUITED = re.compile(
    r"@(top|bottom|left|right)-|footnote|note[(-]|ellipsis|line-clamp", re.IGNORECASE
)
# How the names of each sort of note's pseudo-elements start, and what CSS says to make one.
_NOTES = {"footnote-": re.compile(r":\s*footnote"), "note-": re.compile(r"note\(")}
_BALANCE_STEP = 8  # pixels, which is half a line
_NEXT = "data-next"
_LABEL = 24  # letters; a longer text seldom comes again
_MOST_LINES = 6000
_MOST_STYLES = 4000
_MOST_OWN_RULES = 16
_OWN_RULES = re.compile(r"<style.*?(?:</style|\Z)", re.IGNORECASE | re.DOTALL)
# With any of these, a style or a line holds only for its own document.
_PARTICULAR = re.compile(r"line-clamp|block-ellipsis|\d[dlps]?v(w|h|i|b|min|max)\b")
# The rules for margin boxes and notes make 16 styles a page, and five for every element.
_LEAN_DEFAULTS = default_styles(
    lambda pseudo: pseudo in (None, "marker", "@footnote", "@note-area")
)


class SharedStyles:
    """Stands in for ComputedStyle: like elements share one style across documents.

    WeasyPrint does this only within a document. `lines` are those set in these styles.
    """

    def __init__(self) -> None:
        self._styles: dict[object, Any] = {}
        self.lines: dict[object, Any] = {}

    def __call__(
        self, parent: Any, cascaded: dict[str, Any], pseudo: str | None, *rest: Any
    ) -> Any:
        # Layout takes the overflow of the root or the body away, and gives it to the page.
        if "overflow" in cascaded and (parent is None or parent.parent_style is None):
            return Style(parent, cascaded, pseudo, *rest)
        _, _, fonts, *_ = rest
        # A style keeps its parent, its fonts and its values alive, so their ids are never reused.
        key = id(parent), id(fonts), pseudo, tuple(map(_key, cascaded.items()))
        if key not in self._styles:
            self._styles[key] = Style(parent, cascaded, pseudo, *rest)
        return self._styles[key]

    @contextmanager
    def in_use(self, longest_line: float = inf) -> Iterator[None]:
        if len(self._styles) > _MOST_STYLES:
            self._styles.clear()
        if len(self.lines) > _MOST_LINES or not self._styles:
            self.lines.clear()
        with styling_with(self), remembered(self.lines, longest_line):
            yield


_OF_DOCUMENTS = SharedStyles()


def _key(declaration: tuple[str, Any]) -> object:
    name, (value, weight) = declaration
    if hasattr(value, "serialize"):  # a colour, still as its token
        return name, value.serialize(), str(weight)
    try:
        hash(declaration)
    except TypeError:  # it comes from a style sheet, where each value has one weight
        return name, id(value)
    return declaration


def allows_shortcuts(source: str) -> bool:
    """Whether this CSS or HTML does without page margins, footnotes and shortened lines."""
    return not _UNSUITED.search(source)


def lay_out_quickly(engine: Engine, page: Any, sheet: Stylesheet, html: str) -> Any:
    """As `Engine.lay_out`. `html` is what `page` was parsed from."""
    if SharedStyles not in sheet.memo:
        by_own_rules = lru_cache(_MOST_OWN_RULES)(lambda *rules: SharedStyles())
        sheet.memo[SharedStyles] = by_own_rules if allows_shortcuts(sheet.text) else None
    if not (sheet.memo[SharedStyles] and allows_shortcuts(html)):
        return engine.lay_out(page, sheet)
    styles = sheet.memo[SharedStyles](*_OWN_RULES.findall(html))
    use_defaults(page, _LEAN_DEFAULTS)
    with without_margin_boxes(), styles.in_use(_LABEL):
        return engine.lay_out(page, sheet)


def lay_out_document(engine: Engine, css: str, html: str, **options: Any) -> Any:
    """With whichever shortcuts suit it. Some need the whole of its CSS to be at hand."""
    page, source = engine.parse(html), (css + html).lower()
    is_whole = "@import" not in source and "<link" not in source
    unused = [start for start, sign in _NOTES.items() if is_whole and not sign.search(source)]
    use_defaults(page, _defaults_without(*unused))
    if _NEXT in css:
        _name_followers(element_of(page))
    is_plain = len(unused) == len(_NOTES) and "column-span" not in source
    may_share = is_plain and "@font-face" not in html.lower() and not _PARTICULAR.search(source)
    with (
        _OF_DOCUMENTS.in_use() if may_share else remembered({}),
        fewer_trials(_BALANCE_STEP) if is_plain else nullcontext(),
    ):
        return engine.lay_out(page, engine.stylesheet(css), **options)


@cache
def _defaults_without(*starts: str) -> Any:
    return default_styles(lambda pseudo: not (pseudo or "").startswith(starts))


def _name_followers(root: Any) -> None:
    """Lets CSS ask what follows an element, as `[data-next~="h2"]` or `[data-next~=".entry"]`.

    For each element that it is asked of, `:has(+ h2)` goes through all of its siblings.
    """
    for parent in root.iter():
        elements = (child for child in parent if isinstance(child.tag, str))  # not comments
        for element, follower in pairwise(elements):
            element.set(_NEXT, " .".join((follower.tag, *follower.get("class", "").split())))
