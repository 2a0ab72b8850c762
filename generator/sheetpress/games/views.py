"""Entries as templates see them. Each value is worked out when it is first asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from sheetpress.formulas.types import DIVIDES
from sheetpress.games.cards import card, held_cards
from sheetpress.games.checks import broken_checks
from sheetpress.games.definition import CAMPAIGN, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Case, Record
from sheetpress.games.rolls.character import Rolls, try_rolls
from sheetpress.games.rulebook import house_rules
from sheetpress.games.sheet import Sheet, filled_sheet
from sheetpress.games.stats import field_facts, field_text, listed_facts, stat, texts
from sheetpress.games.tracks import tracks
from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.model.names import fold, in_words, listing
from sheetpress.model.problem import Problem
from sheetpress.model.rulebook import Chart, HouseRule
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table
from sheetpress.rules.track import Track

if TYPE_CHECKING:
    from sheetpress.games.game import Game


class View:
    """An entry of any kind. `values` has its fields and derived values, as formulas see them."""

    def __init__(self, game: "Game", values: Record) -> None:
        assert values.entry
        self.game, self.values = game, values
        self.entry: Entry = values.entry

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def campaign(self) -> Entry | None:
        return self.values.campaign.entry

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """The checks that it breaks. A formula that fails is in the game's `failures`."""
        self.values.derive()
        problems = tuple(self._problems())
        self.values.checked()
        if self.values.kind.may_divide_by_zero:
            self._print_everything()
        return problems

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        """Its derived values, keyed as in `show --format json`. Some may be secret."""
        record, figures = self.values, self.game.definition.figures
        names = (name for name, one in record.kind.derived.items() if not one.get("hidden"))
        is_campaign = record is record.campaign
        return {name: stat(record, name) for name in names if not (is_campaign and name in figures)}

    @property
    def public_stats(self) -> dict[str, Stat]:
        """Those that have a value, and that players may see."""
        derived = self.values.kind.derived
        return {
            name: one
            for name, one in self.stats.items()
            if name in derived and not derived[name].secret and one.value not in (None, {}, [])
        }

    @property
    def headline(self) -> str:
        """The entry in a few words, for a tent or a list."""
        kind = self.values.kind
        naming = (field for field in kind.own_fields if field.kind and field.is_single)
        names = (field_text(field, self.values[field.name]) for field in naming)
        return self._rest.text("headline", ", ".join(filter(None, names)))

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Its public values, as a compact block lists them."""
        lines = self.values.kind.rest.get("facts")
        if lines is None:
            return tuple(self._usual_facts(None))
        listed = tuple(listed_facts(self.values, lines))
        return (*listed, *self._usual_facts(self.designed)) if self.designed else listed

    @property
    def all_facts(self) -> tuple[Fact, ...]:
        """The same, with the names of its cards."""
        return self.facts

    @property
    def entry_lists(self) -> list[tuple[str, list[Entry]]]:
        """The entries in each of its lists of them, under its label."""
        lists = ((one, self.values[one.name]) for one in self.values.kind.own_fields)
        return [
            (one.label, [record.entry for record in records if record])
            for one, records in lists
            if one.kind and one.many and records
        ]

    @property
    def facts_less_lists(self) -> tuple[Fact, ...]:
        listed = {label for label, _ in self.entry_lists}
        return tuple(fact for fact in self.facts if fact.label not in listed)

    @property
    def designed(self) -> KindDefinition | None:
        """Its kind in the built-in game whose own sheets show it. They know of nothing else."""
        game = self.game.definition
        return game.lineage[-1].kinds.get(self.entry.kind) if game.designed else None

    @property
    def secret_facts(self) -> tuple[Fact, ...]:
        """The fields and derived values that its game keeps for the game master."""
        kind, known = self.values.kind, self.designed.derived if self.designed else ()
        fields = (one for one in self._secret_fields if one.type != "markdown" or one.keys)
        facts = [Fact(one.label, field_text(one, self.values[one.name])) for one in fields]
        derived = (
            one
            for name, one in self.stats.items()
            if name in kind.derived and kind.derived[name].secret and name not in known
        )
        facts += [Fact(one.label, one.text) for one in derived if one.value not in (None, {}, [])]
        return tuple(fact for fact in facts if fact.value)

    @property
    def secret_texts(self) -> tuple[Fact, ...]:
        return tuple(texts(self.values, self._secret_fields))

    @property
    def has_secrets(self) -> bool:
        """Whether its game's own fields or values give it any."""
        return bool(self.secret_facts or self.secret_texts)

    @property
    def texts(self) -> tuple[Fact, ...]:
        """Its game's own Markdown fields, each under its label."""
        return tuple(texts(self.values))

    @cached_property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return house_rules(self.values.campaign)

    @property
    def _secret_fields(self) -> list[Field]:
        return [one for one in self.values.kind.fields.values() if one.secret and not one.shared]

    @property
    def _rest(self) -> Case:
        return Case(self.values, self.values.kind.rest, {}, None)

    def _problems(self) -> Iterator[Problem]:
        return broken_checks(self.values, self.values.kind.checks)

    def _usual_facts(self, known: KindDefinition | None) -> Iterator[Fact]:
        """Those of all that it has, or of all that the kind `known` lacks."""
        yield from self._field_facts(self._is_fact, known)
        for name, one in self.public_stats.items():
            if not (known and name in known.derived):
                yield Fact(one.label, one.text)

    def _field_facts(
        self, wanted: Callable[[Field], bool], known: KindDefinition | None
    ) -> Iterator[Fact]:
        fields = (
            one for one in self.values.kind.own_fields if not (known and one.name in known.fields)
        )
        return field_facts(filter(wanted, fields), self.values)

    def _is_fact(self, field: Field) -> bool:
        return field.type != "markdown" or field.keys is not None

    def _print_everything(self) -> None:
        _ = self.stats, self.facts, self.headline, self.values.kind.card and card(self.values)


class Character(View):
    """A character as played in `campaign`."""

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

        def is_listed(field: Field, name: str) -> bool:
            implied = field.implied(self.entry.data, self.values.kind.fields)
            written = self.entry.get(field.name, ()) if implied else ()
            return name not in map(fold, implied) or name in map(fold, written)

        return tuple(
            (field, card) for field, card in self._held if is_listed(field, fold(card.name))
        )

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
        return in_words(listing(self.game.kinds[kind].plural_label for kind in kinds))

    @cached_property
    def _held(self) -> list[tuple[Field, Card]]:
        return list(held_cards(self.values))

    def _problems(self) -> Iterator[Problem]:
        for clause in self.values.kind.tracks.values():
            for case in () if clause.trusted else self.values.cases(clause):
                case.value("max"), case.value("start")
        try_rolls(self.values)
        yield from super()._problems()
        if any(DIVIDES in block.uses for block in self.game.definition.sheet):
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
    count = f"{track.start} of {track.cap}" if track.cap is not None else str(track.start)
    return Fact(track.label, count)
