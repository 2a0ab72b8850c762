"""What it costs to refuse a file past a limit, and to accept a picture just within one."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from PIL import Image

from tools.bench.bench import REPOSITORY, SHEETPRESS, Bench
from tools.bench.measure import Run, measure

_PICTURES = {"PNG": "rgb.png", "lossy WebP": "lossy.webp", "lossless WebP": "lossless.webp"}


def limits(bench: Bench) -> None:
    projects = sorted(bench.folder("refused", _make_too_large).iterdir())
    checking = (SHEETPRESS, "check", "--system", "dude")
    runs = [measure(checking, project, exit_code=1) for project in projects]
    worst = Run(
        max(run.seconds for run in runs),
        max(run.cpu_seconds for run in runs),
        max(run.peak_bytes for run in runs),
    )
    bench.add(work := f"The worst of {len(runs)} refusals", worst)
    bench.note(work, "seconds", worst.seconds, 2)
    bench.limit_memory(work, 500)
    side = bench.scaled(8050)
    for sort, name in _PICTURES.items():
        project = bench.folder(name, partial(_make_picture, name=name, side=side))
        work = f"A site with a {sort} of {side * side / 1e6:.0f} million pixels"
        bench.cold(work, project, (SHEETPRESS, "site", "--system", "dude"))
        bench.limit_memory(work, 500 if sort == "PNG" else 1200)  # Pillow holds a WebP four times


def _make_too_large(folder: Path) -> None:
    making = (sys.executable, "-m", "support.too_large", folder)
    subprocess.run(making, cwd=REPOSITORY / "tests", check=True)


def _make_picture(folder: Path, name: str, side: int) -> None:
    greys = Image.radial_gradient("L")
    picture = Image.merge("RGB", (greys, Image.linear_gradient("L"), greys)).resize((side, side))
    (content := folder / "content").mkdir()
    picture.save(content / name, lossless="lossless" in name, method=0, compress_level=1)
    (content / "a.yaml").write_text(f"powers: [{{name: A, image: {name}}}]")
