"""A small game with saves, conditions and rests."""

import yaml

_GAME = """
game: mice
rests: {nap: {}}
kinds:
  condition: {card: false}
  background: {card: false, fields: {hp: integer}}
  item: {card: {boxes: 3, refill: {rest: nap, amount: 1}}}
  character:
    fields:
      hp: {type: integer, default: 10}
      wil: {type: integer, default: 10, label: Willpower}
      arts: {type: integer, keys: [Swim, Dig]}
      lore: {type: integer, keys: text}
      background: background
      items: {type: item, many: true}
      conditions: {type: condition, many: true}
    checks:
      wrong-hp: {warning: hp <> background.hp, message: "{hp} HP is not {background.hp}"}
    tracks:
      health: {max: hp, start: hp, refill: {rest: nap, amount: 1d6+1}}
      mood: {min: -3, max: 3}
rolls:
  save: {dice: 1d20, under: [hp, wil, arts]}
  cast: {each: "n in steps(1, 3)", when: items, dice: "{n}d6"}
conditions: [{name: Injured}, {name: Wound 1}]
items: [{name: Torch}]
sheet: [tracks, rests, odds]
"""


def mice(**pip):
    pip = {"name": "Pip", "items": ["Torch"], "arts": {"Swim": 10}, "lore": {"Cats": 10}, **pip}
    return yaml.safe_load(_GAME) | {"characters": [pip]}
