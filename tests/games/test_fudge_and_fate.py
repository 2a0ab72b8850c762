"""What two games get from a folder of content alone, and their pages of the manual."""

import json
import re

import pytest

import sheetpress
from sheetpress.model.bundled import CONTENT, PACKAGE, TEMPLATES
from sheetpress.model.text.names import fold
from sheetpress.pipeline.checking import examine
from support.built_in_game import derived, verdicts
from support.pdf import read_pdf, text_of
from support.project import REPOSITORY
from support.shared_layouts import first_fit
from support.sheets import assert_tidy, squashed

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
def test_the_manuals_example_gives_its_figures(project, game):
    project.write("content/game.yaml", re.search(r"```yaml\n(.*?)```", manual(game), re.S)[1])

    figures = {row[0].strip("`"): json.loads(row[2]) for row in table(game, "Derived values")}

    assert verdicts() == []
    assert derived(project) == [figures]


@pytest.mark.parametrize(
    ("game", "campaign"),
    [
        ("fudge", {}),
        ("fudge", {"free_skill_levels": 6, "free_gifts": 1, "max_superb": 0, "max_great": 1}),
        ("fate", {}),
        ("fate", {"skills": list("ABCDEF"), "pyramid": {"Good": 1, "Fair": 2}, "free_stunts": 1}),
    ],
)
def test_a_drafted_party_keeps_the_rules(project, game, campaign):
    project.write(
        "content/game.yaml", {"system": game, "campaigns": [{"name": "Mine", **campaign}]}
    )

    drafted = project.run("party", "--campaign", "Mine", "--count", "3", "--seed", "1").stdout

    project.write("content/party.yaml", drafted)
    assert (len(derived(project)), verdicts()) == (3, [])
    assert "npc" not in drafted
    assert (" concept:" in drafted) == (game == "fudge")


@pytest.mark.parametrize(
    ("game", "question", "chance"),
    [
        ("fudge", ("--trait", "Good", "--difficulty", "Great"), "31/81"),
        ("fate", ("--trait", "Fair", "--difficulty", "Fair"), "31/81"),
    ],
)
def test_meeting_a_difficulty_succeeds_in_fudge_and_ties_in_fate(project, game, question, chance):
    answer = json.loads(project.run("odds", game, *question, "--format", "json").stdout)
    assert answer["chances"]["success"] == chance


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("fudge", ("Damage Capacity", "Very Hurt", "Fudge points", "Gifts and faults")),
        ("fate", ("High concept", "Refresh", "Mental stress", "Severe", "Stunts")),
    ],
)
def test_each_of_its_characters_is_one_tidy_page(tmp_path, game, words):
    result = sheetpress.build(CONTENT / game, targets="sheets", output=tmp_path, paper="a4")

    assert (result.problems, result.notes, len(result.files)) == ((), (), 4)
    for pages in map(read_pdf, result.files):
        assert len(pages) == 1
        assert_tidy(pages)
        assert all(squashed(word).lower() in squashed(text_of(pages)).lower() for word in words)


@first_fit()
def test_a_second_mild_consequence_is_on_the_sheet_and_open_on_a_blank(project):
    hero = {"name": "Ox", "npc": True, "skills": {"Physique": 5, "Will": 4}}
    project.write("content/game.yaml", {"system": "fate", "characters": [hero]})

    project.run("sheets")
    project.run("sheets", "--blank")

    filled, blank = (text_of(project.pdf(f"sheets/fate/{name}.pdf")) for name in ("ox", "blank"))
    assert ("Mild, physical" in filled, "Mild, mental" in filled) == (True, False)
    assert "Mild, physical" in blank
    assert "Mild, mental" in blank
