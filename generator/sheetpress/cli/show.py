"""The `show` command."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from sheetpress.cli.report import printable, stop_on_errors
from sheetpress.cli.shared import reads_content
from sheetpress.cli.tables import aligned
from sheetpress.model.entry import KINDS, Entry
from sheetpress.model.invisible import escaped_json
from sheetpress.model.names import counted, did_you_mean, fold, listing
from sheetpress.model.problem import UsageError
from sheetpress.model.stat import Stat
from sheetpress.pipeline.checking import Examined, examine
from sheetpress.systems import SYSTEMS

_CARD_KINDS = ("power", "drawback")


@click.command()
@reads_content
@click.option("--name", metavar="NAME", help="Show only the entry of this name.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    help="The form of the answer.  [default: text]",
)
def show(
    paths: tuple[Path, ...],
    system: str | None,
    columns: dict[str, str],
    name: str | None,
    form: str | None,
) -> None:
    """Show every derived value, and how it was reached.

    \b
    Examples:
      sheetpress show
      sheetpress show --name "Bryony Thatch"
      sheetpress show --format json
    """
    examined = examine(paths, system=system, columns=columns)
    result, entries = examined.result(), examined.library.selected
    defaults = examined.project.settings.get("show", {})
    name, form = defaults.get("name") if name is None else name, form or defaults.get("format")
    if name is not None:
        entries = _named(examined, name, result.ok)
    # The sums are shown in spite of errors, since they explain most broken rules.
    if form == "json":
        text = json.dumps(_as_json(examined, entries), indent=2, ensure_ascii=False)
        click.echo(escaped_json(text))
    elif entries:
        click.echo("\n\n".join(_as_text(examined, entries)))
    elif result.ok:
        click.echo("There are no entries to show.")
    stop_on_errors(result)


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
    listed: dict[str, list[dict[str, Any]]] = {f"{kind}s": [] for kind in KINDS}
    for entry in entries:
        fields = {key: value for key, value in entry.data.items() if key != "gm_notes"}
        shown = {"name": entry.name, "system": entry.system, **fields}
        if stats := examined.derive(entry).stats:
            shown["derived"] = {key: stat.as_json() for key, stat in stats.items()}
        listed[f"{entry.kind}s"].append(shown)
    return listed


def _as_text(examined: Examined, entries: Sequence[Entry]) -> Iterator[str]:
    """Powers and drawbacks derive nothing, so they are only counted when there is more to show."""
    cards = [entry for entry in entries if entry.kind in _CARD_KINDS]
    others = [entry for entry in entries if entry.kind not in _CARD_KINDS]
    for entry in others or cards:
        about = f"{entry.system} {entry.kind}"
        about += f" in {entry.get('campaign')}" if entry.get("campaign") else ""
        about += "; secret" if examined.library.is_secret(entry) else ""
        heading = f"{click.style(printable(entry.name), bold=True)} ({printable(about)})"
        yield "\n  ".join([heading, *map(printable, _lines(examined, entry))])
    if others and cards:
        counts = ((sum(entry.kind == kind for entry in cards), kind) for kind in _CARD_KINDS)
        yield f"Also {listing(counted(n, kind) for n, kind in counts if n)}; see one with --name."


def _lines(examined: Examined, entry: Entry) -> Iterator[str]:
    if entry.kind in _CARD_KINDS:
        card = SYSTEMS[entry.system].card(entry)
        yield from [f"Type: {card.type}"] if card.type else []
        for fact in filter(None, (card.cost, *card.effects, *card.facts)):
            yield f"{fact.label}: {fact.value}"
        yield from entry.get("description", "").strip().splitlines()
        return
    derived = examined.derive(entry)
    explained = {stat.label for stat in derived.stats.values()}
    facts = (fact for fact in derived.view.facts if fact.label not in explained)
    yield from (f"{fact.label}: {fact.value}" for fact in facts)
    if entry.kind == "campaign":
        yield from (f"{rule.title}. {rule}" for rule in derived.view.house_rules.values())
    lacking = defaultdict(list)
    for stat in derived.stats.values():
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
