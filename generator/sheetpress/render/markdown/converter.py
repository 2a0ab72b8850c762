"""Python-Markdown with GitHub's habits, followed by the sanitiser."""

import html
import re
import threading
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.extensions.fenced_code import FencedCodeExtension
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import (
    InlineProcessor,
    SimpleTagInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import AtomicString

from sheetpress.model.links import LINK, Link
from sheetpress.render.markdown import ImageAddress, LinkAddress, blocks
from sheetpress.render.markdown.tags import ATTRIBUTES, TAGS, as_typed, restore

_IMAGE = re.compile(r'<img(?: (?:src="(?P<src>[^"]*)"|alt="(?P<alt>[^"]*)"))*>')
_EMPTY_LINK = re.compile(r"<a>(.*?)</a>", re.DOTALL)
_CLEANER = nh3.Cleaner(
    tags=TAGS, attributes=ATTRIBUTES, url_schemes={"http", "https", "mailto"}, link_rel=None
)
_local = threading.local()


def convert(text: str, link: LinkAddress, image: ImageAddress) -> str:
    if not hasattr(_local, "converter"):
        _local.converter = _Converter()
    converter: _Converter = _local.converter
    converter.link = link
    try:
        body = restore(converter.reset().convert(as_typed(text)))
    except RecursionError:
        del _local.converter  # its parser stopped halfway
        raise

    def place_image(match: re.Match[str]) -> str:
        address, alt = image(html.unescape(match["src"] or "")), match["alt"] or ""
        if address is None:
            return html.escape(html.unescape(alt))
        return f'<img src="{html.escape(address)}" alt="{alt}">'

    return _IMAGE.sub(place_image, _EMPTY_LINK.sub(r"\1", _CLEANER.clean(body)))


class _Converter(Markdown):
    link: LinkAddress

    def __init__(self) -> None:
        tables = TableExtension(use_align_attribute=True)
        super().__init__(extensions=[tables, FencedCodeExtension()])
        self.ESCAPED_CHARS.append("~")
        rules = self.parser.blockprocessors
        for name in ("indent", "olist", "ulist"):
            rules.deregister(name)
        rules.register(blocks.List(self.parser), "list", 79)
        rules.register(blocks.TableWithoutHeader(self.parser), "bare_table", 74)
        rules.register(blocks.Heading(self.parser), "hashheader", 70)
        rules.register(blocks.SplitBeforeListOrTable(self.parser), "split", 18)
        inline = self.inlinePatterns
        inline.register(SubstituteTagInlineProcessor(r"(?<!\\)\\\n", "br"), "backslash_break", 186)
        inline.register(_WikiLink(self), "wikilink", 185)
        inline.register(_BareAddress(r"\bhttps?://[^\s<>\x02]*[\w/=#-]"), "bare_address", 85)
        inline.register(_Literal(r"(?<=[^\W_]|\))\*(?=\d)|(?<=\d)\*(?=[^\W_]|\()"), "times", 75)
        inline.register(SimpleTagInlineProcessor(r"(~~)(\S.{0,500}?)~~", "del"), "strike", 40)


class _WikiLink(InlineProcessor):
    def __init__(self, converter: _Converter) -> None:
        super().__init__(LINK.pattern)
        self.converter = converter

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        written = LINK.match(html.unescape(restore(m[0]))) or m
        link = Link.parse(written)
        text, address = html.escape(link.text, False), self.converter.link(link)
        markup = f'<a href="{html.escape(address)}">{text}</a>' if address else text
        return self.converter.htmlStash.store(markup), m.start(), m.end()


class _BareAddress(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element, int, int]:
        element = Element("a", href=m[0])
        element.text = AtomicString(m[0])
        return element, m.start(), m.end()


class _Literal(InlineProcessor):
    """Keeps a character from being read as markup."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int]:
        return m[0], m.start(), m.end()
