"""A game file defines a game wherever it lies, and its mistakes are found at their lines."""

import pytest

import sheetpress
from sheetpress.pipeline.checking import examine
from support.own_game import CREW, GAME, problems, shown, write_game

IN_THE_CHARACTER = {
    "headline: '{nmae}'": '30:17 bad-formula: unknown name "nmae"; did you mean "name"?',
    "facts: [level, gritt]": '30:20 bad-game: there is no field or derived value "gritt" to show',
    "derived: {level: 3}": '30:15 bad-game: the character has a "level" already',
    "derived: {hit points: 3}": '30:15 bad-game: "hit points" cannot be used in a formula',
    "derived: {x: {formula: 1, format: knak}}": '30:39 bad-game: unknown format "knak"; did you',
    "checks: {slow: {message: Slow}}": '30:20 bad-game: "slow" needs either an "error" or',
    "checks: {slow: {error: true, at: levle}}": '30:38 bad-game: there is no field "levle"',
    "tracks: {harm: motto}": "30:20 bad-formula: this must be a number, but it is text",
    "advances: [motto]": '30:16 bad-game: "motto" is no public number or list',
    "packing_note: Pens": '30:5 bad-game: only the event can have "packing_note"',
    "dervied: {x: 1}": '30:5 unknown-field: unknown field "dervied"; did you mean "derived"?',
    "  pace: integr": '30:13 bad-game: unknown type "integr"; did you mean "integer"?',
    "  pace: string": '30:13 bad-game: unknown type "string"; did you mean "text"?',
    "  pace: {type: choice}": '30:7 bad-game: "pace" is a choice, so it needs "choices"',
    "  pace: {type: integer, min: 3, max: 1}": '30:42 bad-game: "max" is below "min"',
    "  pace: {type: knack, default: Giftd}": '30:36 bad-value: "pace" must be a rank, not "Giftd"',
    "  pace: {type: integer, keys: itme}": '30:35 bad-game: the keys cannot be "itme"; did you',
    "  tags: integer": '30:7 bad-game: every character has a "tags"; choose another name',
    "  if: integer": '30:7 bad-game: "if" is a word of formulas',
    "  purse: {type: integer, keys: text}": "30:7 bad-game: purse[…] could mean this or the table",
}
AT_THE_TOP = {
    "look: nior": '31:7 bad-game: unknown look "nior"; did you mean "noir"?',
    "colours: {accent: bleu}": '31:19 bad-game: "bleu" is not a colour',
    "types: {Spell: {icon: wnad}}": '31:23 bad-game: unknown icon "wnad"',
    "extends: dood": '31:10 unknown-system: unknown system "dood"',
    "summary: [{title: A, text: B, table: prse}]": '31:38 bad-game: there is no table "prse"',
    "reference: {a: {columns: [A, B], rows: [[1]]}}": "31:41 bad-game: this row has 1 cell",
    "format: 2": "31:9 newer-format: ",
}


@pytest.mark.parametrize("line", IN_THE_CHARACTER)
def test_a_mistake_in_a_kind(project, line):
    project.write("content/game.yaml", f"{GAME}    {line}\n")
    project.write("content/crew.yaml", CREW)
    [problem] = problems()
    assert problem.startswith(IN_THE_CHARACTER[line])


@pytest.mark.parametrize("line", AT_THE_TOP)
def test_a_mistake_at_the_top(project, line):
    write_game(project, rest=line)
    [problem] = problems()
    assert problem.startswith(AT_THE_TOP[line])


def test_one_run_finds_every_mistake_and_does_not_blame_the_entries(project):
    write_game(project, "derived:\n  a: levl\n  b: level + motto\ntracks: {harm: gritt}")
    assert [problem.split()[0] for problem in problems()] == ["31:10", "32:18", "33:20"]


def test_a_game_that_is_no_yaml_does_not_make_its_system_unknown(project):
    write_game(project, "derived: {x: [}")
    assert {problem.file for problem in sheetpress.check().problems} == {"content/game.yaml"}


def test_a_broken_game_is_reported_when_only_its_entries_are_checked(project):
    write_game(project, "derived: {x: levl}")
    [problem] = sheetpress.check("content/crew.yaml").problems
    assert (problem.file, problem.code) == ("content/game.yaml", "bad-formula")


def test_two_games_cannot_share_a_name(project):
    write_game(project)
    project.write("content/more/again.yaml", "game: Marsh")
    [problem] = problems()
    assert "duplicate-name" in problem and "content/game.yaml:1:7" in problem


def test_a_game_and_its_entries_may_be_one_file_outside_any_project(tmp_path):
    (tmp_path / "all.yaml").write_text(GAME + CREW.removeprefix("system: marsh\n"))
    result = sheetpress.check(tmp_path / "all.yaml", strict=True)
    assert (result.ok, result.counts) == (True, {"item": 3, "character": 1})
    assert result.summary == "3 gear and 1 character"


