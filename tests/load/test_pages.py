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
