"""Happy Fun's rules as data, for rules pages and one-page summaries."""

from functools import lru_cache, partial
from typing import Any

from sheetpress.model.entry import Entry
from sheetpress.model.rulebook import Chart, Rulebook, Topic
from sheetpress.rules.chance import chart, signed
from sheetpress.rules.house_rules import house_rules_table
from sheetpress.rules.lazy import Lazy
from sheetpress.systems.happy_fun import figures, tables
from sheetpress.systems.happy_fun.campaign import Campaign
from sheetpress.systems.happy_fun.character import TOKEN_RULE, WOUND_RULE
from sheetpress.systems.happy_fun.dice import DICE, Dice
from sheetpress.systems.happy_fun.odds import damage

_FIGURES = {
    "top_rank": figures.TOP_RANK,
    "archetype_words": figures.ARCHETYPE_WORDS,
    "expertise_1_cost": figures.EXPERTISE_COST[1],
    "expertise_2_cost": figures.EXPERTISE_COST[2],
    "token_bonus": signed(figures.TOKEN_BONUS),
    "usual_modifier": f"±{figures.USUAL_MODIFIER}",
    "top_modifier": f"±{figures.TOP_MODIFIER}",
    **{f"{key}_points": genre.band for key, genre in figures.GENRES.items()},
    **{f"{key}_token_minutes": genre.token_minutes for key, genre in figures.GENRES.items()},
}
_CHARTED = {"roll_4df": "4dF", "roll_3d6": "3d6", "roll_4d6": "4d6", "roll_percentile": "d%"}


@lru_cache(maxsize=32)
def rulebook(entry: Entry | None) -> Rulebook:
    campaign = Campaign(entry)
    dice = DICE[campaign.dice]
    # Outside a campaign the pages teach every option, wounds included.
    house_rules = campaign.house_rules if entry else campaign.all_house_rules
    own = {"dice": dice.name, "health_soak": campaign.health_soak}
    return Rulebook(
        figures={name: str(value) for name, value in (_FIGURES | own).items()},
        tables=Lazy(
            ladder=tables.ladder,
            genres=tables.genres,
            attributes=tables.attributes,
            costs=tables.costs,
            advancement=tables.advancement,
            recharge=partial(tables.recharge, campaign.recovery),
            wounds=tables.wounds,
            dice=tables.dice_readings,
            dice_compared=tables.dice_compared,
            roll=partial(tables.roll, dice),
            margins=partial(tables.margins, dice.name),
            odds=partial(tables.odds, dice.name),
            odds_with_token=partial(tables.odds, dice.name, bonus=figures.TOKEN_BONUS),
            opposed=partial(tables.opposed, dice.name),
            damage=partial(tables.damage_odds, dice.name),
            house_rules=partial(house_rules_table, house_rules),
        ),
        charts=Lazy(
            **{key: partial(_roll_chart, DICE[name]) for key, name in _CHARTED.items()},
            damage=partial(_damage_chart, dice),
        ),
        house_rules=house_rules,
        summary=_summary(campaign, dice),
        chance={
            "kind": "dice",
            "default": dice.name,
            "token_bonus": figures.TOKEN_BONUS,
            "ladder": [rung.name for rung in figures.LADDER.values()],
            "dice": [_rollable(one) for one in DICE.values() if one.faces],
        },
    )


def _rollable(dice: Dice) -> dict[str, Any]:
    """`read` is `sum`, `lowest` (as `how` says) or `table` (the total is found in `totals`)."""
    return {
        "name": dice.name,
        "how": dice.how,
        "faces": [list(die) for die in dice.faces],
        "read": "table" if dice.totals else "sum" if dice.read is sum else "lowest",
        "totals": [[low, high, result] for result, (low, high) in dice.totals.items()],
        "weights": [list(pair) for pair in dice.roll.weights.items()],
    }


def _roll_chart(dice: Dice) -> Chart:
    chances = ((signed(result), chance) for result, chance in dice.roll.chances.items())
    return chart(f"One roll of {dice.name}", "Roll", chances)


def _damage_chart(dice: Dice) -> Chart:
    chances = ((str(dealt), chance) for dealt, chance in damage(dice.name, 0, 0).chances.items())
    return chart(f"Damage between equals ({dice.name})", "Damage", chances)


def _summary(campaign: Campaign, dice: Dice) -> tuple[Topic, ...]:
    house, recovery = campaign.house_rules, campaign.recovery
    hit = "Damage is the attack's result less the defence's."
    if campaign.wounds:
        harm = Topic("Wounds", f"{hit} {WOUND_RULE}", tables.wounds(), (house["wound_damage"],))
    else:
        dying = "At Health 0 you are mortally wounded and unconscious; below 0, you are dead."
        harm = Topic("Damage", f"{hit} Take it off Health. {dying}")
    returns = " They return one by one, evenly through that time." if recovery.minutes else ""
    return (
        Topic(
            "The ladder",
            "Everything has a rank, and the same ranks measure time, numbers and fire.",
            tables.ladder(),
        ),
        Topic(
            "Doing things",
            f"Your result is your rank{' plus your roll' if dice.faces else ''}, with any "
            f"expertise and modifiers (usually ±{figures.USUAL_MODIFIER}, at most "
            f"±{figures.TOP_MODIFIER}). Meet the difficulty to succeed. Against someone else the "
            "higher result wins, and a tie changes nothing.",
        ),
        Topic("Dice", dice.how, tables.roll(dice) if dice.faces else None),
        Topic(
            "Which rank",
            "Physical acts and Defense resists it; Mental acts and Resolve resists it. When your "
            "archetype also fits, use whichever is higher.",
        ),
        harm,
        Topic(
            "Powers",
            f"A power has as many uses {recovery.per} as its rank, each at full rank.{returns} "
            "Archetypes and skills never run out.",
            house_rules=(house["drawbacks"],),
        ),
        Topic(
            "Story tokens",
            f"The table earns one for every {campaign.token_minutes} minutes of play, to share. "
            f"{TOKEN_RULE} Between games, raising a rank costs the new rank in tokens.",
        ),
    )
