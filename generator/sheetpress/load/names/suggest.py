"""Finds the name that was meant, quickly even among many thousands."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from sheetpress.model.text.names import fold, nearest

_LONGEST = 80
_SHORTLIST = 25
_MOST_VOTES = 4000
# Past this many unknown names something else is wrong, and guesses would only be slow.
_MOST_SEARCHES = 300


class Suggester:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._answers: dict[str, str | None] = {}

    def nearest(self, name: str) -> str | None:
        is_worth_a_search = len(name) <= _LONGEST and len(self._answers) < _MOST_SEARCHES
        if is_worth_a_search and name not in self._answers:
            likely = self._shortlist(name)
            longer = (one for one in likely if f" {fold(name)} " in f" {fold(one)} ")
            self._answers[name] = nearest(name, likely) or min(longer, key=len, default=None)
        return self._answers.get(name)

    def _shortlist(self, name: str) -> list[str]:
        """The names that share the most of this one's rarer letter triples."""
        if len(self._names) <= _SHORTLIST * 4:
            return self._names
        votes: Counter[str] = Counter()
        cast = 0
        for holders in sorted((self._index.get(triple, []) for triple in _triples(name)), key=len):
            if cast > _MOST_VOTES:
                break
            votes.update(holders)
            cast += len(holders)
        return [candidate for candidate, _ in votes.most_common(_SHORTLIST)]

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for name in self._names:
            for triple in _triples(name):
                index[triple].append(name)
        return index


def _triples(name: str) -> list[str]:
    padded = f"  {fold(name)}  "
    return list(dict.fromkeys(padded[at : at + 3] for at in range(len(padded) - 2)))
