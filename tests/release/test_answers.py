"""Projects written for a release keep the values, JSON keys and codes that it gave them.

answers/ is from commit 98e8cfc. A later release may add keys, entries and problems.
"""

import pytest

from release import promises
from release.promises import PROJECTS, assert_kept, recorded


@pytest.mark.parametrize("name", promises.SOUND)
def test_a_sound_project_passes_and_keeps_its_values(name):
    promises.succeed(PROJECTS / name, "check")
    assert_kept(promises.entries(PROJECTS / name), recorded(f"answers/{name}.json"))


def test_built_in_entries_keep_their_names():
    assert set(recorded("answers/built-in.json")["names"]) - set(promises.built_in_names()) == set()


@pytest.mark.parametrize("question", promises.ODDS)
def test_odds_stay_the_same(question):
    assert_kept(promises.odds(question), recorded("answers/odds.json")[question])


def test_json_keeps_its_keys_and_types():
    assert_kept(promises.json_shapes(), recorded("answers/shapes.json"))


@pytest.mark.parametrize("name", promises.WRONG)
def test_a_mistake_keeps_its_code_and_line_and_an_error_stays_one(name):
    now, released = promises.mistakes(name), recorded("answers/mistakes.json")[name]
    assert_kept(now["places"], released["places"])
    assert set(released["errors"]) - set(now["errors"]) == set()


@pytest.mark.parametrize("seed", promises.SEEDS)
def test_random_content_keeps_its_values_and_problems(seed, tmp_path):
    assert_kept(promises.random_digests(seed, tmp_path), recorded("answers/random.json")[str(seed)])


@pytest.mark.parametrize(
    ("command", "status"),
    [("check", 1), ("site", 1), ("check no-such-file.yaml", 2), ("check --no-such-option", 2)],
)
def test_exit_codes_tell_problems_from_wrong_usage(command, status, tmp_path):
    folder = promises.copy_of("wrong-settings", tmp_path)
    assert promises.run(folder, command).exit_code == status
    assert promises.paths(folder / "output") == []
