"""The Chromium on PATH, kept from calling home."""

import shutil
from contextlib import ExitStack, contextmanager
from functools import cache

from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# With fewer processes, a page costs less.
LEAN = [
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    "--enable-features=NetworkServiceInProcess2",
]
_running = ExitStack()
close_chromium = _running.close


@cache
def _launched():
    # The shell opens a page in a third of the time.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert path, "these tests need Chromium on PATH; `make test` sees to that"
    playwright = _running.enter_context(sync_playwright())
    _running.callback(_launched.cache_clear)
    return playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)


@contextmanager
def chromium():
    """One for the whole process. Whatever is opened within the block is closed after it."""
    browser = _launched()
    before = set(browser.contexts)
    try:
        yield browser
    finally:
        for context in set(browser.contexts) - before:
            context.close()
