"""Writes a project's schemas/, from which editors complete its content."""

from sheetpress.load import editor_schemas, load_library
from sheetpress.model.mistakes import link_problem
from sheetpress.model.output.result import Output, Result
from sheetpress.model.text.names import counted
from sheetpress.pipeline.checking import open_project
from sheetpress.write import write_file


def write_schemas() -> Result:
    """Those of each game that the project defines or uses, or already has a folder for.

    Only a mistake in a game file stops it: content with mistakes is what an editor helps with.
    """
    project, _ = open_project(None)
    library, games, _ = load_library(project)
    folder, used = project.root / "schemas", (*games.own, *library.systems, library.default_system)
    names = [name for name in games if name in used or (folder / name).is_dir()]
    problems = [problem for name in names for problem in games.faults(name)]
    if problems:
        return Result(project.heard(problems))
    texts = editor_schemas(games[name] for name in names)
    paths = {folder, *(folder / name for name in (*texts, "common", *names))}
    outside = (one for one in paths if not one.resolve().is_relative_to(project.root))
    if problems := [link_problem(one) for one in sorted(outside) if one.is_symlink()]:
        return Result(project.heard(problems))
    for name, text in texts.items():
        write_file(folder / name, text.encode())
    outputs = (
        Output(folder / game, counted(sum(name.startswith(f"{game}/") for name in texts), "schema"))
        for game in ("common", *names)
    )
    return Result((), files=tuple(folder / name for name in texts), outputs=tuple(outputs))
