"""Serves the preview to this computer alone. All that it gives is in memory, or our own."""

import errno
import json
import mimetypes
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.problem import ComputerError
from sheetpress.pipeline.preview import answers, pdfs
from sheetpress.pipeline.preview.state import SECONDS_A_POLL, State, View

DEFAULT_PORT = 8000
_HOST = "127.0.0.1"
_PORTS_TO_TRY = 20
_MOST_PAGES_ON_SCREEN = 60
_USUAL_WIDTH = 1200
_OWN_FILES = TEMPLATES / "preview"
# Windows takes these from its registry, where they are often wrong.
_KINDS = {"html": "text/html; charset=utf-8", "js": "text/javascript", "css": "text/css"}

CardDetails = Callable[[str, str], answers.Answer | None]
"""The close-up of a card, from its deck's path and its key."""


class PreviewServer(ThreadingHTTPServer):
    def __init__(
        self, port: int | None, state: State, card: CardDetails, show_output: Callable[[], object]
    ) -> None:
        """With no `port`, takes the first free one from DEFAULT_PORT on."""
        self.state, self.card, self.show_output = state, card, show_output
        # On Windows this option shares a port that another program is listening on.
        self.allow_reuse_address = sys.platform != "win32"
        ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
        for candidate in ports:
            try:
                super().__init__((_HOST, candidate), _Handler)
            except OSError as error:
                reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            else:
                return
        raise ComputerError(f"cannot listen on port {ports[0]}: {reason}; choose another --port")

    @property
    def address(self) -> str:
        return f"http://{_HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections; that is no error."""


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    @property
    def _is_for_us(self) -> bool:
        # A web page elsewhere can point its own host name at this computer.
        return self.headers.get("Host", "").partition(":")[0] in (_HOST, "localhost")

    def do_POST(self) -> None:
        is_from_us = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        if self._is_for_us and is_from_us and self.path == "/output":
            self._send_json(self.server.show_output())
        else:
            self.send_error(HTTPStatus.FORBIDDEN)

    def do_GET(self) -> None:
        if not self._is_for_us:
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        parts = urlsplit(self.path)
        address, query = unquote(parts.path).lstrip("/"), dict(parse_qsl(parts.query))
        first, _, rest = address.partition("/")
        state = self.server.state
        if address == "live.json":
            self._send_news(query)
        elif address == "search.json":
            self._send_json(answers.search(state, query.get("for", "")))
        elif address == "card.json":
            self._send_json(self.server.card(query.get("deck", ""), query.get("card", "")))
        elif first == "live" and rest in (file.name for file in _OWN_FILES.iterdir()):
            self._send((_OWN_FILES / rest).read_bytes(), rest)
        elif first == "picture" and (page := state.page(rest)):
            width = max(_number(query.get("width"), _USUAL_WIDTH), 16)
            state.page_width = state.page_width if rest in state.close_ups else width
            self._send(pdfs.picture(page, width), "page.jpg", cache="max-age=86400, immutable")
        elif not address or first == "preview":
            self._send_frame(HTTPStatus.OK)
        elif first == "site":
            self._send_site(address)
        else:
            self._send_pdf(address)

    def log_message(self, format: str, *args: Any) -> None:
        """Only the command line prints."""

    def _send_news(self, query: dict[str, str]) -> None:
        """Holds the answer back until there is something after the version that the tab has."""
        state, shown = self.server.state, query.get("shown", "")
        first = _number(query.get("first"), 0)
        count = min(max(_number(query.get("count"), 1), 1), _MOST_PAGES_ON_SCREEN)
        if tab := query.get("tab"):
            state.note_view(tab, View(shown, range(first, first + count)))
        state.wait(lambda: state.version != query.get("after"), SECONDS_A_POLL)
        self._send_json(answers.news(state, shown, query.get("has", "")))

    def _send_pdf(self, path: str) -> None:
        """The pages on screen may be ahead of their PDF, so it is waited for."""
        state = self.server.state

        def is_settled() -> bool:
            document = state.documents.get(path)
            return document.target not in state.pending if document else not state.pending

        if path.endswith(".pdf"):
            state.wait(is_settled)
        if (document := state.documents.get(path)) and document.pdf:
            self._send(document.pdf, path)
        else:
            self._send_frame(HTTPStatus.NOT_FOUND)

    def _send_site(self, path: str) -> None:
        state = self.server.state
        is_download = path.startswith("site/downloads/")
        state.wait(lambda: "site" not in state.pending or (state.site and not is_download))
        with state.lock:
            site, stamp, renamed = state.site, state.site_stamp, state.renamed.get(path)
        index = f"{path.rstrip('/')}/index.html"
        # The site looks for `data-built`, and keeps no copy of itself if it is there.
        script = f'<script type="module" src="/live/site.js" data-built="{stamp}"></script>'
        if path in site:
            self._send(site[path] + script.encode() * path.endswith(".html"), path)
        elif index in site or renamed:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(renamed or index)}")
            self.end_headers()
        else:
            page = (_OWN_FILES / "missing.html").read_bytes() + script.encode()
            self._send(page, "missing.html", HTTPStatus.NOT_FOUND)

    def _send_frame(self, status: HTTPStatus) -> None:
        self._send((_OWN_FILES / "index.html").read_bytes(), "index.html", status)

    def _send_json(self, answer: object) -> None:
        self._send(json.dumps(answer, separators=(",", ":")).encode(), "answer.json")

    def _send(
        self, content: bytes, name: str, status: HTTPStatus = HTTPStatus.OK, cache: str = "no-store"
    ) -> None:
        kind = _KINDS.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
        self.send_response(status)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", cache)
        self.end_headers()
        self.wfile.write(content)


def _number(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 9 else otherwise
