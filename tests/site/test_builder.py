"""The character builder, as a player uses it."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument, raw

from sheetpress.load.sent_characters import read_link
from support.accessibility import violations
from support.drafted_games import DELVE
from support.links import write_link
from support.own_game import shown
from support.playing import part
from support.site import files_holding

HOSTILE = '<img src=x onerror="alert(1)"> & "co": #1'
HEIST = """
game: heist
scales: {knack: {from: -1, names: [Poor, Fair, Good, Great]}}
tables: {betrayals: {1: ZZtable}}
kinds:
  trick:
    fields:
      cost: {type: integer, min: 0, default: 1}
      catch: {type: text, secret: true, help: ZZhelp}
  campaign:
    fields:
      points: {type: integer, default: 4}
      twist: {type: text, secret: true, default: ZZdefault}
  character:
    fields:
      nerve: {type: knack, required: true}
      role: {choices: [face, muscle]}
      looks: {choices: [tall, scarred], many: true}
      skills: {type: integer, keys: [locks, lies], min: 0, max: 3}
      contacts: {many: true, fields: {who: {type: text, required: true}, owes: boolean}}
      tricks: {type: trick, many: true}
      rival: character
      ZZloyalty: {type: integer, secret: true}
    derived:
      left: campaign.points - nerve - sum(tricks.cost)
      ZZderived: betrayals[ZZloyalty]
    checks:
      overspent: {error: left < 0, message: "{name} is {-left} over"}
      traitor: {warning: ZZloyalty > 5, message: ZZmessage}
    tracks:
      heat: 3 + nerve
      harm: {each: 'n in [1, 2]', label: 'Harm {n}', max: 1, penalty: -n, spills: true}
      ZZtrack: ZZloyalty
rolls:
  dare: {dice: 2d6, add: nerve, outcomes: {Miss: 6 or less, Hit: 7+}}
tricks:
  - {name: Smoke Bomb, catch: ZZcatch, gm_notes: ZZnotes, description: Poof <!-- ZZcomment -->}
  - {name: ZZtrick, secret: true}
campaigns:
  - {name: The Mint, twist: ZZtwist}
  - {name: ZZcampaign, secret: true}
characters:
  - {name: Mo, nerve: 1, campaign: zzcampaign, rival: zzboss, tricks: [smoke bomb, ZZtrick]}
  - {name: ZZboss, nerve: 2, secret: true, ZZloyalty: 1}
"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def link_of(page):
    tap(page, "Send")
    expect(part(page, "link")).not_to_have_value("")
    return part(page, "link").input_value()


@pytest.fixture
def dude(page, library_site):
    page.goto((library_site / "dude/builder.html").as_uri())
    return page


def test_a_character_is_built_kept_and_imported(new_page, hosted, project):
    page = new_page(320, fonts=False)
    page.goto(hosted + "happy-fun/builder.html")
    page.get_by_label("Campaign", exact=True).select_option("Much Scorching")
    page.get_by_label("Name", exact=True).fill(HOSTILE)
    page.get_by_label("Archetypes 1: name").fill("no")
    expect(part(page, "budget")).to_contain_text("27 Points left")
    tap(page, "Physical: higher")
    expect(part(page, "budget")).to_contain_text("26 Points left")
    expect(part(page, "odds")).to_contain_text("Physical 2")

    tap(page, "Choose powers")
    page.get_by_label("Search powers").fill("GOOSE")
    tap(page, "Take Battle Goose")
    tap(page, "Write your own")
    dialog = page.get_by_role("dialog", name="Your own power")
    dialog.get_by_label("Name").fill("battle goose")
    tap(page, "Save")
    expect(dialog).to_contain_text("There is already one named “Battle Goose”")
    dialog.get_by_label("Name").fill("Lucky Spoon")
    dialog.get_by_label("Description").fill(f"{HOSTILE}\n![a](map.png) [[Nobody]] [b](c.md)")
    tap(page, "Save")
    for trait in ("Physical", "Defense", "Mental", "Resolve", "Health"):
        page.get_by_label(trait, exact=True).first.select_option("6")
    expect(part(page, "budget")).to_contain_text("Ready to play")
    tap(page, "Lucky Spoon: higher")
    expect(part(page, "problems")).to_contain_text("spends 34 of Much Scorching's 33 points")
    tap(page, "Health: lower")

    page.reload()
    expect(page.get_by_label("Name", exact=True)).to_have_value(HOSTILE)
    project.run("import", link_of(page))
    project.run("check", "--strict")
    by_link = shown(project), shown(project, "powers")
    assert by_link[0][0]["name"] == HOSTILE
    assert by_link[0][0]["powers"] == {"Battle Goose": 1, "Lucky Spoon": 2}
    with page.expect_download() as download:
        part(page, "file").click()
    download.value.save_as(file := project.root.parent / download.value.suggested_filename)
    project.run("import", file, "--force")
    assert (shown(project), shown(project, "powers")) == by_link


