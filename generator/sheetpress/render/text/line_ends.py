"""In Chinese and Japanese, the end of a typed line is no space."""

import re

from sheetpress.model.text.scripts import UNSPACED

_TAGS = r"(?></?(?:a|b|i|em|strong|del|mark|span)\b[^<>]*>)*+"
_SIGN = f"[{UNSPACED}“”‘’…—]"
_LINE_END = re.compile(
    rf"(<pre\b.*?</pre>)|([{UNSPACED}]{_TAGS}|{_SIGN}{_TAGS}(?= ?\n *{_TAGS}[{UNSPACED}]))"
    rf" ?\n *(?={_TAGS}{_SIGN})",
    re.DOTALL,
)


def with_lines_joined(html: str) -> str:
    return html if html.isascii() else _LINE_END.sub(lambda found: found[1] or found[2], html)
