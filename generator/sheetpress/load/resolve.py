"""Settles which entry each name stands for, and which entries are sound."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from sheetpress.games.definition import Definition
from sheetpress.load import codes
from sheetpress.load.reading import Candidate, Unread
from sheetpress.load.suggest import Suggester
from sheetpress.load.words import quoted, shown_place, with_article
from sheetpress.model.entry import Entry, Key, Kind, Reference
from sheetpress.model.names import fold
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place


@dataclass(frozen=True)
class _Health:
    """`unreported` is an error in the entry, or in what it needs, that lies outside the PATHs.

    An entry that is `provisional` lacks only some of its cards, so the rules can still check it.
    """

    sound: bool
    unreported: Problem | None = None
    provisional: bool = False


class Resolver:
    def __init__(
        self, candidates: list[Candidate], unread: list[Unread], systems: Mapping[str, Definition]
    ) -> None:
        self.problems: list[Problem] = []
        self._candidates = candidates
        self._unread = unread
        self._systems = systems
        self._unread_names = {name: part for part in reversed(unread) for name in part.names}
        self._named: dict[Key, Candidate] = {}
        self._clashes: dict[Candidate, _Health] = {}
        self._health: dict[Candidate, _Health] = {}
        self._needs: dict[Candidate, list[tuple[Candidate, Reference]]] = {}
        self._references: dict[Candidate, list[Reference]] = {}
        self.needed: dict[Entry, Place] = {}
        self._stand_ins: dict[Key, Entry] = {}
        self._suggesters: dict[tuple[str, str], Suggester] = {}
        for candidate in candidates:
            if candidate.entry.name:
                self._register(candidate)
        self._standing = set(self._named.values())
        for candidate in (one for one in candidates if one.entry.alias and one in self._standing):
            entry = candidate.entry
            self._named.setdefault((entry.system, entry.kind, fold(entry.alias)), candidate)
        for candidate in self._leaves_first(
            [d for d in candidates if d.selected or d in self._standing]
        ):
            self._check(candidate)

    def resolve(self) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
        """The sound entries, and the selected ones among them."""
        sound = [d for d in self._candidates if d in self._standing and self._check(d).sound]
        selected = [candidate for candidate in sound if candidate.selected]
        self.needed = self._reach(selected, lambda candidate: True)
        borrowed = self._reach(selected, lambda candidate: candidate.entry.builtin)
        selected += [candidate for candidate in sound if candidate.entry in borrowed]
        return tuple(candidate.entry for candidate in sound), tuple(
            candidate.entry for candidate in selected
        )

    def provisional(self) -> tuple[list[Entry], list[Entry]]:
        """The selected entries that lack only cards, and a bare stand-in for each such card."""
        candidates = [
            d
            for d in dict.fromkeys(self._named.values())
            if d.selected and self._check(d).provisional
        ]
        return [candidate.entry for candidate in candidates], list(self._stand_ins.values())

    def references(self) -> dict[Entry, list[tuple[Entry, Reference]]]:
        """The entries that each entry names, and where it names them."""
        return {
            user.entry: [(candidate.entry, reference) for candidate, reference in needs]
            for user, needs in self._needs.items()
        }

    def unsound(self) -> list[Entry]:
        """The user's entries that an error keeps out of the library."""
        own = (candidate for candidate in self._candidates if not candidate.entry.builtin)
        return [d.entry for d in own if d not in self._standing or not self._check(d).sound]

    def unreported(self, candidate: Candidate) -> Problem | None:
        """An error in an entry outside the PATHs, or in what it needs."""
        return (self._clashes.get(candidate) or self._check(candidate)).unreported

    def _reach(
        self, users: list[Candidate], wanted: Callable[[Candidate], bool]
    ) -> dict[Entry, Place]:
        """What these need from outside the PATHs, and the name under the PATHs that leads there."""
        reached: dict[Entry, Place] = {}
        waiting = deque(users)
        while waiting:
            user = waiting.popleft()
            for candidate, reference in self._needs.get(user, ()):
                if not candidate.selected and candidate.entry not in reached and wanted(candidate):
                    reached[candidate.entry] = reached.get(user.entry) or _place(
                        user.entry, reference
                    )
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
                entry = candidate.entry
                self._references[candidate] = named = list(entry.definition.references(entry))
                targets = (
                    self._named.get((entry.system, one.kind, fold(one.name))) for one in named
                )
                waiting.append((candidate, True))
                waiting += ((one, False) for one in targets if one and one not in self._references)

    def _register(self, candidate: Candidate) -> None:
        entry = candidate.entry
        key = entry.key
        first = self._named.setdefault(key, candidate)
        if first is candidate:
            return
        if first.entry.builtin != entry.builtin:
            self._named[key] = first if entry.builtin else candidate
            return
        # Selected files are read first, so `first` is selected if either is.
        here, other = (
            (first, candidate) if first.selected and not candidate.selected else (candidate, first)
        )
        message = (
            f"there is another {entry.kind} named {quoted(other.entry.name)}, at "
            f"{shown_place(other.entry.place('name'))}; rename or remove one"
        )
        mine, theirs = here.entry.source, other.entry.source
        if mine.path == theirs.path and mine.sheet != theirs.sheet:
            message += f", or read only some worksheets, as with --worksheet {quoted(theirs.sheet)}"
        problem = codes.DUPLICATE_NAME.at(here.entry.place("name"), message)
        self._clashes[first] = _Health(False, None if here.selected else problem)
        if here.selected:
            self.problems.append(problem)

    def _check(self, candidate: Candidate) -> _Health:
        if candidate in self._health:
            return self._health[candidate]
        entry = candidate.entry
        sound, checkable, faults = candidate.fit, candidate.fit, []
        listed: set[tuple[object, ...]] = set()
        for reference in self._references.get(candidate) or entry.definition.references(entry):
            target = self._named.get((entry.system, reference.kind, fold(reference.name)))
            listing = (reference.kind, target or fold(reference.name), *reference.path[:-1])
            in_list = reference.path and isinstance(reference.path[-1], int)
            if in_list and listing in listed and not reference.may_repeat:
                message = f"{quoted(reference.name)} is listed twice; remove one"
                faults.append(codes.LISTED_TWICE.at(_place(entry, reference), message))
                sound = checkable = False
                continue
            listed.add(listing)
            usable, fault = self._follow(candidate, reference)
            sound = sound and usable
            if not usable and candidate.selected and self._kind(entry, reference).is_card:
                self._stand_in(entry, reference)
            elif not usable:
                checkable = False
            faults += [fault] if fault else []
        if candidate.selected:
            self.problems += faults
        unreported = None if candidate.selected else candidate.fault or next(iter(faults), None)
        self._health[candidate] = _Health(sound, unreported, checkable and not sound)
        return self._health[candidate]

    def _kind(self, user: Entry, reference: Reference) -> Kind:
        return self._systems[user.system].kinds[reference.kind]

    def _stand_in(self, user: Entry, reference: Reference) -> None:
        kind, name = reference.kind, reference.name
        bare = Entry(
            user.system,
            kind,
            name,
            {"name": name},
            user.source,
            user.node,
            self._kind(user, reference),
        )
        self._stand_ins[user.system, kind, fold(name)] = bare

    def _follow(self, candidate: Candidate, reference: Reference) -> tuple[bool, Problem | None]:
        """Whether the entry referred to can be used, and what to say if anything is wrong."""
        entry, name = candidate.entry, fold(reference.name)
        target = self._named.get((entry.system, reference.kind, name))
        unread = self._unread_names.get(name)
        if unread and (target is None or target.entry.builtin):
            health = _Health(False, None if unread.selected else unread.fault)
        elif target is None:
            message = f"unknown {reference.kind} {quoted(reference.name)}"
            hint = self._hint(entry.system, reference) if candidate.selected else ""
            return False, codes.UNKNOWN_NAME.at(_place(entry, reference), message + hint)
        else:
            # One that is not judged yet is in a circle with this, and answers for itself.
            health = self._clashes.get(target) or self._health.get(target) or _Health(target.fit)
            self._needs.setdefault(candidate, []).append((target, reference))
        cause = health.unreported
        if cause and candidate.selected:
            message = unusable(reference.kind, reference.name, cause)
            cause = codes.BROKEN_DEPENDENCY.at(_place(entry, reference), message)
        return health.sound, cause

    def _hint(self, system: str, reference: Reference) -> str:
        name = fold(reference.name)
        for kind in self._systems[system].kinds:
            if (system, kind, name) in self._named:
                return f"; it is {with_article(kind)}, not {with_article(reference.kind)}"
        parts = [fold(part) for part in re.split("[,;]| - ", reference.name)]
        if len(parts) > 1 and any((system, reference.kind, part) in self._named for part in parts):
            return "; to list several names, write them as [first, second]"
        group = system, reference.kind
        if group not in self._suggesters:
            names = (
                candidate.entry.name for key, candidate in self._named.items() if key[:2] == group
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


def _place(entry: Entry, reference: Reference) -> Place:
    return entry.place(*reference.path or ("name",), key=reference.key)


def correction(cause: Problem) -> str:
    return f"{cause.file}:{cause.line}:{cause.column} is corrected: {cause.message}"
