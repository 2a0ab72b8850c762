"""The builder leads a new player from one choice to the next."""

from playwright.sync_api import expect

from support.academy import write_academy
from support.accessibility import violations
from support.own_game import shown
from support.playing import part


def test_a_player_is_led_to_a_legal_character(new_page, project):
    write_academy(project)
    project.run("site")
    page = new_page(390)
    page.goto((project.output / "site/academy/builder.html").as_uri())

    def tap(name):
        scope = page.get_by_role("dialog") if page.get_by_role("dialog").count() else page
        scope.get_by_role("button", name=name, exact=True).last.click()

    def offered():
        return [one.get_attribute("aria-label") for one in page.locator(".take:enabled").all()]

    for name in ("Skills", "Raises", "Talents", "Charms", "Favourite"):
        expect(page.get_by_role("group", name=name)).to_be_hidden()
    tap("Next: Schools")
    tap("Take Blade")
    for _ in range(2):
        tap("Blade: higher")
    for score in ("Arm", "Eye"):
        page.get_by_label(score, exact=True).fill("1")
    page.get_by_label("Name", exact=True).fill("Bo")

    tap("Next: Skills (Blade)")
    expect(page.get_by_label("Lore")).to_be_hidden()
    page.get_by_label("Climb").check()
    page.get_by_label("Swim").check()
    expect(page.get_by_label("Sneak")).to_be_disabled()

    tap("Next: Talents (Style)")
    assert offered() == ["Take Aim", "Take Brace"]
    tap("Take Aim")
    tap("Next: Talents (Blade)")
    assert "Take Heave" not in offered()
    assert violations(page) == []
    tap("Take Train")
    assert offered() == ["Take Aim", "Take Train"]
    tap("Next: Raises (Train)")
    for _ in range(2):
        page.get_by_role("group", name="Raises").get_by_label("Arm: higher").click()
    tap("Next: Charms (Blade)")
    tap("Take Mend")
    tap("Done")

    tap("Choose gear")
    tap("Take Mail")
    tap("Done")
    page.get_by_label("Worn").check()
    expect(part(page, "stats")).to_contain_text("Parry 1 + Mail 2")
    expect(part(page, "budget")).to_contain_text("Ready to play")
    assert violations(page) == []
    tap("Send")
    expect(part(page, "link")).not_to_have_value("")
    project.run("import", part(page, "link").input_value())
    project.run("check", "--strict")
    bo = next(one for one in shown(project) if one["name"] == "Bo")
    assert (bo["gear"], bo["derived"]["arm"]) == ([{"name": "Mail", "worn": True}], 3)
