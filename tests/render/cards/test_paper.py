"""Where cards lie on paper, read back from the PDFs."""

import pytest

from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.paper import CARD_SIZES, PAPERS
from sheetpress.render.cards.imposition import plan_paper
from support.cards import MM, colour_box

FELT = (0x0F, 0x3D, 0x2E)
INCHES = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "index": (3, 5),
}
# Letter and A4: with 0.25 in margins, with 0.5 in margins, and with 1/8 in bleed.
COUNTS = {
    "poker": (9, 9, 8, 8, 6, 8),
    "bridge": (9, 9, 8, 9, 8, 8),
    "tarot": (4, 4, 4, 4, 4, 4),
    "mini": (18, 18, 16, 16, 12, 12),
    "index": (4, 4, 4, 4, 4, 4),
}
SETTINGS = [
    (paper, extra)
    for extra in ((), ("--margin", "0.5in"), ("--bleed", "1/8in"))
    for paper in ("letter", "a4")
]


def deck(project, count):
    project.powers(*({"name": f"Card{number}"} for number in range(count)))


@pytest.mark.parametrize("size", COUNTS)
def test_as_many_cards_as_fit_go_on_a_page(project, size):
    project.powers({"name": "Same", "copies": 19})
    for (paper, extra), count in zip(SETTINGS, COUNTS[size], strict=True):
        project.run("cards", "--size", size, "--paper", paper, *extra)
        pages = project.pdf("cards/dude.pdf")
        assert pages[0].text.count("Same") == count, (paper, extra)
        assert sum(page.text.count("Same") for page in pages) == 19
        sides = (612, 792) if paper == "letter" else (210 * MM, 297 * MM)
        assert sorted((pages[0].width, pages[0].height)) == pytest.approx(sides, abs=0.01)


@pytest.mark.parametrize(
    ("size", "width", "height"),
    [*((name, w * 72, h * 72) for name, (w, h) in INCHES.items()), ("63x88mm", 63 * MM, 88 * MM)],
)
def test_a_card_is_its_true_size(project, size, width, height):
    deck(project, 1)
    project.run("cards", "--size", size)

    left, bottom, right, top = colour_box(project.pdf("cards/dude.pdf")[0], FELT)

    assert (right - left, top - bottom) == pytest.approx((width, height), abs=0.2 * MM)


def test_nine_poker_cards_touch_and_are_centred(project):
    deck(project, 9)
    project.run("cards")

    (page,) = project.pdf("cards/dude.pdf")

    assert colour_box(page, FELT) == pytest.approx((36, 18, 576, 774), abs=0.3)
    first = page.find("Card0")
    for index in range(9):
        word = page.find(f"Card{index}")
        assert word.left - first.left == pytest.approx(180 * (index % 3), abs=0.1)
        assert first.bottom - word.bottom == pytest.approx(252 * (index // 3), abs=0.5)


def test_cut_marks_keep_off_the_edge_and_survive_the_loss_of_the_margins(project):
    deck(project, 9)
    project.run("cards", "--theme", "ink")

    picture = project.pdf("cards/dude.pdf")[0].picture(288).convert("L")

    def inked(x, y):
        return picture.crop((x * 4 - 1, y * 4 - 1, x * 4 + 2, y * 4 + 2)).getextrema()[0] < 128

    left, top, right, bottom = picture.point(lambda value: 255 * (value < 250)).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) / 4 >= 2.9 * MM
    for x in (36, 216, 396, 576):
        assert inked(x, 12)
        assert all(inked(x, y) for y in (21, 267, 273, 519, 525, 771))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("margin", "landscape"), [("0.25in", False), ("0.5in", True)])
def test_each_back_lies_behind_its_own_front(project, flip, margin, landscape):
    deck(project, 11)
    project.run("cards", "--layout", "duplex", "--flip", flip, "--margin", margin)

    pages = project.pdf("cards/dude.pdf")

    assert len(pages) == 4
    assert (pages[0].width > pages[0].height) == landscape
    like_a_book = (flip == "long") != landscape
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for name in (word for word in front.words if word.text.startswith("Card")):
            behind = back.find(name.text)
            x, y = behind.centre
            x, y = (front.width - x, y) if like_a_book else (x, front.height - y)
            # A front's name starts 12 pt from its left; a back's is centred, below the middle.
            assert x == pytest.approx(name.left - 12 + 90, abs=1.5)
            assert y == pytest.approx(name.centre[1] - 137, abs=3)
            assert behind.upside_down != like_a_book
            seen.append(name.text)
    assert len(set(seen)) == 11


