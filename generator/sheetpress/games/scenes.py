"""An event's scenes, and when each begins."""

import re
from dataclasses import dataclass, replace

from sheetpress.games.character import Character
from sheetpress.games.handouts import Handout
from sheetpress.model.text.language import say
from sheetpress.model.views.track import Track

_TIME = re.compile(r"(\d\d?)(?:[:.h]?(\d\d)|h)? ?(?:([ap])\.?m\.?|uhr|h|horas)?")
_NAMED_TIME = re.compile(r"(?:12(?:[:.]00)? ?)?(noon|midday|midnight)")
_UNTIL = re.compile(r" ?[-–—] ?| (?:to|until|till) ")
_HOUR = 60
DAY = 24 * _HOUR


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
    is_bare: bool = False
    """Whether it could be twelve hours later, as `9:30` could and `09:30` could not."""
    length: int = 0
    """In minutes, if an end is written too."""

    def later(self, minutes: int) -> "StartTime":
        return replace(self, minutes=(self.minutes or 0) + minutes, is_bare=False)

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
    """A time of day, or a span such as `10:00-14:00` or `2-6pm`."""
    first, *rest = _UNTIL.split(written.lower(), maxsplit=1)
    start = _time(first)
    if not rest:
        return start
    if not (end := _time(rest[0])):
        return None
    ends = end.minutes or 0
    if end.has_twelve_hours and (not start or start.is_bare) and (start := _time(f"{first}am")):
        length = (ends - (start.minutes or 0)) % (DAY // 2)
        return StartTime((ends - length) % DAY, True, length=length)
    if not start:
        return None
    return replace(start, length=(ends - (start.minutes or 0)) % (DAY // 2 if end.is_bare else DAY))


def _time(written: str) -> StartTime | None:
    """`19:00`, `19h`, `7pm` or `7.30 p.m.`. A bare `7` is none, and midnight ends its day."""
    if named := _NAMED_TIME.fullmatch(written):
        return StartTime(DAY if named[1] == "midnight" else DAY // 2, True)
    match = _TIME.fullmatch(written)
    if not match or (written.isdigit() and len(written) < 4):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if minute >= _HOUR or hour * _HOUR + minute > DAY or (half and not 1 <= hour <= 12):
        return None
    is_bare = not half and hour < 12 and not written.startswith("0")
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return StartTime(hour * _HOUR + minute, bool(half), is_bare)
