"""The search index: a script rather than JSON, since a page opened from disk cannot fetch."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote

from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import say, say_as, spoken
from sheetpress.model.text.names import in_words
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.site.stems import forms_by_stem
from sheetpress.render.text.typography import typeset
from sheetpress.render.text.words import plain

_TOPIC = re.compile(r'<section class="panel" id="([^"]+)">\s*<h3>(.*?)</h3>(.*?)</section>', re.S)
_SUMMARY = re.compile(r'<meta name="description" content="([^"]*)"')
_CAPTION = re.compile(r'<(?:caption|figcaption|p class="caption).*?</(?:\w*caption|p)>', re.S)


class Record(NamedTuple):
    """`also` has further words to find it by."""

    title: str
    href: str
    where: str
    text: str
    also: str = ""
    is_in_english: bool = False


def search_index(catalogue: Catalogue, documents: Mapping[str, str]) -> dict[str, str]:
    rows, texts = [], dict[str, list[str]](en=[])
    for game in (catalogue.general, *catalogue.games):
        of_game = f" · {game.title}" if game.folder and len(catalogue.games) > 1 else ""
        entries = (_of_entry(catalogue, one) for each in game.entries.values() for one in each)
        for one in (*entries, *_of_chapters(game), *_of_tabs(game, documents)):
            language = "en" if one.is_in_english else spoken().written
            title, text = (_typeset(words, language) for words in (one.title, one.text))
            rows.append((title, one.href, one.where + of_game, text, one.also))
            texts.setdefault(language, []).extend((title, one.where, text, one.also))
    forms = forms_by_stem({language: " ".join(each) for language, each in texts.items()})
    data = json.dumps([rows, forms], ensure_ascii=False, separators=(",", ":"))
    script = f"window.sheetpressIndex = {data};\n"
    return {"assets/search-index.js": script.replace("<", "\\u003c")}


def _typeset(text: str, language: str) -> str:
    return html.unescape(typeset(html.escape(text, quote=False), language))


def _of_chapters(game: Game) -> Iterator[Record]:
    for chapter in filter(None, (*game.chapters, game.introduction)):
        for section in chapter.sections:
            href = f"{chapter.href}#{quote(section.anchor)}".removesuffix("#")
            above = chapter.parents[-1].title if chapter.parents else say("Rules")
            where = chapter.title if section.anchor else above
            words = "" if section.anchor else " ".join((*chapter.aliases, *chapter.tags))
            yield Record(section.title, href, where, section.text, words, chapter.language == "en")


def _of_tabs(game: Game, documents: Mapping[str, str]) -> Iterator[Record]:
    """The lists and the tools, as their pages describe them, and each topic at the table."""
    words = {
        "table": say_as("words to search by", "roll roller draw quick reference summary"),
        "builder": say_as("words to search by", "build create make new character"),
    }
    for tab in game.tabs:
        page = documents.get(tab.href, "")
        text = plain(" ".join((*_SUMMARY.findall(page), *_CAPTION.findall(page))))
        yield Record(tab.label, tab.href, say("Rules"), text, words.get(tab.key, ""))
        for anchor, title, topic in _TOPIC.findall(page):
            yield Record(plain(title), f"{tab.href}#{anchor}", tab.label, plain(topic))


def _of_entry(catalogue: Catalogue, entry: Entry) -> Record:
    item = catalogue.items.of(entry)
    texts = [plain(item.description)]
    words = [item.type, *(tag.label for tag in item.tags)]
    if item.card:
        words += (f"{fact.label} {fact.value}" for fact in item.card.effects)
        words += (fact.value for fact in (*item.figures, *item.card.facts))
    elif entry.kind == "character":
        story = catalogue.items.story(entry)
        texts = [story.concept and f"{story.concept.rstrip('.')}.", *texts, story.quote]
        texts += map(plain, (story.hook, *story.bonds, story.notes))
        words += (card.name for card in item.view.cards)
    else:
        words += (fact.value for fact in item.view.facts)
        texts += (str(rule) for rule in item.view.house_rules.values() if rule.replaced)
    text, kind = " ".join(filter(None, texts)), in_words(entry.definition.label)
    return Record(item.name, item.href, kind, text, " ".join(words), item.is_in_english)
