"""What it costs to refuse a file past a limit, and to accept a picture just within one."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from tools.bench.measure import Run, measure

_TESTS = Path(__file__).parents[2] / "tests"
_PICTURES = ("rgb.png", "lossy.webp", "lossless.webp")


class Limits:
    def __init__(self, scratch: Path, sheetpress: Path) -> None:
        self._scratch, self._sheetpress = scratch, sheetpress
        making = (sys.executable, "-m", "support.too_large", scratch / "refused")
        subprocess.run(making, cwd=_TESTS, check=True)
        greys = Image.radial_gradient("L")
        picture = Image.merge("RGB", (greys, Image.linear_gradient("L"), greys))
        picture = picture.resize((9950, 9950))
        for name in _PICTURES:
            content = scratch / name / "content"
            content.mkdir(parents=True)
            picture.save(content / name, lossless="lossless" in name, method=0, compress_level=1)
            (content / "a.yaml").write_text(f"powers: [{{name: A, image: {name}}}]")

    def refusals(self) -> Iterator[tuple[str, Run]]:
        for project in sorted((self._scratch / "refused").iterdir()):
            yield project.name, measure(self._command("check"), project, exit_code=1)

    def pictures(self) -> Iterator[tuple[str, Run]]:
        for name in _PICTURES:
            yield name, measure(self._command("site"), self._scratch / name)

    def _command(self, name: str) -> tuple[str | Path, ...]:
        return self._sheetpress, name, "--system", "dude"
