"""Every use of WeasyPrint beyond its documented API. No other module may reach into it.

A worker calls `verify` before it takes a job, since a name that has gone would otherwise be
replaced to no effect, or be blamed on whichever card met it first.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

import pydyf
import weasyprint
from weasyprint import css, layout
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.html import UA_STYLESHEET
from weasyprint.images import RasterImage
from weasyprint.layout import block, inline, preferred
from weasyprint.pdf import generate_pdf
from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, fontconfig, pango
from weasyprint.text.line_break import split_first_line as split_first_line

PX = 0.75
"""Points in a CSS pixel."""

NAMES = {
    "weasyprint:HTML": "_ua_stylesheets etree_element",
    "weasyprint:CSS": "matcher page_rules",
    "weasyprint:Page": "_page_box",
    "weasyprint:Document": "fonts",
    "weasyprint.css": "ComputedStyle",
    "weasyprint.css:ComputedStyle": "copy specified",
    "weasyprint.formatting_structure.boxes:ParentBox": (
        "children descendants content_box_x content_box_y margin_height is_column"
    ),
    "weasyprint.formatting_structure.boxes:TextBox": "text",
    "weasyprint.images:RasterImage": "draw _dpi",
    "weasyprint.layout": "make_margin_boxes layout_backgrounds",
    "weasyprint.layout.block": "block_box_layout",
    "weasyprint.layout.inline": "split_first_line",
    "weasyprint.layout.preferred": "split_first_line",
    "weasyprint.pdf.fonts:Font": (
        "subset get_unused_glyph_id file_content index name tables widths to_unicode "
        "bitmap png svg colr"
    ),
    "weasyprint.pdf.stream:Stream": "ctm",
    "weasyprint.urls:URLFetcher": "_fail_on_errors",
    "cssselect2:Matcher": "other_selectors",
    "pydyf": "_to_bytes",
}
"""What is used or replaced here, besides the imports, by the module or class that holds it."""


def verify() -> None:
    """Raises AttributeError for the first of NAMES that is gone."""
    for path, names in NAMES.items():
        owner = resolve_name(path)
        makers = (base.__init__ for base in getattr(owner, "__mro__", ()))
        of_instances = {
            n for one in makers if hasattr(one, "__code__") for n in one.__code__.co_names
        }
        for name in names.split():
            if not hasattr(owner, name) and name not in of_instances:
                raise AttributeError(f"{path.replace(':', '.')} has no {name}")


@contextmanager
def _replacing(module: Any, name: str, stand_in: Callable[..., Any]) -> Iterator[None]:
    usual = getattr(module, name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        setattr(module, name, usual)


# Fetching


class OfflineFetcher(weasyprint.urls.URLFetcher):  # type: ignore[misc]
    def __init__(self) -> None:
        self._fail_on_errors = False  # the rest of its set-up is for the network, and slow


# Pictures


def keep_turned_pictures_sharp() -> None:
    """WeasyPrint sizes a picture by its shadow on the axes, so a turned one shrinks to a pixel."""
    draw = RasterImage.draw

    def draw_at_any_angle(image: Any, stream: Any, *rest: Any) -> None:
        (along, across, *_), dpi = stream.ctm[0], image._dpi
        image._dpi = None if abs(across) > 0.2 * abs(along) else dpi
        try:
            draw(image, stream, *rest)
        finally:
            image._dpi = dpi

    RasterImage.draw = draw_at_any_angle


# Breaking lines


def break_lines_with(setting: Callable[..., Any], measuring: Callable[..., Any]) -> None:
    """Each stands in for `split_first_line`: to set a text, and to find how narrow it can be."""
    inline.split_first_line, preferred.split_first_line = setting, measuring


# Columns


def fewer_trials(step: float) -> AbstractContextManager[None]:
    """WeasyPrint sets columns on trial, a pixel taller each time, before it sets them for good.

    Each is tried again only after `step` pixels, and those that are not to be balanced need no
    trial at all. That does not hold with footnotes, or with anything that spans the columns.
    """
    lay_out, tried = block.block_box_layout, dict[object, Any]()

    def remembering(
        context: Any, box: Any, below: float, start: Any, *rest: Any, **more: Any
    ) -> Any:
        _, is_page_empty, _, _, margins, *_ = rest
        if not box.is_column or margins is None:  # it has none when it is set for good
            return lay_out(context, box, below, start, *rest, **more)
        if box.style.parent_style["column_fill"] == "auto":
            return (None,) * 6  # as when nothing fits, after which it takes all the height
        key = box, is_page_empty, repr((below // step, start))
        if key not in tried:
            tried[key] = lay_out(context, box, below, start, *rest, **more)
        return tried[key]

    return _replacing(block, "block_box_layout", remembering)


# Styles


ComputedStyle = css.ComputedStyle


class Style(ComputedStyle):  # type: ignore[misc, valid-type]
    def copy(self) -> "Style":
        """Copies are made to be changed, so they must not be shared."""
        twin = Style.__new__(Style)
        twin.update(self)
        twin.__dict__ = self.__dict__ | {"specified": self.specified.copy()}
        twin.__dict__.pop("anonymous_style", None)
        return twin


def default_styles(wanted: Callable[[str | None], bool]) -> Any:
    """The built-in style sheet, with the rules for only the `wanted` pseudo-elements."""
    lean = copy.copy(UA_STYLESHEET)
    lean.page_rules = [rule for rule in UA_STYLESHEET.page_rules if wanted(rule[1][0][1])]
    lean.matcher = copy.copy(UA_STYLESHEET.matcher)
    lean.matcher.other_selectors = [one for one in lean.matcher.other_selectors if wanted(one[3])]
    return lean


def use_defaults(html: Any, defaults: Any) -> None:
    """In place of the built-in style sheet. That for forms still follows it."""
    usual = weasyprint.HTML._ua_stylesheets
    html._ua_stylesheets = lambda forms=False: [defaults, *usual(html, forms)[1:]]


def styling_with(style: Callable[..., Any]) -> AbstractContextManager[None]:
    return _replacing(css, "ComputedStyle", style)


def without_margin_boxes() -> AbstractContextManager[None]:
    return _replacing(layout, "make_margin_boxes", lambda context, page, state: ())


@contextmanager
def only_measuring() -> Iterator[None]:
    """What is laid out within this cannot be painted."""
    with without_margin_boxes(), _replacing(layout, "layout_backgrounds", lambda page, get: None):
        yield


# Boxes


def element_of(html: Any) -> Any:
    """The root of a parsed document, which may be changed between layouts."""
    return html.etree_element


@dataclass(frozen=True)
class Text:
    """Some of one line, in points from the page's top left."""

    text: str
    left: float
    right: float
    bottom: float


