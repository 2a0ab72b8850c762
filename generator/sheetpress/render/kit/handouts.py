"""The pages of a kit that are given out in play: handouts, secret slips and portrait cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from sheetpress.games.event import AnyEvent
from sheetpress.games.handouts import Handout
from sheetpress.model.printing.paper import Size
from sheetpress.render.context import RenderContext
from sheetpress.render.kit.pieces import GAP, Piece, shared_pages, width_of
from sheetpress.render.kit.tiling import Tile, tiles
from sheetpress.render.looks.fonts import shipped_faces
from sheetpress.render.looks.look import Look
from sheetpress.render.pictures.images import picture_size
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.page import PageSpace
from sheetpress.render.sheets.requests import Request

_TEMPLATE, _STYLESHEET = "common/kit-handouts.html.j2", "common/kit-handouts.css.j2"
_TYPEFACES = {
    "Handout Serif": {
        "regular": "fontpkg_pt_serif/PT_Serif-Web-Regular.ttf",
        "italic": "fontpkg_pt_serif/PT_Serif-Web-Italic.ttf",
        "bold": "fontpkg_pt_serif/PT_Serif-Web-Bold.ttf",
        "bold_italic": "fontpkg_pt_serif/PT_Serif-Web-BoldItalic.ttf",
    },
    "Handout Engraved": {"bold": "fontpkg_cardo/Cardo-Bold.ttf"},
    "Handout Headline": {"bold": "fontpkg_bebas_neue/BebasNeue-Regular.ttf"},
    "Handout Typed": {
        "regular": "fontpkg_ibm_plex_mono/IBMPlexMono-Medium.ttf",
        "bold": "fontpkg_ibm_plex_mono/IBMPlexMono-Bold.ttf",
    },
    "Handout Written": {
        "regular": "fontpkg_kalam/Kalam-Regular.ttf",
        "bold": "fontpkg_kalam/Kalam-Bold.ttf",
    },
}
_MOST_IN_A_COLUMN = {"letter": 650, "newspaper": 1100, "telegram": 260, "note": 450, "plain": 700}
"""In characters. A longer text takes the page's width."""
_MOST_TABLE_COLUMNS = 3
_LONGEST_MAP_HEADING = 60
_WIDE_PICTURE = 1.2
_PICTURE_BORDER = 14
_PORTRAIT_SHAPE = 1.06
_OWN_MAP = 0.66
"""Of a page's height. On half of it, a map's lettering is too small to read."""


@dataclass(frozen=True)
class MapPage:
    handout: Handout
    readers: tuple[str, ...]
    picture: str | None
    tile: Tile
    heading: str
    is_whole: bool


