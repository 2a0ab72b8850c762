"""A region's outline, as an SVG path to paint and as a PDF path to crop a picture by."""

from sheetpress.render.cards.layouts.geometry import Box

Outline = list[tuple[float, ...]]
"""Its first point, then a point for each line and three for each curve. y runs downward."""

_BULGE = 1 - 0.5523  # of the curve that is nearest to a quarter of a circle
_REGULAR = ("circle", "diamond")
_TEXT_SHARES = {
    "circle": (0.82, 0.74),
    "ellipse": (0.82, 0.74),
    "diamond": (0.62, 0.62),
    "hexagon": (0.86, 0.7),
    "shield": (0.84, 0.7),
}
"""How much of a token's width and height its text may take."""


def is_token(shape: str) -> bool:
    return shape in _TEXT_SHARES


def shape_box(shape: str, box: Box) -> Box:
    side = min(box.width, box.height)
    return box.resized(side, side) if shape in _REGULAR else box


def text_box(shape: str, box: Box, padding: float) -> Box:
    if is_token(shape):
        across, down = _TEXT_SHARES[shape]
        return box.resized(box.width * across, box.height * down)
    ends = min(box.width, box.height) * {"pill": 0.2, "banner": 0.35}.get(shape, 0)
    # A strip for one line needs its height more than it needs a margin.
    return box.inset(padding + ends, min(padding, box.height / 12))


def outline(shape: str, w: float, h: float, radius: float) -> Outline:
    notch = min(w, h) * 0.35
    match shape:
        case "diamond":
            return [(w / 2, 0), (w, h / 2), (w / 2, h), (0, h / 2)]
        case "hexagon":
            return [(w / 2, 0), (w, h / 4), (w, h * 0.75), (w / 2, h), (0, h * 0.75), (0, h / 4)]
        case "banner":
            return [(0, 0), (w, 0), (w - notch, h / 2), (w, h), (0, h), (notch, h / 2)]
        case "shield":
            foot = [(w, h * 0.78, w * 0.75, h * 0.92, w / 2, h)]
            foot += [(w / 4, h * 0.92, 0, h * 0.78, 0, h / 2)]
            return [(0, h * 0.1), (w / 2, 0), (w, h * 0.1), (w, h / 2), *foot]
        case "circle" | "ellipse":
            return _rounded(w, h, w / 2, h / 2)
    radius = min(w / 2, h / 2, h if shape == "pill" else radius)
    return _rounded(w, h, radius, radius) if radius else [(0, 0), (w, 0), (w, h), (0, h)]


def _rounded(w: float, h: float, x: float, y: float) -> Outline:
    a, b = x * _BULGE, y * _BULGE
    return [
        *((x, 0), (w - x, 0), (w - a, 0, w, b, w, y)),
        *((w, h - y), (w, h - b, w - a, h, w - x, h)),
        *((x, h), (a, h, 0, h - b, 0, h - y)),
        *((0, y), (0, b, a, 0, x, 0)),
    ]


def svg_path(steps: Outline) -> str:
    written = (f"{'LC'[len(step) > 2]}{' '.join(f'{n:.2f}' for n in step)}" for step in steps)
    return f"M{''.join(written)[1:]}z"


def pdf_clip(steps: Outline, height: float) -> str:
    operators: list[str] = []
    for step in steps:
        numbers = " ".join(f"{height - n if i % 2 else n:.2f}" for i, n in enumerate(step))
        operators.append(f"{numbers} {'lc'[len(step) > 2] if operators else 'm'}")
    return f"{' '.join(operators)} h W n"
