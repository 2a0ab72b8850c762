"""What a character may choose, and has still to. choices.js does the same."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import floor
from typing import Any

from sheetpress.formulas.budget import Frame
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.searching import made_ready
from sheetpress.formulas.types import EVERY
from sheetpress.formulas.values import Thing, as_text, identity
from sheetpress.games import mistakes
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.holdings import Rule, rules_of
from sheetpress.games.records import Record
from sheetpress.games.values import Item, Named, field_value, named_in, unranked
from sheetpress.model.problem import Code, Problem
from sheetpress.model.text.language import all_of, one_of, say

MOST_OFFERS = 200
Options = dict[Any, Any]
"""Entries, or the texts of a choice, by their identities."""


@dataclass(eq=False)
class Offer:
    label: str
    count: int
    options: Options
    taken: list[Any] = field(default_factory=list)

    @property
    def left(self) -> int:
        return self.count - len(self.taken)


class Choice:
    """A field that names entries or choices, as it stands for one holder.

    Its `picks` are written in one list, and are matched to its `offers` so that the most fit.
    Those are its own, and any for it among the holder's `rules`.
    """

    def __init__(
        self, record: Record, field: Field, picks: Sequence[Named] = (), rules: Sequence[Rule] = ()
    ) -> None:
        self.record, self.field, self.picks = record, field, picks
        self._limit = limit = record.kind.limits.get(field)
        self.is_counted = bool(limit and "choose" in limit.settings)
        self.offers = list(self._offers(rules)) if self.is_counted else []
        # The narrowest are filled first, which leaves the most to choose from.
        self._in_order = sorted(self.offers, key=lambda offer: len(offer.options))
        self.unfit = list(self._unplaced())

    @cached_property
    def allowed(self) -> Options:
        """What its own `from` lets it have, less what it has already."""
        options = self._limited("from", self._everything)
        return {k: one for k, one in options.items() if k not in self.had} if self.had else options

    @cached_property
    def had(self) -> Options:
        """What its holder has `besides`."""
        return self._limited("besides", {})

    @cached_property
    def _everything(self) -> Options:
        names = self.field.choosing
        listed = self.record[EVERY + names.kind] if names.kind else names.choices
        *_, identities = made_ready(listed, self.record.records.searched)
        return dict(zip(identities, listed, strict=True))

    def _limited(self, key: str, usual: Options) -> Options:
        if not (self._limit and key in self._limit.settings):
            return usual
        return self._options(Case(self.record, self._limit), self._everything, key)

    @property
    def open_offers(self) -> Iterator[tuple[Offer, list[Any]]]:
        """Those with room, each with what could be taken for it."""
        for offer in self._in_order:
            if offer.left and (options := self.to_take(offer.options.values())):
                yield offer, options

    @property
    def addable(self) -> Options:
        """Those for which there is room, once others have moved to other offers."""
        if not self.is_counted:
            return self.allowed
        found: Options = {}
        full = list(self.offers)
        while offer := next((o for o in full if o.left or found.keys() & o.taken), None):
            found |= offer.options
            full.remove(offer)
        return found

    def to_take(self, options: Iterable[Any]) -> list[Any]:
        """Those that it does not have yet, and whose requirements it meets."""
        had = {identity(pick.one) for pick in self.picks if not self.repeats(pick.one)}
        new = (one for one in options if identity(one) not in had)
        return [one for one in new if may_hold(self.record, self.field, one)]

    def repeats(self, option: Any) -> bool:
        test = self.field.settings.get("repeats_if")
        return bool(option[test] if test else self.field.settings.get("repeats"))

    def _options(self, case: Case, among: Options, setting: str = "from") -> Options:
        listed, kind = case.value(setting), self.field.choosing.kind
        found: Options = {}
        for one in listed if isinstance(listed, list | tuple) else [listed]:
            key = identity(self.record.named(kind, one) if kind and type(one) is str else one)
            if key in among:
                found[key] = among[key]
        return found

    def _offers(self, rules: Sequence[Rule]) -> Iterator[Offer]:
        record, name = self.record, self.field.name
        own = record.kind.limits[self.field].get("choose")
        cases = [(case, "") for clause in own for case in cases_of(record, clause)]
        for rule in rules:
            if rule.clause.get("field") == name:
                cases += (
                    (case, rule.label) for case in cases_of(record, rule.clause, this=rule.this)
                )
        counted = ((case, label, _count(case)) for case, label in cases)
        due = [(case, label, count) for case, label, count in counted if count > 0]
        if len(due) > MOST_OFFERS:
            record.fail_as(mistakes.FORMULA_FAILED, f'"{name}" has over {MOST_OFFERS} offers')
        for case, label, count in due[:MOST_OFFERS]:
            is_narrow = "from" in case.clause.settings
            options = self._options(case, self.allowed) if is_narrow else self.allowed
            most = count if self.field.many or self.field.keys else 1
            yield Offer(case.text("label", label), most, options)

    def _unplaced(self) -> Iterator[Named]:
        tried: set[Offer] = set()  # those that led nowhere stay so until a pick is placed
        had = set()
        for pick in self.picks:
            key = identity(pick.one)
            is_repeat = key in had and not self.repeats(pick.one)
            had.add(key)
            if key not in self.allowed or (self.is_counted and is_repeat):
                yield pick
            elif self._place(key, tried):
                tried.clear()
            elif self.is_counted:
                yield pick

    def _place(self, key: Any, tried: set[Offer]) -> bool:
        """Puts a pick in an offer, moving others to make room if need be."""
        suited = [one for one in self._in_order if one not in tried and key in one.options]
        tried.update(suited)
        for offer in (one for one in suited if one.left):
            offer.taken.append(key)
            return True
        for offer in suited:
            for at, other in enumerate(offer.taken):
                if self._place(other, tried):
                    offer.taken[at] = key
                    return True
        return False


def _count(case: Case) -> int:
    return floor(case.value("count") or 0) if "count" in case.clause.settings else 1


def unmet_requirements(record: Record) -> Iterator[tuple[Named, Clause]]:
    own = Named(record.kind.fields["name"], record, ())
    for named in (own, *(one for _, one in record.holdings)) if record.kind.is_holder else ():
        yield from ((named, rule) for rule in _unmet(record, named.one, record))


def may_hold(record: Record, field: Field, option: Any) -> bool:
    """Whether it would meet an entry's requirements, with that in the field and no other change."""
    if isinstance(option, str) or not (field.kinds_held and option.carried.rules):
        return True
    state = {name: field_value(one, {}, record) for name, one in field.state.items()}
    this, changed = record.hold(option, state), {}
    if record.kind.fields.get(field.name) is field and field.choosing is (field.keys or field):
        new = unranked(field, option["name"], record) if field.keys else this
        changed[field.name] = [*record[field.name], new] if field.many or field.keys else new
    return not any(_unmet(record, this, Item(changed, behind=record)))


