"""The sorts of value that a formula can have, known before any entry is read."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from sheetpress.model.views.scale import Scale

DIVIDES = "division"
"""The use of a divisor that might be zero."""
EVERY = "every "
"""With a kind's name after it, both the name and the use of the list of all its entries."""


@dataclass(frozen=True)
class Member:
    """A name that a formula can use. Its `uses` pass to every formula that does."""

    type: "Type"
    label: str = ""
    uses: frozenset[str] = frozenset()


class Members(Protocol):
    def get(self, name: str, /) -> Member | None: ...
    def keys(self) -> Collection[str]: ...


@dataclass(frozen=True, eq=False)
class Type:
    """`sort` is number, text, boolean, list, thing, table, either, or unknown (any).

    `item` is a list's item or a table's row, and `key` a table's key. A list is `named` if its
    items have a name and a value. `noun` says what a thing is: `move`. If it is an entry, it is
    of one of the `kinds`. A text may be the name of an entry of the kinds that it `names`.
    With `aliases` it is matched as names are, and each of those stands for the value under it.
    """

    sort: str
    item: "Type | None" = None
    key: "Type | None" = None
    members: Members = field(default_factory=dict[str, Member])
    noun: str = ""
    named: bool = False
    choices: tuple[str, ...] = ()
    scale: Scale | None = None
    never_zero: bool = False
    kinds: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    aliases: Mapping[str, str] | None = None

    @property
    def as_name(self) -> "Type":
        """An entry is compared by its name."""
        name = self.members.get("name")
        return name.type if name else self

    @property
    def in_words(self) -> str:
        if self.sort == "thing":
            return f"{'an' if self.noun[:1] in 'aeiou' else 'a'} {self.noun}"
        return _IN_WORDS[self.sort]

    def fits(self, *sorts: str) -> bool:
        """As in a spreadsheet, true and false count as 1 and 0."""
        return self.sort in (*sorts, "unknown") or (self.sort == "boolean" and "number" in sorts)


_IN_WORDS = {
    "number": "a number",
    "text": "text",
    "boolean": "true or false",
    "list": "a list",
    "table": "a table",
    "either": "sometimes text",
    "unknown": "none",
}
NUMBER, TEXT, BOOLEAN, UNKNOWN = map(Type, ("number", "text", "boolean", "unknown"))


def list_of(item: Type) -> Type:
    return Type("list", item)


def thing(noun: str, members: Members, kinds: Collection[str] = ()) -> Type:
    return Type("thing", members=members, noun=noun, kinds=frozenset(kinds))


@dataclass(frozen=True)
class Combined:
    """The members of an item of a named list, then those of the entry or row behind it."""

    own: Mapping[str, Member]
    behind: Members

    def get(self, name: str, /) -> Member | None:
        return self.own.get(name) or self.behind.get(name)

    def keys(self) -> Collection[str]:
        return [*self.own, *self.behind.keys()]


def named_list(name: Type, value: Type, behind: Type = UNKNOWN, **more: Type) -> Type:
    own = {key: Member(type) for key, type in {"name": name, "value": value, **more}.items()}
    item = thing(behind.noun or "item", Combined(own, behind.members), behind.kinds)
    return Type("list", item, named=True)


def common(one: Type, other: Type) -> Type | None:
    """The type of a value that may be either, or None if they do not go together."""
    if one is other or "unknown" in (one.sort, other.sort):
        return other if one.sort == "unknown" else one
    if one.sort != other.sort:
        return NUMBER if one.fits("number") and other.fits("number") else None
    if one.item and other.item:
        item = common(one.item, other.item)
        return item and replace(one, item=item, named=one.named and other.named)
    if one.sort == "thing":
        noun = one.noun if one.noun == other.noun else "item"
        return thing(noun, _Shared(one, other), one.kinds | other.kinds)
    names = one.names | other.names if one.names and other.names else frozenset()
    return Type(one.sort, scale=one.scale if one.scale is other.scale else None, names=names)


def one_of(one: Type, other: Type) -> Type | None:
    """The same, but what is sometimes a number and sometimes text can still be printed."""
    is_plain = {one.sort, other.sort} <= {"number", "text", "boolean", "either"}
    return common(one, other) or (Type("either") if is_plain else None)


class _Shared:
    """The members that several sorts of thing all have."""

    def __init__(self, *things: Type) -> None:
        each = (getattr(one.members, "_each", [one.members]) for one in things)
        self._each: list[Members] = list({id(m): m for some in each for m in some}.values())

    def get(self, name: str, /) -> Member | None:
        found, *others = (members.get(name) for members in self._each)
        for other in others:
            type = found and other and common(found.type, other.type)
            if not (type and found and other):
                return None
            found = Member(type, other.label, found.uses | other.uses)
        return found

    def keys(self) -> Collection[str]:
        first, *others = self._each
        return [name for name in first.keys() if all(name in one.keys() for one in others)]  # noqa: SIM118
