"""What an entry's card says, loose in the deck or held by a character."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Any

from sheetpress.games.cases import Case
from sheetpress.games.clause import Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.roll_tables.printing import table_markdown
from sheetpress.games.stats import listed_facts, single_text, state_facts, texts
from sheetpress.games.tracks import refills
from sheetpress.model.text.names import in_words
from sheetpress.model.views.card import Card, Fact

MOST_BOXES = 999


def card(record: Record, owner: Record | None = None, value: Any = None) -> Card:
    """`value` is what the `owner` has under its name. A record with no entry gives a blank."""
    kind, variables = record.kind, {"owner": owner, "value": value, "this": record}
    layout = kind.card
    assert layout
    case = Case(record, layout, variables)

    def facts(key: str, missing: str | None = None) -> tuple[Fact, ...]:
        return tuple(listed_facts(record, _lines(kind, key), missing, **variables))

    own_type = record["type"] if "type" in kind.fields and kind.fields["type"].is_single else None
    usual_type = single_text(kind.fields["type"], own_type) if own_type else ""
    usual_type = in_words(usual_type) if own_type and kind.fields["type"].choices else usual_type
    plain = Card(
        record.records.game.name,
        kind.name,
        record.entry,
        "",
        kind_label=in_words(kind.label),
        drawback=bool(layout.get("drawback")),
        record=record,
    )
    if not record.entry:
        cost, others = (
            tuple(Fact(fact.label, "") for fact in facts(key, "")) for key in ("cost", "facts")
        )
        return replace(plain, cost=next(iter(cost), None), facts=others)
    rank, boxes = case.value("rank"), case.value("boxes")
    type = case.text("type", usual_type or plain.kind_label)
    price = next(iter(facts("cost")), None)
    return replace(
        plain,
        type=type,
        other_types=record.synonyms.both_ways(type),
        cost=price,
        price=case.text("price") or f"{price.label} {price.value}" if price else "",
        effects=facts("effects"),
        facts=facts("facts", layout.get("missing")),
        rank=None if rank is None else int(rank),
        boxes=max(0, min(int(boxes or 0), MOST_BOXES)),
        refills=refills(case) if owner and boxes else (),
        text=card_text(record),
        note=case.text("note"),
        owner=owner["name"] if owner else "",
    )


def card_text(record: Record, without: Container[str] = ()) -> str:
    """Its description, then its other Markdown fields, `without` those of some labels."""
    others = (_run_in(text) for text in texts(record) if text.label not in without)
    table = record.entry and record.kind.is_roll_table and table_markdown(record.entry)
    return "\n\n".join(filter(None, (record["description"], *others, table or "")))


def _run_in(text: Fact) -> str:
    """A list or a heading must start its own line."""
    gap = " " if text.value[0].isalpha() else "\n\n"
    return f"**{text.label}:**{gap}{text.value}"


def held_cards(character: Record) -> Iterator[tuple[Field, Card]]:
    """The card of each entry that a character openly holds, with its field or held list."""
    for source, named in character.holdings:
        is_cardless = source.name in character.kind.held_lists and named.one["copies"] == 0
        if named.one.kind.card and not (source.secret or is_cardless):
            made = card(named.one, character, named.value)
            if "facts" not in named.one.kind.card.settings:
                made = replace(made, facts=(*state_facts(named.field, named.one), *made.facts))
            yield source, _with_value(made, named.one.kind, named.field, named.value)


def _with_value(made: Card, kind: KindDefinition, field: Field, value: Any) -> Card:
    """What its holder has under a card's name is on it, even if the game does not say where."""
    assert kind.card
    if value is None or any(formula.names_variable("value") for formula in kind.card.formulas):
        return made
    label = field.words.label(field.scale.name) if field.scale else field.label
    return replace(made, effects=(Fact(label, single_text(field, value)), *made.effects))


def _lines(kind: KindDefinition, key: str) -> tuple[Clause, ...]:
    """By default, all that is shown nowhere else on a card is a fact."""
    layout = kind.card
    assert layout
    if key != "facts" or "facts" in layout.settings:
        lines: tuple[Clause, ...] = layout.get(key, ())
        return lines
    shown = {"type", *(line.get("show") for k in ("cost", "effects") for line in _lines(kind, k))}
    fields = (field.name for field in kind.own_fields if field.type != "markdown" or field.keys)
    names = (*fields, *kind.shown_derived)
    return tuple(Clause("", {"show": name}) for name in names if name not in shown)
