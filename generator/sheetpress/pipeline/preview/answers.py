"""The state as the browser's scripts take it."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any

from sheetpress.model.problem import Problem
from sheetpress.model.text.invisible import spelt_out
from sheetpress.model.text.names import fold
from sheetpress.pipeline.preview.changes import title_of
from sheetpress.pipeline.preview.documents import Document
from sheetpress.pipeline.preview.state import State
from sheetpress.render.text.words import unaccented

Answer = dict[str, Any]
_MOST_PROBLEMS, _MOST_CHANGES, _MOST_FOUND = 200, 2000, 60


def news(state: State, shown: str, has: str) -> Answer:
    """For a tab that is showing the path `shown`, and `has` the document of that stamp."""
    with state.lock:
        problems, document = state.problems, state.documents.get(shown)
        errors = sum(problem.severity == "error" for problem in problems)
        changes = state.changes.get("site" if shown.startswith("site/") else shown, [])
        return {
            "version": state.version,
            "save": state.save,
            "title": state.title,
            "building": state.step and asdict(state.step),
            "pending": sorted(state.pending),
            "failed": bool(errors or state.failure),
            "failure": "\n".join(map(spelt_out, state.failure.split("\n"))),
            "errors": errors,
            "warnings": len(problems) - errors,
            "problems": list(map(_problem, problems[:_MOST_PROBLEMS])),
            "notes": list(map(spelt_out, state.notes)),
            "documents": [_listed(one, state) for one in state.documents.values()],
            "built": state.site_stamp,
            "siteChanged": bool(state.changes.get("site")),
            "changes": [vars(change) for change in changes[:_MOST_CHANGES]],
            "renamed": state.renamed.get(shown),
            "document": _whole(document) if document and document.stamp != has else None,
        }


def search(state: State, words: str) -> list[Answer]:
    """Whatever has all the words in its name. Names that begin with them come first."""
    asked = _sought(words)
    with state.lock:
        named = [(_sought(one["name"]), one) for one in _named(state)] if asked else []
    found = [pair for pair in named if all(word in pair[0] for word in asked.split())]
    found.sort(key=lambda pair: (pair[0] != asked, not pair[0].startswith(asked)))
    return [one for _, one in islice(found, _MOST_FOUND)]


def _sought(name: str) -> str:
    return unaccented(fold(name))


def _named(state: State) -> Iterator[Answer]:
    for document in state.documents.values():
        where = {"path": document.path, "target": document.target, "title": document.title}
        yield where | {"name": document.title}
        seen = set()
        for number, page in enumerate(document.pages, 1):
            cards = ((spot.name, spot.key) for spot in page.cards)
            for name, key in (*cards, *((heading, "") for heading in page.headings)):
                if (key or name) not in seen and (key or name != document.title):
                    seen.add(key or name)
                    yield where | {"name": name, "page": number, "card": key}
    for path, content in state.site.items():
        if path.endswith(".html"):
            yield {"path": path, "target": "site", "name": title_of(content)}


def _problem(problem: Problem) -> Answer:
    return {
        "text": spelt_out(str(problem)),
        "place": spelt_out(f"{problem.file}:{problem.line}:{problem.column}"),
        "severity": problem.severity,
        "message": spelt_out(problem.message),
        "code": problem.code,
        "excerpt": spelt_out(problem.excerpt[:400]),
    }


def _listed(document: Document, state: State) -> Answer:
    cards = sum(not spot.is_back for page in document.pages for spot in page.cards)
    return {
        "path": document.path,
        "target": document.target,
        "title": document.title,
        "game": document.game,
        "cards": cards,
        "pages": len(document.pages),
        "changed": bool(state.changes.get(document.path)),
    }


def _whole(document: Document) -> Answer:
    pages = [
        {
            "picture": page.picture,
            "size": (page.width, page.height),
            "cards": [(s.key, s.name, s.part, s.parts, s.is_back, s.box) for s in page.cards],
        }
        for page in document.pages
    ]
    names = ("path", "title", "summary", "source", "pictures", "stamp")
    return {name: getattr(document, name) for name in names} | {"pages": pages}
