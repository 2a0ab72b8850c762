"""Problems and results, worded for a person at a terminal."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from sheetpress.model.output.result import Result
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.text.invisible import spelt_out
from sheetpress.model.text.names import counted, listing

if TYPE_CHECKING:
    from sheetpress.render.press.jobs import Progress

_COLOURS = {"error": "red", "warning": "yellow"}
_EXCERPT_WIDTH = 100
_BAR_WIDTH = 30
_WORKFLOW_COMMAND = re.compile(r"^\s*:(?=:)|##(?=\w*\[)")


def print_problems(result: Result, err: bool = True) -> None:
    if result.problems:
        click.echo("\n".join(map(_describe, result.problems)), err=err)


def tally(result: Result) -> str:
    """`2 errors and 1 warning`."""
    groups = (("error", result.errors), ("warning", result.warnings))
    return listing(counted(len(problems), noun) for noun, problems in groups if problems)


def stop_on_errors(result: Result, consequence: str = "") -> None:
    """Prints the problems on standard error, and exits with 1 if any is an error."""
    print_problems(result)
    if not result.ok:
        click.secho(f"Found {tally(result)}. {consequence}".strip(), bold=True, err=True)
        sys.exit(1)


def finish(result: Result) -> None:
    """The last words of a command that writes files."""
    stop_on_errors(result, "Nothing was written.")
    print_outputs(result)


def print_outputs(result: Result) -> None:
    for note in result.notes:
        click.echo(printable(note))
    if result.removed:
        click.echo(f"Removed {counted(len(result.removed), 'stale file')}.")
    if result.outputs:
        click.secho("Wrote:", fg="green", bold=True)
    paths = [printable(shown_path(output.path)) for output in result.outputs]
    for path, output in zip(paths, result.outputs, strict=True):
        gap = " " * (max(map(len, paths)) - len(path))
        click.echo(f"  {click.style(path, bold=True)}{gap}  {printable(output.summary)}")


@contextmanager
def progress_bar() -> Iterator["Progress | None"]:
    """A bar on standard error, if that is a terminal."""

    def draw(doing: str, done: int, total: int) -> None:
        filled = _BAR_WIDTH * done // max(total, 1)
        bar = click.style("━" * filled, fg="green") + "─" * (_BAR_WIDTH - filled)
        click.echo(f"\r\x1b[K{doing} {bar} {done}/{total}", nl=False, err=True, color=True)

    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield draw
    finally:
        click.echo("\r\x1b[K", nl=False, err=True, color=True)


def printable(text: str) -> str:
    """A stranger's file must not send commands to the terminal, or to a CI service's log."""
    return _WORKFLOW_COMMAND.sub(r"\g<0> ", spelt_out(text))


def _describe(problem: Problem) -> str:
    colour = _COLOURS[problem.severity]
    where = click.style(f"{printable(problem.file)}:{problem.line}:{problem.column}:", bold=True)
    severity = click.style(f"{problem.severity}:", fg=colour, bold=True)
    code = click.style(f"[{problem.code}]", dim=True)
    headline = f"{where} {severity} {printable(problem.message)} {code}"
    if not problem.excerpt.strip():
        return headline
    start = max(0, problem.column - 1 - _EXCERPT_WIDTH * 2 // 3)
    excerpt = printable(problem.excerpt[start : start + _EXCERPT_WIDTH])
    indent = sum(map(_cells, printable(problem.excerpt[start : problem.column - 1])))
    number = f"{problem.line:>5}"
    caret = click.style("^", fg=colour, bold=True)
    return f"{headline}\n{number} | {excerpt}\n{' ' * len(number)} | {' ' * indent}{caret}"


def _cells(character: str) -> int:
    wide = unicodedata.east_asian_width(character) in "WF"
    return 0 if unicodedata.category(character) in ("Mn", "Me", "Cf") else 1 + wide
