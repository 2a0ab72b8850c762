"""A game file with any one part changed or left out gives values or problems, not a traceback."""

import copy
import os
from random import Random

import pytest
import yaml
from click.testing import CliRunner

from sheetpress.cli import cli
from support.project import REPOSITORY

SCALE = int(os.environ.get("SHEETPRESS_EXAMPLES", "1"))
ODD_VALUES = ["", "x", "0", "-1", "1.5", "true", "false", "none", "text", "name", "{name}", "[]"]
ODD_VALUES += ["campaign", "character", "p in tags", "1 / 0", [], ["a"], [["a"]], {"a": "b"}, {}]
GAMES = sorted(path.parent.name for path in REPOSITORY.glob("content/*/game.yaml"))


def slots(value):
    """Every mapping or list in a document, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def changed(game, random):
    game = copy.deepcopy(game)
    every = list(slots(game))[1:]
    holder, key = random.choice(every)
    other, other_key = random.choice(every)
    match random.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = random.choice(ODD_VALUES)
        case 2:
            holder[key] = copy.deepcopy(other[other_key])
        case 3 if isinstance(holder, dict) and isinstance(other, dict):
            holder[other_key] = copy.deepcopy(other[other_key])
    return game


@pytest.mark.parametrize("name", GAMES)
def test_any_change_to_a_built_in_game(project, name):
    game = yaml.load((REPOSITORY / "content" / name / "game.yaml").read_bytes(), yaml.CSafeLoader)
    starter = REPOSITORY / "templates/init/starters" / f"{name}.yaml"
    project.write("content/starter.yaml", starter.read_bytes())
    random = Random(name)
    for _ in range(6 * SCALE):
        project.write("content/game.yaml", changed(game, random))
        result = CliRunner().invoke(cli, ["show"], catch_exceptions=False)
        assert result.exit_code == 0 or "error" in result.stderr
