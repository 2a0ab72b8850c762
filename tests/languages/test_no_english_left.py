"""Everything is built in a made-up language, and no word comes from anywhere else."""

import re
from html import unescape

import pypdfium2
import pytest

from support.made_up_language import (
    latin_words,
    made_up,
    one_shot_made_up,
    speak_made_up_language,
)

pytestmark = pytest.mark.usefixtures("no_refitting")

_UNSEEN = re.compile(r"<(script|style|svg)\b.*?</\1>|<!--.*?-->", re.DOTALL)
_SPOKEN = re.compile(r' (?:aria-label|title|alt|placeholder|data-label)="([^"]*)"')
MARKDOWN = "> [!TIP]\n> Hot.[^1]\n\n- [ ] Lit\n\n[^1]: Ow."
CARDS = {
    "system": "generic",
    "powers": [{"name": made_up("Spark"), "description": made_up(MARKDOWN)}],
    "drawbacks": [{"name": made_up("Limp"), "description": made_up("Slow.")}],
}
ONE_SHOTS = ("dude/the-seventh-mummy", "happy-fun/one-shot", "fudge/one-shot", "fate/one-shot")


def words_of(path):
    if path.suffix == ".html":
        page = _UNSEEN.sub(" ", path.read_text(encoding="utf-8"))
        return unescape(" ".join([*_SPOKEN.findall(page), re.sub(r"<[^<>]*>", " ", page)]))
    pdf = pypdfium2.PdfDocument(path)
    marks = [mark.get_title() for mark in pdf.get_toc()]
    pages = [page.get_textpage().get_text_range() for page in pdf]
    return " ".join([pdf.get_metadata_value("Title"), *marks, *pages])


def english_in(project):
    """Each word that was missed, under a file that has it."""
    files = [path for path in project.output.rglob("*") if path.suffix in (".pdf", ".html")]
    assert files
    seen, lines = {"PDF", "YAML", "QR"}, []
    for path in sorted(files):
        if words := latin_words(words_of(path)) - seen:
            lines.append(f"{path.relative_to(project.output)}: {' '.join(sorted(words))}")
            seen |= words
    return "\n".join(lines)


@pytest.mark.parametrize("folder", ONE_SHOTS)
def test_a_built_in_game_has_no_english_left(project, folder):
    project.write("content/table.yaml", one_shot_made_up(folder, players=1))
    speak_made_up_language(project)

    built = project.run("build")
    project.run("sheets", "--blank")
    project.run("cards", "--blank", "1")

    assert english_in(project) == ""
    assert {path.name for path in project.output.iterdir()} >= {"books", "kits", "site"}
    assert not re.search("[а-я] pages?|[0-9] [а-я]", built.stdout), "the command line is English"


def test_a_deck_has_no_english_left(project):
    project.write("content/deck.yaml", CARDS)
    speak_made_up_language(project)

    project.run("build")

    assert english_in(project) == ""
