"""The words that a game can ask for with `made_up`."""

from collections.abc import Callable
from typing import Any

Style = dict[str, Any]
_TWISTS = (
    "with one last debt to pay",
    "who has been declared dead twice",
    "travelling under a borrowed name",
    "who never loses a bet, and is getting worried",
    "with a reputation earned by someone else",
    "who promised to be home by morning",
    "looking for the person who taught them everything",
    "who saw something and has not slept since",
    "with a key and no idea what it opens",
    "who was right once, and was never forgiven",
    "on the run from a very good job",
    "who has retired four times",
)
_QUOTES = (
    "I have a plan. You will not like the middle of it.",
    "In my defence, it was already on fire.",
    "Everyone stay calm, and stand slightly behind me.",
    "I did not say it was safe. I said it was quick.",
    "Ask me again when we are outside.",
    "That noise is perfectly normal. Walk faster.",
    "I have read about this. It ended badly, but I have read about it.",
    "Nobody gets left behind. I counted you in, and I shall count you out.",
    "Let me do the talking. Then let me do the apologising.",
    "There is always another door.",
    "I am not lost. I am early for somewhere else.",
    "Give me five minutes and something heavy.",
)
BONDS = (
    "{} once saved your life, and mentions it daily.",
    "You owe {} money, and they have been suspiciously nice about it.",
    "{} knows your real name.",
    "You swore to bring {} home in one piece.",
    "You and {} remember the same night very differently.",
    "{} took the blame for something that you did.",
    "You have been trying to impress {} for years.",
    "You trust {} with your life, but not with your lunch.",
    "{} is the only one who can tell when you are lying.",
    "You have a letter for {}, and keep not delivering it.",
)


def _style(tags: str, given: str, family: str, *callings: str) -> Style:
    """A calling has the attributes that it favours, and a narrow skill that goes with it."""
    people = {
        "given": given.split(),
        "family": family.split(),
        "twists": _TWISTS,
        "quotes": _QUOTES,
    }
    return people | {"tags": tags.split(", "), "callings": [one.split(": ") for one in callings]}


MODERN = _style(
    "modern, horror",
    "Imogen Dev Marisol Otis Noor Felix Thandi Ambrose Yuki Connie Rafael Edith Kwame Petra "
    "Lionel Sunita Bram Odette Tariq Winnie",
    "Ashdown Baptiste Crake Delacroix Eze Fairweather Gossamer Hallam Iqbal Juniper Kessler "
    "Lindqvist Marchetti Nakamura Oyelaran Prewitt Quigley Rook Sandoval Voss",
    "night nurse: resolve mental: first aid",
    "private eye: mental defense: tailing",
    "stunt double: physical health: falling",
    "archivist: mental resolve: old maps",
    "getaway driver: physical defense: back roads",
    "stage magician: mental defense: misdirection",
    "bouncer: physical health: staring contests",
    "radio host: mental resolve: stalling",
    "gravedigger: health resolve: soil",
    "park ranger: physical health: tracks",
    "war reporter: resolve defense: checkpoints",
    "locksmith: mental physical: safes",
)
FANTASY = _style(
    "fantasy, epic",
    "Isolde Corwin Maeve Tobiah Sable Aldous Rhoswen Garrick Linnet Emeric Tamsin Dunstan Yara "
    "Peregrine Hesper Joss Morwen Anselm Briar Caspian",
    "Thornfield Underbough Marrow Greywater Hollowell Candlewick Ravensworth Oakhart Nettle "
    "Stormcrow Applegarth Duskin Fallow Ironmonger Larkspur Mossgrave Penhale Redfern Tarn Wick",
    "hedge witch: mental resolve: herbs",
    "knight errant: physical defense: jousting",
    "cutpurse: physical defense: crowds",
    "wandering bard: mental resolve: ballads",
    "monster hunter: physical health: tracks",
    "alchemist: mental health: poisons",
    "temple guard: defense resolve: vigils",
    "river pirate: physical health: ropes",
    "court spy: mental defense: ciphers",
    "blacksmith: physical health: armour",
    "oracle: resolve mental: omens",
    "rat catcher: health defense: sewers",
)
SPACE = _style(
    "science fiction",
    "Vesper Kael Nyx Orrin Zuri Castor Ione Jax Sefa Ilya Lyra Tycho Amara Renzo Halley Bao Cleo "
    "Dashiell Io Mirko",
    "Achterberg Brahe Calloway Drax Esposito Farside Gagarin Huygens Ishikawa Jansky Kuiper "
    "Lagrange Mbeki Novak Oort Parallax Quill Rao Solano Tereshko",
    "test pilot: physical resolve: docking",
    "ship's medic: mental resolve: triage",
    "salvager: health physical: airlocks",
    "xenolinguist: mental resolve: first contact",
    "bounty hunter: physical defense: warrants",
    "reactor engineer: mental health: coolant",
    "smuggler: defense mental: customs",
    "drop trooper: physical health: free fall",
    "envoy: resolve mental: treaties",
    "asteroid miner: health physical: explosives",
    "android butler: defense resolve: etiquette",
    "signal thief: mental defense: passwords",
)
STYLES = (SPACE, FANTASY, MODERN)


def made_up(style: Style, deal: Callable[..., list[Any]]) -> dict[str, Any]:
    """What each sort of `made_up` offers one character."""
    given, family, callings, twists, quotes = (
        deal(k, style[k]) for k in ("given", "family", "callings", "twists", "quotes")
    )
    return {
        "names": [f"{given[0]} {last}" for last in family],
        "concepts": [f"{callings[0][0].capitalize()} {twist}" for twist in twists],
        "quotes": quotes,
        "callings": [name for name, _, _ in callings],
        "favours": callings[0][1].split(),
        "specialities": [skill for _, _, skill in callings],
    }
