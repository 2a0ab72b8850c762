"""A look's colours for light and dark screens, adjusted until text on them can be read."""

from functools import cache

from sheetpress.render.look import Look, mix

WHITE, BLACK = "#ffffff", "#000000"
_LEGIBLE = 4.6  # WCAG asks for 4.5


def palettes(look: Look) -> dict[str, dict[str, str]]:
    """The CSS variables for `light` and `dark`."""
    own = look.colours
    edge, highlight = own["edge"], own["highlight"]
    deep = legible(edge if on(edge) == WHITE else own["ink"], WHITE, 11)
    light = _palette(
        page=mix(highlight, WHITE, 0.92),
        panel=WHITE,
        well=mix(highlight, WHITE, 0.76),
        band=edge,
        ink=own["ink"],
        muted=own["muted"],
        link=own["accent"],
        line=mix(own["rule"], WHITE, 0.3),
        look=look,
    )
    dark = _palette(
        page=mix(deep, "#0b0b0d", 0.7),
        panel=mix(deep, "#1b1b1f", 0.62),
        well=mix(deep, "#303036", 0.45),
        band=deep,
        ink=mix(highlight, WHITE, 0.88),
        muted=mix(own["rule"], deep, 0.1),
        link=highlight,
        line=mix(deep, "#77777c", 0.4),
        look=look,
    )
    return {"light": light, "dark": dark}


def _palette(look: Look, **colours: str) -> dict[str, str]:
    """Of the three grounds, `well` is the hardest to read on."""
    well, band = colours["well"], colours["band"]
    accent, highlight = look.colours["accent"], look.colours["highlight"]
    on_band = legible(look.colours["ink"], band, 7) if on(band) == BLACK else WHITE
    return colours | {
        "ink": legible(colours["ink"], well, 9),
        "muted": legible(colours["muted"], well),
        "link": legible(colours["link"], well),
        "accent": accent,
        "on-accent": on(accent),
        "bar": legible(accent, colours["panel"], 3),
        "highlight": highlight,
        "on-highlight": legible(look.colours["ink"], highlight, 7),
        "on-band": on_band,
        "band-title": highlight if contrast(highlight, band) >= _LEGIBLE else on_band,
    }


def on(ground: str) -> str:
    """White where it can be read, else black, which then always can."""
    return WHITE if contrast(WHITE, ground) >= 4.5 else BLACK


def legible(colour: str, ground: str, ratio: float = _LEGIBLE) -> str:
    """`colour`, made just dark or light enough to stand out from `ground`."""
    steps = (mix(colour, on(ground), step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, ground) >= ratio), on(ground))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _luminance(colour: str) -> float:
    """By WCAG's own curve, since the thresholds are theirs."""
    shares = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
