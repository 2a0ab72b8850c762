"""The figures as a table, to print or to put in docs/speed.md."""

import os
import platform
import re
import subprocess
from collections.abc import Container, Iterator
from importlib import metadata
from itertools import zip_longest
from pathlib import Path
from statistics import median

from tools.bench.bench import ASIDE, MEGABYTE, REPOSITORY, Bench, Figure, Ratio

PAGE = REPOSITORY / "docs" / "speed.md"
_HEAD = (
    "| Work | Seconds | CPU seconds | Peak MB | Measure | Result | In CPU | Target | |",
    "|---|--:|--:|--:|---|--:|--:|--:|---|",
)


def table(bench: Bench, parts: Container[str]) -> str:
    works = (work for work, part in bench.parts.items() if part in parts)
    rows = (f"| {' | '.join(cells)} |" for work in works for cells in _rows(bench, work))
    return "\n".join((_conditions(bench.round), "", *_HEAD, *rows, ""))


def write_in_place(name: str, text: str) -> None:
    marked = re.compile(rf"(?<=<!-- make bench: {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(marked.sub(lambda _: f"\n{text}\n", page), encoding="utf-8")


def _rows(bench: Bench, work: str) -> Iterator[tuple[str, ...]]:
    run, shown = bench.usual(work), work.partition(ASIDE)[0]
    cpu = f"{run.cpu_seconds:.2f}" if run.cpu_seconds else ""
    peak = f"{run.peak_bytes / MEGABYTE:.0f}" if run.peak_bytes else ""
    measures = [_cells(bench, work, one) for one in bench.measures[work].values()]
    for times, measure in zip_longest([(shown, f"{run.seconds:.2f}", cpu, peak)], measures):
        yield *(times or [""] * 4), *(measure or [""] * 5)


def _cells(bench: Bench, work: str, measure: Ratio | Figure) -> tuple[str, ...]:
    in_cpu = ""
    if isinstance(measure, Ratio):
        ours, base = bench.usual(work), bench.usual(measure.base)
        result = ours.seconds / base.seconds
        if ours.cpu_seconds and base.cpu_seconds:
            in_cpu = _number(ours.cpu_seconds / base.cpu_seconds)
    else:
        result = median(measure.values)
    if measure.most is None:
        return measure.shown, _number(result), in_cpu, "", ""
    verdict = "met" if result <= measure.most else "**missed**"
    return measure.shown, _number(result), in_cpu, f"≤ {measure.most:g}", verdict


def _number(value: float) -> str:
    return f"{value:.0f}" if value >= 100 or value == int(value) else f"{value:.2f}"


def _conditions(rounds: int) -> str:
    said = subprocess.run(("chromium", "--version"), capture_output=True, text=True, check=True)
    chromium = re.findall(r"\d+", said.stdout)[0]
    return (
        f"{f'Medians of {rounds} rounds' if rounds > 1 else 'One round'} on {os.cpu_count()} cores "
        f"({_processor()}, {platform.system()}), with Python {platform.python_version()},\n"
        f"WeasyPrint {metadata.version('weasyprint')}, Chromium {chromium} and "
        f"Typst {metadata.version('typst')}."
    )


def _processor() -> str:
    try:
        facts = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        return str(re.findall(r"model name\s*: (.*)", facts)[0])
    except (OSError, IndexError):
        return platform.machine()
