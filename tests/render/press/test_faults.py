"""When the press itself fails, it says so, and blames neither memory nor the user's cards."""

import ast
import os
from pathlib import Path

import pytest

from sheetpress.model.bundled import PACKAGE
from sheetpress.render.press import internals

PUBLIC = ("weasyprint", "weasyprint.urls", "weasyprint.text.fonts")
# Runs as a worker starts. Like the worker, it spares WeasyPrint a slow search for libraries.
CHANGED = """
import ctypes.util, os, signal
ctypes.util.find_library = lambda name: None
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


def change_weasyprint(change, project, monkeypatch):
    project.powers({"name": "Zap", "description": "Awkward."})
    changed = project.write("../changed/sitecustomize.py", CHANGED.format(change))
    monkeypatch.setenv("PYTHONPATH", str(changed.parent), prepend=os.pathsep)
    monkeypatch.setenv("SHEETPRESS_DEBUG", "1")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_the_press_is_told_as_one(project, monkeypatch, fault):
    change, message, detail = FAULTS[fault]
    change_weasyprint(change, project, monkeypatch)
    monkeypatch.setattr("sheetpress.render.press.pool._kept", [])  # so that a new worker starts

    said = project.run("cards", "-j1", exit_code=2).stderr

    details, _, error = said.rpartition("error: ")
    assert message in error
    assert "memory" not in error
    assert "layout-failed" not in said
    assert detail in details


def test_one_card_that_fails_is_blamed_and_its_traceback_kept(project, monkeypatch):
    change = (
        "parse = weasyprint.HTML; "
        "weasyprint.HTML.__init__ = lambda self, string, init=parse.__init__, **rest: "
        "1 / 0 if 'Awkward' in string else init(self, string=string, **rest); "
        "parse.etree_element = None"
    )
    change_weasyprint(change, project, monkeypatch)

    command = project.start("cards", "-j1")
    _, said = command.communicate()

    assert command.returncode == 1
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
