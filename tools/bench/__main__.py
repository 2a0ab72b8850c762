import os
import platform
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import click
import pikepdf

from sheetpress.render.press.pango import worker_environment
from tools.bench import book
from tools.bench.builder import compressed_bytes, taps
from tools.bench.content import GAMES, make_characters, make_project, make_trading_cards
from tools.bench.limits import Limits
from tools.bench.measure import Run, measure
from tools.bench.nine_up import write_nine_up

SHEETPRESS = Path(sys.executable).with_name("sheetpress")
DECK = 900
MEGABYTE = 1_000_000
_TRADING = "900 cards in the trading layout"
_QUIET_CHROMIUM = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-pdf-header-footer"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
)
_PLAIN_WEASYPRINT = "import weasyprint; weasyprint.HTML('nine-up.html').write_pdf('plain.pdf')"
_C_LOAD = "import yaml; yaml.load(open('content/characters.yaml'), yaml.CSafeLoader)"
_SAFE_LOAD = "import yaml; yaml.safe_load(open('content/powers.yaml'))"


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.runs: dict[str, list[Run]] = defaultdict(list)
        self.sizes: dict[str, int] = {}
        self.backgrounds = 0
        self.taps: list[float] = []
        self.refusals: dict[str, list[Run]] = defaultdict(list)
        self._scratch, self._limits = scratch, Limits(scratch / "limits", SHEETPRESS)
        self._books = book.Books(scratch / "books", SHEETPRESS)
        for count in (DECK, 1000, 10 * DECK, 10_000):
            make_project(scratch / str(count), count)
        make_trading_cards(scratch / "trading", DECK)
        for game in GAMES:
            make_characters(scratch / game, game, 10_000)
        write_nine_up(scratch / str(DECK), scratch / "nine-up.html")

    def round(self, number: int) -> None:
        """Every side once, so that a machine's slow spell falls on all of them alike."""
        scratch, deck = self._scratch, self._scratch / str(DECK)
        self._time("plain WeasyPrint", scratch, sys.executable, "-c", _PLAIN_WEASYPRINT)
        printing = (f"--user-data-dir={scratch / 'profile'}", "--print-to-pdf=chromium.pdf")
        self._time("Chromium", scratch, "chromium", *_QUIET_CHROMIUM, *printing, "nine-up.html")
        for name in ("plain.pdf", "chromium.pdf"):
            with pikepdf.open(scratch / name) as pdf:
                assert len(pdf.pages) == DECK // 9, f"{name} has {len(pdf.pages)} pages"
        self._cold("900 cards, cold", DECK, "cards")
        self._cold(_TRADING, "trading", "cards")
        with pikepdf.open(scratch / "trading/output/cards/dude.pdf") as pdf:
            streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
            self.backgrounds = sum(one.get("/Subtype") == "/Image" for one in streams)
        powers = deck / "content" / "powers.yaml"
        powers.write_text(powers.read_text().replace(" 450\n", f" {number} 450\n", 1))
        self._time("900 cards, one edited", deck, SHEETPRESS, "cards")
        self._time("900 cards, no change", deck, SHEETPRESS, "cards")
        self._cold("9,000 cards, cold", 10 * DECK, "cards")
        self._time("yaml.safe_load of 10,000", scratch / "10000", sys.executable, "-c", _SAFE_LOAD)
        self._cold("check of 10,000", 10_000, "check")
        for game in GAMES:
            self._time(f"CSafeLoader, {game}", scratch / game, sys.executable, "-c", _C_LOAD)
            self._time(f"check of 10,000 characters, {game}", scratch / game, SHEETPRESS, "check")
        self._cold("site of 1,000", 1000, "site")
        self.taps.append(max(taps(scratch / "1000/output/site").values()))
        self.sizes["builder"] = compressed_bytes(scratch / "1000/output/site")
        self._cold("site of 10,000", 10_000, "site")
        for name, run in self._books.runs():
            self.runs[name].append(run)
        for name, run in self._limits.pictures():
            self.runs[f"site with 99 million pixels, {name}"].append(run)
        for name, run in self._limits.refusals():
            self.refusals[name].append(run)

    def seconds(self, name: str) -> float:
        return median(run.seconds for run in self.runs[name])

    def megabytes(self, name: str) -> float:
        return max(run.peak_bytes for run in self.runs[name]) / MEGABYTE

    def _cold(self, name: str, folder: int | str, command: str) -> None:
        project = self._scratch / str(folder)
        shutil.rmtree(project / "output", ignore_errors=True)
        self._time(name, project, SHEETPRESS, command)
        files = (project / "output" / command).rglob("*")
        self.sizes[name] = sum(path.stat().st_size for path in files if path.is_file())

    def _time(self, name: str, folder: Path, *command: str | Path) -> None:
        self.runs[name].append(measure(command, folder))
        click.echo(f"  {name}: {self.runs[name][-1].seconds:.2f} s", err=True)


