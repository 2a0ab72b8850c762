"""Live sheets through a game and the next publication, in Chromium."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import sheetpress
from support.accessibility import OVERHANG, violations
from support.playing import count, press, tap
from support.project import Project

RANKS = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
OWN = """
game: tides
kinds:
  charm: {card: {boxes: value}}
  character:
    fields:
      grit: integer
      coins: integer
      skills: {type: integer, keys: text}
      charms: {type: integer, keys: charm}
    derived: {worth: 'given(coins, 0) * 3'}
    tracks:
      purse: {max: 5, now: coins}
      harm: {each: 'n in [1, 2]', label: 'Harm {n}', max: 1, penalty: -n, spills: true}
rolls:
  test: {dice: 1d6, add: [grit, skills, charms]}
charms: [{name: Knot}]
characters: [{name: Marit, grit: 1, skills: {Grit: 4}, charms: {Knot: 1}}]
"""


def write_club(project, later):
    """The second publication raises ranks, records chips and adds a namesake."""
    ray = "RAY GUN" if later else "Ray Gun"
    hero = {"archetypes": {"thief": 4}, **RANKS, "powers": {ray: 3 + later, "Mental": 7}}
    dudes = [
        {"name": "Grip", "dudeness": 5, "money": 100, "powers": ["Magic Arrow"]},
        {"name": "Dr. Zoë", "dudeness": 4 + later, "powers": ["Magic Arrow"]},
    ]
    if later:
        dudes[0]["chips"] = {"white": 5, "blue": 5, "red": 0}
        dudes.append({"name": "Dr Zoë", "dudeness": 2})
    project.write("sheetpress.yaml", "")
    project.write("content/tides.yaml", OWN)
    project.write("content/dude.yaml", {"system": "dude", "characters": dudes})
    fun = {
        "system": "happy-fun",
        "powers": [{"name": ray}, {"name": "Mental", "type": "skill"}],
        "campaigns": [{"name": "Grim", "damage": "wounds", "dice": "3d6", "health_soak": 3}],
        "characters": [
            {"name": "Hero", "expertise": {"ropes": 1}, **hero},
            {"name": "Ida", **hero},
        ],
        "events": [{"name": "Friday", "campaign": "Grim", "party": ["Hero"]}],
    }
    project.write("content/fun.yaml", fun)


@pytest.fixture(scope="module")
def publications(tmp_path_factory):
    made = [Project(tmp_path_factory.mktemp("club")) for _ in range(2)]
    for later, project in enumerate(made):
        write_club(project, later)
        assert not sheetpress.build(project.root / "content", targets="site").problems
    return [project.output / "site" for project in made]


@pytest.fixture
def publish(publications, tmp_path):
    """Puts the first or the second publication at one address, which it gives."""

    def put(number):
        shutil.rmtree(tmp_path / "site", ignore_errors=True)
        shutil.copytree(publications[number], tmp_path / "site")
        return (tmp_path / "site").as_uri() + "/"

    return put


@pytest.fixture
def site(publications):
    return publications[0].as_uri() + "/"


def hand(page):
    return page.locator(".hand button").evaluate_all("all => all.map(card => card.ariaLabel)")


def test_recorded_chips_replace_those_played(page, publish):
    page.goto(publish(0) + "dude/characters/grip.html")
    chips, winnings = page.locator(".chips output b"), page.locator("[data-stat=winnings]")
    expect(winnings).to_contain_text("150.00")
    tap(page, "White chips", "more", 3)
    tap(page, "Blue chips", "fewer", 3)
    tap(page, "Red chips", "more", 4)
    expect(winnings).to_contain_text("180.00")
    expect(winnings).to_contain_text("8 white chips")
    publish(1)
    page.reload()
    expect(chips).to_have_text(["5", "5", "0"])
    expect(page.locator("[data-notice]")).to_contain_text(re.compile(r"White chips \W?8 → 5"))
    publish(0)
    page.reload()
    expect(chips).to_have_text(["5", "5", "0"])


def test_counts_that_a_record_replaced_can_be_had_back(page, publish):
    page.goto(publish(0) + "dude/characters/grip.html")
    tap(page, "White chips", "more", 3)
    publish(1)
    for _ in range(2):
        page.reload()
    page.get_by_role("button", name="Undo").last.click()
    expect(page.locator(".chips output b")).to_have_text(["8", "5", "0"])


def test_what_was_spent_survives_new_ranks_spellings_and_namesakes(page, publish):
    site = publish(0)
    page.goto(site + "happy-fun/characters/ida.html")
    tap(page, "Uses left: Ray Gun", "fewer", 2)
    page.goto(site + "dude/characters/dr-zoë.html")
    tap(page, "Blue chips", "fewer", 3)
    press(page, "Deal a hand")
    held = hand(page)
    publish(1)
    page.reload()
    expect(count(page, "Blue chips")).to_have_text("2 of 5")
    assert (page.inner_text("h1"), hand(page)) == ("Dr. Zoë", held)
    page.locator(".band").get_by_role("link", name="Dr Zoë").click()
    expect(count(page, "White chips")).to_have_text("2 of 4")
    assert (page.inner_text("h1"), hand(page)) == ("Dr Zoë", [])
    page.goto(site + "happy-fun/characters/ida.html")
    expect(count(page, "Uses left: RAY GUN")).to_have_text("2 of 4")
    page.goto(site + "dude/characters/dr-zoë.html", wait_until="commit")  # the bookmark
    expect(page.locator("h1")).to_have_text("Dr. Zoë")


def test_what_the_first_release_kept_survives_a_new_publication(page, unseen, publications):
    """As 1.0.0 wrote it, for the first publication; the second is then opened."""

    def kept(**counts):
        return {key: {"written": was, "count": now} for key, (was, now) in counts.items()}

    def visit(path, **saved):
        page.goto((publications[1] / path).as_uri())
        page.evaluate(
            """(saved) => {
                localStorage.clear();
                const page = location.pathname.replace(/\\.html$/, "");
                for (const part in saved) localStorage[`sheetpress:${part}:${page}`] = saved[part];
            }""",
            {part: json.dumps(value) for part, value in saved.items()},
        )
        page.reload()
        page.reload()

    piles = {"size": 5, "hand": [0, 4, 8], "deck": [20, 21]}
    visit("dude/characters/grip.html", sheet=kept(white=(5, 8), red=(2, 4)), hand=piles)
    expect(page.locator(".chips output b")).to_have_text(["8", "5", "0"])
    expect(page.locator(".hand button b")).to_have_text(["A", "2", "3"])
    counts = kept(health=(4, 1), tokens=(0, 2), **{"uses Ray Gun": (3, 1)})
    visit("happy-fun/characters/ida.html", sheet=counts)
    expect(page.locator("output")).to_have_text(["1 of 4", "2", "2 of 4"])
    visit("happy-fun/characters/ida.html", sheet={"health": None, "tokens": "x"}, hand=3)
    expect(page.locator("[data-track=health] output")).to_have_text("4 of 4")


def test_health_ends_in_death_and_rolls_spend(page, site):
    page.goto(site + "happy-fun/characters/ida.html")
    tap(page, "Health", "fewer", 6)
    expect(count(page, "Health")).to_have_text("Dead")
    press(page, "Undo")
    expect(count(page, "Health")).to_have_text("0 of 4 Unconscious")
    tap(page, "Story tokens", "more")
    status, uses = page.locator(".roller [role=status]"), count(page, "Uses left: Ray Gun")
    for warned in (False, True):
        page.get_by_role("checkbox", name="Story token").check()
        press(page, "Roll Ray Gun")
        assert ("Story tokens: none to spend" in status.inner_text()) == warned
    assert (count(page, "Story tokens").inner_text(), uses.inner_text()) == ("0", "1 of 3")
    press(page, "Undo")
    press(page, "Undo")
    assert (count(page, "Story tokens").inner_text(), uses.inner_text()) == ("1", "3 of 3")
    for place, rank in enumerate((4, 7)):
        page.get_by_role("button", name="Roll Mental").nth(place).click()
        expect(status).to_contain_text(f"Rank {rank}")


def test_wounds_from_the_events_campaign_spill_and_hinder(new_page, site):
    page = new_page(320)
    page.goto(site + "happy-fun/characters/hero.html")
    assert page.get_attribute(".roller", "data-dice") == "3d6"
    tap(page, "Scratch", "more", 5)
    expect(page.locator(".tracker.ticks output b")).to_have_text(["3", "1", "1", "0", "0"])
    page.select_option("[name=expertise]", "1")
    page.select_option("[name=modifier]", "3")
    status = page.locator(".roller [role=status]")
    press(page, "Roll Physical")
    expect(status).to_contain_text("expertise +1, wound −2, modifier +3")
    press(page, "Roll Defense")
    assert status.inner_text().endswith("wound −2") and "expertise" not in status.inner_text()
    assert page.evaluate(OVERHANG) <= 0
    label = page.locator(".tracker-label", has_text="Incapacitated")
    assert label.evaluate("it => it.scrollWidth <= it.clientWidth && it.offsetHeight < 30")
    assert violations(page) == []


def test_the_table_plays_the_only_campaign(page, site):
    page.goto(site + "happy-fun/table.html")
    expect(page.locator("[name=dice]")).to_have_value("3d6")
    expect(page.locator("main")).to_contain_text("(Health − 3)")


def test_a_block_sheet_has_the_same_rules(page, site):
    page.goto(site + "tides/characters/marit.html")
    page.evaluate("Math.random = () => 0")
    total, status = page.locator(".tool [role=status] b"), page.locator(".tool [role=status]")
    page.click("[data-roll=Grit][data-field=skills]")
    expect(total).to_have_text("5")
    tap(page, "Harm 1", "more", 2)
    page.click("[data-roll=Grit][data-field=grit]")
    expect(total).to_have_text("0")
    page.select_option("[name=attempt]", "Knot")
    press(page, "Roll")
    expect(count(page, "Uses left: Knot")).to_have_text("0 of 1")
    press(page, "Roll")
    expect(status).to_contain_text("none to spend")
    tap(page, "Purse", "more", 2)
    expect(page.locator("[data-stat=worth]")).to_have_text("6")


def test_one_hand_in_two_tabs_and_a_way_back_from_everything(page, site):
    page.goto(site + "dude/characters/grip.html")
    other = page.context.new_page()
    other.goto(page.url)
    press(page, "Deal a hand")
    page.locator(".hand button").first.dblclick()
    held = hand(page)
    expect(other.locator(".hand button")).to_have_count(4)
    press(other, "Draw one card")
    other.close()
    page.reload()
    assert hand(page) == held
    press(page, "Deal a hand")
    press(page, "Undo")
    assert hand(page) == held
    tap(page, "White chips", "more")
    press(page, "Reset")
    assert hand(page) == []
    tap(page, "Red chips", "fewer")
    page.reload()
    press(page, "Undo")
    assert (hand(page), count(page, "White chips").inner_text()) == (held, "6 of 10")


def test_a_page_that_missed_a_change_does_not_save_over_it(page, site):
    """As one that Back restores has."""
    page.goto(site + "dude/characters/grip.html")
    tap(page, "Red chips", "more")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((one) => one.startsWith("sheetpress:play:"));
        localStorage[key] = localStorage[key].replace('"change":1', '"change":4');
    }""")
    tap(page, "White chips", "more")
    expect(page.locator(".chips output b")).to_have_text(["6", "5", "4"])


