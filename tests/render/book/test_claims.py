import pikepdf
import pytest

from support.books import write_small_book


@pytest.mark.parametrize(("words", "is_claimed"), [("A pin.", True), ("A \U000f0001.", False)])
def test_a_book_with_a_missing_character_does_not_claim_to_be_pdf_ua(project, words, is_claimed):
    write_small_book(project, words, "book: {appendices: none, contents: false}")
    project.run("book")
    with pikepdf.open(project.output / "books/marsh.pdf") as pdf:
        assert ("pdfuaid:part" in pdf.open_metadata()) == is_claimed
