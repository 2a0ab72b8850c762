"""Edit, look, edit: `serve` in Chromium."""

import http.client
import io
import re

import pikepdf
import psutil
import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser import chromium
from support.pdf import read_pdf, text_of
from support.preview import serving
from support.project import Project

GREEN, RED, PURPLE = [0x23, 0x73, 0x3F], [0xB3, 0x26, 0x1E], [0x5D, 0x35, 0xA5]
DECK = "cards/duel.pdf"
# Each save builds everything, and a built-in game would bring all its rules.
GAME = """
game: duel
look: felt
kinds:
  power: {fields: {type: {type: text, default: Power}}}
  character: {fields: {grit: integer, powers: {type: power, many: true}}}
"""


class Desk:
    """One project and its preview, for all the tests."""

    def __init__(self, project):
        self.project, self.preview = project, None

    def save(self, zap=(), hero="Hero", settings=(), more=()):
        """Zap is the first card of the deck, and Last its eleventh."""
        powers = [
            {"name": "Zap", "description": "First words.", **dict(zap)},
            {"name": "Filler", "description": "Fills.", "copies": 9},
            {"name": "Last", "description": "Ends."},
            *more,
        ]
        heroes = [{"name": hero, "grit": 3, "powers": ["Zap"]}]
        self.project.powers(*powers, system="duel", characters=heroes)
        self.project.write("sheetpress.yaml", {"build": {"book": False}, **dict(settings)})

    def built(self, shown="", **changes):
        """Saves, and gives the news once that is built."""
        before = self.preview.until(lambda news: not news["building"])["save"]
        self.save(**changes)
        return self.preview.until(lambda n: n["save"] != before and not n["building"], shown)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(Project(tmp_path_factory.mktemp("desk")))
    desk.project.write("content/rules.yaml", GAME)
    desk.save()
    with serving(desk.project) as desk.preview:
        yield desk


@pytest.fixture(scope="module")
def window():
    expect.set_options(timeout=60_000)
    with chromium().new_context(viewport={"width": 1200, "height": 700}) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def page(window):
    yield window
    assert not window.page_errors(filter="all")
    window.evaluate("sessionStorage.clear()")
    window.goto("about:blank")


def wait_for_cards_of(page, colour):
    """Until the first page of cards shows this colour in its first card's header."""
    page.wait_for_function(
        """wanted => {
            const picture = document.querySelector("#pages img");
            if (!picture?.naturalWidth) return false;
            const canvas = new OffscreenCanvas(612, 792).getContext("2d");
            canvas.drawImage(picture, 0, 0, 612, 792);
            const seen = canvas.getImageData(150, 58, 1, 1).data;
            return wanted.every((value, band) => Math.abs(value - seen[band]) < 12);
        }""",
        arg=colour,
        polling=100,
    )


def boxes(page, *selectors):
    """All in one frame, since a build that ends may open the problems' panel and move them."""
    return page.evaluate(
        "all => all.map((one) => document.querySelector(one).getBoundingClientRect().toJSON())",
        list(selectors),
    )


def picture_of(preview, news, width=612):
    first = news["document"]["pages"][0]["picture"]
    return Image.open(io.BytesIO(preview.get(f"picture/{first}", width=width)))


def test_saving_updates_the_open_pages_and_a_mistake_shows_until_it_is_mended(desk, page):
    site = page.context.new_page()
    page.goto(desk.preview.address)
    site.goto(f"{desk.preview.address}site/duel/powers/zap.html")
    wait_for_cards_of(page, GREEN)
    expect(page.locator("header")).to_contain_text("11 cards on 2 pages")

    desk.save({"description": "Second words.", "type": "Equipment"})
    wait_for_cards_of(page, RED)
    expect(site.locator("main")).to_contain_text("Second words.")

    desk.save({"description": "Third words.", "rnage": "<b>far</b>", "type": "Spell"})
    for tab in (page, site):
        panel = tab.locator("#sheetpress-problems")
        expect(panel).to_contain_text('content/game.yaml:5:3: error: unknown field "rnage"')
        expect(panel).to_contain_text("rnage: <b>far</b>")
    wait_for_cards_of(page, RED)
    expect(site.locator("main")).to_contain_text("Second words.")
    site.close()

    desk.save({"description": "Third words.", "type": "Spell"})
    wait_for_cards_of(page, PURPLE)
    expect(page.locator("#sheetpress-problems")).to_have_count(0)
    page.get_by_role("link", name="Hero").click()
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    sheet = page.get_by_role("link", name="Open the PDF").get_attribute("href")
    assert "Third words." in text_of(read_pdf(desk.preview.get(sheet[1:])))

    page.get_by_role("link", name="The site").click()
    expect(page.frame_locator("#site").locator("main")).to_be_visible()


def test_a_mistake_keeps_a_save_whose_build_it_cut_short(desk):
    before = desk.built(DECK)
    desk.save({"description": "Nearly lost.", "type": "Equipment"})
    first = before["document"]["pages"][0]["picture"]
    desk.preview.until(lambda news: news["document"]["pages"][0]["picture"] != first, DECK)
    desk.save({"rnage": "far"})
    desk.preview.until(lambda news: news["failed"] and not news["building"], DECK)
    assert "Nearly lost." in text_of(read_pdf(desk.preview.get(DECK)))


