"""The ways in which people label something as not for their players."""

import re
from functools import lru_cache

_MASTER = (
    r"(?:gm|dm|mc|mj|sl|(?:game|dungeon) ?master|keeper|referee|judge|storyteller|narrator|"
    r"warden|spielleiter|meister)(?: ?s)?"
)
_SECRET = (
    r"secrets?|secretos?|segret[oi]|segredos?|geheim(?:nis(?:se)?)?|spoilers?|hidden|private|"
    r"confidential|classified|unrevealed|(?:not|never) for (?:the )?players?|no players|"
    r"(?:do not|don t|never) (?:print|publish|show|share|reveal|read|tell)|behind the screen|"
    rf"{_MASTER} ?(?:eyes )?only|(?:only )?for (?:the )?{_MASTER}(?: eyes)?(?: only)?"
)
_MARK = re.compile(rf"(?:is |top |{_MASTER} )?(?:{_SECRET})|[gd]m")
_SUGGESTION = re.compile(
    rf"\b(?:{_SECRET}|gm s?|[gd]m$|{_MASTER} ?(?:not(?:es?|izen)|info\w*|text|comments?|tips?|"
    rf"knowledge|description|details|eyes|secrets?)|notes? (?:to |du )?{_MASTER}|plot twist|"
    r"(?:true|real) (?:identity|nature|motive|purpose)|the truth)\b"
)
# Unlike "Hidden" and "Secret", these are no words of a game.
_FOR_MASTER = re.compile(
    rf"(?:{_MASTER} ?(?:(?:eyes )?only|secrets?)|[gd]m(?: ?s)? ?notes?|spoilers?(?: alert)?$|"
    rf"(?:only )?for (?:the )?{_MASTER}(?: eyes)?(?: only\b|$)|(?:not|never) for (?:the )?players|"
    r"(?:do not|don t) (?:publish$|(?:show|tell) (?:to )?(?:the )?players))\b"
)


def marks_secret(label: str) -> bool:
    """Whether it says no more than that something is secret: `Spoiler`, `GM Only`."""
    return bool(_MARK.fullmatch(words_of(label)))


def hints_at_secret(label: str) -> bool:
    return bool(_SUGGESTION.search(words_of(label)))


def is_for_master(label: str) -> bool:
    """Whether it starts by saying so, beyond doubt."""
    return bool(_FOR_MASTER.match(words_of(label)))


@lru_cache(maxsize=1024)
def words_of(label: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:200].replace(".", ""))
    return " ".join(re.findall(r"[^\W\d_]+", spaced.casefold()))
