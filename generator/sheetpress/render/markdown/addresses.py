"""Links and pictures. In a game's text, brackets are often neither, and then print as typed."""

import re
from collections.abc import Callable, Collection
from xml.etree.ElementTree import Element

from markdown import Markdown, inlinepatterns
from markdown.util import AtomicString

_TITLE = r"""(?P<title>"[^"]{0,999}"|'[^']{0,999}'|\([^()]{0,999}\))"""
_TEXT = re.compile(r"(?>(?:[^\[\]]++|\[(?>(?:[^\[\]]++|\[[^\[\]]*+\])*)\])*)\]")
_TARGET = re.compile(
    r"\(\s*+(?:<(?P<angled>[^<>\n]*)>"
    r"|(?!<)(?P<bare>(?>(?:[^\s()]++|\((?>(?:[^()]++|\([^()]*+\))*)\)"
    r"""| ++(?![\"')]|\([^()]*\)\)))*)))"""  # spaces too, unless a title follows
    rf"(?:\s+{_TITLE})?\s*\)"
)
_DEFINITION = re.compile(
    r"^\[(?P<label>[^\[\]]{1,300})\]: *\n?(?:<(?P<angled>[^<>\n]*)>|(?P<bare>\S++))"
    rf"(?:(?: +| *\n){_TITLE})? *$\n?",
    re.MULTILINE,
)
COMMENT_LINE = re.compile(r"""\[[^\[\]]*\]: *(?:#|<>)(?: *$| +[("'])|\[//\]:""")
"""`[//]: # (words)`, Markdown's own way to hide a remark."""
_SECOND_LABEL = re.compile(r"\[([^\[\]]*)\]")
_ADDRESS = re.compile(
    r"(?:[a-z][\w+.-]*://|(?:mailto|tel|data|javascript):|\.{0,2}/|#|\?|www\.)\S*"
    r"|[^#?]*\.(?:md|html?|pdf|png|jpe?g|gif|webp|svg|tiff?|bmp)(?:[#?].*)?"
    r"|[^\s#?:]*(?:[^\W\d]\.[a-z]{2,4}(?:[/#?]\S*)?|/|/?#[^\s#]+)",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[-+−]?\d|d\d")
_PAGE = re.compile(r"(?:[\w-]+/)*[\w-]+")
_WORD = re.compile(r"[^\W_]+")

PageAddress = Callable[[str], str | None]
"""Gives the address of the rules page with this name or path, if there is one."""


def is_address(written: str) -> bool:
    """Whether this can only be the address of a page or a file."""
    return len(written) < 2000 and bool(_ADDRESS.fullmatch(written))


def _destination(written: str, words: str, page: PageAddress) -> str | None:
    """Where a link leads. `[Stun](save)` is no link, since on paper it would lose a word."""
    if not written or is_address(written):
        return written
    if not _PAGE.fullmatch(written) or _FIGURE.match(written):
        return None
    repeats_words = {*_WORD.findall(written.casefold())} <= {*_WORD.findall(words.casefold())}
    return page(written) or (written if repeats_words else None)


def _label(written: str) -> str:
    return " ".join(written.lower().split())


class Definitions:
    """Lines such as `[map]: art/map.png`, and the pages that a bare word may name."""

    def __init__(self, page: PageAddress) -> None:
        self.page = page
        self.begin(())

    def begin(self, prose: Collection[str]) -> None:
        """Starts on a text. The lines whose labels are in `prose` are left as typed."""
        self.unused: set[str] = set()
        self._prose = prose
        self._targets: dict[str, tuple[str, str]] = {}

    def take_from(self, paragraph: str) -> str:
        """The paragraph without its definitions."""
        if "]:" not in paragraph:
            return paragraph
        lines = (line for line in paragraph.split("\n") if not COMMENT_LINE.match(line))
        return _DEFINITION.sub(self._take, "\n".join(lines))

    def use(self, written: str, follow: Callable[[str], str | None]) -> tuple[str, str] | None:
        """A label's address and title, unless `follow` finds that it is no address."""
        target = self._targets.get(label := _label(written))
        if not target or (address := follow(target[0])) is None:
            return None
        self.unused.discard(label)
        return address, target[1]

    def _take(self, match: re.Match[str]) -> str:
        label = _label(match["label"])
        if not label or label in self._prose or label in self._targets:
            return match[0]
        self._targets[label] = match["bare"] or match["angled"], (match["title"] or "")[1:-1]
        self.unused.add(label)
        return ""


class _Brackets(inlinepatterns.LinkInlineProcessor):
    """Python-Markdown's own scanning takes time by the square of a paragraph's brackets."""

    def __init__(self, pattern: str, md: Markdown, definitions: Definitions) -> None:
        super().__init__(pattern, md)
        self._definitions, self._page = definitions, definitions.page

    def getText(self, data: str, index: int) -> tuple[str, int, bool]:
        match = _TEXT.match(data, index)
        return (match[0][:-1], match.end(), True) if match else ("", index, False)

    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        if not (match := _TARGET.match(data, index)):
            return "", None, index, False
        address = self.unescape(match["angled"] or match["bare"] or "").strip()
        title = match["title"] and self.unescape(match["title"][1:-1])
        return address, title, match.end(), True


class Link(_Brackets):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | None, int | None, int | None]:
        link, start, end = super().handleMatch(m, data)
        if not isinstance(link, Element):
            return None, None, None
        if "](<" not in data[start:end]:
            words = self.unescape(link.text or "")
            if (address := _destination(link.attrib["href"], words, self._page)) is None:
                return None, None, None
            link.set("href", address)
        return link, start, end


class Picture(_Brackets, inlinepatterns.ImageInlineProcessor):
    pass


class Reference(_Brackets, inlinepatterns.ReferenceInlineProcessor):
    """`[words][label]`, `[label][]` or `[label]`."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | None, int | None, int | None]:
        text, end, closed = self.getText(data, m.end())
        second = _SECOND_LABEL.match(data, end)
        label = second[1] if second and second[1] else text

        def follow(written: str) -> str | None:
            if m[0] == "![" or is_address(written):
                return written
            # `[Cost]` is no link for the sake of `[Cost]: 2`.
            return _destination(written, text, self._page) if second else None

        target = self._definitions.use(label, follow) if closed else None
        if not target:
            return None, None, None
        return self.makeTag(*target, text), m.start(), second.end() if second else end


class PictureReference(Reference, inlinepatterns.ImageReferenceInlineProcessor):
    pass


class TightAddress(inlinepatterns.InlineProcessor):
    """A web address with no space before it, as in Japanese, which magiclink passes over."""

    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self) -> None:
        super().__init__(r"(?a:\bhttps?://[\w./?&=#%+~:@-]*[\w/=#-])")

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element, int, int]:
        link = Element("a", href=m[0])
        link.text = AtomicString(m[0])
        return link, m.start(), m.end()
