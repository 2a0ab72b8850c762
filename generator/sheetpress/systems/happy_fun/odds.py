"""Exact chances for tasks, contests and damage, under any dice."""

from fractions import Fraction

from sheetpress.dice.chance import Contest, Distribution
from sheetpress.games.rules import Rules
from sheetpress.systems.happy_fun.dice import DICE


def task(dice: str, rank: int, difficulty: int) -> Fraction:
    """The chance of meeting a difficulty. Here and below, a rank includes any bonuses."""
    return DICE[dice].roll.at_least(difficulty - rank)


def contest(dice: str, rank: int, opponent: int) -> Contest:
    return DICE[dice].margin.map(lambda margin: margin + rank - opponent).as_contest()


def damage(dice: str, attack: int, defence: int, soak: int = 0) -> Distribution:
    """The damage of one attack; a miss deals 0. `soak` comes off a hit, and may be negative."""

    def dealt(margin: int) -> int:
        lead = margin + attack - defence
        return max(0, lead - soak) if lead > 0 else 0

    return DICE[dice].margin.map(dealt)


def kills(dice: str, attack: int, defence: int, health: int) -> Fraction:
    """The chance that one attack takes full Health below 0."""
    return damage(dice, attack, defence).at_least(health + 1)


def wound_levels(game: Rules) -> dict[str, int]:
    """The least damage that marks each wound on an empty track."""
    return {name: row["least"] for name, row in game.definition.tables["wound_levels"].rows.items()}
