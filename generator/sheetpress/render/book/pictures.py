"""Says how large each picture of a book's text is to be."""

import html
import re
from collections.abc import Mapping
from pathlib import Path

from markupsafe import escape

from sheetpress.model.text.language import say
from sheetpress.render.pictures.images import is_svg, picture_size

_PICTURE = re.compile(r'<img src="([^"]*)" alt="([^"]*)">')
_ALONE = re.compile(
    rf"<p>(\s*(?:<span [^<>]*></span>|<a [^<>]*>)*){_PICTURE.pattern}(</a>)?\s*</p>"
)
# In pixels. Anything smaller would be a blur at that width.
_FILLS_A_COLUMN = 400
_FILLS_A_PAGE = 1200
_WIDE_SHAPE = 1.45


def with_sized_pictures(body: str, files: Mapping[str, Path]) -> str:
    """A picture alone in its paragraph is a figure: a large, wide one spans the page."""
    if "<img" not in body:
        return body

    def figure(match: re.Match[str]) -> str:
        file = files[html.unescape(match[2])]
        scale = 2 if is_svg(file) else 1  # a drawing bears enlarging
        width, height = (scale * side for side in picture_size(file))
        wide = width >= _FILLS_A_PAGE and width >= _WIDE_SHAPE * height
        size = "panorama" if wide else "large" if width >= _FILLS_A_COLUMN else "small"
        return f'<div class="picture {size}">{match[0][3:-4]}</div>'

    # PDF/UA wants words for every picture.
    return _ALONE.sub(figure, body).replace('" alt=""', f'" alt="{escape(say("Picture"))}"')
