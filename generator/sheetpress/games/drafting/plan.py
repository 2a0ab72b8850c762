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

from sheetpress.formulas.formula import Formula
from sheetpress.games.clause import SECRET
from sheetpress.games.definition import ALWAYS, Check
from sheetpress.games.drafting.hints import STORY, Choices, Hint
from sheetpress.games.drafting.limits import fields_read, sides_read
from sheetpress.games.fields import NUMBERS, RULES, TEXTS, Field
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.games.rules import Rules
from sheetpress.games.tracks import recording_path
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.players import for_players
from sheetpress.model.text.language import say, spoken
from sheetpress.model.text.names import fold

MOST_ITEMS = 50
_USUAL_ITEMS, _USUAL_NAMES = 2, 3
_FEW_NAMES = 8
"""A list of no more names is one of attributes, and everybody has them all."""
_REACH = 1000
"""How far from its usual value a number is ever taken."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Step(Hint):
    """A hint for one field, or for several that are dealt to, with nothing left unsaid."""

    field: Field
    top: str
    """The name by which formulas know it, which is its group's if it is in one."""
    counts: tuple[int, int, int]
    numbers: tuple[int, int, int] | None
    """These two are the least, the usual and the most."""
    is_spare: bool
    """Whether it is left out, unless a check needs it."""
    is_fixed: bool = False
    """Whether it stays as it was first made, since it is rolled or later steps depend on it."""
    is_counted: bool = False
    """Whether it is filled as its offers say, once there are any."""
    state: Mapping[str, Any] | None = None
    """What each entry that it names must be held with."""


