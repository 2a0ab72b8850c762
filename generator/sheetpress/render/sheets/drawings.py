"""Small SVG helpers for templates."""

import re
from urllib.parse import quote

from markupsafe import Markup

from sheetpress.model.text.language import say

_QUIET_MODULES = 3
_DRAWING = re.compile(r'(<svg[^>]*viewBox="([-\d.]+) \S+ ([\d.]+) [^>]*>)(.*)</svg>', re.DOTALL)


def css_url(svg: str, mirrored: bool = False) -> str:
    """An inline `<svg>` as a CSS image."""
    if mirrored and (found := _DRAWING.fullmatch(svg.strip())):
        opening, left, width, drawing = found.groups()
        turn = f"matrix(-1 0 0 1 {2 * float(left) + float(width)} 0)"
        svg = f'{opening}<g transform="{turn}">{drawing}</g></svg>'
    document = svg.strip().replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return f'url("data:image/svg+xml,{quote(document)}")'


def qr_code(address: str) -> Markup:
    """Black on white, with the address as its title. Empty if no code can hold so much."""
    import segno

    try:
        rows = segno.make_qr(address, error="l").matrix
    except segno.DataOverflowError:
        return Markup()
    modules = "".join(
        f"M{x + _QUIET_MODULES} {y + _QUIET_MODULES}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return Markup(
        '<svg viewBox="0 0 {0} {0}"><title>{1}</title>'
        '<rect width="{0}" height="{0}" fill="#fff"/><path d="{2}"/></svg>'
    ).format(len(rows) + 2 * _QUIET_MODULES, say("QR code for {address}", address=address), modules)
