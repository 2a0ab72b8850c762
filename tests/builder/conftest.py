from pathlib import Path

import pytest

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.text.language import spoken
from sheetpress.render.site.builder_script import joined_script
from sheetpress.render.site.script_words import with_words
from support.browser import tab


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Calls a function of engine.js in Chromium, in the language that is being spoken."""

    def read(name):
        is_ours = name.endswith("/engine.js")
        return (Path(__file__).with_name("engine.js") if is_ours else TEMPLATES / name).read_text()

    def call(name, argument):
        if spoken() not in loaded:
            loaded[:] = [spoken()]
            (folder / "engine.js").write_text(with_words(joined_script(read, "engine.js")))
            page.goto((folder / "index.html").as_uri())
        return page.evaluate(f"given => engine.{name}(given)", argument)

    folder, loaded = tmp_path_factory.mktemp("engine"), []
    (folder / "index.html").write_text('<meta charset="utf-8"><script src="engine.js"></script>')
    with tab() as page:
        yield call
