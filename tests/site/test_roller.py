"""The roller of a game file's rolls, in Chromium."""

import re
from fractions import Fraction
from math import prod

import pytest
from playwright.sync_api import expect

import sheetpress
from sheetpress.pipeline.odds import answers
from support import manual
from support.accessibility import OVERHANG, violations
from support.links import write_link
from support.project import Project
from support.site import Document

GAME = manual.blocks("yaml", manual.page("game-rolls"))[0]
OTHER = "{game: other, extends: dude, rolls: {fear: 30d6>=5, loot: d66}}"
CLASH = """
dice: {Combat: [skull, skull + skull, shield, shield, blank, blank]}
tables: {needed: {0: 1, 1: 3}}
rolls:
  clash:
    dice: {foe: 2dCombat, own: 1dCombat}
    outcomes:
      Hurt: count(f for f in foe if f = "skull") + bonus >= needed[count(["shield" in own])]
      Safe: otherwise
"""
RECIPES = ("wild", "oaths", "knives", "pairs", "zero")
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
    recipes = {name: manual.sample(f"dice/{name}.yaml") for name in RECIPES}
    for name, game in (recipes | {"clash": f"game: clash\n{CLASH}"}).items():
        made.write(f"content/{name}.yaml", game)
        made.write(f"content/{name}.md", f"---\ntitle: Dice\nsystem: {name}\n---\nRoll.\n")
    assert not sheetpress.build(made.root / "content", targets="site").problems
    return made.output / "site"


def loaded(page, *shares):
    """The next dice fall this far up their faces. Until then, the builder may draw numbers too."""
    script = """shares => {
      const load = () => { Math.random = () => shares.shift() ?? 0 };
      for (const event of ["click", "submit"]) addEventListener(event, load, { capture: true });
    }"""
    page.evaluate(script, list(shares))


def test_each_sort_of_dice(page, site):
    fudge = ["− fudge", "− fudge", "fudge", "+ fudge"]
    shown = "all => all.map(d => [d.textContent, ...[...d.classList].slice(1)].join(' ').trim())"
    page.goto((site / "tides/characters/marit.html").as_uri())
    for roll, trait, shares, dice, headline in [
        ("Move", "Grit", (0.9, 0.2), ["6", "2"], "10 · Hit"),
        ("Risk", "Wits", (0.9, 0.5), ["6 dropped", "4"], "4 · Mixed"),
        ("Fortune", None, (0.545,), ["55"], "55 · Success"),
        ("Fortune", None, (0.555,), ["56"], "56 · Failure"),
        ("Action", "Rowing", (0, 0, 0.5, 0.9), fudge, "Fair (+1) · Tie"),
        ("Soak", None, (0.75, 0.65, 0.95), ["8 succeeds", "7 fails", "10 succeeds"], "2 successes"),
        ("Damage", None, (0.99,), ["8"], "10"),
    ]:
        page.select_option("[name=roll]", roll)
        if trait:
            page.select_option("[name=attempt]", trait)
        loaded(page, *shares)
        page.locator(".dice-roller button").press("Enter")
        expect(page.locator(".dice-roller [role=status] b")).to_have_text(headline)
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


# Goes through every way that the dice can fall, of which each die has `sides`.
EVERY_THROW = """sides => {
  const [form, seen] = [document.querySelector("form.dice-roller"), {}];
  const [bonus, ways] = [form.elements.bonus.value, sides.reduce((a, b) => a * b)];
  for (let way = 0; way < ways; way++) {
    let [rest, at] = [way, 0];
    Math.random = () => {
      const face = rest % sides[at];
      rest = Math.floor(rest / sides[at]);
      return (face + 0.5) / sides[at++];
    };
    form.elements.bonus.value = bonus;
    form.requestSubmit();
    const outcome = form.querySelector("[role=status] b").textContent.split(" · ").pop();
    seen[outcome] = (seen[outcome] ?? 0) + 1;
  }
  return seen;
}"""


