"""What can be said of a project's secrets once all of it has been read."""

from collections import defaultdict
from collections.abc import Iterator

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading
from sheetpress.load.secrets.files import HiddenFiles
from sheetpress.load.words import plain, quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.secret_marks import PUBLIC, Secrecy
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.source import Place
from sheetpress.model.text.names import counted, fold, listing, usual_plural

_MOST_PLACES = 6
_MOST_NAMES = 50


def doubts_of_entries(
    readings: list[Reading], library: Library, files: HiddenFiles
) -> Iterator[Problem]:
    """Those of the entries that players would get from this run."""
    for reading in (one for one in readings if not one.file.inherited):
        used = [c for c in reading.candidates if c.selected or c.entry in library.needed]
        yield from (
            d for c in used if c.doubts and not library.is_secret(c.entry) for d in c.doubts
        )
        named = files.named(reading.file.path, Secrecy.SUSPECTED) if used else None
        if named and not any(
            _minds_secrets(one.entry, named.stem, library) for one in reading.candidates
        ):
            message = (
                f"{quoted(named.name)} suggests a secret, but nothing in this file is one; give "
                'its entries "secret: true" to hide them, or "secret: false" to publish them'
            )
            yield mistakes.POSSIBLE_SECRET.at(used[0].entry.place("name"), message)


def doubts_of_aliases(library: Library) -> Iterator[Problem]:
    """The site's search finds a page by its aliases, which would tell who a secret really is."""
    if not any(page.aliases for page in library.selected_pages):
        return
    hidden = {fold(entry.name) for entry in library.entries if library.is_secret(entry)}
    hidden |= {name for page in library.drafts if page.is_withheld for name in page.own_names}
    hidden -= {name for page in library.pages for name in page.own_names}
    hidden -= {fold(entry.name) for entry in library.entries if not library.is_secret(entry)}
    for page in library.selected_pages:
        for alias in (one for one in page.aliases if fold(one) in hidden):
            message = (
                f"the alias {quoted(alias)} is the name of something withheld, and a search for "
                f'it would find this page; remove it, or if players may know, put "# {PUBLIC}" on '
                "this line"
            )
            place = Place(page.start.source).find("alias").find(alias)
            if PUBLIC not in (problem := mistakes.POSSIBLE_SECRET.at(place, message)).excerpt:
                yield problem


def _minds_secrets(entry: Entry, name: str, library: Library) -> bool:
    """Whether it explains the name of its file or folder."""
    is_its_kind = plain(name) in (plain(entry.kind), plain(entry.definition.plural))
    return is_its_kind or any(library.is_secret(entry, field) for field in entry.data)


def withheld_notes(readings: list[Reading], library: Library) -> Iterator[str]:
    places = defaultdict(list)
    for one in (one for reading in readings if reading.file.selected for one in reading.withheld):
        places[one.noun].append(_short(one.place, is_whole=one.noun in ("page", "worksheet")))
    for noun, found in places.items():
        amount = counted(len(found), noun, usual_plural(noun))
        where = listing(dict.fromkeys(found), most=_MOST_PLACES)
        yield f"Withheld from players: {amount} marked as hidden, in {where}."
    if held := [entry.name for entry in library.selected if library.is_held_in_secret(entry)]:
        yield (
            f"Withheld from players, since only secrets hold {'them' if held[1:] else 'it'}: "
            f'{listing(held, most=_MOST_NAMES)}. To publish one, give it "secret: false".'
        )


def _short(place: Place, is_whole: bool) -> str:
    file, sheet = shown_path(place.source.path), place.source.sheet
    if place.source.grid:
        return f"{file} ({f'{sheet}, ' if sheet else ''}row {place.line})"
    return file if is_whole else f"{file}:{place.line}"
