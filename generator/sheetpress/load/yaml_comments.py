"""Tells a comment from the rest of a sentence that has a `#` in it."""

import re

_SENTENCES: tuple[str, ...] = (
    "description",
    "gm_notes",
    "notes",
    "hook",
    "bonds",
    "quote",
    "concept",
)
_SENTENCES += ("player_secret", "read_aloud", "clues")

# No sentence ends on one of these.
_UNFINISHED = re.compile(
    r"(?:(?<![\w'’-])(?:the|an?|your|their|its|my|our|each|every|of|per|than|and|or|plus|equals?)"
    r"|(?:^|[.!?:] )(?:The|An?|Your|Each)|\b(?:equal|up) to|[,(=×]| [+x])$"
)
_REMARK = re.compile(
    r"(?:todo|fixme|note|nb|see|cf|from|was|check|fix|needs?|maybe|source|page|pp?|e\.g|i\.e)\b",
    re.IGNORECASE,
)


def goes_on(field: str, text: str, comment: str) -> bool:
    """Whether `text # comment` is plainly one sentence. A doubtful one is a comment."""
    if _REMARK.match(comment) or text.endswith((".", "!", "?", "…")):
        return False
    if _UNFINISHED.search(text[-40:]) and not comment[:1].isupper():
        return True
    if comment.startswith("of ") and not text[-1:].isdigit():
        return True
    is_sentence = field.lower().replace(" ", "_") in _SENTENCES
    runs_to_a_stop = comment.endswith((".", "!")) and not comment[0].isupper()
    is_a_number = comment.isdigit() and text[-1:].isalpha()
    return is_sentence and bool(text) and (runs_to_a_stop or is_a_number)
