"""A game goes from a sheet to `import` and back on to the site, with the right result, once."""

import pytest
from playwright.sync_api import expect

from sheetpress.load.sent_characters import read_link
from support.accessibility import OVERHANG, violations
from support.links import write_link
from support.own_game import shown
from support.playing import copied_link, count, fill_in, part, press, tap

RANKS = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
IDA = {"name": "Ida", "archetypes": {"thief": 4}, **RANKS, "powers": {"Ray Gun": 3}}


@pytest.fixture
def page(new_page):
    return new_page(320, fonts=False)


@pytest.fixture
def open_sheet(project, build_site, page):
    def publish(system, character, **more):
        project.write("content/party.yaml", {"system": system, "characters": [character], **more})
        page.goto((build_site() / f"{system}/characters/{character['name'].lower()}.html").as_uri())

    return publish


def ledger(project):
    return [(line.get("earned"), line.get("note")) for line in shown(project)[0]["ledger"]]


def test_ranks_counts_and_two_games_on_one_day(page, project, build_site, open_sheet):
    ida = IDA | {"advances": {"mental": 5}, "counts": {"uses Ray Gun": 1}}
    open_sheet("happy-fun", ida, powers=[{"name": "Ray Gun"}])
    fill_in(page, {"Earned": "8", "Note": "The hiest", "Health": "5", "Ray Gun": "4"})
    expect(part(page, "sums")).to_contain_text("These advances cost 9.")
    expect(part(page, "unsent")).to_contain_text("take back 1")
    fill_in(page, {"Earned": "12", "New in Archetypes": "cook", "Its rank": "1"})
    expect(part(page, "illegal")).to_be_hidden()
    assert page.evaluate(OVERHANG) <= 0
    assert violations(page) == []
    project.run("import", link := copied_link(page))
    assert "Nothing in it is new" in project.run("import", link).output

    fill_in(page, {"Note": "The heist"})
    project.run("import", copied_link(page))
    press(page, "Add another game")
    fill_in(page, {"Earned": "12", "Note": "The heist"})
    with page.expect_download() as download:
        press(page, "Save the file")
    download.value.save_as(file := project.root / download.value.suggested_filename)
    project.run("import", file)
    assert ledger(project) == [(5, None), (12, "The heist"), (12, "The heist")]

    tap(page, "Uses left: Ray Gun", "fewer")  # the next game begins before the site is published
    build_site()
    page.reload()
    expect(page.locator("output")).to_have_text(["5 of 5", "14", "1 of 4"])
    expect(page.locator(".between caption")).to_have_text("Story tokens: 14 left")
    fill_in(page, {})
    for label in ("Earned", "Note", "New in Archetypes"):
        expect(page.get_by_label(label, exact=True)).to_have_value("")
    expect(part(page, "lines")).to_be_empty()

    page.goto(link)
    for said in ("what Ida did", "12 earned", "Health: 5", "sheetpress import"):
        expect(page.locator("[data-notice]")).to_contain_text(said)


@pytest.mark.parametrize("earning", ["tapped", "typed"])
def test_white_chips_pay_for_dudeness_and_agree_with_the_ledger(
    page, project, build_site, open_sheet, earning
):
    open_sheet("dude", {"name": "Grip", "dudeness": 5})
    tap(page, "White chips", "more", 5 * (earning == "tapped"))
    fill_in(page, {"DUDEness": "6"} | ({"Earned": "5"} if earning == "typed" else {}))
    expect(part(page, "sums")).to_contain_text("White chips: 0 left")
    project.run("import", link := copied_link(page))
    assert "Nothing in it is new" in project.run("import", link).output
    build_site()
    page.reload()
    expect(count(page, "White chips")).to_have_text("0 of 12")
    expect(page.locator(".between caption")).to_have_text("White chips: 0 left")
    tap(page, "White chips", "more", 2)
    fill_in(page, {})
    project.run("import", copied_link(page))
    assert (ledger(project), shown(project)[0]["chips"]["white"]) == ([(5, None), (2, None)], 2)


