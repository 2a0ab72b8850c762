"""A layout shows no secret, however it is named."""

import pytest

GAME = """
    game: spies
    kinds:
      gadget:
        fields:
          cover: text
          price: {type: integer, secret: true}
        derived: {double: price * 2}
    gadgets:
      - {name: Pen, cover: Ink, price: 41, gm_notes: Poisoned}
      - {name: Mole, secret: true}
      - {name: Watch}
    layouts:
      - regions:
          - {%s, box: [5mm, 5mm, 50mm, 50mm]}
"""


@pytest.mark.parametrize("region", ["show: price", "text: 'x {double}'", "unless: Double"])
def test_a_secret_field_and_what_is_derived_from_it_are_refused(project, region):
    project.write("content/game.yaml", GAME % region)

    assert "is a secret" in project.run("check", exit_code=1).output


def test_the_facts_have_no_secret_and_a_secret_card_leaves_no_gap_in_the_numbers(project):
    project.write("content/game.yaml", GAME % "show: [name, facts, number, total], labels: false")

    project.run("cards", "--layout", "single")

    assert [page.text for page in project.pdf("cards/spies.pdf")] == ["Pen Ink 1 2", "Watch 2 2"]
