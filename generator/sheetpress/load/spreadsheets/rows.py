"""Turns the rows below a header into entries."""

from collections.abc import Callable

from sheetpress.load import codes
from sheetpress.load.documents import read_entry
from sheetpress.load.nodes import Faulty
from sheetpress.load.reading import Reading
from sheetpress.load.schema import Rule, rule_for
from sheetpress.load.spreadsheets.cells import cell_node
from sheetpress.load.spreadsheets.columns import (
    Headings,
    Path,
    field_paths,
    kind_named,
    name_column,
    rule_at,
)
from sheetpress.load.spreadsheets.table import NO_RESULT, Row, Table
from sheetpress.load.words import intended, matching, plain, quoted
from sheetpress.model.names import counted, fold, listing
from sheetpress.model.problem import Code, Problem, column_letters
from sheetpress.model.source import Node, Place

_FORMULA_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!"}
_TOTALS = {"total", "totals", "sum", "grandtotal", "subtotal"}
# A slip in one of these would print a whole description, or a secret, as a labelled value.
_EASILY_LOST = ("description", "gm_notes")


class Section:
    """A header and the rows below it."""

    def __init__(
        self, table: Table, header: Row, rows: list[Row], headings: Headings, reading: Reading
    ) -> None:
        self.table, self.header, self.rows, self.reading = table, header, rows, reading
        self.mapped = {c for c, cell in header.cells.items() if headings.is_mapped(cell)}
        self.headings = headings.of(header)
        for column, cell in header.cells.items():
            reading.headings[cell] = Place(table.source, header.number, column)
        self.name_column = name_column(self.headings) or 1
        systems = reading.options.systems
        self.system_column = self._claim("system", lambda cell: matching(cell, systems))
        self.kind_column = self._claim("kind", kind_named)
        if 1 not in self.headings and all(r.cells.get(1, "").isdecimal() for r in rows):
            self.headings[1] = ""  # row numbers
        self.regular = any(row.width == header.width for row in rows)
        self.kinds: dict[str, str] = {}
        self.plans: dict[Rule, dict[int, tuple[Path, Rule] | Problem]] = {}
        self.reported: set[Problem] = set()

    def read(self) -> None:
        names = [row.cells.get(self.name_column, "") for row in self.rows]
        if self._is_sideways(names):
            message = "the fields run down this column; put them across the top, one entry a row"
            problem = self._report(codes.NO_NAME_COLUMN, self.header, self.name_column, message)
            self.reading.give_up("", problem, list(self.header.cells.values()))
            return
        missing: Problem | None = None
        for row, name in zip(self.rows, names, strict=True):
            named = row.cells.get(self.system_column)
            at = (row.number, self.system_column) if self.system_column else (self.header.number, 1)
            way = (
                "fill in every System cell" if self.system_column else "add a column headed System"
            )
            cure = f"give --system, or {way}"
            system = missing if missing and not named else None
            found = system or self.reading.system_named(named, Place(self.table.source, *at), cure)
            if isinstance(found, Problem):
                missing = missing if named else found
                self.reading.give_up("", found, [name])
            elif fault := self._read_row(row, found):
                self.reading.give_up("", fault, [name])

    def _claim(self, heading: str, understands: Callable[[str], str | None]) -> int:
        """The column that says each row's game or kind, unless it holds something else."""
        for column, text in self.headings.items():
            cells = (row.cells[column] for row in self.rows if column in row.cells)
            if plain(text) == heading and any(map(understands, cells)):
                self.headings[column] = ""
                return column
        return 0

    def _is_sideways(self, names: list[str]) -> bool:
        others = (text for column, text in self.headings.items() if column != self.name_column)
        return "description" in map(plain, names[:30]) and "description" not in map(plain, others)

    def _read_row(self, row: Row, system: str) -> Problem | None:
        """Returns the problem if the row could not be read at all."""
        kinds = self.reading.options.systems[system].kinds
        written = row.cells.get(self.kind_column)
        kind = kind_named(written) if written else self._usual_kind(system)
        if kind is None or kind not in kinds:
            message = f'"kind" cannot be {quoted(written or "")}; use {listing(kinds, "or")}'
            return self._report(codes.BAD_VALUE, row, self.kind_column, message)
        if fault := self._misaligned(row):
            return fault
        if not any(self.headings.get(column) for column in row.cells):
            return None
        name = row.cells.get(self.name_column)
        if self._is_total(row):
            message = "this row looks like a total, so is not read; remove it, or describe it"
            self._report(codes.SKIPPED_CELLS, row, self.name_column, message)
            return None
        if name and len(row.cells) == 1 and len(self.header.cells) > 2:
            message = (
                f"{quoted(name)} is read as an entry, but looks like a title or a note; remove "
                "the row, or fill it in"
            )
            self._report(codes.DOUBTFUL_ROW, row, self.name_column, message)
        plan = self._plan(rule_for(system, kind))
        fields: dict[str, Node] = {}
        fault = None
        for column, text in row.cells.items():
            target = plan.get(column)
            if isinstance(target, Problem):
                fault = self._once(target)
            elif target and (text in _FORMULA_ERRORS or text == NO_RESULT):
                message = f"this cell holds the error {text}; correct its formula"
                if text == NO_RESULT:
                    message = "this formula has no saved result; open the file and save it again"
                fault = self._report(codes.BAD_CELL, row, column, message)
                _put(fields, target[0], Faulty(None, row.number, column))
            elif target:
                _put(fields, target[0], cell_node(text, target[1], row.number, column))
        # A column in error may be the one that a required field was meant to be in.
        for key in rule_for(system, kind).schema["required"] if fault else ():
            fields.setdefault(key, Faulty(None, row.number, self.name_column))
        node = Node(fields, row.number, self.name_column)
        read_entry(node, system, kind, self.table.source, self.reading)
        if fault:
            self.reading.drafts[-1].fault, self.reading.drafts[-1].fit = fault, False
        return None

    def _usual_kind(self, system: str) -> str:
        """The kind that the name column or the worksheet names, else the one that fits best."""
        if system not in self.kinds:
            named = kind_named(self.headings[self.name_column]) or kind_named(self.table.title)

            def fit(kind: str) -> tuple[bool, int]:
                paths = field_paths(self.headings, rule_for(system, kind)).values()
                return kind == named, sum(path is not None for path in paths)

            self.kinds[system] = max(self.reading.options.systems[system].kinds, key=fit)
        return self.kinds[system]

    def _misaligned(self, row: Row) -> Problem | None:
        stray = next((column for column in row.cells if column not in self.headings), None)
        overlong = row.width > self.header.width
        if overlong and (stray or (self.regular and self.header.width in row.cells)):
            message = (
                f"this row has {row.width} cells, but only {counted(self.header.width, 'heading')} "
                "above it; put quotes around any cell that holds the separator"
            )
            return self._report(codes.CSV_SYNTAX, row, self.header.width + 1, message)
        if stray:
            message = f"{quoted(row.cells[stray])} is in a column with no heading; give it one"
            return self._report(codes.UNKNOWN_FIELD, row, stray, message)
        return None

    def _is_total(self, row: Row) -> bool:
        others = (text for column, text in row.cells.items() if column != self.name_column)
        name = row.cells.get(self.name_column, "")
        return plain(name[:20]) in _TOTALS and not any(c.isalpha() for c in "".join(others))

    def _plan(self, rule: Rule) -> dict[int, tuple[Path, Rule] | Problem]:
        """Where each column's cells go, or the problem to report if it has any."""
        if rule in self.plans:
            return self.plans[rule]
        plan = self.plans[rule] = {}
        taken: dict[Path, int] = {}
        paths = field_paths(self.headings, rule)
        absent = tuple(field for field in _EASILY_LOST if (field,) not in paths.values())
        for column, path in paths.items():
            heading = self.headings[column]
            place = Place(self.table.source, self.header.number, column)
            if path is None:
                plan[column] = codes.UNKNOWN_FIELD.at(place, self._unknown(column, rule))
                continue
            key = tuple(map(fold, path))
            if clash := next((taken[k] for k in taken if k[: len(key)] == key[: len(k)]), 0):
                message = f"{quoted(heading)} is already column {column_letters(clash)}; keep one"
                plan[column] = codes.DUPLICATE_KEY.at(place, message)
                continue
            taken[key], plan[column] = column, (path, rule_at(rule, path))
            close = intended(heading, absent) if path[1:] == (heading,) else None
            if close and column not in self.mapped and plain(heading) not in ("notes", "note"):
                message = f'{quoted(heading)} will print as a label; did you mean "{close}"?'
                self._once(codes.DOUBTFUL_COLUMN.at(place, message))
        return plan

    def _unknown(self, column: int, rule: Rule) -> str:
        heading, written = self.headings[column], self.header.cells[column][:40]
        close = intended(heading, tuple(rule.fields))
        cure = f'did you mean "{close}"?' if close else None
        if column in self.mapped:
            cure = cure or f"the fields are {listing(rule.fields, most=30)}"
            return f"{quoted(written)} is mapped to the unknown field {quoted(heading)}; {cure}"
        cure = cure or (
            f"a {rule.schema['title']} has {listing(rule.fields, most=30)}; rename the column, or "
            f"leave it out with --map {quoted(written + '=ignore')}"
        )
        return f"unknown column {quoted(heading)}; {cure}"

    def _report(self, code: Code, row: Row, column: int, message: str) -> Problem:
        return self._once(code.at(Place(self.table.source, row.number, column), message))

    def _once(self, problem: Problem) -> Problem:
        if problem not in self.reported:
            self.reported.add(problem)
            self.reading.problems.append(problem)
        return problem


def _put(fields: dict[str, Node], path: Path, node: Node) -> None:
    for key in path[:-1]:
        group = fields.setdefault(key, Node({}, node.line, node.column, node.line, node.column))
        assert isinstance(group.value, dict)
        fields = group.value
    fields[path[-1]] = node
