"""Reads a clause's settings for one entry."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.printing import said
from sheetpress.formulas.values import as_text
from sheetpress.games.clause import Clause
from sheetpress.games.records import Record
from sheetpress.games.values import Item


@dataclasses.dataclass(slots=True, eq=False)
class Case:
    """A clause as it applies to one entry, and to one `item` of its list if it has one."""

    record: Record
    clause: Clause
    variables: dict[str, Any] = dataclasses.field(default_factory=dict)
    item: Any = None

    def value(self, key: str, none: str = "", **more: Any) -> Any:
        setting, run = self.clause.settings.get(key), self.record.value
        variables = self.variables | more if more else self.variables
        if isinstance(setting, tuple):
            return tuple(
                run(one, variables, none) if isinstance(one, Formula) else one for one in setting
            )
        return run(setting, variables, none) if isinstance(setting, Formula) else setting

    def text(self, key: str, default: str = "", none: str = "", **more: Any) -> str:
        if key not in self.clause.settings:
            return default
        return " ".join(as_text(self.value(key, none, **more)).split())

    @property
    def label(self) -> str:
        """By default its item's, else its own name in words."""
        item, words = self.item, self.record.words
        own = as_text(said(item["label"] if isinstance(item, Item) else item, words))
        return self.text("label", own or words.label(self.clause.name))


def cases_of(record: Record, clause: Clause, /, **variables: Any) -> Iterator[Case]:
    """Each time that a clause applies."""
    for own, item in record.applied(clause, variables):
        yield Case(record, clause, own, item)
