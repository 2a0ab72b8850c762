"""Finds a table's header, and the field that each of its headings stands for."""

import re

from sheetpress.load.reading import Options
from sheetpress.load.schema import Rule, rule_for
from sheetpress.load.spreadsheets.table import Row
from sheetpress.load.words import matching, plain
from sheetpress.model.entry import KINDS

Path = tuple[str, ...]
"""The keys that lead to a column's value in an entry."""

_ROWS_SEARCHED = 30
_LONGEST_HEADING = 200
_IGNORE = ("", "-", "ignore")
_THINGS = (*KINDS, "spell", "card", "item", "ability")
_ALSO_DESCRIPTION = ("desc", "text")


class Headings:
    def __init__(self, options: Options) -> None:
        self._renamed = {plain(old): new.strip() for old, new in options.columns.items()}
        self._fields = {"system", "kind"} | {
            key
            for system, game in options.systems.items()
            for kind in game.kinds
            for key in rule_for(system, kind).keys
        }

    def of(self, row: Row) -> dict[int, str]:
        """A row as headings, after --map. That of an ignored column is empty."""
        headings = {}
        for column, cell in row.cells.items():
            heading = " ".join(cell.lstrip("#").split()) or cell
            heading = self._renamed.get(plain(heading[:_LONGEST_HEADING]), heading)
            headings[column] = "" if heading.lower() in _IGNORE else heading
        return headings

    def is_mapped(self, cell: str) -> bool:
        return plain(cell) in self._renamed

    def known(self, row: Row) -> int:
        return sum(plain(heading) in self._fields for heading in self.of(row).values())

    def find(self, rows: list[Row]) -> int | None:
        """The index of the header. Titles and notes may stand above it."""
        candidates, widest = [], 0
        for index, row in enumerate(rows[:_ROWS_SEARCHED]):
            headings = self.of(row)
            column = name_column(headings)
            exact = column is not None and plain(headings[column]) == "name"
            # Below a row as wide as itself, "Power" is a value and not a heading.
            if exact or (column is not None and len(headings) > widest):
                candidates.append((exact, self.known(row), len(headings), -index))
            widest = max(widest, len(headings))
        if not candidates:
            return None
        best = max(candidates)
        # The first table counts, unless it is only a note such as "Name: Ida's spells".
        return -max(c[3] for c in candidates if c == best or (c[1] > 1 and c[2] > 1))


def name_column(headings: dict[int, str]) -> int | None:
    """The column headed Name; failing that, one headed like Spell Name, Spell or Drawback."""
    exact = [column for column, text in headings.items() if plain(text) == "name"]
    like = [c for c, text in headings.items() if re.fullmatch(r"(?i)\w+[ _]name", text)]
    things = [column for column, text in headings.items() if plain(text) in _THINGS]
    named = [c for c in like if plain(headings[c]).removesuffix("name").rstrip("s") in _THINGS]
    # The leftmost, since a later Power or Player Name tells of the thing that the row is about.
    return min(exact or named or things + (like if len(like) == 1 else []), default=None)


def kind_named(text: str) -> str | None:
    """The kind in `Drawback`, `Drawbacks` or `Drawback Name`."""
    return matching(plain(text).removesuffix("name").removesuffix("s"), KINDS)


def field_paths(headings: dict[int, str], rule: Rule) -> dict[int, Path | None]:
    """Each heading's field, or None for one that has none."""
    other = rule.schema.get("x-other-columns")
    paths = {column: _path(text, rule) for column, text in headings.items() if text}
    if (name := name_column(headings)) is not None:
        paths[name] = ("name",)
    for column, path in paths.items():
        heading = headings[column]
        if plain(heading) in _ALSO_DESCRIPTION and ("description",) not in paths.values():
            paths[column] = ("description",)
        # In a list from elsewhere, Source is a book and a page, not our group of fields.
        elif other and (path is None or (len(path) == 1 and rule.fields[path[0]].fields)):
            paths[column] = (other, heading)
    return paths


def rule_at(rule: Rule, path: Path) -> Rule:
    for key in path:
        rule = rule.fields.get(key) or rule.each or rule
    return rule


def _path(heading: str, rule: Rule) -> Path | None:
    """`Blue Chips`, `Archetype`, `chips.white`, `White Chips` and `powers.Ray Gun` all have one."""
    if field := rule.field_for(heading):
        return (field,)
    if (field := rule.field_for(f"{heading}s")) and rule.fields[field].each and field != "fields":
        return (field,)
    start, dot, rest = heading.partition(".")
    if dot and rest.strip() and (field := rule.field_for(start)):
        group = rule.fields[field]
        if group.type == "object" and group.each:
            return field, rest.strip()
        if inner := _path(rest, group):
            return field, *inner
    for field, group in rule.fields.items():
        for inner_field in group.fields:
            if plain(heading) in (plain(field + inner_field), plain(inner_field + field)):
                return field, inner_field
    return None
