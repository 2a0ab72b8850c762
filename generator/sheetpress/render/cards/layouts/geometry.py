"""Where a layout's boxes lie on a card of some size. Points, from the top left of the cut."""

import math
from dataclasses import dataclass

from sheetpress.model.printing.layout import Layout, Region
from sheetpress.model.printing.paper import INCH, MM, Size

Matrix = tuple[float, float, float, float, float, float]
"""As in PDF, where y runs upward."""

SHOP_BLEED = INCH / 8
SAFE_ZONE = 3 * MM
_GAP = 2 * MM
# A layout measured on a card of 63 × 88 mm reaches the edge of one of 2.5 × 3.5 inches.
_AT_THE_EDGE = 1 * MM


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float) -> "Box":
        return self.resized(max(self.width - 2 * across, 1), max(self.height - 2 * down, 1))

    def resized(self, width: float, height: float) -> "Box":
        """About its centre."""
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def joined(self, other: "Box", card: "Box") -> "Box":
        """Stretched up, down or sideways over `other`, but no nearer the edge than it began."""
        margin = min(self.left, self.top, card.right - self.right, card.bottom - self.bottom)
        limit = card.inset(margin, margin)
        left, right, top, bottom = self.left, self.right, self.top, self.bottom
        if top <= other.centre[1] <= bottom:
            left = max(min(left, other.left), limit.left)
            right = min(max(right, other.right), limit.right)
        else:
            gap = _GAP * (other.width >= card.width > self.width)  # edge-to-edge, it had none
            top = max(min(top, other.top + gap), limit.top)
            bottom = min(max(bottom, other.bottom - gap), limit.bottom)
        return Box(left, top, right - left, bottom - top)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Canvas:
    """The card as a `design` of some size sees it: on its side, if that lies the other way."""

    def __init__(self, design: Size, card: Size, bleed: float = 0, is_back: bool = False) -> None:
        turned = (design.width - design.height) * (card.width - card.height) < 0
        face = card.turned() if turned else card
        # A back turns the other way, so that its top is behind that of the front.
        quarter = (0, -1, 1, 0, 0, card.height) if is_back else (0, 1, -1, 0, card.width, 0)
        self._on_to_card: Matrix = quarter if turned else (1, 0, 0, 1, 0, 0)
        self.design, self.bleed, self.whole = design, bleed, Box(0, 0, face.width, face.height)
        self.across, self.down = face.width / design.width, face.height / design.height
        self.scale = min(self.across, self.down)

    @staticmethod
    def of(layout: Layout, card: Size, bleed: float = 0) -> "Canvas":
        design = layout.size or card
        turns = layout.landscape and design.height > design.width
        return Canvas(design.turned() if turns else design, card, bleed)

    def box(self, region: Region) -> Box:
        sides = ((self.across, self.whole.width), (self.down, self.whole.height)) * 2
        pairs = zip(region.box, sides, strict=True)
        return Box(*(one.points * scale + one.share * side for one, (scale, side) in pairs))

    def bled(self, box: Box) -> Box:
        """A box that meets the card's edge carries on through the bleed."""
        whole, bleed = self.whole, self.bleed
        left = min(box.left, -bleed) if box.left <= 0 else box.left
        top = min(box.top, -bleed) if box.top <= 0 else box.top
        right, bottom = (
            max(end, edge + bleed) if end > edge - _AT_THE_EDGE else end
            for end, edge in ((box.right, whole.width), (box.bottom, whole.height))
        )
        return Box(left, top, right - left, bottom - top)

    def is_safe(self, box: Box, turn: float, about: Box) -> bool:
        """Whether all of a box, once turned, is clear of where the knife may fall."""
        margin = SAFE_ZONE * min(self.scale, 1) - 1
        safe, (x, y) = self.whole.inset(margin, margin), about.centre
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        corners = ((a - x, b - y) for a in (box.left, box.right) for b in (box.top, box.bottom))
        return all(safe.holds(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in corners)

    def placing(self, left: float, bottom: float, turn: float, about: Box) -> Matrix:
        """Puts a drawing's lower left corner here, then turns it clockwise `about` a centre."""
        x, y = about.centre
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        turning = (cos, -sin, sin, cos, x, self.whole.height - y)
        placed = followed_by((1, 0, 0, 1, left - x, y - bottom), turning)
        return followed_by(placed, self._on_to_card)


def upright(box: Box, turn: float) -> Box:
    """What is drawn, so that after a quarter turn it fills `box`."""
    return box.resized(box.height, box.width) if turn % 180 == 90 else box


def followed_by(first: Matrix, then: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, then
    x, y = e * g + f * i + k, e * h + f * j + m
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, x, y
