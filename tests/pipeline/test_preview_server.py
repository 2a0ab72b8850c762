import socket
import sys

import pytest

from sheetpress.pipeline.preview.server import PreviewServer
from sheetpress.pipeline.preview.state import State


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(monkeypatch, platform, reuses):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        server = PreviewServer(0, State(), lambda deck, card: None)

    with server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