def test_several_drafts_are_kept_and_a_deleted_one_can_come_back(dude):
    part(dude, "ready").select_option(index=1)
    expect(part(dude, "standing")).to_have_text("Ready to play")
    dude.get_by_label("Name", exact=True).fill("First")
    for _ in range(3):
        tap(dude, "Surprise me")
    dude.get_by_label("Name", exact=True).fill("Second")
    dude.reload()
    drafts = part(dude, "drafts")
    expect(drafts.locator("option")).to_have_text(["First", "Second"])
    drafts.select_option("First")
    tap(dude, "Delete this character")
    expect(drafts.locator("option")).to_have_text(["Second"])
    tap(dude, "Undo")
    expect(dude.get_by_label("Name", exact=True)).to_have_value("First")


def test_counts_survive_a_reload_reach_another_tab_and_go_with_the_link(dude, project):
    dude.get_by_label("Name", exact=True).fill("Ada")
    tap(dude, "Play")
    other = dude.context.new_page()
    other.goto(dude.url)
    tap(dude, "Red chips: one more")
    tap(dude, "Red chips: one more")
    dude.reload()
    for page in (dude, other):
        expect(page.get_by_role("group", name="Red chips")).to_contain_text("2 of 10")
    project.run("import", link_of(dude))
    assert shown(project)[0]["chips"] == {"red": 2}


def test_an_overspend_is_explained_under_the_score_that_was_raised(new_page, library_site):
    page = new_page(320)
    page.goto((library_site / "happy-fun/builder.html").as_uri())
    page.get_by_label("Archetypes 1: name").fill("cook")
    for trait in ("Physical", "Defense", "Mental", "Resolve", "Health"):
        page.get_by_label(trait, exact=True).first.select_option("8")
    for trait in ("Mental", "Resolve"):
        tap(page, f"{trait}: lower")
        told = part(page, "form").locator("[data-code=overspent-points]")
        assert told.locator("..").get_attribute("data-at") == trait.lower()


def test_a_copy_may_take_the_name_of_its_original(project, build_site, page):
    project.write("content/heist.yaml", HEIST)
    page.goto((build_site() / "heist/builder.html").as_uri())
    page.get_by_label("Name", exact=True).fill("Mo")
    expect(part(page, "form")).to_contain_text("choose another name")
    part(page, "ready").select_option("Mo")
    page.get_by_label("Name", exact=True).fill("Mo")
    tap(page, "Send")
    expect(part(page, "budget")).to_contain_text("Ready to play")


def test_the_builders_sheet_spills_hinders_and_undoes(project, build_site, page):
    project.write("content/heist.yaml", HEIST)
    page.goto((build_site() / "heist/builder.html").as_uri())
    part(page, "ready").select_option("Mo")
    tap(page, "Play")
    page.evaluate("Math.random = () => 0")
    for _ in range(2):
        tap(page, "Harm 1: one more")
    tap(page, "Roll")
    expect(page.locator(".dice-roller [role=status]")).to_contain_text("penalty −2 included")
    page.reload()
    tap(page, "Undo")
    harm = page.locator("[data-track^=harm] output")
    expect(harm).to_have_text(["1 of 1", "0 of 1"])
    link = link_of(page)
    assert read_link(link)["characters"][0]["counts"] == {"harm-1": 1}
    tap(page, "Surprise me")
    tap(page, "Play")
    expect(harm).to_have_text(["0 of 1", "0 of 1"])
    page.goto(link)
    expect(harm).to_have_text(["1 of 1", "0 of 1"])
    project.run("import", link)
    assert "harm-1: 1" in (project.root / "content/mo-ii.yaml").read_text()


def test_a_link_opens_as_a_sheet_and_its_text_stays_text(dude):
    character = {"name": HOSTILE, "dudeness": 4, "notes": HOSTILE, "powers": [HOSTILE], "luck": 1}
    power = {"name": HOSTILE, "type": HOSTILE, "description": HOSTILE}
    content = {"system": "dude", "x-game": "g0", "characters": [character], "powers": [power]}
    dude.goto(link := dude.url + write_link(content))
    expect(part(dude, "sheet").get_by_role("heading", name=HOSTILE)).to_have_count(2)
    expect(part(dude, "notice")).to_contain_text("The game has changed")
    expect(part(dude, "notice").get_by_role("textbox")).to_have_value(f'sheetpress import "{link}"')
    expect(part(dude, "leftovers").locator("p")).to_have_text(["Luck 1"])
    expect(dude.locator("main img")).to_have_count(0)
    assert "#character" not in dude.url


