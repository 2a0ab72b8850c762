"""A change to the computer, or to Sheetpress itself, outdates the cache."""

import shutil

import pytest

from sheetpress.render.press import fingerprint, pango
from support.cards import build
from support.files import block_font
from support.pdf import font_names


@pytest.fixture(autouse=True)
def one_card(project):
    project.powers({"name": "Zap", "description": "Ow \U000f0001."}, system="generic")


def test_another_version_of_a_library_lays_everything_out_again(tmp_path, monkeypatch):
    build()
    (tmp_path / "libraries" / "weasyprint-70.9.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "libraries")

    assert build()["Laying out cards"] == 1


def test_another_pango_lays_everything_out_again(project, monkeypatch):
    library = project.write("../private/lib/libpangocairo-1.0.so.0", b"1.50")
    monkeypatch.setattr(pango, "PRIVATE_COPY", library.parents[1])
    build()
    assert build() == {}

    library.write_bytes(b"1.56.1")

    assert build()["Laying out cards"] == 1


def test_this_computers_pango_is_among_those_watched():
    assert any(path.name.startswith("libpango-1.0") for path in pango.library_files())


def test_another_version_of_ours_lays_everything_out_again(tmp_path, monkeypatch):
    copy = shutil.copytree(fingerprint.PACKAGE / "model", tmp_path / "package")
    monkeypatch.setattr(fingerprint, "PACKAGE", copy)
    build()
    assert build() == {}

    (copy / "version.py").write_text('VERSION = "9"')

    assert build()["Laying out cards"] == 1


def test_a_newly_installed_font_is_noticed(project, tmp_path):
    home = {"XDG_DATA_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    assert "missing-glyph" in project.start("cards", env=home).communicate()[1]

    project.write("../fonts/runes.ttf", block_font("\U000f0001", "Runes"))

    assert project.start("cards", env=home).communicate()[1] == ""
    assert any("Runes" in name for name in font_names(project.outputs()["cards/generic.pdf"]))