def _unmet(record: Record, this: Any, seen: Thing) -> Iterator[Clause]:
    """As with a check, a test that gives none is not broken. A number in it is never none."""
    for rule in this.carried.of_type("requirement", record.kind.name):
        test = rule.get("formula")
        holds = record.value(test, {"this": this}, run=partial(_run_on, seen, test))
        if holds is not None and not holds:
            yield rule


def _run_on(entry: Thing, test: Formula, frame: Frame) -> Any:
    frame.entry = entry
    return test.run(frame)


def field_choices(record: Record, tops: Iterable[Field] | None = None) -> Iterator[Choice]:
    """One for each field that has `from` or `choose`, or for each of those in some fields."""
    rules = rules_of(record, "offers") if record.kind.counted_fields else ()
    for top in tops or (record.kind.fields.values() if record.kind.limits else ()):
        for own in top.limited:
            named = named_in(top, record[top.name])
            picks = [
                one for one in named if one.field is own and one.is_choosing and one.is_written
            ]
            yield Choice(record, own, picks, rules)


def choice_problems(record: Record) -> Iterator[Problem]:
    assert record.entry

    def at(code: Code, named: Named, message: str) -> Problem:
        assert record.entry
        last = () if named.is_key else ("name",)
        place = record.entry.place(*named.path or ("name",), *last, key=named.is_key)
        problem = code.at(place, message)
        return problem.as_warning() if record.entry.data.get("as_played") is True else problem

    for named, rule in unmet_requirements(record):
        words = {"name": record.entry_name, "item": named.one.entry_name}
        test = " ".join(rule.get("formula").text.split())
        message = say("{name} cannot have {item}, which requires {test}", **words, test=test)
        figures = all_of(_figures(record, rule.get("formula"), named.one))
        yield at(mistakes.UNMET_REQUIREMENT, named, "; ".join(filter(None, (message, figures))))
    unknown = record.records.library.unknown
    misspelt = {named.one.kind.name for _, named in record.holdings if named.one.entry in unknown}
    unsure = _fields_offered_by(misspelt, record)
    for choice in field_choices(record):
        if any(isinstance(pick.one, Record) and pick.one.entry in unknown for pick in choice.picks):
            continue  # a misspelt name has been reported as that
        for pick in () if choice.field.name in unsure else choice.unfit:
            yield at(mistakes.NOT_OFFERED, pick, _why_not(choice, pick))
        for offer, options in choice.open_offers:
            label = choice.field.label + (f" ({offer.label})" if offer.label else "")
            message = say(
                "{label}: {name} has {count} still to choose, from {options}",
                label=label,
                name=record.entry_name,
                count=offer.left,
                options=_listed(choice.field, options),
            )
            is_written = choice.field.name in record.entry.data
            place = record.entry.place(choice.field.name if is_written else "name", key=is_written)
            yield mistakes.STILL_TO_CHOOSE.at(place, message)


