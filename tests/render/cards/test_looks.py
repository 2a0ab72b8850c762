"""Themes, colours, fonts, artwork and a project's own templates."""

import io

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

from support.cards import has_colour
from support.files import block_font, picture
from support.pdf import font_names

EXTENDS = '{% extends "builtin/dude/card.html.j2" %}\n'


def first_page(project, *options):
    assert project.run("cards", *options).stderr == ""
    return project.pdf("cards/dude.pdf")[0]


def test_the_ink_theme_is_black_and_white_and_saves_ink(project):
    project.write("content/art.png", picture("red"))
    project.powers({"name": "Zap", "image": "art.png"}, *({"name": f"P{n}"} for n in range(3)))

    colour, ink = (first_page(project, "--layout", "fold", "--theme", t) for t in ("color", "ink"))

    red, green, blue = ink.picture().split()
    assert not ImageChops.difference(red, green).getbbox()
    assert not ImageChops.difference(red, blue).getbbox()
    used = [255 - ImageStat.Stat(page.picture().convert("L")).mean[0] for page in (ink, colour)]
    assert used[0] < used[1] / 4


def test_large_print_is_never_under_eleven_points(project):
    project.powers({"name": "Zap", "description": "Ow."})

    page = first_page(project, "--theme", "large")

    assert page.find("Ow.").size >= 13
    assert min(word.size for word in page.words) >= 11


def test_settings_give_colours_fonts_and_defaults(project):
    project.powers({"name": "Zap", "type": "Trick"})
    project.write("blocks.ttf", block_font("Zap"))
    project.write(
        "sheetpress.yaml",
        """
        paper: a4
        colours: {trick: "#123456", edge: teal}
        fonts: {display: blocks.ttf}
        cards: {layout: single, size: tarot}
        """,
    )

    page = first_page(project)

    assert (page.width, page.height) == (198, 342)
    assert has_colour(page, (0x12, 0x34, 0x56))
    assert has_colour(page, (0, 128, 128))
    assert any("display" in name for name in font_names(project.outputs()["cards/dude.pdf"]))
    assert first_page(project, "--layout", "fronts").width == pytest.approx(595.28, abs=0.01)


def test_a_font_that_is_not_installed_is_a_warning(project):
    project.powers({"name": "Zap"})
    project.write("sheetpress.yaml", "fonts:\n  text: No Such Family\n")

    assert "sheetpress.yaml:2:9: warning" in project.run("cards").stderr


def test_artwork_is_scaled_to_300_dpi_and_stored_once(project):
    noise = io.BytesIO()
    Image.effect_noise((3000, 2000), 60).convert("RGB").save(noise, "jpeg")
    project.write("content/art.jpg", noise.getvalue())
    project.powers({"name": "One", "image": "art.jpg"}, {"name": "Two", "image": "art.jpg"})

    first_page(project)

    with pikepdf.open(project.output / "cards/dude.pdf") as pdf:
        streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
        (image,) = (stream for stream in streams if stream.get("/Subtype") == "/Image")
        assert 690 <= image.Width <= 760  # about 2.3 inches


def test_a_project_extends_one_block_and_one_style(project):
    project.powers({"name": "Zap", "description": "Ow.", "tags": ["loud"]})
    project.write(
        "templates/dude/card.html.j2",
        EXTENDS
        + '{% block after %}<p class="tags">{{ card.entry.get("tags")[0] }}</p>{% endblock %}',
    )
    project.write(
        "templates/dude/card.css.j2",
        '{% extends "builtin/dude/card.css.j2" %}'
        "{% block extra %}.tags { background: #0f0 }{% endblock %}",
    )

    page = first_page(project)

    assert "Ow. loud" in page.text
    assert has_colour(page, (0, 255, 0))


