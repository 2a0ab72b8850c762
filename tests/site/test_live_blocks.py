"""The site of a game that is only a game file."""

from support.browser import tab
from support.lantern import write_lantern
from support.site import dead_links


def test_a_live_sheet_keeps_its_ticks_slots_and_clocks(project, build_site, page):
    write_lantern(project)
    site = build_site()
    assert not dead_links(site)
    assert "<title>Lantern Watch</title>" in (site / "index.html").read_text(encoding="utf-8")
    page.goto((site / "lantern/characters/isaude-crake.html").as_uri())
    hour, gash = page.get_by_label("Call the Hour"), page.get_by_label("Wounds: 3 Gash")
    dread = page.locator('[data-track="dread"]')
    hour.check()
    gash.fill("Cracked rib")
    dread.locator(".pips").click(position={"x": 100, "y": 60})  # the second wedge of six
    page.reload()
    assert (hour.is_checked(), gash.input_value()) == (True, "Cracked rib")
    assert dread.locator("output b").inner_text() == "2"
    page.get_by_role("button", name="Reset").click()
    assert (hour.is_checked(), gash.input_value()) == (False, "")
    page.get_by_role("button", name="Roll Locks").click()
    assert "2d6" in page.locator(".tool [role=status]").inner_text()

    page.get_by_role("link", name="The Warden").first.click()
    text = page.locator("main").inner_text()
    assert all(word in text for word in ("bakers wake", "Call the Hour", "Isaude Crake"))


def test_a_game_that_extends_dude_keeps_its_deck_in_another_look(project, build_site, page):
    project.write("content/game.yaml", {"game": "creep", "extends": "dude", "look": "noir"})
    ann = {"name": "Ann", "dudeness": 4}
    project.write("content/crew.yaml", {"system": "creep", "characters": [ann]})
    page.goto((build_site() / "creep/characters/ann.html").as_uri())
    page.get_by_role("button", name="Deal a hand").click()
    cards = page.locator(".hand .playing-card")
    assert cards.count() == 4
    assert cards.first.evaluate("card => getComputedStyle(card).flexDirection") == "column"
    assert page.locator("[data-track]").count() == 3


def test_a_written_line_grows_in_a_browser_that_cannot_size_it(project, build_site):
    write_lantern(project)
    with tab(360, reused=False) as page:
        page.add_init_script("CSS.supports = () => false")
        page.goto((build_site() / "lantern/characters/isaude-crake.html").as_uri())
        page.add_style_tag(content="* { field-sizing: fixed !important }")
        line = page.get_by_label("Wounds: 3 Gash")
        before = line.bounding_box()["height"]
        line.fill("A cracked rib from the bell rope. " * 3)
        assert line.bounding_box()["height"] > 1.5 * before


def test_many_tabs_are_all_in_sight_on_a_wide_screen(project, build_site, page):
    kinds = {f"curiosity_{letter}": {} for letter in "abcdefghijklmn"}
    project.write("content/game.yaml", {"game": "hoard", "kinds": kinds})
    entries = {f"{kind}s": [{"name": kind}] for kind in kinds}
    project.write("content/things.yaml", {"system": "hoard", **entries})
    page.goto((build_site() / "index.html").as_uri())
    assert page.locator(".tabs a").count() > len(kinds)
    assert page.locator(".tabs").evaluate("tabs => tabs.scrollWidth - tabs.clientWidth") == 0
