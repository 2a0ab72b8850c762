"""Given the same chance, "Surprise me" makes the character that `party` would, and a legal one."""

import json
import os

import pytest
import yaml

from sheetpress.games.drafting.export import FEW_CARDS
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.drafting.procedure import Procedure
from sheetpress.games.drafting.setting import setting_of
from sheetpress.model.text.names import fold
from sheetpress.pipeline.checking import examine
from support.academy import GAME
from support.builder import exported
from support.drafted_games import BUDGET, DELVE, POINT_BUY
from support.own_game import write_game

SEEDS = list(range(1, 1 + 4 * int(os.environ.get("SHEETPRESS_EXAMPLES", "1"))))
CAMPAIGNS = {
    "dude": [{"tags": ["fantasy"], "max_dudeness": 2}],
    "happy-fun": [{"points": 24, "max_rank": 3}, {"points": 70, "tags": ["science fiction"]}],
    "fudge": [{"max_superb": 0, "max_great": 2, "free_skill_levels": 45}],
    "fate": [{"tags": ["horror"]}],
}


def seeded(seed):
    """As in engine.js."""
    state = seed * 7919 + 1

    def random():
        nonlocal state
        state = state * 48271 % 2147483647
        return state / 2147483647

    return random


def made_in_python(game, campaign, seed):
    entries = [entry for entry in game.library.entries if entry.system == game.name]
    plan, random = Plan(game, entries, public=True), seeded(seed)
    played = game.records.of(game.library.find(game.name, "campaign", campaign))
    taken = {fold(entry.name) for entry in entries}
    procedure = Procedure(
        plan, setting_of(plan, played.entry, few=FEW_CARDS), played, taken, random
    )
    data = procedure.character(procedure.by_chance).data
    return {key: value for key, value in data.items() if value is not None}


@pytest.mark.parametrize("system", [*CAMPAIGNS, "marsh", "guild", "delve", "academy"])
def test_both_make_the_same_legal_characters(project, engine, system):
    if system == "marsh":
        write_game(project, BUDGET)
    elif system in CAMPAIGNS:
        campaigns = [{"name": f"C{n}", **one} for n, one in enumerate(CAMPAIGNS[system])]
        project.write("content/c.yaml", {"system": system, "campaigns": campaigns})
    else:
        project.write(
            "content/game.yaml", {"guild": POINT_BUY, "delve": DELVE, "academy": GAME}[system]
        )
    game = examine().games[system]
    data = exported(game)
    texts = engine("surprises", {"data": json.dumps(data), "seeds": SEEDS})
    made = [yaml.safe_load(text)["characters"][0] for text in texts]
    assert made == [made_in_python(game, c, s) for c in data["plan"]["settings"] for s in SEEDS]
    assert len({str(one | {"name": ""}) for one in made}) > min(len(made) / 2, 20)
    characters = [one | {"name": f"No {n}"} for n, one in enumerate(made)]
    project.write("content/made.yaml", {"system": system, "characters": characters})
    project.run("check", "--strict")
