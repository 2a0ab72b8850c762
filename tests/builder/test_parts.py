"""The builder's dice, links and QR codes, each against another's."""

from random import Random

import segno
from segno.consts import ERROR_LEVEL_L, SYMBOL_CAPACITY

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError, Die
from sheetpress.dice.throwing import die_data, throw
from sheetpress.load.sent_characters import read_link
from support.links import write_link

DICE = ["2d6+1", "4dF", "d%", "4d6kh3", "2d20kl1", "5d10>=8", "4d6dl", "3d8dh2 - d4", "2d6+-1"]
DICE += ["d66", "d666+1", "2d66kh1", "3d66<=36", "5d666", "d67"]
DICE += ["6d6kh3≥5", "4dFkl2", "3d6<3", "4d4=2", "0d6", "7", "2d", "101d2", "2d6 3", "d0"]
DICE += ["3d6!", "5d10!>=8", "4d6r1kh3", "2d6ro<=2", "4d4!kl2", "2d4ro1!", "d6r<=6", "d1!", "d6/0"]
DICE += ["3d6 * 5", "(d6-4)/2", "-d6x-2*d4", "max(d8!, d6!)+1", "MIN(2,3)", "max(d6)", "2dodd!kh1"]
# Those at which something changes in how a code is drawn.
VERSIONS = (1, 2, 6, 7, 9, 10, 14, 32, 40)


def test_dice_are_read_and_thrown_alike(engine):
    random, odd = Random(1), Die("Odd", (1, 1, 3, 7))
    shares = [random.random() for _ in range(400)]

    def thrown(text):
        try:
            dice, left = read_dice(text, (odd,)), list(shares)
        except DiceError:
            return None
        return [str(dice), [throw(dice, left.pop) for _ in range(20)]]

    given = {"texts": DICE, "own": [die_data(odd)], "shares": shares}
    assert engine("dice", given) == [thrown(text) for text in DICE]


def test_each_side_reads_the_link_that_the_other_writes(engine):
    content = {"system": "dude", "characters": [{"name": "Zoë 雪 🎲"}], "x-game": "g0"}
    assert read_link(engine("writeLink", content)) == content
    link = write_link(content)
    assert engine("readLink", link) == content
    huge = write_link(content | {"x": " " * 1_000_000})
    bad = [link[:-5] + "z", link[:30], huge, link.replace("=1.", "=2."), "#top"]
    assert [engine("readLink", one) for one in bad] == ["damaged", "damaged", "huge", "newer", None]


def test_a_full_qr_code_is_the_same_as_segno_draws(engine):
    random = Random(1)
    sizes = [SYMBOL_CAPACITY[v][ERROR_LEVEL_L] // 8 - (2 if v < 10 else 3) for v in VERSIONS]
    texts = ["".join(random.choices("abcXYZ019-_/#", k=size)) for size in sizes]
    codes = (segno.make_qr(t, error="l", mask=0, mode="byte", boost_error=False) for t in texts)
    theirs = [["".join(map(str, row)) for row in code.matrix] for code in codes]
    assert engine("qr", [*texts, texts[-1] + "a"]) == [*theirs, None]
