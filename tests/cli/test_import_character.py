"""`import` of a player's character, from a link or a file."""

import base64
import zlib

import pytest

from sheetpress.load.sent_characters import read_link
from support.links import write_link
from support.own_game import shown

PAGE = "https://club.example/rules/dude/builder.html"
ADA = {"name": "Ada Vane", "dudeness": 4, "powers": ["Small Pistol", "Hat Pin"]}
SENT = {"system": "dude", "characters": [ADA], "powers": [{"name": "Hat Pin", "damage": 1}]}
LINK = PAGE + write_link(SENT)


def packed(data):
    return (
        f"{PAGE}#character=1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().strip('=')}z"
    )


def test_a_link_gives_back_all_that_was_put_in():
    content = SENT | {"x-game": "g0", "é": "雪"}
    assert read_link(PAGE + write_link(content)) == content


@pytest.mark.parametrize(
    "link", [LINK, f"<{LINK[:90]}\n{LINK[90:]}>.", LINK.replace("#", "%23"), write_link(SENT)]
)
def test_a_link_becomes_a_file_that_passes_check(project, link):
    assert "content/ada-vane.yaml" in project.run("import", link).stdout
    project.run("check", "--strict")
    assert shown(project)[0]["powers"] == ADA["powers"]


def test_a_file_is_copied_in_and_replaces_only_when_told(project, tmp_path):
    sent = project.write("../Downloads/from ada (1).yaml", SENT)
    project.run("import", sent)
    assert (project.root / "content/ada-vane.yaml").read_text() == sent.read_text()
    raised = PAGE + write_link(SENT | {"characters": [ADA | {"dudeness": 5}]})
    assert "already exists" in project.run("import", raised, exit_code=2).stderr
    project.run("import", raised, "--force")
    assert [one["dudeness"] for one in shown(project)] == [5]


def test_a_character_sent_again_without_their_own_card_keeps_it(project):
    project.run("import", LINK)
    again = {"system": "dude", "characters": [ADA | {"dudeness": 5}]}
    project.run("import", write_link(again), "--force")
    assert [(one["dudeness"], one["powers"]) for one in shown(project)] == [(5, ADA["powers"])]


def test_a_newcomer_never_takes_the_file_of_a_namesake(project):
    for name, dudeness in (("Dr. Zoë", 3), ("Dr Zoë", 4), ("Dr Zoë", 5)):
        link = write_link({"system": "dude", "characters": [{"name": name, "dudeness": dudeness}]})
        said = project.run("import", link, *(["--force"] if dudeness == 5 else [])).stdout
    assert "content/dr-zoë-2.yaml" in said
    assert {one["name"]: one["dudeness"] for one in shown(project)} == {"Dr. Zoë": 3, "Dr Zoë": 5}


@pytest.mark.parametrize(
    "text", ["null", "~", "no", "a: b # c", "*x", "../../up", "<b>hi</b>", "1e3", "---", "{name}"]
)
def test_text_stays_text(project, text):
    notes = f"{text}\n---\ngame: dude\n  indented"
    character = {"name": text, "dudeness": 3, "concept": text, "notes": notes}
    project.run("import", write_link({"system": "dude", "characters": [character]}))
    assert shown(project)[0].items() >= character.items()
    assert len(list((project.root / "content").iterdir())) == 1


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (PAGE, "holds no character"),
        (LINK.replace("#character", "#copy"), "the player's own copy"),
        (LINK[:-9], "damaged or cut short"),
        (LINK[:-9] + "z", "damaged or cut short"),
        (LINK[:100] + LINK[101:], "damaged or cut short"),
        (packed(b"[1]"), "damaged"),
        (packed(b"\xff"), "damaged"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(b" " * 50_000_000), "far more than a character"),
        (f"{PAGE}#character=1.{'A' * 200_000}z", "far more than a character"),
        (LINK.replace("=1.", "=2."), "newer Sheetpress"),
        (write_link({"system": "dude"}), "not one character"),
        (write_link(SENT | {"game": "dude"}), "defines a game"),
        (write_link(SENT | {"campaigns": [{"name": "Mine"}]}), 'also holds the campaign "Mine"'),
        (write_link(SENT | {"powers": [{"name": "fist"}]}), "for everyone"),
    ],
    ids=range(15),
)
def test_a_bad_link_gets_a_plain_message(project, link, message):
    assert message in project.run("import", link, exit_code=2).stderr
    assert not list((project.root / "content").iterdir())


def test_a_changed_game_is_named_as_the_cause(project):
    stale = SENT | {"x-game": "g0", "characters": [ADA | {"luck": 2}]}
    said = project.run("import", write_link(stale), exit_code=1).stderr
    assert 'unknown field "luck"' in said
    assert "The game has changed" in said
    assert not list((project.root / "content").iterdir())
    assert "luck: 2" in project.run("import", write_link(stale), "-o", "-", exit_code=1).stdout
    assert "has changed" in project.run("import", write_link(SENT | {"x-game": "g0"})).stdout


def test_a_name_in_use_and_an_unknown_game_are_errors(project):
    project.write("content/cast.yaml", SENT)
    assert "another character" in project.run("import", LINK, exit_code=1).stderr
    elsewhere = write_link(SENT | {"system": "marsh"})
    assert "unknown-system" in project.run("import", elsewhere, exit_code=1).stderr


