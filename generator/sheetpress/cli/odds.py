"""The `odds` command. Its options are those of all the games together."""

import json
from collections import defaultdict
from dataclasses import asdict
from typing import Any

import click

from sheetpress.cli.report import stop_on_errors
from sheetpress.cli.shared import Decorator, format_option, game_named, together
from sheetpress.cli.tables import table_text
from sheetpress.games.questions import flag
from sheetpress.model.output.result import Result
from sheetpress.model.problem import ProblemsError, UsageError
from sheetpress.model.views.question import Answer, OddsOption
from sheetpress.pipeline.odds import answers
from sheetpress.systems.odds_options import EXAMPLES, OF_ROLLS, OPTIONS, ROLL_EXAMPLES

_EXAMPLES = (*ROLL_EXAMPLES, *(f"{game} {one}" for game, own in EXAMPLES.items() for one in own))
_HELP = """Work out a chance exactly, or print a table of them.

Ask a whole question for a one-line answer, or leave a part out for its table. GAME is a built-in
game or one of your project's, and may be left out when the project or the options make it plain.

\b
Examples:
{examples}
""".format(examples="\n".join(f"  sheetpress odds {one}" for one in _EXAMPLES))


def _game_options() -> list[Decorator]:
    by_name: dict[str, dict[str, OddsOption]] = defaultdict(dict)
    for game, options in {"": OF_ROLLS, **OPTIONS}.items():
        for option in options:
            by_name[option.name][game] = option
    decorators: list[Decorator] = []
    for name, meanings in by_name.items():
        spellings = dict.fromkeys((name, *(a for one in meanings.values() for a in one.aliases)))
        metavar = next(iter(meanings.values())).metavar
        form: dict[str, Any] = {"metavar": metavar} if metavar else {"is_flag": True}
        helps = (f"{game}: {one.help}" if game else one.help for game, one in meanings.items())
        decorators.append(click.option(name, *map(flag, spellings), help=" ".join(helps), **form))
    return decorators


@click.command(help=_HELP)
@click.argument("game", required=False, callback=game_named)
@click.option("--system", metavar="GAME", callback=game_named, help="The same as GAME.")
@together(*_game_options())
@format_option("json gives exact fractions.", "json")
def odds(
    game: str | None, system: str | None, form: str | None, **given: str | bool | None
) -> None:
    if game and system and game != system:
        raise UsageError(f"name one game, not both {game} and {system}")
    question = {
        name: "" if value is True else value
        for name, value in given.items()
        if value is not None and value is not False
    }
    try:
        found = answers(game or system, question, only_one=form == "json")
    except ProblemsError as error:
        stop_on_errors(Result(tuple(error.problems)), "No odds were worked out.")
        raise
    if form == "json":
        click.echo(json.dumps(_as_json(*found.popitem()), indent=2, ensure_ascii=False))
        return
    parts = (part for one in found.values() for part in (one.line, *map(table_text, one.tables)))
    click.echo("\n\n".join(filter(None, parts)))


def _as_json(game: str | None, answer: Answer) -> dict[str, Any]:
    return {
        "system": game,
        "answer": answer.line or None,
        "chances": {name: str(chance) for name, chance in answer.chances.items()},
        "tables": [asdict(table) for table in answer.tables],
    }
