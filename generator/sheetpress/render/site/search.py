"""The search index: a script rather than JSON, since a page opened from disk cannot fetch."""

import json
from collections.abc import Iterator
from urllib.parse import quote

from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import say, say_as
from sheetpress.model.text.names import in_words
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.text.words import plain

Record = tuple[str, str, str, str, str]
"""A title, its address, where it belongs, its text, and further words to find it by."""


def search_index(catalogue: Catalogue) -> dict[str, str]:
    games = (catalogue.general, *catalogue.games)
    records = [record for game in games for record in _records(catalogue, game)]
    data = json.dumps(records, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return {"assets/search-index.js": f"window.sheetpressIndex = {data};\n"}


def _records(catalogue: Catalogue, game: Game) -> Iterator[Record]:
    of_game = f" · {game.title}" if game.folder and len(catalogue.games) > 1 else ""
    for entries in game.entries.values():
        for entry in entries:
            yield _entry_record(catalogue, entry, of_game)
    for chapter in filter(None, (*game.chapters, game.introduction)):
        for section in chapter.sections:
            href = f"{chapter.href}#{quote(section.anchor)}".removesuffix("#")
            above = chapter.parents[-1].title if chapter.parents else say("Rules")
            where = chapter.title if section.anchor else above
            words = "" if section.anchor else " ".join((*chapter.aliases, *chapter.tags))
            yield section.title, href, where + of_game, section.text, words
    if game.rulebook.summary:
        text = {
            "cards": say("Play with virtual cards, and look up rules."),
            "dice": say("Play with virtual dice, and look up rules."),
        }.get(game.rulebook.chance.get("kind", ""), say("Look up rules."))
        words = say_as("words to search by", "roll roller draw quick reference summary")
        yield say("At the table"), f"{game.folder}table.html", say("Rules") + of_game, text, words


def _entry_record(catalogue: Catalogue, entry: Entry, of_game: str) -> Record:
    item = catalogue.items.of(entry)
    texts = [plain(item.description)]
    words = [item.type, *(tag.label for tag in item.tags)]
    if item.card:
        words += (fact.value for fact in item.card.facts)
    elif entry.kind == "character":
        story = catalogue.items.story(entry)
        texts = [story.concept and f"{story.concept.rstrip('.')}.", *texts, story.quote]
        texts += map(plain, (story.hook, *story.bonds, story.notes))
        words += (card.name for card in item.view.cards)
    else:
        words += (fact.value for fact in item.view.facts)
        texts += (str(rule) for rule in item.view.house_rules.values() if rule.replaced)
    text = " ".join(filter(None, texts))
    return item.name, item.href, in_words(entry.definition.label) + of_game, text, " ".join(words)
