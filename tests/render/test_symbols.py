"""Symbols in text, and a project's own icons."""

import json

import pytest

from support.cards import colour_box, has_colour
from support.files import picture
from support.pdf import text_of

pytestmark = pytest.mark.usefixtures("no_refitting")

RED, GREEN = (255, 0, 0), (0, 200, 0)
SQUARE = '<path fill="currentColor" d="M0 0h16v16H0z"/>'
BLOCKS = {
    "prefix": "blocks",
    "info": {"name": "Blocks", "author": {"name": "A. Mason"}, "license": {"title": "CC0"}},
    "icons": {"full": {"body": SQUARE}, "left": {"body": '<path d="M0 0h4v16H0z"/>'}},
    "aliases": {"top": {"parent": "left", "rotate": 1}, "loop": {"parent": "loop"}},
}
SETTINGS = """
    symbols:
      fire: art/fire.png
      leaf: {source: "blocks:full", colour: "#00c800", label: green leaf}
    icon_sets: [icons/blocks.json]
"""


@pytest.fixture
def declared(project):
    project.write("sheetpress.yaml", SETTINGS)
    project.write("art/fire.png", picture("red"))
    project.write("icons/blocks.json", json.dumps(BLOCKS))
    return project


def card(project):
    assert project.run("cards", "--layout", "single").stderr == ""
    return project.pdf("cards/dude.pdf")[0]


def test_symbols_reach_cards_sheets_kits_and_the_site(declared):
    declared.powers(
        {"name": "Zap", "description": "Pay {fire} and {Leaf}, not {ice} or `{fire}`."},
        characters=[{"name": "Al", "dudeness": 3, "powers": ["Zap"]}],
        events=[{"name": "Gala", "party": ["Al"]}],
    )
    declared.run("build", "--no-book")

    for path in ("cards/dude.pdf", "sheets/dude/al.pdf", "kits/gala.pdf"):
        pages = [page for page in declared.pdf(path) if "{ice}" in page.text]
        assert pages, path
        for page in pages:
            assert "not {ice} or {fire}." in page.text
            assert "Leaf" not in page.text
            assert has_colour(page, RED) and has_colour(page, GREEN), path
    assert "Icons: Blocks by A. Mason, CC0" in text_of(declared.pdf("sheets/dude/al.pdf"))
    page = declared.outputs()["site/dude/powers/zap.html"].decode()
    assert 'alt="fire"' in page and 'role="img" aria-label="green leaf"' in page
    assert "Icons: Blocks by A. Mason, CC0" in page
    address = page.partition('<img class="symbol" src="')[2].partition('"')[0]
    assert (declared.output / "site/dude/powers" / address).is_file()


def test_a_symbol_stands_on_its_line_at_the_height_of_the_text(declared):
    declared.powers({"name": "Zap", "description": "Hot {fire} Hit"})

    page = card(declared)

    left, bottom, right, top = colour_box(page, RED)
    before, after = page.find("Hot"), page.find("Hit")
    assert before.right < left and right < after.left
    assert top - bottom == pytest.approx(before.size, rel=0.1)
    assert bottom < before.bottom < before.top < top


def test_a_changed_symbol_or_set_leaves_no_stale_card(declared):
    declared.powers({"name": "Zap", "description": "{fire} {leaf}"})
    before = colour_box(card(declared), GREEN)

    declared.write("art/fire.png", picture("blue"))
    assert has_colour(card(declared), (0, 0, 255))

    declared.write("icons/blocks.json", json.dumps(BLOCKS).replace("h16v16", "h8v16"))
    after = colour_box(card(declared), GREEN)
    assert after[2] - after[0] == pytest.approx((before[2] - before[0]) / 2, abs=0.5)

    declared.write("sheetpress.yaml", SETTINGS.replace("blocks:full", "blocks:top"))
    left, bottom, right, top = colour_box(card(declared), GREEN)
    assert right - left > 3 * (top - bottom)


def test_a_folder_of_svg_files_is_a_set_and_none_of_them_can_run(project):
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"'
    ground, block = '<path d="M0 0h512v512H0z"/>', '<path fill="#fff" d="M99 99h300v300H99z"/>'
    project.write("runes/a/Big Frost.svg", f'{start} onload="run()">{ground}{block}</svg>')
    styled = "<style>path { fill: #f00 }</style><script>run()</script>"
    project.write("runes/fancy.svg", f"{start}>{styled}{ground}</svg>")
    project.write(
        "sheetpress.yaml",
        "icon_sets: runes\nsymbols: {ice: {source: runes:big-frost, colour: '#00c800'}}",
    )
    project.powers({"name": "Zap", "icon": "runes:fancy", "description": "{ice}"})

    page = card(project)
    project.run("site")

    assert has_colour(page, GREEN) and has_colour(page, RED)
    html = project.outputs()["site/dude/powers/zap.html"].decode()
    assert "run()" not in html and "M0 0h512v512H0z" not in html and "M99 99h300" in html


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("symbols: {fire: art/fier.png}", 'does not exist; did you mean "art/fire.png"?'),
        ("symbols: {sea: waves}", 'did you mean "waves-horizontal"?'),
        ("symbols: {a: {source: sun, colour: redd}}", "is not a colour"),
        ('symbols: {"{a}": sun}', "without { }"),
        ("symbols: {a: 'block:full'}", 'there is no set "block"; did you mean "blocks"?'),
        ("symbols: {a: 'blocks:ful'}", 'did you mean "blocks:full"?'),
        ("symbols: {a: full}", 'did you mean "blocks:full"?'),
        ("symbols: {a: 'blocks:loop'}", "is damaged in its set"),
        ("icon_sets: [icons/gone.json]", "is not a file or folder inside the project"),
        ("icon_sets: [art/fire.png]", "is not an Iconify set"),
        ("icon_sets: [art]", "holds no SVG files"),
        ("icon_sets: [{prefix: a}]", 'has no "path"'),
    ],
)
def test_a_mistake_is_reported_at_its_line(declared, setting, message):
    sets = "" if setting.startswith("icon_sets") else "\nicon_sets: [icons/blocks.json]"
    declared.write("sheetpress.yaml", f"title: T\n{setting}{sets}")
    declared.powers({"name": "Zap"})

    output = declared.run("check", exit_code=1).output

    assert "sheetpress.yaml:2:" in output and message in output


def test_a_games_type_takes_an_icon_from_a_set_and_its_cards_give_credit(declared):
    game = "game: mine\nkinds: {move: {}}\ntypes: {move: {icon: 'blocks:%s'}}\nmoves: [{name: Go}]"
    declared.write("content/game.yaml", game % "ful")
    assert "game.yaml:3:" in declared.run("check", exit_code=1).output

    declared.write("content/game.yaml", game % "full")
    declared.run("cards")

    assert "Blocks by A. Mason, CC0" in text_of(declared.pdf("cards/mine.pdf"))


def test_a_slip_for_a_symbol_is_a_warning(project):
    project.write("sheetpress.yaml", "symbols: {fire: flame, T: sun}")
    text = "{Fire} {X} {target} `{fires}` {fier}"
    project.powers({"name": "Stoke", "description": text}, system="generic")

    said = project.run("check").stdout

    assert said.count("[unknown-symbol]") == 1
    assert '"fier", so it is printed in its braces; did you mean "fire"?' in said
