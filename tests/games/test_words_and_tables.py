"""Tables and fields as a rulebook writes them, and how they are printed."""

import pytest

from sheetpress.model.text.names import usual_plural
from support.lantern import block
from support.own_game import problems, shown
from support.sheets import views


def write(project, character, hero="", tables="{}"):
    game = f"game: inn\ntables: {tables}\nkinds:\n  character: {character}\n"
    project.write("content/game.yaml", f"{game}characters: [{{name: Ada, {hero}}}]\n")


def ada(project):
    return views("character", project.root / "content")[0]


def test_a_range_holds_for_its_own_numbers_alone(project):
    mood = "{mood: {2 or less: Cold, 9+: Kind, 3-5: Wary, 7: Curious}}"
    looked_up = "[mood[n] or '?' for n in [-4, 2, 3, 5.5, 6, 7, 8, 99]]"
    write(project, f'{{derived: {{x: "{looked_up}"}}}}', tables=mood)
    assert " ".join(shown(project)[0]["derived"]["x"]) == "Cold Cold Wary Wary ? Curious ? Kind"
    table = ada(project).game.rulebook(None).tables["mood"]
    assert [row[0] for row in table.rows] == ["2 or less", "9 or more", "3 to 5", "7"]


@pytest.mark.parametrize("rows", ["1-5: a, 5-6: b", "5+: a, 5: b", "5: a, 8 or less: b"])
def test_ranges_may_not_overlap(project, rows):
    write(project, "{}", tables=f"{{mood: {{{rows}}}}}")
    [problem] = problems()
    assert problem.startswith("2:") and "5 is in both" in problem


def test_plurals():
    nouns = ("move", "class", "ability", "key", "hex", "torch", "mech")
    assert " ".join(map(usual_plural, nouns)) == "moves classes abilities keys hexes torches mechs"


def test_sentences_in_a_list_run_on(project):
    write(project, "{fields: {habits: {type: text, many: true}}}", 'habits: ["Hums, low.", Naps.]')
    assert [fact.value for fact in ada(project).facts] == ["Hums, low. Naps."]


def test_a_number_is_not_left_out_of_how_it_is_shown(project):
    write(project, "{fields: {gold: {type: integer, shown: gp}}}")
    [problem] = problems()
    assert "say where the number goes" in problem


def test_tallies_are_not_among_the_main_scores(project):
    scores = ", ".join(f"{name}: {{type: integer, max: 5}}" for name in "abc")
    write(project, f"{{fields: {{xp: integer, {scores}}}, derived: {{d: 1, e: 2, f: 3}}}}")
    assert [row.label for row in block(ada(project).sheet, "scores").rows] == ["A", "B", "C"]
