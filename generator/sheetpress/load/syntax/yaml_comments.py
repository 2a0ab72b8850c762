"""Tells where a `#` or a comma, which mean something to YAML, is only part of a sentence."""

import re

_SENTENCES = {"description", "gm_notes", "notes", "hook", "bonds", "quote", "concept"}
_SENTENCES |= {"player_secret", "read_aloud", "clues", "text"}
_STOPS = (".", "!", "?", "…")
_THOUSANDS = re.compile(r"(?:\D?\d{1,3},\d{3} \D.*)|.*\D\d{1,3},000\b.*")
# No sentence ends on one of these.
_UNFINISHED = re.compile(
    r"(?:(?<![\w'’-])(?:the|an?|your|their|its|my|our|each|every|of|per|than|and|or|plus|equals?)"
    r"|(?:^|[.!?:] )(?:The|An?|Your|Each)|\b(?:equal|up) to|[,(=×]| [+x])$"
)
_REMARK = re.compile(
    r"(?:todo|fixme|note|nb|see|cf|from|was|check|fix|needs?|maybe|or|source|page|pp?|e\.g|i\.e)\b",
    re.IGNORECASE,
)


def goes_on(field: str, text: str, comment: str) -> bool:
    """Whether `text # comment` may be one sentence. In prose, a doubtful one is."""
    if _REMARK.match(comment) or text.endswith(_STOPS):
        return False
    if _UNFINISHED.search(text[-40:]) and not comment[:1].isupper():
        return True
    if comment.startswith("of ") and not text[-1:].isdigit():
        return True
    is_a_number = comment.isdigit() and text[-1:].isalpha() and field.lower() == "name"
    is_sentence = field.lower().replace(" ", "_") in _SENTENCES
    is_phrase = " " in text or text[:1].isupper()
    is_aside = comment[:1].isupper() and comment.endswith(_STOPS)
    return is_a_number or (is_sentence and is_phrase and not is_aside)


def is_split(field: str, before: str, after: str) -> bool:
    """Whether `[before, after]` may be one item."""
    if not (before and after) or before.endswith(_STOPS):
        return False
    if before[-1].isdigit() and _THOUSANDS.fullmatch(f"{before},{after}"):
        return True
    starts_anew = after[0].isupper() or not before[0].isupper()
    is_prose = field.lower().replace(" ", "_") in _SENTENCES
    ends_sentence = after.endswith(_STOPS) and " " in after
    return sum((is_prose, ends_sentence, not starts_anew)) > 1
