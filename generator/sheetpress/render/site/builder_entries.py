"""Which entries a builder offers, and what it may know of their text."""

import copy
import html
import re
from collections.abc import Mapping
from typing import Any

import nh3

from sheetpress.games.definition import ALWAYS
from sheetpress.games.export import kinds_needed
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import links_in
from sheetpress.model.text.names import fold
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.text.alphabet import alphabetical
from sheetpress.render.text.writer import TextWriter

_MAY_HIDE = re.compile(r"[<\[]|%%|!!!")
_END_OF_BLOCK = re.compile(r"</(?:p|li|h\d|tr|div)>")


def offered(catalogue: Catalogue, game: Game) -> list[Entry]:
    """Those on the site and all that they name, then the built-in cards and the like.

    A built-in one that the project uses, but not where players can see, stays off the site,
    unless the game's rules say what may be chosen.
    """
    library = catalogue.rendering.library
    definition = catalogue.rendering.games[game.name].definition
    its = (entry for entry in library.entries if entry.system == game.name)
    kinds = [kind.name for kind in kinds_needed(definition, its)]
    shown = [entry for kind in kinds for entry in game.entries.get(kind, ())]
    is_whole = definition.kinds["character"].limits or definition.kinds["character"].is_holder
    used = set() if is_whole else _names_used(library.whole or library)
    stock = (
        entry
        for kind in kinds
        for entry in library.all(kind, game.name)
        if entry.builtin and kind not in ALWAYS and fold(entry.name) not in used
    )
    named = library.shown_with(*shown, *(one for one in stock if not library.is_secret(one)))
    public = (entry for entry in named if entry.kind in kinds and not library.is_secret(entry))
    return sorted(public, key=lambda entry: (entry.builtin, alphabetical(entry.name)))


def _names_used(whole: Library) -> set[str]:
    """Those that the project's own entries name or link to, in secret or not."""
    own = [entry for entry in whole.entries if not entry.builtin]
    named = (one for entry in own for one, _ in whole.references.get(entry, ()))
    links = (link for e in own for _, text in e.definition.prose(e) for link in links_in(text))
    return {fold(one.name) for one in whole.shown_with(*named)} | {fold(one.name) for one in links}


def as_read(catalogue: Catalogue, entry: Entry) -> Mapping[str, Any]:
    """Its data, with Markdown as a reader sees it: with no comments, and no targets of links."""
    hiding = [(at, text) for at, text in entry.definition.prose(entry) if _MAY_HIDE.search(text)]
    data = copy.deepcopy(entry.data) if hiding else entry.data
    writer = TextWriter(catalogue.contents.links, lambda destination: None, lambda file: None)
    for (*path, last), text in hiding:
        holder: Any = data
        for step in path:
            holder = holder[step]
        blocks = _END_OF_BLOCK.split(writer.text(entry, text))
        lines = (" ".join(html.unescape(nh3.clean(one, tags=set())).split()) for one in blocks)
        holder[last] = "\n\n".join(filter(None, lines))
    return data
