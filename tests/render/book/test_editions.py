"""Booklets, shops' files, the looks, and the book's part in `build`."""

import pytest

from sheetpress.render.press.read_back import lost_words
from support.books import opened, picture, write_small_book
from support.pdf import text_of

BARE = "book: {appendices: none}\n"


def test_a_booklet_folds_into_its_pages(project):
    write_small_book(project, "One.\n\n<!-- pagebreak -->\n\nTwo.", BARE)
    report = project.run("book", "--paper=a4", "--layout=booklet").output
    assert "8 pages on 2 sheets" in report and "ends with 2 pages for notes" in report

    sides = project.pdf("books/marsh-booklet.pdf")
    assert "RULE BOOK" not in sides[0].text

    def folios(side):
        return [w.text for w in sorted(side.words, key=lambda w: w.left) if w.top < 52]

    assert (round(sides[0].width), round(sides[0].height)) == (842, 595)
    assert [folios(side) for side in sides] == [[], ["7"], ["6", "3"], ["4", "5"]]


@pytest.mark.parametrize(
    ("shop", "width", "lefts"), [("lulu", 450, [9, 9]), ("drivethrurpg", 441, [0, 9])]
)
def test_a_shop_gets_its_bleed_and_the_cover_apart(project, shop, width, lefts):
    write_small_book(project, settings="book: {appendices: none, cover: art.png}")
    project.write("art.png", picture(60, 90, "red"))
    report = project.run("book", "--paper=6x9", "--shop", shop, "--spine=0.25in").stdout

    with opened(project, f"marsh-{shop}") as pdf:
        assert len(pdf.pages) % 4 == 0
        is_padded = len(pdf.pages) == 20 and "takes 18 pages or more" in report
        assert is_padded == (shop == "drivethrurpg")
        assert [float(side) for side in pdf.pages[0].MediaBox] == [0, 0, width, 666]
        assert [float(page.TrimBox[0]) for page in pdf.pages[:2]] == lefts
        assert ("/GTS_PDFXVersion" in pdf.docinfo) == (shop == "drivethrurpg")
    pages = project.pdf(f"books/marsh-{shop}.pdf")
    for number, page in enumerate(pages):
        left = lefts[number % 2]
        assert all(word.inside(left + 36, 44.5, left + 396, 621.5) for word in page.words)
    assert bool(pages[-1].words) == (shop == "lulu")
    (cover,) = project.pdf(f"books/marsh-{shop}-cover.pdf")
    assert (cover.width, cover.height) == (2 * 441 + 18, 666)
    red, green, _ = cover.picture().getpixel((898, 664))
    assert red > 200 > 80 > green


def test_a_shop_is_sent_no_size_that_it_does_not_sell(project):
    write_small_book(project, settings=BARE)
    refusal = project.run("book", "--paper=legal", "--shop=lulu", exit_code=2).stderr
    assert "Lulu sells no books of 216 × 356 mm; use --paper with letter, a4" in refusal


def test_pages_of_no_game_make_a_book_of_their_own(project):
    project.write("content/manners.md", "# Manners\n\nBring snacks.")
    project.run("book", "--paper=a5", "--theme=ink")
    assert "Bring snacks." in text_of(project.pdf("books/rules.pdf"))


def test_words_that_a_template_hides_are_reported(project):
    write_small_book(project, "Row.\n\n> Vanishing quickly.", BARE)
    hiding = "{% block look %}blockquote { display: none }{% endblock %}"
    project.write(
        "templates/marsh/book.css.j2", '{% extends "builtin/common/book.css.j2" %}' + hiding
    )

    report = project.run("book", "--paper=a5", exit_code=1).stderr

    assert "content/boats.md:8:" in report and "vanishing quickly" in report


def test_reading_back_forgives_breaks_but_not_losses(project):
    write_small_book(project, "Some extraordinary words.", BARE)
    project.run("book", "--paper=a5")
    pdf = project.outputs()["books/marsh.pdf"]
    assert lost_words("<p>Some <b>extra</b>ordinary words.</p>", pdf, 0) == []
    assert lost_words('<h2 id="a">Some</h2> jazzy words', pdf, 0) == [("jazzy", "a")]


def test_build_goes_on_without_a_book_that_cannot_be_made(project):
    project.write("content/manners.md", "# Manners\n\nBring snacks.")
    project.write("sheetpress.yaml", "paper: 3.5x5in")

    result = project.run("build")

    assert result.stderr == "" and "No book: a book's pages must be at least" in result.stdout
    assert "must be at least" in project.run("book", exit_code=2).stderr


def test_build_tells_of_a_books_warnings_only_in_a_note(project):
    project.write("content/manners.md", "# Manners\n\nBring \U0010fffd snacks.")
    project.write("sheetpress.yaml", f"{BARE}build: {{layout: duplex}}")
    result = project.run("build", "--layout=fold")
    assert result.stderr == "" and "The book has 1 problem" in result.stdout
    assert "books/rules.pdf" in project.outputs()
    assert "content/manners.md:3:7" in project.run("book").stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--layout=duplex"], '"duplex" is not a layout'),
        (["--shop=lulu", "--layout=booklet"], "not both"),
        (["--spine=3mm"], "add --shop"),
    ],
)
def test_options_that_make_no_sense_are_refused(project, options, message):
    write_small_book(project)
    assert message in project.run("book", *options, exit_code=2).stderr


def test_the_templates_of_appendices_and_directives_see_the_book_and_its_page(project):
    write_small_book(project, "{table: purse}", "book: {author: Okoro, appendices: [cards]}")
    words = "by {{ book.author }} {{ page.columns > 0 }}"
    project.write("templates/common/book-directive.html.j2", f"<p>directive {words}</p>")
    project.write(
        "templates/common/book-appendix.html.j2",
        '{% extends "builtin/common/book-appendix.html.j2" %}'
        f"{{% block cards %}}<p>appendix {words}</p>{{% endblock %}}",
    )

    project.run("book")

    text = text_of(project.pdf("books/marsh.pdf"))
    assert "appendix by Okoro True" in text and "directive by Okoro True" in text


def test_a_game_with_an_apostrophe_still_has_a_rule_book(project):
    project.write("sheetpress.yaml", BARE)
    project.write("content/game.yaml", {"game": "bog", "title": "Nik's Bog", "kinds": {"eel": {}}})
    project.write("content/rules.md", "---\nsystem: bog\n---\n# Wading\nSlowly.")
    project.run("book")
    assert "RULE BOOK" in project.pdf("books/bog.pdf")[0].text
