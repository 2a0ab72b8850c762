"""When the press itself fails, it says so, and blames neither memory nor the user's cards."""

import ast
from pathlib import Path

import pytest

from sheetpress.model.bundled import PACKAGE
from sheetpress.render.press import internals

PUBLIC = ("weasyprint", "weasyprint.urls", "weasyprint.text.fonts")
# Runs in the workers alone, whose first argument is -c.
CHANGED = """
import os, signal, sys
if sys.argv[0] == "-c":
    import weasyprint
    {}
"""
FAULTS = {
    "a replaced name is gone": (
        "del weasyprint.layout.make_margin_boxes",
        "cannot use this computer's WeasyPrint 7",
        "weasyprint.layout has no make_margin_boxes",
    ),
    "a call has changed": (
        "weasyprint.pdf.generate_pdf = lambda document: None",
        "Your content is not at fault",
        "in paint",
    ),
    "a crash": (
        "weasyprint.HTML.render = lambda *_, **__: os.kill(os.getpid(), signal.SIGSEGV)",
        "crashed (SIGSEGV)",
        "in lay_out",
    ),
}


def cards_after(change, project, tmp_path):
    project.powers({"name": "Zap", "description": "Awkward."})
    project.write("../changed/sitecustomize.py", CHANGED.format(change))
    environment = {"PYTHONPATH": str(tmp_path / "changed"), "SHEETPRESS_DEBUG": "1"}
    process = project.start("cards", env=environment)
    return process.communicate()[1], process.returncode


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_the_press_is_told_as_one(project, tmp_path, fault):
    change, message, detail = FAULTS[fault]

    said, exit_code = cards_after(change, project, tmp_path)

    details, _, error = said.rpartition("error: ")
    assert exit_code == 2
    assert message in error
    assert "memory" not in error
    assert "layout-failed" not in said
    assert detail in details


def test_one_card_that_fails_is_blamed_and_its_traceback_kept(project, tmp_path):
    change = (
        "parse = weasyprint.HTML; "
        "weasyprint.HTML.__init__ = lambda self, string, init=parse.__init__, **rest: "
        "1 / 0 if 'Awkward' in string else init(self, string=string, **rest); "
        "parse.etree_element = None"
    )

    said, exit_code = cards_after(change, project, tmp_path)

    assert exit_code == 1
    assert "content/game.yaml:3:3: error: this cannot be laid out (ZeroDivisionError" in said
    assert "in fit_card" in said


def test_an_attribute_of_instances_is_verified_too(monkeypatch):
    internals.verify()
    monkeypatch.setattr("weasyprint.Page.__init__", lambda self, box: vars(self).update(box=box))

    with pytest.raises(AttributeError, match=r"weasyprint\.Page has no _page_box"):
        internals.verify()


def test_only_one_module_reaches_into_weasyprint():
    private = {name for names in internals.NAMES.values() for name in names.split()}
    private = {name for name in private if name.startswith("_")}

    def reaches(node):
        if isinstance(node, ast.Attribute):
            return node.attr in private
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        modules += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        return any(name.startswith("weasyprint") and name not in PUBLIC for name in modules)

    texts = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    suspects = (p for p, text in texts.items() if any(n in text for n in ("weasyprint", *private)))
    found = [path for path in suspects if any(map(reaches, ast.walk(ast.parse(texts[path]))))]
    assert found == [Path(internals.__file__)]
