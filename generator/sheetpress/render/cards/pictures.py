"""Cards as pictures, one a card."""

import io
from collections import Counter
from collections.abc import Sequence
from functools import partial

import pikepdf
import pypdfium2
from PIL import Image

from sheetpress.model.artifact import Artifact
from sheetpress.model.names import counted, fold, unique_slugs
from sheetpress.model.paper import INCH
from sheetpress.render.cards.selection import Choice
from sheetpress.render.context import RenderContext

Faces = Sequence[tuple[int, int]]


class PagePictures:
    """Draws the pages of a PDF, which are all of one size."""

    def __init__(self, pdf: bytes, dpi: int) -> None:
        self._document, self.dpi = pypdfium2.PdfDocument(pdf), dpi
        width, height = self._document.get_page_size(0)
        self.size = round(width / INCH * dpi), round(height / INCH * dpi)

    def describe(self) -> str:
        return f"{self.size[0]} × {self.size[1]} pixels at {self.dpi} dpi"

    def draw(self, number: int, size: tuple[int, int]) -> Image.Image:
        page = self._document[number]
        # PDFium rounds sizes up, so aim a hair under.
        scale = min(want / side for want, side in zip(size, page.get_size(), strict=True)) * 0.99999
        picture: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
        page.close()
        return picture if picture.size == size else picture.resize(size)

    def png(self, number: int) -> bytes:
        return self.encode(self.draw(number, self.size))

    def encode(self, picture: Image.Image) -> bytes:
        content = io.BytesIO()
        picture.save(content, "png", dpi=(self.dpi, self.dpi), compress_level=3)
        return content.getvalue()


Back = tuple[PagePictures, int]
"""The page that shows it."""


def first_of_each_drawing(pdf: bytes) -> list[int]:
    """For each page, the first that looks the same: they place the same leaves in the same way."""
    firsts: dict[bytes, int] = {}
    with pikepdf.open(io.BytesIO(pdf)) as document:
        drawings = (page.obj.Contents.read_bytes() for page in document.pages)
        return [firsts.setdefault(drawing, number) for number, drawing in enumerate(drawings)]


def back_files(backs: Sequence[Back]) -> dict[Back, str]:
    """A name for each different one."""
    different = enumerate(dict.fromkeys(backs), 1)
    return {back: f"back-{number}.png" if number > 1 else "back.png" for number, back in different}


def one_a_card(
    rendering: RenderContext,
    choice: Choice,
    fronts: PagePictures,
    faces: Faces,
    backs: Sequence[Back],
) -> list[Artifact]:
    """Each picture is drawn only as it is written."""
    folder = f"cards/{choice.name}-png"

    def picture(page: int) -> bytes:
        rendering.press.report("Drawing pictures", page + 1, len(faces))
        return fronts.png(page)

    others = f"and {counted(len(faces) - 1, 'more picture')} beside it" if len(faces) > 1 else ""
    summary = f"{others}{', ' if others else ''}{fronts.describe()}"

    def back_file(back: Back, name: str) -> Artifact:
        count, card = backs.count(back), choice.cards[faces[backs.index(back)][0]]
        some = f"the back of {counted(count, 'card')}, such as {card.name or 'a blank'}"
        whose = "a back for all of them" if count == len(backs) else some
        return Artifact(f"cards/{choice.name}.{name}", partial(back[0].png, back[1]), whose)

    return [
        *(
            Artifact(f"{folder}/{name}.png", partial(picture, page), "" if page else summary)
            for page, name in enumerate(file_names(choice, faces))
        ),
        *(back_file(back, name) for back, name in back_files(backs).items()),
    ]


def file_names(choice: Choice, faces: Faces) -> list[str]:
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
