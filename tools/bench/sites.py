"""How a site grows with its content, and how its builder answers."""

import subprocess
from functools import partial
from pathlib import Path

from tools.bench.bench import SHEETPRESS, Bench, bytes_in
from tools.bench.builder import compressed_bytes, taps
from tools.bench.content import make_project

_SLOWEST_TAP = "its builder's slowest tap, ms"


def sites(bench: Bench) -> None:
    counts = bench.scaled(1000, step=10), 10 * bench.scaled(1000, step=10)
    works, sites = [f"A site of {count:,} powers, cold" for count in counts], []
    for work, count in zip(works, counts, strict=True):
        project = bench.folder(f"site of {count}", partial(make_project, count=count))
        bench.cold(work, project, (SHEETPRESS, "site"))
        sites.append(project / "output/site")
    bench.note(works[0], _SLOWEST_TAP, max(taps(sites[0], "dude")), 100)
    bench.note(
        works[0], "its builder's script and data, kB", compressed_bytes(sites[0]) / 1000, 300
    )
    bench.compare(works[1], works[0], f"{counts[0]:,} powers", 12)
    bench.note(works[1], "the same, in bytes", bytes_in(sites[1]) / bytes_in(sites[0]), 12)


def fifth_site(bench: Bench) -> None:
    def start(folder: Path) -> None:
        init = (str(SHEETPRESS), "init", str(folder), "--system", "fifth")
        subprocess.run(init, check=True, capture_output=True)

    work, project = "The site of a new `fifth` project, cold", bench.folder("fifth", start)
    bench.cold(work, project, (SHEETPRESS, "site"))
    bench.note(work, _SLOWEST_TAP, max(taps(project / "output/site", "fifth")), 100)
