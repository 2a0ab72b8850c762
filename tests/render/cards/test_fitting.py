"""No word is lost, read back from one card a page."""

import random

import pytest

from support.cards import first_missing, numbered_words, sentence
from support.files import block_font, picture
from support.pdf import font_names, text_of

SAFE_ZONE = 6.5  # the frame covers what is nearer the edge


def printed(project, *options, system="dude"):
    result = project.run("cards", "--layout", "single", *options)
    assert result.stderr == ""
    return project.pdf(f"cards/{system}.pdf")


def assert_legible(pages, smallest=7):
    for page in pages:
        for word in page.words:
            assert word.size >= smallest, word
            inner = SAFE_ZONE * min(1, page.width / 180)
            assert word.inside(inner, inner, page.width - inner, page.height - inner), word


def generated_text(chance, words, length):
    """Paragraphs, lists, tables, headings and quotations, with the words in reading order."""
    used, blocks = [], []

    def take(most):
        taken = [next(words) for _ in range(chance.randint(1, most))]
        used.extend(taken)
        return " ".join(taken)

    def row(columns):
        return f"| {' | '.join(take(3) for _ in range(columns))} |"

    while len(used) < length:
        match chance.choice(["text", "text", "bold", "list", "table", "heading", "quote"]):
            case "text":
                blocks.append(take(60))
            case "bold":
                blocks.append(f"{take(9)} **{take(9)}** {take(9)} *{take(9)}*")
            case "list":
                blocks.append(f"- {take(15)}\n  1. {take(15)}\n- {take(15)}")
            case "table":
                columns = chance.randint(2, 4)
                rows = [row(columns) for _ in range(chance.randint(2, 7))]
                blocks.append("\n".join([rows[0], "|-" * columns + "|", *rows[1:]]))
            case "heading":
                blocks.append(f"## {take(3)}")
            case "quote":
                blocks.append(f"> {take(25)}")
    return "\n\n".join(blocks), used


@pytest.mark.parametrize(
    ("system", "size", "theme", "smallest"),
    [
        ("dude", "poker", "colour", 7),
        ("happy-fun", "tarot", "large", 11),
        ("generic", "bridge", "ink", 7),
    ],
)
def test_every_word_of_any_length_of_text_is_on_its_card_in_order(
    project, system, size, theme, smallest
):
    chance, words = random.Random(system), numbered_words()
    texts = [generated_text(chance, words, length) for length in (1, 30, 70, 110, 160, 300, 700)]
    powers = [{"name": f"Power{n}", "description": text} for n, (text, _) in enumerate(texts)]
    project.powers(*powers, system=system)

    pages = printed(project, "--size", size, "--theme", theme, system=system)

    assert_legible(pages, smallest)
    for number, (_, used) in enumerate(texts):
        own = [page for page in pages if f"Power{number}" in page.text.split()]
        assert first_missing(used, text_of(own).split()) is None


def test_a_short_text_is_large_and_a_long_one_shrinks_to_seven_before_it_is_continued(project):
    lengths = range(10, 130, 6)
    project.powers(*({"name": f"P{n}", "description": sentence(n)} for n in lengths))

    firsts = [page for page in printed(project) if "w0" in page.text.split()]

    single = [round(page.find("w0").size, 1) for page in firsts if "1 of" not in page.text]
    assert single[0] == 14
    assert single[-1] == 7
    assert single == sorted(single, reverse=True)
    assert len(set(single)) >= 4
    assert all("1 of 2" in page.text for page in firsts[len(single) :])
    assert len(single) < len(lengths)


def test_continuations_carry_the_name_and_their_number_and_are_announced(project):
    project.powers({"name": "Long Story", "description": sentence(330)}, {"name": "Short"})

    result = project.run("cards", "--layout", "single")

    *story, short = project.pdf("cards/dude.pdf")
    assert len(story) == 3
    for number, page in enumerate(story, 1):
        assert "Long Story" in page.text
        assert f"{number} of 3" in page.text
    assert "1 of" not in short.text
    assert "Continued on further cards: Long Story (3 cards)." in result.stdout


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("field", ["name", "type", "range", "description"])
@pytest.mark.parametrize("value", [sentence(150), "Qz" * 400], ids=["words", "unbroken"])
def test_a_very_long_value_loses_no_letter(project, size, field, value):
    project.powers({"name": "Plain", field: value})

    pages = printed(project, "--size", size)

    assert_legible(pages)
    assert first_missing(value.replace(" ", ""), text_of(pages)) is None


