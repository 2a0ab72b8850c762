"""Keeps deep recursion, such as layout, from asking the system for memory call after call.

CPython holds frames in blocks of 16 kB, and frees a block as soon as its first frame returns. A
busy call that happens to start a block maps and unmaps it every time, which can add a third to a
deck. A frame too large for a block gets one of twice its size, and the calls below it use the rest.
"""

from collections.abc import Callable

_SLOTS = 2**16  # half a megabyte, of which only the pages in use take memory


def run_with_large_stack(work: Callable[[], object]) -> None:
    work()


run_with_large_stack.__code__ = run_with_large_stack.__code__.replace(co_stacksize=_SLOTS)
