"""The places in a page that a link can lead to: headings, `<a name>`, `{#id}` and `^block-id`."""

import html
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from sheetpress.model.text.names import slug
from sheetpress.model.text.spans import only_prose
from sheetpress.render.edits import edited
from sheetpress.render.markdown.tags import TAG
from sheetpress.render.text.words import plain

# One of Unicode's noncharacters holds an anchor's place while the Markdown is converted.
_MARK = "\ufde1"
_MARKED = re.compile(rf"{_MARK}(\d+){_MARK}")
_NAMED = re.compile(
    r"""(?P<tag><[a-zA-Z]\w*\s(?:[^<>]{0,300}?\s)?(?:id|name) ?= ?["']?(?P<name>[^"'<>]+)[^<>]*>)"""
    r"|(?<!\\)\{:? ?#(?P<id>[^\W\d][\w-]*)[^{}\n]{0,80}\}(?=[ #]*$)"
    # `x ^2` is a square.
    r"|(?<!\S)(?P<block>\^(?!\d{1,4} *$)[A-Za-z0-9-]{2,80}) *$",
    re.MULTILINE,
)
_HEADING = re.compile(r"<h([2-6])>(.*?)</h\1>", re.DOTALL)
_ALONE = re.compile(rf"<p>\s*((?:{_MARK}\d+{_MARK}\s*)+)</p>")
_BLOCK_START = re.compile(r"<(?:p|li|td|th)\b[^<>]*>")
_NESTING = re.compile(r"<(/?)(?!(?:[bh]r|wbr|img|input)\b)\w[^<>]*>")
_CLOSING = re.compile(r"</(\w+)>\s*\Z")


@dataclass
class Anchors:
    """`titles` has the words of each heading, by its id."""

    titles: dict[str, str] = field(default_factory=dict)
    _spellings: dict[str, str] = field(default_factory=dict)
    _loose: dict[str, str] = field(default_factory=dict)

    def find(self, written: str) -> str | None:
        """The id that a link's `#part` means, which for the top of the page is empty."""
        for spelling in (written, written.lower(), written.removeprefix("user-content-")):
            if spelling in self._spellings:
                return self._spellings[spelling]
        return self._loose.get(_letters(written))

    def add(self, anchor: str, *spellings: str) -> None:
        for spelling in spellings:
            self._spellings.setdefault(spelling, anchor)
            if letters := _letters(spelling):
                self._loose.setdefault(letters, anchor)


def with_marks(text: str) -> tuple[str, list[str]]:
    """Markdown with a mark for each name that the author gives to a place, and those names."""
    text = text.replace(_MARK, " ")
    edits, names = [], list[str]()
    for match in _NAMED.finditer(only_prose(text)):
        line = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
        mark = f"{_MARK}{len(names)}{_MARK}"
        if (match["tag"] and not TAG.fullmatch(match[0])) or (match["id"] and line[:1] != "#"):
            continue
        if match["tag"]:
            mark = match[0] + mark
        elif not line:  # it names the block above, and is no row of a table
            mark = f"\n{mark}\n"
        names.append(match["name"] or match["id"] or match["block"])
        edits.append((*match.span(), mark))
    return edited(text, edits), names


def with_anchors(body: str, names: list[str], title: str) -> tuple[str, Anchors]:
    """Gives an id to each heading and mark in a page's HTML."""
    anchors, used = Anchors(), Counter[str]()

    def new_id(name: str) -> str:
        name = slug(name) or "section"
        used[name] += 1
        # No slug has two dashes together, so a repeat cannot take another heading's name.
        return name if used[name] == 1 else f"{name}--{used[name]}"

    headings = {
        one.start(): (one, plain(_MARKED.sub("", one[2]))) for one in _HEADING.finditer(body)
    }
    # The larger headings choose first, so that a small one never moves their addresses.
    by_size = sorted(headings, key=lambda start: headings[start][0][1] > "3")
    ids = {start: new_id(headings[start][1]) for start in by_size}
    for start, (_, words) in headings.items():
        anchors.titles[ids[start]] = words
        anchors.add(ids[start], ids[start])

    def heading(match: re.Match[str]) -> str:
        anchors.add(ids[match.start()], *(names[int(n)] for n in _MARKED.findall(match[2])))
        words = _MARKED.sub("", match[2]).strip()
        return f'<h{match[1]} id="{ids[match.start()]}">{words}</h{match[1]}>'

    body = _ALONE.sub(r"\1", _HEADING.sub(heading, body))
    edits = []
    for mark in _MARKED.finditer(body):
        name, at = names[int(mark[1])], mark.start()
        if body.rfind("<", 0, at) <= body.rfind(">", 0, at):  # not in a picture's description
            anchors.add(anchor := new_id(name), name, anchor)
            at = _start_of_block(body, at) if name.startswith("^") else at
            edits.append((at, at, f'<span id="{anchor}"></span>'))
        edits.append((mark.start(), mark.end(), ""))
    _add_other_spellings(anchors, title)
    return edited(body, edits), anchors


def part_at(body: str, anchor: str) -> str:
    """The section or block of a page's HTML that has this id. With none, the whole page."""
    start = re.search(rf'<(?:h([2-6])|span) id="{re.escape(anchor)}">(?:</span>)?', body)
    if not start:
        return body
    following = re.compile(r"<(table|ul|ol|blockquote|pre|p)\b").match(body, start.end())
    last = f"<h[2-{start[1]}] id=" if start[1] else "<[uo]l"
    begin, depth = start.start() if start[1] else start.end(), 0
    end = len(body)
    for tag in _NESTING.finditer(body, begin):
        if not depth and (tag[1] or (tag.start() > begin and re.match(last, tag[0]))):
            end = tag.start()
            break
        depth += -1 if tag[1] else 1
        if following and not depth:
            return body[begin : tag.end()]
    return body[begin:end] if start[1] else f"<p>{body[begin:end]}</p>"


def _add_other_spellings(anchors: Anchors, title: str) -> None:
    """GitHub's and MkDocs's names for each heading, where the title is a heading too."""
    headings = list(anchors.titles.items())
    for counted in ([("", title), *headings], headings):
        for spell, joint in ((_as_on_github, "-"), (_as_in_mkdocs, "_")):
            seen: Counter[str] = Counter()
            for anchor, words in counted:
                name = spell(words)
                anchors.add(anchor, f"{name}{joint}{seen[name]}" if seen[name] else name, words)
                seen[name] += 1
    anchors.add("", "", "top", "main_content")


def _as_on_github(words: str) -> str:
    kept = (c for c in words.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def _as_in_mkdocs(words: str) -> str:
    letters = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", letters).strip().lower())


def _letters(written: str) -> str:
    return slug(html.unescape(written)).replace("-", "")


def _start_of_block(body: str, at: int) -> int:
    """Inside the paragraph that ends here, or else before the table, list or quotation."""
    closing = _CLOSING.search(body, max(0, at - 20), at)
    if closing and closing[1] in ("table", "ul", "ol", "blockquote", "pre", "p"):
        depth = 0
        for tag in reversed(list(re.compile(rf"<(/?){closing[1]}\b").finditer(body, 0, at))):
            depth += 1 if tag[1] else -1
            if not depth:
                return tag.start()
    starts = [tag.end() for tag in _BLOCK_START.finditer(body, max(0, at - 10_000), at)]
    return starts[-1] if starts else at
