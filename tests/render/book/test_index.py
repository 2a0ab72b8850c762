from sheetpress.render.book.finding import Index
from sheetpress.render.book.manuscript import Section


def test_a_term_is_listed_once_with_or_without_its_hyphens():
    section = Section("rest", "Rest and Recharge", "", aliases=("Rest-and-Recharge", "Short-rest"))

    letters = Index([section]).by_letter({"rest": 5})

    listed = [term for _, terms in letters for term, _ in terms]
    assert listed == ["Rest and Recharge", "Short-rest"]
