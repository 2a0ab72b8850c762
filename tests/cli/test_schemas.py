import json

import jsonschema
import yaml
from referencing import Registry, Resource

from support.own_game import CREW, GAME, write_game


def folders(project):
    return {path.name for path in (project.root / "schemas").iterdir()}


def errors(project, content):
    """What an editor would mark."""
    files = (project.root / "schemas").rglob("*.json")
    registry = Registry().with_resources(
        (path.as_uri(), Resource.from_contents(json.loads(path.read_bytes()))) for path in files
    )
    schema = {"$ref": (project.root / "schemas/marsh/file.json").as_uri()}
    validator = jsonschema.Draft202012Validator(schema, registry=registry)
    return [error.message for error in validator.iter_errors(yaml.safe_load(content))]


def test_it_follows_a_game_of_ones_own_even_while_the_content_is_wrong(project):
    lucky = "{system: marsh, characters: [{name: Ada, charm: 3}]}"
    write_game(project, crew=CREW + "    charm: 3\n")
    project.run("schemas")
    assert folders(project) == {"common", "marsh"}
    assert "'charm' was unexpected" in "".join(errors(project, lucky))

    project.write("content/game.yaml", GAME + "      charm: integer\n")
    assert "schemas/marsh" in project.run("schemas").stdout
    assert errors(project, lucky) == []


def test_it_adds_the_games_in_use_and_refreshes_those_that_are_there(project):
    project.write("content/stunts.yaml", "{system: fate, stunts: [{name: Leap}]}")
    stale = project.write("schemas/dude/file.json", "{}")
    mine = project.write("schemas/mine.json", "{}")

    project.run("schemas")

    assert folders(project) == {"common", "fate", "dude", "mine.json"}
    assert "properties" in json.loads(stale.read_bytes())
    assert mine.read_text() == "{}"


def test_a_mistake_in_a_game_file_stops_it(project):
    write_game(project, "derived: {x: levle + 1}")

    assert 'did you mean "level"?' in project.run("schemas", exit_code=1).stderr
    assert not (project.root / "schemas").exists()


def test_it_writes_nothing_outside_the_project(project, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (project.root / "schemas").symlink_to(tmp_path / "elsewhere")

    assert "outside the project" in project.run("schemas", exit_code=1).stderr
    assert not any((tmp_path / "elsewhere").iterdir())
