"""What a character holds: granted entries, modifiers, requirements, choices and states."""

import json

import pytest

import sheetpress
from sheetpress.games.secret_picks import players_library
from sheetpress.pipeline.checking import examine
from support.academy import ADA, GAME, write_academy


def ada(players=False):
    games = examine().games
    games = games.within(players_library(games.library, games.definitions)) if players else games
    return games.view(games.library.get("academy", "character", "Ada"))


def sums(view):
    stats = (part for one in view.stats.values() for part in one.parts or [one])
    return [one.explanation for one in stats]


def found():
    return [f"{one.code}: {one.message}" for one in sheetpress.check().problems]


def pointed_at(project, problem):
    line = (project.root / problem.file).read_text().splitlines()[problem.line - 1]
    return line[problem.column - 1 :]


def test_granted_entries_are_held_once_and_grant_others(project):
    write_academy(project, schools={"Blade": 2, "Tome": 1}, talents=["Parry"])
    view = ada()
    assert [card.name for card in view.cards] == ["Rally", "Light", "Parry", "Mend"]
    assert "Guard 12 = 10 + Eye 1 + Parry 1" in sums(view)
    shown = json.loads(project.run("show", "--format", "json", exit_code=1).stdout)
    assert shown["characters"][0]["derived"]["learnt"] == ["Parry", "Rally", "Spark"]


def test_a_formula_in_an_entry_is_worked_out_for_its_holder_alone(project):
    write_academy(project, schools={"Blade": 2})
    view = ada()
    (held,) = (card for card in view.cards if card.name == "Rally")
    assert (held.boxes, held.facts[-1].value) == (2, "heal 1d6+2")
    assert (view.game.card(held.entry).boxes, view.game.card(held.entry).facts) == (0, ())


@pytest.mark.parametrize(
    ("changes", "explained"),
    [
        ({"gear": ["Mail"]}, "Guard 12 = 10 + Eye 1 + Parry 1"),
        ({"gear": [{"name": "Mail", "worn": True}]}, "Guard 14 = 10 + Eye 1 + Parry 1 + Mail 2"),
        (
            {"charms": ["Ward"], "gear": [{"name": "Mail", "worn": True}]},
            "Guard 14 = 10 + Eye 1 + Parry 1 + Mail 2",
        ),
        ({"talents": ["Brace"], "gear": ["Belt"]}, "Guard 16 = Brace 15 + Parry 1"),
        ({"talents": ["Heave"], "charms": ["Haste"]}, "Pace 7.5 = 6 − Heave 1 + Haste 2.5"),
        ({"gear": ["Irons"], "charms": ["Haste"]}, "Pace 4 = 6 − Irons 1 + Haste 2.5 − Irons 3.5"),
        ({"gear": ["Belt"]}, "Arm 3 = 1 + Belt 2"),
        ({"gear": [{"name": "Belt", "count": 2}]}, "Gold 10 = Belt 10"),
        ({"gear": ["Bow", "Mail"]}, "With Bow 3 = Arm 1 + Aim 2"),
        ({"gear": ["Bow", "Mail"]}, "With Mail 1 = Arm 1"),
        ({"gear": ["Mail", {"name": "Bow", "count": 3}]}, "Load 5 = Mail 2 + Bow 3"),
        ({"favourite": "Irons"}, "Pace 6"),
    ],
)
def test_modifiers_apply_in_order_and_show_as_terms(project, changes, explained):
    write_academy(project, **changes)
    assert explained in sums(ada())


def test_what_is_granted_follows_a_number_that_another_grant_changes(project):
    write_academy(project, "talents: [{name: Parry II, modifies: {pace: +1}}]")
    rally = "[t for t in every(talent) if pace > 6 and t.name = 'Rally']"
    quick = f'      quick: {{held: true, formula: "{rally}"}}\n'
    project.write(
        "content/game.yaml",
        GAME.replace("      learnt:", f"{quick}      learnt:").replace("Parry: 1", "Parry II: 1"),
    )
    assert [card.name for card in ada().cards][:2] == ["Rally", "Parry II"]


