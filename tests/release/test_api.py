"""Each name in docs/api.md as released."""

from pathlib import Path

import pytest

import sheetpress

POWERS = "Name,Cost,Description\nNail Gun,1,Fastens things.\n"
CAST = "system: dude\ncharacters: [{name: Grip, dudeness: 11, powers: [Nail Gun]}]\n"
READING = {"system": "dude", "columns": {"Cost": "blue_chips"}, "worksheets": []}


@pytest.fixture(autouse=True)
def content(project):
    project.write("content/powers.csv", POWERS)
    project.write("content/cast.yaml", CAST)


def test_check_gives_problems_and_counts(capsys):
    result = sheetpress.check(paths="content", **READING)
    assert isinstance(result, sheetpress.Result)
    assert (result.ok, list(result.errors)) == (True, [])
    assert result.counts["character"] == 1
    assert "1 character" in result.summary
    [problem] = result.problems
    assert isinstance(problem, sheetpress.Problem)
    assert list(result.warnings) == [problem]
    assert (Path(problem.file).name, problem.line, problem.column) == ("cast.yaml", 2, 37)
    assert (problem.severity, problem.code) == ("warning", "high-dudeness")
    assert "Grip" in problem.message
    assert "dudeness: 11" in problem.excerpt
    assert not sheetpress.check(["content"], strict=True, **READING).ok
    assert capsys.readouterr() == ("", "")


def test_build_gives_what_it_wrote_and_removed(project):
    steps, output = [], project.root / "elsewhere"
    options = {"targets": ["cards"], "output": output, "jobs": 1, "paper": "a4", **READING}
    chosen = sheetpress.build(character="Grip", progress=lambda *one: steps.append(one), **options)
    [deck] = chosen.outputs
    assert isinstance(deck, sheetpress.Output)
    assert Path(deck.path).resolve() == output / "cards/dude-grip.pdf"
    assert (chosen.ok, list(chosen.files), list(chosen.notes)) == (True, [deck.path], [])
    assert "card" in deck.summary
    assert {tuple(map(type, step)) for step in steps} == {(str, int, int)}

    [whole] = sheetpress.build(**options).files
    project.write("content/cast.yaml", "system: generic\n")
    assert whole in sheetpress.build(**options | {"system": "generic", "columns": {}}).removed


def test_what_is_not_about_the_project_is_raised(project):
    with pytest.raises(sheetpress.UsageError):
        sheetpress.check("no-such-folder")
    with pytest.raises(sheetpress.UsageError):
        sheetpress.build(targets=["cards"], character="Nobody", **READING)
    (project.output / "cards/dude.pdf").mkdir(parents=True)
    with pytest.raises(sheetpress.ComputerError):
        sheetpress.build(targets=["cards"], **READING)
