"""Entries as templates see them. Each value is worked out when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import islice
from typing import Any

from sheetpress.games.cards import card
from sheetpress.games.cases import Case
from sheetpress.games.checks import broken_checks
from sheetpress.games.choices import choice_problems
from sheetpress.games.clause import MOST_PROBLEMS
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import FORMULAS, Field
from sheetpress.games.records import Record
from sheetpress.games.roll_tables.checks import table_problems
from sheetpress.games.rule_names import rule_problems
from sheetpress.games.rulebook import house_rules
from sheetpress.games.rules import Rules
from sheetpress.games.spelling import misspellings
from sheetpress.games.stats import (
    field_facts,
    field_text,
    listed_facts,
    modified_fields,
    stat,
    texts,
)
from sheetpress.games.unplayed import whatever_is_played
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.views.card import Fact
from sheetpress.model.views.rulebook import HouseRule
from sheetpress.model.views.stat import Stat


class View:
    """An entry of any kind. `values` has its fields and derived values, as formulas see them."""

    def __init__(self, game: Rules, values: Record) -> None:
        assert values.entry
        self.game, self.values = game, values
        self.entry: Entry = values.entry

    @property
    def name(self) -> str:
        return self.entry.name

    def shared(self, name: str, default: Any = None) -> Any:
        """What it has in one of every game's fields, unless its game has taken that name."""
        return self.entry.get(name, default) if self.values.kind.shares(name) else default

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
        own = (name for name in names if not (is_campaign and name in figures))
        return dict(modified_fields(record)) | {name: stat(record, name) for name in own}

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
        game = self.game.definition
        if game.parent and all(line.trusted for line in lines):  # it cannot know what was added
            return (*listed, *self._usual_facts(game.lineage[-1].kinds.get(self.entry.kind)))
        return listed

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
    def secret_facts(self) -> tuple[Fact, ...]:
        """The fields and derived values that its game keeps for the game master."""
        kind = self.values.kind
        fields = (one for one in self._secret_fields if one.type != "markdown" or one.keys)
        facts = [Fact(one.label, field_text(one, self.values[one.name])) for one in fields]
        # Those of a built-in game are only for its packing list.
        secret = {name for name, one in kind.derived.items() if one.secret and not one.trusted}
        derived = (one for name, one in self.stats.items() if name in secret)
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
        return Case(self.values, self.values.kind.rest)

    def _problems(self) -> Iterator[Problem]:
        kind = self.values.kind
        yield from whatever_is_played(self.values, partial(broken_checks, checks=kind.checks))
        for field in () if self.entry.builtin else kind.spelt_fields:
            yield from misspellings(self.entry, field, self.game.definition.synonyms.language)
        if kind.limits or kind.is_holder or kind.rule_fields:
            yield from self._rule_problems()
        if kind.is_roll_table:
            yield from table_problems(self.entry)
            yield from filter(None, [self.game.endless_tables.get(self.entry)])

    def _rule_problems(self) -> Iterator[Problem]:
        """Those of what it chooses, and of the rules that it carries or holds."""
        record = self.values
        chosen = whatever_is_played(record, choice_problems)
        yield from () if record.records.exhausted else chosen
        yield from islice(rule_problems(record), MOST_PROBLEMS)
        if record.modifiers:
            _ = [record[name] for name in record.kind.numbers]
            for held in (named.one for _, named in record.holdings):
                # One that only a formula leads to may lie outside the files that are checked.
                yield from held.carried.problems
                _ = [held[one.name] for one in held.kind.rule_fields if one.type in FORMULAS]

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
