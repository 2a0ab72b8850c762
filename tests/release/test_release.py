"""A project written for the first release gives the answers that it gave then.

The files in answers/ were recorded from commit e85a529 and never change. A later release may add
JSON keys, built-in entries and output files; any other difference fails.
"""

import html
import json
import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner

from release import overrides
from sheetpress.cli import cli
from support.pdf import read_pdf
from support.project import REPOSITORY, Project

HERE = Path(__file__).parent
PRINTING = (
    "build",
    "sheets --blank --system dude",
    "sheets --blank --system happy-fun content/happy-fun.yaml",
    "sheets --name Producer",
    "sheets --name Wrecker",
    "sheets --name Lookout --fillable",
    "cards --character Lookout --layout fronts",
    "kit --event 'Last Reel' --part tents",
)


def recorded(name):
    text = (HERE / "answers" / name).read_text(encoding="utf-8")
    return json.loads(text) if name.endswith(".json") else text


def transcript(folder):
    """Each command in a folder's transcript, with its exit code and what it printed."""
    for example in re.split(r"^\$ sheetpress ", recorded(f"{folder}.txt"), flags=re.M)[1:]:
        command, status, shown = example.split("\n", 2)
        yield pytest.param(folder, command, int(status.removeprefix("exit ")), shown, id=command)


def run(folder, command):
    with chdir(folder):
        return CliRunner().invoke(cli, shlex.split(command), catch_exceptions=False)


def without_new_keys(value, released):
    if isinstance(value, dict) and isinstance(released, dict):
        return {
            key: without_new_keys(value[key], released[key]) for key in value if key in released
        }
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(without_new_keys, value, released))
    return value


def assert_same_json(value, released):
    # As text, so that 240.0 differs from 240, and true from 1.
    kept = without_new_keys(value, released)
    assert json.dumps(kept, indent=1, sort_keys=True) == json.dumps(
        released, indent=1, sort_keys=True
    )


def built_in_values():
    listed = json.loads(run(REPOSITORY, "show --format json").stdout)
    return {
        f"{entry['system']}/{kind}/{entry['name']}": entry.get("derived", {})
        for kind in ("powers", "drawbacks", "characters", "campaigns", "events")
        for entry in listed[kind]
    }


def build(root):
    shutil.copytree(HERE / "project", root)
    project = Project(root)
    for name, text in overrides.files().items():
        project.write(f"templates/{name}", text)
    for command in PRINTING:
        result = run(root, command)
        assert (result.exit_code, result.stderr) == (0, ""), result.output
    return project


def marks_in(path):
    if path.suffix == ".pdf":
        pages = read_pdf(path)
        return overrides.marks("".join(page.raw.get_textpage().get_text_range() for page in pages))
    if path.suffix in (".html", ".css"):
        return overrides.marks(path.read_text(encoding="utf-8"))
    return {}


def lines_of(page):
    """The words of each paragraph, list item and table row of a page of the site."""
    text = " ".join(page.read_text(encoding="utf-8").split("<main")[1].split())
    parts = (match[2] for match in re.finditer(r"<(p|li|tr)\b[^>]*>(.*?)</\1>", text))
    return [" ".join(html.unescape(re.sub("<.*?>", " ", part)).split()) for part in parts]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("release") / "project")


@pytest.mark.parametrize(
    ("folder", "command", "status", "shown"),
    [*transcript("project"), *transcript("wrong"), *transcript("undraftable")],
)
def test_a_command_answers_as_released(folder, command, status, shown):
    result = run(HERE / folder, command)
    if "--format json" in command:
        assert_same_json(json.loads(result.stdout), json.loads(shown))
    else:
        assert result.output == shown
    assert result.exit_code == status


def test_built_in_entries_keep_their_names_and_values():
    assert_same_json(built_in_values(), recorded("built-in.json"))


def test_each_released_file_is_written(built):
    assert set(recorded("paths.txt").splitlines()) - set(built.outputs()) == set()


def test_each_override_prints_what_it_saw(built):
    for name, released in recorded("marks.json").items():
        found = marks_in(built.output / name)
        for values, blocks in released.items():
            lost = set(blocks.split()) - found.get(values, set())
            assert not lost, f"{name} lacks {values!r} in {lost}; it has {found}"


def test_each_documented_block_has_a_recorded_mark():
    marked = " ".join(" ".join(marks.values()) for marks in recorded("marks.json").values())
    documented = {
        overrides.name_of(template, block)
        for template, (blocks, _) in overrides.TEMPLATES.items()
        for block in blocks.split()
    }
    assert documented - set(marked.split()) == set()


def test_directives_give_the_released_tables_and_figures(built):
    for name, released in recorded("pages.json").items():
        lines = lines_of(built.output / name)
        assert [line for line in released if line not in lines] == []


def test_the_macros_of_a_sheet_become_fields(built):
    with pikepdf.open(built.output / "sheets/happy-fun/lookout-fillable.pdf") as sheet:
        labels = " ".join(str(field.TU) for field in sheet.Root.AcroForm.Fields)
    assert {"Player", "Gear", "Luck", "Ammo"} <= set(re.findall(r"\w+", labels))
