from queue import SimpleQueue

from sheetpress.pipeline.preview.background import Made, _Build
from sheetpress.pipeline.preview.state import State


def test_a_mistake_in_a_book_has_its_line_and_the_last_good_book_stays(project):
    project.write("sheetpress.yaml", {"paper": "a5", "book": {"appendices": ["none"]}})
    project.write("content/manners.md", "# Manners\n\nBring \U0010fffd snacks.")
    state = State()

    def places():
        told = []
        _Build(1, told.append, SimpleQueue()).run({})
        for made in (news for _, news in told if isinstance(news, Made)):
            state.show_made(made)
        assert "books/rules.pdf" in state.documents
        return [(problem.file, problem.line) for problem in state.problems]

    assert places() == [("content/manners.md", 3)]
    project.write("templates/common/book.css.j2", "p {}\n{{ book.titel }}")
    assert places() == [("templates/common/book.css.j2", 2)]


def test_paper_that_is_too_small_for_the_book_is_a_mistake_at_its_line(project):
    project.write("sheetpress.yaml", "book:\n  paper: 3x4in")

    assert "sheetpress.yaml:2:10: error: a book" in project.run("check", exit_code=1).stdout
