"""Whose colour, icon and font wins: the look's, the game's or the project's."""

from types import SimpleNamespace

import pytest

from sheetpress.load.shaping.schema import rule_for
from sheetpress.model.printing.style import Style, TypeLook, look_names
from sheetpress.render.looks.fonts import shipped_folders
from sheetpress.render.looks.look import contrast, make_look


def look_of(style, theme="colour", **settings):
    return make_look(SimpleNamespace(settings=settings), "ferry", theme, style)


def test_the_settings_offer_every_look():
    assert look_names() == sorted(rule_for("common", "settings").fields["look"].schema["enum"])


def test_a_game_recolours_its_look_and_the_project_outranks_it():
    style = Style("noir", {"accent": "teal", "edge": "#123"})

    colours = look_of(style, colours={"Edge": "navy"}).colours

    assert (colours["accent"], colours["edge"]) == ("#008080", "#000080")
    assert colours["highlight"] == look_of(Style("noir")).colours["highlight"]
    assert look_of(style, "ink").colours["accent"] == "#000000"


def test_the_projects_look_takes_the_place_of_a_games_and_of_its_colours():
    look = look_of(Style("pulp", {"edge": "teal"}), look="noir")

    assert look.colours == look_of(Style("noir")).colours


def test_a_type_outranks_its_kind_and_both_the_words_of_the_look():
    types = {"move": TypeLook("teal", "anchor"), "fire": TypeLook(colour="gold")}
    look = look_of(Style(types=types), colours={"Oath": "navy"})

    styles = [look.type_style(type, "move") for type in ("Weapon", "Fire", "Oath")]

    assert [style.colour for style in styles] == ["#008080", "#ffd700", "#000080"]
    assert {style.icon for style in styles} == {"anchor"}
    assert look.type_style("Fire").icon == "flame"


def test_the_words_of_a_type_come_before_those_of_its_kind():
    look = look_of(Style())

    icons = [look.type_style(type, "item").icon for type in ("Weapon", "Odd", "")]

    assert icons == ["flame", "backpack", "backpack"]
    assert look.type_style("Weapon", "drawback").icon == "triangle-alert"


def test_a_usual_kind_has_an_icon_that_a_power_of_that_type_does_not_take():
    look = look_of(Style())

    assert look.type_style("Basic", "move").icon == "dices"
    assert look.type_style("Move").icon == "hexagon"


@pytest.mark.parametrize("name", look_names())
def test_a_look_can_be_read_and_its_fonts_are_shipped(name):
    look = look_of(Style(name))

    inks = [look.colours[key] for key in ("accent", "ink", "muted")]
    for colour in inks + [rule["colour"] for rule in look.types]:
        assert contrast(colour, "#ffffff") >= 4.5, colour
    for face in look.fonts.faces:
        assert face.path.is_file()
        assert face.path.parent in shipped_folders()
