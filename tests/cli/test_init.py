import json
import re
import subprocess

import pytest
import yaml

from support.project import Project

URL = "https://example.org/sheetpress.git"


@pytest.mark.parametrize("system", ["dude", "happy-fun", "generic"])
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
        (install,) = (step for step in workflow["jobs"][name]["steps"] if "env" in step)
        assert install["env"] == {"SOURCE": source}


@pytest.mark.parametrize("options", [(), ("--install-from", "sheetpress")])
def test_workflows_never_install_a_bare_name(project, options):
    result = project.run("init", "new", "--ci", "github", *options, exit_code=2)

    assert "git URL or a wheel" in result.stderr
    assert not (project.root / "new").exists()
