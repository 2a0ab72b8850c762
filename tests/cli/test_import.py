import pytest

from support.loading import Loaded, workbook

GEAR = 'Thing,Blue Chips,Range,Tags,Description\nNo,1,010,"a, b","Deal #1 damage.\nTwice."\n'
OPTIONS = ("--system", "dude", "--map", "Thing=name")
TIDY = """\
system: dude
line_breaks: true

powers:
  - name: "No"
    range: "010"
    blue_chips: 1
    tags: [a, b]
    description: |-
      Deal #1 damage.
      Twice.
"""


def test_writes_tidy_yaml_beside_the_sheet(project):
    project.write("gear.csv", GEAR)
    result = project.run("import", "gear.csv", *OPTIONS)
    assert (project.root / "gear.yaml").read_text() == TIDY
    assert "gear.yaml  1 power" in result.stdout


def test_an_emoji_is_written_as_itself(project):
    project.write("gear.csv", "Name\nFire 🔥\n")
    assert "name: Fire 🔥\n" in project.run("import", "gear.csv", *OPTIONS[:2], "-o", "-").stdout


def test_standard_output_holds_only_the_yaml(project):
    project.write("gear.csv", GEAR)
    assert project.run("import", "gear.csv", *OPTIONS, "-o", "-").stdout == TIDY


def test_never_overwrites_unasked(project):
    project.write("gear.csv", GEAR)
    mine = project.write("content/gear.yaml", "# mine")
    result = project.run("import", "gear.csv", *OPTIONS, "-o", "content", exit_code=2)
    assert "--force" in result.stderr
    assert mine.read_text() == "# mine"
    project.run("import", "gear.csv", *OPTIONS, "-o", "content", "--force")
    assert mine.read_text().startswith("# mine\nsystem: dude\nline_breaks: true\n")
    project.run("check", "--strict")


def test_force_keeps_all_that_the_sheet_does_not_have(project):
    project.write("gear.csv", "Name,Range,Damage\nRope,far,\nAxe,near,2\n")
    text = (
        "system: dude\npowers:\n  - name: Rope\n    range: near  # or so\n    damage: 1\n"
        "    gm_notes: Cursed.\n  - {name: Lamp}\n"
    )
    mine = project.write("content/gear.yaml", text)
    said = project.run("import", "gear.csv", "--system", "dude", "-o", mine, "--force").stdout
    assert mine.read_text() == text.replace("near", "far").replace("    damage: 1\n", "") + (
        "---\nsystem: dude\npowers:\n  - name: Axe\n    range: near\n    damage: 2\n"
    )
    assert 'the field "gm_notes" and "Lamp"' in said


@pytest.mark.parametrize("text", ["powers: [{name: A", "- title: Zap", "Just my notes"])
def test_force_leaves_a_file_that_it_cannot_keep(project, text):
    project.write("gear.csv", GEAR)
    mine = project.write("gear.yaml", text)
    said = project.run("import", "gear.csv", *OPTIONS, "--force", exit_code=2).stderr
    assert "is left as it is" in said
    assert mine.read_text() == text


def test_an_error_writes_nothing(project):
    project.write("gear.csv", GEAR.replace(",1,", ",one,"))
    result = project.run("import", "gear.csv", *OPTIONS, exit_code=1)
    assert "gear.csv:2:2: error: row 2, column B:" in result.stderr
    assert not (project.root / "gear.yaml").exists()


def test_says_when_the_sheet_would_be_read_as_well(project):
    project.write("content/gear.csv", GEAR)
    assert "out of content/" in project.run("import", "content/gear.csv", *OPTIONS).stdout


def test_a_workbook_of_several_kinds_and_games_loads_back_the_same(project):
    people = [["Name", "DUDEness", "Fist", "Money", "chips.red"], ["Zoë", 5, False, 12.5, 0]]
    spells = [["System", "Name", "Casting Time"], ["generic", "Glow", "1:30"]]
    project.write("all.xlsx", workbook(("People", people), ("Spells", spells)))
    project.run("import", "all.xlsx", "--system", "dude")
    assert Loaded("all.yaml").data == Loaded("all.xlsx", system="dude").data != []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.csv"], "no file"),
        (["content"], "not a spreadsheet"),
        (["empty.csv"], "no rows"),
        (["gear.csv", "-o", "gear.csv", "--force"], "end in .yaml"),
    ],
)
def test_wrong_usage(project, arguments, words):
    project.write("gear.csv", GEAR)
    project.write("empty.csv", "Name,Range\n")
    assert words in project.run("import", *arguments, *OPTIONS, exit_code=2).stderr


def test_the_folder_to_write_to_may_be_new(project):
    project.write("gear.csv", "Name\nRope\n")
    project.run("import", "gear.csv", "--system", "dude", "-o", "content/gear/")
    assert "name: Rope" in (project.root / "content/gear/gear.yaml").read_text()
