"""Where the built-in schemas, templates and content are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at the top level.
_DATA = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent.parent

SCHEMAS = _DATA / "schemas"
TEMPLATES = _DATA / "templates"
CONTENT = _DATA / "content"
