"""What someone changed or made in the output folder is kept, and an old secret is not."""

import pytest

from sheetpress import write
from support.pdf import text_of
from support.sheets import character

pytestmark = pytest.mark.usefixtures("no_refitting")

SHEET = "sheets/dude/ann.pdf"


def with_ann(project, concept):
    project.powers(characters=[character("dude", "Ann", concept=concept)])


def holding(project, word):
    """The output files that have it, but for the cache and what was set aside."""
    return [
        path
        for path, content in project.outputs().items()
        if not path.startswith("kept/")
        and (word in text_of(project.pdf(path)) if ".pdf" in path else word.encode() in content)
    ]


def test_a_sheet_that_was_typed_into_is_kept_with_the_new_one_beside_it(project):
    with_ann(project, "Baker")
    project.run("sheets")
    typed = project.outputs()[SHEET] + b"\n% saved by a viewer\n"
    project.write(f"output/{SHEET}", typed)
    with_ann(project, "Tailor")

    for _ in range(2):
        assert f"Kept output/{SHEET}" in project.run("sheets").stdout
        assert project.outputs()[SHEET] == typed
    assert "Tailor" in text_of(project.pdf("sheets/dude/ann.new.pdf"))

    (project.output / SHEET).unlink()
    project.run("sheets")
    assert holding(project, "Tailor") == [SHEET]


def test_a_users_own_file_in_another_output_folder_is_kept(project):
    with_ann(project, "Baker")
    mine = project.write(f"prints/{SHEET}", "mine")

    project.run("sheets", "-o", "prints")

    assert mine.read_text() == "mine"
    assert mine.with_name("ann.new.pdf").exists()


def test_a_users_own_page_in_the_sites_place_stops_the_build(project):
    project.write("content/inn.md", "Warm.")
    project.write("output/site/index.html", "mine")

    assert "your own work" in project.run("site", exit_code=2).output
    assert project.outputs() == {"site/index.html": b"mine"}


@pytest.mark.parametrize(
    "hidden",
    ["---\nsecret: true\n---\nThe cook is Zorblax.", "> [!secret]\n> The cook is Zorblax."],
)
def test_a_partial_build_removes_a_page_that_has_become_secret(project, hidden):
    project.write("content/inn.md", "Warm.")
    project.write("content/plot.md", "The cook is Zorblax.")
    project.run("build")
    project.run("site")
    assert {path.split("/")[0] for path in holding(project, "Zorblax")} == {"site", "books"}
    project.write("content/plot.md", hidden)

    project.run("site", "content/inn.md")

    assert holding(project, "Zorblax") == []


@pytest.mark.parametrize("lost", [[write.MANIFEST], [write.MANIFEST, ".cache/journal.json"]])
def test_a_page_that_the_manifest_lacks_leaves_the_site(project, lost):
    project.write("content/inn.md", "Warm.")
    project.write("content/plot.md", "The cook is Zorblax.")
    project.run("site")
    project.write("output/site/rules/mine.html", "mine")
    for name in lost:
        (project.output / name).unlink()
    (project.root / "content/plot.md").unlink()

    project.run("site")

    assert holding(project, "Zorblax") == []
    assert project.outputs()["site/rules/mine.html"] == b"mine"


def test_an_edit_is_seen_in_a_project_that_is_also_a_virtual_environment(project):
    project.write("pyvenv.cfg", "home = /usr/bin\n")
    project.write("content/inn.md", "Warm.")
    project.write("content/plot.md", "The cook is Zorblax.")
    for _ in range(2):
        assert project.start("site").wait() == 0
    project.write("content/plot.md", "---\nsecret: true\n---\nThe cook is Zorblax.")

    assert project.start("site").wait() == 0

    assert holding(project, "Zorblax") == []
