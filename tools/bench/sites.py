"""How a site grows with its content, and how its builder answers."""

from functools import partial

from tools.bench.bench import SHEETPRESS, Bench, bytes_in
from tools.bench.builder import compressed_bytes, taps
from tools.bench.content import make_project


def sites(bench: Bench) -> None:
    counts = bench.scaled(1000, step=10), 10 * bench.scaled(1000, step=10)
    works, sites = [f"A site of {count:,} powers, cold" for count in counts], []
    for work, count in zip(works, counts, strict=True):
        project = bench.folder(f"site of {count}", partial(make_project, count=count))
        bench.cold(work, project, (SHEETPRESS, "site"))
        sites.append(project / "output/site")
    bench.note(works[0], "its builder's slowest tap, ms", max(taps(sites[0]).values()), 100)
    bench.note(
        works[0], "its builder's script and data, kB", compressed_bytes(sites[0]) / 1000, 300
    )
    bench.compare(works[1], works[0], f"{counts[0]:,} powers", 12)
    bench.note(works[1], "the same, in bytes", bytes_in(sites[1]) / bytes_in(sites[0]), 12)
