"""A character in a link. templates/site/scripts/link.js is the browser's half.

After `#character=1.` comes a content file, as JSON, packed by zlib, in URL-safe base64; then a `z`,
since chat programs leave a last `-` or `_` out of a link. Besides `system`, one character (with any
`advances`) and the entries that its player wrote, the file may have `x-game`, the `fingerprint` of
the game that it was made for. With `x-update`, it is from a live sheet: the character has a name,
what is new in `advances`, `ledger` and `filled_in`, and under `counts`, the count of each track by
its key. `last_played` is the time of the player's last action. `x-starts` has the count at which
each track started, on the sheet that sent it, and `x-kind` is there if it is no character's.
"""

import base64
import json
import re
import zlib
from typing import Any
from urllib.parse import unquote

from sheetpress.load import limits

GAME_KEY, UPDATE_KEY, STARTS_KEY, KIND_KEY = "x-game", "x-update", "x-starts", "x-kind"
MOST_CHARACTERS, MOST_BYTES = 100_000, 250_000

_MARK = "#character="
_ADDRESS = re.compile(r"(?i)\s*<?(https?|file):/")
_PAYLOAD = re.compile(r"(?P<version>[0-9]{1,9})\.(?P<packed>[A-Za-z0-9_-]*)")
_AGAIN = "ask the player to send it again, or to send the file"
_DAMAGED = f"this link is damaged or cut short; {_AGAIN}"
_HUGE = "this link holds far more than a character; ask the player to send the file"


class LinkError(Exception):
    """The message is a whole sentence for the user."""


def is_link(text: str) -> bool:
    return _MARK in text or bool(_ADDRESS.match(text))


def read_link(link: str) -> dict[str, Any]:
    """The content in a link, whose address is never visited. Raises LinkError."""
    _, mark, rest = unquote(link).partition(_MARK)
    if not mark and "#copy=" in link:
        raise LinkError("this is the player's own copy; ask them to send it with the sheet's link")
    if not mark:
        raise LinkError(f'this link holds no character: all from its "#" on is missing; {_AGAIN}')
    # Mail wraps long lines, and a link may be pasted with the punctuation around it.
    match = _PAYLOAD.fullmatch("".join(rest.split()).rstrip(".,>)'\""))
    if match and match["version"] != "1":
        raise LinkError("this link was made by a newer Sheetpress; upgrade to read it")
    if match and len(match["packed"]) > MOST_CHARACTERS + 1:
        raise LinkError(_HUGE)
    if not match or not match["packed"].endswith("z"):
        raise LinkError(_DAMAGED)
    try:
        unpacker = zlib.decompressobj()
        packed = base64.urlsafe_b64decode(match["packed"][:-1] + "==")
        text = unpacker.decompress(packed, MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise LinkError(_HUGE)
        content = json.loads(text.decode()) if unpacker.eof else None
    except (ValueError, zlib.error, RecursionError):
        raise LinkError(_DAMAGED) from None
    if not isinstance(content, dict) or _is_deeper(content, limits.NESTING):
        raise LinkError(_DAMAGED)
    if not isinstance(content.get("system"), str):
        raise LinkError(_DAMAGED)
    return content


def _is_deeper(value: Any, depth: int) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(depth == 0 or _is_deeper(part, depth - 1) for part in parts)
