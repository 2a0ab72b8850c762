"""The few words that Markdown's markup adds to a text, in the project's language."""

import html
import re

from sheetpress.model.text.language import ENGLISH, phrase, say, say_as, spoken

_ASIDES = (
    *(phrase("Note"), phrase("Tip"), phrase("Important"), phrase("Warning"), phrase("Caution")),
    *(phrase("Example"), phrase("Info"), phrase("Question"), phrase("Quote"), phrase("Hint")),
    *(phrase("Danger"), phrase("Success"), phrase("Failure"), phrase("Summary")),
)
_PLACES = re.compile(
    r'(<blockquote class="aside [\w-]+">\s*<p><strong>)(\w+)(?=</strong></p>)'
    r'|(<a [^<>]*title=")(Back)(?="[^<>]*>↑)|(<input [^<>]*aria-label=")(Tick box)'
)


def our_words() -> dict[str, str]:
    if spoken() is ENGLISH:
        return {}
    others = {"Back": say_as("from a footnote", "Back"), "Tick box": say("Tick box")}
    return {title: say(title) for title in _ASIDES} | others


def with_our_words(markup: str) -> str:
    def said(place: re.Match[str]) -> str:
        before, word = filter(None, place.groups())
        return before + html.escape(words.get(word, word))

    return _PLACES.sub(said, markup) if (words := our_words()) else markup
