"""Whatever befalls a build, the earlier output stays whole and no process is left behind."""

import os
import resource
import signal
import time

import psutil
import pytest

from support.cards import sentence
from support.pdf import text_of


def deck(project, count, word):
    project.powers(*({"name": f"{word}{n}", "description": sentence(60)} for n in range(count)))


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def earlier(project):
    deck(project, 2, "Old")
    project.run("cards")
    return project.outputs()


@pytest.mark.parametrize(
    ("mishap", "exit_code", "message"),
    [
        ("ctrl-c", 130, "Stopped."),
        ("terminated", 130, "Stopped."),
        ("killed", -signal.SIGKILL, ""),
        ("worker killed", 2, "was stopped"),
    ],
)
def test_a_build_that_is_cut_off(project, earlier, tmp_path, mishap, exit_code, message):
    deck(project, 300, "New")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    build = project.start("cards", "-j2", env={"TMPDIR": str(scratch)}, start_new_session=True)
    wait_for(lambda: len(list(scratch.glob("*/*"))) == 2)  # each worker has loaded its fonts
    workers = psutil.Process(build.pid).children()
    assert len(workers) == 2

    match mishap:
        case "ctrl-c":
            os.killpg(build.pid, signal.SIGINT)
        case "terminated":
            build.terminate()
        case "killed":
            build.kill()
        case "worker killed":
            workers[0].kill()
    _, errors = build.communicate()

    assert build.returncode == exit_code
    assert message in errors
    assert "Traceback" not in errors
    wait_for(lambda: all(map(is_gone, workers)))
    assert project.outputs() == earlier
    assert list(scratch.iterdir()) == []


def test_two_builds_at_once_both_finish(project, earlier):
    deck(project, 4, "New")

    builds = [project.start("cards", "--paper", paper) for paper in ("a4", "letter")]

    assert [(build.communicate()[1], build.returncode) for build in builds] == [("", 0)] * 2
    assert text_of(project.pdf("cards/dude.pdf")).count("New") == 4
    assert set(project.outputs()) == set(earlier)


@pytest.mark.parametrize("warm", [False, True], ids=["in a worker", "at the last write"])
def test_a_full_disk(project, earlier, warm):
    deck(project, 3, "New")
    if warm:
        project.run("cards", "--layout", "single", "--format", "png")
        earlier = project.outputs()

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    build = project.start("cards", preexec_fn=limit_file_size)
    _, errors = build.communicate()

    assert build.returncode == 2
    assert errors.startswith("error: cannot write")
    assert project.outputs() == earlier


def test_without_pango_there_is_one_command_and_no_traceback(project, tmp_path):
    deck(project, 1, "New")
    project.write(
        "../lacking/weasyprint/__init__.py",
        "print('A banner'); raise OSError('cannot load library libpango')",
    )
    environment = {"PYTHONPATH": str(tmp_path / "lacking")}

    def run(command):
        process = project.start(command, env=environment)
        return "".join(process.communicate()), process.returncode

    for command in ("cards", "doctor"):
        said, exit_code = run(command)
        assert exit_code == 2
        assert "PDFs need the Pango library" in said
        assert "Traceback" not in said
        assert "banner" not in said
    assert run("check")[1] == run("site")[1] == 0
