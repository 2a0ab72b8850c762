import json
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
import yaml

from sheetpress.model.bundled import GAMES
from support.project import Project

URL = "https://example.org/sheetpress.git"


@pytest.mark.parametrize("system", GAMES)
def test_a_new_project_is_clean_and_points_editors_at_its_schemas(project, monkeypatch, system):
    project.run("init", "../Tom & Jerry", "--system", system)
    made = Project(project.root.parent / "Tom & Jerry")
    monkeypatch.chdir(made.root)

    assert "No problems" in made.run("check", "--strict").stdout
    assert yaml.safe_load((made.root / "sheetpress.yaml").read_text())["title"] == "Tom & Jerry"
    for file in (made.root / "sheetpress.yaml", made.root / "content/game.yaml"):
        schema = (
            file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", file.read_text())[1]
        )
        assert "properties" in json.loads(schema.read_text())
    folders = {path.name for path in (made.root / "schemas").iterdir()}
    assert folders == {"common", "dude", "happy-fun", "generic", system}


@pytest.mark.parametrize(
    ("typed", "name", "title"),
    [
        ("salt_road", "salt-road", "Salt road"),
        (' Tom & "Jerry": {1} #2\n', "tom-jerry-1-2", 'Tom & "Jerry": {1} #2'),
        ("Épées et 龍", "épées-et-龍", "Épées et 龍"),
        ("1984", "1984", "1984"),
        ("Null", "null", "Null"),
        ("DUDE", "my-dude", "DUDE"),
        ("Site", "my-site", "Site"),
        ("🎲", "my-game", "🎲"),
        ("Very " * 9, "-".join(["very"] * 8), " ".join(["Very"] * 9)),
    ],
)
def test_a_new_game_takes_its_name_in_any_spelling(project, typed, name, title):
    project.run("init", ".", "--new-game", typed)

    assert "2 characters" in project.run("check", "--strict").stdout
    game = yaml.safe_load((project.root / "content/game.yaml").read_bytes())
    assert (game["game"], game["title"]) == (name, title)
    for file in (project.root / "content").iterdir():
        schema = re.search(r"# yaml-language-server: \$schema=(.*)", file.read_text("utf-8"))[1]
        assert "properties" in json.loads((file.parent / schema).read_bytes())


def test_a_new_game_builds_at_once(project):
    project.run("init", ".", "--new-game", "Salt Road")

    assert project.run("build", "-j", "1").stderr == ""

    assert project.outputs().keys() >= {
        "cards/salt-road.pdf",
        "sheets/salt-road/juniper-vale.pdf",
        "kits/the-light-is-out.pdf",
        "site/salt-road/rules/rules.html",
    }


@pytest.mark.parametrize("options", [(" ",), ("x" * 201,), ("Mine", "--system", "fate")])
def test_a_new_game_needs_a_name_and_no_other_game(project, options):
    assert "--new-game" in project.run("init", "new", "--new-game", *options, exit_code=2).stderr
    assert not (project.root / "new").exists()


def test_the_file_to_double_click_starts_the_preview_in_its_own_folder(project, monkeypatch):
    python = project.write("it's $here/python", '#!/bin/sh\necho "$PWD $*"')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    assert "cd 'My Game'" in project.run("init", "My Game").stdout

    said = subprocess.check_output(project.root / "My Game/Preview.sh", text=True)

    assert said == f"{project.root}/My Game -P -m sheetpress serve --open\n"


def test_on_windows_that_file_and_the_advice_are_for_cmd(project, monkeypatch):
    windows = SimpleNamespace(platform="win32", executable=r"C:\Zoë 100%\python.exe")
    for module in ("cli.init", "pipeline.init"):
        monkeypatch.setattr(f"sheetpress.{module}.sys", windows)

    assert 'cd "My Game"' in project.run("init", "My Game").stdout
    batch = (project.root / "My Game/Preview.bat").read_bytes().decode()
    assert 'set "python=C:\\Zoë 100%%\\python.exe"\r\n' in batch


def test_init_overwrites_nothing(project):
    project.write("Makefile", "mine")

    assert "Makefile already exists" in project.run("init", ".", exit_code=2).stderr
    assert not (project.root / "sheetpress.yaml").exists()


