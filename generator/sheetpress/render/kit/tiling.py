"""How a map lies on one page, or on several that overlap. Lengths are points."""

from dataclasses import dataclass

from sheetpress.model.printing.paper import MM, Size

OVERLAP = 10 * MM


@dataclass(frozen=True)
class Tile:
    """A `window` on the map, which is drawn at `size`, `left` and `top` beyond its corner.

    One that is `turned` lies along its page. Rows and columns count from 1.
    """

    row: int
    column: int
    window: Size
    size: Size
    left: float
    top: float
    turned: bool

    @property
    def on_paper(self) -> Size:
        return self.window.turned() if self.turned else self.window


def tiles(picture: tuple[float, float], room: Size, across: int, down: int) -> list[Tile]:
    """As large as those pages allow, in equal shares so that none is left empty."""

    def scale(page: Size) -> float:
        width = across * (page.width - OVERLAP) + OVERLAP
        height = down * (page.height - OVERLAP) + OVERLAP
        return min(width / picture[0], height / picture[1])

    largest = max(scale(room), scale(room.turned()))
    size = Size(picture[0] * largest, picture[1] * largest)
    step_across, step_down = (size.width - OVERLAP) / across, (size.height - OVERLAP) / down
    window = Size(step_across + OVERLAP, step_down + OVERLAP)
    turned = largest > scale(room)
    return [
        Tile(row + 1, column + 1, window, size, column * step_across, row * step_down, turned)
        for row in range(down)
        for column in range(across)
    ]
