"""A game file's values, each with its place and the rule that it has passed."""

from dataclasses import dataclass, replace
from typing import Any

from sheetpress.load.shaping.schema import Rule
from sheetpress.model.source import Node, Place, Source


@dataclass(frozen=True, eq=False)
class Written:
    """`value` is a dict or a list of further ones, a scalar, or a Node that is yet to be read.

    Those of a game that extends another may come from several files.
    """

    value: Any
    node: Node
    source: Source
    rule: Rule

    @staticmethod
    def of(data: Any, node: Node, source: Source, rule: Rule) -> "Written":
        nodes: Any = node.value
        if isinstance(data, dict):
            data = {
                key: Written.of(part, nodes[key], source, rule.each or rule.fields[key])
                for key, part in data.items()
            }
        elif isinstance(data, list) and rule.each:
            pairs = zip(data, nodes, strict=True)
            data = [Written.of(part, child, source, rule.each) for part, child in pairs]
        return Written(data, node, source, rule)

    @property
    def place(self) -> Place:
        return self.node.place(self.source)

    @property
    def key_place(self) -> Place:
        return self.node.place(self.source, key=True)

    @property
    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: part.plain for key, part in self.value.items()}
        return [part.plain for part in self.value] if isinstance(self.value, list) else self.value

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def __getitem__(self, key: str) -> "Written":
        part: Written = self.value[key]
        return part

    def get(self, key: str, default: Any = None) -> Any:
        return self.value[key].plain if key in self.value else default

    def section(self, key: str) -> dict[str, "Written"]:
        return dict(self.value[key].value) if key in self.value else {}

    def listed(self, key: str) -> list["Written"]:
        return list(self.value[key].value) if key in self.value else []

    def holding(self, parts: dict[str, "Written"]) -> "Written":
        return replace(self, value=parts)

    def only(self, *keys: str) -> "Written":
        return self.holding({key: self[key] for key in keys if key in self})

    def place_within(self, offset: int) -> Place:
        return self.place.within(str(self.value), offset)