def test_a_card_is_found_seen_large_and_followed_without_losing_the_place(desk, page, request):
    desk.built()
    page.goto(desk.preview.address)
    page.get_by_label("Find by name").fill("last")
    page.keyboard.press("Enter")
    expect(page.locator("#found a").first).to_contain_text("Deck: Duel, page 2")
    expect(page.get_by_title("Last", exact=True)).to_be_in_viewport(ratio=0.9)
    place = page.evaluate("pages.scrollTop")

    desk.built(zap={"description": "Other words."})
    expect(page.locator("#changes")).to_have_text("ChangedZap, p. 1")
    assert page.evaluate("pages.scrollTop") == place > 0

    page.locator("#changes a").click()
    page.locator(".card.changed").click()
    expect(page.locator("#card-source")).to_contain_text("content/game.yaml:3")
    expect(page.locator("#card-source li")).to_have_text(
        ["- name: Zap", "description: Other words."]
    )
    side, cut, safe = boxes(page, ".side", ".side .cut", ".side .safe")
    assert cut["width"] / side["width"] == pytest.approx(2.5 / 2.75, abs=0.003)
    assert safe["width"] / cut["width"] == pytest.approx(1 - 6 / 63.5, abs=0.003)

    layout = (
        "system: duel\nlayouts:\n  - regions:\n      - {show: name, box: [10%, 20%, 50%, 10%]}\n"
    )
    request.addfinalizer(desk.project.write("content/layout.yaml", layout).unlink)
    expect(page.locator("#card-layout li")).to_contain_text(["line 4"])
    region, cut = boxes(page, ".side .region", ".side .cut")
    assert (region["y"] - cut["y"]) / cut["height"] == pytest.approx(0.2, abs=0.003)
    assert region["width"] / cut["width"] == pytest.approx(0.5, abs=0.003)


def test_the_close_up_keeps_its_card_when_a_save_moves_it_to_the_next_page(desk, page):
    desk.built()
    page.goto(f"{desk.preview.address}preview/{DECK}#page=2")
    # As Safari does, when the address has changed too often.
    page.evaluate("() => { history.pushState = history.replaceState = () => { throw Error() } }")
    page.get_by_title("Last", exact=True).click()
    expect(page.locator("#card-name")).to_have_text("Last")

    desk.built(zap={"copies": 9})
    expect(page.get_by_role("status")).to_have_text("Up to date")

    assert page.locator("#card-name").inner_text() == "Last"


def test_the_page_box_follows_the_scroll_and_zooming_keeps_the_place(desk, page):
    desk.built(zap={"copies": 30})
    page.goto(desk.preview.address)
    box = page.get_by_label("Page", exact=True)
    expect(page.locator("#page-count")).to_have_text("of 5")
    box.fill("99")
    box.press("Enter")
    expect(box).to_have_value("5")
    page.evaluate("pages.children[3].scrollIntoView()")
    expect(box).to_have_value("4")

    for name in (*["Zoom out"] * 5, "25%"):
        page.get_by_role("button", name=name).click()

    expect(page.get_by_alt_text("Page 4")).to_be_in_viewport(ratio=0.4)
    expect(box).to_have_value("4")


def test_it_follows_a_character_who_is_renamed(desk, page):
    desk.built()
    page.goto(f"{desk.preview.address}preview/sheets/duel/hero.pdf")
    expect(page.locator("h1")).to_have_text("Hero")

    desk.built(hero="Nell")

    expect(page.locator("h1")).to_have_text("Nell")
    expect(page).to_have_url(re.compile("/preview/sheets/duel/nell.pdf$"))
    assert b"<title>Nell" in desk.preview.get("site/duel/characters/hero.html")


def test_many_problems_are_counted_in_a_panel_that_folds(desk, page):
    page.goto(desk.preview.address)
    panel, stage = page.locator("#sheetpress-problems"), page.locator("#stage")

    desk.save(settings={"ignore": [f"no-such-code-{number}" for number in range(8)]})
    expect(panel.locator("summary b")).to_have_text("8 warnings")
    assert panel.bounding_box()["height"] < 40

    desk.save(more=[{"name": f"P{number}", "description": "x", "rnage": 1} for number in range(30)])
    expect(panel.locator("summary b")).to_have_text(re.compile("^30 errors"))
    expect(panel.locator("li").first).to_be_visible()
    assert stage.bounding_box()["height"] > 350
    panel.locator("summary").click()
    assert panel.bounding_box()["height"] < 40


