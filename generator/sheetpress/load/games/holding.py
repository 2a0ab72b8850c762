"""Reads what each kind holds and may choose, and settles whom an entry's rules are about."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import UNKNOWN
from sheetpress.games.clause import Clause
from sheetpress.games.definition import ALWAYS, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.names import KindNames
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.text.names import did_you_mean


def with_holding(
    kinds: Mapping[str, KindDefinition],
    written: Mapping[str, Written],
    names: Mapping[str, KindNames],
    scope: Scope,
    reader: ClauseReader,
) -> dict[str, KindDefinition]:
    scopes = {name: replace(scope, members=names[name]) for name in kinds}
    kinds = {
        name: replace(
            kind,
            scope=scopes[name],
            held_lists=dict(_held_lists(kind, written[name], reader)),
            limits=dict(
                _limits(kind.fields, written[name].section("fields"), scopes[name], reader)
            ),
        )
        for name, kind in kinds.items()
    }
    played = [n for n in kinds if n == "character" or {"tracks", "sheet"} & {*written[n].value}]
    holders = {name: _holders(name, kinds, played) for name in kinds if kinds[name].rule_fields}
    return {
        name: replace(
            kind,
            holders={
                one: scopes[one].with_variables(this=names[one].held_type(name))
                for one in holders.get(name, ())
            },
            offered_kinds={
                field.name: field.choosing.kind
                for one in holders.get(name, ())
                for field in kinds[one].counted_fields
            },
            is_holder=any(name in some for some in holders.values()),
        )
        for name, kind in kinds.items()
    }


def _holders(name: str, kinds: Mapping[str, KindDefinition], played: list[str]) -> list[str]:
    """Those that are played come first: a calling lists knacks, but a character has them."""
    holding = [one for one in kinds if name in kinds[one].kinds_held and one not in ALWAYS[1:]]
    first = sorted((one for one in played if one in (name, *holding)), key="character".__ne__)
    return first or holding or ["character" if "character" in kinds else name]


def _held_lists(
    kind: KindDefinition, written: Written, reader: ClauseReader
) -> Iterator[tuple[str, Field]]:
    for name, clause in kind.derived.items():
        if not clause.get("held"):
            continue
        type = clause.get("formula").type if "formula" in clause.settings else None
        held = type and (type.item or type).kinds
        if "each" in clause.settings or not (held or (type and type.sort == "unknown")):
            place = written.section("derived").get(name, written).key_place
            reader.fault(
                place, 'only entries can be "held"; give this a formula for a list of them'
            )
        label = clause.get("label").text if "label" in clause.settings else "{"
        yield (
            name,
            Field(
                name,
                "entry",
                reader.words.label(name) if "{" in label else label,
                many=True,
                secret=clause.secret,
                settings={"reads": kind.reads(clause.formulas), "kinds": held or frozenset()},
                words=reader.words,
            ),
        )


def _limits(
    fields: Mapping[str, Field], written: Mapping[str, Written], scope: Scope, reader: ClauseReader
) -> Iterator[tuple[Field, Clause]]:
    for name, one in written.items():
        if field := fields.get(name):
            names = scope.kinds.get(field.kind, UNKNOWN).members.keys()
            if (test := field.settings.get("repeats_if")) and test not in names:
                message = f"a {field.kind} has no {quoted(test)}{did_you_mean(test, names)}"
                reader.fault(one["repeats_if"].place, message)
            for key in field.state.keys() & names:
                message = f"each {field.kind} has a {quoted(key)} already; choose another name"
                reader.fault(one["with"][key].key_place, message)
            if "from" in one or "choose" in one:
                clause = reader.clause(name, one.only("from", "besides", "choose"), scope)
                yield field, clause.having(place=one.place)
            inner = one.section("fields") | one.section("with")
            yield from _limits({**field.fields, **field.state}, inner, scope, reader)
