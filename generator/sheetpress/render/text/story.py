"""Links to an event's handouts and scenes, which only secret text may have."""

import re

from sheetpress.games.event import AnyEvent
from sheetpress.games.games import Games
from sheetpress.model.content.links import LINK, Link, is_picture
from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold
from sheetpress.model.text.spans import only_prose


def with_numbers(text: str, event: AnyEvent, for_players: bool = False) -> str:
    """Markdown in which each link to a handout or a scene also gives its number.

    Players know a handout by its number alone, and know nothing of scenes.
    """
    if "[[" not in text:
        return text
    scenes = {fold(one.name): one.number for one in reversed(event.story.scenes) if one.number}
    handouts = {fold(one.name): one.number for one in event.story.handouts}
    people = {fold(one.name) for one in (*event.party, *event.cast)}
    prose = only_prose(text)

    def numbered(match: re.Match[str]) -> str:
        link = Link.parse(match)
        name = fold(link.as_typed)
        if prose[match.start()] != "[" or is_picture(match):
            return match[0]
        if name in handouts and for_players and not link.has_own_words:
            return say("Handout {number}", number=handouts[name])
        if name in handouts:
            return say("{name} (handout {number})", name=match[0], number=handouts[name])
        if name in scenes and name not in people and not for_players:
            return say("{name} (scene {number})", name=match[0], number=scenes[name])
        return match[0]

    return LINK.sub(numbered, text)


def story_names(games: Games, system: str | None) -> list[str]:
    """Those of a game's handouts and scenes, to which secret text may link."""
    stories = (games.view(event).story for event in games.library.all("event", system))
    names = [one.name for story in stories for one in (*story.handouts, *story.scenes)]
    # A link into an event that has another mistake is no mistake itself.
    faulty = (one for one in games.library.unsound if one.kind == "event")
    parts = (part for one in faulty for key in ("handouts", "scenes") for part in one.get(key, ()))
    return names + [part["name"] for part in parts if isinstance(part, dict) and "name" in part]
