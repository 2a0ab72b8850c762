"""Reading a built site, and serving one from a sub-path as a static host would."""

import threading
from contextlib import contextmanager, suppress
from html.parser import HTMLParser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os.path import normpath
from urllib.parse import unquote, urlsplit

SUB_PATH = "/club/rules/"


class Document(HTMLParser):
    """A page's elements, as tags with their attributes, and its words."""

    def __init__(self, path):
        super().__init__()
        self.elements, self._words = [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join("".join(self._words).split())
        self.ids = [attributes["id"] for _, attributes in self.elements if "id" in attributes]

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self._words.append(data)

    def values(self, tag, attribute):
        return [has[attribute] for name, has in self.elements if name == tag and attribute in has]


def pages_of(site):
    return {path: Document(path) for path in site.resolve().rglob("*.html")}


def dead_links(site, pages=None):
    """Each address within the site that names no file in it, or no anchor in that file."""
    site = site.resolve()
    files = {str(path) for path in site.rglob("*") if path.is_file()}
    pages = pages or pages_of(site)
    ids = {str(path): page.ids for path, page in pages.items()}
    dead = []
    for path, page in pages.items():
        for tag, attributes in page.elements:
            address = attributes.get("href") or attributes.get("src")
            parts = urlsplit(address or "")
            if not address or (parts.scheme and tag in ("a", "link")):
                continue
            target = normpath(f"{path.parent}/{unquote(parts.path) or path.name}")
            is_inside = target in files and not parts.path.startswith("/")
            if not is_inside or (parts.fragment and unquote(parts.fragment) not in ids[target]):
                dead.append((path.name, address))
    return dead


def files_holding(site, text):
    wanted = text.lower().encode()
    return [
        path.relative_to(site).as_posix()
        for path in site.rglob("*")
        if path.is_file() and wanted in path.name.lower().encode() + path.read_bytes().lower()
    ]


@contextmanager
def served(site, answering=None):
    """Yields its address on a loopback server, which hangs while the event `answering` is clear."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if answering:
                answering.wait(60)
            path = unquote(urlsplit(self.path).path)
            file = site / path.removeprefix(SUB_PATH)
            found = path.startswith(SUB_PATH) and file.is_file()
            file = file if found else site / "404.html"
            with suppress(ConnectionError):  # the browser has moved on
                self.send_response(200 if found else 404)
                self.send_header("Content-Type", self.guess_type(file))
                self.end_headers()
                self.wfile.write(file.read_bytes())

        def log_message(self, *arguments):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # a page asks for all its fonts at once

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()
