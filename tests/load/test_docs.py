"""The manual's tables match the schemas, and its examples work."""

import re

import pytest

from sheetpress.load import limits
from sheetpress.load.shaping.schema import rule_for
from support.games import DEFINITIONS, GAMES
from support.loading import Loaded
from support.project import REPOSITORY

PAGES = ("content.md", "yaml.md", "spreadsheets.md", "secrets.md", "roll-tables.md")


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def documented(heading):
    """The fields in the first column of the table under a heading."""
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", page("content.md"), re.M | re.S)
    cells = re.findall(r"^\| (.*?) \|", section[1], re.M)
    return {field for cell in cells for field in re.findall(r"`([\w.]+)`", cell)}


def fields(rule, prefix=""):
    for name, part in rule.fields.items():
        yield from fields(part, f"{prefix}{name}.") if part.fields else [prefix + name]


@pytest.mark.parametrize(
    ("system", "kind"),
    [(system, kind) for system in ("dude", "happy-fun", "generic") for kind in GAMES[system].kinds],
)
def test_every_field_is_documented_and_no_other(system, kind):
    rule = DEFINITIONS.rule(system, kind)
    shared = {"power": "card", "drawback": "card", "character": "character", "event": "event"}
    headings = ["Any entry", *([f"Any {shared[kind]}"] if kind in shared else [])]
    headings += ["Any card", "Any roll table"] if kind == "roll_table" else []
    heading = f"{ {'dude': 'DUDE', 'happy-fun': 'Happy Fun'}.get(system, 'Generic') } {kind}"
    if f"# {heading}\n" in page("content.md"):
        headings.append(heading)
    assert set().union(*map(documented, headings)) == set(fields(rule))


def test_front_matter_is_documented():
    assert documented("Rules pages") == set(fields(rule_for("common", "page")))


def test_the_limits_are_stated():
    text = page("content.md")
    for megabytes in (limits.FILE_BYTES, limits.UNPACKED_BYTES):
        assert f"| {megabytes // 10**6} MB" in text
    for count in (limits.VALUES, limits.NESTING, limits.NUMBER, limits.COLUMNS):
        assert f"| {count:,}" in text


@pytest.mark.parametrize("name", PAGES)
def test_the_examples_pass_a_strict_check(project, name):
    suffixes = {"yaml": "yaml", "csv": "csv", "markdown": "md"}
    examples = re.findall(r"^```(yaml|csv|markdown)\n(.*?)^```", page(name), re.M | re.S)
    for number, (language, text) in enumerate(examples):
        is_settings = text.startswith("# sheetpress.yaml")
        path = "sheetpress.yaml" if is_settings else f"content/{number}.{suffixes[language]}"
        project.write(path, text)
    project.run("check", "--strict")
    assert Loaded().entries
