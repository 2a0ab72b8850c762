"""Text as it is kept in Obsidian, MkDocs and GitHub: folders, links, anchors and linked files."""

import io
import re

import pytest
from PIL import Image

import sheetpress
from support.site import Document, dead_links, files_holding

FOOD = """
# Food

## Bread & Ale
## Notes
## Notes
## Hit_Points
### Salt
#### Small print
Weighed in grains.
## Prices {#cost}
<a name="Old Name"></a>

A day's ration
feeds one. ^ration

| Loaf | Pence |
|---|---|
| Rye | 2 |

^loaves

Not 3 ^2
"""


def picture(size=(8, 8), **notes):
    Image.new("RGB", size, "teal").save(saved := io.BytesIO(), "jpeg" if notes else "png", **notes)
    return saved.getvalue()


def write(project, files):
    for name, content in files.items():
        project.write(f"content/{name}", content)


def article(path):
    return re.search(r"<article.*</article>", path.read_text(encoding="utf-8"), re.DOTALL)[0]


def links(path):
    return re.findall(r'<a href="(?:\.\./)*([^"]*)"[^>]*>(.*?)</a>', article(path))


def problems(**options):
    return [(p.line, p.column, p.code, p.message) for p in sheetpress.check(**options).problems]


def test_every_sort_of_link_leads_to_its_place(project, build_site):
    food = "rules/food-and-drink.html"
    wanted = {
        "[[food and drink]]": (food, "food and drink"),
        "[[gear/Food and Drink]]": (food, "Food and Drink"),
        "[[Victuals|fare]]": (food, "fare"),
        "[[Food#Bread & Ale]]": (f"{food}#bread-ale", "Food: Bread &amp; Ale"),
        "[[Food#Hit_Points#Salt|salt]]": (f"{food}#salt", "salt"),
        "[[Food#`Salt`|`salt` mine]]": (f"{food}#salt", "salt mine"),
        "[[Food#^ration]]": (f"{food}#ration", "Food"),
        "[[#Here]]": ("#here", "Here"),
        "[[Gun #2]]": ("dude/powers/gun-2.html", "Gun #2"),
        "[x](<gear/Food and Drink.md>)": (food, "x"),
        "[x](gear/Food%20and%20Drink.md#bread--ale)": (f"{food}#bread-ale", "x"),
        "[x](<Food and Drink.md#notes-1>)": (f"{food}#notes--2", "x"),
        "[x](<Food and Drink.md#notes_1>)": (f"{food}#notes--2", "x"),
        "[x](<Food and Drink.md#hit_points>)": (f"{food}#hit-points", "x"),
        "[x](<Food and Drink.md#small-print>)": (f"{food}#small-print", "x"),
        "[x](<Food and Drink.md#cost>)": (f"{food}#prices", "x"),
        "[x](<Food and Drink.md#Old Name>)": (f"{food}#old-name", "x"),
        "[x](<Food and Drink.md#food>)": (food, "x"),
        "[x](../gear/Food%20and%20Drink/#salt)": (f"{food}#salt", "x"),
        "[x](gear/)": ("rules/gear.html", "x"),
        "[x](combat.md#attacking)": ("dude/rules/combat.html#attacking", "x"),
        "[x](../dude/powers/gun-2.html)": ("dude/powers/gun-2.html", "x"),
        "[x](../dude/powers/index.html?tag=a)": ("dude/powers/index.html?tag=a", "x"),
    }
    project.powers({"name": "Gun #2"})
    text = "## Here\n\n" + "\n\n".join(wanted)
    write(project, {"a.md": text, "gear/Food and Drink.md": f"---\naliases: Victuals\n---{FOOD}"})
    assert problems() == []
    site = build_site()
    assert links(site / "rules/a.html") == list(wanted.values())
    assert dead_links(site) == []
    shown = Document(site / food).text
    assert "feeds one. Loaf Pence Rye 2 Not 3 ^2" in shown
    assert "{#" not in shown


