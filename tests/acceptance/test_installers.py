"""The ways to install agree, and a copy that they install finds its own Pango."""

import os
import re
import subprocess
from types import SimpleNamespace

import pytest

from sheetpress.render.press import pango
from support.project import REPOSITORY


def test_every_way_takes_the_same_from_conda_forge():
    installer = (REPOSITORY / "tools/installer/construct.yaml").read_text()
    specs = re.search(r"specs:\n((?:  - .*\n)+)", installer)[1]
    *packages, for_macs = re.findall(r"- (\S+)", specs)

    for script in ("install.sh", "install.bat"):
        assert f"conda-forge {' '.join(packages)}" in (REPOSITORY / script).read_text()
    for file in ("install.sh", "pyproject.toml"):
        assert re.search(f'"{re.escape(for_macs)}[";]', (REPOSITORY / file).read_text())


def test_the_command_is_put_on_the_path_once(tmp_path):
    home, prefix = tmp_path / "Zoë Lee", tmp_path / "Zoë Lee/.local/sheetpress"
    (prefix / "bin").mkdir(parents=True)
    for program in ("python", "sheetpress"):
        (prefix / "bin" / program).symlink_to("/bin/echo")
    given = {"HOME": home, "PREFIX": prefix, "INSTALLER_NAME": "Sheetpress", "PATH": os.defpath}

    for _ in range(2):
        (prefix / "wheels").mkdir()
        subprocess.run(["sh", REPOSITORY / "install.sh"], env=given, check=True)

    (profile,) = home.glob(".*shrc")
    assert profile.read_text().count("export") == 1
    command = ["sh", "-c", '. "$0"; sheetpress found', profile]
    assert subprocess.check_output(command, env=given) == b"found\n"


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", "Library/bin"),
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", "lib"),
        ("linux", "LD_LIBRARY_PATH", "lib"),
    ],
)
def test_workers_look_first_beside_our_python(tmp_path, monkeypatch, platform, variable, folder):
    for name in (folder, "conda-meta/pango-1.58.json"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setattr(pango, "sys", SimpleNamespace(platform=platform, prefix=tmp_path))
    monkeypatch.delenv(variable, raising=False)

    assert pango.worker_environment()[variable].split(os.pathsep)[0] == str(tmp_path / folder)
