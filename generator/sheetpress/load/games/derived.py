"""Reads derived values, each after those that it needs, and finds any circle among them."""

from collections.abc import Mapping
from dataclasses import replace

from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import DIVIDES, NUMBER, TEXT, UNKNOWN, Member, Type, named_list
from sheetpress.games.clause import SECRET, Clause
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.names import KindNames, NotReadyError
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.text.names import cure_among
from sheetpress.model.views.scale import Scale

Key = tuple[KindNames, str]
_FORMATS = ("signed", "percent", "money", "decimal")
_MOST_NAMED = 30


def read_derived(
    written: Mapping[Key, Written], scope: Scope, reader: ClauseReader, scales: Mapping[str, Scale]
) -> dict[Key, Clause]:
    """In an order in which they can be worked out."""
    done: dict[Key, Clause] = {}
    for first in written:
        waiting = [first]
        while waiting:
            names, name = key = waiting[-1]
            if key not in done:
                try:
                    clause = reader.clause(name, written[key], replace(scope, members=names))
                except NotReadyError as error:
                    needed = error.names, error.name
                    if needed in waiting:
                        _report_circle(waiting[waiting.index(needed) :], written, reader)
                        error.names.derived[error.name] = Member(UNKNOWN)
                    else:
                        waiting.append(needed)
                    continue
                done[key] = _with_format(clause, written[key], reader, scales)
                names.derived[name] = _member(done[key], written[key], reader)
            waiting.pop()
    return done


def _report_circle(circle: list[Key], written: Mapping[Key, Written], reader: ClauseReader) -> None:
    (own, name), start = circle[0], written[circle[0]]
    steps = [one if names is own else f"{names.kind}.{one}" for names, one in circle]
    if len(steps) > _MOST_NAMED:
        steps = [*steps[: _MOST_NAMED - 2], "…", steps[-1]]
    chain = " → ".join([*steps, name])
    formula = start.value.get("formula")
    offset = formula.value.find(circle[1 % len(circle)][1]) if formula else 0
    place = formula.place_within(max(offset, 0)) if formula else start.key_place
    message = f"{quoted(name)} depends on itself: {chain}; work one of them out another way"
    reader.fault(place, message, mistakes.BAD_FORMULA)


def _with_format(
    clause: Clause, written: Written, reader: ClauseReader, scales: Mapping[str, Scale]
) -> Clause:
    form = clause.get("format")
    if form and form not in (*_FORMATS, *scales):
        cure = cure_among(form, (*_FORMATS, *scales))
        reader.fault(written["format"].place, f"unknown format {quoted(form)}{cure}")
    settings = {**clause.settings, "format": scales.get(form, form)}
    each, label = clause.get("each"), clause.get("label")
    if each and label and label.names_variable(each.tree.value):
        settings["item_label"] = settings.pop("label")
    return replace(clause, settings=settings)


def _member(clause: Clause, written: Written, reader: ClauseReader) -> Member:
    if ("formula" in written) == ("terms" in written):
        message = f'{quoted(clause.name)} needs a "formula", or else "terms" to add up'
        reader.fault(written.key_place, message)
    type: Type = clause.get("formula").type if "formula" in written else NUMBER
    unnamed = (type.item or type).sort == "thing" and not _has_name(type.item or type)
    if (type.sort == "table" or unnamed) and not clause.get("hidden"):
        message = f'this is {type.in_words}, which cannot be printed; add "hidden: true"'
        reader.fault(written["formula"].place, message)
    if "each" in written:
        name = (clause.get("each").type.item or TEXT).as_name
        type = named_list(name if name.sort == "text" else TEXT, type, label=TEXT)
    label = written.get("label", "")
    uses = clause.uses - {DIVIDES} | ({SECRET} if clause.secret else set())
    return Member(
        type, label if label and "{" not in label else reader.words.label(clause.name), uses
    )


def _has_name(type: Type) -> bool:
    return "name" in type.members.keys()  # noqa: SIM118