class Room:
    """What lies within a laid-out page's margins, in points. `used` is its content's height."""

    def __init__(self, page: Any) -> None:
        self._box = box = page._page_box
        self.left: float = box.content_box_x() * PX
        self.top: float = box.content_box_y() * PX
        self.width: float = box.width * PX
        self.height: float = box.height * PX
        self.bottom: float = (box.content_box_y() + box.height) * PX
        self.used = float(box.children[0].margin_height() * PX)

    def texts(self) -> Iterator[Text]:
        for box in self._box.descendants(placeholders=True):
            if isinstance(box, TextBox):
                left, top = box.position_x, box.position_y
                yield Text(box.text, left * PX, (left + box.width) * PX, (top + box.height) * PX)


# Painting


def subset_fonts_with(subset: Callable[[bytes, int, Any], bytes]) -> None:
    def cut_down(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
        if glyphs:
            font.file_content = subset(font.file_content, font.index, glyphs)

    Font.subset = cut_down


@dataclass(frozen=True)
class FontUse:
    """Each of `glyphs` is its number, its text and its width."""

    name: bytes
    content: bytes
    index: int
    glyphs: list[tuple[int, str, int]]


class Painter(dict[int, Any]):
    """Paints single pages, and holds their fonts. WeasyPrint embeds those that `values` gives."""

    def paint(self, document: Any, page: Any, tagged: bool) -> tuple[pydyf.PDF, list[FontUse]]:
        """The PDF, and the fonts that were left out of it to be shared."""
        for key, font in list(self.items()):  # no page may depend on the one painted before it
            font.widths, font.to_unicode = {}, {}
            if not _can_be_shared(font):
                del self[key]
        single = document.copy([page])
        single.fonts = self
        pdf = generate_pdf(single, None, 1, **weasyprint.DEFAULT_OPTIONS | {"pdf_tags": tagged})
        return pdf, [_use_of(f) for f in super().values() if f.widths and _can_be_shared(f)]

    def __setitem__(self, key: int, font: Any) -> None:
        if _can_be_shared(font):
            font.get_unused_glyph_id = lambda codepoint: 0  # the font's own box
        super().__setitem__(key, font)

    def values(self) -> list[Any]:  # type: ignore[override]
        return [font for font in super().values() if not _can_be_shared(font)]


def _can_be_shared(font: Any) -> bool:
    """Colour, bitmap and variable fonts need WeasyPrint's own treatment, page by page."""
    return not (font.bitmap or font.png or font.svg or font.colr or "fvar" in font.tables)


def _use_of(font: Any) -> FontUse:
    glyphs = [(glyph, font.to_unicode[glyph], width) for glyph, width in font.widths.items()]
    return FontUse(font.name, font.file_content, font.index, glyphs)


def as_bytes(value: Any) -> bytes:
    """A value as a PDF has it."""
    written: bytes = pydyf._to_bytes(value)
    return written


# The system's libraries


def families_nearest(family: str) -> list[str]:
    """The names of the installed font that Fontconfig would give for this one."""
    config = ffi.gc(fontconfig.FcInitLoadConfigAndFonts(), fontconfig.FcConfigDestroy)
    pattern = ffi.gc(fontconfig.FcPatternCreate(), fontconfig.FcPatternDestroy)
    fontconfig.FcPatternAddString(pattern, b"family", family.encode())
    fontconfig.FcDefaultSubstitute(pattern)
    match = fontconfig.FcFontMatch(config, pattern, ffi.new("FcResult *"))
    names, name = list[str](), ffi.new("FcChar8 **")
    while match and not fontconfig.FcPatternGetString(match, b"family", len(names), name):
        names.append(ffi.string(name[0]).decode())
    return names


def pango_version() -> str:
    number = pango.pango_version()
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
