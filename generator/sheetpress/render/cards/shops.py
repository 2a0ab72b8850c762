"""A deck as a print shop wants it, from a PDF whose pages are back 1, front 1, back 2 and so on."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from sheetpress.model.output.artifact import Artifact
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.paper import CARD_SIZES, INCH
from sheetpress.model.printing.shops import CARD_SHOPS, SHOP_DPI
from sheetpress.model.text.names import counted
from sheetpress.model.views.card import Card
from sheetpress.render.cards.pictures import PagePictures, file_names, first_of_each_drawing
from sheetpress.render.cards.printing import Printing
from sheetpress.render.pdfx import in_cmyk
from sheetpress.render.press.fingerprint import digest

# The start of what a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"(?i)^(?=\s*[-+=@＝＋－＠]|[\W\d]+(e\d+)?$|(true|false)$)")


def for_shop(printing: Printing) -> tuple[list[Artifact], list[str]]:
    """The files, and what to do with them."""
    pdf, faces, options = printing.deck.pdf, printing.deck.faces, printing.options
    drawings = first_of_each_drawing(pdf)
    backs, fronts = drawings[::2], drawings[1::2]
    notes = list(_cautions(options, backs))
    if options.format == "pdf":
        return [_document(printing)], notes
    pairs = list(zip(fronts, backs, strict=True))
    quantities = Counter(pairs)
    different = list(dict(zip(pairs, faces, strict=True)).values())
    pages, one_back = PagePictures(pdf, options.dpi), len(set(backs)) == 1

    def picture(path: str, page: int, card: Card) -> Artifact:
        def draw() -> bytes:
            printing.rendering.press.report("Drawing pictures", page // 2 + 1, len(faces))
            return pages.png(page)

        return printing.file(f"-{options.shop}/{path}", draw, cards=[card])

    pictures, back_paths = [], dict[int, str]()
    rows = [("Card", "Front", "Back", "Quantity")]
    for (front, back), face, name in zip(quantities, different, file_names(different), strict=True):
        pictures.append(picture(f"{name}.png", front, face.card))
        if back not in back_paths:
            back_paths[back] = f"backs/{'back' if one_back else name}.png"
            pictures.append(picture(back_paths[back], back, face.card))
        rows.append((face.card.name, f"{name}.png", back_paths[back], str(quantities[front, back])))
    summary = (
        f"{counted(len(faces), 'card')}: {counted(len(different), 'front')} beside it and "
        f"{counted(len(back_paths), 'back')} in backs/, each {pages.describe()}"
    )
    listed = printing.file(f"-{options.shop}/quantities.csv", _csv(rows), summary)
    steps = _upload_pictures(options, listed.path.rpartition("/")[0], len(faces), one_back)
    return [*pictures, listed], [*notes, steps]


def _document(printing: Printing) -> Artifact:
    rendering, deck, options = printing.rendering, printing.deck, printing.options
    slot, convert = f"{printing.choice.name} {options.shop}", partial(in_cmyk, rendering, deck.pdf)
    summary = (
        f"{counted(len(deck.faces), 'card')} as PDF/X-1a, each back before its front; upload it to "
        f"{_title(options)} as the print file of a deck of {_size(options)} cards"
    )
    pdf = rendering.press.remember_file(slot, digest(deck.pdf), convert)
    return printing.file(f"-{options.shop}.pdf", pdf, summary)


def _upload_pictures(options: CardOptions, folder: str, count: int, one_back: bool) -> str:
    backs = "backs/back.png as the back of all" if one_back else "those in backs/ as backs"
    return (
        f"At {_title(options)}, start a deck of {counted(count, 'card')}, {_size(options)}. "
        f"Upload the pictures in {folder}/ as fronts, and {backs}. Then give each card the back "
        "and the quantity that quantities.csv lists."
    )


def _cautions(options: CardOptions, backs: list[int]) -> Iterator[str]:
    assert options.shop
    if len(set(backs)) > 1:
        yield (
            "These cards' backs differ, so players can tell them apart when face down. For a deck "
            "to shuffle, put `cards: {back: plain}` in sheetpress.yaml."
        )
    poker, size = CARD_SIZES["poker"], options.size
    if size.width * size.height < poker.width * poker.height * 0.97:
        yield "On cards smaller than poker, text may be within 1/8 in of the cut. Check the proof."
    if CARD_SHOPS[options.shop].exact_pixels and options.dpi != SHOP_DPI:
        yield f"{_title(options)} asks for {SHOP_DPI} dpi, and may refuse pictures of another size."


def _title(options: CardOptions) -> str:
    return CARD_SHOPS[options.shop or ""].title


def _size(options: CardOptions) -> str:
    size = options.size
    return f"{size.width / INCH:.3g} × {size.height / INCH:.3g} in"


def _csv(rows: Sequence[Sequence[str]]) -> bytes:
    """The last column is a number, and the others are text."""
    cells = [[*(_NOT_TEXT.sub("'", cell, count=1) for cell in row[:-1]), row[-1]] for row in rows]
    # In many countries a spreadsheet also starts a new cell at these.
    may_split = any(";" in cell or "\t" in cell for row in rows for cell in row)
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if may_split else csv.QUOTE_MINIMAL).writerows(cells)
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")  # Excel
