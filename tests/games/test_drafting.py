"""`party` for a game that is only a file."""

from statistics import mean, stdev

import pytest
import yaml

import sheetpress
from support.builder import builder_data
from support.drafted_games import BUDGET, DELVE, POINT_BUY
from support.own_game import problems, shown, write_game


def saved(project, *options):
    """The drafted characters as `show` has them, once they pass a strict check."""
    text = project.run("party", *options).stdout
    project.write("content/drafted.yaml", text)
    assert problems() == []
    names = [one["name"] for one in yaml.safe_load(text)["characters"]]
    return [one for one in shown(project) if one["name"] in names]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_with_nothing_written_everyone_differs_and_spends_the_budget(project, seed):
    write_game(project, BUDGET)
    party = saved(project, "--seed", seed)
    assert [one["derived"]["spent"] for one in party] == [7] * 6
    traits = ("grit", "skills", "gear", "class", "packed")
    assert len({str([one.get(key) for key in traits]) for one in party}) == 6


def test_the_seed_decides_the_party(project):
    write_game(project, BUDGET)
    first, again, other = (project.run("party", "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other


def test_a_campaign_sets_the_budget(project):
    write_game(project, BUDGET)
    project.write("content/c.yaml", "{system: marsh, campaigns: [{name: Rich, points: 6}]}")
    party = saved(project, "--count", 2)
    assert [(one["campaign"], one["derived"]["spent"]) for one in party] == [("Rich", 9)] * 2


def test_an_exact_total_far_from_the_start_is_found(project):
    project.write("content/game.yaml", POINT_BUY)
    party = saved(project, "--system", "guild", "--count", 4)
    assert all(3 * one["might"] + 2 * one["wits"] == 120 and one["moves"] for one in party)
    assert {one["playbook"] for one in party} == {"One", "Two"}
    text = (project.root / "content/drafted.yaml").read_text()
    assert "level" not in text and "Doom" not in text


def test_hints_are_followed(project):
    hints = """
        draft:
          name: [Ada, Marit, Bo]
          motto: [Row on, Mind the eels]
          level, luck: {deal: [9, 3]}
          skills: {names: [a, b, c, d, e], deal: {Gifted: 1, Very Handy: 2}}
          gear: {from: "[g for g in ['Wick', 'Oilskin', 'Nothing']]", count: 1 if level > 5 else 2}
          packed: {count: 0}
          chips.white: 7
    """
    write_game(project, hints)
    party = saved(project, "--count", 2)
    assert {one["name"] for one in party} == {"Ada", "Bo"}
    assert {one["motto"] for one in party} == {"Row on", "Mind the eels"}
    for one in party:
        assert {one["level"], one["luck"]} == {9, 3} and one["chips"]["white"] == 7
        assert sorted(one["skills"].values()) == [1, 1, 2] and not one.get("packed")
        assert len(one["gear"]) == (1 if one["level"] > 5 else 2) and "Boathook" not in one["gear"]


@pytest.mark.parametrize(
    ("hint", "column", "words"),
    [
        ("girt: [1]", 13, 'did you mean "grit"?'),
        ("grit: [Gifted, Superb]", 28, "Superb"),
        ("grit: {count: 2}", 20, "holds one value"),
        ("grit, luck: {deal: [1, 2]}", 13, "different types"),
        ("level, luck: {deal: [1]}", 33, "give as many values"),
        ("luck: motto", 19, "does not suit the field"),
        ("chips: [1]", 13, "as in chips.white"),
    ],
)
def test_a_mistake_in_a_hint_is_reported_where_it_is(project, hint, column, words):
    write_game(project, f"draft:\n        {hint}")
    [problem] = problems()
    assert problem.startswith(f"31:{column} ") and words in problem


@pytest.mark.parametrize(
    ("character", "words"),
    [
        ("checks: {weak: {error: 'given(grit, 0) < 9'}}", 'passes the check "weak"; at best,'),
        ("draft: {skills: {names: [a], deal: [1, 2]}}", '"skills" needs 2 to choose from'),
        ("derived: {x: 1 / (level - level)}", "divides by zero"),
        ("tracks: {x: {max: 1 / (level - level)}}", "divides by zero"),
    ],
)
def test_what_cannot_be_drafted_says_why(project, character, words):
    write_game(project, character, crew="system: marsh")
    failed = project.run("party", exit_code=1)
    assert words in failed.stderr and "[cannot-draft]" in failed.stderr and not failed.stdout


def test_too_few_different_characters(project):
    project.write(
        "content/game.yaml", "{game: g, kinds: {character: {fields: {c: {choices: [a, b]}}}}}"
    )
    assert "only 2 different characters" in project.run("party", exit_code=1).stderr


@pytest.mark.parametrize("base", ["dude", "happy-fun"])
def test_a_game_that_extends_a_built_in_one_gets_its_own_fields(project, base):
    game = f"""
        game: spooky
        extends: {base}
        kinds:
          character:
            fields: {{sanity: {{type: integer, min: 1, max: 9, required: true}}}}
            checks: {{mad: {{warning: sanity < 7}}}}
    """
    project.write("content/game.yaml", game)
    assert all(one["sanity"] >= 7 and one["powers"] for one in saved(project, "--count", 3))


def test_a_switch_that_lifts_the_rules_is_left_alone(project):
    project.write(
        "content/game.yaml",
        """
        game: lifted
        kinds:
          character:
            fields: {npc: boolean, grit: {type: integer, required: true, max: 3}}
            checks: {weak: {error: grit < 9 and not npc}}
        """,
    )
    assert "cannot-draft" in project.run("party", "--system", "lifted", exit_code=1).stderr


def drafted(project, *options):
    return yaml.safe_load(project.run("party", *options).stdout)["characters"]


def test_what_is_rolled_falls_as_the_dice_do(project):
    project.write("content/game.yaml", DELVE)
    party = drafted(project, "--count", 50)
    totals = [one["might"] + one["wits"] for one in party]
    assert 19 < mean(totals) < 23 and 3.2 < stdev(totals) < 5.2  # 6d6 has 21 and 4.2
    assert {number for one in party for number in one["saves"].values()} == {10, 20, 30, 40}
    assert {one["omen"] for one in party} == {"A crow", *(f"{n} crows" for n in (2, 3, 4, 5))}
    names, prices = {"Miner": "Osk Hild", "Poacher": "Wren Tam"}, {"Axe": 8, "Sling": 4, "Club": 2}
    for one in party:
        assert one["name"].split()[0] in names[one["background"]]
        assert len(set(one["weapons"])) == 2 and not {"concept", "quote", "bonds"} & one.keys()
        left = one["gold"] - sum(prices.get(name, 1) for name in one["bought"])
        assert 0 <= left < min((n for k, n in prices.items() if k not in one["bought"]), default=9)
    assert len({one["name"] for one in party}) == 50
    pasts = {(one["background"], one.get("past")) for one in party}
    assert pasts == {
        ("Poacher", None),
        *(("Miner", p) for p in ("Flood", "Fire", "Fall", "0 left")),
    }
    assert {one.get("purse") for one in party} == {None, *(f"{n} pence" for n in (2, 3, 4, 5))}
    assert set(project.run("roll", "dAverage", "--count", 99).stdout.split()) == set("2345")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("roll: Omen", "roll: Omens", 'no table "Omens"; did you mean "Omen"?'),
        ("roll: 3d6", "roll: 3d6 +", '"3d6 +" cannot be rolled'),
        ("roll: 3d6", "roll: 4d6", '4d6 can give "24", which "might" cannot hold'),
        ("{roll: 1dAverage}", "{roll: Coins}", 'no table "Coins"'),
        ("roll: background.past", "roll: background.names", "not dice or a table"),
        ("Axe, sling,", "Axe, Spoon,", 'Weapon can give "Spoon"'),
        ("name: Omen,", "name: Omen, secret: true,", '"Omen" is a secret, but "omen" is not'),
    ],
)
def test_a_roll_that_cannot_work_is_reported_where_it_is(project, old, new, words):
    project.write("content/game.yaml", DELVE.replace(old, new))
    [problem] = sheetpress.check().problems
    assert words in problem.message and "{roll: " in problem.excerpt