def test_chips_are_paid_at_once_though_the_site_is_published_late(
    page, project, build_site, open_sheet
):
    open_sheet("dude", {"name": "Grip", "dudeness": 5})
    tap(page, "White chips", "more", 5)
    fill_in(page, {"DUDEness": "6"})
    project.run("import", copied_link(page))
    expect(count(page, "White chips")).to_have_text("0 of 10")
    press(page, "Add another game")
    tap(page, "White chips", "more", 3)
    build_site()
    page.reload()
    expect(count(page, "White chips")).to_have_text("3 of 12")
    fill_in(page, {})
    project.run("import", copied_link(page))
    assert (ledger(project), shown(project)[0]["chips"]["white"]) == ([(5, None), (3, None)], 3)


def test_a_raise_that_costs_all_that_was_earned_empties_the_chips(
    page, project, build_site, open_sheet
):
    open_sheet("dude", {"name": "Grip", "dudeness": 5, "chips": {"white": 0, "blue": 0, "red": 0}})
    tap(page, "White chips", "more", 10)
    fill_in(page, {"DUDEness": "6"})
    project.run("import", copied_link(page))
    build_site()
    page.reload()
    expect(count(page, "White chips")).to_have_text("0 of 12")


@pytest.mark.parametrize("tab", ["closed", "left open"])
def test_a_game_on_a_later_day_does_not_replace_the_last(new_page, library_site, tab):
    page = new_page(reused=False, fonts=False)
    for day, earned in (("2025-03-14", "2"), ("2025-03-28", "3")):
        page.clock.set_fixed_time(f"{day}T12:00:00")
        if page.url == "about:blank":
            page.goto((library_site / "happy-fun/characters/bryony-thatch.html").as_uri())
        fill_in(page, {"Earned": earned})
        lines = read_link(copied_link(page))["characters"][0]["ledger"]
        if tab == "closed":
            page.goto("about:blank")
    assert [(one["date"], one["earned"]) for one in lines] == [("2025-03-14", 2), ("2025-03-28", 3)]


def test_a_consequence_is_recorded_shown_and_rubbed_out(
    new_page, page, project, build_site, open_sheet
):
    kit = {"name": "Kit", "high_concept": "Spy", "trouble": "Known", "counts": {"severe": 1}}
    open_sheet("fate", kit)
    expect(count(page, "Severe (6)")).to_have_text("1 of 1")
    stranger = new_page(fonts=False)
    for text in ("Black eye", ""):
        page.get_by_label("Consequences: 1 Mild").fill(text)
        fill_in(page, {})
        project.run("import", copied_link(page))
        stranger.goto((build_site() / "fate/characters/kit.html").as_uri())
        expect(stranger.get_by_label("Consequences: 1 Mild")).to_have_value(text)
        page.reload()


def test_a_built_character_is_sent_again_after_a_publication(page, project, build_site):
    project.powers({"name": "Lamp"})
    page.goto((build_site() / "dude/builder.html").as_uri())
    page.get_by_label("Name", exact=True).fill("Ada")
    for name in ("Choose powers", "Write your own"):
        press(page, name)
    page.get_by_role("dialog", name="Your own power").get_by_label("Name").fill("Spoon")
    for name in ("Save", "Send"):
        press(page, name)
    project.run("import", copied_link(page))
    build_site()
    page.reload()
    for name in ("Build", "DUDEness: higher", "Send"):
        press(page, name)
    expect(part(page, "illegal")).to_be_hidden()
    said = project.run("import", copied_link(page), "--force").output
    assert "Replaced dudeness of Ada, which was: 5" in said
    assert shown(project)[0].items() >= {"dudeness": 6, "powers": ["Spoon"]}.items()


