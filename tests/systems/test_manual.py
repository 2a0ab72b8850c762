"""The pages on the games and their dice say what Sheetpress does."""

import shlex

import pytest

from support.games import named_in_rulebook
from support.manual import blocks, page
from systems.world import DudeWorld, HappyFunWorld


@pytest.mark.parametrize("name", ["dude", "happy-fun", "game-rolls", "dice", "party"])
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
    text, book = page(world.definition.name), world.game.rulebook(None)
    derived = (*world.values(world.character()), *world.values(world.add("event", "Test")))
    names = (*derived, *named_in_rulebook(world.definition.name))
    assert [name for name in names if f"`{name}`" not in text] == []
    assert all(rule.text in text for rule in book.house_rules.values())