def _targets(bench: Bench) -> list[tuple[str, float, float]]:
    """What is measured, its figure, and the most that it may be."""

    def ratio(name: str, base: str, most: float) -> tuple[str, float, float]:
        return f"{name} ÷ {base}", bench.seconds(name) / bench.seconds(base), most

    site_growth = bench.sizes["site of 10,000"] / bench.sizes["site of 1,000"]
    checks = {game: f"check of 10,000 characters, {game}" for game in GAMES}
    refusals = bench.refusals.items()
    seconds, slowest = max((median(run.seconds for run in runs), name) for name, runs in refusals)
    peak, largest = max((run.peak_bytes, name) for name, runs in refusals for run in runs)
    return [
        ratio("900 cards, cold", "plain WeasyPrint", 0.5),
        ratio("900 cards, cold", "Chromium", 2),
        ratio("900 cards, one edited", "Chromium", 0.25),
        ratio("900 cards, no change", "Chromium", 0.1),
        ratio(_TRADING, "900 cards, cold", 1.5),
        (f"{_TRADING}, peak MB", bench.megabytes(_TRADING), 600),
        ("copies of their background in the PDF", bench.backgrounds, 1),
        ratio("9,000 cards, cold", "900 cards, cold", 11),
        ("9,000 cards, peak MB", bench.megabytes("9,000 cards, cold"), 600),
        ratio("check of 10,000", "yaml.safe_load of 10,000", 0.25),
        *(ratio(name, f"CSafeLoader, {game}", 1.5) for game, name in checks.items()),
        ("check of 10,000 characters, peak MB", max(map(bench.megabytes, checks.values())), 400),
        ratio("site of 10,000", "site of 1,000", 12),
        ("site of 10,000 ÷ site of 1,000, in bytes", site_growth, 12),
        ("builder with 1,000 powers, slowest tap, ms", median(bench.taps), 100),
        ("its script and data, compressed, kB", bench.sizes["builder"] / 1000, 300),
        ("PDF of 900 cards, MB", bench.sizes["900 cards, cold"] / MEGABYTE, 3),
        ratio(book.LONG, book.PLAIN, 1.5),
        ratio(book.LONG, book.SHORT, 11),
        (f"{book.LONG}, peak MB", bench.megabytes(book.LONG), 1000),
        (f"slowest refusal ({slowest}), seconds", seconds, 2),
        (f"largest refusal ({largest}), peak MB", peak / MEGABYTE, 500),
    ]


@click.command()
@click.option("--runs", default=3, type=click.IntRange(1), help="How often to run each side.")
def main(runs: int) -> None:
    os.environ.update(worker_environment())  # plain WeasyPrint must find the same Pango
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for number in range(1, runs + 1):
            click.echo(f"Round {number} of {runs}", err=True)
            bench.round(number)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"\nMedians of {runs} runs on {machine}, Python {platform.python_version()}.\n")
    print("| Work | Seconds | Peak MB |\n|---|--:|--:|")
    for name in bench.runs:
        print(f"| {name} | {bench.seconds(name):.2f} | {bench.megabytes(name):.0f} |")
    print("\n| Measure | Result | Target | |\n|---|--:|--:|---|")
    for name, figure, most in _targets(bench):
        print(f"| {name} | {figure:.3g} | ≤ {most:g} | {'met' if figure <= most else 'missed'} |")


main()
