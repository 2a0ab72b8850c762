"""A clause as it applies to one entry, with its settings worked out."""

from typing import Any, Generic, Protocol, TypeVar

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.printing import said
from sheetpress.formulas.values import as_text
from sheetpress.games.clause import Clause
from sheetpress.games.values import Item
from sheetpress.model.text.game_words import GameWords


class Evaluator(Protocol):
    @property
    def words(self) -> GameWords: ...
    def value(self, formula: Formula, variables: dict[str, Any], none: str = "") -> Any: ...


Variables = dict[str, Any]
Whose = TypeVar("Whose", bound=Evaluator)


class Applied(Generic[Whose]):
    """`item` is one of the list that it goes through, if it has one."""

    __slots__ = ("clause", "item", "record", "variables")

    def __init__(
        self, record: Whose, clause: Clause, variables: Variables | None = None, item: Any = None
    ) -> None:
        self.record, self.clause, self.variables, self.item = record, clause, variables or {}, item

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
