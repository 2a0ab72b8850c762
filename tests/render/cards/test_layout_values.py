"""What a layout takes from each card besides its words, and what it says of the rest."""

import pytest

from sheetpress.render.looks.look import contrast
from support.cards import colour_box, has_colour

RED, BLUE = (255, 0, 0), (0, 0, 255)
NAME = {"show": "name", "box": ["5mm", "4mm", "43mm", "8mm"]}
PATCH = {"fill": "{Paint}", "box": ["300px", "300px", "150px", "300px"]}


def deck(project, regions, *powers):
    project.powers(*powers, system="generic", layouts=[{"regions": regions}])


def test_a_colour_comes_from_a_value_and_a_box_may_be_in_pixels(project):
    rest = {"show": "facts", "box": ["5mm", "60mm", "43mm", "18mm"]}
    for paint, rgb in (("red", RED), ("#00f", BLUE)):  # the second build must not reuse the first
        imp = {"name": "Imp", "fields": {"Paint": paint}}
        deck(project, [NAME, PATCH, rest], imp, {"name": "Rat"})

        run = project.run("cards", "--layout", "single")

        painted, plain = project.pdf("cards/generic.pdf")
        assert colour_box(painted, rgb) == pytest.approx([72, 108, 108, 180], abs=0.6)
        assert painted.text == "Imp" and not has_colour(plain, rgb)
        assert "no region" not in run.stdout


@pytest.mark.parametrize(
    ("region", "said"),
    [
        (PATCH, '"redd" is not a colour'),
        (PATCH | {"fill": "{Piant}"}, 'did you mean "Paint"?'),
        ({"box": [75, 0, "9mm", "9mm"]}, "75mm, or 75px"),
    ],
)
def test_slips(project, region, said):
    deck(project, [region], {"name": "Imp", "fields": {"Paint": "redd"}})

    assert said in project.run("check", exit_code=1).stdout


def test_the_summary_names_what_no_region_shows(project):
    project.write("runes/frost.svg", '<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>')
    project.write("sheetpress.yaml", "icon_sets: [{path: runes, credit: A. Carver}]")
    imp = {"name": "Imp", "description": "Bites.", "fields": {"Attack": 3}, "icon": "runes:frost"}
    deck(project, [NAME, {"show": "icon", "box": ["5mm", "20mm", "9mm", "9mm"]}], imp)

    run = project.run("cards")

    assert 'has no region for "description" or "Attack"' in run.stdout
    assert "does not credit its icons" in run.stdout and not run.stderr


def test_words_in_a_dark_highlight_stay_readable_on_a_dark_ground(project):
    project.write("sheetpress.yaml", 'colours: {highlight: "#33505a"}')
    ground = {"fill": "black", "box": ["0", "0", "100%", "100%"]}
    deck(project, [ground, NAME | {"colour": "highlight", "size": 18}], {"name": "Limp"})

    project.run("cards", "--layout", "single")

    inside = project.pdf("cards/generic.pdf")[0].picture(288).crop((40, 40, 400, 160))
    lightest = max((rgb for _, rgb in inside.getcolors(inside.width * inside.height)), key=sum)
    assert contrast(f"#{bytes(lightest).hex()}", "#000000") >= 4.5
