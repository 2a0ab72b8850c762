"""Searching, filtering, and seeing all of a table or a picture."""

import io
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from support.browser import chromium

MOST_MISSED = 4
FIRST_THREE = """([game, question]) => {
    const box = document.querySelector("form.search input");
    box.value = question;
    box.dispatchEvent(new Event("input"));
    const titles = `#search_results a:nth-child(-n+3)[href*='/${game}/'] b`;
    return [...document.querySelectorAll(titles)].map((one) => one.textContent);
}"""


def best(page, typed):
    page.get_by_role("combobox", name="Search").fill(typed)
    first = page.locator("#search_results a").first
    expect(first).to_be_visible()
    return first


def test_search_puts_first_what_was_meant(page, library_site):
    page.goto((library_site / "dude/rules/start.html").as_uri())
    for word in ("tie", "ace", "jack"):
        marked = best(page, word).locator("mark").first.inner_text().lower()
        assert marked in (word, f"{word}s", f"{word}d")
    for typed, wanted in {
        "armor": "Armour",
        "how to attack": "Attacking",
        "small pistle": "Small Pistol",
        "battle goo": "Battle Goose",
    }.items():
        expect(best(page, typed).locator("b")).to_have_text(wanted)
    for game in ("dude", "happy-fun"):
        page.goto((library_site / game / "rules/start.html").as_uri())
        assert f"/site/{game}/" in best(page, "damage").get_attribute("href")


def test_a_players_questions_are_answered(page, unseen, library_site):
    lines = Path(__file__).with_name("questions.txt").read_text(encoding="utf-8").splitlines()
    missed = []
    for game, question, answers in (line.split(" | ") for line in lines if line[0] != "#"):
        if f"/site/{game}/" not in page.url:
            page.goto((library_site / game / "index.html").as_uri())
            page.wait_for_function(f"asked => ({FIRST_THREE})(asked).length", arg=[game, "rules"])
        titles = page.evaluate(FIRST_THREE, [game, question])
        assert page.evaluate("search_results.children.length"), question
        if not set(titles) & set(answers.split("; ")):
            missed.append(question)
    assert len(missed) <= MOST_MISSED, missed


def test_search_and_the_filter_find_what_a_card_gives(page, library_site):
    page.goto((library_site / "dude/powers/index.html").as_uri() + "?text=armours")
    expect(page.locator(".filters [role=status]")).to_contain_text(" of ")
    names = page.locator(".tile:visible h2").all_inner_texts()
    assert {"Hand-Knitted Chain Mail", "Stab Vest"} <= set(names) and "Fist" not in names
    best(page, "armor")
    assert set(names) < set(page.locator("#search_results b").all_inner_texts())
    assert "table.html#" in best(page, "fighting").get_attribute("href")


def test_each_language_has_its_own_endings(page, project, build_site):
    for language, name, typed in (("de", "Alte Häuser", "Haus"), ("ja", "霧の剣", "剣を使う")):
        project.write("sheetpress.yaml", f"language: {language}")
        project.powers({"name": name}, {"name": "Other"}, system="generic")
        page.goto((build_site() / "generic/powers/index.html").as_uri())
        page.fill("[name=text]", typed)
        expect(page.locator(".tile:visible h2")).to_have_text([name])


def test_enter_tries_again_when_the_index_failed_to_load(hosted):
    page = chromium().new_page(service_workers="block")  # or the offline copy would answer
    page.route("**/search-index.js", lambda route: route.abort())
    page.goto(start := hosted + "dude/index.html")
    box, status = page.get_by_role("combobox", name="Search"), page.locator(".found [role=status]")
    box.fill("small pisto")
    expect(status).to_contain_text("could not be loaded")
    with page.expect_request("**/search-index.js"):
        box.press("Enter")
    expect(status).to_contain_text("could not be loaded")
    page.unroute("**/search-index.js")
    box.press("l")
    expect(status).to_contain_text("result")
    assert page.url == start
    page.close()


def test_filters_read_the_whole_text_and_any_spelling(new_page, project, build_site):
    long = "A first paragraph.\n\nMuch later comes a zeppelin."
    others = ({"name": f"P{n}", "type": f"Kind {n}", "tags": [f"Genre {n}"]} for n in range(8))
    project.powers(
        {"name": "Kite", "type": "Skill", "tags": ["Horror"], "description": long}, *others
    )
    address, page = (build_site() / "dude/powers/index.html").as_uri(), new_page(390)
    for query in ("text=zeppelin", "type=Skill&tag=Horror"):
        page.goto(f"{address}?{query}")
        expect(page.locator(".tile:visible h2")).to_have_text(["Kite"])
    for chip in ("Skill", "Horror"):
        expect(page.get_by_role("radio", name=chip)).to_be_checked()
        expect(page.get_by_role("radio", name=chip)).to_be_in_viewport(ratio=0.95)


def test_wide_tables_and_line_art_can_be_seen(project, build_site):
    for ink in ("black", "white"):
        art = Image.new("RGBA", (60, 60))
        ImageDraw.Draw(art).rectangle((20, 20, 40, 40), ink)
        art.save(saved := io.BytesIO(), "png")
        project.write(f"content/{ink}.png", saved.getvalue())
    tables = ("|Fortification" * count + "|\n" + "|-" * count + "|\n\n" for count in (2, 9))
    project.write("content/a.md", "".join(tables) + "![](black.png) ![](white.png)")
    address = (build_site() / "rules/a.html").as_uri()
    with chromium(drawn=True).new_page(viewport={"width": 390, "height": 800}) as page:
        page.goto(address)
        expect(page.locator(".scroll-hint + .scroll.more-right th")).to_have_count(9)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            for art in page.locator("article img").all():
                seen = Image.open(io.BytesIO(art.screenshot())).convert("L")
                assert abs(seen.getpixel((30, 30)) - seen.getpixel((30, 8))) > 150


def test_the_404_page_finds_home_under_any_wrong_folders(hosted):
    page = chromium().new_page(service_workers="block")  # or it would fetch the whole site
    for path in ("old/notes/gone.html", "dude/a/b/c/", "x/dude/gone.html"):
        page.goto(hosted + path)
        page.get_by_role("link", name="Back to").click()
        expect(page).to_have_url(hosted + "index.html")
    page.close()
