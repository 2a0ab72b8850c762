"""The Chromium on PATH, kept from calling home."""

import shutil
from contextlib import ExitStack, contextmanager
from functools import cache
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# With fewer processes and threads, a page costs less.
LEAN = [
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-lcd-text",
    "--num-raster-threads=1",
    # This list replaces Playwright's, so the last four keep Chromium at home as that does.
    "--disable-features=SpareRendererForSitePerProcess,RenderDocument,BackForwardCache,"
    "PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,Translate",
]
_running = ExitStack()
close_chromium = _running.close
_idle = {}
"""A wiped tab for each set of options."""


@cache
def chromium():
    """One for the whole process."""
    # The shell opens a page in a third of the time.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert path, "these tests need Chromium on PATH; `make test` sees to that"
    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)


@contextmanager
def tab(width=1200, reused=True, **options):
    """A page with nothing stored. A console error, a dialog or a request to another host fails.

    A new one costs as much as most tests, so it is wiped and used again. Nothing takes back a
    clock, a route or an initial script, so a test that sets one must say `reused=False`.
    """
    key = repr(options)
    used = (reused and _idle.pop(key, None)) or _Tab(options)
    used.page.set_viewport_size({"width": width, "height": 800})
    try:
        yield used.page
        if reused and key not in _idle:
            used.wipe()
        assert not used.faults
        if reused:
            _idle.setdefault(key, used)
    finally:
        if _idle.get(key) is not used:
            used.page.context.close()


class _Tab:
    def __init__(self, options):
        self.faults, self._origins = [], {"file://"}
        self._scheme = options.get("color_scheme", "light")
        context = chromium().new_context(reduced_motion="reduce", **options)
        # Or each visit to a hosted site would fetch all of it.
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.page = page = context.new_page()
        self._tools = context.new_cdp_session(page)
        page.on("request", self._watch_request)
        page.on("console", self._watch_console)
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))

    def wipe(self):
        for other in set(self.page.context.pages) - {self.page}:
            other.close()
        self.page.goto("about:blank")
        self.page.emulate_media(media="null", color_scheme=self._scheme)
        self.page.mouse.move(-1, -1)
        self._tools.send("Page.resetNavigationHistory")
        for origin in self._origins:
            self._tools.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
            )
        self._origins = {"file://"}

    def _watch_request(self, request):
        if request.url.startswith("http://127.0.0.1:"):
            self._origins.add(f"http://{urlsplit(request.url).netloc}")
        elif not request.url.startswith(("file:", "data:")):
            self.faults.append(f"request to {request.url}")

    def _watch_console(self, message):
        is_404_page = "no-such-page" in message.location["url"]
        if message.type in ("error", "warning") and not is_404_page:
            self.faults.append(f"{message.text} at {message.location['url']}")
