"""The catalogues that come with Sheetpress are whole, and each one prints."""

import re

import pytest

from sheetpress.load.languages import shipped_languages
from sheetpress.load.languages.catalogue import built_in_catalogue
from sheetpress.model.bundled import LANGUAGES, MESSAGES, PACKAGE
from support.pdf import text_of
from support.project import REPOSITORY
from tools.messages import all_messages, language_text, template_text

ADA = {"name": "Ada", "dudeness": 3}
each_language = pytest.mark.parametrize("tag", shipped_languages())


@pytest.fixture(scope="module")
def messages():
    return all_messages()


def test_the_docs_list_the_languages_that_are_shipped():
    page = (REPOSITORY / "docs" / "languages.md").read_text(encoding="utf-8")

    listed = set(re.findall(r"\w \(`([a-z]{2}(?:-[A-Z]{2})?)`\)", page))
    assert listed == {"en", *shipped_languages()}


def test_the_list_of_messages_is_that_of_the_sources():
    assert MESSAGES.read_text(encoding="utf-8") == template_text(), "run `make docs`"


def test_no_message_stands_in_an_f_string():
    """Under Python 3.11 it would not be gathered, and so would be printed in English."""
    inside = re.compile(r"""\bf["'].*\{[^{}\n]*\b(say\w*|phrase)\(["']""")
    assert [path for path in PACKAGE.rglob("*.py") if inside.search(path.read_text("utf-8"))] == []


@each_language
def test_a_catalogue_lacks_no_message(tag, messages):
    path = LANGUAGES / f"{tag}.po"
    known = built_in_catalogue(path).translations

    def is_whole(message):
        found = known.get((message.context, message.english[0]))
        return found and all(found.forms)

    assert [message.english for message in messages if not is_whole(message)] == []
    assert path.read_text(encoding="utf-8") == language_text(tag, messages), "run `make docs`"


@each_language
def test_a_catalogue_passes_the_checks_that_a_users_does(project, tag):
    for game in ("dude", "happy-fun", "fudge", "fate"):
        project.write(f"content/{game}.yaml", {"system": game, "campaigns": [{"name": game}]})
    project.write(f"languages/{tag}.po", (LANGUAGES / f"{tag}.po").read_bytes())
    project.write("sheetpress.yaml", {"language": tag})

    assert "No problems" in project.run("check", "--strict").stdout


@each_language
def test_a_sheet_is_printed_in_each_language(project, tag):
    project.write("content/game.yaml", {"system": "dude", "characters": [ADA]})
    project.write("sheetpress.yaml", {"language": tag})
    project.run("sheets", "--blank")

    known = built_in_catalogue(LANGUAGES / f"{tag}.po").translations
    [word] = {one.forms[0] for (_, english), one in known.items() if english == "Powers"}
    [sheet] = (project.output / "sheets").rglob("*blank*.pdf")
    assert word.casefold() in text_of(project.pdf(sheet)).casefold()
