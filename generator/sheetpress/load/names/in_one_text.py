"""Parts the names in a text such as `Wizard, Bard`, once it is known which names have commas."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sheetpress.games.definition import Definition
from sheetpress.games.fields import Field
from sheetpress.load.reading import Reading
from sheetpress.load.spreadsheets.cells import parts_of
from sheetpress.model.text.names import fold

_MOST_PARTS = 5


def part_names(readings: Sequence[Reading], games: Mapping[str, Definition]) -> None:
    """In each list of texts that says `of_names`."""
    candidates = [one for each in readings for one in each.candidates]
    known = {fold(name) for one in candidates for name in one.entry.names if "," in name}
    for candidate in (one for one in candidates if not one.entry.builtin):
        entry = candidate.entry
        data = _parted(games[entry.system].kinds[entry.kind].fields, entry.data, known)
        if data != entry.data:
            candidate.entry = replace(entry, data=data)


def _parted(
    fields: Mapping[str, Field], data: Mapping[str, Any], known: Container[str]
) -> dict[str, Any]:
    parted = dict(data)
    for name, value in data.items():
        if (field := fields.get(name)) and field.many and field.settings.get("of_names"):
            parted[name] = [one for text in value for one in _names(text, known)]
        elif field and field.fields and isinstance(value, Mapping):
            parted[name] = _parted(field.fields, value, known)
    return parted


def _names(text: str, known: Container[str]) -> Iterator[str]:
    parts = parts_of(text, ";,")
    while parts:
        runs = range(min(len(parts), _MOST_PARTS), 1, -1)
        run = next((n for n in runs if fold(", ".join(parts[:n])) in known), 1)
        yield ", ".join(parts[:run])
        del parts[:run]
