"""The names that the formulas of each kind can use, and their types."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property

from sheetpress.formulas.types import (
    BOOLEAN,
    NUMBER,
    TEXT,
    UNKNOWN,
    Combined,
    Member,
    Type,
    common,
    list_of,
    named_list,
    thing,
)
from sheetpress.games.clause import CAMPAIGN, SECRET
from sheetpress.games.fields import RULES, TEXTS, Field
from sheetpress.model.text.language import say
from sheetpress.model.text.names import in_words


class NotReadyError(Exception):
    """A formula names a derived value whose own formula has not been read yet."""

    def __init__(self, names: "KindNames", name: str) -> None:
        super().__init__(name)
        self.names, self.name = names, name


def use_of(field: str) -> str:
    return f"field {field}"


class KindNames:
    """`derived` has None for each value that is not ready. `figures` are the campaign's."""

    def __init__(self, kind: str, fields: Mapping[str, Field], others: Mapping[str, "KindNames"]):
        self.kind, self.fields, self._others = kind, fields, others
        self.type = thing(kind.replace("_", " "), self, [kind])
        self.derived: dict[str, Member | None] = {}
        self.figures: Collection[str] = ()
        self._made: dict[str, Member] = {}

    def get(self, name: str, /) -> Member | None:
        if name in self.derived:
            if not (member := self.derived[name]):
                raise NotReadyError(self, name)
            return member
        if name in self.fields or name in self.given:
            if name not in self._made:
                self._made[name] = self._member(name)
            return self._made[name]
        return self._others["campaign"].get(name) if name in self.figures else None

    def keys(self) -> Collection[str]:
        return [*self.fields, *self.derived, *self.given]

    @property
    def given(self) -> tuple[str, ...]:
        """The names that are no fields, but are there without being derived."""
        advancing = "advances" in self.fields and self.fields["advances"].is_generated
        return (
            "campaign",
            *(["visiting", "cast_only"] if self.kind == "character" else []),
            *(["start", "traits"] if advancing else []),
            *(["unmodified"] if self._game_has_modifiers else []),
        )

    @cached_property
    def _game_has_modifiers(self) -> bool:
        fields = (one for kind in self._others.values() for one in kind.fields.values())
        return any(one.type == "modifiers" for one in fields)

    def held_type(self, kind: str) -> Type:
        """An entry of that kind as this one may hold it, with what any field keeps beside it."""
        fields, entry = list(self.fields.values()), self._others[kind]
        own = {} if "value" in entry.fields else {"value": UNKNOWN}
        for field in fields:  # it grows as groups are opened
            fields += (*field.fields.values(), *field.state.values())
            state = {k: self.type_of(one) for k, one in field.state.items() if field.kind == kind}
            if field.keys and field.keys.kind == kind and "value" in own:
                state["value"] = self.single_type(field)
            own |= {k: common(own.get(k, UNKNOWN), one) or own[k] for k, one in state.items()}
        members = {name: Member(type, in_words(name)) for name, type in own.items()}
        return replace(entry.type, members=Combined(members, entry))

    def type_of(self, field: Field) -> Type:
        one = self.single_type(field)
        if field.keys:
            behind = self.single_type(field.keys)
            name = replace(TEXT, choices=field.keys.choices, names=behind.kinds)
            return named_list(name, one, behind, label=TEXT)
        return list_of(one) if field.many else one

    def single_type(self, field: Field) -> Type:
        if field.fields or field.type == "group":
            inner = field.fields.items()
            return thing("group", {k: Member(self.type_of(one), one.label) for k, one in inner})
        if field.kind:
            entry = self._others[field.kind].type
            state = {k: Member(self.type_of(one), one.label) for k, one in field.state.items()}
            return replace(entry, members=Combined(state, entry.members)) if state else entry
        if field.type in (*TEXTS, "choice", *RULES) and field.type != "formula":
            return replace(TEXT, choices=field.choices)
        sorts = {"boolean": BOOLEAN, "unknown": UNKNOWN}
        lowest = field.settings.get("min", field.scale.lowest if field.scale else 0)
        return sorts.get(field.type) or replace(NUMBER, scale=field.scale, never_zero=lowest > 0)

    def _member(self, name: str) -> Member:
        field = self.fields.get(name)
        in_campaign = self.kind == "campaign" or name == "visiting"
        uses = {use_of(name), *([CAMPAIGN] if in_campaign else [])}
        if field and not (field.shared and name == "campaign"):
            uses |= {SECRET} if field.secret else set()
            type = replace(TEXT, names=self.type.kinds) if name == "name" else self.type_of(field)
            return Member(type, field.label, frozenset(uses))
        if name == "campaign":
            return Member(self._others["campaign"].type, say("Campaign"), frozenset({CAMPAIGN}))
        if name in ("visiting", "cast_only"):
            return Member(BOOLEAN, in_words(name), frozenset(uses))
        if name == "unmodified":
            return Member(thing("group", self))
        if name == "start":
            return Member(self.type_of(self.fields["advances"]), "Start")
        more = {"label": TEXT, "field": TEXT, "start": NUMBER, "advance": NUMBER}
        return Member(named_list(TEXT, NUMBER, UNKNOWN, **more), "Traits")
