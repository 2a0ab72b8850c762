"""Where lines end, and what stays together."""

import re
from itertools import groupby

import pytest

from sheetpress.render.press.engine import Engine
from sheetpress.render.press.internals import Room
from sheetpress.render.text.conversion import converted
from sheetpress.render.text.typography import typeset


def lines_at_each_width(html, widths):
    engine = Engine([], ".")
    css = engine.stylesheet("p { break-after: page; font: 10pt serif } sup { vertical-align: 0 }")
    page = engine.parse("".join(f'<p style="width:{width}pt">{html}</p>' for width in widths))
    for laid in engine.lay_out(page, css).pages:
        lines = groupby(Room(laid).texts(), key=lambda text: round(text.bottom / 6))
        yield ["".join(text.text for text in line).strip() for _, line in lines]


def test_a_line_is_filled_when_only_its_last_space_does_not_fit():
    firsts = {lines[0] for lines in lines_at_each_width("Go on to pay <b>it</b>", range(45, 80))}
    assert "Go on to pay" in firsts and "Go" not in firsts


@pytest.mark.parametrize("word", ["toll.", "toll?", "<em>toll</em>.", "toll "])
def test_a_notes_mark_stays_with_its_word(word):
    html = typeset(f"She pays the {word}<sup>12</sup>")
    lasts = [lines[-1] for lines in lines_at_each_width(html, range(60, 110, 3))]
    assert all("toll" in last for last in lasts) and any(last.startswith("toll") for last in lasts)


def test_a_number_stays_with_its_symbol(project):
    project.write("sheetpress.yaml", "symbols: {coin: coins}")
    text = "Pay 2 {coin}, **3** {coin} or {coin} 4. Get {coin} 5 {coin} or a {coin} now."
    project.powers({"name": "Toll", "description": text}, system="generic")
    project.run("site")
    page = (project.output / "site/generic/powers/toll.html").read_text(encoding="utf-8")
    page = re.sub(r"<svg.*?</svg>", "@", page).replace("\u00a0", "~")
    page = re.sub(r'<span style="white-space:nowrap">(.*?)</span>', r"[\1]", page)
    assert "Pay [2~@,] <strong>3</strong>[~@] or [@~4.] Get @ [5~@] or a @ now." in page


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("霧の\n**中**\nで、\n“剣”\nand\nso", "霧の<strong>中</strong>で、“剣”\nand\nso"),
        ("한국어\n한국어", "한국어\n한국어"),
        (
            "`霧`\n\n```\n霧\n中\n```\n\n霧",
            "<code>霧</code></p>\n<pre><code>霧\n中\n</code></pre>\n<p>霧",
        ),
        ("*斜。*続~~消。~~次", "<em>斜。</em>続<del>消。</del>次"),
        ("前**「太」と*斜。*と**後", "前<strong>「太」と<em>斜。</em>と</strong>後"),
        ("前***「両」***後", "前<em><strong>「両」</strong></em>後"),
        ("力*2と技*3", "力*2と技*3"),
    ],
)
def test_chinese_and_japanese_need_no_spaces(typed, html):
    assert converted(typed).body == f"<p>{html}</p>"


@pytest.mark.parametrize("start", ["", ">-\n      "])
def test_a_line_that_yaml_folds_gains_no_space(project, start):
    text = f"system: generic\npowers:\n  - name: A\n    description: {start}霧 の\n      中で"
    project.write("content/a.yaml", text)
    project.run("site")
    assert "霧 の中で" in (project.output / "site/generic/powers/a.html").read_text("utf-8")


def test_a_card_with_no_spaces_is_set_as_large_as_one_with_them(project):
    text = "この剣は 霧の中で だけ使える。 これは 呪いと 祝福を 持つ。"
    texts = {"Plain": text.replace(" ", ""), "Spaced": text}
    project.powers(*({"name": k, "description": v} for k, v in texts.items()), system="generic")
    project.run("cards")
    (page,) = project.pdf("cards/generic.pdf")
    sizes = [word.size for word in page.words if word.text.startswith("この剣は")]
    assert len(sizes) == 2 and sizes[0] == sizes[1]
