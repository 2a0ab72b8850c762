"""Long texts are laid out in proportion to their length, and as WeasyPrint alone would."""

import pytest
import weasyprint
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break

from sheetpress.render.press import lines

TEXTS = [
    "the quick brown fox, jumping over a lazy dog. ",
    "Wabcdefghij",
    "né\xadces\xadsaire-à/lui ",
    "ill " * 20 + "x" * 150 + " ",
    "שלום עולם and ",
]
BOXES = [
    "overflow-wrap: anywhere; display: inline-block; max-width: 200px",
    "overflow-wrap: anywhere; display: table-cell",
    "overflow-wrap: anywhere; width: min-content",
    "overflow-wrap: normal; float: left",
    "white-space: pre-wrap; width: 90px",
]


@pytest.fixture(autouse=True)
def weasyprint_alone(monkeypatch):
    for module in (inline, preferred):
        monkeypatch.setattr(module, "split_first_line", line_break.split_first_line)


def laid_out(text, box):
    pages = weasyprint.HTML(string=f'<p style="{box}">{text}</p>').render().pages
    parts = (part for page in pages for part in page._page_box.descendants())
    return [(part.text, part.position_x, part.width) for part in parts if hasattr(part, "text")]


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize("text", TEXTS)
def test_lines_break_where_they_would(text, box):
    expected = laid_out((text * 30)[:250], box)

    lines.install()

    assert laid_out((text * 30)[:250], box) == expected


@pytest.mark.parametrize("text", TEXTS)
def test_four_times_the_text_is_four_times_the_work(monkeypatch, text):
    set_text, letters = line_break.Layout.set_text, []

    def counting(layout, text, *rest, **options):
        letters[-1] += len(text)
        set_text(layout, text, *rest, **options)

    monkeypatch.setattr(line_break.Layout, "set_text", counting)
    lines.install()

    for length in (1250, 5000):
        letters.append(0)
        laid_out((text * 500)[:length], BOXES[0])

    assert letters[1] < 5 * letters[0]
