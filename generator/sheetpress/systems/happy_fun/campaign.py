"""A Happy Fun campaign, with every default filled in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sheetpress.model.card import Fact
from sheetpress.model.entry import Entry
from sheetpress.model.names import counted, did_you_mean, listing
from sheetpress.model.problem import Problem
from sheetpress.model.rulebook import HouseRule
from sheetpress.rules.house_rules import in_force
from sheetpress.systems.codes import NO_LEGAL_CHARACTER
from sheetpress.systems.happy_fun import codes
from sheetpress.systems.happy_fun.figures import (
    FEWEST_POINTS,
    GENRES,
    HEALTH_SOAK,
    TOP_RANK,
    Genre,
    rank_text,
)
from sheetpress.systems.happy_fun.recovery import DAILY, WORDS, Recovery, parse_recovery


@dataclass(frozen=True, eq=False)
class Campaign:
    """With no `entry`, the game as it is played outside any campaign."""

    entry: Entry | None = None

    def _get(self, key: str, default: Any = None) -> Any:
        return self.entry.get(key, default) if self.entry else default

    @property
    def name(self) -> str:
        return self.entry.name if self.entry else ""

    @property
    def genre(self) -> Genre | None:
        return GENRES.get(self._get("genre"))

    @property
    def points(self) -> int | None:
        points: int | None = self._get("points")
        return points

    @property
    def max_rank(self) -> int:
        return int(self._get("max_rank", TOP_RANK))

    @property
    def max_ranks(self) -> Mapping[str, int]:
        """Caps that replace `max_rank` for an attribute, all archetypes or all powers."""
        return dict(self._get("max_ranks", {}))

    @property
    def exception_count(self) -> int:
        """How many ranks may be above `max_rank`."""
        exceptions = self._get("exceptions")
        if not exceptions or self.exception_rank <= self.max_rank:
            return 0
        return int(exceptions.get("count", 1))

    @property
    def exception_rank(self) -> int:
        return int(self._get("exceptions", {}).get("max_rank", TOP_RANK))

    @cached_property
    def recovery(self) -> Recovery:
        return parse_recovery(self._get("recovery", "day")) or DAILY

    @property
    def dice(self) -> str:
        return str(self._get("dice", "4dF"))

    @property
    def wounds(self) -> bool:
        """Whether damage fills the wound track, rather than lowering Health."""
        return bool(self._get("damage") == "wounds")

    @property
    def health_soak(self) -> int:
        return int(self._get("health_soak", HEALTH_SOAK))

    @property
    def wounds_in_words(self) -> bool:
        """Whether the campaign replaces the rule on wounds with text, which odds cannot follow."""
        return "wound_damage" in self._get("house_rules", {})

    @property
    def drawback_refund(self) -> int:
        return int(self._get("drawback_refund", 0))

    @property
    def token_minutes(self) -> int:
        """Minutes of play for each story token. With no genre, the budget suggests one."""
        suggested = GENRES["fantasy"]
        if self.points is not None:
            reached = [one for one in GENRES.values() if one.fewest_points <= self.points]
            suggested = reached[-1] if reached else GENRES["horror"]
        return int(self._get("token_minutes", (self.genre or suggested).token_minutes))

    @cached_property
    def all_house_rules(self) -> Mapping[str, HouseRule]:
        refund = counted(self.drawback_refund, "point") if self.drawback_refund else "no points"
        drawbacks = HouseRule(
            "drawbacks", "Drawbacks", f"Drawbacks are allowed as story. Each refunds {refund}."
        )
        wounds = HouseRule(
            "wound_damage",
            "Health and wounds",
            f"With wounds, take (Health − {self.health_soak}) off the damage of each hit.",
        )
        if self.drawback_refund:
            drawbacks = replace(drawbacks, campaign=self.name)
        if self.health_soak != HEALTH_SOAK:
            wounds = replace(wounds, campaign=self.name)
        return in_force((drawbacks, wounds), self.entry)

    @property
    def house_rules(self) -> Mapping[str, HouseRule]:
        """Those in force: the one on wounds only if the campaign uses them."""
        rules = self.all_house_rules.items()
        return {key: rule for key, rule in rules if self.wounds or key != "wound_damage"}

    @property
    def caps(self) -> str:
        """The limits on starting ranks, in words; empty if there are none."""
        limits = [f"{key.title()} at most {rank_text(cap)}" for key, cap in self.max_ranks.items()]
        if self.max_rank < TOP_RANK:
            general = f"Ranks at most {rank_text(self.max_rank)}"
            if self.exception_count:
                general += f", but for {self.exception_count} at {rank_text(self.exception_rank)}"
            limits.insert(0, general)
        return "; ".join(limits)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (
            Fact("Genre", self.genre.title if self.genre else "Any"),
            Fact("Points", "No limit" if self.points is None else str(self.points)),
            Fact("Starting ranks", self.caps or "No limit"),
            Fact("Recovery", self.recovery.period.capitalize()),
            Fact("Dice", "None" if self.dice == "diceless" else self.dice),
            Fact("Damage", "Wounds" if self.wounds else "Health"),
            Fact("Story tokens", f"One for every {counted(self.token_minutes, 'minute')}"),
        )


def campaign_problems(entry: Entry) -> Iterator[Problem]:
    campaign = Campaign(entry)
    points, genre = campaign.points, campaign.genre
    if points is not None and points < FEWEST_POINTS and not campaign.drawback_refund:
        yield NO_LEGAL_CHARACTER.at(
            entry.place("points"),
            f"no character can be legal in {entry.name}: five attributes and an archetype cost "
            f"at least {FEWEST_POINTS} points, and it gives {points}; raise its points",
        )
    elif points is not None and genre and not genre.advises(points):
        fitting = [other.key for other in GENRES.values() if other.advises(points)]
        yield codes.BUDGET_OUTSIDE_GENRE.at(
            entry.place("points"),
            f"{entry.name} gives {points} points, but {genre.key} advises {genre.band}; change "
            + (f'the points, or use "genre: {fitting[0]}"' if fitting else "the points"),
        )
    recovery = entry.get("recovery", "day")
    if parse_recovery(recovery) is None:
        choices = listing(['"day"', '"session"', '"lifetime"', 'a time such as "12 hours"'], "or")
        yield codes.UNKNOWN_RECOVERY.at(
            entry.place("recovery"),
            f'"{recovery}" is not a recovery period'
            + (did_you_mean(recovery, WORDS) or f"; write {choices}"),
        )
    if entry.get("exceptions") and campaign.exception_rank <= campaign.max_rank:
        yield codes.IDLE_EXCEPTION.at(
            entry.place("exceptions", key=True),
            f"the exceptions of {entry.name} allow rank {campaign.exception_rank}, but any rank "
            f"may already be {campaign.max_rank}; set a lower max_rank, or remove them",
        )
