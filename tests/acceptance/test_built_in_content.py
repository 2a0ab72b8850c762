"""The library that a newcomer sees first."""

import pytest

import sheetpress
from sheetpress.model.bundled import CONTENT
from sheetpress.pipeline.checking import examine
from support.pdf import read_pdf

GENRES = ("horror", "fantasy", "science fiction", "modern")
ONE_SHOTS = (
    ("dude", "Everything Must Go", 3),
    ("dude", "The Seventh Mummy", 6),
    ("happy-fun", "The Dragon Is Late", 3),
)


@pytest.fixture(scope="module")
def library():
    return examine(CONTENT).library


def test_it_passes_a_strict_check():
    assert sheetpress.check(CONTENT, strict=True).problems == ()


@pytest.mark.parametrize("system", ["dude", "happy-fun"])
def test_each_game_has_a_library(library, system):
    powers = library.all("power", system)

    assert len(powers) >= 40
    assert len(library.all("drawback", system)) >= 15
    assert all(sum(genre in power.get("tags", ()) for power in powers) >= 10 for genre in GENRES)


@pytest.mark.parametrize(("system", "title", "scenes"), ONE_SHOTS)
def test_a_one_shot_has_scenes_a_map_and_six_who_know_each_other(library, system, title, scenes):
    event = library.get(system, "event", title)
    apart = [scene for scene in event.get("scenes", ()) if "read_aloud" in scene]

    assert event.get("gm_notes").count("### Scene") + len(apart) == scenes
    assert "map" in [handout["style"] for handout in event.get("handouts")]
    assert len(event.get("party")) == 6
    for name in event.get("party"):
        bonds = " ".join(library.get(system, "character", name).get("bonds"))
        assert any(other.split()[-1] in bonds for other in set(event.get("party")) - {name})


def test_the_mystery_fills_its_slot_and_gives_out_every_handout(library):
    event = library.get("dude", "event", "The Seventh Mummy")
    scenes = event.get("scenes")

    assert sum(scene["minutes"] for scene in scenes) == event.get("hours") * 60
    given = {name for scene in scenes for name in scene.get("handouts", ())}
    assert given == {handout["name"] for handout in event.get("handouts")}


def test_only_the_culprits_handouts_have_her_misspelling(library):
    handouts = library.get("dude", "event", "The Seventh Mummy").get("handouts")
    misspelt = [one["name"] for one in handouts if "definately" in one.get("text", "")]

    assert misspelt == ["The Farewell Letter", "The Invoice", "The Cocoa Note"]


def test_every_power_and_drawback_fits_one_poker_card(library, tmp_path):
    result = sheetpress.build(CONTENT, targets="cards", output=tmp_path)

    assert result.problems == ()
    assert result.notes == ("2 secret cards left out; --secret prints those.",)
    for system in ("dude", "happy-fun"):
        entries = (*library.all("power", system), *library.all("drawback", system))
        cards = sum(not library.is_secret(entry) for entry in entries)
        assert len(read_pdf(tmp_path / f"cards/{system}.pdf")) == -(-cards // 9)
