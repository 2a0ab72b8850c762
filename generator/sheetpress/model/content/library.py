"""Everything that a run can see, and the part of it that the run is about."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sheetpress.model.content.entry import Entry, Key, Page, Reference
from sheetpress.model.printing.layout import Layout
from sheetpress.model.printing.pdf_form import PdfForm
from sheetpress.model.source import Place, Step
from sheetpress.model.text.names import fold, turkish_fold, unique_slugs

_NEVER_HELD = ("character", "campaign", "event")


@dataclass(frozen=True, eq=False)
class Library:
    """Sound entries, in file order: each passed its schema and all that it refers to is here.

    `entries` and `pages` are the project's and the built-in ones that it does not replace.
    `selected` is what is under the PATHs, then the built-in entries that it refers to;
    `selected_pages` are the pages under the PATHs.

    `provisional` entries name a power or drawback that is unknown or broken, which is an error.
    They are only checked, against bare stand-ins, so that one run finds their other mistakes too.

    `needed` has each entry outside the PATHs that one under them depends on, with the place under
    them that leads to it.
    """

    entries: tuple[Entry, ...] = ()
    selected: tuple[Entry, ...] = ()
    pages: tuple[Page, ...] = ()
    selected_pages: tuple[Page, ...] = ()
    provisional: tuple[Entry, ...] = ()
    unknown: Collection[Entry] = ()
    """Those bare stand-ins."""
    needed: Mapping[Entry, Place] = field(default_factory=dict)
    default_system: str | None = None
    """The game that --system or the settings name."""
    references: Mapping[Entry, Sequence[tuple[Entry, Reference]]] = field(default_factory=dict)
    """The entries that each entry names, and where it names them."""
    unsound: tuple[Entry, ...] = ()
    """The user's entries that have errors. What they make secret stays so."""
    whole: "Library | None" = None
    """If this is the players' library (see `for_players`), the one that it was made from."""
    stand_ins: Mapping[Key, Entry] = field(default_factory=dict)
    """What a name in the players' library finds in place of a secret."""
    systems: tuple[str, ...] = ()
    """The games that the files under the PATHs define or are for."""
    notes: tuple[str, ...] = ()
    """Advice about how the files under the PATHs were read."""
    drafts: tuple[Page, ...] = ()
    """The pages that are kept out of everything, so that a link to one can be explained."""
    layouts: tuple[Layout, ...] = ()
    pdf_forms: tuple[PdfForm, ...] = ()
    is_hidden_file: Callable[[Path], bool] = lambda file: False

    @property
    def to_check(self) -> tuple[Entry, ...]:
        return (*self.selected, *self.provisional)

    def find(self, system: str, kind: str, name: str) -> Entry | None:
        return self._by_name.get(self._key(system, kind, name))

    def get(self, system: str, kind: str, name: str) -> Entry:
        """The entry that a sound entry refers to."""
        return self._by_name[self._key(system, kind, name)]

    def all(self, kind: str, system: str | None = None) -> list[Entry]:
        return _of_kind(self.entries, kind, system)

    def with_sheets(self) -> list[Entry]:
        """The selected characters, and the entries of other kinds that have a sheet."""
        return [entry for entry in self.selected if entry.definition.has_sheet]

    def chosen(self, kind: str, system: str | None = None) -> list[Entry]:
        return _of_kind(self.selected, kind, system)

    def is_secret(self, entry: Entry, field: Step | None = None) -> bool:
        """Whether players must not see an entry, or this field of it.

        An entry is secret if it is marked so, if it is in a cast and in no party, or if only
        secrets hold it.
        """
        key = entry.key
        return key in self._marked or key in self._cast_only or is_secret_field(entry, field)

    def is_public(self, entry: Entry, path: Sequence[Step]) -> bool:
        """Whether any player may read this text of an entry, as they do a role's hook."""
        is_of_role = path[0] == "roles" and entry.definition.shares("roles")
        if is_of_role and path[2] in ("hook", "bonds"):
            seated = fold(str(path[1])) in map(fold, entry.get("party", ()))
            return seated and not self.is_secret(entry)
        return not self.is_secret(entry, path[0])

    def is_marked_secret(self, entry: Entry) -> bool:
        """Whether it says `secret: true`, or counts as saying so since only secrets hold it."""
        return entry.key in self._marked

    def is_held_in_secret(self, entry: Entry) -> bool:
        return entry.key in self._marked and not entry.get("secret")

    def is_cast_only(self, entry: Entry) -> bool:
        """Whether it is in an event's cast and in no party, and so is the game master's."""
        return entry.key in self._cast_only

    def is_in_a_party(self, entry: Entry) -> bool:
        return entry.key in (self.whole or self)._players

    def named_by(self, entry: Entry) -> list[Entry]:
        """The entries that this one names outside its secret fields."""
        return [
            named
            for named, reference in self.references.get(entry, ())
            if not (reference.path and is_secret_field(entry, reference.path[0]))
        ]

    def shown_with(self, *entries: Entry) -> list[Entry]:
        """These entries and all that they name in turn: a party, and then its cards."""
        return _reached(entries, self.named_by)

    def holds_secrets(self, entry: Entry) -> bool:
        """Whether it is public, and yet shows secrets when it is printed in full."""
        return not self.is_secret(entry) and any(map(self.is_secret, self.shown_with(entry)))

    def with_changed(self, changed: Mapping[Entry, Entry]) -> "Library":
        """With other copies of some entries, which name all that they did."""

        def now(entry: Entry) -> Entry:
            return changed.get(entry, entry)

        return replace(
            self,
            entries=tuple(map(now, self.entries)),
            selected=tuple(map(now, self.selected)),
            references={
                now(user): [(now(one), at) for one, at in named]
                for user, named in self.references.items()
            },
        )

    def slug(self, entry: Entry) -> str:
        """The entry's name in paths, different from that of all others of its game and kind."""
        return (self.whole or self)._slugs[entry.system, entry.kind][entry.written_name]

    def _key(self, system: str, kind: str, name: str) -> Key:
        if (key := (system, kind, fold(name))) in self._by_name:
            return key
        return (self.whole or self)._turkish_keys.get((system, kind, turkish_fold(name)), key)

    @cached_property
    def _turkish_keys(self) -> dict[Key, Key]:
        return {(one.system, one.kind, turkish_fold(one.name)): one.key for one in self.entries}

    @cached_property
    def _by_name(self) -> dict[Key, Entry]:
        aliased = (entry for entry in self.entries if entry.alias)
        aliases = {(e.system, e.kind, fold(name)): e for e in aliased for name in e.names}
        return aliases | {entry.key: entry for entry in self.entries} | dict(self.stand_ins)

    @cached_property
    def _marked(self) -> set[Key]:
        if self.whole:
            return self.whole._marked | {entry.key for entry in self.stand_ins.values()}
        said = {entry.key for entry in (*self.entries, *self.unsound) if entry.get("secret")}
        return said | {entry.key for entry in self._held_only_by(said | self._cast_only)}

    def _held_only_by(self, secrets: set[Key]) -> set[Entry]:
        """The user's own cards to which a secret leads, and nothing public does."""

        def cards(holder: Entry) -> Iterator[tuple[Entry, Reference]]:
            for card, at in self.references.get(holder, ()):
                if at.path and card.kind not in _NEVER_HELD and "secret" not in card.data:
                    yield card, at

        own = [entry for entry in self.references if not entry.builtin]
        hidden = (
            card
            for holder in own
            if holder.key in secrets or any(is_secret_field(holder, name) for name in holder.data)
            for card, at in cards(holder)
            if holder.key in secrets or is_secret_field(holder, at.path[0])
        )
        held = {e for e in _reached(hidden, lambda e: (c for c, _ in cards(e))) if not e.builtin}
        public = (entry for entry in own if held and entry not in held and entry.key not in secrets)
        return held.difference(
            _reached(public, lambda e: (one for one in self.named_by(e) if one.key not in secrets))
        )

    @cached_property
    def _cast_only(self) -> set[Key]:
        if self.whole:
            return self.whole._cast_only
        return self._members("cast") - self._players

    @cached_property
    def _players(self) -> set[Key]:
        return self._members("party")

    def _members(self, group: str) -> set[Key]:
        own = {entry.key for entry in self.entries if not entry.builtin}
        known = {entry.key for entry in (*self.entries, *self.unsound)}

        def named(event: Entry) -> Iterator[Key]:
            kinds = event.definition.cast_kinds if group == "cast" else ()
            for name in event.get(group, ()):
                one = Reference("character", name, other_kinds=kinds).settled(event.system, known)
                yield event.system, one.kind, fold(name)

        events = _of_kind((*self.entries, *self.unsound), "event", None)
        # A user's character is not drawn into a built-in event by sharing a name.
        return {key for one in events for key in named(one) if not (one.builtin and key in own)}

    @cached_property
    def _slugs(self) -> dict[tuple[str, str], dict[str, str]]:
        names = defaultdict(list)
        for entry in self.entries:
            names[entry.system, entry.kind].append(entry.written_name)
        return {group: unique_slugs(members) for group, members in names.items()}


def is_secret_field(entry: Entry, field: Step | None) -> bool:
    """Whether the entry's game keeps this field for the game master."""
    return isinstance(field, str) and bool(entry.schema.get(field, {}).get("x-secret"))


def _reached(starts: Iterable[Entry], step: Callable[[Entry], Iterable[Entry]]) -> list[Entry]:
    found = dict.fromkeys(starts)
    waiting = list(found)
    for entry in waiting:  # it grows as entries are found
        new = [named for named in step(entry) if named not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)


def _of_kind(entries: Iterable[Entry], kind: str, system: str | None) -> list[Entry]:
    return [entry for entry in entries if entry.kind == kind and system in (None, entry.system)]
