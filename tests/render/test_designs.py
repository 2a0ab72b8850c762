"""DUDE's and Happy Fun's designs are looks, styles and blocks, which any game can use."""

import pytest

from sheetpress import check
from support.pdf import text_of
from support.project import REPOSITORY
from support.sheets import character
from support.site import Document

pytestmark = pytest.mark.usefixtures("no_refitting")

GAME = """
game: heist
look: {look}
scales:
  knack: {{from: 0, names: [Green, Able, Keen, Masterly]}}
kinds:
  trick: {{fields: {{heat: integer}}, card: {{cost: heat, price: "{{heat}} heat"}}}}
  character:
    fields: {{nerve: knack, wits: knack, crew: integer, tricks: {{type: trick, many: true}}}}
    derived: {{cut: {{terms: [{{label: share, formula: 10}}, {{label: crew, formula: -crew}}]}}}}
    tracks:
      favours: {{max: 5, start: 2, style: chips, colour: teal}}
      luck: {{max: 3, start: 3, style: hearts}}
      loot: {{style: tokens, boxes: 4}}
rolls:
  test: {{dice: 2d6, add: [nerve, wits], outcomes: {{Miss: 7 or less, Hit: 8 or more}}}}
sheet:
  - badge: crew
  - {{name: knacks, title: Knacks, ranks: [nerve, wits]}}
  - tracks: all
  - sums: cut
  - chart
  - {{text: Only when blank., only: blank}}
  - cards
  - blank_cards
"""


def write_heist(project, look="noir"):
    project.write("content/rules.yaml", GAME.format(look=look))
    ada = {"name": "Ada", "nerve": "Keen", "wits": "Able", "crew": 3, "tricks": ["Bluff"]}
    project.powers(system="heist", tricks=[{"name": "Bluff", "heat": 2}], characters=[ada])
    path = project.root / "content/game.yaml"
    path.write_text(path.read_text().replace("powers: []\n", ""))


@pytest.mark.parametrize("look", ["felt", "carnival", "noir"])
def test_any_game_can_have_the_styles_and_blocks_in_any_look(project, look):
    write_heist(project, look)

    for options in ([], ["--blank"], ["--pocket"]):
        project.run("sheets", *options)
    project.run("site")

    filled, blank, pocket = (
        text_of(project.pdf(f"sheets/heist/{name}.pdf")) for name in ("ada", "blank", "pocket")
    )
    for words in ("Keen (2)", "Start 2 · cap 5", "Cut 7 = share 10 − crew 3", "2 heat", "Chance"):
        assert words in filled
    assert "Only when blank." in blank and "Only when blank." not in filled + pocket
    assert "Keen (2)" in pocket
    assert len(project.pdf("sheets/heist/blank.pdf")) == 2
    page = Document(project.output / "site/heist/characters/ada.html")
    assert page.values("div", "data-track") == ["favours", "luck", "loot"]
    assert page.values("button", "data-roll") == ["Nerve", "Wits"]


def test_a_template_replaces_a_block_by_its_name(project):
    write_heist(project)
    override = '{% extends "builtin/heist/sheet.html.j2" %}{% block NAME %}BODY{% endblock %}'
    body = "<p>Before</p>{{ super() }}<p>After {{ character.name }}</p>"
    path = "templates/heist/sheet.html.j2"
    project.write(path, override.replace("NAME", "knacks").replace("BODY", body))

    project.run("sheets")

    text = text_of(project.pdf("sheets/heist/ada.pdf"))
    assert text.index("Before") < text.index("Keen (2)") < text.index("After Ada")
    project.write(path, override.replace("NAME", "knack"))
    assert ['did you mean "knacks"' in one.message for one in check().problems] == [True]


def test_a_projects_look_dresses_a_built_in_game_and_keeps_its_ladder_and_tokens(project):
    project.write("sheetpress.yaml", "look: noir")
    project.powers(system="happy-fun", characters=[character("happy-fun", "Ann")])

    project.run("sheets")
    project.run("site")

    [page] = project.pdf("sheets/happy-fun/ann.pdf")
    assert "Deific" in page.text and "story tokens" in page.text.lower()
    assert max(page.picture().getpixel((page.picture().width // 2, 45))[:3]) < 60
    assert "Bebas" in (project.output / "site/assets/site.css").read_text()


def test_a_copy_of_a_built_in_game_with_no_sheet_keeps_the_design(project):
    text = (REPOSITORY / "content/dude/game.yaml").read_text(encoding="utf-8")
    before, rest = text.replace("look: felt\n", "").split("\nsheet:\n")
    project.write("content/mine.yaml", before + rest[rest.index("\nhouse_rules:") :])
    project.powers(characters=[character("dude", "Ann")])

    project.run("sheets")

    assert "Face cards" in text_of(project.pdf("sheets/dude/ann.pdf"))
