"""The texts in a game's file that are printed, and so can be translated."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.syntax import parse_formula, parse_text
from sheetpress.formulas.tree import FormulaError
from sheetpress.formulas.values import Lookup, Thing, texts_in
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.load.games.written import Written
from sheetpress.model.text.language import phrase
from sheetpress.model.text.names import in_words

Path = tuple[str, ...]
NEVER_PRINTED = ("key", "table")
"""Texts with formulas in them, which name something rather than say it."""
USUAL_LABELS = (
    *(phrase("character"), phrase("campaign"), phrase("event")),
    *(phrase("characters"), phrase("campaigns"), phrase("events")),
    *(phrase("roll table"), phrase("roll tables")),
)
"""Those of the kinds that every game has, which need no translation of each game's."""
_PLAIN = ("title", "credit", "missing", "roster_note", "shown", "item_label")
# Players meet a character's checks in the builder. Only the command line gives these.
_OF_THE_COMMAND_LINE = re.compile(
    r"kinds/(campaign|event)/(checks|even|fields/.*/help$)|kinds/[^/]+/draft|translations"
)
_WORD = re.compile(r"[^\W\d_]{2}")
_PHRASE = re.compile(r"[^\W\d_] | [^\W\d_]")
_GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_DICE = re.compile(r"\d*d(\d+|F|%)")


def with_texts(
    written: Written, change: Callable[[Written, Path], Written], path: Path = ()
) -> Written:
    """A copy in which each printed text has been through `change`."""
    if _OF_THE_COMMAND_LINE.match("/".join(path)):
        return written
    if isinstance(written.value, dict):
        parts = written.value.items()
        return written.holding({k: with_texts(part, change, (*path, k)) for k, part in parts})
    if isinstance(written.value, list):
        return replace(written, value=[with_texts(part, change, path) for part in written.value])
    is_printed = isinstance(written.value, str) and _is_printed(written, path)
    return change(written, path) if is_printed else written


def _is_printed(written: Written, path: Path) -> bool:
    sort, key = written.rule.schema.get("x-formula"), path[-1]
    if sort == "text":
        return key not in NEVER_PRINTED and _quotes(written.value, parse_text, _WORD)
    if sort:
        return key == "formula" and _quotes(written.value, parse_formula, _PHRASE)
    is_help = key == "help" and path[-3:-2] in (("fields",), ("with",), ("scales",))
    return (is_help or key in _PLAIN) and bool(_WORD.search(re.sub(r"\{\w+\}", "", written.value)))


def _quotes(text: str, parse: Callable[[str], Any], wanted: re.Pattern[str]) -> bool:
    try:
        constants = (tree.value for tree in parse(text).walk() if tree.op == "constant")
    except FormulaError:
        return False
    return any(isinstance(one, str) and wanted.search(one) for one in constants)


def game_texts(game: Definition, written: Written) -> dict[str, str]:
    """Each text that a translation should have, with what it is."""
    found: dict[str, str] = {}

    def note(one: Written, path: Path) -> Written:
        is_formula = one.rule.schema.get("x-formula") not in (None, "text")
        found.setdefault(
            " ".join(one.value.split()), " > ".join(path) + (" (a formula)" if is_formula else "")
        )
        return one

    for text, meaning in (*_labels(game), *vocabulary(game).items()):
        found.setdefault(text, meaning)
    with_texts(written, note)
    return {
        text: meaning
        for text, meaning in found.items()
        if _WORD.search(text) and text not in USUAL_LABELS
    }


