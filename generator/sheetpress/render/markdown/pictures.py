"""A picture's tag, with the width and the side that its author gave in any tool's way."""

import html
import re
from collections.abc import Callable

LENGTH = r"\d{1,4}(?:\.\d{1,2})?(?:%|px|mm|cm|in|pt)"
_TAG = re.compile(r'<img((?: \w+="[^"]*")*)>')
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')
_SIZE = re.compile(rf"({LENGTH})|(\d{{1,4}})(?:x\d+)?")
_SIDES = ("left", "right")


def with_pictures(markup: str, address_of: Callable[[str], str | None]) -> str:
    """One that has no address prints as its description."""

    def picture(tag: re.Match[str]) -> str:
        given = dict(_ATTRIBUTE.findall(tag[1]))
        alt, hints = _words_and_hints(given.get("alt", ""))
        written = html.unescape(given.get("src", ""))
        if (address := address_of(written) if written else None) is None:
            return html.escape(html.unescape(alt))
        return f'<img src="{html.escape(address)}" alt="{alt}"{_layout(given, hints)}>'

    return _TAG.sub(picture, markup)


def _words_and_hints(alt: str) -> tuple[str, list[str]]:
    """Obsidian writes `A map|200`, and its themes `A map|right`."""
    words, *parts = (part.strip() for part in alt.split("|"))
    hints = [part for part in parts if part in _SIDES or _SIZE.fullmatch(part)]
    return " ".join(filter(None, (words, *(one for one in parts if one not in hints)))), hints


def _layout(given: dict[str, str], hints: list[str]) -> str:
    sides = (one for one in (given.get("align", "").lower(), *hints) if one in _SIDES)
    asked = (("width", one) for one in (given.get("width", ""), *hints))
    sizes = (
        f' style="{name}:{size[1] or size[2] + "px"}"'
        for name, written in (*asked, ("height", given.get("height", "")))
        if (size := _SIZE.fullmatch(written.strip()))
    )
    return next((f' align="{side}"' for side in sides), "") + next(sizes, "")
