"""The steps that make up a character: as the game's `draft` says, or by each field's type.

All guessing is done here. The builder is handed the finished plan, and only follows it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor
from statistics import median_low
from typing import Any

from sheetpress.games.clause import SECRET
from sheetpress.games.definition import ALWAYS
from sheetpress.games.drafting.dependence import budgets, fields_read, tests_of
from sheetpress.games.drafting.hints import STORY, Choices, Hint
from sheetpress.games.fields import NUMBERS, TEXTS, Field
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.games.rules import Rules
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.players import for_players
from sheetpress.model.text.language import say, spoken
from sheetpress.model.text.names import fold

MOST_ITEMS = 50
_USUAL_ITEMS, _USUAL_NAMES, _STAND_INS = 2, 3, 12
_REACH = 1000
"""How far from its usual value a number is ever taken."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Step(Hint):
    """A hint for one field, or for several that are dealt to, with nothing left unsaid."""

    field: Field
    counts: tuple[int, int, int]
    """How many values the field takes: at least, usually and at most."""
    numbers: tuple[int, int, int] | None
    """Its lowest, usual and highest number, if it holds numbers."""
    stand_ins: tuple[str, ...]
    """Names or items for the user to rewrite, if there are no others."""
    has_given_names: bool
    is_spare: bool
    """Whether it is left out, unless a check needs it."""
    is_fixed: bool = False
    """Whether it stays as it was first made, since it is rolled or later steps depend on it."""

    @property
    def top(self) -> str:
        """The name by which formulas know it, which is its group's if it is in one."""
        return self.fields[0].split(".")[0]


class Plan:
    """`entries` are all that may be chosen or learnt from. A `public` plan knows of no secret."""

    def __init__(self, rules: Rules, entries: Iterable[Entry], public: bool = False) -> None:
        self._rules, self.entries, self.is_english = rules, list(entries), spoken().is_english
        self.game = game = rules.definition
        self.kind = kind = game.kinds["character"]
        self._names = {(e.kind, fold(n)): e.written_name for e in self.entries for n in e.names}
        self._rolled_on = {path[0] for roll in game.rolls.values() for path in roll.traits}
        self._fields = dict(opened(kind.fields, public))
        self._alike = Counter(map(likeness, self._fields.values()))
        self.checks = {
            one: fields_read(kind, tests_of(one))
            for one in kind.checks
            if not (public and one.clause.secret)
        }
        """Each with the fields that it depends on."""
        hints = [one for one in kind.draft if not (public and _is_secret(one))]
        self.steps = self._in_order(list(self._steps(hints)))
        free = [one for one in self.steps if not one.is_fixed]
        self.budgets = budgets(kind, self.checks, ((s.fields, s.field, s.is_spare) for s in free))

    def _steps(self, hints: list[Hint]) -> Iterator[Step]:
        hinted = {path: hint for hint in hints for path in hint.fields}
        checked = set().union(*self.checks.values())
        for path, field in self._fields.items():
            hint = hinted.get(path)
            if hint and hint.deal is not None and not field.keys:
                paths = tuple(one for one in hint.fields if one in self._fields)
                yield from [self._step(paths, field, hint)] if path == paths[0] else ()
            elif hint or field.required or field.type != "boolean":
                # An optional switch, such as "npc", often lifts the rules rather than meeting them.
                step = self._step((path,), field, hint)
                yield from [step] if not step.is_spare or step.top in checked else ()

    def _in_order(self, steps: list[Step]) -> list[Step]:
        """Each after those that its formulas depend on."""
        needs = {one: fields_read(self.kind, one.formulas) - {one.top} for one in steps}
        steering, ordered = set().union(*needs.values()), []
        while steps:
            waiting = {one.top for one in steps}
            step = next((one for one in steps if not needs[one] & waiting), steps[0])
            steps.remove(step)
            is_steering = step.top in steering and step.field.is_single
            ordered.append(replace(step, is_fixed=bool(step.roll) or is_steering))
        return ordered

    def _step(self, paths: tuple[str, ...], field: Field, given: Hint | None) -> Step:
        hint, path = given or Hint(()), paths[0]
        is_name = path == "name"
        is_needed = not is_name and (field.required or field.settings.get("fewest", 0) > 0)
        values = self._offered(hint.values, field)
        if hint.is_english and not self.is_english and field.type in TEXTS and values:
            values = None
        is_told = hint.names is not None if field.keys else values is not None or hint.roll
        made_up = "" if is_told else hint.made_up
        if values is None and not field.kind and field.type not in NUMBERS:
            has_words = is_name or (made_up and not field.keys and not is_needed)
            values = () if has_words else _usual_values(field)
        names = self._offered(hint.names, field.keys) if field.keys else None
        if field.keys and names is None and not field.keys.kind:
            names = () if made_up else field.keys.choices or self._known_names(path, field)
        is_unlisted = (names if field.keys else field.many and values) == ()
        return Step(
            **vars(hint)
            | {"fields": paths, "values": values, "names": names}
            | {"deal": self._offered(hint.deal, field)}
            | {"made_up": "names" if is_name and not given else made_up},
            field=field,
            counts=self._counts(field, len(paths), is_needed, bool(made_up or hint.roll)),
            numbers=self._numbers(path, field) if field.type in NUMBERS else None,
            stand_ins=_numbered(field) if is_unlisted and (is_needed or not made_up) else (),
            has_given_names=hint.names is not None,
            is_spare=not (given or is_name or is_needed or self._is_usual(path, field)),
        )

    def _offered(self, choices: Choices, field: Field) -> Choices:
        if not (field.kind and isinstance(choices, tuple)):
            return choices
        return tuple(filter(None, (self.entry_named(field.kind, name) for name in choices)))

    def entry_named(self, kind: str, name: str) -> str | None:
        return self._names.get((kind, fold(name)))

    def tables_for(self, field: Field) -> RollTables:
        """No table calls a secret one for a field that players see."""
        return self._rules.roll_tables if field.secret else self.public_tables

    @cached_property
    def public_tables(self) -> RollTables:
        library = self._rules.library
        return RollTables(library if library.whole else for_players(library), self.game.name)

    def _counts(self, field: Field, paths: int, needed: bool, one: bool) -> tuple[int, int, int]:
        if not (field.many or field.keys):
            return paths * needed, paths, paths
        card = self.game.kinds[field.kind].card if field.kind else None
        usual = _USUAL_NAMES if field.keys else _USUAL_ITEMS
        return (
            field.settings.get("fewest", int(needed)),
            1 if one or (card and card.get("drawback")) else usual,
            min(MOST_ITEMS, field.settings.get("most", MOST_ITEMS)),
        )

    def _numbers(self, path: str, field: Field) -> tuple[int, int, int]:
        steps = field.scale.numbers if field.scale else [None]
        low, high = field.settings.get("min", steps[0]), field.settings.get("max", steps[-1])
        low = min(0, field.default or 0, high or 0) if low is None else ceil(low)
        if field.keys and not field.keys.choices and low <= 0 and (high is None or high >= 2):
            low = 1  # a skill that is worth writing down is a good one
        seen = [n for one in self._seen(path) for n in (one.values() if field.keys else [one])]
        seen = [number for number in seen if isinstance(number, int) and number >= low]
        if high is not None and high - low <= _REACH:
            return floor(low), floor(low + high) // 2, floor(high)
        usual = median_low(seen) if seen else floor(min(max(low, 0) + 2, high or _REACH + low))
        top = usual + _REACH if high is None else min(floor(high), usual + _REACH)
        return max(floor(low), usual - _REACH), usual, top

    def _is_usual(self, path: str, field: Field) -> bool:
        """Whether a player would fill it in, though they need not."""
        kind = (field.keys or field).kind
        if field.secret or field.type in (*TEXTS, "group") or kind in ALWAYS:
            return False
        if field.keys:
            return bool(kind or field.keys.choices or self._known_names(path, field))
        if not field.is_score:
            return field.default is None and field.type not in NUMBERS
        is_bounded = field.scale or {"min", "max"} <= field.settings.keys()
        return bool(
            path.split(".")[0] in self._rolled_on
            or (field.scale and field.default is None)
            or (is_bounded and self._alike[likeness(field)] > 2)
        )

    def _known_names(self, path: str, field: Field) -> tuple[str, ...]:
        known = (*field.settings.get("examples", ()), *self._seen(path))
        return tuple({fold(name): name for held in known for name in held or ()}.values())

    def _seen(self, path: str) -> Iterator[Any]:
        """What the game's characters have there."""
        for entry in self.entries:
            value: Any = entry.data if entry.kind == "character" else None
            for name in path.split("."):
                value = value.get(name) if value else None
            yield from [] if value is None else [value]


