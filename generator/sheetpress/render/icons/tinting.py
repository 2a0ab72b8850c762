"""A symbol's own picture, in the colour that the settings give it."""

import base64
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from sheetpress.render.icons.inline_svg import inline_svg
from sheetpress.render.pictures.images import is_svg
from sheetpress.render.pictures.rasters import shrunk

_LONGEST_SIDE = 256


def tinted(file: Path, colour: str) -> str:
    """Its `data:` address. Of a picture with no clear ground, the dark parts take the colour."""
    if is_svg(file):
        drawing = str(inline_svg(file.read_bytes(), colour))
        sized = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"'
        return _address("svg+xml", drawing.replace("<svg", sized, 1).encode())
    picture = Image.open(BytesIO(shrunk(file, _LONGEST_SIDE)[0])).convert("RGBA")
    shape = picture.getchannel("A")
    is_opaque = shape.getextrema() == (255, 255)
    coloured = Image.new("RGB", picture.size, colour)
    coloured.putalpha(ImageOps.invert(picture.convert("L")) if is_opaque else shape)
    coloured.save(content := BytesIO(), "PNG")
    return _address("png", content.getvalue())


def _address(form: str, content: bytes) -> str:
    return f"data:image/{form};base64,{base64.b64encode(content).decode()}"
