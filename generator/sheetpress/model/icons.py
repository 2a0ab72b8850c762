"""Which icons there are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from sheetpress.model.names import did_you_mean, slug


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
    cure = did_you_mean(name, icon_names()) or "; the names are at lucide.dev/icons"
    return f'unknown icon "{name}"{cure}'
