"""Everything that a Happy Fun character has a rank in."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetpress.model.entry import Entry, Reference
from sheetpress.model.library import Library
from sheetpress.model.names import fold
from sheetpress.model.source import Step
from sheetpress.systems.happy_fun.figures import ATTRIBUTES, LADDER, NAME, tokens_to_raise
from sheetpress.systems.members import campaign_references, list_references


@dataclass(frozen=True)
class Trait:
    """An attribute, an archetype or a power.

    `group` is the attribute's own key, `archetypes` or `powers`. `bought` is the rank at creation
    and `advance` the one written under `advances`; either is 0 if there is none.
    """

    group: str
    name: str
    bought: int
    advance: int
    bought_path: tuple[Step, ...]
    advance_path: tuple[Step, ...]
    power: Entry | None = None

    @property
    def rank(self) -> int:
        return max(self.bought, self.advance)

    @property
    def label(self) -> str:
        """`Physical`, `Archetype (thief)`, `Ray Gun`."""
        return f"Archetype ({self.name})" if self.group == "archetypes" else self.name

    @property
    def rank_name(self) -> str:
        return LADDER[self.rank].name

    @property
    def text(self) -> str:
        """`Good (6)`."""
        return str(LADDER[self.rank])

    @property
    def purpose(self) -> str:
        """What an attribute is for."""
        return ATTRIBUTES.get(self.group, "")

    @property
    def tokens_spent(self) -> int:
        return tokens_to_raise(self.bought, self.rank)

    @property
    def uses(self) -> int | None:
        """None for what has no limit: attributes, archetypes and skills."""
        return self.rank if self.power and self.power.get("type") != "skill" else None


def references(character: Entry) -> Iterator[Reference]:
    yield from campaign_references(character)
    for name in character.get("powers", {}):
        yield Reference("power", name, ("powers", name), key=True)
    for name in character.get("advances", {}).get("powers", {}):
        yield Reference("power", name, ("advances", "powers", name), key=True)
    yield from list_references(character, "drawbacks", "drawback")


def traits_of(character: Entry, library: Library) -> Iterator[Trait]:
    advances = character.get("advances", {})
    for key in ATTRIBUTES:
        bought, advance = character.get(key), advances.get(key, 0)
        yield Trait(key, key.title(), bought, advance, (key,), ("advances", key))
    for group in ("archetypes", "powers"):
        at_creation = _by_folded_name(character.get(group, {}))
        in_play = _by_folded_name(advances.get(group, {}))
        for folded in at_creation | in_play:
            name, bought = at_creation.get(folded, ("", 0))
            later_name, advance = in_play.get(folded, ("", 0))
            power = library.get(NAME, "power", folded) if group == "powers" else None
            shown = power.name if power else name or later_name
            paths = (group, name), ("advances", group, later_name)
            yield Trait(group, shown, bought, advance, *paths, power)


def _by_folded_name(ranks: dict[str, int]) -> dict[str, tuple[str, int]]:
    return {fold(name): (name, rank) for name, rank in ranks.items()}
