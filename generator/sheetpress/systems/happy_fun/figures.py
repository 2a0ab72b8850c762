"""The numbers of Dr. Nik's Happy Fun Rules."""

from dataclasses import dataclass

NAME = "happy-fun"


@dataclass(frozen=True)
class Rung:
    """One rank of the ladder, with the time, quantity and fire that it stands for."""

    rank: int
    name: str
    time: str
    units: str
    flame: str

    def __str__(self) -> str:
        return f"{self.name} ({self.rank})"


LADDER = {
    rung.rank: rung
    for rung in (
        Rung(1, "Abysmal", "1 second", "1", "Spark"),
        Rung(2, "Terrible", "30 seconds", "10", "Match"),
        Rung(3, "Poor", "1 minute", "100", "Candle"),
        Rung(4, "Mediocre", "5 minutes", "1,000", "Torch"),
        Rung(5, "Fair", "30 minutes", "10,000", "Bonfire"),
        Rung(6, "Good", "Hour", "100,000", "Explosion"),
        Rung(7, "Great", "Day", "1 million", "Dragon breath, inferno"),
        Rung(8, "Superb", "Week", "10 million", "Missile, bomb"),
        Rung(9, "Legendary", "Month", "100 million", "Volcano"),
        Rung(10, "Deific", "Year", "1 billion", "Nova"),
    )
}
RANKS = tuple(LADDER)
TOP_RANK = max(LADDER)

ATTRIBUTES = {
    "physical": "Acts with the body",
    "defense": "Resists harm to the body",
    "mental": "Acts with the mind",
    "resolve": "Resists harm to the mind",
    "health": "Bears damage",
}
FEWEST_POINTS = len(ATTRIBUTES) + 1
"""Rank 1 in each attribute and in one archetype."""
ARCHETYPE_WORDS = 3
EXPERTISE_COST = {1: 4, 2: 8}
TOKEN_BONUS = 2
USUAL_MODIFIER = 1
TOP_MODIFIER = 4
USUAL_HOURS = 4
HEALTH_SOAK = 5


@dataclass(frozen=True)
class Genre:
    key: str
    title: str
    fewest_points: int
    most_points: int | None
    typical: str
    token_minutes: int

    @property
    def band(self) -> str:
        low, high = self.fewest_points, self.most_points
        return f"{low}–{high}" if high else f"{low} or more"

    def advises(self, points: int) -> bool:
        return self.fewest_points <= points <= (self.most_points or points)


GENRES = {
    genre.key: genre
    for genre in (
        Genre("horror", "Horror, modern, suspense", 22, 27, "Poor to Mediocre", 30),
        Genre("fantasy", "Fantasy, science fiction", 28, 33, "One extraordinary ability", 20),
        Genre("epic", "Epic", 34, None, "Several archetypes and abilities", 15),
    )
}


@dataclass(frozen=True)
class Wound:
    name: str
    least_damage: int
    most_damage: int | None
    penalty: int
    boxes: int

    @property
    def damage(self) -> str:
        low, high = self.least_damage, self.most_damage
        return f"{low}–{high}" if high else f"{low} or more"


INCAPACITATED = Wound("Incapacitated", 7, 8, 0, 1)
WOUNDS = (
    Wound("Scratch", 1, 2, 0, 3),
    Wound("Hurt", 3, 4, -1, 1),
    Wound("Very Hurt", 5, 6, -2, 1),
    INCAPACITATED,
    Wound("Near Death", 9, None, 0, 1),
)


def rank_text(rank: int) -> str:
    """`Good (6)`; off the ladder, just the number."""
    return str(LADDER.get(rank, rank))


def tokens_to_raise(start: int, end: int) -> int:
    """Each step costs the rank that it reaches."""
    return sum(range(start + 1, end + 1))
