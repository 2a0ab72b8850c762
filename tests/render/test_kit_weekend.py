"""Two adventures for one character, read back from their kits. A secret word starts `zz`."""

import pytest

import sheetpress
from support.files import picture
from support.pdf import read_pdf, text_of
from support.project import Project

pytestmark = pytest.mark.usefixtures("no_refitting")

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
  - {name: Ida, gm_notes: Zzwritten., description: "Brisk.\\n\\n> [!secret]\\n> Zzdrowned."}
"""
EVENTS = """\
system: own
events:
  - {name: First, party: [Ann]}
  - name: Second
    hours: 2
    sittings: [{date: Sunday, starts: 2pm, gm: Bea}, {date: Saturday, starts: 10am, gm: Cy}]
    party: [Ann]
    cast: [Cook, Ida]
    packing: [{name: Candles, count: 3, why: one an hour, used_up: true}]
    handouts:
      - {name: Zzmap, image: map.png}
      - {name: Iron key, heading: Zzhead, text: Zzmarked, from: Zzsmith, copies: 0}
    roles:
      Ida: {gm_notes: Zzpaid.}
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


def test_a_roles_notes_replace_only_those_that_were_written_as_notes(built):
    told = str(pages(built, "second"))
    assert "Zzpaid" in told and "Zzdrowned" in told and "Zzwritten" not in told


def test_a_prop_is_packed_and_only_the_game_master_has_its_words(built):
    (page,) = (one for one in pages(built, "second") if "Zzmarked" in one)
    assert all(words in page for words in ("Game master only", "Zzhead", "Zzsmith"))
    assert "Iron key Handout 2" in " ".join(pages(built, "second")[0].split())


def test_the_schedule_says_what_to_pack_and_why(built):
    (page,) = pages(built, "schedule")
    assert all(words in page for words in ("Iron key", "one an hour", "new ones", "Scissors"))


def test_the_schedule_is_in_order_and_has_no_role(built):
    (page,) = pages(built, "schedule")
    places = [page.index(words) for words in ("Saturday", "Sunday", "No date yet", "Pencils")]
    assert places == sorted(places)
    assert "Zz" not in page