def _fields_offered_by(kinds: set[str], record: Record) -> set[str]:
    """A misspelt name may stand for any entry of its kind, with whatever that offers."""
    game, library = record.records.game, record.records.library
    return {
        name
        for kind in kinds
        for own in game.kinds[kind].rule_fields
        if own.type == "offers"
        for entry in library.all(kind, game.name)
        for name in entry.get(own.name, {})
    }


def _figures(record: Record, test: Formula, this: Any) -> Iterator[str]:
    """The plainest numbers that a requirement compares, as in `charisma is 12`."""
    pairs = (one.parts for one in test.tree.walk() if one.op == "given")
    numbers = sorted((one for one, usual in pairs if usual.value == 0), key=lambda one: one.start)
    plain = (one for one in numbers if all(p.op not in ("given", "variable") for p in one.walk()))
    for figure, tree in {test.text[one.start : one.end]: one for one in plain}.items():
        value = record.value(replace(test, tree=tree), {"this": this}) or 0
        yield say("{figure} is {value}", figure=" ".join(figure.split()), value=as_text(value))


def _why_not(choice: Choice, pick: Named) -> str:
    own, key = choice.field, identity(pick.one)
    words = {"label": own.label, "name": choice.record.entry_name, "item": _listed(own, [pick.one])}
    offered = [one.options for one in choice.offers] if choice.is_counted else [choice.allowed]
    if sum(identity(one.one) == key for one in choice.picks) > 1 and not choice.repeats(pick.one):
        return say("{label}: {item} can be chosen only once; remove one", **words)
    if key in choice.had:
        return say("{label}: {name} has {item} already; remove it", **words)
    if any(key in options for options in offered):
        return say("{label}: {item} is one more than {name} may choose; remove one", **words)
    options = choice.to_take(choice.addable.values())
    if not options:
        return say("{label}: {name} cannot choose {item}; remove it", **words)
    listed = _listed(own, options)
    return say("{label}: {name} cannot choose {item}; choose {options}", **words, options=listed)


def _listed(field: Field, options: Sequence[Any]) -> str:
    return one_of(field.words.value(o) if isinstance(o, str) else as_text(o) for o in options)
