"""Reads content: files, then values with positions, then schemas, then resolved names."""

from sheetpress.load.library import load_library
from sheetpress.load.project import find_project
from sheetpress.load.shaping.schema import editor_schemas

__all__ = ["editor_schemas", "find_project", "load_library"]
