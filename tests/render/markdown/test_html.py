import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetpress.render.markdown import to_html, unwrapped
from sheetpress.render.markdown.converter import convert


def html(text, **options):
    return re.sub(r">\s+<", "><", str(to_html(text, **options))).strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Choose:\n- a\n- b", "<p>Choose:</p><ul><li>a</li><li>b</li></ul>"),
        (
            "- a\n  - b\n    - c\n- d",
            "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>",
        ),
        ("- a\n    - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("3. a\n  - b\n4) c", '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>'),
        ("- a\n\n1. b", "<ul><li>a</li></ul><ol><li>b</li></ol>"),
        ("- a\n\n  more\n\nafter", "<ul><li><p>a</p><p>more</p></li></ul><p>after</p>"),
        ("> q\n> - a", "<blockquote><p>q</p><ul><li>a</li></ul></blockquote>"),
        ("Born in\n1984. Cold.", "<p>Born in\n1984. Cold.</p>"),
        (
            "Roll:\n| a | b |\n|:-:|---|\n| 1 | 2 |",
            '<p>Roll:</p><table><thead><tr><th align="center">a</th><th>b</th></tr></thead>'
            '<tbody><tr><td align="center">1</td><td>2</td></tr></tbody></table>',
        ),
        (
            "| 1 | *a* |\n| 2 | b |",
            "<table><tbody><tr><td>1</td><td><em>a</em></td></tr>"
            "<tr><td>2</td><td>b</td></tr></tbody></table>",
        ),
        ("| | |\n|-|-|\n| 1 | 2 |", "<table><tbody><tr><td>1</td><td>2</td></tr></tbody></table>"),
        ("#1 rule", "<p>#1 rule</p>"),
        ("### Top\n##### Under\n### Next", "<h2>Top</h2><h3>Under</h3><h2>Next</h2>"),
        ("2*3 and 4*5, *really*", "<p>2*3 and 4*5, <em>really</em></p>"),
        (
            "<creature> or <a creature>, x<y",
            "<p>&lt;creature&gt; or &lt;a creature&gt;, x&lt;y</p>",
        ),
        ("`<b>` and `[[a]]`", "<p><code>&lt;b&gt;</code> and <code>[[a]]</code></p>"),
        ("-", "<p>-</p>"),
        ("~~no~~ a\\\nb", "<p><del>no</del> a<br>\nb</p>"),
        (
            "See https://a.org/b_c_d.",
            '<p>See <a href="https://a.org/b_c_d">https://a.org/b_c_d</a>.</p>',
        ),
        ("[[dude/power/Ray Gun]], [[Zap|it]], \\[[x]]", "<p>Ray Gun, it, [[x]]</p>"),
        ("[[/roll d6]] or [[1d6]]", "<p>[[/roll d6]] or [[1d6]]</p>"),
        ("<p>One <B>two</B><br/>three</p>", "<p>One <b>two</b><br>three</p>"),
    ],
)
def test_markdown_reads_as_on_github(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a<script>alert(1)</script>b", "<p>ab</p>"),
        ("a<style>p { color: red }</style>b", "<p>ab</p>"),
        ('<b onclick="x()" style="color:red" id="text" class="y">b</b>', "<p><b>b</b></p>"),
        ("[a](javascript:alert(1))", "<p>a</p>"),
        ('<a href="JaVaScRiPt:x" rel="attachment">a</a>', "<p>a</p>"),
        ('<img src="https://a.org/spy.png" alt="eye" onerror="x()">', "<p>eye</p>"),
        ('<iframe src="x"></iframe>', '<p>&lt;iframe src="x"&gt;&lt;/iframe&gt;</p>'),
        ("a <script> with no end", "<p>a &lt;script&gt; with no end</p>"),
    ],
)
def test_nothing_can_run_or_restyle(text, expected):
    assert html(text) == expected


def test_links_and_pictures_take_their_addresses_from_the_caller():
    made = html(
        "[[Salt & <Pepper>]] ![a > b](my%20art.png)",
        link=lambda link: f"{link.name}.html",
        image=lambda path: f"img/{path}",
    )

    assert '<a href="Salt &amp; &lt;Pepper&gt;.html">Salt &amp; &lt;Pepper&gt;</a>' in made
    assert '<img src="img/my%20art.png" alt="a &gt; b">' in made


def test_a_lone_paragraph_can_stand_in_a_line():
    assert unwrapped(to_html("*a*")) == "<em>a</em>"
    assert unwrapped(to_html("a\n\nb")).count("<p>") == 2


@pytest.mark.parametrize(
    "piece",
    [
        *("[a](", "> ", "- ", "`a", "*a ", "![", "<b>", "[a](b) ", "# a\n", "~~~a\n"),
        *("`", "<!--", "[^a]", "<div>\n"),
    ],
)
def test_thousands_of_unmatched_marks_keep_their_text(piece):
    assert "end" in to_html(piece * 8000 + "end")


def test_tags_left_open_nest_only_so_deep():
    made = html("<div>a\n" * 500)

    assert (made.count("<div>"), made.count("a")) == (50, 500)


def test_a_long_list_or_table_keeps_every_row():
    assert html("- a\n" * 400).count("<ul>") == 1
    assert html("| a | b |\n|-|-|\n" + "| 1 | 2 |\n" * 400).count("<tr>") == 401


@given(st.text("ab1 .,:'\"\n-#>+=()!é•@", max_size=40))
def test_the_quick_path_for_plain_text_agrees_with_the_parser(text):
    def plain(markup):
        return re.sub(r"\s+", " ", re.sub(r"<(/?)h\d>", r"<\1h>", markup)).strip()

    assert plain(str(to_html(text))) == plain(convert(text, lambda link: None))


@given(
    st.lists(st.sampled_from([*'<>[]()*_`|-#!\\\n &"', "script", "a", "img", "onerror=", "\n\n"]))
)
def test_any_text_gives_html_with_no_script(pieces):
    assert not re.search(r"<script|<[^>]* onerror", to_html("".join(pieces)))


@pytest.mark.parametrize("layout", ['{:height="9%" width="60%"}', "{ width=60% loading=lazy }"])
def test_a_pictures_width_may_follow_it_in_braces(layout):
    shown = html(f"![A map](map.png){layout}", image=str)
    assert shown == '<p><img src="map.png" alt="A map" style="width:60%"></p>'
