"""`{entry: Salt Hag}`: an entry in the markup of a stat block that is written by hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from markupsafe import Markup, escape

from sheetpress.games.character import Character
from sheetpress.games.games import Games
from sheetpress.games.sheet.blocks import Row
from sheetpress.games.views import View
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold, slug
from sheetpress.model.views.card import Card, Fact

Prose = Callable[[Entry, str], str]
"""Gives the HTML of some of an entry's Markdown."""

_SCORES_IN_A_ROW = range(3, 9)
_LONGEST_SCORE = 4


def anchor_of(entry: Entry) -> str:
    return f"entry-{slug(entry.kind)}-{slug(entry.name)}"


def stat_block(games: Games, entry: Entry, level: int, prose: Prose, picture: str | None) -> str:
    """Its name is a heading of this `level`. `picture` is the address of its portrait."""
    parts = [f'<h{level} id="{anchor_of(entry)}">{escape(entry.name)}</h{level}>']
    if picture:
        parts.append(Markup('<img class="likeness" src="{}" alt="{}">').format(picture, entry.name))
    if entry.definition.is_card:
        parts += _of_card(games[entry.system].card(entry), prose)
    else:
        parts += _of_view(games.view(entry), prose)
    return f'<blockquote class="stat-block">{"".join(map(str, parts))}</blockquote>'


def _of_card(card: Card, prose: Prose) -> Iterator[str]:
    assert card.entry
    yield _in_italics(card.type)
    yield _lines(_facts_of(card))
    yield prose(card.entry, card.text)
    yield _in_italics(card.note)


def _of_view(view: View, prose: Prose) -> Iterator[str]:
    entry, facts, scores = view.entry, view.facts, _scores(view)
    if isinstance(view, Character):
        facts = _with_tracks(view)
    in_table = {row.label for row in scores}
    in_table |= {view.stats[row.field].label for row in scores if row.field in view.stats}
    yield _in_italics(view.shared("concept") or view.headline)
    yield _lines(fact for fact in facts if fact.label not in in_table)
    yield _table(scores, _figures(view, scores))
    yield prose(entry, view.shared("description", ""))
    for text in view.texts:
        yield _label(text.label) + prose(entry, text.value)
    if isinstance(view, Character) and (cards := view.power_cards + view.drawback_cards):
        yield _label(view.title_of(cards))
        yield from (_run_in(card, prose) for card in cards)


def _with_tracks(view: Character) -> tuple[Fact, ...]:
    """A full track comes first, or if a field has its name, after the field before that."""
    facts = list(view.brief_facts)
    before = {b.label: a.label for a, b in pairwise(view.values.kind.own_fields)}
    for track in reversed(view.tracks):
        labels = [fact.label for fact in facts]
        if track.start and track.label not in labels:
            above = before.get(track.label, "")
            at = labels.index(above) + 1 if above in labels else 0
            facts.insert(at, Fact(track.label, str(track.start)))
    return tuple(facts)


def _figures(view: View, scores: Sequence[Row]) -> list[str]:
    """A monster's modifiers follow the scores that they come from: `10 (+0)`."""
    figures = [row.figure for row in scores]
    names = {row.field for row in scores}
    if view.entry.kind == "character" or not names <= view.stats.keys():
        return figures  # a character's scores may be raised by much else
    groups = (
        view.entry.get(one.name) for one in view.values.kind.own_fields if one.type == "group"
    )
    labels = {fold(row.label) for row in scores}
    for group in groups:
        given = {fold(name): score for name, score in (group or {}).items()}
        if given.keys() & labels:
            signed = ("+0" if figure == "0" else figure for figure in figures)
            return [
                f"{given[fold(row.label)]} ({figure})" if fold(row.label) in given else figure
                for row, figure in zip(scores, signed, strict=True)
            ]
    return figures


def _scores(view: View) -> Sequence[Row]:
    """The first row of short figures on its sheet."""
    blocks = view.sheet.walk() if isinstance(view, Character) else ()
    for rows in (block.rows for block in blocks if block.sort == "scores"):
        is_short = all(0 < len(row.figure) <= _LONGEST_SCORE for row in rows)
        if is_short and len(rows) in _SCORES_IN_A_ROW:
            return rows
    return ()


def _facts_of(card: Card) -> list[Fact]:
    uses = Fact(say("Uses"), str(card.boxes)) if card.boxes else None
    return list(filter(None, (card.cost, *card.effects, *card.facts, uses)))


def _run_in(card: Card, prose: Prose) -> str:
    """Its name and its figures open its first paragraph."""
    figures = ", ".join(f"{fact.label} {fact.value}" for fact in _facts_of(card))
    name = f"<p><b><i>{escape(card.name)}</i></b>{escape(f' ({figures})') if figures else ''}. "
    text = prose(card.entry, card.text) if card.entry else ""
    return name + text.removeprefix("<p>") if text.startswith("<p>") else f"{name}</p>{text}"


def _in_italics(words: str) -> str:
    return words and f"<p><em>{escape(words)}</em></p>"


def _label(words: str) -> str:
    return f'<p class="stat-label">{escape(words)}</p>'


def _lines(facts: Iterable[Fact]) -> str:
    lines = "".join(f"<li><b>{escape(one.label)}</b> {escape(one.value)}</li>" for one in facts)
    return lines and f"<hr><ul>{lines}</ul><hr>"


def _table(scores: Sequence[Row], figures: Sequence[str]) -> str:
    heads = "".join(f"<th>{escape(row.label)}</th>" for row in scores)
    cells = "".join(f"<td>{escape(figure)}</td>" for figure in figures)
    return (
        heads and f"<table><thead><tr>{heads}</tr></thead><tbody><tr>{cells}</tr></tbody></table>"
    )