def test_a_project_adds_a_theme(project):
    project.powers({"name": "Zap"})
    project.write(
        "templates/themes/noir/dude/card.html.j2", EXTENDS + "{% block text %}Rain{% endblock %}"
    )

    assert "Rain" in first_page(project, "--theme", "noir").text
    assert "Rain" not in first_page(project).text


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        ("\n{% block text %}{{ card.nmae }}{% endblock %}", 3, 'a card has no "nmae"; did you'),
        ("{% block text %}\n{% if %}{% endblock %}", 3, "expected an expression"),
        ("{% block txet %}{% endblock %}", 2, 'did you mean "text"?'),
        ("{% block text %}{{ 1 | nope }}{% endblock %}", 2, "no filter named 'nope'"),
        ("{% block text %}\n\n{{ 1 / 0 }}{% endblock %}", 4, "division by zero"),
        (
            "{% block text %}{{ card.__class__.__name__ }}{% endblock %}",
            2,
            "may not use that part of a card",
        ),
        ('{% block text %}{% include "gone.j2" %}{% endblock %}', 2, 'no template "gone.j2"'),
        ('{% block text %}\n<img src="gone.png">{% endblock %}', 3, '"gone.png" cannot be used'),
        ('{% block text %}<img src="../../out.png">{% endblock %}', 2, "only files in the project"),
    ],
)
def test_a_mistake_in_a_template_is_reported_at_its_line(project, body, line, message):
    project.powers({"name": "Zap"})
    project.write("../out.png", picture("red"))
    project.write("templates/dude/card.html.j2", EXTENDS + body)

    result = project.run("cards", exit_code=1)

    assert f"templates/dude/card.html.j2:{line}:" in result.stderr
    assert message in result.stderr
    assert not project.output.exists()


def test_a_template_that_extends_itself_is_told_the_cure(project):
    project.powers({"name": "Zap"})
    project.write("templates/dude/card.html.j2", '{% extends "dude/card.html.j2" %}')

    assert 'write "builtin/" first' in project.run("cards", exit_code=1).stderr


def test_an_ignored_style_is_a_warning_at_its_line(project):
    project.powers({"name": "Zap"})
    project.write(
        "templates/dude/card.css.j2",
        """
        {% extends "builtin/dude/card.css.j2" %}
        {% block extra %}
        h1 { colr: red }
        {% endblock %}
        """,
    )

    assert 'card.css.j2:3:6: warning: "colr: red" has no effect' in project.run("cards").stderr


def test_content_is_never_run_as_a_template(project):
    project.powers({"name": "{{ 6 * 7 }}", "description": "{% raw %} <b>{{ look }}</b> &amp; <i"})

    text = first_page(project).text

    assert "{{ 6 * 7 }}" in text
    assert "{% raw %} {{ look }} & <i" in text


@pytest.mark.parametrize(
    ("mode", "name"),
    [("CMYK", "a.jpg"), ("P", "a.png"), ("P", "a.gif"), ("RGB", "a.bmp"), ("RGB", "a.webp")],
)
def test_a_picture_that_needs_no_scaling_keeps_its_colours(project, mode, name):
    project.powers({"name": "Zap", "image": name})
    Image.new("RGB", (90, 60), "#ff00ff").convert(mode).save(project.root / "content" / name)

    for theme, wanted in (("colour", (255, 0, 255)), ("ink", (105, 105, 105))):
        page = first_page(project, "--layout", "single", "--theme", theme)
        assert page.picture().getpixel((90, 80)) == pytest.approx(wanted, abs=6)


def test_a_photograph_is_printed_upright_and_without_its_metadata(project):
    project.powers({"name": "Zap", "image": "me.jpg"})
    photo, exif = Image.new("RGB", (200, 200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 100, 200))
    exif.update({0x0112: 6, 0x010E: "My home address"})  # its left side is its top
    photo.save(project.root / "content/me.jpg", exif=exif)

    page = first_page(project, "--layout", "single").picture()

    assert page.getpixel((150, 60)) == pytest.approx((255, 0, 0), abs=6)
    assert b"My home address" not in project.outputs()["cards/dude.pdf"]


def test_a_template_that_expects_an_entry_still_makes_pictures(project):
    project.powers({"name": "Zap", "tags": ["loud"]})
    project.write(
        "templates/dude/card.html.j2",
        EXTENDS + '{% block after %}{{ card.entry.get("tags")[0] }}{% endblock %}',
    )

    project.run("cards", "--format", "png")

    assert "cards/dude.back.png" in project.outputs()
