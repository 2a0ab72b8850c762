"""Every way in which people mark something as not for their players. All readers ask here."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import cache, lru_cache

PUBLIC = "<!-- public -->"
"""On a line that looks like a secret, this says that players may read it."""
YES = {"true", "yes", "y", "on", "1", "x", "✓", "✔", "☑", "✅", "ja", "oui", "sí", "si", "sim"}
YES |= {"sì", "tak", "wahr", "vrai", "verdadero", "vero", "prawda", "verdadeiro"}
UNTICKED = {"false", "0", "☐", "falsch", "faux", "falso", "fałsz"}
NO = {"no", "n", "off", "nein", "non", "nie", "não", "nao", *UNTICKED}
EXCLUDING = {
    "mkdocs.yml": ("exclude_docs", "draft_docs", "plugins.exclude.glob"),
    "mkdocs.yaml": ("exclude_docs", "draft_docs", "plugins.exclude.glob"),
    "_config.yml": ("exclude",),
    ".obsidian/publish.json": ("excluded",),
    "quartz.config.ts": (),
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


def _when_needed(pattern: str) -> Callable[[], re.Pattern[str]]:
    """Compiling them all would slow the start of every command."""
    return cache(lambda: re.compile(pattern))


# The words are English, German, Spanish, French, Italian, Polish and Portuguese.
_GM_IN_ENGLISH = r"(?:gm|dm|(?:game|dungeon) ?master)(?: ?s)?"
_GM = (
    rf"(?:{_GM_IN_ENGLISH}|mj|mg|sl|spielleit(?:er(?:in|s)?|ung)|directora? del? juego|"
    r"(?:ma[iî]tre|meneur) d[eu] jeu|mistrza? gry|mestre d[eo] jogo)"
)
_MASTER = rf"(?:{_GM}|(?:mc|keeper|referee|judge|storyteller|narrator|warden|meister)(?: ?s)?)"
# These mean the game master only after a word of their own language.
_MAESTRO = (
    rf"(?:{_MASTER}|dj|m[aá]ster|mestre|narrador|narratore|guardián|gardien|meneur|custode|"
    r"prowadzącego)"
)
_FOR = r"(?:für(?: den| die)?|para(?: el| o)?|pour(?: le)?|per il|dla)"
_OF = rf"(?:{_FOR}|de[lrs]?|du|do|al|ao|au)"
_NOTES = r"(?:notes?|notiz(?:en)?|notas?|appunti|notatk[ai]|anotaç(?:ão|ões))"
_SECRETS = r"(?:secrets?|geheimnis(?:se)?|secretos?|segret[oi]|sekrety?|tajemnic[ae]|segredos?)"
_CONTENT = r"(?:conte[úu]dos?|contenidos?|contenus?|contenut[oi]|inhalte?|tre[śs][ćc]i?)"
# "Golpe de mestre" and "Guia do mestre" are a game's own, so these languages list what is not.
_PREPARED = (
    rf"(?:{_CONTENT}|{_NOTES}|{_SECRETS}|info\w*|mat[eé]ri[ae][lł]\w*|verdad(?:es?)?|vérités?|"
    r"verità|wahrheit|prawda|resumo|resumen|résumé|riassunto|zusammenfassung|streszczenie|"
    r"pr[eé]para\w+|vorbereitung|przygotowani[ae]|interpr[eé]ta\w+|implica\w+|bastidor(?:es)?)"
)
_PUBLISH = r"(?:publicar|publier|pubblicare|veröffentlichen|o?publik(?:uj|ować))"
_AND = r"(?:and|or|und|y|et|e|i)"
_ONLY = (
    rf"(?:for (?:the )?)?{_MASTER} ?(?:eyes )?only|only for (?:the )?{_MASTER}|"
    rf"(?:nur|s[oó]lo|seulement|uniquement|tylko|só|somente|apenas) (?!master|dj)(?:{_FOR} )?"
    rf"{_MAESTRO}|(?:{_FOR} )?{_GM} (?:seulement|uniquement)|"
    rf"(?:réservée?s?|reservad[oa]|riservat[oa]|exclusivo) {_OF} {_MAESTRO}|"
    r"(?:not|never) for (?:the )?players?|"
    rf"(?:nicht|no|pas|non|nie|não) {_OF} (?:l[eo]s |i |os )?"
    r"(?:spieler|jugadores|joueurs|giocatori|graczy|jogadores)|"
    rf"(?:nicht|no|ne pas|non|nie|não) {_PUBLISH}$|"
    r"(?:do not|don t) (?:publish$|(?:show|tell) (?:to )?(?:the )?players)"
)
# Unlike "Hidden" and "Secret", these are no words of a game.
_BEYOND_DOUBT = (
    rf"{_ONLY}|{_GM} ?(?:{_SECRETS}|facing)|{_SECRETS} {_OF} {_GM}|{_MASTER} ?{_NOTES}|"
    rf"notes? (?:for |to )(?:the )?{_MASTER}|{_NOTES} (?:{_OF} {_MAESTRO}|{_GM}|prowadzącego)|"
    r"(?:notas?|appunti|anotaç(?:ão|ões)) (?:mestre|m[aá]ster|dj|narrador)|"
    rf"meisterinformation(?:en)?|(?:sekrety?|tajemnic[ae]|secrets|segreti) {_GM}"
)
_LIKELY = (
    rf"{_SECRETS}|geheim|secretas?|secrètes?|segret[ae]|tajn[aey]|sekretn[aey]|"
    r"privat[eoa]?|privad[oa]|privée?|prywatn[aey]|confiden(?:tial|tiel|cial|ziale)|vertraulich|"
    r"poufne|spoilers?(?: alert)?|behind the screen|"
    rf"for (?:the )?{_MASTER}(?: eyes)?|{_FOR} {_MAESTRO}"
)
_ANY = (
    rf"{_ONLY}|{_LIKELY}|hidden|versteckt|verborgen|ocult[oa]|cachée?|nascost[oa]|ukryt[aey]|"
    r"classified|unrevealed|no players|"
    r"(?:do not|don t|never) (?:print|publish|show|share|reveal|read|tell)"
)
_CERTAIN = _when_needed(rf"\b(?:{_BEYOND_DOUBT})\b")
_STARTS_A_REMARK = _when_needed(
    rf"(?:{_ONLY})\b(?! (?:commands?|tools?|features?|modes?|rolls?|channels?)\b)"
)
_LABELS_A_REMARK = _when_needed(
    rf"^(?:{_BEYOND_DOUBT})\b|\b(?:{_BEYOND_DOUBT})$|^(?:spoilers?(?: alert)?|"
    rf"(?:for (?:the )?{_MASTER}|{_FOR} {_MAESTRO})|{_GM} (?:use|hooks?|prep|info\w*))$"
)
_SUSPECT = _when_needed(
    rf"{_LIKELY}|[gd]m|{_MASTER} ?(?:info\w*|section|stuff|secrets?|eyes)|"
    rf"s[oó]lo {_MAESTRO}|{_SECRETS} {_AND} .+|.+ {_AND} {_SECRETS}|"
    r"secrets (?!of\b)(?:\w+ ?){1,2}|"
    r"(?:secret|private|hidden) (?:notes?|info\w*|stuff|secrets?|agendas?|motiv\w+|truths?)|"
    r"(?:dark|personal|character|campaign|plot|story|npc|\w+ s) secrets"
)
# A rulebook tells everyone how the game is run, under such names as "GM Advice".
_OF_THE_RULES = (
    r"guid\w+|advice|tips?|roles?|rul\w+|moves?|principles?|agendas?|basics|duties|chapters?|"
    r"(?:hand)?books?|manual|tool\w*|resources|screen|sheets?|characters?|turns?|actions?|rolls?|"
    r"dice|points?|pool|intrusions?|options?|choices?|call|discretion|fiat|approval|less|"
    r"modifiers?|tables?|says|asks|picks|chooses|decides|and|or|vs"
)
_THE_MASTERS_OWN = _when_needed(
    rf"^{_GM_IN_ENGLISH} (?!s$|.*\b(?:{_OF_THE_RULES})\b)|\bfor (?:the )?{_GM} (?:use|prep)|"
    rf"^for (?:the )?{_GM_IN_ENGLISH} (?!s$|.*\b(?:{_OF_THE_RULES})\b)|"
    rf"\bonly (?:the )?{_MASTER} (?:\w+ )?knows?\b|^what (?:the )?players (?:do not|don t) know|"
    rf"\b{_PREPARED} (?:(?:\w+ )?(?:{_OF}|pelo) {_MAESTRO}|{_GM}$|mestre$)\b|"
    rf"\b(?:sl|spielleit(?:er|ungs?)|meister) ?{_PREPARED}\b"
)
_ONLY_SECRET = _when_needed(rf"{_SECRETS}|spoilers?")
_IS_ADDRESSED = _when_needed(rf"(?!master$){_MAESTRO}")
_WORD = _when_needed(rf"(?:is |top |{_MASTER} )?(?:{_ANY})|[gd]m")
_HINT = _when_needed(
    rf"\b(?:{_ANY}|gm s?|[gd]m$|{_MASTER} ?(?:not(?:es?|izen)|info\w*|text|comments?|tips?|"
    rf"knowledge|description|details|eyes|secrets?)|notes? (?:to |du )?{_MASTER}|plot twist|"
    rf"{_BEYOND_DOUBT}|"
    r"(?:true|real) (?:identity|nature|motive|purpose)|the truth)\b"
)
_STEMS = (
    *("gm", "g.m", "dm", "d.m", "mc", "mj", "mg", "dj", "master", "keeper", "referee", "judge"),
    *("narra", "warden", "meister", "spiel", "secr", "segre", "geheim", "spoiler", "priv"),
    *("confid", "hidden", "classif", "unreveal", "publi", "visib", "vertraul", "juego", "jugador"),
    *("máster", "guardián", "jeu", "joueur", "meneur", "gardien", "giocator", "custode", "mistrz"),
    *("prowadz", "gracz", "taj", "sekret", "prywat", "poufn", "mestre", "jogador"),
    *("pubblic", "veröffentl"),
)
# Most rules have these, so they count only beside the rest of a mark.
_COMMON_STEMS = tuple(
    (stem, re.compile(rest.replace(" ", r"[\W_]{0,4}")))
    for stem, rest in {
        "sl": r"sl(?![aeiouy])|sl(?:only|eyes|info)",
        "player": r"(?:for|to|no|tell|show|what) (?:the )?player|players? (?:facing|know|can see)",
        "tell": r"(?:not|n t|never|story) tell",
        "reveal": r"(?:not|n t|never) reveal|revealed [:=]",
        "screen": r"the screen",
    }.items()
)
_CHOSEN = re.compile(rf"(?:dg )?publish|share|public|{_PUBLISH}")
_DRAFT = ("draft", "entwurf", "borrador", "brouillon", "bozza", "szkic", "rascunho")
_SHOWN = re.compile(
    r"(?:is )?(?:published|visible|revealed|(?:show|shown|known) to players|public|"
    r"öffentlich|públic[oa]|pubblic[oa]|publiczn[aey]|"
    r"veröffentlicht|publicad[oa]|publiée?|pubblicat[oa]|opublikowan[aey]|"
    r"(?:for |visible to )players|players? (?:facing|visible|knows?|can see))"
)
_AUDIENCE = re.compile(
    r"visibili(?:ty|dade?|té|tà)|sichtbarkeit|widoczność|audience|access|privacy|"
    r"(?:visible|shown) to"
)
_THE_MASTER = re.compile(rf"{_GM}(?: side)?")
# As a heading or a status, each may be a rank.
_OR_A_RANK = ("mestre", "máster", "meister", "meneur")
_SORT = re.compile(rf"content|{_CONTENT}")
_EVERYONE = re.compile(
    r"(?:all |the )?(?:public|published|visible|shown|revealed|known|open|shared|all|any(?:one)?|"
    r"every(?:one|body)|general|both|table|party|pcs?|players?(?: safe| facing| visible| known)?|"
    r"öffentlich|alle|spieler|públic[oa]|tod[oa]s|jugadores|publique|tous|joueurs|pubblic[oa]|"
    r"tutti|giocatori|publiczn[aey]|wszyscy|gracze|jogadores)?"
)
_PARTS = re.compile(r" - |[–—:()\[\]{}|,/#]")


def strongest(marks: Iterable[Secrecy | None]) -> Secrecy | None:
    return min(filter(None, marks), key=lambda mark: mark.value, default=None)


def secrecy_of_name(name: str) -> Secrecy | None:
    """For a heading, a layer, a worksheet, a file or a folder."""
    if not may_hold_mark(name):
        return None
    name = name.replace("&", " and ")
    parts = [words_of(part) for part in (name, *_PARTS.split(name[:200]))]
    if any(map(_CERTAIN().fullmatch, parts)):
        return Secrecy.MARKED
    is_suspect = _CERTAIN().search(parts[0]) or any(map(_SUSPECT().fullmatch, parts))
    is_suspect = is_suspect or any(part in ("mj", *_OR_A_RANK) for part in parts[2:])
    return Secrecy.SUSPECTED if is_suspect or any(map(is_the_masters, parts)) else None


def secrecy_of_tag(name: str) -> Secrecy | None:
    """A tag or a tab named Game Master says whom it is for, as such a heading does not."""
    return secrecy_of_name(name) or (Secrecy.SUSPECTED if is_the_master(name) else None)


def is_the_master(name: str) -> bool:
    return words_of(name) in _OR_A_RANK or bool(_THE_MASTER.fullmatch(words_of(name)))


def is_the_masters(name: str) -> bool:
    """Whether it names something as the game master's own, as `GM Hooks` does."""
    return bool(_THE_MASTERS_OWN().search(words_of(name)))