@pytest.mark.parametrize(
    ("rules", "at", "said"),
    [
        ("modifies: {gaurd: 1}", "gaurd", 'has no number "gaurd" to change; did you mean "guard"?'),
        ("modifies: {scores.Arms: 1}", "scores.Arms", 'did you mean "Arm"?'),
        ("modifies: {to_hit.Bowe: 1}", "Bowe", 'did you mean "Bow"?'),
        ("modifies: {purse: 1}", "purse", "as in purse.gold"),
        ("modifies: {guard: {ad: 1}}", "ad:", 'did you mean "add"?'),
        ("modifies: {guard: {add: 1, base: 2}}", "{add", "has one of base, add"),
        ("modifies: {guard: {add: 1, when: this.wron}}", "wron", 'did you mean "worn"?'),
        ("modifies: {guard: {add: 1, when: worn}}", "worn", "write this.worn"),
        ("modifies: {Eye: 1}", "Eye", "write scores.Eye"),
        ("modifies: {guard: name}", "name}", "must be a number"),
        ("modifies: {guard: doom}", "doom", "uses a secret"),
        ("modifies: {scores.Eye: guard}", "guard}", "scores → Odd → guard → scores"),
        ("requires: 1 + levle > 2", "levle", 'did you mean "level"?'),
        ("requires: count(every(chram))", "chram", 'did you mean "charm"?'),
        ("offers: {skils: 1}", "skils", 'did you mean "skills"?'),
        ("offers: {skills: {from: [Lore, Swin]}}", "Swin", 'did you mean "Swim"?'),
        ("offers: {talents: {from: [Aim, Brase]}}", "Brase", 'did you mean "Brace"?'),
        ("offers: {talents: {from: level}}", "level", "must be a list of entries"),
    ],
)
def test_a_mistake_in_an_entry_that_nobody_holds_is_pointed_at(project, rules, at, said):
    write_academy(project, f"gear: [{{name: Odd, {rules}}}]")
    (problem,) = sheetpress.check().problems
    assert said in problem.message
    assert pointed_at(project, problem).startswith(at)


@pytest.mark.parametrize(
    ("more", "changes", "circle"),
    [
        (
            "gear: [{name: A, modifies: {guard: pace}}, {name: B, modifies: {pace: guard}}]",
            {"gear": ["A", "B"]},
            'guard → "A" → pace → "B" → guard',
        ),
        (
            "talents: [{name: Aim II, uses: sum(talents.uses)}]",
            {"schools": {"Blade": 3}, "talents": ["Aim", "Aim II"]},
            "Aim II.uses → Aim II.uses",
        ),
        (
            "schools: [{name: Up, path: {Rise: 1}}]\n"
            "talents: [{name: Rise, modifies: {schools: 1}}]",
            {"schools": {"Up": 1}, "skills": None, "talents": None, "charms": None},
            'schools → "Rise" → learnt → schools',
        ),
    ],
)
def test_a_circle_is_named(project, more, changes, circle):
    write_academy(project, more, **changes)
    (problem,) = (one for one in found() if one.startswith("circular-modifiers"))
    assert problem.endswith(circle)


def test_a_modifier_may_read_its_number_as_it_was(project):
    write_academy(project, "gear: [{name: Wings, modifies: {pace: unmodified.pace}}]", gear="Wings")
    assert (found(), ada().values["pace"]) == ([], 12)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("{multiply: 10 ^ 18}", "makes a number past"),
        ('"sum(a * b for a in steps(1, 999) for b in steps(1, 999))"', "more than 500,000 steps"),
        ("1 / (level - 1)", "divides by zero"),
    ],
)
def test_the_limits_on_work_hold(project, rule, said):
    write_academy(project, f"gear: [{{name: Odd, modifies: {{pace: {rule}}}}}]", gear="Odd")
    (problem,) = found()
    assert said in problem
    assert "more.yaml:2:" in problem


