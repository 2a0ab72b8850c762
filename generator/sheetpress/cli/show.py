"""The `show` command."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from sheetpress.cli.report import printable, stop_on_errors
from sheetpress.cli.shared import format_option, reads_content
from sheetpress.cli.tables import aligned
from sheetpress.model.content.entry import Entry, tally
from sheetpress.model.problem import UsageError
from sheetpress.model.text.invisible import escaped_json
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.model.views.stat import Stat
from sheetpress.pipeline import mistakes
from sheetpress.pipeline.checking import Examined, examine, open_project

_SPOILERS = ("gm_notes", "player_secret", "roles", "scenes", "handouts")
_ALWAYS_LISTED = ("powers", "drawbacks", "characters", "campaigns", "events")


@click.command()
@reads_content
@click.option("--name", metavar="NAME", help="Show only the entry of this name.")
@format_option("The form of the answer.", "json")
def show(paths: tuple[Path, ...], name: str | None, form: str | None, **reading: Any) -> None:
    """Show every derived value, and how it was reached.

    \b
    Examples:
      sheetpress show
      sheetpress show --name "Bryony Thatch"
      sheetpress show --format json
    """
    defaults = open_project(paths)[0].settings.get("show", {})
    given = name is not None
    name, form = name if given else defaults.get("name"), form or defaults.get("format")
    examined = examine(paths, every_game=name is not None, **reading)
    result, entries = examined.result(), examined.library.selected
    if name is not None:
        try:
            entries = _named(examined, name, result.ok)
        except UsageError as error:
            if given:
                raise
            place = examined.project.place("show", "name")
            stop_on_errors(examined.result([mistakes.BAD_SETTING.at(place, str(error))]))
    # The sums are shown in spite of errors, since they explain most broken rules.
    if form == "json":
        text = json.dumps(_as_json(examined, entries), indent=2, ensure_ascii=False)
        click.echo(escaped_json(text))
    elif entries:
        click.echo("\n\n".join(_as_text(examined, entries)))
    elif result.ok:
        click.echo("There are no entries to show.")
    stop_on_errors(examined.result())


def _named(examined: Examined, name: str, sound: bool) -> tuple[Entry, ...]:
    library = examined.library
    pools = (library.selected, library.entries if examined.project.whole else ())
    for pool in pools:
        if found := tuple(entry for entry in pool if fold(entry.name) == fold(name)):
            return found
    if not sound:  # the entry may be one of those that could not be read
        return ()
    hint = did_you_mean(name, (entry.name for pool in pools for entry in pool))
    raise UsageError(f'there is nothing named "{name}" here{hint}')


def _as_json(examined: Examined, entries: Sequence[Entry]) -> dict[str, list[dict[str, Any]]]:
    games = (examined.games.get(name) for name in examined.library.systems)
    plurals = (kind.plural for game in games if game for kind in game.kinds.values())
    listed: dict[str, list[dict[str, Any]]] = {key: [] for key in (*_ALWAYS_LISTED, *plurals)}
    for entry in entries:
        view = examined.games.view(entry)
        withheld = [key for key in _SPOILERS if view.shared(key)]
        fields = {key: value for key, value in entry.data.items() if key not in withheld}
        shown = {"name": entry.name, "system": entry.system, **fields}
        if view.stats:
            shown["derived"] = {key: stat.as_json() for key, stat in view.stats.items()}
        if tracks := view.tracks if entry.definition.is_played else ():
            shown["tracks"] = {one.key: {"start": one.start, "max": one.cap} for one in tracks}
        listed.setdefault(entry.definition.plural, []).append(shown)
    return listed


def _as_text(examined: Examined, entries: Sequence[Entry]) -> Iterator[str]:
    """Cards derive little, so they are only counted when there is more to show."""
    cards = [entry for entry in entries if entry.definition.is_card]
    others = [entry for entry in entries if not entry.definition.is_card]
    for entry in others or cards:
        about = f"{entry.system} {entry.definition.label}"
        about += f" in {entry.get('campaign')}" if entry.get("campaign") else ""
        about += "; secret" if examined.library.is_secret(entry) else ""
        heading = f"{click.style(printable(entry.name), bold=True)} ({printable(about)})"
        yield "\n  ".join([heading, *map(printable, _lines(examined, entry))])
    if others and cards:
        yield f"Also {tally(examined.games.in_order(cards))}; see one with --name."


def _lines(examined: Examined, entry: Entry) -> Iterator[str]:
    view = examined.games.view(entry)
    card = view.game.card(entry) if entry.definition.is_card else None
    facts = filter(None, (card.cost, *card.effects, *card.facts)) if card else view.all_facts
    tracks = view.tracks if entry.definition.is_played else ()
    explained = {stat.label for stat in view.stats.values()}
    explained -= {one.label for one in tracks if one.recorded is not None}
    yield from [f"Type: {card.type}"] if card and card.type else []
    for fact in (*facts, *view.secret_facts):
        yield from [f"{fact.label}: {fact.value}"] if fact.label not in explained else []
    if entry.definition.is_roll_table:
        yield from filter(None, (entry.get("description"), entry.get("dice")))
        yield from (f"{key}: {text}" for key, text in entry.get("rows").items())
    elif card:
        yield from card.text.splitlines()
    if entry.kind == "campaign":
        yield from (f"{rule.title}. {rule}" for rule in view.house_rules.values())
    lacking = defaultdict(list)
    for stat in view.stats.values():
        if stat.value is None:
            lacking[stat.reason].append(stat.label)
        else:
            yield from _explained(stat)
    yield from (f"{listing(labels)}: none ({reason})" for reason, labels in lacking.items())


def _explained(stat: Stat) -> Iterator[str]:
    yield stat.explanation
    if stat.parts and all(part.label.isdigit() and not part.reason for part in stat.parts):
        lines = aligned([["", *(p.label for p in stat.parts)], ["", *(p.text for p in stat.parts)]])
        yield from lines
    else:
        yield from (f"  {part.explanation}" for part in stat.parts)
