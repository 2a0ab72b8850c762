"""Turns a YAML or JSON document into entries."""

from collections.abc import Iterator
from dataclasses import replace

from sheetpress.load import codes
from sheetpress.load.deck_finding import records_in
from sheetpress.load.games.definitions import game_file
from sheetpress.load.games.schemas import layouts_key
from sheetpress.load.languages.content import other_name
from sheetpress.load.nodes import ASIDES, Anchored, Faulty, moved
from sheetpress.load.reading import Candidate, Reading
from sheetpress.load.schema import Rule, rule_for
from sheetpress.load.secrets.entries import EntrySecrets, may_hide
from sheetpress.load.shape import Shaper
from sheetpress.load.swallowed import swallowed_fields
from sheetpress.load.words import intended, matching, plain, quoted, with_article
from sheetpress.model.entry import Entry
from sheetpress.model.names import listing
from sheetpress.model.problem import Code, Problem, shown_path
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.version import FORMAT

_USUAL_LISTS = ("powers", "drawbacks", "characters", "campaigns", "events")
"""What a file whose game is not known is most likely to hold."""
_YES_OR_NO = Rule({"type": "boolean"})


def read_documents(documents: list[Node], source: Source, reading: Reading) -> None:
    named: Node | None = None
    for document in documents:
        defined = None
        if isinstance(document.value, dict) and (game := game_file(document, source, False)):
            defined = _field(document, "game")
            rest = {key: node for key, node in document.value.items() if key not in game.fields}
            document = moved(document, rest)
            defined = defined and moved(defined, game.name)
        if not defined and (records := _foreign_records(document, reading)):
            from sheetpress.load.decks import read_deck

            system = str(named.value) if named and named.value else None
            read_deck(document, records, system, source, reading)
        elif not defined and _is_another_tools(document, source, reading):
            file = shown_path(source.path)
            reading.notes.append(f"Passed over {file}, which is not Sheetpress content.")
        elif isinstance(document.value, dict):
            own = _field(document, "system") or defined
            named = own if own and own.value else named
            _read_document(document, document.value, named, source, reading)
        elif document.value is not None:
            found = "a list of plain values" if isinstance(document.value, list) else "plain text"
            message = f'this file is {found}; each entry needs fields, starting with "- name:"'
            _skip(document, codes.WRONG_TYPE, document.place(source), message, reading)


def _foreign_records(document: Node, reading: Reading) -> list[Node]:
    # Most files are known by these, with no game read.
    ours = ("system", "layouts", *_USUAL_LISTS)
    if not records_in(document, ours):
        return []
    games, system = reading.options.systems, reading.options.system
    kinds = [
        kind for game in games.sound([system] if system else ()) for kind in game.kinds.values()
    ]
    plurals = [kind.plural for kind in kinds] if system else _any_games_lists(reading)
    return records_in(document, (*ours, *plurals))


def _is_another_tools(document: Node, source: Source, reading: Reading) -> bool:
    """Whether it is JSON with no entry in it, and no key that is ours or a slip for one."""
    keys = document.value if isinstance(document.value, dict) else {}
    if source.path.suffix.lower() != ".json" or not keys or any(_names(document)):
        return False
    ours = ("system", "format", "game", *_any_games_lists(reading))
    return not any(matching(key, ours) or intended(key, ours) for key in keys)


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
            problem = codes.WRONG_TYPE.at(node.place(source), message)
            reading.problems.append(problem)
            reading.give_up("", problem, [name.removeprefix("name:"), *_names(node)])
        return
    game, rule = reading.options.systems[system], reading.options.systems.rule(system, kind)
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
    if shaper.problems:
        owner = f"{kind} {quoted(name)} has no"
        reading.problems += [
            _reworded(problem, f"this {kind} has no", owner) if name else problem
            for problem in shaper.problems
        ]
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
        other_name(data, game.synonyms),
        originals=secrets.originals if secrets else (),
    )
    swallowed = [] if shaper.trusted else list(swallowed_fields(entry, rule))
    reading.problems += swallowed
    fault = next((p for p in (*shaper.problems, *swallowed) if p.is_certain_error), None)
    fit, doubts = shaper.fit_for_rules and bool(name), secrets.doubts if secrets else []
    # A field that slid into a text has been reported as that.
    doubts = [one for one in doubts if all(one.line != other.line for other in swallowed)]
    reading.candidates.append(Candidate(entry, file.selected, fault, fit, doubts))


def newer_format(document: Node, source: Source) -> Problem | None:
    node = _field(document, "format")
    written = node.value.strip()[:9] if node and isinstance(node.value, str) else ""
    if node is None or not written.isdecimal() or int(written) <= FORMAT:
        return None
    message = (
        f"this file is in format {written}, and this Sheetpress reads only format {FORMAT}; "
        "update Sheetpress"
    )
    return codes.NEWER_FORMAT.at(node.place(source), message)


