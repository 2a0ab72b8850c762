"""Finishes a text's HTML: its caller gives the addresses, and draws the directives."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Link, Target
from sheetpress.model.text.names import slug
from sheetpress.render.markdown import with_line_breaks
from sheetpress.render.text.anchors import part_at
from sheetpress.render.text.conversion import (
    BLOCK,
    EMBED,
    LINK_TAG,
    PICTURE_TAG,
    Converted,
    converted,
    with_directives,
)
from sheetpress.render.text.directives import ENTRY, Directive
from sheetpress.render.text.links import Destination, Links, file_of
from sheetpress.render.text.placing import PAPER_MARK, placed
from sheetpress.render.text.stat_blocks import stat_block

_HEADING_TAG = re.compile(r"(?<=<)(/?h)([2-6])\b")
_ANCHOR = re.compile(r'(<h[2-6]) id="[^"]*"|<span id="[^"]*"></span>')
_DEEPEST_EMBEDDING = 2  # each level multiplies the size of a page
_ASIDE = re.compile(r"<blockquote>\s*<p><strong>(Our reading|House rule|Example|Tip)\b([^<]*)<")


@dataclass(frozen=True)
class TextWriter:
    """`address` and `picture` give None for what is to print as plain words.

    `directive` gives the HTML of a table, chart, house rule or tool. The HTML that comes back is
    safe. Without `bare_links`, `[Stun](save)` prints as typed even if there is a page `save`.
    """

    links: Links
    address: Callable[[Destination], str | None]
    picture: Callable[[Path], str | None]
    directive: Callable[[Directive], str] = lambda directive: ""
    bare_links: bool = True
    roll_data: Callable[[Entry], str] = lambda entry: ""
    """Gives attributes to the table that ends the text of a table to roll on."""
    paper_marks: bool = False
    """Whether a page keeps each `PAPER_MARK`."""

    def text(
        self,
        owner: Target | None,
        text: str,
        heading: int = 2,
        directives: Iterable[Directive] = (),
    ) -> str:
        """A description or the like, with those of its `directives` that are to be drawn.

        Its headings start at level `heading`, and have no ids, as a page may show several texts.
        With no `owner`, it has no pictures, and its links are as written.
        """
        text, blocks = with_directives(text, directives, self.links.games)
        if isinstance(owner, Entry) and owner.source.keeps_lines:
            text = with_line_breaks(text)
        html = self.links.converted(owner, text) if owner and self.bare_links else converted(text)
        body = _with_headings_from(heading, self._addressed(html, owner))
        if (
            isinstance(owner, Entry)
            and owner.definition.is_roll_table
            and body.endswith("</table>")
        ):
            before, _, rows = body.rpartition("<table>")
            body = f'{before}<table class="ranges"{self.roll_data(owner)}>{rows}'
        return self._with_blocks(body, blocks)

    def page(self, page: Page) -> str:
        """Without its title. Each `Destination.anchor` in this page is the id of an element."""
        conversion, directives = self.links.converted_page(page)
        body = _ASIDE.sub(_marked_aside, self._addressed(conversion, page, (page,)))
        body = placed(self._with_blocks(body, directives))
        return body if self.paper_marks else PAPER_MARK.sub("", body)

    def _addressed(
        self, conversion: Converted, owner: Target | None, within: tuple[Page, ...] = ()
    ) -> str:
        """`within` are the pages that it is embedded in, and then its own."""

        def link(tag: re.Match[str]) -> str:
            written = conversion.link(tag)
            if written is None:
                return tag[0]
            destination = self.links.resolve(written, owner)
            if len(within) > 1:
                destination = replace(destination, is_in_same_page=False)
            words = html.escape(destination.words, False) or tag["words"]
            if not (address := self.address(destination)):
                return words
            return f'<a {tag["before"]}href="{html.escape(address)}"{tag["after"]}>{words}</a>'

        def picture(tag: re.Match[str]) -> str:
            file = owner and self.links.files.find(html.unescape(tag["src"]), file_of(owner))
            if not (address := file and self.picture(file)):
                return html.escape(html.unescape(tag["alt"]))
            layout = tag["layout"] if within else ""  # a card or a sheet sizes its own
            return f'<img src="{html.escape(address)}" alt="{tag["alt"]}"{layout}>'

        # The pieces between embedded pages take turns with the links to those.
        pieces = EMBED.split(conversion.body) if within else [conversion.body]
        finished = []
        for number, piece in enumerate(pieces):
            if number % 2:
                tag = LINK_TAG.fullmatch(piece)
                assert tag
                finished.append(
                    self._embedded(conversion.link(tag), within) or f"<p>{link(tag)}</p>"
                )
            else:
                finished.append(PICTURE_TAG.sub(picture, LINK_TAG.sub(link, piece)))
        return "".join(finished)

    def _embedded(self, link: Link | str | None, within: tuple[Page, ...]) -> str:
        """What `![[Page#Heading]]` shows, when that is a paragraph of its own."""
        to = self.links.resolve(link or "", within[-1])
        page = to.target
        is_shown = isinstance(page, Page) and not to.fault and self.address(to)
        if not is_shown or page in within or len(within) > _DEEPEST_EMBEDDING:
            return ""
        assert isinstance(page, Page)
        conversion, directives = self.links.converted_page(page)
        part = replace(conversion, body=part_at(conversion.body, to.anchor))
        body = _with_headings_from(3, self._addressed(part, page, (*within, page)))
        body = _ANCHOR.sub(lambda tag: tag[1] or "", self._with_blocks(body, directives))
        body = PAPER_MARK.sub("", placed(body))
        return body and f'<div class="embedded">{body}</div>'

    def _with_blocks(self, body: str, directives: list[Directive]) -> str:
        def block(match: re.Match[str]) -> str:
            if not match[1]:
                return ""
            directive, games = directives[int(match[1])], self.links.games
            if not (entry := directive.entry_shown(games)):
                return self.directive(directive)
            if games.library.is_secret(entry) and directive.kind == ENTRY:
                return ""
            if entry.definition.is_roll_table:
                caption = f'<p class="caption label"><b>{html.escape(entry.name)}</b></p>'
                text = self.text(entry, games[entry.system].card(entry).text, heading=4)
                return f'<div class="figure directive">{caption}{text}</div>'
            *_, (_, above) = ("", "1"), *_HEADING_TAG.findall(body, 0, match.start())
            return self._stat_block(entry, min(6, int(above) + 1))

        return BLOCK.sub(block, body)

    def _stat_block(self, entry: Entry, level: int) -> str:
        def prose(owner: Entry, text: str) -> str:
            return self.text(owner, text, heading=min(6, level + 1))

        file = entry.get("image") and self.links.files.find(entry.get("image"), file_of(entry))
        return stat_block(
            self.links.games, entry, level, prose, self.picture(file) if file else None
        )


def _with_headings_from(top: int, body: str) -> str:
    if top == 2:
        return body
    return _HEADING_TAG.sub(lambda tag: f"{tag[1]}{min(6, int(tag[2]) + top - 2)}", body)


def _marked_aside(match: re.Match[str]) -> str:
    label = (match[1] + match[2]).rstrip(".:")
    return f'<blockquote class="aside {slug(match[1])}"><p><strong>{label}<'
