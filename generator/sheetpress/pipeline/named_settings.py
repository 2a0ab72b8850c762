"""The settings that choose something by name, which only the content can show to be wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheetpress.model.content.library import Library
from sheetpress.model.printing.options import Options
from sheetpress.model.problem import NoMatchError, Problem, ProblemsError, UsageError
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.names import did_you_mean, fold
from sheetpress.pipeline import mistakes

_CHOOSING = {
    "cards": ("character", "event", "tag", "card", "blank"),
    "sheets": ("name", "blank", "blank_for", "form"),
    "kit": (
        "form",
        "event",
    ),
}
"""The options that say what a target prints."""
_KINDS = {
    ("cards", "character"): "character",
    ("cards", "event"): "event",
    ("cards", "tag"): "tag",
    ("sheets", "name"): "character",
    ("kit", "event"): "event",
    ("show", "name"): "entry",
    ("party", "campaign"): "campaign",
}


@contextmanager
def blaming_settings(project: Project, target: str, options: Options) -> Iterator[None]:
    """A choice that cannot be met is a problem at its line, unless the command line made it."""
    try:
        yield
    except UsageError as error:
        if place := _place_of(error, project, target, options):
            raise ProblemsError(mistakes.BAD_SETTING.at(place, str(error))) from error
        raise


def missing_names(project: Project, library: Library) -> Iterator[Problem]:
    """For `check`. They are not errors, since the other commands work in spite of them."""
    for (command, setting), kind in _KINDS.items() if project.whole else ():
        written = dict(_written(project, command, setting))
        if not written or project.settings[command].get("blank"):
            continue  # a blank sheet may be for an entry of any kind
        known = _names(library, kind, command)
        for name, place in written.items():
            if fold(name) not in known:
                cure = did_you_mean(name, known.values())
                message = f'there is no {kind} "{name}" for the {command} command{cure}'
                yield mistakes.UNMATCHED_SETTING.at(place, message)


def _place_of(error: UsageError, project: Project, target: str, options: Options) -> Place | None:
    places: dict[str, Place] = {}
    are_all_settings = True
    for name in _CHOOSING.get(target, ()):
        if value := getattr(getattr(options, target), name):
            written = dict(_written(project, target, name))
            is_same = list(written) == [*map(str, value if isinstance(value, tuple) else [value])]
            places |= written if is_same else {}
            are_all_settings &= is_same
    if isinstance(error, NoMatchError):
        return places.get(error.name)
    return next(iter(places.values()), None) if are_all_settings else None


def _written(project: Project, command: str, setting: str) -> Iterator[tuple[str, Place]]:
    """Each name that a setting gives. Only tags come in lists, and may have commas between."""
    value = project.settings.get(command, {}).get(setting)
    if isinstance(value, list):
        for index, text in enumerate(value):
            for tag in filter(None, map(str.strip, text.split(","))):
                yield tag, project.place(command, setting, index)
    elif value:
        yield str(value), project.place(command, setting)


def _names(library: Library, kind: str, command: str) -> dict[str, str]:
    """Each way to ask for one, with its proper name."""
    if kind == "tag":
        cards = (entry for entry in library.selected if entry.definition.is_card)
        return {fold(tag): tag for entry in cards for tag in entry.get("tags", ())}
    if kind in ("entry", "campaign"):  # these commands take the built-in ones too
        return {fold(e.name): e.name for e in library.entries if kind in ("entry", e.kind)}
    entries = library.with_sheets() if command == "sheets" else library.chosen(kind)
    return {way: e.name for e in entries for way in (fold(e.name), library.slug(e))}
