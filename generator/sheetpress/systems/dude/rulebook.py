"""DUDE's rules as data, for rules pages and one-page summaries."""

from collections.abc import Mapping
from functools import lru_cache, partial

from sheetpress.model.entry import Entry
from sheetpress.model.rulebook import Chart, HouseRule, Rulebook, Topic
from sheetpress.rules.chance import chart, percent
from sheetpress.rules.house_rules import house_rules_table, in_force
from sheetpress.rules.lazy import Lazy
from sheetpress.systems.dude import figures, tables
from sheetpress.systems.dude.odds import fresh_hand, one_card

_FIGURES = {
    "usual_top_dudeness": figures.USUAL_TOP_DUDENESS,
    "top_dudeness": figures.TOP_DUDENESS,
    "cap_factor": figures.CAP_FACTOR,
    "percent_a_chip": f"{figures.PERCENT_A_CHIP}%",
    "sleep_hours": figures.SLEEP_HOURS,
    "players_a_deck": figures.PLAYERS_A_DECK,
    "deck_size": figures.DECK_SIZE,
    "top_card": figures.DIFFICULTIES[-1],
    "face_card_rule": figures.FACE_CARD_RULE,
    **{f"{face.lower()}_bonus": bonus for face, bonus in figures.FACE_BONUS.items()},
}

_DECK = {
    "kind": "cards",
    "suits": ["♠", "♥", "♦", "♣"],
    "ranks": [
        *({"name": "Ace" if n == 1 else str(n), "value": n} for n in figures.NUMBERS),
        *({"name": face, "bonus": bonus} for face, bonus in figures.FACE_BONUS.items()),
    ],
    "two_faces": 0,
    "hands": [{"size": size, "refill_at": size // 2} for size in tables.USUAL],
}


@lru_cache(maxsize=32)
def rulebook(campaign: Entry | None) -> Rulebook:
    house_rules = in_force(figures.HOUSE_RULES, campaign)
    two_faces = {"two_faces_chance": percent(one_card().exactly(0))}
    return Rulebook(
        figures={name: str(value) for name, value in (_FIGURES | two_faces).items()},
        tables=Lazy(
            card_values=lambda: tables.CARD_VALUES,
            chips=lambda: tables.CHIPS,
            tasks=lambda: tables.TASKS,
            published_powers=lambda: tables.PUBLISHED_POWERS,
            by_dudeness=tables.by_dudeness,
            odds=tables.odds,
            one_card=tables.one_card_odds,
            opposed=tables.opposed_odds,
            extended=tables.extended_odds,
            house_rules=partial(house_rules_table, house_rules),
        ),
        charts=Lazy(
            one_card=_one_card_chart,
            **{f"dudeness_{size}": partial(_hand_chart, size) for size in tables.USUAL},
        ),
        house_rules=house_rules,
        summary=_summary(house_rules),
        chance=_DECK,
    )


def _one_card_chart() -> Chart:
    chances = ((str(value), chance) for value, chance in one_card().chances.items())
    return chart("The value of one random card", "Value", chances)


def _hand_chart(dudeness: int) -> Chart:
    chances = ((str(level), fresh_hand(dudeness, level)) for level in figures.DIFFICULTIES)
    return chart(f"A fresh hand at DUDEness {dudeness}", "Difficulty", chances)


def _summary(house: Mapping[str, HouseRule]) -> tuple[Topic, ...]:
    return (
        Topic(
            "Your hand",
            "Hold as many cards as your DUDEness. When half of them (rounded down) or fewer are "
            "left, draw back up to a full hand. Suits do not matter, and DUDEness is not added.",
            tables.CARD_VALUES,
        ),
        Topic("Doing things", "Say what you try, then play one card.", tables.TASKS),
        Topic(
            "Chips",
            "Succeed without spending a white chip and you earn one. Pay blue chips to use a "
            f"Power; {figures.SLEEP_HOURS} hours of unbroken sleep bring them all back.",
            tables.CHIPS,
            (house["white_chip"],),
        ),
        Topic(
            "Fighting",
            "A hit deals the Power's damage (1 for a Fist), less armor, as red chips. When an "
            "Extra attacks you, play a card and add your defense bonus.",
            house_rules=(house["turn_order"], house["red_cap"], house["healing"]),
        ),
        Topic(
            "Getting better",
            f"Pay {figures.CAP_FACTOR} × your DUDEness in white chips to raise it by one. In play, "
            "that also clears your red chips, refills your blue ones and gives you another card.",
        ),
        Topic(
            "Winning",
            "Whoever has the most money wins, dead or alive. Each white chip that you cash adds "
            f"{figures.PERCENT_A_CHIP}% to yours, and goals add more. If the villains win, "
            "everybody loses.",
        ),
    )
