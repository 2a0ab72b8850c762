"""What each field of a drafted character may hold: as the game's `draft` says, or by its type."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, floor
from statistics import median_low
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import Lookup, Thing, as_text
from sheetpress.games.definition import Definition
from sheetpress.games.drafting.hints import Choices, Hint
from sheetpress.games.drafting.people import Drafter, dealt_to
from sheetpress.games.drafting.slots import Dealt, FieldPath, Items, Named, Options, Slot
from sheetpress.games.fields import NUMBERS, TEXTS, Field
from sheetpress.games.records import Record
from sheetpress.model.content.library import Library
from sheetpress.model.text.names import fold

_USUAL_ITEMS, _USUAL_NAMES = 2, 3
_FEW_NAMES = 8
"""A list of no more names is one of attributes, and everybody has them all."""
_MOST_ITEMS = 50
_OPEN_RANGE = 1000
_STAND_INS = 20
_FAVOUR = 1.5


class NoChoiceError(Exception):
    """The message says which field cannot be filled."""


def own_fields(
    fields: Mapping[str, Field], path: FieldPath = ()
) -> Iterator[tuple[FieldPath, Field]]:
    """With each plain group opened."""
    for name, field in fields.items():
        if field.fields and not (field.many or field.keys):
            if not (field.shared or field.settings.get("generated")):
                yield from own_fields(field.fields, (*path, name))
        elif not field.shared or field.type == "markdown" or name == "tags":
            yield (*path, name), field


class Chooser:
    """Makes the slots of each seat. Every seat is offered the options in another order."""

    def __init__(self, game: Definition, library: Library, drafter: Drafter, seats: int) -> None:
        self._game, self._library, self._drafter, self._seats = game, library, drafter, seats
        kind = game.kinds["character"]
        self.fields = dict(own_fields(kind.fields))
        self.hints = {tuple(n.split(".")): hint for hint in kind.draft for n in hint.fields}
        self._rolled = {path for roll in game.rolls.values() for path in roll.traits}
        self._alike = Counter(map(likeness, self.fields.values()))
        characters = library.all("character", game.name)
        self._known = [one.data for one in characters if not library.is_secret(one)]
        self.calling = drafter.setting.callings[0]
        """That of the seat being drafted."""
        self._stocks: dict[str, list[str]] = {}

    def slot(self, path: FieldPath, record: Record, seat: int) -> Slot | None:
        """`record` is the character so far. Raises NoChoiceError."""
        field, hint = self.fields[path], self.hints.get(path)
        if hint and hint.deal is not None:
            return self._dealt(path, hint, record, seat)
        given = self.listed(hint.values, field, record) if hint else None
        options = self._options(path, field, given, seat)
        if hint and hint.usual and options.values:
            aim = float(record.value(hint.usual, {}) or 0)
            aim += _FAVOUR * (field.name in self.calling.favours)
            nearest = min(options.values, key=lambda number: abs(number - aim))
            options = replace(options, usual=options.values.index(nearest), aim=aim)
        needed = field.required or field.settings.get("fewest", 0) > 0
        free = bool(hint) or needed or self._is_usual(path, field)
        if field.many or field.keys:
            return self._several(path, options, record, seat, free)
        if not options.values and needed:
            raise self._no_choice(field, 1, 0)
        return Slot(path, field, options, free) if options.values else None

    def listed(self, choices: Choices, field: Field, record: Record) -> list[Any] | None:
        """As a file would have them. What the field could not hold is left out."""
        if choices is None:
            return None
        found = record.value(choices, {}) if isinstance(choices, Formula) else list(choices)
        found = found.items if isinstance(found, Lookup) else found
        values = (self._held(one, field) for one in (found if isinstance(found, list) else [found]))
        return [value for value in values if value is not None]

    def in_turn(self, path: FieldPath, values: Sequence[Any], seat: int) -> list[Any]:
        return dealt_to(seat, self._seats, self._drafter.in_any_order(path, values))

    def _several(
        self, path: FieldPath, options: Options, record: Record, seat: int, free: bool
    ) -> Slot | None:
        field, hint = self.fields[path], self.hints.get(path, Hint(()))
        names = self._names(path, hint, record, seat) if field.keys else options.values
        fewest, most = (record.value(n, {}) if n else None for n in (hint.fewest, hint.most))
        own_fewest = field.settings.get("fewest", int(field.required))
        repeats = not field.keys and (not field.kind or field.settings.get("repeats"))
        on_offer = len(names) if options.values else 0
        if own_fewest > on_offer and not (repeats and on_offer):
            raise self._no_choice(field, own_fewest, on_offer)
        high = min(on_offer, _MOST_ITEMS, field.settings.get("most", _MOST_ITEMS))
        high = max(own_fewest, high if most is None else min(high, floor(most)))
        low = min(high, max(own_fewest, ceil(fewest or 0)))
        usual = _USUAL_NAMES if field.keys else _USUAL_ITEMS
        card = self._game.kinds[field.kind].card if field.kind else None
        listed = field.keys and not field.keys.kind and (field.keys.choices or hint.names)
        if listed and on_offer <= _FEW_NAMES and fewest is None and field.is_score:
            low = high
        usual = min(high, max(low, 1 if card and card.get("drawback") else usual))
        if not high:
            return None
        if field.keys:
            usual = max(low, 1) if hint.made_up else usual
            counts, leads = range(low, high + 1), hint.made_up == "callings" and options.ranked
            return Named(path, field, options, free, counts, usual, names, leads)
        return Items(path, field, options, free, range(low, high + 1), usual)

    def _dealt(self, path: FieldPath, hint: Hint, record: Record, seat: int) -> Slot | None:
        field, deal = self.fields[path], hint.deal
        if isinstance(deal, Formula) and (deal.type.named or deal.type.sort == "table"):
            rows = record.value(deal, {}) or []
            rows = rows.items if isinstance(rows, Lookup) else rows
            times = ((row["name"], row["value"]) for row in rows if isinstance(row["value"], int))
            deal = tuple(name for name, count in times for _ in range(min(count, _MOST_ITEMS)))
        values = self.listed(deal, field, record) or []
        takers: list[Any] = [tuple(name.split(".")) for name in hint.fields]
        if field.keys:
            takers = self._names(path, hint, record, seat)
            if len(takers) < len(values):
                raise self._no_choice(field, len(values), len(takers))
            values = values[: field.settings.get("most")]
        elif path != takers[0]:
            return None
        elif len(values) < len(takers):
            raise self._no_choice(field, len(takers), len(values))
        return Dealt(path, field, Options(values), True, takers) if values else None

    def _options(
        self, path: FieldPath, field: Field, given: list[Any] | None, seat: int
    ) -> Options:
        if field.type in NUMBERS:
            numbers = self._numbers(field) if given is None else sorted(set(given))
            return Options(numbers, True, self._usual_place(path, field, numbers, given is None))
        if field.fields:
            return Options([_least(field)])
        if given is not None:
            return Options(self.in_turn(path, given, seat))
        if field.kind:
            implied = set(map(fold, field.settings.get("implied", ())))
            stock = [name for name in self._stock(field.kind) if fold(name) not in implied]
            return Options(dealt_to(seat, self._seats, stock))
        if field.type == "boolean":
            # An optional switch, such as "npc", often lifts the rules rather than meeting them.
            return Options([False, True] if field.required else [bool(field.default)])
        examples = field.choices or _examples(field)
        if examples:
            return Options(self.in_turn(path, examples, seat))
        if field.many:
            return Options([f"{field.label} {n + 1}, to be written" for n in range(_STAND_INS)])
        return Options([f"{field.label}, to be written"])

    def _names(self, path: FieldPath, hint: Hint, record: Record, seat: int) -> list[str]:
        field = self.fields[path]
        assert field.keys
        if hint.made_up:
            others = self._drafter.in_any_order((*path, str(seat)), self._drafter.setting.callings)
            callings = (self.calling, *others)
            made = (one.name if hint.made_up == "callings" else one.speciality for one in callings)
            return list(dict.fromkeys(made))
        names = self.listed(hint.names, field.keys, record)
        if names is None and field.keys.kind:
            return dealt_to(seat, self._seats, self._stock(field.keys.kind))
        if names is None and not (names := list(field.keys.choices) or self._known_names(path)):
            return [f"{field.label} {number + 1}" for number in range(_STAND_INS)]
        different = list({fold(name): name for name in reversed(names)}.values())[::-1]
        if (
            len(different) <= _FEW_NAMES
            and hint.deal is None
            and (hint.names or field.keys.choices)
        ):
            return different
        return self._drafter.in_any_order((*path, str(seat)), different)

    def _known_names(self, path: FieldPath) -> list[str]:
        examples = self.fields[path].settings.get("examples", ())
        return [name for held in (*examples, *self._seen(path)) for name in held or ()]

    def _is_usual(self, path: FieldPath, field: Field) -> bool:
        """Whether a player would fill it in, though they need not."""
        if field.secret or field.type in (*TEXTS, "boolean", "group"):
            return False
        if (kind := field.keys.kind if field.keys else field.kind) in (
            "character",
            "campaign",
            "event",
        ):
            return False
        if field.keys:
            return bool(kind or field.keys.choices or self._known_names(path))
        if field.is_score:
            is_rolled = path in self._rolled or path[:1] in self._rolled
            is_bounded = field.scale or {"min", "max"} <= field.settings.keys()
            is_unset = field.scale and field.default is None
            return (
                is_rolled or bool(is_unset) or bool(is_bounded and self._alike[likeness(field)] > 2)
            )
        return field.default is None and field.type not in NUMBERS

    def _numbers(self, field: Field) -> Sequence[Any]:
        steps = field.scale.numbers if field.scale else None
        low, high = field.settings.get("min"), field.settings.get("max")
        if steps:
            low, high = (steps[0] if low is None else low), (steps[-1] if high is None else high)
        if low is None:
            low = min(0, field.default or 0, 0 if high is None else high)
        numbers = range(ceil(low), floor(low + _OPEN_RANGE if high is None else high) + 1)
        # A skill that is worth writing down is a good one.
        if field.keys and not field.keys.choices and 2 in numbers and 0 in numbers:
            return range(1, numbers.stop)
        return numbers or [low]

    def _usual_place(self, path: FieldPath, field: Field, numbers: Sequence[Any], own: bool) -> int:
        seen = [n for one in self._seen(path) for n in (one.values() if field.keys else [one])]
        seen = [number for number in seen if isinstance(number, int) and number in numbers]
        if own and not (field.scale or "max" in field.settings):
            return numbers.index(median_low(seen)) if seen else min(2, len(numbers) - 1)
        return (len(numbers) - 1) // 2

    def _seen(self, path: FieldPath) -> Iterator[Any]:
        """What the game's characters have there."""
        for value in self._known:
            for step in path:
                value = value.get(step) if value else None  # type: ignore[assignment]
            yield from [] if value is None else [value]

    def _stock(self, kind: str) -> list[str]:
        if kind not in self._stocks:
            holders = [
                path[0]
                for path, one in self.fields.items()
                if len(path) == 1 and (one.keys.kind if one.keys else one.many and one.kind) == kind
            ]
            self._stocks[kind] = [entry.name for entry in self._drafter.stock(kind, holders)]
        return self._stocks[kind]

    def _held(self, value: Any, field: Field) -> Any:
        value = value["name"] if isinstance(value, Thing) else value
        if value is None or field.type == "boolean":
            return value if value is None else bool(value)
        if field.type in NUMBERS:
            return _number(value, field)
        text = as_text(value).strip()
        if field.kind:
            entry = self._library.find(self._game.name, field.kind, text)
            return entry.name if entry and not self._library.is_secret(entry) else None
        if field.choices:
            return next((one for one in field.choices if fold(one) == fold(text)), None)
        return text or None

    def _no_choice(self, field: Field, needed: int, found: int) -> NoChoiceError:
        kind = self._game.kinds.get(field.keys.kind if field.keys else field.kind)
        cure = f"add {kind.plural_label}" if kind else 'give more to choose from under "draft"'
        return NoChoiceError(
            f'"{field.name}" needs {needed} to choose from, but has {found}; {cure}'
        )


