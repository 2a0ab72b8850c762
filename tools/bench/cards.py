"""A generated deck: beside other tools, after an edit, in a layout, and at ten times the size."""

import os
import sys
from pathlib import Path

import pikepdf
import pypdfium2

from tools.bench.bench import MEGABYTE, QUICK_REPEATS, SHEETPRESS, Bench, bytes_in
from tools.bench.content import make_project, make_trading_cards, powers, rename_a_power
from tools.bench.measure import Command, Run
from tools.bench.plain_cards import write_plain_cards
from tools.bench.preview import save_to_screen

_USUAL_DECK = 54
_CARDS = (SHEETPRESS, "cards")
_CHROMIUM = (
    *("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-sync", "--disable-background-networking", "--disable-component-update"),
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
    *("--no-pdf-header-footer", "--user-data-dir=profile", "--print-to-pdf=plain.pdf"),
)
_WEASYPRINT = "import weasyprint; weasyprint.HTML('cards.html').write_pdf('plain.pdf')"
_TYPST = (
    "import typst; "
    "typst.compile('cards.typ', output='plain.pdf', font_paths=['.'], ignore_system_fonts=True)"
)
_TOOLS: dict[str, Command] = {
    "WeasyPrint": (sys.executable, "-c", _WEASYPRINT),
    "Chromium": (*_CHROMIUM, "cards.html"),
    "Typst": (sys.executable, "-c", _TYPST),
}


def deck_size(bench: Bench) -> int:
    return bench.scaled(900, step=9)


def beside_other_tools(bench: Bench) -> None:
    bases = {tool: plain(bench, tool) for tool in _TOOLS}
    cold, deck = _cold_deck(bench)
    bench.compare(cold, bases["Chromium"], "Chromium", 3)
    bench.compare(cold, bases["WeasyPrint"], "WeasyPrint")
    bench.compare(cold, bases["Typst"], "Typst")
    bench.note(cold, "MB of PDF", bytes_in(deck / "output/cards") / MEGABYTE, 3)
    edited, same = (f"{deck_size(bench):,} cards, {how}" for how in ("one edited", "no change"))
    for _ in range(QUICK_REPEATS):
        rename_a_power(deck, deck_size(bench) // 2)
        bench.time(edited, deck, _CARDS)
        bench.time(same, deck, _CARDS)
    bench.compare(edited, bases["Chromium"], "Chromium", 0.25)
    bench.compare(same, bases["Chromium"], "Chromium")
    base, usual = plain(bench, "Chromium", _USUAL_DECK), f"{_USUAL_DECK} cards, cold"
    deck = bench.folder("usual", lambda folder: make_project(folder, _USUAL_DECK))
    for _ in range(QUICK_REPEATS):
        bench.cold(usual, deck, _CARDS)
    bench.compare(usual, base, "Chromium", 1.5)


def in_the_preview(bench: Bench) -> None:
    base, count = plain(bench, "Typst"), deck_size(bench)
    work = f"{count:,} cards, one edited in `serve`, until it is on screen"
    deck = bench.folder("previewed", lambda folder: make_project(folder, count))
    for seconds in save_to_screen(deck, deck / "content/powers.yaml"):
        bench.add(work, Run(seconds))
    bench.compare(work, base, "Typst", 0.5)


def in_a_layout(bench: Bench) -> None:
    usual, count = _cold_deck(bench)[0], deck_size(bench)
    work = f"{count:,} cards in the trading layout, cold"
    deck = bench.folder("trading", lambda folder: make_trading_cards(folder, count))
    bench.cold(work, deck, _CARDS)
    bench.compare(work, usual, "the default design", 1.5)
    bench.limit_memory(work, 600)
    with pikepdf.open(deck / "output/cards/dude.pdf") as pdf:
        streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
        pictures = sum(one.get("/Subtype") == "/Image" for one in streams)
    bench.note(work, "copies of the background", pictures, 1)


def ten_times_as_many(bench: Bench) -> None:
    usual, count = _cold_deck(bench)[0], 10 * deck_size(bench)
    work = f"{count:,} cards, cold"
    bench.cold(work, bench.folder("large", lambda folder: make_project(folder, count)), _CARDS)
    bench.compare(work, usual, f"{count // 10:,} cards", 11)
    bench.limit_memory(work, 500)


def plain(bench: Bench, tool: str, count: int = 0) -> str:
    """Times another tool on plain cards, and returns the name of that work."""
    count = count or deck_size(bench)
    work, deck = f"{tool}, {count:,} plain cards", powers(count)
    folder = bench.folder(f"plain-{count}", lambda folder: write_plain_cards(folder, deck))
    repeats = 1 if tool == "WeasyPrint" else QUICK_REPEATS
    while len(bench.runs[work]) < repeats * bench.round:
        (folder / "plain.pdf").unlink(missing_ok=True)
        bench.time(work, folder, _TOOLS[tool])
        pdf = pypdfium2.PdfDocument((folder / "plain.pdf").read_bytes())
        assert len(pdf) == count // 9, f"{tool} made {len(pdf)} pages"
        assert str(count) in pdf[len(pdf) - 1].get_textpage().get_text_range(), "no last card"
    return work


def _cold_deck(bench: Bench) -> tuple[str, Path]:
    count = deck_size(bench)
    work, deck = f"{count:,} cards, cold", bench.folder("deck", lambda at: make_project(at, count))
    if len(bench.runs[work]) < bench.round:  # or else another part has run it
        bench.cold(work, deck, _CARDS)
    return work, deck
