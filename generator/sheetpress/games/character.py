"""A character as templates see it: an entry with rolls, tracks, a sheet and a hand of cards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from sheetpress.games import mistakes
from sheetpress.games.cards import held_cards
from sheetpress.games.cases import cases_of
from sheetpress.games.checks import broken_checks
from sheetpress.games.choices import choice_problems
from sheetpress.games.clause import CAMPAIGN
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.ledger import Ledger, ledger
from sheetpress.games.rolls.attempts import untrained_label
from sheetpress.games.rolls.character import Rolls, try_rolls
from sheetpress.games.sheet.blocks import PAPER, POCKET, SCREEN, Row, Sheet
from sheetpress.games.sheet.making import filled_sheet
from sheetpress.games.states import State, states
from sheetpress.games.tracks import recording_path, refills, tracks, written_counts
from sheetpress.games.unplayed import whatever_is_played
from sheetpress.games.views import View
from sheetpress.model.problem import Problem
from sheetpress.model.text.language import all_of, say
from sheetpress.model.text.names import fold, in_words, nearest
from sheetpress.model.views.card import Card, Fact
from sheetpress.model.views.question import Question
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table
from sheetpress.model.views.track import Track


class Character(View):
    """A character as played in `campaign`, or any other entry with tracks or a sheet."""

    @property
    def is_compact(self) -> bool:
        """Whether its sheet is a small block to cut out, however much room there is."""
        return bool(self._rest.value("compact"))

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

    def can_roll(self, row: Row) -> str:
        """The label of what its button rolls, if it has one."""
        if row.label in self.rolls.labels:
            return row.label
        is_untrained = row.field in self.rolls.open_fields and row.label and row.number is None
        return untrained_label() if is_untrained else ""

    @property
    def own_odds(self) -> Table | None:
        """Those that its game's file cannot state."""
        return None

    def own_question(self, question: Question) -> Question:
        """The same for its game's own odds, with what it would ask of this character filled in."""
        return question

    @property
    def odds(self) -> Table | None:
        return self.own_odds or self.rolls.table

    @property
    def odds_chart(self) -> Chart | None:
        return self.rolls.chart

    @property
    def campaign_problems(self) -> Iterator[Problem]:
        """Those that depend on the campaign."""
        checks = [one for one in self.values.kind.checks if CAMPAIGN in one.clause.uses]
        yield from whatever_is_played(self.values, partial(broken_checks, checks=checks))
        if (written := self.values.records.of(self.entry)) is not self.values:
            known = set(choice_problems(written))
            found = whatever_is_played(self.values, choice_problems)
            yield from (one for one in found if one not in known)

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        """What goes up and down in play, less any secrets and the table's tokens."""
        return tuple(track for track in self.public_tracks if not track.is_shared)

    @cached_property
    def public_tracks(self) -> tuple[Track, ...]:
        clauses = self.values.kind.public_tracks.values()
        return tuple(track for one in clauses for track in tracks(self.values, one))

    @cached_property
    def ledger(self) -> Ledger | None:
        return ledger(self.values)

    @cached_property
    def as_players_see(self) -> "Character":
        public = self.values.public
        return self if public is self.values else type(self)(self.game, public)

    @property
    def usual_counts(self) -> dict[str, int]:
        """Everything that a live sheet counts, under its folded key, as it starts."""
        uses = {fold(f"uses {one.written_name}"): one.boxes for one in self.cards if one.boxes}
        return {fold(one.key): one.start for one in self.public_tracks} | uses

    @property
    def recorded_counts(self) -> dict[str, int]:
        """Those of them that were written down when play last stopped."""
        usual, written = self.usual_counts, written_counts(self.values)
        own = {fold(t.key): t.now for t in self.public_tracks if t.recorded is not None}
        return {key: count for key, count in written.items() if key in usual} | own

    @cached_property
    def states(self) -> tuple[State, ...]:
        return tuple(states(self.values))

    @property
    def brief_facts(self) -> tuple[Fact, ...]:
        """For where its tracks and its cards are drawn, or would be out of date."""
        tracked, held = set(map(_track_fact, self.tracks)), {card.name for card in self.cards}
        return tuple(one for one in self.facts if one not in tracked and one.label not in held)

    @property
    def secret_tracks(self) -> tuple[Track, ...]:
        clauses = (one for one in self.values.kind.tracks.values() if one.secret)
        return tuple(track for one in clauses for track in tracks(self.values, one))

    @property
    def has_secrets(self) -> bool:
        return super().has_secrets or bool(self.secret_tracks)

    @cached_property
    def sheet(self) -> Sheet:
        return filled_sheet(self)

    @property
    def all_facts(self) -> tuple[Fact, ...]:
        held = self._field_facts(lambda one: one.names_entries and not self._is_fact(one), None)
        counted = {t.label: _track_fact(t) for t in self.public_tracks if t.recorded is not None}
        # A game's own list may give a track as it starts, or a value that shares its label.
        starts = {_track_fact(replace(one, recorded=None)) for one in self.public_tracks}
        facts = (one for one in self.facts if not (one in starts and one.label in counted))
        return tuple(dict.fromkeys((*facts, *counted.values(), *held)))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Its whole hand."""
        return tuple(card for _, card in self.held)

    @cached_property
    def listed_cards(self) -> tuple[tuple[Field, Card], ...]:
        """The cards that a sheet shows, with their fields. An implied one goes without saying."""

        def is_listed(field: Field, card: Card) -> bool:
            names = set(map(fold, card.entry.names if card.entry else ()))
            implied = field.implied(self.entry.data, self.values.kind.fields)
            listed = self.entry.get(field.name, ()) if implied else ()
            written = [one["name"] for one in listed] if field.state else listed
            return names.isdisjoint(map(fold, implied)) or not names.isdisjoint(map(fold, written))

        return tuple((field, card) for field, card in self.held if is_listed(field, card))

    @property
    def power_cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.listed_cards if not card.drawback)

    @property
    def drawback_cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.listed_cards if card.drawback)

    def title_of(self, cards: Iterable[Card]) -> str:
        """What some cards are, in the game's words: `Moves and gear`."""
        kinds = dict.fromkeys(card.kind for card in cards)
        return in_words(all_of(self.game.kinds[kind].plural_label for kind in kinds))

    @cached_property
    def held(self) -> list[tuple[Field, Card]]:
        counts = written_counts(self.values)

        def as_played(card: Card) -> Card:
            left = counts.get(fold(f"uses {card.written_name}"))
            if left is None:
                return card
            theirs = () if self.as_players_see is self else self.as_players_see.cards
            seen = next((one for one in theirs if one.written_name == card.written_name), card)
            return replace(card, spent=min(max((seen.boxes or card.boxes) - left, 0), card.boxes))

        return [(field, as_played(card)) for field, card in held_cards(self.values)]

    def _problems(self) -> Iterator[Problem]:
        for clause in self.values.kind.tracks.values():
            for case in () if clause.trusted else cases_of(self.values, clause):
                case.value("max"), case.value("start"), case.value("min"), refills(case)
        try_rolls(self.values)
        yield from super()._problems()
        if self.entry.get("ledger") and self.ledger:
            yield from self.ledger.problems()
        for key in self.entry.get("counts", ()) if self.values.kind.generates("counts") else ():
            known = self.usual_counts
            if fold(key) not in known:
                words = {"name": self.name, "key": key, "likely": nearest(key, known)}
                message = (
                    say('{name} has no count "{key}"; did you mean "{likely}"?', **words)
                    if words["likely"]
                    else say('{name} has no count "{key}"', **words)
                )
                problem = mistakes.UNKNOWN_COUNT.at(
                    self.entry.place("counts", key, key=True), message
                )
                yield problem if words["likely"] else problem.as_warning()
        yield from self._counts_out_of_range()
        if self.values.kind.sheet_divides:
            self.values.checked()
            for medium in (PAPER, POCKET, SCREEN):
                filled_sheet(self, medium)

    def _counts_out_of_range(self) -> Iterator[Problem]:
        """As its player sees them. A field that the game has a check for is left to that."""
        kind = self.values.kind
        written = self.entry.get("counts", {}) if kind.generates("counts") else {}
        paths: dict[str, tuple[str, ...]] = {fold(key): ("counts", key) for key in written}
        checked = {one.clause.get("at") for one in kind.checks}
        for name, clause in kind.public_tracks.items():
            path = recording_path(kind, clause)
            if path and path[0] in self.entry.data and ".".join(path) not in checked:
                paths[fold(name)] = path
        if not paths:
            return
        seen, counts = self.as_players_see, written_counts(self.values)
        cards = (card.uses for card in seen.cards if card.boxes) if written else ()
        uses = (replace(one, recorded=counts.get(fold(one.key))) for one in cards)
        for one in (*seen.public_tracks, *uses):
            if one.recorded not in (None, one.now) and (at := paths.get(fold(one.key))):
                words = {"label": one.about or one.label, "count": one.recorded, "now": one.now}
                message = say("{label} cannot be {count}, so it is shown as {now}", **words)
                yield mistakes.COUNT_OUT_OF_RANGE.at(self.entry.place(*at), message)

    def _usual_facts(self, known: KindDefinition | None) -> Iterator[Fact]:
        yield from super()._usual_facts(known)
        for name, clause in self.values.kind.public_tracks.items():
            if not (known and name in known.tracks):
                yield from (_track_fact(t) for t in tracks(self.values, clause) if not t.is_shared)

    def _is_fact(self, field: Field) -> bool:
        """What it holds as cards is listed with them."""
        kind = self.game.definition.kinds.get(field.keys.kind if field.keys else field.kind)
        return super()._is_fact(field) and not (kind and kind.is_card)

    def _print_everything(self) -> None:
        super()._print_everything()
        _ = self.tracks, self.cards


def _track_fact(track: Track) -> Fact:
    if track.cap is None:
        return Fact(track.label, str(track.now))
    return Fact(track.label, say("{count} of {most}", count=track.now, most=track.cap))
