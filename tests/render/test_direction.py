"""Right-to-left text on paper."""

from xml.etree import ElementTree

import pytest

from sheetpress.render.looks.mirror import mirrored
from sheetpress.render.press.direction import direction_of_text, set_directions
from support.sheets import assert_tidy, character


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("Excalibur היא החרב של המלך", "rtl"),
        ("قابلت Sherlock Holmes في لندن", "rtl"),
        ("דנה is the name of our detective", "ltr"),
        ("Archetype (רוח)", "ltr"),
        ("+2 (٣)", None),
    ],
)
def test_a_text_runs_as_most_of_its_words_do(text, direction):
    assert direction_of_text(text) == direction


@pytest.mark.parametrize(
    ("page", "written", "wanted"),
    [
        ("ltr", "<p>של Bob גם</p><p>Hi</p>", '<p dir="rtl">של Bob גם</p><p>Hi</p>'),
        ("ltr", "<ul><li>של</li></ul>", '<ul dir="rtl"><li>של</li></ul>'),
        ("ltr", "<h1>של Bob גם</h1>", '<h1><bdi dir="rtl">של Bob גם</bdi></h1>'),
        ("rtl", "<p>+2</p>", '<p><bdi dir="ltr">+2</bdi></p>'),
        (
            "rtl",
            "<p>זה של<b> John</b> Smith, גם כן</p>",
            '<p>זה של <bdi dir="ltr"><b>John</b> Smith</bdi>, גם כן</p>',
        ),
        ("rtl", "<p><svg><title>Hi</title></svg></p>", "<p><svg><title>Hi</title></svg></p>"),
    ],
)
def test_prose_turns_whole_and_a_label_turns_in_its_place(page, written, wanted):
    root = ElementTree.fromstring(f'<main dir="{page}">{written}</main>')
    set_directions(root)
    assert ElementTree.tostring(root, "unicode") == f'<main dir="{page}">{wanted}</main>'


def test_styles_are_turned_over_but_not_their_selectors():
    css = ".left { padding: 1pt 2pt 3pt 4pt; border-left: 0; text-align: right; inset-inline: 0 }"
    assert mirrored(css, "ltr") == css
    assert mirrored(css, "rtl") == (
        ".left { padding: 1pt 4pt 3pt 2pt ; border-right: 0; text-align: left; inset-inline: 0 }"
    )


@pytest.mark.parametrize("language", ["en", "he"])
def test_clauses_keep_their_order_and_the_sheet_follows_the_language(project, language):
    project.write("sheetpress.yaml", {"language": language})
    text = "אאא בבב **John** Smith גגג דדד"
    project.powers(characters=[character("dude", "Ann", description=text)])
    project.run("sheets")
    (page,) = project.pdf("sheets/dude/ann.pdf")
    left = {word.text: word.left for word in reversed(page.words)}
    order = ["דדד", "גגג", "John", "Smith", "בבב", "אאא"]
    assert sorted(order, key=left.get) == order
    assert (left["Ann"] > left["DUDEness"]) == (language == "he")
    assert_tidy([page])


def test_a_sign_stays_before_its_number():
    line = ElementTree.fromstring("<p>טוב (+3)</p>")
    set_directions(line, "rtl")

    assert line.text == "טוב (\u200e+3)"
