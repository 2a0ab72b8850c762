"""The builder gives `check`'s verdict on any character."""

import json
import os
import re
from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from release import random_content
from sheetpress.games.fields import RULES
from sheetpress.games.rolls.attempts import attempts
from sheetpress.games.rolls.tables import odds_table
from sheetpress.model.bundled import GAMES
from sheetpress.pipeline.checking import examine
from support import academy
from support.builder import builder_data, described, exported, judged
from support.delve import harsh_delve
from support.made_up_language import TAG, speak_made_up_language
from support.mice import mice
from support.own_game import write_game
from support.project import REPOSITORY

SCALE = int(os.environ.get("SHEETPRESS_EXAMPLES", "1"))
WITH_CHARACTERS = [name for name in GAMES if name != "generic"]
WORDS = ["Will", "Physique", "Fight", "Lore", "notice", "Stelth", "Strength", "one who has four"]
ROLLS = """rolls:
  try: {dice: '{level}d6kh2', add: skills}
  open: {dice: 'max({level}d4r1, 1d6!) + grit', outcomes: {Big: 8+, Small: otherwise}}
  half: {dice: (1d6 + grit) / 2, difficulties: [1, level]}
  vow:
    dice: {own: 1d6, foe: '{min(level, 3)}d4'}
    add: grit
    outcomes: {Won: "sum(own) + value > max(foe) + min(level, 2)", Lost: otherwise}
"""
OF_FIELDS = {
    "missing-field",
    "bad-value",
    "wrong-type",
    "too-large",
    "unknown-name",
    "listed-twice",
}


def any_value(random, field, game, slip):
    """As a file has it, and as the builder does. `slip` is the chance that a part is wrong."""
    if field.keys or field.many:
        values = [one_value(random, field, game, slip) for _ in range(random.randint(1, 5))]
        if field.many:
            values = [one for one in values if one[0] != {}]  # the builder sends no blank row
            values = (
                values if random.random() < slip else {name_of(v[0]): v for v in values}.values()
            )
            return [value for value, _ in values], [value for _, value in values]
        named = {one_value(random, field.keys, game, slip)[0]: value for value in values}
        return {k: v for k, (v, _) in named.items()}, [[k, v] for k, (_, v) in named.items()]
    return one_value(random, field, game, slip)


def name_of(value):
    return str(value.get("name", value) if isinstance(value, dict) else value)


def one_value(random, field, game, slip):
    if field.fields:
        return any_group(random, field.fields.values(), game, slip)
    if field.state and random.random() < 0.7:
        name, _ = one_value(random, replace(field, state={}), game, slip)
        state = any_group(random, field.state.values(), game, slip)
        return tuple({"name": name, **one} for one in state)
    names = [entry.name for entry in game.library.all(field.kind, game.name)]
    low = field.settings.get("min", field.scale.lowest if field.scale else -2)
    high = field.settings.get("max", field.scale.highest if field.scale else 30)
    is_slip = random.random() < slip
    if field.type in ("integer", "number", "scale"):
        near = random.randint(max(low, -5), min(high, 12))
        value = near + (random.choice([0, 0.25, 0.1]) if field.type == "number" else 0)
        value = random.choice([low - 1, high + 1, 0.5, 10**13]) if is_slip else value
    elif field.name == "date":
        value = f"2025-02-{30 if is_slip else random.randint(10, 13)}"
    elif field.type == "boolean":
        value = random.random() < 0.3
    else:
        value = "Nonesuch" if is_slip else random.choice(names or field.choices or WORDS)
    return value, value


def any_group(random, fields, game, slip):
    wanted = (f for f in fields if random.random() < (1 - slip if f.required else 0.6))
    values = {field.name: any_value(random, field, game, slip) for field in wanted}
    return tuple({name: both[side] for name, both in values.items()} for side in (0, 1))


def any_characters(random, game, count, slip):
    kind = game.kinds["character"]
    fields = [one for one in kind.fields.values() if not (one.shared or one.secret)]
    fields = [one for one in fields if one.type not in RULES]
    fields += [kind.fields["campaign"]] if game.library.all("campaign", game.name) else []
    both = [any_group(random, fields, game, slip) for _ in range(count)]
    return ([{"name": f"No {n}", **one[side]} for n, one in enumerate(both)] for side in (0, 1))


def write_characters(project, system, characters):
    """One a line, from line 2."""
    lines = ",\n".join(map(json.dumps, characters))
    project.write("content/all.json", f'{{"system": "{system}", "characters": [\n{lines}\n]}}')


def assert_same(view, ours):
    theirs = described(view)
    theirs["stats"].pop("odds", None)
    assert {key: ours[key] for key in theirs} == theirs
    rolled = (attempts(view.values, roll) for roll in view.game.definition.rolls.values())
    tables = [odds_table(made) for made in rolled if made]
    chances = [[row[2:] or row[1:] for row in table.rows] for table in tables]
    for rows, table in zip(chances, ours["odds"][len(ours["odds"]) - len(tables) :], strict=True):
        assert rows == [tuple(row[-len(rows[0]) :]) for row in table[1:]]


@pytest.mark.parametrize("seed", range(3 * SCALE))
def test_the_first_games_agree_in_random_campaigns(project, engine, seed):
    for make in (random_content.dude, random_content.happy_fun):
        project.write(
            f"content/{make.__name__}.json", json.dumps(make(Random(seed)) | {"events": []})
        )
    games = examine().games
    for game in (games["dude"], games["happy-fun"]):
        characters = game.library.all("character", game.name)
        assert len(characters) > 20
        for entry, ours in zip(characters, judged(engine, exported(game)), strict=True):
            if not game.library.is_cast_only(entry):
                assert_same(game.view(entry), ours)


