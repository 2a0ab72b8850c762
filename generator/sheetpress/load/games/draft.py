"""Reads what a game file says of how to draft a character."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import Type
from sheetpress.games.drafting.hints import STORY, Choices, Hint
from sheetpress.games.fields import NUMBERS, TEXTS, Field
from sheetpress.games.roll_tables.table import means_dice
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader, is_built_in
from sheetpress.load.games.raw import items_of, opened, raw_formula
from sheetpress.load.games.schemas import field_schema
from sheetpress.load.games.written import Written
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.words import quoted
from sheetpress.model.source import Node
from sheetpress.model.text.names import did_you_mean

_MOST_CHOICES = 500
_TITLE = "the draft"
_COUNTS = ("count", "fewest", "most")
_PATH, _TABLE_NAME = re.compile(r"(\w+)(?:\.\w+)+"), re.compile(r"[A-Z][\w' :-]*")


class HintReader:
    def __init__(self, fields: Mapping[str, Field], scope: Scope, clauses: ClauseReader) -> None:
        self._fields = {name: one for name, one in fields.items() if name in STORY or one.is_games}
        self._scope, self._clauses, self._fault = scope, clauses, clauses.fault
        self._seen: set[str] = set()

    def hints(self, section: Mapping[str, Written]) -> Iterator[Hint]:
        for key, written in section.items():
            names = tuple(name.strip() for name in key.split(","))
            fields = [field for name in names if (field := self._field(name, written))]
            if len(fields) == len(names) and self._suits(fields, written):
                yield self._hint(names, fields[0], written)

    def _field(self, name: str, written: Written) -> Field | None:
        fields, field = self._fields, None
        for step in name.split("."):
            if not (field := fields.get(step)):
                message = f"there is no field {quoted(step)} to draft"
                self._fault(written.key_place, message + did_you_mean(step, fields))
                return None
            fields = {} if field.many or field.keys else dict(field.fields)
        if field and field.fields:
            cure = f"; name its fields, as in {name}.{next(iter(fields))}" if fields else ""
            self._fault(written.key_place, f"{quoted(name)} is a group, so has no choices{cure}")
        elif name in self._seen:
            self._fault(written.key_place, f"the draft names {quoted(name)} twice")
        else:
            self._seen.add(name)
            return field
        return None

    def _suits(self, fields: list[Field], written: Written) -> bool:
        first, name = fields[0], quoted(fields[0].name)
        holds_several = bool(first.many or first.keys)
        faults = {key: f"{name} holds one value" for key in _COUNTS if not holds_several}
        if not first.keys:
            faults["names"] = f'{name} has no "keys"'
        if (first.keys or first).type not in TEXTS:
            faults["made_up"] = f"{name} holds no texts"
        if "choose" not in first.settings:
            faults["prefer"] = f'{name} has no "choose"'
        else:
            faults |= dict.fromkeys(
                ("roll", "deal", *_COUNTS), f'the "choose" of {name} says how many'
            )
        if first.type not in NUMBERS:
            faults["usual"] = f"{name} holds no numbers"
        if first.many or (len(fields) > 1 and holds_several):
            faults["deal"] = "values are dealt to single fields, or to the names of one field"
        if "deal" in written:
            faults |= dict.fromkeys(("from", *_COUNTS), '"deal" says which values, and how many')
        elif "count" in written:
            faults = dict.fromkeys(("fewest", "most"), '"count" says how many') | faults
        if "roll" in written:
            # What a game that it extends says of the field gives way.
            keys = (k for k in ("from", "deal", "usual") if k in written)
            own = (k for k in keys if written[k].source is written["roll"].source)
            faults |= dict.fromkeys(own, '"roll" says which values')
        found = [key for key in faults if key in written]
        for key in found:
            self._fault(written[key].key_place, f'"{key}" has no use here: {faults[key]}')
        if len({_sort(field) for field in fields}) > 1:
            self._fault(written.key_place, "these fields are of different types; draft them apart")
            return False
        return not found

    def _hint(self, names: tuple[str, ...], field: Field, written: Written) -> Hint:
        counts = {
            key: self._clauses.formula(written[key], self._scope, _TITLE)
            for key in (*_COUNTS, "usual")
            if key in written
        }
        deal = None if "roll" in written else self._choices(written, "deal", field)
        if isinstance(deal, tuple) and not field.keys and len(deal) < len(names):
            message = f"there are {len(names)} fields to deal to, so give as many values"
            self._fault(written["deal"].place, message)
        roll = " ".join(written.get("roll", "").split())
        return Hint(
            names,
            self._choices(written, "from", field),
            self._choices(written, "names", field.keys) if field.keys else None,
            deal,
            counts.get("count", counts.get("fewest")),
            counts.get("count", counts.get("most")),
            counts.get("usual"),
            written.get("made_up", ""),
            roll,
            (written["roll"] if roll else written).place,
            is_english="from" in written and is_built_in(written["from"]),
            prefer=self._choices(written, "prefer", field.choosing),
            roll_from=self._roll_from(written["roll"]) if roll else None,
        )

    def _roll_from(self, written: Written) -> Formula | None:
        path = _PATH.fullmatch(written.value.strip())
        if not (path and self._scope.members.get(path[1])):
            return None
        formula = raw_formula(written, "any", self._scope, _TITLE, self._clauses)
        if formula and not formula.type.fits("text", "thing"):
            message = f'this gives {formula.type.in_words}, not dice or a table; use "from"'
            self._fault(written.place, message, mistakes.BAD_FORMULA)
        return formula

    def _choices(self, hint: Written, key: str, field: Field) -> Choices:
        if key not in hint:
            return None
        written = hint[key]
        node: Node = written.value
        if isinstance(node.value, str):
            problems, before = self._clauses.problems, len(self._clauses.problems)
            formula = raw_formula(opened(written, node), "any", self._scope, _TITLE, self._clauses)
            text, is_faulty = node.value.strip(), len(problems) > before
            is_rows = formula and formula.type.named and text.endswith(".rows")
            is_meant = is_faulty and (means_dice(text) or _TABLE_NAME.fullmatch(text))
            if key == "from" and (is_rows or is_meant):
                message = (
                    f"to roll dice or on a table, write {{roll: {text.removesuffix('.rows')}}}"
                )
                problems[before:] = [mistakes.BAD_FORMULA.at(written.place, message)]
            elif formula and not _gives(formula.type, field, key):
                message = f"this gives {formula.type.in_words}, which does not suit the field"
                self._fault(written.place, message, mistakes.BAD_FORMULA)
            return formula
        values: list[Any] = []
        for name, one in items_of(written):
            times = one.value if name else "1"
            if not (isinstance(times, str) and times.isascii() and times.isdigit()):
                self._fault(one.place, "say how many times to deal it, as in {Great: 1, Good: 2}")
                continue
            single = Node(name, one.node.key_line, one.node.key_column) if name else one.node
            values += self._value(single, written, field) * min(int(times[:9]), _MOST_CHOICES + 1)
            if len(values) > _MOST_CHOICES:
                message = f"this has more than {_MOST_CHOICES} values"
                self._fault(written.place, message, mistakes.TOO_LARGE)
                break
        return tuple(values)

    def _value(self, node: Node, written: Written, field: Field) -> list[Any]:
        """The value, if the field could hold it."""
        if field.type == "unknown":
            return []
        settings = {k: v for k, v in field.settings.items() if k not in _COUNTS}
        single = replace(field, many=False, keys=None, shared=False, settings=settings)
        shaper = Shaper(written.source)
        value, _ = shaper.value(node, Rule(field_schema(single)), field.name or "names")
        self._clauses.problems += shaper.problems
        return [] if value is None else [value]


def _sort(field: Field) -> tuple[object, ...]:
    return field.type, field.scale, field.kind, field.choices, field.many, bool(field.keys)


def _gives(type: Type, field: Field, key: str) -> bool:
    """To `deal`, names with numbers are values, each with how many times it is dealt."""
    if type.sort == "table" or (type.named and key == "deal"):
        return True
    item = type.item if type.sort == "list" and type.item else type
    if field.type in NUMBERS:
        return item.fits("number", *(["text"] if field.scale else []))
    return item.fits("text", "thing") if field.type in (*TEXTS, "choice", "entry") else True
