"""A small game of a user's own, to which a test adds what it is about."""

import json
import textwrap

import sheetpress

GAME = """\
game: marsh
scales:
  knack: {from: -1, names: [Clumsy, Plain, Very Handy, Gifted]}
tables:
  purse: {1: 5, 3: 20, 6: 80}
  tolls: {Old Bridge: 2, ford: 0.5}
  ranks: {1: {title: Hand, pay: 2}, 5: {title: Pilot, pay: 9}}
  grid: {1: {1: 10, 3: 30}, 4: {1: 40}}
kinds:
  item:
    plural: gear
    fields:
      weight: {type: number, default: 1}
      armour: integer
      needs: item
  campaign:
    fields:
      points: {type: integer, default: 4}
  character:
    fields:
      level: {type: integer, default: 4}
      class: {choices: [Reed Cutter, eeler]}
      grit: knack
      motto: text
      skills: {type: knack, keys: text}
      gear: {type: item, many: true}
      packed: {type: integer, keys: item}
      chips: {fields: {white: integer, red: {type: integer, default: 2}}}
      luck: integer
"""
CREW = """\
system: marsh
gear:
  - {name: Boathook, weight: 2}
  - {name: Oilskin, weight: 1.5, armour: 1}
  - {name: Wick, weight: 0.1}
characters:
  - name: Marit
    class: reed cutter
    grit: Clumsy
    motto: Mind the eels
    tags: [Night]
    skills: {rowing: Gifted, Will: Very Handy}
    gear: [Boathook, oilskin]
    packed: {wick: 3}
"""


def write_game(project, character="", rest="", crew=CREW):
    """`character` goes on in that kind, from line 30; `rest` comes after it, at the top level."""
    more = textwrap.indent(textwrap.dedent(character).strip("\n"), "    ")
    project.write("content/game.yaml", f"{GAME}{more}\n{textwrap.dedent(rest)}")
    project.write("content/crew.yaml", crew)


def with_formula(project, formula):
    """It starts on line 31, in column 11."""
    write_game(project, f"derived:\n  x: {json.dumps(formula, ensure_ascii=False)}")


def shown(project, plural="characters"):
    return json.loads(project.run("show", "--format", "json").stdout)[plural]


def problems():
    return [f"{p.line}:{p.column} {p.code}: {p.message}" for p in sheetpress.check().problems]


AFTER_DICE = {
    "='1d8{signed(0)}'": "1d8+0",
    "='1d8 {signed(0)}'": "1d8 +0",
    "='1d8' + signed(0)": "1d8+0",
    "='4dF' & signed(0)": "4dF+0",
    "='1W8{signed(0)}'": "1W8+0",
    "='d{level}{signed(2)}{level - 4}'": "d4+2+0",
    "='1d8{signed(-1)}'": "1d8−1",
    "='1d8+{-1}'": "1d8-1",
    "='1d8 - {-1}'": "1d8 + 1",
    "='2d20kh1 + {signed(2)}'": "2d20kh1 + 2",
    "='{level}d{level}0, 4d6kh{level}, 1d8 {level} times'": "4d40, 4d6kh4, 1d8 4 times",
    "='Fair ({signed(0)}), Word{level}{level}'": "Fair (0), Word44",
}
"""Formulas, and what they give for the character here."""
