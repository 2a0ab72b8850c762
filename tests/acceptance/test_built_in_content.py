"""The library that a newcomer sees first."""

import pytest

import sheetpress
from sheetpress.model.bundled import CONTENT
from sheetpress.pipeline.checking import examine
from support.pdf import read_pdf

GENRES = ("horror", "fantasy", "science fiction", "modern")


@pytest.fixture(scope="module")
def library():
    return examine(CONTENT).library


def test_it_passes_a_strict_check():
    assert sheetpress.check(CONTENT, strict=True).problems == ()


@pytest.mark.parametrize("system", ["dude", "happy-fun"])
def test_each_game_has_a_library_and_a_one_shot(library, system):
    powers = library.all("power", system)
    (event,) = library.all("event", system)

    assert len(powers) >= 40
    assert len(library.all("drawback", system)) >= 15
    assert all(sum(genre in power.get("tags", ()) for power in powers) >= 10 for genre in GENRES)
    assert event.get("gm_notes").count("### Scene") == 3
    assert len(event.get("party")) == 6
    for name in event.get("party"):
        bonds = " ".join(library.get(system, "character", name).get("bonds"))
        assert any(other.split()[-1] in bonds for other in set(event.get("party")) - {name})


def test_every_power_and_drawback_fits_one_poker_card(library, tmp_path):
    result = sheetpress.build(CONTENT, targets="cards", output=tmp_path)

    assert (result.problems, result.notes) == ((), ())
    for system in ("dude", "happy-fun"):
        cards = len(library.all("power", system)) + len(library.all("drawback", system))
        assert len(read_pdf(tmp_path / f"cards/{system}.pdf")) == -(-cards // 9)