class Handouts:
    """`event` is as its game master knows it. A `lean` set is smaller, with no portraits."""

    def __init__(
        self, rendering: RenderContext, event: AnyEvent, page: PageSpace, lean: bool
    ) -> None:
        self._rendering, self._event, self._lean = rendering, event, lean
        self._page = replace(page, look=_with_typefaces(page.look))
        self._room = page.paper.grown(-page.margin)
        self._hidden = {one.name for one in event.party if one.entry.get("secret")}
        self.pieces = [*self._handout_pieces(), *self._slips(), *self._portraits()]
        self.maps = [] if lean else list(self._maps())

    def request(self) -> Request | None:
        """The pieces are laid out once to learn their heights, and then share pages."""
        if not (self.pieces or self.maps):
            return None
        heights = self._heights() if self.pieces else {}
        long = [piece for piece in self.pieces if piece not in heights]
        return self._request(maps=self.maps, shared=shared_pages(heights, self._room), alone=long)

    def small_maps(self) -> list[tuple[Handout, str, Size]]:
        """For the game master: each map whole, on less than a page."""
        maps = []
        for handout in (one for one in self._event.story.handouts if one.style == "map"):
            address, (across, down) = self._picture(handout)
            scale = min((self._room.width - 2) / across, self._room.height * _OWN_MAP / down)
            maps += [(handout, address, Size(across * scale, down * scale))] if address else []
        return maps

    def _heights(self) -> dict[Piece, float]:
        """Those of the pieces that fit on one page."""
        measuring = self._request(maps=(), shared=(), alone=self.pieces)
        document = lay_out(self._rendering, [measuring], "Measuring handouts")[measuring]
        heights = {}
        for number, piece in enumerate(self.pieces, 1):
            page, _, top, _, bottom = document.anchors[f"piece-{number}"]
            if document.anchors[f"after-{number}"][0] == page and bottom - top <= self._room.height:
                heights[piece] = bottom - top
        return heights

    def _request(self, **context: Any) -> Request:
        context |= {"event": self._event, "lean": self._lean}
        return Request(
            _TEMPLATE, _STYLESHEET, self._page, self._event.entry, context, squeezes=False
        )

    def _readers(self, handout: Handout) -> Iterator[tuple[str, ...]]:
        for names in handout.readers:
            yield tuple(name for name in names if name not in self._hidden)

    def _picture(self, handout: Handout) -> tuple[str | None, tuple[float, float]]:
        entry, rendering = self._event.entry, self._rendering
        file = rendering.picture_file(entry, handout.image)
        address = rendering.picture(entry, handout.image, self._page.look.ink_saver)
        return address, picture_size(file) if file else (1, 1)

    def _maps(self) -> Iterator[MapPage]:
        room = Size(self._room.width, self._room.height - 3 * self._page.look.smallest)
        for handout in (one for one in self._event.story.handouts if one.style == "map"):
            address, shape = self._picture(handout)
            parts = tiles(shape, room, *handout.tiles)
            heading = "" if _has_key(handout) else handout.heading
            for readers in self._readers(handout):
                for tile in parts:
                    yield MapPage(handout, readers, address, tile, heading, len(parts) == 1)

    def _handout_pieces(self) -> Iterator[Piece]:
        for handout in self._event.story.handouts:
            if handout.style != "map":
                pieces = [self._piece(handout)]
            else:
                pieces = [self._half_page_map(handout)] if self._lean else []
                key = replace(handout, style="plain", image="")
                pieces += [self._piece(key)] if _has_key(handout) else []
            for names in self._readers(handout):
                yield from (replace(piece, readers=names) for piece in pieces)

    def _half_page_map(self, handout: Handout) -> Piece:
        address, shape = self._picture(handout)
        height = (self._room.height - GAP) / 2 - 3 * self._page.look.smallest
        (tile,) = tiles(shape, Size(self._room.width - 2, height), 1, 1)
        heading = "" if _has_key(handout) else handout.heading
        shown = replace(handout, heading=heading)
        return Piece("map", True, self._room.width, shown, picture=address, tile=tile)

    def _piece(self, handout: Handout) -> Piece:
        address, (across, down) = self._picture(handout)
        text, is_picture = handout.text, handout.style == "picture"
        needs_width = (
            len(text) > _MOST_IN_A_COLUMN.get(handout.style, _MOST_IN_A_COLUMN["note"])
            or any(line.count("|") > _MOST_TABLE_COLUMNS + 1 for line in text.splitlines())
            or (is_picture and across > _WIDE_PICTURE * down and not self._lean)
        )
        is_wide = self._page.narrow or (handout.width == "full" if handout.width else needs_width)
        width = width_of(is_wide, self._room)
        tallest = self._room.height * (0.62 if is_picture else 0.3)
        widest = width - 2 * _PICTURE_BORDER if is_picture else 0.72 * width
        scale = min(widest / across, tallest / down)
        size = Size(across * scale, down * scale)
        return Piece(handout.style, is_wide, width, handout, picture=address, picture_size=size)

    def _slips(self) -> Iterator[Piece]:
        for member in self._event.party:
            if member.player_secret and member.name not in self._hidden:
                yield Piece("slip", True, self._room.width, character=member)

    def _portraits(self) -> Iterator[Piece]:
        width = width_of(False, self._room)
        window = Size(width - 2 * _PICTURE_BORDER, (width - 2 * _PICTURE_BORDER) * _PORTRAIT_SHAPE)
        for member, caption in () if self._lean else self._event.story.portraits.items():
            address = self._rendering.picture(member.entry, grey=self._page.look.ink_saver)
            yield Piece("portrait", False, width, None, (), member, address, window, caption)


def _with_typefaces(look: Look) -> Look:
    faces = (face for family in _TYPEFACES.items() for face in shipped_faces(*family))
    return replace(look, fonts=replace(look.fonts, faces=(*look.fonts.faces, *faces)))


def _has_key(one: Handout) -> bool:
    """Whether a map has words that need a piece of their own."""
    return replace(one, heading="").has_words or len(one.heading) > _LONGEST_MAP_HEADING
