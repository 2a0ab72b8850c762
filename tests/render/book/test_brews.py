"""What a brew's own pages and pictures become."""

import pytest

from sheetpress.render.markdown.homebrewery import from_homebrewery
from sheetpress.render.text.conversion import converted


def test_a_cover_keeps_its_credit_and_its_page():
    brew = "{{frontCover}}\n# Realm\n{{footnote\nArt by Ada\n}}\n\\page\nText{{footnote Realm}}"
    assert " ".join(from_homebrewery(brew).split()) == "# Realm Art by Ada <!-- pagebreak --> Text"


def test_text_runs_on_until_a_title():
    brew = "a\n\\column\nb\n\\page\n## c\n\\page\n\n# d"
    assert " ".join(from_homebrewery(brew).split()) == "a b ## c <!-- pagebreak --> # d"


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (
            "a\n\n\\pagebreakNum\n# b\n\\columnbreak\nc\n\\pagebreak",
            "a\n\n\\page\n# b\n\\column\nc",
        ),
        ("<div class='descriptive'>\n\nHark.\n\n</div>", "{{descriptive\nHark.\n}}"),
        ("<div class=descriptive>*Hark.*</div>\nOn.", "{{descriptive\n*Hark.*\n}}\nOn."),
        (
            '<div class="wide">\n<div class=descriptive>\nHark.\n</div>\n\nOn.\n</div>',
            "{{wide\n{{descriptive\nHark.\n}}\nOn.\n}}",
        ),
        ("a\n<div class='pageNumber'>2</div>\n<div class='footnote'>Part 1</div>\n\\page", "a"),
        ("> ##### Boots\n> Keep dry.", "{{note\n##### Boots\nKeep dry.\n}}"),
        ("a\n\n___\n___\n> ## Eel\n> ___\n> Wet.", "a\n{{monster,wide\n## Eel\n___\nWet.\n}}"),
    ],
)
def test_older_marks_mean_what_the_newer_ones_do(older, newer):
    assert converted(older, "Title").body.split() == converted(newer, "Title").body.split()


def test_a_web_picture_is_found_beside_its_page(project):
    project.write("content/a.md", "# A\n\n![x](https://example.com/art/my%20p.svg?v=2)")
    project.run("check", exit_code=1)
    project.write("content/my p.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    project.run("check")


def test_the_summary_counts_the_footers_that_are_left_out(project):
    pages = ["{{frontCover}}\n{{footnote Art by Ada}}", "a {{footnote One}}", "{{footnote\nTwo\n}}"]
    pages += ["<div class='footnote'>Three</div>", "`{{footnote code}}`"]
    project.write("content/brew.md", "\n\\page\n".join(pages))
    assert "Left out of content/brew.md: 3 footers" in project.run("check").stdout