def test_a_bad_link_gets_a_plain_message(unseen, dude):
    start, good = dude.url, {"system": "dude", "characters": [{"name": "A", "dudeness": 1}]}
    odd = {"name": [1], "dudeness": {}, "powers": 3, "chips": [], "campaign": {}, "bonds": [[]]}
    for link, message in (
        (write_link(good)[:-4], "damaged or cut short"),
        (write_link(good | {"x": " " * 300_000}), "far more than a character"),
        (write_link(good | {"system": "fate"}), "another game"),
        (write_link(good | {"characters": 7}), "damaged"),
        (write_link(good | {"characters": [odd], "powers": [3, {}]}), "Unnamed came in the link"),
    ):
        dude.goto(start + link)
        expect(part(dude, "notice")).to_contain_text(message)


def test_a_users_game_gets_a_builder_with_no_secret_in_it(project, build_site, page):
    project.write("content/heist.yaml", HEIST)
    site = build_site()
    assert [name for name in files_holding(site, "zz") if "builder" in name] == []
    page.goto((site / "heist/builder.html").as_uri())
    part(page, "ready").select_option("Mo")
    page.get_by_label("Role").select_option("muscle")
    page.get_by_label("Scarred").check()
    page.get_by_label("lies", exact=True).fill("4")
    expect(part(page, "problems")).to_contain_text("lies must be at most 3")
    tap(page, "lies: lower")
    tap(page, "Add to Contacts")
    page.keyboard.type("Fingers")
    page.get_by_label("Owes").check()
    tap(page, "Choose character")
    tap(page, "Take Mo")
    expect(part(page, "odds")).to_contain_text("Nerve2d6+128%72%")
    tap(page, "Play")
    expect(page.locator(".dice-roller [role=status]")).to_have_text("2d6+1")
    tap(page, "Heat: one more")
    project.run("import", link_of(page))
    made = json.loads(project.run("show", "content/mo-ii.yaml", "--format", "json").stdout)
    assert (
        made["characters"][0].items()
        >= {
            "role": "muscle",
            "looks": ["scarred"],
            "skills": {"lies": 3},
            "contacts": [{"who": "Fingers", "owes": True}],
            "tricks": ["Smoke Bomb"],
            "rival": "Mo",
        }.items()
    )


def test_a_new_games_budget_is_the_points_spent(project, build_site, page):
    project.run("init", ".", "--new-game", "Salt Road")
    page.goto((build_site() / "salt-road/builder.html").as_uri())
    tap(page, "Body: higher")
    expect(part(page, "budget")).to_contain_text("1 Points spent")


def test_a_card_is_chosen_by_keyboard_and_the_focus_comes_back(dude):
    opener = dude.get_by_role("button", name="Choose powers")
    opener.press("Enter")
    for key in ("Tab", "Tab", *"pistol", "Tab", "Tab", "Space", "Escape"):
        dude.keyboard.press(key)
    expect(opener).to_be_focused()
    expect(dude.locator(".chosen")).to_contain_text(["Pistol"])


def test_every_view_fits_a_small_phone_and_passes_axe(new_page, library_site):
    page = new_page(320)
    page.goto((library_site / "happy-fun/builder.html").as_uri())
    for name in ("New", "Surprise me", "Choose powers", "Write your own", "Cancel", "Play", "Send"):
        tap(page, name)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name
        if name not in ("New", "Cancel"):
            assert violations(page) == [], name
            page.set_viewport_size({"width": 320, "height": 800})


def test_a_long_sheet_takes_more_pages_and_no_smaller_type(new_page, library_site):
    page = new_page()
    stunts = [{"name": f"Knack {n}", "description": "Whirs and clicks. " * 12} for n in range(14)]
    ada = {"name": "Ada", "skills": {"Fight": 4}, "stunts": [one["name"] for one in stunts]}
    link = write_link({"system": "fate", "characters": [ada], "stunts": stunts})
    page.goto((library_site / "fate/builder.html").as_uri() + link)
    expect(part(page, "sheet")).to_be_visible()
    tap(page, "Build")
    pages = [one.get_textpage() for one in PdfDocument(io.BytesIO(page.pdf(format="A4")))]
    text = "".join(one.get_text_range() for one in pages)
    assert len(pages) > 1
    assert "Knack 13" in text
    assert "Surprise me" not in text
    assert min(size for one in pages for size in point_sizes(one)) >= 7


@pytest.mark.parametrize("game", ["dude", "happy-fun", "fudge"])
def test_no_game_prints_under_seven_points(new_page, library_site, game):
    page = new_page()
    page.goto((library_site / game / "builder.html").as_uri())
    part(page, "ready").select_option(index=1)
    printed = PdfDocument(io.BytesIO(page.pdf(format="Letter")))
    assert min(size for one in printed for size in point_sizes(one.get_textpage())) >= 7


