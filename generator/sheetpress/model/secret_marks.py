"""Every way in which people mark something as not for their players. All readers ask here."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache

PUBLIC = "<!-- public -->"
"""On a line that looks like a secret, this says that players may read it."""
YES = {"true", "yes", "y", "on", "1", "x", "✓", "✔", "☑", "✅", "ja", "oui", "sí", "si", "sim"}
YES |= {"wahr", "vrai", "verdadero", "vero"}
UNTICKED = {"false", "0", "☐", "falsch", "faux", "falso"}
NO = {"no", "n", "off", "nein", "non", "não", *UNTICKED}
EXCLUDING = {
    "mkdocs.yml": ("exclude_docs", "draft_docs", "plugins.exclude.glob"),
    "mkdocs.yaml": ("exclude_docs", "draft_docs", "plugins.exclude.glob"),
    "_config.yml": ("exclude",),
    ".obsidian/publish.json": ("excluded",),
}
"""Other tools' settings, and their lists of files that are not to be published."""


class Secrecy(Enum):
    """Of several marks on one thing, the first of these counts."""

    MARKED = auto()
    UNPUBLISHED = auto()
    """Left out, although a link may name it."""
    DRAFT = auto()
    PUBLISHED = auto()
    """Chosen to be published, which suggests that the others are not."""
    PUBLIC = auto()
    SUSPECTED = auto()

    @property
    def stays_out(self) -> bool:
        return self in (Secrecy.MARKED, Secrecy.UNPUBLISHED, Secrecy.DRAFT)


_GM = r"(?:gm|dm|(?:game|dungeon) ?master)(?: ?s)?"
_MASTER = (
    rf"(?:{_GM}|(?:mc|mj|sl|keeper|referee|judge|storyteller|narrator|warden|spielleiter|meister)"
    r"(?: ?s)?)"
)
_ONLY = (
    rf"(?:for (?:the )?)?{_MASTER} ?(?:eyes )?only|only for (?:the )?{_MASTER}|"
    rf"nur (?:für )?(?:den |die )?{_MASTER}|réservé au {_MASTER}|s[oó]lo (?:para )?{_MASTER}|"
    r"(?:not|never) for (?:the )?players?|"
    r"(?:do not|don t) (?:publish$|(?:show|tell) (?:to )?(?:the )?players)"
)
# Unlike "Hidden" and "Secret", these are no words of a game.
_BEYOND_DOUBT = (
    rf"{_ONLY}|{_GM} ?secrets?|{_MASTER} ?not(?:es?|izen)|notes? (?:for |to |du )(?:the )?{_MASTER}"
)
_LIKELY = (
    r"secrets?|secretos?|segret[oi]|segredos?|geheim(?:nis(?:se)?)?|spoilers?(?: alert)?|private|"
    rf"confidential|behind the screen|for (?:the )?{_MASTER}(?: eyes)?"
)
_ANY = (
    rf"{_ONLY}|{_LIKELY}|hidden|classified|unrevealed|no players|"
    r"(?:do not|don t|never) (?:print|publish|show|share|reveal|read|tell)"
)
_CERTAIN = re.compile(rf"\b(?:{_BEYOND_DOUBT})\b")
_STARTS_A_REMARK = re.compile(rf"(?:{_ONLY})\b")
_LABELS_A_REMARK = re.compile(
    rf"^(?:{_BEYOND_DOUBT})\b|\b(?:{_BEYOND_DOUBT})$|"
    rf"^(?:spoilers?(?: alert)?|for (?:the )?{_MASTER})$"
)
_SUSPECT = re.compile(
    rf"{_LIKELY}|[gd]m|{_MASTER} (?:info\w*|section|stuff|secrets?|eyes)|secrets (?:and )?clues|"
    r"(?:secret|private|hidden) (?:notes?|info\w*|stuff)"
)
_WORD = re.compile(rf"(?:is |top |{_MASTER} )?(?:{_ANY})|[gd]m")
_HINT = re.compile(
    rf"\b(?:{_ANY}|gm s?|[gd]m$|{_MASTER} ?(?:not(?:es?|izen)|info\w*|text|comments?|tips?|"
    rf"knowledge|description|details|eyes|secrets?)|notes? (?:to |du )?{_MASTER}|plot twist|"
    r"(?:true|real) (?:identity|nature|motive|purpose)|the truth)\b"
)
_STEMS = (
    *("gm", "g.m", "dm", "d.m", "mc", "mj", "sl", "master", "keeper", "referee", "judge", "story"),
    *("narrator", "warden", "leiter", "meister", "player", "secre", "segre", "geheim", "spoiler"),
    *("priva", "confid", "screen", "hidden", "classif", "reveal", "publi", "visib", "tell"),
)
_CHOSEN = re.compile(r"(?:dg )?publish|share|public")
_SHOWN = re.compile(
    r"(?:is )?(?:published|visible|revealed|(?:show|shown|known) to players|public|"
    r"(?:for |visible to )players|players? (?:facing|visible|knows?|can see))"
)
_AUDIENCE = re.compile(r"visibility|audience|access|status|privacy|(?:visible|shown) to")
_PARTS = re.compile(r" - |[–—:()\[\]{}|,/#]")


