"""How a DUDE party measures up against the cast."""

from collections.abc import Sequence
from fractions import Fraction

from sheetpress.dice.chance import percent
from sheetpress.games.event import Event
from sheetpress.model.text.language import say, say_as
from sheetpress.model.views.table import Table
from sheetpress.systems.dude.character import DudeCharacter
from sheetpress.systems.dude.deck import LARGEST_HAND
from sheetpress.systems.dude.odds import fresh_hand
from sheetpress.systems.dude.opposed import opposed


class DudeEvent(Event[DudeCharacter]):
    member_view = DudeCharacter

    @property
    def odds(self) -> Table:
        rows = tuple(
            (foe.name, *(percent(_beats(player, foe)) for player in self._players))
            for foe in self.cast_characters
        )
        columns = (say("Against"), *(player.name for player in self._players))
        note = say(
            "The chance that the player wins one play. "
            "Each plays the best card of a fresh hand, and spends no chips."
        )
        return Table(say("The party against the cast"), columns, rows, note)

    @property
    def matchups(self) -> tuple[Table, ...]:
        return tuple(_matchup(self._players, foe) for foe in self.cast_characters)

    @property
    def _players(self) -> list[DudeCharacter]:
        return [one for one in self.party if one.holds_cards]


def _hand(character: DudeCharacter) -> int:
    # An impossible DUDEness is reported at its character, and must not stop the event's tables.
    return min(max(character.dudeness, 1), LARGEST_HAND)


def _beats(player: DudeCharacter, foe: DudeCharacter) -> Fraction:
    if foe.holds_cards:
        return opposed(_hand(player), _hand(foe)).win
    return fresh_hand(_hand(player), foe.dudeness)


def _dealt(attacker: DudeCharacter, target: DudeCharacter) -> str:
    if not (attack := attacker.values["best_attack"]):
        return "–"
    damage = max(0, (attack["damage"] or 0) - _guard(target, "armor"))
    return f"{damage} ({attack.entry.name})"


def _guard(character: DudeCharacter, name: str) -> int:
    return int(character.values[name] or 0)


def _matchup(players: Sequence[DudeCharacter], foe: DudeCharacter) -> Table:
    rows = []
    for player in players:
        if foe.holds_cards:
            contest = opposed(_hand(player), _hand(foe))
            chances = [contest.win, contest.tie, contest.lose]
        else:
            to_dodge = foe.dudeness - _guard(player, "defense_bonus")
            chances = [_beats(player, foe), fresh_hand(_hand(player), to_dodge)]
        rows.append((player.name, *map(percent, chances), _dealt(player, foe), _dealt(foe, player)))
    outcomes = [say_as("odds", "Hits"), say("Avoids a hit")]
    if foe.holds_cards:
        outcomes = [say_as("odds", "Wins"), say_as("odds", "Ties"), say_as("odds", "Loses")]
    return Table(
        say("Against {name} ({headline})", name=foe.name, headline=foe.headline),
        (say("Player"), *outcomes, say_as("damage", "Deals"), say_as("damage", "Takes")),
        tuple(rows),
        say(
            "Each plays the best card of a fresh hand, and spends no chips. "
            "Damage is that of the strongest Power, after armor; its own text may say more."
        ),
    )
