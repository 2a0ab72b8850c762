"""Characters that would move, reorder or hide the words of a report."""

import re

_BREAKS = re.compile("[\t\n\r\u2028\u2029]")
_CONTROLS = "\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f\ufff9-\ufffb\ud800-\udfff"
_IN_TEXT = re.compile(f"[\0-\x1f{_CONTROLS}]")
_IN_JSON = re.compile(f"[\u2028\u2029{_CONTROLS}]")


def spelt_out(text: str) -> str:
    """One line, with each control or direction mark as its number: `<U+202E>`."""
    return _IN_TEXT.sub(lambda match: f"<U+{ord(match[0]):04X}>", _BREAKS.sub(" ", text))


def escaped_json(text: str) -> str:
    """The same JSON, with those characters as escapes."""
    return _IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
