"""Commands write the released paths, and a project's templates keep their blocks and values."""

import re

import pikepdf
import pytest

from release import overrides, promises
from release.promises import assert_kept, recorded

pytestmark = pytest.mark.usefixtures("no_refitting")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return promises.build(tmp_path_factory.mktemp("release"))


def test_each_released_path_is_written(built):
    for command, released in recorded("answers/paths.json").items():
        assert set(released) - set(promises.paths(built[command])) == set(), command


def test_each_block_prints_the_values_that_it_saw(built):
    released, now = recorded("answers/marks.json"), promises.marks(built.values())
    assert sorted(released) == sorted(overrides.names())
    lost = {block: set(seen) - set(now.get(block, ())) for block, seen in released.items()}
    assert {block: (seen, now.get(block)) for block, seen in lost.items() if seen} == {}


def test_pages_get_the_released_figures(built):
    assert_kept(promises.figures(built), recorded("answers/figures.json"))


def test_custom_css_reaches_the_site(built):
    sheets = (built["site"] / "site").rglob("*.css")
    assert any(overrides.CUSTOM_CSS in sheet.read_text(encoding="utf-8") for sheet in sheets)


def test_the_macros_of_a_sheet_become_fields(built):
    output = built["sheets --name Stand-in --fillable"]
    with pikepdf.open(output / "sheets/dude/stand-in-fillable.pdf") as sheet:
        labels = " ".join(str(field.TU) for field in sheet.Root.AcroForm.Fields)
    assert {"Patron", "Allies", "Luck", "Ammo"} <= set(re.findall(r"\w+", labels))
