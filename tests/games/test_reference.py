"""The reference of the game file names all that there is, and its examples work."""

import re

import pytest

from sheetpress.formulas import limits
from sheetpress.formulas.functions import FUNCTIONS
from sheetpress.load.shaping.schema import rule_for
from support.project import REPOSITORY


def page(name):
    return (REPOSITORY / "docs" / f"{name}.md").read_text(encoding="utf-8")


def keys(rule, seen):
    if (description := rule.schema.get("description")) not in seen:
        seen.add(description)
        yield from rule.fields
        for part in filter(None, (*rule.fields.values(), rule.each)):
            yield from keys(part, seen)


def test_every_key_is_explained():
    text = "".join(
        map(page, ("game-file", "classes", "game-sheets", "playing", "game-rolls", "party"))
    )
    every = set(keys(rule_for("common", "game"), set()))
    assert len(every) > 60
    assert [key for key in sorted(every) if not re.search(f"`{key}[`:]", text)] == []


def test_every_function_and_limit_is_explained():
    text = page("formulas")
    assert [name for name in FUNCTIONS if not re.search(rf"`{name}[`(]", text)] == []
    figures = (limits.FORMULA_CHARACTERS, limits.NUMBER, limits.TEXT_CHARACTERS, limits.STEPS)
    assert all(f"| {figure:,}" in text for figure in figures)


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", page("game-file"), re.DOTALL))
def test_an_example_passes_a_strict_check(project, example):
    project.write("content/game.yaml", example)
    assert "1 character" in project.run("check", "--strict").stdout


@pytest.mark.parametrize("name", ["classes", "formulas"])
def test_a_page_shows_what_its_examples_give(project, name):
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)):
        project.write(f"content/{number}.yaml", example)
    project.run("check", "--strict")
    [(who, shown)] = re.findall(r"```console\n.*?--name (.*?)\n(.*?)```", page(name), re.DOTALL)
    assert project.run("show", "--name", who).stdout == shown
    for value, number in re.findall(r"^\| `(\w+)` \| (\d+) \|", page(name), re.MULTILINE):
        assert f"{value.capitalize()} {number}" in project.run("show", "--name", "Pip").stdout