def _labels(game: Definition) -> Iterator[tuple[str, str]]:
    """Those of kinds and fields, and those that are made from a name."""
    for kind in game.kinds.values():
        yield kind.label, "a kind of entry"
        yield kind.plural_label, "a kind of entry, in the plural"
        yield from ((one.label, f"a field of the {kind.label}") for one in _fields(kind))
        derived = (one for one in kind.derived.values() if one.name not in game.figures)
        shown = [one for one in derived if not one.get("hidden")]
        terms = (tree for one in shown for each in _sums(one) for tree in each.tree.walk())
        names = [tree.value for tree in terms if tree.op == "field" and tree.value in kind.derived]
        clauses = (*shown, *(kind.derived[name] for name in names), *kind.tracks.values())
        unlabelled = (one.name for one in clauses if "label" not in one.settings)
        yield from ((in_words(name), f"a value of the {kind.label}") for name in unlabelled)
    titled = (*game.house_rules.items(), *game.reference.items())
    names = [name for name, one in titled if "title" not in one.settings]
    names += (rest.name for rest in game.rests if "label" not in rest.settings)
    for name, table in game.tables.items():
        if isinstance(table, Lookup) and name not in game.reference:
            rows = [row for row in table.rows.values() if isinstance(row, Thing)]
            names += (name, *(column for row in rows for column in row))
    yield from ((in_words(name), "a heading") for name in (*names, *game.scales))
    yield from ((in_words(name.replace("-", " ")), "a roll") for name in game.rolls)
    parts = (name for one in game.rolls.values() if one.reading for name in one.reading.parts)
    yield from ((in_words(name), "some of a roll's dice") for name in parts if name != "dice")
    yield from ((word, f"a face of d{die.name}") for die in game.dice for word in die.words)


def _sums(clause: Clause) -> list[Formula]:
    parts = (clause, *clause.get("terms", ()))
    return [one.get("formula") for one in parts if "formula" in one.settings]


def _fields(kind: KindDefinition) -> list[Field]:
    fields = [one for one in kind.fields.values() if one.is_games]
    for field in fields:  # it grows as groups are opened
        fields += (*field.fields.values(), *field.state.values())
    return fields


def vocabulary(game: Definition) -> dict[str, str]:
    """The values that are the game's own words, with where each is from."""
    found: dict[str, str] = {}
    for value, meaning in _values(game):
        for text in texts_in(value):
            if _WORD.search(text) and not _DICE.fullmatch(text):
                found.setdefault(text, meaning)
    return found


def large_numbers(game: Definition) -> list[str]:
    """Those that its tables have as text, such as `10,000`."""
    return [text for text in texts_in(game.tables) if _GROUPED.fullmatch(text)]


def row_names(game: Definition) -> list[str]:
    """Those of a lookup's rows, and the items of a table that is a plain list."""
    tables = (one.rows if isinstance(one, Lookup) else one for one in game.tables.values())
    lists = (one for one in tables if isinstance(one, Mapping | list | tuple))
    return [key for one in lists for key in one if isinstance(key, str)]


def _values(game: Definition) -> Iterator[tuple[Any, str]]:
    yield from ((one.names, f"a step of the scale {name}") for name, one in game.scales.items())
    for kind in game.kinds.values():
        for field in _fields(kind):
            choices = (field.choices, field.keys.choices if field.keys else ())
            yield choices, f"a choice for {field.name}"
            if "character" in game.kinds and field.type == "text":
                yield field.settings.get("examples"), f"an example of {field.name}"
        clauses = (*kind.derived.values(), *(check.clause for check in kind.checks), kind.rest)
        yield from ((list(_listed(one)), f"a word in {one.name}") for one in clauses)
    yield from ((table, f"in the table {name}") for name, table in game.tables.items())
    for name, roll in game.rolls.items():
        yield (
            list(roll.reading.tests if roll.reading else roll.outcomes),
            f"an outcome of the roll {name}",
        )
        yield [one.name for one in roll.difficulties], f"a difficulty of the roll {name}"


def _listed(clause: Clause) -> Iterator[Any]:
    """What its formulas list in square brackets."""
    formulas: tuple[Formula, ...] = clause.formulas
    lists = (tree for one in formulas for tree in one.tree.walk() if tree.op == "list")
    parts = (part for tree in lists for part in tree.parts if part.start != tree.start)
    return (part.value for part in parts if part.op == "constant")
