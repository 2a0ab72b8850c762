"""Reads a JSON or YAML deck that was not written for Sheetpress: a list of records."""

from dataclasses import replace

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import keys_without
from sheetpress.load.decks.cards import Deck
from sheetpress.load.decks.keys import Keys
from sheetpress.load.decks.records import RecordReader
from sheetpress.load.decks.rpg_cards import is_rpg_card, read_rpg_card
from sheetpress.load.entries import read_entry
from sheetpress.load.reading import Reading
from sheetpress.load.spreadsheets.columns import likeliest_kind
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import quoted
from sheetpress.model.content.secret_marks import Secrecy, secrecy_of_setting, strongest
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import listing


def read_deck(
    document: Node, records: list[Node], named: str | None, source: Source, reading: Reading
) -> None:
    """`named` is the game that an earlier document of the file names."""
    place = records[0].place(source)
    cure = 'give --system generic for plain cards, or add "system:" to sheetpress.yaml'
    system = reading.system_named(named, place, cure)
    if isinstance(system, Problem):
        reading.give_up(source.text, system)
        return
    if unread := keys_without(records, document):
        reading.notes.append(f"Not read as cards, in {shown_path(source.path)}: {listing(unread)}.")
    # JSON cannot wrap a long text, so each of its line breaks was meant.
    source = replace(source, line_breaks=source.path.suffix.lower() == ".json")
    keys = Keys(source, reading)
    records = [keys.tidied(record) for record in records]
    written = list(dict.fromkeys(key for record in records for key in record.fields))
    named_kind = keys.headings.kind_named(source.path.stem)
    kind = likeliest_kind(
        reading.options, system, named_kind, lambda rule: map(rule.field_for, written)
    )
    deck = Deck(source, reading.options.systems.rule(system, kind), reading)
    if not (name := keys.name_key(written)):
        message = _no_names([record.fields for record in records[:50]])
        reading.give_up(source.text, reading.report(mistakes.NO_NAME_COLUMN, place, message))
        return
    for record in records:
        if not isinstance(record.value, dict):
            read_entry(record, system, kind, source, reading)
        elif not deck.rule.labels:
            # A game with rules has only its own fields.
            fields = {"name" if key == name else key: node for key, node in record.value.items()}
            read_entry(moved(record, fields), system, kind, source, reading)
        elif is_rpg_card(record):
            deck.add(read_rpg_card(record, deck))
        else:
            deck.add(RecordReader(deck, keys, record).read(name))
    hidden = {(one.line, one.column) for one in records if _is_hidden(one, keys)}
    for entry in deck.finish():
        read_entry(entry, system, kind, source, reading, (entry.line, entry.column) in hidden)


def _is_hidden(record: Node, keys: Keys) -> bool:
    texts = ((key, node.text) for key, node in record.fields.items() if not keys.is_mapped(key))
    said = (secrecy_of_setting(key, text) for key, text in texts)
    return strongest(said) in (Secrecy.MARKED, Secrecy.UNPUBLISHED)


def _no_names(groups: list[dict[str, Node]]) -> str:
    keys = list(dict.fromkeys(key for group in groups for key in group))

    def different_words(key: str) -> int:
        texts = {group[key].text for group in groups if key in group}
        return sum(text[:1].isalpha() and len(text) < 60 for text in texts)

    likely = max(keys, key=different_words, default="…")
    return (
        f'no entry has a "name" or a "title", only {listing(map(quoted, keys), most=8)}; say which '
        f"holds the names, as in --map {quoted(likely[:40] + '=name')}"
    )
