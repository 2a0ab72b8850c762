"""Which inks print a colour of the screen. Amounts run from 0 to 1."""

import io
from collections.abc import Sequence
from functools import cache
from itertools import chain, product

import pikepdf
import pypdfium2
from PIL import Image, ImageCms, ImageFilter

from sheetpress.render.press.binder import draw_on, written

MOST_INK = 2.4
_AIM = 2.3  # leaves room for rounding, and for what JPEG adds
_DARKNESS_OF_BLACK = 0.87
_SWOP_STEPS, _PROFILE_STEPS, _ROUNDS = 17, 33, 24

Colour = tuple[float, ...]


class Inks:
    def __init__(self, profile: bytes | None) -> None:
        if profile:
            press = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            self.name = ImageCms.getProfileDescription(press).strip() or "The shop's profile"
            self._table = _table(_PROFILE_STEPS, _by_profile(press))
        else:
            self.name, self._table = "SWOP, coated paper", _swop_table()
        self.of_area = cache(self._of_area)

    def of_picture(self, picture: Image.Image) -> Image.Image:
        return picture.convert("RGB").filter(self._table)

    def of_text(self, colour: Colour) -> Colour:
        """A look's ink is a black with a tinge, which is not worth blurred letters."""
        if len(colour) == 3 and max(colour) < 0.32 and max(colour) - min(colour) < 0.18:
            return 0, 0, 0, 1
        return self.of_line(colour)

    def of_line(self, colour: Colour) -> Colour:
        """A thin mark blurs if four plates must meet on it, so grey is black ink alone."""
        if len(colour) == 3 and max(colour) - min(colour) < 0.07:
            return 0, 0, 0, min(1, (1 - sum(colour) / 3) / _DARKNESS_OF_BLACK)
        return self.of_area(colour)

    def _of_area(self, colour: Colour) -> Colour:
        """By the pictures' own table, so that a patch matches the colour around it."""
        if len(colour) == 4:
            return _limited(colour, MOST_INK)
        dot = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in colour))
        return tuple(amount / 255 for amount in self.of_picture(dot).tobytes())


def _limited(inks: Sequence[float], most: float) -> Colour:
    *colours, black = inks
    share = min(1, (most - black) / (sum(colours) or 1))
    return *(amount * share for amount in colours), black


def _grid(steps: int) -> list[Colour]:
    """Every colour of a table, with red changing fastest."""
    levels = [step / (steps - 1) for step in range(steps)]
    return [(red, green, blue) for blue, green, red in product(levels, repeat=3)]


def _table(steps: int, inks: Sequence[Sequence[float]]) -> ImageFilter.Color3DLUT:
    """What lies between colours that keep the limit keeps it too."""
    limited = [_limited(one, _AIM) for one in inks[:-1]]
    amounts = list(chain(*limited, (0, 0, 0, 0)))  # white is bare paper
    return ImageFilter.Color3DLUT(steps, amounts, channels=4, target_mode="CMYK")


def _row(mode: str, colours: Sequence[Sequence[float]]) -> Image.Image:
    values = bytes(round(part * 255) for colour in colours for part in colour)
    return Image.frombytes(mode, (len(colours), 1), values)


def _colours(row: Image.Image) -> list[Colour]:
    values, size = [value / 255 for value in row.tobytes()], len(row.mode)
    return [tuple(values[start : start + size]) for start in range(0, len(values), size)]


def _by_profile(press: ImageCms.ImageCmsProfile) -> list[Colour]:
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        press,
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    return _colours(transform.apply(_row("RGB", _grid(_PROFILE_STEPS))))


@cache
def _swop_table() -> ImageFilter.Color3DLUT:
    """No SWOP profile may be shipped, but PDFium shows inks as such a press prints them.

    So each colour's inks are corrected, round by round, until PDFium shows that colour.
    """
    wanted = _grid(_SWOP_STEPS)
    inks: list[Colour] = [(*(max(rgb) - part for part in rgb), 1 - max(rgb)) for rgb in wanted]
    for _ in range(_ROUNDS):
        inks = list(map(_corrected, inks, _as_printed(inks), wanted))
    return _table(_SWOP_STEPS, inks)


def _corrected(inks: Colour, shown: Colour, wanted: Colour) -> Colour:
    """Cyan takes away red, magenta green and yellow blue. Black replaces what all three share."""
    gain = 0.7 + inks[3]  # under black, the others do less
    colours = [inks[i] + gain * (shown[i] - wanted[i]) for i in range(3)]
    black = inks[3] + 0.4 * min(colours)
    return tuple(0 if amount < 0 else 1 if amount > 1 else amount for amount in (*colours, black))


def _as_printed(inks: Sequence[Colour]) -> list[Colour]:
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(len(inks), 3))
    swatches = pdf.make_stream(
        _row("CMYK", inks).tobytes(),
        Subtype=pikepdf.Name.Image,
        Width=len(inks),
        Height=1,
        ColorSpace=pikepdf.Name.DeviceCMYK,
        BitsPerComponent=8,
    )
    draw_on(pdf, page.obj, [(swatches, f"{len(inks)} 0 0 3 0 0")])
    shown = pypdfium2.PdfDocument(written(pdf, compress_streams=False))[0].render().to_pil()
    return _colours(shown.convert("RGB").crop((0, 1, len(inks), 2)))
