"""Quotation marks around a character's saying."""

from sheetpress.model.text.language import spoken
from sheetpress.render.text.quotes import STRAIGHT, marks_for, pair

_CLOSERS = {'"': '"”', "“": '”"', "„": '“”"', "”": "”", "«": "»", "»": "«»", "‹": "›"}
_CLOSERS |= {"「": "」", "『": "』"}
_SINGLE_CLOSERS = {"'": "'", "‘": "’", "‚": "‘’"}


def in_quotation_marks(saying: str) -> str:
    """A saying that opens with a quotation of its own keeps the marks that it has."""
    text = " ".join(saying.split())
    first, rest = text[:1], text[1:]
    if rest.endswith(tuple(_SINGLE_CLOSERS.get(first, ""))):
        return f"‘{rest[:-1]}’" if first == "'" else text
    if any(closer in rest for closer in _CLOSERS.get(first, "")):
        whole = first in '"“' and rest[-1] in '"”' and not set(rest[:-1]) & set('"“”')
        return _quoted(rest[:-1]) if whole else text
    if first in ('"', "“"):  # never closed
        text = rest
    elif (
        text.endswith(('"', "”")) and not set(text[:-1]) & set('"“„') and not text[-2:-1].isdigit()
    ):
        text = text[:-1]  # never opened, and no measure in inches
    return _quoted(text)


def _quoted(text: str) -> str:
    language = spoken().written
    marks = iter(marks_for(text, language, is_quoted=True))
    return STRAIGHT.sub(lambda _: next(marks), text).join(pair(language))
