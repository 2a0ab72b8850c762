"""The names that the formulas of each kind can use, and their types."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from sheetpress.formulas.types import (
    BOOLEAN,
    NUMBER,
    TEXT,
    UNKNOWN,
    Member,
    Type,
    list_of,
    named_list,
    thing,
)
from sheetpress.games.clause import CAMPAIGN, SECRET
from sheetpress.games.fields import TEXTS, Field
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
        self.type = thing(kind.replace("_", " "), self)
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
        advancing = "advances" in self.fields and self.fields["advances"].settings.get("generated")
        return (
            "campaign",
            *(["visiting", "cast_only"] if self.kind == "character" else []),
            *(["start", "traits"] if advancing else []),
        )

    def type_of(self, field: Field) -> Type:
        one = self.single_type(field)
        if field.keys:
            behind = self.single_type(field.keys)
            name = replace(TEXT, choices=field.keys.choices)
            return named_list(name, one, behind, label=TEXT)
        return list_of(one) if field.many else one

    def single_type(self, field: Field) -> Type:
        if field.fields or field.type == "group":
            inner = field.fields.items()
            return thing("group", {k: Member(self.type_of(one), one.label) for k, one in inner})
        if field.kind:
            return self._others[field.kind].type
        if field.type in (*TEXTS, "choice"):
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
            return Member(self.type_of(field), field.label, frozenset(uses))
        if name == "campaign":
            return Member(self._others["campaign"].type, say("Campaign"), frozenset({CAMPAIGN}))
        if name in ("visiting", "cast_only"):
            return Member(BOOLEAN, in_words(name), frozenset(uses))
        if name == "start":
            return Member(self.type_of(self.fields["advances"]), "Start")
        more = {"label": TEXT, "field": TEXT, "start": NUMBER, "advance": NUMBER}
        return Member(named_list(TEXT, NUMBER, UNKNOWN, **more), "Traits")
