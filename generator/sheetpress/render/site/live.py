"""What a live sheet's script is told about its character."""

from collections.abc import Iterable
from typing import Any

from sheetpress.games.character import Character
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import fold
from sheetpress.render.site.items import Item


def sheet_data(view: Character, campaign: Item | None, namesakes: Iterable[Item]) -> dict[str, Any]:
    """A browser keeps what is played under `id`, since an address can pass to a namesake."""
    return {
        "id": _id(view.entry),
        "name": view.name,
        "kind": view.entry.kind,
        "system": view.game.name,
        "campaign": campaign and campaign.view.entry.written_name,
        "namesakes": {_id(one.view.entry): one.href for one in namesakes},
    }


def _id(entry: Entry) -> str:
    kind = "" if entry.kind == "character" else f"{entry.kind}:"
    return f"{kind}{entry.system}/{fold(entry.written_name)}"
