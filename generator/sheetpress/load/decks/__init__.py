"""Reads a JSON or YAML file that was not written for Sheetpress: by a mapping, or by guessing."""

from collections import Counter
from dataclasses import replace

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import advice, place_of, records_in
from sheetpress.load.decks.cards import Deck
from sheetpress.load.decks.keys import Keys
from sheetpress.load.decks.records import WITHHELD, RecordReader
from sheetpress.load.decks.rpg_cards import is_rpg_card, read_rpg_card
from sheetpress.load.decks.unread import unread_note
from sheetpress.load.entries import read_entry
from sheetpress.load.mappings.accounting import Account
from sheetpress.load.mappings.applying import Match, check_passed_over, matches_in
from sheetpress.load.mappings.rest import Rest
from sheetpress.load.mappings.values import (
    denies,
    evened,
    is_description,
    label_of,
    markdown,
    section,
)
from sheetpress.load.reading import LeftOut, Reading
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.columns import likeliest_kind
from sheetpress.load.syntax.nodes import field_of, moved
from sheetpress.load.words import matching, plain, quoted, with_article
from sheetpress.model.content.secret_marks import (
    Secrecy,
    secrecy_of_container,
    secrecy_of_setting,
    strongest,
)
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import counted, listing

_FEW_SLIPS = 3
_SECRET_GROUP = (
    '{} suggests a secret, but players would see its entries; call it "GM only" to hide them, '
    'or give each a "secret" that says yes or no'
)
_LOST_MARK = 'the file does not hold the words for {}, so "…" is printed; give them under "marks"'


def read_deck(document: Node, named: str | None, source: Source, reading: Reading) -> bool:
    """Whether it has any entries. `named` is the game that an earlier document names."""
    # JSON cannot wrap a long text, so each of its line breaks was meant.
    is_json = source.path.suffix.lower() not in (".yaml", ".yml")
    source = replace(source, line_breaks=is_json, is_foreign=True)
    keys, options = Keys(source, reading, document), reading.options
    chosen, trails = keys.chosen(), keys.inline.trails
    records = chosen or records_in(document)
    matches = matches_in(document, records, trails, source, options)
    places = set(map(place_of, chosen))
    matches = [one for one in matches if not chosen or place_of(one.group.node) in places]
    if not (records or matches):
        return False
    place = (matches[0].group.node if matches else records[0]).place(source)
    cure = 'give --system generic for plain cards, or add "system:" to sheetpress.yaml'
    system = reading.system_named(named, place, cure)
    if isinstance(system, Problem):
        reading.give_up(source.text, system)
        return True
    reader = _DeckReader(system, keys, source, reading)
    # A game with rules that no mapping knows may still be given such a file, with `map`.
    if not options.columns or any(one.recipe_for(system, options) for one in matches):
        groups = (group for one in matches for group in (one.group, one.group.parent) if group)
        taken = {place_of(group.node) for group in groups}
        others = [one for one in records if place_of(one) not in taken]
        listed = [one for one in records if not one.key_line] or records
        is_among = not taken.isdisjoint(map(place_of, listed))
        # A guess would print what the user's own mapping turns away, or would have hidden.
        is_ours = all(one.maker.mapping.is_ours for one in matches)
        is_list = not matches or chosen or (is_ours and (not document.fields or is_among))
        is_one = any(one.group.node is document for one in matches)
        records = others if is_list and not is_one else []
        if matches and not chosen:
            account = Account(document, omitted=matches[0].maker.mapping.omit)
            records = [one for one in records if not account.omits(*trails.above(one))]
        reader.read_mapped(matches)
    else:
        matches = []
    entries = (*records, *(one.group.node for one in matches))
    mappings = (maker.mapping for maker in {one.maker for one in matches})
    if unread := unread_note(document, entries, mappings, reader.used, options):
        reading.notes.append(f"Not read as cards, in {shown_path(source.path)}: {unread}")
    check_passed_over(document, records, trails, source, reading)
    if records and not reader.read_guessed(records):
        message = f'no entry has a "name" or a "title"; {advice(document)}'
        reading.give_up(source.text, reading.report(mistakes.NO_NAME_COLUMN, place, message))
    reader.finish()
    return True