class Plan:
    """`entries` are all that may be chosen or learnt from. A `public` plan knows of no secret."""

    def __init__(self, game: Rules, entries: Iterable[Entry], public: bool = False) -> None:
        self.game, self.entries, self.is_english = game, list(entries), spoken().is_english
        self.kind = kind = game.kinds["character"]
        self.names = {(e.kind, fold(n)): e.written_name for e in self.entries for n in e.names}
        self._fields = dict(opened(kind.fields, public))
        self._alike = Counter(map(likeness, self._fields.values()))
        self.checks = {
            one: fields_read(kind, (one.test, one.clause.get("when"), one.clause.get("each")))
            for one in kind.checks
            if not (public and one.clause.secret)
        }
        """Each with the fields that it depends on."""
        hints = (one for one in kind.draft if not (public and _uses_secret(one)))
        self.steps = self._in_order(self._steps({p: hint for hint in hints for p in hint.fields}))
        self.budgets = self._budgets([step for step in self.steps if not step.is_fixed])
        """Each with the fields that it pays for."""

    @cached_property
    def public_tables(self) -> RollTables:
        library = self.game.library
        public = library if library.whole else for_players(library)
        return RollTables(public, self.game.name, self.game.definition.dice)

    @cached_property
    def rolled(self) -> list[str]:
        """All the dice and tables that its steps may roll."""
        found = (pair for one in self.steps for pair in one.rolls(self.entries, self._fields))
        return list(dict(found))

    def _steps(self, hints: Mapping[str, Hint]) -> Iterator[Step]:
        checked = set[str]().union(*self.checks.values())
        counts = {".".join(recording_path(self.kind, one)) for one in self.kind.tracks.values()}
        for path, field in self._fields.items():
            hint = hints.get(path)
            sharing = hint.fields if hint and hint.deal is not None else [path]
            paths = tuple(one for one in sharing if one in self._fields)
            # An optional switch, such as "npc", often lifts the rules rather than meeting them.
            is_switch = field.type == "boolean" or field.settings.get("in_play")
            if path == paths[0] and (hint or field.required or not (is_switch or path in counts)):
                step = self._step(paths, field, hint)
                yield from [step] if not step.is_spare or step.top in checked else ()

    def _in_order(self, steps: Iterable[Step]) -> list[Step]:
        """Each after those that its formulas depend on."""

        def read(step: Step) -> set[str]:
            limit = self.kind.limits.get(step.field)
            return fields_read(self.kind, (*vars(step).values(), limit and limit.get("from")))

        def turn(step: Step) -> tuple[bool, bool]:
            """What is offered or required depends on the rest, in ways that only entries know."""
            kind = self.game.kinds.get(step.field.kind)
            return step.is_counted, bool(kind and kind.rule_fields and step.field.many)

        needs = {one: read(one) - {one.top} for one in sorted(steps, key=turn)}
        steering, ordered = set[str]().union(*needs.values()), []
        while needs:
            waiting = {one.top for one in needs}
            step = min(needs, key=lambda one: bool(needs[one] & waiting))
            del needs[step]
            is_steering = step.top in steering and step.field.is_single
            ordered.append(replace(step, is_fixed=bool(step.roll) or is_steering))
        return ordered

    def _budgets(self, steps: list[Step]) -> dict[Check, set[str]]:
        """A budget holds a list, or several scores, to a limit that no chosen score can raise."""
        chosen = {step.top for step in steps if step.field.is_score and not step.is_spare}
        buyable = Counter(
            path.split(".")[0]
            for step in steps
            if not step.is_counted
            if not step.is_spare or (step.field.is_score and step.field.default is not None)
            for path in step.fields * (1 if step.field.is_single else 2)
        )
        found = dict[Check, set[str]]()
        for check in self.checks:
            sides = sides_read(self.kind, check)
            for spent, limit in zip(sides, reversed(sides), strict=True):
                if sum(buyable[name] for name in spent) > 1 and not (limit - spent) & chosen:
                    found.setdefault(check, spent & {*buyable})
        # One that is only a part of another is a cap.
        return {k: paid for k, paid in found.items() if not any(paid < p for p in found.values())}

    def _step(self, paths: tuple[str, ...], field: Field, given: Hint | None) -> Step:
        hint = given or Hint(paths, made_up="names" if paths == ("name",) else "")
        is_needed = paths != ("name",) and (field.required or field.settings.get("fewest", 0) > 0)
        values, names = self._offered(hint.values, field), self._offered(hint.names, field.keys)
        if hint.is_english and not self.is_english and field.type in TEXTS and values:
            values = (_unwritten(field),)
        if (names is not None) if field.keys else (values is not None or hint.roll):
            hint = replace(hint, made_up="")
        if values is None and not field.kind and field.type not in NUMBERS:
            values = _values(field)
        if field.keys and names is None and not field.keys.kind:
            names = field.keys.choices or self._known_names(paths[0], field) or None
        deal, prefer = self._offered(hint.deal, field), self._offered(hint.prefer, field.choosing)
        if is_counted := field in self.kind.counted_fields:
            values = values if field.keys else self._offered(hint.values, field)
            names = self._offered(hint.names, field.keys) if field.keys else None
        is_wanted = given or hint.made_up or is_needed or is_counted
        settled = replace(hint, fields=paths, values=values, names=names, deal=deal, prefer=prefer)
        return Step(
            **vars(settled),
            field=field,
            top=paths[0].split(".")[0],
            counts=self._counts(field, hint, len(paths), is_needed),
            numbers=self._numbers(paths[0], field) if field.type in NUMBERS else None,
            is_spare=not (is_wanted or self._is_usual(paths[0], field)),
            is_counted=is_counted,
            state={n: (_values(f) or [None])[0] for n, f in field.state.items() if f.required}
            or None,
        )

    def _offered(self, choices: Choices, field: Field | None) -> Choices:
        if not (field and field.kind and isinstance(choices, tuple)):
            return choices
        return tuple(filter(None, (self.names.get((field.kind, fold(one))) for one in choices)))

    def _counts(self, field: Field, hint: Hint, paths: int, needed: bool) -> tuple[int, int, int]:
        if not (field.many or field.keys):
            return paths * needed, paths, paths
        card = self.game.kinds[field.kind].card if field.kind else None
        is_lone = hint.made_up or hint.roll or (card and card.get("drawback"))
        usual = 1 if is_lone else _USUAL_NAMES if field.keys else _USUAL_ITEMS
        low = field.settings.get("fewest", int(needed))
        high = field.settings.get("most", MOST_ITEMS)
        names = hint.names or field.keys.choices if field.keys and not field.keys.kind else ()
        size = len(names) if isinstance(names, tuple) and field.is_score else 0
        if 0 < size <= _FEW_NAMES and not (hint.fewest or hint.most):
            low = min(high, size)
        return low, MOST_ITEMS if hint.roll and field.keys else usual, min(high, MOST_ITEMS)

    def _numbers(self, path: str, field: Field) -> tuple[int, int, int]:
        steps = field.scale.numbers if field.scale else [None]
        low, high = field.settings.get("min", steps[0]), field.settings.get("max", steps[-1])
        low = floor(min(0, field.default or 0, high or 0)) if low is None else ceil(low)
        high = max(low, 0) + 2 * _REACH if high is None else floor(high)
        if field.keys and not field.keys.choices and low <= 0 and high >= 2:
            low = 1  # a skill that is worth writing down is a good one
        seen = [n for one in self._seen(path) for n in (one.values() if field.keys else [one])]
        seen = [number for number in seen if isinstance(number, int) and low <= number <= high]
        usual = median_low(seen) if seen else min(max(low, 0) + 2, high)
        usual = (low + high) // 2 if high - low <= _REACH else usual
        return max(low, usual - _REACH), usual, min(high, usual + _REACH)

    def _is_usual(self, path: str, field: Field) -> bool:
        """Whether a player would fill it in, though they need not."""
        kind = (field.keys or field).kind
        if field.secret or field.type in (*TEXTS, "group") or kind in ALWAYS:
            return False
        if field.keys:
            return bool(kind or field.keys.choices or self._known_names(path, field))
        if not field.is_score:
            return field.default is None and field.type not in NUMBERS
        traits = (one[0] for roll in self.game.definition.rolls.values() for one in roll.traits)
        is_bounded = field.scale or {"min", "max"} <= field.settings.keys()
        is_attribute = is_bounded and self._alike[likeness(field)] > 2
        is_unranked = field.scale and field.default is None
        return bool(path.split(".")[0] in traits or is_attribute or is_unranked)

    def _known_names(self, path: str, field: Field) -> tuple[str, ...]:
        known = (*field.settings.get("examples", ()), *self._seen(path))
        return tuple({fold(name): name for held in known for name in held or ()}.values())

    def _seen(self, path: str) -> list[Any]:
        """What the game's characters have there."""
        values: list[Any] = [entry.data for entry in self.entries if entry.kind == "character"]
        for name in path.split("."):
            values = [one[name] for one in values if one.get(name) is not None]
        return values


