"""Reading a question about chances, and wording the answer."""

import re
from fractions import Fraction

from sheetpress.dice.chance import Contest, percent
from sheetpress.model.problem import UsageError
from sheetpress.model.views.question import Answer, Question

_LONGEST_DENOMINATOR = 10**6


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def number(question: Question, name: str, lowest: int, highest: int) -> int | None:
    if name not in question:
        return None
    text = question[name].strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise UsageError(
            f'{flag(name)}: give a whole number from {lowest} to {highest}, not "{question[name]}"'
        )
    return int(text)


def refuse_together(question: Question, name: str, *others: str) -> None:
    for other in others:
        if name in question and other in question:
            raise UsageError(f"{flag(name)} and {flag(other)} do not go together; give one of them")


def contest_answer(asked: str, ends: Contest) -> Answer:
    found = {"win": ends.win, "tie": ends.tie, "lose": ends.lose}
    wins, ties, loses = (percent(chance, 1) for chance in found.values())
    return Answer(f"{asked}: wins {wins}, ties {ties}, loses {loses}.", found)


def exactly(chance: Fraction) -> str:
    """`52.9% (9/17)`. A fraction too long to take in is left out."""
    short = 1 < chance.denominator <= _LONGEST_DENOMINATOR
    return f"{percent(chance, 1)} ({chance})" if short else percent(chance, 1)
