"""Rules pages: the built-in ones, a project's own, and their directives."""

import re

import pytest

from support.games import GAMES
from support.site import Document, dead_links

NAP = {"name": "Night Shoot", "house_rules": {"healing": "A nap removes one red chip."}}


@pytest.mark.parametrize(("game", "author"), [("dude", "Hughes"), ("happy-fun", "Palmer")])
def test_each_game_is_taught_and_credited(library_site, game, author):
    pages = {path.stem: Document(path) for path in (library_site / game / "rules").iterdir()}
    needed = {"start", "characters", "advancement", "running", "examples", "glossary", "credits"}
    assert needed <= set(pages)
    for page in pages.values():
        assert author in page.text
        assert GAMES[game].url in page.values("a", "href")
        assert not re.search(r"\{\w+:|\[\[|\ufde0", page.text)
    everything = " ".join(page.text for page in pages.values())
    for rule in GAMES[game].rulebook(None).house_rules.values():
        assert f"House rule: {rule.title} {rule.text}".replace("'", "’") in everything


def test_a_project_adds_and_replaces_pages(project, build_site):
    project.write("content/combat.md", "---\nsystem: dude\ntitle: Brawling\n---\nWe hug instead.")
    project.write("content/club.md", "# Our club\n\nRead [this](combat.md) and [[Brawling]].")
    project.write("content/index.md", "Tuesdays at eight.")
    site = build_site()
    assert "We hug instead." in Document(site / "dude/rules/combat.html").text
    links = Document(site / "rules/club.html").values("a", "href")
    assert links.count("../dude/rules/combat.html") == 2
    assert "Tuesdays at eight." in Document(site / "index.html").text
    assert dead_links(site) == []


def test_directives_come_from_the_engine(project, build_site):
    project.powers(campaigns=[NAP])
    project.write(
        "content/ours.md",
        r"""
        ---
        system: dude
        ---
        Sleep for {figure: sleep_hours} hours, {{ 7 * 7 }} {mood: grim} `{table: x}` \{table: y}
        {table: happy-fun/ladder}
        {house-rule: healing for Night Shoot}

        ## Again
        ## Again
        """,
    )
    site = build_site()
    page = Document(site / "dude/rules/ours.html")
    assert "Sleep for 8 hours, {{ 7 * 7 }} {mood: grim} {table: x} {table: y}" in page.text
    assert "Deific (10)" in page.text
    assert "House rule of Night Shoot: Healing A nap removes one red chip." in page.text
    assert {"again", "again--2"} <= set(page.ids)
    assert dead_links(site) == []


def test_a_campaigns_house_rules_are_on_its_page_and_beside_ours(project, build_site):
    project.powers(campaigns=[NAP])
    site = build_site()
    campaign = Document(site / "dude/campaigns/night-shoot.html").text
    assert "House rule of Night Shoot: Healing A nap removes one red chip." in campaign
    assert "A night's rest" not in campaign
    assert "In Night Shoot instead: A nap" in Document(site / "dude/rules/combat.html").text


@pytest.mark.parametrize("command", ["check", "site"])
@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("{table: dude/ods}", 1, 'dude has no table "ods"; did you mean "odds"?'),
        ("So {figure: dude/zzz}", 4, 'dude has no figure "zzz"; it has '),
        ("{tabel: dude/odds}", 1, 'unknown directive "tabel"; did you mean "table"?'),
        ("{chart: dud/one_card}", 1, 'unknown game "dud"; did you mean "dude"?'),
        ("{table: odds}", 1, "this page is about no one game"),
        ("{table: generic/odds}", 1, 'generic has no table "odds"'),
        ("{table: dude/odds for Nobody}", 1, 'unknown campaign "Nobody"'),
        ("See {table: dude/odds}", 5, "a table needs a line of its own"),
    ],
)
def test_a_wrong_directive_is_a_problem_at_its_place(project, command, line, column, message):
    project.write("content/ours.md", f"---\ntitle: Ours\n---\n\nFirst.\n\n{line}\n")
    report = project.run(command, exit_code=1).output
    assert f"content/ours.md:7:{column}: error: {message}" in report
    assert "[bad-directive]" in report
    assert not (project.output / "site").exists()
