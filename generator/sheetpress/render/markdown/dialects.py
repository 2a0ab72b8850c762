"""Obsidian's `![[map.png]]` and MkDocs's `!!! note`, rewritten as GitHub's Markdown."""

import re

from sheetpress.model.content.links import LINK, PICTURE_FILE, is_picture
from sheetpress.model.text.spans import only_prose
from sheetpress.render.edits import edited

_SIZE = re.compile(r"\d+(?:x\d+)?")
_ADMONITION = re.compile(
    r"^(?P<indent> *)(?:!!!|\?\?\?\+?) +(?P<kind>[a-zA-Z][\w-]*)(?: inline(?: end)?)?"
    r'(?: +"(?P<title>.*)")? *(?P<body>(?:\n(?> *\n)*+(?P=indent)(?: {4}|\t).*)+)',
    re.MULTILINE,
)


def as_on_github(text: str) -> str:
    return _with_asides(_with_pictures(text))


def _with_asides(text: str) -> str:
    if "!!!" not in text and "???" not in text:
        return text
    prose = only_prose(text)

    def aside(match: re.Match[str]) -> str:
        if prose[match.start("kind")] == " ":  # it is shown as code
            return match[0]
        indent = match["indent"]
        body = _with_asides(re.sub(rf"(?m)^{indent}(?: {{4}}|\t)", "", match["body"]))
        lines = f"[!{match['kind']}] {match['title'] or ''}{body}".split("\n")
        return "".join(f"{indent}> {line}\n" for line in lines)

    return _ADMONITION.sub(aside, text)


def _with_pictures(text: str) -> str:
    """After a `|` comes a description, or a size in pixels, which is left to the layout."""
    edits = []
    for match in filter(is_picture, LINK.finditer(only_prose(text))) if "![[" in text else ():
        file = PICTURE_FILE.match(match[1])
        assert file
        parts = (part.strip(" \\") for part in (match[2] or "").split("|"))
        words = " ".join(part for part in parts if not _SIZE.fullmatch(part))
        edits.append((*match.span(), f"[{words}](<{file[0].strip()}>)"))
    return edited(text, edits)
