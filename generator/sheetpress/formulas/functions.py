"""The functions that a formula can call."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sheetpress.formulas import durations
from sheetpress.formulas.types import BOOLEAN, NUMBER, TEXT, Type, list_of
from sheetpress.formulas.values import as_text, identity
from sheetpress.model.text.language import all_of, listed, one_of, say_number, spoken
from sheetpress.model.text.names import did_you_mean, nearest, usual_plural
from sheetpress.model.text.numbers import Number, rounded, signed, tidy

MOST_STEPS = 1000
_MOST_PLACES = 12
_MOST_PLURALS = 6
_HIGHEST_POWER = 64
_LONGEST_GUESS = 60
_TWO_NUMBERS = ("number", "number")


class ArgumentError(Exception):
    """The message follows "the formula"."""


@dataclass(frozen=True)
class Function:
    """`takes` are sorts of value, `numbers` being a list of them; those after `needs` are optional.

    With no `gives`, it gives an item of its list. A list comes without its nones, and any other
    argument that is none makes the answer none. One that `gathers` also takes several values.
    """

    example: str
    takes: tuple[str, ...]
    gives: Type | None
    run: Callable[..., Any]
    needs: int = 1
    gathers: bool = False


def _round(number: Number, places: Number = 0) -> Number:
    return rounded(number, max(-_MOST_PLACES, min(int(places), _MOST_PLACES)))


def _rounding(whole: Callable[[Fraction], int]) -> Callable[..., Number]:
    """As in a spreadsheet, up is away from zero and down is toward it."""

    def run(number: Number, places: Number = 0) -> Number:
        unit = Fraction(10) ** -max(-_MOST_PLACES, min(int(places), _MOST_PLACES))
        return tidy(whole(abs(Fraction(number)) / unit) * (unit if number >= 0 else -unit))

    return run


def _power(base: Number, exponent: Number) -> Number:
    if exponent != int(exponent) or abs(int(exponent)) > _HIGHEST_POWER:
        raise ArgumentError(f"asks for a power that is not a whole number up to {_HIGHEST_POWER}")
    return tidy(Fraction(base) ** int(exponent))


def _count(items: list[Any]) -> int:
    """Of tests, only those that are true."""
    return len([item for item in items if item is not False])


def _steps(first: Number, last: Number) -> list[int]:
    if last - first >= MOST_STEPS:
        raise ArgumentError(f"asks for more than {MOST_STEPS:,} steps")
    return list(range(math.ceil(first), math.floor(last) + 1))


def _plural(count: Number, *forms: str) -> str:
    """With a form for each of the language's plurals it follows that rule, and else English's."""
    language, (one, many, *_) = spoken(), (*forms, "")
    number = say_number(count) if isinstance(count, int) else as_text(count)
    if all(forms) and len(forms) == max(language.plurals) + 1:
        return f"{number} {forms[language.plural(count)]}"
    return f"{number} {one if count == 1 else many or usual_plural(one)}"


def _join(items: list[Any], between: str = "and", most: Number = 0) -> str:
    """With a word between them, a list as in a sentence; else each pair has just that sign."""
    texts = [text for item in items if (text := as_text(item))]
    if between.isalpha():
        shown, usual = max(2, int(most or len(texts))), {"and": all_of, "or": one_of}.get(between)
        pattern = f"{{others}} {between} {{last}}"
        return usual(texts, shown) if usual else listed(texts, pattern, shown)
    return between[:_LONGEST_GUESS].join(texts)


def _nearest(text: str, items: list[Any]) -> str | None:
    return nearest(text[:_LONGEST_GUESS], (as_text(item)[:_LONGEST_GUESS] for item in items))


def _distinct(items: list[Any]) -> list[Any]:
    firsts: dict[Any, Any] = {}
    for item in items:
        firsts.setdefault(id(item) if (key := identity(item)) is None else key, item)
    return list(firsts.values())


def _of_numbers(name: str, run: Callable[[list[Number]], Any]) -> Function:
    return Function(f"{name}(gear.weight)", ("numbers",), NUMBER, run, gathers=True)


FUNCTIONS = {
    "floor": Function("floor(level / 2)", ("number",), NUMBER, math.floor),
    "ceil": Function("ceil(level / 2)", ("number",), NUMBER, math.ceil),
    "round": Function("round(level / 3)", _TWO_NUMBERS, NUMBER, _round),
    "roundup": Function("roundup(level / 2)", _TWO_NUMBERS, NUMBER, _rounding(math.ceil)),
    "rounddown": Function("rounddown(level / 2)", _TWO_NUMBERS, NUMBER, _rounding(math.floor)),
    "power": Function("power(level, 2)", _TWO_NUMBERS, NUMBER, _power, 2),
    "abs": Function("abs(balance)", ("number",), NUMBER, abs),
    "mod": Function("mod(level, 2)", _TWO_NUMBERS, NUMBER, lambda a, b: tidy(a % b), 2),
    "steps": Function("steps(1, level)", _TWO_NUMBERS, list_of(NUMBER), _steps, 2),
    "sum": _of_numbers("sum", lambda numbers: tidy(sum(numbers))),
    "min": _of_numbers("min", lambda numbers: min(numbers, default=None)),
    "max": _of_numbers("max", lambda numbers: max(numbers, default=None)),
    "average": _of_numbers(
        "average", lambda numbers: tidy(Fraction(sum(numbers), len(numbers))) if numbers else None
    ),
    "count": Function("count(gear)", ("list",), NUMBER, _count),
    "any": Function("any(g.weight > 2 for g in gear)", ("list",), BOOLEAN, any, gathers=True),
    "all": Function("all(g.weight < 2 for g in gear)", ("list",), BOOLEAN, all, gathers=True),
    "first": Function("first(gear)", ("list",), None, lambda items: next(iter(items), None)),
    "distinct": Function("distinct(gear)", ("list",), None, _distinct),
    "plural": Function(
        'plural(coins, "coin")', ("number", *["text"] * _MOST_PLURALS), TEXT, _plural, 2
    ),
    "signed": Function("signed(grit)", ("number",), TEXT, signed),
    "join": Function('join(gear, "or")', ("list", "text", "number"), TEXT, _join),
    "words": Function("words(concept)", ("text",), NUMBER, lambda text: len(text.split())),
    "capital": Function("capital(role)", ("text",), TEXT, lambda text: text[:1].upper() + text[1:]),
    "lower": Function("lower(name)", ("text",), TEXT, str.lower),
    "ends": Function('ends(name, "s")', ("text", "text"), BOOLEAN, str.endswith, 2),
    "nearest": Function("nearest(name, campaign.skills)", ("text", "list"), TEXT, _nearest, 2),
    "minutes": Function('minutes("12 hours")', ("text",), NUMBER, durations.minutes),
    "period": Function('period("12h")', ("text",), TEXT, durations.period),
    "duration": Function("duration(90)", ("number",), TEXT, durations.duration),
}
# A spreadsheet's names for them.
OTHER_NAMES = {"int": "floor", "trunc": "rounddown", "ceiling": "ceil", "counta": "count"}
# Those of a spreadsheet that take other values here.
_WRITTEN_AS = {
    **dict.fromkeys(("countif", "countifs"), "count(g for g in gear if g.weight > 1)"),
    **dict.fromkeys(("sumif", "sumifs"), "sum(g.weight for g in gear if g.armour > 0)"),
    **dict.fromkeys(("iferror", "ifna", "coalesce"), "given(armour, 0)"),
    **dict.fromkeys(("concat", "concatenate"), 'name & " the " & role'),
    **dict.fromkeys(("lookup", "vlookup", "hlookup", "xlookup", "index", "switch"), "purse[level]"),
    "sumproduct": "sum(p.value * p.weight for p in packed)",
    "ifs": '"high" if level > 6 else "middle" if level > 3 else "low"',
    "isblank": "armour == none",
    "textjoin": 'join(gear, "or")',
    "len": "count(gear)",
    "range": "steps(1, level)",
    "unique": "distinct(gear)",
}


def function_cure(unknown: str) -> str:
    if unknown in _WRITTEN_AS:
        return f"; here it is written as in {_WRITTEN_AS[unknown]}"
    return did_you_mean(unknown, (*FUNCTIONS, *OTHER_NAMES, "given", "every"))
