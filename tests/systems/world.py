"""Builds a library in memory, as the loader would leave it."""

from pathlib import Path

from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.source import Node, Source
from sheetpress.systems import make_game
from support.games import DEFINITIONS

_SOURCE = Source(Path("test.yaml"))


class World:
    def __init__(self, system):
        self.definition = DEFINITIONS[system]
        self.entries = []

    def add(self, kind, name, builtin=False, **fields):
        data, game = {"name": name, **fields}, self.definition
        entry = Entry(game.name, kind, name, data, _SOURCE, Node(None), game.kinds[kind], builtin)
        self.entries.append(entry)
        return entry

    @property
    def game(self):
        return make_game(self.definition, Library(tuple(self.entries), tuple(self.entries)))

    def view(self, entry):
        return self.game.view(entry)

    def values(self, entry):
        return {key: stat.as_json() for key, stat in self.view(entry).stats.items()}

    def codes(self, entry):
        return [problem.code for problem in self.view(entry).problems]

    def messages(self, entry):
        return [problem.message for problem in self.view(entry).problems]


class DudeWorld(World):
    def __init__(self):
        super().__init__("dude")
        self.add("power", "Fist", damage=1)
        self.add("power", "Magic Arrow", damage=2, blue_chips=1)

    def character(self, name="Grip", dudeness=5, **fields):
        return self.add("character", name, dudeness=dudeness, **fields)


class HappyFunWorld(World):
    def __init__(self):
        super().__init__("happy-fun")
        self.add("power", "Ray Gun", type="item")
        self.add("power", "Juggling", type="skill")

    def character(self, name="Lookout", ranks=(4, 4, 4, 4, 4, 4), **fields):
        """`ranks` are the five attributes, then the archetype."""
        keys = ("physical", "defense", "mental", "resolve", "health")
        own = {**dict(zip(keys, ranks, strict=False)), "archetypes": {"thief": ranks[5]}}
        return self.add("character", name, **(own | fields))
