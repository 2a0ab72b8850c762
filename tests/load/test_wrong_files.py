"""Each file in wrong/ gives exactly the problems in the .expected file beside it."""

from pathlib import Path

import pytest

from support.loading import Loaded

WRONG = Path(__file__).with_name("wrong")


@pytest.mark.parametrize("name", sorted(p.name for p in WRONG.iterdir() if p.suffix != ".expected"))
def test_problems_are_as_expected(project, name):
    project.write(name, (WRONG / name).read_bytes())
    expected = (WRONG / f"{name}.expected").read_text(encoding="utf-8").splitlines()
    assert expected
    assert list(map(str, Loaded(name).problems)) == expected
