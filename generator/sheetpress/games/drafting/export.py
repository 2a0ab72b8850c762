"""A plan as JSON values, for the builder to follow. No secret is in it."""

from collections.abc import Iterable
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.games.definition import Definition
from sheetpress.games.drafting import words
from sheetpress.games.drafting.plan import Plan, Step
from sheetpress.games.drafting.setting import setting_of
from sheetpress.games.export_formulas import Encoder
from sheetpress.model.content.entry import Entry

Json = dict[str, Any]


def plan_data(game: Definition, entries: Iterable[Entry], encoder: Encoder) -> Json:
    """`checks` are in the order of the character's, and `ranks` in that of each kind's entries."""
    plan = Plan(game, entries, public=True)
    campaigns = (entry for entry in plan.entries if entry.kind == "campaign")
    settings = {one.written_name if one else "": setting_of(plan, one) for one in (None, *campaigns)}
    styles = list(dict.fromkeys(one.style for one in settings.values() if one.style))
    return {
        "steps": [_step(step, encoder) for step in plan.steps],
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
    }


def _step(step: Step, encoder: Encoder) -> Json:
    choices = {"values": step.values, "names": step.names, "deal": step.deal}
    choices |= {"fewest": step.fewest, "most": step.most, "usual": step.usual}
    formulas = {key: one for key, one in choices.items() if isinstance(one, Formula)}
    return {
        **{key: one for key, one in choices.items() if isinstance(one, tuple)},
        "formulas": {key: encoder.value(one) for key, one in formulas.items()},
        "fields": step.fields,
        "roll": None,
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
