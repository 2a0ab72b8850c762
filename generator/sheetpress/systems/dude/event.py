"""A DUDE event: what to pack, and how the party measures up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.names import counted
from sheetpress.model.problem import Problem
from sheetpress.model.rulebook import HouseRule, Rulebook
from sheetpress.model.stat import Stat, Term
from sheetpress.model.table import Table
from sheetpress.rules.chance import percent
from sheetpress.systems.dude.character import Character
from sheetpress.systems.dude.checks import campaign_problems
from sheetpress.systems.dude.codes import NOT_A_PLAYER
from sheetpress.systems.dude.figures import DECK_SIZE, PLAYERS_A_DECK, TOP_DUDENESS, decks_for
from sheetpress.systems.dude.odds import fresh_hand
from sheetpress.systems.dude.opposed import opposed
from sheetpress.systems.dude.rulebook import rulebook
from sheetpress.systems.event import PACKING_COLUMNS, BaseEvent

_FRESH = "Each plays the best card of a fresh hand, and spends no chips."


class Event(BaseEvent[Character]):
    @staticmethod
    def _seat(character: Entry, library: Library, event: Entry) -> Character:
        return Character.of(character, library, event)

    def _limit_problems(self, member: Character) -> Iterable[Problem]:
        return campaign_problems(member)

    def _game_problems(self) -> Iterator[Problem]:
        for member in self.party:
            if member.role != "player":
                yield NOT_A_PLAYER.at(
                    self._seat_place(member),
                    f'{member.name} has "role: {member.role}" but is in the party of {self.name}; '
                    "move them to its cast",
                )
        strengths = {one.name: one.dudeness for one in self.party if one.role == "player"}
        yield from self._uneven(strengths, "DUDEness {}", "give them all the same")

    @property
    def rulebook(self) -> Rulebook:
        return rulebook(self.campaign)

    @property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return self.rulebook.house_rules

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        """Decks, and enough chips of each colour for everyone to reach their cap."""
        everyone = {one.entry: one for one in (*self.party, *self.cast)}.values()
        held = sum(one.stats["hand_size"].value or 0 for one in everyone)
        usual = decks_for(len(self.party))
        decks = max(usual, held // DECK_SIZE + 1)
        why = f"one serves up to {PLAYERS_A_DECK} players, two serve more"
        stats = {
            "decks": Stat(
                "Decks", decks, reason=why if decks == usual else f"{held} cards in hands"
            )
        }
        for colour in ("white", "blue", "red"):
            caps = (
                Term(one.name, track.cap)
                for one in everyone
                for track in one.tracks
                if track.key == colour and (colour != "blue" or track.start or track.now)
            )
            stats[f"{colour}_chips"] = Stat.total(f"{colour.title()} chips", *caps)
        return stats

    @property
    def packing(self) -> Table:
        stats = self.stats
        rows = [("Poker decks, without jokers", stats["decks"].text, stats["decks"].reason)]
        for colour in ("white", "blue", "red"):
            chips = stats[f"{colour}_chips"]
            if chips.terms:
                why = f"enough for {counted(len(chips.terms), 'character')} at the cap"
                rows.append((chips.label, chips.text, why))
        note = "Other colours will do, if everyone knows which is which."
        return Table("What to pack", PACKING_COLUMNS, tuple(rows), note)

    @staticmethod
    def _side_by_side(title: str, characters: Sequence[Character]) -> Table:
        rows = []
        for one in characters:
            chips = {track.key: f"{track.start} / {track.cap}" for track in one.tracks}
            attack = one.best_attack
            rows.append(
                (
                    one.name,
                    str(one.dudeness)
                    if one.role == "player"
                    else f"{one.dudeness} ({one.role.title()})",
                    *(chips.get(colour, "–") for colour in ("white", "blue", "red")),
                    one.stats["armor"].text,
                    one.stats["defense_bonus"].text,
                    f"{attack.name} {attack.get('damage')}" if attack else "–",
                )
            )
        columns = (
            "Character",
            "DUDEness",
            "White",
            "Blue",
            "Red",
            "Armor",
            "Defense",
            "Best attack",
        )
        return Table(title, columns, tuple(rows), "Chips are shown as start / cap.")

    @property
    def odds(self) -> Table:
        rows = tuple(
            (foe.name, *(percent(_beats(player, foe)) for player in self._players))
            for foe in self.cast
        )
        columns = ("Against", *(player.name for player in self._players))
        note = f"The chance that the player wins one play. {_FRESH}"
        return Table("The party against the cast", columns, rows, note)

    @property
    def matchups(self) -> tuple[Table, ...]:
        return tuple(_matchup(self._players, foe) for foe in self.cast)

    @property
    def _players(self) -> list[Character]:
        return [one for one in self.party if one.holds_cards]


def _hand(character: Character) -> int:
    # An impossible DUDEness is reported at its character, and must not stop the event's tables.
    return min(max(character.dudeness, 1), TOP_DUDENESS)


def _beats(player: Character, foe: Character) -> Fraction:
    if foe.holds_cards:
        return opposed(_hand(player), _hand(foe)).win
    return fresh_hand(_hand(player), foe.dudeness)


def _dealt(attacker: Character, target: Character) -> str:
    attack = attacker.best_attack
    if attack is None:
        return "–"
    return f"{max(0, attack.get('damage') - target.stats['armor'].value)} ({attack.name})"


def _matchup(players: Sequence[Character], foe: Character) -> Table:
    rows = []
    for player in players:
        if foe.holds_cards:
            contest = opposed(_hand(player), _hand(foe))
            chances = [contest.win, contest.tie, contest.lose]
        else:
            to_dodge = foe.dudeness - player.stats["defense_bonus"].value
            chances = [_beats(player, foe), fresh_hand(_hand(player), to_dodge)]
        rows.append((player.name, *map(percent, chances), _dealt(player, foe), _dealt(foe, player)))
    outcomes = ("Wins", "Ties", "Loses") if foe.holds_cards else ("Hits", "Avoids a hit")
    return Table(
        f"Against {foe.name} ({foe.headline})",
        ("Player", *outcomes, "Deals", "Takes"),
        tuple(rows),
        f"{_FRESH} Damage is that of the strongest Power, after armor; its own text may say more.",
    )
