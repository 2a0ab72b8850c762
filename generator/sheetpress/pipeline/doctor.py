"""Finds out what this computer has and lacks."""

import platform
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from sheetpress.model import bundled
from sheetpress.model.problem import ComputerError
from sheetpress.model.project import Project
from sheetpress.render.press import pango
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.jobs import Job, Press, document_job
from sheetpress.render.press.pool import worker_pool

_REINSTALL = "Install Sheetpress again."


@dataclass(frozen=True)
class Finding:
    """`cure` is empty if all is well."""

    subject: str
    found: str
    cure: str = ""


def diagnose() -> Iterator[Finding]:
    yield Finding("Python", platform.python_version())
    yield _libraries()
    folders = (bundled.SCHEMAS, bundled.TEMPLATES, bundled.CONTENT)
    whole = all(folder.is_dir() for folder in folders)
    yield Finding("Built-in files", "present" if whole else "missing", "" if whole else _REINSTALL)
    yield _pango()


def _libraries() -> Finding:
    required = [line for line in metadata.requires("sheetpress") or () if "extra ==" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in required]
    if missing := [name for name in names if not any(metadata.distributions(name=name))]:
        return Finding("Libraries and fonts", f"missing {', '.join(missing)}", _REINSTALL)
    version = metadata.version("weasyprint")
    return Finding("Libraries and fonts", f"present, with WeasyPrint {version}")


def _pango() -> Finding:
    with tempfile.TemporaryDirectory() as name, worker_pool() as pool:
        folder = Path(name)
        press = Press(Project(folder, folder, ()), Cache(folder), pool, workers=1)
        try:
            version, _ = press.run([Job("pango_version", None, dict), document_job("Test", "")])
        except ComputerError as error:
            cure = f"{error}\n`check` and `site` work without it."
            if str(error) == pango.missing_message():
                return Finding("Pango", "missing", cure)
            return Finding("WeasyPrint", "cannot lay out a test page", cure)
    return Finding("Pango", f"{version}, and a test page was laid out")
