"""Writes docs/problems.md from the codes themselves."""

from pathlib import Path

from sheetpress.load.games.definitions import Definitions
from sheetpress.model.bundled import GAMES
from sheetpress.pipeline.mistakes import all_codes

PAGE = Path(__file__).parents[1] / "docs" / "problems.md"
_INTRODUCTION = """# Problem codes

<!-- Made by `make docs` from the mistakes.py modules and the built-in games. -->

Each message ends with its code, as in `[unknown-field]`.
"""
_SECTIONS = {
    ("error", False): "## Errors\n\nAn error stops a build.\n",
    ("error", True): """## Doubts

A doubt is an error too, since words would be lost, a value would be wrong or a secret would show.
If the result is what you want, list its code in sheetpress.yaml, as in `ignore: [double-booked]`.
""",
    (
        "warning",
        False,
    ): "## Warnings\n\nA warning stops nothing, and can be silenced too.\n",
}


def page() -> str:
    lines = [_INTRODUCTION]
    for sort, heading in _SECTIONS.items():
        lines += [heading, "| Code | Meaning and cure |", "|---|---|"]
        for code in all_codes(Definitions(), GAMES).values():
            if (code.severity, code.is_doubt) == sort:
                meaning = code.meaning.replace("|", r"\|")
                lines.append(f"| `{code.name}` | {meaning} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
