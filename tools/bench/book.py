"""The book's rows: generated books of 20 and 200 pages, and the longer as one plain document."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import sheetpress
from sheetpress.render.press.jobs import Job, Press
from tools.bench.content import make_chapters
from tools.bench.measure import Run, measure

SHORT, LONG, PLAIN = "book of 20 pages", "book of 200 pages", "plain WeasyPrint, 200 pages"
_CHAPTERS = {SHORT: 2, LONG: 20}
_PLAIN_WEASYPRINT = (
    "import weasyprint; weasyprint.HTML('book.html').write_pdf('book.pdf', pdf_variant='pdf/ua-1')"
)


class Books:
    def __init__(self, scratch: Path, command: Path) -> None:
        self._scratch, self._command = scratch, command
        for count in _CHAPTERS.values():
            make_chapters(scratch / str(count), count)

    def runs(self) -> Iterator[tuple[str, Run]]:
        for name, count in _CHAPTERS.items():
            project = self._scratch / str(count)
            shutil.rmtree(project / "output", ignore_errors=True)
            yield name, measure((self._command, "book"), project)
        (project / "book.html").write_text(_as_one_document(project), encoding="utf-8")
        yield PLAIN, measure((sys.executable, "-c", _PLAIN_WEASYPRINT), project)


def _as_one_document(project: Path) -> str:
    """The book's own HTML and styles, with every page number already filled in."""
    rounds: list[list[dict[str, Any]]] = []
    run = Press.run

    def noting(press: Press, jobs: Sequence[Job], doing: str = "") -> list[Any]:
        rounds.append([job.arguments() for job in jobs])
        return run(press, jobs, doing)

    with patch.object(Press, "run", noting), patch.object(Press, "remember", _made_afresh):
        assert sheetpress.build(project / "content", targets="book", output=project / "output").ok
    parts = max(reversed(rounds), key=len)
    bodies = (re.split("</?body>", part["html"])[1] for part in parts)
    pages = "".join(f'<div class="new-page">{body}</div>' for body in bodies)
    return f'<html lang="en"><title>Book</title><style>{parts[0]["css"]}</style><body>{pages}'


def _made_afresh(press: Press, slot: str, inputs: object, make: Any) -> Any:
    return make()
