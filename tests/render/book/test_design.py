"""Pages that an author designs: their HTML, and one zine read back."""

import re
from collections import Counter

import pytest

from sheetpress.render.book.pictures import fit_of
from sheetpress.render.markdown import to_html
from sheetpress.render.text.conversion import converted
from sheetpress.render.text.placing import placed
from support.books import Words, page_with, picture, printed_words, write_page, write_small_book
from support.own_game import CREW
from support.pdf import text_of
from support.project import REPOSITORY, Project

PICTURE = '<p><img src="a.png" alt="A"></p>'
GREEN, BLUE, RED = (0, 255, 0), (0, 0, 255), (255, 0, 0)


def html_of(text):
    return placed(converted(text, "Title").body).replace("\n", "")


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("<!-- fullpage -->\n![A|80](a.png)", 'fullpage"'),
        ("<!-- fullpage Turned -->\n![A](a.png)", 'fullpage turned"'),
        ("<!-- banner top left -->\n![A](a.png)", 'banner cropped" style="--focus:0% 0%"'),
        ("<!-- banner 50% 20% -->\n![A](a.png)", 'banner cropped" style="--focus:50% 20%"'),
        ("<!-- Right 40% -->\n![A](a.png)", 'right" style="width:40%"'),
        ("<!-- width 3cm -->\n\n![A](a.png)", 'centre" style="width:3cm"'),
        ("![[a.png|A|200]]", 'centre" style="width:200px"'),
        ("![[a.png|A|left|200x100]]", 'left" style="width:200px"'),
        ('<img src="a.png" alt="A" align=LEFT width="30%">', 'left" style="width:30%"'),
        ("![A](a.png) {float:right,width:9mm,top:0}\n\\page", 'right" style="width:9mm"'),
    ],
)
def test_a_picture_takes_a_place_and_a_width(text, box):
    assert html_of(text).startswith(f'<div class="placed {box}>{PICTURE}</div>')


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ('<img src="a.png" alt="A" width="1;color:red" align="x">', PICTURE),
        ("<!-- left for later -->\n![A](a.png)", PICTURE),
        ("<!-- right -->\n<!--\n-->\n\nPublic.", "<p>Public.</p>"),
        ("A ==b== c == d", "<p>A <mark>b</mark> c == d</p>"),
        ("{{pen Ada}} `^[x]`", "<p>{{pen Ada}} <code>^[x]</code></p>"),
        ("{{pen,color:red Ada}} {{name}}{{pageNumber 2}}\n{{toc\nx\n}}", "<p>Ada {{name}}</p>"),
        (
            "{{wide\n}}\n`a`:\n\nB :: `c`\nD :: e",
            "<p><code>a</code>:</p><p>B <code>c</code><br>D e</p>",
        ),
    ],
)
def test_other_tools_marks(text, made):
    assert html_of(text) == made


@pytest.mark.parametrize(
    ("size", "fit"), [((2, 3), "cropped"), ((1, 1), "whole"), ((1, 4), "whole"), ((3, 2), "turned")]
)
def test_a_full_page_picture_loses_little(size, fit):
    assert fit_of(size, (148, 210)) == fit


def test_notes_in_a_line_are_numbered_with_the_others():
    made = to_html("A^[one [link](https://a.org)] b[^x] c^[three]\n\n[^x]: two")
    assert re.findall(r"<li [^>]*>\s*<p>(\w+)", made) == ["one", "two", "three"]
    assert 'href="https://a.org"' in made and "^" not in made


@pytest.mark.parametrize(
    "text",
    [
        "___\n> ## Eel\n> ___\n> Wet.\n> ### Actions",
        "{{monster,frame\n## Eel\n___\nWet.\n### Actions\n}}",
        "> [!statblock] Eel\n> ___\n> Wet.\n> ### Actions",
    ],
)
def test_a_stat_block_stands_under_the_heading_above_it(text):
    assert html_of(f"## Foes\n\n{text}\n\n### After").endswith(
        '</h2><blockquote class="stat-block"><h3 id="eel">Eel</h3><hr><p>Wet.</p>'
        '<p class="stat-label">Actions</p></blockquote><h3 id="after">After</h3>'
    )


def test_a_brew_prints_no_settings_and_no_secrets(project):
    project.write(
        "content/brew.md",
        "```metadata\ntitle: Marsh\ndescription: ''\ntags: []\nrenderer: Zz3\n```\n\n"
        "```css\n.page {color: zz}\n.mine {display: none}\n```\n\n# Marsh\n\n"
        "{{note\n##### Boots\nKeep dry. {{gm-only Zzspan}}\n{{secret\nZzblock\n}}\n}}\n\n"
        "\\page\n\n{{mine\nZzstyled\n}}\n\nMore.",
    )
    project.run("site")
    files = project.outputs()
    page = files["site/rules/brew.html"].decode()
    assert "<strong>Boots</strong>" in page and "Keep dry." in page and "<p>More.</p>" in page
    assert not re.search(r"(?i)zz|\\page|\{\{|<hr", page)
    assert not any(b"Zz" in content for path, content in files.items() if path.endswith("html"))


@pytest.mark.parametrize(
    ("name", "message"),
    [("Zzvillain", 'shows the secret character "Zzvillain"'), ("Marrit", 'did you mean "Marit"')],
)
def test_a_stat_block_needs_a_public_entry(project, name, message):
    write_small_book(project, f"{{entry: {name}}}")
    project.write("content/crew.yaml", CREW + "  - {name: Zzvillain, secret: true}\n")
    report = project.run("check", exit_code=1).stdout
    assert "content/boats.md:6:1" in report and message in report