def likeness(field: Field) -> tuple[object, ...]:
    """Scores that have this in common are traded against each other, as attributes are."""
    bounds = (field.settings.get(key) for key in ("min", "max"))
    return field.type, field.scale, field.default, field.many or bool(field.keys), *bounds


def _number(value: Any, field: Field) -> Any:
    scale = field.scale
    if isinstance(value, str):
        steps = {fold(name): number for number, name in scale.steps.items()} if scale else {}
        is_figure = value.lstrip("+-").isascii() and value.lstrip("+-").isdigit()
        value = steps.get(fold(value), int(value) if is_figure and len(value) < 12 else None)
    if value is None or isinstance(value, list):
        return None
    number = float(value) if field.type == "number" and value != floor(value) else floor(value)
    fits = field.settings.get("min", number) <= number <= field.settings.get("max", number)
    return number if fits and (not scale or number in scale.numbers) else None


def _examples(field: Field) -> list[Any]:
    examples = field.settings.get("examples", ())
    if field.keys:
        return [value for example in examples for value in (example or {}).values()]
    return [
        one for example in examples for one in (example if field.many else [example]) or () if one
    ]


def _least(group: Field) -> dict[str, Any]:
    """A group in a list, with what it must have."""
    inner = [one for one in group.fields.values() if one.required and one.is_single]
    plain = [one for one in inner or group.fields.values() if one.is_single and not one.kind]

    def value(field: Field) -> Any:
        if field.type in NUMBERS:
            return ceil(field.settings.get("min", field.scale.lowest if field.scale else 0))
        return field.type == "boolean" or (field.choices or [f"{field.label}, to be written"])[0]

    return {one.name: value(one) for one in (plain if inner else plain[:1])}
