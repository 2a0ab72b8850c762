"""Lets several makers take turns on one thread, so that one renders while another awaits a worker.

Each runs until it has to wait, so none of their code has to be safe for threads.
"""

from collections.abc import Callable, Iterable
from contextvars import copy_context
from itertools import takewhile
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

Made = TypeVar("Made")
Test = Callable[[], bool]


class _Turn(greenlet):  # type: ignore[misc]
    def __init__(self, work: Callable[[], object], fellows: Iterable["_Turn"]) -> None:
        super().__init__(work)
        self.gr_context, self.fellows = copy_context(), fellows


def in_turns(works: Iterable[Callable[[], Made]], receive: Callable[[], None]) -> list[Made]:
    """What each returns. `receive` waits for a worker's answer, when none of them can go on."""
    answers: dict[_Turn, Any] = {}
    try:
        for work in works:
            turn = _Turn(work, answers)
            answers[turn] = turn.switch()
        while waiting := [turn for turn in answers if not turn.dead]:
            wait(lambda: any(answers[turn]() for turn in waiting), receive)
            for turn in waiting:
                if answers[turn]():
                    answers[turn] = turn.switch()
        return list(answers.values())
    finally:
        for turn in answers:
            turn.throw()  # ends any that still waits


def is_in_a_turn() -> bool:
    return isinstance(getcurrent(), _Turn)


def wait(until: Test, receive: Callable[[], None]) -> None:
    while not until():
        if is_in_a_turn():
            getcurrent().parent.switch(until)
        else:
            receive()


def let_earlier_ones_finish() -> None:
    if isinstance(turn := getcurrent(), _Turn):
        earlier = list(takewhile(lambda one: one is not turn, turn.fellows))
        turn.parent.switch(lambda: all(one.dead for one in earlier))
