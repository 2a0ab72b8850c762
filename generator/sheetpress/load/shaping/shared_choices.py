"""Other ways to write the choices that no game's file has words for."""

import re

from sheetpress.model.text.language import Language, say_as, speaking

_DIE = re.compile(r"(\d*)[wk](\d+|[%f])", re.IGNORECASE)


def shared_choice(text: str, language: Language) -> str:
    """The English for a handout's style or width, or for dice such as `3W6`. Else `text`."""
    with speaking(language):
        words = {
            say_as("a handout's style", "map"): "map",
            say_as("a handout's style", "picture"): "picture",
            say_as("a handout's style", "letter"): "letter",
            say_as("a handout's style", "newspaper"): "newspaper",
            say_as("a handout's style", "telegram"): "telegram",
            say_as("a handout's style", "note"): "note",
            say_as("a handout's style", "plain"): "plain",
            say_as("a handout's width", "half"): "half",
            say_as("a handout's width", "full"): "full",
        }
    if not language.is_english and (die := _DIE.fullmatch(text)):
        return f"{die[1]}d{die[2]}"
    return next((one for said, one in words.items() if said.casefold() == text.casefold()), text)
