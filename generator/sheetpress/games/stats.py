"""An entry's values as they are printed: derived values with their sums, and labelled fields."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from sheetpress.formulas.printing import said
from sheetpress.formulas.values import Thing, as_text, identity
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import Clause
from sheetpress.games.fields import TEXTS, Field
from sheetpress.games.modifiers import Change
from sheetpress.games.records import Record
from sheetpress.games.values import Group, field_value
from sheetpress.model.text.language import say, spoken
from sheetpress.model.text.numbers import Number, decimal, signed
from sheetpress.model.views.card import Fact
from sheetpress.model.views.scale import Scale
from sheetpress.model.views.stat import Stat, Term

_CENTS = 2
_FULL_STOPS = (".", "!", "?")


def stat(record: Record, name: str) -> Stat:
    clause, value = record.kind.derived[name], record[name]
    if not (each := clause.get("each")):
        whole = Case(record, clause)
        return _stat(whole, whole.label, value)
    whole, parts = Case(record, clause, {each.tree.value: None}), {}
    for case, item in zip(cases_of(record, clause), value or (), strict=False):
        own = case.text("item_label", as_text(said(case.item, record.words)))
        parts[item["name"]] = _stat(case, own, item["value"])
    heading = whole.text("heading_note") if parts else ""
    return Stat(whole.label, parts, reason=heading)


def _stat(case: Case, label: str, value: Any) -> Stat:
    clause, words = case.clause, case.record.words
    if value is None:
        return Stat(label, None, reason=case.text("otherwise", say("it has no value here")))
    is_number = type(value) in (int, Fraction)
    terms = _terms(case) if is_number else []
    reason, formula = case.text("note", value=value), clause.get("formula")
    if clause.get("format") == "money" and is_number:
        return Stat(label, decimal(value, _CENTS), _money(terms), reason)
    shown = case.text("shown", value=value) or _formatted(said(value, words), clause.get("format"))
    explained = terms or "note" in clause.settings or case.item is not None or clause.get("held")
    is_plain = explained or not formula or isinstance(value, str) or formula.tree.op == "constant"
    written = "" if is_plain else " ".join(formula.text.removeprefix("=").split())
    plain = tuple(Term(*term) for term in terms)
    kept = float(value) if clause.get("format") == "decimal" and is_number else _plain(value)
    return Stat(label, kept, plain, reason, shown, written)


def _terms(case: Case) -> list[tuple[str, Number]]:
    record, clause = case.record, case.clause
    if formula := clause.get("formula"):
        terms = record.value(formula, case.variables, run=formula.terms) or []
    else:
        cases = (
            one for term in clause.get("terms") for one in cases_of(record, term, **case.variables)
        )
        terms = [(one.label, value) for one in cases if (value := one.value("formula")) is not None]
    path = (clause.name, *([] if case.item is None else [identity(as_text(case.item))]))
    changes = record.modifiers.changes.get(path, []) if record.modifiers else []
    if changes and not terms and formula:
        terms = [(formula.as_term(), record.value(formula, case.variables))]
    return _with_changes(terms, changes)


def _with_changes(
    terms: list[tuple[str, Number]], changes: list[Change]
) -> list[tuple[str, Number]]:
    kept = [] if changes and changes[0].is_base else terms
    return [*kept, *((one.label, one.amount) for one in changes)]


def modified_fields(record: Record) -> Iterator[tuple[str, Stat]]:
    """Each number of a field that a modifier changes, under its path: `abilities.STR`."""

    def changed(field: Field, path: tuple[str, ...], before: Any, now: Any) -> Iterator[Any]:
        for name, part in field.fields.items() if field.has_scores else ():
            yield from changed(part, (*path, name), before[name], now[name])
        written = {identity(one): one["value"] for one in before} if field.keys else {}
        numbers = [(path, path, field.label, before, now)] if not field.keys else []
        for one in now if field.keys else ():
            paths = (*path, identity(one)), (*path, one["name"])
            numbers.append((*paths, one["label"], written.get(identity(one)), one["value"]))
        for key, names, label, first, value in numbers:
            if record.modifiers and (changes := record.modifiers.changes.get(key)):
                terms = _with_changes([("", first)] if first else [], changes)
                shown = single_text(field, value)
                yield ".".join(names), Stat(label, value, tuple(Term(*t) for t in terms), "", shown)

    for name in record.kind.numbers if record.modifiers else ():
        if field := record.kind.fields.get(name):
            now = record[name]
            yield from changed(field, (name,), record.unmodified(name), now)


def _money(terms: list[tuple[str, Number]]) -> tuple[Term, ...]:
    """Only the running total is rounded, so the terms add up to the exact sum, rounded once."""
    totals = (decimal(total, _CENTS) for total in accumulate(value for _, value in terms))
    steps = zip(terms, pairwise((Decimal(0), *totals)), strict=True)
    return tuple(Term(label, after - before) for (label, _), (before, after) in steps)


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | Fraction | None) else as_text(value)


def _formatted(value: Any, form: Scale | str | None) -> str:
    if type(value) not in (int, Fraction) or form in (None, "decimal"):
        return as_text(value)
    if isinstance(form, Scale):
        return form.text(value)
    if form == "money":
        return spoken().number(f"{decimal(value, _CENTS):,}")
    return signed(value) if form == "signed" else spoken().percent_pattern.format(as_text(value))


def single_text(field: Field, value: Any) -> str:
    """One value of a field: `Good (6)`, `+2`, `Rope`."""
    if isinstance(value, Group):
        facts = field_facts(field.fields.values(), value)
        return ", ".join(f"{fact.label} {fact.value}" for fact in facts)
    text = _formatted(field.printed(value), field.settings.get("format") or field.scale)
    if field.state and value and (state := state_facts(field, value, brief=True)):
        return f"{text} ({', '.join(f'{one.label} {one.value}'.strip() for one in state)})"
    return text and str(field.settings.get("shown", "{value}")).replace("{value}", text)


def state_facts(field: Field, held: Record, brief: bool = False) -> list[Fact]:
    """What is not as usual about a held entry. In `brief`, a tick is its label alone."""
    return [
        Fact(one.label, "" if brief and held[name] is True else text)
        for name, one in field.state.items()
        if (text := field_text(one, held[name]))
        and text != field_text(one, field_value(one, {}, held))
    ]


def field_text(field: Field, value: Any) -> str:
    """A field's whole value, on one line."""
    if field.keys:
        names = (item.entry_name or field.printed_name(item["name"]) for item in value)
        pairs = zip(names, value, strict=True)
        return ", ".join(f"{name} {single_text(field, item['value'])}" for name, item in pairs)
    if field.many:
        items = [single_text(field, one) for one in value]
        if field.type in TEXTS and all(item.endswith(_FULL_STOPS) for item in items[:-1]):
            return " ".join(items)
        return ("; " if field.fields or any("," in item for item in items) else ", ").join(items)
    return single_text(field, value)


