"""Finds the words of some HTML that are not on its pages. WeasyPrint drops text in silence."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from html import unescape

import pypdfium2

_UNPRINTED = re.compile(r"<(head|style|svg)\b.*?</\1>|<!--.*?-->", re.DOTALL)
_TAG = re.compile(r"""(<[a-zA-Z/!](?:[^<>"]|"[^"]*")*>)""")
_ID = re.compile(r'<(?:h\d|header)\b[^<>]*? id="([^"]+)"')
# Scripts that join or reorder their letters do not read back as they were written.
_WORD = re.compile(r"[0-9a-z\u00df-\u024f\u0370-\u052f]+|[\u3041-\u9fff]")
_HYPHENATED = re.compile(r"[\x02\ufffe]\s*|\u2010\s+")
_SLACK = 3  # points


def lost_words(html: str, pdf: bytes, margin: float) -> list[tuple[str, str]]:
    """Each with the id of the last heading before it. Text in the `margin` does not count."""
    written = list(_written(html))
    expected = Counter(word for word, _ in written)
    found = Counter(word for page in _printed(pdf, margin) for word in _words(page))
    missing, spare = expected - found, found - expected
    if not missing:
        return []
    # A word may have been broken over two lines, or have run into its neighbour.
    joined = " ".join(spare)

    @cache
    def is_in_pieces(word: str) -> bool:
        cuts = range(1, min(len(word), 200))
        return word in spare or any(word[:n] in spare and is_in_pieces(word[n:]) for n in cuts)

    lost = {word for word in missing if word not in joined and not is_in_pieces(word)}
    # A letter that is printed less often than it is written was lost, however it was broken.
    short = Counter("".join(missing.elements())) - Counter("".join(spare.elements()))
    lost = {word for word in lost if not short.keys().isdisjoint(word)}
    # Only a word that is missing wherever it stands can tell where the loss is.
    located = {word for word in lost if word not in found} or lost
    return list(dict.fromkeys(one for one in written if one[0] in located))


def _written(html: str) -> Iterator[tuple[str, str]]:
    heading = ""
    for position, piece in enumerate(_TAG.split(_UNPRINTED.sub("", html))):
        if position % 2 == 0:
            yield from ((word, heading) for word in _words(unescape(piece)))
        elif named := _ID.match(piece):
            heading = named[1]


def _printed(pdf: bytes, margin: float) -> Iterator[str]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            width, height = page.get_size()
            frame = 0, margin - _SLACK, width, height - margin + _SLACK
            yield _HYPHENATED.sub("", page.get_textpage().get_text_bounded(*frame))
            page.close()
    finally:
        document.close()


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text.replace("\xad", "")).casefold())
