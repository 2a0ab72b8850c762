"""The only code that prints or exits."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Any

import click

from sheetpress.cli.report import printable
from sheetpress.model.problem import ComputerError, UsageError
from sheetpress.model.text.names import did_you_mean
from sheetpress.model.version import VERSION

# Each command is imported when it is run, which keeps start-up short.
COMMANDS = {
    "init": "init:init",
    "check": "check:check",
    "show": "show:show",
    "odds": "odds:odds",
    "roll": "roll:roll",
    "party": "party:party",
    "cards": "build:cards",
    "sheets": "build:sheets",
    "kit": "build:kit",
    "book": "build:book",
    "site": "build:site",
    "build": "build:build",
    "serve": "serve:serve",
    "clean": "build:clean",
    "import": "import_sheet:import_sheet",
    "translate": "translate:translate",
    "schemas": "schemas:schemas",
    "doctor": "doctor:doctor",
}
_INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 100_000  # a command keeps most of what it makes


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'there is no command "{cmd_name}"{did_you_mean(cmd_name, COMMANDS)}')
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"sheetpress.cli.{module}"), name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing and (option := _repeated(command, ctx, rest)):
            ctx.fail(f"{option} takes one value; give it once, and run {name} again for another")
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (UsageError, ComputerError) as error:
            if os.environ.get("SHEETPRESS_DEBUG"):
                click.echo("".join(getattr(error, "__notes__", ())), err=True, nl=False)
            _fail(str(error))
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(_INTERRUPTED)


def _repeated(command: click.Command, ctx: click.Context, args: list[str]) -> str | None:
    """An option that is given twice, of which click would silently keep the last."""
    try:
        *_, given = command.make_parser(ctx).parse_args(list(args))
    except click.UsageError:  # the command itself reports it
        return None
    options = (one for one in given if isinstance(one, click.Option))
    single = (one for one in options if not (one.multiple or one.is_flag))
    return next((one.opts[-1] for one in single if given.count(one) > 1), None)


def _fail(message: str) -> None:
    message = "\n".join(map(printable, message.split("\n")))
    click.echo(f"{click.style('error:', fg='red', bold=True)} {message}", err=True)
    sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="sheetpress", message="%(prog)s %(version)s")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Character sheets, power cards, convention kits and a rules site from YAML.

    \b
    Examples:
      sheetpress init my-game --system dude
      cd my-game
      sheetpress build
      sheetpress cards --help
    """
    if os.environ.get("NO_COLOR"):
        ctx.color = False


def _show_the_log() -> None:
    import logging

    logger = logging.getLogger("sheetpress")
    logger.setLevel(logging.DEBUG)
    logger.addHandler(logging.StreamHandler())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as after Ctrl-C
    if os.environ.get("SHEETPRESS_DEBUG"):
        _show_the_log()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        cli(prog_name="sheetpress")
    except Exception as error:
        if os.environ.get("SHEETPRESS_DEBUG"):
            raise
        _fail(
            f"Sheetpress has a fault of its own ({type(error).__name__}: {error}). "
            "Run again with SHEETPRESS_DEBUG=1 for details to report."
        )
    finally:
        gc.freeze()  # or Python would go through every object once more on its way out
