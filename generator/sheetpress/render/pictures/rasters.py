"""Pictures made of pixels: reading any sort of them, and shrinking them."""

import io
import math
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, UnidentifiedImageError

from sheetpress.render.mistakes import PictureError

MOST_PIXELS = 65_000_000
ON_SCREEN = 1400
_LONGEST_SIDE = 1_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")
_PHOTOGRAPHS, _JPEG = ("JPEG", "MPO", "WEBP"), (".jpg", ".jpeg")
_DEEP_GREYS = ("I", "I;16", "I;16B", "I;16L", "I;16N", "F")

Source = Path | io.BytesIO


class UnknownFormatError(PictureError):
    pass


class _Copy(NamedTuple):
    pixels: Image.Image
    is_photograph: bool
    orientation: int


def verify(source: Source) -> None:
    """Decodes the picture in full: a cut-off JPEG would print grey."""
    _copy(source, 256)


def shrunk(source: Source, longest: int, grey: bool = False) -> tuple[bytes, str]:
    """The picture upright, in sRGB, without its metadata and at most `longest` pixels a side.

    Returns it with its format, `jpeg` or `png`.
    """
    picture, photograph, orientation = _copy(source, longest)
    picture = picture.copy()
    picture.thumbnail((longest, longest))
    picture = _in_srgb(picture)
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    kind = "jpeg" if photograph and picture.mode == "RGB" else "png"
    if grey:
        picture = picture.convert("LA" if picture.mode == "RGBA" else "L")
    saved = io.BytesIO()
    picture.save(saved, kind, quality=90)
    return saved.getvalue(), kind


def pixel_size(path: Path) -> tuple[int, int]:
    """Its width and height when upright."""
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as picture:
        return picture.size[::-1] if _orientation(picture) > 4 else picture.size


def mean_colour(path: Path, *sides: float) -> tuple[str, float]:
    """That of a part, with how opaque it is. The left, top, right and bottom are from 0 to 1."""
    small = _thumbnail(path, path.stat().st_mtime_ns, path.stat().st_ctime_ns)
    left, top, right, bottom = (min(max(side, 0), 1) * (small.width - 1) for side in sides)
    *colour, alpha = small.resize((1, 1), box=(left, top, right + 1, bottom + 1)).tobytes()
    return f"#{bytes(colour).hex()}", alpha / 255


@lru_cache(maxsize=256)
def _thumbnail(path: Path, *version: int) -> Image.Image:
    return Image.open(io.BytesIO(shrunk(path, 64)[0])).convert("RGBA").resize((32, 32))


def _copy(source: Source, longest: int) -> _Copy:
    """Only a JPEG can be decoded small. Of any other, one copy serves a check and a site."""
    if isinstance(source, Path) and longest <= ON_SCREEN and source.suffix.lower() not in _JPEG:
        return _for_screen(source, source.stat().st_mtime_ns, source.stat().st_ctime_ns)
    return _decoded(source, longest)


@lru_cache(maxsize=2)
def _for_screen(path: Path, *version: int) -> _Copy:
    return _decoded(path, ON_SCREEN)


def _decoded(source: Source, longest: int) -> _Copy:
    too_many = PictureError(f"has over {MOST_PIXELS:,} pixels; save a smaller copy")
    # Importing WeasyPrint turns this on for the whole program.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as one:
            if one.width * one.height > MOST_PIXELS:
                raise too_many
            if max(one.size) > _LONGEST_SIDE:
                raise PictureError(f"is over {_LONGEST_SIDE:,} pixels long; save a smaller copy")
            width, height = (max(1, side * longest // max(one.size)) for side in one.size)
            one.draft(None, (width, height))
            one.load()
            return _Copy(_reduced(one, longest), one.format in _PHOTOGRAPHS, _orientation(one))
    except PictureError:
        raise
    except UnidentifiedImageError as error:
        message = "is not a picture that can be printed; save it as PNG or JPEG"
        raise UnknownFormatError(message) from error
    except Image.DecompressionBombError as error:
        raise too_many from error
    except Exception as error:  # decoders raise all sorts at a damaged file
        raise PictureError("is damaged or cut short; save it again") from error
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _orientation(picture: Image.Image) -> int:
    with suppress(Exception):  # damaged notes do not spoil the pixels
        return int(picture.getexif().get(ExifTags.Base.Orientation, 1)) % 9
    return 1


def _reduced(picture: Image.Image, longest: int) -> Image.Image:
    """A copy in RGB, RGBA or CMYK, with its profile alone, of at most twice `longest` a side."""
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    profile = picture.info.get("icc_profile") if picture.mode in (mode, "CMYK") else None
    if picture.mode in _DEEP_GREYS:
        picture = _eight_bit(picture)
    if picture.mode not in (mode, "CMYK"):
        picture = picture.convert(mode)
    picture = picture.reduce(math.ceil(max(picture.size) / (2 * longest)))
    picture.info = {"icc_profile": profile}
    return picture


def _in_srgb(picture: Image.Image) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile := picture.info["icc_profile"]:
        with suppress(ImageCms.PyCMSError, OSError, TypeError):  # then its numbers must do
            given = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.buildTransform(given, srgb, picture.mode, mode).apply(picture)
    picture.info.clear()
    return picture if picture.mode == mode else picture.convert(mode)


def _range_of(picture: Image.Image) -> tuple[float, float]:
    """The values that stand for black and white."""
    tags = getattr(picture, "tag_v2", {})
    low, high = 0.0, 2.0 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1
    if picture.mode in ("I", "F"):
        # These have no set range, so take the least of the usual ones that holds the picture.
        least, most = picture.getextrema()
        assert not isinstance(least, tuple) and not isinstance(most, tuple)
        low = min(least, 0)
        high = next((usual for usual in (1, 255, 65535) if most <= usual), most)
        if not math.isfinite(high - low):
            low, high = 0, 1
    return (high, low) if tags.get(ExifTags.Base.PhotometricInterpretation) == 0 else (low, high)


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion would clip all but the darkest greys to white."""
    black, white = _range_of(picture)
    whole = picture if picture.mode == "F" else picture.convert("I")
    scale = 255 / (white - black)
    grey = whole.convert("F").point(lambda value: (value - black) * scale + 0.5).convert("L")
    if (clear := grey.info.pop("transparency", picture.info.get("transparency"))) is not None:
        grey.putalpha(whole.point([255 * (value != clear) for value in range(65536)], "L"))
    return grey
