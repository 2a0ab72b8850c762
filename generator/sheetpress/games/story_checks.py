"""The mistakes in an event's scenes, handouts, portraits, roles and sittings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sheetpress.games import mistakes
from sheetpress.games.bonds import absent_bonds
from sheetpress.games.fields import Path
from sheetpress.games.handouts import MOST_TILES, Handout, parse_tiles
from sheetpress.games.sitting_checks import sitting_problems
from sheetpress.games.story import Story, name_and_caption
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import counted, did_you_mean, fold


def story_problems(story: Story) -> Iterator[Problem]:
    event = story.event
    party, cast = (event.entry.get(group, []) for group in ("party", "cast"))
    handouts = [one.name for one in story.handouts]
    for index, data in enumerate(event.shared("handouts", ())):
        yield from _handout_problems(story, story.handouts[index], data)
        yield from _strangers(story, ("handouts", index, "for"), party, "party")
    for index, _ in enumerate(story.scenes):
        yield from _strangers(story, ("scenes", index, "cast"), [*cast, *party], "cast")
        yield from _strangers(story, ("scenes", index, "handouts"), handouts, "handouts")
    if event.shared("portraits"):
        yield from _strangers(story, ("portraits",), cast, "cast")
    for index, name in enumerate(event.shared("roll_tables", ())):
        if not event.game.roll_tables.find(name):
            cure = did_you_mean(name, (one.name for one in event.game.roll_tables.entries))
            place = event.entry.place("roll_tables", index)
            yield mistakes.BAD_ROLL_TABLE.at(place, f'unknown roll table "{name}"{cure}')
    yield from _role_problems(story)
    yield from absent_bonds(story)
    yield from sitting_problems(event)
    if (spare := story.spare_minutes) and spare < 0:
        message = (
            f"the scenes of {event.name} take {counted(story.minutes, 'minute')}, which is "
            f'{-spare} more than its "hours" allow; shorten a scene, or raise "hours"'
        )
        yield mistakes.SCENES_OVERRUN.at(event.entry.place("scenes", key=True), message)


def _role_problems(story: Story) -> Iterator[Problem]:
    entry = story.event.entry
    if story.event.shared("roles"):
        known = [*entry.get("party", ()), *entry.get("cast", ())]
        yield from _strangers(story, ("roles",), known, "party")
    for member, (name, role) in story.roles.items():
        for field in (one for one in role if not member.definition.shares(one)):
            message = f'{member.name} has no "{field}" for a role to replace; remove it'
            yield mistakes.NOT_IN_EVENT.at(entry.place("roles", name, field, key=True), message)


def _strangers(story: Story, path: Path, known: Sequence[str], group: str) -> Iterator[Problem]:
    """The names listed at `path` that are not among those of the event's `group`."""
    entry = story.event.entry
    written: Any = entry.data
    for step in path:
        written = written[step] if isinstance(step, int) else written.get(step, ())
    folded = set(map(fold, known))
    for index, text in enumerate(written):
        name = name_and_caption(text, folded)[0] if path == ("portraits",) else text
        if fold(name) not in folded:
            longer = (one for one in known if set(fold(name).split()) < set(fold(one).split()))
            cure = did_you_mean(next(longer, name), known)
            cure = cure or f'; list it under the event\'s "{group}"'
            if path == ("portraits",) and fold(name) in ("true", "false", "yes", "no", "none"):
                cure = "; list those who get a card, or write [] for nobody"
            is_key = isinstance(written, Mapping)
            place = entry.place(*path, text if is_key else index, key=is_key)
            message = f'"{name}" is not in the {group} of {entry.name}{cure}'
            yield mistakes.NOT_IN_EVENT.at(place, message)


def _handout_problems(story: Story, one: Handout, data: Mapping[str, Any]) -> Iterator[Problem]:
    def fault(key: str, message: str) -> Problem:
        place = story.event.entry.place("handouts", one.number - 1, key)
        return mistakes.BAD_HANDOUT.at(place, message)

    earlier = story.handouts[: one.number - 1]
    if one.name and fold(one.name) in (fold(other.name) for other in earlier):
        yield fault("name", f'there is another handout named "{one.name}"; rename one')
    if not one.image and one.copies and one.style in ("map", "picture"):
        yield fault("style", f'"{one.name}" is a {one.style}, so it needs an "image"')
    elif not (one.image or one.has_words) and one.copies:
        cure = 'give it an "image" or a "text", or "copies: 0" if it is a prop that you bring'
        yield fault("name", f'"{one.name}" has nothing to print; {cure}')
    if "tiles" in data and not parse_tiles(data["tiles"]):
        cure = f"write the pages across and down, each from 1 to {MOST_TILES}, as in 2x2"
        yield fault("tiles", f'"{data["tiles"]}" is no number of tiles; {cure}')
    elif "tiles" in data and one.style != "map":
        yield fault("tiles", f'only a map has "tiles", and the style of this is {one.style}')
