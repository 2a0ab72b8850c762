"""A repeated command builds nothing, unless anything at all has changed."""

import os
import shutil

import pytest

import sheetpress
from sheetpress import write
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.pipeline.record import Record, last_result
from sheetpress.render.press import pango
from sheetpress.write import survey

WARNING = Problem("content/a.yaml", 1, 2, "warning", "odd", "this is odd", "a: b")


class Builder:
    """Stands in for a build, and counts how often it is needed."""

    def __init__(self, project):
        self.project, self.count, self.meanwhile = project, 0, lambda: None
        self.files, self.problems = {"cards/a.pdf": b"1", "cards/a.png": b"1"}, (WARNING,)

    def build(self, request):
        self.count += 1
        record = Record(Project(self.project.root, self.project.output, ()))
        files = tuple(Artifact(*file) for file in self.files.items())
        done = write.write(self.project.output, [Batch("cards", files)], sweep=True)
        self.meanwhile()
        shown = sheetpress.Output(self.project.output / "cards/a.pdf", "1 card")
        result = sheetpress.Result(self.problems, outputs=(shown,), removed=tuple(done.removed))
        record.save(request, result, done.files)
        return result

    def run(self, **request):
        request = {"paths": (), "output": None, **request}
        return last_result(request) or self.build(request)

    def builds(self, **request):
        before = self.count
        self.run(**request)
        return self.count > before


@pytest.fixture
def builder(project, tmp_path, monkeypatch):
    monkeypatch.setattr(survey, "_OURS", (project.write("../ours/a.py", "1").parent,))
    monkeypatch.setattr(pango, "PRIVATE_COPY", tmp_path / "private")
    for name in ("content/a.yaml", ".art/a.png", "node_modules/icons.json", "sheetpress.yaml"):
        project.write(name, "1")
    return Builder(project)


def in_the_same_instant(path):
    status = path.stat()
    path.write_text("2")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


CHANGES = {
    "content": lambda project: in_the_same_instant(project.root / "content/a.yaml"),
    "a new file": lambda project: project.write("content/deep/b.yaml", "1"),
    "a new folder": lambda project: (project.root / "templates").mkdir(),
    "a removed file": lambda project: (project.root / "content/a.yaml").unlink(),
    "a link": lambda project: (project.root / "content/b.yaml").symlink_to("nowhere"),
    "the settings": lambda project: project.write("sheetpress.yaml", "2"),
    "a catalogue": lambda project: project.write("languages/fr.po", "1"),
    "a hidden picture": lambda project: project.write(".art/a.png", "2"),
    "an icon set": lambda project: project.write("node_modules/icons.json", "2"),
    "our code": lambda project: project.write("../ours/a.py", "2"),
    "Pango": lambda project: project.write("../private/lib/libpango-1.0.so.0", "2"),
    "an edited output": lambda project: project.write("output/cards/a.pdf", "22"),
    "a removed output": lambda project: (project.output / "cards/a.pdf").unlink(),
    "no output": lambda project: shutil.rmtree(project.output),
    "a damaged record": lambda project: project.write("output/.cache/record", "[1]"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_change_is_built_and_only_once(builder, change):
    assert builder.run() == builder.run()
    assert builder.count == 1

    CHANGES[change](builder.project)

    assert builder.builds()
    assert not builder.builds()


def test_other_options_and_named_paths_are_built(builder):
    builder.run()
    assert builder.builds(paper="a4")
    assert builder.builds(paths=("content",))
    assert builder.builds(paths=("content",))


def test_a_save_during_the_build_is_not_missed(builder):
    builder.meanwhile = lambda: builder.project.write("content/a.yaml", f"{builder.count + 1}")
    builder.run()
    assert builder.builds()


def test_another_process_that_wrote_since_is_not_taken_for_us(builder):
    def other_process():
        write.write(builder.project.output, [Batch("x", (Artifact("cards/a.pdf", b"2"),))], False)

    builder.meanwhile = other_process
    builder.run()
    assert builder.builds()


@pytest.mark.parametrize(
    "files", [{"cards/a.pdf": b"1"}, {"cards/a.pdf": b"1", "cards/a.png": b"22"}]
)
def test_a_build_that_removes_a_file_or_redraws_a_picture_is_followed_by_another(builder, files):
    builder.run()
    builder.files = files
    assert [builder.builds(size="mini") for _ in range(3)] == [True, True, False]


def test_a_project_of_too_many_files_is_always_built(builder, monkeypatch):
    monkeypatch.setattr(survey, "MOST_FILES", 3)
    assert [builder.builds(), builder.builds()] == [True, True]


def test_a_repeated_command_says_the_same_without_building(project, monkeypatch):
    project.powers({"name": "Zap", "description": "Ow \U000f0001."})
    first = project.run("cards")
    monkeypatch.setattr("sheetpress.pipeline.building.run_build", None)

    again = project.run("cards")

    assert "missing-glyph" in first.stderr
    assert (again.stdout, again.stderr) == (first.stdout, first.stderr)
