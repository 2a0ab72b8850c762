"""Drafts a party for a campaign or a game, as YAML."""

from collections.abc import Mapping
from typing import Any

import yaml

from sheetpress.games.drafting.party import Party, plan_for
from sheetpress.games.games import Games
from sheetpress.load.syntax.yaml_writing import Dumper
from sheetpress.model.bundled import GAMES_WITH_ODDS
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.output.result import Result
from sheetpress.model.problem import ProblemsError, UsageError
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.pipeline import mistakes
from sheetpress.pipeline.checking import Paths, examine

USUAL_COUNT = 6
MOST_CHARACTERS = 50
_LINE_WIDTH = 100
_UNWRITTEN: tuple[object, ...] = (None, "", [], {})


def draft_party(
    paths: Paths = None,
    *,
    campaign: str | None = None,
    count: int | None = None,
    seed: int | None = None,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: tuple[str, ...] = (),
) -> tuple[Result, str]:
    """The project's problems, and a content file, which is empty if any of them is an error.

    An option that is None comes from sheetpress.yaml, else from the default.
    """
    examined = examine(
        paths, system=system, columns=columns, worksheets=worksheets, every_game=True
    )
    project, library = examined.project, examined.library
    if not examined.result().ok:
        return examined.result(), ""
    settings = project.settings.get("party", {})
    size = settings.get("count", USUAL_COUNT) if count is None else count
    if not 1 <= size <= MOST_CHARACTERS:
        message = f"give a number of characters from 1 to {MOST_CHARACTERS}, not {size}"
        if count is not None:
            raise UsageError(f"--count: {message}")
        return examined.result(
            [mistakes.BAD_SETTING.at(project.place("party", "count"), message)]
        ), ""
    name = campaign or settings.get("campaign")
    game = None if name else _game_without_campaign(examined.games, system)
    try:
        chosen = None if game else _find_campaign(library, name, system)
    except UsageError as error:
        if campaign or "campaign" not in settings:
            raise
        place = project.place("party", "campaign")
        return examined.result([mistakes.BAD_SETTING.at(place, str(error))]), ""

    # The campaign may lie outside the PATHs, where nothing has checked it yet.
    result = examined.result(examined.games.view(chosen).problems if chosen else ())
    if not result.ok:
        return result, ""
    try:
        seed = settings.get("seed", 1) if seed is None else seed
        played = examined.games[chosen.system if chosen else game or ""]
        with examined.in_language() as printed:
            plan = plan_for(printed[played.name])
        party = Party(played, plan, chosen, seed).drafted(size)
    except ProblemsError as error:
        return examined.result(error.problems), ""
    return result, _as_yaml(played.name, party)


def _game_without_campaign(games: Games, system: str | None) -> str | None:
    """The game that is named, or the project's only one, if the project has no campaign for it."""
    library = games.library
    playable = [name for name in library.systems if "character" in games[name].kinds]
    if system:
        name = library.default_system
    elif library.chosen("campaign"):
        return None
    else:
        name = library.default_system or (playable[0] if len(playable) == 1 else None)
    # These two are played under a campaign: each comes with some.
    if not name or (name in GAMES_WITH_ODDS and games[name].definition.builtin):
        return None
    if "character" not in games[name].kinds:
        if games[name].definition.builtin:
            return None
        raise UsageError(f"{name} has no characters, so no party")
    return None if library.chosen("campaign", name) else name


def _find_campaign(library: Library, name: str | None, system: str | None) -> Entry:
    everywhere = library.all("campaign")
    if name:
        found = [entry for entry in everywhere if fold(entry.name) == fold(name)]
    else:
        found = library.chosen("campaign")
    # Each preference narrows the choice only if something meets it.
    found = [entry for entry in found if entry.system == system] or found
    found = [entry for entry in found if not entry.builtin] or found
    found = [entry for entry in found if entry in library.selected] or found
    if len(found) == 1:
        return found[0]
    if name and found:
        games = listing((f"--system {entry.system}" for entry in found), "or")
        raise UsageError(f'more than one game has a campaign "{name}"; choose with {games}')
    names = [entry.name for entry in found or everywhere]
    choices = listing((f'"{one}"' for one in names), "or")
    if not name:
        raise UsageError(f"say which campaign the party is for: --campaign {choices}")
    cure = did_you_mean(name, names) or f"; choose {choices}"
    raise UsageError(f'there is no campaign "{name}"{cure}')


class _Dumper(Dumper):
    """Lays lists out as a person would: indented, and on one line unless they hold sentences."""

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, str) and not item.endswith(".") for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


_Dumper.add_representer(list, _Dumper.represent_list)


def _as_yaml(system: str, party: list[dict[str, Any]]) -> str:
    blocks = []
    for character in party:
        filled = {key: value for key, value in character.items() if value not in _UNWRITTEN}
        text = yaml.dump(
            {"characters": [filled]},
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=_LINE_WIDTH,
        )
        blocks.append(text.removeprefix("characters:\n"))
    return f"system: {system}\n\ncharacters:\n" + "\n".join(blocks)