def test_settings_change_what_is_shown_and_a_fillable_sheet_has_its_values(desk):
    settings = {
        "sheets": {"fillable": True},
        "cards": {"character": "Hero"},
        "serve": {"paper": "a4"},
    }
    sheet = "sheets/duel/hero-fillable.pdf"
    first = desk.built(sheet, settings=settings)
    assert [one["path"] for one in first["documents"]] == ["cards/duel-hero.pdf", sheet]
    assert first["document"]["pages"][0]["size"] == pytest.approx([595.28, 841.89], abs=0.1)

    with pikepdf.open(io.BytesIO(desk.preview.get(sheet))) as pdf:
        field = next(one for one in pdf.pages[0].Annots if str(one.get("/V")) == "Hero")
        left, bottom, right, top = map(float, field.Rect)
    drawn = picture_of(desk.preview, first, 595).convert("L")
    darkest, lightest = drawn.crop((left + 2, 844 - top, right - 2, 840 - bottom)).getextrema()
    assert lightest - darkest > 120

    as_pictures = {"cards": {"format": "png", "character": "Hero"}}
    for zap, colour in (({}, GREEN), ({"type": "Equipment"}, RED)):
        news = desk.built("cards/duel-hero.pdf", settings=as_pictures, zap=zap)
        assert news["document"]["pictures"] == "output/cards/duel-hero-png"
        header = picture_of(desk.preview, news, 180).getpixel((114, 40))
        assert header == pytest.approx(colour, abs=12)


def test_the_pdf_offered_is_the_one_shown_whatever_happens_to_the_output(desk):
    long = {"description": "Many words make a long card. " * 90}
    news = desk.built(DECK, zap=long)
    offered = desk.preview.get(DECK)
    assert offered == (desk.project.output / DECK).read_bytes()
    assert len(read_pdf(offered)) == len(news["document"]["pages"])
    assert news["notes"][0].startswith("Continued on further cards: Zap (")
    assert news["notes"][0] in desk.preview.log.read_text()

    (desk.project.output / DECK).write_bytes(b"another command's")
    assert desk.preview.get(DECK) == offered
    assert desk.project.start("clean").communicate()[0].startswith("Removed")
    assert desk.preview.get(DECK) == offered
    assert b"Many words" in desk.preview.get("site/duel/powers/zap.html")
    assert picture_of(desk.preview, news).width == 612


def test_a_broken_template_or_setting_is_shown_at_its_file_and_the_server_lives(desk):
    desk.save(settings={"cards": {"character": "Nel"}})
    (problem,) = desk.preview.until(lambda news: "Nel" in str(news["problems"]))["problems"]
    assert problem["text"].startswith('sheetpress.yaml:4:14: error: there is no character "Nel"')

    file = desk.project.write("templates/duel/sheet.html.j2", "{% endif %}")
    desk.preview.until(lambda news: "templates/duel/sheet.html.j2:1:1" in str(news["problems"]))

    file.unlink()
    assert not desk.built()["failed"]


def test_it_listens_on_loopback_and_serves_nothing_but_what_it_built(desk):
    project, process = desk.project, psutil.Process(desk.preview.process.pid)
    (listening,) = (c.laddr for c in process.net_connections() if c.status == psutil.CONN_LISTEN)
    desk.built()
    (project.output / "site/leak.txt").symlink_to(project.root / "content/game.yaml")

    def status(path, **headers):
        connection = http.client.HTTPConnection(*listening)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        assert b"grit: 3" not in response.read()
        connection.close()
        return response.status

    assert listening.ip == "127.0.0.1"
    assert status("/cards/duel.pdf") == 200
    assert status("/site") == 302
    assert status("/cards/duel.pdf", Host="example.org") == 403
    for path in (
        "/../content/game.yaml",
        "/site/%2e%2e/%2e%2e/content/game.yaml",
        f"/{project.root}/content/game.yaml",
        "/site/leak.txt",
        "/live/../common/look.toml",
        "/.cache/layouts.sqlite",
        "/.manifest.json",
        "/site/%00",
        "/picture/99",
    ):
        assert status(path) == 404, path


def test_a_file_in_no_project_follows_its_pictures_and_the_page_says_when_the_server_has_gone(
    project, page
):
    def paint(colour):
        content = io.BytesIO()
        Image.new("RGB", (900, 600), colour).save(content, "png")
        project.write("art/p.png", content.getvalue())

    def is_in_the_picture(colour):
        drawn = picture_of(preview, preview.until(lambda n: not n["building"], "cards/generic.pdf"))
        return drawn.getpixel((126, 110)) == pytest.approx(colour, abs=12)

    (project.root / "content").rmdir()
    project.write(
        "deck.yaml", {"system": "generic", "powers": [{"name": "P", "image": "art/p.png"}]}
    )
    paint((200, 0, 0))
    with serving(project, "deck.yaml") as preview:
        page.goto(preview.address)
        expect(page.get_by_role("status")).to_have_text("Up to date")
        assert is_in_the_picture((200, 0, 0))
        paint((0, 0, 200))
        expect(page.locator("#changes")).to_contain_text("P, p. 1")
        assert is_in_the_picture((0, 0, 200))
        preview.stop()
        expect(page.get_by_role("status")).to_contain_text("The server has stopped")
    assert preview.log.read_text().count("Built.") == 2
