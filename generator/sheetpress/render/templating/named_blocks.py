"""Lets a project's template replace a sheet's block by its `name`, as if it were one of Jinja's."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from sheetpress.games.game import Game
from sheetpress.model.bundled import TEMPLATES

_PLACES = ("story", "scores", "odds", "gear", "blocks", "powers", "cards")
"""The names that any sheet has a place for."""


@dataclass
class NamedBlocks:
    _context: Context
    _taken: Container[str]

    def block(self, name: str, caller: Callable[[], str] = str) -> Markup:
        """What the template makes of it, with the `caller` as its `super()`."""
        blocks = self._context.blocks
        overrides = blocks.get(name, [])
        if not overrides or Path(overrides[-1].__code__.co_filename).is_relative_to(TEMPLATES):
            return Markup(caller())
        # Taken out meanwhile, so that a block inside one of the same name is drawn as it is.
        usual = blocks.pop(name)
        inner = self._context.derived()
        inner.blocks[name] = [*usual, lambda context: iter([caller()])]
        try:
            return Markup("".join(usual[0](inner)))
        finally:
            blocks[name] = usual

    def place(self, name: str, caller: Callable[[], str] = str) -> Markup:
        """The same, unless one of the sheet's own blocks has the name."""
        return Markup(caller()) if name in self._taken else self.block(name, caller)


def block_names(games: Mapping[str, Game]) -> list[str]:
    blocks = (block for name in games if name in games for block in games[name].sheet_blocks)
    return [*_PLACES, *filter(None, (block.get("name") for block in blocks))]


@pass_context
def named_blocks(context: Context, taken: Container[str]) -> NamedBlocks:
    return NamedBlocks(context, taken)
