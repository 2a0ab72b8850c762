"""Obsidian's `![[map.png]]`, rewritten as an ordinary picture."""

import re

from sheetpress.model.links import LINK, PICTURE_FILE, is_picture
from sheetpress.model.spans import only_prose

_SIZE = re.compile(r"\d+(?:x\d+)?")


def with_embedded_pictures(text: str) -> str:
    """After a `|` comes a description, or a size in pixels, which is left to the layout."""
    pieces: list[str] = []
    done = 0
    for match in filter(is_picture, LINK.finditer(only_prose(text))) if "![[" in text else ():
        file = PICTURE_FILE.match(match[1])
        assert file
        parts = (part.strip(" \\") for part in (match[2] or "").split("|"))
        words = " ".join(part for part in parts if not _SIZE.fullmatch(part))
        pieces += text[done : match.start()], f"[{words}](<{file[0].strip()}>)"
        done = match.end()
    return "".join(pieces) + text[done:]
