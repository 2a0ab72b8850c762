"""Joins the parts of a text, so that a modifier never runs into the dice before it."""

import re
from collections.abc import Iterable, Sequence

from sheetpress.formulas.tree import Tree

_DICE = (
    r"(?i)(?<![a-z])d([0-9]+|f|%)(!|(k[hl]?|d[hl]|(ro?)?([<>]=?|[=≥≤])|ro?)[0-9]+)*"
    r"( ?[-+−] ?[0-9]+)*"
)
_ENDS_IN_DICE = re.compile(rf"{_DICE}\Z")
_ENDS_IN_A_GAP = re.compile(rf"{_DICE} \Z")
_ENDS_IN_A_SIGN = re.compile(rf"{_DICE} ?(?P<sign>[-+−]) ?\Z")
_SIGNED = re.compile(r"[-+−][0-9]")
_LONGEST_DICE = 60


def joined(parts: Sequence[Tree], texts: Iterable[str]) -> str:
    """`texts` are the values of the `parts`. Words that are written out are left as they are."""
    whole = ""
    for part, text in zip(parts, texts, strict=True):
        is_written = part.op == "constant" and isinstance(part.value, str)
        whole = whole + text if is_written else with_value(whole, part, text)
    return whole


def with_value(before: str, part: Tree, text: str) -> str:
    """`1d8+0` and `1d8-1`, never `1d80` or `1d8+-1`."""
    start = max(0, len(before) - _LONGEST_DICE)
    if text[:1].isdecimal():
        part = part.parts[0] if part.op == "given" else part
        is_signed = part.op == "call" and part.value[0] == "signed"
        would_run_on = _ENDS_IN_DICE.search(before, start) or (
            is_signed and (before[-1:].isdecimal() or _ENDS_IN_A_GAP.search(before, start))
        )
        return f"{before}+{text}" if would_run_on else before + text
    if _SIGNED.match(text) and (dice := _ENDS_IN_A_SIGN.search(before, start)):
        own, at = dice["sign"], dice.start("sign")
        sign = own if text[0] == "+" else text[0] if own == "+" else "+"
        return before[:at] + sign + before[at + 1 :] + text[1:]
    return before + text
