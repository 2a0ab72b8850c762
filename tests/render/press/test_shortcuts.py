"""Our shortcuts through WeasyPrint change nothing on the page."""

import sheetpress
from sheetpress.render.press import internals, shortcuts, tasks
from sheetpress.render.press.pool import WorkerPool
from support.project import REPOSITORY


def test_cards_are_the_same_without_shortcuts(project, monkeypatch):
    content = REPOSITORY / "content/dude/powers"
    for name in ("fantasy.yaml", "modern.yaml"):
        project.write(f"content/{name}", (content / name).read_bytes())
    styles_made, make_style = [], internals.ComputedStyle.__init__

    replies = []

    def counting(style, *arguments):
        styles_made[-1] += 1
        make_style(style, *arguments)

    def deck(output):
        styles_made.append(0)
        worker = tasks.Tasks()  # in this process, where its work can be counted
        replies.clear()
        monkeypatch.setattr(WorkerPool, "send", lambda _, sent: replies.append(worker.answer(sent)))
        monkeypatch.setattr(WorkerPool, "receive", lambda _: replies.pop(0))
        assert sheetpress.build(targets="cards", layout="duplex", output=output).ok
        return (project.root / output / "cards/dude.pdf").read_bytes()

    monkeypatch.setattr(internals.ComputedStyle, "__init__", counting)
    quick = deck("quick")
    monkeypatch.setattr(shortcuts, "allows_shortcuts", lambda source: False)
    plain = deck("plain")

    assert quick == plain
    assert 0 < styles_made[0] < styles_made[1] / 2
