"""This checkout beside the last release, on that release's own content."""

import compileall
import io
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path

from tools.bench.bench import ASIDE, QUICK_REPEATS, REPOSITORY, Bench
from tools.bench.content import make_illustrated_cards, make_project

COMMIT = "98e8cfc"
_ONE_SHOTS = {"DUDE": "Everything Must Go", "Happy Fun": "The Dragon Is Late"}
_EDITED = "content/dude/one-shot/party.yaml"


def kits_and_sheets(bench: Bench) -> None:
    for game, event in _ONE_SHOTS.items():
        _both(bench, f"The {game} one-shot's kit, cold", ("kit", "--event", event), most=0.7)
    _both(bench, "The released content's sheets, cold", ("sheets",))


def whole_builds(bench: Bench) -> None:
    def edit(project: Path) -> None:
        text = (project / _EDITED).read_text(encoding="utf-8")
        assert "watchman" in text
        (project / _EDITED).write_text(text.replace("watchman", "old watchman"), encoding="utf-8")

    work = "`build` of the released content"
    _both(bench, f"{work}, cold", ("build",), most=0.7)
    for _ in range(QUICK_REPEATS):
        _both(bench, f"{work}, one character edited", ("build",), before=edit, most=0.33)
        _both(bench, f"{work}, no change", ("build",), before=lambda project: None)


def pictures(bench: Bench) -> None:
    count = bench.scaled(45)
    work, make = f"{count} cards with a photograph each, cold", make_illustrated_cards
    _both(bench, work, ("cards",), ("photographs", lambda folder: make(folder, count)))
    content = "drawn", lambda folder: make_project(folder, count)
    _both(bench, f"{count} cards as PNG files, cold", ("cards", "--format", "png"), content)


def _empty_output(project: Path) -> None:
    shutil.rmtree(project / "output", ignore_errors=True)


def _both(
    bench: Bench,
    work: str,
    arguments: tuple[str, ...],
    content: tuple[str, Callable[[Path], object]] | None = None,
    before: Callable[[Path], None] = _empty_output,
    most: float | None = None,
) -> None:
    """Each version has its own copy of the project. `content` names it, and makes it."""
    release = bench.folder(COMMIT, _unpack)
    name, make = content or ("own", lambda at: shutil.copytree(release / "content", at / "content"))
    base = f"The same in {COMMIT}{ASIDE}{work}"
    for label, source in ((work, REPOSITORY), (base, release)):
        project = bench.folder(f"{name} in {source.name}", make)
        before(project)
        command = (sys.executable, "-P", "-m", "sheetpress", *arguments)
        bench.time(label, project, command, {"PYTHONPATH": str(source / "generator")})
    bench.compare(work, base, COMMIT, most)


def _unpack(folder: Path) -> None:
    archive = subprocess.run(("git", "archive", COMMIT), cwd=REPOSITORY, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"This part needs a git clone that has commit {COMMIT}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)
    compileall.compile_dir(folder / "generator", quiet=1)
    where = (sys.executable, "-P", "-c", "import sheetpress; print(sheetpress.__file__)")
    found = subprocess.check_output(where, env={"PYTHONPATH": str(folder / "generator")}, text=True)
    assert Path(found).is_relative_to(folder), f"{found} would run in place of {COMMIT}"