def strongest(marks: Iterable[Secrecy | None]) -> Secrecy | None:
    return min(filter(None, marks), key=lambda mark: mark.value, default=None)


def secrecy_of_name(name: str) -> Secrecy | None:
    """For a heading, a tag, a layer, a worksheet, a file or a folder."""
    parts = [words_of(part) for part in (name, *_PARTS.split(name[:200]))]
    if any(map(_CERTAIN.fullmatch, parts)):
        return Secrecy.MARKED
    is_suspect = _CERTAIN.search(parts[0]) or any(map(_SUSPECT.fullmatch, parts))
    return Secrecy.SUSPECTED if is_suspect else None


def secrecy_of_container(name: str) -> Secrecy | None:
    """A folder or a worksheet named Hidden is seldom about hiding, as such a heading is."""
    return secrecy_of_name(name) or (Secrecy.SUSPECTED if is_secret_word(name) else None)


def secrecy_of_setting(key: str, value: str) -> Secrecy | None:
    """For front matter, a cell under its heading, a labelled value or an attribute."""
    words, answer = words_of(key), value.strip(" \"'[]").casefold()
    is_yes, is_no = answer in YES, answer in NO
    if is_secret_word(key) and (is_yes or is_no):
        return Secrecy.MARKED if is_yes else Secrecy.PUBLIC if words == "secret" else None
    if _AUDIENCE.fullmatch(words):
        return Secrecy.MARKED if is_secret_word(value) else None
    if is_no and (_CHOSEN.fullmatch(words) or _SHOWN.fullmatch(words)):
        return Secrecy.UNPUBLISHED
    if is_yes and _CHOSEN.fullmatch(words):
        return Secrecy.PUBLISHED
    return Secrecy.DRAFT if is_yes and words == "draft" else None


def may_hold_mark(text: str) -> bool:
    """Far quicker than the other tests, and false of most text."""
    return any(map(text.lower().__contains__, _STEMS))


def is_secret_word(label: str) -> bool:
    """Whether it says no more than that something is secret: `Spoiler`, `GM Only`."""
    return bool(_WORD.fullmatch(words_of(label))) or is_whole_mark(label)


def is_whole_mark(text: str) -> bool:
    """Whether it is no more than `GM only` or the like."""
    return bool(_CERTAIN.fullmatch(words_of(text)))


def hints_at_secret(label: str) -> bool:
    return bool(_HINT.search(words_of(label)))


def is_remark(phrase: str, is_label: bool) -> bool:
    """Whether some words among others turn to the game master. A label has a colon after it."""
    words = words_of(phrase[-200:] if is_label else phrase)
    is_labelled = is_label and _LABELS_A_REMARK.search(words)
    return bool(is_labelled or is_whole_mark(words) or _STARTS_A_REMARK.match(words))


def styles_in(declarations: str) -> dict[str, str]:
    pairs = (one.partition(":") for one in declarations.lower().split(";"))
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}


def is_hidden_style(styles: Mapping[str, str]) -> bool:
    return (
        styles.get("display") == "none"
        or styles.get("visibility") in ("hidden", "collapse")
        or styles.get("opacity") in ("0", "0.0", "0%")
    )


def is_hidden_element(tag: str, attributes: Mapping[str, str]) -> bool:
    """For HTML. Foundry marks a secret that players have been shown as `revealed`."""
    classes = attributes.get("class", "").lower().split()
    data = ((key[5:], value or "true") for key, value in attributes.items() if key[:5] == "data-")
    return (
        "hidden" in attributes
        or tag in ("template", "secret", "spoiler", "gm", "gm-only")
        or is_hidden_style(styles_in(attributes.get("style", "")))
        or ("revealed" not in classes and any(map(is_secret_word, classes)))
        or any(secrecy_of_setting(*pair) is Secrecy.MARKED for pair in data)
    )


@lru_cache(maxsize=1024)
def words_of(label: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:200].replace(".", ""))
    return " ".join(re.findall(r"[^\W\d_]+", spaced.casefold()))