def _read_document(
    document: Node, fields: dict[str, Node], named: Node | None, source: Source, reading: Reading
) -> None:
    if refusal := newer_format(document, source):
        reading.problems.append(refusal)
        reading.give_up(source.text, refusal, list(_names(document)))
        return
    if breaks := _field(document, plain("line_breaks")):
        shaper = Shaper(source)
        keeps, _ = shaper.value(breaks, _YES_OR_NO, "line_breaks")
        reading.problems += shaper.problems
        source = replace(source, line_breaks=bool(keeps))
        fields = {key: node for key, node in fields.items() if node is not breaks}
    if _field(document, "name") and len(list(_names(document))) < 2:
        message = (
            'an entry must be in a list; put "powers:", "characters:" or another heading above '
            'it, and start it with "- name:"'
        )
        _skip(document, codes.WRONG_TYPE, document.place(source), message, reading)
        return
    if not named and not reading.options.system:
        if not _lists(fields, _any_games_lists(reading), source, reading):
            return
        named = next((n for key, n in fields.items() if intended(key, ("system",))), None)
    written = named.value if named else None
    if isinstance(written, list | dict):
        written = "[…]" if isinstance(written, list) else "{…}"
    place = (named or document).place(source)
    system = reading.system_named(written, place, 'add a line such as "system: dude"')
    if isinstance(system, Problem):
        reading.give_up(source.text, system, list(_names(document)))
        return
    own = {one.plural: kind for kind, one in reading.options.systems[system].kinds.items()}
    for plural, node in _lists(fields, (*own, layouts_key(own)), source, reading):
        if plural == layouts_key(own):
            items = node.value if isinstance(node.value, list) else [node]
            reading.layouts += [(system, item, source) for item in items]
        elif (kind := own.get(plural)) is None:
            message = f"{system} has no {plural}, only {listing(own)}"
            _skip(node, codes.UNKNOWN_FIELD, node.place(source, key=True), message, reading)
        elif isinstance(node.value, list) or _field(node, "name"):
            for item in node.value if isinstance(node.value, list) else [node]:
                read_entry(item, system, kind, source, reading)
        else:
            message = f'"{plural}" must be a list in which each {kind} starts with "- name:"'
            _skip(node, codes.WRONG_TYPE, node.place(source), message, reading)


def _any_games_lists(reading: Reading) -> tuple[str, ...]:
    games = reading.options.systems
    plurals = (kind.plural for game in games.sound(games) for kind in game.kinds.values())
    return tuple(dict.fromkeys((*_USUAL_LISTS, *plurals, layouts_key(()))))


def _lists(
    fields: dict[str, Node], plurals: tuple[str, ...], source: Source, reading: Reading
) -> list[tuple[str, Node]]:
    """Each list, under its plural. The document's other keys are checked on the way."""
    lists, seen, top_keys = [], dict[str, Node](), ("system", "format", *plurals)
    for key, node in fields.items():
        known, place = matching(key, (*top_keys, *_USUAL_LISTS)), node.place(source, key=True)
        if known in seen:
            message = (
                f"{quoted(key)} is already given on line {seen[known or ''].key_line}; keep one"
            )
            reading.problems.append(codes.DUPLICATE_KEY.at(place, message))
        if known is None:
            close = intended(key, top_keys)
            if key.startswith(ASIDES) or (not close and _holds_anchors(node)):
                continue
            cure = f"a file holds {listing(top_keys)}; is this line indented enough?"
            message = f"unknown field {quoted(key)}; " + (
                f'did you mean "{close}"?' if close else cure
            )
            _skip(node, codes.UNKNOWN_FIELD, place, message, reading)
            continue
        seen[known] = node
        if known == "format":
            shaper = Shaper(source)
            shaper.value(node, rule_for("common", "settings").fields["format"], "format")
            reading.problems += shaper.problems
        elif known != "system" and node.value:
            lists.append((known, node))
    return lists


def _skip(node: Node, code: Code, place: Place, message: str, reading: Reading) -> None:
    problem = code.at(place, message)
    reading.problems.append(problem)
    names = list(_names(node))
    if isinstance(node.value, dict):
        names += node.value
    if names:
        reading.give_up(place.source.text, problem, names)


def _holds_anchors(node: Node) -> bool:
    parts = list(node.value.values()) if isinstance(node.value, dict) else node.value
    if isinstance(node, Anchored | Faulty):
        return True
    return isinstance(parts, list) and all(isinstance(part, Anchored) for part in parts)


def _field(node: Node, name: str) -> Node | None:
    fields = node.value if isinstance(node.value, dict) else {}
    return next((child for key, child in fields.items() if plain(key) == name), None)


def _names(node: Node, depth: int = 3) -> Iterator[str]:
    if (name := _field(node, "name")) and isinstance(name.value, str):
        yield name.value
    if depth and isinstance(node.value, dict | list):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _names(child, depth - 1)


def _likely_name(node: Node) -> str:
    """The name of an entry whose `name` is mistyped or at fault."""
    for key, child in node.value.items() if isinstance(node.value, dict) else ():
        if intended(key, ("name",)) and isinstance(child.value, str):
            return f"{child.value} {getattr(child, 'lost', '')}".strip()
    return ""


def _reworded(problem: Problem, old: str, new: str) -> Problem:
    return replace(problem, message=problem.message.replace(old, new, 1))
