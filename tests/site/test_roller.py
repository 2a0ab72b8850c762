"""The roller of a game file's rolls, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import sheetpress
from support.accessibility import OVERHANG, violations
from support.project import REPOSITORY, Project
from support.site import Document

GAME = re.findall(
    r"```yaml\n(.*?)```", (REPOSITORY / "docs/game-rolls.md").read_text("utf-8"), re.S
)[0]
OTHER = "{game: other, extends: dude, rolls: {fear: 30d6>=5, loot: d66}}"
PAGE = "---\ntitle: Dice\nsystem: {}\n---\n{{table: {}}}\n\n{{chart: {}}}\n\n{{tool: dice}}\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("rolls"))
    made.write("sheetpress.yaml", "")
    made.write("content/tides.yaml", GAME)
    made.write("content/other.yaml", OTHER)
    made.write("content/tides.md", PAGE.format("tides", "move", "move"))
    made.write("content/other.md", PAGE.format("other", "fear", "fear"))
    made.write("content/loot.md", PAGE.format("other", "loot", "loot").replace("Dice", "Loot"))
    assert not sheetpress.build(made.root / "content", targets="site").problems
    return made.output / "site"


def loaded(page, *shares):
    """The next dice fall this far up their faces."""
    page.evaluate("shares => { Math.random = () => shares.shift() ?? 0 }", list(shares))


@pytest.mark.parametrize(
    ("roll", "trait", "shares", "dice", "headline"),
    [
        ("Move", "Grit", (0.9, 0.2), ["6", "2"], "10 · Hit"),
        ("Risk", "Wits", (0.9, 0.5), ["6 dropped", "4"], "4 · Mixed"),
        ("Fortune", None, (0.545,), ["55"], "55 · Success"),
        ("Fortune", None, (0.555,), ["56"], "56 · Failure"),
        (
            "Action",
            "Rowing",
            (0, 0, 0.5, 0.9),
            ["− fudge"] * 2 + ["fudge", "+ fudge"],
            "Fair (+1) · Tie",
        ),
        ("Soak", None, (0.75, 0.65, 0.95), ["8 succeeds", "7 fails", "10 succeeds"], "2 successes"),
        ("Damage", None, (0.99,), ["8"], "10"),
    ],
)
def test_each_sort_of_dice(page, site, roll, trait, shares, dice, headline):
    page.goto((site / "tides/characters/marit.html").as_uri())
    page.select_option("[name=roll]", roll)
    if trait:
        page.select_option("[name=attempt]", trait)
    loaded(page, *shares)
    page.locator(".dice-roller button").press("Enter")
    expect(page.locator(".dice-roller [role=status] b")).to_have_text(headline)
    shown = "all => all.map(d => [d.textContent, ...[...d.classList].slice(1)].join(' ').trim())"
    assert page.locator(".die").evaluate_all(shown) == dice


def test_a_button_on_the_sheet_rolls_its_trait_once_and_all_can_read_the_result(page, site):
    page.goto((site / "tides/characters/marit.html").as_uri())
    page.select_option("[name=bonus]", "+1")
    loaded(page, 0.9, 0.9, 0.9, 0.9)
    page.click("[data-roll=Rowing]")
    expect(page.locator(".dice-roller [role=status]")).to_contain_text(
        "+7 · Style Rowing: 4dF+2+1 against Fair (+1), margin +6"
    )
    assert violations(page) == []


def test_the_rules_have_tables_charts_and_a_roller_that_fit_a_phone(new_page, site):
    page = new_page(width=320)
    for game in ("tides", "other"):
        for path in (site / game / f"rules/{game}.html", site / game / "table.html"):
            page.goto(path.as_uri())
            page.click(".dice-roller button")
            expect(page.locator(".die")).to_have_count(2 if game == "tides" else 30)
            assert page.evaluate(OVERHANG) <= 0
    assert "Partial" in Document(site / "tides/table.html").text
    assert (site / "assets/site.js").read_text("utf-8").count("form.dice-roller") == 1


def test_d66_is_two_dice_read_as_digits(page, site):
    page.goto((site / "other/rules/loot.html").as_uri())
    expect(page.locator("main")).to_contain_text("31–36")
    page.select_option("[name=roll]", "Loot")
    loaded(page, 0.4, 0.99)
    page.locator("form.dice-roller").evaluate("form => form.requestSubmit()")
    expect(page.locator("form.dice-roller .die")).to_have_text("36")
