import pytest

from sheetpress.model.printing import paper


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("0", 0),
        ("1in", 72),
        ('0.5"', 36),
        ("1/8 in", 9),
        ("25.4MM", 72),
        ("2.54cm", 72),
        ("-3pt", -3),
    ],
)
def test_lengths(text, points):
    assert paper.parse_length(text) == pytest.approx(points)


@pytest.mark.parametrize("text", ["2.5x3.5in", "2.5in x 88.9mm", "63.5×88.9 mm", "Poker"])
def test_sizes(text):
    size = paper.parse_card_size(text)
    assert (size.width, size.height) == pytest.approx((180, 252))


@pytest.mark.parametrize(
    ("parse", "text", "cure"),
    [
        (paper.parse_length, "3", "write 3mm or 3in"),
        (paper.parse_length, "1/0in", "is not a length"),
        (paper.parse_distance, "-1mm", "out of range"),
        (paper.parse_offset, "1mm", "two lengths"),
        (paper.parse_card_size, "pokr", 'did you mean "poker"'),
        (paper.parse_card_size, "63x88", "63x88mm"),
        (paper.parse_card_size, "5x5mm", "from 38 mm"),
        (paper.parse_paper, "foolscap", "letter, legal, a4, a3"),
    ],
)
def test_a_bad_value_is_told_the_cure(parse, text, cure):
    with pytest.raises(ValueError, match=cure):
        parse(text)


def test_a5_is_half_of_a4():
    assert str(paper.parse_paper("A5")) == "148 × 210 mm"
