"""Decides where the cells of each column go."""

from dataclasses import dataclass, field

from sheetpress.load import mistakes
from sheetpress.load.quantities import is_quantity
from sheetpress.load.secret_keys import suggests_secret
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.columns import Path, field_paths, rule_at
from sheetpress.load.spreadsheets.doubts import formula_error
from sheetpress.load.spreadsheets.secrets import SecretColumn, holds_answers
from sheetpress.load.spreadsheets.table import Row, Table
from sheetpress.load.words import intended, plain, quoted
from sheetpress.model.content.secret_marks import is_secret_word, words_of
from sheetpress.model.problem import Code, Problem, column_letters
from sheetpress.model.source import Place
from sheetpress.model.text.names import fold, listing

_NOTES, _SECRET = ("gm_notes",), ("secret",)


@dataclass(frozen=True)
class Target:
    """Where a column's cells go. `warning` is reported if it has any."""

    path: Path
    rule: Rule
    warning: Problem | None = None
    secret: SecretColumn | None = None


Plan = dict[int, Target | Problem]
"""Each column's target, or the error to report if it has any cells."""


@dataclass
class Planner:
    """`mapped` are the columns that --map names, and `above` is the row over the header."""

    table: Table
    header: Row
    rows: list[Row]
    headings: dict[int, str]
    name_column: int
    mapped: set[int]
    above: Row | None
    _plans: dict[Rule, Plan] = field(default_factory=dict)

    def plan(self, rule: Rule) -> Plan:
        if rule in self._plans:
            return self._plans[rule]
        plan = self._plans[rule] = {}
        taken: dict[Path, int] = {}
        paths = field_paths(self.headings, self.name_column, rule)
        for column, path in paths.items():
            heading = self.headings[column]
            if message := formula_error(self.header.cells[column]):
                plan[column] = self._at(mistakes.BAD_CELL, column, message)
            elif target := self._withheld(column, path, rule):
                plan[column] = target
            elif path is None:
                plan[column] = self._at(mistakes.UNKNOWN_FIELD, column, self._unknown(column, rule))
            elif clash := _clash(path, taken):
                message = f"{quoted(heading)} is already column {column_letters(clash)}; keep one"
                plan[column] = self._at(mistakes.DUPLICATE_KEY, column, message)
            else:
                taken[tuple(map(fold, path))] = column
                warning = self._doubt(column, path, rule, ("description",) in paths.values())
                plan[column] = Target(path, rule_at(rule, path), warning)
        return plan

    def _withheld(self, column: int, path: Path | None, rule: Rule) -> Target | None:
        """The target of a column that is for the game master, or seems to be."""
        heading, is_mapped = self.headings[column], column in self.mapped
        is_label = path is None or path[1:] == (heading,)
        if "gm_notes" not in rule.fields:
            return None
        is_text = is_label or (path is not None and _is_only_words(path, rule))
        if path not in (_NOTES, _SECRET) and (is_mapped or not is_text):
            return None
        cells = [row.cells[column] for row in self.rows if column in row.cells]
        written = self.header.cells[column]
        named = written if path == _NOTES else heading
        is_notes, only_answers = words_of(named).endswith("notes"), holds_answers(cells)
        marks = "secret" in rule.fields and is_secret_word(named) and not is_notes
        if path == _NOTES:
            label = "" if plain(written) == plain(_NOTES[0]) else written
            # To confirm that a column's words are notes must not publish the rows that say yes.
            return Target(path, rule, secret=SecretColumn(label, marks and not only_answers))
        code = mistakes.DOUBTFUL_COLUMN
        if path == _SECRET:
            if is_mapped and not only_answers:
                return None
            cause = "holds more than yes or no"
        elif (is_label and suggests_secret(heading, cells)) or self._is_under_secret(column):
            cause = "looks like a secret"
        elif column in self.table.hidden_columns:
            code, cause = mistakes.HIDDEN_CELLS, "is hidden"
        else:
            return None
        name, effect = "gm_notes", "is kept for the game master"
        if marks and only_answers:
            name, effect = "secret", "a yes in it makes its entry secret"
        elif path == _SECRET:
            effect += ", and only a yes in it makes its entry secret"
        cure = f"confirm that with {self._option(column, name)}"
        if path and path != _SECRET and not is_label:
            cure += f", or print it with {self._option(column, '.'.join(path))}"
        elif rule.labels:
            cure += f", or print it with {self._option(column, f'{rule.labels}.{heading[:40]}')}"
        warning = self._at(code, column, f"{quoted(heading)} {cause}, so {effect}; {cure}")
        secret = SecretColumn(heading, marks, only_answers, is_field=path == _SECRET)
        return Target(_NOTES, rule, warning, secret)

    def _is_under_secret(self, column: int) -> bool:
        """Whether a heading such as GM Only stands over this one, and not over the whole table."""
        above = self.above or Row(0, {})
        for first, text in above.cells.items():
            covered = range(first, above.spans.get(first, first) + 1)
            if column in covered and is_secret_word(text):
                return self.name_column not in covered
        return False

    def _doubt(self, column: int, path: Path, rule: Rule, has_description: bool) -> Problem | None:
        heading = self.headings[column]
        if column in self.mapped or rule.fields[path[0]].secret:
            return None
        is_hidden = column in self.table.hidden_columns
        if is_hidden or self._is_under_secret(column):
            message = (
                f"{quoted(heading)} {'is hidden' if is_hidden else 'looks like a secret'}, but the "
                f"entries may need it; print it with {self._option(column, '.'.join(path))}"
                f", or hold it back with {self._option(column, 'gm_notes')}"
            )
            return self._at(mistakes.POSSIBLE_SECRET, column, message)
        if path[1:] == (heading,) and not has_description and intended(heading, ("description",)):
            message = f'{quoted(heading)} will print as a label; did you mean "description"?'
            return self._at(mistakes.DOUBTFUL_COLUMN, column, message)
        return None

    def _unknown(self, column: int, rule: Rule) -> str:
        heading, written = self.headings[column], self.header.cells[column][:40]
        # One cell cannot fill a group, such as `source`.
        close = intended(heading, tuple(k for k, one in rule.fields.items() if not one.fields))
        cure = f'did you mean "{close}"?' if close else None
        if "copies" in rule.fields and column not in self.mapped and is_quantity(heading):
            cure = f"for that many of each card, add {self._option(column, 'copies')}"
        if column in self.mapped:
            cure = cure or f"the fields are {listing(rule.fields, most=30)}"
            return f"{quoted(written)} is mapped to the unknown field {quoted(heading)}; {cure}"
        cure = cure or (
            f"a {rule.schema['title']} has {listing(rule.fields, most=30)}; rename the column, or "
            f"leave it out with {self._option(column, 'ignore')}"
        )
        return f"unknown column {quoted(heading)}; {cure}"

    def _option(self, column: int, field: str) -> str:
        written = " ".join(self.header.cells[column][:40].split())
        return f'--map "{written}={field}"'

    def _at(self, code: Code, column: int, message: str) -> Problem:
        return code.at(Place(self.table.source, self.header.number, column), message)


def _is_only_words(path: Path, rule: Rule) -> bool:
    """Whether no figure can depend on this field, so that an entry is still right without it."""
    part = rule.fields[path[0]]
    return not (part.affects_rules or part.secret or path == ("name",)) and part.type == "string"


def _clash(path: Path, taken: dict[Path, int]) -> int:
    """The column that already gives this field, a part of it, or the group that it is in."""
    key = tuple(map(fold, path))
    return next((taken[other] for other in taken if other[: len(key)] == key[: len(other)]), 0)
