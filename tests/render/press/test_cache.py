"""The cache is never wrong: after any change, a warm build is the same as a cold one."""

import shutil
import sqlite3
from contextlib import chdir, closing

import pytest

from sheetpress.render.press import cache
from support.cards import build, sentence
from support.files import block_font, picture
from support.pdf import font_names
from support.project import Project

CSS = '{%% extends "builtin/dude/card.css.j2" %%}{%% block extra %%}%s{%% endblock %%}'
HERO = {"name": "Hero", "dudeness": 4, "powers": ["Zap"], "fist": False, "image": "art.png"}


def content(project, description="Ow \U000f0001."):
    powers = [{"name": "Zap", "description": description, "image": "art.png"}, {"name": "Other"}]
    project.powers(*powers, characters=[HERO])


@pytest.fixture(scope="module")
def first_built(tmp_path_factory):
    """A project, and a copy of the folder around it as that was after one build."""
    project = Project(tmp_path_factory.mktemp("cache") / "project")
    content(project)
    project.write("content/art.png", picture("red"))
    project.write("runes.ttf", block_font("\U000f0001"))
    project.write("templates/paper.png", picture("yellow"))
    project.write("templates/dude/card.css.j2", CSS % "main { background: url(paper.png) }")
    project.write("sheetpress.yaml", {"fonts": {"fallback": ["runes.ttf"]}})
    with chdir(project.root):
        build()
    return project, shutil.copytree(project.root.parent, tmp_path_factory.mktemp("copy") / "all")


@pytest.fixture
def built(first_built, monkeypatch):
    project, copy = first_built
    shutil.rmtree(project.root.parent)
    shutil.copytree(copy, project.root.parent)
    monkeypatch.chdir(project.root)
    return project


CHANGES = {
    "content": lambda project: content(project, "Changed."),
    "image": lambda project: project.write("content/art.png", picture("blue")),
    "font": lambda project: project.write("runes.ttf", block_font("\U000f0001", height=300)),
    "style": lambda project: project.write("templates/dude/card.css.j2", CSS % "h1 { color: red }"),
    "style's picture": lambda project: project.write("templates/paper.png", picture("green")),
    "template": lambda project: project.write("templates/dude/card.html.j2", "<p>Mine</p>"),
    "setting": lambda project: project.write("sheetpress.yaml", "colours: {edge: red}"),
    "theme": lambda project: {"theme": "ink"},
    "size": lambda project: {"size": "bridge"},
    "bleed": lambda project: {"bleed": "2mm"},
    "paper": lambda project: {"paper": "a4"},
    "layout": lambda project: {"layout": "duplex"},
}


def test_a_bold_font_that_is_put_beside_the_regular_one_is_used(project):
    bold = "**\U000f0001**"
    project.write("content/rules.yaml", {"game": "tiny", "kinds": {"power": {}, "character": {}}})
    project.powers(
        {"name": "Zap", "description": bold},
        system="tiny",
        characters=[{"name": "Hero", "description": bold}],
        events=[{"name": "Night", "handouts": [{"name": "Note", "text": bold}]}],
    )
    project.write("content/page.md", f"---\nsystem: tiny\n---\n{bold}")
    project.write("Runes-Regular.ttf", block_font("\U000f0001"))
    settings = {"fonts": {"fallback": ["Runes-Regular.ttf"]}, "book": {"appendices": "none"}}
    project.write("sheetpress.yaml", settings | {"language": "de"})
    options = {"targets": ("cards", "sheets", "kit", "book"), "part": "handouts"}
    build(**options)
    before = project.outputs()

    project.write("Runes-Bold.ttf", block_font("\U000f0001", height=300))
    build(**options)

    changed = {path for path, content in project.outputs().items() if content != before[path]}
    assert {path.split("/")[0] for path in changed} >= {"cards", "sheets", "kits", "books"}


@pytest.mark.parametrize("change", CHANGES)
def test_a_warm_build_equals_a_cold_one(built, change):
    before = built.outputs()
    options = CHANGES[change](built)
    options = options if isinstance(options, dict) else {}

    build(**options)

    warm = built.outputs()
    shutil.rmtree(built.output)
    build(**options)
    assert warm == built.outputs()
    assert warm != before


def test_only_what_changed_is_laid_out(built):
    assert build() == {}
    assert build(paper="a4") == {}
    content(built, "Changed.")
    assert build()["Laying out cards"] == 1


def test_a_sheet_is_cached_until_its_picture_changes(built):
    assert build(targets="sheets")
    before = built.outputs()
    assert build(targets="sheets") == {}
    built.write("content/art.png", picture("blue"))
    assert build(targets="sheets")
    assert built.outputs()["sheets/dude/hero.pdf"] != before["sheets/dude/hero.pdf"]


def test_a_new_design_for_cards_lays_out_no_sheet(built):
    build(targets="sheets")
    CHANGES["style"](built)
    assert build(targets="sheets") == {}


def test_any_number_of_cores_gives_the_same_file_with_each_font_once(project):
    project.powers(*({"name": f"P{n}", "description": f"*a* {sentence(n)}"} for n in range(64)))
    files = []
    for jobs in (1, 3):
        build(jobs=jobs, output=f"output/{jobs}")
        files.append(project.outputs()[f"{jobs}/cards/dude.pdf"])

    assert files[0] == files[1]
    assert len(font_names(files[0])) == len(set(font_names(files[0]))) == 4


def change_rows(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"not a database" * 100),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "rotten": lambda path: change_rows(path, "UPDATE items SET content = substr(content, 2)"),
    "fonts lost": lambda path: change_rows(path, "DELETE FROM items WHERE length(content) > 9000"),
    "other tables": lambda path: change_rows(path, "ALTER TABLE items DROP COLUMN checksum"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_rebuilt_in_silence(built, damage):
    before = built.outputs()
    DAMAGE[damage](built.output / ".cache/layouts.sqlite")

    assert built.run("cards").stderr == ""

    assert built.outputs() == before
    assert build() == {}


def test_the_cache_drops_what_has_gone_longest_unused(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 350_000)
    for number in range(12):
        store = cache.Cache(tmp_path)
        store.put(f"item {number}", bytes(100_000))
        assert store.get("item 0")
        store.save()

    store = cache.Cache(tmp_path)
    assert [number for number in range(12) if store.get(f"item {number}")] == [0, 10, 11]
    store.close()
    assert (tmp_path / "layouts.sqlite").stat().st_size < 400_000
