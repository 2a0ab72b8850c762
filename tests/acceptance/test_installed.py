"""Sheetpress as a user installs it: from its wheel, far from this checkout."""

import ast
import os
import re
import shlex
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
import yaml

from support.pdf import read_pdf, text_of
from support.project import REPOSITORY


def run(*command, cwd, exit_code=0, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == exit_code, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The bin/ of an environment that has the wheel, and borrows only our dependencies."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=REPOSITORY)
    home = folder / "sheetpress"
    venv.create(home)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python")
    run(*pip, "install", "--no-deps", "--no-index", *folder.glob("*.whl"), cwd=folder)
    (libraries,) = home.glob("lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    if (pango := Path(sys.prefix) / "pango").exists():
        (home / "pango").symlink_to(pango)
    where = run(home / "bin/python", "-c", "import sheetpress; print(sheetpress)", cwd=folder)
    assert str(home) in where
    return home / "bin"


def assert_built(demo, system, hero, built_in):
    assert built_in in text_of(read_pdf(demo / f"output/cards/{system}.pdf"))
    (sheet,) = read_pdf(demo / f"output/sheets/{system}/{hero}.pdf")
    assert hero.replace("-", " ").title() in sheet.text
    assert len(read_pdf(next((demo / "output/kits").iterdir()))) > 6
    assert len(list((demo / f"output/site/{system}/rules").iterdir())) > 5


def test_the_wheel_has_every_file_of_ours(installed):
    def files(folder):
        found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
        return {path.relative_to(folder) for path in found if path.is_file()}

    (package,) = installed.parent.glob("lib/*/site-packages/sheetpress")

    assert files(REPOSITORY / "generator/sheetpress") - files(package) == set()
    for name in ("schemas", "templates", "content"):
        assert files(REPOSITORY / name) - files(package / "_bundled" / name) == set()


def test_a_new_project_builds_with_the_command_and_with_make(installed, tmp_path):
    demo = tmp_path / "demo"
    run(installed / "sheetpress", "init", "demo", "--system", "happy-fun", cwd=tmp_path)

    run(installed / "sheetpress", "build", "--book", cwd=demo)
    run("make", "cards", "PAPER=a4", cwd=demo, PATH=os.defpath)

    assert_built(demo, "happy-fun", "tamsin-reed", "Homing Goose")
    assert "Homing Goose" in text_of(read_pdf(demo / "output/books/happy-fun.pdf"))
    assert round(read_pdf(demo / "output/cards/happy-fun.pdf")[0].width) == 595


def test_dudes_new_project_builds_too(project):
    """From the checkout, where it shares its pages with the README's commands."""
    project.run("init", ".", "--system", "dude")

    project.run("build", "--no-book")

    assert_built(project.root, "dude", "nell-corrigan", "Small Pistol")


def test_the_action_annotates_a_mistake(installed, project):
    project.powers({"name": "Zap"}, drawbacks=[{"name": "Vague"}])
    step = yaml.safe_load((REPOSITORY / "action.yml").read_text())["runs"]["steps"][-1]
    runner = {"RUNNER_TEMP": str(installed.parents[1]), "CONTENT": "content", "GAME": "dude"}

    for strict, exit_code in (("false", 0), ("true", 1)):
        script = ("bash", "-eo", "pipefail", "-c", step["run"])
        printed = run(*script, cwd=project.root, exit_code=exit_code, STRICT=strict, **runner)
        assert printed.startswith("::warning file=content/game.yaml,line=5,")


def test_the_action_finds_the_command_where_windows_keeps_it(installed, project, tmp_path):
    project.powers({"name": "Zap"}, drawbacks=[{"name": "Vague"}])
    step = yaml.safe_load((REPOSITORY / "action.yml").read_text())["runs"]["steps"][-1]
    (tmp_path / "sheetpress").mkdir()
    (tmp_path / "sheetpress/Scripts").symlink_to(installed)
    runner = {"RUNNER_OS": "Windows", "RUNNER_TEMP": str(tmp_path), "CONTENT": "content"}

    assert "::warning" in run("bash", "-ec", step["run"], cwd=project.root, **runner)


def test_the_hook_and_the_check_workflow_fail_on_a_mistake(installed, project):
    project.run("init", ".", "--ci", "github", "--install-from", "https://example.org/s.git")
    (hook,) = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    workflow = yaml.safe_load((project.root / ".github/workflows/check.yml").read_text())
    commands = [shlex.split(hook["entry"]), workflow["jobs"]["check"]["steps"][-1]["run"].split()]

    for command in commands:
        run(*command, cwd=project.root, PATH=str(installed))
    project.powers({"name": "Zap", "rnage": 1})
    for command in commands:
        assert "rnage" in run(*command, cwd=project.root, exit_code=1, PATH=str(installed))


def test_every_library_that_we_import_is_installed_with_us():
    def canonical(requirement):
        return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")

    settings = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())
    declared = set(map(canonical, settings["project"]["dependencies"]))
    modules = set()
    for path in (REPOSITORY / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module)
    tops = {module.split(".")[0] for module in modules} - {*sys.stdlib_module_names, "sheetpress"}
    owners = metadata.packages_distributions()

    assert {top for top in tops if declared.isdisjoint(map(canonical, owners[top]))} == set()
