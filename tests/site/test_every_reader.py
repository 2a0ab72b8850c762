"""Small screens, accessibility and other people's homebrew, in Chromium."""

import pytest
from playwright.sync_api import expect

from sheetpress.model.printing.style import look_names
from sheetpress.model.text.names import slug
from support.accessibility import OVERHANG, WCAG, violations
from support.looks import RECOLOURINGS, small_game
from support.site import Document, dead_links

KINDS_OF_PAGE = [
    "index.html",
    "404.html",
    "dude/index.html",
    "dude/rules/start.html",
    "dude/powers/magic-arrow.html",
    "dude/characters/lucian-frome.html",
    "dude/campaigns/garlands-department-store.html",
    "happy-fun/table.html",
    "happy-fun/powers/index.html",
    "happy-fun/characters/bryony-thatch.html",
    "happy-fun/events/the-dragon-is-late.html",
]

OF_COLOURS = ["color-contrast", "link-in-text-block"]

HOSTILE = """</script></title>"'><img src=drawing.svg onerror=alert(1)>{{7*7}}"""
MARKDOWN = f"""{HOSTILE} [a](javascript:alert(2)) <b onclick="alert(3)">c</b>

<abbr title="&lt;h2&gt; onmouseover=alert(4) &lt;/h2&gt;&lt;table&gt;">b</abbr> {"W" * 300}

![" onload="alert(5)](drawing.svg)

## {HOSTILE}
"""
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40" onload="alert(6)">
<script>alert(7)</script><rect width="80" height="40"/></svg>"""


@pytest.fixture
def page(new_page):
    return new_page(360)


@pytest.mark.parametrize("path", KINDS_OF_PAGE)
def test_each_kind_of_page_meets_wcag_and_fits(page, library_site, path):
    page.goto((library_site / path).as_uri())
    assert violations(page) == []


@pytest.mark.parametrize("look", look_names())
def test_each_look_meets_wcag_however_it_is_recoloured(page, project, build_site, look):
    for name, colours in RECOLOURINGS.items():
        small_game(project, look, colours)
        site = build_site("content/game.yaml", "content/moves.yaml")
        for path in ["harbour/moves/beacon.html", *(["index.html"] if not colours else [])]:
            page.goto((site / path).as_uri())
            assert violations(page, OF_COLOURS if colours else WCAG) == [], (name, path)


def test_search_results_meet_wcag(new_page, library_site):
    page = new_page()
    page.goto((library_site / "happy-fun/drawbacks/terrible-liar.html").as_uri())
    page.get_by_role("combobox", name="Search").fill("goose")
    expect(page.locator("#search_results a").first).to_be_visible()
    assert violations(page) == []


def test_no_rules_page_scrolls_sideways_on_a_phone(page, library_site):
    # Only a table can be wider than the screen.
    for path in library_site.glob("*/rules/*.html"):
        if "<table" in path.read_text(encoding="utf-8"):
            page.goto(path.as_uri())
            assert page.evaluate(OVERHANG) <= 0, path


def test_a_projects_own_colours_stay_legible(page, project, build_site):
    project.write("sheetpress.yaml", "colours: {accent: yellow, edge: gray, ink: pink, Toy: coral}")
    grip = {"name": "Grip", "dudeness": 2, "powers": ["Kite"], "campaign": "Night"}
    project.powers(
        {"name": "Kite", "type": "Toy"}, characters=[grip], campaigns=[{"name": "Night"}]
    )
    page.goto((build_site() / "dude/characters/grip.html").as_uri())
    assert violations(page) == []


def test_hostile_text_stays_text(page, project, build_site):
    name = f"{HOSTILE}{'M' * 40}"
    source = {"author": HOSTILE, "url": "javascript:alert(8)", "licence": HOSTILE}
    common = {"name": name, "description": MARKDOWN, "tags": [name], "source": source}
    common["image"] = "drawing.svg"
    person = common | {"concept": name, "quote": name, "bonds": [name], "campaign": name}
    person |= {"hook": MARKDOWN, "drawbacks": [name]}
    shared = {"drawbacks": [common], "events": [common | {"gm": name, "party": [name]}]}
    project.write("sheetpress.yaml", {"title": name, "licence": name})
    project.write("content/drawing.svg", DRAWING)
    project.write("content/page.md", f"# {name}\n\n{MARKDOWN}")
    project.powers(
        common | {"type": name, "range": name, "uses": 2},
        {"name": "Other", "type": "Other"},
        characters=[person | {"dudeness": 10, "powers": [name]}],
        campaigns=[common | {"house_rules": {"healing": name}}],
        **shared,
    )
    ranks = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 10)
    ranks |= {"archetypes": {name: 3}, "powers": {name: 10}, "expertise": {name: 1}}
    game = {"powers": [common], "characters": [person | ranks], "campaigns": [common], **shared}
    project.write("content/other.yaml", {"system": "happy-fun", **game})
    site = build_site()
    assert dead_links(site) == []
    assert "<" not in (site / "assets/search-index.js").read_text()

    for path in site.rglob("*.html"):
        document = Document(path)
        assert not any(key.startswith("on") for _, has in document.elements for key in has), path
        assert not any("javascript" in link for link in document.values("a", "href")), path
        scripts = [tag for tag, _ in document.elements].count("script")
        has_sheet = any("data-strays" in has for _, has in document.elements)
        assert scripts == (3 if has_sheet else 1), path

    own = sorted(site.rglob(f"{slug(name)}*.html"))
    assert len(own) == 10
    lists = [site / "index.html", site / "dude/powers/index.html", site / "rules/page.html"]
    for path in (*lists, *own):
        page.goto(path.as_uri())
        assert page.evaluate(OVERHANG) <= 0, path
    expect(page.locator("h1")).to_have_text(name.replace("\"'", "”’"))
    assert page.locator("img.picture").evaluate("picture => picture.naturalWidth") == 80
    page.get_by_role("combobox", name="Search").fill("onerror")
    expect(page.locator("#search_results b").first).to_contain_text(HOSTILE.replace("\"'", "”’"))
    (drawing,) = (site / "images").iterdir()
    page.goto(drawing.as_uri())
