"""Cards as pictures, one a card."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import pikepdf
import pypdfium2
from PIL import Image

from sheetpress.model.output.artifact import Artifact
from sheetpress.model.printing.paper import INCH
from sheetpress.model.text.names import counted, fold, unique_slugs
from sheetpress.model.views.card import Card
from sheetpress.render.cards.faces import Face
from sheetpress.render.cards.layouts.selection import GameLayouts
from sheetpress.render.cards.printing import Printing, print_deck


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


def shared_backs(printing: Printing) -> list[Back]:
    """Each face's back. The game's own is a blank's, since it would name the card."""
    rendering, choice, options = printing.rendering, printing.choice, printing.options

    def backs_of(cards: Sequence[Card], title: str) -> list[Back]:
        pdf = print_deck(rendering, cards, options, f"{choice.system} {title}", backs=True).pdf
        pages = PagePictures(pdf, options.dpi)
        return [(pages, number) for number in first_of_each_drawing(pdf)]

    game, look = rendering.games[choice.system], rendering.look(choice.system, options.theme)
    assert game.blank_card
    layouts = GameLayouts(rendering.project, game, look.ink_saver)
    has_own = [not layouts.back_word(face.card) for face in printing.deck.faces]
    own = backs_of(choice.cards, "backs") if any(has_own) else []
    usual = [] if all(has_own) else backs_of([game.blank_card], "back")
    return [own[at] if is_own else usual[0] for at, is_own in enumerate(has_own)]


def one_a_card(printing: Printing) -> Iterator[Artifact]:
    """Each picture is drawn only as it is written."""
    faces, backs = printing.deck.faces, shared_backs(printing)
    fronts = PagePictures(printing.deck.pdf, printing.options.dpi)

    def picture(page: int) -> bytes:
        printing.rendering.press.report("Drawing pictures", page + 1, len(faces))
        return fronts.png(page)

    others = f"and {counted(len(faces) - 1, 'more picture')} beside it, " * (len(faces) > 1)
    for page, name in enumerate(file_names(faces)):
        summary = "" if page else others + fronts.describe()
        yield printing.file(f"-png/{name}.png", partial(picture, page), summary, [faces[page].card])
    for back, name in back_files(backs).items():
        count, card = backs.count(back), faces[backs.index(back)].card
        some = f"the back of {counted(count, 'card')}, such as {card.name or 'a blank'}"
        whose = "a back for all of them" if count == len(backs) else some
        yield printing.file(f".{name}", partial(back[0].png, back[1]), whose)


def file_names(faces: Sequence[Face]) -> list[str]:
    """A card's name, then its owner, its part and its copy where it has them."""
    labels, seen = [], Counter[str]()
    for face in faces:
        part = f"part {face.number}" if face.number > 1 else ""
        label = " ".join(filter(None, (face.card.name or "blank card", face.card.owner, part)))
        seen[fold(label)] += 1
        labels.append(f"{label} ({seen[fold(label)]})" if seen[fold(label)] > 1 else label)
    slugs = unique_slugs(labels)
    return [slugs[label] for label in labels]
