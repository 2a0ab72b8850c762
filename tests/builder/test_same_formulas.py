"""The builder's evaluator gives Python's value for any formula."""

import json
import os
import sys
import textwrap
import unicodedata
from collections import defaultdict
from random import Random

import pytest

from sheetpress.formulas.functions import FUNCTIONS
from sheetpress.model.text.names import fold
from sheetpress.pipeline.checking import examine
from support.builder import described, exported, judged
from support.own_game import AFTER_DICE, CREW, write_game

SCALE = int(os.environ.get("SHEETPRESS_EXAMPLES", "1"))
FORMULAS = 250
FIRST_LINE = 31
MORE_CREW = """\
  - {name: Ærin Straße, level: 7, luck: -3, chips: {white: 5}, skills: {WILL: Clumsy}}
  - {name: Bare, level: 0, luck: 1000000, motto: 90 min, class: eeler, packed: {Oilskin: 0}}
"""
# Each sort of value, with the ways to write one. A capital in braces is a part of that sort.
GRAMMAR = {
    "N": "level; luck; grit; chips.white; chips.red; campaign.points; 0; 1; 3; 2.5; 0.125; 7; "
    "999999999; skills['will']; packed['Wick']; none; "
    "({N} + {N}); ({N} - {N}); ({N} * {N}); "
    "({N} / {N}); ({N} / 7); (-{N}); floor({N}); ceil({N}); round({N}); round({N}, {N}); abs({N}); "
    "mod({N}, {N}); sum({L}); min({L}); max({L}); max({N}, {B}); average({L}); count({G}); "
    "roundup({N}); roundup({N}, {N}); rounddown({N}, {N}); power({N}, {N}); ({N} ^ -2); int({N}); "
    "count([{B}, {B}]); "
    "words({T}); minutes({T}); purse[{N}]; tolls[{T}]; ranks[{N}].pay; grid[{N}][{N}]; {L}[{N}]; "
    "skills[{T}]; chips[{T}]; given({N}, {N}); ({N} if {B} else {N}); ({N} or {N}); "
    "({N} and {N}); ({B} + {N}); first({L}); {E}.weight; ({N} + sum({G}.weight))",
    "T": "name; motto; class; 'ford'; 'Red'; 'WICK'; ''; 'STRASSE'; 'ß x'; '1.5 hours'; 'a week'; "
    "'Rowng'; '𝒜'; '{{{N}}}'; 'of {{{S}}}'; '{{{B}}}{{{E}}}'; ({T} + {T}); plural({N}, {T}); "
    "plural({N}, 'die', 'dice'); plural({N}, 'fly'); ({T} & {N}); "
    "signed({N}); join({S}); join({L}, {T}); join({S}, 'or', {N}); "
    "capital({T}); lower({T}); nearest({T}, {S}); period({T}); duration({N}); knack({N}); "
    "knack[{N}]; ranks[{N}].title; ({T} or {T}); given({T}, {T}); first({S}); {E}.name",
    "B": "true; false; visiting; cast_only; ({N} < {N}); ({N} >= {N}); ({N} == {N}); ({T} < {T}); "
    "({T} == {T}); ({N} != none); ({T} in {S}); ({T} not in {G}); ({T} in {T}); ({N} in {L}); "
    "({L} == {L}); ({E} == {T}); ({E} != {E}); (not {N}); (not {G}); ({B} and {B}); ({N} or {T}); "
    "any({L}); all({S}); ends({T}, {T}); (1 <= {N} <= 5); (not chips); (not campaign)",
    "L": "gear.weight; gear.armour; skills.value; packed.value; purse.value; []; {G}.weight; "
    "[{N}, {N}]; ({L} + {L}); steps({N}, {N}); distinct({L}); [v * {N} for v in {L} if v > {N}]; "
    "[v.weight + {N} for v in {G}]; [v + w for v in {L} for w in {L}]",
    "S": "tags; gear.name; skills.name; tolls.name; [{T}, {T}]; distinct({S}); ({S} + {S}); "
    "[lower(v) for v in {S} if {B}]",
    "G": "gear; ({G} + {G}); distinct({G}); [{E}]; [v for v in {G} if v.weight > {N}]",
    "E": "first(gear); gear[2]; {G}[{N}]; {E}.needs; first({G})",
}
WAYS = {sort: ways.split("; ") for sort, ways in GRAMMAR.items()}


