import json
import os
import pty
import re

import pytest

from sheetpress.cli import COMMANDS

WRONG = """
    system: dude
    powers:
      - name: Zap
        rnage: 50%
    drawbacks:
      - name: Vague
"""


@pytest.fixture
def wrong(project):
    project.write("content/my, gear.yaml", WRONG)
    return project


def test_text_shows_the_line_and_points_at_the_mistake(wrong):
    report = wrong.run("check", exit_code=1).stdout

    assert report.startswith(
        'content/my, gear.yaml:4:5: error: unknown field "rnage"; did you mean "range"? '
        "[unknown-field]\n"
        "    4 |     rnage: 50%\n"
        "      |     ^\n"
    )
    assert report.endswith("Found 1 error and 1 warning.\n")


def test_json_stands_alone_with_the_keys_of_the_contract(wrong):
    problems = json.loads(wrong.run("check", "--format", "json", exit_code=1).stdout)["problems"]

    assert problems[0] == {
        "file": "content/my, gear.yaml",
        "line": 4,
        "column": 5,
        "severity": "error",
        "code": "unknown-field",
        "message": 'unknown field "rnage"; did you mean "range"?',
    }


def test_github_annotations_are_escaped_and_start_from_the_repository(wrong, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(wrong.root.parent))

    error, warning = wrong.run("check", "--format", "github", exit_code=1).stdout.splitlines()

    assert error == (
        "::error file=project/content/my%2C gear.yaml,line=4,col=5,title=unknown-field::"
        'project/content/my, gear.yaml:4:5: unknown field "rnage"; did you mean "range"? '
        "[unknown-field]"
    )
    assert warning.startswith("::warning file=")


def test_sarif_has_a_rule_and_a_region_for_each_problem(wrong):
    log = json.loads(wrong.run("check", "--format", "sarif", exit_code=1).stdout)

    (run,) = log["runs"]
    assert log["version"] == "2.1.0"
    assert [result["level"] for result in run["results"]] == ["error", "warning"]
    for result in run["results"]:
        assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "content/my%2C%20gear.yaml"},
        "region": {"startLine": 4, "startColumn": 5},
    }


def test_exit_codes(project):
    project.powers(drawbacks=[{"name": "Vague"}])

    assert "Found 1 warning." in project.run("check").stdout
    assert "Found 1 warning." in project.run("check", "--strict", exit_code=1).stdout
    assert "nowhere" in project.run("check", "nowhere", exit_code=2).stderr
    assert 'did you mean "check"' in project.run("chekc", exit_code=2).stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_examples(project, command):
    assert re.search(rf"Examples:\s+sheetpress {command}\b", project.run(command, "--help").stdout)


def test_version(project):
    assert re.fullmatch(r"sheetpress \d+\.\d+\.\d+\n", project.run("--version").stdout)


def test_a_terminal_gets_colour_and_a_progress_bar(project):
    project.powers({"name": "Zap"})
    ours, theirs = pty.openpty()

    assert project.start("cards", stdout=theirs, stderr=theirs).wait() == 0

    shown = os.read(ours, 100_000).decode()
    os.close(ours)
    os.close(theirs)
    assert re.search(r"Laying out cards .*━.* 1/1", shown)
    assert "\x1b[32m\x1b[1mWrote:" in shown
    assert "\x1b" not in project.start("cards").communicate()[0]


def test_a_built_in_character_at_fault_is_shown_where_the_user_names_it(project):
    project.write(
        "content/game.yaml",
        """
        system: happy-fun
        campaigns: [{name: Much Scorching, points: 22}]
        events: [{name: Encore, party: [Bryony Thatch]}]
        """,
    )
    report = project.run("check", exit_code=1).stdout
    assert report.startswith("content/game.yaml:3:33: error: Bryony Thatch spends 33 of")
    assert "is built in" in report
    assert "Found 1 error." in report


def test_an_illegal_character_outside_the_paths_stops_the_event_that_needs_it(project):
    people = [{"name": "Giant", "dudeness": 99}, {"name": "Tall", "dudeness": 11}]
    project.powers(characters=[*people, {"name": "Unused", "dudeness": 0}])
    project.write("content/event.yaml", "system: dude\nevents: [{name: E, cast: [Giant, Tall]}]")
    report = project.run("check", "content/event.yaml", exit_code=1).stdout
    assert report.startswith('content/event.yaml:2:27: error: character "Giant" cannot be used')
    assert "Found 1 error." in report


@pytest.mark.parametrize("command", [["check"], ["check", "--format=github"], ["show"], ["cards"]])
def test_content_sends_no_command_to_a_terminal_or_a_ci_log(project, command):
    power = {"name": "::add-mask::x ##[error]y", "description": "::stop-commands::z\n" * 150}
    project.powers(power, system="generic")
    project.write("::warning::\x1b[2J.yaml", "system: dude\ndrawbacks: [{name: '##[error]w'}]")

    result = project.run(*command, "content", "::warning::\x1b[2J.yaml")

    ours = "::warning file=" if "--format=github" in command else "\n"
    lines = [line.lstrip() for line in result.output.splitlines()]
    assert [line for line in lines if line.startswith("::") and not line.startswith(ours)] == []
    assert "##[" not in result.output
    assert "[2J" in result.output
    assert "\x1b" not in result.output


@pytest.mark.parametrize(
    "command", ["check", "check --format=github", "check --format=json", "show --format=json"]
)
@pytest.mark.parametrize("mark", "\u202e\u202a\u2067\u200f\u061c")
def test_a_direction_mark_is_spelt_out(project, command, mark):
    project.write(f"content/a{mark}.yaml", f"system: dude\ndrawbacks: [{{name: a{mark}b}}]")

    report = project.run(*command.split()).output

    assert mark not in report
    assert (f"a\\u{ord(mark):04x}b" if "json" in command else f"a<U+{ord(mark):04X}>b") in report


def test_the_caret_allows_for_marks_that_are_spelt_out(project):
    project.write("content/a.yaml", "system: dude\npowers: [{name: a\u202eb, rnage: 1}]")

    _, line, caret, _ = project.run("check", exit_code=1).stdout.splitlines()

    assert caret.index("^") == line.index("rnage")


def test_a_map_that_matches_no_column_is_a_warning(project):
    project.write("content/spells.csv", "Name,Effect\nZap,Ow.\n")

    report = project.run("check", "--system", "generic", "--map", "Efect=description").stdout

    assert 'no column is headed "Efect", so it is not renamed; did you mean "Effect"?' in report
