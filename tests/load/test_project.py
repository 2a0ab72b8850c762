from pathlib import Path

import pytest

from sheetpress.load import find_project
from sheetpress.model.problem import UsageError
from support.loading import Loaded
from support.project import REPOSITORY


def power(name):
    return {"system": "dude", "powers": [{"name": name}]}


def test_the_root_is_the_nearest_folder_with_settings(project, monkeypatch, tmp_path):
    project.write("sheetpress.yaml", "Title: 1984\ncards: {Size: tarot, tag: core}\n")
    file = project.write("content/deep/a.yaml", power("A"))
    monkeypatch.chdir(file.parent)
    found, problems = find_project([])
    assert (found.root, found.output, found.whole) == (project.root, project.output, True)
    assert found.paths == (project.root / "content",)
    assert found.settings == {"title": "1984", "cards": {"size": "tarot", "tag": ["core"]}}
    assert problems == []
    monkeypatch.chdir(tmp_path)
    found, _ = find_project([file], Path("out"))
    assert (found.root, found.output, found.whole) == (project.root, tmp_path / "out", False)


def test_a_lone_path_is_all_the_content(project, monkeypatch, tmp_path):
    file = project.write("a.yaml", power("A"))
    project.write("b.yaml", power("A"))
    project.write("content/c.yaml", power("A"))
    monkeypatch.chdir(tmp_path)
    loaded = Loaded(file)
    assert loaded.data == [{"name": "A"}]
    assert (loaded.project.root, loaded.project.output) == (project.root, tmp_path / "output")


@pytest.mark.parametrize(
    ("paths", "cure"),
    [([], "sheetpress init"), (["projcet"], 'did you mean "project"'), (["a.docx"], ".yaml")],
)
def test_nothing_to_read_is_wrong_usage(project, monkeypatch, tmp_path, paths, cure):
    (tmp_path / "a.docx").touch()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match=cure):
        Loaded(*paths)


def test_an_unknown_game_on_the_command_line_is_wrong_usage(project):
    with pytest.raises(UsageError, match='did you mean "dude"'):
        Loaded(system="dudes")


def test_bad_settings_are_reported_once_and_left_out(project):
    settings = "titel: A\nsystem: dood\nencoding: rot13\nlanguage: English\ncards: {blank: 0}\n"
    project.write("sheetpress.yaml", settings + "paper: a4\n")
    project.write("content/a.csv", "Name\nA\n")
    loaded = Loaded()
    assert sorted((problem.line, problem.code) for problem in loaded.problems) == [
        (1, "unknown-field"),
        (2, "unknown-system"),
        (3, "bad-value"),
        (4, "bad-value"),
        (5, "bad-value"),
    ]
    assert loaded.project.settings == {"paper": "a4", "system": "dood"}


def test_settings_in_a_newer_format_are_refused_whole(project):
    project.write("sheetpress.yaml", "format: 2\nsomething: new\n")
    assert Loaded().codes == ["newer-format"]


def test_options_override_settings(project):
    project.write("sheetpress.yaml", "system: dude\nmap: {Spell: name, Text: range}\n")
    project.write("content/a.csv", "Spell,Text\nA,far\n")
    assert Loaded().data == [{"name": "A", "range": "far"}]
    loaded = Loaded(system="generic", columns={"text": "type"})
    assert (loaded.entries[0].system, loaded.data) == ("generic", [{"name": "A", "type": "far"}])


def test_what_is_not_content_is_skipped(project):
    project.write("sheetpress.yaml", "")
    for name in ("output/a.json", "templates/a.yaml", "schemas/a.json", ".venv/a.yaml"):
        project.write(name, "[")
    for name in ("env/pyvenv.cfg", "env/lib/a.yaml", "content/.a.yaml", "content/~$a.xlsx"):
        project.write(name, "[")
    project.write("content/templates/a.yaml", power("A"))
    assert Loaded(".", "content").data == [{"name": "A"}]


def test_content_in_a_form_that_is_not_read_is_pointed_out(project):
    for name in ("a.yaml.txt", "b.numbers", "c.ods", "c.csv", "notes.txt"):
        project.write(f"content/{name}", "")
    assert [(p.file, p.code) for p in Loaded().problems] == [
        ("content/a.yaml.txt", "skipped-file"),
        ("content/b.numbers", "skipped-file"),
    ]


def test_links_are_followed_only_inside_the_project(project, tmp_path):
    (tmp_path / "secret.yaml").write_text("password: hunter2")
    content = project.root / "content"
    (content / "inside.yaml").symlink_to(project.write("shared/a.yaml", power("A")))
    (content / "loop").symlink_to(content)
    (content / "outside.yaml").symlink_to(tmp_path / "secret.yaml")
    (content / "gone.yaml").symlink_to(content / "nothing.yaml")
    loaded = Loaded()
    assert (loaded.names, loaded.codes) == (["A"], ["unreadable-file", "linked-outside"])
    assert Loaded("content/outside.yaml").codes == ["linked-outside"]


def test_in_a_checkout_the_content_is_the_built_in_library(monkeypatch):
    monkeypatch.chdir(REPOSITORY)
    loaded = Loaded()
    assert loaded.data == []
    assert {e.system for e in {*loaded.library.entries} - {*loaded.library.selected}} == {"fifth"}
    assert loaded.library.find("dude", "power", "fist").builtin


def test_a_projects_readme_is_no_rules_page(project):
    project.write("README.md", "# About")
    project.write("content/stunts.md", "# Stunts")
    assert [page.title for page in Loaded(".").library.selected_pages] == ["Stunts"]
    assert [page.title for page in Loaded("README.md").library.selected_pages] == ["About"]
