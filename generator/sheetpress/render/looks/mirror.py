"""Turns a sheet's styles over for a right-to-left page, so that a design is written only once."""

import re

_DECLARATION = re.compile(r"(?<=[{;])(\s*)([a-z-]+)(\s*:)([^;{}]*)(?=[;}])")
_SIDE = re.compile(r"\b(left|right)\b")
_MARGIN_BOX = re.compile(r"@(?:top|bottom)-(?:left|right)\b")
_POSITION = re.compile(r"(no-repeat )(\d+)%?(?= )")
_FOUR_SIDES = ("margin", "padding", "border-width", "border-style", "border-color")


def mirrored(css: str, direction: str) -> str:
    """Logical properties, such as `margin-inline-start`, turn by themselves and are left alone."""
    if direction == "ltr":
        return css
    return _DECLARATION.sub(_declaration, _MARGIN_BOX.sub(lambda at: _swapped(at[0]), css))


def _swapped(text: str) -> str:
    return _SIDE.sub(lambda at: "right" if at[0] == "left" else "left", text)


def _declaration(found: re.Match[str]) -> str:
    space, name, colon, value = found.groups()
    parts = value.split()
    if name in _FOUR_SIDES and len(parts) == 4 and "(" not in value:
        value = " {0} {3} {2} {1} ".format(*parts)
    elif name == "border-radius" and len(parts) == 4:
        value = " {1} {0} {3} {2} ".format(*parts)
    elif name in ("text-align", "float", "clear"):
        value = _swapped(value)
    elif name == "background":
        value = _POSITION.sub(lambda at: f"{at[1]}{100 - int(at[2])}%", value)
    return f"{space}{_swapped(name)}{colon}{value}"
