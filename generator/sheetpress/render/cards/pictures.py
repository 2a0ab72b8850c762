"""Cards as pictures: one a card at 300 dpi, or in sheets for Tabletop Simulator."""

import io
from collections import Counter
from collections.abc import Sequence
from functools import partial

import pypdfium2
from PIL import Image

from sheetpress.model.artifact import Artifact
from sheetpress.model.names import counted, fold, unique_slugs
from sheetpress.model.paper import INCH
from sheetpress.render.cards.selection import Choice
from sheetpress.render.press.jobs import Press

DPI = 300
_COLUMNS, _ROWS, _MOST_PIXELS = 10, 7, 4096
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # the last cell is what other players see of a hidden card

Faces = Sequence[tuple[int, int]]


def one_a_card(
    press: Press, choice: Choice, pdf: bytes, faces: Faces, back: bytes
) -> list[Artifact]:
    """`pdf` has one card a page. Each picture is drawn only as it is written."""
    document, folder = pypdfium2.PdfDocument(pdf), f"cards/{choice.name}-png"
    size = _pixels(document)

    def picture(page: int) -> bytes:
        press.report("Drawing pictures", page + 1, len(faces))
        return _png(_draw(document, page, size))

    others = f"and {counted(len(faces) - 1, 'more picture')} beside it" if len(faces) > 1 else ""
    summary = f"{others}{', ' if others else ''}{size[0]} × {size[1]} pixels at {DPI} dpi"
    return [
        *(
            Artifact(f"{folder}/{name}.png", partial(picture, page), "" if page else summary)
            for page, name in enumerate(_file_names(choice, faces))
        ),
        Artifact(f"cards/{choice.name}.back.png", _back(back, size), "a back for all of them"),
    ]


def tabletop_sheets(
    press: Press, choice: Choice, pdf: bytes, faces: Faces, back: bytes
) -> list[Artifact]:
    document, folder = pypdfium2.PdfDocument(pdf), f"cards/{choice.name}-tts"
    full = _pixels(document)
    scale = min(_MOST_PIXELS // _COLUMNS / full[0], _MOST_PIXELS // _ROWS / full[1], 1)
    width, height = round(full[0] * scale), round(full[1] * scale)
    hidden = _draw(pypdfium2.PdfDocument(back), 0, (width, height))

    def sheet(pages: range) -> bytes:
        grid = Image.new("RGB", (width * _COLUMNS, height * _ROWS), "white")
        for cell, page in enumerate(pages):
            press.report("Drawing pictures", page + 1, len(faces))
            row, column = divmod(cell, _COLUMNS)
            grid.paste(_draw(document, page, (width, height)), (column * width, row * height))
        grid.paste(hidden, (grid.width - width, grid.height - height))
        return _png(grid)

    artifacts = []
    for number, start in enumerate(range(0, len(faces), _CARDS_A_SHEET), 1):
        pages = range(start, min(start + _CARDS_A_SHEET, len(faces)))
        summary = f"import with Width {_COLUMNS}, Height {_ROWS}, Number {len(pages)}"
        artifacts.append(Artifact(f"{folder}/faces-{number}.png", partial(sheet, pages), summary))
    return [*artifacts, Artifact(f"{folder}/back.png", _back(back, full), "the deck's Back")]


def _file_names(choice: Choice, faces: Faces) -> list[str]:
    """A card's name, then its owner, its part and its copy where it has them."""
    labels, seen = [], Counter[str]()
    for index, number in faces:
        card = choice.cards[index]
        part = f"part {number}" if number > 1 else ""
        label = " ".join(filter(None, (card.name or "blank card", card.owner, part)))
        seen[fold(label)] += 1
        labels.append(f"{label} ({seen[fold(label)]})" if seen[fold(label)] > 1 else label)
    slugs = unique_slugs(labels)
    return [slugs[label] for label in labels]


def _pixels(document: pypdfium2.PdfDocument) -> tuple[int, int]:
    width, height = document.get_page_size(0)
    return round(width / INCH * DPI), round(height / INCH * DPI)


def _back(pdf: bytes, size: tuple[int, int]) -> bytes:
    return _png(_draw(pypdfium2.PdfDocument(pdf), 0, size))


def _draw(document: pypdfium2.PdfDocument, number: int, size: tuple[int, int]) -> Image.Image:
    page = document[number]
    # PDFium rounds sizes up, so aim a hair under.
    scale = min(want / side for want, side in zip(size, page.get_size(), strict=True)) * 0.99999
    picture: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
    page.close()
    return picture if picture.size == size else picture.resize(size)


def _png(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "png", dpi=(DPI, DPI), compress_level=3)
    return content.getvalue()
