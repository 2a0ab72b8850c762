import errno
import json
import os
import signal
from pathlib import Path

import pytest

from sheetpress import write
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.problem import ComputerError
from sheetpress.write import moves
from sheetpress.write.ownership import JOURNAL


def batch(group, *paths, content=b"new", complete=True):
    return Batch(group, tuple(Artifact(path, content) for path in paths), complete)


@pytest.fixture
def output(project):
    old = [batch("site", "site/a", "site/deep/b", content=b"old"), batch("cards", "cards/c")]
    write.write(project.output, old, sweep=True)
    project.write("output/site/CNAME", "mine")
    return project.output


def names(project):
    return set(project.outputs()) - {write.MANIFEST}


def test_a_whole_run_removes_only_the_stale_files_of_its_own_group(project, output):
    removed = write.write(output, [batch("site", "site/a")], sweep=True).removed

    assert removed == [output / "site/deep/b"]
    assert names(project) == {"site/a", "site/CNAME", "cards/c"}
    assert not (output / "site/deep").exists()


@pytest.mark.parametrize(("sweep", "complete"), [(False, True), (True, False)])
def test_a_partial_run_removes_nothing(project, output, sweep, complete):
    assert write.write(output, [batch("site", "site/a", complete=complete)], sweep).removed == []
    assert "site/deep/b" in names(project)


def test_a_stale_file_that_someone_changed_is_kept(project, output):
    project.write("output/site/deep/b", "my own now")

    assert write.write(output, [batch("site")], sweep=True).removed == [output / "site/a"]


def test_a_tampered_manifest_removes_nothing_outside_the_output(project, output):
    project.write("precious", b"old")
    project.write("output/notes", b"old")
    (output / "site/link").symlink_to(project.root)
    record = json.loads((output / write.MANIFEST).read_text())["files"]["site/a"]
    paths = ["../precious", "site/../../precious", "site/link/precious", "notes"]
    files = dict.fromkeys([*paths, str(project.root / "precious")], record)
    (output / write.MANIFEST).write_text(json.dumps({"files": files}))
    (output / JOURNAL).unlink()

    assert write.write(output, [batch("site")], sweep=True).removed == []


def test_the_journal_makes_up_for_a_damaged_manifest(project, output):
    (output / write.MANIFEST).write_text("[")

    write.write(output, [batch("site", "site/new")], sweep=True)

    assert names(project) == {"site/new", "site/CNAME", "cards/c"}


def test_a_failure_halfway_changes_nothing(project, output):
    def full_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    before = project.outputs()
    failing = Batch("site", (Artifact("site/a", b"new"), Artifact("site/z", full_disk)))

    with pytest.raises(ComputerError, match="cannot write output: the disk is full"):
        write.write(output, [failing], sweep=True)

    assert project.outputs() == before
    assert not (output / ".cache/staging").exists()


@pytest.mark.parametrize("held_open", ["site/a", "site/deep/b", "cards/c", write.MANIFEST])
def test_a_file_that_is_held_open_leaves_all_the_old_ones(project, output, monkeypatch, held_open):
    def refusing(action):
        def refuse(*paths, **options):
            if output / held_open in paths:
                raise PermissionError(errno.EACCES, "Access is denied")
            return action(*paths, **options)

        return refuse

    before, folders = project.outputs(), set(output.rglob("*"))
    new = [batch("site", "site/a", "site/new/n"), batch("cards", "cards/c", content=b"newer")]
    monkeypatch.setattr(Path, "replace", refusing(Path.replace))
    monkeypatch.setattr(Path, "unlink", refusing(Path.unlink))

    with pytest.raises(ComputerError, match=f"output/{held_open}: .*close the viewer.*Nothing was"):
        write.write(output, new, sweep=True)

    assert project.outputs() == before
    assert set(output.rglob("*")) == folders


def test_ctrl_c_waits_until_every_file_is_in_place(project, output, monkeypatch):
    move = moves._move

    def interrupted_move(draft, target):
        move(draft, target)
        os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(moves, "_move", interrupted_move)

    with pytest.raises(KeyboardInterrupt):
        write.write(output, [batch("site", "site/a", "site/deep/b")], sweep=True)

    assert project.outputs()["site/a"] == project.outputs()["site/deep/b"] == b"new"


def test_clean_leaves_what_we_did_not_write(project, output):
    assert "Removed 3 files." in project.run("clean").stdout
    assert [path.name for path in output.rglob("*")] == ["site", "CNAME"]


def test_nothing_is_written_through_a_link_out_of_the_output(project, output):
    (output / "site/link").symlink_to(project.root / "content")

    with pytest.raises(ComputerError, match="a link leads out of the output folder"):
        write.write(output, [batch("site", "site/link/page")], sweep=False)

    assert list((project.root / "content").iterdir()) == []


def test_only_a_file_that_would_have_stayed_is_said_to_go_for_a_secret(project):
    def hiding(*names):
        project.powers(*({"name": name, "secret": name in names} for name in ("Eel", "Cod", "Ray")))

    hiding()
    project.run("site")
    hiding("Eel")
    assert "now a secret" not in project.run("site").stdout
    hiding("Eel", "Cod")
    assert "now a secret" in project.run("cards").stdout
