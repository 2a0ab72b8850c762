"""Lines to write on, as PDF operators. CSS cannot run them on to the foot of a page."""

from sheetpress.render.looks.look import Look


def ruled_lines(left: float, right: float, top: float, bottom: float, gap: float) -> str:
    """A path. Heights are from the page's lower edge."""
    heights = (top - line * gap for line in range(1, int((top - bottom + 1) // gap) + 1))
    return " ".join(f"{left:.2f} {y:.2f} m {right:.2f} {y:.2f} l" for y in heights)


def stroked(path: str, look: Look) -> str:
    colour = " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(look.colours["rule"][1:]))
    return f"/Artifact BMC q {colour} RG .4 w {path} S Q EMC\n" if path else ""
