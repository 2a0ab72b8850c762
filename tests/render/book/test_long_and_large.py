"""Titles with markup, pictures that face a heading, and boxes that are taller than a page."""

import pytest

from support.books import Words, body_text, page_with, picture, write_page, write_small_book
from support.pdf import text_of
from support.project import Project

BLUE, WARNING = (0, 0, 255), (179, 50, 29)
PLATE = "<!-- fullpage -->\n![Dusk](blue.png)\n\n"
SETTINGS = """\
book: {paper: a5, contents: false, appendices: [index], cover: blue.png, back_cover: blue.png}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    made, words = Project(tmp_path_factory.mktemp("book")), Words()
    write_small_book(made, f"{PLATE}Firstwords. [Gold](loot.md#gold)", SETTINGS)
    made.write("blue.png", picture(60, 85, BLUE))
    made.write("content/blue.png", picture(60, 85, BLUE))
    actions = "".join(f"> ### Part\n> Opens {words(30)} closes.\n>\n" for _ in range(8))
    sidebar = "<!-- right -->\n> [!WARNING] Spikes\n> Mind them.\n\nBeside."
    text = f"{PLATE}Secondwords.\n\n{sidebar}\n\n> ## Kraken\n> ___\n> Wet.\n{actions}"
    write_page(made, "Foes", text, 2)
    made.write("content/loot.md", '---\nsystem: marsh\n---\n# <span id="gold">*Loot*</span>\nCoin.')
    made.run("book", made.root / "content")
    return made


@pytest.fixture(scope="module")
def pages(book):
    return book.pdf("books/marsh.pdf")


@pytest.mark.parametrize("words", ["Firstwords", "Secondwords"])
def test_a_picture_under_a_title_faces_it(pages, words):
    number = page_with(pages, words)
    assert number % 2 and pages[number - 2].picture().getpixel((5, 5)) == BLUE


def test_only_one_page_is_skipped_for_each_picture(pages):
    assert [page_with(pages, words) for words in ("Firstwords", "Secondwords")] == [5, 7]


def test_a_chapter_can_open_with_a_picture_and_a_paragraph_taller_than_a_page(project):
    text = f"{PLATE}> [!statblock] Kraken\n> Opens {Words()(600)} closes."
    write_small_book(project, text, "book: {paper: a5, appendices: none}")
    project.write("content/blue.png", picture(60, 85, BLUE))
    project.run("book")
    pages = project.pdf("books/marsh.pdf")
    assert pages[3].picture().getpixel((5, 5)) == BLUE and page_with(pages, "Opens") == 5
    assert all("Kraken" in page.text for page in pages[4 : page_with(pages, "closes")])


def test_a_tall_stat_block_repeats_its_name_and_keeps_paragraphs_whole(pages):
    texts = [text for text in map(body_text, pages) if "Opens" in text]
    assert len(texts) > 1
    assert all("Kraken" in text and text.count("Opens") == text.count("closes") for text in texts)


def test_a_sidebars_band_reaches_its_top(pages):
    page = pages[page_with(pages, "Spikes") - 1]
    title, image = page.find("Spikes"), page.picture()
    top = page.height - title.top
    above = [image.getpixel((title.left - 2, top - up)) for up in range(12)]
    assert above[0] == WARNING and above[-1] == (255, 255, 255)
    assert above == sorted(above)


def test_a_title_is_printed_without_its_markup(pages):
    text = text_of(pages)
    assert "Loot" in text and "span" not in text.lower() and "*" not in text
    assert f"(p. {page_with(pages, 'Coin')})" in " ".join(text.split())


def test_two_pictures_meet_on_a_thin_spine(book):
    book.run("book", book.root / "content", "--shop=lulu", "--spine=0.1in")
    image = book.pdf("books/marsh-lulu-cover.pdf")[0].picture()
    across = [image.getpixel((image.width // 2 + step, 400)) for step in (-2, 2)]
    assert across == [BLUE, BLUE]
