"""What is on screen is made alone, and is just what the whole build makes of it."""

import pytest

from sheetpress.pipeline.building import run_build
from sheetpress.pipeline.preview import pdfs
from sheetpress.pipeline.preview.background import read
from sheetpress.pipeline.preview.changes import changes_in, renames
from sheetpress.pipeline.preview.describing import documents_of
from sheetpress.pipeline.preview.first_look import FirstLook
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import worker_pool


def whole(target, **options):
    made = []

    def observe(rendering, options, target, batch):
        made.extend(documents_of(rendering, target, batch, options.cards))

    assert run_build(options, (target,), observer=observe).ok
    return made


def first_look(earlier, pages, monkeypatch, **options):
    """The documents, and the jobs that were run for them."""
    jobs, run = [], Press.run
    with worker_pool() as pool, monkeypatch.context() as patch:
        patch.setattr(
            Press, "run", lambda press, some, *a: jobs.extend(some) or run(press, some, *a)
        )
        look = FirstLook(read(options), pool, 1)
        documents = look.document(earlier, pages)
        look.close()
    return documents, jobs


@pytest.mark.parametrize(("layout", "index"), [("fronts", 1), ("duplex", 2), ("fold", 3)])
def test_a_page_of_a_deck_is_made_alone_and_as_it_will_print(project, monkeypatch, layout, index):
    def save(words):
        long = {"name": "Long", "description": "Many words make a long card. " * 45, "copies": 6}
        rest = [{"name": f"Card {number}", "description": "Same."} for number in range(16)]
        project.powers(long, {"name": "Edited", "description": words}, *rest, system="generic")

    save("Before.")
    (before,) = whole("cards", layout=layout)
    save("After.")

    (early,), jobs = first_look(before, range(index, index + 1), monkeypatch, layout=layout)
    (after,) = whole("cards", layout=layout)

    assert [(one.label, one.page) for one in changes_in(early, before)] == [("Edited", index + 1)]
    assert early.pages[index].picture == after.pages[index].picture
    assert pdfs.picture(early.pages[index], 400) == pdfs.picture(after.pages[index], 400)
    assert sum(job.task == "fit_card" for job in jobs) <= 10


def test_a_sheet_is_made_alone_and_only_its_page_is_news(project, monkeypatch):
    def save(dudeness):
        heroes = [{"name": "Ann", "dudeness": dudeness}, {"name": "Bo", "dudeness": 3}]
        project.powers(characters=heroes)

    save(3)
    ann, bo = whole("sheets")
    save(4)

    (early,), _ = first_look(ann, range(1), monkeypatch)
    new_ann, new_bo = whole("sheets")

    assert early.pdf == new_ann.pdf != ann.pdf
    assert [one.label for one in changes_in(new_ann, ann)] == ["Page 1"]
    assert not changes_in(new_bo, bo)


def test_a_file_is_renamed_only_if_another_takes_its_place_in_its_folder():
    before = ["sheets/a/ann.pdf", "sheets/a/bo.pdf", "kits/gala.pdf"]
    after = ["sheets/a/bo.pdf", "sheets/a/zed.pdf", "cards/a.pdf"]
    assert renames(before, after) == {"sheets/a/ann.pdf": "sheets/a/zed.pdf"}


def test_what_is_on_screen_is_in_the_projects_language(project, monkeypatch):
    project.write("sheetpress.yaml", "language: de")
    project.powers({"name": "Laterne", "type": "Item"}, system="happy-fun")
    (built,) = whole("cards")

    (early,), _ = first_look(built, range(1), monkeypatch)

    assert early.pages[0].picture == built.pages[0].picture
