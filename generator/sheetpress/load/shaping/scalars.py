"""Numbers, ranks and yes-or-no answers, read from the text that was typed."""

import re
from dataclasses import dataclass
from decimal import Decimal

from sheetpress.load import limits, mistakes
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.words import intended, matching, quoted
from sheetpress.model.problem import Code
from sheetpress.model.text.names import listing

_YES = {"true", "yes", "y", "on", "1", "x", "✓", "✔", "☑"}
_NO = {"false", "no", "n", "off", "0", "☐"}
_PLAIN = re.compile(r"(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?")
_DECIMAL_COMMA = re.compile(r"\d+,\d+")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_EITHER = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")
_NAME_FIRST = re.compile(r"(?P<name>.+?) ?[(:]? ?(?P<number>[+-]? ?\d+) ?\)?")
_NUMBER_FIRST = re.compile(r"(?P<number>[+-]?\d+) ?[(:-]? ?(?P<name>.+?) ?\)?")
_LOOKALIKES = str.maketrans("−–－＋．，％＄", "---+.,%$")
_LONGEST_NUMBER = 60


@dataclass
class UnfitError(Exception):
    """The text is not a value of the type wanted. `complaint` follows the field's name."""

    code: Code
    complaint: str


def typed(text: str, rule: Rule, local: bool = False) -> bool | int | float:
    """The value of `text`. `local` says that it may be written in any country's manner."""
    if rule.type == "boolean":
        yes, no = (rule.words.language.text(word).casefold() for word in ("yes", "no"))
        if text.casefold() not in {*_YES, *_NO, yes, no}:
            raise UnfitError(mistakes.WRONG_TYPE, f"must be true or false, not {quoted(text)}")
        return text.casefold() in {*_YES, yes} - _NO
    if len(text) < 6 and text.isdecimal():
        return int(text)
    if text in rule.ranks:
        return rule.ranks[text]
    if rule.ranks and any(letter.isalpha() for letter in text):
        return _rank(" ".join(text.translate(_LOOKALIKES).split()), rule)
    wanted = "a whole number" if rule.type == "integer" else "a number"
    number = _number(text, rule.schema.get("x-units", ()), local)
    if number is None or (rule.type == "integer" and number != int(number)):
        raise UnfitError(mistakes.WRONG_TYPE, f"must be {wanted}, not {quoted(text)}")
    limit = max(limits.NUMBER, *(abs(rule.schema.get(end, 0)) for end in ("minimum", "maximum")))
    if abs(number) > limit:
        raise UnfitError(mistakes.TOO_LARGE, f"is {quoted(text)}; the limit is {limit:,}")
    return int(number) if number == int(number) else float(number)


def _number(text: str, units: list[str], local: bool) -> Decimal | None:
    if len(text) > _LONGEST_NUMBER:
        return None
    digits = " ".join(text.translate(_LOOKALIKES).split())
    unit = next((unit for unit in units if unit.lower() in digits.lower()), "")
    if unit:
        mark = re.escape(unit)
        digits = re.sub(rf"(?i)^([+-]?){mark} ?| ?{mark}$", r"\1", digits, count=1)
    sign = -1 if digits.startswith("-") else 1
    digits = digits[1:] if digits.startswith(("+", "-")) else digits
    if either := _EITHER.fullmatch(digits):
        return sign * _thousands_or_decimals(either, unit, local)
    if _PLAIN.fullmatch(digits):
        return sign * Decimal(digits)
    if grouped := _GROUPED.fullmatch(digits):
        return sign * Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if _DECIMAL_COMMA.fullmatch(digits):
        return sign * Decimal(digits.replace(",", "."))
    return None


def _thousands_or_decimals(match: re.Match[str], unit: str, local: bool) -> Decimal:
    before, mark, after = match.groups()
    if mark == "," and (unit in ("$", "£") or after == "000"):
        return Decimal(before + after)
    if mark == "." and not local and unit != "€" and not after.endswith("0"):
        return Decimal(match[0])
    decimal = f"{before}.{after}".rstrip("0").rstrip(".") if after[2] == "0" else ""
    raise UnfitError(
        mistakes.AMBIGUOUS_NUMBER,
        f"is {quoted(match[0])}, which can be read in two ways; "
        f"write {before}{after} or {decimal or f'{before}.{after}0'}",
    )


def _rank(text: str, rule: Rule) -> int:
    """`Good`, `Good (6)`, `Fair +2` or `6 Good`."""
    ranks = rule.all_ranks
    if text in ranks:
        return ranks[text]
    word, number = text.strip("():"), ""
    if len(text) <= _LONGEST_NUMBER and not matching(word, ranks):
        match = _NUMBER_FIRST.fullmatch(text) or _NAME_FIRST.fullmatch(text)
        word, number = (match["name"], match["number"].replace(" ", "")) if match else (word, "")
    name = matching(word, ranks)
    (first, lowest), *_ = steps = [(rule.words.value(n), step) for n, step in rule.ranks.items()]
    if name is None:
        close = intended(word, tuple(ranks))
        span = f"{lowest} to {steps[-1][1]}, or {first} to {steps[-1][0]}"
        if first not in rule.ranks:  # no page of the manual lists their translations
            span = f"{lowest} to {steps[-1][1]}, or {listing((word for word, _ in steps), 'or')}"
        cure = f'did you mean "{close}"?' if close else f"use {span}"
        raise UnfitError(mistakes.BAD_VALUE, f"must be a rank, not {quoted(text)}; {cure}")
    # In "Good - 6" the dash is no minus sign.
    if number and ranks[name] not in (int(number), abs(int(number)) if lowest >= 0 else None):
        raise UnfitError(
            mistakes.BAD_VALUE,
            f"is {quoted(text)}, but {name} is {ranks[name]}; keep the name or the number",
        )
    return ranks[name]
