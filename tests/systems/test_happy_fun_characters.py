from fractions import Fraction

import pytest

from sheetpress.formulas import durations
from sheetpress.model.views.card import Fact
from systems.world import HappyFunWorld


@pytest.fixture
def world():
    return HappyFunWorld()


def lookout(world, **campaign):
    world.add("campaign", "Harbour Lights", **({"points": 30} | campaign))
    return world.character(
        ranks=(4, 3, 3, 3, 3, 6),
        campaign="Harbour Lights",
        powers={"ray gun": 4},
        expertise={"ropes": 1},
        advances={"physical": 5, "archetypes": {"blacksmith": 3}},
    )


def test_every_derived_value(world):
    character = lookout(world)
    assert world.values(character) == {
        "points_spent": 30,
        "points_left": 0,
        "tokens_spent": 11,
        "dies_at_damage": 4,
        "uses": {"Ray Gun": 4},
        "recharge_minutes": {"Ray Gun": 360},
    }
    assert world.view(character).stats["points_spent"].explanation == (
        "Points 30 = attributes 16 + archetypes 6 + Ray Gun 4 + Expertise (ropes) 4"
    )
    assert Fact("Archetype (thief)", "Good (6)") in world.view(character).facts
    assert world.codes(character) == []


@pytest.mark.parametrize("ranks", [(4,) * 6, (3, 3, 3, 5, 5, 5), (7, 5, 3, 3, 3, 3)])
def test_what_24_points_buy(world, ranks):
    values = world.values(world.character(ranks=ranks))
    assert (values["points_spent"], values["points_left"]) == (24, None)


def test_expertise_costs_4_or_8(world):
    assert world.values(world.character(expertise={"a": 1, "b": 2}))["points_spent"] == 24 + 4 + 8


@pytest.mark.parametrize(
    ("points", "code", "message"),
    [
        (27, "overspent-points", "spends 30 of Harbour Lights' 27 points; lower ranks by 3"),
        (32, "unspent-points", "spends 30 of Harbour Lights' 32 points; raise ranks by 2"),
    ],
)
def test_a_missed_budget_names_the_figures_and_the_way_out(world, points, code, message):
    (problem,) = world.view(lookout(world, points=points)).problems
    assert (problem.code, problem.message) == (code, f"Lookout {message}")


ONE_NINE = {"max_rank": 8, "exceptions": {"count": 1, "max_rank": 9}}


@pytest.mark.parametrize(
    ("caps", "ranks", "broken"),
    [
        ({"max_rank": 7}, (7, 7, 7, 7, 7, 7), 0),
        ({"max_rank": 7}, (8, 7, 7, 7, 7, 8), 2),
        (ONE_NINE, (9, 8, 8, 8, 8, 8), 0),
        (ONE_NINE, (9, 8, 8, 8, 8, 9), 1),
        (ONE_NINE, (10, 8, 8, 8, 8, 8), 1),
        ({"max_rank": 8, "exceptions": {"count": 0, "max_rank": 9}}, (9, 1, 1, 1, 1, 1), 1),
        ({"max_ranks": {"mental": 4, "resolve": 4}}, (10, 10, 4, 4, 10, 10), 0),
        ({"max_ranks": {"mental": 4, "resolve": 4}}, (1, 1, 5, 5, 1, 1), 2),
        ({"max_ranks": {"mental": 4}, **ONE_NINE}, (1, 1, 5, 1, 1, 1), 1),
        ({"max_rank": 5, "max_ranks": {"health": 8}}, (5, 5, 5, 5, 8, 5), 0),
        ({"max_ranks": {"archetypes": 5}}, (9, 1, 1, 1, 1, 6), 1),
    ],
)
def test_every_form_of_cap(world, caps, ranks, broken):
    world.add("campaign", "Capped", **caps)
    codes = world.codes(world.character(ranks=ranks, campaign="Capped"))
    assert codes == ["rank-over-cap"] * broken


def test_caps_bind_powers_but_not_advances(world):
    world.add("campaign", "Capped", max_rank=4)
    bought = world.character("Bought", campaign="Capped", powers={"Juggling": 5})
    earned = world.character("Earned", campaign="Capped", advances={"powers": {"Juggling": 9}})
    assert (world.codes(bought), world.codes(earned)) == (["rank-over-cap"], [])


@pytest.mark.parametrize(
    ("advances", "tokens"),
    [
        ({"defense": 4}, 4),
        ({"archetypes": {"THIEF": 7}}, 7),
        ({"archetypes": {"smith": 3}}, 6),
        ({"defense": 3}, 0),
        ({"defense": 5, "powers": {"Ray Gun": 2}}, 4 + 5 + 1 + 2),
    ],
)
def test_advancement_costs_each_new_rank(world, advances, tokens):
    values = world.values(world.character(ranks=(3, 3, 3, 3, 3, 6), advances=advances))
    assert (values["tokens_spent"], values["points_spent"]) == (tokens, 21)


def test_all_but_points_count_the_ranks_after_advances(world):
    advances = {"health": 6, "powers": {"RAY GUN": 7}}
    values = world.values(world.character(powers={"Ray Gun": 5, "Juggling": 2}, advances=advances))
    assert (values["dies_at_damage"], values["uses"]) == (7, {"Ray Gun": 7})
    assert values["recharge_minutes"] == {"Ray Gun": 205.71}