@pytest.mark.parametrize(
    ("line", "column", "code", "message"),
    [
        ("[x](fod.md)", 5, "dead-link", 'did you mean "food.md"?'),
        ("food.md#sal [x](food.md#sal)", 17, "dead-link", 'no heading "sal"; did you mean "Salt"'),
        ("[[Food#^none]]", 1, "dead-link", 'has no block "^none"'),
        ("[x](#nowhere)", 5, "dead-link", 'has no heading "nowhere"'),
        ("[x](map.pdf)", 5, "dead-link", "leads nowhere"),
        ("[x](nobody.html)", 5, "dead-link", "leads nowhere"),
        ("[x](../../spells/ice/)", 5, "dead-link", "leads nowhere"),
        ("[x](../assets/maps/a.png)", 5, "dead-link", "leads nowhere"),
        ("[x](www.example.org)", 5, "dead-link", "https://"),
        ("[[Plot]]", 1, "draft-link", "is a draft"),
        ("[x](plot.md)", 5, "draft-link", "is a draft"),
        ("[[Nobody#Salt]]", 1, "broken-link", "leads nowhere"),
        ("[[fire]]", 1, "ambiguous-link", "write [[items/fire]] or [[spells/fire]]"),
        ("![[none.png|200]]", 4, "missing-image", "does not exist"),
    ],
)
def test_a_link_that_leads_nowhere_is_reported_at_its_place(project, line, column, code, message):
    write(project, {"a.md": f"First.\n\n{line}", "food.md": FOOD})
    write(project, {"plot.md": "---\ndraft: yes\n---\nx", "items/fire.md": "x"})
    write(project, {"spells/fire.md": "x"})
    [(*place, said)] = problems()
    assert place == [3, column, code]
    assert message in said


def test_addresses_that_work_on_the_site_or_beyond_it_get_no_warning(project):
    addresses = ("../../blog/post.html", "/", "../index.html", "../dude/table.html", "#top")
    project.powers({"name": "Kite", "description": "[x](../rules/combat.html#damage) [y](./)"})
    project.write("output/site/rules/added.pdf", "Put there by hand")
    write(project, {"a.md": " ".join(f"[x]({one})" for one in (*addresses, "added.pdf"))})
    assert problems() == []


def test_a_project_can_make_broken_links_warnings(project, build_site):
    write(project, {"a.md": "Ask [[Nobody]] ![[none.png]]"})
    assert not sheetpress.check().ok
    project.write("sheetpress.yaml", "broken_links: warning")
    assert [problem.severity for problem in sheetpress.check().problems] == ["warning"] * 2
    assert "<p>Ask Nobody </p>" in article(build_site() / "rules/a.html")
    project.write("sheetpress.yaml", "broken_links: warning\nignore: [broken-link, missing-image]")
    assert problems() == []


def test_drafts_and_comments_are_nowhere_in_the_site(project, build_site):
    marks = ("draft: true", "publish: false", "secret: true", "published: false")
    write(project, {f"hid/{n}.md": f"---\n{mark}\n---\nZebra" for n, mark in enumerate(marks)})
    text = "%% Zebra %%\n# Title %%Zebra%%\nRoll d%% or d%%, `%%a%%`.%%Zebra\n\n[x](b.pdf)%% End"
    write(project, {"a.md": text, "b.pdf": b"Zebra"})
    assert problems() == []
    site = build_site()
    assert files_holding(site, "Zebra") == []
    assert [path.name for path in sorted((site / "rules").iterdir())] == ["a.html", "index.html"]
    assert "Roll d%% or d%%, %%a%%. End" in Document(site / "rules/a.html").text


def test_folders_are_chapters(project, build_site):
    files = ("index", "spells/index", "spells/fire", "spells/10-web", "spells/2-ice", "items/fire")
    write(project, {f"{name}.md": f"About {name}." for name in files})
    site = build_site()
    assert "About index." in Document(site / "index.html").text
    order = ["items", "items-fire", "spells", "2-ice", "10-web", "spells-fire"]
    for name, following in zip(order, [*order[1:], None], strict=True):
        page = Document(site / f"rules/{name}.html")
        turns = [has["href"] for _, has in page.elements if has.get("rel") == "next"]
        assert turns == ([f"../rules/{following}.html"] if following else [])
    assert "About spells/index." in Document(site / "rules/spells.html").text
    menu = Document(site / "rules/2-ice.html").values("a", "href")
    assert "../rules/items.html" in menu
    assert "../rules/items-fire.html" not in menu
    assert dead_links(site) == []


