"""A plan as JSON values, for the builder to follow."""

from collections.abc import Iterator
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.games.drafting.plan import Plan, Step
from sheetpress.games.drafting.setting import setting_of
from sheetpress.games.drafting.values import plain
from sheetpress.games.export_formulas import Encoder
from sheetpress.games.roll_tables.rolling import Json, Piece, pieces_of
from sheetpress.model.content.entry import Entry

FEW_CARDS = 7
"""So few of the project's own would be in every surprise, if they came first."""


def plan_data(plan: Plan, encoder: Encoder) -> Json:
    """`checks` are in the order of the character's, and a `stock` in that of a kind's entries."""
    tables, campaigns = plan.public_tables, (e for e in plan.entries if e.kind == "campaign")
    settings = {
        c.written_name if c else "": setting_of(plan, c, few=FEW_CARDS) for c in (None, *campaigns)
    }

    listed = {
        path
        for hint in plan.kind.draft
        if hint.values and not (hint.made_up or (hint.is_english and not plan.is_english))
        if not isinstance(hint.values, Formula) or hint.values.tree.op != "constant"
        for path in hint.fields
    }
    names = (*plan.rolled, *(one.name for one in tables.reached(plan.rolled)))

    def step(own: Step) -> Json:
        data: dict[str, Any] = {k: v for k, v in vars(own).items() if k not in ("field", "place")}
        data["is_random"] = bool(own.roll) or (own.fields[0] in listed and not own.field.keys)
        return {k: encoder.value(v) if isinstance(v, Formula) else v for k, v in data.items()}

    return {
        "steps": list(map(step, plan.steps)),
        "checks": [
            [sorted(names), sorted(plan.budgets.get(k, ()))] for k, names in plan.checks.items()
        ],
        "settings": {
            name: {
                "style": one.style and one.style["tags"][0],
                "stock": {k: [*v.values()] for k, v in one.stock.items()},
            }
            for name, one in settings.items()
        },
        "styles": {one.style["tags"][0]: one.style for one in settings.values() if one.style},
        "rolls": [
            (name, piece) for name in dict.fromkeys(names) if (piece := tables.piece(name, True))
        ],
        "tables": tables.data(plan.rolled, _pieces),
    }


def _pieces(table: Entry, row: str) -> Iterator[Piece]:
    return ((text if is_call else plain(text), is_call) for text, is_call in pieces_of(row))
