"""Gathers the cards of a deck from elsewhere, and says once what could not be kept."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from sheetpress.load import mistakes
from sheetpress.load.decks.unread import left_out_note
from sheetpress.load.reading import Reading
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.syntax.nodes import as_text, moved
from sheetpress.load.words import quoted
from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.printing.icons import icon_names
from sheetpress.model.problem import Code, shown_path
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import fold, listing

_PICTURE = re.compile(
    r"!\[[^\]\n]{0,200}\]\(<?((?<=<)[^>\n]{1,2000}|[^)\s]{1,2000})[^)\n]{0,200}\)"
    r"""|<img\s[^<>]{0,300}?src=["']?([^"'\s<>]+)[^<>]{0,300}>""",
    re.IGNORECASE,
)
_MOST_LISTED = 4
_ICON = (
    "no icon is called {}, so another is shown; if the deck's icons are from game-icons.net, "
    "list that set under icon_sets in sheetpress.yaml"
)
_NO_PICTURE = "the project has no picture {}, so none is shown; save each here and give its path"
_NO_COLOUR = "{} is not a colour, so the type's own is used"
_RENAMED = "several cards are named {}, so the later ones are numbered; give each its own name"


@dataclass
class Card:
    """`fields` are those of an entry; `text` are the paragraphs of its description."""

    record: Node
    fields: dict[str, Node] = field(default_factory=dict)
    labels: dict[str, Node] = field(default_factory=dict)
    text: list[Node] = field(default_factory=list)

    def write(self, at: Node, markdown: str) -> None:
        if markdown.strip():
            self.text.append(moved(at, markdown.strip("\n")))

    def label(self, at: Node, label: str, value: str) -> None:
        if fold(label) in map(fold, self.labels):
            self.write(at, f"**{label}:** {value}")
        else:
            self.labels[label] = moved(at, value)


class Deck:
    def __init__(self, source: Source, rule: Rule, reading: Reading) -> None:
        self.source, self.rule, self._reading = source, rule, reading
        self.left_out = reading.left_out
        """Keys that only a program would want, and those that a mapping had no place for."""
        self._entries: list[Node] = []
        self._by_content: dict[str, dict[str, Node]] = {}
        self._troubles: dict[tuple[Code, str], dict[str, Node]] = defaultdict(dict)

    def warn(self, at: Node, message: str, subject: str, code: Code = mistakes.NOT_SHOWN) -> None:
        """One warning, at its first place, lists the subjects of a `message` in place of `{}`."""
        self._troubles[code, message].setdefault(subject, at)

    def set_icon(self, card: Card, at: Node, name: str) -> None:
        """Failing its own, a `white-book-1` has a `book`."""
        has_icon, stem = self._reading.options.assets.has_icon, PurePosixPath(name[:200]).stem
        if not (found := next(filter(has_icon, (f"game-icons:{stem}", name, stem)), None)):
            self.warn(at, _ICON, name)
            words = reversed(re.findall(r"[a-z]{3,}", stem))
            found = next((word for word in words if word in icon_names()), None)
        if found:
            card.fields["icon"] = moved(at, found)

    def set_colour(self, card: Card, at: Node, colour: str) -> None:
        if parse_colour(colour):
            card.fields["accent_colour"] = moved(at, colour)
        else:
            self.warn(at, _NO_COLOUR, colour)

    def has_picture(self, at: Node, path: str) -> bool:
        if not (found := self._reading.options.assets.has_picture(path, self.source.path)):
            self.warn(at, _NO_PICTURE, path)
        return found

    def add(self, card: Card) -> None:
        fields = dict(card.fields)
        if card.labels:
            fields[self.rule.labels] = moved(card.record, card.labels)
        if card.text:
            parts = (self._without_lost_pictures(part) for part in card.text)
            fields["description"] = moved(card.text[0], "\n\n".join(parts))
        content = repr({key: as_text(node) for key, node in fields.items() if key != "copies"})
        same = self._by_content.setdefault(content, fields)
        counts = [str(one["copies"].value) if "copies" in one else "1" for one in (same, fields)]
        if same is not fields and "name" in fields and all(c.isdecimal() for c in counts):
            same["copies"] = moved(card.record, str(sum(int(count[:9]) for count in counts)))
        else:
            self._entries.append(moved(card.record, fields))

    def finish(self) -> list[Node]:
        """Its entries, each with a name of its own."""
        self._number_repeated_names()
        for (code, message), subjects in self._troubles.items():
            listed = listing(map(quoted, subjects), most=_MOST_LISTED)
            place = next(iter(subjects.values())).place(self.source)
            self._reading.report(code, place, message.replace("{}", listed, 1))
        if self.left_out:
            start, notes = f"Left out of {shown_path(self.source.path)}:", self._reading.notes
            notes[:] = (note for note in notes if not note.startswith(start))  # one for the file
            told = left_out_note(self.left_out, bool(self.rule.labels), self._reading.options)
            notes.append(f"{start} {told}")
        return self._entries

    def _number_repeated_names(self) -> None:
        named = [e.fields for e in self._entries if "name" in e.fields and e.fields["name"].text]
        written, last = {fold(fields["name"].text) for fields in named}, dict[str, int]()
        for fields in named:
            name = fields["name"].text
            number = last.get(fold(name), 0) + 1
            while number > 1 and fold(f"{name} ({number})") in written:
                number += 1
            last[fold(name)] = number
            if number > 1:
                self.warn(fields["name"], _RENAMED, name, mistakes.NUMBERED_NAME)
                fields["name"] = moved(fields["name"], f"{name} ({number})")

    def _without_lost_pictures(self, part: Node) -> str:
        def kept(match: re.Match[str]) -> str:
            return match[0] if self.has_picture(part, match[1] or match[2]) else ""

        return _PICTURE.sub(kept, str(part.value))
