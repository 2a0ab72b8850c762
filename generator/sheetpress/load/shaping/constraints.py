"""Asks jsonschema whether a typed value is allowed, and words its answer for a game master."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

from sheetpress.load import mistakes
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.words import intended, quoted
from sheetpress.model.problem import Code
from sheetpress.model.text.names import listing

if TYPE_CHECKING:
    from jsonschema import ValidationError

Objection = tuple[Code, str]


def has_passed(rule: Rule, value: Any) -> bool:
    """Whether the like of this value was allowed before: content repeats, jsonschema is slow."""
    if not rule.constraints:
        return True
    if rule.judged_by_length:
        return len(value) <= rule.longest_passed
    return _likeness(value) in rule.passed


def objections(
    rule: Rule, value: Any, label: str, excused: Collection[str] = ()
) -> list[Objection]:
    """What is wrong with the value itself, its parts aside. `excused` fields may be missing."""
    from jsonschema import Draft202012Validator

    errors = list(Draft202012Validator(rule.constraints).iter_errors(value))
    if not errors and rule.judged_by_length:
        rule.longest_passed = len(value)
    elif not errors:
        rule.passed.add(_likeness(value))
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


def _likeness(value: Any) -> Any:
    return tuple(value) if isinstance(value, dict | list) else value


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
