"""Chinese and Japanese, which put no spaces between their words."""

import re

UNSPACED = (
    "\u2e80-\u303f\u3041-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff9f"
    "\U00020000-\U0003ffff"
)
"""Their characters, to go between a pattern's square brackets. That is slow to compile."""

_GAP = rf"(?<=[{UNSPACED}])\s+(?=[{UNSPACED}])"


def may_be_unspaced(text: str) -> bool:
    return not text.isascii() and max(text) >= UNSPACED[0]


def unbroken_parts(text: str) -> list[str]:
    """The stretches that a line cannot end within: words, and in these scripts, characters."""
    return re.findall(rf"[^\s{UNSPACED}]+|\S", text) if may_be_unspaced(text) else text.split()


def without_folds(text: str, typed: str) -> str:
    """Without the spaces that YAML put in `text` for the ends of the lines that were `typed`."""
    gaps = iter(re.findall(_GAP, typed))
    return re.sub(
        _GAP, lambda gap: "" if "\n" in next(gaps, "") and gap[0] == " " else gap[0], text
    )