def secrecy_of_container(name: str) -> Secrecy | None:
    """A folder or a worksheet named Hidden is seldom about hiding, as such a heading is."""
    return secrecy_of_tag(name) or (Secrecy.SUSPECTED if is_secret_word(name) else None)


def secrecy_of_setting(key: str, value: str) -> Secrecy | None:
    """For front matter, a cell under its heading, a labelled value or an attribute."""
    words, answer = words_of(key), value.strip(" \"'[]").casefold()
    is_yes, is_no = answer in YES, answer in NO
    if (is_yes or is_no) and is_secret_word(key):
        return Secrecy.MARKED if is_yes else Secrecy.PUBLIC if words == "secret" else None
    if (_SORT.fullmatch(words) or _AUDIENCE.fullmatch(words)) and is_the_master(value):
        return Secrecy.MARKED
    if words == "status" or _AUDIENCE.fullmatch(words):
        is_hidden = is_secret_word(value) or _THE_MASTER.fullmatch(words_of(value))
        return Secrecy.MARKED if is_hidden else None
    if is_no and (_CHOSEN.fullmatch(words) or _SHOWN.fullmatch(words)):
        return Secrecy.UNPUBLISHED
    if is_yes and _CHOSEN.fullmatch(words):
        return Secrecy.PUBLISHED
    return Secrecy.DRAFT if is_yes and words in _DRAFT else None


