import json

import pytest

GAME = """
    system: dude
    powers:
      - {name: Nail Gun, activation_time: 0, damage: 2, gm_notes: It jams.}
    characters:
      - name: The Key Grip
        dudeness: 5
        powers: [Nail Gun, Magic Arrow]
        chips: {white: 3, blue: 5, red: 0}
        money: 100
      - {name: The Crowd, role: extra, dudeness: 3}
    events:
      - {name: Shoot, party: [The Key Grip], cast: [The Crowd]}
"""


@pytest.fixture
def game(project):
    project.write("content/game.yaml", GAME)
    return project


def test_json_has_derived_values_and_fields_but_no_gm_notes(game):
    shown = json.loads(game.run("show", "--format", "json").stdout)
    grip, crowd = shown["characters"]
    assert (grip["name"], grip["system"]) == ("The Key Grip", "dude")
    assert (grip["derived"]["winnings"], grip["derived"]["odds"]["10"]) == (
        "130.00",
        "326977/623220",
    )
    assert (crowd["derived"]["hand_size"], crowd["derived"]["red_cap"]) == (None, 6)
    nail_gun, *borrowed = shown["powers"]
    assert nail_gun == {"name": "Nail Gun", "system": "dude", "activation_time": "0", "damage": 2}
    assert {power["name"] for power in borrowed} == {"Fist", "Magic Arrow"}
    assert (shown["drawbacks"], shown["events"][0]["derived"]["decks"]) == ([], 1)


def test_text_explains_each_value(game):
    text = game.run("show").stdout
    assert "Winnings 130.00 = money 100.00 + 3 white chips at 10% 30.00" in text
    assert "White chips: 3 of 10" in text and "White chips: 5 of 10" not in text
    assert "Blue chips 5 = DUDEness 5 (Magic Arrow costs blue)" in text
    assert "The Crowd (dude character; secret)" in text
    assert "Red chips 16 = The Key Grip 10 + The Crowd 6" in text
    assert text.endswith("Also 3 powers; see one with --name.\n")


def test_a_name_picks_one_entry_in_any_case(game):
    shown = json.loads(game.run("show", "--name", "the key grip", "--format", "json").stdout)
    assert [entry["name"] for entries in shown.values() for entry in entries] == ["The Key Grip"]
    assert "Damage: 3" in game.run("show", "--name", "Small Pistol").stdout
    assert "It jams" not in game.run("show", "--name", "Nail Gun").stdout


def test_an_unknown_name_is_wrong_usage(game):
    failed = game.run("show", "--name", "The Key Grp", exit_code=2)
    assert 'did you mean "The Key Grip"?' in failed.stderr and failed.stdout == ""


def test_a_broken_rule_is_reported_at_its_line_beside_the_sums(project):
    project.write("content/game.yaml", GAME.replace("red: 0", "red: 11"))
    failed = project.run("show", "--format", "json", exit_code=1)
    assert json.loads(failed.stdout)["characters"][0]["derived"]["red_cap"] == 10
    assert failed.stderr.startswith(
        "content/game.yaml:8:37: error: The Key Grip has 11 red chips, over the cap of 10; "
        "remove 1 [chips-over-cap]"
    )


def test_a_party_member_who_breaks_the_campaign_is_an_error_at_the_event(project):
    ending = "  - {name: Shoot, campaign: Low, party: [The Key Grip]}\n    campaigns:\n"
    text = GAME[: GAME.index("  - {name: Shoot")] + ending + "      - {name: Low, max_dudeness: 4}"
    project.write("content/game.yaml", text)
    error = project.run("show", exit_code=1).stderr.splitlines()[0]
    assert error.startswith("content/game.yaml:12:42: error:") and "[breaks-campaign]" in error


def test_the_settings_give_defaults(project):
    project.powers({"name": "Zap"}, {"name": "Pow"})
    project.write("sheetpress.yaml", "show: {format: json, name: pow}\n")
    assert json.loads(project.run("show").stdout)["powers"] == [{"name": "Pow", "system": "dude"}]
    assert project.run("show", "--format", "text", "--name", "Zap").stdout.startswith("Zap")