def test_a_line_that_is_cleared_before_it_is_published_stays_clear(
    page, project, build_site, open_sheet
):
    open_sheet("fate", {"name": "Kit", "high_concept": "Spy", "trouble": "Known"})
    line = page.get_by_label("Consequences: 1 Mild")
    line.fill("Black eye")
    fill_in(page, {})
    project.run("import", copied_link(page))
    line.fill("")
    assert read_link(copied_link(page))["characters"][0]["filled_in"] == {"Mild": "-"}
    build_site()
    page.reload()
    expect(line).to_have_value("")
    fill_in(page, {})
    project.run("import", copied_link(page))
    assert shown(project)[0]["filled_in"] == {"Mild": "-"}


def test_an_old_link_takes_nothing_back(page, project, open_sheet):
    open_sheet("happy-fun", IDA, powers=[{"name": "Ray Gun"}])
    links = []
    for note in ("The hiest", "The heist"):
        tap(page, "Health", "fewer")
        fill_in(page, {"Earned": "3", "Note": note})
        links.append(copied_link(page))
    project.run("import", links[1])
    assert "A later game has been imported" in project.run("import", links[0]).output
    assert (shown(project)[0]["counts"]["health"], ledger(project)) == (2, [(3, "The heist")])
    project.run("import", links[0], "--force")
    assert (shown(project)[0]["counts"]["health"], ledger(project)) == (3, [(3, "The hiest")])


def test_play_passes_from_the_builder_to_the_published_sheet(page, project, build_site):
    project.powers({"name": "Lamp"})
    page.goto(builder := (build_site() / "dude/builder.html").as_uri())
    page.get_by_label("Name", exact=True).fill("Ada")
    press(page, "Play")
    tap(page, "White chips", "more", 2)
    press(page, "Send")
    project.run("import", copied_link(page))
    press(page, "Play")
    tap(page, "White chips", "more", 3)
    build_site()
    page.reload()
    page.get_by_role("link", name="Ada is on the site now").click()
    expect(count(page, "White chips")).to_have_text("10 of 10")
    fill_in(page, {"DUDEness": "6"})
    project.run("import", copied_link(page))

    page.goto(builder)
    tap(page, "White chips", "more")
    press(page, "Send")
    project.run("import", copied_link(page), "--force")
    assert shown(project)[0]["chips"]["white"] == 0


PACK = """
game: mule
kinds:
  character:
    fields: {things: {type: text, many: true}}
sheet: [{title: Pack, slots: [things], count: 4}]
"""


def test_a_gained_thing_does_not_hide_under_a_written_line(page, project, build_site, open_sheet):
    project.write("content/game.yaml", PACK)
    open_sheet("mule", {"name": "Mo", "things": ["Saw"], "filled_in": {"Pack 1": "Rope"}})
    page.get_by_label("Pack: 3").fill("Cheese")
    open_sheet("mule", {"name": "Mo", "things": ["Saw", "Awl"], "filled_in": {"Pack 1": "Rope"}})
    page.reload()
    for place, thing in enumerate(("Saw", "Awl", "Rope", "Cheese"), 1):
        expect(page.get_by_label(f"Pack: {place}")).to_have_value(thing)


def test_a_renamed_card_keeps_its_uses_and_import_counts_it_once(page, project, build_site):
    project.write("content/ghosts.yaml", {"game": "ghosts", "extends": "happy-fun"})
    project.write("content/a.yaml", {"system": "happy-fun", "powers": [{"name": "Lamp"}]})
    ida = {"system": "happy-fun", "characters": [IDA], "powers": [{"name": "Ray Gun"}]}
    page.goto((build_site() / "happy-fun/builder.html").as_uri() + write_link(ida))
    tap(page, "Uses left: Ray Gun", "fewer")
    for name in ("Build", "Edit Ray Gun"):
        press(page, name)
    page.get_by_role("dialog").get_by_label("Name").fill("Blaster")
    for name in ("Save", "Play"):
        press(page, name)
    expect(count(page, "Uses left: Blaster")).to_have_text("2 of 3")
    press(page, "Send")
    assert "1 character and 1 power" in project.run("import", copied_link(page)).output