def test_a_replacement_keeps_the_links_and_place_of_the_built_in_page(project, build_site):
    project.write("sheetpress.yaml", "system: dude")
    write(project, {"club.md": "[[Combat]]"})
    before = Document(build_site() / "dude/rules/powers.html").values("a", "href")
    write(project, {"ours/combat.md": "# Brawling\nWe hug instead."})
    assert problems() == []
    site = build_site()
    after = Document(site / "dude/rules/powers.html").values("a", "href")
    assert [href.partition("#")[0] for href in after] == [h.partition("#")[0] for h in before]
    assert links(site / "dude/rules/club.html") == [("dude/rules/combat.html", "Combat")]
    assert dead_links(site) == []


def test_a_link_to_a_built_in_pages_file_brings_in_its_game(project, build_site):
    write(project, {"a.md": "[x](dude/rules/combat.md)"})
    assert problems() == []
    assert links(build_site() / "rules/a.html") == [("dude/rules/combat.html", "x")]


def test_embeds_and_admonitions(project, build_site):
    text = """
    ![[map.png|The map|300]]
    ![[Food#^loaves]]
    ![[Food#^ration]]
    ![[Food#Salt]]
    ![[a]]

    !!! warning "Mind the step"
        It is [[Food|slippery]].

        Very.
    After.
    """
    write(project, {"a.md": text, "food.md": FOOD, "attached/map.png": picture()})
    assert problems() == []
    site = build_site()
    page = Document(site / "rules/a.html")
    assert "The map" in page.values("img", "alt")
    words = re.sub(r"\s*(<[^>]*>\s*)+", " ", article(site / "rules/a.html")).strip()
    assert words == (
        "Loaf Pence Rye 2 A day’s ration\nfeeds one. Salt Small print Weighed in grains. a "
        "Mind the step It is slippery . Very. After."
    )
    assert "aside aside-warning" in page.values("blockquote", "class")
    assert dead_links(site) == []


def test_linked_files_are_published_whole(project, build_site):
    notes = Image.Exif()
    notes[0x010E] = "Zebra"
    write(project, {"a.md": "[x](<the note.pdf#page=2>) [[map.jpg]]", "the note.pdf": b"%PDF-1"})
    write(project, {"art/map.jpg": picture((3000, 20), exif=notes)})
    assert problems() == []
    site = build_site()
    found = [href for href, _ in links(site / "rules/a.html")]
    assert found == ["files/the%20note.pdf#page=2", "files/art/map.jpg"]
    assert (site / "files/the note.pdf").read_bytes() == b"%PDF-1"
    with Image.open(site / "files/art/map.jpg") as published:
        assert published.size == (3000, 20)
    assert files_holding(site, "Zebra") == []


def test_no_link_publishes_a_secret_or_what_is_outside(project, build_site, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("elsewhere") / "b.pdf").write_text("Zebra")
    (project.root / "content/short.pdf").symlink_to(outside)
    project.write("output/kits/night.pdf", "Zebra")
    write(project, dict.fromkeys(("plot.pdf", ".hidden/a.pdf", "page.htm"), "Zebra"))
    grip = {"name": "Grip", "dudeness": 2, "gm_notes": "Zebra [x](plot.pdf)"}
    hidden = {"name": "Trap", "secret": True, "description": "[x](plot.pdf)"}
    project.powers(hidden, characters=[grip])
    refused = ("game.yaml", "../output/kits/night.pdf", ".hidden/a.pdf", "short.pdf", "page.htm")
    write(project, {"a.md": "\n".join(f"[x]({path})" for path in (*refused, outside))})
    assert [code for _, _, code, _ in problems()].count("dead-link") == len(refused) + 1
    assert files_holding(build_site(), "Zebra") == []