def likeness(field: Field) -> tuple[object, ...]:
    """Scores that have this in common are weighed against each other, as attributes are."""
    return field.type, field.scale, field.default, *map(field.settings.get, ("min", "max"))


def opened(fields: Mapping[str, Field], public: bool, at: str = "") -> Iterator[tuple[str, Field]]:
    """Those that can be drafted, each by its path, with plain groups opened."""
    for name, field in fields.items():
        is_ours = field.shared and name not in (*STORY, "tags")
        is_worked_out = field.is_generated or field.type in RULES
        if is_ours or is_worked_out or (public and field.secret):
            continue
        if field.fields and not (field.many or field.keys):
            yield from opened(field.fields, public, f"{at}{name}.")
        else:
            yield at + name, field


def _uses_secret(hint: Hint) -> bool:
    return any(isinstance(one, Formula) and SECRET in one.uses for one in vars(hint).values())


def _values(field: Field) -> tuple[Any, ...] | None:
    """Those of a field that the game says nothing of."""
    if field.fields:  # a group in a list, with what it must have
        plain = [one for one in field.fields.values() if one.is_single and not one.kind]
        needed = [one for one in plain if one.required] or plain[:1]
        return ({one.name: (_values(one) or [None])[0] for one in needed},)
    if field.type in NUMBERS:
        return (ceil(field.settings.get("min", field.scale.lowest if field.scale else 0)),)
    examples = list(filter(None, field.settings.get("examples", ())))
    if field.keys or field.many:
        examples = [value for one in examples for value in (one.values() if field.keys else one)]
    known = (True, False) if field.type == "boolean" else field.choices or tuple(examples)
    return known or (None if field.many else (_unwritten(field),))


def _unwritten(field: Field) -> str:
    return say("{label}, to be written", label=field.label)
