"""A workbook with a copy beside it is read once, as long as the two say the same."""

from sheetpress.load import mistakes
from sheetpress.load.files import EXPORTS, WORKBOOK_SUFFIXES
from sheetpress.load.reading import Reading
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place, Source


def without_exported(readings: list[Reading], problems: list[Problem]) -> list[Reading]:
    by_path = {reading.file.path: reading for reading in readings}
    for path, original in list(by_path.items()):
        if path.suffix.lower() not in WORKBOOK_SUFFIXES or path.suffix.lower() in EXPORTS:
            continue
        copies = (by_path.get(path.with_suffix(suffix)) for suffix in EXPORTS)
        if not (copy := next(filter(None, copies), None)):
            continue
        is_asked_for = original.file.selected and not copy.file.selected
        del by_path[copy.file.path if is_asked_for else path]
        if _entries(original) != _entries(copy) and not is_asked_for:
            message = (
                f"this differs from {copy.file.path.name}, which would be read in its place; "
                "remove the one that is out of date, or save the copy again"
            )
            problems.append(mistakes.SKIPPED_FILE.at(Place(Source(path)), message))
    return list(by_path.values())


def _entries(reading: Reading) -> list[object]:
    return [(one.entry.key, one.entry.data) for one in reading.candidates]
