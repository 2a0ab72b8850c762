"""The manual's sample of rests and conditions."""

import yaml

from support.manual import sample

DELVE = sample("delve.yaml")
CREW = {
    "card": False,
    "fields": {"renown": {"type": "integer", "default": 0}},
    "tracks": {"heat": {"max": "4 + renown", "refill": "sleep"}},
    "sheet": [{"scores": ["renown"]}, "tracks"],
}


def delve(**more):
    """As data, with a crew, and with `more` at its top."""
    game = yaml.safe_load(DELVE)
    game["kinds"]["crew"] = CREW
    return game | {"crews": [{"name": "The Lamplit", "renown": 2}]} | more


def harsh_delve(**changes):
    """Brakka is only just legal, with these changes to her."""
    game = delve()
    game["kinds"]["item"]["fields"]["requires"] = {"type": "requirement"}
    game["kinds"]["character"]["checks"] = {
        "feeble": {"error": "might < 3"},
        "unlit": {"error": 'sum(g.count for g in gear if g.name = "Torch") = 0'},
    }
    game["items"] += [
        {"name": "Maul", "requires": "might >= 4"},
        {"name": "Belt", "modifies": {"might": {"add": 1, "when": "this.worn"}}},
    ]
    game["characters"][0]["gear"] += ["Maul", {"name": "Belt", "worn": True}]
    game["characters"][0] |= changes
    return game
