"""A PDF form that the user brings, as one item of `pdf_forms` describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetpress.model.source import Node, Place, Source, Step

PDF_FORMS = "pdf_forms"


@dataclass(frozen=True, eq=False)
class PdfForm:
    """`data` has passed its schema, and `node` holds its positions."""

    system: str
    data: Mapping[str, Any] = field(repr=False)
    node: Node = field(repr=False)
    source: Source

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def kind(self) -> str:
        return str(self.data.get("kind", "character"))

    def place(self, *path: Step, key: bool = False) -> Place:
        return self.node.place(self.source, path, key)
