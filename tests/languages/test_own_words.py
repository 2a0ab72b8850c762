"""Choosing a language, changing labels, and writing content and catalogues in one's own words."""

import json

import pytest

from support.pdf import text_of

pytestmark = pytest.mark.usefixtures("no_refitting")

LANTERN = {"name": "Laterne", "type": "Item", "description": "Sie leuchtet."}
GRETA = """
    system: happy-fun
    powers: [{name: Laterne, type: %s}]
    characters:
      - {name: Greta, physical: %s, defense: Good, mental: 5, resolve: 5, health: 5,
         archetypes: {Diebin: Good}, powers: {Laterne: 3}}
"""
FERRY = """
    game: ferry
    kinds:
      character:
        fields:
          grit: integer
          calling: {choices: [pilot, smuggler]}
    translations:
      de: {Grit: Mumm, Calling: Berufung, pilot: Lotse}
"""


def printed(project, *command, **settings):
    project.write("sheetpress.yaml", settings)
    project.run(*command)
    pdfs = sorted(project.output.rglob("*.pdf"))
    return " ".join(text_of(project.pdf(pdf)) for pdf in pdfs).casefold()


@pytest.fixture
def lantern(project):
    project.powers(LANTERN, system="happy-fun")
    return project


@pytest.mark.parametrize("tag", ["de", "de-AT"])
def test_a_region_falls_back_to_its_language(lantern, tag):
    assert "gegenstand" in printed(lantern, "cards", language=tag)


def test_a_language_with_no_catalogue_gets_english_and_a_note(lantern):
    assert "item" in printed(lantern, "cards", language="fi")
    checked = lantern.run("check", "--strict")
    assert "sheetpress translate fi" in checked.stdout + checked.stderr


def test_a_label_outranks_the_catalogue(lantern):
    text = printed(lantern, "cards", language="de", labels={"Item": "Kram"})

    assert "kram" in text
    assert "gegenstand" not in text


def test_a_label_that_matches_nothing_gets_the_nearest(lantern):
    lantern.write("sheetpress.yaml", "labels:\n  Powres: Moves\n")
    checked = lantern.run("check", "--strict", exit_code=1)
    said = checked.stdout + checked.stderr

    assert "sheetpress.yaml:2" in said
    assert 'did you mean "powers"' in said.lower()


def test_a_wrong_placeholder_is_an_error_at_its_line(lantern):
    lantern.write("sheetpress.yaml", {"language": "nl"})
    lantern.write("languages/nl.po", 'msgid "Secrets of {things}"\nmsgstr "Geheimen van {ding}"\n')
    checked = lantern.run("check", exit_code=1)
    said = checked.stdout + checked.stderr

    assert "nl.po:2" in said
    assert "{things}" in said


def test_an_edit_to_a_catalogue_reaches_cached_cards(lantern):
    for word in ("ding", "voorwerp"):
        lantern.write("languages/nl.po", f'msgctxt "happy-fun"\nmsgid "item"\nmsgstr "{word}"\n')
        assert word in printed(lantern, "cards", language="nl")


def test_starting_a_language_again_keeps_the_work_done(lantern):
    lantern.run("translate", "nl")
    path = lantern.root / "languages" / "nl.po"
    empty = 'msgid "Secrets of {things}"\nmsgstr ""'
    done = empty.replace('""', '"Geheimen van {things}"')
    assert empty in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(empty, done), encoding="utf-8")

    lantern.run("translate", "nl")

    assert done in path.read_text(encoding="utf-8")


