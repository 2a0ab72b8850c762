"""How quickly a site's builder answers, and how much a phone must fetch for DUDE's."""

import gzip
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

_FILES = ("assets/builder.js", "dude/builder-data.js")
_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
_FINISHING = (
    "[data-builder=surprise]",
    "[data-builder=to-play]",
    ".tracker button:last-child",
    "[data-builder=to-send]",
)
_PICKING = ("[data-builder=form] button.add", ".picker .take")
_DUDE = (
    "[aria-label='DUDEness: higher']",
    "[data-builder=form] button.add",
    *(f".picker .card:nth-child({place}) .take" for place in range(1, 7)),
    ".picker-body > button",
    ".finder input",
    ".picker-foot .primary",
)
_TAPS = {"dude": (*_DUDE, *_FINISHING), "fifth": (_FINISHING[0], *_PICKING, *_FINISHING)}
# Until the page is laid out again. In a text box, it types a letter.
_TIMED_TAP = """selector => {
    const [target, start] = [document.querySelector(selector), performance.now()];
    if (target.matches("input")) {
        target.value = "e";
        target.dispatchEvent(new Event("input"));
    } else target.click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""


def compressed_bytes(site: Path) -> int:
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in _FILES)


def taps(site: Path, game: str) -> list[float]:
    """In milliseconds, on a screen as wide as a phone's."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.goto((site / game / "builder.html").as_uri())
        times = []
        for selector in _TAPS[game]:
            page.wait_for_timeout(300)
            times.append(page.evaluate(_TIMED_TAP, selector))
        return times
