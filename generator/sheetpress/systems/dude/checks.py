"""Whether a DUDE character keeps the rules."""

from collections.abc import Iterator

from sheetpress.model.entry import Entry
from sheetpress.model.names import counted, fold
from sheetpress.model.problem import Problem
from sheetpress.systems.dude import codes
from sheetpress.systems.dude.character import Character
from sheetpress.systems.dude.figures import TOP_DUDENESS, USUAL_TOP_DUDENESS


def character_problems(character: Character) -> Iterator[Problem]:
    yield from _dudeness_problems(character)
    yield from campaign_problems(character)
    if character.dudeness >= 1:
        yield from _chip_problems(character)
        yield from _power_problems(character)


def campaign_problems(character: Character) -> Iterator[Problem]:
    campaign = character.campaign
    if campaign is None or character.role != "player":
        return
    most = campaign.get("max_dudeness")
    if most is not None and character.dudeness > most:
        yield codes.OVER_MAX_DUDENESS.at(
            character.entry.place("dudeness"),
            f"{character.name} has DUDEness {character.dudeness}, but {campaign.name} allows "
            f"Players at most {most}; lower it by {character.dudeness - most}",
        )


def drawback_problems(drawback: Entry) -> Iterator[Problem]:
    if not drawback.get("description", "").strip():
        yield codes.EMPTY_DRAWBACK.at(
            drawback.place("name"),
            f"the Drawback {drawback.name} limits nothing; give it a description that says how",
        )


def _dudeness_problems(character: Character) -> Iterator[Problem]:
    place = character.entry.place("dudeness")
    has = f"{character.name} has DUDEness {character.dudeness}"
    if character.dudeness < 1:
        yield codes.IMPOSSIBLE_DUDENESS.at(place, f"{has}; raise it to at least 1")
    elif character.holds_cards and character.dudeness > TOP_DUDENESS:
        yield codes.IMPOSSIBLE_DUDENESS.at(
            place,
            f"{has}, a hand of more than half the deck; lower it to {TOP_DUDENESS} or less, "
            'or use "role: extra"',
        )
    elif character.holds_cards and character.dudeness > USUAL_TOP_DUDENESS:
        yield codes.HIGH_DUDENESS.at(
            place,
            f"{has}, above the usual 1 to {USUAL_TOP_DUDENESS}; lower it unless that is agreed",
        )


def _chip_problems(character: Character) -> Iterator[Problem]:
    caps = {track.key: track.cap for track in character.tracks}
    for colour, count in character.entry.get("chips", {}).items():
        cap = caps.get(colour, 0)
        if count <= cap:
            continue
        has = f"{character.name} has {counted(count, f'{colour} chip')}"
        if colour not in caps:
            message = f"{has}, but an Extra holds only red ones; remove them"
        else:
            message = f"{has}, over the cap of {cap}; remove {count - cap}"
            if colour == "white":
                message += f", or spend {character.stats['advance_cost'].value} to raise DUDEness"
        yield codes.CHIPS_OVER_CAP.at(character.entry.place("chips", colour), message)


def _power_problems(character: Character) -> Iterator[Problem]:
    cap = character.stats["blue_cap"].value
    names = [fold(name) for name in character.entry.get("powers", ())]
    for power in character.powers:
        cost = power.get("blue_chips", 0)
        if cap is not None and cost > cap:
            path = ("powers", names.index(fold(power.name))) if fold(power.name) in names else ()
            yield codes.POWER_TOO_COSTLY.at(
                character.entry.place(*path),
                f"{power.name} costs {counted(cost, 'blue chip')}, but {character.name} can hold "
                f"only {cap}; lower its cost or raise DUDEness by {cost - cap}",
            )
