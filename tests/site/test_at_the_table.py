"""Search, filters, trackers, cards and dice, in Chromium."""

import re

from playwright.sync_api import expect

LUCIAN = "dude/characters/lucian-frome.html"
BRYONY = "happy-fun/characters/bryony-thatch.html"


def tracker(page, name):
    return page.get_by_role("group", name=name, exact=True)


def tap(page, name, direction, times=1):
    """Many taps are sent at once, since a real one takes a twentieth of a second."""
    button = page.get_by_role("button", name=f"{name}: one {direction}")
    button.click()
    button.evaluate("(button, more) => { while (more--) button.click() }", times - 1)


def test_search_by_keyboard(page, hosted):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(hosted + "happy-fun/rules/start.html")
    assert not any("search-index" in url for url in requests)
    page.keyboard.press("/")
    results = page.locator("#search_results a")
    for typed, wanted in {
        "SMALL pistol": "Small Pistol",
        "kitchen seance": "Kitchen Séance",
        "magik arow": "Magic Arrow",
        "batlte goose": "Battle Goose",
        "catastrophe": "Catastrophe",
        "linoleum": "Des Pickering",
        "firebal": "Approximate Fireball",
    }.items():
        page.get_by_role("combobox", name="Search").fill(typed)
        expect(results.first.locator("b")).to_have_text(wanted)
    page.get_by_role("combobox", name="Search").fill("qqqqzzzz")
    expect(page.locator(".found")).to_contain_text("Nothing found")
    page.keyboard.press("Escape")
    expect(page.locator(".found")).to_be_hidden()
    page.keyboard.type("story token")
    page.keyboard.press("ArrowDown")
    second = results.nth(1).get_attribute("href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)
    assert second.startswith(hosted)


def test_search_by_touch(new_page, library_site):
    page = new_page(360, has_touch=True)
    page.goto((library_site / "index.html").as_uri())
    page.get_by_role("combobox", name="Search").tap()
    page.keyboard.type("gaffer")
    page.locator("#search_results a").first.tap()
    expect(page.locator("h1")).to_have_text("Gaffer Tape")


def test_filters(page, hosted):
    page.goto(hosted + "dude/powers/small-pistol.html")
    page.get_by_role("link", name="core").click()
    shown = page.locator(".tile:visible h2")
    expect(shown).to_have_text(["Fist", "Magic Arrow", "Small Pistol"])
    page.get_by_role("radio", name="Equipment").check()
    expect(shown).to_have_text(["Small Pistol"])
    page.reload()
    expect(shown).to_have_text(["Small Pistol"])
    page.get_by_role("button", name="Clear the filters").click()
    expect(shown).to_have_count(page.locator(".tile").count())
    page.get_by_label("Filter by name").fill("SEANCE")
    expect(shown).to_have_text(["Kitchen Séance"])


def test_chips_keep_to_their_caps_survive_a_reload_and_reset(page, hosted):
    page.goto(hosted + LUCIAN)
    counts = page.locator(".chips output")
    expect(counts).to_have_text(["5 of 10", "7 of 7", "0 of 10"])
    tap(page, "White chips", "more", 9)
    tap(page, "Blue chips", "fewer", 9)
    tracker(page, "Red chips").locator("i").nth(2).click()
    page.reload()
    expect(counts).to_have_text(["10 of 10", "0 of 7", "3 of 10"])
    page.get_by_role("button", name="Reset").click()
    expect(counts).to_have_text(["5 of 10", "7 of 7", "0 of 10"])
    page.get_by_role("button", name="Undo").first.click()
    expect(counts).to_have_text(["10 of 10", "0 of 7", "3 of 10"])
    page.goto(hosted + "dude/characters/des-pickering.html")
    expect(counts.first).to_have_text("5 of 10")


def test_health_uses_and_tokens(page, library_site):
    page.goto((library_site / BRYONY).as_uri())
    tap(page, "Health", "fewer", 6)
    tap(page, "Story tokens", "more", 2)
    tap(page, "Uses left: Pocket Weather", "fewer")
    page.reload()
    expect(page.locator("output")).to_have_text(["Dead", "2", "6 of 6", "4 of 4", "2 of 3"])


def test_wounds_and_newly_recorded_chips(page, project, build_site):
    ranks = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
    hero = {"name": "Hero", "campaign": "Grim", "archetypes": {"thief": 4}, **ranks}
    grim = {"name": "Grim", "damage": "wounds", "dice": "diceless"}
    game = {"system": "happy-fun", "campaigns": [grim], "characters": [hero]}
    project.write("content/grim.yaml", game)
    project.powers(characters=[{"name": "Grip", "dudeness": 5, "chips": {"white": 3}}])
    site = build_site().as_uri()
    page.goto(f"{site}/happy-fun/characters/hero.html")
    tap(page, "Scratch", "more", 5)
    expect(tracker(page, "Scratch")).to_contain_text("3 of 3")
    expect(page.locator(".roller")).to_have_count(0)

    page.goto(f"{site}/dude/characters/grip.html")
    tap(page, "White chips", "more")
    expect(tracker(page, "White chips")).to_contain_text("4 of 10")
    project.powers(characters=[{"name": "Grip", "dudeness": 5, "chips": {"white": 8}}])
    build_site()
    page.reload()
    expect(tracker(page, "White chips")).to_contain_text("8 of 10")


def test_a_sheet_works_when_storage_is_refused(page, library_site):
    with page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused') }"):
        page.goto((library_site / LUCIAN).as_uri())
    tap(page, "Red chips", "more")
    expect(tracker(page, "Red chips")).to_contain_text("1 of 10")
    expect(page.get_by_text("not keeping your changes")).to_be_visible()


def test_a_hand_is_played_refilled_and_kept(page, library_site):
    page.goto((library_site / LUCIAN).as_uri())
    page.get_by_role("button", name="Deal a hand").click()
    plays = page.evaluate("""() => Array.from({ length: 90 }, () => {
        document.querySelector(".hand button").click();
        const texts = (css) => [...document.querySelectorAll(css)].map((one) => one.textContent);
        const hand = [...document.querySelectorAll(".hand button")].map((card) => card.ariaLabel);
        return [texts(".played b"), texts(".outcome p b")[0], new Set(hand).size];
    })""")
    numbers = {"A": 1} | {str(number): number for number in range(2, 11)}
    for (first, *turned), value, _ in plays:
        if first in numbers:
            assert (turned, int(value)) == ([], numbers[first])
        else:
            bonus = {"J": 1, "Q": 3, "K": 5}[first]
            assert int(value) == (numbers[turned[0]] + bonus if turned[0] in numbers else 0)
    assert [held for *_, held in plays] == [4, 3, 5] * 30
    hand = page.locator(".hand button").all_text_contents()
    page.reload()
    expect(page.locator(".hand button")).to_have_text(hand)


def test_the_roller_gives_the_engines_chances_for_every_throw(page, unseen, library_site):
    page.goto((library_site / "happy-fun/table.html").as_uri())
    outcomes = page.evaluate("""() => {
        const form = document.querySelector(".roller");
        return JSON.parse(form.dataset.chance).dice.map((dice) => {
            form.elements.dice.value = dice.name;
            const sides = dice.faces[0].length, counts = {};
            for (let number = 0; number < sides ** dice.faces.length; number++) {
                let die = 0;
                Math.random = () => (Math.floor(number / sides ** die++) % sides + 0.5) / sides;
                form.requestSubmit();
                const text = form.querySelector("[role=status] b").textContent.replace("−", "-");
                const roll = text.match(/-?\\d+/)[0] - form.elements.rank.value;
                counts[roll] = (counts[roll] ?? 0) + 1;
            }
            return [counts, Object.fromEntries(dice.weights)];
        });
    }""")
    assert len(outcomes) == 4
    for rolled, expected in outcomes:
        assert rolled == expected


def test_a_trait_is_rolled_from_the_sheet(page, library_site):
    page.goto((library_site / BRYONY).as_uri())
    page.get_by_role("checkbox", name="Story token").check()
    page.get_by_role("button", name="Roll Stand Behind Me").click()
    expect(page.locator(".roller [role=status]")).to_contain_text(re.compile(r"Rank 6.*token \+2"))
    expect(page.get_by_role("checkbox", name="Story token")).not_to_be_checked()


def test_the_choice_of_dark_is_kept(page, library_site):
    ground = "getComputedStyle(document.body).backgroundColor"
    page.goto((library_site / LUCIAN).as_uri())
    light = page.evaluate(ground)
    page.get_by_role("button", name="Dark colours").click()
    page.reload()
    assert page.evaluate(ground) != light
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(0, 0, 0)"
    expect(page.locator(".masthead")).to_be_hidden()


def test_everything_can_be_read_without_scripts(new_page, library_site):
    page = new_page(java_script_enabled=False)
    page.goto((library_site / "dude/characters/index.html").as_uri())
    page.get_by_role("link", name="Lucian Frome").click()
    expect(tracker(page, "Blue chips")).to_contain_text("7 of 7")
    expect(page.locator("button:visible, input:visible")).to_have_count(0)
    page.get_by_text("Show as a table").click()
    expect(page.locator(".chart table")).to_be_visible()


def test_the_404_page_leads_home_from_any_depth(page, hosted):
    for path in ("no-such-page", "dude/no-such-page", "dude/powers/no-such-page.html"):
        page.goto(hosted + path)
        home = page.get_by_role("link", name="Back to")
        assert home.evaluate("link => link.href") == hosted + "index.html"
