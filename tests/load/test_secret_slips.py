"""Slips that would publish a secret are errors, and the players' library holds none."""

from dataclasses import replace

import pytest

from sheetpress.model.content.library import Library
from sheetpress.model.content.players import for_players
from support.loading import Loaded

POWER = "system: dude\npowers:\n  - name: Sword\n    "
CARD = "system: generic\npowers:\n  - name: Sword\n    fields:\n      Cost: 1\n      "
HERO = "system: dude\ncharacters:\n  - name: Ann\n    dudeness: 3\n    "
EVENT = "system: dude\nevents:\n  - name: Shoot\n    "


def found(project, text):
    project.write("content/a.yaml", text)
    return [(problem.code, problem.line, problem.column) for problem in Loaded().problems]


@pytest.mark.parametrize(
    "text",
    [
        POWER + "description: |\n      Sharp.\n      gm_notes: Cursed.",
        POWER + "description: >-\n      Sharp.\n      gm_notes: Cursed.\n      Very much so.",
        POWER + "description: |\n      Sharp.\n      GM Notes: |\n        Cursed.",
        POWER + 'description: "A\n      sword.\n      gm-notes: Cursed."',
        POWER + "description: |\n      Sharp.\n      gm_notes:Cursed.",
        POWER + "description: |\n      Sharp.\n      secret: yes  # until act two",
        POWER + "gm_notes: |\n      Cursed.\n      secret: true",
        HERO + "bonds:\n      gm_notes: A spy.\n      Bo: My friend.",
        EVENT + "description: |\n      Come.\n      cast:\n      - Villain",
        HERO + "player_secret: |\n      gm_notes: A spy.",
        CARD + "gm_notes: Cursed.",
        CARD + "GM Notes: Cursed.",
        CARD + "secret: true",
    ],
)
def test_a_swallowed_secret_is_an_error(project, text):
    assert found(project, text) == [("swallowed-secret", 6, 7)]


@pytest.mark.parametrize(
    ("group", "leaks"),
    [
        ("roles:\n  Ann:\n    hook: |\n      Hi.\n      player_secret: A spy.", True),
        ("roles:\n  Ann:\n    bonds:\n    - Hi.\n    - player_secret: A spy.", True),
        ("roles:\n  Ann:\n    player_secret: |\n      Hi.\n      gm_notes: A spy.", True),
        ("roles:\n  Ann:\n    gm_notes: |\n      Hi.\n      player_secret: A spy.", False),
        ("handouts:\n- name: Note\n  text: |\n    Hi.\n    gm_notes: Forged.", True),
        ("handouts:\n- name: Note\n  text: |\n    Hi.\n    from: Bo", False),
        ("scenes:\n- name: End\n  gm_notes: |\n    Hi.\n    secret: true", True),
    ],
)
def test_a_secret_is_found_at_any_depth(project, group, leaks):
    problems = found(project, EVENT + group.replace("\n", "\n    "))
    assert [one[:2] for one in problems] == [("swallowed-secret", 8)] * leaks


@pytest.mark.parametrize(
    "text",
    [
        POWER + "description: |\n      Sharp.\n      damage: 2",
        POWER + "description: >\n      Sharp\n      tags:\n        - steel",
        POWER + "Description: |\n      Sharp.\n      Range: touch",
        POWER + "gm_notes: |\n      Cursed.\n      uses: 2",
        CARD + "description: Sharp.",
        CARD + "copies: 2",
    ],
)
def test_any_other_swallowed_field_is_a_doubt(project, text):
    assert found(project, text) == [("swallowed-field", 6, 7)]


@pytest.mark.parametrize(
    "text",
    [
        CARD + "gm_note: Cursed.",
        CARD + "Spoiler: Cursed.",
        CARD + "For the GM: Cursed.",
        POWER + "description: |\n      Sharp.\n      Secret: it is cursed",
        POWER + "description: |\n      Sharp.\n      ||It is cursed.||",
        POWER + "description: |\n      Sharp.\n      gm_note: Cursed.",
        POWER + "description: |\n      Sharp.\n      DM's notes: Cursed.",
    ],
)
def test_a_label_that_is_for_the_game_master_is_an_error(project, text):
    assert found(project, text) == [("possible-secret", 6, 7)]


