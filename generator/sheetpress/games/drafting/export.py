"""A plan as JSON values, for the builder to follow. No secret is in it."""

from collections.abc import Iterator
from typing import Any

from sheetpress.dice.throwing import dice_data
from sheetpress.formulas.formula import Formula
from sheetpress.games.drafting import words
from sheetpress.games.drafting.plan import Plan, Step
from sheetpress.games.drafting.setting import setting_of
from sheetpress.games.drafting.values import plain
from sheetpress.games.export_formulas import Encoder
from sheetpress.games.roll_tables.rolling import Piece, RollTables, pieces_of
from sheetpress.games.roll_tables.table import dice_in
from sheetpress.model.content.entry import Entry

Json = dict[str, Any]


def plan_data(plan: Plan, encoder: Encoder) -> Json:
    """`checks` are in the order of the character's, and `ranks` in that of each kind's entries."""
    tables = plan.public_tables
    campaigns = (entry for entry in plan.entries if entry.kind == "campaign")
    settings = {
        one.written_name if one else "": setting_of(plan, one) for one in (None, *campaigns)
    }
    styles = list(dict.fromkeys(one.style for one in settings.values() if one.style))
    return {
        "steps": [_step(step, encoder) | _roll(step, tables) for step in plan.steps],
        "checks": [
            {"reads": sorted(reads), "paysFor": sorted(plan.budgets.get(check, ()))}
            for check, reads in plan.checks.items()
        ],
        "settings": {
            name: {
                "style": one.style and styles.index(one.style),
                "ranks": {kind: "".join(map(str, all.values())) for kind, all in one.ranks.items()},
            }
            for name, one in settings.items()
        },
        "styles": list(map(_style, styles)),
        "tables": tables.data((step.roll for step in plan.steps), _pieces),
    }


def _pieces(table: Entry, row: str) -> Iterator[Piece]:
    return ((text if is_call else plain(text), is_call) for text, is_call in pieces_of(row))


def _roll(step: Step, tables: RollTables) -> Json:
    if dice := dice_in(step.roll):
        return {"roll": {"dice": dice_data(dice)}}
    return {"roll": {"table": table.name}} if (table := tables.find(step.roll)) else {}


def _step(step: Step, encoder: Encoder) -> Json:
    choices = {"values": step.values, "names": step.names, "deal": step.deal}
    choices |= {"fewest": step.fewest, "most": step.most, "usual": step.usual}
    formulas = {key: one for key, one in choices.items() if isinstance(one, Formula)}
    return {
        **{key: one for key, one in choices.items() if isinstance(one, tuple)},
        "formulas": {key: encoder.value(one) for key, one in formulas.items()},
        "fields": step.fields,
        "madeUp": step.made_up,
        "counts": step.counts,
        "numbers": step.numbers,
        "standIns": step.stand_ins,
        "hasGivenNames": step.has_given_names,
        "isSpare": step.is_spare,
        "isFixed": step.is_fixed,
    }


def _style(style: words.Style) -> Json:
    return {
        "given": style.given_names,
        "family": style.family_names,
        "callings": list(map(vars, style.callings)),
        "twists": words.TWISTS,
        "quotes": words.QUOTES,
    }
