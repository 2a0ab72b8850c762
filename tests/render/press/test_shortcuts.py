"""Our shortcuts through WeasyPrint change nothing on the page."""

from contextlib import nullcontext

import pytest

import sheetpress
from sheetpress.render.looks.fonts import shipped
from sheetpress.render.press import internals, shortcuts, tasks
from sheetpress.render.press.engine import Engine
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import WorkerPool
from support.project import REPOSITORY
from support.sheets import character


def test_cards_are_the_same_without_shortcuts(project, monkeypatch):
    content = REPOSITORY / "content/dude/powers"
    for name in ("fantasy.yaml", "modern.yaml"):
        project.write(f"content/{name}", (content / name).read_bytes())
    styles_made, make_style = [], internals.ComputedStyle.__init__

    replies = []

    def counting(style, *arguments):
        styles_made[-1] += 1
        make_style(style, *arguments)

    def deck(output):
        styles_made.append(0)
        worker = tasks.Tasks()  # in this process, where its work can be counted
        replies.clear()
        monkeypatch.setattr(
            WorkerPool, "send", lambda _, sent, weight: replies.append(worker.answer(sent))
        )
        monkeypatch.setattr(WorkerPool, "receive", lambda _: replies.pop(0))
        assert sheetpress.build(targets="cards", layout="duplex", output=output).ok
        return (project.root / output / "cards/dude.pdf").read_bytes()

    monkeypatch.setattr(internals.ComputedStyle, "__init__", counting)
    quick = deck("quick")
    monkeypatch.setattr(shortcuts, "allows_shortcuts", lambda source: False)
    plain = deck("plain")

    assert quick == plain
    assert 0 < styles_made[0] < styles_made[1] / 2


def test_a_short_text_is_centred_by_its_first_layout(monkeypatch):
    font = shipped("fontpkg_fira_sans/FiraSans-Regular.ttf")
    css = "@page { size: 200pt; margin: 0 } body, p { margin: 0; line-height: 1.2 }"
    html, probe = '<div id="text"><p>Short.</p></div>', '<div id="text"></div>'
    engine, layouts, lay_out = Engine([], "."), [], Engine.lay_out
    monkeypatch.setattr(Engine, "lay_out", lambda *given: layouts.append(1) or lay_out(*given))

    card = tasks.fit_card(engine, css, html, probe, 0, [10], str(font), centre=True)

    assert card["free"] == pytest.approx([0.42 * (200 - 12) + 12, 200], abs=0.1)
    assert len(layouts) == 2  # the probe, and the card


def test_a_short_sheet_is_painted_at_its_first_size_only_if_it_cannot_grow(project, monkeypatch):
    painted, run = [], Press.run

    def noting(*given):
        results = run(*given)
        painted.extend(bool(one["pdf"]) for one in results)
        return results

    monkeypatch.setattr(Press, "run", noting)
    project.powers(characters=[character("dude", "Ann")])
    project.run("sheets", "--name", "Ann")
    assert painted == [False, True]

    overleaf = '{% if zoom > 1 %}<p style="break-before: page">More{% endif %}'
    extends = '{% extends "builtin/common/sheet.html.j2" %}'
    project.write(
        "templates/dude/sheet.html.j2",
        extends + "{% block appendix %}" + overleaf + "{% endblock %}",
    )
    project.run("sheets", "--name", "Ann")
    (page,) = project.pdf("sheets/dude/ann.pdf")
    assert "ann" in page.text.lower()


def test_a_count_finds_the_places_that_painting_does():
    css = "@page { @top-left { content: counter(page) } } p { background: red; height: 30em }"
    html = '<title>T</title><p>A<p>B<p id="end">C'
    painted = tasks.book_part(Engine([], "."), css, html, final=True)
    assert painted["pdf"] and painted["anchors"] == anchors(css, html)


def anchors(css, html):
    return tasks.book_part(Engine([], "."), css, html, final=False)["anchors"]


@pytest.mark.parametrize("follower", ["h2", ".entry"])
def test_css_can_ask_what_follows_an_element(follower):
    html = '<p>A</p><!-- --><h2>B</h2><p>C</p><p class="long entry">D</p><p>E<p id="end">F'
    rule = "{ margin-bottom: 50pt }"
    quick = anchors(f'p[data-next~="{follower}"] {rule}', html)
    assert quick == anchors(f"p:has(+ {follower}) {rule}", html) != anchors("", html)


@pytest.mark.parametrize(
    "css", ["b { float: footnote }", '@import "data:text/css,b%7Bfloat:%66ootnote%7D";']
)
def test_a_footnote_goes_to_the_foot_wherever_its_style_comes_from(css):
    places = anchors(css, '<p>A<b><i id="note">B</i></b><p id="end">C')
    assert places["note"][2] > places["end"][2] + 500


PARAGRAPHS = "".join(f'<p id="p{n}">Line {n} of a column.</p>' for n in range(40))
COLUMNS = "@page { size: 300pt 200pt; margin: 20pt } div { columns: 2; column-fill: auto }"


@pytest.mark.parametrize(
    ("more", "html"),
    [
        ("", PARAGRAPHS),
        ("h2 { column-span: all }", f"<p>A<p>B<h2>Across</h2>{PARAGRAPHS}"),
        ("b { float: footnote }", f"<p>A<b>Note</b>{PARAGRAPHS}"),
    ],
    ids=["plain", "spanned", "footnoted"],
)
def test_columns_are_the_same_with_fewer_trials(more, html, monkeypatch):
    quick = anchors(COLUMNS + more, f"<div>{html}</div>")
    monkeypatch.setattr(shortcuts, "fewer_trials", nullcontext)
    assert quick == anchors(COLUMNS + more, f"<div>{html}</div>")
    assert quick["p39"][0] > 0


@pytest.mark.parametrize(
    "css",
    [
        "p { color: red } @page { @top-left { content: counter(page) } }",
        "body { overflow: hidden; height: 4pt }",
        "p { line-clamp: 1; width: 3em }",
        "@page wide { size: landscape } .wide { page: wide } p { width: 10vw }",
    ],
)
def test_a_document_does_not_depend_on_the_one_before(css):
    def last_of(*texts):
        engine = Engine([], ".")
        return [tasks.document(engine, css, html, {}) for html in texts][-1]

    html = "<p>Some words to set in lines"
    assert last_of(f'<body class="wide">{html}', html, html) == last_of(html)