def test_downloads_stay_while_they_are_current(project):
    def character(name, dudeness):
        entry = {"name": name, "dudeness": dudeness, "powers": ["Kite"]}
        project.write(f"content/{name}.yaml", {"system": "dude", "characters": [entry]})

    def offered():
        site = project.output / "site"
        linked = {
            href for path in site.rglob("*.html") for href in Document(path).values("a", "href")
        }
        names = {path.name for path in site.rglob("*.pdf")}
        assert names == {href.rpartition("/")[2] for href in linked if href.endswith(".pdf")}
        return names

    project.powers({"name": "Kite"})
    character("ann", 2)
    character("bo", 2)
    sheetpress.build(targets=("cards", "sheets", "site"), jobs=1)
    write(project, {"club.md": "Tuesdays."})
    assert "no longer" not in project.run("site").output
    assert offered() == {"ann.pdf", "bo.pdf", "dude.pdf"}
    character("bo", 3)
    assert "no longer offers sheets/dude/bo.pdf" in project.run("site").output
    assert offered() == {"ann.pdf", "dude.pdf"}
    project.powers({"name": "Kite", "description": "It flies."})
    assert "sheetpress build" in project.run("site").output
    assert offered() == set()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("languages/de.po", 'msgid "Uses"\nmsgstr "%s"'),
        (".icons/set.json", '{"prefix": "my", "icons": {"%s": {"body": "<g/>"}}}'),
        ("content/game.yaml", "{system: generic, powers: [{name: Kite, type: %s}]}"),
    ],
)
def test_any_input_outdates_the_downloads(project, path, text):
    project.powers({"name": "Kite"}, system="generic")
    project.write("pyvenv.cfg", "home = /usr/bin")
    project.write(".icons/set.json", '{"prefix": "my", "icons": {"a": {"body": "<g/>"}}}')
    project.write("sheetpress.yaml", {"language": "de", "icon_sets": [{"path": ".icons/set.json"}]})
    project.write(path, text % "one")
    sheetpress.build(targets=("cards", "site"), jobs=1)
    project.write(".obsidian/workspace.json", "{}")
    project.run("site", "-o", "public")
    assert "no longer" not in project.run("site").output
    project.write(path, text % "two")
    assert "no longer offers" in project.run("site").output


def test_a_path_from_a_larger_vault_leads_to_its_longest_tail(project, build_site):
    index = "[[Compendium/13A/Races/Human|Folk]] [[Vault/Races/Human#Feats]] [x](A/Races/Human.md)"
    pages = {"Races/Human.md": "Hello\n\n## Feats", "Monsters/Human.md": "Thug", "Elf.md": "Tall"}
    write(project, {"a.md": index, **pages})
    assert problems() == []
    site = build_site()
    found = links(site / "rules/a.html")
    assert [words for _, words in found] == ["Folk", "Human: Feats", "x"]
    assert all("Hello" in article(site / href.partition("#")[0]) for href, _ in found)
    write(project, {"a.md": "[[Compendium/13A/Races/Elf|Elf]] [x](Compendium/Races/Elf.md)"})
    assert [re.search(r"did you mean \S+", message)[0] for *_, message in problems()] == [
        "did you mean [[Elf]]?",
        'did you mean "Elf.md"?',
    ]


def test_a_heading_that_is_the_title_but_for_punctuation_prints_once(project, build_site):
    pages = {
        "Elf High.md": "## Elf, High\nTall",
        "b.md": "---\ntitle: Whats Next\n---\n# What's next?\nMore",
        "Level 1.md": "## Level 2\nUp",
    }
    write(project, pages)
    rules = build_site() / "rules"
    assert "<title>Elf, High" in (rules / "elf-high.html").read_text(encoding="utf-8")
    headed = [
        name for name in ("elf-high", "b", "level-1") if "<h" in article(rules / f"{name}.html")
    ]
    assert headed == ["level-1"]


def test_a_link_by_folders_leads_to_the_page_of_that_folder(project, build_site):
    pages = ("world/index", "world/events/index", "events/index", "people/smith", "shops/smith")
    write(project, {f"{name}.md": f"# {name.title()}\n" for name in pages})
    links = "[World](../), [Timeline](../events/) and [the smith](/people/smith/)"
    write(project, {"world/places/mill.md": links})

    html = (build_site() / "rules/mill.html").read_text()

    for words, slug in (
        ("World", "world"),
        ("Timeline", "world-events"),
        ("the smith", "people-smith"),
    ):
        assert f'<a href="../rules/{slug}.html">{words}</a>' in html
    assert problems() == []
