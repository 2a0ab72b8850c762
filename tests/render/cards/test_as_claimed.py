"""A deck has the back, the symbols, the fonts and the title that its settings give."""

import io

import pikepdf
import pytest

from sheetpress.model.printing.paper import parse_card_size
from sheetpress.model.printing.shops import CARD_SHOPS, refuse_unsold
from sheetpress.model.problem import UsageError
from support.files import picture
from support.pdf import font_names

SETTINGS = """\
title: Tide Tables
fonts: {display: Kalam, text: ibm plex mono}
cards: {back: back.png}
symbols:
  dot: {source: dot.svg, colour: "#ff00ff"}
  blot: {source: blot.png, colour: "#00ffff"}
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
RED = (255, 0, 0)


def test_a_deck_is_as_its_settings_say(project):
    project.write("sheetpress.yaml", SETTINGS)
    project.write("back.png", picture("red", (750, 1050)))
    project.write("blot.png", picture("black"))
    project.write("dot.svg", DOT)
    project.powers({"name": "Zap", "description": "Pay {dot} or {blot}."})

    assert project.run("cards", "--layout=duplex").stderr == ""
    project.run("cards", "--shop=drivethrucards")

    front, back = (page.picture(144) for page in project.pdf("cards/dude.pdf"))
    assert {(255, 0, 255), (0, 255, 255)} <= {colour for _, colour in front.getcolors(2**20)}
    # The card is 360 by 504 pixels, and 2 mm is 11 of them.
    (area,) = (count for count, colour in back.getcolors(2**20) if colour == RED)
    assert area == pytest.approx(382 * 526, rel=0.02)
    fonts = " ".join(font_names(project.outputs()["cards/dude.pdf"]))
    assert "Project-display" in fonts and "Project-text" in fonts
    with pikepdf.open(io.BytesIO(project.outputs()["cards/dude-drivethrucards.pdf"])) as pdf:
        assert pdf.docinfo.Title == "Tide Tables"


def test_a_shop_takes_only_its_own_sizes_either_way_up():
    shop = CARD_SHOPS["drivethrucards"]
    for size in ("poker", "88x63mm", "70x121mm"):
        refuse_unsold(shop, parse_card_size(size))
    with pytest.raises(UsageError, match="DriveThruCards sells no cards of 76 × 127 mm"):
        refuse_unsold(shop, parse_card_size("index"))
