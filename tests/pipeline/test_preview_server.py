import http.client
import socket
import sys
from threading import Thread

import pytest

from sheetpress.pipeline.preview.server import PreviewServer
from sheetpress.pipeline.preview.state import State


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(monkeypatch, platform, reuses):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        server = PreviewServer(0, State(), lambda deck, card: None, str)

    with server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_only_the_previews_own_page_can_open_the_output_folder():
    opened = []
    with PreviewServer(0, State(), lambda deck, card: None, lambda: opened.append(1)) as server:
        for origin, status in (("https://example.org", 403), (server.address[:-1], 200)):
            Thread(target=server.handle_request).start()
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("POST", "/output", headers={"Origin": origin})
            assert connection.getresponse().status == status
            connection.close()
    assert opened == [1]
