"""Things that go up and down in play: chips, health, wounds, uses."""

from dataclasses import dataclass

MOST_BOXES = 60


@dataclass(frozen=True)
class Track:
    """A count from 0 to `cap`, if it has one. It is `start` when an adventure begins."""

    key: str
    label: str
    start: int
    cap: int | None
    note: str = ""
    recorded: int | None = None
    """The count when play last stopped, if it was written down."""
    style: str = "boxes"
    """Boxes, circles, a clock, or just a count."""

    @property
    def now(self) -> int:
        return self.start if self.recorded is None else self.recorded

    @property
    def boxes(self) -> int:
        """Boxes to draw: none when there would be too many, and a number must be written."""
        return self.cap if self.cap and self.cap <= MOST_BOXES and self.style != "count" else 0
