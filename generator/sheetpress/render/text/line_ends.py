"""In Chinese and Japanese, the end of a typed line is no space."""

import re

from sheetpress.model.text.scripts import UNSPACED, may_be_unspaced

_TAGS = r"(?></?(?:a|b|i|em|strong|del|mark|span)\b[^<>]*>)*+"
_SIGN = f"[{UNSPACED}“”‘’…—]"
_LINE_END = (
    rf"(?s)(<pre\b.*?</pre>)|([{UNSPACED}]{_TAGS}|{_SIGN}{_TAGS}(?= ?\n *{_TAGS}[{UNSPACED}]))"
    rf" ?\n *(?={_TAGS}{_SIGN})"
)


def with_lines_joined(html: str) -> str:
    if not may_be_unspaced(html):
        return html
    return re.sub(_LINE_END, lambda found: found[1] or found[2], html)
