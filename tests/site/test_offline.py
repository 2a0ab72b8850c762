"""A hosted site with no signal, in Chromium."""

import json
import os
import threading
import time

from playwright.sync_api import expect

from support.browser import chromium
from support.site import SUB_PATH, served

KEPT = """async (folder) => {
    const cache = await caches.open(`sheetpress:${folder}`);
    return (await cache.keys()).map(({ url }) => decodeURI(url));
}"""


def when_kept(page, site):
    """What the device holds, once it has all of this publication."""
    edition = (site / "service-worker.js").read_text("utf-8").split('"edition":"')[1][:12]
    for _ in range(300):
        kept = [url.split(SUB_PATH)[1] for url in page.evaluate(KEPT, SUB_PATH)]
        if any(edition in path for path in kept):
            return kept
        page.wait_for_timeout(200)
    raise AssertionError("the copy was never completed")


def test_a_site_is_kept_renewed_and_withdrawn(project, build_site):
    def publish(*characters):
        game = {"game": "tiny", "kinds": {"character": {"tracks": {"harm": 3}}}}
        project.write("content/game.yaml", game | {"characters": list(characters)})
        return build_site()

    site = publish({"name": "Zoë", "concept": "A cook"}, {"name": "Mole"})
    manifest = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    for path in (manifest["start_url"], *(icon["src"] for icon in manifest["icons"])):
        assert (site / path).is_file()
    with chromium().new_context() as context:
        page = context.new_page()
        with served(site) as start:
            page.goto(start + "index.html")
            assert "tiny/characters/mole.html" in when_kept(page, site)
            assert page.get_attribute("[rel=manifest]", "href") == start + "manifest.webmanifest"
            publish({"name": "Zoë", "concept": "A spy"}, {"name": "Mole", "secret": True})
            page.reload()
            assert "tiny/characters/mole.html" not in when_kept(page, site)
        # The host is gone.
        page.goto(start + "tiny/characters/zoë.html")
        expect(page.locator(".lede")).to_have_text("A spy")
        page.get_by_role("button", name="Harm: one more").click()
        expect(page.locator("output")).to_have_text("1 of 3")
        page.get_by_role("combobox", name="Search").fill("spy")
        expect(page.locator("#search_results a").first).to_contain_text("Zoë")
        page.goto(start)
        expect(page.get_by_role("link", name="Zoë")).to_be_visible()


def test_a_large_file_and_a_hanging_host_hold_nothing_up(project, build_site):
    project.write("content/game.yaml", {"game": "tiny", "kinds": {"character": {}}})
    project.write("content/a.md", "# Maps\n\n[All](atlas.pdf) ![One](map.svg)")
    project.write("content/map.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    (project.root / "content/atlas.pdf").write_bytes(os.urandom(9_000_000))
    site, answering = build_site(), threading.Event()
    answering.set()
    with served(site, answering) as start, chromium().new_context() as context:
        page = context.new_page()
        page.goto(start + "index.html")
        kept = when_kept(page, site)
        assert [path for path in kept if path.endswith(".svg") and "icon" not in path]
        assert not [path for path in kept if "atlas" in path]
        answering.clear()
        page.goto(start + "rules/a.html")
        began = time.monotonic()
        page.goto(start + "index.html")
        took = time.monotonic() - began
        answering.set()
    assert took < 2  # It is about half a second, on a machine that is doing nothing else.
