"""The reference of the game file names all that there is, and its examples work."""

import re
import shutil

import pytest

from sheetpress.formulas import limits
from sheetpress.formulas.functions import FUNCTIONS
from sheetpress.load.shaping.schema import rule_for
from support.manual import SAMPLES, blocks, page, sample


def keys(rule, seen):
    if (description := rule.schema.get("description")) not in seen:
        seen.add(description)
        yield from rule.fields
        for part in filter(None, (*rule.fields.values(), rule.each)):
            yield from keys(part, seen)


def test_every_key_is_explained():
    text = "".join(map(page, ("game-file", "classes", "game-sheets", "game-rolls", "party")))
    every = set(keys(rule_for("common", "game"), set()))
    assert len(every) > 60
    assert [key for key in sorted(every) if not re.search(f"`{key}[`:]", text)] == []


def test_every_function_and_limit_is_explained():
    text = page("formulas")
    assert [name for name in FUNCTIONS if not re.search(rf"`{name}[`(]", text)] == []
    figures = (limits.FORMULA_CHARACTERS, limits.NUMBER, limits.TEXT_CHARACTERS, limits.STEPS)
    assert all(f"| {figure:,}" in text for figure in figures)


@pytest.mark.parametrize("example", blocks("yaml", page("game-file")))
def test_an_example_passes_a_strict_check(project, example):
    project.write("content/game.yaml", example)
    assert "1 character" in project.run("check", "--strict").stdout


def test_the_classes_give_what_their_page_shows(project):
    *games, rests = blocks("yaml", page("classes"))
    for number, game in enumerate(games):
        project.write(f"content/{number}.yaml", game)
    project.run("check", "--strict")
    (shown,) = blocks("console", page("classes"))
    assert "$ sheetpress show --name Tam\n" + project.run("show", "--name", "Tam").stdout == shown
    assert rests in sample("delve.yaml")


def test_the_formulas_give_what_their_page_shows(project):
    project.write("content/game.yaml", *blocks("yaml", page("formulas")))
    project.run("check", "--strict")
    shown = project.run("show", "--name", "Pip").stdout
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \|", page("formulas"), re.MULTILINE)
    assert len(rows) == 4
    assert all(f"{value.capitalize()} {number}" in shown for value, number in rows)


def test_the_sheets_are_those_of_a_sound_game(project):
    sheet, crew = blocks("yaml", page("game-sheets"))
    assert sample("lantern/game.yaml").endswith(sheet)
    shutil.copytree(SAMPLES / "lantern", project.root / "content", dirs_exist_ok=True)
    project.write("content/watch.yaml", f"game: watches\nextends: lantern\n{crew}")
    project.run("check", "--strict")
