"""Chooses blocks for a game that arranges none, and for what it adds to one that it extends."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.games.fields import NUMBERS, Field
from sheetpress.games.sheet.blocks import PAPER, SCREEN
from sheetpress.model.text.language import say

STORY = ("description", "hook", "notes", "bonds")
_MOST_NAMED_SCORES = 8
_MOST_TICKS = 24
_FEW_SCORES = 6
_PRINTED = ("each", "value", "label", "text", "title", "note")
_GATHERED = ("scores", "details", "ticks")


def story_fields(kind: KindDefinition) -> list[str]:
    own = (one.name for one in kind.own_fields if one.type == "markdown" and not one.keys)
    return [*_shared_story(kind), *own]


def _shared_story(kind: KindDefinition) -> list[str]:
    return [name for name in STORY if name in kind.fields and kind.fields[name].shared]


def showing(sort: str, names: Sequence[str], **settings: object) -> Clause:
    settings["id"] = " ".join((sort, *names[:1]))
    if sort in ("tracks", "clocks", "cards", "story"):
        return Clause(sort, {"names": tuple(names), **settings})
    if sort == "table":
        return Clause(sort, {"table": names[0], **settings})
    return Clause(sort, {"rows": tuple(Clause("", {"show": name}) for name in names), **settings})


def suited_sort(game: Definition, kind: KindDefinition, name: str) -> str:
    """The sort of block for a field, a derived value or a track."""
    if field := kind.shown_fields.get(name):
        holds_cards = field in game.card_fields(kind) and not (
            field.fields or field.settings.get("in_play")
        )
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
    if field.many and field.settings.get("in_play"):
        return "ticks"
    if field.many:
        return "ticks" if 0 < len(field.choices) <= _MOST_TICKS else "details"
    return "scores" if field.type in NUMBERS else "ticks" if field.type == "boolean" else "details"


def sheet_clauses(game: Definition, kind: KindDefinition) -> tuple[Clause, ...]:
    """Those of its file, with `added` filled in; or else the story, main scores and the rest."""
    if not kind.sheet:
        return tuple(_arranged(game, kind, set(), with_top=True))
    first = game.lineage[-1].kinds.get(kind.name, kind)
    printed = set(shown(kind, kind.sheet))
    known = {*first.fields, *first.derived, *first.tracks, *printed}
    *_, rest = _arranged(game, kind, known, with_top=False)
    own = (
        Clause(one.name, {**one.settings, **rest.settings}) if one.name == "added" else one
        for one in kind.sheet
    )
    lacks_rests = bool(game.rests) and "rests" not in printed
    return *own, *[Clause("rests", {"only": (SCREEN,)})] * lacks_rests


def shown(kind: KindDefinition, clauses: Sequence[Clause]) -> Iterator[str]:
    """The fields, derived values and tracks that these blocks print."""
    for clause in clauses:
        names, derived = clause.get("names", ()), kind.derived.get(clause.get("show"))
        tracks = (kind.tracks[name] for name in names if clause.name in ("tracks", "clocks"))
        formulas = [clause.get(key) for key in _PRINTED]
        formulas += [track.get(key) for track in tracks for key in ("now", "start", "max")]
        formulas += [derived.get("each")] if derived else []
        trees = (tree for one in formulas if hasattr(one, "tree") for tree in one.tree.walk())
        yield from (tree.value for tree in trees if tree.op == "field")
        yield from (*names, clause.get("show"), clause.get("table"))
        yield from [clause.name] * (clause.name in ("odds", "rests"))
        for key in ("columns", "blocks", "rows", "table_rows"):
            yield from shown(kind, clause.get(key, ()))


def used(kind: KindDefinition, clauses: Sequence[Clause]) -> set[str]:
    """The same, with all that goes into them, or into any formula of these blocks."""
    names = set(shown(kind, clauses))
    worked = (one for name in names for one in (kind.derived.get(name), kind.tracks.get(name)))
    return names.union(kind.reads(f for one in (*clauses, *worked) if one for f in one.formulas))


def _arranged(
    game: Definition, kind: KindDefinition, known: set[str], with_top: bool
) -> Iterator[Clause]:
    """Blocks for all that is not `known`. The last holds the rest, in two even columns."""
    single: dict[str, list[str]] = defaultdict(list)
    apart: dict[str, list[Clause]] = defaultdict(list)
    for name in (name for name in _public_names(kind) if name not in known):
        sort, field = suited_sort(game, kind, name), kind.shown_fields.get(name)
        if sort == "story" or (sort in _GATHERED and (not field or field.is_single)):
            single[sort].append(name)
        else:
            apart[sort].append(showing(sort, [name]))
    tracks = [name for name in kind.public_tracks if name not in known]
    main = _main_scores(kind, single["scores"]) if with_top else []
    top = [showing("scores", main)] if main else apart["scores"][:with_top]
    others = [name for name in single["scores"] if name not in main]
    groups = (one for one in apart["scores"] if one not in top)
    holders = (one for one in game.card_fields(kind) if one.fields and one.name not in known)
    has_rolls = game.rolls and kind.name == "character"
    odds = Clause("odds", {"only": (PAPER, SCREEN), "of_rolls": not with_top})
    rest = (
        showing("details", single["details"], title=say("Details")),
        *apart["details"],
        *apart["list"],
        showing("tracks", tracks, title=say("In play")),
        *[Clause("rests", {})] * bool(game.rests and with_top),
        showing("scores", others, title=say("At a glance"), small=True),
        *(Clause("scores", {**one.settings, "small": True}) for one in groups),
        showing("ticks", single["ticks"]),
        *apart["ticks"],
        *apart["table"],
        *[odds] * (with_top or bool(has_rolls and game.parent and "odds" not in known)),
        *apart["cards"],
        *(showing("cards", [one.name]) for one in holders),
        *[showing("story", single["story"])] * (not with_top),
    )
    yield from (showing("story", (*_shared_story(kind), *single["story"])), *top)
    yield Clause("added", {"blocks": rest})


def _public_names(kind: KindDefinition) -> Iterator[str]:
    """Fields and derived values, less any field that only records a track."""
    nows = (track.get("now").tree for track in kind.tracks.values() if "now" in track.settings)
    drawn = [tree.value for tree in nows if tree.op == "field"]
    fields = (one.name for one in kind.own_fields)
    return (name for name in (*fields, *kind.shown_derived) if name not in drawn)


def _main_scores(kind: KindDefinition, names: Sequence[str]) -> list[str]:
    """All, if they are few; else those on a scale, with a `max`, or not worked out."""
    written = [name for name in names if name in kind.fields]
    scaled = [name for name in written if kind.fields[name].scale]
    bounded = [name for name in written if "max" in kind.fields[name].settings]
    if written and len(names) <= _FEW_SCORES:
        return list(names)
    return scaled if len(scaled) > 1 else bounded if len(bounded) > 2 else written
