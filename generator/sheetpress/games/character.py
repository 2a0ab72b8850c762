"""A character as templates see it: an entry with rolls, tracks, a sheet and a hand of cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from sheetpress.games import codes
from sheetpress.games.cards import held_cards
from sheetpress.games.checks import broken_checks
from sheetpress.games.definition import CAMPAIGN, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.ledger import Ledger, ledger
from sheetpress.games.rolls.character import Rolls, try_rolls
from sheetpress.games.sheet import Sheet, filled_sheet
from sheetpress.games.tracks import has_counts, tracks, written_counts
from sheetpress.games.views import View
from sheetpress.model.card import Card, Fact
from sheetpress.model.language import all_of, say
from sheetpress.model.names import fold, in_words, nearest
from sheetpress.model.problem import Problem
from sheetpress.model.rulebook import Chart
from sheetpress.model.table import Table
from sheetpress.rules.track import Track


class Character(View):
    """A character as played in `campaign`."""

    other_counts: tuple[str, ...] = ()
    """What a designed live sheet counts from 0, besides tracks and uses."""

    @property
    def is_compact(self) -> bool:
        """Whether its sheet is a small block to cut out, however much room there is."""
        return False

    @property
    def pronouns(self) -> str:
        return str(self.shared("pronouns", ""))

    @property
    def count(self) -> int:
        """How many of them there are in a cast."""
        return int(self.shared("count", 1))

    @property
    def player_secret(self) -> str:
        """Markdown. A character of the players' library has none."""
        return str(self.shared("player_secret", ""))

    @cached_property
    def rolls(self) -> Rolls:
        return Rolls(self.values)

    @property
    def odds(self) -> Table | None:
        return self.rolls.table

    @property
    def odds_chart(self) -> Chart | None:
        return self.rolls.chart

    @property
    def campaign_problems(self) -> Iterator[Problem]:
        """Those that depend on the campaign."""
        checks = self.values.kind.checks
        return broken_checks(self.values, (c for c in checks if CAMPAIGN in c.clause.uses))

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        """What goes up and down in play, less any secrets."""
        clauses = self.values.kind.tracks.values()
        return tuple(
            track for one in clauses if not one.secret for track in tracks(self.values, one)
        )

    @cached_property
    def ledger(self) -> Ledger | None:
        return ledger(self.values)

    @property
    def has_counts(self) -> bool:
        return has_counts(self.values.kind)

    @property
    def usual_counts(self) -> dict[str, int]:
        """Everything that a live sheet counts, under its folded key, as it starts."""
        uses = {fold(f"uses {one.written_name}"): one.boxes for one in self.cards if one.boxes}
        return (
            {fold(one.key): one.start for one in self.tracks}
            | uses
            | dict.fromkeys(self.other_counts, 0)
        )

    @property
    def recorded_counts(self) -> dict[str, int]:
        """Those of them that were written down when play last stopped."""
        usual, written = self.usual_counts, written_counts(self.values)
        own = {fold(one.key): one.recorded for one in self.tracks if one.recorded is not None}
        return {key: count for key, count in written.items() if key in usual} | own

    @property
    def added_tracks(self) -> tuple[Track, ...]:
        """All but those that a built-in game's own sheets draw."""
        known = self.designed.tracks if self.designed else ()
        added = (one for key, one in self.values.kind.tracks.items() if key not in known)
        return tuple(track for one in added if not one.secret for track in tracks(self.values, one))

    @property
    def untracked_facts(self) -> tuple[Fact, ...]:
        """For where its tracks are drawn, or would be out of date."""
        tracked = set(map(_track_fact, self.added_tracks))
        return tuple(fact for fact in self.facts if fact not in tracked)

    @property
    def gm_tracks(self) -> tuple[Track, ...]:
        """Those that blocks draw on the game master's pages, with the secret ones."""
        public = self.tracks if self.game.definition.has_block_sheet else self.added_tracks
        return (*public, *self.secret_tracks)

    @property
    def secret_tracks(self) -> tuple[Track, ...]:
        clauses = (one for one in self.values.kind.tracks.values() if one.secret)
        return tuple(track for one in clauses for track in tracks(self.values, one))

    @property
    def has_secrets(self) -> bool:
        return super().has_secrets or bool(self.secret_tracks)

    @cached_property
    def sheet(self) -> Sheet:
        """Its blocks. With a built-in game's designed sheets, only those that its game adds."""
        return filled_sheet(self)

    @property
    def all_facts(self) -> tuple[Fact, ...]:
        held = self._field_facts(
            lambda one: one.names_entries and not self._is_fact(one), self.designed
        )
        return (*self.facts, *held)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Its whole hand."""
        return tuple(card for _, card in self._held)

    @cached_property
    def listed_cards(self) -> tuple[tuple[Field, Card], ...]:
        """The cards that a sheet shows, with their fields. An implied one goes without saying."""

        def is_listed(field: Field, card: Card) -> bool:
            names = set(map(fold, card.entry.names if card.entry else ()))
            implied = field.implied(self.entry.data, self.values.kind.fields)
            written = self.entry.get(field.name, ()) if implied else ()
            return names.isdisjoint(map(fold, implied)) or not names.isdisjoint(map(fold, written))

        return tuple((field, card) for field, card in self._held if is_listed(field, card))

    @property
    def power_cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.listed_cards if not card.drawback)

    @property
    def drawback_cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.listed_cards if card.drawback)

    @property
    def cards_title(self) -> str:
        """What its cards are, in the game's words: `Moves and gear`."""
        return self.title_of((*self.power_cards, *self.drawback_cards) or self.cards)

    def title_of(self, cards: Iterable[Card]) -> str:
        kinds = dict.fromkeys(card.kind for card in cards)
        return in_words(all_of(self.game.kinds[kind].plural_label for kind in kinds))

    @cached_property
    def _held(self) -> list[tuple[Field, Card]]:
        return list(held_cards(self.values))

    def _problems(self) -> Iterator[Problem]:
        for clause in self.values.kind.tracks.values():
            for case in () if clause.trusted else self.values.cases(clause):
                case.value("max"), case.value("start")
        try_rolls(self.values)
        yield from super()._problems()
        if self.entry.get("ledger") and self.ledger:
            yield from self.ledger.problems()
        for key in self.entry.get("counts", ()) if self.has_counts else ():
            known = self.usual_counts
            if fold(key) not in known:
                words = {"name": self.name, "key": key, "likely": nearest(key, known)}
                message = (
                    say('{name} has no count "{key}"; did you mean "{likely}"?', **words)
                    if words["likely"]
                    else say('{name} has no count "{key}"', **words)
                )
                problem = codes.UNKNOWN_COUNT.at(self.entry.place("counts", key, key=True), message)
                yield problem if words["likely"] else problem.as_warning()
        if self.game.definition.sheet_divides:
            self.values.checked()
            _ = self.sheet

    def _usual_facts(self, known: KindDefinition | None) -> Iterator[Fact]:
        yield from super()._usual_facts(known)
        yield from map(_track_fact, self.added_tracks)

    def _is_fact(self, field: Field) -> bool:
        """What it holds as cards is listed with them."""
        kind = self.game.definition.kinds.get(field.keys.kind if field.keys else field.kind)
        return super()._is_fact(field) and not (kind and kind.is_card)

    def _print_everything(self) -> None:
        super()._print_everything()
        _ = self.tracks, self.cards


def _track_fact(track: Track) -> Fact:
    if track.cap is None:
        return Fact(track.label, str(track.start))
    return Fact(track.label, say("{count} of {most}", count=track.start, most=track.cap))
