"""What happens in play is kept, and never makes a character illegal."""

import pytest
import yaml

import sheetpress
from sheetpress.model.content.players import for_players
from sheetpress.pipeline.checking import examine
from support.delve import delve, harsh_delve


def write(project, game):
    project.write("content/game.yaml", yaml.safe_dump(game))


def send(project, starts, counts):
    sent = {"name": "Brakka", "counts": counts, "last_played": "2025-03-14T20:00:00.000Z"}
    update = {"system": "delve", "x-update": True, "x-starts": starts, "characters": [sent]}
    project.write("update.yaml", yaml.safe_dump(update))
    project.run("import", "update.yaml")


def health_and_uses(players):
    games = examine().games
    games = games.within(for_players(games.library)) if players else games
    view = games.view(games.library.get("delve", "character", "Brakka"))
    return view.tracks[0].now, view.tracks[0].cap, view.cards[0].spent, view.cards[0].boxes


@pytest.mark.parametrize(("might", "theirs"), [(3, (23, 26, 1, 6)), (-1, (19, 22, 1, 2))])
def test_what_was_spent_stays_spent_under_a_secret_modifier(project, might, theirs):
    game = delve()
    game["kinds"]["knack"]["fields"]["uses"] = {"type": "formula"}
    game["knacks"][0]["uses"] = "might"
    game["items"].append({"name": "Ring", "secret": True, "modifies": {"might": might}})
    game["characters"][0]["gear"].append("Ring")
    write(project, game)
    send(project, {"health": 23, "uses Second Wind": 3}, {"health": 20, "uses Second Wind": 2})
    assert health_and_uses(players=True) == (20, 23, 1, 3)
    assert health_and_uses(players=False) == theirs
    assert f"Health: {theirs[0]} of {theirs[1]}" in project.run("show", "--name", "Brakka").stdout


def test_what_was_spent_stays_spent_under_a_condition(project):
    write(project, delve())
    send(project, {"health": 23}, {"health": 20, "conditions Weakened": 1})
    assert health_and_uses(players=True)[:2] == (18, 21)


@pytest.mark.parametrize(
    "counts", [{"conditions Weakened": 1}, {"gear Belt worn": 0}, {"gear Torch count": 0}]
)
def test_play_makes_nobody_illegal(project, counts):
    write(project, harsh_delve())
    send(project, {}, counts)
    assert not sheetpress.check().problems


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({"conditions": ["Weakened"]}, set()),
        ({"conditions": ["Weakened"], "might": 1}, {"unmet-requirement", "feeble"}),
        ({"gear": ["Maul", "Belt", "Torch"]}, {"unmet-requirement"}),
        ({"gear": ["Maul", "Torch"], "last_played": "2025"}, {"unmet-requirement"}),
    ],
)
def test_what_play_did_not_cause_is_still_an_error(project, changes, codes):
    write(project, harsh_delve(**changes))
    assert {one.code for one in sheetpress.check().problems} == codes