@pytest.mark.parametrize(
    ("changes", "problems"),
    [
        ({}, []),
        (
            {"schools": {"Blade": 4}, "talents": ["Aim", "Train", "Train"], "raises": ["Eye"] * 4},
            [],
        ),
        (
            {"talents": ["Aim", "Aim"]},
            ["not-offered: Talents: Aim can be chosen only once; remove one"],
        ),
        ({"talents": ["Aimm"]}, ['unknown-name: unknown talent "Aimm"; did you mean "Aim"?']),
        ({"schools": {"Blade": 3}, "talents": ["Aim", "Brace"]}, []),
        (
            {"schools": {"Blade": 1, "Tome": 1}, "skills": ["Swim", "Climb", "Sneak"]},
            [
                "still-to-choose: Charms (Tome): Ada has 1 still to choose, from Ward",
                "unmet-requirement: Ada cannot have Tome, which requires "
                'count(schools) = 1 or scores["Eye"] >= 2; count(schools) is 2 and '
                'scores["Eye"] is 1',
            ],
        ),
        (
            {"schools": {"Blade": 1, "Tome": 1}, "scores": {"Arm": 1}, "charms": ["Mend", "Ward"]},
            [
                "unmet-requirement: Ada cannot have Tome, which requires "
                'count(schools) = 1 or scores["Eye"] >= 2; count(schools) is 2 and '
                'scores["Eye"] is 0',
                "still-to-choose: Skills (Blade): Ada has 1 still to choose, from Sneak",
            ],
        ),
        (
            {"skills": ["Climb"], "talents": None},
            [
                "still-to-choose: Talents (Style): Ada has 1 still to choose, from Aim or Brace",
                "still-to-choose: Skills (Blade): Ada has 1 still to choose, from Sneak or Swim",
            ],
        ),
        (
            {"skills": ["Climb", "Swim", "Sneak"], "charms": ["Mend", "Fly"], "raises": ["Arm"]},
            [
                "not-offered: Charms: Ada cannot choose Fly; remove it",
                "not-offered: Raises: Ada cannot choose Arm; remove it",
                "not-offered: Skills: Sneak is one more than Ada may choose; remove one",
            ],
        ),
        (
            {"schools": {"Blade": 3}, "talents": ["Aim", "Train"], "raises": ["Arm", "Arm"]},
            [],
        ),
        (
            {"schools": {"Blade": 3}, "talents": ["Heave", "Aim"], "gear": ["Belt"]},
            [],
        ),
        (
            {"gear": ["Bow"], "favourite": "Mail"},
            ["not-offered: Favourite: Ada cannot choose Mail; choose Bow"],
        ),
    ],
)
def test_picks_are_matched_to_what_is_offered(project, changes, problems):
    write_academy(project, **changes)
    assert found() == problems


def test_an_event_holds_its_party_to_what_its_campaign_offers(project):
    more = "campaigns: [{name: Lean, lean: true}]\n"
    write_academy(project, more + "events: [{name: Night, campaign: Lean, party: [Ada]}]")
    lean = GAME.replace("  character:", "  campaign: {fields: {lean: boolean}}\n  character:")
    project.write("content/game.yaml", lean.replace("count: s.value", "count: not campaign.lean"))
    assert found() == ["breaks-campaign: in Night, Charms: Ada cannot choose Mend; remove it"]


def test_a_game_that_extends_another_keeps_its_entries_rules(project):
    write_academy(project)
    bo = {**ADA, "name": "Bo", "gear": ["Belt"]}
    project.write("content/b.yaml", {"game": "annex", "extends": "academy", "characters": [bo]})
    assert "Arm 3 = 1 + Belt 2" in project.run("show", "--name", "Bo").stdout


@pytest.mark.parametrize(
    ("amount", "explained"),
    [(4, "Arm 3 = 1 + Odd 4 − Limit 2"), (-2, "Arm 0 = 1 − Odd 2 + Limit 1")],
)
def test_a_field_stays_within_its_limits(project, amount, explained):
    write_academy(
        project, f"gear: [{{name: Odd, modifies: {{scores.Arm: {amount}}}}}]", gear=["Odd"]
    )
    assert explained in sums(ada())


def test_a_modifier_is_no_advance(project):
    write_academy(project, gear=["Belt"])
    traits = (
        "    advances: [scores]\n    derived:\n      cost: sum(t.value - t.start for t in traits)"
    )
    project.write("content/game.yaml", GAME.replace("    derived:", traits))
    assert (ada().values["arm"], ada().values["cost"]) == (3, 0)


def test_too_many_modifiers_are_refused(project):
    many = ", ".join(["1"] * 10)
    gear = "".join(f"\n  - {{name: G{n}, modifies: {{to_hit: [{many}]}}}}" for n in range(250))
    write_academy(project, f"gear:{gear}", gear=[f"G{n}" for n in range(250)])
    assert any("has over 2,000 modifiers" in one for one in found())


