"""The fields of a kind of entry."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sheetpress.formulas.printing import said
from sheetpress.model.content.entry import Reference
from sheetpress.model.source import Step
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.text.names import fold
from sheetpress.model.views.scale import Scale

Path = tuple[Step, ...]
TEXTS = ("text", "markdown")
NUMBERS = ("integer", "number", "scale")
FORMULAS = ("formula", "template")
RULES = ("modifiers", "requirement", "offers", *FORMULAS)
"""The types of field in which an entry says something of whoever holds it."""
LAST_PLAYED = "last_played"


@dataclass(frozen=True, eq=False)
class Field:
    """`type` is text, markdown, boolean, integer, number, choice, scale, entry, group, or in RULES.

    With `keys` it holds names with values, and `keys` describes the names. A `shared` field is
    one of schemas/common/fields.json. `settings` are the rest of what its game file says of it.
    `state` has the fields that each entry which it names has as it is held.
    """

    name: str
    type: str
    label: str = ""
    scale: Scale | None = None
    kind: str = ""
    choices: tuple[str, ...] = ()
    fields: Mapping[str, "Field"] = field(default_factory=dict)
    many: bool = False
    keys: "Field | None" = None
    required: bool = False
    default: Any = None
    secret: bool = False
    shared: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    words: GameWords = field(default=AS_WRITTEN, repr=False)
    state: Mapping[str, "Field"] = field(default_factory=dict)

    @property
    def is_single(self) -> bool:
        """Whether it holds one value, which fits on a line."""
        return not (self.many or self.keys) and self.type not in ("group", "markdown")

    @property
    def is_score(self) -> bool:
        """Whether it holds a number, or names with numbers."""
        return self.type in NUMBERS and not self.many

    @property
    def is_generated(self) -> bool:
        """Whether Sheetpress adds it to a game that needs it, as it does `counts`."""
        return bool(self.settings.get("generated"))

    @property
    def is_games(self) -> bool:
        """Whether the game's file defines it."""
        return not (self.shared or self.is_generated)

    @property
    def parts(self) -> tuple["Field", ...]:
        """The fields inside it, and its `keys`."""
        return (*self.fields.values(), *self.state.values(), *filter(None, [self.keys]))

    @cached_property
    def has_scores(self) -> bool:
        """Whether a modifier could change it, or a part of it."""
        is_group = self.fields and not (self.many or self.keys)
        return any(one.has_scores for one in self.fields.values()) if is_group else self.is_score

    @property
    def choosing(self) -> "Field":
        """What `from` and `choose` are about: its keys if they are entries, and else its values."""
        has_options = self.kind or self.choices
        return self.keys if self.keys and (self.keys.kind or not has_options) else self

    @cached_property
    def limited(self) -> tuple["Field", ...]:
        """Itself and its parts, if they have `from` or `choose`."""
        own = [self] if "from" in self.settings or "choose" in self.settings else []
        return (*own, *(one for part in self.parts for one in part.limited))

    @cached_property
    def kinds_held(self) -> frozenset[str]:
        own = self.settings.get("kinds", [self.kind] if self.kind else ())
        kinds = frozenset(own).union(*(one.kinds_held for one in self.parts))
        return kinds if self.settings.get("held", True) else frozenset()

    @cached_property
    def names_entries(self) -> bool:
        return bool(self.kind) or any(one.names_entries for one in self.parts)

    @property
    def holds_prose(self) -> bool:
        return self.type == "markdown" or any(one.holds_prose for one in self.parts)

    def is_like(self, other: "Field | None") -> bool:
        """Whether whatever reads this field could read the other."""
        return other is not None and self._shape == other._shape

    @property
    def _shape(self) -> tuple[object, ...]:
        parts = [] if self.is_generated else [(f.name, f._shape) for f in self.parts]
        always = self.required or self.default is not None
        return (
            self.type,
            self.kind,
            self.choices,
            self.many,
            self.secret,
            always,
            self.scale is None,
            parts,
        )

    def printed(self, value: Any) -> Any:
        """What a user typed freely stays as it is, unless the game offers those very words."""
        if self.type == "text" and isinstance(value, str):
            offered = self.settings.get("examples", ()) if self.is_single else ()
            if value not in offered and value not in self.words.names:
                return value
        return said(value, self.words)

    def printed_name(self, name: str) -> str:
        """That of one of its named values."""
        is_offered = name in self.words.names or (self.keys and name in self.keys.choices)
        return self.words.value(name) if is_offered else name

    def item_label(self, name: str) -> str:
        """What one of its named values is called: `Archetype (thief)`."""
        return str(self.settings.get("item_label", "{name}")).replace("{name}", name)

    def implied(self, data: Mapping[str, Any], fields: Mapping[str, "Field"]) -> list[str]:
        """The names that an entry has without listing them, each unless a field says no."""
        switches = self.settings.get("implied", {}).items()
        return [
            name
            for name, switch in switches
            if switch not in fields or data.get(switch, fields[switch].default)
        ]


def spelt_among(word: str, names: Iterable[str]) -> str | None:
    """The name that `word` is, whatever its case, and with spaces or with underscores."""
    wanted = fold(word.replace("_", " "))
    return next((name for name in names if fold(name.replace("_", " ")) == wanted), None)


def single_values(
    fields: Mapping[str, Field], data: Mapping[str, Any], path: Path = ()
) -> Iterator[tuple[Path, Field, Any]]:
    """Each value that is written, and each name of a named one, with lists and groups opened."""
    for name, one in fields.items():
        if (written := data.get(name)) is None:
            continue
        here = (*path, name)
        steps = written.items() if one.keys else enumerate(written) if one.many else None
        found = [(here, written)] if steps is None else [((*here, at), v) for at, v in steps]
        for at, value in found:
            if one.keys:
                yield at, one.keys, at[-1]
            if one.fields:
                yield from single_values(one.fields, value, at)
            elif one.state and isinstance(value, Mapping):
                yield from [(at, one, value["name"])] if "name" in value else ()
                yield from single_values(one.state, value, at)
            else:
                yield at, one, value


def references(
    naming: Mapping[str, Field], fields: Mapping[str, Field], data: Mapping[str, Any]
) -> Iterator[Reference]:
    """`naming` are those of `fields` that name entries."""
    for path, one, name in single_values(naming, data):
        if one.kind:
            yield Reference(one.kind, name, path, not one.name, one.settings.get("repeats", False))
    for one in naming.values():
        if one.default is not None and one.name not in data:
            defaults = single_values({"": one}, {"": one.default})
            yield from (Reference(inner.kind, name) for _, inner, name in defaults if inner.kind)
        if "implied" in one.settings:
            yield from (Reference(one.kind, name) for name in one.implied(data, fields))
