"""Reports a mapping, or a formula or a path of --map, that found nothing."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.files import SHEET_SUFFIXES
from sheetpress.load.mappings.mapping import Written, is_new
from sheetpress.load.reading import Options, Reading
from sheetpress.load.words import quoted
from sheetpress.model.problem import Problem


def unused_maps(
    options: Options, given: Collection[str], readings: Sequence[Reading]
) -> Iterator[Problem]:
    """One in the settings may be for another file, so only those that are `given` count."""
    used = {one for reading in readings for one in reading.used_maps}
    places = [place for reading in readings for place in reading.headings.values()]
    for text in (*options.formulas, *options.entries_at) if places else ():
        if text in given and text not in used:
            message = f"--map {quoted(text)} finds nothing in any file; check its spelling"
            yield mistakes.UNUSED_MAP.at(places[0], message)
    files = {reading.file.path for reading in readings}
    has_lists = any(one.headings and one.file.path.suffix not in SHEET_SUFFIXES for one in readings)
    for node, source in options.mappings if places else ():
        if node not in used and any(source.path == Path(path).resolve() for path in given):
            message = 'this mapping finds no entry in any file; check its "at" and its "when"'
            if "extends" in node.fields and "when" not in node.fields:
                message += (
                    '. It has the "when" of the mapping that it extends; to take every entry '
                    'with a name, add "when: name"'
                )
            yield mistakes.UNUSED_MAP.at(node.place(source), message)
        elif node in used or (has_lists and source.path in files):
            yield from _hiding_nothing(Written(node, source), used)


def _hiding_nothing(top: Written, used: Collection[object]) -> Iterator[Problem]:
    """After a slip here, what was to be hidden would be printed."""
    cure = "its keys" if top.node in used else 'the mapping\'s "at" and "when"'
    for part in (*top.get("secret").items, *top.get("gm_notes").items):
        if part.node not in used and is_new(part):
            message = f"this finds no value in any entry, so it hides nothing; check {cure}"
            yield mistakes.UNUSED_MAP.at(part.node.place(top.source), message)
