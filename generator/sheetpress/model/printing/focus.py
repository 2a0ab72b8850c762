"""Where a picture is cropped."""

import re
from contextlib import suppress

Point = tuple[float, float]

_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}
_SHARE = re.compile(r"(\d+(?:\.\d+)?)%")


def parse_focus(written: str) -> Point:
    """`50% 20%` or `top left`, as shares across and down. Raises ValueError with the cure."""
    words = written.lower().replace(",", " ").split()
    if words and (words[0] in _DOWN or words[-1] in _ACROSS):
        words = words[::-1] if words[1:] else ["centre", *words] if words[0] in _DOWN else words
    shares = [*map(_share, [*words, "centre"], (_ACROSS, _DOWN))]
    if len(words) not in (1, 2) or shares[0] is None or shares[1] is None:
        raise ValueError(
            f'"{written}" is not a point; write how far across and down it is, as in 50% 20%, '
            "or words such as top or bottom left"
        )
    return shares[0], shares[1]


def _share(word: str, ends: dict[str, float]) -> float | None:
    if match := _SHARE.fullmatch(word):
        return float(match[1]) / 100 if float(match[1]) <= 100 else None
    return 0.5 if word in ("centre", "center", "middle") else ends.get(word)


def crop(picture: Point, window: Point, focus: str = "") -> Point:
    """The share of its excess that a covering picture loses at the left, and at the top.

    The focus comes as near the window's middle as it can. By default that of an upright picture
    is where a portrait has its head.
    """
    point = 0.5, 0.2 if picture[1] >= picture[0] else 0.4
    with suppress(ValueError):  # there is none, or it is in a file that was not to be checked
        point = parse_focus(focus)
    scale = max(window[0] / picture[0], window[1] / picture[1])

    def share(side: int) -> float:
        length = picture[side] * scale
        excess = length - window[side]
        return min(max((point[side] * length - window[side] / 2) / max(excess, 0.01), 0), 1)

    return share(0), share(1)