def test_a_game_with_only_a_name_has_characters_campaigns_and_events(project):
    project.write("content/a.yaml", "game: bare\ncharacters: [{name: Ann}]\nevents: [{name: Eve}]")
    assert [one["name"] for one in shown(project)] == ["Ann"]


@pytest.mark.parametrize(
    ("written", "value"),
    [("very handy", 1), ("Very Handy (+1)", 1), ("Clumsy -1", -1), ("−1 Clumsy", -1), ("+2", 2)],
)
def test_a_step_is_its_number_its_name_or_both(project, written, value):
    write_game(project, crew=f"system: marsh\ncharacters: [{{name: A, grit: {written}}}]")
    assert shown(project)[0]["grit"] == value


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("grit: Clumsy (1)", "but Clumsy is -1"),
        ("grit: 3", "must be from -1 to 2"),
        ("gear: [Boathok]", 'unknown item "Boathok"; did you mean "Boathook"?'),
        ("gear: [Wick, wick]", "listed twice"),
        ("packed: {Rope: 1}", 'unknown item "Rope"'),
        ("lore: {Herbz: 1}", 'did you mean "Herbs"?'),
        ("bags: [{size: 2}]", 'has no "holds"'),
    ],
)
def test_entries_are_held_to_their_fields(project, fields, words):
    more = """
      lore: {type: integer, keys: [Herbs, Tides]}
      bags: {many: true, fields: {size: integer, holds: {type: item, required: true}}}
    """
    project.write("content/game.yaml", GAME + more.lstrip("\n"))
    project.write("content/crew.yaml", f"{CREW}  - {{name: B, {fields}}}\n")
    [problem] = problems()
    assert problem.startswith("15:") and words in problem


def test_a_check_is_reported_at_its_item_and_can_be_silenced(project):
    write_game(
        project,
        """
        checks:
          too-heavy:
            each: g in gear
            warning: g.weight < 2
            at: gear
            message: "{g.name} weighs {g.weight}"
          unlucky: {error: luck < 1, message: never}
        """,
    )
    assert problems() == ["13:22 too-heavy: Oilskin weighs 1.5"]
    project.write("sheetpress.yaml", "ignore: [too-heavy]")
    assert problems() == []


def test_entries_may_name_each_other_in_a_circle_or_a_long_chain(project):
    links = "".join(f"  - {{name: I{n}, needs: I{(n + 1) % 3000}}}\n" for n in range(3000))
    write_game(project, crew=f"system: marsh\ngear:\n{links}")
    assert problems() == []


def test_what_follows_from_a_secret_field_is_kept_from_players(project):
    game = """
    game: marsh
    kinds:
      move:
        fields: {cost: integer, trap: {type: integer, secret: true}}
        derived: {total: cost + trap, twice: cost * 2}
    moves: [{name: Dive, cost: 2, trap: 987650}]
    """
    project.write("content/game.yaml", game)
    project.run("site")
    files = project.outputs()
    pages = b"".join(files[name] for name in files if name.endswith(".html"))
    assert b"Twice" in pages and b"Total" not in pages
    assert [name for name in files if b"98765" in files[name]] == []

    project.write(
        "content/game.yaml", game.replace("    moves", "        card: {cost: total}\n    moves")
    )
    [problem] = problems()
    assert problem.startswith("6:18 bad-game: this uses a secret")


def test_a_spreadsheet_is_read_and_imported_in_the_games_words(project):
    write_game(project, crew="system: marsh")
    project.write("sheetpress.yaml", "system: marsh")
    project.write("content/kit.csv", "Item,Weight\nRope,0.5\n")
    project.write("folk.csv", "Name,Class,Skills,Gear\nAnn,Eeler,rowing Gifted; lore -1,Rope\n")

    assert "1 character" in project.run("import", "folk.csv", "-o", "content").stdout

    assert shown(project, "gear")[0]["weight"] == 0.5
    assert shown(project)[0]["skills"] == {"rowing": 2, "lore": -1}


def test_a_built_in_game_is_read_only_if_it_is_used(project, monkeypatch):
    opened = []
    monkeypatch.setattr("sheetpress.load.games.definitions._built_in", opened.append)
    write_game(project)
    assert problems() == opened == []


def test_an_empty_list_of_facts_and_an_empty_cell_are_meant(project):
    project.write(
        "content/game.yaml",
        """
        game: marsh
        kinds:
          item: {fields: {weight: {type: number, default: 1}}, card: {facts: []}}
        reference:
          tolls: {columns: [Place, Toll, Hours], rows: [[Ford, "", Dawn]]}
        items: [{name: Wick}]
        """,
    )
    examined = examine()
    game = examined.games["marsh"]

    assert examined.problems == ()
    assert game.card(*examined.library.all("item")).facts == ()
    assert game.rulebook(None).tables["tolls"].rows == (("Ford", "–", "Dawn"),)


def test_a_slip_of_yaml_below_a_list_is_one_problem(project):
    write_game(project, "facts:\n  - level\nheadline: Be warned: eels\ntracks:\n  a: 1\n  b: 2")
    assert [problem.split(":")[0] for problem in problems()] == ["32"]
