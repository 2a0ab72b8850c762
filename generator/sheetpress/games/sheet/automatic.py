"""Chooses blocks for a game that arranges none, and for what a game adds to a designed sheet."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from sheetpress.games.definition import Clause, Definition, KindDefinition
from sheetpress.games.fields import NUMBERS, Field
from sheetpress.games.sheet.blocks import Block
from sheetpress.games.sheet.lists import card_fields
from sheetpress.model.language import say

STORY = ("description", "hook", "notes", "bonds")
_MOST_NAMED_SCORES = 8
_MOST_TICKS = 24
_FEW_SCORES = 6
_MOST_IN_HALF = 5
"""Columns of a table, in half of a sheet's width."""
_LONG_STORY = 1200
_GATHERED = ("scores", "details", "ticks")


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
    """The story, the main scores, two even columns of the rest, then what is wide: cards last."""
    kind = game.kinds["character"]
    known = None if game.has_block_sheet else game.lineage[-1].kinds["character"]
    single: dict[str, list[str]] = defaultdict(list)
    apart: dict[str, list[Clause]] = defaultdict(list)
    for name in _public_names(kind, known):
        sort, field = suited_sort(game, name), kind.fields.get(name)
        if sort == "story" or (sort in _GATHERED and (not field or field.is_single)):
            single[sort].append(name)
        else:
            apart[sort].append(showing(sort, [name]))
    tracks = [n for n, t in kind.tracks.items() if not (t.secret or (known and n in known.tracks))]
    main = [] if known else _main_scores(kind, single["scores"])
    top = [showing("scores", main)] if main else [] if known else apart["scores"][:1]
    others = [name for name in single["scores"] if name not in main]
    groups = (one for one in apart["scores"] if one not in top)
    clauses = [
        showing("details", single["details"], title=say("Details")),
        *apart["details"],
        *apart["list"],
        showing("tracks", tracks, title=say("In play")),
        showing("scores", others, title=say("At a glance"), small=True),
        *(Clause("scores", {**one.settings, "small": True}) for one in groups),
        showing("ticks", single["ticks"]),
        *apart["ticks"],
        *apart["table"],
        *(() if is_blank else [Clause("odds", {})]),
    ]
    if is_blank or not known:  # a designed sheet prints every card that is held
        clauses += apart["cards"]
        clauses += (showing("cards", [one.name]) for one in card_fields(game) if one.fields)
    story = draw(showing("story", (*(() if known else STORY), *single["story"])))
    blocks = list(filter(None, map(draw, clauses)))

    yield from [story] if story.length <= _LONG_STORY else []
    yield from map(draw, top)
    yield from _side_by_side([one for one in blocks if not _is_wide(one)])
    yield from filter(_is_wide, blocks)
    yield from [story] if story.length > _LONG_STORY else []


def _public_names(kind: KindDefinition, known: KindDefinition | None) -> Iterator[str]:
    """Fields and derived values, less those `known` and any field that only records a track."""
    nows = (track.get("now").tree for track in kind.tracks.values() if "now" in track.settings)
    drawn = [tree.value for tree in nows if tree.op == "field"]
    drawn += (*known.fields, *known.derived) if known else ()
    fields = (one.name for one in kind.own_fields)
    derived = (n for n, one in kind.derived.items() if not (one.secret or one.get("hidden")))
    return (name for name in (*fields, *derived) if name not in drawn)


def _main_scores(kind: KindDefinition, names: Sequence[str]) -> list[str]:
    """All, if they are few; else those on a scale, with a `max`, or not worked out."""
    written = [name for name in names if name in kind.fields]
    scaled = [name for name in written if kind.fields[name].scale]
    bounded = [name for name in written if "max" in kind.fields[name].settings]
    if written and len(names) <= _FEW_SCORES:
        return list(names)
    return scaled if len(scaled) > 1 else bounded if len(bounded) > 2 else written


def _is_wide(block: Block) -> bool:
    has_texts = block.cards or (block.sort == "ticks" and any(row.entry for row in block.rows))
    return bool(has_texts) or any(len(table.columns) > _MOST_IN_HALF for table in block.tables)


def _side_by_side(blocks: Sequence[Block]) -> Iterator[Block]:
    if len(blocks) < 2:
        yield from blocks
        return
    sides = _even_sides([round(_height(block)) for block in blocks])
    columns = (
        tuple(block for block, side in zip(blocks, sides, strict=True) if side == wanted)
        for wanted in (1, -1)
    )
    yield Block("columns", blocks=tuple(Block("column", blocks=b, share=0.5) for b in columns))


def _even_sides(heights: Sequence[int]) -> Sequence[int]:
    """1 for each block on the left, and -1 on the right. Their order is worth a line or two."""
    ways: dict[int, tuple[int, ...]] = {heights[0]: (1,)}
    for height in heights[1:]:
        ways = {gap + to * height: (*way, to) for gap, way in ways.items() for to in (1, -1)}
    least = min(ways, key=abs)
    cut = min(range(1, len(heights)), key=lambda at: abs(sum(heights[:at]) - sum(heights[at:])))
    if abs(sum(heights[:cut]) - sum(heights[cut:])) <= abs(least) + 2:
        return [1] * cut + [-1] * (len(heights) - cut)
    return ways[least]


def _height(block: Block) -> float:
    """Roughly, in lines."""
    if block.sort == "scores":
        return 1.5 + 2.3 * -(-len(block.rows) // 4)
    rows = sum(1 + min(row.length // 55, 50) for row in block.rows) / (
        2 if block.sort == "ticks" else 1
    )
    rows += sum(0.7 * (len(table.rows) + 2) for table in block.tables)
    rows += sum(
        1.3 + bool(one.note) / 2 + one.boxes // 14 for one in block.tracks if not one.wedges
    )
    return 1.5 + rows + 4.5 * -(-sum(bool(one.wedges) for one in block.tracks) // 3)
