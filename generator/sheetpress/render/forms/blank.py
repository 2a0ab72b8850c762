"""Reads a stranger's PDF form, within limits, and describes its fields."""

import io
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Rectangle

from sheetpress.model.printing.paper import Size
from sheetpress.model.text.names import fold
from sheetpress.render.forms.stripping import keep_only_the_form, owner_of, states_of
from sheetpress.render.press.binder import written
from sheetpress.render.press.fingerprint import digest

MOST_MEGABYTES, MOST_PAGES, MOST_FIELDS = 30, 50, 5000
TEXT, TICK, CHOICE, RADIO, BUTTON = "text", "tick box", "choice", "radio buttons", "button"
READ_ONLY, MULTILINE, EDITABLE = 1, 1 << 12, 1 << 18
_MOST_BYTES = MOST_MEGABYTES * 1_000_000
_MOST_BYTES_TO_MEND = 5_000_000  # a damaged file is searched line by line
_MOST_OBJECTS, _MOST_PACKED_MEGABYTES = 100_000, 10
_LIMITS: dict[str, Any] = {
    **dict.fromkeys(("flate_max_memory", "run_length_max_memory", "png_max_memory"), _MOST_BYTES),
    "parser_max_container_size": 100_000,
    "doc_max_warnings": 1000,
}
_LZW = re.compile(rb"/(L|#4[Cc])(Z|#5[Aa])(W|#57)(De|D#|#44|[\s/>\]])")
_SIZE = re.compile(r"(\d*\.?\d+)\s+Tf")
_INK = re.compile(r"((?:\d*\.?\d+\s+){1,4})(g|rg|k)\b")


class FormError(ValueError):
    """Why a PDF cannot be used, worded to follow its name."""


@dataclass(frozen=True)
class Box:
    """One place where a field shows: annotation `index` of its `page`, both from 0.

    `width` and `height` are as its text runs. `size` is that of its type, or 0 for any. `state`
    is what a tick box or a radio button is called when it is on.
    """

    page: int
    index: int
    left: float
    top: float
    width: float
    height: float
    turn: int
    size: float
    colour: tuple[float, ...]
    align: int
    state: str


@dataclass(eq=False)
class FormField:
    """`options` has the value of each thing that can be chosen, under what is shown for it.

    `default` is what to go back to, if somebody left another value in it.
    """

    name: str
    sort: str
    flags: int
    tip: str
    options: dict[str, str] = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    default: str | None = None
    was_calculated: bool = False


@dataclass(eq=False)
class Blank:
    """`fields` are under their folded names, down each column of each page in turn."""

    fields: dict[str, FormField]
    paper: Size
    pages: int
    pdf: bytes = field(repr=False)

    @cached_property
    def key(self) -> str:
        return digest(self.pdf)


