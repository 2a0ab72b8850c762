"""Turns a YAML or JSON document into entries."""

from dataclasses import replace

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import advice, is_mapping, is_ours
from sheetpress.load.entries import read_entry
from sheetpress.load.games.definitions import game_file
from sheetpress.load.games.schemas import layouts_key
from sheetpress.load.reading import Reading
from sheetpress.load.shaping.schema import Rule, rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.syntax.nodes import ASIDES, Anchored, Faulty, field_of, moved, names_in
from sheetpress.load.words import intended, matching, plain, quoted
from sheetpress.model.printing.pdf_form import PDF_FORMS
from sheetpress.model.problem import Code, Problem, shown_path
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.names import listing
from sheetpress.model.version import FORMAT

_USUAL_LISTS = ("powers", "drawbacks", "characters", "campaigns", "events")
"""What a file whose game is not known is most likely to hold."""
_YES_OR_NO = Rule({"type": "boolean"})


def read_documents(documents: list[Node], source: Source, reading: Reading) -> None:
    named: Node | None = None
    for document in documents:
        defined = None
        if isinstance(document.value, dict) and (game := game_file(document, source, False)):
            defined = field_of(document, "game")
            rest = {key: node for key, node in document.value.items() if key not in game.fields}
            document = moved(document, rest)
            defined = defined and moved(defined, game.name)
        if is_mapping(document) or (
            not defined and _read_foreign(document, named, source, reading)
        ):
            continue
        if isinstance(document.value, dict):
            own = field_of(document, "system") or defined
            named = own if own and own.value else named
            known = len(reading.problems)
            _read_document(document, named, source, reading)
            _offer_map(document, named, reading, known)
        elif document.value is not None:
            found = "a list of plain values" if isinstance(document.value, list) else "plain text"
            message = f'this file is {found}; each entry needs fields, starting with "- name:"'
            _skip(document, mistakes.WRONG_TYPE, document.place(source), message, reading)


def _read_foreign(document: Node, named: Node | None, source: Source, reading: Reading) -> bool:
    """Whether it is another tool's, and so has been dealt with."""
    if not document.children or _names_a_game(field_of(document, "system"), reading):
        return False
    keys = _our_keys(document, named, reading)
    if is_ours(document, keys) and not _is_claimed(document, keys, source, reading):
        return False
    from sheetpress.load.decks import read_deck

    if read_deck(document, (named and named.text) or None, source, reading):
        return True
    if not document.fields or is_ours(document, ("format", "game", *_any_games_lists(reading))):
        return False
    if source.path.suffix.lower() == ".json" and not any(names_in(document)):
        file = shown_path(source.path)
        reading.notes.append(f"Passed over {file}, which is not Sheetpress content.")
        reading.notes += [f"In it, no entry was found; {advice(document)}."] * _has_sets(document)
        return True
    if is_data := _has_sets(document) and not _holds_anchors(document):
        message = f"no entry was found in this file; {advice(document)}"
        _skip(document, mistakes.NO_NAME_COLUMN, document.place(source), message, reading)
    return is_data


def _names_a_game(node: Node | None, reading: Reading) -> bool:
    return bool(node and matching(node.text, reading.options.systems))


def _our_keys(document: Node, named: Node | None, reading: Reading) -> tuple[str, ...]:
    """For plain cards, a list that the game lacks is another tool's. Elsewhere it is a mistake."""
    games, system = reading.options.systems, reading.options.system
    usual = () if _makes_plain_cards(reading) and not named else _USUAL_LISTS
    keys = ("system", "layouts", PDF_FORMS, *usual)
    if any(matching(key, keys) for key in document.fields):
        return keys  # most files are known by these, with no other game read
    kinds = [kind for game in games.sound(filter(None, [system])) for kind in game.kinds.values()]
    return *keys, *([kind.plural for kind in kinds] if system else _any_games_lists(reading))


def _makes_plain_cards(reading: Reading) -> bool:
    games, system = reading.options.systems, reading.options.system
    if not system or games.faults(system):
        return False
    return bool(games.rule(system, next(iter(games[system].kinds))).labels)


def _is_claimed(document: Node, keys: tuple[str, ...], source: Source, reading: Reading) -> bool:
    """Whether a mapping is for it. Ours are tried only if it seems to have a slip for a key."""
    options = reading.options
    is_slip = not any(matching(key, keys) for key in document.fields)
    if reading.file.builtin or not (is_slip or options.entries_at or options.mappings):
        return False
    from sheetpress.load.mappings.applying import is_asked_for, is_well_known

    return is_asked_for(document, source, reading) or (
        is_slip and is_well_known(document, source, options)
    )


def _offer_map(document: Node, named: Node | None, reading: Reading, known: int) -> None:
    """Its first error, after those that are `known`, says how to read it as another tool's file."""
    problems = reading.problems
    errors = (n for n in range(known, len(problems)) if problems[n].is_certain_error)
    first = next(errors, None)
    if first is None or _names_a_game(named, reading) or not _makes_plain_cards(reading):
        return
    lists = (key for key, node in document.fields.items() if any(n.fields for n in node.children))
    paths = (key + ".*" * bool(document.fields[key].fields) for key in lists if key != "system")
    if maps := " ".join(f'--map "{path}=entries"' for path in paths):
        said = problems[first].message
        cure = f"{'' if said.endswith('?') else '.'} If this is another tool's file, add {maps}"
        problems[first] = replace(problems[first], message=said + cure)


