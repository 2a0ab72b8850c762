"""Decodes a WebP straight to a smaller size. Pillow would hold four copies at full size."""

import ctypes
import math
from ctypes import c_int, c_size_t, c_void_p

from PIL import Image

_ABI = 0x0200  # libwebp refuses a caller that knows another major version of its structures
_RGBA = 1


class _Config(ctypes.Structure):
    """libwebp's WebPDecoderConfig, with the parts that we leave alone unnamed."""

    _fields_ = (
        ("_input", c_int * 10),
        ("colourspace", c_int),
        ("_size", c_int * 2),
        ("is_external_memory", c_int),
        ("pixels", c_void_p),
        ("stride", c_int),
        ("length", c_size_t),
        ("_rest_of_output", c_void_p * 10),
        ("_filters_and_crop", c_int * 7),
        ("use_scaling", c_int),
        ("width", c_int),
        ("height", c_int),
        ("_later_options", c_int * 32),
    )


def scaled(picture: Image.Image, content: bytes, factor: int) -> Image.Image | None:
    """None for an animation, or where Pillow's libwebp is out of reach, as on Windows."""
    from PIL import _webp

    try:
        library = ctypes.CDLL(_webp.__file__)
        prepare, decode = library.WebPInitDecoderConfigInternal, library.WebPDecode
    except (OSError, AttributeError):
        return None
    config = _Config()
    if ctypes.sizeof(c_void_p) != 8 or not prepare(ctypes.byref(config), _ABI):
        return None
    size = math.ceil(picture.width / factor), math.ceil(picture.height / factor)
    pixels = ctypes.create_string_buffer(size[0] * size[1] * 4)
    config.colourspace, config.is_external_memory, config.use_scaling = _RGBA, 1, 1
    config.pixels, config.stride, config.length = ctypes.addressof(pixels), size[0] * 4, len(pixels)
    config.width, config.height = size
    if decode(content, c_size_t(len(content)), ctypes.byref(config)):
        return None
    layout = "RGBA" if picture.mode == "RGBA" else "RGBX"
    small = Image.frombytes(picture.mode, size, memoryview(pixels), "raw", layout)
    small.format, small.info = picture.format, picture.info
    return small
