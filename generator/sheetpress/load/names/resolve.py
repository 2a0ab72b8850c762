"""Settles which entry each name stands for, and which entries are sound."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from sheetpress.games.definition import Definition
from sheetpress.load import mistakes
from sheetpress.load.names.suggest import Suggester
from sheetpress.load.reading import Candidate, Reading
from sheetpress.load.words import quoted, shown_place, with_article
from sheetpress.model.content.entry import Entry, Key, Kind, Reference
from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.model.text.names import fold, turkish_fold


@dataclass(frozen=True)
class _Health:
    """`unreported` is an error in the entry, or in what it needs, that lies outside the PATHs.

    An entry that is `provisional` lacks only some of its cards, so the rules can still check it.
    """

    sound: bool
    unreported: Problem | None = None
    provisional: bool = False


class Resolver:
    def __init__(self, readings: list[Reading], systems: Mapping[str, Definition]) -> None:
        self.problems: list[Problem] = []
        self._candidates = candidates = [one for each in readings for one in each.candidates]
        self._systems = systems
        unread = [part for reading in readings for part in reading.unread]
        self._unread_names = {name: part for part in reversed(unread) for name in part.names}
        self._named: dict[Key, Candidate] = {}
        self._clashes: dict[Candidate, _Health] = {}
        self._health: dict[Candidate, _Health] = {}
        self._needs: dict[Candidate, list[tuple[Candidate, Reference]]] = {}
        self._references: dict[Candidate, list[tuple[Reference, Candidate | None]]] = {}
        self._stand_ins: dict[Key, Entry] = {}
        self._suggesters: dict[tuple[str, ...], Suggester] = {}
        for candidate in candidates:
            if candidate.entry.name:
                self._register(candidate)
        self._standing = set(self._named.values())
        for candidate in (one for one in candidates if one.entry.alias and one in self._standing):
            entry = candidate.entry
            self._named.setdefault((entry.system, entry.kind, fold(entry.alias)), candidate)
        wanted = [one for one in candidates if one.selected or one in self._standing]
        for candidate in self._leaves_first(wanted):
            self._check(candidate)

    def library(self) -> Library:
        """The part of it that is about entries."""
        standing = [one for one in self._candidates if one in self._standing]
        sound = dict.fromkeys(one for one in standing if self._check(one).sound)
        selected = [one for one in sound if one.selected]
        borrowed = self._reach(selected, only_built_in=True)
        named = (one for one in dict.fromkeys(self._named.values()) if one.selected)
        provisional = tuple(one.entry for one in named if self._check(one).provisional)
        unsound = (one.entry for one in self._candidates if one not in sound)
        entries = [one.entry for one in sound]
        return Library(
            entries=(*self._stand_ins.values(), *entries, *provisional),
            selected=(*(one.entry for one in selected), *(e for e in entries if e in borrowed)),
            provisional=provisional,
            unknown=set(self._stand_ins.values()),
            needed=self._reach(selected),
            references={
                user.entry: [(one.entry, reference) for one, reference in needs]
                for user, needs in self._needs.items()
            },
            unsound=tuple(entry for entry in unsound if not entry.builtin),
        )

    def unreported(self, candidate: Candidate) -> Problem | None:
        """An error in an entry outside the PATHs, or in what it needs."""
        return (self._clashes.get(candidate) or self._check(candidate)).unreported

    def _reach(self, users: list[Candidate], only_built_in: bool = False) -> dict[Entry, Place]:
        """What these need from outside the PATHs, and the name under the PATHs that leads there."""
        reached: dict[Entry, Place] = {}
        waiting = deque(users)
        while waiting:
            user = waiting.popleft()
            for candidate, reference in self._needs.get(user, ()):
                entry, is_wanted = candidate.entry, candidate.entry.builtin or not only_built_in
                if is_wanted and not candidate.selected and entry not in reached:
                    reached[entry] = reached.get(user.entry) or _place(user.entry, reference)
                    waiting.append(candidate)
        return reached

    def _leaves_first(self, candidates: list[Candidate]) -> Iterator[Candidate]:
        """Each after those that it names, so that a long chain is no deep recursion."""
        waiting = [(candidate, False) for candidate in reversed(candidates)]
        while waiting:
            candidate, is_ready = waiting.pop()
            if is_ready:
                yield candidate
            elif candidate not in self._references:
                self._references[candidate] = named = self._named_by(candidate.entry)
                waiting.append((candidate, True))
                waiting += [(one, False) for _, one in named if one and one not in self._references]

    def _target(self, user: Entry, reference: Reference) -> Candidate | None:
        return self._named.get(_key(user, reference)) or self._turkish.get(
            (user.system, reference.kind, turkish_fold(reference.name))
        )

    @cached_property
    def _turkish(self) -> dict[Key, Candidate]:
        return {(*key[:2], turkish_fold(one.entry.name)): one for key, one in self._named.items()}

    def _named_by(self, entry: Entry) -> list[tuple[Reference, Candidate | None]]:
        written = entry.definition.references(entry)
        named = [r.settled(entry.system, self._named) if r.other_kinds else r for r in written]
        return [(one, self._target(entry, one)) for one in named]

    def _register(self, candidate: Candidate) -> None:
        entry = candidate.entry
        first = self._named.setdefault(entry.key, candidate)
        if first is candidate:
            return
        if first.entry.builtin != entry.builtin:
            self._named[entry.key] = first if entry.builtin else candidate
            return
        # Selected files are read first, so `first` is selected if either is.
        here, other = sorted((candidate, first), key=lambda one: not one.selected)
        message = (
            f"there is another {entry.definition.label} named {quoted(other.entry.name)}, at "
            f"{shown_place(_name_place(other.entry))}; rename or remove one"
        )
        mine, theirs = here.entry.source, other.entry.source
        if mine.path == theirs.path and mine.sheet != theirs.sheet:
            message += f", or read only some worksheets, as with --worksheet {quoted(theirs.sheet)}"
        problem = mistakes.DUPLICATE_NAME.at(_name_place(here.entry), message)
        self._clashes[first] = _Health(False, None if here.selected else problem)
        if here.selected:
            self.problems.append(problem)

    def _check(self, candidate: Candidate) -> _Health:
        if candidate in self._health:
            return self._health[candidate]
        entry = candidate.entry
        sound, checkable, faults = candidate.fit, candidate.fit, []
        listed: set[tuple[object, ...]] = set()
        for reference, target in self._references.get(candidate) or self._named_by(entry):
            listing = (reference.kind, target or fold(reference.name), *reference.path[:-1])
            in_list = reference.path and isinstance(reference.path[-1], int)
            if in_list and listing in listed and not reference.may_repeat:
                message = f"{quoted(reference.name)} is listed twice; remove one"
                faults.append(mistakes.LISTED_TWICE.at(_place(entry, reference), message))
                sound = checkable = False
                continue
            listed.add(listing)
            usable, fault = self._follow(candidate, reference, target)
            sound = sound and usable
            kind = None if usable else self._systems[entry.system].kinds[reference.kind]
            if kind and kind.is_card and candidate.selected:
                self._stand_ins[_key(entry, reference)] = _stand_in(entry, reference, kind)
            elif not usable:
                checkable = False
            faults += [fault] if fault else []
        if candidate.selected:
            self.problems += faults
        unreported = None if candidate.selected else candidate.fault or next(iter(faults), None)
        self._health[candidate] = _Health(sound, unreported, checkable and not sound)
        return self._health[candidate]

    def _follow(
        self, candidate: Candidate, reference: Reference, target: Candidate | None
    ) -> tuple[bool, Problem | None]:
        """Whether the entry referred to can be used, and what to say if anything is wrong."""
        entry, unread = candidate.entry, self._unread_names.get(fold(reference.name))
        if unread and (target is None or target.entry.builtin):
            health = _Health(False, None if unread.selected else unread.fault)
        elif target is None:
            message = f"unknown {reference.kind.replace('_', ' ')} {quoted(reference.name)}"
            hint = self._hint(entry.system, reference) if candidate.selected else ""
            return False, mistakes.UNKNOWN_NAME.at(_place(entry, reference), message + hint)
        else:
            # One that is not judged yet is in a circle with this, and answers for itself.
            health = self._clashes.get(target) or self._health.get(target) or _Health(target.fit)
            self._needs.setdefault(candidate, []).append((target, reference))
        cause = health.unreported
        if cause and candidate.selected:
            message = unusable(reference.kind, reference.name, cause)
            cause = mistakes.BROKEN_DEPENDENCY.at(_place(entry, reference), message)
        return health.sound, cause

    def _hint(self, system: str, reference: Reference) -> str:
        name = fold(reference.name)
        for kind in self._systems[system].kinds:
            if (system, kind, name) in self._named:
                return f"; it is {with_article(kind)}, not {with_article(reference.kind)}"
        parts = [fold(part) for part in re.split("[,;]| - ", reference.name)]
        if len(parts) > 1 and any((system, reference.kind, part) in self._named for part in parts):
            return "; to list several names, write them as [first, second]"
        group = system, reference.kind, *reference.other_kinds
        if group not in self._suggesters:
            names = (
                one.entry.name
                for key, one in self._named.items()
                if key[0] == system and key[1] in group[1:]
            )
            self._suggesters[group] = Suggester(names)
        close = self._suggesters[group].nearest(reference.name)
        hint = f'; did you mean "{close}"?' if close else ""
        for other in self._systems:
            if (other, reference.kind, name) in self._named:
                return f"; there is one in {other}, but this file is for {system}{hint}"
        return hint


def unusable(kind: str, name: str, cause: Problem) -> str:
    return f"{kind} {quoted(name)} cannot be used until {correction(cause)}"


def _name_place(entry: Entry) -> Place:
    """A name that comes from an anchor is written above the entry, which is the thing to change."""
    return max(entry.place("name"), entry.place(key=True), key=lambda at: (at.line, at.column))


def _key(user: Entry, reference: Reference) -> Key:
    return user.system, reference.kind, fold(reference.name)


def _stand_in(user: Entry, named: Reference, kind: Kind) -> Entry:
    data = {"name": named.name}
    return Entry(user.system, named.kind, named.name, data, user.source, user.node, kind)


def _place(entry: Entry, reference: Reference) -> Place:
    inner = () if reference.key else ("name",)  # an item that has a state is a group
    return entry.place(*reference.path, *inner, key=reference.key)


def correction(cause: Problem) -> str:
    return f"{cause.file}:{cause.line}:{cause.column} is corrected: {cause.message}"
