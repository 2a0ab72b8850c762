"""Finds a table's header, and the field that each of its headings stands for."""

import re
from collections.abc import Callable, Iterable

from sheetpress.load.reading import Options
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.table import Row
from sheetpress.load.words import plain

Path = tuple[str, ...]
"""The keys that lead to a column's value in an entry."""

_ROWS_SEARCHED = 30
_LONGEST_HEADING = 200
IGNORED = ("", "-", "ignore")
_KINDS = ("power", "drawback", "character", "campaign", "event")
_THINGS = (*_KINDS, "spell", "card", "item", "ability")
_IN_OTHER_LANGUAGES = ("beschreibung", "descripción", "descrizione", "opis", "descrição")
_ALSO_DESCRIPTION = ("desc", "text", *_IN_OTHER_LANGUAGES)
_LONGEST_NAME_HEADING = 40
_SHORT = {"ac": "armor_class", "hp": "hit_points", "cr": "challenge"}
_FORMULA = re.compile(r"\{([^{}]*)")
_PATH = re.compile(r"""'[^']*'|"[^"]*"|([^\W\d][\w.]*+)(?!\()""")
_WORDS = re.compile(r"[^\W\d]\S{0,40}(?: \S{1,40}){0,3}(?<![.!])")


class Headings:
    def __init__(self, options: Options) -> None:
        others = (*options.formulas, *options.entries_at)
        self.renamed = {
            plain(k): new.strip() for k, new in options.columns.items() if k not in others
        }
        formulas = " ".join(_FORMULA.findall(" ".join(options.formulas)))
        self.used = set(map(plain, _PATH.findall(formulas))) - {"name", "title", ""}
        """The keys that the formulas of `map` name, which are not printed again."""
        named = {options.system, *options.systems.own} if options.system else options.systems
        games = options.systems.sound(name for name in options.systems if name in named)
        kinds = [kind for game in games for kind in game.kinds.values()]
        self._fields = {"system", "kind"} | {plain(key) for kind in kinds for key in kind.fields}
        self._kinds = {plain(word): kind for kind in _KINDS for word in (kind, f"{kind}s")}
        self._things = set(_THINGS)
        for game in games:
            words = {
                plain(word): kind.name
                for kind in game.kinds.values()
                for word in (kind.name, kind.label, kind.plural, kind.plural_label)
            }
            # A built-in game's kinds, such as "stunt", are plain headings in anyone else's sheet.
            if options.system or not game.builtin:
                self._things |= {word for word in words if word not in self._kinds}
            self._kinds |= words

    def kind_named(self, text: str) -> str | None:
        """The kind in `Drawback`, `Drawbacks` or `Drawback Name`."""
        return self._kinds.get(plain(text)) or self._kinds.get(plain(text).removesuffix("name"))

    def name_column(self, headings: dict[int, str]) -> int | None:
        """The column headed Name; failing that, one headed like Spell Name, Spell, or Title."""
        words = self._things
        exact = [column for column, text in headings.items() if plain(text) == "name"]
        like = [c for c, text in headings.items() if re.fullmatch(r"(?i)\w+[ _]name", text)]
        things = [column for column, text in headings.items() if plain(text) in words]
        named = [c for c in like if plain(headings[c]).removesuffix("name").rstrip("s") in words]
        # The leftmost, since a later Power or Player Name tells of the thing that the row is about.
        found = exact or named or things + (like if len(like) == 1 else [])
        if not found and len(headings) > 1:
            found = [c for c in [min(headings)] if plain(headings[c]).removesuffix("s") in words]
        titles = (c for c, text in headings.items() if plain(text) in ("title", "cardtitle"))
        return min(found or titles, default=None)

    def of(self, row: Row) -> dict[int, str]:
        """A row as headings, after --map. That of an ignored column is empty."""
        headings = {}
        for column, cell in row.cells.items():
            written = " ".join(cell.split())
            bare = written.lstrip("# ") or written
            keys = [plain(text[:_LONGEST_HEADING]) for text in (written, bare)]
            # A header may be written as a comment, but in "# of Uses" the mark is a word.
            is_mark = keys[1] in self._fields or (column == 1 and not bare.startswith("of "))
            mapped = (self.renamed[key] for key in keys if key in self.renamed)
            heading = next(mapped, "" if keys[0] in self.used else bare if is_mark else written)
            headings[column] = "" if heading.lower() in IGNORED else heading
        return headings

    def known(self, row: Row) -> int:
        return sum(plain(heading) in self._fields for heading in self.of(row).values())

    def starts_table(self, row: Row, last: Row, after_gap: bool) -> bool:
        """Whether a row below the header `last` is a header too, the same or a new one."""
        cells = row.cells.values()
        if len(cells) < 2 or row.cells == last.cells:
            return len(cells) > 1
        short = [plain(cell) for cell in cells if len(cell) < _LONGEST_NAME_HEADING]
        if "name" in short and self.known(row) > 1:
            return True
        things = (key in self._things or key.removesuffix("s") in self._things for key in short)
        if not (any(things) or any(key in self.renamed or key.endswith("name") for key in short)):
            return False
        headings, above = self.of(row), self.of(last)
        column = self.name_column(headings)
        others = [text for at, text in headings.items() if at != column and text]
        if column is None or not others or not all(map(_WORDS.fullmatch, others)):
            return False
        # Under another heading, such as Kind, "Drawback" is more likely a value.
        if column != self.name_column(above):
            return "description" in map(plain, others)
        familiar = {*self._fields, *_ALSO_DESCRIPTION, *map(plain, above.values())}
        found = [plain(text) for text in others if plain(text) in familiar]
        return after_gap or "description" in found or len(found) * 2 > len(others)

    def find(self, rows: list[Row]) -> int | None:
        """The index of the header. Titles and notes may stand above it."""
        candidates, widest = [], 0
        for index, row in enumerate(rows[:_ROWS_SEARCHED]):
            headings = self.of(row)
            column = self.name_column(headings)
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


def is_usual_kind(word: str) -> bool:
    """A file of cards may well be called characters.csv."""
    return plain(word).removesuffix("s") in _KINDS


def likeliest_kind(
    options: Options, system: str, named: str | None, fields: Callable[[Rule], Iterable[object]]
) -> str:
    """The kind that is `named`, else the one that has `fields` for most of the headings."""

    def fit(kind: str) -> tuple[bool, int]:
        found = list(fields(options.systems.rule(system, kind)))
        if kinds[kind].is_roll_table:  # many a card has dice
            has_rows = "rows" in found or ("rows",) in found
            return kind == named, len(found) + 1 if has_rows and all(found) else -1
        return kind == named, sum(map(bool, found))

    kinds = options.systems[system].kinds
    return max(kinds, key=fit)


def field_paths(headings: dict[int, str], name: int, rule: Rule) -> dict[int, Path | None]:
    """Each heading's field, or None for one that has none. `name` is the column of names."""
    other = rule.labels
    paths = {column: _path(text, rule) for column, text in headings.items() if text}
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
    if field := rule.field_for(heading) or rule.field_for(_SHORT.get(plain(heading), heading)):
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
