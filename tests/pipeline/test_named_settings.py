"""A setting that names something missing is reported at its line."""

import pytest

from sheetpress.load.project import find_project
from sheetpress.pipeline.building import TARGETS
from sheetpress.pipeline.options import settle


@pytest.fixture(autouse=True)
def content(project):
    project.powers(
        {"name": "Zap", "description": "Zaps.", "tags": ["loud"]},
        characters=[{"name": "Nell", "dudeness": 3, "powers": ["Zap"]}],
    )


@pytest.mark.parametrize(
    ("command", "setting", "place", "words"),
    [
        ("cards", "character: Nel", "3:14", 'no character "Nel"'),
        ("cards", "event: Gala", "3:10", 'no event "Gala"'),
        ("cards", "tag: [loud, luod]", "3:15", 'no tag "luod"'),
        ("sheets", "name: Nel", "3:9", 'no character "Nel"'),
        ("kit", "event: Gala", "3:10", 'no event "Gala"'),
        ("show", "name: Nel", "3:9", '"Nel"'),
        ("party", "campaign: Nowhere", "3:13", '"Nowhere"'),
    ],
)
def test_a_missing_name_fails_its_command_and_warns_in_check(
    project, command, setting, place, words
):
    project.write("sheetpress.yaml", f"title: T\n{command}:\n  {setting}\n")

    failed, checked = project.run(command, exit_code=1).stderr, project.run("check").output

    assert f"sheetpress.yaml:{place}: error: " in failed
    assert f"sheetpress.yaml:{place}: warning: " in checked
    assert words in failed
    assert words in checked


def test_names_that_exist_pass_a_strict_check(project):
    settings = {
        "cards": {"character": "nell", "tag": ["LOUD"]},
        "sheets": {"name": "Nell"},
        "show": {"name": "Bryony Thatch"},
    }
    project.write("sheetpress.yaml", settings)
    project.run("check", "--strict")


def test_settings_that_conflict_have_a_line(project):
    project.write("sheetpress.yaml", "sheets: {name: Nell, blank: true}\n")
    assert "sheetpress.yaml:1:16: error: a blank" in project.run("sheets", exit_code=1).stderr


def test_the_command_line_is_blamed_for_its_own_choice(project):
    project.write("sheetpress.yaml", "cards: {character: Nell}\n")
    assert 'error: there is no tag "x"' in project.run("cards", "--tag", "x", exit_code=2).stderr
    assert 'no event "Gala"' in project.run("cards", "--event", "Gala", exit_code=2).stderr


def test_serve_has_settings_of_its_own_over_those_of_build(project):
    project.write("sheetpress.yaml", "build: {paper: a5, size: mini}\nserve: {paper: a4}\n")
    found, problems = find_project(())

    served, built = (settle(found, {}, TARGETS, command)[0] for command in ("serve", ""))

    assert not problems
    assert {served.cards.paper.name, served.sheets.paper.name, served.kit.paper.name} == {"a4"}
    assert (served.cards.size.name, built.cards.paper.name) == ("mini", "a5")