def formula(random, sort, depth):
    class Parts(dict):
        def __missing__(self, inner):
            return formula(random, inner, depth - 1)

    ways = [way for way in WAYS[sort] if depth > 0 or "{" not in way]
    return random.choice(ways).format_map(Parts())


def sound_game(project, formulas):
    """With those of the formulas that pass the type check."""
    lines = [f"  x{n}: {json.dumps(text, ensure_ascii=False)}" for n, text in enumerate(formulas)]
    while True:
        write_game(project, "\n".join(["derived:", *lines]), crew=CREW + MORE_CREW)
        examined = examine()
        faulty = {p.line for p in examined.problems if p.file.endswith("game.yaml")}
        if not faulty:
            return examined.games["marsh"]
        lines = [line for number, line in enumerate(lines, FIRST_LINE) if number not in faulty]


def test_the_random_formulas_use_every_function():
    assert not [name for name in FUNCTIONS if f"{name}(" not in "".join(GRAMMAR.values())]


@pytest.mark.parametrize("seed", range(4 * SCALE))
def test_random_formulas_have_the_same_values_and_sums(project, engine, seed):
    random = Random(seed)
    sorts = random.choices("NNNTTBBLSGE", k=FORMULAS)
    game = sound_game(project, [formula(random, sort, random.randint(1, 3)) for sort in sorts])
    derived = game.kinds["character"].derived
    assert len(derived) > FORMULAS * 0.7
    characters = game.library.all("character", "marsh")
    for entry, ours in zip(characters, judged(engine, exported(game)), strict=True):
        theirs = described(game.view(entry))
        for name, clause in derived.items():
            text = clause.get("formula").text
            assert ours["values"][name] == theirs["values"][name], text
            assert ours["stats"].get(name) == theirs["stats"].get(name), text
        failed = {one.message for one in game.records.failures if entry.name in one.message[:40]}
        assert len(ours["problems"]) == len({message.split(", ", 2)[2] for message in failed})


def test_a_modifier_joins_dice_in_the_same_way(project, engine):
    game = sound_game(project, [text.removeprefix("=") for text in AFTER_DICE])
    entry, ours = game.library.all("character", "marsh")[0], judged(engine, exported(game))[0]
    assert set(AFTER_DICE.values()) <= set(map(str, ours["values"].values()))
    assert ours["values"] == described(game.view(entry))["values"]


def test_a_table_of_ranges_gives_the_same_rows(project, engine):
    game = """
    game: inn
    tables: {mood: {2 or less: 1, 9+: 2, 3-5: 3, 7: 4}}
    kinds: {character: {derived: {x: "[mood[n / 2] for n in steps(-1, 21)]"}}}
    characters: [{name: Ada}]
    """
    project.write("content/game.yaml", textwrap.dedent(game))
    inn = examine().games["inn"]
    [ours], [ada] = judged(engine, exported(inn)), inn.library.all("character", "inn")
    assert ours["values"]["x"] == described(inn.view(ada))["values"]["x"]


def test_the_same_letters_count_as_one(engine):
    letters = [
        chr(n) for n in range(33, sys.maxunicode) if unicodedata.category(chr(n))[0] in "LPZ"
    ]
    letters = [one for one in letters if unicodedata.category(one) != "Lo"]

    def alike(folded):
        groups = defaultdict(list)
        for letter, key in zip(letters, folded, strict=True):
            groups[key].append(letter)
        return sorted(groups.values())

    assert alike(engine("fold", letters)) == alike(map(fold, letters))
