"""Follows a guide of the manual as its reader would, for the tests and for the pictures."""

import os
import re
import shlex
import shutil
from pathlib import Path

from click.testing import CliRunner

from sheetpress.cli import cli

DOCS = Path(__file__).parents[1] / "docs"
GUIDES = ("print-a-deck", "convention", "publish-a-site", "make-a-zine", "your-game", "ci")
_STEP = re.compile(
    r"(?P<verb>Save|Add)\s+this\s+(?:as|to\s+the\s+end\s+of)\s+`(?P<file>\S+)`.*?```\w+\n(?P<text>.*?)```"
    r"|Save \[[^]]+\]\((?P<sample>\S+)\)\s+as\s+`(?P<copy>\S+)`"
    r"|Delete\s+`(?P<deleted>\S+)`"
    r"|```sh\n(?P<commands>.*?)```"
    r"|```console\n\$ (?P<command>.*?)\n(?P<shown>.*?)```"
    r"|`(?P<output>output/\S+\.\w+)`",
    re.DOTALL,
)


def follow(guide: str) -> None:
    """Starts in the current folder and ends in the guide's project. Fails where a reader would."""
    for step in _STEP.finditer((DOCS / f"{guide}.md").read_text(encoding="utf-8")):
        if step["file"]:
            mode = "a" if step["verb"] == "Add" else "w"
            with Path(step["file"]).open(mode, encoding="utf-8") as file:
                file.write(step["text"])
        elif step["sample"]:
            shutil.copy(DOCS / step["sample"], step["copy"])
        elif step["deleted"]:
            Path(step["deleted"]).unlink()
        elif step["output"]:
            assert Path(step["output"]).is_file(), step["output"]
        elif step["command"]:
            said = CliRunner().invoke(cli, shlex.split(step["command"])[1:]).output
            assert said.startswith(step["shown"]), said
        else:
            for line in step["commands"].splitlines():
                _run(*shlex.split(line))


def _run(program: str, *arguments: str) -> None:
    if program == "cd":
        os.chdir(*arguments)
    else:
        result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        assert (program, result.exit_code, result.stderr) == ("sheetpress", 0, ""), result.output
