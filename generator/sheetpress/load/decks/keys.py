"""The keys of a deck's records: applies --map, at any depth, and finds the key of the names."""

from collections.abc import Collection, Sequence

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import NAME_KEYS
from sheetpress.load.mappings.applying import InlineMap
from sheetpress.load.reading import Reading
from sheetpress.load.spreadsheets.columns import IGNORED, Headings
from sheetpress.load.syntax.nodes import CutShort, moved
from sheetpress.load.words import plain, quoted
from sheetpress.model.source import Node, Place, Source

_JOINED = ("description", "gmnotes")
_Lifted = list[tuple[str, Node]]


class Keys:
    def __init__(self, source: Source, reading: Reading, document: Node) -> None:
        self._source, self._reading = source, reading
        self.headings = Headings(reading.options)
        self._renamed = self.headings.renamed
        self.inline = InlineMap(source, reading, document)

    def is_mapped(self, key: str) -> bool:
        """Whether the user chose this key, which is then taken at its word."""
        return key in self._renamed.values() or key in self._reading.options.formulas.values()

    def chosen(self) -> list[Node]:
        """The records that --map points at. Their keys name them, unless it gives names too."""
        options, trails = self._reading.options, self.inline.trails
        records = [one for path in options.entries_at for one in self.inline.entries(path)]
        gives_names = any(plain(new) in NAME_KEYS for new in options.columns.values())
        return records if gives_names else list(map(trails.named, records))

    def tidied(self, record: Node) -> Node:
        """The record with its keys as --map has them. A nested value that is mapped moves up."""
        if not isinstance(record.value, dict):
            return record
        fields, paths = record.value, [""]
        # A database's dump keeps each record under one key, beside its own bookkeeping.
        groups = [key for key, node in fields.items() if isinstance(node.value, dict)]
        if len(groups) == 1 and not self._has_name(fields, ""):
            inner = fields[groups[0]].fields
            if self._has_name(inner, groups[0]):
                outer = (pair for pair in fields.items() if pair[0] != groups[0])
                rest = {f"{key} (2)" if key in inner else key: node for key, node in outer}
                fields, paths = inner | rest, ["", f"{groups[0]}."]
        kept, mapped = self.parted(moved(record, fields), paths, self.headings.used)
        return moved(record, _merged(kept.fields, mapped))

    def overlaid(self, made: Node, mapped: dict[str, Node]) -> Node:
        """What a mapping made, under what --map gives."""
        replaced = {plain(key) for key in mapped} - set(_JOINED)
        kept = {key: node for key, node in made.fields.items() if plain(key) not in replaced}
        return moved(made, _merged(kept, mapped))

    def parted(
        self, record: Node, paths: Sequence[str] = ("", "fields."), used: Collection[str] = ()
    ) -> tuple[Node, dict[str, Node]]:
        """What --map leaves of a record, less the keys that are `used`, and what it gives."""
        lifted = self.inline.made(record)
        kept = self._group(record.fields, list(paths), lifted, used)
        mapped: dict[str, Node] = {}
        for key, node in lifted:
            joins = key in mapped and plain(key) in _JOINED
            mapped[key] = moved(node, [mapped[key], node]) if joins else mapped.get(key, node)
            if not joins and mapped[key] is not node:
                mapped[f"{key} ({len(mapped)})"] = node
        return moved(record, kept), mapped

    def name_key(self, keys: list[str]) -> str | None:
        for name in NAME_KEYS:
            if found := [key for key in keys if plain(key) == name]:
                return next(filter(self.is_mapped, found), found[0])
        column = self.headings.name_column(dict(enumerate(keys, 1)))
        return keys[column - 1] if column else None

    def _has_name(self, fields: dict[str, Node], parent: str) -> bool:
        keys = (self._target([key, f"{parent}.{key}"]) or key for key in fields)
        return any(plain(key) in NAME_KEYS for key in keys)

    def _target(self, paths: list[str]) -> str | None:
        return next((self._renamed[plain(p)] for p in paths if plain(p) in self._renamed), None)

    def _group(
        self, fields: dict[str, Node], parents: list[str], lifted: _Lifted, used: Collection[str]
    ) -> dict[str, Node]:
        kept = {}
        for written, node in fields.items():
            key = written.lstrip(":") or written  # Ruby's symbols
            paths = [parent + key for parent in parents]
            for path in paths:
                if path not in self._reading.headings:
                    self._reading.headings[path] = node.place(self._source, key=True)
            target = self._target(paths)
            if target is None and any(plain(path) in used for path in paths):
                continue
            if target is not None and target.lower() in IGNORED:
                continue
            node = self._value(node, [f"{path}." for path in paths], lifted, used)
            if target is None:
                kept[key] = node
            else:
                lifted.append((target, node))
        return kept

    def _value(
        self, node: Node, parents: list[str], lifted: _Lifted, used: Collection[str]
    ) -> Node:
        if isinstance(node.value, dict):
            return moved(node, self._group(node.value, parents, lifted, used))
        if isinstance(node.value, list):
            return moved(node, [self._value(item, parents, lifted, used) for item in node.value])
        if isinstance(node, CutShort):  # as it was for the tool that the deck was written for
            message = f"{quoted(node.lost)} is a comment to YAML, so is left out; put it in quotes"
            place = Place(self._source, node.lost_line, node.lost_column)
            self._reading.report(mistakes.COMMENT_IN_SENTENCE, place, message)
            return moved(node, node.value)
        return node


def _merged(kept: dict[str, Node], mapped: dict[str, Node]) -> dict[str, Node]:
    """In the order of the file. A key whose name --map gives to another stays as a label."""
    taken = set(map(plain, mapped))
    for key in [key for key in kept if plain(key) in taken]:
        if plain(key) in _JOINED:
            other = next(one for one in mapped if plain(one) == plain(key))
            mapped[other] = moved(kept[key], [kept.pop(key), mapped[other]])
        else:
            kept[f"fields.{key}"] = kept.pop(key)
    return dict(sorted((kept | mapped).items(), key=lambda item: (item[1].line, item[1].column)))
