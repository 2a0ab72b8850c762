"""Pictures as CMYK objects of a PDF, each made once."""

import io
import zlib

import pikepdf
from pikepdf import Array, Name, Object
from PIL import Image, ImageChops

from sheetpress.render.pdfx.inks import MOST_INK, Inks
from sheetpress.render.press.fingerprint import digest

_WORTH_A_JPEG = 150_000


def is_plain(image: Object) -> bool:
    """Whether it is opaque, and its numbers are simply its colours."""
    return (
        not {"/SMask", "/Mask", "/Decode"} & image.keys()
        and image.get("/ColorSpace") in (Name.DeviceRGB, Name.DeviceGray)
        and image.get("/BitsPerComponent") == 8
    )


class CmykPictures:
    def __init__(self, pdf: pikepdf.Pdf, inks: Inks) -> None:
        self.inks, self._pdf = inks, pdf
        self._made: dict[object, Object] = {}

    def of_image(self, image: Object) -> Object:
        if image.objgen not in self._made:
            assert isinstance(image, pikepdf.Stream)
            self._made[image.objgen] = self.of_pixels(pikepdf.PdfImage(image).as_pil_image())
        return self._made[image.objgen]

    def of_pixels(self, pixels: Image.Image) -> Object:
        key = pixels.size, digest(pixels.tobytes())
        if key not in self._made:
            self._made[key] = self._embed(self.inks.of_picture(pixels))
        return self._made[key]

    def _embed(self, picture: Image.Image) -> Object:
        exact = zlib.compress(picture.tobytes(), 3)
        jpeg = _jpeg_within_limit(picture) if len(exact) > _WORTH_A_JPEG else None
        image = self._pdf.make_stream(
            exact,
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=picture.width,
            Height=picture.height,
            ColorSpace=Name.DeviceCMYK,
            BitsPerComponent=8,
            Filter=Name.FlateDecode,
        )
        if jpeg and len(jpeg) < len(exact):
            image.write(jpeg, filter=Name.DCTDecode)
            image.Decode = Array([1, 0] * 4)  # Pillow writes CMYK inverted, as Adobe does
        return image


def _jpeg_within_limit(picture: Image.Image) -> bytes | None:
    """JPEG overshoots at sharp edges, so the ink is measured as it will be decoded."""
    for quality in (92, 98):
        saved = io.BytesIO()
        picture.save(saved, "jpeg", quality=quality, subsampling=0)
        cyan, magenta, yellow, black = Image.open(saved).split()
        halves = ImageChops.add(cyan, magenta, 2), ImageChops.add(yellow, black, 2)
        # Halving twice rounds down, and decoders differ by a step.
        if not any(ImageChops.add(*halves, 2).histogram()[int(MOST_INK * 255 / 4) - 1 :]):
            return saved.getvalue()
    return None
