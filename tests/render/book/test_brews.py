"""What a brew's own pages and pictures become."""

from sheetpress.render.markdown.homebrewery import from_homebrewery


def test_a_cover_keeps_its_credit_and_its_page():
    brew = "{{frontCover}}\n# Realm\n{{footnote\nArt by Ada\n}}\n\\page\nText{{footnote Realm}}"
    assert " ".join(from_homebrewery(brew).split()) == "# Realm Art by Ada <!-- pagebreak --> Text"


def test_text_runs_on_until_a_title():
    brew = "a\n\\column\nb\n\\page\n## c\n\\page\n\n# d"
    assert " ".join(from_homebrewery(brew).split()) == "a b ## c <!-- pagebreak --> # d"


def test_a_web_picture_is_found_beside_its_page(project):
    project.write("content/a.md", "# A\n\n![x](https://example.com/art/my%20p.svg?v=2)")
    project.run("check", exit_code=1)
    project.write("content/my p.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    project.run("check")
