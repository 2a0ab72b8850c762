"""Rests, conditions and the state of gear, from a tap to the file and back."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from support.accessibility import OVERHANG, violations
from support.delve import DELVE, delve
from support.links import write_link
from support.playing import copied_link, fill_in, press, tap


@pytest.fixture
def page(new_page):
    return new_page(320, fonts=False)


def shown(page, label):
    return page.get_by_role("group", name=label, exact=True).locator("output b")


def test_figures_follow_play_and_a_rest_is_one_step(project, build_site, page):
    project.write("content/delve.yaml", DELVE)
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    guard, weakened = (
        page.locator("[data-stat=guard]"),
        page.get_by_role("checkbox", name="Weakened"),
    )
    page.get_by_role("checkbox", name="Worn: Mail").uncheck()
    expect(guard).to_have_text("13")
    weakened.check()
    expect(guard).to_have_text("11")
    press(page, "Roll Might")
    expect(page.locator(".tool [role=status]")).to_contain_text("1d20+1")
    assert page.evaluate(OVERHANG) <= 0
    assert violations(page) == []

    press(page, "Health: −5")
    for label in ("Luck", "Luck", "Uses left: Second Wind", "Uses left: Second Wind"):
        tap(page, label, "fewer")
    page.reload()
    expect(guard).to_have_text("11")
    counts = page.locator(":is(.block-tracks, .block-cards) output b")
    expect(counts).to_have_text(["16", "−2", "0"])
    page.get_by_role("button", name="Breather").press("Enter")
    expect(counts).to_have_text(["16", "−2", "1"])
    page.get_by_role("button", name="night’s sleep").press("Enter")
    expect(counts).to_have_text(["23", "−2", "2"])
    expect(guard).to_have_text("13")
    press(page, "Undo")
    expect(counts).to_have_text(["16", "−2", "1"])
    expect(weakened).to_be_checked()


def test_a_roll_follows_a_condition_and_the_players_choice(project, build_site, page):
    roll = "add: [might], disadvantage: trait = 'might' and 'Hidden' in conditions}"
    project.write("content/delve.yaml", DELVE.replace("add: [might]}", roll))
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    status, dice = page.locator(".tool [role=status]"), page.locator(".tray .die")

    def rolled(choice=None):
        if choice:
            page.locator("select[name=edge]").select_option(choice)
        press(page, "Roll Might")
        faces = [int(face) for face in dice.all_inner_texts()]
        return faces, int(status.locator("b").inner_text()) - 3

    faces, kept = rolled("Advantage")
    assert (len(faces), kept) == (2, max(faces))
    assert len(rolled()[0]) == 1
    page.get_by_role("checkbox", name="Hidden").check()
    faces, kept = rolled()
    assert (len(faces), kept) == (2, min(faces))
    expect(status).to_contain_text("with Disadvantage")
    assert [len(rolled(one)[0]) for one in ("Advantage", "Neither", "Disadvantage")] == [1, 1, 2]


def test_a_loss_comes_off_a_buffer_first(project, build_site, page):
    text = DELVE.replace("refill: sleep}", "refill: sleep, buffer: luck}")
    project.write("content/delve.yaml", text)
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    counts = page.locator(".block-tracks output b")

    tap(page, "Luck", "more", 3)
    tap(page, "Health", "fewer")
    expect(counts).to_have_text(["23", "2"])
    press(page, "Health: −5")
    expect(counts).to_have_text(["20", "0"])
    press(page, "Undo")
    expect(counts).to_have_text(["23", "2"])


def test_they_go_into_their_own_fields_and_later_play_is_kept(project, build_site, page):
    text = DELVE.replace("    might: 3\n", "    might: 3  # strong\n    conditions: [Hidden]\n")
    file = project.root / "content/delve.yaml"
    project.write("content/delve.yaml", text)
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    page.get_by_role("checkbox", name="Weakened").check()
    page.get_by_role("checkbox", name="Hidden").uncheck()
    tap(page, "Count: Torch", "fewer")
    tap(page, "Luck", "fewer")
    tap(page, "Luck", "fewer")
    fill_in(page, {})
    project.run("import", link := copied_link(page))
    assert "Nothing in it is new" in project.run("import", link).output
    (brakka,) = yaml.safe_load(file.read_text())["characters"]
    assert (brakka["conditions"], brakka["counts"]) == (["Weakened"], {"luck": -2})
    assert brakka["gear"] == [{"name": "Mail", "worn": True}, {"name": "Torch", "count": 2}]
    assert "# strong" in file.read_text()

    tap(page, "Count: Torch", "fewer")
    tap(page, "Luck", "more")
    file.write_text(file.read_text().replace("Mail, worn: true", "Mail, count: 2, worn: true"))
    build_site()
    page.reload()
    for label, count in {"Count: Torch": "1", "Count: Mail": "2", "Luck": "−1"}.items():
        expect(shown(page, label)).to_have_text(count)
    expect(page.locator("[data-notice]")).to_be_empty()


def torches(project, *gear):
    game = delve()
    game["kinds"]["character"]["fields"]["gear"]["repeats"] = True
    game["characters"][0]["gear"] = list(gear)
    project.write("content/delve.yaml", game)
    return game


def test_no_item_inherits_the_marks_of_a_like_one_that_has_gone(project, build_site, page):
    torches(project, "Torch", "Mail", "Torch")
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    for label in ("Count: Torch", "Count: Mail"):
        page.get_by_role("button", name=f"{label}: one more").first.click()
    fill_in(page, {})
    link = copied_link(page)

    torches(project, "Torch")
    build_site()
    for _ in range(2):
        page.reload()
        expect(shown(page, "Count: Torch")).to_have_text("1")
        strays = page.locator("[data-strays] li p")
        expect(strays).to_have_text(["Count: Mail 2", "Count: Torch 2"])
    assert "no longer has a place for it: gear Mail count: 2" in project.run("import", link).output


def test_in_the_builder_each_of_two_like_items_keeps_its_marks(project, build_site, page):
    game = torches(project, "Torch", "Torch")
    link = write_link({"system": "delve", "characters": [game["characters"][0] | {"name": "Ada"}]})
    page.goto((build_site() / "delve/builder.html").as_uri() + link)
    press(page, "Play")
    more = page.get_by_role("button", name="Count: Torch: one more")
    more.first.click(click_count=2)
    more.last.click()
    press(page, "Build")
    page.get_by_role("button", name="Remove Torch").first.click()
    press(page, "Play")
    expect(shown(page, "Count: Torch")).to_have_text("2")
    expect(page.locator("[data-strays]")).to_be_hidden()


def test_a_track_follows_a_condition_and_a_rest_rolls(project, build_site, page):
    game = delve()
    own = game["kinds"]["character"]
    own["tracks"]["health"]["refill"] = ["sleep", {"rest": "breather", "amount": "1d2 + might"}]
    own["tracks"]["grit"] = {"max": "might", "start": "might"}
    own["fields"]["arts"] = {"type": "integer", "keys": ["Hunt", "Sway"]}
    game["rolls"]["art"] = {"dice": "1d12", "add": ["arts"], "untrained": -1}
    game["sheet"].append({"dots": "arts"})
    game["characters"][0] |= {"conditions": ["Weakened"], "counts": {"health": 10}}
    project.write("content/delve.yaml", game)
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    health = page.get_by_role("group", name="Health").locator("output")
    expect(health).to_have_text("10 of 21")
    page.get_by_role("button", name="Breather").press("Enter")
    expect(health).to_have_text(re.compile("1[23] of 21"))
    page.get_by_role("button", name="night’s sleep").press("Enter")
    expect(health).to_have_text("23 of 23")
    expect(page.get_by_role("group", name="Grit").locator(".on")).to_have_count(3)
    press(page, "Roll Hunt")
    expect(page.locator(".tool [role=status]")).to_contain_text(re.compile("1d12.1"))
    press(page, "Health: −5")
    fill_in(page, {})
    project.run("import", copied_link(page))
    build_site()
    page.reload()
    expect(health).to_have_text("18 of 23")
    expect(page.locator("[data-notice]")).to_be_empty()


def test_a_line_or_a_block_comes_and_goes_with_a_condition(project, build_site, page):
    rows = [{"each": "g in gear", "when": "g.count", "cells": ["{g.name}", "{g.worn}", "{guard}"]}]
    sheet = [
        {"ticks": "conditions"},
        {"text": "You are unwell.", "when": "conditions"},
        {"text": "You are well.", "when": "not conditions"},
        {"table": {"columns": ["Item", "Worn", "Guard"], "rows": rows}},
    ]
    project.write("content/delve.yaml", delve(sheet=sheet))
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    for action, text in (("check", "You are unwell."), ("uncheck", "You are well.")) * 2:
        getattr(page.get_by_role("checkbox", name="Hidden"), action)()
        expect(page.locator(".block-text:visible")).to_have_text([text])
    page.get_by_role("checkbox", name="Worn: Mail").uncheck()
    expect(page.locator(".own td:last-child")).to_have_text(["13", "13"])
    expect(page.get_by_role("checkbox", name="Worn: Mail")).to_be_focused()


def test_a_roll_far_from_the_roller_keeps_the_players_place(project, build_site, new_page):
    page = new_page(320)
    sheet = [{"list": [{"label": "Heave", "value": "{might}", "roll": "Might"}]}, {"lines": 80}]
    project.write("content/delve.yaml", delve(sheet=sheet))
    page.goto((build_site() / "delve/characters/brakka.html").as_uri())
    press(page, "Roll Might")
    result = page.locator(".tool [role=status]")
    expect(result).to_contain_text("1d20+3")
    expect(result).to_be_in_viewport()
    expect(page.get_by_text("Heave")).to_be_in_viewport()
    result.click()
    expect(result).not_to_be_in_viewport()


def test_a_crew_has_a_live_sheet_of_its_own(project, build_site, page):
    project.write("content/delve.yaml", delve())
    page.goto((build_site() / "delve/crews/the-lamplit.html").as_uri())
    tap(page, "Heat", "more")
    fill_in(page, {})
    project.run("import", copied_link(page))
    crews = yaml.safe_load((project.root / "content/delve.yaml").read_text())["crews"]
    assert crews[0]["counts"] == {"heat": 1}
