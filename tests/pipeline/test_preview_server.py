import socket
import sys

import pytest

from sheetpress.load.project import find_project
from sheetpress.pipeline.preview.server import PreviewServer


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(project, monkeypatch, platform, reuses):
    found, _ = find_project(())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        server = PreviewServer(found, 0)

    with server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
