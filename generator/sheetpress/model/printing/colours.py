"""Colours as people write them."""

import re

ROLES = ("accent", "ink", "edge", "highlight", "muted", "rule", "chip")
"""What a look has a colour for."""
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


def parse_colour(written: str) -> str | None:
    """A colour's name or code as `#rrggbb`."""
    if match := _HEX.fullmatch(written.strip().lower()):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
    from PIL import ImageColor

    try:
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(written.replace(" ", "")))
    except ValueError:
        return None
