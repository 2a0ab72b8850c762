"""The `odds` command. Its options are those of all the games together."""

import json
from collections import defaultdict
from dataclasses import asdict
from typing import Any

import click

from sheetpress.cli.shared import Decorator, game_named, together
from sheetpress.cli.tables import table_text
from sheetpress.load.games.definitions import Definitions
from sheetpress.model.bundled import DESIGNED_GAMES, GAMES
from sheetpress.model.library import Library
from sheetpress.model.names import cure_among, listing
from sheetpress.model.problem import UsageError
from sheetpress.model.question import Answer, OddsOption, Question
from sheetpress.systems import game_class, make_game

_ODDS = {name: own for name in DESIGNED_GAMES if (own := game_class(name).odds)}
_EXAMPLES = (
    f"  sheetpress odds {game} {example}"
    for game, odds in _ODDS.items()
    for example in odds.examples
)
_HELP = """Work out a chance exactly, or print a table of them.

Ask a whole question for a one-line answer, or leave a part out for its table. GAME is {games}, and
may be left out when the options make it plain.

\b
Examples:
{examples}
""".format(games=listing(_ODDS, "or"), examples="\n".join(_EXAMPLES))


def _game_options() -> list[Decorator]:
    by_name: dict[str, dict[str, OddsOption]] = defaultdict(dict)
    for game, odds in _ODDS.items():
        for option in odds.options:
            by_name[option.name][game] = option
    decorators: list[Decorator] = []
    for name, meanings in by_name.items():
        spellings = dict.fromkeys((name, *(a for one in meanings.values() for a in one.aliases)))
        metavar = next(iter(meanings.values())).metavar
        form: dict[str, Any] = {"metavar": metavar} if metavar else {"is_flag": True}
        meaning = " ".join(f"{game}: {one.help}" for game, one in meanings.items())
        flags = (f"--{spelling}" for spelling in spellings)
        decorators.append(click.option(name, *flags, help=meaning, **form))
    return decorators


@click.command(help=_HELP)
@click.argument("game", required=False, callback=game_named)
@click.option("--system", metavar="GAME", callback=game_named, help="The same as GAME.")
@together(*_game_options())
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="json gives exact fractions.  [default: text]",
)
def odds(game: str | None, system: str | None, form: str, **given: str | bool | None) -> None:
    if game and system and game != system:
        raise UsageError(f"name one game, not both {game} and {system}")
    question = {
        name: "" if value is True else value
        for name, value in given.items()
        if value is not None and value is not False
    }
    games = _games_asked(game or system, question)
    if len(games) > 1 and (question or form == "json"):
        raise UsageError(f"say which game: {listing((f'odds {one}' for one in games), 'or')}")
    answers = [
        _ODDS[one].answer(make_game(Definitions()[one], Library()), question) for one in games
    ]
    if form == "json":
        click.echo(json.dumps(_as_json(games[0], answers[0]), indent=2, ensure_ascii=False))
        return
    parts = (part for one in answers for part in (one.line, *map(table_text, one.tables)))
    click.echo("\n\n".join(filter(None, parts)))


def _games_asked(named: str | None, question: Question) -> list[str]:
    if named and named not in GAMES:
        raise UsageError(f'unknown game "{named}"{cure_among(named, GAMES)}')
    if named and named not in _ODDS:
        raise UsageError(f"{named} has no rules, so no odds; use {listing(_ODDS, 'or')}")
    foreign = {
        game: [f"--{name}" for name in question if name not in {o.name for o in maker.options}]
        for game, maker in _ODDS.items()
        if named in (None, game)
    }
    if games := [game for game, options in foreign.items() if not options]:
        return games
    lacks = (f"{game} has no {listing(options, 'or')}" for game, options in foreign.items())
    raise UsageError(f"{listing(lacks)}; see sheetpress odds --help")


def _as_json(game: str, answer: Answer) -> dict[str, Any]:
    return {
        "system": game,
        "answer": answer.line or None,
        "chances": {name: str(chance) for name, chance in answer.chances.items()},
        "tables": [asdict(table) for table in answer.tables],
    }
