"""Asks jsonschema whether a typed value is allowed, and words its answer for a game master."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, Any

from sheetpress.load import mistakes
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.words import intended, quoted
from sheetpress.model.problem import Code
from sheetpress.model.text.names import listing

if TYPE_CHECKING:
    from jsonschema import ValidationError

Objection = tuple[Code, str]

_NUMBERS = int, float
# jsonschema is slow to load and to ask, so it sees only what these do not pass.
_QUICK_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "enum": lambda value, choices: isinstance(value, str) and value in choices,
    "exclusiveMinimum": lambda value, low: not isinstance(value, _NUMBERS) or value > low,
    "format": lambda value, name: True,
    "maximum": lambda value, most: not isinstance(value, _NUMBERS) or value <= most,
    "minimum": lambda value, least: not isinstance(value, _NUMBERS) or value >= least,
    "required": lambda value, keys: (
        not isinstance(value, dict) or all(map(value.__contains__, keys))
    ),
    **dict.fromkeys(
        ("maxItems", "maxLength", "maxProperties"),
        lambda value, most: isinstance(value, _NUMBERS) or len(value) <= most,
    ),
    **dict.fromkeys(
        ("minItems", "minLength", "minProperties"),
        lambda value, least: isinstance(value, _NUMBERS) or len(value) >= least,
    ),
    "pattern": lambda value, pattern: isinstance(value, str) and bool(re.search(pattern, value)),
}


def plainly_passes(rule: Rule, value: Any) -> bool:
    for keyword, bound in rule.constraints.items():
        if keyword not in _QUICK_TESTS or not _QUICK_TESTS[keyword](value, bound):
            return False
    return True


def objections(
    rule: Rule, value: Any, label: str, excused: Collection[str] = ()
) -> list[Objection]:
    """What is wrong with the value itself, its parts aside. `excused` fields may be missing."""
    from jsonschema import Draft202012Validator

    errors = list(Draft202012Validator(rule.constraints).iter_errors(value))
    by_keyword = {error.validator: error for error in errors}
    return [found for error in by_keyword.values() for found in _word(error, rule, label, excused)]


def example(rule: Rule) -> str:
    """A value that the rule allows, as YAML, or nothing."""
    sample = next(iter(rule.schema.get("examples", ())), "")
    if isinstance(sample, dict):
        return "{" + ", ".join(f"{key}: {value}" for key, value in sample.items()) + "}"
    if not sample and rule.fields:
        return f"{{{next(iter(rule.fields))}: …}}"
    return str(sample)


def _word(
    error: "ValidationError", rule: Rule, label: str, excused: Collection[str]
) -> Iterator[Objection]:
    value: Any = error.instance
    bound: Any = error.validator_value
    such_as = f", such as {example(rule)}" if example(rule) else ""
    match error.validator:
        case "required":
            missing = [quoted(key) for key in bound if key not in value and key not in excused]
            if missing:
                yield mistakes.MISSING_FIELD, f"{label} has no {listing(missing, 'or')}"
        case "enum":
            close = intended(value, tuple(bound))
            cure = f'did you mean "{close}"?' if close else f"use {listing(bound, 'or')}"
            yield mistakes.BAD_VALUE, f"{label} cannot be {quoted(value)}; {cure}"
        case "minimum" | "maximum" | "exclusiveMinimum":
            yield mistakes.BAD_VALUE, f"{label} must be {_range(rule, error)}, not {value:,}"
        case "maxLength" | "maxItems" | "maxProperties":
            unit = "characters" if isinstance(value, str) else "items"
            yield mistakes.TOO_LARGE, f"{label} has {len(value):,} {unit}; the limit is {bound:,}"
        case "minProperties" | "minItems":
            yield mistakes.MISSING_FIELD, f"{label} needs at least {bound}{such_as}"
        case _:
            cure = f"; write something like {example(rule)}" if example(rule) else ""
            yield mistakes.BAD_VALUE, f"{label} cannot be {quoted(str(value))}{cure}"


def _range(rule: Rule, error: "ValidationError") -> str:
    low, high = rule.schema.get("minimum"), rule.schema.get("maximum")
    if error.validator == "exclusiveMinimum":
        return f"more than {error.validator_value}"
    # A generous bound is a safety limit, and would only puzzle someone who broke the other.
    if low is not None and high is not None and high - low < 100:
        return f"{low} or {high}" if high - low == 1 else f"from {low} to {high}"
    return f"at least {low:,}" if error.validator == "minimum" else f"at most {high:,}"
