import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from release.random_content import SEEDS, answers, digests, files
from sheetpress.cli import cli

RELEASED = json.loads((Path(__file__).parent / "answers" / "random.json").read_text())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_files_say_what_the_released_rules_said(project, seed):
    for name, text in files(seed).items():
        project.write(f"content/{name}", text)
    answered = answers(lambda *arguments: CliRunner().invoke(cli, arguments).stdout)
    assert digests(answered) == RELEASED[str(seed)]
