"""The site's scripts in a made-up language, whose letters are not Latin, and mirrored."""

import json

import pytest
from playwright.sync_api import expect

import sheetpress
from sheetpress.render.text.words import unaccented
from support.accessibility import OVERHANG
from support.lantern import write_lantern
from support.made_up_language import (
    latin_words,
    made_up,
    one_shot_made_up,
    speak_made_up_language,
)
from support.project import Project
from support.site import Document, dead_links

ONE_SHOTS = ("dude/the-seventh-mummy", "happy-fun/one-shot", "fate/one-shot", "fudge/one-shot")
GAMES = [folder.partition("/")[0] for folder in ONE_SHOTS]
# All that can be seen or heard, in any part of the page, but for what is marked as English
# and the built-in cards on offer, with their types.
WORDS = """() => {
    const body = document.body.cloneNode(true);
    const left = "script, style, svg, [lang=en], .picker .cards, .picker-head option + option";
    body.querySelectorAll(left).forEach((one) => one.remove());
    const typed = [...body.querySelectorAll("input[type=text], textarea, datalist option")];
    const said = [...body.querySelectorAll("*")].flatMap((one) => [
        ...["aria-label", "placeholder", "title"].map((name) => one.getAttribute(name)),
        ...[...one.childNodes].map((node) => node.nodeValue),
    ]);
    return [document.title, ...said, ...typed.map((one) => one.value)].join(" ");
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("translated"))
    for game, folder in zip(GAMES, ONE_SHOTS, strict=True):
        project.write(f"content/{game}.yaml", one_shot_made_up(folder, players=1))
    speak_made_up_language(project)
    assert sheetpress.build(project.root / "content", targets="site").ok
    return project.output / "site"


class Walk:
    """Taps things, and notes the English that each step leaves on the page."""

    def __init__(self, page, path):
        self.page, self.english = page, {}
        page.goto(path.as_uri())
        self.look("opening")

    def look(self, step):
        for word in latin_words(self.page.evaluate(WORDS)) - {"PDF", "YAML", "QR", "II"}:
            self.english.setdefault(word, step)

    def tap(self, *selectors):
        """The first of each, if the page has one."""
        for selector in selectors:
            found = self.page.locator(f"{selector} >> visible=true")
            found.evaluate_all("all => all[0]?.click()")
            self.look(selector)

    def play(self):
        self.tap(
            '[data-step="1"]', '[data-step="-1"]', "[name=deal]", ".hand button", "[name=draw]"
        )
        self.tap("[name=token]", "[data-roll]", ".tool .primary", "[data-undo]")
        self.tap('[data-step="1"]', '[data-step="1"]', '[data-step="-1"]', "[data-reset]")
        expect(self.page.locator(".undo-bar")).to_contain_text(made_up("Reset the sheet"))


@pytest.mark.parametrize("game", GAMES)
def test_the_builder_has_no_english_left(page, site, game):
    walk = Walk(page, site / game / "builder.html")
    page.locator(".setter button:last-child").evaluate_all(
        "all => all.slice(0, 6).forEach((one) => { for (let n = 12; n--; ) one.click() })"
    )
    expect(page.locator("[data-builder=problems] li").first).to_be_attached()
    walk.tap("[data-builder=to-send]")
    page.select_option("[data-builder=ready]", index=1)
    walk.tap("[data-builder=to-play]")
    walk.play()
    walk.tap("[data-builder=delete]", "[data-builder=to-build]", ".chosen + .add")
    walk.tap(".picker-head .small", ".picker .primary")
    page.goto(page.url + "#character=1.cut")
    expect(page.locator("[data-builder=notice]")).to_contain_text(made_up("damaged"))
    assert walk.english == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_live_sheet_has_no_english_left(page, site, game):
    sheets = sorted((site / game / "characters").glob("*.html"), key=lambda one: one.stat().st_size)
    walk = Walk(page, sheets[-1])
    walk.play()
    walk.tap(".between summary", "[data-builder=file]")
    assert walk.english == {}


def test_search_and_filters_have_no_english_left(page, site):
    walk = Walk(page, site / "dude/powers/index.html")
    page.fill("[name=text]", made_up("fist"))
    for typed, said in (("five", "result"), ("zzzzqq", "Nothing found")):
        page.fill("[type=search]", made_up(typed))
        expect(page.locator(".found [role=status]")).to_contain_text(made_up(said))
        walk.look(typed)
    assert walk.english == {}


def test_leaving_out_the_english_pages_leaves_no_dead_link(site):
    assert [path.name for path in (site / "fate/rules").glob("*.html") if path.stem != "index"] == [
        "start.html"
    ]
    assert dead_links(site) == []


def test_a_script_is_given_only_its_own_messages(site):
    def messages(script):
        head = (site / "assets" / script).read_text(encoding="utf-8").partition("\n")[0]
        return set(json.loads(head[head.index("{") : -1])["texts"])

    assert "|Loading…" in messages("site.js") - messages("builder.js")
    assert "|Show more" in messages("builder.js") - messages("site.js")


def test_what_is_kept_and_sent_outlasts_a_change_of_language(project, build_site, page):
    ready = one_shot_made_up("fate/one-shot", players=1)
    project.write("content/fate.yaml", ready)
    write_lantern(project)
    speak_made_up_language(project)
    site = build_site()
    sheets = sorted(site.glob("*/characters/*.html"))

    def kept_names():
        tags = [Document(path).elements for path in sheets]
        return [sorted(filter(None, (has.get("data-keep") for _, has in one))) for one in tags]

    in_made_up = kept_names()
    page.goto((site / "fate/builder.html").as_uri())
    page.select_option("[data-builder=ready]", index=1)
    skill = page.locator(".row.named > input").first
    english = next(iter(ready["characters"][0]["skills"]))
    skill.fill(made_up(english).upper())

    page.click("[data-builder=to-play]")
    page.locator("[data-line=Mild]").fill("Black eye")

    project.write("sheetpress.yaml", "")
    build_site()
    assert kept_names() == in_made_up
    assert any("Mild" in name for names in in_made_up for name in names)
    page.reload()
    expect(page.locator("[data-line=Mild]")).to_have_value("Black eye")
    page.click("[data-builder=to-build]")
    expect(skill).to_have_value(english)
    expect(page.locator("[data-builder=notice]")).to_be_empty()
    page.click("[data-builder=to-send]")
    link = page.locator("[data-builder=link]")
    expect(link).not_to_have_value("")
    assert "has changed" not in project.run("import", link.input_value()).output


POLISH = """
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n<12 || n>14) ? 1 : 2);"

