"""Markdown read back from cards, sheets, kits and the site."""

import re

import pytest

from support.pdf import text_of

pytestmark = pytest.mark.usefixtures("no_refitting")

TEXT = """7. Frogs
8. Fog
12. Hail

<ol type="A" start="2"><li>Bats</ol>

01. Ants
00. Dragon

- [x] Rope[^r]

> [!NOTE]
> Dry

[^r]: Hemp
"""


def lines_of(pages):
    """Each line's words from left to right, since a list's numbers are drawn out of turn."""
    for page in pages:
        for word in page.words:
            level = [other for other in page.words if abs(other.centre[1] - word.centre[1]) < 3]
            yield " ".join(other.text for other in sorted(level, key=lambda other: other.left))


@pytest.mark.parametrize(
    ("command", "path"),
    [("cards", "cards/dude.pdf"), ("sheets", "sheets/dude/ace.pdf"), ("kit", "kits/night.pdf")],
)
def test_paper_has_the_numbers_notes_and_asides_that_were_written(project, command, path):
    project.powers(
        {"name": "Weather", "description": TEXT},
        characters=[{"name": "Ace", "dudeness": 3, "notes": TEXT, "quote": "«Hola»"}],
        events=[{"name": "Night", "party": ["Ace"], "gm_notes": TEXT}],
    )

    assert "warning" not in project.run(command).stderr

    pages = project.pdf(path)[:1]
    printed = "\n".join(set(lines_of(pages)))
    for line in ("7. Frogs", "8. Fog", "12. Hail", "B. Bats", "01. Ants", "00. Dragon", "1. Hemp"):
        assert line in printed
    assert "Note Dry" in text_of(pages)
    assert not re.search(r"\[|↑|“«", text_of(pages))


def test_a_continued_card_goes_on_with_the_written_numbers(project):
    rolls = range(3, 120, 2)
    project.powers({"name": "Long", "description": "\n".join(f"{n}. roll{n}" for n in rolls)})

    assert "Long (" in project.run("cards").output

    printed = "\n".join(set(lines_of(project.pdf("cards/dude.pdf"))))
    assert [n for n in rolls if f"{n}. roll{n}" not in printed] == []


def test_a_table_too_wide_for_its_card_keeps_values_under_their_headings(project):
    head = "".join(f"<th>{letter * 14}" for letter in "ABC")
    rows = "<tr><td rowspan=2>one<td>two<td>three<tr><td>four<td>five"
    project.powers(
        {"name": "Wide", "description": f"<table><thead><tr>{head}<tbody>{rows}</table>"}
    )

    project.run("cards")

    second_row = f"{'A' * 14}: one {'B' * 14}: four {'C' * 14}: five"
    assert second_row in text_of(project.pdf("cards/dude.pdf"))


def test_a_cell_that_spans_rows_is_repeated_when_a_card_is_continued(project):
    rows = "".join(f"<tr><td>row{number}" for number in range(1, 40))
    table = f"<table><tr><td rowspan=40>Swamp<td>row0{rows}</table>"
    project.powers({"name": "Tall", "description": table})

    project.run("cards")

    assert "Swamp row39" in text_of(project.pdf("cards/dude.pdf"))


def test_the_site_has_tick_boxes_asides_and_notes_that_link_both_ways(project):
    project.write("content/weather.md", f"# Weather\n\n{TEXT}")

    project.run("site")

    page = (project.output / "site/rules/weather.html").read_text()
    targets = re.findall(r'href="#(fn[^"]*)"', page)
    assert [f'id="{target}"' in page for target in targets] == [True, True]
    assert re.search(r'<input [^>]*type="checkbox"[^>]* checked', page)
    assert '<blockquote class="aside aside-note">' in page
    assert '<li value="12">Hail' in page
