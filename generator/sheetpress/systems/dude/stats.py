"""A DUDE character's derived values."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache

from sheetpress.model.entry import Entry
from sheetpress.model.names import counted
from sheetpress.model.stat import Stat, Term
from sheetpress.rules.chance import percent
from sheetpress.systems.dude.figures import CAP_FACTOR, DIFFICULTIES, PERCENT_A_CHIP, TOP_DUDENESS
from sheetpress.systems.dude.odds import fresh_hand

_EXTRAS_HAVE = ("red_cap", "armor", "defense_bonus")


def character_stats(character: Entry, powers: Sequence[Entry]) -> dict[str, Stat]:
    dudeness = character.get("dudeness")
    own = Term("DUDEness", dudeness)
    doubled = f"{CAP_FACTOR} × DUDEness {dudeness}"
    blue_cap = Stat.total("Blue cap", own, *_bonuses(powers, "extra_blue_chips"))
    stats = {
        "hand_size": Stat.total("Hand", own),
        "refill_at": Stat("Refill at", dudeness // 2, reason=f"half of {dudeness}, rounded down"),
        "white_chips": Stat.total("White chips", own),
        "white_cap": Stat("White cap", CAP_FACTOR * dudeness, reason=doubled),
        "blue_chips": _blue_chips(blue_cap, powers),
        "blue_cap": blue_cap,
        "red_cap": Stat("Red cap", CAP_FACTOR * dudeness, reason=doubled),
        "advance_cost": Stat(
            "Cost to advance", CAP_FACTOR * dudeness, reason=f"{doubled}, in white chips"
        ),
        "armor": _from_powers("Armor", powers, "armor"),
        "defense_bonus": _from_powers("Defense bonus", powers, "defense_bonus"),
        "winnings": _winnings(character),
        "odds": _odds(dudeness),
    }
    if character.get("role") == "extra":
        for key in stats.keys() - _EXTRAS_HAVE:
            stats[key] = Stat(stats[key].label, None, reason="an Extra has only red chips")
    return stats


def _bonuses(powers: Sequence[Entry], field: str) -> list[Term]:
    return [Term(power.name, power.get(field)) for power in powers if power.get(field)]


def _from_powers(label: str, powers: Sequence[Entry], field: str) -> Stat:
    terms = _bonuses(powers, field)
    return Stat.total(label, *terms, reason="" if terms else "no Power gives any")


def _blue_chips(cap: Stat, powers: Sequence[Entry]) -> Stat:
    spender = next((power for power in powers if power.get("blue_chips")), None)
    if spender is None:
        return Stat("Blue chips", 0, reason="no Power costs any")
    return Stat.total("Blue chips", *cap.terms, reason=f"{spender.name} costs blue")


def cents(amount: Fraction) -> int:
    """An amount in hundredths, with halves rounded away from zero."""
    whole = int(abs(amount) * 100 + Fraction(1, 2))
    return whole if amount >= 0 else -whole


def as_money(hundredths: int) -> Decimal:
    # Made from text, since arithmetic on a Decimal rounds at 28 digits.
    return Decimal(f"{hundredths}e-2")


def _winnings(character: Entry) -> Stat:
    if character.get("money") is None:
        return Stat("Winnings", None, reason="no money is recorded")
    money = Fraction(str(character.get("money")))
    white = character.get("chips", {}).get("white", 0)
    goals = character.get("goal_percent", 0)
    shares = {
        f"{counted(white, 'white chip')} at {PERCENT_A_CHIP}%": Fraction(white * PERCENT_A_CHIP),
        f"goals at {goals}%": Fraction(str(goals)),
    }
    terms = [Term("money", as_money(cents(money)))]
    running = money
    # Only the running total is rounded, so the terms add up to the exact sum, rounded once.
    for label, share in shares.items():
        if share:
            before, running = running, running + money * share / 100
            terms.append(Term(label, as_money(cents(running) - cents(before))))
    return Stat("Winnings", as_money(cents(running)), tuple(terms))


@cache
def _odds(dudeness: int) -> Stat:
    if not 1 <= dudeness <= TOP_DUDENESS:
        return Stat("Odds", None, reason="no such hand can be dealt")
    chances = {str(level): fresh_hand(dudeness, level) for level in DIFFICULTIES}
    parts = {level: Stat(level, odds, shown=percent(odds)) for level, odds in chances.items()}
    return Stat("Odds", parts, reason=f"by difficulty, with the best of {dudeness} fresh cards")