def test_the_back_offset_moves_backs_right_and_down_and_leaves_fronts(project):
    deck(project, 1)
    project.run("cards", "--layout", "duplex")
    front, back = (page.find("Card0") for page in project.pdf("cards/dude.pdf"))

    project.run("cards", "--layout", "duplex", "--back-offset", "1.5mm,-1mm")

    moved_front, moved = (page.find("Card0") for page in project.pdf("cards/dude.pdf"))
    assert moved_front == front
    assert (moved.left - back.left, moved.top - back.top) == pytest.approx((1.5 * MM, MM), abs=0.01)


def test_fold_puts_each_back_beside_its_front(project):
    deck(project, 5)
    project.run("cards", "--layout", "fold")

    pages = project.pdf("cards/dude.pdf")

    assert len(pages) == 2
    for number in range(5):
        front, back = (w for w in pages[number // 4].words if w.text == f"Card{number}")
        assert back.centre[0] == pytest.approx(front.left - 12 - 90, abs=1.5)
        assert back.centre[1] == pytest.approx(front.centre[1] - 137, abs=3)


def test_single_gives_a_print_shop_its_boxes_and_bleed(project):
    deck(project, 2)
    project.run("cards", "--layout", "single", "--bleed", "0.125in")

    fronts, backs = project.pdf("cards/dude.pdf"), project.pdf("cards/dude.backs.pdf")

    assert [page.text for page in backs] == ["Card0", "Card1"]
    assert len(fronts) == 2
    for page in (*fronts, *backs):
        assert page.raw.get_mediabox() == page.raw.get_bleedbox() == (0, 0, 198, 270)
        assert page.raw.get_trimbox() == (9, 9, 189, 261)
        assert page.picture().getpixel((0, 0)) == page.picture().getpixel((197, 269)) == FELT
        assert all(word.inside(18, 18, 180, 252) for word in page.words)


def test_a_card_that_cannot_fit_the_paper_is_a_clear_error(project):
    deck(project, 1)

    asked = project.run("cards", "--size", "9x12in", exit_code=2)
    project.write("sheetpress.yaml", "cards:\n  size: 9x12in\n")
    configured = project.run("cards", exit_code=1)

    assert "229 × 305 mm, which does not fit on letter paper" in asked.stderr
    assert "sheetpress.yaml:2:9: error: a card is 229 × 305 mm" in configured.stderr
    assert project.outputs() == {}


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("size", CARD_SIZES.values(), ids=CARD_SIZES)
def test_cards_with_bleed_stay_inside_the_margins_and_apart(paper, size):
    plan = plan_paper(CardOptions(paper=paper, size=size, bleed=6, margin=20))
    corners = [plan.corner(index) for index in range(plan.count)]
    for index, (x, y) in enumerate(corners):
        assert 25.99 <= x <= plan.page.width - size.width - 25.99
        assert 25.99 <= y <= plan.page.height - size.height - 25.99
        for other_x, other_y in corners[:index]:
            assert abs(x - other_x) > size.width + 11.99 or abs(y - other_y) > size.height + 11.99


def test_the_calibration_page_has_true_rulers_and_centred_marks(project):
    project.run("cards", "--calibrate", "--paper", "a4", "--flip", "short")

    front, back = project.pdf("cards/calibration.pdf")

    assert "flipping on the short edge" in front.text
    assert "--back-offset" in back.text
    picture = front.picture(254).convert("L").point(lambda value: 255 * (value < 128))
    middle = picture.height // 2
    left, _, right, _ = picture.crop((0, middle + 530, picture.width, middle + 545)).getbbox()
    assert (right - left) / 10 == pytest.approx(100, abs=0.4)
    left, _, right, _ = picture.crop((0, middle - 300, picture.width, middle - 200)).getbbox()
    assert (left + right) / 20 == pytest.approx(105, abs=0.2)
    zeros = [word.centre for word in back.words if word.text == "0"]
    assert sum(x for x, _ in zeros) / 4 == pytest.approx(back.width / 2, abs=0.3)
    assert sum(y for _, y in zeros) / 4 == pytest.approx(back.height / 2, abs=0.6)
