"""A game in play: its rules, and its entries as templates see them."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from sheetpress.games.character import Character
from sheetpress.games.definition import Definition
from sheetpress.games.event import Event
from sheetpress.games.records import Record
from sheetpress.games.rules import Rules
from sheetpress.games.views import View
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.views.question import Answer


class Game(Rules):
    """A game with odds of its own, under systems/, is a subclass."""

    character_view: type[Character] = Character
    event_view: type[Event[Any]] = Event
    odds: Callable[..., Answer] | None = None
    """Answers a Question about the chances that its file cannot state, or raises UsageError."""

    def __init__(self, definition: Definition, library: Library) -> None:
        super().__init__(definition, library)
        self._view = cache(self._make_view)

    def view(self, entry: Entry, campaign: Entry | None = None) -> Any:
        """A Character, an Event, or for a kind with no tracks or sheet a View, as it is played.

        A character who names no campaign takes the one that all their events have.
        """
        theirs = () if entry.get("campaign") else self._event_campaigns.get(entry, ())
        if not campaign and len(theirs) == 1:
            (campaign,) = theirs
        if campaign:
            self.records.of(entry, campaign).checked()
        return self._view(entry, campaign)

    def as_written(self, entry: Entry) -> Any:
        """For `check`, which reports at an event whatever breaks that event's campaign."""
        return self._view(entry, None)

    def character(self, record: Record) -> Any:
        return self.character_view(self, record)

    def _make_view(self, entry: Entry, campaign: Entry | None) -> View:
        own = {"character": self.character_view, "event": self.event_view}
        other = Character if self.kinds[entry.kind].is_played else View
        view = other if entry.definition.only_talks else own.get(entry.kind, other)
        return view(self, self.records.of(entry, campaign))

    @cached_property
    def _event_campaigns(self) -> dict[Entry, set[Entry]]:
        found: dict[Entry, set[Entry]] = {}
        for event in self.library.all("event", self.name):
            campaign = self.records.campaign_of(event)
            if campaign and not self.library.is_secret(event):
                for name in event.get("party", ()):
                    member = self.records.find("character", name)
                    if member and (member.builtin or not event.builtin):
                        found.setdefault(member, set()).add(campaign)
        return found
