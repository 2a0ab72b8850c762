"""Binds leaves into a PDF, with one copy of each drawing, picture and font."""

import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

from sheetpress.model.printing.paper import Size
from sheetpress.model.version import VERSION
from sheetpress.render.press.embed import embed_font
from sheetpress.render.press.tags import mend_tags, start_tags, withdraw_claim_if_boxed

Leaf = dict[str, Any]
Rectangle = tuple[float, float, float, float]

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}


class Binder:
    def __init__(self, blob: Callable[[str], bytes], title: str, language: str) -> None:
        self.pdf = new_pdf(title, language)
        self._blob = blob
        self._fonts = self.pdf.make_indirect(Dictionary())
        self._own_fonts: list[Object] = []
        self._glyphs: dict[tuple[str, str, int], set[str]] = defaultdict(set)
        self._objects: dict[str, Object] = {}
        self._forms: dict[int, tuple[str, Object, Leaf]] = {}
        self._on_page: dict[str, Object] = {}
        self._pages: list[Object] = []
        self._page_of: dict[int, int] = {}

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def draw(self, leaf: Leaf) -> str:
        """The operator that draws a leaf, from its lower left corner, on the next page."""
        if id(leaf) not in self._forms:
            self._forms[id(leaf)] = f"/L{len(self._forms)}", self._form(leaf), leaf
        name, form, _ = self._forms[id(leaf)]
        self._on_page[name] = form
        self._page_of[id(leaf)] = len(self._pages)
        return f"{name} Do"

    def add_page(self, size: Size, operators: Iterable[str], **boxes: Rectangle) -> None:
        content = self.pdf.make_stream("\n".join(operators).encode())
        page = Dictionary(
            Type=Name.Page,
            Parent=self.pdf.Root.Pages,
            MediaBox=[0, 0, size.width, size.height],
            Contents=content,
            Resources=Dictionary(XObject=Dictionary(self._on_page)),
        )
        for name, box in boxes.items():
            page[f"/{name}"] = Array(box)
        self._pages.append(self.pdf.make_indirect(page))
        self._on_page = {}

    def tag(self, leaves: Sequence[Leaf]) -> None:
        """Makes it PDF/UA. These tagged leaves have each been drawn once, and are read in order."""
        document, parents = start_tags(self.pdf)
        forms = [self._forms[id(leaf)][1] for leaf in leaves]
        for number, (leaf, form) in enumerate(zip(leaves, forms, strict=True)):
            marks: dict[int, Object] = {}
            page, form.StructParents = self._pages[self._page_of[id(leaf)]], number
            self._add_tags(leaf["tags"], document, page, form, marks)
            parents.append(number)
            parents.append(Array([marks.get(mark) for mark in range(max([-1, *marks]) + 1)]))
        mend_tags(self.pdf, forms)

    def _add_tags(
        self, kids: list[Any], parent: Object, page: Object, form: Object, marks: dict[int, Object]
    ) -> None:
        for kid in kids:
            if isinstance(kid, int):
                parent.K.append(Dictionary(Type=Name.MCR, Pg=page, Stm=form, MCID=kid))
                marks[kid] = parent
                continue
            element = self.pdf.make_indirect(self._dictionary(kid | {"K": []}))
            element.Type, element.P, element.Pg = Name.StructElem, parent, page
            parent.K.append(element)
            self._add_tags(kid["K"], element, page, form, marks)

    def finish(self) -> bytes:
        self.pdf.Root.Pages.Kids, self.pdf.Root.Pages.Count = Array(self._pages), len(self._pages)
        for (name, file, index), glyphs in sorted(self._glyphs.items()):
            font = embed_font(self.pdf, name, self._blob(file), index, glyphs)
            for fonts in (self._fonts, *self._own_fonts):
                fonts[f"/{name.partition('+')[0]}"] = font
        if "/Metadata" in self.pdf.Root:
            withdraw_claim_if_boxed(self.pdf, [font for _, font in self._fonts.items()])
        return save(self.pdf)

    def _form(self, leaf: Leaf) -> Object:
        for font in leaf["fonts"]:
            self._glyphs[font["name"], font["file"], font["index"]].update(font["glyphs"].split())
        return self.pdf.make_stream(
            self._blob(leaf["drawing"]),
            Subtype=Name.Form,
            Filter=Name.FlateDecode,
            BBox=[0, 0, *leaf["size"]],
            Resources=self._shared(leaf["resources"]),
        )

    def _shared(self, key: str) -> Object:
        """A stream or a set of resources, from its JSON: made once, however many leaves have it."""
        if key not in self._objects:
            described = json.loads(key)
            entries = self._dictionary(described)
            if "" in described:
                self._objects[key] = self.pdf.make_stream(self._blob(described[""]), entries)
            else:
                self._objects[key] = self.pdf.make_indirect(entries)
        return self._objects[key]

    def _dictionary(self, described: dict[str, Any]) -> Object:
        made = Dictionary({f"/{key}": self._object(item) for key, item in described.items() if key})
        if described.get("Font"):  # it brings fonts of its own; the shared ones join at the end
            self._own_fonts.append(self.pdf.make_indirect(made.Font))
            made.Font = self._own_fonts[-1]
        elif "Font" in described:
            made.Font = self._fonts
        return made

    def _object(self, described: Any) -> Any:
        if isinstance(described, str):
            return Object.parse(described.encode("latin-1"))
        if isinstance(described, list):
            return Array([self._object(item) for item in described])
        return (
            self._shared(json.dumps(described)) if "" in described else self._dictionary(described)
        )


def new_pdf(title: str, language: str) -> pikepdf.Pdf:
    pdf = pikepdf.new()
    pdf.docinfo.Title, pdf.docinfo.Creator = title, f"Sheetpress {VERSION}"
    pdf.Root.Lang = pikepdf.String(language)
    # Cards and their backs only line up at their true size.
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    return pdf


def hint_duplex(pdf: pikepdf.Pdf, flip: str | None) -> None:
    """Presets the printer's dialog. With no edge to `flip` on, it is for one side only."""
    pdf.Root.ViewerPreferences.Duplex = Name(_DUPLEX[flip])


def draw_on(pdf: pikepdf.Pdf, page: Object, stack: Iterable[tuple[Object, str]]) -> None:
    """Replaces a page's drawing with forms and pictures, each after its matrix if it has one."""
    drawn, operators = Dictionary(), []
    for number, (item, matrix) in enumerate(stack):
        drawn[f"/X{number}"] = item
        operators.append(f"q {matrix} cm /X{number} Do Q" if matrix else f"/X{number} Do")
    page.Contents = pdf.make_stream("\n".join(operators).encode())
    page.Resources = Dictionary(XObject=drawn)


def save(pdf: pikepdf.Pdf) -> bytes:
    """The same document always gives the same bytes."""
    streams = pikepdf.ObjectStreamMode.generate
    return written(pdf, deterministic_id=True, object_stream_mode=streams, min_version="1.7")


def written(pdf: pikepdf.Pdf, **options: Any) -> bytes:
    content = io.BytesIO()
    pdf.save(content, **options)
    return content.getvalue()
