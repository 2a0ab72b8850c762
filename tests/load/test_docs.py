"""The manual's tables match the schemas, and its examples work."""

import re

import pytest

from sheetpress.load import limits
from support.games import DEFINITIONS, GAMES
from support.loading import Loaded
from support.manual import page

PAGES = ("content", "pages", "your-deck", "secrets", "dice")


@pytest.mark.parametrize("system", ["dude", "happy-fun", "generic"])
def test_every_field_is_documented(system):
    fields = {key for kind in GAMES[system].kinds for key in DEFINITIONS.rule(system, kind).fields}
    own = () if system == "generic" else (system,)
    text = "".join(map(page, ("content", "kits", "site", "dice", *own)))
    assert fields <= set(re.findall(r"^\| `(\w+)`", text, re.M))


def test_the_limits_are_stated():
    text = page("content")
    for megabytes in (limits.FILE_BYTES, limits.UNPACKED_BYTES):
        assert f"| {megabytes // 10**6} MB" in text
    for count in (limits.VALUES, limits.NESTING, limits.NUMBER, limits.COLUMNS):
        assert f"| {count:,}" in text


@pytest.mark.parametrize("name", PAGES)
def test_the_examples_pass_a_strict_check(project, name):
    suffixes = {"yaml": "yaml", "csv": "csv", "markdown": "md"}
    examples = re.findall(r"^```(yaml|csv|markdown)\n(.*?)^```", page(name), re.M | re.S)
    project.write("sheetpress.yaml", "system: dude")
    for number, (language, text) in enumerate(examples):
        is_settings = text.startswith("# sheetpress.yaml")
        path = "sheetpress.yaml" if is_settings else f"content/{number}.{suffixes[language]}"
        project.write(path, text)
    project.run("check", "--strict")
    library = Loaded().library
    assert any(not one.builtin for one in (*library.entries, *library.pages))
