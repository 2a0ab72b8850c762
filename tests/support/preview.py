"""`serve` as a process of its own, with its output going to a log in the project."""

import json
import re
import signal
import time
from contextlib import contextmanager
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import psutil


class Preview:
    def __init__(self, process, log):
        self.process, self.log = process, log
        while not (found := re.search(r"http://\S+", log.read_text())):
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
        self.address = found[0]

    def get(self, path, **query):
        address = f"{self.address}{path}?{urlencode(query)}"
        with build_opener(ProxyHandler({})).open(address) as answer:
            return answer.read()

    def news(self, **query):
        return json.loads(self.get("live.json", **query))

    def until(self, condition, shown=""):
        """The first news that meets it."""
        news, deadline = self.news(shown=shown), time.monotonic() + 120
        while not condition(news):
            assert time.monotonic() < deadline, self.log.read_text()
            news = self.news(shown=shown, after=news["version"])
        return news

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()


@contextmanager
def serving(project, *arguments, log="serve.log"):
    with (project.root / log).open("w") as file:
        process = project.start("serve", "--port=0", "-j1", *arguments, stdout=file, stderr=file)
    preview = Preview(process, project.root / log)
    try:
        yield preview
        helpers = psutil.Process(process.pid).children(True) if process.poll() is None else []
    finally:
        code = preview.stop()
    assert code == 0, preview.log.read_text()
    assert not any(helper.is_running() for helper in helpers)
