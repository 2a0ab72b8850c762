"""Pictures made of pixels: reading any sort of them, and shrinking them in little memory."""

import ctypes
import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import product
from pathlib import Path

from PIL import (
    ExifTags,
    Image,
    ImageCms,
    ImageFile,
    ImageOps,
    TiffImagePlugin,
    UnidentifiedImageError,
    _imaging,
)

from sheetpress.render import webp
from sheetpress.render.images import PictureError

MOST_PIXELS = 100_000_000
_LONGEST_SIDE = 1_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")
_TILE = 512
# A pixel takes four bytes, so a picture and its first smaller copy share 420 MB.
_MOST_PIXELS_HELD = 105_000_000
_MOST_PIXELS_A_COPY = 25_000_000
_DEEP_GREYS = ("I", "I;16", "I;16B", "I;16L", "I;16N", "F")

Source = Path | io.BytesIO

# The TIFF library would print its own words for a damaged file, and Pillow has no switch for that.
with suppress(OSError, AttributeError):
    ctypes.CDLL(_imaging.__file__).TIFFSetErrorHandler(None)


class UnknownFormatError(PictureError):
    pass


def verify(source: Source) -> None:
    """Decodes the picture in full: a cut-off JPEG would print grey."""
    with _decoded(source, 256) as picture:
        _converter(picture)(picture.crop((0, 0, 1, 1)))


def shrunk(source: Source, longest: int, grey: bool = False) -> tuple[bytes, str]:
    """The picture upright, in sRGB, without its metadata and at most `longest` pixels a side.

    Returns it with its format, `jpeg` or `png`.
    """
    with _decoded(source, longest) as original:
        photograph = original.format in ("JPEG", "MPO", "WEBP")
        orientation = _orientation(original)
        picture = _reduced(original, longest)
    picture.thumbnail((longest, longest))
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


@contextmanager
def _decoded(source: Source, longest: int) -> Iterator[Image.Image]:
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
            picture = _scaled_webp(one, source, longest) or one
            picture.load()
            yield picture
            picture.close()  # frees the pixels, as leaving the block does not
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


def _scaled_webp(picture: Image.Image, source: Source, longest: int) -> Image.Image | None:
    factor = _factor(*picture.size, longest)
    if picture.format != "WEBP" or factor < 2:
        return None
    content = source.read_bytes() if isinstance(source, Path) else source.getvalue()
    return webp.scaled(picture, content, factor)


def _factor(width: int, height: int, longest: int) -> int:
    """How many times smaller a picture's first copy is."""
    room = min(_MOST_PIXELS_HELD - width * height, _MOST_PIXELS_A_COPY)
    return max(max(width, height) // (2 * longest), math.ceil(math.sqrt(width * height / room)))


def _orientation(picture: Image.Image) -> int:
    with suppress(Exception):  # damaged notes do not spoil the pixels
        return int(picture.getexif().get(ExifTags.Base.Orientation, 1)) % 9
    return 1


def _reduced(original: Image.Image, longest: int) -> Image.Image:
    """An RGB or RGBA copy, made a tile at a time so that the whole is never held twice."""
    width, height = original.size
    factor = _factor(width, height, longest)
    convert, step = _converter(original), factor * max(1, _TILE // factor)
    mode = "RGBA" if original.has_transparency_data else "RGB"
    copy = Image.new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top, left in product(range(0, height, step), range(0, width, step)):
        tile = original.crop((left, top, min(left + step, width), min(top + step, height)))
        copy.paste(convert(tile).reduce(factor), (left // factor, top // factor))
    return copy


def _converter(picture: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """What turns a part of this picture into RGB or RGBA, as a viewer would show it."""
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode in _DEEP_GREYS:
        black, white = _range_of(picture)
        return lambda tile: _eight_bit(tile, black, white).convert(mode)
    if (profile := picture.info.get("icc_profile")) and picture.mode in (mode, "CMYK"):
        with suppress(ImageCms.PyCMSError, OSError, TypeError):  # then its numbers must do
            given = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(given, srgb, picture.mode, mode).apply
    return lambda tile: tile.convert(mode)


def _range_of(picture: Image.Image) -> tuple[float, float]:
    """The values that stand for black and white."""
    tags = getattr(picture, "tag_v2", {})
    low, high = 0.0, 2.0 ** tags.get(TiffImagePlugin.BITSPERSAMPLE, (16,))[0] - 1
    if picture.mode in ("I", "F"):
        # These have no set range, so take the least of the usual ones that holds the picture.
        least, most = picture.getextrema()
        assert not isinstance(least, tuple) and not isinstance(most, tuple)
        low = min(least, 0)
        high = next((usual for usual in (1, 255, 65535) if most <= usual), most)
        if not math.isfinite(high - low):
            low, high = 0, 1
    return (high, low) if tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0 else (low, high)


def _eight_bit(tile: Image.Image, black: float, white: float) -> Image.Image:
    """Pillow's own conversion would clip all but the darkest greys to white."""
    whole = tile if tile.mode == "F" else tile.convert("I")
    scale = 255 / (white - black)
    grey = whole.convert("F").point(lambda value: (value - black) * scale + 0.5).convert("L")
    if (clear := grey.info.pop("transparency", tile.info.get("transparency"))) is not None:
        grey.putalpha(whole.point([255 * (value != clear) for value in range(65536)], "L"))
    return grey
