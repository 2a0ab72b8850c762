"""A project's template that lacks or misspells a macro is told so, at that file."""

import shutil

import pytest

from sheetpress import check
from sheetpress.model.bundled import TEMPLATES

PARTS = "templates/dude/sheet-parts.html.j2"


@pytest.fixture(autouse=True)
def content(project):
    hero = {"name": "Hero", "dudeness": 3, "powers": ["Zap"]}
    project.powers({"name": "Zap", "description": "Zaps."}, characters=[hero])


def copy(project, name, old, new):
    """Gives the line of the change."""
    text = (TEMPLATES / name).read_text(encoding="utf-8")
    project.write(f"templates/{name}", text.replace(old, new, 1).encode())
    return text[: text.index(old)].count("\n") + 1


def test_an_empty_template_lacks_the_macros_and_the_cure_works(project):
    project.write(PARTS, "")
    (problem,) = check().errors
    assert (problem.file, problem.code) == (PARTS, "template-error")
    assert '"badge"' in problem.message

    project.write(PARTS, problem.message.partition("start it with ")[2])
    project.run("sheets")


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("dude/sheet-parts.html.j2", "macro badge(", "macro bagde(", 'call "badge"; is "bagde"'),
        ("dude/sheet.html.j2", "own.badge(", "own.bagde(", '"own" has no macro "bagde"; did you'),
        ("common/kit-chooser.html.j2", "own.how_to_choose(", "own.how(", 'no macro "how"'),
    ],
)
def test_a_macro_misspelt_in_a_copy_is_found_at_its_line(project, name, old, new, words):
    line = copy(project, name, old, new)
    problem = next(one for one in check().errors if words in one.message)
    assert (problem.file, problem.line) == (f"templates/{name}", line)


@pytest.mark.parametrize(
    "text",
    [
        "{% macro frill() %}{% endmacro %}\n{{ firll() }}",
        '\n{% from "common/shapes.html.j2" import frill %}',
    ],
)
def test_so_is_one_that_is_called_by_its_bare_name(project, text):
    project.write("templates/own.j2", text.encode())
    assert [(one.line, one.code) for one in check().errors] == [(2, "template-error")]


def test_a_copy_that_lacks_one_macro_fails_only_what_calls_it(project):
    copy(project, "dude/sheet-parts.html.j2", "macro limits(", "macro something_else(")
    assert [(one.file, one.code) for one in check().problems] == [(PARTS, "missing-macro")]
    project.run("cards")
    assert f"{PARTS}:1:1: error: " in project.run("sheets", exit_code=1).stderr


def test_a_macro_with_too_few_parameters_is_blamed(project):
    line = copy(project, "dude/sheet-parts.html.j2", "macro limits(track)", "macro limits()")
    said = project.run("sheets", exit_code=1).stderr
    assert f"{PARTS}:{line}:4: error: another template calls this" in said


def test_copies_of_all_the_built_in_templates_are_sound(project):
    ignored = shutil.ignore_patterns("init", "preview", "themes", "*.js", "*.toml")
    shutil.copytree(TEMPLATES, project.root / "templates", ignore=ignored)
    assert not check().problems