def test_a_table_too_wide_for_the_card_becomes_labelled_rows(project):
    cells = [f"Unabbreviated{n}" for n in range(8)]
    table = "|".join(f"Head{n}" for n in range(8)) + "\n" + "-|" * 7 + "-\n" + "|".join(cells)
    project.powers({"name": "Wide", "description": table})

    pages = printed(project)

    assert_legible(pages)
    for number, cell in enumerate(cells):
        assert f"Head{number}: {cell}" in text_of(pages)


@pytest.mark.parametrize(
    "description",
    [
        "| a | b |\n|-|-|\n| first | " + sentence(300) + " |",
        "\n".join(f"{'  ' * depth}- w{depth}" for depth in range(30)),
        "> " * 30 + sentence(40),
        "```\n" + sentence(200) + "\n```",
        "999999999. " + sentence(40),
        "<small><sub>" + sentence(20) + "</sub></small>",
    ],
    ids=["tall cell", "deep list", "deep quotation", "code", "wide number", "small print"],
)
def test_awkward_markup_stays_on_the_card(project, description):
    project.powers({"name": "Awkward", "description": description})

    pages = printed(project)

    assert_legible(pages)
    wanted = [word for word in description.replace(">", " ").split() if word.startswith("w")]
    wanted = [word.partition("<")[0] for word in wanted]
    assert first_missing(wanted, text_of(pages).split()) is None


def test_a_line_is_not_broken_after_its_first_word_before_bold_text(project):
    description = "Everyone who sits down for a cup may **discard up to two cards**."
    project.write("content/art.png", picture("red"))  # which keeps the text at 9 points
    project.powers({"name": "Tea", "description": description, "image": "art.png"})

    (page,) = printed(project)

    assert page.find("who").bottom == pytest.approx(page.find("cup").bottom, abs=3)
    assert page.find("who").left > page.find("Everyone").right


def test_accents_greek_and_cyrillic_print_from_the_shipped_fonts(project):
    text = "Żółć Ελληνικά Привет"
    project.powers({"name": text, "description": f"{text} **{text}** *{text}*"})

    (page,) = printed(project)

    assert page.text.count(text) == 4
    pdf = (project.output / "cards/dude.pdf").read_bytes()
    assert all("Sheetpress" in name for name in font_names(pdf))


def test_a_character_that_no_font_has_is_a_warning_at_its_line_every_time(project):
    project.write(
        "content/game.yaml",
        """
        system: dude
        powers:
          - name: Rune
            description: |
              First line.
              A \U000f0001 here.
        """,
    )
    for _ in ("cold", "warm"):
        result = project.run("cards")
        assert "content/game.yaml:6:9: warning: no font has" in result.stderr
        assert "U+F0001" in result.stderr
        assert "[missing-glyph]" in result.stderr


def test_a_font_that_the_project_names_supplies_other_scripts(project):
    project.powers({"name": "Rune", "description": "A \U000f0001 here."})
    project.write("fonts/runes.ttf", block_font("\U000f0001"))
    project.write("sheetpress.yaml", {"fonts": {"fallback": ["fonts/runes.ttf"]}})

    printed(project)

    assert any("fallback" in name for name in font_names(project.outputs()["cards/dude.pdf"]))


@pytest.mark.parametrize(
    ("size", "theme", "last"),
    [
        ("38x38mm", "colour", "Range"),
        ("38x38mm", "large", "Power"),
        ("mini", "colour", "Area of Effect"),
        ("mini", "large", "Area of Effect"),
    ],
)
def test_a_small_blank_is_one_card(project, size, theme, last):
    options = ("--size", size, "--theme", theme, "--layout", "single")
    project.powers({"name": "Zap"})
    project.run("cards", "--blank", "1", *options)
    (page,) = project.pdf("cards/dude-blank.pdf")
    assert f"{last} Description" in page.text


def test_a_small_card_opens_with_its_type_unbroken_and_its_name(project):
    project.powers({"name": sentence(60, "n"), "type": "Equipment"})
    project.run("cards", "--size", "mini", "--theme", "large", "--layout", "single")
    assert project.pdf("cards/dude.pdf")[0].text.startswith("Equipment n0 ")


def test_a_name_that_only_just_fits_a_back_is_not_cut_short(project):
    names = [f"Magic Arrow{'l' * count}" for count in range(9)]
    project.powers(*({"name": name} for name in names))
    project.run("cards", "--size", "mini", "--theme", "large", "--layout", "single")
    assert [page.text for page in project.pdf("cards/dude.backs.pdf")] == names


def test_a_short_field_is_not_split_between_cards(project):
    fields = {"range": "across the room", "duration": "instant", "difficulty": "combat"}
    project.powers({"name": "Nail Gun", "type": "Equipment", "area_of_effect": "1 target"} | fields)
    project.run("cards", "--size", "mini", "--theme", "large", "--layout", "single")
    assert any("Area of Effect 1 target" in page.text for page in project.pdf("cards/dude.pdf"))