TABLE = """\
# Tuesday's table.
system: dude
characters:
  - name: Ada  # Jo's
    Dudeness: 4  # for now
    concept: |
      A spy.
    image_fit: contain
    powers:
      - Hat Pin  # from her aunt
      - Curse
    gm_notes: The mole.
    player_secret: You took it.

  # Sam's
  - {name: Bob,   dudeness: 3, powers: [Lamp]}
powers:
  - {name: Hat Pin, damage: 1, gm_notes: Poisoned.}
  - {name: Curse, secret: true}
  - {name: Lamp}
---
system: fate
characters:
  - {name: Ada, high_concept: Spy, trouble: Known}
"""
AGAIN = {
    "system": "dude",
    "characters": [{"name": "Ada", "dudeness": 5, "powers": ["Hat Pin", "Lamp"], "quote": "No"}],
    "powers": [{"name": "Hat Pin", "damage": 2}],
}
SAVED_AS = pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\r\n").encode(),
        lambda text: text.replace("\n", "\r\n", 2).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
    ],
)


@SAVED_AS
def test_force_replaces_only_what_is_the_players(project, saved):
    file = project.write("content/ada.yaml", "")
    file.write_bytes(saved(TABLE))
    for _ in range(2):
        project.run("import", write_link(AGAIN), "--force")
    assert file.read_bytes() == saved(
        TABLE.replace("4  #", "5  #")
        .replace("    concept: |\n      A spy.\n", "")
        .replace("      - Curse\n", "      - Curse\n      - Lamp\n")
        .replace("took it.", "took it.\n    quote: 'No'")
        .replace("damage: 1", "damage: 2")
    )


def test_force_keeps_secrets_in_place_and_comments_with_their_items(project):
    before = """
        system: g
        characters:
          - name: Ada
            gear:
              - Ring
              - Rope  # frayed
              - Ring
              # Jo's gift
              - {name: Axe, marks: 1}
              - Lamp  # lit
            saves:
              luck: 1  # cursed
              wits: 2
    """
    gear = {"type": "item", "many": True, "repeats": True, "with": {"marks": "integer"}}
    fields = {"gear": gear, "saves": {"type": "integer", "keys": "text"}}
    items = [{"name": "Ring", "secret": True}, *({"name": one} for one in ("Rope", "Axe", "Lamp"))]
    kinds = {"item": {}, "character": {"fields": fields}}
    project.write("content/game.yaml", {"game": "g", "kinds": kinds, "items": items})
    file = project.write("content/ada.yaml", before)
    before = file.read_text()

    def send(marks, wits, *more):
        ada = {"name": "Ada", "gear": ["Rope", {"name": "Axe", "marks": marks}, *more]}
        sent = {"system": "g", "characters": [ada | {"saves": {"luck": 1, "wits": wits}}]}
        return project.run("import", write_link(sent), "--force").output

    assert "Replaced" not in send(1, 2, "Lamp") and file.read_text() == before
    assert "Replaced gear" in send(2, 3)
    assert file.read_text() == (
        before.replace("{name: Axe, marks: 1}\n      - Lamp  # lit", "name: Axe\n        marks: 2")
        .replace("    gear:", "    # lit\n    gear:")
        .replace("wits: 2", "wits: 3")
    )


@SAVED_AS
def test_an_update_changes_its_own_character_however_the_file_was_saved(project, saved):
    file = project.write("content/table.yaml", "")
    file.write_bytes(saved(TABLE))
    update = {"name": "Ada", "counts": {"white": 3}}
    project.run("import", write_link({"system": "dude", "x-update": True, "characters": [update]}))
    assert file.read_bytes() == saved(TABLE.replace("took it.", "took it.\n    chips: {white: 3}"))


@pytest.mark.parametrize(
    ("text", "changes", "exit_code", "said"),
    [
        (TABLE, {"powers": [{"name": "Lamp", "damage": 9}]}, 2, "not this player's alone"),
        (TABLE, {"powers": [{"name": "Curse", "damage": 9}]}, 2, "not this player's alone"),
        (TABLE, {"powers": [{"name": "Hat Pin", "gm_notes": "Safe."}]}, 2, "what you wrote"),
        (TABLE.replace("[Lamp]}", "[Lamp]"), {}, 2, "has a mistake"),
        (TABLE.replace("gm_notes: The", "gm_ntoes: The"), {}, 1, "gm_ntoes"),
        (TABLE.replace("dudeness: 3", "dudeness: high"), {}, 1, "high"),
        (TABLE.replace(": 4", ": &d 4").replace(": 3", ": *d"), {}, 2, "anchor"),
        (TABLE, {"characters": [{"name": "Ada", "dudeness": "high"}]}, 1, "high"),
        ("PK\x03\x04", {}, 2, "not plain text"),
    ],
    ids=range(9),
)
def test_force_refuses_where_work_would_be_lost(project, text, changes, exit_code, said):
    file = project.write("content/ada.yaml", text)
    link = write_link(AGAIN | changes)
    assert said in project.run("import", link, "--force", "-o", file, exit_code=exit_code).stderr
    assert file.read_text() == text


def test_another_games_namesake_stays(project):
    text = "system: fate\ncharacters: [{name: Ada Vane, high_concept: Spy, trouble: Known}]"
    file = project.write("content/ada-vane.yaml", text)
    assert "ada-vane-2.yaml" in project.run("import", LINK, "--force").stdout
    (project.root / "content/ada-vane-2.yaml").unlink()
    project.run("import", LINK, "--force", "-o", file)
    assert file.read_text().startswith(f"{text}\n---\nsystem: dude\n")


def test_a_link_that_leads_out_of_the_project_is_not_written_through(project):
    elsewhere = project.write("../elsewhere.yaml", "# mine")
    (project.root / "content/ada-vane.yaml").symlink_to(elsewhere)
    assert "outside the project" in project.run("import", LINK, "--force", exit_code=2).stderr
    assert elsewhere.read_text() == "# mine"