def _has_sets(node: Node) -> bool:
    """Whether several groups stand side by side in it."""
    return sum(bool(one.fields) for one in node.children) > 1 or any(map(_has_sets, node.children))


def newer_format(document: Node, source: Source) -> Problem | None:
    node = field_of(document, "format")
    written = node.text.strip()[:9] if node else ""
    if node is None or not written.isdecimal() or int(written) <= FORMAT:
        return None
    message = (
        f"this file is in format {written}, and this Sheetpress reads only format {FORMAT}; "
        "update Sheetpress"
    )
    return mistakes.NEWER_FORMAT.at(node.place(source), message)


def _read_document(document: Node, named: Node | None, source: Source, reading: Reading) -> None:
    fields = document.fields
    if refusal := newer_format(document, source):
        reading.problems.append(refusal)
        reading.give_up(source.text, refusal, list(names_in(document)))
        return
    if breaks := field_of(document, plain("line_breaks")):
        shaper = Shaper(source, problems=reading.problems)
        keeps, _ = shaper.value(breaks, _YES_OR_NO, "line_breaks")
        source = replace(source, line_breaks=bool(keeps))
        fields = {key: node for key, node in fields.items() if node is not breaks}
    if field_of(document, "name") and len(list(names_in(document))) < 2:
        message = (
            'an entry must be in a list; put "powers:", "characters:" or another heading above '
            'it, and start it with "- name:"'
        )
        _skip(document, mistakes.WRONG_TYPE, document.place(source), message, reading)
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
        reading.give_up(source.text, system, list(names_in(document)))
        return
    own = {one.plural: kind for kind, one in reading.options.systems[system].kinds.items()}
    for plural, node in _lists(fields, (*own, layouts_key(own), PDF_FORMS), source, reading):
        if plural == layouts_key(own):
            reading.layouts += [(system, item, source) for item in node.listed]
        elif plural == PDF_FORMS:
            reading.pdf_forms += [(system, item, source) for item in node.listed]
        elif (kind := own.get(plural)) is None:
            message = f"{system} has no {plural}, only {listing(own)}"
            _skip(node, mistakes.UNKNOWN_FIELD, node.place(source, key=True), message, reading)
        elif isinstance(node.value, list) or field_of(node, "name"):
            for item in node.listed:
                read_entry(item, system, kind, source, reading)
        else:
            message = f'"{plural}" must be a list in which each {kind} starts with "- name:"'
            _skip(node, mistakes.WRONG_TYPE, node.place(source), message, reading)


def _any_games_lists(reading: Reading) -> tuple[str, ...]:
    games = reading.options.systems
    plurals = (kind.plural for game in games.sound(games) for kind in game.kinds.values())
    return tuple(dict.fromkeys((*_USUAL_LISTS, *plurals, layouts_key(()), PDF_FORMS)))


def _lists(
    fields: dict[str, Node], plurals: tuple[str, ...], source: Source, reading: Reading
) -> list[tuple[str, Node]]:
    """Each list, under its plural. The document's other keys are checked on the way."""
    lists, seen, top_keys = [], dict[str, Node](), ("system", "format", *plurals)
    for key, node in fields.items():
        known, place = matching(key, (*top_keys, *_USUAL_LISTS)), node.place(source, key=True)
        if known and known in seen:
            message = f"{quoted(key)} is already given on line {seen[known].key_line}; keep one"
            reading.report(mistakes.DUPLICATE_KEY, place, message)
        if known is None:
            close = intended(key, top_keys)
            if key.startswith(ASIDES) or (not close and _holds_anchors(node)):
                continue
            usual = f"a file holds {listing(top_keys)}"
            usual += "; is this line indented enough?" * (source.path.suffix in (".yaml", ".yml"))
            cure = f'did you mean "{close}"?' if close else usual
            message = f"unknown field {quoted(key)}; {cure}"
            _skip(node, mistakes.UNKNOWN_FIELD, place, message, reading)
            continue
        seen[known] = node
        if known == "format":
            shaper = Shaper(source, problems=reading.problems)
            shaper.value(node, rule_for("common", "settings").fields["format"], "format")
        elif known != "system" and node.value:
            lists.append((known, node))
    return lists


def _skip(node: Node, code: Code, place: Place, message: str, reading: Reading) -> None:
    problem = reading.report(code, place, message)
    if names := [*names_in(node), *node.fields]:
        reading.give_up(place.source.text, problem, names)


def _holds_anchors(node: Node) -> bool:
    is_group = isinstance(node.value, dict | list)
    are_anchored = is_group and all(isinstance(part, Anchored) for part in node.children)
    return are_anchored or isinstance(node, Anchored | Faulty)
