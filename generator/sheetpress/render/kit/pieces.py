"""The things that are cut out and handed over, and how they share pages. Lengths are points."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sheetpress.games.character import Character
from sheetpress.games.handouts import Handout
from sheetpress.model.printing.paper import Size
from sheetpress.render.kit.tiling import Tile

GAP = 12.0


@dataclass(frozen=True, eq=False)
class Piece:
    """A `handout` for its `readers`, or a `character`'s slip or portrait.

    It is as wide as its page if it `is_wide`, and else takes one of two columns.
    """

    style: str
    is_wide: bool
    width: float
    handout: Handout | None = None
    readers: Sequence[str] = ()
    character: Character | None = None
    picture: str | None = None
    picture_size: Size | None = None
    caption: str = ""
    tile: Tile | None = None


@dataclass
class SharedPage:
    """`places` has each piece with its left and top."""

    places: list[tuple[Piece, float, float]] = field(default_factory=list)
    filled: list[float] = field(default_factory=lambda: [0.0, 0.0])

    def take(self, piece: Piece, height: float, room: Size) -> bool:
        columns = [0, 1] if piece.is_wide else [self.filled.index(min(self.filled))]
        top = max(self.filled[column] for column in columns)
        if top + height > room.height:
            return False
        self.places.append((piece, columns[0] * (room.width - piece.width), top))
        for column in columns:
            self.filled[column] = top + height + GAP
        return True


def width_of(is_wide: bool, room: Size) -> float:
    return room.width if is_wide else (room.width - GAP) / 2


def shared_pages(heights: Mapping[Piece, float], room: Size) -> list[SharedPage]:
    """In order, unless another order takes less paper. Each piece fits a page by itself."""
    orders: Iterable[Iterable[Piece]] = (
        heights,
        sorted(heights, key=lambda piece: not piece.is_wide),
        sorted(heights, key=lambda piece: (not piece.is_wide, -heights[piece])),
        sorted(heights, key=lambda piece: -heights[piece]),
    )
    return min((_first_fit(order, heights, room) for order in orders), key=len)


def _first_fit(
    pieces: Iterable[Piece], heights: Mapping[Piece, float], room: Size
) -> list[SharedPage]:
    pages: list[SharedPage] = []
    for piece in pieces:
        if not any(page.take(piece, heights[piece], room) for page in pages):
            pages.append(SharedPage())
            pages[-1].take(piece, heights[piece], room)
    return pages
