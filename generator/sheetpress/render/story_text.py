"""Text that only a game master prints. It may have directives, and links to handouts and scenes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from markupsafe import Markup

from sheetpress.games.event import AnyEvent
from sheetpress.games.games import Games
from sheetpress.model.entry import Entry
from sheetpress.model.language import say
from sheetpress.model.links import LINK, Link, is_picture
from sheetpress.model.names import fold
from sheetpress.model.problem import Problem
from sheetpress.model.spans import only_prose
from sheetpress.render import codes
from sheetpress.render.directives import Directive, DirectiveError, directives_in_text

_FIELDS = ("gm_notes", "player_secret", "scenes", "handouts")
_BLOCK = "\ufde0"  # a noncharacter, which stands for a table while Markdown is converted
_BLOCK_TAG = re.compile(rf"(?:<p>)?{_BLOCK}(\d{{1,6}}){_BLOCK}(?:</p>)?")


def with_directives(
    games: Games,
    entry: Entry,
    text: str,
    campaign: Entry | None,
    convert: Callable[[str], Markup],
    draw: Callable[[str, object], str],
) -> Markup:
    """A directive that names no campaign is about this one. A faulty one stays as it was typed."""
    text, blocks = text.replace(_BLOCK, ""), list[str]()
    for directive in reversed(_directives(entry, text, campaign)):
        try:
            value = directive.resolve(games)
        except DirectiveError:
            continue
        if directive.kind != "figure":
            blocks.append(draw(directive.kind, value))
            value = f"\n\n{_BLOCK}{len(blocks) - 1}{_BLOCK}\n\n"
        text = f"{text[: directive.span[0]]}{value}{text[directive.span[1] :]}"
    return Markup(_BLOCK_TAG.sub(lambda tag: blocks[int(tag[1])], convert(text)))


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


def check_story_directives(games: Games) -> Iterator[Problem]:
    for entry in games.library.to_check:
        for path, text in entry.definition.prose(entry):
            if "{" not in text or path[0] not in _FIELDS:
                continue
            if not (view := games.view(entry)).shared(str(path[0])):
                continue
            for directive in _directives(entry, text, view.campaign):
                try:
                    directive.resolve(games)
                except DirectiveError as error:
                    place = entry.place(*path).find(text[slice(*directive.span)])
                    problem = codes.BAD_DIRECTIVE.at(place, str(error))
                    # Any entry's notes may have braces of their own, so they do not stop a build.
                    yield replace(problem, severity="warning") if path == ("gm_notes",) else problem


def _directives(entry: Entry, text: str, campaign: Entry | None) -> list[Directive]:
    return [
        replace(one, campaign=campaign.name)
        if campaign and not one.campaign and one.system == entry.system
        else one
        for one in directives_in_text(text, entry.system)
    ]
