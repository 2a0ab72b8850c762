"""A project's template that lacks or misspells a macro is told so when it is used."""

import re
import shutil

import pytest

from sheetpress import check
from sheetpress.model.bundled import TEMPLATES

PARTS = "templates/common/sheet-parts.html.j2"


@pytest.fixture(autouse=True)
def content(project):
    project.powers({"name": "Zap"}, characters=[{"name": "Hero", "dudeness": 3}])


def test_an_empty_template_lacks_the_macros_and_the_cure_works(project):
    project.write(PARTS, "")
    said = project.run("sheets", exit_code=1).stderr
    assert said.startswith(f"{PARTS}:1:1: error: this replaces the built-in template, but lacks")

    project.write(PARTS, said.partition("start it with ")[2].partition(" [")[0])
    project.run("sheets")


def test_a_misspelt_call_is_found_at_its_line(project):
    name = "dude/card.html.j2"
    block = "{% block after %}\n{{ firll() }}{% endblock %}"
    project.write(f"templates/{name}", f'{{% extends "builtin/{name}" %}}\n{block}'.encode())
    assert project.run("cards", exit_code=1).stderr.startswith(f"templates/{name}:3:")


def test_a_macro_with_too_few_parameters_is_blamed(project):
    text = (TEMPLATES / "common/sheet-parts.html.j2").read_text(encoding="utf-8")
    project.write(PARTS, re.sub(r"(macro \w+)\(.*?\) -?%}", r"\1() %}", text).encode())
    said = project.run("sheets", exit_code=1).stderr
    assert re.match(rf"{PARTS}:\d+:\d+: error: another template calls this", said)


def test_copies_of_all_the_built_in_templates_are_sound(project):
    ignored = shutil.ignore_patterns("init", "preview", "themes", "*.js", "*.toml")
    shutil.copytree(TEMPLATES, project.root / "templates", ignore=ignored)
    assert not check().problems


def test_a_retired_code_may_stay_in_the_settings(project):
    project.write("sheetpress.yaml", "ignore: [missing-macro]")
    assert not check().problems
