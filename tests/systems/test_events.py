import pytest

from sheetpress.model.text.language import Language, Translation, speaking
from systems.world import DudeWorld, HappyFunWorld


def packed(world, event):
    return {row[0]: int(row[1]) for row in world.view(event).packing.rows}


@pytest.mark.parametrize(("players", "dudeness", "decks"), [(3, 5, 1), (4, 5, 2), (6, 20, 3)])
def test_decks(players, dudeness, decks):
    world = DudeWorld()
    party = [world.character(f"P{n}", dudeness).name for n in range(players)]
    assert world.values(world.add("event", "Shoot", party=party))["decks"] == decks


def test_chips_to_pack_and_odds_against_the_cast():
    world = DudeWorld()
    world.add("power", "Vest", armor=1, defense_bonus=4)
    world.character("Mage", 1, powers=["Magic Arrow", "Vest"])
    world.character("Boss", 1, role="boss")
    world.character("Mob", 10, role="extra")
    event = world.add("event", "Shoot", party=["Mage"], cast=["Boss", "Mob"])
    assert list(packed(world, event).values()) == [1, 2 + 2, 1, 2 + 2 + 20]
    view = world.view(event)
    boss, mob = (table.rows for table in view.matchups)
    assert boss == (("Mage", "47%", "7%", "47%", "2 (Magic Arrow)", "0 (Fist)"),)
    assert mob == (("Mage", "15%", "53%", "2 (Magic Arrow)", "0 (Fist)"),)
    assert view.odds.rows == (("Boss", "47%"), ("Mob", "15%"))


def test_each_of_a_mob_who_hold_cards_needs_a_hand_and_chips():
    world = DudeWorld()
    world.character("Mage", 13, powers=["Magic Arrow"], role="boss", count=4)
    view = world.view(world.add("event", "Shoot", cast=["Mage"]))
    assert [row[1:] for row in view.packing.rows] == [
        ("2", "52 cards in hands"),
        *((str(4 * cap), "enough for 4 characters at the cap") for cap in (26, 13, 26)),
    ]


def test_a_dude_party_is_held_to_the_events_campaign():
    world = DudeWorld()
    world.add("campaign", "Low", max_dudeness=4)
    world.add("campaign", "High")
    world.character("Free", 5)
    world.character("Guest", 5, campaign="High")
    world.character("Villain", 9)
    event = world.add("event", "Shoot", campaign="Low", party=["free", "Guest"], cast=["Villain"])
    assert world.codes(event) == ["breaks-campaign"] * 2


def test_an_uneven_dude_party_and_a_boss_in_it_warn():
    world = DudeWorld()
    for name, dudeness, role in (("A", 5, "player"), ("B", 3, "player"), ("C", 9, "boss")):
        world.character(name, dudeness, role=role)
    event = world.add("event", "Shoot", party=["A", "B", "C"])
    assert world.codes(event) == ["not-a-player", "uneven-party"]
    assert "A has DUDEness 5, but B has DUDEness 3" in world.messages(event)[1]


@pytest.mark.parametrize(
    ("campaign", "hours", "tokens"),
    [
        ({"genre": "horror"}, 4, 8),
        ({"genre": "fantasy"}, 4, 12),
        ({"genre": "epic"}, 4, 16),
        ({"genre": "epic", "token_minutes": 60}, 4, 4),
        ({"genre": "fantasy"}, 3.5, 10),
        ({"token_minutes": 6}, 4.1, 41),
        ({"points": 24}, 4, 8),
        ({}, 4, 12),
    ],
)
def test_story_tokens(campaign, hours, tokens):
    world = HappyFunWorld()
    world.add("campaign", "Test", **campaign)
    event = world.add("event", "Fog", campaign="Test", hours=hours)
    assert packed(world, event)["Story tokens"] == tokens


@pytest.mark.parametrize(("dice", "counts"), [("4dF", [8]), ("3d6", [6]), ("diceless", [])])
def test_dice_to_pack(dice, counts):
    world = HappyFunWorld()
    world.add("campaign", "Test", dice=dice)
    event = world.add("event", "Fog", campaign="Test", party=[world.character().name])
    assert [n for what, n in packed(world, event).items() if "dice" in what] == counts


def test_the_odds_against_the_cast_say_diceless_in_the_language():
    world = HappyFunWorld()
    campaign = world.add("campaign", "Test", dice="diceless")
    event = world.add("event", "Fog", campaign="Test")
    german = Language("de", {("", "diceless"): Translation(("würfellos",), campaign.place)})
    with speaking(german):
        assert world.view(event).odds.note.endswith("(würfellos).")


@pytest.mark.parametrize(
    ("points", "own", "codes"),
    [
        (24, {}, []),
        (23, {}, ["breaks-campaign"]),
        (25, {}, ["unspent-points"]),
        (23, {"campaign": "Test"}, ["breaks-campaign"]),
        (25, {"campaign": "Test"}, []),
        (23, {"campaign": "Other"}, ["breaks-campaign"]),
    ],
)
def test_a_happy_fun_party_is_held_to_the_events_campaign(points, own, codes):
    world = HappyFunWorld()
    world.add("campaign", "Test", points=points)
    world.add("campaign", "Other", points=24)
    party = [world.character(**own).name]
    assert world.codes(world.add("event", "Fog", campaign="Test", party=party)) == codes


@pytest.mark.parametrize(
    ("other", "codes"),
    [
        ({"physical": 5, "mental": 3}, []),
        ({"physical": 5}, ["uneven-party"]),
        ({"advances": {"physical": 8}}, []),
        ({"advances": {"physical": 9}}, ["uneven-party"]),
    ],
)
def test_an_uneven_happy_fun_party_warns(other, codes):
    world = HappyFunWorld()
    party = [world.character("A").name, world.character("B", **other).name]
    assert world.codes(world.add("event", "Fog", party=party)) == codes


def test_the_events_campaign_sets_the_rules_but_gives_the_cast_no_budget():
    world = HappyFunWorld()
    world.add("campaign", "Test", points=28, max_rank=5, recovery="8 hours", damage="wounds")
    world.character(powers={"Ray Gun": 4})
    world.character("Dragon", ranks=(9,) * 6)
    event = world.add("event", "Fog", campaign="Test", party=["Lookout"], cast=["Dragon"])
    view = world.view(event)
    (played,), (villain,) = view.party, view.cast
    assert played.stats["points_left"].value == 0
    assert played.cards[0].note == "One use returns every 2 hours."
    assert (villain.stats["points_left"].value, villain.problems) == (None, ())
    assert villain.values.campaign["wounds"]


def test_a_happy_fun_matchup_runs_both_ways():
    world = HappyFunWorld()
    world.character("Hero", ranks=(6, 4, 4, 4, 9, 7))
    world.character("Thug", ranks=(4, 4, 3, 4, 3, 4))
    view = world.view(world.add("event", "Fog", party=["Hero"], cast=["Thug"]))
    assert view.matchups[0].rows == (("Hero", "86%", "74%", "42%", "26%", "42%", "26%", "0%"),)
    assert view.party_table.turned.columns == ("Character", "Hero")


def test_an_event_with_no_campaign_takes_the_one_that_its_party_shares():
    world = HappyFunWorld()
    campaign = world.add("campaign", "Test", dice="3d6")
    party = [world.character(name, campaign="Test").name for name in "AB"]
    assert world.view(world.add("event", "Fog", party=party)).campaign is campaign
