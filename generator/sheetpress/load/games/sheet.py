"""Reads a game's `sheet`, and makes sure that each block can show what it names."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.values import Lookup
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.games.sheet.automatic import showing, story_fields, suited_sort
from sheetpress.games.sheet.lists import has_options
from sheetpress.games.sheet.rows import scale_of
from sheetpress.games.sheet.sorts import OF_ANY_BLOCK, SORTS
from sheetpress.games.sheet.tables import table_columns
from sheetpress.load.games.clauses import ClauseReader, is_built_in
from sheetpress.load.games.names import KindNames
from sheetpress.load.games.rests import read_rests
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.text.names import did_you_mean, listing

_WHAT = {"tracks": "track", "cards": "field of cards", "story": "Markdown field"}
_BARE = ("odds", "chart", "roller", "added", "blank_cards", "rests")
_OF_A_LINE = {"mark": "slots", "size": "slots", "dots": "list"}
_OF_CHARACTERS = ("odds", "chart", "roller")
_DEEPEST = 2


def with_sheets(
    written: Written,
    game: Definition,
    names: Mapping[str, KindNames],
    scope: Scope,
    reader: ClauseReader,
) -> Definition:
    """The game with its rests, and with the sheet of each kind that has one."""
    game = replace(game, rests=read_rests(written, game, scope, reader))
    sections, kinds = written.section("kinds"), dict(game.kinds)
    for name in sections.keys() & {"campaign", "event"}:
        for key in sections[name].value.keys() & {"tracks", "sheet"}:
            message = f'the {name} cannot have "{key}"; give it to a kind of your own'
            reader.fault(sections[name][key].key_place, message)
    owners = {name: one for name, one in sections.items() if name in kinds and "sheet" in one}
    if "sheet" in written and "character" not in kinds:
        reader.fault(written["sheet"].key_place, "a game with no characters has no sheet")
    elif "sheet" in written:
        own = owners.setdefault("character", written)
        if own is not written and own["sheet"].source is written["sheet"].source:
            reader.fault(own["sheet"].key_place, 'the game has a "sheet" too; remove one')
    for name, owner in owners.items():
        sheet = _SheetReader(game, kinds[name], replace(scope, members=names[name]), reader)
        kinds[name] = replace(kinds[name], sheet=sheet.blocks(owner.listed("sheet"), depth=0))
    if others := tuple(name for name in kinds if kinds[name].is_played and name != "character"):
        kinds |= {"event": replace(kinds["event"], cast_kinds=others)} if "event" in kinds else {}
    return replace(game, kinds=kinds)


def check_cells(table: Written, reader: ClauseReader) -> None:
    width = len(table.listed("columns"))
    for row in table.listed("rows"):
        if (cells := len(row.listed("cells"))) != width:
            reader.fault(row.place, f"this row has {cells} cells, under {width} columns")


class _SheetReader:
    def __init__(
        self, game: Definition, kind: KindDefinition, scope: Scope, reader: ClauseReader
    ) -> None:
        self._game, self._scope, self._reader, self._fault = game, scope, reader, reader.fault
        self._kind, self._numbers = kind, count()
        clauses = (*kind.derived.items(), *kind.tracks.items())
        self._secrets = {name for name, one in clauses if one.secret}
        self._secrets |= {name for name, one in kind.fields.items() if one.secret}
        self._every = {
            "tracks": list(kind.public_tracks),
            "cards": [field.name for field in game.card_fields(kind)],
            "story": story_fields(kind),
        }

    def blocks(self, blocks: list[Written], depth: int) -> tuple[Clause, ...]:
        return tuple(filter(None, (self._block(one, depth) for one in blocks)))

    def _inner(self, blocks: list[Written], depth: int) -> tuple[Clause, ...]:
        for one in blocks:
            if "added" in one or one.get("block") == "added":
                self._fault(one.place, '"added" cannot be inside another block')
            if "page" in one:
                self._fault(one["page"].key_place, "a block inside another cannot start a page")
        return self.blocks(blocks, depth)

    def _block(self, written: Written, depth: int) -> Clause | None:
        sorts = [key for key in written.value if key in SORTS or key == "block"]
        if len(sorts) != 1:
            said = f"this is both {listing(map(quoted, sorts))}; start each block with its own dash"
            every = listing(SORTS, "or", most=len(SORTS))
            wanted = f'say what this block shows, as in "tracks: all"; the blocks are {every}'
            self._fault(written.place, said if sorts else wanted)
            return None
        (key,) = sorts
        parts = {
            name: part for name, part in written.value.items() if name not in ("columns", "group")
        }
        read = self._reader.clause("", written.holding(parts), self._scope, "the sheet")
        settings = dict(self._reader.public(read).settings)
        block = self._own(key, written, settings.pop(key, None), depth)
        if not block:
            return None
        for name in settings.keys() - {*OF_ANY_BLOCK, *SORTS[block.name].settings}:
            having = listing((sort for sort, one in SORTS.items() if name in one.settings), "or")
            self._fault(written[name].key_place, f"{quoted(name)} is only for {having}")
        if "from" in settings and not settings["from"].type.fits("list"):
            message = f"this must be a list, but it is {settings['from'].type.in_words}"
            self._fault(written["from"].place, message)
        if key == "table":
            self._check_table(written[key], written)
        if block.name in _OF_CHARACTERS and self._kind.name != "character":
            self._fault(written.place, f"only a character's sheet can have {quoted(block.name)}")
        if "house_rule" in written:
            self._is_among(written["house_rule"], self._game.house_rules, "house rule")
        settings["id"] = str(next(self._numbers))
        return Clause(block.name, {**block.settings, **settings}, is_built_in(written))

    def _own(self, key: str, written: Written, setting: Any, depth: int) -> Clause | None:
        """The block, with no more than its main setting."""
        if key == "block":
            return self._suited(written[key])
        if key == "columns":
            return self._columns(written[key], depth)
        if key == "group":
            return Clause(key, {"blocks": self._inner(written.listed(key), depth)})
        if key == "table":
            of, headings, rows = map(setting.get, ("of", "columns", "rows"))
            return Clause(key, {"table": of} if of else {"headings": headings, "table_rows": rows})
        if SORTS[key].takes == "lines":
            for line in written.listed(key):
                self._check_line(key, line)
            if key == "ranks" and not any(scale_of(self._kind, one) for one in setting):
                self._fault(written[key].place, "ranks need a field or a value that is on a scale")
            return Clause(key, {"rows": setting})
        if SORTS[key].takes == "names":
            return showing(key, self._names(key, written.listed(key)))
        return None if setting is False else Clause(key, {key: setting})

    def _suited(self, written: Written) -> Clause | None:
        name, kind = written.value, self._kind
        names = [*kind.fields, *kind.derived, *kind.tracks]
        if name not in names and name in (*self._every, *_BARE):
            return showing(name, self._every[name]) if name in self._every else Clause(name, {})
        if name not in names and name in SORTS:
            self._fault(written.place, f'say what this block shows, after "{name}:"')
            return None
        public = [one for one in (*names, *self._every, *_BARE) if one not in self._secrets]
        if not self._is_among(written, public, "field, derived value or track"):
            return None
        return showing(suited_sort(self._game, kind, name), [name])

    def _columns(self, written: Written, depth: int) -> Clause | None:
        if depth == _DEEPEST:
            self._fault(written.key_place, "these columns would be too narrow, inside two others")
            return None
        columns = (
            {"width": one.get("width", 1), "blocks": self._inner(one.listed("blocks"), depth + 1)}
            for one in written.value
        )
        return Clause("columns", {"columns": tuple(Clause("column", one) for one in columns)})

    def _names(self, sort: str, names: list[Written]) -> list[str]:
        sort = "tracks" if sort == "clocks" else sort
        every = self._every[sort]
        if [one.value for one in names] in (["all"], ["true"]) and names[0].value not in every:
            return every
        return [one.value for one in names if self._is_among(one, every, _WHAT[sort])]

    def _is_among(self, name: Written, known: Collection[str], what: str) -> bool:
        if name.value in known:
            return True
        cure = did_you_mean(name.value, known) or (f"; use {listing(known, 'or')}" if known else "")
        secret = f"{quoted(name.value)} is a secret, but players would see it; leave it out"
        unknown = f"there is no {what} {quoted(name.value)} to show{cure}"
        self._fault(name.place, secret if name.value in self._secrets else unknown)
        return False

    def _check_line(self, sort: str, line: Written) -> None:
        for key, owner in _OF_A_LINE.items():
            if key in line and sort != owner:
                self._fault(line[key].key_place, f"{quoted(key)} is only for {owner}")
        name = line.get("show")
        field, derived = self._kind.shown_fields.get(name), self._kind.derived.get(name)
        suited = suited_sort(self._game, self._kind, name) if field or derived else ""
        if sort in ("ladder", "pyramid"):
            is_score = (
                field.is_score if field and not field.fields else suited in ("scores", "list")
            )
            if not name or "value" in line or (suited and not is_score):
                self._fault(line.place, f"a {sort} shows fields or derived values that are numbers")
        elif sort == "dots" and "value" not in line and not self._has_numbers(name, suited):
            self._fault(line.place, "dots show fields or derived values that are numbers")
        elif sort == "ticks" and suited not in ("", "ticks") and not (field and has_options(field)):
            message = f"{quoted(name)} has nothing to tick; use a list, a choice or a boolean"
            self._fault(line.place, message)

    def _has_numbers(self, name: str, suited: str) -> bool:
        field = self._kind.fields.get(name)
        return suited in ("", "scores", "list") or bool(field and field.is_score)

    def _check_table(self, table: Written, block: Written) -> None:
        if table.value.keys() == {"of"}:
            self._check_named_table(table["of"], block)
        elif table.value.keys() != {"columns", "rows"}:
            self._fault(table.place, 'a table is the name of a list, or has "columns" and "rows"')
        elif "fields" in block:
            self._fault(block["fields"].key_place, '"fields" is only for the table of a list')
        else:
            check_cells(table, self._reader)

    def _check_named_table(self, name: Written, block: Written) -> None:
        game, fields = self._game, self._kind.shown_fields
        lists = [key for key, one in fields.items() if (one.many or one.keys) and not one.secret]
        lookups = (key for key, one in game.tables.items() if isinstance(one, Lookup))
        tables = (key for key in (*game.reference, *lookups, *game.scales, *game.rolls))
        known = [*lists, *(key for key in tables if key not in fields)]
        if not self._is_among(name, known, "list or table"):
            return
        if name.value in lists:
            columns = table_columns(game, fields[name.value])
            for column in block.listed("fields"):
                self._is_among(column, columns, "column")
            return
        for key in ("fields", "count"):
            if key in block:
                self._fault(block[key].key_place, f"{quoted(key)} is only for the table of a list")
