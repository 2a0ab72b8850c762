"""A look's colours for light and dark screens, adjusted until text on them can be read."""

from sheetpress.render.looks.look import (
    BLACK,
    LEGIBLE,
    WHITE,
    Look,
    black_or_white,
    contrast,
    legible,
    mix,
)


def palettes(look: Look) -> dict[str, dict[str, str]]:
    """The CSS variables for `light` and `dark`."""
    own = look.colours
    edge, highlight = own["edge"], own["highlight"]
    deep = legible(edge if black_or_white(edge) == WHITE else own["ink"], WHITE, 11)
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
    on_band = legible(look.colours["ink"], band, 7) if black_or_white(band) == BLACK else WHITE
    titles = (one for one in (highlight, accent) if contrast(one, band) >= LEGIBLE)
    return colours | {
        "ink": legible(colours["ink"], well, 9),
        "muted": legible(colours["muted"], well),
        "link": legible(colours["link"], well),
        "accent": accent,
        "on-accent": black_or_white(accent),
        "bar": legible(accent, colours["panel"], 3),
        "highlight": highlight,
        "on-highlight": legible(look.colours["ink"], highlight, 7),
        "on-band": on_band,
        "band-title": next(titles, on_band),
    }
