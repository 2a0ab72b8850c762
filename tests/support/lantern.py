"""The game of docs/game-sheets.md, to which a test gives a sheet of its own."""

import textwrap

import yaml

from support.manual import sample
from support.sheets import views

GAME, CREW = sample("lantern/game.yaml"), sample("lantern/crew.yaml")
RULES = GAME[: GAME.index("\nsheet:") + 1]
SHEET = GAME[len(RULES) :]
SHEET_LINE = RULES.count("\n") + 1


def write_lantern(project, sheet=SHEET, fields=(), tracks=(), content=(), **hero):
    """`sheet` is on SHEET_LINE, unless the character has more `fields` or `tracks`."""
    rules, crew = RULES, yaml.safe_load(CREW)
    if fields or tracks:
        game = yaml.safe_load(RULES)
        game["kinds"]["character"]["fields"].update(fields)
        game["kinds"]["character"]["tracks"].update(tracks)
        rules = yaml.safe_dump(game, sort_keys=False)
    crew["characters"][0].update(hero)
    for plural, entries in dict(content).items():
        crew.setdefault(plural, []).extend(entries)
    project.write("content/game.yaml", rules + textwrap.dedent(sheet).lstrip("\n"))
    project.write("content/crew.yaml", crew)


def hero(project):
    return views("character", project.root / "content")[0]


def block(sheet, sort):
    return next(one for one in sheet.walk() if one.sort == sort)
