"""Moves a page's notes from its end to the foot of the pages that mention them."""

import re
from collections.abc import Callable

from sheetpress.render.text.elements import elements_of

_NOTES = re.compile(r'<div class="endnotes">\s*<ol>(.*)</ol>\s*</div>\s*\Z', re.DOTALL)
_MENTION = re.compile(r'<sup id="fnref[^<>]*><a [^<>]*?href="#([^"]+)"[^<>]*>.*?</a></sup>')
_ITEM = re.compile(r'<li id="([^"]+)">(.*)</li>', re.DOTALL)
_NOT_A_PARAGRAPH = re.compile(r"<(?:[uod]l|table|pre|blockquote|div|h\d|img|hr|details)\b")
_LONGEST = 1200


def with_footnotes(body: str, next_number: Callable[[], int]) -> str:
    """A note that is long, has a list or the like, or is never mentioned stays at the end."""
    if not (found := _NOTES.search(body)):
        return body
    items = [_ITEM.fullmatch(item) for item in elements_of(found[1])]
    notes = {item[1]: item[2] for item in items if item}
    if len(notes) < len(items):
        return body
    numbers: dict[str, int] = {}
    at_foot: set[str] = set()

    def call(mention: re.Match[str]) -> str:
        name = mention[1]
        numbers[name] = numbers.get(name) or next_number()
        return f'<sup class="call">{numbers[name]}</sup>'

    def call_with_note(mention: re.Match[str]) -> str:
        name, mark, note = mention[1], call(mention), notes.get(mention[1], "")
        if name in at_foot or not 0 < len(note) <= _LONGEST or _NOT_A_PARAGRAPH.search(note):
            return mark
        at_foot.add(name)
        words = re.sub(r"</?p>", "", re.sub(r"</p>\s*<p>", "<br>", _MENTION.sub(call, note)))
        return f'{mark}<span class="footnote"><b>{numbers[name]}</b> {words.strip()}</span>'

    text = _MENTION.sub(call_with_note, body[: found.start()])
    left = "".join(
        f'<li value="{numbers.get(name) or numbers.setdefault(name, next_number())}">'
        f"{_MENTION.sub(call, note)}</li>"
        for name, note in notes.items()
        if name not in at_foot
    )
    return f'{text}<div class="endnotes"><ol>{left}</ol></div>' if left else text
