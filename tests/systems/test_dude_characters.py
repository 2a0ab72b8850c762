import pytest

from sheetpress.model.views.card import Fact
from systems.world import DudeWorld


@pytest.fixture
def world():
    return DudeWorld()


def test_every_derived_value(world):
    chips = {"white": 3, "blue": 5, "red": 0}
    grip = world.character(powers=["magic ARROW"], chips=chips, money=100)
    values = world.values(grip)
    odds = values.pop("odds")
    assert values == {
        "hand_size": 5,
        "refill_at": 2,
        "white_chips": 5,
        "white_cap": 10,
        "blue_chips": 5,
        "blue_cap": 5,
        "red_cap": 10,
        "advance_cost": 10,
        "armor": 0,
        "defense_bonus": 0,
        "winnings": "130.00",
    }
    assert list(odds) == [str(level) for level in range(1, 16)]
    assert odds["10"] == "326977/623220"
    assert world.codes(grip) == []


def test_blue_starts_empty_unless_a_power_costs_it(world):
    world.add("power", "Hat", extra_blue_chips=2)
    idle = world.values(world.character("Idle", powers=["Hat"]))
    caster = world.values(world.character("Caster", powers=["Hat", "Magic Arrow"]))
    assert (idle["blue_chips"], idle["blue_cap"]) == (0, 7)
    assert (caster["blue_chips"], caster["blue_cap"]) == (7, 7)


def test_armor_and_defense_add_up_and_show_their_work(world):
    world.add("power", "Vest", armor=1, defense_bonus=2)
    world.add("power", "Plate", armor=2, defense_bonus=-1)
    stats = world.view(world.character(powers=["Vest", "Plate"])).stats
    assert stats["armor"].explanation == "Armor 3 = Vest 1 + Plate 2"
    assert stats["defense_bonus"].explanation == "Defense bonus 1 = Vest 2 − Plate 1"


@pytest.mark.parametrize(
    ("fields", "winnings"),
    [
        ({}, None),
        ({"money": 0}, "0.00"),
        ({"money": 100}, "100.00"),
        ({"money": 100, "chips": {"white": 3}, "goal_percent": 25}, "155.00"),
        ({"money": 0.15, "chips": {"white": 1}}, "0.17"),
        ({"money": 1.005}, "1.01"),
        ({"money": 1e12, "goal_percent": 0.5}, "1005000000000.00"),
        ({"money": -50, "goal_percent": 10}, "-55.00"),
    ],
)
def test_winnings_are_exact_and_do_not_compound(world, fields, winnings):
    assert world.values(world.character(**fields))["winnings"] == winnings


def test_an_extra_has_only_red_chips_and_a_boss_has_all(world):
    extra = world.character("Mob", 30, role="extra", money=5)
    assert {key: value for key, value in world.values(extra).items() if value is not None} == {
        "red_cap": 60,
        "armor": 0,
        "defense_bonus": 0,
    }
    view = world.view(extra)
    assert [track.key for track in view.tracks] == ["red"] and view.odds is None
    assert [card.name for card in world.view(extra).cards] == ["Fist"]
    assert world.values(world.character("Boss", role="boss")) == world.values(world.character())


@pytest.mark.parametrize(
    ("dudeness", "role", "codes"),
    [
        (0, "player", ["impossible-dudeness"]),
        (-3, "extra", ["impossible-dudeness"]),
        (1, "player", []),
        (10, "player", []),
        (11, "player", ["high-dudeness"]),
        (26, "boss", ["high-dudeness"]),
        (27, "boss", ["impossible-dudeness"]),
        (10**9, "player", ["impossible-dudeness"]),
        (500, "extra", []),
    ],
)
def test_the_range_of_dudeness(world, dudeness, role, codes):
    assert world.codes(world.character(dudeness=dudeness, role=role)) == codes


def test_a_campaign_limits_only_players(world):
    world.add("campaign", "Night Shoot", max_dudeness=6)
    assert world.codes(world.character("At", 6, campaign="Night Shoot")) == []
    assert world.codes(world.character("Boss", 9, campaign="Night Shoot", role="boss")) == []
    assert world.messages(world.character("Star", 8, campaign="night shoot")) == [
        "Star has DUDEness 8, but Night Shoot allows Players at most 6; lower it by 2"
    ]


def test_recorded_chips_are_held_to_their_caps(world):
    assert world.codes(world.character("Full", chips={"white": 10, "blue": 5, "red": 10})) == []
    over = world.character("Over", chips={"white": 11, "blue": 6, "red": 11})
    assert world.codes(over) == ["chips-over-cap"] * 3
    extra = world.character("Mob", role="extra", chips={"white": 1, "blue": 0, "red": 2})
    assert world.messages(extra) == [
        "Mob has 1 white chip, but an Extra holds only red ones; remove them"
    ]


def test_a_power_that_can_never_be_paid_for_warns(world):
    world.add("power", "Meteor", blue_chips=6)
    assert world.codes(world.character("Five", 5, powers=["Meteor"])) == ["power-too-costly"]
    assert world.codes(world.character("Six", 6, powers=["Meteor"])) == []


def test_a_drawback_must_limit_something(world):
    assert world.codes(world.add("drawback", "Vague")) == ["empty-drawback"]
    assert world.codes(world.add("drawback", "Shy", description="No speeches.")) == []


@pytest.mark.parametrize(
    ("fields", "hand", "on_sheet"),
    [({}, ["Fist"], []), ({"fist": False}, [], []), ({"powers": ["fist"]}, ["Fist"], ["Fist"])],
)
def test_fist_is_implied(world, fields, hand, on_sheet):
    grip = world.character(**fields)
    view = world.view(grip)
    assert [card.name for card in world.view(grip).cards] == hand
    assert [card.name for card in view.power_cards] == on_sheet
    says_none = any(row.value == "No Fist Power." for one in view.sheet.walk() for row in one.rows)
    assert (not says_none) == bool(hand) == any(world.game.kinds["character"].references(grip))


def test_a_card_has_every_field_of_the_blank(world):
    power = world.add("power", "Tape", range="touch", damage=2, armor=0, defense_bonus=1, uses=3)
    card, blank = world.game.card(power), world.game.blank_card
    assert (card.type, card.cost, card.boxes) == ("Power", Fact("Blue Chips", "0"), 3)
    assert card.effects == (Fact("Damage", "2"), Fact("Defense", "+1"))
    assert [fact.value for fact in card.facts] == ["–", "touch", "–", "–", "–"]
    labels = ["Activation Time", "Range", "Duration", "Difficulty", "Area of Effect"]
    assert [fact.label for fact in card.facts] == labels
    assert blank.facts == tuple(Fact(label, "") for label in labels)


def test_a_campaign_replaces_a_house_rule_and_both_are_labelled(world):
    world.add("campaign", "Night Shoot", house_rules={"healing": "A nap removes one red chip."})
    rules = world.view(world.character(campaign="Night Shoot")).house_rules
    assert str(rules["healing"]) == "House rule of Night Shoot: A nap removes one red chip."
    assert str(rules["white_chip"]) == "House rule: Each white chip spent adds 1 to a card."
    assert [key for key, rule in rules.items() if rule.replaced] == ["healing"]
