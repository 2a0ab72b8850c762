"""Markdown as HTML whose links and pictures have no addresses yet, so that it can be kept."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from sheetpress.games.games import Games
from sheetpress.games.roll_tables.printing import table_link, with_calls
from sheetpress.model.content.links import PICTURE_FILE, Link
from sheetpress.model.content.roll_calls import CALL
from sheetpress.model.text.spans import only_prose
from sheetpress.render.edits import edited
from sheetpress.render.markdown import to_html
from sheetpress.render.markdown.homebrewery import from_homebrewery
from sheetpress.render.markdown.our_words import our_words
from sheetpress.render.text.anchors import Anchors, with_anchors, with_marks
from sheetpress.render.text.directives import Directive
from sheetpress.render.text.line_ends import with_lines_joined
from sheetpress.render.text.placing import with_layout_marks

# Two of Unicode's noncharacters stand for a directive's block, and for a wiki link's address.
_BLOCK, _WIKI = "\ufde0", "\ufde2"
BLOCK = re.compile(rf"<p>{_BLOCK}(\d{{1,6}}){_BLOCK}</p>|{_BLOCK}\d+{_BLOCK}")
LINK_TAG = re.compile(
    r'<a (?P<before>[^<>]*?)href="(?P<href>[^"]*)"(?P<after>(?:[^<>"]|"[^"]*")*)>'
    r"(?P<words>.*?)</a>",
    re.DOTALL,
)
EMBED = re.compile(rf'<p>!(<a href="{_WIKI}\d+">[^<>]*</a>)</p>')
# Anywhere else it is a link, but "Look out![[Ray Gun]]" keeps its mark.
_EMBED_IN_A_LINE = re.compile(
    rf'({EMBED.pattern})|(?:(?<=[\s(])|(?<=<p>)|(?<=<li>|<td>))!(?=<a href="{_WIKI})'
)
_EMBED_LINE = re.compile(r"^(!\[\[[^\[\]\n]+\]\]) *$", re.MULTILINE)
PICTURE_TAG = re.compile(r'<img src="(?P<src>[^"]*)" alt="(?P<alt>[^"]*)"(?P<layout>[^<>]*)>')
_NOTE = re.compile(r"#fn(ref\d*)?-[0-9a-f]{8}-")


class Address(str):
    """That of an ordinary link. Its `words` may tell which of two pages is meant."""

    words = ""


@dataclass(frozen=True)
class Converted:
    """In `body` a picture's address is the path that was written."""

    body: str
    wiki_links: list[Link]
    anchors: Anchors = field(default_factory=Anchors)

    def link(self, tag: re.Match[str]) -> Link | str | None:
        """What a match of `LINK_TAG` was written as. A footnote's own links are None."""
        href = html.unescape(tag["href"])
        if href.startswith(_WIKI):
            return self.wiki_links[int(href[1:])]
        address = Address(href)
        address.words = html.unescape(re.sub("<[^<>]*>", "", tag["words"]))
        return None if _NOTE.match(href) else address

    @property
    def addresses(self) -> list[str]:
        """Those of the ordinary links."""
        links = map(self.link, LINK_TAG.finditer(self.body))
        return [link for link in links if isinstance(link, str)]

    @property
    def pictures(self) -> list[str]:
        return [html.unescape(tag["src"]) for tag in PICTURE_TAG.finditer(self.body)]


def converted(
    text: str, title: str | None = None, pages: frozenset[str] = frozenset()
) -> Converted:
    """Its headings start at level 2. With the `title` of a page, they have ids.

    `pages` are the bare addresses that name one. Any other, as in `[Stun](save)`, is a remark.
    """
    return _converted(text, title, pages, tuple(our_words().values()))


@lru_cache(maxsize=20_000)  # Markdown is most of a rebuild's time
def _converted(
    text: str, title: str | None, pages: frozenset[str], words: tuple[str, ...]
) -> Converted:
    """`words` only tell one language's results from another's."""
    links: list[Link] = []

    def numbered(link: Link) -> str | None:
        if not link.written.startswith("[["):
            return link.name if link.name in pages else None
        links.append(link)
        return f"{_WIKI}{len(links) - 1}"

    names: list[str] = []
    if title is not None:
        text, names = with_marks(with_layout_marks(from_homebrewery(_with_embeds_apart(text))))
    body = str(to_html(text.replace(_WIKI, ""), numbered, lambda path: path))
    body = with_lines_joined(body)
    if title is None:
        return Converted(body, links)
    body, anchors = with_anchors(body, names, title)
    return Converted(_EMBED_IN_A_LINE.sub(lambda found: found[1] or "", body), links, anchors)


def _with_embeds_apart(text: str) -> str:
    """A page embedded on a line of its own becomes a paragraph of its own."""
    prose = only_prose(text) if "![[" in text else ""

    def apart(line: re.Match[str]) -> str:
        is_page = prose[line.start()] == "!" and not PICTURE_FILE.match(line[1][3:-2].split("|")[0])
        return f"\n{line[1]}\n" if is_page else line[0]

    return _EMBED_LINE.sub(apart, text)


_CALL_IN_A_CELL = re.compile(
    r"(?i)(?:\(|(?<=[^|\s]) ?)?(?<!\\)\{ ?roll ?:[^{}\n]{0,300}\}(?:\)| (?=[^|\s]))?"
)
"""With any bracket or space that shows it to be among other words."""


def with_directives(
    text: str, directives: Iterable[Directive], games: Games
) -> tuple[str, list[Directive]]:
    """Markdown with its figures filled in, and the other directives, which `BLOCK` numbers."""
    edits, blocks = [], list[Directive]()
    for directive in directives:
        if directive.kind == "figure":  # a faulty one has a check of its own
            filling = "" if directive.fault(games) else str(directive.resolve(games))
        else:
            filling = f"\n\n{_BLOCK}{len(blocks)}{_BLOCK}\n\n"
            blocks.append(directive)
        edits.append((*directive.span, filling))
    return _with_rolls(edited(text.replace(_BLOCK, " "), edits), games), blocks


def _with_rolls(text: str, games: Games) -> str:
    """`{roll: …}` reads as it does in a table to roll on. In code it stays as it is."""
    if not CALL.search(text):
        return text

    def link(name: str) -> str:
        systems = (one for one in games.library.systems if one in games)
        system = next((one for one in systems if games[one].roll_tables.find(name)), None)
        return table_link(system, name).replace("|", "\\|") if system else name

    calls = _CALL_IN_A_CELL.finditer(only_prose(text))
    return edited(text, [(*one.span(), with_calls(one[0], link)) for one in calls])