def field_facts(fields: Iterable[Field], values: Thing) -> Iterator[Fact]:
    """Each public field that has a value. Named values stand under their own names."""
    for field in fields:
        value, is_imported = values[field.name], field.settings.get("other_columns")
        if field.secret:
            continue
        if field.keys:
            for item in value:
                # Lists exported from a database have headings such as casting_time.
                label = item["label"].replace("_", " ") if is_imported else item["label"]
                yield Fact(label, single_text(field, item["value"]))
        elif text := field_text(field, value):
            yield Fact(field.label, text)


def texts(record: Record, fields: Iterable[Field] | None = None) -> Iterator[Fact]:
    """The game's own Markdown fields, each under its label. A list of them gets bullets."""
    for field in record.kind.own_fields if fields is None else fields:
        if field.type == "markdown" and not field.keys and (text := record[field.name]):
            yield Fact(field.label, "\n".join(f"- {one}" for one in text) if field.many else text)


def listed_facts(
    record: Record, lines: Iterable[Clause], missing: str | None = None, **variables: Any
) -> Iterator[Fact]:
    """Each line shows a field or a derived value, or has a label and a value of its own.

    A line with no value is left out, unless there is a `missing` text to stand for it.
    """
    for line in lines:
        for case in cases_of(record, line, **variables):
            name = line.get("show")
            field = record.kind.fields.get(name)
            if field and field.keys and "label" not in line.settings:
                yield from field_facts([field], record)
                continue
            if field:
                label, text = field.label, field_text(field, record[name])
            elif name:
                derived = stat(record, name)
                label, text = derived.label, "" if derived.value is None else derived.text
            else:
                label, text = record.words.label(line.name) or case.label, ""
            text = case.text("value", text)
            if text or missing is not None:
                yield Fact(case.text("label", label), text or missing or "")
