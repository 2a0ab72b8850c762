"""Finds the bonds that lead away from an event's table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sheetpress.games import mistakes
from sheetpress.games.story import Story
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import fold

_WORD = re.compile(r"[^\W_]+")
_HEAD_END = re.compile(r":| - |[–—(]")
_PLAIN = ("the", "a", "an", "old", "young", "big", "little")


def absent_bonds(story: Story) -> Iterator[Problem]:
    """Only a character's name is looked for, since a bond may be to a mother who is none."""
    event, library = story.event.entry, story.event.game.library
    present = [one.entry for one in (*story.party, *story.cast)]
    others = (one for one in library.all("character", event.system) if one not in present)
    absent = [one for one in others if one.builtin == event.builtin and not library.is_secret(one)]
    taken = {word for one in present for word in _words(one.name)}
    for member in story.party if absent else ():
        name, role = story.roles.get(member.entry, ("", {}))
        owner, path = (event, ("roles", name)) if "bonds" in role else (member.entry, ())
        for index, bond in enumerate(role.get("bonds", member.entry.get("bonds", ()))):
            if missing := _named_in(bond, absent, taken):
                cure = "change it" if path else 'give them other "bonds" under the event\'s "roles"'
                message = (
                    f"in {event.name}, {member.name} has a bond to {missing.name}, who is not at "
                    f"the table; {cure}"
                )
                yield mistakes.ABSENT_BOND.at(owner.place(*path, "bonds", index), message)


def _named_in(bond: str, absent: list[Entry], taken: set[str]) -> Entry | None:
    """By a whole name, the first of two, or any part of a name that heads the bond."""
    words, head = _WORD.findall(bond), set(_words(_HEAD_END.split(bond)[0]))
    # Before another name, a word may be only a title: Mr Noakes is not Mr Tallow.
    alone = {word for word, after in pairwise((*words, "")) if not after[:1].isupper()}
    for one in absent:
        name, own = _WORD.findall(one.name), set(_words(one.name))
        is_first = len(name) == 2 and name[0] in alone and fold(name[0]) not in {*taken, *_PLAIN}
        is_whole = f" {' '.join(name)} " in f" {' '.join(words)} " and not own <= taken
        if is_whole or is_first or (head <= own and head - taken):
            return one
    return None


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))
