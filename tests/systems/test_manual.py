"""The pages on the engine say what the engine does."""

import re
import shlex

import pytest

from support.games import GAMES, named_in_rulebook
from support.project import REPOSITORY
from systems.world import DudeWorld, HappyFunWorld


def page(name):
    return (REPOSITORY / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("name", ["engine", "formulas", "game-rolls", "odds", "party"])
def test_each_command_prints_what_the_page_shows(project, name):
    for index, content in enumerate(blocks("yaml", page(name))):
        project.write(f"content/{index}.yaml", content)
    examples = "".join(blocks("console", page(name))).split("$ sheetpress ")[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        assert project.run(*shlex.split(command)).output == shown


@pytest.mark.parametrize("world", [DudeWorld(), HappyFunWorld()], ids=["dude", "happy-fun"])
def test_every_derived_value_house_rule_and_table_is_listed(world):
    text, book = page("engine"), world.game.rulebook(None)
    derived = (*world.values(world.character()), *world.values(world.add("event", "Test")))
    names = (*derived, *named_in_rulebook(world.definition.name))
    assert [name for name in names if f"`{name}`" not in text] == []
    assert all(rule.text in text for rule in book.house_rules.values())


def test_every_option_of_odds_is_listed():
    makers = (game.odds for game in GAMES.values() if game.odds)
    assert all(f"`--{one.name}" in page("odds") for maker in makers for one in maker.options)
