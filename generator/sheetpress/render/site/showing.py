"""Which entries each file of a site shows, so that it can go if one becomes a secret."""

import re
from collections import defaultdict
from collections.abc import Mapping
from urllib.parse import quote, unquote

from sheetpress.model.content.entry import Entry
from sheetpress.render.site.catalogue import Catalogue
from sheetpress.render.text.directives import directives_in

_ADDRESS = re.compile(r'(?:href|src)="(?>\.\./)*+([^"#]+)')


def entries_shown(catalogue: Catalogue, pages: Mapping[str, str]) -> dict[str, list[Entry]]:
    """By path. A page shows its own entry and those that it links to; a picture, its owners."""
    contents, library = catalogue.contents, catalogue.rendering.library
    addresses = {path: set(_ADDRESS.findall(text)) for path, text in pages.items()}
    by_address = {quote(contents.paths[entry]): entry for entry in contents.entries}
    shown: dict[str, list[Entry]] = defaultdict(list)
    for path, found in addresses.items():
        shown[path] += (by_address[address] for address in found if address in by_address)
    for entry in contents.entries:
        path, item = contents.paths[entry], catalogue.items.of(entry)
        shown[path] += library.shown_with(entry)
        for picture in (*addresses[path], item.picture, item.thumbnail):
            if picture in catalogue.pictures.files:
                shown[picture].append(entry)
        for file in catalogue.pictures.linked.keys() & map(unquote, addresses[path]):
            shown[file].append(entry)
    for page in contents.pages:
        for directive in directives_in(page):
            campaign = library.find(directive.system or "", "campaign", directive.campaign)
            entry_shown = directive.entry_shown(catalogue.rendering.games)
            shown[contents.paths[page]] += [campaign] if campaign else []
            shown[contents.paths[page]] += library.shown_with(entry_shown) if entry_shown else []
    return shown
