"""Python's answers about a character, in the form that tests/builder/engine.js gives its own."""

import json
from fractions import Fraction

from sheetpress.formulas.values import Lookup, Thing, as_text
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.export import Export, answers_for
from sheetpress.games.stats import modified_fields


def builder_data(site, system):
    """The JSON that a built site gives its builder."""
    script = (site / system / "builder-data.js").read_text(encoding="utf-8")
    return json.loads(script[script.index("(") + 1 : script.rindex(")")])


def exported(game, ignored=()):
    entries = {entry: entry.data for entry in game.library.entries if entry.system == game.name}
    data = Export(game.definition, entries, ignored).as_json(Plan(game, entries, public=True))
    return data | {"answers": answers_for(game.records, (), data)}


def plain(value):
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Thing):
        return {"thing": as_text(value), "value": plain(value["value"])}
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return {"number": str(value)}
    return "table" if isinstance(value, Lookup) else value


def stat(one):
    return [one.label, one.text, one.working, one.reason, [stat(part) for part in one.parts]]


def described(view):
    record = view.values
    return {
        "values": {
            name: plain(record[name]) for name, one in record.kind.derived.items() if not one.secret
        },
        "problems": [[one.code, one.severity, one.message] for one in view.problems],
        "stats": {name: stat(one) for name, one in view.public_stats.items()},
        "modified": [stat(one) for _, one in modified_fields(record)],
        "tracks": [[one.key, one.label, one.now, one.cap, one.note] for one in view.public_tracks],
        "cards": [
            [
                [card.name, card.type, card.boxes, card.note],
                [[f.label, f.value] for f in (card.cost, *card.effects, *card.facts) if f],
            ]
            for card in view.cards
        ],
    }


def judged(engine, data, characters=None):
    """The script's answers for these characters; by default, those in its data."""
    if characters is None:
        entries = data["kinds"][0]["entries"]
        characters = [{key: one[key] for key in one if key[0] != "$"} for one in entries]
    given = {"data": json.dumps(data), "characters": json.dumps(characters)}
    return json.loads(engine("judge", given))
