"""Things that go up and down in play: chips, health, wounds, uses."""

from dataclasses import dataclass
from math import cos, sin, tau

MOST_BOXES = 60
_MOST_WEDGES = 12
_MOST_NUMBERED = 24
ALL = 2_000_000
"""What a rest gives back if it names no amount: more than any track can lack."""
Refills = tuple[tuple[str, int | str], ...]
"""Rests, each with a number, or with the JSON of the dice that a live sheet throws."""


@dataclass(frozen=True)
class Track:
    """A count from `least` to `cap`, if it has one. It is `start` when an adventure begins."""

    key: str
    label: str
    start: int
    cap: int | None
    note: str = ""
    recorded: int | None = None
    """The count when play last stopped, if it was written down."""
    style: str = "boxes"
    """As the game file has it, such as `circles` or `hearts`."""
    colour: str = ""
    """One of a look's, or a code."""
    usual_boxes: int = 0
    """How many paper has, if there is no cap."""
    cap_unknown: bool = False
    """On a blank sheet, whether the cap is to be written in. `cap` is then a likely highest."""
    at_zero: str = ""
    below_zero: str = ""
    """What a live sheet calls those counts. With this, it can go to -1 at least."""
    penalty: int = 0
    """Added to rolls while it has a mark, if no other marked track's is worse."""
    spills: str = ""
    """Tracks with the same one pass a mark on to the next when they are full."""
    buffer: str = ""
    """The key of the track from which a loss is taken first."""
    least: int = 0
    refills: Refills = ()
    """Each rest that brings it back toward its start, and how far."""
    about: str = ""
    """The held item that it is of, if any."""
    is_field: bool = False
    """Whether it is a value of the entry's own, such as whether a coat is worn."""

    @property
    def now(self) -> int:
        """What was recorded is kept within its ends, as a live sheet keeps it."""
        if self.recorded is None:
            return self.start
        now = max(self.recorded, self.least or -bool(self.below_zero))
        return now if self.cap is None else min(now, self.cap)

    @property
    def boxes(self) -> int:
        """Boxes to draw: none when there would be too many, and a number must be written."""
        enough = self.usual_boxes and max(self.usual_boxes, self.now)
        count = enough if self.cap is None else self.cap
        is_written = self.least < 0 or self.style in ("count", "figure")
        return count if 0 < count <= MOST_BOXES and not is_written else 0

    @property
    def numbers(self) -> range:
        """Those that paper has to circle, if it goes below zero and they are few enough."""
        every = range(self.least, (self.cap or 0) + 1)
        is_ruled = self.least < 0 and self.cap is not None and self.style not in ("count", "figure")
        return every if is_ruled and len(every) <= _MOST_NUMBERED else range(0)

    @property
    def is_switch(self) -> bool:
        return self.style == "switch"

    @property
    def is_shared(self) -> bool:
        """Tokens are the whole table's."""
        return self.style == "tokens"

    @property
    def wedges(self) -> list[list[tuple[float, float]]]:
        """A clock's outlines in a square of 100, each from the centre; none if it is no clock."""
        count = self.boxes if self.style == "clock" and 1 < self.boxes <= _MOST_WEDGES else 0
        turns = (((n + step / 16) / count * tau for step in range(17)) for n in range(count))
        rims = ([(50 + 48 * sin(turn), 50 - 48 * cos(turn)) for turn in rim] for rim in turns)
        return [[(50, 50), *((round(x, 1), round(y, 1)) for x, y in rim)] for rim in rims]

    @property
    def wedge_middles(self) -> list[tuple[float, float]]:
        tips = (wedge[len(wedge) // 2] for wedge in self.wedges)
        return [(round(50 + 0.68 * (x - 50)), round(50 + 0.68 * (y - 50))) for x, y in tips]
