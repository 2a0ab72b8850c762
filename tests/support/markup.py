"""HTML in a form that can be compared with GitHub's own."""

import re
from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options

_KEPT = ("href", "src", "alt", "start", "value", "align", "checked", "rowspan", "colspan")
_INLINE = ("a", "b", "code", "del", "em", "i", "img", "strong", "sub", "sup")


class _Outline(HTMLParser):
    def __init__(self):
        super().__init__()
        self.parts = []

    def handle_starttag(self, tag, attrs):
        kept = sorted(f" {name}={value or ''}" for name, value in attrs if name in _KEPT)
        self._add(tag, f"<{_plain(tag)}{''.join(kept)}>")

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag):
        self._add(tag, f"</{_plain(tag)}>")

    def handle_data(self, data):
        self.parts.append(data.replace("<", "&lt;"))

    def _add(self, tag, text):
        self.parts.append(text if tag in _INLINE else f"\0{text}\0")


def _plain(tag):
    return re.sub(r"^h\d", "h", tag)


def outline(markup):
    """Without the levels of headings, attributes that only style, and spaces that do not show."""
    parser = _Outline()
    parser.feed(str(markup))
    parser.close()
    return re.sub(r" ?\0[ \0]*", "", re.sub(r"[ \t\n]+", " ", "".join(parser.parts))).strip()


def on_github(text):
    return cmarkgfm.github_flavored_markdown_to_html(text, options=Options.CMARK_OPT_UNSAFE)
