"""How long after a save the preview has the edited card on screen, in Chromium."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
_MILLISECONDS_A_BUILD = 600_000
_CARD = re.compile(r"- name: (?P<name>.+)\n(?:.*\n)*? +description: (?:['\"]|\|\n +)?")
# Until a frame has been drawn with a new picture under the card that is marked as changed.
_WATCH = """() => {
    const picture = () => document.querySelector(".paper:has(.sought) img")?.src;
    const before = picture();
    window.shownAt = new Promise((resolve) => {
        new MutationObserver(() => {
            if (picture() === before || !document.querySelector(".sought.changed")) return;
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
        }).observe(document.getElementById("pages"), { childList: true, subtree: true });
    });
}"""


def save_to_screen(project: Path, cards: Path, saves: int = 5) -> list[float]:
    """Seconds for each save of the YAML file `cards`, which is left as it was.

    Each adds a word to the card in the middle of the file, once the build before it has finished.
    """
    text = cards.read_text(encoding="utf-8")
    found = list(_CARD.finditer(text))
    card = found[len(found) // 2]
    command = [sys.executable, "-m", "sheetpress", "serve", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            addresses = (re.search(r"http://\S+", line) for line in server.stdout or ())
            chromium = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=_QUIET
            )
            page = chromium.new_page(viewport={"width": 1360, "height": 860})
            page.set_default_timeout(_MILLISECONDS_A_BUILD)
            page.goto(next(filter(None, addresses))[0])
            _wait_until_idle(page)
            page.fill("#search", card["name"])
            page.press("#search", "Enter")
            page.wait_for_selector(".paper:has(.sought) img")
            words = (f"Edit{time.time_ns() % 10**6} " for _ in range(saves))  # never in the cache
            edits = (text[: card.end()] + word + text[card.end() :] for word in words)
            return [_timed_save(page, cards, edit) for edit in edits]
        finally:
            server.terminate()
            server.communicate()
            cards.write_text(text, encoding="utf-8")


def _timed_save(page: Page, file: Path, text: str) -> float:
    _wait_until_idle(page)
    page.evaluate(_WATCH)
    start = time.time()
    file.write_text(text, encoding="utf-8")
    return float(page.evaluate("window.shownAt")) - start


def _wait_until_idle(page: Page) -> None:
    page.get_by_text("Up to date", exact=True).wait_for()
    page.wait_for_timeout(1000)
