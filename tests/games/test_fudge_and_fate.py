"""What two games get from a folder of content alone, and their pages of the manual."""

import json
import re

import pytest

from sheetpress.model.bundled import CONTENT, PACKAGE, TEMPLATES
from sheetpress.model.names import fold
from sheetpress.pipeline.checking import examine
from support.built_in_game import derived, verdicts
from support.games import DEFINITIONS
from support.project import REPOSITORY

both = pytest.mark.parametrize("game", ["fudge", "fate"])


def manual(game):
    return (REPOSITORY / "docs" / f"{game}.md").read_text(encoding="utf-8")


def table(game, heading):
    section = re.search(rf"^## {heading}\n(.*?)(?=^#|\Z)", manual(game), re.M | re.S)[1]
    return [row.split(" | ") for row in re.findall(r"^\| (`.*) \|$", section, re.M)]


@both
def test_it_has_no_python_and_no_template(game):
    assert {path.suffix for path in (CONTENT / game).rglob("*.*")} == {".yaml", ".md"}
    assert not any(path.exists() for path in (TEMPLATES / game, PACKAGE / "systems" / game))


def test_no_name_is_that_of_another_games_entry():
    entries = examine(CONTENT).library.entries
    for game in ("fudge", "fate"):
        others = {fold(entry.name) for entry in entries if entry.system != game}
        assert not others & {fold(entry.name) for entry in entries if entry.system == game}


@both
def test_the_manual_lists_every_field_and_no_other(game):
    for name, kind in DEFINITIONS[game].kinds.items():
        own = {key for key, field in kind.fields.items() if not field.shared} - {"house_rules"}
        rows = table(game, name.title()) if own else ()
        assert {field for row in rows for field in re.findall(r"`(\w+)`", row[0])} == own


@both
def test_the_manuals_example_gives_its_figures(project, game):
    project.write("content/game.yaml", re.search(r"```yaml\n(.*?)```", manual(game), re.S)[1])

    figures = {row[0].strip("`"): json.loads(row[2]) for row in table(game, "Derived values")}

    assert verdicts() == []
    assert derived(project) == [figures]
