"""Turns the rows below a header into entries."""

from collections.abc import Callable

from sheetpress.load import mistakes
from sheetpress.load.entries import read_entry
from sheetpress.load.mappings.applying import InlineMap
from sheetpress.load.reading import Reading
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.cells import cell_node
from sheetpress.load.spreadsheets.columns import (
    Headings,
    Path,
    field_paths,
    is_usual_kind,
    likeliest_kind,
)
from sheetpress.load.spreadsheets.doubts import Doubts, formula_error
from sheetpress.load.spreadsheets.pairs import named_texts
from sheetpress.load.spreadsheets.plan import Plan, Planner, Target
from sheetpress.load.spreadsheets.repeats import Repeats
from sheetpress.load.spreadsheets.secrets import SecretCells, is_secret_title, says_withhold
from sheetpress.load.spreadsheets.table import Row, Table, exact
from sheetpress.load.syntax.nodes import Faulty, moved
from sheetpress.load.words import matching, plain, quoted
from sheetpress.model.content.secret_marks import Secrecy, secrecy_of_container
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Node, Place
from sheetpress.model.text.names import counted, listing

_TOTALS = {"total", "totals", "sum", "grandtotal", "subtotal"}


class HeadedRows:
    """A header and the rows below it."""

    def __init__(
        self,
        table: Table,
        header: Row,
        rows: list[Row],
        headings: Headings,
        reading: Reading,
        above: Row | None,
        titles: list[str],
    ) -> None:
        self.table, self.header, self.rows, self.reading = table, header, rows, reading
        self.headings = headings.of(header)
        for column, cell in header.cells.items():
            reading.headings[cell] = Place(table.source, header.number, column)
        self.name_column = headings.name_column(self.headings) or 1
        self.kind_named = headings.kind_named
        systems = reading.options.systems
        self.system_column = self._claim("system", lambda cell: matching(cell, systems))
        self.kind_column = self._claim("kind", self.kind_named)
        if 1 not in self.headings and all(r.cells.get(1, "").isdecimal() for r in rows):
            self.headings[1] = ""  # row numbers
        self.regular = any(row.width == header.width for row in rows)
        self.kinds: dict[str, str] = {}
        mapped = {c for c, cell in header.cells.items() if plain(cell) in headings.renamed}
        self.planner = Planner(table, header, rows, self.headings, self.name_column, mapped, above)
        self.doubts = Doubts(rows, self.headings)
        self.repeats = Repeats(rows, self.name_column)
        self.inline = InlineMap(table.source, reading) if reading.options.formulas else None
        self.titles = [table.title, *titles]
        """What stands over the row that is being read."""

    def read(self) -> None:
        names = [row.cells.get(self.name_column, "") for row in self.rows]
        if self._is_sideways(names):
            message = "the fields run down this column; put them across the top, one entry a row"
            problem = self._report(mistakes.NO_NAME_COLUMN, self.header, self.name_column, message)
            self.reading.give_up("", problem, list(self.header.cells.values()))
            return
        missing: Problem | None = None
        way = "fill in every System cell" if self.system_column else "add a column headed System"
        cure = f"give --system, or {way}"
        for row, name in zip(self.rows, names, strict=True):
            named = row.cells.get(self.system_column)
            at = (row.number, self.system_column) if self.system_column else (self.header.number, 1)
            system = missing if missing and not named else None
            found = system or self.reading.system_named(named, Place(self.table.source, *at), cure)
            if isinstance(found, Problem):
                missing = missing if named else found
                self.reading.give_up("", found, [name])
            elif fault := self._read_row(row, found):
                self.reading.give_up("", fault, [name])
        self.reading.notes += self.repeats.notes(self.table.source)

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
        kind = self.kind_named(written) if written else self._usual_kind(system)
        if kind is None or kind not in kinds:
            message = f'"kind" cannot be {quoted(written or "")}; use {listing(kinds, "or")}'
            return self._report(mistakes.BAD_VALUE, row, self.kind_column, message)
        if is_secret_title(row):
            self.titles += row.cells.values()
            return None
        if self._is_title(row):
            title = quoted(next(iter(row.cells.values())))
            message = f"{title} is merged across the table like a title, so is not read; remove it"
            self._report(mistakes.SKIPPED_CELLS, row, min(row.cells), message, is_warning=True)
            return None
        if fault := self._misaligned(row):
            return fault
        if not any(self.headings.get(column) for column in row.cells):
            return None
        name = row.cells.get(self.name_column)
        if self._is_total(row):
            message = "this row looks like a total, so is not read; remove it, or describe it"
            self._report(mistakes.SKIPPED_CELLS, row, self.name_column, message, is_warning=True)
            return None
        if name and len(row.cells) == 1 and len(self.header.cells) > 2:
            message = (
                f"{quoted(name)} is read as an entry, but looks like a title or a note; remove "
                "the row, or fill it in"
            )
            self._report(mistakes.DOUBTFUL_ROW, row, self.name_column, message)
        rule = self.reading.options.systems.rule(system, kind)
        secrets = SecretCells(row.number)
        fields, fault = self._fields(row, plan := self.planner.plan(rule), secrets)
        self._add_made(row, rule, fields)
        is_hidden = self._is_hidden(row, plan, fields) and not secrets.says_public
        # A column in error may be the one that a required field was meant to be in.
        for key in rule.schema["required"] if fault else ():
            fields.setdefault(key, Faulty(None, row.number, self.name_column))
        if (entry := self.repeats.counted(row, fields, rule)) is None:
            return None
        node = Node(entry, row.number, self.name_column)
        read_entry(node, system, kind, self.table.source, self.reading, is_hidden)
        if fault:
            self.reading.candidates[-1].fault, self.reading.candidates[-1].fit = fault, False
        return None

    def _fields(
        self, row: Row, plan: Plan, withheld: SecretCells
    ) -> tuple[dict[str, Node], Problem | None]:
        """A row's values, and the last error in its cells."""
        fields: dict[str, Node] = {}
        fault = None
        for column, text in self._spread(row, plan).items():
            target = plan.get(column)
            if isinstance(target, Problem):
                self.reading.problems.append(fault := target)
            elif target and (message := formula_error(text)):
                fault = self._report(mistakes.BAD_CELL, row, column, message)
                _put(fields, target.path, Faulty(None, row.number, column))
            elif target:
                if message := self.doubts.about(row, column, text):
                    self._report(mistakes.DOUBTFUL_CELL, row, column, message)
                is_expected = False
                if target.secret:
                    is_expected = withheld.add(text, column, target.secret)
                else:
                    _put(fields, target.path, cell_node(text, target.rule, row.number, column))
                if target.warning and not is_expected:
                    self.reading.problems.append(target.warning)
        return withheld.fields() | fields, fault

    def _add_made(self, row: Row, rule: Rule, fields: dict[str, Node]) -> None:
        """What the formulas of `map` give, and each pair of numbered columns as a paragraph."""
        paragraphs = named_texts(fields[rule.labels].fields) if rule.labels in fields else []
        made = [("description", node) for node in paragraphs]
        if self.inline:
            cells = {
                heading: Node(str(row.cells.get(column, "")), row.number, column)
                for column, heading in self.header.cells.items()
            }
            made += self.inline.made(Node(cells, row.number, self.name_column))
        for target, node in made:
            path = field_paths({0: "name", 1: target}, 0, rule)[1] or (target,)
            if path in (("description",), ("gm_notes",)):
                parts = (*filter(None, [fields.get(path[0])]), *node.listed)
                node = moved(parts[0], "\n\n".join(part.text for part in parts))
            _put(fields, path, node)

    def _spread(self, row: Row, plan: Plan) -> dict[int, str]:
        """A row's cells, with one that is merged across under each of its headings."""
        cells = dict(row.cells)
        for first, last in row.spans.items():
            if self._is_plain(first, plan):
                covered = (c for c in plan if first < c <= last and c != self.name_column)
                cells |= dict.fromkeys(covered, cells[first])
        return dict(sorted(cells.items()))

    def _is_plain(self, column: int, plan: Plan) -> bool:
        target = plan.get(column)
        return isinstance(target, Target) and not target.secret and column != self.name_column

    def _is_hidden(self, row: Row, plan: Plan, fields: dict[str, Node]) -> bool:
        """Whether the sheet hides a row, in any way but a Secret column."""
        said = {title: secrecy_of_container(title) for title in self.titles}
        if row.hidden or Secrecy.MARKED in said.values():
            return True
        for column, cell in row.cells.items():
            # A spell may be named Spoiler.
            if self._is_plain(column, plan) and says_withhold(self.headings[column], cell):
                return True
        for title in (one for one in said if said[one] and not self.kind_named(one)):
            if "secret" not in fields:
                message = (
                    f"{quoted(title)} suggests a secret, but players would see these rows; call it "
                    '"GM only" to hide them, or add a Secret column that says yes or no in each'
                )
                self._report(mistakes.POSSIBLE_SECRET, self.header, self.name_column, message)
        return False

    def _usual_kind(self, system: str) -> str:
        """The kind that the name column or the worksheet names, else the one that fits best."""
        options, headings, name = self.reading.options, self.headings, self.name_column
        if system not in self.kinds:
            file = self.table.source.path.stem
            file = "" if options.systems[system].builtin and is_usual_kind(file) else file
            titles = headings[name], self.table.title, file
            named = next(filter(None, map(self.kind_named, titles)), None)
            self.kinds[system] = likeliest_kind(
                options, system, named, lambda rule: field_paths(headings, name, rule).values()
            )
        return self.kinds[system]

    def _misaligned(self, row: Row) -> Problem | None:
        stray = next((c for c, text in row.cells.items() if text and c not in self.headings), None)
        overlong = row.width > self.header.width
        if overlong and (stray or (self.regular and self.header.width in row.cells)):
            message = (
                f"this row has {row.width} cells, but only {counted(self.header.width, 'heading')} "
                "above it; put quotes around any cell that holds the separator"
            )
            return self._report(mistakes.CSV_SYNTAX, row, self.header.width + 1, message)
        if stray:
            message = f"{quoted(row.cells[stray])} is in a column with no heading; give it one"
            return self._report(mistakes.UNKNOWN_FIELD, row, stray, message)
        return None

    def _is_title(self, row: Row) -> bool:
        """Whether its one cell is merged over the name and most of the other columns."""
        if len(row.cells) > 1 or not row.spans:
            return False
        [(first, last)] = row.spans.items()
        covered = [column for column in self.header.cells if first <= column <= last]
        return self.name_column in covered and len(covered) * 2 > max(len(self.header.cells), 2)

    def _is_total(self, row: Row) -> bool:
        others = (exact(text) for column, text in row.cells.items() if column != self.name_column)
        name = row.cells.get(self.name_column, "")
        return plain(name[:20]) in _TOTALS and not any(c.isalpha() for c in "".join(others))

    def _report(
        self, code: Code, row: Row, column: int, message: str, is_warning: bool = False
    ) -> Problem:
        problem = code.at(Place(self.table.source, row.number, column), message)
        self.reading.problems.append(problem.as_warning() if is_warning else problem)
        return problem


def _put(fields: dict[str, Node], path: Path, node: Node) -> None:
    for key in path[:-1]:
        group = fields.setdefault(key, Node({}, node.line, node.column, node.line, node.column))
        fields = group.fields
    fields[path[-1]] = node
