import pytest
from watchfiles import Change

from sheetpress.load.project import find_project
from sheetpress.pipeline.preview.watching import Inputs


@pytest.mark.parametrize(
    ("name", "matters"),
    [
        *(
            (name, True)
            for name in ("content/a.yaml", "art/p.PNG", "fonts/a.ttf", "templates/a.j2")
        ),
        *((name, False) for name in ("serve.log", "nohup.out", "log", "content/.a.yaml.swp")),
        *((name, False) for name in ("output/cards/a.pdf", ".git/a.json")),
    ],
)
def test_only_what_a_build_may_read_starts_one(project, name, matters):
    file = project.write(name, "")
    assert Inputs(find_project(())[0]).matters(Change.modified, str(file)) is matters


def test_a_folder_that_is_moved_in_or_out_starts_one(project):
    inputs, folder = Inputs(find_project(())[0]), str(project.root / "content")
    assert inputs.matters(Change.added, folder)
    assert inputs.matters(Change.deleted, f"{folder}/gone")
    assert inputs.matters(Change.deleted, f"{folder}/Vol. 2")