def is_unknown_audience(key: str, value: str) -> bool:
    """Whether a setting says who may read a page, in words that may not mean everyone."""
    is_public = _EVERYONE.fullmatch(words_of(value)) or words_of(value) in YES
    return bool(_AUDIENCE.fullmatch(words_of(key))) and not is_public


@lru_cache(maxsize=4096)  # the preview reads every entry again after each save
def may_hold_mark(text: str) -> bool:
    """Far quicker than the other tests, and false of most text."""
    text = text.lower()
    return any(map(text.__contains__, _STEMS)) or any(
        stem in text and rest.search(text) for stem, rest in _COMMON_STEMS
    )


def is_secret_word(label: str) -> bool:
    """Whether it says no more than that something is secret: `Spoiler`, `GM Only`."""
    return bool(_WORD().fullmatch(words_of(label))) or is_whole_mark(label)


def is_whole_mark(text: str) -> bool:
    """Whether it is no more than `GM only` or the like."""
    return bool(_CERTAIN().fullmatch(words_of(text)))


def labels_a_secret(label: str, text: str) -> bool:
    """Whether it is `Secret` or the like, and the text tells one: it is no figure or answer."""
    is_told = re.search(r"[^\W\d_]{3}", text) and words_of(text) not in YES | NO | {"none"}
    return bool(is_told and _ONLY_SECRET().fullmatch(words_of(label)))


def is_addressed(label: str) -> bool:
    """Whether it is any game's name for its game master."""
    return bool(_IS_ADDRESSED().fullmatch(words_of(label)))


def hints_at_secret(label: str) -> bool:
    return bool(_HINT().search(words_of(label)))


def is_remark(phrase: str, is_label: bool) -> bool:
    """Whether some words among others turn to the game master. A label has a colon after it."""
    words = words_of(phrase[-200:] if is_label else phrase)
    is_labelled = is_label and _LABELS_A_REMARK().search(words)
    return bool(is_labelled or is_whole_mark(words) or _STARTS_A_REMARK().match(words))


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
    label = unicodedata.normalize("NFC", label[:200])  # a Mac parts the accents in a file's name
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label.replace(".", ""))
    return " ".join(re.findall(r"[^\W\d_]+", spaced.casefold()))