def read_blank(path: Path) -> Blank:
    """Raises FormError."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise FormError(f"is over {MOST_MEGABYTES} MB; save a smaller copy")
        return _read(path.read_bytes())
    except OSError as error:
        raise FormError(f"cannot be read: {error.strerror}") from None


@lru_cache(maxsize=4)
def _read(content: bytes) -> Blank:
    if not hasattr(pikepdf.settings, "set_qpdf_limits"):  # older Macs get an older pikepdf
        raise FormError("cannot be read safely with this computer's pikepdf; forms need 10.20.1")
    if _LZW.search(content):  # qpdf unpacks it on opening or saving, and has no limit for it
        raise FormError("is packed with LZW, an old method; save a new copy of it")
    try:
        opening = partial(pikepdf.open, attempt_recovery=len(content) < _MOST_BYTES_TO_MEND)
        with _limited(), opening(io.BytesIO(content), inherit_page_attributes=False) as pdf:
            _refuse_unfit(pdf)
            is_xfa = "/XFA" in pdf.Root.get("/AcroForm", ())
            calculated = keep_only_the_form(pdf)
            fields, paper = _fields(pdf, calculated), Rectangle(pdf.pages[0].cropbox)
            if not fields:
                xfa = "is an XFA form, which only Adobe's programs fill"
                cure = 'look for a copy that is called "fillable"'
                raise FormError(f"{xfa if is_xfa else 'has no form'}; {cure}")
            kept = written(pdf, stream_decode_level=pikepdf.StreamDecodeLevel.none, static_id=True)
            return Blank(fields, Size(paper.width, paper.height), len(pdf.pages), kept)
    except FormError:
        raise
    except pikepdf.PasswordError:
        raise FormError("is locked with a password; use a copy that opens without one") from None
    except Exception:  # any part of a damaged file may be of any type
        raise FormError(
            f"is no PDF, is damaged, or unpacks to over {MOST_MEGABYTES} MB; save a new copy of it"
        ) from None


@contextmanager
def _limited() -> Iterator[None]:
    before = pikepdf.settings.set_qpdf_limits(**_LIMITS)
    try:
        yield
    finally:
        pikepdf.settings.set_qpdf_limits(**before)  # type: ignore[arg-type]


def _refuse_unfit(pdf: pikepdf.Pdf) -> None:
    if str(pdf.trailer.get("/Info", pikepdf.Dictionary()).get("/Creator")).startswith("Sheetpress"):
        raise FormError(
            "was made by Sheetpress, so it is no blank form, and what is typed into it cannot be "
            'read back; have the player use "Send this game" on the site'
        )
    if not (pdf.allow.modify_form or pdf.allow.modify_annotation):
        raise FormError("is locked against being filled in; ask its publisher for one that is not")
    table = pdf.get_xref_table()
    if len(table) > _MOST_OBJECTS:
        raise FormError(f"has over {_MOST_OBJECTS:,} parts; save a copy of only the sheet")
    packs = filter(None, {one.obj_stream_number for one in table.values()})
    _refuse_swollen((pdf.get_object(number, 0) for number in packs), _MOST_PACKED_MEGABYTES)
    if int(pdf.Root.Pages.get("/Count", 0)) > MOST_PAGES or len(pdf.pages) > MOST_PAGES:
        raise FormError(f"has over {MOST_PAGES} pages; save a copy of only the sheet")
    if sum(len(page.obj.get("/Annots", ())) for page in pdf.pages) > MOST_FIELDS:
        raise FormError(f"has over {MOST_FIELDS:,} fields; save a copy of only the sheet")
    drawings = (page.obj.get("/Contents", Array()) for page in pdf.pages)
    streams = (one for some in drawings for one in (some if isinstance(some, Array) else [some]))
    _refuse_swollen(streams, MOST_MEGABYTES)


def _refuse_swollen(streams: Iterable[Object], megabytes: int) -> None:
    sizes = accumulate(len(stream.get_stream_buffer()) for stream in streams)
    if any(size > megabytes * 1_000_000 for size in sizes):
        raise FormError(f"unpacks to over {megabytes} MB; save a copy of only the sheet")


def _fields(pdf: pikepdf.Pdf, calculated: set[tuple[int, int]]) -> dict[str, FormField]:
    found: dict[str, FormField] = {}
    for number, page in enumerate(pdf.pages):
        for index, widget in enumerate(page.Annots):
            own = pikepdf.AcroFormField(widget)  # type: ignore[call-arg]
            if widget.Subtype == Name.Widget and own.field_type:
                name = own.fully_qualified_name
                made = FormField(name, _sort(own), own.flags, own.alternate_name)
                one = found.setdefault(name, made)
                one.boxes.append(box := _box(own, widget, number, index, pdf.Root.AcroForm))
                one.options |= _options(own, one.sort, box.state)
                if not calculated.isdisjoint((widget.objgen, owner_of(widget).objgen)):
                    one.was_calculated = True
                    one.flags = owner_of(widget).Ff = one.flags & ~READ_ONLY
                default = _value(own, "/DV")
                is_on = widget.get("/AS", Name.Off) not in (Name.Off, f"/{default}")
                is_label = one.flags & READ_ONLY or one.sort == BUTTON
                if (is_on or _value(own, "/V") != default) and not is_label:
                    one.default = default
    named: dict[str, FormField] = {}
    for one in _in_columns(found.values()):
        one.tip = "" if one.tip == one.name else " ".join(one.tip.split())
        one.name = stem = " ".join(one.name.split()) or "Field"
        copies = 1
        while fold(one.name) in named:  # they differ only in their spaces or capitals
            one.name = f"{stem} ({(copies := copies + 1)})"
        named[fold(one.name)] = one
    return named


def _value(own: "pikepdf.AcroFormField", key: str) -> str:
    value: Any = own.get_inheritable_field_value(key)
    if isinstance(value, Name):
        return "" if value == Name.Off else str(value)[1:]
    if isinstance(value, pikepdf.String):
        return str(value)
    return "…" if key == "/V" and value is not None else ""  # several choices, or a stream


def _in_columns(fields: Collection[FormField]) -> list[FormField]:
    """Character sheets are mostly in three columns, each about 200 points wide."""
    places = {one: one.boxes[0] for one in fields}
    order = {f: (b.page, b.left // 205, -round(b.top / 5), b.left) for f, b in places.items()}
    return sorted(fields, key=order.__getitem__)


def _sort(own: "pikepdf.AcroFormField") -> str:
    if own.field_type == "/Btn":
        return BUTTON if own.is_pushbutton else RADIO if own.is_radio_button else TICK
    return CHOICE if own.is_choice else TEXT


def _options(own: "pikepdf.AcroFormField", sort: str, state: str) -> dict[str, str]:
    listed: Any = own.get_inheritable_field_value("/Opt") or ()
    pairs = [[*map(str, one)] if isinstance(one, Array) else [str(one)] for one in listed]
    if sort == CHOICE:
        return {pair[-1].strip(): pair[0] for pair in pairs}
    is_place = state.isdecimal() and int(state) < len(pairs)
    return {pairs[int(state)][-1] if is_place else state: state} if sort in (RADIO, TICK) else {}


def _box(own: "pikepdf.AcroFormField", widget: Object, page: int, index: int, form: Object) -> Box:
    x0, y0, x1, y1 = map(float, widget.Rect.as_list())
    turn = int(widget.get("/MK", Dictionary()).get("/R", 0)) % 360
    width, height = (abs(x1 - x0), abs(y1 - y0))[:: -1 if turn in (90, 270) else 1]
    style = str(own.get_inheritable_field_value("/DA") or form.get("/DA") or "")
    size, ink = _SIZE.search(style[:200]), _INK.search(style[:200])
    colour = tuple(map(float, ink[1].split()[-{"g": 1, "rg": 3, "k": 4}[ink[2]] :])) if ink else ()
    align = int(own.get_inheritable_field_value("/Q") or form.get("/Q", 0)) % 3
    return Box(
        *(page, index, min(x0, x1), max(y0, y1), width, height, turn),
        float(size[1]) if size else 0,
        colour if len(colour) in (1, 3, 4) else (0,),
        align,
        min(states_of(widget), default="Yes"),
    )