msgid "{count} result"
msgid_plural "{count} results"
msgstr[0] "{count} wynik"
msgstr[1] "{count} wyniki"
msgstr[2] "{count} wyników"
"""


def test_search_folds_as_python_does_and_counts_by_the_languages_rule(project, build_site, page):
    names = ["Łódź", "STRAẞE", "Ørn", "Cœur", "שָׁלוֹם", "سَيْف", "Ὀδυσσεύς"]
    assert list(map(unaccented, names[:6])) == ["lodz", "strasse", "orn", "coeur", "שלום", "سيف"]
    many = [f"{word} {n}" for word, count in (("Miecz", 3), ("Tarcza", 5)) for n in range(count)]
    project.powers(*({"name": name} for name in (*names, *many)), system="generic")
    project.write("languages/pl.po", POLISH)
    project.write("sheetpress.yaml", "language: pl")
    page.goto((build_site() / "generic/powers/index.html").as_uri())
    listed = page.locator(".tile h2").all_inner_texts()
    assert [name for name in listed if not name[-1].isdigit()][:4] == [
        names[n] for n in (3, 0, 2, 1)
    ]
    for name in names:
        page.fill("[name=text]", unaccented(name))
        expect(page.locator(".tile:visible h2")).to_have_text([name])
    for typed, said in (("lodz", "1 wynik"), ("miecz", "3 wyniki"), ("tarcza", "5 wyników")):
        page.fill("[type=search]", typed)
        expect(page.locator(".found [role=status]")).to_have_text(said)


def test_a_hebrew_site_is_mirrored_and_marks_its_english_pages(project, build_site, new_page):
    project.powers({"name": "חרב"}, characters=[{"name": "דנה", "dudeness": 4, "powers": ["חרב"]}])
    project.write("content/mixed.md", "# חוקים\n\nשלום.\n\nHello.")
    project.write("languages/he.po", 'msgid "This page is in English."\nmsgstr "הדף באנגלית."')
    project.write("sheetpress.yaml", "language: he")
    site, page = build_site(), new_page(320)
    page.goto((site / "dude/rules/combat.html").as_uri())
    expect(page.locator(".untranslated")).to_have_text("הדף באנגלית.")
    expect(page.locator("article")).to_have_attribute("lang", "en")
    assert page.locator(".brand").bounding_box()["x"] > page.locator(".scheme").bounding_box()["x"]
    page.goto((site / "rules/mixed.html").as_uri())
    expect(page.locator(".untranslated")).to_have_count(0)
    starts = page.locator("article p").evaluate_all(
        """all => all.map((one) => {
            const range = new Range();
            range.selectNodeContents(one);
            return range.getBoundingClientRect().left < innerWidth / 2;
        })"""
    )
    assert starts == [False, True]
    for path in ("dude/characters/דנה.html", "dude/builder.html"):
        page.goto((site / path).as_uri())
        assert page.evaluate(OVERHANG) <= 0
    assert json.loads((site / "manifest.webmanifest").read_text())["dir"] == "rtl"
    assert '<html lang="he" dir="rtl">' in (site / "404.html").read_text(encoding="utf-8")
