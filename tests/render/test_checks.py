"""Links, pictures, icons and looks, as `check` reports them."""

import io

import pytest
from PIL import Image

import sheetpress
from support.files import picture


def problems():
    return [str(problem) for problem in sheetpress.check().problems]


def test_each_broken_link_is_reported_where_it_is_written(project):
    project.write(
        "content/game.yaml",
        """
        system: dude
        powers:
          - name: Ray Gun
            description: |
              Like [[Magic Arrow]], or `[[code]]`.
              Not [[Ray Gnu]], nor [[Ray Gnu]], nor [[drawback/Ray Gun]].
        """,
    )

    slip = 'error: [[Ray Gnu]] leads nowhere; did you mean "Ray Gun"? [broken-link]'
    assert problems() == [
        f"content/game.yaml:6:11: {slip}",
        f"content/game.yaml:6:28: {slip}",
        "content/game.yaml:6:45: error: [[drawback/Ray Gun]] leads nowhere; "
        "did you mean [[dude/power/Ray Gun]]? [broken-link]",
    ]


def test_a_link_looks_in_its_own_game_first_and_is_otherwise_spelt_out(project):
    zap = {"name": "Zap", "description": "[[Zap]]"}
    project.write("content/a.yaml", {"system": "dude", "powers": [zap]})
    project.write("content/b.yaml", {"system": "happy-fun", "powers": [zap]})
    assert problems() == []

    project.powers({"name": "Third", "description": "[[zap]] [[dude/power/Zap]]"}, system="generic")

    (problem,) = problems()
    assert "write [[dude/power/Zap]] or [[happy-fun/power/Zap]] [ambiguous-link]" in problem


def test_public_text_that_links_to_a_secret_is_an_error(project):
    event = {"name": "Night", "cast": ["Villain"], "gm_notes": "[[Villain]]"}
    kinds = {"characters": [{"name": "Villain", "dudeness": 4}], "events": [event]}
    project.powers({"name": "Zap", "description": "Beware [[Villain]]."}, **kinds)

    (problem,) = problems()

    assert problem.startswith("content/game.yaml:4:23: error:")
    assert problem.endswith("[secret-link]")


@pytest.mark.parametrize(("between", "errors"), [(" ", 1), ("\n", 1), (".\n\n", 0)])
def test_a_secrets_name_runs_over_a_line_but_not_a_paragraph(project, between, errors):
    public = {"name": "Chimera", "description": f"Goat and dragon{between}Fire Breath."}
    project.powers(public, {"name": "Dragon, Fire", "secret": True}, system="generic")
    assert len(problems()) == errors


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("art/her.png", 'does not exist; did you mean "art/hero.png"? [missing-image]'),
        ("../../outside.png", "is not a file inside the project"),
        ("escape.png", "is not a file inside the project"),
        ("https://example.org/a.png", "save the picture in the project"),
        ("cut.jpg", "is damaged or cut short; save it again [broken-image]"),
        ("text.png", "is not a picture that can be printed"),
        ("bad.svg", "is damaged or cut short"),
    ],
)
def test_a_missing_or_broken_picture_is_a_problem_at_its_line(project, written, message):
    project.write("content/art/hero.png", picture("red"))
    (project.root / "content/escape.png").symlink_to(
        project.write("../outside.png", picture("red"))
    )
    project.write("content/cut.jpg", picture("red", (900, 900), "jpeg")[:4000])
    project.write("content/text.png", "no picture")
    project.write("content/bad.svg", "<svg><g></svg>")
    project.powers(
        {"name": "A", "image": written},
        {"name": "B", "description": f"![b]({written})"},
        {"name": "C", "image": "art\\hero.png", "description": "![c](content/art/hero.png)"},
    )

    as_field, in_text = problems()

    assert as_field.startswith("content/game.yaml:4:10: error:")
    assert in_text.startswith("content/game.yaml:6:")
    assert message in as_field
    assert message in in_text


def test_icons_scripts_colours_and_fonts_are_checked(project):
    project.powers({"name": "A", "icon": "swrod", "description": "<script>x</script>"})
    project.write("bad.ttf", "no font")
    project.write(
        "sheetpress.yaml", "colours: {edge: blurple}\nfonts: {text: bad.ttf, display: gone.otf}"
    )

    found = {(problem.line, problem.code) for problem in sheetpress.check().problems}

    assert found == {(4, "unknown-icon"), (5, "unsafe-html"), (1, "bad-colour"), (2, "bad-font")}
    assert any('did you mean "sword"?' in problem for problem in problems())


def test_a_picture_that_would_take_too_long_is_refused(project):
    huge = io.BytesIO()
    Image.new("1", (10_000, 6_501)).save(huge, "png")
    project.write("content/huge.png", huge.getvalue())
    doubling = "".join(
        f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40)
    )
    project.write("content/bomb.svg", f'<svg><rect id="g0"/>{doubling}</svg>')
    project.write("content/loop.svg", '<svg><g id="a"><use href="#a"/></g></svg>')
    project.powers(
        *({"name": name, "image": name} for name in ("huge.png", "bomb.svg", "loop.svg"))
    )

    pixels, *shapes = problems()

    assert "has over 65,000,000 pixels" in pixels
    assert ["has over 100,000 shapes" in problem for problem in shapes] == [True, True]


def test_a_template_that_links_out_of_the_project_is_not_read(project):
    project.write("templates/dude/card.html.j2", '{% include "outside.j2" %}')
    (project.root / "templates/outside.j2").symlink_to(project.write("../outside", "{% PRIVATE"))
    project.powers({"name": "Zap"})

    said = project.run("cards", exit_code=1).stderr

    assert "[linked-outside]" in said
    assert "PRIVATE" not in said


def test_a_linked_templates_folder_is_not_passed_over_in_silence(project):
    elsewhere = project.write("../design/dude/card.css.j2", "").parents[1]
    (project.root / "templates").symlink_to(elsewhere)
    project.powers({"name": "Zap"})

    (problem,) = problems()

    assert problem.startswith("templates:") and problem.endswith("[linked-outside]")
