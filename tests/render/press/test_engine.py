"""Style sheets share their fonts only if they have the very same ones."""

from sheetpress.render.looks.fonts import Face, font_rules
from sheetpress.render.press.engine import Engine, Trace
from support.files import block_font


def test_sheets_that_share_fonts_each_know_their_files_and_their_lines(project):
    first, second = (project.write(f"{name}.ttf", block_font("a")) for name in "AB")
    rules, more = (font_rules([Face(path.stem, path)]) for path in (first, second))
    engine = Engine([project.root], project.root.as_uri())
    plain = engine.stylesheet(rules + "p { color: red }")
    engine.record = Trace()

    wrong = engine.stylesheet(rules + "p { colour: red }")

    assert wrong.fonts is plain.fonts
    assert list(engine.record.files) == [str(first)]
    assert ["at 2:5" in line for line in engine.record.log] == [True]
    for other in (rules + more + "p {}", rules + "p {}\n" + more):
        assert engine.stylesheet(other).fonts is not plain.fonts
        assert list(engine.stylesheet(other).record.files) == [str(first), str(second)]
