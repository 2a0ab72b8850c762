"""What a live sheet's script is told about its character."""

from collections.abc import Iterable
from typing import Any

from sheetpress.games.character import Character
from sheetpress.games.following import following
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import fold
from sheetpress.render.site.items import Item


def sheet_data(view: Character, namesakes: Iterable[Item]) -> dict[str, Any]:
    """A browser keeps what is played under `id`, since an address can pass to a namesake."""
    return {
        "id": _id(view.entry),
        "name": view.name,
        "system": view.game.name,
        "fingerprint": view.game.definition.fingerprint,
        "namesakes": {_id(one.view.entry): one.href for one in namesakes},
        "recorded": view.recorded_counts,
        "following": {
            name: {"track": key, "texts": [[one.text, one.working or one.reason] for one in stats]}
            for name, (key, stats) in following(view.values).items()
        },
    }


def _id(entry: Entry) -> str:
    return f"{entry.system}/{fold(entry.written_name)}"