@pytest.mark.parametrize(
    ("game", "trait", "bonus", "sides"),
    [
        ("oaths", "+2", "+1", [6, 10, 10]),
        ("knives", "2", "+1", [6] * 3),
        ("knives", "1", "−1", [6] * 2),
        ("pairs", "+1", "−2", [6] * 2),
        ("clash", "", "", [6] * 3),
    ],
)
def test_the_roller_gives_each_outcome_as_often_as_the_odds_say(
    page, unseen, site, monkeypatch, game, trait, bonus, sides
):
    page.goto((site / game / "table.html").as_uri())
    page.wait_for_function("'sheetpressReadThrow' in window")
    question = {"roll": page.locator("[name=roll]").input_value()}
    if trait:
        page.select_option("[name=attempt]", trait, force=True)
        page.select_option("[name=bonus]", bonus, force=True)
        question |= {"trait": trait, "bonus": bonus}
    seen = page.evaluate(EVERY_THROW, sides)
    monkeypatch.chdir(site.parent.parent)
    odds = answers(game, question | {"bonus": bonus or "0"}, True)[game].chances
    assert {name: Fraction(ways, prod(sides)) for name, ways in seen.items()} == {
        name: chance for name, chance in odds.items() if chance and name != "success"
    }


def test_each_die_is_shown_as_it_fell_under_the_name_of_its_part(new_page, site):
    page = new_page(width=320)
    page.goto((site / "wild/characters/dell.html").as_uri())
    loaded(page, 0.99, 0.99, 0.3, 0.5)
    page.click("[data-roll=Agility]")
    expect(page.locator(".dice-roller .part")).to_have_text(["883Trait 19", "4Wild"])
    expect(page.locator(".die.exploded")).to_have_count(2)
    expect(page.locator(".dice-roller [role=status] b")).to_have_text("Raise")
    assert page.evaluate(OVERHANG) <= 0 and violations(page) == []


def test_a_rolls_own_bonus_a_wound_and_the_chosen_difficulty_all_count(page, site):
    page.goto((site / "wild/characters/dell.html").as_uri())
    status = page.locator(".dice-roller [role=status]")
    page.select_option("[name=attempt]", "Vigor")
    for target, words in (("4", "Success Vigor: 1d12!, 1d6! (+1)"), ("5", "Failure Vigor")):
        page.select_option("[name=target]", target)
        loaded(page, 0.2, 0)
        page.locator("form.dice-roller").evaluate("form => form.requestSubmit()")
        expect(status).to_contain_text(words)
    page.get_by_role("button", name="Wounds: one more").click()
    page.click("[data-roll=Fighting]")
    expect(status).to_contain_text("1d4!, 1d6! (−3) against 5 (penalty −1 included)")


def test_a_pool_of_several_numbers_is_rolled_at_the_table_with_a_bonus_of_dice(new_page, site):
    page = new_page(width=390)
    page.goto((site / "zero/table.html").as_uri())
    page.select_option("[name=attempt]", "4d6, 2d6, 0d6")
    page.select_option("[name=bonus]", "+1")
    page.click(".dice-roller button")
    expect(page.locator(".die")).to_have_count(7)
    for path in ("zero/table.html", "wild/characters/dell.html", "oaths/characters/kesh.html"):
        page.goto((site / path).as_uri())
        assert page.locator(".scroll").evaluate_all(
            "all => all.map(e => e.scrollWidth - e.clientWidth)"
        ) == [0]


def test_a_draft_has_the_odds_and_the_roller_of_a_published_character(page, site):
    draft = {"system": "knives", "characters": [{"name": "New", "prowl": 4, "sway": 1}]}
    page.goto((site / "knives/builder.html").as_uri() + write_link(draft))
    expect(page.locator("tr", has_text="4d6").last).to_have_text(
        re.compile(r"13%\s*39%\s*42%\s*6%")
    )
    page.select_option("[name=bonus]", "+1")
    loaded(page, 0.9, 0, 0, 0, 0.9)
    page.click("[data-roll=Prowl]")
    expect(page.locator(".dice-roller [role=status]")).to_contain_text("Critical Prowl: 5d6")
