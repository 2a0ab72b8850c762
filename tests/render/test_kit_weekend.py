"""Two adventures for one character, read back from their kits. A secret word starts `zz`."""

import pytest

import sheetpress
from support.files import picture
from support.pdf import read_pdf, text_of
from support.project import Project

GAME = """\
game: own
kinds:
  move: {}
  crew:
    fields: {heat: {type: integer}}
    sheet: [{scores: [heat]}]
  character:
    fields:
      grit: {type: integer, required: true}
      crew: {type: crew}
      moves: {type: move, many: true}
"""
PEOPLE = """\
system: own
moves: [{name: Vault, description: Over any wall.}]
crews: [{name: Night Owls, heat: 2}]
characters:
  - {name: Ann, grit: 1, crew: Night Owls, moves: [Vault], hook: Ownhook., player_secret: Zzown.}
  - {name: Cook, gm_notes: Zzcook.}
"""
EVENTS = """\
system: own
events:
  - {name: First, party: [Ann]}
  - name: Second
    hours: 2
    sittings: [{date: Sunday, starts: 2pm, gm: Bea}, {date: Saturday, starts: 10am, gm: Cy}]
    party: [Ann]
    cast: [Cook]
    handouts: [{name: Zzmap, image: map.png}]
    roles:
      ann: {hook: Rolehook is a long enough sentence., player_secret: "Zzrole. ![](map.png)"}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("weekend"))
    made.write("sheetpress.yaml", "")
    made.write("content/game.yaml", GAME)
    made.write("content/people.yaml", PEOPLE)
    made.write("content/con/events.yaml", EVENTS)
    made.write("content/con/map.png", picture("red", (300, 200)))
    for options in ({"targets": ("kit", "site")}, {"targets": "kit", "schedule": True}):
        result = sheetpress.build(made.root, **options)
        assert not result.problems
    return made


def pages(built, name):
    return [text_of([page]) for page in read_pdf(built.root / f"output/kits/{name}.pdf")]


def test_a_role_reaches_only_its_own_kit(built):
    first, second = (pages(built, name) for name in ("first", "second"))
    assert "Zzown" in str(first) and "Ownhook" in str(first)
    assert "Zzrole" not in str(first) and "Rolehook" not in str(first)
    assert "Zzown" not in str(second) and "Ownhook" not in str(second)
    told = [page for page in second if "Zzrole" in page]
    assert ["Game master only" in page for page in told] == [True, False]
    assert "Ann FOR YOUR EYES ONLY" in told[1]
    for file in (built.root / "output/site").rglob("*.*"):
        assert b"Zzrole" not in file.read_bytes() and b"Rolehook" not in file.read_bytes()


def test_a_kit_has_each_sitting_the_crew_and_what_the_game_master_needs(built):
    second = pages(built, "second")
    master = " ".join(page for page in second if "Game master only" in page)
    assert all(words in master for words in ("Over any wall", "Maps", "Zzcook", "Bea", "Cy"))
    signups = [page for page in second if "Sign up to play" in page]
    assert [("Bea" in page, "Cy" in page) for page in signups] == [(True, True)]
    assert any(page.startswith("Night Owls") for page in second)


def test_the_schedule_is_in_order_and_has_no_role(built):
    (page,) = pages(built, "schedule")
    places = [page.index(words) for words in ("Saturday", "Sunday", "No date yet", "Pencils")]
    assert places == sorted(places)
    assert "Zz" not in page
