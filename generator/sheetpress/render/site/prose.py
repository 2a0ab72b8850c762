"""Users' Markdown as HTML for the site, with its links and pictures given addresses."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from sheetpress.model.entry import Entry
from sheetpress.model.links import Link, Target
from sheetpress.render.markdown import to_html
from sheetpress.render.site.contents import Contents
from sheetpress.render.site.pictures import Pictures

_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|code|del|s|u|span|sub|sup|mark|abbr)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_MARKDOWN_FILE_LINK = re.compile(
    r'<a (?=[^<>]*?href="([^":#]+\.md)(#[^"]*)?")(?:[^<>]*?(title="[^"]*"))?[^<>]*>(.*?)</a>',
    re.DOTALL,
)
_NOTE_MARK = re.compile(r'<sup id="fnref.*?</sup>|<a [^<>]*?href="#fnref.*?</a>')
_ASIDE_TITLE = re.compile(r'(?<=<blockquote class="aside aside-)([a-z]+">\s*<p>.*?)</p>\s*<p>')
_TABLE = '<div class="scroll" tabindex="0" role="group" aria-label="Table"><table>'


class Prose:
    def __init__(self, contents: Contents, pictures: Pictures) -> None:
        self._contents, self._pictures = contents, pictures
        self._files = {page.start.source.path.resolve(): page for page in contents.pages}

    def html(self, owner: Target, text: str, root: str = "../../", heading: int = 2) -> Markup:
        """Some of `owner`'s text, for a page whose way to the top of the site is `root`."""
        file = (owner.source if isinstance(owner, Entry) else owner.start.source).path

        def address(asked: Link | str) -> str | None:
            if isinstance(asked, Link):
                path = self._path(self._contents.target(asked, owner.system))
            else:
                path = self._pictures.add(asked, file)
            return path and root + path

        def page_link(match: re.Match[str]) -> str:
            path = self._path(self._page_in(file.parent / unquote(html.unescape(match[1]))))
            section, title, words = match[2] or "", f" {match[3] or ''}".rstrip(), match[4]
            return f'<a href="{root}{path}{section}"{title}>{words}</a>' if path else words

        body = _conversion(text, heading).html(address)
        if ".md" in body:
            body = _MARKDOWN_FILE_LINK.sub(page_link, body)
        return Markup(body.replace("<table>", _TABLE).replace("</table>", "</table></div>"))

    def _path(self, target: Target | None) -> str | None:
        path = self._contents.paths.get(target) if target else None
        return path and quote(path)

    def _page_in(self, file: Path) -> Target | None:
        try:
            return self._files.get(file.resolve())
        except (OSError, ValueError, RuntimeError):  # no such name is possible, or a link loop
            return None


@dataclass
class _Conversion:
    """Markdown is most of a rebuild's time, so HTML is kept while its addresses still hold."""

    text: str
    heading: int
    made: tuple[str, dict[Any, str | None]] | None = field(default=None, init=False)

    def html(self, address: Callable[[Link | str], str | None]) -> str:
        made = self.made
        if made is None or any(address(asked) != answer for asked, answer in made[1].items()):
            answers: dict[Any, str | None] = {}

            def noted(asked: Link | str) -> str | None:
                return answers.setdefault(asked, address(asked))

            made = self.made = str(to_html(self.text, noted, noted, self.heading)), answers
        return made[0]


_conversion = lru_cache(maxsize=20_000)(_Conversion)


def plain(markup: str) -> str:
    """The words of some HTML, on one line."""
    markup = _INLINE_TAG.sub("", _NOTE_MARK.sub("", str(markup)))
    return " ".join(html.unescape(_TAG.sub(" ", markup)).split())


def summary(markup: str, longest: int = 160) -> str:
    """The first paragraph's words, cut at a sentence's end if there is one in reach."""
    markup = _ASIDE_TITLE.sub(r"\1: ", str(markup), count=1)
    words = plain(markup.partition("</p>")[0]) or plain(markup)
    if len(words) <= longest:
        return words
    start = words[:longest]
    stop = max(start.rfind(". "), start.rfind("? "), start.rfind("! "))
    if stop > longest // 3:
        return start[: stop + 1]
    return (start.rpartition(" ")[0] or start).rstrip(",;:") + "…"