def test_the_tables_hand_and_its_size_survive_back(page, site):
    page.goto(site + "dude/table.html")
    page.select_option("[name=hand]", label="8")
    held = hand(page)
    page.goto(site + "index.html")
    page.go_back()
    assert (hand(page), len(held)) == (held, 8)
    expect(page.locator("[name=hand] option:checked")).to_have_text("8")


def test_only_a_form_with_boxes_speaks_of_adding(publications):
    sheets = ("tides/characters/marit.html", "dude/characters/grip.html")
    texts = [(publications[0] / path).read_text(encoding="utf-8") for path in sheets]
    assert all("Your counts go as they stand" in text for text in texts)
    assert ["whatever you add here" in text for text in texts] == [False, True]


def test_figures_are_explained_and_nothing_is_said_twice(page, site):
    page.goto(site + "dude/characters/grip.html")
    expect(page.locator("[data-stat=advance_cost]")).to_contain_text("DUDEness 5, in white chips")
    page.goto(site + "happy-fun/characters/ida.html")
    expect(page.locator(".hearts")).to_contain_text("unconscious at 4 damage; dead at 5.")
    page.goto(site + "happy-fun/characters/hero.html")
    tracks = " ".join(page.locator(".block-tracks").all_inner_texts())
    assert (tracks.count("Story tokens"), tracks.count("House rule")) == (1, 1)
