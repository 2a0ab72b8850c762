"""Makes someone's SVG icon safe to put straight into a page, in the colour of the text."""

import base64
import re
from xml.etree.ElementTree import Element

from markupsafe import Markup

from sheetpress.render.pictures.svg import parse_svg, size_of
from sheetpress.render.pictures.svg_hidden import tag_of, visible_svg

_SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon"}
_PAINTS = ("fill", "stroke")
_STYLES = {
    *_PAINTS,
    *("opacity", "fill-opacity", "fill-rule", "stroke-opacity", "stroke-width", "stroke-linecap"),
    *("stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "display"),
}
_GEOMETRY = {"d", "points", "transform", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_GEOMETRY |= {"x1", "y1", "x2", "y2"}
_VIEW_BOX = re.compile(r"\s*(?:[-+\d.eE]+[\s,]+){3}[-+\d.eE]+\s*")
_BLACK = ("#000", "#000000", "black", "rgb(0,0,0)", "currentcolor")
# A download from game-icons.net is white on this black square.
_GROUND = "M0 0h512v512H0z"


def inline_svg(content: bytes, colour: str) -> Markup:
    """One of a single colour takes `colour`. Raises PictureError.

    Plain shapes are copied. Anything more is sealed in an image, where it cannot run or fetch.
    """
    content, root = visible_svg(parse_svg(content))
    width, height = size_of(root)
    view = root.get("viewBox", "")
    view = view if _VIEW_BOX.fullmatch(view) else f"0 0 {width:g} {height:g}"
    if len(root) > 1 and root[0].get("d") == _GROUND and root[0].get("fill", "#000") in _BLACK:
        root.remove(root[0])
    if _is_plain(root):
        shapes = _copy(root, colour if len(set(_paints(root, {"fill": "#000"}))) < 2 else None)
    else:
        drawing = base64.b64encode(content.replace(b"currentColor", colour.encode())).decode()
        view = f"0 0 {width:g} {height:g}"
        image = '<image width="{:g}" height="{:g}" href="data:image/svg+xml;base64,{}"/>'
        shapes = Markup(image.format(width, height, drawing))
    # WeasyPrint sizes a drawing by its view, so that is square, as Lucide's are.
    return Markup(
        '<svg class="icon" viewBox="{0}" color="{1}" aria-hidden="true">{2}</svg>'
    ).format(_squared(view), colour, shapes)


def _squared(view: str) -> str:
    try:
        left, top, width, height = map(float, view.replace(",", " ").split())
    except ValueError:
        return view
    side = max(width, height)
    return f"{left - (side - width) / 2:g} {top - (side - height) / 2:g} {side:g} {side:g}"


def _drawn(element: Element) -> list[Element]:
    return [one for one in element if tag_of(one) != "defs" or len(one)]


def _is_plain(element: Element) -> bool:
    refers = any("url" in value.lower() or "\\" in value for value in element.attrib.values())
    parts = _drawn(element)
    return not refers and all(tag_of(p) in _SHAPES - {"svg"} and _is_plain(p) for p in parts)


def _styles(element: Element) -> dict[str, str]:
    declared = (part.partition(":") for part in element.get("style", "").split(";"))
    given = element.attrib | {name.strip(): value.strip() for name, _, value in declared}
    return {name: value for name, value in given.items() if name in _STYLES}


def _paints(element: Element, inherited: dict[str, str]) -> list[str]:
    styles = inherited | _styles(element)
    if tag_of(element) in ("svg", "g"):
        return [paint for part in _drawn(element) for paint in _paints(part, styles)]
    own = (styles.get(name, "none").lower() for name in _PAINTS)
    return ["#000" if paint in _BLACK else paint for paint in own if paint != "none"]


def _copy(element: Element, colour: str | None) -> Markup:
    is_root = tag_of(element) == "svg"
    values = {} if is_root else {k: v for k, v in element.attrib.items() if k in _GEOMETRY}
    values |= ({"fill": "#000"} if is_root else {}) | _styles(element)
    if colour:
        values |= {name: colour for name in _PAINTS if values.get(name, "none") != "none"}
    attributes = Markup("").join(Markup(' {}="{}"').format(*pair) for pair in values.items())
    inside = Markup("").join(_copy(part, colour) for part in _drawn(element))
    return Markup("<{0}{1}>{2}</{0}>").format(
        "g" if is_root else tag_of(element), attributes, inside
    )
