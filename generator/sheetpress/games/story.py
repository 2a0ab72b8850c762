"""What a game master has prepared for an event: scenes, handouts and portraits. All is secret."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Any, TypeVar

from sheetpress.games.character import Character
from sheetpress.games.handouts import Handout, read_handout
from sheetpress.games.scenes import Scene, StartTime
from sheetpress.games.sittings import Sitting, sittings_of
from sheetpress.games.views import View
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import fold
from sheetpress.model.views.track import Track

_Named = TypeVar("_Named", Character, Handout)
_MOST_STARTS = 4
"""A running order has no room for more, and then counts from 0:00."""


class Story:
    """A name that stands for nothing is passed over here, and reported by `story_problems`."""

    def __init__(self, event: View, party: Sequence[Character], cast: Sequence[Character]) -> None:
        self.event, self.party, self.cast = event, party, cast

    @cached_property
    def sittings(self) -> list[Sitting]:
        return sittings_of(self.event.entry)

    @cached_property
    def roles(self) -> dict[Entry, tuple[str, Mapping[str, Any]]]:
        """Each character's role, with the name that it is written under."""
        people = (one.entry for one in (*self.party, *self.cast))
        by_name = {fold(name): one for one in people for name in one.names}
        roles = self.event.shared("roles", {}).items()
        return {by_name[fold(name)]: (name, role) for name, role in roles if fold(name) in by_name}

    @cached_property
    def handouts(self) -> tuple[Handout, ...]:
        return tuple(
            read_handout(number, data, tuple(one.name for one in _named(data, "for", self.party)))
            for number, data in enumerate(self.event.shared("handouts", ()), 1)
        )

    @cached_property
    def scenes(self) -> tuple[Scene, ...]:
        scenes, elapsed, numbers = [], 0, count(1)
        for data in self.event.shared("scenes", ()):
            clocks = data.get("clocks", {}).items()
            scene = Scene(
                number=next(numbers) if data.keys() - {"name", "minutes"} else None,
                name=data.get("name", ""),
                minutes=data.get("minutes"),
                times=tuple(start.after(elapsed) for start in self._starts),
                read_aloud=data.get("read_aloud", ""),
                gm_notes=data.get("gm_notes", ""),
                cast=_named(data, "cast", (*self.party, *self.cast)),
                handouts=_named(data, "handouts", self.handouts),
                clues=tuple(data.get("clues", ())),
                clocks=tuple(Track(name, name, 0, size, style="clock") for name, size in clocks),
            )
            scenes.append(scene)
            elapsed += scene.minutes or 0
        return tuple(scenes)

    @property
    def minutes(self) -> int:
        """Those of all the scenes."""
        return sum(scene.minutes or 0 for scene in self.scenes)

    @property
    def endings(self) -> list[str]:
        """One for each time of day at which a sitting starts."""
        return [start.after(self.minutes) for start in self._starts]

    @property
    def start_days(self) -> list[str]:
        """For each of several `endings`, the days on which a sitting starts at that time."""
        days: dict[int | None, dict[str, None]] = {one.minutes: {} for one in self._starts}
        for one in self.sittings if self._starts[1:] else ():
            days[one.start.minutes if one.start else None][one.short_day] = None
        return [" / ".join(filter(None, some)) for some in days.values()]

    @property
    def spare_minutes(self) -> int | None:
        """What the scenes leave of the event's hours, which is below 0 if they overrun."""
        hours = self.event.entry.get("hours")
        return round(hours * 60) - self.minutes if hours and self.minutes else None

    @property
    def portraits(self) -> dict[Character, str]:
        """Those of the cast whose face and name are shown to the table, each with any caption."""
        if (chosen := self.event.shared("portraits")) is None:
            pictured = (one for one in self.cast if one.entry.get("image"))
            return {one: "" for one in pictured if not one.entry.get("secret")}
        cast = {fold(one.name): one for one in self.cast}
        captioned = (name_and_caption(text, cast) for text in chosen)
        return {cast[fold(name)]: caption for name, caption in captioned if fold(name) in cast}

    @property
    def roll_tables(self) -> list[Entry]:
        """Those that the event lists, or else all of the project's own."""
        tables = self.event.game.roll_tables
        if (chosen := self.event.shared("roll_tables")) is None:
            return [one for one in tables.entries if not (one.builtin or self.event.entry.builtin)]
        return tables.reached(chosen)

    def scenes_with(self, one: Character | Handout) -> list[Scene]:
        return [scene for scene in self.scenes if one in (*scene.cast, *scene.handouts)]

    @cached_property
    def _starts(self) -> list[StartTime]:
        starts = (one.start or StartTime() for one in self.sittings)
        different = {start.minutes: start for start in starts}
        return list(different.values()) if len(different) <= _MOST_STARTS else [StartTime()]


def name_and_caption(text: str, folded_names: Container[str]) -> tuple[str, str]:
    """From `Ida: The cook`. A name may have a colon of its own."""
    parts = text.split(": ")
    ends = (end for end in range(len(parts), 0, -1) if fold(": ".join(parts[:end])) in folded_names)
    end = next(ends, 1)
    return ": ".join(parts[:end]), ": ".join(parts[end:])


def _named(data: Mapping[str, Any], key: str, among: Iterable[_Named]) -> tuple[_Named, ...]:
    by_name = {fold(one.name): one for one in among}
    names = dict.fromkeys(map(fold, data.get(key, ())))
    return tuple(by_name[name] for name in names if name in by_name)
