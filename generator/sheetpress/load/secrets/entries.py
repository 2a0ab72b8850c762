"""Marks an entry as secret, and moves the hidden parts of its texts to its `gm_notes`."""

from collections.abc import Iterator

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading, Withheld
from sheetpress.load.secrets.passages import Passages
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import quoted
from sheetpress.model.content import secret_marks as marks
from sheetpress.model.content.secret_marks import PUBLIC, Secrecy
from sheetpress.model.problem import Problem
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.spans import without_inline_comments

_NOTES = "gm_notes"
_HANDED_OUT = ("handouts", "player_secret", "roles")
"""Secret fields that players get in the end."""
_HOW_TO_HIDE = f'move it to the field "{_NOTES}"'
_EITHER_WAY = 'give it "secret: true" to hide it, or "secret: false" if players may see it'


class EntrySecrets:
    """For one entry's shaped node. Its `doubts` count only if it turns out to be public."""

    def __init__(self, node: Node, rule: Rule, source: Source, reading: Reading) -> None:
        self._node, self._fields, self._rule = node, node.fields, rule
        self._source, self._reading = source, reading
        self._notes: list[Node] = []
        self.doubts: list[Problem] = []
        self.originals: list[str] = []
        """Each text that had a hidden part, as it was written."""

    @property
    def passages(self) -> list[str]:
        return [str(one.value) for one in self._notes]

    def withheld(self, is_marked: bool) -> Node | None:
        """The entry as it is to be read, if that differs. `is_marked` is its reader's verdict."""
        fields = dict(self._fields)
        if not self._reading.options.as_written:
            fields = {name: self._public(node, name) for name, node in fields.items()}
        if self._notes:
            notes = [*([fields[_NOTES]] if _NOTES in fields else ()), *self._notes]
            fields[_NOTES] = moved(notes[0], "\n\n".join(str(one.value) for one in notes))
        if is_marked := is_marked or any([*self._marks()]):
            fields["secret"] = moved(self._node, "true")
            self._reading.withheld.append(Withheld("entry", self._node.place(self._source)))
        return moved(self._node, fields) if is_marked or self.originals else None

    def _marks(self) -> Iterator[bool]:
        is_settled = "secret" in self._fields
        for tag in self._fields.get("tags", Node(None)).children:
            secrecy = marks.secrecy_of_tag(str(tag.value))
            yield secrecy is Secrecy.MARKED
            if secrecy and not is_settled:
                self._doubt(tag.place(self._source), str(tag.value), _EITHER_WAY)
        labels = self._fields.get(self._rule.labels, Node(None))
        for label, node in labels.fields.items():
            place = node.place(self._source, key=True)
            secrecy = marks.secrecy_of_setting(label, str(node.value))
            if secrecy in (Secrecy.MARKED, Secrecy.UNPUBLISHED):
                # In a game, something may be Hidden with no secret about it.
                yield not (is_settled or marks.is_secret_word(label))
            is_field = self._rule.field_for(label)  # that has a check of its own
            if marks.is_remark(label, is_label=True) and not (is_field or self._source.grid):
                self._doubt(place, label, f"{_HOW_TO_HIDE}, or give it another label")

    def _doubt(self, place: Place, words: str, cure: str) -> None:
        message = f"{quoted(words)} looks like a secret, but players would see this; {cure}"
        self.doubts.append(mistakes.POSSIBLE_SECRET.at(place, message))

    def _public(self, node: Node, field: str) -> Node:
        if isinstance(node.value, list):
            return moved(node, [self._public(one, field) for one in node.value])
        if isinstance(node.value, dict):
            return moved(node, {key: self._public(one, field) for key, one in node.value.items()})
        text = node.value or ""
        is_for_master = self._rule.fields[field].secret and field not in _HANDED_OUT
        if not ("%%" in text or (not is_for_master and may_hide(text))):
            return node
        passages, start = Passages(text, _HOW_TO_HIDE, is_for_master), node.place(self._source)
        for doubt in passages.doubts if not is_for_master else ():
            place = start.find(text[doubt.start :][:30].partition("\n")[0].split(" ")[0])
            is_name = field == "name" and doubt.code is mistakes.POSSIBLE_SECRET
            problem = doubt.code.at(place, doubt.message)
            if not (PUBLIC in problem.excerpt or (is_name and "secret" in self._fields)):
                self.doubts.append(problem)
        for passage in passages.found:
            self._reading.withheld.append(Withheld(passage.noun, start))
            self._notes += [] if passage.is_comment else [moved(node, passages.of(passage))]
        public = without_inline_comments(passages.replaced(lambda hidden: ""))
        self.originals += [text] * (public != text)
        return moved(node, public)


def may_hide(text: str) -> bool:
    return any(map(text.__contains__, ("%%", "<", "||", "{#", "{%"))) or marks.may_hold_mark(text)
