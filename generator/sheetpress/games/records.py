"""Works formulas out for entries. A formula that fails gives none, and leaves a problem."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.budget import Budget, Frame, Searched, paid_for
from sheetpress.formulas.evaluate import Run
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.tree import EvaluationError
from sheetpress.formulas.types import EVERY
from sheetpress.formulas.values import Thing, as_text
from sheetpress.games import mistakes
from sheetpress.games.carried import Carried, carried_by
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.games.fields import FORMULAS, RULES, Field
from sheetpress.games.holdings import Holding, granted, holdings_of
from sheetpress.games.modifiers import Modifiers
from sheetpress.games.rule_texts import rules_text
from sheetpress.games.values import Group, Item, advanced, field_value, traits
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.players import for_players
from sheetpress.model.problem import Code, Problem, shown_path
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.numbers import tidy

_LONG = (list, str)
_NO_RULES = Carried()
_PRINTING_STEPS = 4 * limits.STEPS
"""Sums are worked through again to be shown, and on several pages."""


class Records:
    """One game's entries in one library, each as it stands in each campaign."""

    def __init__(
        self,
        game: Definition,
        library: Library,
        for_players: Callable[[Library], Library] = for_players,
    ) -> None:
        self.game, self.library, self._for_players = game, library, for_players
        self.failures: list[Problem] = []
        self.budget = Budget()
        self.searched: Searched = {}
        self.unwritten: dict[tuple[Field, Entry | None], Any] = {}
        self.busy = False
        self._made: dict[tuple[Entry | None, Entry | None], Record] = {}
        self.find = cache(partial(library.find, game.name))
        self.carried = cache(partial(carried_by, game=game))
        self.unplayed: dict[bool, Records] = {}
        self.kinds_listed: set[str] = set()
        self.exhausted = False
        """After one formula runs out of steps none is run, which keeps the refusal quick."""

    def of(self, entry: Entry | None, campaign: Entry | None = None) -> "Record":
        """With no entry, the campaign of those with none. `campaign` replaces an entry's own."""
        if entry is None or entry.kind == "campaign":
            campaign = entry
        elif campaign is None and entry.kind in ("character", "event"):
            campaign = self.campaign_of(entry)
        if (record := self._made.get((entry, campaign))) is None:
            kind = self.game.kinds[entry.kind] if entry else self.game.campaign
            kind = kind.for_talkers if entry and entry.definition.only_talks else kind
            within = None if campaign is entry else self.of(campaign)
            record = self._made[entry, campaign] = Record(self, kind, entry, within)
        return record

    @cached_property
    def public(self) -> "Records":
        library = self.library if self.library.whole else self._for_players(self.library)
        return self if library is self.library else Records(self.game, library)

    def data_of(self, entry: Entry) -> Mapping[str, Any]:
        return entry.data

    def blank(self, kind: KindDefinition, campaign: Entry | None = None) -> "Record":
        return Record(self, kind, None, self.of(campaign))

    def every(self, kind: str) -> list[Entry]:
        """Players' copies of the library lack the other secrets."""
        library = self.library
        self.kinds_listed.add(kind)
        known = (one for one in library.all(kind, self.game.name) if one not in library.unknown)
        listed = (entry for entry in known if not library.is_cast_only(entry))
        return sorted(listed, key=lambda entry: entry.key)

    def campaign_of(self, entry: Entry) -> Entry | None:
        """An event that names none takes the one that its whole party shares."""
        if name := entry.get("campaign"):
            return self.find("campaign", name)
        party = entry.get("party", ()) if entry.kind == "event" else ()
        members = filter(None, (self.find("character", name) for name in party))
        theirs = set(map(self.campaign_of, members))
        return theirs.pop() if len(theirs) == 1 else None