def test_a_secret_has_no_stat_block_even_if_the_error_is_ignored(project):
    write_small_book(
        project, "{entry: Pell}\n\n{entry: Wisp}\n\n{entry: Marit}", "ignore: [secret-link]"
    )
    project.write(
        "content/crew.yaml",
        CREW + "    gm_notes: Zznote\n  - {name: Pell, secret: true, motto: Zzmarked}\n"
        "  - {name: Wisp, motto: Zzcast}\nevents: [{name: Night, party: [Marit], cast: [Wisp]}]\n",
    )
    project.run("site")
    page = project.outputs()["site/marsh/rules/boats.html"].decode()
    assert page.count('class="stat-block"') == 1 and "Mind the eels" in page
    assert "Zz" not in page


@pytest.fixture(scope="module")
def zine(tmp_path_factory):
    """The manual's example, then a table that must wait for the next page."""
    made = Project(tmp_path_factory.mktemp("zine"))
    manual = (REPOSITORY / "docs/book.md").read_text(encoding="utf-8")
    settings, page = re.findall(r"(?s)```\w+\n(.*?)```", manual)[:2]
    words = made.words = Words()
    write_small_book(made, page.partition("\n")[2])
    made.write("content/crew.yaml", CREW.replace("Marit", "Salt Hag"))
    more = "  sheetpress_credit: false\n  chapters: new-page\n"
    made.write("sheetpress.yaml", settings.replace("horror", "parchment") + more)
    rows = "".join(f"| {row} | {words(2)} |\n" for row in range(20))
    table = f"| Throw | Outcome |\n|---|---|\n{rows}| 20 | Lastrow |\n"
    spot = "![[spot.png|80]]"
    text = f"{spot}\n\n## Rolls\n\n{words(60)}\n\n{table}\n## Later\n\nFiller {words(20)}"
    write_page(made, "Tides", text, 2)
    prices = "| Ware | Price |\n|---|---|\n" + "| Salt | 1 |\n" * 12 + "| Brandy | 3 |\n"
    stalls = "Stalls.\n\n" * 10 + f"<!-- right -->\n{prices}\nBuy.\n\n<!-- pagebreak -->\n\nShut."
    write_page(made, "Market", f"<!-- banner -->\n![Reeds](art/marsh.png)\n\n{stalls}", 3)
    made.write("content/art/marsh.png", picture(90, 30, GREEN))
    made.write("content/art/tower.png", picture(60, 90, BLUE))
    made.write("content/spot.png", picture(600, 600, RED))
    made.write(
        "templates/common/book.css.j2",
        '{% extends "builtin/common/book.css.j2" %}{% block look %}{{ super() }}'
        ".opener h1 { text-transform: uppercase }{% endblock %}",
    )
    made.run("book", str(made.root / "content"))
    return made


@pytest.fixture(scope="module")
def pages(zine):
    return zine.pdf("books/marsh.pdf")


def test_the_zine_has_every_word_and_only_the_parts_asked_for(zine, pages):
    assert Counter(printed_words(pages)) == Counter(zine.words.used)
    assert "Contents" not in text_of(pages) and "Sheetpress" not in text_of(pages)
    assert pages[-1].picture().getpixel((200, 100)) == GREEN and not pages[-1].words


def test_the_covers_art_shows_between_the_letters(pages):
    title = pages[0].find("Salt")
    red, green, blue = pages[0].picture().getpixel((title.left - 3, pages[0].height - title.top))
    assert blue > 60 and red == green == 0


def test_a_projects_styles_reach_a_look(pages):
    assert any(word.text == "BOATS" and 350 < word.top < 450 for word in pages[2].words)
    assert pages[2].picture().getpixel((0, 0)) == GREEN


def test_text_runs_beside_a_sidebar_and_leads_to_a_stat_block(pages):
    assert pages[2].find("causeway").right < pages[2].find("Running").left
    assert abs(pages[2].find("causeway").top - pages[2].find("Running").top) < 15
    assert f"(p. {page_with(pages, 'Mind the eels')})" in " ".join(pages[2].text.split())


def test_a_table_stays_whole_and_later_text_fills_its_hole(pages):
    number = page_with(pages, "Lastrow")
    assert text_of(pages).count("Outcome") == 1
    assert page_with(pages, "Filler") == number - 1
    assert pages[number - 1].find("Rolls").top > pages[number - 1].find("Outcome").top


def test_a_table_beside_text_stays_whole(pages):
    assert page_with(pages, "Ware") == page_with(pages, "Brandy") > page_with(pages, "Stalls")


def test_a_chapter_with_a_banner_has_its_own_running_head(pages):
    text = text_of(pages[page_with(pages, "Stalls") :])
    assert "MARKET" in text and "TIDES" not in text


def test_a_spot_keeps_its_width(pages):
    image = pages[page_with(pages, "Filler") - 1].picture()
    assert sum(image.getpixel((x, 150)) == RED for x in range(419)) == pytest.approx(60, abs=2)


def test_a_full_page_picture_runs_through_a_shops_bleed(zine):
    report = zine.run("book", str(zine.root / "content"), "--shop=lulu").output
    assert '"tower.png" is too coarse' in report and '"spot.png" is too' not in report
    assert "Due" not in zine.pdf("books/marsh-lulu.pdf")[1].text
    images = (page.picture() for page in zine.pdf("books/marsh-lulu.pdf")[2:5])
    corners = [
        {one.getpixel((1, 1)), one.getpixel((one.width - 2, one.height - 2))} for one in images
    ]
    assert {BLUE} in corners and GREEN in corners[0]
