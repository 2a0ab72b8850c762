"""Chinese and Japanese, which put no spaces between their words."""

import re

UNSPACED = (
    "\u2e80-\u303f\u3041-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff9f"
    "\U00020000-\U0003ffff"
)
"""Their characters and punctuation, to go between a pattern's square brackets."""

_UNBROKEN = re.compile(rf"[^\s{UNSPACED}]+|\S")


def unbroken_parts(text: str) -> list[str]:
    """The stretches that a line cannot end within: words, and in these scripts, characters."""
    return text.split() if text.isascii() else _UNBROKEN.findall(text)