TRANSLATORS_FILE = r"""# Ours.
msgid ""
msgstr ""
"Last-Translator: Jan\n"
"X-Generator: Poedit 3.4\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\n"

# ask Jan
#: kit.html:3
#, fuzzy, python-brace-format
#| msgid "Secrets"
msgid "Secrets of {things}"
msgstr "Geheimen "
"van {things}"

# no longer used
#~ msgid "Gone"
#~ msgstr "Weg"
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_all_that_a_translator_wrote_is_kept(lantern, line_end):
    path = lantern.write("languages/nl.po", "")
    written = TRANSLATORS_FILE.replace("\n", line_end).encode()
    path.write_bytes(written + b'#~ msgid "Notes"\n#~ msgstr "Notities"\n')

    lantern.run("translate", "nl")
    once, text = path.read_bytes(), path.read_text(encoding="utf-8")
    lantern.run("translate", "nl")

    assert once.startswith(written)
    assert path.read_bytes() == once
    assert text.count('msgid "Secrets of {things}"') == text.count('msgid ""\nmsgstr') == 1
    assert '#, fuzzy\nmsgid "Notes"\nmsgstr "Notities"' in text
    assert 'msgstr[2] ""' in text


def test_german_choices_and_ranks_give_the_json_of_english_ones(project):
    def shown(language, kind, rank):
        project.write("sheetpress.yaml", {"language": language})
        project.write("content/game.yaml", GRETA % (kind, rank))
        return json.loads(project.run("show", "--format", "json").stdout)

    assert shown("de", "Gegenstand", "Gut") == shown("en", "Item", "Good")


def test_a_built_in_card_answers_to_its_translated_name(project):
    character = {"name": "Ada", "dudeness": 3, "powers": ["Faust"]}
    project.write("content/game.yaml", {"system": "dude", "characters": [character]})

    assert "faust" in printed(project, "sheets", language="de")


def test_a_type_in_the_language_takes_the_colour_and_icon_of_the_english_one(project):
    def badge(kind):
        project.powers({"name": "Axt", "type": kind}, system="generic")
        project.write("sheetpress.yaml", {"language": "de"})
        project.run("cards", "--layout", "single")
        picture = project.pdf("cards/generic.pdf")[0].raw.render(scale=2).to_pil()
        width, height = picture.size
        return picture.crop((width * 2 // 3, 0, width, height // 5)).tobytes()

    assert badge("Nahkampfwaffe") == badge("Weapon") != badge("Zauber")


def test_a_game_file_carries_its_own_translations(project):
    project.write("content/ferry.game.yaml", FERRY)
    character = {"name": "Ada", "grit": 2, "calling": "Lotse"}
    project.write("content/game.yaml", {"system": "ferry", "characters": [character]})

    text = printed(project, "sheets", language="de")

    assert all(word in text for word in ("mumm", "berufung", "lotse"))


def test_a_sheet_translates_the_names_that_its_game_suggests(project):
    character = {"name": "Ada", "attributes": {"Strength": "Good"}, "skills": {"Kochen": "Good"}}
    project.write("content/game.yaml", {"system": "fudge", "characters": [character]})

    text = printed(project, "sheets", language="de")

    assert "stärke" in text
    assert "kochen" in text
    assert "strength" not in text


def test_a_games_large_numbers_are_written_as_the_language_has_them(project):
    project.write("content/game.yaml", GRETA % ("Item", "Good"))
    project.write(
        "content/event.yaml",
        {"system": "happy-fun", "events": [{"name": "Fest", "party": ["Greta"]}]},
    )

    text = printed(project, "kit", "--part", "gm", language="de")

    assert "100.000" in text
    assert "100,000" not in text


def test_a_continued_card_is_counted_in_the_language(project):
    project.powers({"name": "Lang", "description": "Viele Worte machen eine lange Karte. " * 40})

    assert "1 von " in printed(project, "cards", language="de")


@pytest.mark.parametrize(
    ("language", "dates"),
    [("de", ("14. märz 2027", "1. mai 1959")), ("en-GB", ("2027-03-14", "1959-05-01"))],
)
def test_an_events_dates_follow_any_language_but_english(project, language, dates):
    letter = {"name": "Brief", "style": "letter", "text": "Komm.", "date": "1959-05-01"}
    event = {"name": "Fest", "date": "2027-03-14", "handouts": [letter]}
    project.write("content/event.yaml", {"system": "dude", "events": [event]})

    text = printed(project, "kit", language=language)

    assert all(date in text for date in dates)


def test_dice_times_and_handout_styles_can_be_german(project):
    event = {"name": "Fest", "starts": "19 Uhr"}
    event["handouts"] = [{"name": "Post", "style": "Brief", "text": "Komm."}]
    campaign = {"name": "Stadt", "dice": "3W6"}
    project.write("sheetpress.yaml", {"language": "de"})
    project.write(
        "content/a.yaml", {"system": "happy-fun", "campaigns": [campaign], "events": [event]}
    )

    assert '"3d6"' in project.run("show", "--format", "json").stdout


def test_an_unknown_rank_gets_all_the_translated_ones(project):
    project.write("sheetpress.yaml", {"language": "de"})
    project.write("content/game.yaml", GRETA % ("Item", "Xyz"))
    checked = project.run("check", exit_code=1)

    assert "Mäßig" in checked.stdout + checked.stderr
