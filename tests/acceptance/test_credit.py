"""A licence's attribution is printed wherever the game is, in any language."""

import re

import pytest

from support.pdf import text_of

pytestmark = pytest.mark.usefixtures("no_refitting")


def test_fates_attribution_is_on_everything_with_its_address_whole(project):
    project.write("sheetpress.yaml", "language: de\nenglish_pages: false\nbook: {appendices: none}")
    project.write(
        "content/game.yaml",
        "system: fate\nstunts: [{name: Flink, description: Du rennst.}]\n"
        "characters: [{name: Ida, high_concept: Pilotin, trouble: Schulden, stunts: [Flink]}]",
    )

    project.run("build", "--book")

    printed = ("cards/fate.pdf", "sheets/fate/ida.pdf", "books/fate.pdf")
    texts = {path: text_of(project.pdf(path)) for path in printed}
    texts["site"] = (project.output / "site/index.html").read_text()
    for path, text in texts.items():
        letters = re.sub(r"\s", "", text)
        assert "creativecommons.org/licenses/by/3.0/" in letters, path
        assert "www.faterpg.com" in letters, path
        assert "EvilHat" in letters, path
