"""Past a limit the refusal is clear. `make bench` measures its time and memory."""

import unicodedata
from unittest.mock import Mock

import pytest

from sheetpress.load.syntax import json_file
from support.loading import Loaded
from support.too_large import POWERS, TOO_LARGE


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_file_past_a_limit_is_refused(project, name):
    project.write(f"content/{name}", TOO_LARGE[name]())
    assert Loaded(system="dude").codes == ["too-large"]


def test_an_open_quote_in_json_is_passed_only_once(project, monkeypatch):
    """If it were no token, the search would start again at each quote inside it."""
    text, tokens = '["' + '\\"' * 2000, Mock(wraps=json_file._text)
    monkeypatch.setattr(json_file, "_text", tokens)
    project.write("content/a.json", text)

    assert Loaded().codes == ["json-syntax"]
    assert [call.args[0] for call in tokens.call_args_list] == [text[1:]]


def test_a_pile_of_accents_is_never_normalised(project, monkeypatch):
    """That would take time with the square of its height."""
    normalize = Mock(wraps=unicodedata.normalize)
    monkeypatch.setattr(unicodedata, "normalize", normalize)
    project.write("content/a.md", "a" + "\u0301\u0316" * 2000)

    assert Loaded().codes == ["garbled-text"]
    assert sum(call.args[1].count("\u0316") for call in normalize.call_args_list) == 0


def test_ten_thousand_powers_and_many_slips(project):
    names = [f"Power {number:05} of {number % 97}" for number in range(10_000)]
    powers = "".join(f"  - {{name: {name}, damage: 1, range: touch}}\n" for name in names)
    heroes = "".join(f"  - {{name: {n}, dudeness: 1, powers: x{n}}}\n" for n in names[::100])
    project.write("content/a.yaml", f"{POWERS}{powers}characters:\n{heroes}")
    loaded = Loaded()
    assert len(loaded.entries) == 10_000
    for name, problem in zip(names[::100], loaded.problems, strict=True):
        assert problem.message.endswith(f'did you mean "{name}"?')
