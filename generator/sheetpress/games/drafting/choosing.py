"""Takes one step of a plan: rolls, deals or chooses. choosing.js does the same."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil, floor
from typing import Any

from sheetpress.dice.throwing import Random
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import Lookup, as_text, identity
from sheetpress.games.choices import Choice, field_choices
from sheetpress.games.drafting.hints import Choices
from sheetpress.games.drafting.part import Pair, Part
from sheetpress.games.drafting.plan import MOST_ITEMS, Plan, Step
from sheetpress.games.drafting.values import as_held, plain
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.model.content.roll_calls import CALL
from sheetpress.model.text.names import fold

Dealer = Callable[..., list[Any]]
"""Takes a purpose and piles of things, the best pile first, and gives the order to take them in."""
_FAVOUR, _SPREAD, _MOST_THROWS, _STAND_INS, _MOST_WAYS = 1.5, 2.2, 50, 12, 12


def shuffled(things: Sequence[Any], random: Random) -> list[Any]:
    return sorted(things, key=lambda _: random())


def _name(option: Any) -> str:
    return str(option if isinstance(option, str) else option["name"])


def _allowed(field: Field, options: Sequence[Any], record: Record) -> Sequence[Any]:
    """Less those that its `from` or their requirements rule out."""
    if field not in record.kind.limits and not (field.choosing.kind and record.modifiers):
        return options
    choice = Choice(record, field)
    allowed = set(map(identity, choice.to_take(choice.allowed.values())))
    return [one for one in options if identity(one) in allowed]


@dataclass(frozen=True)
class Chooser:
    """`stock` is a Setting's, `words` are made up, and `taken` are the folded names of others."""

    plan: Plan
    stock: Mapping[str, Mapping[str, int]]
    deal: Dealer
    words: Mapping[str, Sequence[str]]
    taken: set[str]
    random: Random
    is_lenient: bool
    """Whether it offers what does not suit the campaign, even if enough does."""

    def part(self, step: Step, record: Record) -> Part:
        """`record` is the character so far."""
        field, random = step.field, self.random
        names: Sequence[Any] = step.fields
        if step.is_counted:
            values = self._values(step, record) if field.keys else [None]
            return Part(step, names, values, self._aim(step, record, values), (0, 0, 0))
        values = [] if step.roll else self._values(step, record)
        if field.keys:
            names = self._options(step, step.names, field.keys, record)
        elif field.many and not step.roll:
            names, values = values, [None]
        if field.many or field.choosing is field.keys:
            names = names if step.roll and field.many else _allowed(field, names, record)
        else:
            values = _allowed(field, values, record)
        counts = self._counts(step, record, len(names), len(values))
        roll = as_text(record.value(step.roll_from, {})) if step.roll_from else step.roll
        if step.roll and not roll:
            counts = (step.counts[0],) * 3
        is_plain = field.keys and not (field.keys.kind or step.made_up)
        if is_plain and step.names and counts[1] < len(names):
            names = shuffled(names, random)
        part = Part(step, names, values, self._aim(step, record, values), counts)
        repeats = field.many and (step.roll or not field.kind or field.settings.get("repeats"))
        chosen = list(islice(cycle(names) if repeats else names, counts[1]))
        if step.roll:
            return part.holding(self._rolled(step, roll, chosen) if roll else [])
        if step.deal is not None:
            return part.holding(list(zip(chosen, shuffled(values, random), strict=False)))
        if step.is_spare or not values:
            has_default = field.is_single and field.default in values
            return part.holding([(names[0], field.default)] if has_default else [])

        def first_value() -> Any:
            if part.is_ranked:
                return part.near(part.aim + (random() - random()) * _SPREAD * part.stride)
            return values[floor(random() * len(values)) if field.keys else 0]

        return part.holding([(name, first_value()) for name in chosen])

    def fuller(self, part: Part, record: Record) -> list[Part]:
        """Ways to take more of what its field is offered, the best first.

        They end at any pick that may change what else can be taken.
        """
        step, field, repeats = part.step, part.step.field, part.step.field.settings.get("repeats")
        choice = next(field_choices(record, [field]))
        if not (offers := list(choice.open_offers)):
            return []
        listed = self._listed(step.names if field.keys else step.values, field.choosing, record)
        wanted = self._listed(step.prefer, field.choosing, record) + self.deal(step.top, listed)
        picks, others = [_name(pick.one) for pick in choice.picks], dict[str, Any]()
        for name in filter(wanted.__contains__, picks):
            wanted.remove(name)
        for offer, options in offers:
            known = {_name(one): one for one in options if self._is_known(field, _name(one))}
            others |= known
            dealt = self.deal(f"{step.top} {len(picks)}", [*known])
            order = dict.fromkeys((*filter(known.__contains__, wanted), *dealt))
            new = [name for name in order if repeats or name not in picks]
            for at, name in enumerate(new[: offer.left]):
                if repeats or (field.choosing.kind and known[name].carried.rules):
                    return [part.picking([*picks, one], [*others]) for one in new[at:][:_MOST_WAYS]]
                picks.append(name)
        return [part.picking(picks, [*others])] if len(picks) > len(choice.picks) else []

    def _is_known(self, field: Field, name: str) -> bool:
        return not field.choosing.kind or (field.choosing.kind, fold(name)) in self.plan.names

    def _values(self, step: Step, record: Record) -> Sequence[Any]:
        if step.deal is not None:
            return self._listed(step.deal, step.field, record, is_deal=True)
        if step.numbers and step.values is None:
            return range(step.numbers[0], step.numbers[2] + 1)
        if step.field.is_score:
            return sorted(set(self._listed(step.values, step.field, record)))
        values = self._options(step, step.values, step.field, record)
        return sorted(values, key=lambda one: step.top == "name" and fold(one) in self.taken)

    def _options(self, step: Step, choices: Choices, field: Field, record: Record) -> Sequence[Any]:
        """Its names or its values, in the order to take them."""
        if step.made_up and field is (step.field.keys or step.field):
            if step.made_up in self.words or not step.counts[0]:
                return self.words.get(step.made_up, ())
            choices = None if step.field.keys else choices
        if choices is not None:
            options = self._listed(choices, field, record)
            if field is step.field or field.kind:
                return self.deal(step.fields[0], options)
            return list({fold(name): name for name in options}.values())
        if not field.kind:
            return [f"{step.field.label} {number + 1}" for number in range(_STAND_INS)]
        piles: tuple[list[str], ...] = ([], [], [])
        implied = set(map(fold, field.settings.get("implied", ())))
        for name, rank in self.stock[field.kind].items():
            piles[rank].extend(() if implied and fold(name) in implied else [name])
        suited = self.deal(field.kind, *piles[:2])
        wanted = max(1, record.value(step.fewest, {}) or 0) if step.fewest else 1
        is_enough = len(suited) >= wanted and not self.is_lenient
        return suited if is_enough else suited + self.deal(field.kind, piles[2])

    def _counts(self, step: Step, record: Record, names: int, values: int) -> tuple[int, int, int]:
        needed, usual, high = step.counts
        if step.deal is not None:
            return (min(values, high) if step.field.keys else high,) * 3
        fewest, most = (record.value(n, {}) if n else None for n in (step.fewest, step.most))
        on_offer = high if step.roll and step.field.many else names if values or step.roll else 0
        high = max(needed, min(high, on_offer, high if most is None else floor(most)))
        is_single = step.field.is_single and not step.is_spare
        low = min(high, max(needed, ceil(fewest or 0), is_single or bool(step.roll)))
        return low, min(high, max(low, usual)), high

    def _aim(self, step: Step, record: Record, values: Sequence[Any]) -> float:
        if not (step.numbers and step.field.is_score and values):
            return 0
        if not step.usual:
            return (len(values) - 1) / 2 if step.values else step.numbers[1] - step.numbers[0]
        aim = float(record.value(step.usual, {}) or 0)
        aim += _FAVOUR * (step.top in self.words.get("favours", ()))
        place = min(range(len(values)), key=lambda at: abs(values[at] - aim))
        return place + max(-0.5, min(float(aim - values[place]), 0.5))

    def _rolled(self, step: Step, roll: str, names: Sequence[Any]) -> list[Pair]:
        """A result is rolled again if the field cannot hold it, or for a while, if it is taken."""
        field, held = step.field, list[Pair]()
        taken = set(self.taken if step.top == "name" else ())
        for name in names:
            for _ in range(_MOST_THROWS):
                value = as_held(
                    plain(self._tables(field).roll(roll, self.random)), field, self.plan.names
                )
                if is_new := value is not None and fold(str(value)) not in taken:
                    break
            if is_new or (value is not None and not field.many):
                held.append((value, None) if field.many else (name, value))
            if field.many and not field.settings.get("repeats"):
                taken.add(fold(str(value)))
        return held

    def _tables(self, field: Field) -> RollTables:
        return self.plan.game.roll_tables if field.secret else self.plan.public_tables

    def _filled(self, value: Any, field: Field) -> Any:
        has_calls = isinstance(value, str) and CALL.search(value)
        return plain(self._tables(field).filled(value, self.random)) if has_calls else value

    def _listed(
        self, choices: Choices, field: Field, record: Record, is_deal: bool = False
    ) -> list[Any]:
        """To a deal, names with numbers are values, each with how many times it is dealt."""
        if not isinstance(choices, Formula):
            return [self._filled(one, field) for one in choices or ()]
        found = record.value(choices, {})
        items = found.items if isinstance(found, Lookup) else found
        items = items if isinstance(items, list) else [items]
        if is_deal and (choices.type.named or choices.type.sort == "table"):
            rows = (row for row in items if row and isinstance(row["value"], int))
            items = [row for row in rows for _ in range(min(row["value"], MOST_ITEMS))]
        held = (as_held(self._filled(one, field), field, self.plan.names) for one in items)
        return [one for one in held if one is not None]