class Record(Thing):
    """An entry's fields and derived values, each worked out when it is first asked for."""

    __slots__ = (
        "_done",
        "_holdings",
        "_plain",
        "campaign",
        "entry",
        "kind",
        "modifiers",
        "records",
        "steps",
    )

    def __init__(
        self, records: Records, kind: KindDefinition, entry: Entry | None, campaign: "Record | None"
    ) -> None:
        self.records, self.kind, self.entry = records, kind, entry
        self.campaign = self if campaign is None else campaign
        self.steps, self._done = limits.STEPS, 0
        self.modifiers = Modifiers(self) if kind.is_holder else None
        self._plain: dict[str, Any] = {}
        self._holdings: list[Holding] | None = None

    def __bool__(self) -> bool:
        return self.entry is not None

    def __missing__(self, name: str) -> Any:
        kind, clause = self.kind, self.kind.derived.get(name)
        if self.modifiers and (clause or name in kind.numbers):
            work = self.unmodified if name in kind.numbers else self._worked_out
            self[name] = self.modifiers.value(name, work)
        elif clause and not clause.trusted:
            self.derive(until=name)
        else:
            self[name] = self._worked_out(name)
        return self.get(name)

    def unmodified(self, name: str) -> Any:
        if not (self.modifiers and name in self.kind.numbers):
            return self[name]
        if name not in self._plain:
            self._plain[name] = self._worked_out(name)
        return self._plain[name]

    def forget(self, names: Sequence[str], failures: int | None) -> int:
        """And all but that many `failures`, unless one ended the work. Gives how many are left."""
        for name in names:
            self.pop(name, None)
        self._plain, self._holdings = {}, None
        if failures is not None and not self.records.exhausted:
            del self.records.failures[failures:]
        return len(self.records.failures)

    def _worked_out(self, name: str) -> Any:
        kind, data = self.kind, self.records.data_of(self.entry) if self.entry else {}
        if clause := kind.derived.get(name):
            return self._derived(clause)
        field = kind.fields.get(name)
        value: Any = None
        if name == "campaign" and (field is None or field.shared):
            value = self.campaign
        elif field and name in kind.advancing:
            value = advanced(field, self["start"][name], self["advances"][name])
        elif field and field.type in RULES:
            value = self._rule_value(field, self if self.kind.name in kind.holders else None)
        elif field and field.fields and not (name in data or self.modifiers):
            value = self._unwritten(field)
        elif field:
            value = field_value(field, data, self)
            if name == "cast" and field.shared:
                value = [self._as_cast(one) for one in value if one and not one.kind.only_talks]
        elif name == "start" and kind.advancing:
            starts = {key: field_value(kind.fields[key], data, self) for key in kind.advancing}
            value = Group(starts, True)
        elif name == "traits" and kind.advancing:
            value = list(traits(self))
        elif name == "cast_only" and self.entry:
            value = self.records.library.is_cast_only(self.entry)
        elif name in self.records.game.figures:
            value = self.campaign[name]
        elif name == "unmodified":
            value = _Unmodified(self)
        elif name.startswith(EVERY) and self is not self.campaign:
            value = self.campaign[name]
        elif name.startswith(EVERY):
            entries = self.records.every(name.removeprefix(EVERY))
            value = [self.records.of(entry, self.entry) for entry in entries]
        return value

    @property
    def entry_name(self) -> str | None:
        return self.entry.name if self.entry else None

    @property
    def public(self) -> "Record":
        """As its player's sheet has it, without what any secret changes."""
        records, entry = self.records, self.entry
        if not entry or records.library.is_secret(entry) or records.public is records:
            return self
        own, campaign = (
            one and records.public.find(one.kind, one.written_name)
            for one in (entry, self.campaign.entry)
        )
        return records.public.of(own, campaign) if own else self

    @property
    def words(self) -> GameWords:
        return self.records.game.words

    @property
    def synonyms(self) -> GameWords:
        return self.records.game.synonyms

    def named(self, kind: str, name: str) -> "Record | None":
        entry = self.records.find(kind, name)
        return self.records.of(entry, self.campaign.entry) if entry else None

    def hold(self, entry: Any, state: Mapping[str, Any], value: Any = None) -> Any:
        """An entry as this one holds it. `value` is what it has under the entry's name."""
        if entry is None or not (state or self.kind.name in entry.kind.holders):
            return entry
        return Held(entry, self, state if value is None else {"value": value})

    @property
    def is_exhausted(self) -> bool:
        return self.records.exhausted

    @property
    def carried(self) -> Carried:
        entry = self.entry
        return self.records.carried(entry) if entry and self.kind.rule_fields else _NO_RULES

    @property
    def holdings(self) -> list[Holding]:
        if self._holdings is None:
            self._holdings = holdings_of(self)
        return self._holdings

    def derive(self, until: str | None = None) -> None:
        """Going in order, no value waits on another, however long their chain."""
        order, derived = self.kind.order, self.kind.derived
        while self._done < len(order) and until not in self:
            name = order[self._done]
            self._done += 1
            self[name] = self[name] if self.modifiers else self._derived(derived[name])

    def checked(self) -> None:
        self.steps = _PRINTING_STEPS

    def applied(
        self, clause: Clause, variables: dict[str, Any]
    ) -> Iterator[tuple[dict[str, Any], Any]]:
        """Each time that a clause applies: its variables then, and any item of its list."""
        each, when = clause.settings.get("each"), clause.settings.get("when")
        if when and not clause.tests_each and not self.value(when, variables):
            return
        if not each:
            yield variables, None
            return
        name, test = each.tree.value, when if clause.tests_each else None
        for item in self.value(each, variables) or ():
            own = {**variables, name: item}
            if item is not None and (not test or self.value(test, own)):
                yield own, item

    def value(
        self, formula: Formula, variables: dict[str, Any], none: str = "", run: Run | None = None
    ) -> Any:
        """`run` works out something else of the formula, within the same limits."""
        records = self.records
        if records.exhausted:
            return None
        budget, outermost = records.budget, not records.busy
        if outermost:
            records.busy, budget.steps = True, self.steps
        try:
            budget.spend(formula.steps, 0)
            frame = Frame(self, variables, budget, none, records.searched)
            value = (run or formula.run)(frame)
            return paid_for(value, frame, 0) if type(value) in _LONG else value
        except EvaluationError as error:
            self._fail(formula, error)
        except RecursionError:
            if not outermost:
                raise
            budget.steps = -1
            self._fail(formula, EvaluationError(0, "goes through too long a chain of entries"))
        finally:
            if outermost:
                records.busy, self.steps = False, budget.steps
        return None

    def _derived(self, clause: Clause) -> Any:
        if "each" not in clause.settings:
            when = clause.settings.get("when")
            value = None if when and not self.value(when, {}) else self._amount(clause, {})
            return granted(self, value) if clause.settings.get("held") else value
        items = []
        for variables, item in self.applied(clause, {}):
            name, value = as_text(item), self._amount(clause, variables)
            items.append(Item({"name": name, "label": name, "value": value, "of": item}))
        return items

    def _rule_value(self, field: Field, holder: "Record | None") -> Any:
        """A formula is worked out, if it needs no holder or has one. Other rules are in words."""
        rules = self.carried.of_field(field.name, holder.kind.name if holder else "")
        if field.type not in FORMULAS:
            return rules_text(rules, self.words)
        for formula in (one.get("formula") for one in rules):
            if holder or not formula.names:
                return (holder or self).value(formula, {"this": self})
        return None

    def _amount(self, clause: Clause, variables: dict[str, Any]) -> Any:
        if formula := clause.settings.get("formula"):
            return self.value(formula, variables)
        total = 0
        for term in clause.settings["terms"]:
            formula = term.settings["formula"]
            if term.is_unconditional:
                total += self.value(formula, variables) or 0
                continue
            for own, _ in self.applied(term, variables):
                total += self.value(formula, own) or 0
        return tidy(total)

    def _unwritten(self, group: Field) -> Any:
        """A group of fields that is left out is the same for all in a campaign."""
        known, key = self.records.unwritten, (group, self.campaign.entry)
        if key not in known:
            known[key] = field_value(group, {}, self)
        return known[key]

    def _as_cast(self, member: "Record | None") -> "Record | None":
        """A member of the cast borrows the event's campaign, but is not held to its limits."""
        records, entry = self.records, member and member.entry
        if not entry or self.campaign.entry in (None, records.campaign_of(entry)):
            return member
        if any(one is member for one in self["party"]):
            return member
        visitor = Record(records, records.game.kinds["character"], entry, self.campaign)
        visitor["visiting"] = True
        return visitor

    def _fail(self, formula: Formula, error: EvaluationError) -> None:
        self.records.exhausted = self.records.budget.steps < 0
        self.fail(formula, error.message, error.offset)

    def fail(self, formula: Formula, fault: str, offset: int = 0) -> None:
        """Reports a formula at this entry, or with none, in the game's file."""
        at, written = formula.place(offset), " ".join(formula.text.split())
        message = f'the formula of {formula.name}, "{written[:80]}", {fault}'
        if self.entry:
            where = f"{shown_path(at.source.path)}:{at.line}:{at.column}"
            message = f'for {self.kind.label} "{self.entry.name}", {message} (see {where})'
        place = self.entry.place("name") if self.entry else at
        self.records.failures.append(mistakes.FORMULA_FAILED.at(place, message))

    def fail_as(self, code: Code, fault: str) -> None:
        if self.entry:
            message = f'for {self.kind.label} "{self.entry.name}", {fault}'
            self.records.failures.append(code.at(self.entry.place("name"), message))


