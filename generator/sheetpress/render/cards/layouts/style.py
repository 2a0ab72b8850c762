"""A region's colours and type, once its defaults, the look and the theme have had their say."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.printing.layout import Region
from sheetpress.render.cards.layouts.contents import colour_value, is_main, shows
from sheetpress.render.cards.layouts.geometry import Box
from sheetpress.render.cards.layouts.shapes import is_token
from sheetpress.render.cards.layouts.typefaces import Typeface
from sheetpress.render.looks.look import BLACK, WHITE, Look, TypeStyle, legible, mix

NAMED_COLOURS = (
    *("type", "tint", "shade", "paper", "none"),
    *("accent", "ink", "edge", "highlight", "muted", "rule"),
)
"""Those that follow the card's type or the game's look."""
_LEAST_LABEL, _LARGEST_NAME = 7.01, 16


class Palette:
    """The colours of one card. `values` are those of its own that its layout paints with."""

    def __init__(self, look: Look, style: TypeStyle, values: Mapping[str, str]) -> None:
        self.look, self.values = look, values
        self._named = {
            **look.colours,
            "type": style.colour,
            "tint": style.tint,
            "shade": mix(style.colour, BLACK, 0.6),
            "paper": look.paper,
        }

    def colour(self, written: str) -> str | None:
        if name := colour_value(written):
            written = self.values.get(name) or "type"
        word = written.lower()
        return self._named.get(word) if word in NAMED_COLOURS else parse_colour(written)

    def fill(self, region: Region) -> str | None:
        if region.fill.lower() == "none" or not (region.fill or self._is_bare_shape(region)):
            return None
        return WHITE if self.look.ink_saver else self.colour(region.fill or "paper")

    def border(self, region: Region) -> str | None:
        if self.look.ink_saver:
            return BLACK if region.border or self.fill(region) else None
        bare = self._is_bare_shape(region) and not region.fill
        return self.colour(region.border or "ink") if region.border or bare else None

    def text(self, region: Region, ground: str | None) -> str:
        """A colour that follows the type or the look is kept readable on a known `ground`."""
        if self.look.ink_saver:
            return BLACK
        chosen = self.colour(region.colour) if region.colour else None
        if chosen and region.colour.lower() not in NAMED_COLOURS:
            return chosen
        if not ground:
            return chosen or self.look.colours["ink"]
        is_icon = region.icon or shows(region, "icon")
        return legible(chosen or self.look.on(ground), ground, 3 if chosen and is_icon else 4.5)

    @staticmethod
    def _is_bare_shape(region: Region) -> bool:
        """A shape that was given no colours must still be seen."""
        is_picture = region.picture or region.show == ("image",)
        return bool(region.shape) and not (region.border or is_picture)


@dataclass(frozen=True)
class Lettering:
    """`sizes` are those to try, largest first."""

    face: Typeface
    sizes: tuple[float, ...]
    align: str
    valign: str


def lettering(region: Region, box: Box, face: Typeface, look: Look, scale: float) -> Lettering:
    main, token = is_main(region), is_token(region.shape)
    prominent = not main and (token or region.font.lower() == "display")
    usual = min(_LARGEST_NAME * scale, box.height / 1.15) if prominent else look.body
    least = look.smallest if main else _LEAST_LABEL
    # Pango rounds sizes down.
    smallest = region.smallest or min(least, (region.size or least) + 0.01)
    if main and look.smallest > _LEAST_LABEL:  # large print outranks the layout
        smallest = max(smallest, look.smallest)
    largest = max(region.size * scale if region.size else usual, smallest)
    if look.smallest > _LEAST_LABEL:
        largest = max(largest, look.body if main else min(look.smallest, box.height / 1.15))
    steps = (round(largest - step / 2, 2) for step in range(round((largest - smallest) * 2)))
    return Lettering(
        face,
        (*steps, smallest),
        region.align or ("center" if token or region.shape in ("pill", "banner") else "start"),
        region.valign or ("top" if main or len(region.show) > 1 else "middle"),
    )
