"""What an event gives to its players: maps, letters and pictures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.model.text.language import say_date

MOST_TILES = 6
_TILES = re.compile(r"(\d{1,3}) ?(?:[x×*]|by) ?(\d{1,3})", re.IGNORECASE)


@dataclass(frozen=True)
class Handout:
    """`name` and `gm_notes` are the game master's. `tiles` are pages across and down."""

    number: int
    name: str
    style: str
    image: str
    heading: str
    sender: str
    addressee: str
    date: str
    text: str
    recipients: tuple[str, ...]
    copies: int
    tiles: tuple[int, int]
    width: str
    gm_notes: str

    @property
    def has_words(self) -> bool:
        return any((self.heading, self.sender, self.addressee, self.date, self.text))

    @property
    def readers(self) -> list[Sequence[str]]:
        """Whom each copy is for. With fewer copies than people, they share."""
        return [self.recipients[copy :: self.copies] for copy in range(self.copies)]


def read_handout(number: int, data: Mapping[str, Any], recipients: tuple[str, ...]) -> Handout:
    usual = "plain" if "image" not in data else "picture" if "text" in data else "map"
    return Handout(
        number=number,
        name=data.get("name", ""),
        style=data.get("style", "map" if "tiles" in data else usual),
        image=data.get("image", ""),
        heading=data.get("heading", ""),
        sender=data.get("from", ""),
        addressee=data.get("to", ""),
        date=say_date(data.get("date", "")),
        text=data.get("text", ""),
        recipients=recipients,
        copies=data.get("copies", len(recipients) or 1),
        tiles=parse_tiles(data.get("tiles", "")) or (1, 1),
        width=data.get("width", ""),
        gm_notes=data.get("gm_notes", ""),
    )


def parse_tiles(written: str) -> tuple[int, int] | None:
    match = _TILES.fullmatch(written)
    if match and all(1 <= int(count) <= MOST_TILES for count in match.groups()):
        return int(match[1]), int(match[2])
    return None
