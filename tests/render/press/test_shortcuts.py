"""Our shortcuts through WeasyPrint change nothing on the page."""

import sheetpress
from support.project import REPOSITORY


def test_cards_are_the_same_without_shortcuts(project):
    content = REPOSITORY / "content/dude/powers"
    for name in ("fantasy.yaml", "modern.yaml"):
        project.write(f"content/{name}", (content / name).read_bytes())
    assert sheetpress.build(targets="cards").ok
    quick = project.outputs()["cards/dude.pdf"]
    # A style sheet that mentions a page margin turns the shortcuts off.
    project.write(
        "templates/dude/card.css.j2",
        '{% extends "builtin/dude/card.css.j2" %}{% block extra %}/* @top-left */{% endblock %}',
    )

    assert sheetpress.build(targets="cards").ok

    assert project.outputs()["cards/dude.pdf"] == quick
