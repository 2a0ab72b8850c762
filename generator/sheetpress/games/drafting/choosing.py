"""Takes one step of a plan: rolls, deals or chooses. choosing.js does the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil, floor
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import Lookup
from sheetpress.games.drafting.hints import Choices
from sheetpress.games.drafting.part import Held, Part
from sheetpress.games.drafting.plan import MOST_ITEMS, Plan, Step
from sheetpress.games.drafting.seat import Chance, Seat, shuffled
from sheetpress.games.drafting.setting import UNSUITED, Setting
from sheetpress.games.drafting.values import as_held, plain
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.model.text.names import fold

_FEW_NAMES = 8
"""A list of no more names is one of attributes, and everybody has them all."""
_FAVOUR = 1.5
_MOST_THROWS = 50


@dataclass(frozen=True)
class Chooser:
    """`words` are those made up for the character, and `taken` the folded names of others."""

    plan: Plan
    setting: Setting
    seat: Seat
    words: Mapping[str, Sequence[str]]
    taken: set[str]
    random: Chance

    def part(self, step: Step, record: Record) -> Part:
        """`record` is the character so far."""
        field = step.field
        values = [] if step.roll else self._values(step, record)
        names: Sequence[Any] = step.fields
        if field.keys:
            names = self._names(step, record) or step.stand_ins
        elif field.many and not step.roll:
            names, values = values or step.stand_ins, [None]
        counts = self._counts(step, record, names, values)
        part = Part(step, names, values, self._aim(step, record, values), counts, [])
        if field.keys and not (field.keys.kind or step.made_up or step.stand_ins):
            part.names = names = shuffled(names, self.random) if counts[1] < len(names) else names
        repeats = field.many and (step.roll or not field.kind or field.settings.get("repeats"))
        chosen = list(islice(cycle(names) if repeats else names, counts[1]))
        if step.roll:
            part.held = self._rolled(step, chosen)
        elif step.deal is not None:
            part.held = list(zip(chosen, shuffled(values, self.random), strict=False))
        elif step.is_spare:
            has_default = field.is_single and field.default in values
            part.held = [(names[0], field.default)] if has_default else []
        elif values:
            part.held = part.led([(name, part.first_value(self.random)) for name in chosen])
        return part

    def _values(self, step: Step, record: Record) -> Sequence[Any]:
        if step.deal is not None:
            return self._listed(step.deal, step.field, record, is_deal=True)
        if step.numbers and step.values is None:
            numbers = range(step.numbers[0], step.numbers[2] + 1)
            return shuffled(numbers, self.random) if step.field.many else numbers
        if step.made_up in self.words and not step.field.keys:
            values = self.words[step.made_up]
        elif step.values is None:
            values = self._stock(step.field)
        else:
            values = self._listed(step.values, step.field, record)
            if step.field.is_score:
                return sorted(set(values))
            values = self.seat.in_turn(step.fields[0], values)
        is_name = step.top == "name"
        return sorted(values, key=lambda name: fold(name) in self.taken) if is_name else values

    def _names(self, step: Step, record: Record) -> Sequence[str]:
        assert step.field.keys
        if step.made_up:
            return self.words.get(step.made_up, ())
        if step.names is None:
            return self._stock(step.field.keys)
        names = self._listed(step.names, step.field.keys, record)
        names = list({fold(name): name for name in names}.values())
        return self.seat.in_turn(step.top, names) if step.field.keys.kind else names

    def _stock(self, field: Field) -> list[str]:
        """What does not suit the campaign is reached only when the rest has run out."""
        piles: list[list[str]] = [[] for _ in range(UNSUITED + 1)]
        implied = [self.plan.entry_named(field.kind, n) for n in field.settings.get("implied", ())]
        for name, rank in self.setting.ranks[field.kind].items():
            piles[rank] += [] if name in implied else [name]
        *suited, rest = piles
        return self.seat.in_turn(field.kind, *suited) + self.seat.in_turn(field.kind, rest)

    def _counts(
        self, step: Step, record: Record, names: Sequence[Any], values: Sequence[Any]
    ) -> tuple[int, int, int]:
        field, (needed, usual, high) = step.field, step.counts
        if step.deal is not None:
            return (min(len(values), high) if field.keys else high,) * 3
        fewest, most = (one and record.value(one, {}) for one in (step.fewest, step.most))
        on_offer = high if step.roll and field.many else len(names) if values or step.roll else 0
        high = max(needed, min(high, on_offer, high if most is None else floor(most)))
        is_listed = (
            field.keys and not field.keys.kind and (field.keys.choices or step.has_given_names)
        )
        if fewest is None and is_listed and field.is_score and len(names) <= _FEW_NAMES:
            fewest = high
        low = min(high, max(needed, ceil(fewest or 0), bool(step.roll)))
        if field.is_single and not step.is_spare:
            low = high
        return low, min(high, max(low, usual)), high

    def _aim(self, step: Step, record: Record, values: Sequence[Any]) -> float:
        if not (step.numbers and step.field.is_score and values):
            return 0
        if not step.usual:
            return (
                step.numbers[1] - step.numbers[0] if step.values is None else (len(values) - 1) / 2
            )
        aim = float(record.value(step.usual, {}) or 0)
        aim += _FAVOUR * (step.top in self.words.get("favours", ()))
        place = min(range(len(values)), key=lambda at: abs(values[at] - aim))
        return place + max(-0.5, min(float(aim - values[place]), 0.5))

    def _rolled(self, step: Step, names: Sequence[Any]) -> Held:
        """A value for each of the names; or for a plain list, as many items."""
        field, held, had = step.field, Held(), set[str]()
        for name in names:
            value = self._thrown(step, self.taken if step.top == "name" else had)
            if value is not None and fold(str(value)) not in had:
                held.append((value, None) if field.many else (name, value))
                had |= (
                    {fold(str(value))}
                    if field.many and not field.settings.get("repeats")
                    else set()
                )
        return held

    def _thrown(self, step: Step, unwanted: set[str]) -> Any:
        """What the field cannot hold is rolled again, and for a while, so is what is unwanted."""
        tables, found = self.plan.tables_for(step.field), None
        for _ in range(_MOST_THROWS):
            result = plain(tables.roll(step.roll, self.random))
            value = as_held(result, step.field, self.plan.entry_named)
            found = found if value is None else value
            if value is not None and fold(str(value)) not in unwanted:
                break
        return found

    def _listed(
        self, choices: Choices, field: Field, record: Record, is_deal: bool = False
    ) -> list[Any]:
        """To a deal, names with numbers are values, each with how many times it is dealt."""
        if not isinstance(choices, Formula):
            return list(choices or ())
        found = record.value(choices, {})
        items = found.items if isinstance(found, Lookup) else found
        items = items if isinstance(items, list) else [items]
        if is_deal and (choices.type.named or choices.type.sort == "table"):
            rows = (row for row in items if row and isinstance(row["value"], int))
            items = [row for row in rows for _ in range(min(row["value"], MOST_ITEMS))]
        values = (as_held(one, field, self.plan.entry_named) for one in items)
        return [value for value in values if value is not None]
