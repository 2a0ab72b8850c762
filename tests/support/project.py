"""A user's project in a scratch folder, and the commands run in it."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import yaml
from click.testing import CliRunner

from sheetpress.cli import cli
from support.pdf import read_pdf

REPOSITORY = Path(__file__).resolve().parents[2]
SHEETPRESS = str(Path(sys.executable).with_name("sheetpress"))


class Project:
    def __init__(self, root):
        self.root = root
        self.output = root / "output"
        (root / "content").mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        """Writes bytes, text (dedented), or anything else as YAML."""
        if not isinstance(content, str | bytes):
            content = yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False)
        elif isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n")
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def powers(self, *powers, system="dude", **kinds):
        return self.write("content/game.yaml", {"system": system, "powers": list(powers), **kinds})

    def run(self, *arguments, exit_code=0):
        """Runs a command in this process. The result has `stdout` and `stderr`."""
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    def start(self, *arguments, env=None, **options):
        """Starts a command as a process of its own."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        command = [SHEETPRESS, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.root, env=os.environ | (env or {}), **options)

    def pdf(self, path):
        """The pages of a PDF under output/."""
        return read_pdf(self.output / path)

    def outputs(self):
        """The bytes of each file under output/, but for the cache."""
        files = (path for path in self.output.rglob("*") if path.is_file())
        return {
            path.relative_to(self.output).as_posix(): path.read_bytes()
            for path in files
            if ".cache" not in path.parts
        }
