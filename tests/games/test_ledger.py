"""What a character earns and spends, and what a live sheet sends back."""

import pytest
import yaml

import sheetpress
from support.links import write_link
from support.sheets import views

RANKS = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
HERO = {"name": "Hero", "archetypes": {"thief": 4}, **RANKS, "advances": {"physical": 6}}
PARTY = """\
system: dude
characters:
  # Our lead.
  - name: Ada
    dudeness: 4
    Chips:
      white: 1  # after the heist
    gm_notes: |
      She is the mole.

  - {name: Bo, dudeness: 3}
"""


def found(project):
    return [(one.code, one.message) for one in sheetpress.check(project.root / "content").problems]


def sent(name, counts=(), **changes):
    character = {"name": name, "counts": dict(counts), **changes}
    content = {"system": "dude", "x-update": True, "characters": [character]}
    return write_link(content)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ([], None),
        ([("01", {"earned": 11})], None),
        ([("02", {"spent": 11}), ("01", {"earned": 11})], None),
        ([("01", {"earned": 10})], "cost 11, but their ledger has 10 to spend"),
        ([("01", {"earned": 12, "used": 2})], "cost 11, but their ledger has 10 to spend"),
        ([("01", {"spent": 11}), ("02", {"earned": 11})], "by 2025-02-01, Hero has spent 11 more"),
        ([("30", {"earned": 11})], '"2025-02-30" is not a date'),
    ],
)
def test_advances_are_held_to_the_ledger(project, lines, said):
    ledger = [{"date": f"2025-02-{day}", **amounts} for day, amounts in lines]
    hero = HERO | {"ledger": ledger}
    project.write("content/a.yaml", {"system": "happy-fun", "characters": [hero]})
    assert [said in message for _, message in found(project)] == ([True] if said else [])


@pytest.mark.parametrize(("earned", "codes"), [(14, []), (13, ["overspent-ledger"])])
def test_dudeness_costs_white_chips_of_which_some_are_held_at_the_start(project, earned, codes):
    ada = {"name": "Ada", "dudeness": 4, "advances": {"dudeness": 6}}
    project.powers(characters=[ada | {"ledger": [{"date": "2025-01-01", "earned": earned}]}])
    assert [code for code, _ in found(project)] == codes


def test_a_game_of_ones_own_keeps_a_ledger_and_counts(project):
    kind = {"fields": {"wits": "integer"}, "advances": ["wits"], "tracks": {"breath": 4}}
    kind["ledger"] = {"cost": "3 * (wits - start.wits)", "start": 2}
    posy = {"name": "Posy", "wits": 1, "advances": {"wits": 3}, "counts": {"braeth": 1}}
    posy["ledger"] = [{"date": "2025-01-01", "earned": 3}]
    project.write(
        "content/a.yaml", {"game": "a", "kinds": {"character": kind}, "characters": [posy]}
    )
    problems = dict(found(project))
    assert "cost 6, but their ledger has 5 to spend (Experience)" in problems["overspent-ledger"]
    assert 'did you mean "breath"' in problems["unknown-count"]


def test_an_update_changes_only_its_own_values_and_only_once(project):
    file = project.write("content/party.yaml", PARTY)
    line = {"date": "2025-03-14", "earned": 8, "note": "Won: just"}
    for _ in range(2):
        for name, rank in (("Ada", 5), ("Bo", 4)):
            link = sent(name, {"white": 2, "red": 1}, advances={"dudeness": rank}, ledger=[line])
            project.run("import", link)
    written = "{date: '2025-03-14', earned: 8, note: 'Won: just'}"
    opening = "{date: '2025-03-14', used: 3, id: brought-forward}"
    ledger = f"ledger:\n      - {opening}\n      - {written}"
    assert file.read_text() == (
        PARTY.replace("heist", "heist\n      red: 1")
        .replace("mole.", f"mole.\n    advances: {{dudeness: 5}}\n    {ledger}")
        .replace(
            "dudeness: 3}",
            f"dudeness: 3, advances: {{dudeness: 4}}, ledger: [{written}], "
            "chips: {white: 5, red: 1}}",
        )
    )
    project.run("check", "--strict")


@pytest.mark.parametrize(
    ("link", "exit_code", "said"),
    [
        (sent("Cy"), 2, "not in this project"),
        (sent("Bo", dudeness=9), 2, "not what a live sheet sends"),
        (sent("Bo", advances={"dudeness": "high"}), 2, "not what a live sheet sends"),
        (sent("Bo", advances={"money": 9}), 2, "cannot be advanced"),
        (sent("Bo", {"red": 99}), 1, "over the cap"),
        (sent("Bo", advances={"dudeness": 4}, ledger=[{"date": "2025-01-01"}]), 1, "cost 6"),
        (sent("Di", {"red": 1}), 2, "chips.red: 1"),
    ],
    ids=range(7),
)
def test_an_update_that_does_not_fit_changes_nothing(project, link, exit_code, said):
    text = PARTY + "  - {name: Di, dudeness: 3, chips: &shared {red: 0}}\n"
    file = project.write("content/party.yaml", text)
    assert said in project.run("import", link, exit_code=exit_code).output
    assert file.read_text() == text


