"""A small game with a book, in which every word of the running text is different."""

import io
import itertools
import re

import pikepdf
from PIL import Image

from support.own_game import CREW, write_game

_SYLLABLES = ("ba", "de", "fo", "gu", "ki", "lo", "mu", "na", "pe", "ro", "su", "ti")


class Words:
    def __init__(self):
        self.used = []
        self._supply = map("".join, itertools.product(_SYLLABLES, repeat=4))

    def __call__(self, count):
        taken = [f"q{word}" for word in itertools.islice(self._supply, count)]
        self.used += taken
        return " ".join(taken)


def picture(width, height, colour):
    content = io.BytesIO()
    Image.new("RGB", (width, height), colour).save(content, "PNG")
    return content.getvalue()


def write_page(project, name, text, order=1):
    front = f"---\ntitle: {name}\nsystem: marsh\norder: {order}\n---\n"
    project.write(f"content/{name.lower()}.md", front + text)


def write_small_book(project, text="Row to the [[Boathook]].", settings=""):
    write_game(project, crew=CREW)
    project.write("sheetpress.yaml", f"title: Marsh Lights\n{settings}")
    write_page(project, "Boats", text)


def body_text(page, margin=55):
    """Without the running head and the folio."""
    return page.raw.get_textpage().get_text_bounded(0, margin, page.width, page.height - margin)


def printed_words(pages):
    """Those of the running text, with hyphenated ones joined again."""
    text = re.sub(r"[\x02\ufffe]\s*|\u2010\s+", "", " ".join(map(body_text, pages)))
    return re.findall(r"\bq[a-z]+", text)


def page_with(pages, words):
    """The number of the last page that has them."""
    return max(n for n, page in enumerate(pages, 1) if words in " ".join(body_text(page).split()))


def opened(project, name="marsh"):
    return pikepdf.open(project.output / f"books/{name}.pdf")
