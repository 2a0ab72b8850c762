"""What else comes with a folder of notes: other tools' files, templates and many pictures."""

from PIL import Image

from sheetpress import check
from sheetpress.render.pictures import rasters
from sheetpress.render.site import pictures


def test_another_tools_json_is_passed_over_but_a_slip_in_ours_is_not(project):
    project.write("content/notes.json", '{"tags": "note"}')
    assert "Passed over content/notes.json" in project.run("check", "--strict").output

    project.write("content/notes.json", '{"powrs": []}')
    assert not check().ok


def test_a_git_lfs_pointer_is_called_that_and_the_way_past_is_told_once(project):
    project.write("content/map.png", "version https://git-lfs.github.com/spec/v1\nsize 9\n")
    project.write("content/page.md", "![Map](map.png)\n\n[[Nowhere]]")

    picture, link = (problem.message for problem in check().problems)

    assert "Git LFS pointer" in picture and "broken_links: warning" in picture
    assert "broken_links" not in link


def test_a_template_may_fill_in_the_language_of_some_code(project):
    project.write("content/page.md", "```<% dataview %>js\nlist()\n```\n\n~~~{{ a }}\nb\n~~~")

    assert check().problems == ()


def test_a_picture_is_converted_again_only_when_it_changes(project, monkeypatch):
    def published(text):
        pictures._prepared.cache_clear()  # as in a new process
        project.write("content/page.md", f"{text} ![Map](map.png)")
        project.run("site")
        return [data for path, data in project.outputs().items() if "site/images/" in path]

    Image.new("RGB", (50, 50), "red").save(project.root / "content/map.png")
    [red] = published("One.")
    with monkeypatch.context() as patch:
        patch.delattr(pictures, "shrunk")
        patch.delattr(rasters, "verify")
        assert published("Two.") == [red]

    Image.new("RGB", (50, 50), "blue").save(project.root / "content/map.png")
    [blue] = published("Two.")
    assert blue != red

    project.write("content/map.png", blue[:60])
    assert [problem.code for problem in check().problems] == ["broken-image"]
