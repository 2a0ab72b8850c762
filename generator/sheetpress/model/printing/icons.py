"""Which icons there are."""

from collections.abc import Collection
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from sheetpress.model.text.names import nearest, slug


@cache
def icon_archive() -> ZipFile:
    package = find_spec("lucide")
    assert package and package.origin
    return ZipFile(Path(package.origin).with_name("lucide.zip"))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in icon_archive().namelist())


def icon_fault(name: str) -> str | None:
    if slug(name) in icon_names():
        return None
    likely = likely_icon(name, icon_names())
    cure = f'did you mean "{likely}"?' if likely else "the names are at lucide.dev/icons"
    return f'unknown icon "{name}"; {cure}'


def likely_icon(name: str, names: Collection[str]) -> str | None:
    """The one of fewest words that has all of the name's, or else a near spelling."""
    wanted = slug(name)
    words = set(wanted.split("-"))
    holders = sorted(
        (one for one in names if words <= set(one.split("-"))),
        key=lambda one: (not one.startswith(wanted), one.count("-"), -len(one), one),
    )
    return holders[0] if holders else nearest(wanted, names)
