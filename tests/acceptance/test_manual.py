"""The README and docs/ say what the product does."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
import yaml

from sheetpress.model.bundled import SCHEMAS
from support.manual import SAMPLES
from support.pdf import text_of
from support.project import REPOSITORY, Project
from tools import guides, key_tables, option_tables, problem_codes

AT_THE_TOP = ("README.md", "CHANGELOG.md")
PAGES = {path.name: path for path in REPOSITORY.glob("docs/*.md")}
PAGES |= {name: REPOSITORY / name for name in AT_THE_TOP}
# Other tests run these, or are run by them.
ONLY_PARSED = ("make", "make test", "make serve", "make bench")


def text(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text(name), re.DOTALL)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """What the manual names. One for all pages, so that they share a cache."""
    made = Project(tmp_path_factory.mktemp("clone"))
    made.run("init", made.root)
    (made.root / "sheetpress.yaml").write_text("")
    shutil.rmtree(made.root / "content")
    shutil.copytree(REPOSITORY / "content/happy-fun/one-shot", made.root / "content")
    party = yaml.safe_load((REPOSITORY / "content/dude/one-shot/party.yaml").read_bytes())
    des = [one for one in party["characters"] if one["name"] == "Des Pickering"]
    made.powers(characters=des)
    return made


@pytest.mark.parametrize("guide", guides.GUIDES)
def test_a_guide_leads_from_nothing_to_its_result(tmp_path, monkeypatch, guide):
    monkeypatch.chdir(tmp_path)
    guides.follow(guide)


@pytest.mark.parametrize(
    "name",
    [name for name in sorted(PAGES) if blocks(name, "sh") and name[:-3] not in guides.GUIDES],
)
def test_every_command_works(clone, project, monkeypatch, name):
    if name == "game-sheets.md":  # its commands are for its own game
        shutil.copytree(SAMPLES / "lantern", project.root / "content", dirs_exist_ok=True)
    else:
        monkeypatch.chdir(clone.root)
    for line in "".join(blocks(name, "sh")).splitlines():
        program, *arguments = words = shlex.split(line, comments=True)
        if " ".join(words) in ONLY_PARSED:
            subprocess.run(["make", "-n", *arguments], cwd=REPOSITORY, check=True)
        elif program == "make":
            given = subprocess.check_output([*words, "-s", "SHEETPRESS=printf '%s\\n'"], text=True)
            assert clone.run(*given.splitlines()).stderr == ""
        elif program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            assert program == "sheetpress", line
            assert clone.run(*arguments).stderr == ""


def test_the_python_example_works(clone, monkeypatch, capsys):
    monkeypatch.chdir(clone.root)

    exec(*blocks("api.md", "python"), {})

    assert "dude-des-pickering.pdf" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "book.md",
        "commands.md",
        "dude.md",
        "happy-fun.md",
        "kits.md",
        "languages.md",
        "layouts.md",
        "looks.md",
        "site.md",
    ],
)
def test_every_example_of_content_or_settings_is_sound(project, name):
    examples = [block for block in blocks(name, "yaml") if re.match("system|game|# sheet", block)]
    assert examples
    project.write("content/zap.yaml", "{system: dude, powers: [{name: Zap}]}")  # a game to relabel
    for example in examples:
        project.write("sheetpress.yaml" if example[0] == "#" else "content/game.yaml", example)
        assert "No problems" in project.run("check").stdout


def test_the_template_examples_work(project):
    for example in blocks("looks.md", "jinja"):
        project.write(re.match(r"{# (\S+) #}", example)[1], example)
    project.powers({"name": "Zap", "tags": ["loud", "rude"]})

    assert project.run("cards", "--tag", "loud", "--blank", "1").stderr == ""

    assert "loud · rude" in text_of(project.pdf("cards/dude-tag-loud-blank.pdf"))


def test_every_setting_is_listed():
    settings = json.loads((SCHEMAS / "common/settings.json").read_text())["properties"]
    assert [setting for setting in settings if f"`{setting}`" not in text("commands.md")] == []


def test_the_options_are_current():
    page = text("commands.md")
    assert "| `--back-offset` | `X,Y` | Move duplex backs" in page
    assert page == option_tables.with_options(page), "run: make docs"


def test_the_tables_of_keys_are_current():
    stale = [name for name in PAGES if text(name) != key_tables.with_tables(text(name))]
    assert stale == [], "run: make docs"


def test_the_page_of_problem_codes_is_current():
    assert text("problems.md") == problem_codes.page(), "run: make docs"


@pytest.mark.parametrize("name", sorted(PAGES))
def test_every_link_leads_somewhere(name):
    prose = re.sub(r"```.*?```|`[^`]*`", "", text(name), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        target = PAGES[name].parent / (path or name)
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
            assert anchor in anchors, link
    assert name in AT_THE_TOP or f"(docs/{name})" in text("README.md")
