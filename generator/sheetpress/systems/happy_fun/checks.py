"""Whether a Happy Fun character keeps the rules."""

from collections.abc import Iterator

from sheetpress.model.names import counted, listing
from sheetpress.model.problem import Problem
from sheetpress.systems.happy_fun import codes
from sheetpress.systems.happy_fun.character import Character
from sheetpress.systems.happy_fun.figures import ARCHETYPE_WORDS, rank_text
from sheetpress.systems.happy_fun.traits import Trait


def character_problems(character: Character) -> Iterator[Problem]:
    yield from _archetype_problems(character)
    yield from _advance_problems(character)
    yield from limit_problems(character)


def limit_problems(character: Character) -> Iterator[Problem]:
    """Those that depend on the campaign."""
    if character.limited:
        yield from _budget_problems(character)
        yield from _cap_problems(character)


def _archetype_problems(character: Character) -> Iterator[Problem]:
    if not any(trait.bought for trait in character.archetypes):
        yield codes.NO_ARCHETYPE.at(
            character.entry.place("archetypes"),
            f'{character.name} has no archetype; add one, as in "archetypes: {{thief: 4}}"',
        )
    for trait in character.archetypes:
        if (words := len(trait.name.split())) > ARCHETYPE_WORDS:
            path = trait.bought_path if trait.bought else trait.advance_path
            yield codes.LONG_ARCHETYPE.at(
                character.entry.place(*path, key=True),
                f'the archetype "{trait.name}" has {words} words; shorten it to '
                f"{ARCHETYPE_WORDS} or fewer",
            )


def _advance_problems(character: Character) -> Iterator[Problem]:
    for trait in character.traits:
        if 0 < trait.advance < trait.bought:
            yield codes.BACKWARD_ADVANCE.at(
                character.entry.place(*trait.advance_path),
                f"{character.name} advances {trait.label} to {trait.advance}, below its starting "
                f"rank of {trait.bought}; write the rank that was reached",
            )


def _budget_problems(character: Character) -> Iterator[Problem]:
    left, spent = character.stats["points_left"].value, character.stats["points_spent"].value
    if not left:
        return
    campaign = character.rules.name
    owner = f"{campaign}'" if campaign.endswith("s") else f"{campaign}'s"
    spends = f"{character.name} spends {spent} of {owner} {counted(spent + left, 'point')}"
    if spent + left != character.rules.points:
        spends += " (with the house rule's refund for drawbacks)"
    place = character.entry.place("name")
    if left < 0:
        yield codes.OVERSPENT.at(place, f"{spends}; lower ranks by {-left}")
    else:
        yield codes.UNSPENT.at(place, f"{spends}; raise ranks by {left}")


def _cap_problems(character: Character) -> Iterator[Problem]:
    rules = character.rules
    exceptional: list[Trait] = []
    for trait in character.traits:
        if trait.group in rules.max_ranks:
            cap = rules.max_ranks[trait.group]
            what = trait.name if trait.purpose else trait.group
        else:
            cap = rules.exception_rank if rules.exception_count else rules.max_rank
            what = "even its exceptions" if rules.exception_count else "ranks"
            if rules.max_rank < trait.bought <= cap:
                exceptional.append(trait)
        if trait.bought > cap:
            yield codes.OVER_CAP.at(
                character.entry.place(*trait.bought_path),
                f"{character.name} starts with {trait.label} at {rank_text(trait.bought)}, but "
                f"{rules.name} caps {what} at {rank_text(cap)}; lower it by {trait.bought - cap}",
            )
    if (surplus := len(exceptional) - rules.exception_count) > 0:
        yield codes.OVER_CAP.at(
            character.entry.place(*exceptional[rules.exception_count].bought_path),
            f"{character.name} starts with {listing(trait.label for trait in exceptional)} above "
            f"{rank_text(rules.max_rank)}, but {rules.name} allows only "
            f"{counted(rules.exception_count, 'exception')}; lower {surplus} of them to "
            f"{rules.max_rank}",
        )
