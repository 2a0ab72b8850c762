"""What the parts of the benchmark share: a scratch folder, and the figures taken so far."""

import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import click

from tools.bench.measure import Command, Run, measure

REPOSITORY = Path(__file__).resolve().parents[2]
SHEETPRESS = Path(sys.executable).with_name("sheetpress")
MEGABYTE = 1_000_000
ASIDE = " # "
"""What follows this in a work's name only tells it from others, and is not in the table."""
QUICK_REPEATS = 3
"""What takes only a second or two is run this often in each round."""


@dataclass(frozen=True)
class Ratio:
    """A work's time over that of its `base`, which the table calls `shown`."""

    base: str
    shown: str
    most: float | None = None


@dataclass(frozen=True)
class Figure:
    """Anything else that is told of a work."""

    shown: str
    values: list[float]
    most: float | None = None


class Bench:
    def __init__(self, scratch: Path, scale: float) -> None:
        self.runs: dict[str, list[Run]] = defaultdict(list)
        self.measures: dict[str, dict[str, Ratio | Figure]] = defaultdict(dict)
        self.round, self.part = 1, ""
        self.parts: dict[str, str] = {}
        """The part that first ran each work."""
        self._scratch, self._scale = scratch, scale

    def scaled(self, count: int, step: int = 1) -> int:
        return step * max(1, round(count * self._scale / step))

    def folder(self, name: str, make: Callable[[Path], object]) -> Path:
        """A scratch folder, which `make` fills the first time."""
        if not (folder := self._scratch / name).exists():
            folder.mkdir()
            make(folder)
        return folder

    def time(
        self, work: str, folder: Path, command: Command, variables: Mapping[str, str] | None = None
    ) -> None:
        self.add(work, measure(command, folder, variables=variables))

    def cold(
        self, work: str, folder: Path, command: Command, variables: Mapping[str, str] | None = None
    ) -> None:
        shutil.rmtree(folder / "output", ignore_errors=True)
        self.time(work, folder, command, variables)

    def add(self, work: str, run: Run) -> None:
        self.runs[work].append(run)
        self.parts.setdefault(work, self.part)
        click.echo(f"  {work}: {run.seconds:.2f} s", err=True)

    def compare(self, work: str, base: str, shown: str, most: float | None = None) -> None:
        self.measures[work][shown] = Ratio(base, f"÷ {shown}", most)

    def note(self, work: str, shown: str, value: float, most: float | None = None) -> None:
        figure = self.measures[work].setdefault(shown, Figure(shown, [], most))
        assert isinstance(figure, Figure)
        figure.values.append(value)

    def limit_memory(self, work: str, megabytes: float) -> None:
        self.note(work, "peak MB", self.runs[work][-1].peak_bytes / MEGABYTE, megabytes)

    def usual(self, work: str) -> Run:
        runs = self.runs[work]
        return Run(
            median(run.seconds for run in runs),
            median(run.cpu_seconds for run in runs),
            int(median(run.peak_bytes for run in runs)),
        )


def bytes_in(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
