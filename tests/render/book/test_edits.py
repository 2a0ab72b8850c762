"""A book that is made again starts from its last page numbers, and ends as a cold one does."""

import sheetpress
from support.books import Words, write_page, write_small_book


def test_an_edit_is_not_counted_first_and_leaves_the_bytes_of_a_cold_book(project):
    def book(output):
        doings = set()
        result = sheetpress.build(
            targets="book", output=output, progress=lambda doing, *_: doings.add(doing)
        )
        assert result.ok, result.problems
        return (project.root / output / "books/marsh.pdf").read_bytes(), doings

    def write(words):
        settings = "book: {paper: a5, appendices: [index]}"
        write_small_book(project, f"See [[Tides]]. {Words()(words)}", settings)
        write_page(project, "Tides", "They **turn** twice a day.", 2)

    write(5)
    book("warm")
    for words in (6, 500):  # the second moves the next chapter
        write(words)

        (warm, doings), (cold, cold_doings) = book("warm"), book(f"cold{words}")

        assert warm == cold
        assert cold_doings - doings >= {"Counting the book's pages"}
