"""A DUDE character, ready to print."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry, Reference
from sheetpress.model.library import Library
from sheetpress.model.names import fold
from sheetpress.model.rulebook import Chart, HouseRule
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table
from sheetpress.rules.chance import chart
from sheetpress.rules.house_rules import in_force
from sheetpress.rules.track import Track
from sheetpress.systems.dude.cards import card
from sheetpress.systems.dude.figures import (
    CAP_FACTOR,
    FACE_CARD_RULE,
    FIST,
    HOUSE_RULES,
    NAME,
    SLEEP_HOURS,
    USUAL_TOP_DUDENESS,
)
from sheetpress.systems.dude.stats import as_money, cents, character_stats
from sheetpress.systems.members import (
    campaign_in_play,
    campaign_references,
    list_references,
    listed,
)

CHIP_NOTES = {
    "white": "Earn one for each success on which you spend none.",
    "blue": f"Fuel for Powers. {SLEEP_HOURS} hours of unbroken sleep restore them all.",
    "red": "Damage, after armor.",
}


@dataclass(frozen=True)
class BlankSheet:
    """The tracks are long enough for any usual DUDEness."""

    tracks: tuple[Track, ...]
    house_rules: Mapping[str, HouseRule]
    face_card_rule: str = FACE_CARD_RULE
    figures_rule: str = (
        "Your hand and your blue cap equal your DUDEness; refill at half of it, rounded down. "
        f"The white cap, the red cap and the cost to advance are {CAP_FACTOR} × DUDEness."
    )


BLANK_SHEET = BlankSheet(
    tuple(
        Track(
            colour,
            f"{colour.title()} chips",
            start=0,
            cap=USUAL_TOP_DUDENESS * (1 if colour == "blue" else CAP_FACTOR),
            note=note,
        )
        for colour, note in CHIP_NOTES.items()
    ),
    in_force(HOUSE_RULES, None),
)


def references(character: Entry) -> Iterator[Reference]:
    yield from campaign_references(character)
    yield from list_references(character, "powers", "power")
    if character.get("fist", True):
        yield Reference("power", FIST)
    yield from list_references(character, "drawbacks", "drawback")


@dataclass(frozen=True, eq=False)
class Character:
    """A character as played in `campaign`. `powers` ends with the implied Fist, if it has one."""

    entry: Entry
    campaign: Entry | None
    powers: tuple[Entry, ...]
    drawbacks: tuple[Entry, ...]

    face_card_rule = FACE_CARD_RULE

    @classmethod
    def of(cls, entry: Entry, library: Library, event: Entry | None = None) -> "Character":
        powers = listed(entry, "powers", "power", library)
        if entry.get("fist", True) and (fist := library.get(NAME, "power", FIST)) not in powers:
            powers.append(fist)
        drawbacks = listed(entry, "drawbacks", "drawback", library)
        return cls(entry, campaign_in_play(entry, event, library), tuple(powers), tuple(drawbacks))

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def role(self) -> str:
        """`player`, `boss` or `extra`."""
        return str(self.entry.get("role", "player"))

    @property
    def dudeness(self) -> int:
        return int(self.entry.get("dudeness"))

    @property
    def holds_cards(self) -> bool:
        return self.role != "extra"

    @property
    def headline(self) -> str:
        """The character in a few words, for a tent or a list."""
        own = f"DUDEness {self.dudeness}"
        return own if self.role == "player" else f"{self.role.title()}, {own}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        stats = self.stats
        facts = [Fact("DUDEness", str(self.dudeness))]
        if self.holds_cards:
            hand = f"{stats['hand_size'].text}, refill at {stats['refill_at'].text}"
            facts.append(Fact("Hand", hand))
        facts += [Fact(track.label, f"{track.start} of {track.cap}") for track in self.tracks]
        guards = (stats["armor"], stats["defense_bonus"])
        facts += [Fact(stat.label, stat.text) for stat in guards if stat.value]
        return tuple(facts)

    @property
    def has_fist(self) -> bool:
        return any(fold(power.name) == fold(FIST) for power in self.powers)

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        return character_stats(self.entry, self.powers)

    @property
    def money(self) -> str:
        """`1,250.00`, with no currency; empty if none is recorded."""
        amount = self.entry.get("money")
        return "" if amount is None else f"{as_money(cents(Fraction(str(amount)))):,}"

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        """White, blue and red chips, under those keys; for an Extra, only red."""
        value = {key: stat.value for key, stat in self.stats.items()}
        recorded = self.entry.get("chips", {})
        return tuple(
            Track(
                colour,
                f"{colour.title()} chips",
                start=value.get(f"{colour}_chips", 0),
                cap=value[f"{colour}_cap"],
                note=note,
                recorded=recorded.get(colour),
            )
            for colour, note in CHIP_NOTES.items()
            if value[f"{colour}_cap"] is not None
        )

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card(entry, self.name) for entry in (*self.powers, *self.drawbacks))

    @property
    def power_cards(self) -> tuple[Card, ...]:
        """The Powers that a sheet lists. The implied Fist goes without saying."""
        named = {fold(name) for name in self.entry.get("powers", ())}
        return tuple(one for one in self.cards if one.kind == "power" and fold(one.name) in named)

    @property
    def drawback_cards(self) -> tuple[Card, ...]:
        return tuple(one for one in self.cards if one.kind == "drawback")

    @property
    def best_attack(self) -> Entry | None:
        """The Power that deals the most damage."""
        attacks = [power for power in self.powers if power.get("damage", 0) > 0]
        return max(attacks, key=lambda power: int(power.get("damage")), default=None)

    @property
    def odds(self) -> Table | None:
        """One row of chances under the difficulties 1 to 15; None for an Extra."""
        parts = self.stats["odds"].parts
        if not parts:
            return None
        return Table(
            "Your odds",
            ("Difficulty", *(part.label for part in parts)),
            (("Chance", *(part.text for part in parts)),),
            "With the best card of a fresh hand, and no chips spent.",
        )

    @property
    def odds_chart(self) -> Chart | None:
        chances = [(part.label, part.value) for part in self.stats["odds"].parts]
        return chart("Your odds with a fresh hand", "Difficulty", chances) if chances else None

    @cached_property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return in_force(HOUSE_RULES, self.campaign)
