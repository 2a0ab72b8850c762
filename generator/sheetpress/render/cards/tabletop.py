"""A deck for Tabletop Simulator: sheets of cards, and a saved object that loads them."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from sheetpress.model.output.artifact import Artifact
from sheetpress.render.cards.faces import Face
from sheetpress.render.cards.pictures import PagePictures, back_files, shared_backs
from sheetpress.render.cards.printing import Printing

_COLUMNS, _ROWS, _MOST_PIXELS = 10, 7, 4096
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # the last cell is what other players see of a hidden card
_FACE_DOWN = {
    **{"posX": 0, "posY": 1, "posZ": 0},
    **{"rotX": 0, "rotY": 180, "rotZ": 180},
    **{"scaleX": 1, "scaleY": 1, "scaleZ": 1},
}


def tabletop_files(printing: Printing) -> Iterator[Artifact]:
    rendering, choice, faces = printing.rendering, printing.choice, printing.deck.faces
    fronts, backs = PagePictures(printing.deck.pdf, printing.options.dpi), shared_backs(printing)
    full = fronts.size
    scale = min(_MOST_PIXELS // _COLUMNS / full[0], _MOST_PIXELS // _ROWS / full[1], 1)
    width, height = round(full[0] * scale), round(full[1] * scale)
    hidden, named = backs[0][0].draw(backs[0][1], (width, height)), back_files(backs)

    def sheet(pages: range) -> bytes:
        grid = Image.new("RGB", (width * _COLUMNS, height * _ROWS), "white")
        for cell, page in enumerate(pages):
            rendering.press.report("Drawing pictures", page + 1, len(faces))
            row, column = divmod(cell, _COLUMNS)
            grid.paste(fronts.draw(page, (width, height)), (column * width, row * height))
        grid.paste(hidden, (grid.width - width, grid.height - height))
        return fronts.encode(grid)

    for number, start in enumerate(range(0, len(faces), _CARDS_A_SHEET), 1):
        pages = range(start, min(start + _CARDS_A_SHEET, len(faces)))
        summary = f"import with Width {_COLUMNS}, Height {_ROWS}, Number {len(pages)}"
        yield printing.file(f"-tts/faces-{number}.png", partial(sheet, pages), summary)
    whose = "the deck's Back" if len(named) == 1 else "the Back of some of them"
    for (pictures, at), name in named.items():
        yield printing.file(f"-tts/{name}", partial(pictures.png, at), whose)
    title = choice.title or rendering.games[choice.system].title or choice.name
    cards = [(_name(face), named[back]) for face, back in zip(faces, backs, strict=True)]
    saved = _saved_object(title, cards, rendering.project.output / f"cards/{choice.name}-tts")
    summary = "or copy this to the game's Saves/Saved Objects folder, for a deck with its names"
    yield printing.file(f"-tts/{choice.name}.json", json.dumps(saved, indent=2).encode(), summary)


def _name(face: Face) -> str:
    return face.card.name + (f" ({face.number}/{face.count})" if face.count > 1 else "")


def _saved_object(title: str, named: list[tuple[str, str]], folder: Path) -> dict[str, Any]:
    """`named` has each card's name and its back's file. A sheet is listed once for each back."""
    numbers: dict[tuple[int, str], int] = {}
    cards: list[dict[str, Any]] = []
    sheets: dict[str, Any] = {}
    for position, (name, back) in enumerate(named):
        before, cell = divmod(position, _CARDS_A_SHEET)
        number = numbers.setdefault((before, back), len(numbers) + 1)
        sheets[str(number)] = sheet = {
            "FaceURL": (folder / f"faces-{before + 1}.png").as_uri(),
            "BackURL": (folder / back).as_uri(),
            "NumWidth": _COLUMNS,
            "NumHeight": _ROWS,
            "BackIsHidden": False,
            "UniqueBack": False,
        }
        card = {"Name": "Card", "Nickname": name, "CardID": 100 * number + cell, "Hands": True}
        cards.append(card | {"Transform": _FACE_DOWN, "CustomDeck": {str(number): sheet}})
    deck = {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": _FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    return {"SaveName": title, "ObjectStates": [deck if len(cards) > 1 else cards[0]]}
