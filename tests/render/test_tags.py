"""Books and pocket sheets are the PDF/UA that they say they are."""

from support.books import write_small_book
from support.sheets import SCORES
from support.tags import sound_tags

AWKWARD = """\
Go to [the **far** bank](https://example.org).[^why]

#### A small heading too soon

- A paragraph in a list.

    > And a quotation.

    1. And a list.

| Boat | Oars |
|---|---|
| Skiff | 2 |

<table><tr><td>Long</td><td>row</td></tr><tr><td>Short</td></tr></table>

[^why]: It is dry.
"""


def test_a_books_tags_are_sound_across_its_parts(project):
    write_small_book(project, AWKWARD)
    project.run("book", "--paper=a5")
    tags = sound_tags(project.outputs()["books/marsh.pdf"])
    assert {"H1", "H2", "Link", "LBody", "BlockQuote", "TH"} <= set(tags)


def test_pocket_sheets_are_tagged(project):
    people = [{"name": name, **SCORES["dude"], "bonds": ["A friend."]} for name in ("Ann", "Bob")]
    project.write("content/a.yaml", {"system": "dude", "characters": people})
    project.run("sheets", "--pocket")
    tags = sound_tags(project.outputs()["sheets/dude/pocket.pdf"])
    assert (tags.count("H1"), tags.count("LI")) == (2, 2)
