"""Obsidian's `![[map.png]]` and `^[note]`, and MkDocs's `!!! note`, as GitHub's Markdown."""

import re

from sheetpress.model.content.links import LINK, PICTURE_FILE, is_picture
from sheetpress.model.text.spans import only_prose
from sheetpress.render.edits import edited

_BRACKETS = r"\[(?>(?:[^\[\]]|\[[^\[\]]*+\])*)\]"
_INLINE_NOTE = re.compile(
    rf"(?<![\\\[])\^\[(?!\[[^\[\]]*\]\])((?>(?:[^\[\]\n]|\n(?!\s*\n)|{_BRACKETS})+))\](?![(\[])"
)
_SIZED_PICTURE = re.compile(
    r"!\[[^\[\]\n]*(?P<end>)\]\([^()\n]*\)"
    r"(?P<layout>\{:?(?: *(?:width|height|align|loading)=[\"']?[\w.%]+[\"']?)+ *\})"
)
_SIDE_OR_WIDTH = re.compile(r"(?:align|width)=[\"']?([\w.%]+)")
_ADMONITION = re.compile(
    r"^(?P<indent> *)(?:!!!|\?\?\?\+?) +(?P<kind>[a-zA-Z][\w-]*)(?: inline(?: end)?)?"
    r'(?: +"(?P<title>.*)")? *(?P<body>(?:\n(?> *\n)*+(?P=indent)(?: {4}|\t).*)+)',
    re.MULTILINE,
)


def as_on_github(text: str) -> str:
    return _with_notes(_with_asides(_with_sizes(_with_pictures(text))))


def _with_sizes(text: str) -> str:
    """MkDocs's and Jekyll's `![A map](map.png){: width="60%"}` is `![A map|60%](map.png)`."""
    edits = []
    for one in _SIZED_PICTURE.finditer(only_prose(text)) if "){" in text else ():
        hints = "".join(f"&#124;{hint}" for hint in _SIDE_OR_WIDTH.findall(one["layout"]))
        edits += [(*one.span("end"), hints), (*one.span("layout"), "")]
    return edited(text, edits)


def _with_notes(text: str) -> str:
    found = list(_INLINE_NOTE.finditer(only_prose(text))) if "^[" in text else []
    edits = []
    for number, note in enumerate(found):
        words = re.sub(r"\n[ >]*", " ", text[slice(*note.span(1))])
        edits.append((*note.span(), f"[^inline-{number}]"))
        edits.append((len(text), len(text), f"\n\n[^inline-{number}]: {words}"))
    return edited(text, edits)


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
    """After each `|` comes a description, a size or a side."""
    edits = []
    for match in filter(is_picture, LINK.finditer(only_prose(text))) if "![[" in text else ():
        file = PICTURE_FILE.match(match[1])
        assert file
        words = "".join(f"|{part}".rstrip(" \\") for part in (match[2] or "").split("|"))
        edits.append((*match.span(), f"[{words.replace('|', '&#124;')}](<{file[0].strip()}>)"))
    return edited(text, edits)