def test_a_link_that_does_not_say_its_starts_raises_health_once(project):
    hero = HERO | {"powers": {"Zap": 3}, "counts": {"uses Zap": 1}}
    content = {"system": "happy-fun", "characters": [hero], "powers": [{"name": "Zap"}]}
    file = project.write("content/a.yaml", content)
    update = {"name": "Hero", "advances": {"health": 5, "powers": {"Zap": 4}}}
    update["counts"] = {"health": 4, "uses Zap": 1}
    link = write_link({"system": "happy-fun", "x-update": True, "characters": [update]})
    project.run("import", link)
    assert "Nothing in it is new" in project.run("import", link).output
    assert yaml.safe_load(file.read_text())["characters"][0]["counts"] == {"uses Zap": 2}


def test_a_corrected_line_keeps_its_place_and_the_comments_in_it(project):
    line = "- date: 2025-01-01  # a Tuesday\n        earned: 1\n        id: abc\n"
    text = f"system: dude\ncharacters:\n  - name: Bo\n    dudeness: 3\n    ledger:\n      {line}"
    file = project.write("content/a.yaml", text)
    project.run("import", sent("Bo", ledger=[{"date": "2025-01-01", "earned": 2, "id": "abc"}]))
    corrected = "- # a Tuesday\n        {date: '2025-01-01', earned: 2, id: abc}\n"
    assert file.read_text() == text.replace(line, f"{corrected}    chips: {{white: 5}}\n")


def test_a_ledgers_track_must_exist(project):
    character = {"ledger": {"track": "gold"}}
    project.write("content/a.yaml", {"game": "a", "kinds": {"character": character}})
    assert found(project) == [("bad-game", 'there is no track "gold"')]


def test_what_is_filled_in_is_on_paper_too(project):
    kit = {"name": "Kit", "npc": True, "filled_in": {"mild": "Black eye", "Debt": "Two crowns"}}
    project.write("content/a.yaml", {"system": "fate", "characters": [kit]})
    [view] = views("character", project.root / "content")
    rows = {(row.label, row.value) for block in view.sheet.walk() for row in block.rows}
    assert rows >= {("Mild", "Black eye"), ("Debt", "Two crowns")}


def test_uses_that_were_spent_are_ticked_on_paper(project):
    ranks = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
    ida = {"name": "Ida", "archetypes": {"thief": 4}, "powers": {"Ray": 3}, **ranks}
    content = {"characters": [ida | {"counts": {"uses ray": 1}}], "powers": [{"name": "Ray"}]}
    project.write("content/a.yaml", {"system": "happy-fun", **content})
    [view] = views("character", project.root / "content")
    assert [(card.boxes, card.spent) for card in view.cards] == [(3, 2)]


def test_an_advance_is_one_whichever_language_names_it(project):
    skills = {"type": "integer", "keys": "text"}
    character = {"fields": {"skills": skills}, "advances": ["skills"]}
    character["derived"] = {"base": "sum(usual[one.name] for one in skills)"}
    game = {"game": "ferry", "tables": {"usual": {"Rowing": 1, "Knots": 1}}}
    game["translations"] = {"de": {"Rowing": "Rudern", "Knots": "Knoten"}}
    bo = {"name": "Bo", "skills": {"Knots": 3}, "advances": {"skills": {"Rudern": 1}}}
    project.write("content/game.yaml", game | {"kinds": {"character": character}})
    file = project.write("content/bo.yaml", {"system": "ferry", "characters": [bo]})
    project.write("sheetpress.yaml", "language: de")
    raised = {"name": "Bo", "advances": {"skills": {"Rowing": 2, "Knoten": 1}}}
    project.run("import", write_link({"system": "ferry", "x-update": True, "characters": [raised]}))
    assert file.read_text().endswith("skills:\n      Rudern: 2\n")


def test_a_character_with_no_campaign_is_noted_only_if_there_is_one(project):
    project.write("content/party.yaml", PARTY)
    assert "no campaign" not in project.run("check").output
    project.write("content/world.yaml", {"system": "dude", "campaigns": [{"name": "Noir"}]})
    assert "Ada and Bo have no campaign" in project.run("check", "--strict").output
