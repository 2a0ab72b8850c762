"""Turns a spreadsheet or another tool's deck into a YAML content file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sheetpress.load.converting import as_yaml
from sheetpress.load.spreadsheets.tidy_yaml import tidy_yaml
from sheetpress.load.syntax.yaml_edit import Content
from sheetpress.model.content.entry import tally
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import UsageError, shown_path
from sheetpress.pipeline.checking import assets_of, examine, open_project
from sheetpress.pipeline.replacing import check_target, opened, with_rows, yaml_target
from sheetpress.pipeline.rewording import reworded
from sheetpress.write import write_file


def convert(
    sheet: Path,
    *,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: Sequence[str] = (),
    texts: bool = False,
) -> tuple[Result, str]:
    """The sheet's problems, and its YAML, which is whole only if there is no error."""
    project, problems = open_project(sheet)
    read_as = "generic" if texts else system
    text, entries, found, notes = as_yaml(project, read_as, columns, worksheets, assets_of(project))
    if texts and entries:
        entries, notes = reworded(entries, system)
        text, found = tidy_yaml(entries), [one for one in found if one.severity == "error"]
    result = Result(
        project.heard((*problems, *found)),
        counts=Counter(entry.kind for entry in entries),
        summary=tally(entries),
        notes=tuple(notes),
    )
    if result.ok and not entries:
        raise UsageError(f"{shown_path(sheet)} has no rows to import")
    return result, text


def import_sheet(
    sheet: Path,
    target: Path | None = None,
    *,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: Sequence[str] = (),
    texts: bool = False,
    force: bool = False,
) -> Result:
    """Writes the YAML to `target`, a file or a folder; by default, beside the sheet."""
    result, text = convert(
        sheet, system=system, columns=columns, worksheets=worksheets, texts=texts
    )
    target = yaml_target(target, sheet.parent, lambda folder: folder / f"{sheet.stem}.yaml")
    if target.resolve() == sheet.resolve():
        raise UsageError(f"{shown_path(sheet)} would replace itself; choose another file with -o")
    project = open_project(sheet)[0]
    exists = check_target(target, project, force)
    if not result.ok:
        return result
    data = text.encode()
    if exists:
        rows = Content(sheet, text, "")
        game = next(iter(rows.entries.values())).system
        with opened(target, game, project) as file:
            before = examine(target.resolve(), system=project.settings.get("system", game))
            merged, kept = with_rows(file, rows, before.library)
            data, result = merged.data, replace(result, notes=(*result.notes, *kept))
    write_file(target, data)
    content = project.root / "content"
    both_read = all(path.resolve().is_relative_to(content) for path in (sheet, target))
    note = f"Move {shown_path(sheet)} out of content/, or each entry will be read twice."
    notes = (*result.notes, note) if both_read else result.notes
    outputs = (Output(target, result.summary),)
    return replace(result, files=(target,), outputs=outputs, notes=notes)
