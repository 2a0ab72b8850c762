import fcntl
import gc
import os
import signal
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, given, settings, strategies

import sheetpress
from sheetpress.model.bundled import CONTENT
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import keep_warm
from support.browser import close_chromium
from support.project import Project
from support.shared_layouts import first_fit, share_layouts

QUICK_FOLDERS = ("cli", "dice", "formulas", "games", "load", "model", "systems")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a failure can take minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# A script's background jobs ignore Ctrl-C, and so would the commands that tests start and stop.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(100_000)  # as the command does


@pytest.fixture(scope="session", autouse=True)
def warm_workers():
    """Builds within a test process share their workers, which take a second to start."""
    with keep_warm():
        yield
    close_chromium()


@pytest.fixture(scope="session", autouse=True)
def first_property():
    """The first one that is tried collects all garbage, which takes seconds late in a run."""
    given(strategies.none())(lambda _: None)()


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """One for all the processes of this run."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "shared"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def library_site(run_folder):
    """The site of the built-in content. Whichever process wants it first builds it."""
    output = run_folder / "library"
    with (run_folder / "library.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not output.exists():
            assert not sheetpress.build(CONTENT, targets="site", output=output).problems
    return output / "site"


@pytest.fixture(scope="session", autouse=True)
def plain_environment():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("GITHUB_WORKSPACE", "NO_COLOR", "MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
            patch.delenv(name, raising=False)
        # Or each process that a test starts would compile all of Sheetpress again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="module", autouse=True)
def shared_layouts(request, run_folder):
    """Not for the tests of the press itself, which must see the work done by plain workers."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        if request.config.getoption("quick"):
            patch.setattr(Press, "_work", lambda *_: pytest.skip("it lays out a PDF"))
        elif request.path.parent.name != "press":
            share_layouts(patch, run_folder)
        else:
            patch.setattr("sheetpress.render.press.pool._kept", [])
            stack.enter_context(keep_warm())
        yield


@pytest.fixture(scope="module", autouse=True)
def unchanging_computer(request):
    """Each build looks for changes to Sheetpress and to the fonts. Few tests make any."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.name not in ("test_computer.py", "test_last_result.py"):
            patch.setattr("sheetpress.write.survey._OURS", ())
            patch.setattr("sheetpress.render.press.fingerprint.files_in", lambda folder: [])
            patch.setattr("sheetpress.render.press.pango.library_files", list)
            patch.setattr("sheetpress.render.press.computer._fonts", tuple)
            patch.setattr("sheetpress.render.press.computer._packages", tuple)
        yield


@pytest.fixture(scope="module")
def no_refitting():
    with first_fit():
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    made = Project(tmp_path / "project")
    monkeypatch.chdir(made.root)
    return made


def pytest_collection_modifyitems(items):
    """Slow files start first, so that no process is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name in QUICK_FOLDERS)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip any test that lays out a PDF")


def pytest_sessionfinish(session):
    gc.freeze()  # or pytest would go through every object five times on its way out
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails the run in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
