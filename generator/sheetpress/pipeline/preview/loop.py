"""Edit, look, edit: serves the output, and builds it again after every save."""

from collections.abc import Callable
from threading import Thread
from typing import Any

from sheetpress.model.problem import ComputerError, UsageError
from sheetpress.model.result import Result
from sheetpress.pipeline.building import build
from sheetpress.pipeline.checking import open_project
from sheetpress.pipeline.preview.server import PreviewServer
from sheetpress.pipeline.preview.watching import saves
from sheetpress.render.press.pool import keep_warm

Listener = Callable[[str, Result | Exception], None]
"""Told the preview's address and how a build went."""


def serve(listener: Listener, port: int | None = None, **options: Any) -> None:
    """Runs until interrupted. `options` are those of `build`."""
    project, _ = open_project(options.get("paths"), options.get("output"))
    port = project.settings.get("serve", {}).get("port") if port is None else port
    with PreviewServer(project, port) as server, keep_warm():
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            for count, _ in enumerate(saves(project)):
                try:
                    result = build(targets=("cards", "sheets", "site"), **options)
                except (UsageError, ComputerError) as error:
                    if not count:
                        raise
                    server.show_failure(str(error))
                    listener(server.address, error)
                else:
                    server.show(result)
                    listener(server.address, result)
        finally:
            server.shutdown()