def likeness(field: Field) -> tuple[object, ...]:
    """Scores that have this in common are weighed against each other, as attributes are."""
    return field.type, field.scale, field.default, *map(field.settings.get, ("min", "max"))


def opened(
    fields: Mapping[str, Field], public: bool = False, at: str = ""
) -> Iterator[tuple[str, Field]]:
    """Each by its path, with plain groups opened."""
    for name, field in fields.items():
        is_ours = field.shared and name not in (*STORY, "tags")
        if is_ours or field.settings.get("generated") or (public and field.secret):
            continue
        if field.fields and not (field.many or field.keys):
            yield from opened(field.fields, public, f"{at}{name}.")
        else:
            yield at + name, field


def _is_secret(hint: Hint) -> bool:
    return any(SECRET in formula.uses for formula in hint.formulas)


def _usual_values(field: Field) -> tuple[Any, ...]:
    if field.fields:
        return (_least(field),)
    if field.type == "boolean":
        return False, True
    examples = field.settings.get("examples", ())
    if field.keys or field.many:
        examples = [v for one in examples if one for v in (one.values() if field.keys else one)]
    known = field.choices or tuple(filter(None, examples))
    return known if known or field.many else (_unwritten(field),)


def _least(group: Field) -> dict[str, Any]:
    """A group in a list, with what it must have."""
    inner = [one for one in group.fields.values() if one.required and one.is_single]
    plain = [one for one in inner or group.fields.values() if one.is_single and not one.kind]

    def value(field: Field) -> Any:
        if field.type in NUMBERS:
            return ceil(field.settings.get("min", field.scale.lowest if field.scale else 0))
        return field.type == "boolean" or (field.choices or [_unwritten(field)])[0]

    return {one.name: value(one) for one in (plain if inner else plain[:1])}


def _unwritten(field: Field) -> str:
    return say("{label}, to be written", label=field.label)


def _numbered(field: Field) -> tuple[str, ...]:
    return tuple(f"{field.label} {number + 1}" for number in range(_STAND_INS))
