"""Writes docs/problems.md from the codes themselves."""

from pathlib import Path

from sheetpress.load.games.definitions import Definitions
from sheetpress.model.bundled import GAMES
from sheetpress.pipeline.codes import all_codes

PAGE = Path(__file__).parents[1] / "docs" / "problems.md"
_INTRODUCTION = """# Problem codes

<!-- Made by `make docs` from the codes.py modules and the built-in games. -->

Each message ends with its code, as in `[unknown-field]`. An error stops a build. A warning does
not, and [can be silenced](ci.md) with `ignore` in sheetpress.yaml.
"""


def page() -> str:
    lines = [_INTRODUCTION]
    for severity in ("error", "warning"):
        lines += [f"## {severity.title()}s\n", "| Code | Meaning and cure |", "|---|---|"]
        for code in all_codes(Definitions(), GAMES).values():
            if code.severity == severity:
                meaning = code.meaning.replace("|", r"\|")
                lines.append(f"| `{code.name}` | {meaning} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
