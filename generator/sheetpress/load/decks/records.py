"""Makes a card of any record: short values are labelled, and long or nested ones are sections."""

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import NAME_KEYS, is_text
from sheetpress.load.decks.cards import Card, Deck
from sheetpress.load.decks.keys import Keys
from sheetpress.load.mappings import values
from sheetpress.load.reading import LeftOut
from sheetpress.load.spreadsheets.secrets import SecretCells, SecretColumn, holds_answers
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.content.secret_marks import is_secret_word
from sheetpress.model.source import Node

WITHHELD = (
    "{} may be secret, and so kept for the game master; confirm that with --map KEY=gm_notes, "
    "or print it with --map KEY=fields.KEY"
)


class RecordReader:
    def __init__(self, deck: Deck, keys: Keys, record: Node) -> None:
        self._deck, self._keys, self._labels = deck, keys, deck.rule.labels
        self._card, self._sections = Card(record), Card(record)
        self._withheld = SecretCells(record.line)

    def read(self, name_key: str) -> Card:
        card = self._card
        fields = dict(card.record.fields)
        names = (name_key, *(key for key in fields if plain(key) in NAME_KEYS))
        if key := next((key for key in names if key in fields and values.line(fields[key])), None):
            name = fields.pop(key)
            card.fields["name"] = name if name.text else moved(name, values.line(name))
        if self._labels in fields and isinstance(fields[self._labels].value, dict):
            own = fields.pop(self._labels).fields
            fields |= {f"{self._labels}.{label}": node for label, node in own.items()}
        for key, node in fields.items():
            if public := self._public(key, node):
                self._place(key, public)
        card.fields |= self._withheld.fields()
        # Whatever follows a heading would seem to stand under it.
        card.text += sorted(self._sections.text, key=lambda part: part.text.startswith("#"))
        return card

    def _public(self, key: str, node: Node) -> Node | None:
        """What is left of a value when its secrets are withheld."""
        field = self._deck.rule.field_for(key)
        is_mapped = self._keys.is_mapped(key)
        if field == "gm_notes":
            self._withheld.add_note(values.markdown(node), "")
        elif field == "secret" and is_text(node) and holds_answers([str(node.value)]):
            return node
        elif field == "secret" or (not field and not is_mapped and values.is_secret(key, node)):
            self._withhold(key, node, is_secret_word(values.label_of(key)))
        else:
            public, secrets = values.split_secrets(node)
            for inner, secret in secrets:
                self._withhold(inner, secret, marks=False)
            return public
        return None

    def _withhold(self, key: str, node: Node, marks: bool) -> None:
        text = str(node.value) if is_text(node) else values.markdown(node)
        if marks and holds_answers([text]):
            self._withheld.add(text, node.column, SecretColumn(key, marks, only_answers=True))
        else:
            self._withheld.add_note(values.markdown(node), values.label_of(key), marks)
        if values.line(node):
            self._deck.warn(node, WITHHELD, key, mistakes.DOUBTFUL_COLUMN)

    def _place(self, key: str, node: Node) -> None:
        deck, field, text = self._deck, self._deck.rule.field_for(key), values.line(node)
        card, label = self._card, values.label_of(key)
        if key.startswith(f"{self._labels}."):
            field, label = None, values.label_of(key.partition(".")[2])
        elif values.is_bookkeeping(key, node) and not self._keys.is_mapped(key):
            deck.left_out.append(LeftOut(key, is_minor=True))
            return
        if not field and values.denies(key, node):
            card.labels |= {label: moved(node, "No")} if self._keys.is_mapped(key) else {}
            return
        if not text and field != "secret":
            return
        if values.is_description(key):
            card.write(node, values.markdown(node))
        elif field == "icon" and is_text(node):
            deck.set_icon(card, node, text)
        elif field == "image" and is_text(node):
            card.fields |= {field: node} if deck.has_picture(node, text) else {}
        elif field and field not in card.fields and (fitted := self._fitted(field, node)):
            card.fields[field] = fitted
            if field == "tags" and not self._keys.is_mapped(key):
                deck.left_out.append(LeftOut(key, "{} (kept only to select cards by)"))
        elif values.is_short(node):
            card.label(node, label, values.line(node, label))
        else:
            headed = any("\n#" in f"\n{part.text}" for part in card.text)
            self._sections.write(node, values.section(label, node, headed))

    def _fitted(self, field: str, node: Node) -> Node | None:
        """A value as our field of the same name takes it. `source: PHB 211` is only a label."""
        rule = self._deck.rule.fields[field]
        if rule.type == "object":
            fits = isinstance(node.value, dict) and all(map(rule.field_for, node.value))
            return node if fits else None
        if rule.type == "array":
            return node if all(map(is_text, node.listed)) else None
        if is_text(node) or rule.type != "string":
            return node
        return moved(node, values.line(node)) if values.is_short(node) else None
