"""How a game looks in a theme: its colours, its fonts, and the colour and icon of each type."""

import re
import tomllib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.names import fold
from sheetpress.model.project import Project
from sheetpress.render.fonts import Fonts, choose_fonts

_PALE = 0.25  # the luminance above which white text stops reading on a colour
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


@dataclass(frozen=True)
class TypeStyle:
    """`colour` is a ground and `on_colour` reads on it; `tint` is a pale ground for dark text.

    `text` is the colour, darkened if need be to read on white.
    """

    colour: str
    on_colour: str
    tint: str
    icon: str
    text: str


@dataclass(frozen=True, eq=False)
class Look:
    """`colours` has accent, ink, edge, highlight, muted and rule, each as `#rrggbb`.

    Body text starts at `body` points and may shrink to `smallest`, which is also the size of
    labels. With `ink_saver`, every colour is black or white and nothing should be filled in.
    """

    system: str
    theme: str
    ink_saver: bool
    body: float
    smallest: float
    colours: Mapping[str, str]
    fonts: Fonts
    types: tuple[Mapping[str, Any], ...]
    own_colours: Mapping[str, str]

    def type_style(self, type: str, kind: str = "power") -> TypeStyle:
        """Types are free text: the first rule with one of its words decides, else a fixed draw."""
        words = set(re.findall(r"\w+", fold(type if kind == "power" else kind)))
        words |= {word.removesuffix("s") for word in words}
        rule = next((rule for rule in self.types if words & set(rule["words"])), None)
        if rule is None:
            spare = [rule for rule in self.types if not rule["words"]]
            rule = spare[zlib.crc32(fold(type).encode()) % len(spare)]
        if self.ink_saver:
            return TypeStyle("#000000", "#ffffff", "#ffffff", rule["icon"], "#000000")
        colour = self.own_colours.get(fold(type), rule["colour"])
        text = colour if luminance(colour) < _PALE else mix(colour, "#000000", 0.55)
        return TypeStyle(colour, self.on(colour), mix(colour, "#ffffff", 0.89), rule["icon"], text)

    def on(self, ground: str) -> str:
        """White or the ink's colour: whichever reads better on `ground`."""
        return "#ffffff" if luminance(ground) < _PALE else self.colours["ink"]


def make_look(project: Project, system: str, theme: str) -> Look:
    common, game, themed = _table("common"), _table(system), _table(f"themes/{theme}")
    values = common | game | themed
    own = {
        fold(name): colour
        for name, written in project.settings.get("colours", {}).items()
        if (colour := parse_colour(written))
    }
    colours = common["colours"] | game.get("colours", {})
    colours = {name: own.get(name, colour) for name, colour in colours.items()}
    return Look(
        system,
        theme,
        values["ink_saver"],
        values["body"],
        # Pango rounds sizes down, and 7 pt is a promise.
        values["smallest"] + 0.01,
        colours | themed.get("colours", {}),
        choose_fonts(project, values["display"]),
        (*game.get("types", ()), *common["types"]),
        own,
    )


def parse_colour(written: str) -> str | None:
    """A colour's name or code as `#rrggbb`."""
    if match := _HEX.fullmatch(written.strip().lower()):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
    from PIL import ImageColor

    try:
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(written.replace(" ", "")))
    except ValueError:
        return None


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` (0 to 1) of `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def luminance(colour: str) -> float:
    red, green, blue = ((value / 255) ** 2.2 for value in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def _table(folder: str) -> dict[str, Any]:
    path = TEMPLATES / folder / "look.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
