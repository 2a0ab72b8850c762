"""Generated card text, building cards, and finding cards on a printed page."""

import itertools
import string

from PIL import ImageChops

import sheetpress

MM = 72 / 25.4


def build(**options):
    """Builds, and returns how many things had to be laid out."""
    totals = {}
    result = sheetpress.build(
        targets=options.pop("targets", "cards"),
        progress=lambda doing, done, total: totals.update({doing: total}),
        **options,
    )
    assert result.ok, result.problems
    return totals


def numbered_words(prefix="w"):
    """Words that are all different, so that each can be found in the PDF."""
    return (
        f"{prefix}{number}{string.ascii_lowercase[: number % 6]}" for number in itertools.count()
    )


def sentence(count, prefix="w"):
    return " ".join(itertools.islice(numbered_words(prefix), count))


def first_missing(wanted, found):
    """The first of `wanted` that does not come, in its order, in `found`."""
    remaining = iter(found)
    return next((item for item in wanted if item not in remaining), None)


def colour_box(page, colour, dpi=288):
    """The left, bottom, right and top, in points, of all that has this colour."""
    picture = page.picture(dpi)
    masks = [
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 6))
        for band, wanted in zip(picture.split(), colour, strict=True)
    ]
    left, top, right, bottom = ImageChops.darker(masks[0], ImageChops.darker(*masks[1:])).getbbox()
    scale = 72 / dpi
    return left * scale, page.height - bottom * scale, right * scale, page.height - top * scale


def has_colour(page, colour):
    picture = page.picture()
    return colour in {found for _, found in picture.getcolors(picture.width * picture.height)}