@pytest.mark.parametrize("system", [*WITH_CHARACTERS, "marsh", "academy"])
def test_random_characters_get_the_same_verdicts(project, engine, system):
    write_game(project, rest=ROLLS)
    project.write("content/academy.yaml", academy.GAME)
    game = examine(system=system).games[system]
    slip = 0.015 if system == "fifth" else 0.03  # it has far more fields to slip in
    files, drafts = any_characters(Random(system), game, 120 * SCALE, slip)
    write_characters(project, system, files)
    examined, by_line = examine(every_game=True), defaultdict(set)
    for problem in examined.problems:
        by_line[problem.line if problem.file.endswith("all.json") else 0].add(problem.code)
    fit = 0
    for line, ours in enumerate(judged(engine, exported(game), drafts), 2):
        wrong_fields = by_line[line] & OF_FIELDS
        our_codes = {code for code, _, _ in ours["problems"]}
        # `check` stops at a field that is wrong, and the builder goes on to the rules.
        assert wrong_fields <= our_codes, files[line - 2]
        if not wrong_fields:
            fit += 1
            entry = examined.library.get(system, "character", f"No {line - 2}")
            assert_same(examined.games.view(entry), ours)
    assert 30 < fit < len(drafts)


def test_counts_out_of_range_and_values_left_out_are_told_alike(project, engine):
    project.write("content/game.yaml", mice(counts={"health": 21, "mood": -5, "uses Torch": 9}))
    played = examine().games["mice"]
    [ours] = judged(engine, exported(played))
    assert_same(played.view(played.library.get("mice", "character", "Pip")), ours)
    assert len(ours["problems"]) == 4


def test_a_slip_in_spelling_is_refused_where_check_refuses_it(project, engine):
    words = {"type": "text", "spellings": ["Fire", "Poison", "minute"]}
    fields = {"one": words, "some": words | {"many": True}, "named": words | {"keys": "text"}}
    ada = {"name": "Ada", "one": "10 minuts, Fier", "named": {"Fier": "Poisin"}}
    ada["some"] = ["Fier", "fires", "Firey", "Poisoned", "Hire"]
    game = {"game": "slips", "kinds": {"character": {"fields": fields}}, "characters": [ada]}
    project.write("content/game.yaml", game)

    def meant(*ignored):
        [ours] = judged(engine, exported(examine().games["slips"], ignored))
        return [message.split('"')[-2] for _, _, message in ours["problems"]]

    played = examine().games["slips"]
    [ours] = judged(engine, exported(played))
    assert_same(played.view(played.library.get("slips", "character", "Ada")), ours)
    assert meant() == ["minute", "Fire", "Fire", "Poison"]
    assert meant("misspelt-word") == []
    project.write("sheetpress.yaml", {"language": "de"})
    assert meant() == []


def test_play_changes_neither_verdict(project, engine):
    game = harsh_delve()
    game["characters"] = [
        harsh_delve(name=f"No {n}", might=might, conditions=conditions, **sent)["characters"][0]
        | ({} if worn else {"gear": ["Maul", "Belt", {"name": "Torch", "count": 0}]})
        for n, (might, conditions, worn, sent) in enumerate(
            product((1, 3), ([], ["Weakened"]), (True, False), ({}, {"last_played": "2025"}))
        )
    ]
    project.write("content/game.yaml", json.dumps(game))
    played = examine().games["delve"]
    characters = played.library.all("character", "delve")
    assert sum(not played.view(entry).problems for entry in characters) == 6
    for entry, ours in zip(characters, judged(engine, exported(played)), strict=True):
        assert_same(played.view(entry), ours)


@pytest.mark.parametrize("system", WITH_CHARACTERS)
def test_a_translated_game_is_printed_the_same(project, engine, system, monkeypatch):
    """As Polish, for its three plurals and its decimal comma."""
    # Or each character would first be judged in English too.
    monkeypatch.setattr("sheetpress.pipeline.checking.broken_rules", lambda games: [])
    game = examine(system=system).games[system]
    files, drafts = any_characters(Random(system), game, 40 * SCALE, slip=0)
    write_characters(project, system, files[:1])
    speak_made_up_language(project)
    write_characters(project, system, files)
    catalogue = (project.root / f"languages/{TAG}.po").read_text(encoding="utf-8")
    project.write(
        "languages/pl.po", re.sub(r'"Plural-Forms.*\n|msgstr\[1\].*\n', as_polish, catalogue)
    )
    project.write("sheetpress.yaml", "language: pl")
    examined = examine()
    unfit = {problem.line for problem in examined.problems if problem.code in OF_FIELDS}
    assert len(unfit) < len(drafts) / 2
    with examined.in_language() as games:
        for line, ours in enumerate(judged(engine, exported(games[system]), drafts), 2):
            if line not in unfit:
                entry = games.library.get(system, "character", f"No {line - 2}")
                assert_same(games.view(entry), ours)


def as_polish(line):
    return line[0] + line[0].replace('[1] "', '[2] "ж') if line[0].startswith("msgstr") else ""


@pytest.mark.parametrize("system", ["dude", "happy-fun"])
def test_looked_up_odds_are_those_of_the_sheet(engine, library_site, system):
    data = json.loads(builder_data(library_site, system))
    games = examine(REPOSITORY / "content" / system).games
    for character, ours in zip(data["kinds"][0]["entries"], judged(engine, data), strict=True):
        theirs = games.view(games.library.get(system, "character", character["name"])).odds
        rows = {tuple(row[1:]) for table in ours["odds"] for row in table[1:]}
        assert rows == {row[1:] for row in (theirs.rows if theirs else ())}