class Held(Record):
    """An entry as its `holder` has it: with its own `state`, and its formulas worked out."""

    __slots__ = ("holder", "loose", "state")

    def __init__(self, entry: Record, holder: Record, state: Mapping[str, Any]) -> None:
        self.loose: Record = entry.loose if isinstance(entry, Held) else entry
        self.records, self.kind, self.entry = entry.records, entry.kind, entry.entry
        self.campaign, self.modifiers, self.holder = entry.campaign, entry.modifiers, holder
        self.steps, self._holdings = entry.steps, None
        own = {k: v for k, v in state.items() if k not in self.kind.fields}
        self.state: Mapping[str, Any] = {**entry.state, **own} if isinstance(entry, Held) else own
        self.update(self.state)

    def __missing__(self, name: str) -> Any:
        field = self.kind.fields.get(name)
        holder = self.holder
        if field and field.type in FORMULAS and holder.modifiers and holder.kind is not self.kind:
            work = partial(self._rule_value, field, holder)
            return holder.modifiers.unless_circular(f"{self.entry_name}.{name}", work)
        return self.loose[name]

    def unmodified(self, name: str) -> Any:
        return self.loose.unmodified(name)

    def derive(self, until: str | None = None) -> None:
        self.loose.derive(until)


class _Unmodified(Thing):
    __slots__ = ("record",)

    def __init__(self, record: Record) -> None:
        self.record = record

    def __missing__(self, name: str) -> Any:
        return self.record.unmodified(name)
