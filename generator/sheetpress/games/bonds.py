"""Finds the bonds that lead away from an event's table."""

import re
from collections.abc import Iterator

from sheetpress.games import mistakes
from sheetpress.games.story import Story
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import fold

_WORD = re.compile(r"[^\W_]+")
_HEAD_END = re.compile(r":| - |[–—(]")
_PLAIN = ("the", "a", "an", "old", "young", "big", "little")
_MOST_NAMES = 3
"""A longer name is a phrase, whose words name nobody by themselves."""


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
    """By a whole name, a word that stands for it, or any part of a name that heads the bond."""
    words, head = _WORD.findall(bond), set(_words(_HEAD_END.split(bond)[0]))
    for one in absent:
        name, own = _WORD.findall(one.name), set(_words(one.name))
        is_whole = f" {' '.join(name)} " in f" {' '.join(words)} " and not own <= taken
        is_short = any(fold(word) not in {*taken, *_PLAIN} for word in _short_names(words, name))
        if is_whole or is_short or (head <= own and head - taken):
            return one
    return None


def _short_names(words: list[str], name: list[str]) -> Iterator[str]:
    """Mr Noakes is not Mr Tallow, nor Tom Ash Ann Ash. Ash may open a sentence as a plain word."""
    for before, word, after in zip(("I", *words), words, (*words[1:], ""), strict=False):
        if word in name and word[0].isupper() and (word == name[-1] or not after[:1].isupper()):
            is_first = word != name[-1] and len(name) <= _MOST_NAMES
            is_last = word == name[-1] and before.islower() and not after[:1].isupper()
            if is_first or is_last or (before in name and before[0].isupper()):
                yield word


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))
