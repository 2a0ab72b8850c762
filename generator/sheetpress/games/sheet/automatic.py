"""Chooses blocks for a game that arranges none, and for what a game adds to a designed sheet."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from sheetpress.games.definition import Clause, Definition, KindDefinition
from sheetpress.games.fields import NUMBERS, Field
from sheetpress.games.sheet.blocks import Block
from sheetpress.games.sheet.lists import card_fields

STORY = ("description", "hook", "notes", "bonds")
_MOST_NAMED_SCORES = 8
_MOST_TICKS = 24
_MOST_BALANCED = 10
_LONG_STORY = 1200
_GATHERED = ("scores", "details", "ticks")
_TITLES = {"tracks": "In play", "figures": "At a glance", "details": "Details"}


def story_fields(kind: KindDefinition) -> list[str]:
    own = (one.name for one in kind.own_fields if one.type == "markdown" and not one.keys)
    return [*STORY, *own]


def showing(sort: str, names: Iterable[str], **settings: object) -> Clause:
    if sort in ("tracks", "cards", "story"):
        return Clause(sort, {"names": tuple(names), **settings})
    if sort == "table":
        return Clause(sort, {"table": next(iter(names)), **settings})
    return Clause(sort, {"rows": tuple(Clause("", {"show": name}) for name in names), **settings})


def suited_sort(game: Definition, name: str) -> str:
    """The sort of block for a character's field, derived value or track."""
    kind = game.kinds["character"]
    if field := kind.fields.get(name):
        holds_cards = field in card_fields(game) and not field.fields
        return "cards" if holds_cards else "story" if name in story_fields(kind) else _sort(field)
    if not (derived := kind.derived.get(name)):
        return "tracks"
    if "each" in derived.settings:
        return "list"
    sort = derived.get("formula").type.sort if "formula" in derived.settings else "number"
    return {"number": "scores", "boolean": "ticks"}.get(sort, "details")


def _sort(field: Field) -> str:
    if field.fields:
        parts = field.fields.values()
        are_scores = all(one.is_single and one.is_score for one in parts)
        return "table" if field.many or field.keys else "scores" if are_scores else "details"
    if field.keys:
        is_few = 0 < len(field.keys.choices) <= _MOST_NAMED_SCORES
        return "details" if not field.is_score else "scores" if is_few else "list"
    if field.many:
        return "ticks" if 0 < len(field.choices) <= _MOST_TICKS else "details"
    return "scores" if field.type in NUMBERS else "ticks" if field.type == "boolean" else "details"


def arranged(game: Definition, draw: Callable[[Clause], Block], is_blank: bool) -> Iterator[Block]:
    """The story, the main scores, two even columns of the rest, then the odds and the cards."""
    kind = game.kinds["character"]
    known = None if game.has_block_sheet else game.lineage[-1].kinds["character"]
    fields = [one for one in kind.own_fields if not (known and one.name in known.fields)]
    recording = {t.get("now").tree.value for t in kind.tracks.values() if "now" in t.settings}
    derived = [
        name
        for name, one in kind.derived.items()
        if not (one.secret or one.get("hidden") or (known and name in known.derived))
    ]
    tracks = [n for n, t in kind.tracks.items() if not (t.secret or (known and n in known.tracks))]
    single: dict[str, list[str]] = defaultdict(list)
    apart: dict[str, list[Clause]] = defaultdict(list)
    for name in (*(one.name for one in fields if one.name not in recording), *derived):
        sort, field = suited_sort(game, name), kind.fields.get(name)
        if sort == "story" or (sort in _GATHERED and (not field or field.is_single)):
            single[sort].append(name)
        else:
            apart[sort].append(showing(sort, [name]))
    main = _main_scores(kind, single["scores"]) if not known else []
    others = [name for name in single["scores"] if name not in main]
    story = draw(showing("story", (*(() if known else STORY), *single["story"])))
    halves = [
        showing("details", single["details"], title=_TITLES["details"]),
        *apart["details"],
        *apart["list"],
        showing("tracks", tracks, title=_TITLES["tracks"]),
        showing("scores", others, title=_TITLES["figures"], small=True),
        showing("ticks", single["ticks"]),
        *apart["ticks"],
    ]
    # A designed sheet prints every card that is held.
    nested = [showing("cards", [one.name]) for one in card_fields(game) if one.fields]
    cards = [] if known and not is_blank else [draw(one) for one in (*apart["cards"], *nested)]
    lines = [one for one in cards if one.sort == "lines"]

    yield from [story] if story.length <= _LONG_STORY else []
    yield from map(draw, (showing("scores", main), *apart["scores"]))
    yield from _side_by_side([one for one in (*map(draw, halves), *lines) if one])
    yield from map(draw, (*apart["table"], Clause("odds", {})))
    yield from (one for one in cards if one.sort != "lines")
    yield from [story] if story.length > _LONG_STORY else []


def _main_scores(kind: KindDefinition, names: Sequence[str]) -> list[str]:
    """Those on a scale, if there are several; else all that are written and not worked out."""
    written = [name for name in names if name in kind.fields]
    scaled = [name for name in written if kind.fields[name].scale]
    return scaled if len(scaled) > 1 else written


def _side_by_side(blocks: Sequence[Block]) -> Iterator[Block]:
    for start in range(0, len(blocks), _MOST_BALANCED):
        some = blocks[start : start + _MOST_BALANCED]
        if len(some) == 1:
            yield from some
            continue
        heights = [_height(block) for block in some]
        ways = ((0, *sides) for sides in product((0, 1), repeat=len(some) - 1))
        best = min(ways, key=lambda way: _unevenness(way, heights))
        columns = (
            tuple(block for block, side in zip(some, best, strict=True) if side == wanted)
            for wanted in (0, 1)
        )
        half = Block("column", share=0.5)
        yield Block("columns", blocks=tuple(replace(half, blocks=one) for one in columns))


def _unevenness(sides: Sequence[int], heights: Sequence[float]) -> float:
    """Keeping the blocks in their order is worth a line or two."""
    gap = sum(-height if side else height for side, height in zip(sides, heights, strict=True))
    return abs(gap) + (0 if list(sides) == sorted(sides) else 2)


def _height(block: Block) -> float:
    """Roughly, in lines."""
    if block.sort == "scores":
        return 1.5 + 2.6 * -(-len(block.rows) // 3)
    rows = sum(1 + row.length // 55 for row in block.rows) / (2 if block.sort == "ticks" else 1)
    return 1.5 + rows + sum(2 + bool(one.note) + one.boxes // 14 for one in block.tracks)
