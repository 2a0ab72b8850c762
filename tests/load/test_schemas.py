import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from sheetpress.load import editor_schemas
from sheetpress.load.shaping.schema import rule_for
from support.games import DEFINITIONS, GAMES
from support.project import REPOSITORY

TEXTS = editor_schemas(DEFINITIONS.values())
SCHEMAS = {path: json.loads(text) for path, text in TEXTS.items()}
KINDS = [(system, kind) for system, game in GAMES.items() for kind in game.kinds]


def editor(name):
    """Validates as an editor would, with only the copied files."""
    files = ((f"file:///{path}", Resource.from_contents(s)) for path, s in SCHEMAS.items())
    registry = Registry().with_resources(files)
    return Draft202012Validator({"$ref": f"file:///{name}.json"}, registry=registry)


def every_rule(rule):
    yield rule
    for part in filter(None, [*rule.fields.values(), rule.each]):
        yield from every_rule(part)


@pytest.mark.parametrize("path", SCHEMAS)
def test_a_schema_is_valid_and_refers_only_to_its_neighbours(path):
    Draft202012Validator.check_schema(SCHEMAS[path])
    assert SCHEMAS[path]["$schema"].endswith("2020-12/schema")
    assert '"$ref": "http' not in json.dumps(SCHEMAS[path])


@pytest.mark.parametrize(
    ("folder", "name"), [*KINDS, ("common", "settings"), ("common", "page"), ("common", "layout")]
)
def test_every_field_is_described_and_can_be_judged_alone(folder, name):
    for rule in every_rule(rule_for(folder, name)):
        assert rule.schema["description"]
        # Verdicts on groups are remembered by their keys, so no keyword may look deeper.
        if rule.type == "object":
            assert rule.constraints.keys() <= {"required", "minProperties", "maxProperties"}


def test_the_committed_schemas_are_those_of_the_game_files():
    files = (REPOSITORY / "schemas").glob("*/*.json")
    committed = {f"{path.parent.name}/{path.name}": path.read_text("utf-8") for path in files}
    assert committed == TEXTS, "run: make docs"


@pytest.mark.parametrize("system", GAMES)
def test_a_files_schema_lists_the_games_kinds(system):
    lists = {kind.plural for kind in GAMES[system].kinds.values()}
    assert SCHEMAS[f"{system}/file.json"]["properties"].keys() == {
        "system",
        "format",
        "layouts",
        "pdf_forms",
        "line_breaks",
        *lists,
    }


def test_an_editor_accepts_the_built_in_content_and_marks_a_slip():
    for path in (REPOSITORY / "content").rglob("*.yaml"):
        document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        is_game = "game" in document
        editor("common/game" if is_game else f"{document['system']}/file").validate(document)
    assert not editor("dude/file").is_valid({"powers": [{"name": "A", "rnage": "far"}]})
