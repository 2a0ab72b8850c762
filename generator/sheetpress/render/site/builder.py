"""The data and the files of each game's character builder."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

import nh3

from sheetpress.games.definition import KindDefinition
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.export import Export, Json, answers_for
from sheetpress.games.rules import Rules
from sheetpress.games.stats import single_text
from sheetpress.model.content.entry import Entry
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.text.language import spoken
from sheetpress.model.text.names import in_words
from sheetpress.render.site.builder_entries import as_read, offered
from sheetpress.render.site.builder_script import joined_script
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.site.items import Item, kind_icon
from sheetpress.render.site.pictures import THUMBNAIL
from sheetpress.render.site.script_words import with_words
from sheetpress.render.site.sheet_templates import sheet_templates
from sheetpress.render.text.typography import typeset

# Links and pictures start from an entry's own page, which a built-in one may not have.
_TAGS = {"p", "br", "em", "strong", "del", "code", "ul", "ol", "li", "blockquote", "sub", "sup"}
_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


def builder_files(catalogue: Catalogue) -> Iterator[Artifact]:
    games = [game for game in catalogue.games if game.has_builder]
    if games:
        render = catalogue.templates.render
        yield Artifact("site/assets/builder.js", with_words(joined_script(render)).encode())
        yield Artifact("site/assets/builder.css", render("site/builder.css").encode())
    for game in games:
        entries = offered(catalogue, game)
        plan = Plan(catalogue.rendering.games[game.name], entries, public=True)
        values = _data(catalogue, game, plan)
        data = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
        # A browser reads JSON faster than it reads a script, and no key has a special meaning.
        script = f"window.sheetpressGame = JSON.parse({json.dumps(data, ensure_ascii=False)});\n"
        content = script.replace("<", "\\u003c").encode(errors="replace")
        tables = plan.public_tables.reached(plan.rolled)
        yield Artifact(f"site/{game.folder}builder-data.js", content, shows=entries + tables)


def _data(catalogue: Catalogue, game: Game, plan: Plan) -> Json:
    system, entries = catalogue.rendering.games[game.name], plan.entries
    campaigns = [entry for entry in entries if entry.kind == "campaign"]
    texts = {entry: as_read(catalogue, entry) for entry in entries}
    data = Export(system.definition, texts, catalogue.settings.get("ignore", ())).as_json(plan)
    _add_looks(catalogue, game, data, entries)
    return data | {
        "title": game.title,
        "address": catalogue.base_url and f"{catalogue.base_url}{game.folder}builder.html",
        "builder": f"{game.folder}builder",
        "campaigns": [(one.written_name, catalogue.items.of(one).summary) for one in campaigns],
        "answers": answers_for(system.records, entries, data),
        "odds": _odds(catalogue, game, campaigns),
        "rules": {
            one.written_name if one else "": _rules(system, one) for one in (None, *campaigns)
        },
        "rulebook": {"chance": game.rulebook.chance, "dice": bool(game.rulebook.dice)},
        "templates": sheet_templates(catalogue.templates.environment, game.name),
        "capitalisesNouns": spoken().capitalises_nouns,
    }


def _add_looks(catalogue: Catalogue, game: Game, data: Json, entries: list[Entry]) -> None:
    """Gives each kind and entry the number of a style, which is its colours and its icon.

    An entry's HTML goes beside its Markdown, where the second copy compresses to next to nothing.
    """
    styles: dict[tuple[str, str], int] = {}
    rendering, publish = catalogue.rendering, partial(catalogue.pictures.add, longest=THUMBNAIL)

    def number(colours: str, drawing: str) -> int:
        return styles.setdefault((colours, str(drawing)), len(styles))

    for kind in data["kinds"]:
        name, defined = kind["name"], rendering.games[game.name].kinds.get(kind["name"])
        is_drawback = bool(defined and defined.card and defined.card.get("drawback"))
        items = [catalogue.items.of(entry) for entry in entries if entry.kind == name]
        icon = rendering.icons.draw(kind_icon(name, game.look))
        kind["style"] = number(catalogue.items.style(game.name, "", name, is_drawback)[0], icon)
        kind["typeStyles"] = []
        for type in _types(defined, items) if defined and defined.card else ():
            others = rendering.games[game.name].definition.synonyms.both_ways(type)
            colours, sign = catalogue.items.style(game.name, type, name, is_drawback, "", others)
            kind["typeStyles"].append((type, number(colours, rendering.icons.draw(sign))))
        for item, exported in zip(items, kind["entries"], strict=True):
            text = nh3.clean(str(item.description), tags=_TAGS, attributes={})
            text = f'<div lang="en">{text}</div>' if item.is_in_english else text
            text = typeset(rendering.symbols.on_site(text, "../", publish))
            href = [item.href] if name == "character" else []
            exported["$look"] = number(item.style, item.icon), text, *href
    data["styles"] = list(styles)


def _types(kind: KindDefinition, items: list[Item]) -> list[str]:
    """Those that a player's own card is likely to have, as printed."""
    field = kind.fields.get("type")
    usual = (*field.choices, *field.settings.get("examples", ())) if field else ()
    choices = (single_text(field, one) for one in usual if field and isinstance(one, str))
    return sorted({*map(in_words, choices), *(item.type for item in items)})


def _odds(catalogue: Catalogue, game: Game, campaigns: list[Entry]) -> Json:
    """Campaigns that play with the same dice share a table."""
    system, tables, numbers = catalogue.rendering.games[game.name], [], {}
    for campaign in (None, *campaigns):
        if odds := system.trait_odds(system.records.of(campaign)):
            if odds not in tables:
                tables.append(odds)
            numbers[campaign.written_name if campaign else ""] = tables.index(odds)
    return {"tables": list(map(asdict, tables)), "ofCampaign": numbers}


def _rules(system: Rules, campaign: Entry | None) -> Json:
    """The tables and the changed house rules that the blocks of a sheet print."""
    book, character = system.rulebook(campaign), system.kinds["character"]
    tables = {block.get("table") for block in system.sheet_blocks} - {*character.fields}
    noted = {block.get("house_rule") for block in system.sheet_blocks}
    rules = {key: rule for key, rule in book.house_rules.items() if key in noted and rule.replaced}
    return {
        "tables": {name: asdict(book.tables[name]) for name in book.tables if name in tables},
        "houseRules": {key: str(rule) for key, rule in rules.items()},
    }
