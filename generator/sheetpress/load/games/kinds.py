"""Reads what a kind has besides fields and derived values: checks, tracks and its card."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheetpress.formulas.printing import naming_gaps
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import UNKNOWN, Type, common
from sheetpress.games.clause import Clause
from sheetpress.games.definition import ALWAYS, Check, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.draft import HintReader
from sheetpress.load.games.names import KindNames
from sheetpress.load.games.style import read_colour
from sheetpress.load.games.texts import USUAL_LABELS
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.printing.colours import ROLES
from sheetpress.model.problem import Code, Severity
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.language import say
from sheetpress.model.text.names import did_you_mean, slug, usual_plural

_CODE = re.compile(r"[\w-]{1,60}")
_ONLY_OF = {
    **dict.fromkeys(
        ("advances", "ledger", "roster", "roster_lines", "roster_note", "draft", "compact"),
        "character",
    ),
    **dict.fromkeys(("even", "packing", "packing_note"), "event"),
}
_PUBLIC = ("headline", "facts", "roster", "roster_lines", "roster_note", "ledger", "compact")
_FOR_THE_GAME_MASTER = ("even", "packing", "packing_note")
_PARTS_OF_AN_ITEM = ("name", "value", "start", "advance")


def plural_of(name: str, written: Written) -> str:
    return str(written.get("plural", usual_plural(name)))


def read_kind(
    written: Written,
    names: KindNames,
    character: KindNames | None,
    derived: Mapping[str, Clause],
    scope: Scope,
    reader: ClauseReader,
) -> KindDefinition:
    """`derived` is in the order in which it can be worked out."""
    name, scope = names.kind, replace(scope, members=names)
    for key, owner in _ONLY_OF.items():
        if key in written and name != owner:
            reader.fault(written[key].key_place, f'only the {owner} can have "{key}"')

    public = reader.public(reader.clause(name, written.only(*_PUBLIC), scope))
    private = reader.clause(name, written.only(*_FOR_THE_GAME_MASTER), scope)
    plural, tracks = plural_of(name, written), written.section("tracks")
    if (paying := written.section("ledger").get("track")) and paying.value not in tracks:
        reader.fault(paying.place, f"there is no track {quoted(paying.value)}")
    for key, track in tracks.items():
        others = [name for name, one in tracks.items() if name != key and "each" not in one]
        if "buffer" in track and track.get("buffer") not in others:
            message = f'there is no other track {quoted(track.get("buffer"))} without "each"'
            reader.fault(track["buffer"].place, message)
    label = written.get("label", name.replace("_", " "))
    plural_label = written.get("plural_label", plural.replace("_", " "))
    return KindDefinition(
        name,
        plural,
        _kind_label(label, reader.words),
        _kind_label(plural_label, reader.words),
        names.fields,
        {key: derived[key] for key in names.derived},
        tuple(key for key, clause in derived.items() if not clause.trusted),
        tuple(_checks(written, names, scope, reader)),
        {key: _track(key, one, scope, reader) for key, one in tracks.items()},
        _card(written, names, character, scope, reader),
        tuple(names.fields["advances"].fields) if "advances" in written else (),
        Clause(name, {**public.settings, **private.settings}),
        tuple(HintReader(names.fields, scope, reader).hints(written.section("draft"))),
    )


def _track(name: str, written: Written, scope: Scope, reader: ClauseReader) -> Clause:
    clause = reader.clause(name, written, scope)
    if clause.get("colour", ROLES[0]) in ROLES:
        return clause
    return clause.having(colour=read_colour(written["colour"], reader))


def _kind_label(english: str, words: GameWords) -> str:
    return (
        say(english) if english in USUAL_LABELS and not words.find(english) else words.say(english)
    )


def _checks(
    written: Written, names: KindNames, scope: Scope, reader: ClauseReader
) -> Iterator[Check]:
    for code, cases in written.section("checks").items():
        if not _CODE.fullmatch(code):
            message = f"a check's name is its problem code; write it as {slug(code)[:60] or 'a-b'}"
            reader.fault(cases.key_place, message)
        meaning = next(filter(None, (case.get("help") for case in cases.value)), "")
        for case in cases.value:
            clause = reader.clause(code, case, scope, f"the check {code}")
            severities: list[Severity] = [s for s in ("error", "warning") if s in case]
            if len(severities) != 1:
                message = f'{quoted(code)} needs either an "error" or a "warning": its test'
                reader.fault(case.place, message)
                continue
            if "at" in case:
                _check_at(case["at"], names.fields, clause, reader)
            if text := clause.get("message"):
                clause = clause.having(message=replace(text, tree=naming_gaps(text.tree)))
            yield Check(Code(code, severities[0], meaning), clause.get(severities[0]), clause)


def _check_at(
    written: Written, fields: Mapping[str, Field], clause: Clause, reader: ClauseReader
) -> None:
    first, *rest = written.value.split(".")
    each = clause.get("each")
    if each and first == each.text.split()[0]:
        fields, path = {name: Field(name, "text") for name in _PARTS_OF_AN_ITEM}, rest
    else:
        path = [first, *rest]
    for step in path:
        if step not in fields:
            message = f"there is no field {quoted(step)} to report it at"
            reader.fault(written.place, message + did_you_mean(step, fields))
            return
        fields = fields[step].fields


def _card(
    written: Written,
    names: KindNames,
    character: KindNames | None,
    scope: Scope,
    reader: ClauseReader,
) -> Clause | None:
    if names.kind in ALWAYS:
        if "card" in written and written["card"].get("print", True):
            reader.fault(written["card"].key_place, f"the {names.kind} does not print as a card")
        return None
    if "card" not in written:
        return Clause("card", {})
    if not written["card"].get("print", True):
        return None
    owner, value = character.type if character else UNKNOWN, _held_value(names.kind, character)
    if character and "this" not in (*names.keys(), *scope.tables):
        scope = scope.with_variables(this=character.held_type(names.kind))
    scope = scope.with_variables(owner=owner, **{} if "value" in names.keys() else {"value": value})  # noqa: SIM118
    return reader.public(reader.clause("card", written["card"], scope, f"the {names.kind}'s card"))


def _held_value(kind: str, character: KindNames | None) -> Type:
    """The type of what a character has under the name of such a card."""
    value = UNKNOWN
    for field in character.fields.values() if character else ():
        if character and field.keys and field.keys.kind == kind:
            value = common(value, character.single_type(field)) or Type("group")
    return value if value.sort != "group" else Type("table")
