"""Serves the output folder to this computer alone, with a script that keeps pages current."""

import errno
import json
import mimetypes
import os
import sys
from dataclasses import dataclass, replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.invisible import spelt_out
from sheetpress.model.problem import ComputerError
from sheetpress.model.project import Project
from sheetpress.model.result import Result
from sheetpress.pipeline.preview.pages import Pages, picture
from sheetpress.write import FOLDERS

DEFAULT_PORT = 8000
_HOST = "127.0.0.1"
_PORTS_TO_TRY = 20
_HTML = "text/html; charset=utf-8"


@dataclass(frozen=True)
class _State:
    """`built` changes with each good build. `problems` are each one's text and source line."""

    built: str = ""
    documents: tuple[str, ...] = ()
    failed: bool = False
    problems: tuple[tuple[str, str], ...] = ()


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, project: Project, port: int | None) -> None:
        """With no `port`, takes the first free one from DEFAULT_PORT on."""
        self.output, self.pages, self.state = project.output, Pages(project), _State()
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

    def show(self, result: Result) -> None:
        shown = result.errors or result.problems
        problems = [(spelt_out(str(problem)), spelt_out(problem.excerpt)) for problem in shown]
        state = replace(self.state, failed=not result.ok)
        if result.ok:
            paths = (file.relative_to(self.output).as_posix() for file in result.files)
            pdfs = tuple(p for p in paths if p.endswith(".pdf") and not p.startswith("site/"))
            state = _State(os.urandom(6).hex(), pdfs)
        self.state = replace(state, problems=tuple(problems))

    def show_failure(self, message: str) -> None:
        self.state = replace(self.state, failed=True, problems=((message, ""),))

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections; that is no error."""


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # A web page elsewhere can point its own host name at this computer.
        if self.headers.get("Host", "").partition(":")[0] not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        state, address = self.server.state, unquote(urlsplit(self.path).path).lstrip("/")
        first, _, rest = address.partition("/")
        if address == "live.json":
            problems = [{"text": text, "excerpt": excerpt} for text, excerpt in state.problems]
            answer = {"built": state.built, "failed": state.failed, "problems": problems}
            self._send(json.dumps(answer).encode(), "application/json")
        elif address == "live.js":
            self._send((TEMPLATES / "preview" / address).read_bytes(), "text/javascript")
        elif not address or first == "preview":
            self._document(state, rest or next(iter(state.documents), ""))
        elif first == "picture" and (jpeg := self._picture(rest)):
            self._send(jpeg, "image/jpeg")
        elif file := self._file(address):
            self._send_file(state, file)
        elif self._file(f"{address.rstrip('/')}/index.html"):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{urlsplit(self.path).path.strip('/')}/index.html")
            self.end_headers()
        else:
            self._document(state, address)

    def log_message(self, format: str, *args: Any) -> None:
        """Only the command line prints."""

    def _file(self, address: str) -> Path | None:
        output = self.server.output.resolve()
        try:
            path = (output / address).resolve()
            ours = any(path.is_relative_to(output / folder) for folder in FOLDERS)
            return path if ours and path.is_file() else None
        except (OSError, ValueError, RuntimeError):  # no file can have that name
            return None

    def _pdf(self, address: str) -> Path | None:
        return self._file(address) if address.endswith(".pdf") else None

    def _picture(self, address: str) -> bytes | None:
        number, _, rest = address.partition("/")
        pdf = self._pdf(rest)
        return picture(pdf, int(number)) if pdf and number.isdecimal() else None

    def _document(self, state: _State, shown: str) -> None:
        pdf = self._pdf(shown)
        page = self.server.pages.document(pdf, shown, list(state.documents), state.built)
        status = HTTPStatus.OK if pdf or not shown else HTTPStatus.NOT_FOUND
        self._send(_with_script(page.encode(errors="replace"), state), _HTML, status)

    def _send_file(self, state: _State, file: Path) -> None:
        if file.suffix == ".html":
            self._send(_with_script(file.read_bytes(), state), _HTML)
        else:
            kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
            self._send(file.read_bytes(), kind)

    def _send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(content)


def _with_script(page: bytes, state: _State) -> bytes:
    return page + f'<script src="/live.js" data-built="{state.built}"></script>'.encode()