@pytest.mark.parametrize("hint", ["3d6", "Omen", "{from: background.past.rows}"])
def test_what_is_meant_to_be_rolled_is_not_chosen_from(project, hint):
    project.write("content/game.yaml", DELVE.replace("omen: {roll: Omen}", f"omen: {hint}"))
    assert "to roll dice or on a table, write {roll: " in sheetpress.check().problems[0].message


def test_a_secret_table_is_rolled_only_for_a_secret_field(project):
    game = DELVE.replace("omen: text", "omen: {type: text, secret: true}")
    game = game.replace("name: Omen,", "name: Zzomen, secret: true,").replace("crow", "Zzcrow")
    project.write("content/game.yaml", game.replace("roll: Omen", "roll: Zzomen"))
    assert all("Zzcrow" in one["omen"] for one in drafted(project))
    project.run("site")
    data = builder_data(project.root / "output/site", "delve")
    assert "Zz" not in data and '"table":"Weapon"' in data


def test_cards_follow_the_campaigns_tags_in_any_game(project):
    crew = """
        system: marsh
        campaigns: [{name: Fen, tags: [reeds]}, {name: Port, tags: [docks]}]
        gear: [{name: Crane, tags: [docks]}, {name: Ray, tags: [science fiction]},
               {name: Punt, tags: [reeds, docks]}, {name: Knife, tags: [sharp]}, {name: Wick}]
    """
    write_game(project, "checks: {laden: {error: count(gear) > 4}}", crew=crew)
    party = drafted(project, "--campaign", "Fen")
    assert {name for one in party for name in one["gear"]} == {"Punt", "Knife", "Wick"}
    assert [one["name"] for one in party] == [f"Character {n}" for n in range(1, 7)]


@pytest.mark.parametrize("system", ["happy-fun", "fate"])
def test_in_another_language_no_english_is_made_up(project, system):
    project.write("sheetpress.yaml", "language: de")
    project.write("content/c.yaml", {"system": system, "campaigns": [{"name": "Moor"}]})
    for number, one in enumerate(drafted(project, "--count", 2), 1):
        assert one["name"] == f"Charakter {number}"
        assert not {"concept", "quote", "bonds", "expertise"} & one.keys()
        assert all(name.startswith("Archetypen") for name in one.get("archetypes", ()))
        assert one.get("high_concept", "Konzept").startswith("Konzept")


def test_no_budget_is_spent_on_a_count_from_play(project):
    game = """
    game: tired
    kinds:
      item: {}
      character:
        fields:
          might: {type: integer, required: true}
          fatigue: {type: integer, default: 0}
          gear: {type: item, many: true}
        tracks: {fatigue: {max: 10, now: fatigue}}
        checks: {overloaded: {error: count(gear) + fatigue > 10, message: Too much}}
    """
    project.write("content/game.yaml", yaml.safe_load(game))
    [drafted] = yaml.safe_load(project.run("party", "--count", 1).stdout)["characters"]
    assert "might" in drafted
    assert "fatigue" not in drafted
