"""The tables of Happy Fun's rules."""

from collections.abc import Iterable, Sequence

from sheetpress.model.names import counted
from sheetpress.model.table import Table
from sheetpress.rules.chance import percent, signed
from sheetpress.systems.happy_fun import figures
from sheetpress.systems.happy_fun.dice import DICE, Dice
from sheetpress.systems.happy_fun.figures import (
    LADDER,
    RANKS,
    TOKEN_BONUS,
    rank_text,
    tokens_to_raise,
)
from sheetpress.systems.happy_fun.odds import contest, damage, task
from sheetpress.systems.happy_fun.recovery import Recovery, duration

_LEADS = range(-4, 5)


def ladder() -> Table:
    rows = tuple((str(rung), rung.time, rung.units, rung.flame) for rung in LADDER.values())
    return Table("The ladder", ("Rank", "Time", "Units", "Flame"), rows)


def genres() -> Table:
    rows = tuple(
        (
            genre.title,
            genre.band,
            genre.typical,
            counted(genre.token_minutes, "minute"),
            str(figures.USUAL_HOURS * 60 // genre.token_minutes),
        )
        for genre in figures.GENRES.values()
    )
    session = f"In {figures.USUAL_HOURS} hours"
    return Table("Genres", ("Genre", "Points", "Typical character", "A token per", session), rows)


def attributes() -> Table:
    rows = tuple((key.title(), purpose) for key, purpose in figures.ATTRIBUTES.items())
    archetype = ("Archetype", f"Who you are, in 1 to {figures.ARCHETYPE_WORDS} words")
    return Table("Attributes", ("Attribute", "What it does"), (*rows, archetype))


def costs() -> Table:
    rows = (
        ("A rank of an attribute or an archetype", "1"),
        ("A rank of a skill, ability, item, pet, vehicle or minion", "1"),
        *((f"Expertise +{bonus}", str(cost)) for bonus, cost in figures.EXPERTISE_COST.items()),
        ("An archetype's ordinary gear", "Free"),
    )
    return Table("What things cost", ("To buy", "Points"), rows)


def advancement() -> Table:
    rows = tuple(
        (rank_text(rank), str(tokens_to_raise(rank - 1, rank)), str(tokens_to_raise(0, rank)))
        for rank in LADDER
    )
    columns = ("To reach", "From one below", "From nothing")
    return Table("Advancement", columns, rows, "Prices are in story tokens.")


def recharge(recovery: Recovery) -> Table:
    rows = tuple(
        (rank_text(rank), str(rank), duration(wait) if (wait := recovery.interval(rank)) else "–")
        for rank in LADDER
    )
    return Table("Uses", ("Rank", f"Uses {recovery.per}", "One returns every"), rows)


def wounds() -> Table:
    rows = tuple(
        (
            wound.name,
            wound.damage,
            signed(wound.penalty) if wound.penalty else "–",
            str(wound.boxes),
        )
        for wound in figures.WOUNDS
    )
    return Table("Wounds", ("Wound", "Damage", "Penalty", "Boxes"), rows)


def _span(dice: Dice, result: int) -> str:
    low, high = dice.totals[result]
    return f"{low}–{high}" if low < high else "00" if low == 100 else str(low)


def dice_readings() -> Table:
    fudge = DICE["4dF"].roll
    rows = (
        (f"4dF, ways in {fudge.total}", *map(str, fudge.weights.values())),
        ("3d6 total", *(_span(DICE["3d6"], result) for result in fudge.weights)),
        ("d%", *(_span(DICE["d%"], result) for result in fudge.weights)),
    )
    return Table("Other dice", ("Roll", *map(signed, fudge.weights)), rows)


def roll(dice: Dice) -> Table:
    results = dice.roll.weights
    rows = [("Chance", *(percent(dice.roll.exactly(result)) for result in results))]
    if dice.totals:
        rows.insert(0, ("Dice show", *(_span(dice, result) for result in results)))
    return Table(f"Rolling {dice.name}", ("Roll", *map(signed, results)), tuple(rows))


def dice_compared() -> Table:
    results = DICE["4d6"].roll.weights
    rows = tuple(
        (dice.name, *(percent(dice.roll.exactly(result), 1) for result in results))
        for dice in DICE.values()
        if dice.faces
    )
    return Table("The dice compared", ("Dice", *map(signed, results)), rows)


def odds(
    dice: str, ranks: Iterable[int] = RANKS, levels: Sequence[int] = RANKS, bonus: int = 0
) -> Table:
    rows = tuple(
        (rank_text(rank), *(percent(task(dice, rank + bonus, level)) for level in levels))
        for rank in ranks
    )
    title = f"Odds by rank{f', at {signed(bonus)}' if bonus else ''} ({dice})"
    return Table(title, ("Rank", *map(str, levels)), rows, "The chance of meeting each difficulty.")


def margins(dice: str) -> Table:
    rows = tuple(
        (label, *(percent(task(dice, bonus, gap)) for gap in _LEADS))
        for label, bonus in (("Chance", 0), ("With a token", TOKEN_BONUS))
    )
    note = "The top row is the difficulty less your rank."
    return Table(f"Odds at a glance ({dice})", ("You need", *map(signed, _LEADS)), rows, note)


def opposed(
    dice: str, ranks: Iterable[int] = RANKS, levels: Sequence[int] = RANKS, bonus: int = 0
) -> Table:
    rows = tuple(
        (rank_text(rank), *(percent(contest(dice, rank + bonus, foe).win) for foe in levels))
        for rank in ranks
    )
    title = f"Rank against rank{f', at {signed(bonus)}' if bonus else ''} ({dice})"
    note = "The chance of winning outright against each rank; a tie changes nothing."
    return Table(title, ("Rank", *map(str, levels)), rows, note)


def damage_odds(dice: str) -> Table:
    amounts = range(1, 10)
    rows = tuple(
        (signed(lead), *(percent(damage(dice, lead, 0).at_least(n)) for n in amounts))
        for lead in _LEADS
    )
    note = (
        "The chance that one attack deals at least this much, by the attack's rank less the "
        "defence's. It takes one more than a character's Health to kill."
    )
    return Table(f"Damage ({dice})", ("Lead", *(f"{n}+" for n in amounts)), rows, note)
