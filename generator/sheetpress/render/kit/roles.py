"""Gives an event's characters their roles. Only that event's kit is rendered from the result."""

from dataclasses import replace
from os.path import relpath
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from sheetpress.model.content.entry import Entry
from sheetpress.render.context import RenderContext
from sheetpress.render.markdown import images_in


def in_roles(rendering: RenderContext, event: Entry) -> RenderContext:
    def moved(text: Any, to: Entry) -> Any:
        """A picture is named from the event's file, and will be sought from the character's."""
        if isinstance(text, list):
            return [moved(one, to) for one in text]
        for written in set(images_in(text)) if event.source.path != to.source.path else ():
            if file := rendering.picture_file(event, written):
                path = PurePath(relpath(file, to.source.path.parent.resolve()))
                text = text.replace(written, quote(path.as_posix()))
        return text

    changed = {}
    for entry, (_, role) in rendering.games.view(event).story.roles.items():
        data = {key: value for key, value in entry.data.items() if key not in role}
        data |= {key: moved(value, entry) for key, value in role.items() if value}
        if "gm_notes" in role and entry.passages:
            data["gm_notes"] = "\n\n".join((data.get("gm_notes", ""), *entry.passages)).strip()
        changed[entry] = replace(entry, data=data)
    return rendering.with_library(rendering.library.with_changed(changed)) if changed else rendering
