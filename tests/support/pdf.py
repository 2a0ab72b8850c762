"""Reads PDFs back as a printer would see them. Points, from the lower left corner."""

import io
import math
from dataclasses import dataclass
from functools import cached_property

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    bottom: float
    right: float
    top: float
    size: float
    upside_down: bool

    def inside(self, left, bottom, right, top):
        return (
            left <= self.left and self.right <= right and bottom <= self.bottom and self.top <= top
        )

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2


class Page:
    def __init__(self, page):
        self.raw = page
        self.width, self.height = page.get_size()

    @cached_property
    def words(self):
        """In drawing order."""
        text, words, letters = self.raw.get_textpage(), [], []
        for index in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(text, index))
            # PDFium reports a hyphen at a line's end as a control character.
            character = "-" if character in "\x02\ufffe" else character
            if not character.isspace():
                letter = _letter(text, index, character)
                if letters and not _follows(letters[-1], letter):
                    words.append(_join(letters))
                    letters = []
                letters.append(letter)
            elif letters:
                words.append(_join(letters))
                letters = []
        return words + ([_join(letters)] if letters else [])

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def find(self, text):
        (word,) = (word for word in self.words if word.text == text)
        return word

    def picture(self, dpi=72):
        return self.raw.render(scale=dpi / 72).to_pil().convert("RGB")


def read_pdf(source):
    """The pages of a PDF, from its path or its bytes."""
    document = pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())
    return [Page(page) for page in document]


def text_of(pages):
    return " ".join(page.text for page in pages)


def font_names(content):
    with pikepdf.open(io.BytesIO(content)) as document:
        described = (item for item in document.objects if isinstance(item, pikepdf.Dictionary))
        return [str(item.FontName) for item in described if "/FontName" in item]


def _letter(text, index, character):
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
    return Word(character, *text.get_charbox(index), size, matrix.a < 0)


def _follows(before, after):
    return math.dist(before.centre, after.centre) < 1.5 * max(before.size, after.size)


def _join(letters):
    return Word(
        "".join(letter.text for letter in letters),
        min(letter.left for letter in letters),
        min(letter.bottom for letter in letters),
        max(letter.right for letter in letters),
        max(letter.top for letter in letters),
        min(letter.size for letter in letters),
        letters[0].upside_down,
    )
