"""Lays a game's file over that of the game that it extends."""

from sheetpress.load import mistakes
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import did_you_mean

# What has one of these is written afresh, so the old notes and limits would be wrong for it.
_FRESH_STARTS = {"type", "formula", "terms", "names", "rows", "dice"}
_OWN = ("game", "extends", "title", "remove")
_REMOVABLE = ("kinds", "tables", "figures", "rolls", "house_rules", "reference", "rests")
_REMOVABLE_IN_KIND = ("fields", "derived", "checks", "tracks")


def extended(parent: Written, child: Written, problems: list[Problem]) -> Written:
    inherited = parent.holding({k: part for k, part in parent.value.items() if k not in _OWN})
    return _merged(inherited, child, problems)


def with_design_of(original: Written, copy: Written) -> Written:
    """A copy of a built-in game keeps its look and its sheet, and all that they show."""
    character = original["kinds"]["character"].only("derived", "tracks", "compact", "draft")
    campaign = original["kinds"]["campaign"].only("derived")
    kinds = original["kinds"].holding({"character": character, "campaign": campaign})
    design = original.only("look", "sheet", "figures").value | {"kinds": kinds}
    return _merged(original.holding(design), copy, [])


def _merged(old: Written, new: Written, problems: list[Problem]) -> Written:
    """Mappings merge by name. Anything else is replaced whole."""
    if not (isinstance(old.value, dict) and isinstance(new.value, dict)):
        return new
    parts, has_settings = dict(old.value), not new.rule.each
    is_game_card_or_kind = not new.rule.fields.keys().isdisjoint(("game", "print", "exists"))
    if has_settings and not is_game_card_or_kind and _FRESH_STARTS & new.value.keys():
        parts = {key: part for key, part in parts.items() if key == "label"}
    if has_settings:
        for key in ("remove", "print", "exists") if new.value else ():
            parts.pop(key, None)
        for name in new.listed("remove"):
            _remove(parts, name, problems)
    for key, part in new.value.items():
        parts[key] = _merged(parts[key], part, problems) if key in parts else part
    return new.holding(parts)


def _remove(parts: dict[str, Written], name: Written, problems: list[Problem]) -> None:
    sections = {key: parts[key] for key in (*_REMOVABLE, *_REMOVABLE_IN_KIND) if key in parts}
    if not any(name.value in section for section in sections.values()):
        cure = did_you_mean(name.value, (key for one in sections.values() for key in one.value))
        message = f"the game that this extends has no {quoted(name.value)} here{cure}"
        problems.append(mistakes.BAD_GAME.at(name.place, message))
    for key, section in sections.items():
        parts[key] = section.holding({k: v for k, v in section.value.items() if k != name.value})