class _DeckReader:
    def __init__(self, system: str, keys: Keys, source: Source, reading: Reading) -> None:
        self._system, self._keys, self._source, self._reading = system, keys, source, reading
        self._decks: dict[str, Deck] = {}
        self._filled: dict[str, bool] = {}
        self._hidden: set[tuple[int, ...]] = set()
        self.used: set[Node] = set()
        """The values that formulas have used, in any entry or around it."""

    def read_mapped(self, matches: list[Match]) -> None:
        reading, file, unused = self._reading, shown_path(self._source.path), list[Match]()
        nodes = {match.group.node for match in matches}
        kinds, records = list[str](), list[Node]()
        for match in matches:
            if not (found := match.recipe_for(self._system, reading.options)):
                unused += [match] * (not match.group.parent or match.group.parent.node not in nodes)
                continue
            (recipe, kind), maker, group = found, match.maker, match.group
            kept, mapped = self._keys.parted(group.node)
            self._note_if_hidden(kept)
            group = group.with_node(kept, group.parent, group.key)
            made = maker.fields(recipe.get("fields"), group)
            whole = self._with_rest(made, *maker.rest(recipe), self._deck(kind))
            self.used.update(maker.file.reads.used)
            kinds.append(kind)
            records.append(self._keys.overlaid(whole, mapped))
            if not maker.mapping.is_ours:
                self._note_empty(recipe.get("fields").node, made)
            reading.used_maps |= {maker.mapping.top.node, *maker.answered}
            for mark, at in maker.lost_marks.items():
                self._deck(kind).warn(at, _LOST_MARK, mark)
            maker.lost_marks.clear()
        for kind, record in zip(kinds, evened(records), strict=True):
            self._add(record, kind, "name", is_made=True)
        for path in {one.maker.mapping.top.source.path: None for one in matches}:
            reading.notes.append(f"Read with the mapping {shown_path(path)}.")
        withheld = sum((maker.withheld for maker in {one.maker for one in matches}), Counter[str]())
        if withheld:
            counts = listing([counted(count, sort) for sort, count in withheld.items()])
            reading.notes.append(f"Kept for the game master, as gm_notes: {counts} of {file}.")
        if empty := [key for key, is_filled in self._filled.items() if not is_filled]:
            reading.notes.append(f"In {file}, the mapping finds nothing for {listing(empty)}.")
        if unused:
            games = {one.get("system").node.text or "generic" for one in unused[0].recipes}
            lack = (
                f"its mapping makes nothing for {self._system} of {counted(len(unused), 'group')}"
            )
            if len(unused) < len(matches):
                reading.notes.append(f"In {file}, {lack}.")
            else:
                message = f"{lack} here; give --system {listing(sorted(games), 'or')}"
                place = unused[0].group.node.place(self._source)
                problem = reading.report(mistakes.UNKNOWN_SYSTEM, place, message)
                reading.give_up(self._source.text, problem)

    def _with_rest(self, made: Node, rest: Rest, shown: dict[str, Node], deck: Deck) -> Node:
        """What the mapping did not read comes after what it made."""
        fields, labels = dict(made.fields), deck.rule.labels

        def extend(field: str, node: Node, text: str) -> None:
            before = fields[field].listed if field in fields else []
            fields[field] = moved(made, [*before, moved(node, text)])

        for key, node in shown.items():
            own = fields[labels].fields if labels in fields else {}
            if is_description(key):
                extend("description", node, markdown(node))
            elif labels and not matching(key, own):
                fields[labels] = moved(made, own | {key: node})
            else:
                extend("description", node, section(label_of(key), node))
        for key, node in rest.secrets:
            extend("gm_notes", node, section(label_of(key), node))
            deck.warn(node, WITHHELD, key, mistakes.DOUBTFUL_COLUMN)
        deck.left_out += rest.left_out
        return moved(made, fields)

    def read_guessed(self, records: list[Node]) -> bool:
        """Whether they have names."""
        keys = self._keys
        records = [keys.tidied(record) for record in records]
        written = list(dict.fromkeys(key for record in records for key in record.fields))
        named = keys.headings.kind_named(self._source.path.stem)
        kind = likeliest_kind(
            self._reading.options, self._system, named, lambda rule: map(rule.field_for, written)
        )
        name, rule = keys.name_key(written), self._deck(kind).rule
        strange = [key for key in written if key != name and not rule.field_for(key)]
        if name and not rule.labels and len(strange) > max(len(written) / 2, _FEW_SLIPS):
            message = (
                f"{listing(map(quoted, strange), most=4)} are not fields of {with_article(kind)} "
                f"in {self._system}; give --system generic for plain cards, or say how each "
                "field is made in a mapping (see docs/mappings.md)"
            )
            place = records[0].place(self._source)
            problem = self._reading.report(mistakes.UNKNOWN_FIELD, place, message)
            self._reading.give_up(self._source.text, problem)
            return True
        if not name:
            return False
        records = self._with_sorts(records, rule)
        # Where other cards say yes, a card that says nothing is understood.
        for key in written if rule.labels else ():
            nodes = [record.fields[key] for record in records if key in record.fields]
            if all(denies(key, node) for node in nodes) and not keys.is_mapped(key):
                self._reading.left_out.append(LeftOut(key))
        for record in evened(records) if rule.labels else records:
            self._note_if_hidden(record)
            self._doubt_groups(record, kind)
            self._add(record, kind, name)
        return True

    def _with_sorts(self, records: list[Node], rule: Rule) -> list[Node]:
        """The keys that sort a file's records into groups are their types, or else a label."""
        sorts = self._keys.inline.trails.sorts_of(records)
        if not rule.labels:
            if lost := dict.fromkeys(key for above in sorts for key in above):
                file = shown_path(self._source.path)
                self._reading.notes.append(f"Not kept, in {file}: the groups {listing(lost)}.")
            return records
        written = {plain(key) for record in records for key in record.fields}
        field = "type" if rule.field_for("type") and "type" not in written else "fields.Group"

        def sorted_under(record: Node, above: list[str]) -> Node:
            said = {plain(node.text) + end for node in record.children for end in ("", "s")}
            new = ", ".join(label_of(key) for key in above if plain(key) not in said)
            is_new = new and record.fields and not is_rpg_card(record)
            return moved(record, {field: moved(record, new)} | record.fields) if is_new else record

        return list(map(sorted_under, records, sorts))

    def finish(self) -> None:
        for kind, deck in self._decks.items():
            for entry in deck.finish():
                is_hidden = place_of(entry) in self._hidden
                read_entry(entry, self._system, kind, self._source, self._reading, is_hidden)

    def _deck(self, kind: str) -> Deck:
        rule = self._reading.options.systems.rule(self._system, kind)
        return self._decks.setdefault(kind, Deck(self._source, rule, self._reading))

    def _add(self, record: Node, kind: str, name: str, is_made: bool = False) -> None:
        deck = self._deck(kind)
        if not (deck.rule.labels and isinstance(record.value, dict)):
            # A game with rules has only its own fields.
            fields = {"name" if key == name else key: node for key, node in record.fields.items()}
            for key, node in fields.items() if is_made else ():
                if deck.rule.fields.get(key, deck.rule).type == "string" and node.children:
                    fields[key] = moved(node, markdown(node))
            entry = moved(record, fields) if fields else record
            is_hidden = is_made and place_of(record) in self._hidden
            read_entry(entry, self._system, kind, self._source, self._reading, is_hidden)
        elif is_rpg_card(record):
            deck.add(read_rpg_card(record, deck))
        else:
            deck.add(RecordReader(deck, self._keys, record).read(name))

    def _note_empty(self, recipe: Node, made: Node) -> None:
        """A misspelt key in a formula is only nothing, so a field that is never filled is told."""
        for key, node in recipe.fields.items():
            if node.fields and "each" not in node.fields:
                self._note_empty(node, made.fields.get(key, Node(None)))
            else:
                self._filled[key] = self._filled.get(key, False) or key in made.fields

    def _note_if_hidden(self, record: Node) -> None:
        fields = record.fields.items()
        said = (secrecy_of_setting(k, n.text) for k, n in fields if not self._keys.is_mapped(k))
        groups = map(secrecy_of_container, self._keys.inline.trails.above(record))
        if strongest((*said, *groups)) in (Secrecy.MARKED, Secrecy.UNPUBLISHED):
            self._hidden.add(place_of(record))

    def _doubt_groups(self, record: Node, kind: str) -> None:
        if place_of(record) not in self._hidden and not field_of(record, "secret"):
            for key in filter(secrecy_of_container, self._keys.inline.trails.above(record)):
                self._deck(kind).warn(record, _SECRET_GROUP, key, mistakes.POSSIBLE_SECRET)
