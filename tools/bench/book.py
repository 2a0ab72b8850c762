"""Generated books of about 20 and 200 pages, and the longer as one plain document."""

import re
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pikepdf

import sheetpress
from sheetpress.render.press.jobs import Job, Press
from tools.bench.bench import SHEETPRESS, Bench
from tools.bench.content import make_chapters

_PLAIN_WEASYPRINT = (
    "import weasyprint; weasyprint.HTML('book.html').write_pdf('book.pdf', pdf_variant='pdf/ua-1')"
)


def books(bench: Bench) -> None:
    counts, works = (2, max(3, bench.scaled(20))), []
    for count in counts:
        project = bench.folder(f"book of {count}", partial(make_chapters, count=count))
        works.append(work := f"A book of {count} chapters, cold")
        bench.cold(work, project, (SHEETPRESS, "book"))
        bench.note(work, "pages", _pages(*(project / "output/books").iterdir()))
    (project / "book.html").write_text(_as_one_document(project), encoding="utf-8")
    plain = "WeasyPrint on the same HTML"
    bench.time(plain, project, (sys.executable, "-c", _PLAIN_WEASYPRINT))
    bench.note(plain, "pages", _pages(project / "book.pdf"))
    bench.compare(work, plain, "WeasyPrint", 1.5)
    bench.compare(work, works[0], f"{counts[0]} chapters", 11)
    bench.limit_memory(work, 1000)


def _pages(path: Path) -> int:
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def _as_one_document(project: Path) -> str:
    """The book's own HTML and styles, with every page number already filled in."""
    rounds: list[list[dict[str, Any]]] = []
    run = Press.run

    def noting(press: Press, jobs: Sequence[Job], doing: str = "") -> list[Any]:
        rounds.append([job.arguments() for job in jobs])
        return run(press, jobs, doing)

    shutil.rmtree(project / "output/books")  # or else the record would spare it all this
    with patch.object(Press, "run", noting), patch.object(Press, "remember", _made_afresh):
        assert sheetpress.build(project / "content", targets="book", output=project / "output").ok
    parts = max(reversed(rounds), key=len)
    bodies = (re.split("</?body>", part["html"])[1] for part in parts)
    pages = "".join(f'<div class="new-page">{body}</div>' for body in bodies)
    return f'<html lang="en"><title>Book</title><style>{parts[0]["css"]}</style><body>{pages}'


def _made_afresh(press: Press, slot: str, inputs: object, make: Any) -> Any:
    return make()
