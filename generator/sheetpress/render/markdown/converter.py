"""Python-Markdown, set up to read as GitHub does, followed by the sanitiser."""

import html
import re
import string
import threading
from collections.abc import Callable, Collection
from functools import partial

from markdown import Markdown
from markdown.inlinepatterns import (
    IMAGE_LINK_RE,
    LINK_RE,
    AutomailInlineProcessor,
    SimpleTagInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.treeprocessors import UnescapeTreeprocessor
from pymdownx import betterem, magiclink, mark, quotes, tasklist, tilde

from sheetpress.model.content.links import LINK, Link
from sheetpress.model.text.spans import without_hidden
from sheetpress.render.markdown import addresses, extras, tags, unspaced
from sheetpress.render.markdown.blocks import LineParser
from sheetpress.render.markdown.inline import LongTexts, Replace
from sheetpress.render.markdown.lines import COMMENT

# Not by name, or Markdown would search every installed package for them.
_EXTENSIONS = (
    betterem.makeExtension,
    magiclink.makeExtension,
    partial(mark.makeExtension, smart_mark=True),
    partial(quotes.makeExtension, callouts=True),
    tasklist.makeExtension,
    partial(tilde.makeExtension, subscript=False),
)
_TIMES = r"(?<=[^\W_]|\))\*(?=\d)|(?<=\d)\*(?=[^\W_]|\()"
# GitHub leaves the stars in "**Cost:**2", and wherever Korean or Chinese follows a bracket.
_TIGHT_BOLD = r"(?<!\*)(\*\*)([^\s*](?:[^*]{0,300}[^\s*])?)\*\*(?!\*)"
_TIGHT_ITALIC = r"(?<!\S)(\*)(\w[^*]{0,100}[:.)])\*(?=\w)"
_EMPTY_LINK = re.compile(r'<a(?: title="[^"]*")?>(.*?)</a>', re.DOTALL)
_LINK_OUTSIDE_CODE = re.compile(rf"{LINK.pattern}|<(?P<code>code|pre)\b|</(?:code|pre)>|<[^<>]*>")
_local = threading.local()

LinkAddress = Callable[[Link], str | None]


def convert(text: str, link: LinkAddress) -> str:
    return _EMPTY_LINK.sub(r"\1", tags.sanitised(parse(text, link)))


def parse(text: str, link: LinkAddress) -> str:
    """HTML that is not yet safe."""
    converter: Converter = vars(_local).pop("converter", None) or Converter()
    markup = converter.read(text, link)
    _local.converter = converter  # only now, as one that stopped halfway is of no more use
    return markup


class Converter(Markdown):
    parser: LineParser
    _link: LinkAddress

    def __init__(self) -> None:
        super().__init__()
        self.notes, self.definitions = extras.Footnotes(), addresses.Definitions(self._page)
        self.parser = LineParser(self, self.definitions, self.notes, self._stash_html)
        self.registerExtensions([self.notes, *(make() for make in _EXTENSIONS)], {})
        self.ESCAPED_CHARS = list(string.punctuation)
        self.block_level_elements += tags.BLOCK_TAGS
        self.preprocessors.deregister("html_block")
        self.treeprocessors.deregister("footnote-duplicate")
        self.treeprocessors.register(extras.StatBlocks(self), "stat_blocks", 25)
        self.treeprocessors.register(extras.Asides(self), "quotes", 24)
        self.treeprocessors.register(LongTexts(self), "long_texts", 22)
        self.treeprocessors.register(extras.DeadWaysBack(self), "dead_ways_back", 15)
        self._set_inline_rules()

    def read(self, text: str, link: LinkAddress) -> str:
        text = tags.with_words_kept(without_hidden(text.replace(tags.ANGLE, ""), COMMENT))
        self._link = link
        markup = self._convert(text, prose=())
        if unused := self.definitions.unused:  # so they were prose, as "[Cost]: 2" is
            markup = self._convert(text, prose=unused)
        return markup.replace(f"\\{tags.ANGLE}", "&lt;").replace(tags.ANGLE, "&lt;")

    def _convert(self, text: str, prose: Collection[str]) -> str:
        self.reset()
        self.parser.reset()
        self.notes.begin(text)
        self.definitions.begin(prose)
        return self.convert(text)

    def _stash_html(self, markup: str) -> str:
        """Sets a block of HTML aside, and gives the text that holds its place."""
        in_code = False

        def linked(match: re.Match[str]) -> str:
            nonlocal in_code
            if match[1]:
                return match[0] if in_code else self._wiki_link(match)
            in_code = bool(match["code"]) or (in_code and match[0] not in ("</code>", "</pre>"))
            return match[0]

        markup = tags.allowed_html(markup)
        if "[[" in markup:
            markup = _LINK_OUTSIDE_CODE.sub(linked, markup)
        return self.htmlStash.store(markup)

    def _page(self, name: str) -> str | None:
        return self._link(Link(name, name, name, "rules"))

    def _wiki_link(self, match: re.Match[str]) -> str:
        link = Link.parse(LINK.match(html.unescape(match[0].replace(tags.ANGLE, "<"))) or match)
        text, address = html.escape(link.text, False), self._link(link)
        return f'<a href="{html.escape(address)}">{text}</a>' if address else text

    def _set_inline_rules(self) -> None:
        def stash(markup: str) -> str:
            return self.htmlStash.store(markup)

        def wiki_link(match: re.Match[str]) -> str:
            with_its_code = self.inlinePatterns["link"].unescape(match[0])
            return stash(self._wiki_link(LINK.fullmatch(with_its_code) or match))

        def tag(match: re.Match[str]) -> str:
            typed = self.inlinePatterns["link"].unescape(match[0])
            return stash(tags.allowed_html(UnescapeTreeprocessor().unescape(typed)))

        for name in ("short_reference", "short_image_ref"):
            self.inlinePatterns.deregister(name)
        rules = (
            ("backslash_break", 186, SubstituteTagInlineProcessor(r"(?<!\\)\\\n", "br")),
            ("wikilink", 185, Replace(LINK.pattern, wiki_link)),
            ("ampersand", 181, Replace(r"(?<!\\)\\&", lambda m: stash("&amp;"))),
            ("image_link", 172, addresses.Picture(IMAGE_LINK_RE, self, self.definitions)),
            (
                "image_reference",
                171,
                addresses.PictureReference(IMAGE_LINK_RE, self, self.definitions),
            ),
            ("link", 160, addresses.Link(LINK_RE, self, self.definitions)),
            ("reference", 150, addresses.Reference(LINK_RE, self, self.definitions)),
            ("automail", 110, AutomailInlineProcessor(r"<([\w.+:-]+@[\w-]+\.[\w.-]+)>", self)),
            ("html", 90, Replace(rf"{tags.TAG.pattern}|<!--(?:(?!<!--).)*?-->", tag)),
            ("tight_address", 84, addresses.TightAddress()),
            ("times", 75, Replace(_TIMES, lambda m: m[0])),
            ("unspaced_emphasis", 72, unspaced.emphasis()),
            ("tight_bold", 50, SimpleTagInlineProcessor(_TIGHT_BOLD, "strong")),
            ("tight_italic", 49, SimpleTagInlineProcessor(_TIGHT_ITALIC, "em")),
        )
        for name, priority, rule in rules:
            self.inlinePatterns.register(rule, name, priority)
