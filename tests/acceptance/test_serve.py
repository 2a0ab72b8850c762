"""Edit, look, edit: `serve` in Chromium."""

import http.client
import re
import signal

import psutil
import pytest
from playwright.sync_api import expect

from support.browser import chromium
from support.pdf import read_pdf, text_of


def save(project, description, **fields):
    hero = {"name": "Hero", "dudeness": 3, "powers": ["Zap"]}
    project.powers({"name": "Zap", "description": description, **fields}, characters=[hero])


@pytest.fixture
def preview(project):
    save(project, "First words.")
    server = project.start("serve", "--port", "0")
    try:
        found = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))
        yield found[0], psutil.Process(server.pid)
        workers = psutil.Process(server.pid).children()
    finally:
        server.send_signal(signal.SIGINT)
        server.communicate()
    assert server.returncode == 0
    assert not any(worker.is_running() for worker in workers)


def wait_for_cards_of(page, colour):
    """Until the first page of cards shows this colour in its first card's header."""
    page.wait_for_function(
        """wanted => {
            const picture = document.querySelector("img");
            if (!picture?.naturalWidth) return false;
            const canvas = new OffscreenCanvas(612, 792).getContext("2d");
            canvas.drawImage(picture, 0, 0, 612, 792);
            const seen = canvas.getImageData(150, 58, 1, 1).data;
            return wanted.every((value, band) => Math.abs(value - seen[band]) < 12);
        }""",
        arg=colour,
        polling=50,
    )


def test_saving_updates_the_open_pages_and_a_mistake_shows_until_it_is_mended(project, preview):
    address, _ = preview
    green, red, purple = [0x23, 0x73, 0x3F], [0xB3, 0x26, 0x1E], [0x5D, 0x35, 0xA5]
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        cards, site = browser.new_page(), browser.new_page()
        cards.goto(address)
        site.goto(f"{address}site/dude/powers/zap.html")
        wait_for_cards_of(cards, green)

        save(project, "Second words.", type="Equipment")
        wait_for_cards_of(cards, red)
        expect(site.locator("main")).to_contain_text("Second words.")

        save(project, "Third words.", rnage="<b>far</b>", type="Spell")
        for page in (cards, site):
            panel = page.locator("#sheetpress-problems")
            expect(panel).to_contain_text('content/game.yaml:5:3: error: unknown field "rnage"')
            expect(panel).to_contain_text("rnage: <b>far</b>")
        wait_for_cards_of(cards, red)
        expect(site.locator("main")).to_contain_text("Second words.")

        save(project, "Third words.", type="Spell")
        wait_for_cards_of(cards, purple)
        expect(site.locator("main")).to_contain_text("Third words.")
        expect(cards.locator("#sheetpress-problems")).to_have_count(0)

        cards.get_by_role("link", name="hero").click()
        expect(cards.get_by_alt_text("Page 1 of 1")).to_be_visible()
        sheet = cards.get_by_role("link", name="Open the PDF").get_attribute("href")
        assert "Third words." in text_of(read_pdf(cards.request.get(address + sheet[1:]).body()))


def test_it_listens_on_loopback_and_serves_nothing_outside_its_output(project, preview):
    _, process = preview
    (listening,) = (c.laddr for c in process.net_connections() if c.status == psutil.CONN_LISTEN)
    (project.output / "site/leak.txt").symlink_to(project.root / "content/game.yaml")

    def status(path, **headers):
        connection = http.client.HTTPConnection(*listening)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        assert b"dudeness: 3" not in response.read()
        connection.close()
        return response.status

    assert listening.ip == "127.0.0.1"
    assert status("/cards/dude.pdf") == 200
    assert status("/site") == 302
    assert status("/cards/dude.pdf", Host="example.org") == 403
    for path in (
        "/../content/game.yaml",
        "/site/%2e%2e/%2e%2e/content/game.yaml",
        f"/{project.root}/content/game.yaml",
        "/site/leak.txt",
        "/.cache/layouts.sqlite",
        "/.manifest.json",
        "/site/%00",
        "/picture/99/cards/dude.pdf",
    ):
        assert status(path) == 404, path
