"""Turns one entry's node, from a document, a spreadsheet or a deck, into a candidate."""

from dataclasses import replace

from sheetpress.load import mistakes
from sheetpress.load.languages.content import other_name
from sheetpress.load.reading import Candidate, Reading
from sheetpress.load.roll_tables import with_ranges
from sheetpress.load.secrets.entries import EntrySecrets, may_hide
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.shaping.swallowed import swallowed_fields
from sheetpress.load.syntax.nodes import names_in
from sheetpress.load.words import intended, quoted, with_article
from sheetpress.model.content.entry import Entry
from sheetpress.model.source import Node, Source


def read_entry(
    node: Node, system: str, kind: str, source: Source, reading: Reading, is_hidden: bool = False
) -> None:
    """`is_hidden` says that its file marks it so, in the way of the tool that it was written in."""
    file = reading.file
    if not isinstance(node.value, dict):
        if node.value is not None:
            name = node.value if isinstance(node.value, str) else "…"
            sample = quoted(f"- name: {name.removeprefix('name:')}")
            message = f"{with_article(kind)} is written as fields, starting with {sample}"
            problem = reading.report(mistakes.WRONG_TYPE, node.place(source), message)
            reading.give_up("", problem, [name.removeprefix("name:"), *names_in(node)])
        return
    game, rule = reading.options.systems[system], reading.options.systems.rule(system, kind)
    node = with_ranges(node, game.dice) if game.kinds[kind].is_roll_table else node
    shaper = Shaper(source, trusted=file.builtin and game.builtin and not file.selected)
    data, shaped = shaper.mapping(node, rule, f"this {kind}")
    is_hidden = is_hidden or (not file.builtin and reading.options.is_hidden(file.path))
    secrets = None
    if data and not shaper.trusted and (is_hidden or may_hide(repr(data))):
        secrets = EntrySecrets(shaped, rule, source, reading)
        if public := secrets.withheld(is_hidden):
            again = Shaper(source) if shaper.faults else shaper  # what was at fault is missing now
            data, shaped = again.mapping(public, rule, f"this {kind}")
    data = data or {}
    name = data.get("name", "")
    for problem in shaper.problems:
        named = problem.message.replace(f"this {kind} has no", f"{kind} {quoted(name)} has no", 1)
        reading.problems.append(replace(problem, message=named) if name else problem)
    entry = Entry(
        system,
        kind,
        name or _likely_name(node),
        data,
        source,
        shaped,
        game.kinds[kind],
        file.builtin,
        rule.field_schemas,
        file.inherited,
        other_name(data, game.kinds[kind], game.synonyms),
        originals=secrets.originals if secrets else (),
        passages=secrets.passages if secrets else (),
    )
    swallowed = [] if shaper.trusted else list(swallowed_fields(entry, rule))
    reading.problems += swallowed
    fault = next((p for p in (*shaper.problems, *swallowed) if p.is_certain_error), None)
    fit, doubts = shaper.fit_for_rules and bool(name), secrets.doubts if secrets else []
    # A field that slid into a text has been reported as that.
    doubts = [one for one in doubts if all(one.line != other.line for other in swallowed)]
    reading.candidates.append(Candidate(entry, file.selected, fault, fit, doubts))


def _likely_name(node: Node) -> str:
    """The name of an entry whose `name` is mistyped or at fault."""
    for key, child in node.fields.items():
        if intended(key, ("name",)) and isinstance(child.value, str):
            return f"{child.value} {getattr(child, 'lost', '')}".strip()
    return ""
