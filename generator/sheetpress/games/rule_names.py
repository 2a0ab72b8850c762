"""Checks the names in rules that stand for entries, or for the values of a derived list."""

from collections.abc import Collection, Iterable, Iterator

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import as_text
from sheetpress.games import mistakes
from sheetpress.games.clause import Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record, Records
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.model.text.names import cure_among, fold, nearest

_LIKENESS = 0.8
"""Above that of Longbow to Longsword."""


def rule_problems(record: Record) -> Iterator[Problem]:
    """Those of the rules that an entry carries."""
    assert record.entry
    records, carried = record.records, record.carried
    yield from carried.problems
    for holder, rules in carried.rules.items():
        kind = records.game.kinds[holder]
        for rule in rules:
            yield from () if record.entry.builtin else _slips(records, rule.formulas)
            path = rule.get("target", ())
            if len(path) == 2 and (names := _names_in(records, kind, path[0])):
                yield from _unknown(path[1:], names, rule.get("place"), f'"{path[0]}"')
            # The entries that an offer lists are found as any others are.
            if rule.get("field") and not (own := kind.fields[rule.get("field")]).choosing.kind:
                yield from _unlisted(records, own, rule, record.entry.place(rule.name))


def name_problems(records: Records) -> Iterator[Problem]:
    """Those of the names in a game's own formulas, and in its lists under `from` and `choose`."""
    yield from _slips(records, records.game.own_formulas)
    for kind in records.game.kinds.values():
        for own, limit in kind.limits.items():
            for clause in (limit, *limit.get("choose", ())):
                yield from _unlisted(records, own, clause, limit.get("place"))


def _slips(records: Records, formulas: Iterable[Formula]) -> Iterator[Problem]:
    """A game may speak of entries that this project lacks, so only a near miss is a mistake."""
    library, game = records.library, records.game.name
    for formula, tree in ((one, t) for one in formulas for t in one.tree.walk() if t.names):
        if any(records.find(kind, tree.value) for kind in tree.names):
            continue
        entries = (one for one in (*library.entries, *library.unsound) if one.system == game)
        names = (name for one in entries if one.kind in tree.names for name in one.names)
        meant = nearest(tree.value, names, _LIKENESS)
        if meant and _letters(meant) != _letters(tree.value):
            message = f'nothing is named "{tree.value[:60]}"; did you mean "{meant}"?'
            yield mistakes.MISSPELT_WORD.at(formula.place(tree.start), message)


def _letters(name: str) -> str:
    """Wound 3 is no slip for Wound 2."""
    return fold(name).rstrip("0123456789")


def _unlisted(records: Records, own: Field, clause: Clause, start: Place) -> Iterator[Problem]:
    if isinstance(listed := clause.get("from"), tuple):
        yield from _unknown(listed, _options(records, own.choosing), start, f'"{own.name}"')


def _unknown(
    written: Collection[str], names: Collection[str], start: Place, owner: str
) -> Iterator[Problem]:
    known = set(map(fold, names))
    for name in (one for one in written if fold(one) not in known):
        cure = cure_among(name, names) if names else ""
        yield mistakes.BAD_RULE.at(start.find(name), f'{owner} has no "{name[:60]}"{cure}')


def _options(records: Records, names: Field) -> Collection[str]:
    entries = records.library.all(names.kind, records.game.name)
    return names.choices or [name for entry in entries for name in entry.names]


def _names_in(records: Records, kind: KindDefinition, name: str) -> Collection[str]:
    """All that a named list could have, if that is known."""
    if own := kind.fields.get(name):
        return _options(records, own.keys) if own.keys else ()
    each = kind.derived[name].get("each")
    item = each.type.item
    if item and item.kinds:
        return [n for k in item.kinds for n in _options(records, Field("", "entry", kind=k))]
    if item and (choices := (item.members.get("name") or each).type.choices or item.choices):
        return tuple(choices)
    if kind.reads([each]).keys().isdisjoint(kind.fields):
        return [as_text(one) for one in records.blank(kind).value(each, {}) or ()]
    return ()
