import re

import pytest

from sheetpress.model.content.outline import outline
from support.loading import Loaded


def facts(page):
    return page.title, page.system, page.slug, page.order, page.body, page.start.line


def test_front_matter(project):
    text = "---\nTitle: 1984\nsystem: DUDE\nslug: ../Big Fights\norder: 2.5\n---\n\nHit it.\n"
    project.write("content/a.md", text.replace("\n", "\r\n").encode("utf-8-sig"))
    [page] = Loaded().library.selected_pages
    assert facts(page) == ("1984", "dude", "big-fights", 2.5, "Hit it.\n", 8)


def test_defaults(project):
    project.write("content/house_rules.md", "Be kind.\n")
    project.write("content/safety.md", "# Lines and veils\nAsk first.\n")
    assert list(map(facts, Loaded().library.selected_pages)) == [
        ("House rules", None, "house-rules", 1000, "Be kind.\n", 1),
        ("Lines and veils", None, "safety", 1000, "Ask first.\n", 2),
    ]


def test_a_page_replaces_the_built_in_one_and_clashes_with_the_users_own(
    project, tmp_path, monkeypatch
):
    page = "---\nsystem: dude\nslug: combat\n---\n"
    project.write("sheetpress.yaml", "system: dude")
    (tmp_path / "built-in/dude").mkdir(parents=True)
    (tmp_path / "built-in/dude/combat.md").write_text(page + "Theirs")
    monkeypatch.setattr("sheetpress.load.files.CONTENT", tmp_path / "built-in")
    assert [(p.body, p.builtin) for p in Loaded().library.pages] == [("Theirs", True)]
    project.write("content/a.md", page + "Ours")
    assert [(p.body, p.builtin) for p in Loaded().library.pages] == [("Ours", False)]
    project.write("content/b.md", page + "Again")
    [problem] = Loaded().problems
    assert (problem.file, problem.line, problem.code) == ("content/b.md", 3, "duplicate-name")
    assert "content/a.md:3:7" in problem.message


def test_other_tools_fields_are_ignored_and_a_slip_is_noticed(project):
    fields = (
        "dg-home: true\ncreated: {{date}}: now\ncraft: 3\nsubtitle: x\nstats:\n  title: no\n"
        "tags: [lore, '#npc']\nalias: Al, Bert\ntitel: Wrong\ndrafts: true\n"
    )
    project.write("content/a.md", f"---\n{fields}---\nText")
    loaded = Loaded()
    [page] = loaded.library.pages
    assert (page.title, page.tags, page.aliases) == ("A", ("lore", "npc"), ("Al", "Bert"))
    assert [(p.line, p.severity, p.message) for p in loaded.problems] == [
        (10, "warning", '"titel" is ignored; did you mean "title"?'),
        (11, "error", '"drafts" hides nothing; write "draft", or another word altogether'),
    ]


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        ("rules/index rules/b a", "index a b"),
        ("fire deep/fire", "deep >deep-fire fire"),
        ("x/C x/C++ a", "a x >x-c >c-"),
        ("README one/README one/a two/README", "readme one >a two"),
        ("Orcs Orcs/Axe Elves/Elves Elves/Bow", "elves >bow orcs >axe"),
        ("a/b/index c/b/index", "a >b c >c-b"),
    ],
)
def test_chapters_and_their_slugs(project, files, wanted):
    for name in files.split():
        project.write(f"content/{name}.md", "Text")
    loaded = Loaded()
    assert not loaded.problems
    walked = [step for top in outline(loaded.library.pages) for step in top.walk()]
    found = [">" * depth + re.sub("[0-9a-f]{6}$", "", one.page.slug) for depth, one in walked]
    assert found == wanted.split()


def test_a_games_only_index_opens_its_front_page_from_any_folder(project):
    for name in ("a", "lore/index"):
        project.write(f"content/{name}.md", "Text")
    assert [page.title for page in Loaded().library.pages if page.is_introduction] == ["Lore"]


def test_mkdocs_gives_the_order(project):
    nav = "nav:\n  - Zed: z.md\n  - More:\n    - 'x/b.md'\n    - x/a.md\nhook: !!python/name:x\n"
    project.write("content/mkdocs.yml", nav)
    for name in ("c", "x/a", "x/b", "z"):
        project.write(f"content/docs/{name}.md", "Text")
    loaded = Loaded()
    assert not loaded.problems
    walked = [branch for top in outline(loaded.library.pages) for _, branch in top.walk()]
    assert [branch.page.slug for branch in walked] == ["z", "x", "b", "a", "c"]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ('<span id="a"><b>Loot</b></span>', "Loot"),
        ('<a name="a"></a>Loot<br>and ~~Gold~~', "Loot and Gold"),
        ("Loot {#a}", "Loot"),
        ("[Loot](https://example.org) &amp; \\*Gold\\*", "Loot & *Gold*"),
        ("The <Name> of R&D: 1 < 2 [draft 2]", "The <Name> of R&D: 1 < 2 [draft 2]"),
    ],
)
def test_a_title_is_its_words(project, written, title):
    project.write("content/a.md", f"# {written}\nText")
    assert [(page.title, page.aliases) for page in Loaded().library.pages] == [(title, ())]


def test_a_title_is_printed_once_and_without_its_marks(project):
    project.write("content/Dazed-Foes.md", "## Dazed Foes\nText")
    project.write("content/a.md", "# **Ranks** of 2*3*4\nText")
    project.write("content/b.md", "## Other\nText")
    assert [(page.title, page.body) for page in Loaded().library.pages] == [
        ("Dazed Foes", "Text"),
        ("Ranks of 2*3*4", "Text"),
        ("B", "## Other\nText"),
    ]
