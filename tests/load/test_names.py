import pytest

from sheetpress.load.names.suggest import Suggester
from support.loading import Loaded

HERO = "system: dude\ncharacters:\n  - {name: Hero, dudeness: 3, powers: [nail gun]}\n"
GUN = "system: dude\npowers:\n  - name: Nail Gun\n"
BROKEN_GUNS = [
    ("gear.yaml", GUN + "    damage: lots\n"),
    ("gear.yaml", GUN + "    range: a: b\n"),
    ("gear.yaml", GUN + "\trange: far\n"),
    ("gear.yaml", GUN + "  - name: Nail Gun\n"),
    ("gear.yaml", GUN + "    damage: 1\n    damage: 2\n"),
    ("gear.yaml", GUN.replace("dude", "dood")),
    ("gear.yaml", GUN.replace("powers", "powres")),
    ("gear.yaml", GUN.replace("name", "nmae")),
    ("gear.json", '{"system": "dude", "powers": [{"name": "Nail Gun"}'),
    ("gear.csv", "Thing,Damage\nNail Gun,1\n"),
    ("gear.csv", 'System,Name,Range\ndude,Nail Gun,"far\n'),
]


def test_the_selection_is_the_paths_then_the_built_ins_that_they_need(project):
    project.write("content/hero.yaml", HERO)
    project.write("content/gear.yaml", GUN + "  - {name: Unused, damage: lots}\n")
    loaded = Loaded("content/hero.yaml")
    assert loaded.problems == []
    assert [entry.name for entry in loaded.library.selected] == ["Hero", "Fist"]
    assert loaded.library.find("dude", "power", "Nail Gun")
    assert not loaded.library.find("dude", "power", "Unused")


def test_a_users_entry_replaces_a_built_in_one(project):
    project.powers({"name": "FIST", "damage": 9})
    library = Loaded().library
    assert [e.get("damage") for e in library.entries if e.name.lower() == "fist"] == [9]


@pytest.mark.parametrize(("name", "text"), BROKEN_GUNS)
def test_one_mistake_is_one_problem(project, name, text):
    project.write("content/hero.yaml", HERO)
    project.write(f"content/{name}", text)
    loaded = Loaded()
    assert [problem.file for problem in loaded.problems] == [f"content/{name}"]
    assert "Hero" not in loaded.names


@pytest.mark.parametrize(("name", "text"), [*BROKEN_GUNS, ("gear.yaml", GUN + "    rnage: far\n")])
def test_a_broken_dependency_outside_the_paths_is_an_error(project, name, text):
    project.write("content/hero.yaml", HERO)
    project.write(f"content/{name}", text)
    project.write("content/event.yaml", "system: dude\nevents: [{name: Shoot, party: Hero}]")
    for path in ("content/hero.yaml", "content/event.yaml"):
        [problem] = Loaded(path).problems
        assert (problem.file, problem.code) == (path, "broken-dependency")
        assert f"content/{name}:" in problem.message


def test_a_duplicate_is_reported_in_the_selected_file(project):
    project.write("content/a.yaml", GUN)
    project.write("content/b.csv", "Name,System\nnail gun,dude\n")
    assert list(map(str, Loaded("content/a.yaml").problems)) == [
        'content/a.yaml:3:11: error: there is another power named "nail gun", at content/b.csv '
        "(row 2, column A); rename or remove one [duplicate-name]"
    ]


@pytest.mark.parametrize(
    ("field", "reaches_the_rules"),
    [
        ("qoute: Hello", True),
        ("quote: [Hello]", True),
        ("hat: tall", True),
        ("hat: 3", False),
        ("powres: [Fist]", False),
        ("money: lots", False),
    ],
)
def test_a_fault_that_rules_cannot_see_does_not_hide_an_entry(project, field, reaches_the_rules):
    project.write("content/a.yaml", HERO.replace("powers: [nail gun]", field))
    loaded = Loaded()
    assert len(loaded.problems) == 1
    assert loaded.names == (["Hero"] if reaches_the_rules else [])


@pytest.mark.parametrize("fault", ["hours: long", "party: Nobody", "description: a: b"])
def test_a_broken_event_does_not_make_its_cast_public(project, fault):
    project.write("content/cast.yaml", "system: dude\ncharacters: [{name: Villain, dudeness: 3}]")
    event = f"system: dude\nevents:\n  - name: Shoot\n    cast: [Villain]\n    {fault}\n"
    project.write("content/event.yaml", event)
    assert Loaded("content/cast.yaml").codes == ["broken-dependency"]


def test_suggestions_among_ten_thousand_names():
    words = [f"{a}{b}{c}" for a in "bcdfg" for b in "aeiou" for c in ("ll", "st", "nk", "rm")]
    suggester = Suggester(f"{first} of {second}".title() for first in words for second in words)
    assert suggester.nearest("Gunk off Darm") == "Gunk Of Darm"
    assert suggester.nearest("Xylophone") is None


def test_a_curled_apostrophe_is_the_same_name(project):
    project.write("content/hero.yaml", HERO.replace("nail gun", "Dead Man’s Hand"))
    loaded = Loaded()
    assert loaded.problems == []
    assert "Dead Man's Hand" in [entry.name for entry in loaded.library.selected]
