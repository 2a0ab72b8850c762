"""Lucide icons, as SVG to put straight into a page."""

import re
from functools import cache

from markupsafe import Markup

from sheetpress.model.icons import icon_archive, icon_names
from sheetpress.model.names import slug


@cache
def icon(name: str, colour: str = "currentColor", weight: float = 2) -> Markup:
    """A decorative `<svg class="icon">`. On paper, give its colour: none is inherited."""
    if slug(name) not in icon_names():
        raise ValueError(f'there is no icon "{name}"')
    drawing = icon_archive().read(f"{slug(name)}.svg").decode()
    shapes = re.sub(r"\s+", " ", re.sub(r"</?svg[^>]*>|<!--.*?-->", "", drawing)).strip()
    return Markup(
        '<svg class="icon" viewBox="0 0 24 24" fill="none" stroke="{0}" color="{0}" '
        'stroke-width="{1}" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        "{2}</svg>"
    ).format(colour, weight, Markup(shapes))
