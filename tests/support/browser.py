"""The Chromium on PATH, kept from calling home."""

import shutil
from collections import defaultdict
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# With fewer processes and threads, a page costs less.
LEAN = [
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-lcd-text",
    "--font-render-hinting=none",
    "--num-raster-threads=1",
    # A page is gone before faster code has repaid its compiling, unless it runs very long.
    "--js-flags=--no-maglev --invocation-count-for-turbofan=50000",
    # This list replaces Playwright's, so the last four keep Chromium at home as that does.
    "--disable-features=SpareRendererForSitePerProcess,RenderDocument,BackForwardCache,"
    "ScriptStreaming,ScriptStreamingForNonHTTP,BackgroundResourceFetch,LocalCompileHints,"
    "PartitionAllocBackupRefPtr,PartitionAllocMemoryReclaimer,"
    "PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,Translate",
]
# With no memory for pixels, a page is still laid out, scrolled and clicked, but never drawn.
UNDRAWN = ["--force-gpu-mem-available-mb=0"]
_ONE_FONT = "*, ::before, ::after, ::placeholder { font-family: serif !important }"
_running = ExitStack()
close_chromium = _running.close
_idle = defaultdict(list)
"""The wiped tabs of each set of options."""


@cache
def _playwright():
    return _running.enter_context(sync_playwright())


@cache
def chromium(drawn=False):
    """One for the whole process. Only one that is `drawn` can take a screenshot."""
    # The shell opens a page in a third of the time.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert path, "these tests need Chromium on PATH; `make test` sees to that"
    flags = QUIET + LEAN + ([] if drawn else UNDRAWN)
    return _playwright().chromium.launch(executable_path=path, args=flags)


@contextmanager
def tab(width=1200, reused=True, fonts=True, **options):
    """A page with nothing stored. A console error, a dialog or a request to another host fails.

    A new one costs as much as most tests, so it is wiped and used again. Nothing takes back a
    clock, so a test that sets one must say `reused=False`. Without the site's `fonts`, a page
    is laid out once and not twice, but its measurements mean nothing.
    """
    idle = _idle[repr(options)] if reused else []
    used = idle.pop() if idle else _Tab(options)
    used.page.set_viewport_size({"width": width, "height": 800})
    try:
        with nullcontext() if fonts else _styled(used.page, _ONE_FONT):
            yield used.page
        if reused:
            used.wipe()
        assert not used.faults
        if reused:
            idle.append(used)
    finally:
        if used not in idle:
            used.page.context.close()


def not_laid_out(page):
    """Within this, its pages cost less, and run their scripts but show nothing."""
    return _styled(page, "html { display: none }")


def _styled(page, css):
    return page.add_init_script(
        f"document.adoptedStyleSheets.push(new CSSStyleSheet());"
        f"document.adoptedStyleSheets.at(-1).replaceSync({css!r});"
    )


class _Tab:
    def __init__(self, options):
        self.faults, self._origins = [], {"file://"}
        context = chromium().new_context(reduced_motion="reduce", **options)
        # Or each visit to a hosted site would fetch all of it.
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.page = page = context.new_page()
        self._tools = context.new_cdp_session(page)
        page.on("framenavigated", self._note_origin)
        page.on("requestfailed", self._watch_request)
        page.on("console", self._watch_console)
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))

    def wipe(self):
        for other in set(self.page.context.pages) - {self.page}:
            other.close()
        self.page.goto("about:blank")
        self.page.emulate_media(media="null", color_scheme="light")
        self.page.mouse.move(-1, -1)
        self._tools.send("Page.resetNavigationHistory")
        for origin in self._origins:
            self._tools.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
            )
        self._origins = {"file://"}

    def _note_origin(self, frame):
        if frame.url.startswith("http:"):
            self._origins.add(f"http://{urlsplit(frame.url).netloc}")

    def _watch_request(self, request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            self.faults.append(f"request to {request.url}")

    def _watch_console(self, message):
        is_404_page = "no-such-page" in message.location["url"]
        if message.type in ("error", "warning") and not is_404_page:
            self.faults.append(f"{message.text} at {message.location['url']}")
