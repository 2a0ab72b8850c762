"""Rolls as JSON values, for the script that rolls them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from sheetpress.dice.terms import Handful
from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import Attempt
from sheetpress.games.rolls.roll import ADD
from sheetpress.games.rolls.samples import samples

_MOST_CHOICES = 101
"""Every value of a percentile trait."""


def game_dice(campaign: Record) -> dict[str, Any]:
    rolls = campaign.records.game.rolls.values()
    return dice_json((samples(campaign, roll, _MOST_CHOICES) for roll in rolls), _middling)


def dice_json(
    rolls: Iterable[Sequence[Attempt]], usual: Callable[[Sequence[Attempt]], int] = lambda _: 0
) -> dict[str, Any]:
    """Empty if there is nothing to roll. `usual` picks the attempt that is offered first."""
    found = [_roll(attempts) | {"usual": usual(attempts)} for attempts in rolls if attempts]
    return {"kind": "dice", "rolls": found} if found else {}


def _middling(attempts: Sequence[Attempt]) -> int:
    plain = (
        n for n, a in enumerate(attempts) if a.roll.use == ADD and a.trait and not a.trait.value
    )
    return next(plain, len(attempts) // 2)


def _roll(attempts: Sequence[Attempt]) -> dict[str, Any]:
    roll, scale = attempts[0].roll, attempts[0].roll.scale
    return {
        "title": attempts[0].title,
        "under": attempts[0].under,
        "outcomes": [{"name": name, **asdict(span)} for name, span in roll.outcomes.items()],
        "success": asdict(roll.success) if roll.success else None,
        "scale": {"lowest": scale.lowest, "names": list(scale.labels)} if scale else None,
        "attempts": [
            {
                "label": one.label,
                "trait": one.trait and {"field": one.trait.field, "entry": one.trait.entry},
                "dice": str(one.dice),
                "handfuls": [_handful(handful) for handful in one.dice.handfuls],
                "modifier": one.dice.modifier,
                "targets": [asdict(target) for target in one.targets],
            }
            for one in attempts
        ],
    }


def _handful(handful: Handful) -> dict[str, Any]:
    faces = {"faces": [handful.die.faces[0], handful.top], "digits": handful.die.digits}
    return asdict(handful) | faces | {"die": None}
