"""The picture that chat programs show beside a link to the site."""

import io
import textwrap
from functools import lru_cache
from pathlib import Path

from sheetpress.render.looks.look import Look
from sheetpress.render.site.palette import palettes

_WIDTH, _HEIGHT, _MARGIN = 1200, 630, 90


def preview(title: str, look: Look) -> bytes:
    colours, fonts = palettes(look)["light"], look.fonts
    highest = max(title, default="")
    font = fonts.display_file if highest <= "\xff" else fonts.bold_file
    # Our fonts end at Cyrillic; a frame with no words is better than a row of boxes.
    words = "".join(c for c in title if c < "\u0530" or "\u1e00" <= c < "\u2100")
    return _drawn(words, font, colours["band"], colours["band-title"])


@lru_cache(maxsize=16)
def _drawn(title: str, font_file: Path, ground: str, ink: str) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    picture = Image.new("RGB", (_WIDTH, _HEIGHT), ground)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((36, 36, _WIDTH - 36, _HEIGHT - 36), 40, outline=ink, width=8)
    lines = "\n".join(textwrap.wrap(title, 18, max_lines=4, placeholder="…"))
    for size in range(180, 20, -10):
        font = ImageFont.truetype(font_file, size)
        _, _, width, height = pen.multiline_textbbox((0, 0), lines, font)
        if width <= _WIDTH - 2 * _MARGIN and height <= _HEIGHT - 2 * _MARGIN:
            break
    pen.multiline_text((_WIDTH / 2, _HEIGHT / 2), lines, ink, font, "mm", align="center")
    saved = io.BytesIO()
    picture.save(saved, "png")
    return saved.getvalue()
