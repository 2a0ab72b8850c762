import json

import pytest
import yaml

from sheetpress.model.bundled import CONTENT, SCHEMAS
from sheetpress.model.views.card import Fact
from support.games import GAMES
from systems.world import HappyFunWorld, World

DUDE, HAPPY_FUN = (GAMES[name].rulebook(None) for name in ("dude", "happy-fun"))


def columns(table):
    return [", ".join(cells) for cells in zip(*table.rows, strict=True)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_of_a_rulebook_is_plain_data(game):
    book = game.rulebook(None)
    for table in (*book.tables.values(), *(chart.table for chart in book.charts.values())):
        assert {len(row) for row in table.rows} == {len(table.columns)}
        assert all(isinstance(cell, str) and cell for row in table.rows for cell in row)
    assert json.loads(json.dumps(book.chance)) == book.chance


def test_the_ladder():
    assert columns(HAPPY_FUN.tables["ladder"]) == [
        "Abysmal (1), Terrible (2), Poor (3), Mediocre (4), Fair (5), Good (6), Great (7), "
        "Superb (8), Legendary (9), Deific (10)",
        "1 second, 30 seconds, 1 minute, 5 minutes, 30 minutes, Hour, Day, Week, Month, Year",
        "1, 10, 100, 1,000, 10,000, 100,000, 1 million, 10 million, 100 million, 1 billion",
        "Spark, Match, Candle, Torch, Bonfire, Explosion, Dragon breath, inferno, Missile, bomb, "
        "Volcano, Nova",
    ]
    schema = json.loads((SCHEMAS / "happy-fun" / "rank.json").read_text(encoding="utf-8"))
    assert schema["x-ranks"] == HAPPY_FUN.chance["ladder"]


def test_genres_wounds_and_other_dice():
    _, points, _, minutes, tokens = columns(HAPPY_FUN.tables["genres"])
    assert (points, tokens) == ("22–27, 28–33, 34 or more", "8, 12, 16")
    assert minutes == "30 minutes, 20 minutes, 15 minutes"
    assert columns(HAPPY_FUN.tables["wounds"]) == [
        "Scratch, Hurt, Very Hurt, Incapacitated, Near Death",
        "1–2, 3–4, 5–6, 7–8, 9 or more",
        "–, −1, −2, –, –",
        "3, 1, 1, 1, 1",
    ]
    assert [" ".join(row[1:]) for row in HAPPY_FUN.tables["dice"].rows] == [
        "1 4 10 16 19 16 10 4 1",
        "3–4 5 6–7 8–9 10–11 12–13 14–15 16 17–18",
        "1 2–6 7–18 19–38 39–62 63–82 83–94 95–99 00",
    ]


def test_named_figures():
    assert HAPPY_FUN.figures.items() >= {
        ("token_bonus", "+2"),
        ("usual_modifier", "±1"),
        ("top_modifier", "±4"),
        ("health_soak", "5"),
    }
    assert DUDE.figures.items() >= {
        ("jack_bonus", "1"),
        ("queen_bonus", "3"),
        ("king_bonus", "5"),
        ("sleep_hours", "8"),
        ("percent_a_chip", "10%"),
        ("players_a_deck", "3"),
    }
    assert DUDE.tables["by_dudeness"].rows[4] == ("5", "5", "2", "10", "5", "10", "10")


def test_the_published_powers_are_those_that_we_ship():
    text = (CONTENT / "dude" / "powers" / "core.yaml").read_text(encoding="utf-8")
    powers = yaml.safe_load(text)["powers"]
    fields = ("name", "type", "range", "blue_chips", "difficulty", "damage")
    shipped = tuple(tuple(str(power[field]) for field in fields) for power in powers)
    assert shipped == DUDE.tables["published_powers"].rows
    assert shipped == (
        ("Fist", "Natural Ability", "touch", "0", "combat", "1"),
        ("Small Pistol", "Equipment", "line of sight", "0", "combat", "3"),
        ("Magic Arrow", "Magic Spell", "line of sight", "1", "automatic", "2"),
    )
    shared = {(str(p["activation_time"]), p["duration"], p["area_of_effect"]) for p in powers}
    assert shared == {("0", "instant", "1 target")}


@pytest.mark.parametrize("damage", ["health", "wounds"])
@pytest.mark.parametrize("dice", ["4dF", "3d6", "4d6", "d%", "diceless"])
def test_a_summary_follows_its_campaign_and_has_each_house_rule_in_force(dice, damage):
    world = HappyFunWorld()
    book = world.game.rulebook(world.add("campaign", "Test", dice=dice, damage=damage))
    topics = {topic.title: topic for topic in book.summary}
    assert ("Wounds" in topics) == (damage == "wounds") == ("wound_damage" in book.house_rules)
    assert (topics["Dice"].table is None) == (dice == "diceless")
    assert {rule for one in book.summary for rule in one.house_rules} == {
        *book.house_rules.values()
    }
    assert all(table.rows for table in book.tables.values())


def test_dudes_summary_has_all_four_house_rules():
    keys = {rule.key for topic in DUDE.summary for rule in topic.house_rules}
    assert keys == {"white_chip", "red_cap", "healing", "turn_order"}


def test_a_generic_card_prints_its_fields():
    world = World("generic")
    card = world.game.card(world.add("power", "Lance", type="Spell", fields={"Range": "60 ft"}))
    assert (card.type, card.facts, card.cost) == ("Spell", (Fact("Range", "60 ft"),), None)
    assert world.game.card(world.add("drawback", "Slow")).type == "Drawback"
