"""Seeded random projects for both of the first games, legal and not."""

import json
from random import Random

ATTRIBUTES = ("physical", "defense", "mental", "resolve", "health")
RECOVERIES = ("day", "Session", "lifetime", "12 hours", "1.5 h", "a week", "hour", "90 min", "dya")


def some(random, chance=0.5, **fields):
    return {key: value for key, value in fields.items() if random.random() < chance and value != {}}


def events(random, characters, campaigns):
    # The release showed a character with no campaign apart from their event's; see CHANGELOG.md.
    names = [one["name"] for one in characters if "campaign" in one]
    for number in range(6):
        seated = random.sample(names, random.randint(0, 7))
        yield {
            "name": f"Event {number}",
            "party": seated[2:],
            **some(random, cast=seated[:3], hours=random.choice([1, 2.5, 4.1])),
            **some(random, 0.7, campaign=random.choice(campaigns)["name"]),
        }


def dude(random):
    roll = random.randint
    powers = [
        {
            "name": f"Gadget {number}",
            **some(random, blue_chips=roll(0, 9), damage=roll(0, 4), uses=roll(1, 5)),
            **some(random, 0.3, armor=roll(0, 3), defense_bonus=roll(-3, 3)),
            **some(random, 0.2, extra_blue_chips=roll(0, 4), type="Spell", range="far"),
        }
        for number in range(8)
    ]
    drawbacks = [{"name": f"Flaw {n}", **some(random, 0.8, description="Bad.")} for n in range(3)]
    campaigns = [
        {
            "name": f"Shoot {number}",
            **some(random, max_dudeness=roll(3, 12), house_rules={"healing": "Naps."}),
        }
        for number in range(3)
    ]
    characters = [
        {
            "name": f"Actor {number}",
            "dudeness": random.choice([roll(1, 10), roll(1, 10), roll(-1, 30)]),
            "powers": random.sample([*(one["name"] for one in powers), "fist"], roll(0, 4)),
            **some(random, drawbacks=["Flaw 1"], campaign=random.choice(campaigns)["name"]),
            **some(random, 0.3, role=random.choice(["boss", "extra"]), fist=False),
            **some(random, chips=some(random, white=roll(0, 22), blue=roll(0, 9), red=roll(0, 22))),
            **some(random, money=roll(-9999, 999_999) / 10_000, goal_percent=roll(-99, 99) / 4),
        }
        for number in range(25)
    ]
    return {
        "system": "dude",
        "powers": powers,
        "drawbacks": drawbacks,
        "campaigns": campaigns,
        "characters": characters,
        "events": list(events(random, characters, campaigns)),
    }


def happy_fun(random):
    roll = random.randint
    sorts = ("ability", "item", "pet", "vehicle", "minion", "skill")
    powers = [{"name": f"Knack {n}", **some(random, 0.8, type=sorts[n])} for n in range(6)]

    def ranks(names, chance):
        return some(random, chance, **{name: roll(1, 10) for name in names})

    def traits(chance):
        return {
            "archetypes": ranks(("thief", "Cook", "one who has four"), chance),
            "powers": ranks([random.choice([str, str.lower])(p["name"]) for p in powers], chance),
        }

    campaigns = [
        {
            "name": f"Harbour {number}{random.choice(['', 's'])}",
            **some(random, 0.7, points=roll(4, 50), recovery=random.choice(RECOVERIES)),
            **some(
                random, genre=random.choice(["horror", "fantasy", "epic"]), max_rank=roll(4, 10)
            ),
            **some(random, exceptions=some(random, 0.7, count=roll(0, 2), max_rank=roll(5, 10))),
            **some(random, 0.3, max_ranks=ranks((*ATTRIBUTES, "archetypes", "powers"), 0.3)),
            **some(random, 0.3, dice=random.choice(["3d6", "4d6", "d%", "diceless"])),
            **some(random, 0.3, damage="wounds", token_minutes=roll(1, 60), health_soak=roll(2, 7)),
            **some(random, 0.3, drawback_refund=roll(0, 3), house_rules={"wound_damage": "No."}),
        }
        for number in range(4)
    ]
    characters = [
        {
            "name": f"Sailor {number}",
            **ranks(ATTRIBUTES, 1),
            **traits(0.3),
            **{"archetypes": {"rigger": roll(1, 10), **traits(0.2)["archetypes"]}},
            **some(random, expertise=some(random, ropes=roll(1, 2), deep_sea=roll(1, 2))),
            **some(random, 0.7, drawbacks=["Flaw"], campaign=random.choice(campaigns)["name"]),
            **some(random, advances=ranks(ATTRIBUTES, 0.2) | some(random, 1, **traits(0.2))),
        }
        for number in range(25)
    ]
    return {
        "system": "happy-fun",
        "powers": powers,
        "drawbacks": [{"name": "Flaw"}],
        "campaigns": campaigns,
        "characters": characters,
        "events": list(events(random, characters, campaigns)),
    }


def files(seed):
    random = Random(seed)
    return {
        f"{make.__name__}.json": json.dumps(make(random), indent=1) for make in (dude, happy_fun)
    }
