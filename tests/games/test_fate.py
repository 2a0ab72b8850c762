"""Fate Condensed, as a user's project sees it."""

import pytest

import sheetpress
from support.built_in_game import derived, verdicts

SKILLS = {"Fight": "Great", "Will": "+3", "Athletics": "Good (+3)"}
SKILLS |= dict.fromkeys(("Notice", "Provoke", "Physique"), "Fair")
SKILLS |= dict.fromkeys(("Lore", "Drive", "Shoot", "Stealth"), 1)
ZIRA = {"name": "Zira", "high_concept": "Duellist", "trouble": "Proud", "skills": SKILLS}
STUNTS = [f"Trick {number}" for number in range(7)]
LADDER = (
    *("Horrifying", "Catastrophic", "Terrible", "Poor", "Mediocre", "Average", "Fair"),
    *("Good", "Great", "Superb", "Fantastic", "Epic", "Legendary"),
)
TOO_MANY, TOO_FEW = "error too-many-skills", "warning too-few-skills"


def write(project, *characters, **more):
    stunts = [{"name": name} for name in STUNTS]
    content = {"system": "fate", "stunts": stunts, "characters": list(characters)}
    project.write("content/game.yaml", content | more)


def with_skills(**changes):
    return ZIRA | {"skills": {name: step for name, step in (SKILLS | changes).items() if step}}


def test_a_new_character(project):
    write(project, ZIRA)

    (figures,) = derived(project)

    assert [figures[key] for key in ("refresh", "physical_stress", "mental_stress")] == [3, 4, 6]
    assert verdicts() == []


@pytest.mark.parametrize(
    ("skill", "track", "other"),
    [
        ("Physique", "physical_stress", "mental_stress"),
        ("will", "mental_stress", "physical_stress"),
    ],
)
def test_stress_and_mild_consequences_on_every_step(project, skill, track, other):
    write(project, *({"name": step, "npc": True, "skills": {skill: step}} for step in LADDER))

    figures = derived(project)

    assert [one[track] for one in figures] == [3] * 5 + [4] * 2 + [6] * 6
    assert [one["mild_consequences"] for one in figures] == [1] * 9 + [2] * 4
    assert {one[other] for one in figures} == {3}


def test_each_stunt_past_three_costs_a_refresh(project):
    write(project, *({"name": f"No. {n}", "npc": True, "stunts": STUNTS[:n]} for n in range(8)))
    assert [one["refresh"] for one in derived(project)] == [3, 3, 3, 3, 2, 1, 1, 1]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"stunts": STUNTS[:5]}, []),
        ({"stunts": STUNTS[:6]}, ["error too-many-stunts"]),
        ({"stunts": STUNTS[:5], "advances": {"stunts": STUNTS[5:6]}}, ["error too-many-stunts"]),
        ({"stunts": STUNTS[:6], "extra_refresh": 1}, []),
        ({"high_concept": None}, ["error missing-aspect"]),
        ({"trouble": None}, ["error missing-aspect"]),
        ({"aspects": ["A", "B", "C"]}, []),
        ({"aspects": ["A", "B", "C", "D"]}, ["warning too-many-aspects"]),
        ({"stress": 2}, ["error minor-player"]),
        (with_skills(Crafts="Mediocre"), []),
        (with_skills(Crafts="Poor"), [TOO_MANY]),
        *((with_skills(Crafts=step), [TOO_MANY]) for step in (1, 2, 3, 4, 5, 8)),
        *((with_skills(**{name: None}), [TOO_FEW]) for name in ("Fight", "Will", "Notice", "Lore")),
    ],
)
def test_the_rules_of_creation(project, changes, expected):
    write(project, ZIRA | changes)
    assert verdicts() == expected


def test_a_slip_in_a_skills_name_is_reported_with_the_likely_one(project):
    write(project, with_skills(Lore=None, Lorre=1))
    (problem,) = sheetpress.check().problems
    assert (problem.code, problem.excerpt.strip()) == ("unknown-skill", "Lorre: 1")
    assert 'did you mean "Lore"?' in problem.message


def test_a_campaign_replaces_the_skills_and_the_pyramid(project):
    campaign = {"name": "Quick", "skills": ["Bold", "Sly", "Wise"], "physical_skill": "Bold"}
    smaller = campaign | {"pyramid": {"Good": 1, "Average": 2}, "refresh": 5}
    zira = ZIRA | {"campaign": "Quick", "skills": {"Bold": 3, "Sly": 1, "Wise": 1}}
    write(project, zira, campaigns=[smaller])
    assert verdicts() == []
    assert [(one["refresh"], one["physical_stress"]) for one in derived(project)] == [(5, 6)]

    write(project, zira | {"skills": {"Bold": 3, "Sly": 1, "Fight": 1}}, campaigns=[smaller])
    assert verdicts() == ["error unknown-skill"]

    write(project, campaigns=[campaign | {"mental_skill": "Will"}])
    assert sorted(verdicts()) == ["error pyramid-too-large", "error unknown-stress-skill"]


@pytest.mark.parametrize(
    ("raised", "expected"),
    [
        ({"Crafts": 1}, []),
        ({"Crafts": 1, "Empathy": 2}, []),
        ({"Lore": 2}, ["error top-heavy-skills"]),
        ({"Will": 4}, ["error top-heavy-skills"]),
        ({"Fight": 5}, ["error top-heavy-skills"]),
        ({"Crafts": 4}, ["error overspent-skill-points"]),
        ({"Fight": 3}, ["error backward-advance"]),
    ],
)
def test_after_creation_no_step_holds_more_than_the_one_below(project, raised, expected):
    write(project, ZIRA | {"advances": {"skills": raised}, "skill_points": 3})
    assert verdicts() == expected


def test_advances_are_priced_and_change_stress(project):
    write(project, ZIRA | {"advances": {"skills": {"Physique": 3, "Crafts": 2}}})
    (figures,) = derived(project)
    assert (figures["skill_points_spent"], figures["physical_stress"]) == (3, 6)


def test_the_game_masters_characters_are_not_bound(project):
    dragon = {"name": "Dragon", "skills": {"Fight": 8, "Hoarding": 8}, "stunts": STUNTS}
    event = {"name": "Raid", "party": ["Zira"], "cast": ["Dragon"]}
    for character, events, is_bound in (
        (dragon, [], True),
        (dragon | {"npc": True}, [], False),
        (dragon, [event], False),
        (dragon | {"npc": False}, [event], True),
        (dragon, [event, {"name": "Flight", "party": ["Dragon"]}], True),
    ):
        write(project, ZIRA, character, events=events)
        assert TOO_MANY in verdicts() if is_bound else verdicts() == []


def test_a_mistake_in_an_event_does_not_bind_its_cast(project):
    event = {"name": "Raid", "party": ["Nobody"], "cast": ["Dragon"]}
    write(project, {"name": "Dragon", "skills": {"Fight": 8}}, events=[event])
    assert verdicts() == ["error unknown-name"]


def test_a_party_should_be_even_and_the_players_own(project):
    veteran = ZIRA | {"name": "Oren", "npc": True, "advances": {"skills": {"Crafts": 5}}}
    write(project, ZIRA, veteran, events=[{"name": "Raid", "party": ["Zira", "Oren"]}])
    assert sorted(verdicts()) == ["warning npc-in-party", "warning uneven-party"]
