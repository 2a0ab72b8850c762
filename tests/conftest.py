import os
import signal

import pytest
from hypothesis import HealthCheck, Phase, settings

from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import keep_warm
from support.project import Project
from support.shared_layouts import shared_work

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


@pytest.fixture(scope="session", autouse=True)
def warm_workers():
    """Builds within a test process share their workers, which take a second to start."""
    with keep_warm():
        yield


@pytest.fixture(scope="session", autouse=True)
def plain_environment():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("GITHUB_WORKSPACE", "NO_COLOR", "MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
            patch.delenv(name, raising=False)
        # Or each process that a test starts would compile all of Sheetpress again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="module", autouse=True)
def shared_layouts(request):
    """Not for the tests of the press itself, which must see the work done."""
    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("quick"):
            patch.setattr(Press, "_work", lambda *_: pytest.skip("it lays out a PDF"))
        elif request.path.parent.name != "press":
            patch.setattr(Press, "_work", shared_work)
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    made = Project(tmp_path / "project")
    monkeypatch.chdir(made.root)
    return made


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip any test that lays out a PDF")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails the run in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
