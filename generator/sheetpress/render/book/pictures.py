"""Says how large each picture of a book's text is to be."""

import html
import re
from collections.abc import Mapping
from pathlib import Path

from markupsafe import escape

from sheetpress.model.printing.focus import Point, crop
from sheetpress.model.text.language import say
from sheetpress.render.book.page import BookPage
from sheetpress.render.pictures.images import is_svg, picture_size

_PICTURE = re.compile(r'<img src="([^"]*)" alt="([^"]*)">')
_ALONE = re.compile(
    rf"<p>(\s*(?:<span [^<>]*></span>|<a [^<>]*>)*){_PICTURE.pattern}(</a>)?\s*</p>"
)
_FILLING = re.compile(
    r'<div class="placed (?P<place>fullpage|banner) ?(?P<fit>\w*)"'
    r'(?: style="--focus:(?P<focus>[^"]*)")?(?P<rest>>.*?<img src="(?P<address>[^"]*)")'
)
_MOST_CROPPED = 0.15
_WORTH_TURNING = 1.2  # times as large
# In pixels. Anything smaller would be a blur at that width.
_FILLS_A_COLUMN = 400
_FILLS_A_PAGE = 1200
_WIDE_SHAPE = 1.45


def with_sized_pictures(body: str, files: Mapping[str, Path], page: BookPage) -> str:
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

    def filling(match: re.Match[str]) -> str:
        size = picture_size(files[html.unescape(match["address"])])
        is_banner = match["place"] == "banner"
        window = page.paper.width, page.banner_height if is_banner else page.paper.height
        fit = "cropped" if is_banner else match["fit"] or fit_of(size, window)
        # Heads are near the top, and a banner's title covers its foot.
        across, down = crop(size, window, match["focus"] or ("50% 25%" if is_banner else "centre"))
        style = f' style="object-position:{across:.0%} {down:.0%}"' if fit == "cropped" else ""
        return f'<div class="placed {match["place"]} {fit}"{match["rest"]}{style}'

    body = _FILLING.sub(filling, _ALONE.sub(figure, body))
    words = escape(say("Picture"))  # PDF/UA wants some for every picture
    return body.replace('" alt=""', f'" alt="{words}"')


def fit_of(picture: Point, paper: Point) -> str:
    """It is cropped only if little is lost."""
    least, most = sorted((paper[0] / picture[0], paper[1] / picture[1]))
    if least / most >= 1 - _MOST_CROPPED:
        return "cropped"
    turned = min(paper[0] / picture[1], paper[1] / picture[0])
    return "turned" if turned >= _WORTH_TURNING * least else "whole"
