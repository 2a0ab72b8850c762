"""No value on the command line is silently dropped."""

import pytest


@pytest.mark.parametrize(
    "words",
    ["sheets --name A --name B", "show --name=A --name B", "kit --event A --lean --event B"],
)
def test_an_option_that_takes_one_value_is_refused_twice(project, words):
    result = project.run(*words.split(), exit_code=2)

    assert "takes one value; give it once" in result.stderr
