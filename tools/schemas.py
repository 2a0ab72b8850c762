"""Writes the built-in games' folders in schemas/ from their game files."""

from sheetpress.load import editor_schemas
from sheetpress.load.games.definitions import Definitions
from sheetpress.model.bundled import SCHEMAS


def main() -> None:
    for name, text in editor_schemas(Definitions().values()).items():
        (SCHEMAS / name).parent.mkdir(exist_ok=True)
        (SCHEMAS / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