def test_an_illegal_pick_is_reported_at_its_name(project):
    write_academy(project, charms=["Mend", "Fly"], gear=["Bow", {"name": "Male", "count": 2}])
    places = [pointed_at(project, one) for one in sheetpress.check().problems]
    assert places == ["Fly", "Male"]


def test_a_misspelt_name_is_not_followed_by_advice_to_drop_what_it_offers(project):
    game = """\
game: tiny
kinds:
  knack: {fields: {offers: offers}}
  character:
    fields: {knacks: {type: knack, many: true}, skills: {choices: [Swim], many: true, choose: 0}}
knacks: [{name: Otter, offers: {skills: 1}}]
characters: [{name: Ada, knacks: [Oter], skills: [Swim]}]
"""
    project.write("content/game.yaml", game)
    assert [one.code for one in sheetpress.check().problems] == ["unknown-name"]


SECRETS = """\
gear:
  - {name: Idol, secret: true, modifies: {guard: +5}}
  - {name: Ring, hex: {guard: -7}, modifies: {fate: +1, pace: +1}, requires: doom < 9}
  - {name: Crown, modifies: {guard: +20}, secret: false}
charms: [{name: Zephyr Gate, secret: true, schools: [Blade]}]
"""


def test_no_secret_shows_in_a_public_figure_or_list(project):
    write_academy(project, SECRETS, gear=["Ring", {"name": "Idol", "count": 2}], vault=["Crown"])
    assert ada().values["guard"] == 30
    view = ada(players=True)
    assert "Guard 12 = 10 + Eye 1 + Parry 1" in sums(view)
    assert "Zephyr Gate" not in [one["name"] for one in view.values["every charm"]]
    project.run("build")
    printed = " ".join(page.text for page in project.pdf("sheets/academy/ada.pdf"))
    assert ("Ring" in printed, "Idol" in printed, "Crown" in printed) == (True, False, False)
    project.run("sheets", "--name", "Ada")
    assert "Game master only" in project.pdf("sheets/academy/ada-secret.pdf")[0].text
    assert "Game master only" not in printed
    published = b"".join(
        text for name, text in project.outputs().items() if "site/academy/" in name
    )
    assert b"Pace +1" in published
    for secret in (b"Idol", b"Zephyr", b"doom", b"Fate +1", b"hex", "−7".encode()):
        assert secret not in published


def test_what_only_a_secret_offers_is_a_secret(project):
    curse = "gear:\n  - {name: Idol, secret: true, offers: {skills: 1, talents: 1}}\n"
    picks = {"skills": ["Lore", "Climb", "Swim"], "talents": ["Train", "Aim"]}
    write_academy(project, curse, gear=["Idol"], raises=["Arm", "Arm"], **picks)

    whole, seen = ada(), ada(players=True)

    assert (found(), whole.values["arm"], seen.values["arm"]) == ([], 3, 1)
    assert (seen.entry.get("skills"), seen.entry.get("talents")) == (["Climb", "Swim"], ["Aim"])
    assert not seen.problems
    assert whole.values.public["arm"] == 1


def test_a_spreadsheet_gives_the_same(project):
    write_academy(project, gear=["Cloak", "Boots"])
    rows = "Name,Modifies,Requires\nCloak,guard +1; pace -1,level >= 1\n"
    rows += 'Boots,"pace: {multiply: 2, when: this.worn}; scores.Eye: +1",\n'
    project.write("content/gear.csv", rows)
    project.write(
        "content/characters.csv",
        "Name,Schools,Scores,Gear\n"
        'Bo,Tome 1,"Arm 1, Eye 1","Cloak, Boots (worn, count 2), Bow x3"\n',
    )
    project.write("sheetpress.yaml", "system: academy")
    shown = project.run("show", "--name", "Bo").stdout
    assert "Gear: Cloak; Boots (Count 2, Worn); Bow (Count 3)" in shown
    assert "Pace 10 = 6 − Cloak 1 + Boots 5" in shown
    assert "Guard 13 = 10 + Eye 2 + Cloak 1" in shown
