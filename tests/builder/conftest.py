from pathlib import Path

import pytest

from sheetpress.model.bundled import TEMPLATES
from sheetpress.render.site.builder_script import joined_script
from support.browser import chromium


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Calls a function of engine.js in Chromium."""

    def read(name):
        is_ours = name.endswith("/engine.js")
        return (Path(__file__).with_name("engine.js") if is_ours else TEMPLATES / name).read_text()

    folder = tmp_path_factory.mktemp("engine")
    (folder / "engine.js").write_text(joined_script(read, "engine.js"))
    (folder / "index.html").write_text('<meta charset="utf-8"><script src="engine.js"></script>')
    with chromium() as browser:
        page = browser.new_page()
        page.goto((folder / "index.html").as_uri())
        yield lambda name, argument: page.evaluate(f"given => engine.{name}(given)", argument)