def test_make_variables_become_options(project):
    project.run("init", ".")

    def command(*arguments):
        made = subprocess.run(
            ["make", "-s", "SHEETPRESS=printf '[%s]'", *arguments], capture_output=True, text=True
        )
        return made.stdout

    assert command() == "[build]"
    assert command("cards", "PAPER=a4", "CHARACTER=D'Arcy Lee", "BACK_OFFSET=-1mm,0") == (
        "[cards][--paper=a4][--back-offset=-1mm,0][--character=D'Arcy Lee]"
    )
    assert command("sheets", "BLANK=1", "FILLABLE=no") == "[sheets][--blank]"
    options = set(re.findall(r"^  (?:-\w, )?--([a-z-]+)", project.run("cards", "-h").stdout, re.M))
    given = command("cards", *(f"{option.upper().replace('-', '_')}=1" for option in options))
    assert set(re.findall(r"\[--([a-z-]+)", given)) == options - {"help"}


@pytest.mark.parametrize(
    ("named", "source"),
    [
        (URL, f"git+{URL}"),
        (f"git+{URL}@v1", f"git+{URL}@v1"),
        ("git@example.org:me/s.git", "git+ssh://git@example.org/me/s.git"),
        ("https://example.org/s-1-py3-none-any.whl", "https://example.org/s-1-py3-none-any.whl"),
        ("../s-1-py3-none-any.whl", "./vendor/s-1-py3-none-any.whl"),
    ],
)
def test_workflows_install_from_what_the_user_names(project, named, source):
    project.write("../s-1-py3-none-any.whl", "a wheel")
    project.write("sheetpress.yaml", "title: Mine")

    project.run("init", ".", "--ci", "github", "--install-from", named)

    assert (project.root / "sheetpress.yaml").read_text() == "title: Mine"
    assert "://" in source or (project.root / source).read_text() == "a wheel"
    for name in ("check", "publish"):
        workflow = yaml.safe_load((project.root / f".github/workflows/{name}.yml").read_text())
        install = next(step for step in workflow["jobs"][name]["steps"] if "env" in step)
        assert install["env"] == {"SOURCE": source}


@pytest.mark.parametrize("options", [(), ("--install-from", "sheetpress")])
def test_workflows_never_install_a_bare_name(project, options):
    result = project.run("init", "new", "--ci", "github", *options, exit_code=2)

    assert "git URL or a wheel" in result.stderr
    assert not (project.root / "new").exists()


def test_publishing_pushes_only_the_site_and_keeps_no_history(project, tmp_path):
    project.run("init", ".", "--ci", "github", "--install-from", "https://example.org/s.git")
    workflow = yaml.safe_load((project.root / ".github/workflows/publish.yml").read_text())
    step, public = workflow["jobs"]["publish"]["steps"][-1], tmp_path / "me/game-site.git"
    environment = {
        "PATH": os.environ["PATH"],
        "TMPDIR": str(tmp_path),
        "GITHUB_SERVER_URL": "https://github.invalid",
        "GIT_ALLOW_PROTOCOL": "file",
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{tmp_path.as_uri()}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://x-access-token:key@github.invalid/",
        "SITE": "me/game-site",
    }

    def run(*command, folder=tmp_path, token="key"):
        variables = environment | {"TOKEN": token}
        return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)

    def publish(*pages, token="key"):
        shutil.rmtree(project.output, ignore_errors=True)
        for path in ("kits/secrets.pdf", *(f"site/{page}" for page in pages)):
            project.write(f"output/{path}", path)
        folder = project.root / step["working-directory"]
        return run("bash", "-ec", step["run"], folder=folder, token=token)

    run("git", "init", folder=project.root)
    assert "no secret SITE_TOKEN" in publish("index.html", token="").stdout
    assert publish("index.html").returncode == 1
    run("git", "init", "--bare", public)
    assert publish("index.html", "withdrawn.html", "CNAME").returncode == 0
    assert publish("index.html").returncode == 0

    history = run("git", "log", "--all", "--name-only", "--format=%s", folder=public).stdout
    assert history.split() == ["Publish", ".nojekyll", "CNAME", "index.html"]
