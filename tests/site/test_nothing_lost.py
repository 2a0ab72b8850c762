"""A player's work outlasts double taps, a second tab, a new publication and cleared storage."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import sheetpress
from sheetpress.load.sent_characters import read_link
from support.accessibility import violations
from support.links import write_link
from support.playing import copied_link, count, double_tap, fill_in, part, press, tap
from support.project import Project

RANKS = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 4)
GAME = """
game: tides
kinds:
  charm: {}
  character:
    fields: {grit: integer, oath: text, charms: {type: charm, many: true}}
    tracks: {harm: 3}
sheet: [{scores: grit}, {details: oath}, tracks, cards, {title: Scars, lines: 2}]
characters: [{name: Marit, grit: 1}]
"""
IDA = "happy-fun/characters/ida.html"
KEY = "Object.keys(localStorage).find((key) => key.startsWith('sheetpress:play:'))"


def write_club(project, later):
    """The second publication renames, raises, records, adds a card and withdraws a namesake."""
    game = GAME
    for old, new in {"oath": "vow", "charm": "spell", "harm": "hurt", "Scars": "Marks"}.items():
        game = game.replace(old, new) if later else game
    ida = {"name": "Ida", "archetypes": {"thief": 4}, **RANKS, "powers": {"Ray Gun": 3 + later}}
    ida |= {"counts": {"uses Ray Gun": 1}}
    jo = ida | {"name": "Jo", "health": 4 + later, "counts": {"health": 2} if later else {}}
    jo["ledger"] = [{"date": "2025-01-01", "earned": 1}] * (1 + later)
    hero = ida | {"name": "Hero", "campaign": "Grim"}
    fun = {"powers": [{"name": "Ray Gun"}], "campaigns": [{"name": "Grim", "damage": "wounds"}]}
    dudes = [{"name": "Dr Zoë" if later else "Dr. Zoë", "dudeness": 4}]
    powers = [{"name": "Spoon", "description": "The site's spoon."}] * later
    project.write("sheetpress.yaml", "")
    project.write("content/tides.yaml", game)
    project.write("content/fun.yaml", {"system": "happy-fun", **fun, "characters": [ida, jo, hero]})
    project.write("content/dude.yaml", {"system": "dude", "characters": dudes, "powers": powers})


@pytest.fixture(scope="module")
def publications(tmp_path_factory):
    made = [Project(tmp_path_factory.mktemp("club")) for _ in range(2)]
    for later, project in enumerate(made):
        write_club(project, later)
        assert sheetpress.build(project.root / "content", targets="site").ok
    return [project.output / "site" for project in made]


@pytest.fixture
def site(publications, tmp_path):
    return shutil.copytree(publications[0], tmp_path / "site").as_uri() + "/"


@pytest.fixture
def republish(publications, site, tmp_path):
    return lambda: shutil.copytree(publications[1], tmp_path / "site", dirs_exist_ok=True)


@pytest.fixture
def page(new_page):
    return new_page(360, fonts=False, has_touch=True)


def name_box(page):
    return page.get_by_label("Name", exact=True)


def other_tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


def test_a_double_tap_deletes_one_character_who_can_come_back_later(page, site):
    page.goto(site + "dude/builder.html")
    for name in ("First", "Second"):
        press(page, "New")
        name_box(page).fill(name)
    double_tap(page, "Delete this character")
    expect(part(page, "drafts").locator("option")).to_have_text(["First"])
    page.reload()
    page.get_by_text("Deleted characters").click()
    press(page, "Bring back")
    expect(name_box(page)).to_have_value("Second")


def test_a_double_tap_rolls_once_and_a_wound_covers_nothing(new_page, site):
    page = new_page(360, has_touch=True)
    page.goto(site + "happy-fun/characters/hero.html")
    tap(page, "Uses left: Ray Gun", "more", 2)
    double_tap(page, "Roll Ray Gun")
    expect(count(page, "Uses left: Ray Gun")).to_have_text("2 of 3")
    bar = page.locator(".undo-bar")
    before = bar.bounding_box()
    tap(page, "Scratch", "more", 4)
    assert bar.bounding_box() == before
    page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.locator(".roller [role=status]")).to_contain_text("wound −1")


def test_two_tabs_type_in_one_character_and_agree_on_its_deletion(page, site):
    page.goto(site + "dude/builder.html")
    name_box(page).fill("Ada")
    other = other_tab(page, site + "dude/builder.html")
    page.get_by_label("Concept").press_sequentially("A spy who came in", delay=10)
    other.get_by_label("Pronouns").press_sequentially("she/her", delay=10)
    for tab in (page, other):
        expect(tab.get_by_label("Concept")).to_have_value("A spy who came in")
        expect(tab.get_by_label("Pronouns")).to_have_value("she/her")
    press(page, "Delete this character")
    expect(name_box(other)).to_have_value("")
    other.reload()
    expect(part(other, "drafts")).not_to_contain_text("Ada")


def test_what_a_renaming_leaves_over_is_shown_until_it_is_dealt_with(page, site, republish):
    ada = {"name": "Ada", "grit": 1, "oath": "Never again", "charms": ["Knot"]}
    own = [{"name": "Knot", "description": "Holds fast."}]
    link = write_link({"system": "tides", "characters": [ada], "charms": own})
    page.goto(site + "tides/builder.html" + link)
    tap(page, "Harm", "more", 2)
    page.get_by_label("Scars").fill("Left cheek")
    republish()
    for _ in range(2):
        page.reload()
        expect(part(page, "leftovers").locator("p")).to_have_text(
            ["Charm: Knot Description: Holds fast.", "Oath Never again", "Charms Knot"]
        )
        expect(page.locator("[data-strays] li p")).to_have_text(["Harm 2", "Scars Left cheek"])
    assert violations(page) == []
    for name, place in (("Charm: Knot", "Spell"), ("Oath", "Vow"), ("Charms", "Spells")):
        page.get_by_label(f"Move {name} to").select_option(place)
    expect(part(page, "leftovers")).to_be_hidden()
    expect(part(page, "sheet")).to_contain_text(re.compile("Never again.*Holds fast", re.DOTALL))
    press(page, "Discard")
    expect(page.locator("[data-strays] li p")).to_have_text(["Scars Left cheek"])


def test_an_own_card_stays_the_players_when_the_site_gains_its_name(page, site, republish):
    ada = {"name": "Ada", "dudeness": 4, "powers": ["Spoon"]}
    own = [{"name": "Spoon", "description": "My own spoon."}]
    link = write_link({"system": "dude", "characters": [ada], "powers": own})
    page.goto(site + "dude/builder.html" + link)
    expect(part(page, "notice")).to_contain_text("own cards: Spoon")
    republish()
    page.reload()
    expect(part(page, "sheet")).to_contain_text("My own spoon.")
    press(page, "Send")
    expect(part(page, "unsent")).to_contain_text("give your own a new name")
    assert read_link(copied_link(page))["powers"] == own


def test_an_open_tab_and_an_unsent_entry_carry_on_through_a_publication(page, site, republish):
    page.goto(site + "happy-fun/characters/jo.html")
    fill_in(page, {"Earned": "3", "Note": "Not yet sent"})
    tap(page, "Health", "fewer")
    republish()
    other = other_tab(page, site + "happy-fun/characters/jo.html")
    expect(count(page, "Health")).to_have_text("2 of 5")
    tap(page, "Health", "fewer")
    other.reload()
    for tab in (page, other):
        expect(count(tab, "Health")).to_have_text("1 of 5")
        expect(tab.get_by_label("Note", exact=True)).to_have_value("Not yet sent")


def test_a_rank_raised_by_hand_adds_to_a_recorded_count(page, site, republish):
    page.goto(site + IDA)
    expect(count(page, "Uses left: Ray Gun")).to_have_text("1 of 3")
    republish()
    for _ in range(2):
        page.reload()
        expect(count(page, "Uses left: Ray Gun")).to_have_text("2 of 4")


def test_a_withdrawn_namesakes_counts_pass_to_nobody(page, site, republish):
    page.goto(site + "dude/characters/dr-zoë.html")
    tap(page, "Red chips", "more")
    page.wait_for_url("**#copy=*")
    republish()
    page.reload()
    expect(page.locator("h1")).to_have_text("Dr Zoë")
    expect(count(page, "Red chips")).to_have_text("0 of 8")


def test_undo_names_only_what_it_takes_back(page, site):
    page.goto(site + IDA)
    status = page.locator(".undo-bar [role=status]")
    tap(page, "Health", "fewer")
    expect(status).to_have_text("Health: 4 → 3")
    tap(other_tab(page, site + IDA), "Story tokens", "more")
    expect(status).not_to_contain_text("Health")
    press(page, "Undo")
    expect(status).to_have_text("Undone. Story tokens: 0 → 1")


def test_the_address_brings_a_character_back_to_cleared_storage(new_page, page, site):
    with page.add_init_script("navigator.storage.persist = async () => (window.asked = true)"):
        page.goto(site + "dude/builder.html")
    name_box(page).fill("Ada")
    expect(part(page, "risks")).to_have_text("No saved copy: Ada.")
    assert page.evaluate("window.asked")
    page.wait_for_url("**#copy=*")
    before = page.url
    press(page, "Play")
    tap(page, "Red chips", "more")
    page.wait_for_url(lambda address: "#copy=" in address and address != before)
    empty = new_page(fonts=False)
    empty.goto(page.url)
    expect(count(empty, "Red chips")).to_have_text("1 of 10")
    expect(part(empty, "drafts").locator("option")).to_have_text(["Ada"])


def test_a_saved_copy_restores_a_sheet_and_replaces_nothing_unasked(new_page, page, site, tmp_path):
    page.goto(site + IDA)
    tap(page, "Health", "fewer")
    with page.expect_download() as download:
        press(page, "Save a copy")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    expect(page.locator(".undo-bar")).to_contain_text("Your copy is up to date.")
    empty = new_page(fonts=False)
    empty.goto(file.as_uri())
    empty.get_by_role("link", name="Ida").click()
    expect(count(empty, "Health")).to_have_text("3 of 4")

    tap(page, "Health", "fewer")
    page.get_by_label("Open a copy").set_input_files(file)
    expect(page.locator("[data-notice]")).to_contain_text("differs")
    expect(count(page, "Health")).to_have_text("2 of 4")
    press(page, "Use the copy")
    expect(count(page, "Health")).to_have_text("3 of 4")
    press(page, "Undo")
    expect(count(page, "Health")).to_have_text("2 of 4")


@pytest.mark.parametrize("path", [IDA, "happy-fun/builder.html"])
def test_a_newer_format_is_refused_and_left_as_it_is(page, site, path):
    newer = '{"format":4,"unheard":"of"}'
    page.goto(site + path)
    key = page.evaluate(KEY)
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, newer])
    page.reload()
    if path != IDA:
        press(page, "Play")
    tap(page, "Story tokens", "more")
    expect(page.get_by_text("A newer version of this site").first).to_be_visible()
    assert page.evaluate("key => localStorage[key]", key) == newer


def test_the_builder_works_and_warns_when_storage_is_refused(page, site):
    with page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused') }"):
        page.goto(site + "dude/builder.html")
        name_box(page).fill("Ada")
        expect(part(page, "risks")).to_contain_text("not keeping your changes")
        page.wait_for_url("**#copy=*")
        page.reload()
    expect(name_box(page)).to_have_value("Ada")
