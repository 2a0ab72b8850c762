"""Text that a Markdown parser is apt to drop or misread, and the guard behind it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sheetpress
from sheetpress.render.markdown import converter, images_in, to_html
from sheetpress.render.markdown.lost_words import lost_words
from sheetpress.render.templating.quotation import in_quotation_marks
from support.markup import outline

TABLE = "| a | b |\n|-|-|\n| 1 | 2 |\n"
ROWS = "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr>"
END = "</tbody></table>"
BOLD = "<p><strong>b</strong></p>"
READINGS = {
    "7. a\n8. b": "<ol start=7><li>a</li><li>b</li></ol>",
    "1. a\n4. b\n5. c": "<ol><li>a</li><li value=4>b</li><li>c</li></ol>",
    "6. a\n6. b": "<ol start=6><li>a</li><li value=6>b</li></ol>",
    "1. a\n1. b": "<ol><li>a</li><li>b</li></ol>",
    "Roll\n2. a\n3. b": "<p>Roll</p><ol start=2><li>a</li><li>b</li></ol>",
    "a) x\nb) y\nd) z": "<ol><li>x</li><li>y</li><li value=4>z</li></ol>",
    "[a][m]\n\n[m]: ./rules": "<p><a href=./rules>a</a></p>",
    "[Magic Items](magic-items)": "<p><a href=magic-items>Magic Items</a></p>",
    "Roll:\n1-2. a\n3–5. b\nc\n6. d": "<p>Roll:<br>1-2. a<br>3–5. b c<br>6. d</p>",
    "10+: a\n7-9: b\n6-: c": "<p>10+: a<br>7-9: b<br>6-: c</p>",
    "(4) a\n(5) b": "<p>(4) a<br>(5) b</p>",
    "Lasts\n1-2 days or\n3. No more": "<p>Lasts 1-2 days or 3. No more</p>",
    "+ 2 to hit\n- 1 AC": "<p>+ 2 to hit<br>- 1 AC</p>",
    "- 1 to heal\n- 2 to fly": "<ul><li>1 to heal</li><li>2 to fly</li></ul>",
    "- 2 to 4 rats": "<ul><li>2 to 4 rats</li></ul>",
    "[a](my rules.md)": "<p><a href=my rules.md>a</a></p>",
    TABLE + "### Next": ROWS + END + "<h>Next</h>",
    TABLE + "- item": ROWS + END + "<ul><li>item</li></ul>",
    TABLE + "> said": ROWS + END + "<blockquote><p>said</p></blockquote>",
    TABLE + "<!-- x|y -->\n| [[Sling|a sling]] | `x|y` |": (
        ROWS + "<tr><td>a sling</td><td><code>x|y</code></td></tr>" + END
    ),
    "| a |\n|-|\n| 1 | 2 | |": (
        "<table><thead><tr><th>a</th><th></th></tr></thead><tbody><tr><td>1</td><td>2</td></tr>"
        + END
    ),
    "# | b\n-|-\n- | 2": ROWS.replace(">a<", ">#<").replace(">1<", ">-<") + END,
    "<table><tr><td rowspan=2>\n\n**b**\n\n</td></tr></table>": (
        f"<table><tbody><tr><td rowspan=2>{BOLD}</td></tr>{END}"
    ),
    "<div>\n\n    **b**\n\n    <p>[[c]]</p>\n</div>": f"<div>{BOLD}<p>c</p></div>",
    "<details open>\n<summary>a</summary>\n\n**b**\n</details>\n**b**": (
        f"<details><summary>a</summary>{BOLD}</details>{BOLD}"
    ),
    '<details markdown="1">\n <summary>\na\n </summary>\n **b**\n</details>': (
        f"<details><summary>a</summary>{BOLD}</details>"
    ),
    "<center>\n    **b**\n</center>": f"<div>{BOLD}</div>",
    "<b><i>a</b></i>b</u>c": "<p><b><i>a</i></b>bc</p>",
    "見てhttps://a.org。": "<p>見て<a href=https://a.org>https://a.org</a>。</p>",
    "- a\n\n- b": "<ul><li><p>a</p></li><li><p>b</p></li></ul>",
    "<strike>a</strike>": "<p><s>a</s></p>",
    "a\n  ## Title": "<p>a</p><h>Title</h>",
    r"\$5 \<b> \&amp; C:\maps": r"<p>$5 &lt;b> &amp; C:\maps</p>",
    "> a\n---": "<blockquote><p>a</p></blockquote><hr>",
    "> a\n\n> b": "<blockquote><p>a</p></blockquote><blockquote><p>b</p></blockquote>",
    "**Cost:**2 and *Hit:*5": "<p><strong>Cost:</strong>2 and <em>Hit:</em>5</p>",
    "a <!-- b\n\n" + "c [[d]]\n" * 900 + "--> e": "<p>a e</p>",
    "- a <!--\nb\n\n# c -->\n- d": "<ul><li>a</li><li>d</li></ul>",
    "`<!--` a `-->`": "<p><code>&lt;!--</code> a <code>--></code></p>",
    "[//]: # (a remark)\na": "<p>a</p>",
}
AS_TYPED = [
    "[Cost]: 2 (blue)",
    "Pay the [Cost].\n[Cost]: 2",
    '[Range]: far "or so"',
    "[Source]: https:example",
    "[Map]: art/map.png",
    "Deals [1d6](half on a save)",
    "Deals [2d6](fire), [Cost](2) and [Hit](DC:15)",
    "[Stun](save), [Burn](fire/cold), [Hit](STR+2), [Slow](save-ends) and [毒](抵抗)",
    "[Attack][Melee]\n[Melee]: close",
    "- 1 penalty on saves",
    "Size <small> or <big>",
    "Sword*, Axe*, Bow*",
    "A. Smith",
    "5.",
    "~~~ The End ~~~",
    "```Fireball",
    "[^1] has no note",
    "<!-- never closed",
]


@pytest.mark.parametrize("text", READINGS, ids=lambda text: text[:40])
def test_it_reads_as_meant_and_raises_no_alarm(text):
    assert outline(to_html(text)) == READINGS[text]
    assert lost_words(text) == []


@pytest.mark.parametrize("text", AS_TYPED)
def test_what_only_looks_like_markup_prints_as_typed(text):
    assert outline(to_html(text)) == f"<p>{' '.join(text.split()).replace('<', '&lt;')}</p>"
    assert lost_words(text) == []


def test_every_footnote_is_printed_in_the_order_of_mention():
    text = "a[^z] b[^y]\n\n[^y]: Why\n[^z]: Zed\n\n    More\n[^x]: Spare\n[^y]: Again"

    notes = outline(to_html(text))

    assert [notes.count(word) for word in ("Zed", "More", "Why", "Spare", "Again")] == [1] * 5
    assert notes.index("Zed") < notes.index("More") < notes.index("Why")
    assert lost_words(text) == []


def test_pictures_are_found_however_they_are_written():
    text = '![a](<a b.jpg>) ![c][m] <IMG src="d e.png"> `![f](g)` <!-- ![h](i) -->\n\n[m]: m.png'

    assert images_in(text) == ["a b.jpg", "m.png", "d e.png"]


def test_check_reports_a_lost_word_and_a_missing_picture_at_their_lines(project):
    project.write(
        "content/game.yaml",
        """
        system: dude
        powers:
          - name: Zap
            description: |
              Roll twice. <!-- [[Nowhere]] -->

              ```text Roll 2d6
              twice
              ```
              ![Map][m]

              [m]: gone.png
        """,
    )

    lost, picture = sheetpress.check().problems

    assert (lost.line, lost.column, lost.code) == (7, 15, "lost-text")
    assert lost.message.startswith('"Roll 2d6" would not be printed')
    assert (picture.line, picture.code) == (12, "missing-image")


def test_the_guard_notices_whatever_the_parser_drops(monkeypatch):
    monkeypatch.setattr(converter, "parse", lambda text, link: "<ol><li>a 2<li>b</ol>")

    assert lost_words.__wrapped__("1. a 2\n4. b a") == [("4. b a", ["4", "a"])]


@given(st.lists(st.sampled_from([*"*_#>-+=~`\\\n ", "\n\n", "    ", " word ", " 42 "])))
def test_the_marks_for_which_check_does_not_parse_lose_nothing(pieces):
    text = "".join(pieces).replace("```", "` ").replace("~~~", "~ ")

    assert lost_words(text) == []


@pytest.mark.parametrize(
    ("saying", "printed"),
    [
        ("Hello", "“Hello”"),
        ('"Hello"', "“Hello”"),
        ('"Hello', "“Hello”"),
        ('They call me "Ace"', "“They call me ‘Ace’”"),
        ('"Stop," I said, "now"', '"Stop," I said, "now"'),
        ("«Hola»", "«Hola»"),
        ("„Hallo“", "„Hallo“"),
        ("「やあ」", "「やあ」"),
        ("'Tis I", "“’Tis I”"),
        ("I am 6'2\"", "“I am 6'2\"”"),
    ],
)
def test_a_saying_has_balanced_marks(saying, printed):
    assert in_quotation_marks(saying) == printed


def test_a_bare_address_is_a_link_if_a_page_has_that_name(project):
    project.write("content/fights.md", "# Combat\n\nHit them.\n")
    project.write("content/a.md", "[one](fights), [two](Combat) and [Stun](save)")

    project.run("site")

    page = (project.output / "site/rules/a.html").read_text()
    assert 'fights.html">one</a>' in page
    assert 'fights.html">two</a> and [Stun](save)' in page