def point_sizes(text):
    matrix = raw.FS_MATRIX()
    for at in range(text.count_chars()):
        if text.get_text_range(at, 1).strip() and raw.FPDFText_GetMatrix(text, at, matrix):
            yield raw.FPDFText_GetFontSize(text, at) * abs(matrix.a)


def test_the_form_speaks_to_a_player(page, library_site):
    page.goto((library_site / "fate/builder.html").as_uri())
    missing = part(page, "problems").locator("[data-code=missing-aspect]").first
    expect(missing).to_have_text("To fix: Your character has no high concept; say who they are")
    expect(page.get_by_label("Game master's")).to_have_count(0)
    page.goto((library_site / "fudge/builder.html").as_uri())
    expect(page.get_by_label("Attributes 3: name")).not_to_have_value("")
    expect(page.locator("[data-code=missing-attribute]")).to_have_count(0)
    page.goto((library_site / "dude/builder.html").as_uri())
    expect(page.get_by_label("Role")).to_have_count(0)
    page.get_by_role("textbox", name="DUDEness").fill("30")
    expect(part(page, "problems")).to_contain_text("lower it to 26 or less")
    expect(part(page, "problems")).not_to_contain_text("role:")


def test_an_own_card_outlasts_escape_and_keeps_its_lines_and_emphasis(dude, project, build_site):
    dude.get_by_label("Name", exact=True).fill("Ada")
    for name in ("Choose powers", "Write your own"):
        tap(dude, name)
    dialog = dude.get_by_role("dialog", name="Your own power")
    dialog.get_by_label("Name").fill("Spoon")
    dialog.get_by_label("Type").fill("Equipment")
    dialog.get_by_label("Description").fill("Stirs **well**.\nNo rust.\n\n- tea\n- soup\n\n> Ah.")
    dude.keyboard.press("Escape")
    dude.reload()
    for name in ("Choose powers", "Write your own", "Save", "Play"):
        tap(dude, name)
    text = dude.locator(".card", has_text="Spoon").locator(".prose")
    tags = "prose => [...prose.querySelectorAll('*')].map((one) => one.localName)"
    assert text.evaluate(tags) == ["p", "strong", "br", "ul", "li", "li", "blockquote", "p"]
    colour = (card := dude.locator(".card", has_text="Spoon")).get_attribute("style")
    link = link_of(dude)
    dude.get_by_text("Or show this code").click()
    expect(part(dude, "code").locator("svg")).to_be_visible()
    project.run("import", link)
    dude.goto((build_site() / "dude/characters/ada.html").as_uri())
    assert text.evaluate(tags) == ["p", "strong", "br", "ul", "li", "li", "blockquote", "p"]
    assert card.get_attribute("style") == colour


def test_a_rolled_field_is_rolled_again_by_itself(page, project, build_site):
    project.write("content/game.yaml", DELVE)
    page.goto((build_site() / "delve/builder.html").as_uri())
    tap(page, "Surprise me")
    expect(part(page, "standing")).to_have_text("Ready to play")
    assert violations(page) == []
    [before] = read_link(link_of(page))["characters"]
    tap(page, "Build")
    seen = set()
    for _ in range(8):
        tap(page, "Roll Might")
        seen.add(int(page.get_by_label("Might", exact=True).input_value()))
    for label in ("Luck", "Weapons", "Omen"):
        tap(page, f"Roll {label}")
    [after] = read_link(link_of(page))["characters"]
    assert len(seen) > 1 and after["might"] in seen and len(set(after["weapons"])) == 2
    assert after["saves"]["Nerve"] == before["saves"]["Nerve"]
    assert all(after[key] == before[key] for key in ("name", "background", "wits", "gold"))
    names = set()
    tap(page, "Build")
    for _ in range(4):
        tap(page, "Roll Name")
        names.add(page.get_by_label("Name", exact=True).input_value())
    assert names == ({"Osk", "Hild"} if after["background"] == "Miner" else {"Wren", "Tam"})
    page.get_by_role("button", name="Choose gear").first.click()
    tap(page, "Write your own")
    dialog = page.get_by_role("dialog", name="Your own item")
    expect(dialog.get_by_label("Name", exact=True)).to_be_visible()
    expect(dialog.get_by_role("button", name="Roll Name")).to_have_count(0)


def test_a_sheet_that_was_made_ahead_is_never_shown_after_a_change(project, build_site, new_page):
    project.write("content/heist.yaml", HEIST)
    page = new_page(reused=False, fonts=False)
    page.clock.install()
    page.goto((build_site() / "heist/builder.html").as_uri())
    part(page, "ready").select_option("Mo")
    for name, pause in (("Ann", 1000), ("Bea", 0)):
        page.clock.run_for(1000)
        page.get_by_label("Name", exact=True).fill(name)
        page.clock.run_for(pause)
        tap(page, "Play")
        expect(page.locator(".sheet-head h2")).to_have_text(name)
        tap(page, "Build")
