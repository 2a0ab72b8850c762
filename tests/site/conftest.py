from contextlib import ExitStack

import pytest

from support.browser import not_laid_out, tab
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


@pytest.fixture
def new_page():
    """Opens a `tab` until the end of the test."""
    with ExitStack() as opened:
        yield lambda *width, **options: opened.enter_context(tab(*width, **options))


@pytest.fixture
def page(new_page):
    return new_page(fonts=False)


@pytest.fixture
def unseen(page):
    """For a test that only reads what the scripts make, and taps nothing."""
    with not_laid_out(page):
        yield
