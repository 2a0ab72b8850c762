"""Fudge, as a user's project sees it."""

from itertools import pairwise

import pytest

import sheetpress
from support.built_in_game import derived, verdicts

HEDGEROW = {
    "name": "Hedgerow",
    "free_attribute_levels": 2,
    "free_skill_levels": 6,
    "free_gifts": 1,
    "max_superb": 1,
    "skill_difficulty": {"Farming": "easy", "Elvish": "hard", "Alchemy": "very hard"},
}
TANSY = {
    "name": "Tansy",
    "campaign": "Hedgerow",
    "attributes": {"Strength": "Mediocre", "Wits": "Great", "Health": "Good"},
    "skills": {"Farming": "Fair", "Elvish": "Mediocre", "Sling": "Good"},
    "gifts": ["Night Vision"],
    "faults": ["Curious"],
}
EVEN = TANSY | {"faults": []}
LEVELS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")


def write(project, *characters, events=(), **campaign):
    content = {
        "system": "fudge",
        "gifts": [{"name": "Night Vision"}, {"name": "Shapeshifting", "worth": 2}],
        "faults": [{"name": "Curious"}, {"name": "Cursed", "worth": 2}],
        "campaigns": [HEDGEROW | campaign],
        "characters": list(characters),
        "events": list(events),
    }
    project.write("content/game.yaml", content)


def each(project, name, changes, base=EVEN):
    """A derived value of a character with each of these changes."""
    cast = [base | {"name": f"No. {n}", "npc": True} | one for n, one in enumerate(changes)]
    write(project, *cast)
    return [one[name] for one in derived(project)]


def test_tansy_has_six_levels_left(project):
    write(project, TANSY)

    (figures,) = derived(project)

    assert (figures["attribute_levels"], figures["skill_levels"], figures["balance"]) == (2, 6, 6)
    assert verdicts() == ["warning unspent-levels"]


@pytest.mark.parametrize(
    ("sling", "expected"),
    [("Fair", ["warning unspent-levels"]), ("Good", []), ("Great", ["error overspent-levels"])],
)
def test_the_balance_must_be_nothing(project, sling, expected):
    write(project, EVEN | {"skills": TANSY["skills"] | {"Sling": sling}})
    assert verdicts() == expected


def test_an_attribute_costs_its_level(project):
    changes = [{"attributes": {"Wits": level}} for level in LEVELS]
    assert each(project, "attribute_levels", changes) == [-3, -2, -1, 0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("skill", "more"), [("Sling", 0), ("farming", -1), ("Elvish", 1), ("Alchemy", 2)]
)
def test_a_skill_costs_its_level_above_poor_and_its_difficulty(project, skill, more):
    changes = [{"skills": {skill: level}} for level in LEVELS]
    assert each(project, "skill_levels", changes) == [cost + more for cost in range(-1, 7)]


def test_everything_trades_for_skill_levels(project):
    changes = [
        {"attributes": {"Wits": "Good"}},
        {"attributes": {"Wits": "Superb"}},
        {"gifts": []},
        {"gifts": ["Shapeshifting"]},
        {"gifts": ["Shapeshifting", "Night Vision"], "faults": ["Curious"]},
        {"faults": ["Cursed"]},
    ]
    assert each(project, "balance", changes) == [3, -3, 6, -6, -6, 12]


def test_with_no_campaign_half_the_attributes_30_levels_and_two_gifts_are_free(project):
    changes = [{"attributes": dict.fromkeys("ABCDE"[:count], "Fair")} for count in range(6)]
    assert each(project, "balance", changes, base={}) == [42, 45, 45, 48, 48, 51]


@pytest.mark.parametrize(
    ("levels", "allowed"),
    [([3, 2, 2, 2], True), ([3, 3], False), ([3, 4], False), ([2, 2, 2, 2], False)],
)
def test_caps_on_skills(project, levels, allowed):
    skills = dict(zip("ABCD", levels, strict=False))
    cost = sum(levels) + 2 * len(levels)
    write(project, EVEN | {"skills": skills}, max_great=3, free_skill_levels=cost)
    assert verdicts() == ([] if allowed else ["error skills-over-cap"])


def test_each_step_has_its_price_in_experience(project):
    def steps(field):
        pairs = pairwise(LEVELS)
        return [{field: {"A": old}, "advances": {field: {"A": new}}} for old, new in pairs]

    others = [
        {"advances": {"skills": {"Riding": "Good"}}},
        {"advances": {"attributes": {"Luck": "Good"}}},
        {"advances": {"gifts": ["Never Lost"]}},
        {"advances": {"gifts": ["Shapeshifting"]}},
    ]
    assert each(project, "experience_spent", [*steps("skills"), *steps("attributes"), *others]) == [
        *(1, 1, 1, 2, 4, 8, 16),
        *(3, 3, 3, 6, 12, 24, 48),
        *(4, 6, 6, 12),
    ]


@pytest.mark.parametrize(
    ("sling", "experience", "expected"),
    [
        ("Superb", 12, []),
        ("Superb", 11, ["error overspent-experience"]),
        ("Fair", 0, ["error backward-advance"]),
    ],
)
def test_advances_are_held_to_experience_and_not_to_the_budget_or_caps(
    project, sling, experience, expected
):
    advanced = EVEN | {"advances": {"skills": {"Sling": sling}}, "experience": experience}
    write(project, advanced, max_superb=0)
    assert verdicts() == expected


def test_damage_and_protection(project):
    ogre = {"attributes": {"Strength": "Great", "Damage Capacity": "Good"}, "scale": 3, "armour": 1}
    write(project, {"name": "Ogre", "npc": True, "weapons": {"Tree": 4}} | ogre)

    (figures,) = derived(project)

    assert (figures["damage"], figures["weapon_damage"], figures["protection"]) == (
        5,
        {"Tree": 9},
        5,
    )


def test_a_campaigns_lists_catch_slips(project):
    write(
        project,
        EVEN,
        attributes=[*TANSY["attributes"], "Luck"],
        skills=["Farming", "Elvish", "Slings"],
    )

    missing, unlisted = sheetpress.check().problems

    assert 'add "Luck: Fair"' in missing.message
    assert 'did you mean "Slings"?' in unlisted.message


def test_the_cast_have_no_budget_unless_they_are_in_a_party(project):
    event = {"name": "Fair Day", "party": ["Tansy"], "cast": ["Giant"]}
    giant = {"name": "Giant", "campaign": "Hedgerow", "attributes": {"Strength": 4, "Health": 4}}
    write(project, EVEN, giant, events=[event])
    assert verdicts() == []

    write(project, EVEN, giant, events=[event, {"name": "Giants", "party": ["Giant"]}])
    assert "error overspent-levels" in verdicts()


def test_a_party_should_be_even_and_the_players_own(project):
    veteran = EVEN | {"name": "Sorrel", "npc": True, "advances": {"skills": {"Sling": "Superb"}}}
    event = {"name": "Fair Day", "party": ["Tansy", "Sorrel"]}
    write(project, EVEN, veteran, events=[event])
    assert sorted(verdicts()) == ["warning npc-in-party", "warning uneven-party"]
