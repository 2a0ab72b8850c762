"""Reads a rules page: Markdown, with optional front matter."""

import re
from typing import Any

from sheetpress.load import codes, limits
from sheetpress.load.reading import Reading
from sheetpress.load.schema import rule_for
from sheetpress.load.shape import Shaper
from sheetpress.load.words import quoted
from sheetpress.load.yaml_file import read_yaml
from sheetpress.model.entry import Page
from sheetpress.model.names import slug
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source

_LAST = 1000.0
_HEADING = re.compile(r"# +(.*)")


def read_page(source: Source, reading: Reading) -> None:
    if len(source.text) > limits.PAGE_CHARACTERS:
        message = f"this page is longer than {limits.PAGE_CHARACTERS:,} characters; split it up"
        raise ProblemsError(codes.TOO_LARGE.at(Place(source), message))
    front, node, start = _front_matter(source, reading)
    lines = source.lines
    while start < len(lines) - 1 and not lines[start].strip():
        start += 1
    title = front.get("title")
    heading = _HEADING.match(lines[start]) if start < len(lines) else None
    if heading and title in (None, heading[1].strip(" #")):
        # The page's template prints the title.
        title, start = heading[1].strip(" #"), start + 1
    if not front and not title and not source.text.strip():
        return
    stem = source.path.stem
    title = title or re.sub(r"[-_]+", " ", stem).strip().capitalize() or "Rules"

    system = None if reading.file.builtin else reading.options.system
    if "system" in front:
        named = reading.system_named(front["system"], node.place(source, ("system",)), "")
        if isinstance(named, Problem):
            return
        system = named
    slug_place = node.place(source, ("slug",))
    name = slug(front.get("slug", "")) or slug(stem) or slug(title) or "rules"
    if "slug" in front and not slug(front["slug"]):
        message = f'"slug" cannot be {quoted(front["slug"])}; use letters, digits and dashes'
        reading.problems.append(codes.BAD_VALUE.at(slug_place, message))
    body = "\n".join(lines[start:])
    order = float(front.get("order", _LAST))
    page = Page(title, system, name, order, body, Place(source, start + 1), reading.file.builtin)
    reading.pages.append((page, slug_place))


def _front_matter(source: Source, reading: Reading) -> tuple[dict[str, Any], Node, int]:
    """Its fields, their places, and the number of lines that it takes up."""
    lines = source.lines
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    following = next((line for line in lines[first + 1 :] if line.strip()), "")
    if lines[first].rstrip() != "---" or not re.match(r"\s*(\w[\w ]{0,30}:|---|# )", following):
        return {}, Node(None), 0
    ends = (n for n in range(first + 1, len(lines)) if lines[n].rstrip() in ("---", "..."))
    end = next(ends, None)
    if end is None:
        message = 'the front matter is never closed; put a line of "---" after its last field'
        raise ProblemsError(codes.YAML_SYNTAX.at(Place(source, first + 1), message))
    documents, _ = read_yaml(Source(source.path, "\n".join(lines[:end])), reading.problems)
    if not documents or documents[0].value is None:
        return {}, Node(None), end + 1
    shaper = Shaper(source, trusted=reading.file.builtin and not reading.file.selected)
    front, node = shaper.mapping(documents[0], rule_for("common", "page"), "the front matter")
    reading.problems += shaper.problems
    return front or {}, node, end + 1
