"""What a site holds, where, and what it must never hold."""

import io
import re

from PIL import Image

from support.pdf import text_of
from support.site import Document, dead_links, files_holding, pages_of


def png(colour, size=(40, 30)):
    saved = io.BytesIO()
    Image.new("RGB", size, colour).save(saved, "png")
    return saved.getvalue()


def names_in(folder):
    return sorted(path.stem for path in folder.glob("*.html"))


def test_every_link_and_anchor_of_the_library_resolves(library_site):
    pages = pages_of(library_site)
    assert dead_links(library_site, pages) == []
    assert [path for path, page in pages.items() if len(page.ids) > len(set(page.ids))] == []


def test_the_icons_notice_is_published_and_linked(project):
    project.powers({"name": "Zap"}, system="generic")
    project.run("site")

    site = project.output / "site"
    assert "Lucide Contributors" in (site / "assets/Lucide-LICENSE.txt").read_text()
    assert '"../../assets/Lucide-LICENSE.txt"' in (site / "generic/powers/zap.html").read_text()


def test_fonts_are_shipped_with_their_licences(library_site):
    assets = library_site / "assets"
    fonts = re.findall(r'url\("(fonts/[^"]+)"\)', (assets / "site.css").read_text())
    assert fonts
    for font in fonts:
        assert (assets / font).read_bytes().startswith(b"wOFF")
        assert "Open Font" in (assets / f"{font.split('-')[0]}-LICENSE.txt").read_text()


def test_a_site_holds_its_own_content_its_games_rules_and_what_it_uses(project, build_site):
    project.powers(
        {"name": "Nail Gun", "description": "Louder than a [[Small Pistol]]."},
        characters=[{"name": "The Key Grip", "dudeness": 5, "powers": ["Nail Gun", "Magic Arrow"]}],
    )
    site = build_site()
    powers = ["fist", "index", "magic-arrow", "nail-gun", "small-pistol"]
    assert names_in(site / "dude/powers") == powers
    assert names_in(site / "dude/characters") == ["index", "the-key-grip"]
    assert (site / "dude/rules/start.html").is_file()
    assert not files_holding(site, "happy-fun")
    nail_gun = Document(site / "dude/powers/nail-gun.html")
    assert "../../dude/characters/the-key-grip.html" in nail_gun.values("a", "href")
    assert "../../dude/powers/small-pistol.html" in nail_gun.values("a", "href")
    assert dead_links(site) == []


def test_a_game_without_rules_has_only_cards(project, build_site):
    project.powers({"name": "Frost Lance", "fields": {"Range": "60 ft"}}, system="generic")
    site = build_site()
    assert sorted(path.name for path in (site / "generic").iterdir()) == ["index.html", "powers"]
    assert "60 ft" in Document(site / "generic/powers/frost-lance.html").text
    assert dead_links(site) == []


def test_an_empty_project_has_a_front_page(project, build_site):
    project.write("content/game.yaml", "system: dude\npowers: []\n")
    assert dead_links(build_site()) == []


def test_a_link_that_leaves_the_paths_is_plain_text(project, build_site):
    project.powers({"name": "Nail Gun", "description": "Fastens things."})
    grip = {"name": "Grip", "dudeness": 3, "powers": ["Nail Gun"], "notes": "See [[Nail Gun]]."}
    part = project.write("content/part.yaml", {"system": "dude", "characters": [grip]})
    site = build_site(part)
    assert not (site / "dude/powers/nail-gun.html").exists()
    assert "See Nail Gun." in Document(site / "dude/characters/grip.html").text
    assert dead_links(site) == []


def test_like_names_get_different_pages(project, build_site):
    names = ["Épée", "Epee", "Epee!", "Epee?", "Index", "火の玉", "Меч", "🔥", "50% #1"]
    project.powers(*({"name": name} for name in names))
    site = build_site()
    pages = [Document(path) for path in (site / "dude/powers").glob("*.html")]
    assert {page.text.partition(" · ")[0] for page in pages} == {*names, "Powers"}
    assert dead_links(site) == []


def test_secrets_are_nowhere_in_the_site_or_its_downloads(project):
    project.write("sheetpress.yaml", "base_url: https://example.org/\n")
    project.write("content/map.png", png("red"))
    project.write("content/villain.png", png("blue"))
    secret = "Xyzzy: ![a map](map.png) and the [[Wax Poppet]]."
    villain = {"name": "Baron Xyzzy", "role": "boss", "dudeness": 7, "image": "villain.png"}
    villain |= {"powers": ["Nail Gun", "Stasis Grenade"], "campaign": "Night", "tags": ["xyzzy"]}
    project.powers(
        {"name": "Nail Gun", "gm_notes": secret, "secret": False},
        campaigns=[{"name": "Night", "gm_notes": secret}],
        characters=[{"name": "Grip", "dudeness": 5, "gm_notes": secret}, villain],
        events=[{"name": "Wrap", "party": ["Grip"], "cast": ["Baron Xyzzy"], "gm_notes": secret}],
    )
    project.run("build", "--no-book")
    site = project.output / "site"
    for word in ("xyzzy", "poppet", "stasis"):
        assert files_holding(site, word) == []
    assert not (site / "images").exists()
    downloads = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.pdf"))
    assert downloads == ["downloads/cards/dude.pdf", "downloads/sheets/dude/grip.pdf"]
    for path in downloads:
        printed = text_of(project.pdf(f"site/{path}")).lower()
        assert [word for word in ("xyzzy", "poppet", "stasis") if word in printed] == []
    assert "Nail Gun" in text_of(project.pdf("site/downloads/cards/dude.pdf"))
    links = Document(site / "dude/characters/grip.html").values("a", "href")
    assert "../../downloads/sheets/dude/grip.pdf" in links
    assert "downloads/cards/dude.pdf" in Document(site / "index.html").values("a", "href")
    assert dead_links(site) == []

    project.run("site")
    assert sorted(path.relative_to(site).as_posix() for path in site.rglob("*.pdf")) == downloads
    assert dead_links(site) == []