@pytest.mark.parametrize(
    "text",
    [
        POWER + "description: |\n      Range: touch. Roll in\n      secret: it may break.",
        POWER + "description: >\n      Mind its\n      range: it is short, and\n      so are you.",
        POWER + "description: |\n      It does\n      damage: a lot.",
        POWER + "description: |\n      ```\n      gm_notes: Sample.\n      ```",
        POWER + "gm_notes: |\n      One.\n      GM notes: two.",
        "system: dude\npowers:\n  - {description: 'a: b',\n      name: X,\n      gm_notes: c}",
        CARD + "Source: Book\n      Type: Fire\n      Notes: None\n      Secret: A door",
    ],
)
def test_prose_and_labels_may_have_the_words_of_fields(project, text):
    assert found(project, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Sharp. gm_notes: Cursed.",
        "Sharp.\n    gm_notes: Cursed.",
        "Sharp.\\n\\n> **GM only:** Cursed.",
        "Sharp. (Keeper's eyes only: cursed.)",
    ],
)
def test_a_remark_for_the_game_master_in_public_text_is_an_error(project, text):
    assert [code for code, *_ in found(project, f'{POWER}description: "{text}"')] == [
        "possible-secret"
    ]
    assert found(project, f'{POWER}gm_notes: "{text}"') == []


def test_notes_in_a_cell_of_public_text_are_an_error(project):
    project.write("content/a.csv", 'Name,Description\nSword,"Sharp.\nGM notes: cursed"\n')
    assert Loaded(system="generic").codes == ["swallowed-secret"]


@pytest.fixture
def people(project):
    characters = [{"name": name, "dudeness": 3} for name in ("Baron Xyzzy", "Ann")]
    project.write("content/cast.yaml", {"system": "dude", "characters": characters})
    project.write("content/night.yaml", "system: dude\nevents: [{name: Night, party: [Ann]}]")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("e.yaml", EVENT + "casts: [Baron Xyzzy]"),
        ("e.yaml", EVENT + "villains: [Baron Xyzzy]"),
        ("e.yaml", EVENT + "cast: [Baron Xyzy]"),
        ("e.yaml", EVENT + "cast: [The Boss]"),
        ("e.yaml", EVENT + "cats: [Barn Xyzy]"),
        ("e.yaml", EVENT + "cast: Baron Xyzzy, Ann"),
        ("e.yaml", EVENT + "cast [Baron Xyzzy]"),
        ("e.yaml", EVENT + "cast: [Baron Xyzzy"),
        ("e.yaml", EVENT + "cast:\n      - name: Baron Xyzzy"),
        ("e.yaml", EVENT + "cast: []\n    cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT + "hours: 2\ncast: [Baron Xyzzy]"),
        ("e.yaml", EVENT + "description: |\n      Come.\n      cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT.replace("events", "event") + "cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT.replace("events", "powers") + "cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT.replace("dude", "dud") + "cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT.replace("dude", "happy-fun") + "cast: [Baron Xyzzy]"),
        ("e.yaml", EVENT.replace("name", "nmae") + "cast: [Baron Xyzzy]"),
        ("e.json", '{"system": "dude", "events": [{"name": "E", "casts": ["Baron Xyzzy"]}'),
        ("e.csv", "System,Kind,Name,Casts\ndude,event,Shoot,Baron Xyzzy\n"),
        ("e.csv", "Event;Cast\nShoot;Baron Xyzzy\n"),
    ],
)
def test_a_slip_in_an_event_elsewhere_stops_whoever_it_may_hide(project, people, name, text):
    project.write(f"content/{name}", text)
    (problem,) = Loaded("content/cast.yaml").problems
    assert problem.code == "broken-dependency"
    assert problem.message.startswith('"Baron Xyzzy" may be a secret')
    assert f"content/{name}:" in problem.message


@pytest.mark.parametrize("text", [EVENT + "hours: long", POWER + "rang: Baron Xyzzy"])
def test_an_error_elsewhere_that_hides_no_cast_stops_nothing(project, people, text):
    project.write("content/e.yaml", text)
    assert Loaded("content/cast.yaml").codes == []


def test_players_know_neither_a_secret_nor_who_has_it(project):
    project.powers(
        {"name": "Sling"},
        {"name": "Curse", "secret": True},
        characters=[{"name": "Ann", "dudeness": 3, "powers": ["Curse", "Sling"], "campaign": "C"}],
        campaigns=[{"name": "C", "secret": True, "max_dudeness": 4, "description": "Mars."}],
    )
    players = for_players(Loaded().library)
    assert [entry.name for entry in players.selected] == ["Sling", "Ann", "Fist"]
    assert players.get("dude", "character", "Ann").get("powers") == ["Sling"]
    campaign = players.get("dude", "campaign", "C")
    assert campaign.data == {"name": "Untitled campaign", "max_dudeness": 4}
    assert players.is_secret(campaign)


def test_a_game_may_keep_any_field_of_any_kind_secret(project):
    project.powers({"name": "Sling", "range": "far", "damage": 1})
    entry = replace(Loaded().entries[0], kind="relic", schema={"range": {"x-secret": True}})
    library = Library((entry,), (entry,))
    assert library.is_secret(entry, "range")
    assert not library.is_secret(entry, "damage")
    assert for_players(library).selected[0].data == {"name": "Sling", "damage": 1}
