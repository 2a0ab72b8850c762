"""The data and the files of each game's character builder."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

import nh3

from sheetpress.games.drafting import words
from sheetpress.games.export import Export, kinds_needed
from sheetpress.model.artifact import Artifact
from sheetpress.model.entry import Entry
from sheetpress.render.look import black_or_white
from sheetpress.render.site.builder_entries import as_read, offered
from sheetpress.render.site.builder_script import joined_script
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.site.items import kind_icon
from sheetpress.render.site.pictures import THUMBNAIL

# Links and pictures start from an entry's own page, which a built-in one may not have.
_TAGS = {"p", "br", "em", "strong", "del", "code", "ul", "ol", "li", "blockquote", "sub", "sup"}
_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


def builder_files(catalogue: Catalogue) -> Iterator[Artifact]:
    games = [game for game in catalogue.games if game.has_builder]
    if games:
        render = catalogue.templates.render
        yield Artifact("site/assets/builder.js", joined_script(render).encode())
        yield Artifact("site/assets/builder.css", render("site/builder.css").encode())
    for game in games:
        entries = offered(catalogue, game)
        values = _data(catalogue, game, entries)
        data = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
        # A browser reads JSON faster than it reads a script, and no key has a special meaning.
        script = f"window.sheetpressGame = JSON.parse({json.dumps(data, ensure_ascii=False)});\n"
        content = script.replace("<", "\\u003c").encode(errors="replace")
        yield Artifact(f"site/{game.folder}builder-data.js", content, shows=entries)


def _data(catalogue: Catalogue, game: Game, entries: list[Entry]) -> dict[str, Any]:
    system = catalogue.rendering.games[game.name]
    campaigns = [entry for entry in entries if entry.kind == "campaign"]
    kinds = [kind.name for kind in kinds_needed(system.definition)]
    own = [entry.kind for entry in entries if not entry.builtin]
    return {
        **Export(system.definition, {e: as_read(catalogue, e) for e in entries}).as_json(),
        **_looks(catalogue, game, kinds, entries),
        "title": game.title,
        "address": catalogue.base_url and f"{catalogue.base_url}{game.folder}builder.html",
        "campaigns": [(one.name, catalogue.items.of(one).summary) for one in campaigns],
        "ownCounts": {kind: own.count(kind) for kind in kinds},
        "odds": _odds(catalogue, game, campaigns),
        "words": _drafting_words(),
    }


def _looks(catalogue: Catalogue, game: Game, kinds: list[str], entries: list[Entry]) -> Any:
    """Each entry's text, and the number of its style: its colours and its icon."""
    styles: dict[tuple[str, str], int] = {}

    def number(colours: str, drawing: str) -> int:
        return styles.setdefault((colours, str(drawing)), len(styles))

    looks: dict[str, Any] = {}
    for name in kinds:
        kind = catalogue.rendering.games[game.name].kinds.get(name)
        is_drawback = bool(kind and kind.card and kind.card.get("drawback"))
        colour = game.look.type_style("", name, is_drawback).colour
        colours = f"--type:{colour};--on-type:{black_or_white(colour)}"
        icon = catalogue.rendering.icons.draw(kind_icon(name, game.look))
        looks[name] = {"usual": number(colours, icon), "entries": {}}
    publish = partial(catalogue.pictures.add, longest=THUMBNAIL)
    for item in map(catalogue.items.of, entries):
        text = nh3.clean(str(item.description), tags=_TAGS, attributes={})
        text = catalogue.rendering.symbols.on_site(text, "../", publish)
        looks[item.kind]["entries"][item.name] = number(item.style, item.icon), text
    return {"looks": looks, "styles": list(styles)}


def _odds(catalogue: Catalogue, game: Game, campaigns: list[Entry]) -> dict[str, Any]:
    """Campaigns that play with the same dice share a table."""
    system, tables, numbers = catalogue.rendering.games[game.name], [], {}
    for campaign in (None, *campaigns):
        if odds := system.trait_odds(system.records.of(campaign)):
            if odds not in tables:
                tables.append(odds)
            numbers[campaign.name if campaign else ""] = tables.index(odds)
    return {"tables": list(map(asdict, tables)), "ofCampaign": numbers}


def _drafting_words() -> dict[str, Any]:
    return {
        "settings": [
            {"tags": sorted(one.tags), "given": one.given_names, "family": one.family_names}
            for one in words.SETTINGS
        ],
        "callings": [calling.name for calling in words.MODERN.callings],
        "twists": words.TWISTS,
    }
