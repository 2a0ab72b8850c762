"""A PDF with every sort of colour and effect, and measuring ink."""

import io
import struct
from base64 import b64encode

from PIL import Image, ImageMath

PAGE = """
<title>Proof</title>
<style>
@page { size: 200pt 200pt; margin: 0 }
body { margin: 0; font-size: 9pt; color: #1c1a1f }
a { color: inherit }
div, img { position: absolute; margin: 0; width: 60pt; height: 40pt }
</style>
<div style="left: 5pt; top: 5pt"><a href="https://example.org">Plain</a></div>
<div style="left: 70pt; top: 5pt; background: #000"></div>
<div style="left: 135pt; top: 5pt; background: device-cmyk(1 1 1 1)"></div>
<div style="left: 5pt; top: 50pt; background: linear-gradient(#b3321d, #1d5fa6)">Graded</div>
<div style="left: 70pt; top: 50pt; background: rgba(35, 115, 63, 0.3)">Tinted</div>
<div style="left: 135pt; top: 50pt; background: oklch(60% 0.1 30)"></div>
<img style="left: 5pt; top: 95pt" src="CLEAR"><img style="left: 70pt; top: 95pt" src="SOLID">
<div style="left: 135pt; top: 95pt; opacity: 0.5; background: #96590a">Faded</div>
<div style="left: 5pt; top: 140pt; font-size: 20pt">HID</div>
<div style="left: 5pt; top: 140pt; background: #e9c46a"></div>
<hr style="border: 0">
<p style="break-before: page; color: #5c5862">Muted <b style="color: #b3261e">Red</b></p>
"""


def sampler():
    """Two pages: the first has effects, and the second none."""
    import weasyprint

    grey = Image.linear_gradient("L")
    solid = Image.merge("RGB", [grey.point(lambda value: value * 0.6), grey.rotate(90), grey])
    clear = solid.copy()
    clear.putalpha(grey)
    html = PAGE
    for name, picture in ("SOLID", solid.convert("L").convert("RGB")), ("CLEAR", clear):
        saved = io.BytesIO()
        picture.save(saved, "png")
        html = html.replace(name, f"data:image/png;base64,{b64encode(saved.getvalue()).decode()}")
    return weasyprint.HTML(string=html).write_pdf()


def most_ink(picture):
    """Of a CMYK picture, in per cent."""
    plates = dict(zip("cmyk", picture.split(), strict=True))
    total = ImageMath.lambda_eval(lambda p: p["c"] + p["m"] + p["y"] + p["k"], **plates)
    return total.getextrema()[1] / 2.55


def flooding_profile():
    """A printer's ICC profile that answers every colour with all of cyan, magenta and black."""
    one, ramp = struct.pack(">I", 1 << 16), bytes(range(256))
    identity = (one + bytes(12)) * 2 + one
    table = b"mft1" + bytes([0, 0, 0, 0, 3, 4, 2, 0]) + identity + ramp * 3
    table += bytes([255, 255, 0, 255]) * 8 + ramp * 4
    header = bytes(4) + b"\x02\x10\0\0prtrCMYKLab " + bytes(12) + b"acsp" + bytes(28)
    header = (header + struct.pack(">3I", 63190, 65536, 54061)).ljust(124, b"\0")
    tags = struct.pack(">I4sII", 1, b"B2A0", 144, len(table))
    return struct.pack(">I", 144 + len(table)) + header + tags + table
