"""DUDE's and Happy Fun's odds count on parts of their game files."""

from collections.abc import Iterator
from typing import Any

from sheetpress.formulas.values import Lookup, Thing
from sheetpress.games.definition import Definition, KindDefinition


def parts_lost(game: Definition) -> Iterator[str]:
    """What the built-in game at the root of this one has, and it lacks or has as another type."""
    base = game.lineage[-1]
    for name, scale in base.scales.items():
        if name not in game.scales or game.scales[name].numbers != scale.numbers:
            yield name
    for name, table in base.tables.items():
        if not _covers(game.tables.get(name), table):
            yield name
    for name, kind in base.kinds.items():
        if not kind.is_roll_table:
            yield from _lost_of_kind(game.kinds[name], kind) if name in game.kinds else [name]
    yield from (name for name in base.house_rules if name not in game.house_rules)


def _lost_of_kind(now: KindDefinition, kind: KindDefinition) -> Iterator[str]:
    yield from ["card"] if now.is_card != kind.is_card else []
    yield from ["advances"] if not set(now.advancing) >= set(kind.advancing) else []
    yield from (key for key, one in kind.fields.items() if not one.is_like(now.fields.get(key)))
    yield from (key for key, one in kind.derived.items() if not one.is_like(now.derived.get(key)))
    for key, track in kind.tracks.items():
        kept = now.tracks.get(key)
        if not kept or kept.secret or ("max" in track.settings and "max" not in kept.settings):
            yield key
        elif ("each" in kept.settings) != ("each" in track.settings):
            yield key


def _covers(now: Any, table: Any) -> bool:
    if isinstance(now, Lookup) and isinstance(table, Lookup):
        now, table = now.rows, table.rows
    elif not (isinstance(now, Thing) and isinstance(table, Thing)):
        return type(now) is type(table)
    return all(_covers(now.get(key), row) for key, row in table.items())
