import pytest
import yaml

from support.project import REPOSITORY


def campaign(project, system, **fields):
    content = {"system": system, "campaigns": [{"name": "Test", **fields}]}
    project.write(f"content/{system}.yaml", content)


def drafted(project, *options):
    return yaml.safe_load(project.run("party", *options).stdout)["characters"]


@pytest.mark.parametrize(
    ("system", "fields"),
    [
        ("dude", {"max_dudeness": 1}),
        ("happy-fun", {"points": 30, "max_rank": 1}),
        ("happy-fun", {"genre": "epic", "points": 60, "tags": ["science fiction"]}),
    ],
)
def test_parties_saved_one_after_another_add_no_problem(project, system, fields):
    campaign(project, system, **fields)
    for name in ("first", "second"):
        project.write(f"content/{name}.yaml", "")  # as a shell does before the command runs
        text = project.run("party", "--campaign", "test", "--count", 30).stdout
        project.write(f"content/{name}.yaml", text)
    assert "60 characters" in project.run("check", "--strict").stdout


def test_the_seed_decides_the_party(project):
    campaign(project, "happy-fun", points=30)
    first = drafted(project)
    assert len(first) == 6
    assert first == drafted(project, "--seed", 1) != drafted(project, "--seed", -1)


def test_only_powers_that_suit_the_campaign_are_dealt(project):
    campaign(project, "dude", tags=["fantasy"])
    dealt = {power for one in drafted(project) for power in one["powers"]}
    fantasy = yaml.safe_load((REPOSITORY / "content/dude/powers/fantasy.yaml").read_text())
    assert dealt == {"Magic Arrow", *(power["name"] for power in fantasy["powers"])}


def test_own_powers_come_first_whatever_their_names_but_a_villains_last(project):
    names = ["no", "1e3", "Fire, Ice: Both", "Ünï #1", "[Redacted]", "null"]
    project.powers(
        *({"name": name} for name in (*names, "Doom")),
        campaigns=[{"name": "Yes: No"}],
        characters=[{"name": "Villain", "role": "boss", "dudeness": 9, "powers": ["Doom"]}],
        events=[{"name": "Finale", "cast": ["Villain"]}],
    )
    text = project.run("party").stdout
    assert {one["powers"][0] for one in yaml.safe_load(text)["characters"]} == set(names)
    assert "Doom" not in text
    project.write("content/drafted.yaml", text)
    project.run("check", "--strict")


def test_settings_give_the_defaults(project):
    campaign(project, "dude")
    project.write("sheetpress.yaml", {"party": {"campaign": "Test", "count": 2, "seed": 9}})
    assert drafted(project) == drafted(project, "--seed", 9, "--count", 2)
    project.write("sheetpress.yaml", "party: {campaign: Tset}")
    assert project.run("party", exit_code=1).stderr.startswith("sheetpress.yaml:1:19: error:")


def test_a_name_in_both_games_needs_a_system(project):
    campaign(project, "dude")
    campaign(project, "happy-fun")
    assert "--system" in project.run("party", "--campaign", "Test", exit_code=2).stderr
    assert "dudeness" in drafted(project, "--campaign", "Test", "--system", "dude")[0]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"points": 5}, "at least 6 points, and it gives 5; raise its points [no-legal-character]"),
        ({"points": 9000}, 'no character that was tried passes the check "unspent-points"'),
    ],
)
def test_an_impossible_campaign_is_an_error_that_says_why(project, fields, reason):
    campaign(project, "happy-fun", **fields)
    failed = project.run("party", exit_code=1)
    assert failed.stderr.startswith("content/happy-fun.yaml:")
    assert reason in failed.stderr and failed.stdout == ""


@pytest.mark.parametrize(
    ("options", "advice"),
    [(("--campaign", "Tests"), 'did you mean "Test"?'), (("--count", 0), "from 1 to 50")],
)
def test_wrong_usage(project, options, advice):
    campaign(project, "dude")
    assert advice in project.run("party", *options, exit_code=2).stderr
