import pytest

from support.browser import chromium
from support.site import served


@pytest.fixture
def build_site(project):
    """Builds the project's site, and gives its folder."""

    def build(*arguments):
        project.run("site", *arguments)
        return project.output / "site"

    return build


@pytest.fixture(scope="session")
def hosted(library_site):
    """The library's site under a sub-path. The server outlives every page that may still load."""
    with served(library_site) as start:
        yield start


@pytest.fixture(params=["file", "sub-path"])
def address(request, library_site, hosted):
    """Where the library's site starts, in each of the ways that it is read."""
    return library_site.as_uri() + "/" if request.param == "file" else hosted


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens pages. A console error, a dialog or a request to another host fails the test."""
    contexts, faults = [], []

    def watch_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            faults.append(f"request to {request.url}")

    def watch_console(message):
        is_404_page = "no-such-page" in message.location["url"]
        if message.type in ("error", "warning") and not is_404_page:
            faults.append(f"{message.text} at {message.location['url']}")

    def open_page(width=1200, **options):
        size = {"width": width, "height": 800}
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        # Or each visit to a hosted site would fetch all of it.
        contexts[-1].add_init_script("delete Navigator.prototype.serviceWorker")
        page = contexts[-1].new_page()
        page.on("request", watch_request)
        page.on("console", watch_console)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
