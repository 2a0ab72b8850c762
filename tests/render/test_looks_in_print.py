"""Each look, as a game's cards and sheets come out in it."""

import pytest
from PIL import ImageChops, ImageStat

from sheetpress.model.printing.paper import CARD_SIZES
from sheetpress.model.printing.style import look_names
from support.cards import has_colour
from support.looks import RECOLOURINGS, small_game
from support.pdf import font_names
from support.shared_layouts import first_fit

CARDS, SHEET = "cards/harbour.pdf", "sheets/harbour/ines.pdf"
PALE_EDGE = (0xF4, 0xE3, 0xEE)
FONTS = {
    "noir": ("Bebas", "Serif"),
    "horror": ("Spectral", "Plex"),
    "felt": ("Alfa", "Sheetpress-Text"),
    "carnival": ("Lilita", "Sheetpress-Text"),
    "parchment": ("Cardo", "Spectral"),
    "plain": ("FiraSans-ExtraBold", "Sheetpress-Text"),
    "pulp": ("Barlow-BlackItalic", "Barlow-Medium"),
    "science-fiction": ("Chakra", "Titillium"),
}
each_look = pytest.mark.parametrize("look", look_names())


def printed(project, *options):
    """A card with its back, and a sheet."""
    assert project.run("cards", "--layout", "fold", *options).stderr == ""
    assert project.run("sheets", *options).stderr == ""
    return project.pdf(CARDS)[0], project.pdf(SHEET)[0]


def ink_used(page):
    return 1 - ImageStat.Stat(page.picture().convert("L")).mean[0] / 255


@each_look
@first_fit()
def test_a_look_prints_in_its_own_fonts_and_can_be_recoloured(project, look):
    small_game(project, look, RECOLOURINGS["pale"])

    for page in printed(project):
        assert "Жанна" in page.text
        assert has_colour(page, PALE_EDGE)
    for path in (CARDS, SHEET):
        names = " ".join(font_names((project.output / path).read_bytes()))
        assert all(font in names for font in FONTS[look]), names


@each_look
def test_a_look_is_black_lines_in_the_ink_theme(project, look):
    small_game(project, look)

    for page in printed(project, "--theme", "ink"):
        red, green, blue = page.picture().split()
        assert not ImageChops.difference(red, green).getbbox()
        assert not ImageChops.difference(red, blue).getbbox()
        assert ink_used(page) < 0.05


@each_look
@first_fit()
def test_a_look_keeps_to_large_print_and_its_own_colours(project, look):
    small_game(project, look)

    for page in printed(project, "--theme", "large"):
        assert min(word.size for word in page.words) >= 11
        assert not has_colour(page, PALE_EDGE)


@each_look
@pytest.mark.parametrize("size", ["mini", "index"])
def test_a_look_fills_its_bleed_and_keeps_its_words_inside_the_cut(project, look, size):
    small_game(project, look)
    card = CARD_SIZES[size]

    project.run("cards", "--layout", "single", "--size", size, "--bleed", "0.125in")

    page = project.pdf(CARDS)[0]
    assert all(word.inside(9, 9, card.width + 9, card.height + 9) for word in page.words)
    picture = page.picture()
    for corner in ((1, 1), (picture.width - 2, picture.height - 2)):
        assert picture.getpixel(corner) != (255, 255, 255)
