"""An event's scenes, and when each begins."""

import re
from dataclasses import dataclass

from sheetpress.games.character import Character
from sheetpress.games.handouts import Handout
from sheetpress.model.text.language import say
from sheetpress.model.views.track import Track

_TIME = re.compile(r"(\d\d?)(?:[:.h]?(\d\d)|h)? ?(?:([ap])\.?m\.?|uhr|h|horas)?", re.IGNORECASE)
_NAMED_TIMES = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_HOUR = 60


@dataclass(frozen=True)
class Scene:
    """One with only a name and a length, such as a break, has no `number`."""

    number: int | None
    name: str
    minutes: int | None
    times: tuple[str, ...]
    """When it begins, for each time of day at which a sitting starts."""
    read_aloud: str
    gm_notes: str
    cast: tuple[Character, ...]
    handouts: tuple[Handout, ...]
    clues: tuple[str, ...]
    clocks: tuple[Track, ...]

    @property
    def begins(self) -> str:
        return " / ".join(self.times)


@dataclass(frozen=True)
class StartTime:
    """Minutes after midnight. With none, times are counted from the start of the game."""

    minutes: int | None = None
    has_twelve_hours: bool = False

    def after(self, elapsed: int) -> str:
        """The time so many minutes on, written as the start was."""
        hour, minute = divmod((self.minutes or 0) + elapsed, _HOUR)
        if self.minutes is None:
            return f"{hour}:{minute:02}"
        if not self.has_twelve_hours:
            return f"{hour % 24:02}:{minute:02}"
        time = f"{hour % 12 or 12}:{minute:02}"
        return say("{time} am", time=time) if hour % 24 < 12 else say("{time} pm", time=time)


def parse_start(written: str) -> StartTime | None:
    """`19:00`, `19h`, `7pm` or `7.30 p.m.`. A bare `7` could be morning or evening."""
    match = _TIME.fullmatch(_NAMED_TIMES.get(written.lower(), written))
    if not match or (written.isdigit() and len(written) < 4):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
    if minute >= _HOUR or hour not in (range(1, 13) if half else range(24)):
        return None
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return StartTime(hour * _HOUR + minute, bool(half))