def test_a_linked_built_in_event_keeps_its_cast_secret(project, build_site):
    project.powers({"name": "Flyer", "description": "Come to [[Everything Must Go]]!"})
    site = build_site()
    assert (site / "dude/characters/des-pickering.html").is_file()
    assert files_holding(site, "tallow") == []


def test_removed_entries_vanish_and_other_files_stay(project, build_site):
    project.powers(
        {"name": "Quoit"}, {"name": "Sling", "description": "*Not* a [[Quoit]]."}, system="generic"
    )
    site = build_site()
    (site / "CNAME").write_text("rules.example.org")
    project.powers({"name": "Sling"}, system="generic")
    build_site()
    assert files_holding(site, "quoit") == []
    assert (site / "CNAME").is_file()


def test_unchanged_text_follows_a_link_whose_page_has_moved(project, build_site):
    sling = {"name": "Sling", "description": "*Not* a [[Quoit!]]."}
    project.powers({"name": "Quoit!"}, sling, system="generic")
    build_site()
    project.powers({"name": "Quoit!"}, {"name": "Quoit?"}, sling, system="generic")
    assert dead_links(build_site()) == []


def test_another_process_writes_the_same_bytes(project, build_site):
    project.write("sheetpress.yaml", "base_url: https://example.org/\n")
    both = "[[Everything Must Go]] and [[The Dragon Is Late]]"
    project.powers({"name": "Flyer", "description": both, "tags": ["b", "a"]})
    build_site()
    first = project.outputs()
    process = project.start("site", env={"PYTHONHASHSEED": "7"})
    assert process.communicate() and process.returncode == 0
    assert project.outputs() == first


def test_a_page_does_not_grow_with_the_site(project, build_site):
    sizes = []
    for count in (20, 200):
        project.powers(*({"name": f"Power {n:03}", "tags": [f"tag {n}"]} for n in range(count)))
        sizes.append((build_site() / "dude/powers/power-005.html").stat().st_size)
    assert sizes[0] == sizes[1]


def test_a_base_url_gives_a_sitemap_and_link_previews(project, build_site):
    project.write("content/big.png", png("red", (3000, 1500)))
    project.powers({"name": "Épée", "description": "Sharp.", "image": "big.png"}, system="generic")
    assert not (build_site() / "sitemap.xml").exists()
    project.write("sheetpress.yaml", "base_url: https://example.org/club\nlicence: CC BY 4.0\n")
    site, start = build_site(), "https://example.org/club/"
    sitemap = (site / "sitemap.xml").read_text()
    assert f"<loc>{start}generic/powers/%C3%A9p%C3%A9e.html</loc>" in sitemap
    assert "404" not in sitemap
    for path, size in (("index.html", (1200, 630)), ("generic/powers/épée.html", (1400, 700))):
        page = Document(site / path)
        meta = {has["property"]: has["content"] for _, has in page.elements if "property" in has}
        with Image.open(site / meta["og:image"].removeprefix(start)) as picture:
            assert picture.size == size
        assert "CC BY 4.0" in page.text
    assert (meta["og:title"], meta["og:description"]) == ("Épée", "Sharp.")


def test_a_project_can_override_a_block_and_add_styles(project, build_site):
    project.powers({"name": "Sling"}, system="generic")
    project.write("templates/site/custom.css", "h1 { color: teal }")
    project.write(
        "templates/site/footer.html.j2",
        """
        {% extends "builtin/site/footer.html.j2" %}
        {% block maker %}<p>Run by the Tuesday club.</p>{% endblock %}
        """,
    )
    site = build_site()
    assert "Tuesday club" in Document(site / "generic/powers/sling.html").text
    assert (site / "assets/site.css").read_text().strip().endswith("h1 { color: teal }")


def test_a_template_sees_the_language_and_its_direction(project):
    project.write("sheetpress.yaml", "language: de")
    project.powers({"name": "Sling"}, system="generic")
    project.write("templates/site/footer.html.j2", "<p>In {{ language }}, {{ direction }}.</p>")

    project.run("site")

    assert "In de, ltr." in (project.output / "site/index.html").read_text()


def test_a_site_with_no_game_has_the_whole_of_its_look(project, build_site):
    project.write("sheetpress.yaml", "look: horror")
    project.write("content/page.md", "# Cellar\n\nDamp.")
    site = build_site()
    assert ".look-common .band" in (site / "assets/site.css").read_text(encoding="utf-8")
    assert 'class="art' in (site / "index.html").read_text(encoding="utf-8")
