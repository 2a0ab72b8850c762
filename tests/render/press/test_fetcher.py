"""Windows' paths, worked out on this computer."""

import nturl2path
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from sheetpress.render.press import fetcher

ROOTS = [PureWindowsPath(r"\\nas\games\club"), PureWindowsPath(r"C:\Python")]


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(fetcher, "url2pathname", nturl2path.url2pathname)


@pytest.mark.parametrize("path", [r"\\NAS\games\club\my map.png", r"C:\Python\font.ttf"])
def test_a_project_may_be_on_a_network_share(windows, path):
    assert fetcher.file_name(PureWindowsPath(path).as_uri(), ROOTS) == path


@pytest.mark.parametrize(
    "url", ["file://other/games/a", "file:////other/games/a", "file://nas/b/a"]
)
def test_no_other_share_is_looked_at(windows, url):
    with pytest.raises(ValueError, match="only files in the project"):
        fetcher.file_name(url, ROOTS)


def test_other_systems_have_no_shares():
    with pytest.raises(ValueError, match="only files in the project"):
        fetcher.file_name("file://nas/club/a.png", [PurePosixPath("/nas/club")])
