"""Reads PDFs back as a printer would see them. Points, from the lower left corner."""

import ctypes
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
        words, letters = [], []
        for letter in (*_letters(self.raw.get_textpage()), None):
            if letters and not (letter and _follows(letters[-1], letter)):
                words.append(_join(letters))
                letters = []
            if letter:
                letters.append(letter)
        return words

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


def _letters(text):
    """Each with a Word's values, or None for a space. A kit has 100,000, so these are plain."""
    matrix, raw = pdfium.FS_MATRIX(), text.raw
    left, bottom, right, top = (ctypes.c_double() for _ in range(4))
    for index in range(text.count_chars()):
        character = chr(pdfium.FPDFText_GetUnicode(raw, index))
        if character.isspace():
            yield None
            continue
        # PDFium reports a hyphen at a line's end as a control character.
        character = "-" if character in "\x02\ufffe" else character
        pdfium.FPDFText_GetMatrix(raw, index, matrix)
        pdfium.FPDFText_GetCharBox(raw, index, left, right, bottom, top)
        size = pdfium.FPDFText_GetFontSize(raw, index) * math.hypot(matrix.a, matrix.b)
        yield character, left.value, bottom.value, right.value, top.value, size, matrix.a < 0


def _follows(before, after):
    """Whether their centres are within one and a half times the type's size."""
    across = after[1] + after[3] - before[1] - before[3]
    up = after[2] + after[4] - before[2] - before[4]
    return math.hypot(across, up) / 2 < 1.5 * max(before[5], after[5])


def _join(letters):
    text, left, bottom, right, top, size, turned = zip(*letters, strict=True)
    return Word("".join(text), min(left), min(bottom), max(right), max(top), min(size), turned[0])
