"""One book on Letter paper, read back."""

import re
from collections import Counter

import pikepdf
import pytest

import sheetpress
from support.books import (
    Words,
    body_text,
    opened,
    page_with,
    picture,
    printed_words,
    write_page,
    write_small_book,
)
from support.own_game import CREW
from support.pdf import font_names, text_of
from support.project import Project

SECRETS = """\
  - {name: Zzvillain, secret: true}
  - {name: Pell, gm_notes: Zznote., gear: [Zzblade]}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("book"))
    words = made.words = Words()
    rows = "".join(f"| {row} | {words(3)} |\n" for row in range(90))
    wide = "|".join(["", *words(7).split(), "\n"])
    write_small_book(
        made,
        f"{words(60)} See [[Tides#Ebb]] and the [[Boathook]].[^a]\n\n"
        f"<!-- columnbreak -->\n## Second\n\n{words(30)}\n\n> [!TIP]\n> {words(40)}\n\n"
        f"<!-- pagebreak -->\n## Rolls\n\n| Throw | Outcome |\n|---|---|\n{rows}\n"
        f"{wide}{'|---' * 7}|\n|{words(7).replace(' ', '|')}|\n\n"
        f"![A chart](wide.png)\n\n![A face](tall.png)\n\n[^a]: Footnoted {words(9)}\n",
        "book: {author: R. Okoro, credits: Maps by Lindqvist., chapters: new-page}",
    )
    write_page(made, "Tides", f"{words(500)}\n\n## Ebb\n\nIt is called **slack water** here.", 2)
    secret_gear = "gear:\n  - {name: Zzblade, secret: true}\n"
    made.write("content/crew.yaml", CREW.replace("gear:\n", secret_gear, 1) + SECRETS)
    made.write("content/wide.png", picture(1500, 300, "#00ff00"))
    made.write("content/tall.png", picture(600, 300, "#0000ff"))
    made.result = sheetpress.build(made.root / "content", targets=("book", "site"))
    assert (made.result.ok, made.result.problems) == (True, ())
    return made


@pytest.fixture(scope="module")
def pages(project):
    return project.pdf("books/marsh.pdf")


def test_every_word_is_printed_once(project, pages):
    assert Counter(printed_words(pages)) == Counter(project.words.used)


def test_its_parts_come_in_order(pages):
    assert "Marsh Lights" in pages[0].text and "R. OKORO" in pages[0].text
    assert "Maps by Lindqvist." in pages[1].text
    assert "Contents" in pages[2].text
    assert page_with(pages, "Footnoted") < page_with(pages, "Mind the eels") < len(pages) - 2
    assert len(pages) % 2 == 0


def test_contents_links_and_index_give_the_printed_pages(pages):
    ebb = page_with(pages, "It is called")
    assert re.search(rf"Ebb[ .]+{ebb}\b", pages[2].text)
    assert f"Ebb (p. {ebb})" in pages[3].text
    index = body_text(pages[page_with(pages, "slack water,") - 1])
    assert f"slack water, {ebb}" in index and f"Ebb, 4, {ebb}" in index
    assert f"Boathook, 4, {page_with(pages, 'Weight 2')}" in index
    assert re.search(rf"Index[ .]+{page_with(pages, 'slack water,')}\b", pages[2].text)
    assert [word.text for word in pages[ebb - 1].words if word.top < 55] == [str(ebb)]


def test_facing_pages_mirror_each_other(pages):
    verso, recto = ([w for w in page.words if w.bottom > 735] for page in pages[3:5])
    assert "".join(word.text for word in verso) == "MARSHLIGHTS" and verso[0].left < 52
    assert "".join(word.text for word in recto) == "BOATS" and recto[-1].right > 560


def test_breaks_and_footnotes_fall_where_they_should(pages):
    assert pages[3].find("Second").left > 300
    assert pages[3].find("Footnoted").top < 110
    assert pages[4].find("Rolls").top > 700


def test_a_long_table_repeats_its_heading(pages):
    assert text_of(pages).count("Outcome") >= 2


@pytest.mark.parametrize(("colour", "width"), [((0, 255, 0), 504), ((0, 0, 255), 242)])
def test_a_picture_fills_the_page_or_a_column(pages, colour, width):
    images = (page.picture() for page in pages[4:7])
    rows = ((image, y) for image in images for y in range(70, 730, 30))
    found = (sum(image.getpixel((x, y)) == colour for x in range(612)) for image, y in rows)
    assert max(found) == pytest.approx(width, abs=3)


def test_links_and_bookmarks_lead_to_their_pages(project, pages):
    with opened(project) as pdf:
        led_to = {pikepdf.Page(link.Dest[0]).index + 1 for link in pdf.pages[3].Annots}
        marks = {mark.title: mark for mark in pdf.open_outline().root}
        (ebb,) = marks["Tides"].children
        assert pikepdf.Page(ebb.destination[0]).index + 1 == page_with(pages, "It is called")
    assert page_with(pages, "It is called") in led_to
    assert list(marks) == ["Boats", "Tides", "Gear", "Characters", "Character sheet", "Index"]


def test_each_page_has_its_own_tags(project):
    with opened(project) as pdf:
        numbered = list(pdf.Root.StructTreeRoot.ParentTree.Nums)
        parents = dict(zip(map(int, numbered[::2]), numbered[1::2], strict=True))
        for page in pdf.pages:
            owners = [one for one in parents[int(page.StructParents)] if one is not None]
            assert {owner.Pg.objgen for owner in owners} == {page.obj.objgen}
        assert pdf.Root.MarkInfo.Marked


def test_the_site_offers_it_and_it_holds_no_secret(project, pages):
    files = project.outputs()
    assert "Pell" in text_of(pages) and "zz" not in text_of(pages).lower()
    assert files["site/downloads/books/marsh.pdf"] == files["books/marsh.pdf"]
    assert b'href="downloads/books/marsh.pdf"' in files["site/index.html"]
    assert any("Reading" in name for name in font_names(files["books/marsh.pdf"]))


def test_nothing_is_laid_out_again(project):
    before, steps = project.outputs(), []
    content = project.root / "content"
    sheetpress.build(content, targets="book", progress=lambda *step: steps.append(step))
    assert steps == [] and project.outputs() == before