def test_mistakes_that_need_no_campaign(world):
    assert world.codes(world.character("A", advances={"physical": 1})) == ["backward-advance"]
    assert world.codes(world.character("B", archetypes={"one two three": 1})) == []
    assert world.codes(world.character("C", archetypes={"a b c d": 1})) == ["long-archetype"]
    assert world.codes(world.character("D", archetypes={})) == ["no-archetype"]


@pytest.mark.parametrize(
    ("recovery", "minutes", "note"),
    [
        ("day", 360, "One use returns every 6 hours."),
        ("12 hours", 180, "One use returns every 3 hours."),
        ("Session", None, "Uses return each session."),
        ("lifetime", None, "Uses never return."),
    ],
)
def test_a_card_in_a_hand_has_its_rank_and_recharge(world, recovery, minutes, note):
    character = lookout(world, recovery=recovery)
    (card,) = world.view(character).cards
    assert (card.rank, card.cost, card.boxes) == (4, Fact("Mediocre", "4"), 4)
    assert (card.note, card.owner, card.type) == (note, "Lookout", "Item")
    assert world.values(character)["recharge_minutes"] == {"Ray Gun": minutes}


def test_a_skill_has_no_boxes_and_a_loose_card_no_rank(world):
    (skill,) = world.view(world.character(powers={"Juggling": 5})).cards
    loose = world.game.card(world.add("power", "Fire Magic"))
    assert (skill.boxes, loose.rank, loose.cost, loose.type) == (0, None, None, "Ability")


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("a week", 10080), ("1.5 hours", 90), ("90 min", 90), ("8h", 480), ("2 Days", 2880)],
)
def test_lengths_of_recovery(text, minutes):
    assert durations.minutes(text) == minutes


@pytest.mark.parametrize(
    "text", ["0 hours", "-2 days", "12", "soon", "1/0 days", "s", "2 sessions"]
)
def test_a_recovery_that_makes_no_sense_is_an_error_and_no_more(world, text):
    character = lookout(world, recovery=text)
    assert world.codes(world.entries[-2]) == ["unknown-recovery"]
    assert world.codes(character) == []


@pytest.mark.parametrize(
    ("minutes", "text"),
    [
        ("1440/7", "3 h 26 min"),
        ("2520", "1 d 18 h"),
        ("14399/10", "1 day"),
        ("599/10", "1 hour"),
        ("45", "45 minutes"),
        ("5/2", "2 min 30 s"),
        ("1/10", "6 seconds"),
    ],
)
def test_durations(minutes, text):
    assert durations.duration(Fraction(minutes)) == text


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        *(({"genre": "horror", "points": n}, []) for n in (22, 27)),
        *(({"genre": "fantasy", "points": n}, []) for n in (28, 33)),
        *(({"genre": "epic", "points": n}, []) for n in (34, 200)),
        ({"genre": "horror", "points": 21}, ["budget-outside-genre"]),
        ({"genre": "horror", "points": 28}, ["budget-outside-genre"]),
        ({"genre": "fantasy", "points": 34}, ["budget-outside-genre"]),
        ({"genre": "epic", "points": 33}, ["budget-outside-genre"]),
        ({"points": 6}, []),
        ({"points": 5}, ["no-legal-character"]),
        ({"exceptions": {"count": 1, "max_rank": 9}}, ["idle-exception"]),
    ],
)
def test_campaigns(world, fields, codes):
    assert world.codes(world.add("campaign", "Test", **fields)) == codes


@pytest.mark.parametrize(("campaign", "left"), [({}, -2), ({"drawback_refund": 2}, 0)])
def test_drawbacks_refund_only_what_a_campaign_says(world, campaign, left):
    world.add("campaign", "Test", points=22, **campaign)
    world.add("drawback", "Vain")
    character = world.character(campaign="Test", drawbacks=["Vain"])
    assert world.values(character)["points_left"] == left
    assert world.view(character).house_rules["drawbacks"].replaced == bool(campaign)
    assert "house rule" in world.view(character).cards[0].note.lower()


@pytest.mark.parametrize(
    ("campaign", "soak", "ending"),
    [
        ({}, -2, "House rule: at your Health, each hit deals you 2 more."),
        ({"health_soak": 2}, 1, "of Harbour Lights: at your Health, each hit deals you 1 less."),
        ({"house_rules": {"wound_damage": "Ignore it."}}, 0, "of Harbour Lights: Ignore it."),
    ],
)
def test_wounds_replace_death_by_damage(world, campaign, soak, ending):
    derived = world.view(lookout(world, damage="wounds", **campaign))
    assert derived.stats["dies_at_damage"].value is None
    assert [track.cap for track in derived.tracks] == [3, 1, 1, 1, 1]
    [harm] = (block for block in derived.sheet.walk() if block.name == "health")
    [wounds] = harm.blocks
    assert derived.values["soak"] == soak and wounds.note.endswith(ending)
    assert wounds.note.count("House rule") == 1
