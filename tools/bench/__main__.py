import compileall
import os
import tempfile
from pathlib import Path

import click

from sheetpress.model.bundled import PACKAGE
from sheetpress.render.press.pango import worker_environment
from tools.bench import book, cards, checks, forms, limits, released, sites
from tools.bench.bench import Bench
from tools.bench.table import table, write_in_place

PARTS = {
    "cards": cards.beside_other_tools,
    "preview": cards.in_the_preview,
    "layout": cards.in_a_layout,
    "large": cards.ten_times_as_many,
    "kit": released.kits_and_sheets,
    "forms": forms.forms,
    "build": released.whole_builds,
    "pictures": released.pictures,
    "book": book.books,
    "check": checks.characters,
    "site": sites.sites,
    "fifth": sites.fifth_site,
    "limits": limits.limits,
}
GROUPS = {
    "peers": ("cards", "preview"),
    "sizes": ("layout", "large", "forms", "book", "check", "site", "fifth", "limits"),
    "released": ("kit", "build", "pictures"),
}
"""docs/speed.md has a table for each, but for the comparisons with the last release."""


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*GROUPS, *PARTS]))
@click.option("--runs", default=3, type=click.IntRange(1), help="How many rounds.")
@click.option("--scale", default=1.0, type=click.FloatRange(0), help="Of the generated content.")
@click.option("--save", is_flag=True, help="Put each whole group in docs/speed.md.")
def main(parts: tuple[str, ...], runs: int, scale: float, save: bool) -> None:
    if save and scale != 1:
        raise click.UsageError("only the benchmark at its full scale may be saved")
    parts = tuple(part for name in parts or GROUPS for part in GROUPS.get(name, (name,)))
    os.environ.update(worker_environment())  # plain WeasyPrint must find the same Pango
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip leaves an installed copy
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), scale)
        # Every side runs in each round, so that a machine's slow spell falls on all alike.
        for number in range(1, runs + 1):
            bench.round = number
            click.echo(f"Round {number} of {runs}", err=True)
            for part in parts:
                bench.part = part
                PARTS[part](bench)
    print(f"\n{table(bench, parts)}")
    for name, group in GROUPS.items():
        if save and set(group) <= set(parts):
            write_in_place(name, table(bench, group))


main()
