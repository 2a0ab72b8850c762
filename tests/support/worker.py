"""Runs in a test process's workers, so that their style sheets outlast a project."""

import re
from functools import cache

from sheetpress.render.press import worker

_MOST_SHEETS = 200
_kept = {}
_load = worker._load


def _load_and_keep():
    answer = _load()
    from sheetpress.render.looks.fonts import shipped_folders
    from sheetpress.render.press.engine import Engine

    parse = Engine.stylesheet
    everywhere = ("data:", *(folder.as_uri() for folder in shipped_folders()))

    @cache
    def needs_no_project(css):
        addresses = re.findall(r"""url\(["']?([^)]*)""", css)
        return "@import" not in css and all(one.startswith(everywhere) for one in addresses)

    def stylesheet(engine, css):
        if not needs_no_project(css):
            return parse(engine, css)
        if css not in _kept:
            _kept[css] = parse(engine, css)
            del engine._stylesheets[css]
        sheet = _kept[css] = _kept.pop(css)
        if len(_kept) > _MOST_SHEETS:
            del _kept[next(iter(_kept))]
        engine.record.files |= sheet.record.files
        engine.record.log += (one for one in sheet.record.log if one not in engine.record.log)
        return sheet

    Engine.stylesheet = stylesheet
    return answer


worker._load = _load_and_keep
worker._BATCHES_A_FULL_COLLECTION = 500  # each goes through all that is kept
