"""The odds that the builder looks up, worked out for the dice that a character may come to have.

Those are the dice of the characters that there are, and each roll's with small numbers for
whatever it asks of a character.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from math import ceil
from typing import Any

from sheetpress.dice.chance import percent
from sheetpress.dice.notation import read_dice
from sheetpress.dice.odds import totals
from sheetpress.dice.terms import Dice, DiceError, Die
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.values import as_text
from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import attempts, filled, twice
from sheetpress.games.rolls.reading import BONUS, DIFFICULTY, VALUE, Reading, free_variables
from sheetpress.games.rolls.reading_odds import MOST_STEPS, Variables, reading_odds
from sheetpress.games.rolls.roll import Part, Roll
from sheetpress.games.rolls.samples import MOST_CHOICES, anybody, evenly, samples, trait_values
from sheetpress.games.rolls.tables import doubtful

WHOLE = 10**9
"""A total's chance is in billionths, rounded up."""
_MOST_TRIED = 400
_MOST_TOTALS = 2000
_COUNTS, _SIDES = range(21), (6, 8, 10, 4, 12, 20, 100, 2, 3)
_OTHERS = (0, 1, 2, -1, 3, -2, 4, 5, -3, *range(6, 21))
_USUAL_DICE = [f"{count}d{sides}" for count in (1, 2, 3) for sides in (4, 6, 8, 10, 12, 20)]
_MAY_BE_DICE = re.compile(r"[0-9]* ?[dD][\w%].{0,40}")

Asked = tuple[tuple[Dice, ...], Variables]


def answers(campaign: Record, characters: Sequence[Record], texts: Iterable[str]) -> dict[str, Any]:
    """`texts` are all that the builder has, of which some may be dice."""
    record, game = anybody(campaign), campaign.records.game
    written = [*sorted(filter(_MAY_BE_DICE.fullmatch, set(texts))), *_USUAL_DICE]
    plain: list[list[Dice]] = []
    read = {}
    for roll in (one for one in game.rolls.values() if not one.clause.secret):
        made = (one for character in characters for one in attempts(character, roll))
        asked = [(one.parts or (one.dice,), one.variables) for one in made]
        asked += (guessed := list(_Guesses(record, roll, written).asked()))
        if roll.reading:
            read[roll.name] = dict(_outcomes(roll.reading, asked))
        else:
            plain.append(list(dict.fromkeys(Dice(parts[0].terms) for parts, _ in asked)))
        if roll.has_edges:
            plain.append(list(_each_twice((parts[0] for parts, _ in guessed), game.dice)))
    # The likeliest of every roll come first, in case there is no room for all.
    ranked = sorted((pair for each in plain for pair in enumerate(each)), key=lambda pair: pair[0])
    return {"totals": dict(_totals(dict.fromkeys(one for _, one in ranked))), "outcomes": read}


def _each_twice(each: Iterable[Dice], own: tuple[Die, ...]) -> Iterator[Dice]:
    for terms, highest in product(dict.fromkeys(one.terms for one in each), (True, False)):
        with suppress(DiceError):
            yield twice(Dice(terms), highest, own)


def _totals(each: Iterable[Dice]) -> Iterator[tuple[str, Any]]:
    room = _MOST_TOTALS
    for dice in each:
        rolled = totals(dice)
        shares = [(total, ceil(chance * WHOLE)) for total, chance in rolled.chances.items()]
        # No total is quite out of reach of dice that explode.
        shares += [
            (WHOLE**2 * (1 if end > 0 else -1), 1) for end in dice.bounds if abs(end) > WHOLE
        ]
        yield str(dice), {"shares": shares, "doubtful": doubtful(rolled)}
        if (room := room - len(shares)) < 0:
            return


def _outcomes(reading: Reading, asked: Iterable[Asked]) -> Iterator[tuple[str, list[str]]]:
    steps = MOST_STEPS
    for parts, variables in dict.fromkeys(asked):
        if (odds := reading_odds(reading, parts, variables)).chances:
            key = ", ".join(map(str, (*parts, *(_plain(one) for _, one in variables))))
            yield key, [str(percent(chance)) for chance in odds.chances.values()]
        if (steps := steps - odds.steps) < 0:
            return


def _plain(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_plain, value))
    return str(Fraction(value)) if isinstance(value, int | Fraction) else value or ""


class _Guesses:
    def __init__(self, record: Record, roll: Roll, written: Sequence[str]) -> None:
        self._record, self._roll, self._written = record, roll, written
        self._samples = samples(record.campaign, roll) if roll.reading and roll.difficulties else []

    def asked(self) -> Iterator[Asked]:
        roll, own = self._roll, self._record.records.game.dice
        values = list(evenly(trait_values(self._record, roll), MOST_CHOICES)) if roll.use else [0]
        if roll.reading and roll.bonus_goes_to == VALUE and "bonus" in roll.clause.settings:
            values += (n for step in (1, 2, 3) for n in (values[-1] + step, values[0] - step))
        if not (roll.reading or any(one.names_variable(VALUE) for one in roll.formulas)):
            values = values[:1]
        each = [[(value, one) for one in self._choices(value)] for value in values]
        ranked = sorted((pair for one in each for pair in enumerate(one)), key=lambda pair: pair[0])
        for _, (_, choice) in ranked[:_MOST_TRIED]:
            texts, variables = choice[: len(roll.parts)], choice[len(roll.parts) :]
            with suppress(DiceError):
                yield tuple(read_dice(text, own, bool(roll.reading)) for text in texts), variables

    def _choices(self, value: int) -> list[tuple[Any, ...]]:
        """Each has the text of every part, and then the variables of any reading."""
        axes: list[Sequence[Any]] = [self._texts(part, value) for part in self._roll.parts]
        if reading := self._roll.reading:
            bonuses = _OTHERS if "bonus" in self._roll.clause.settings else (0,)
            firsts = [one.targets[0].number for one in self._samples if one.targets][:1] or _OTHERS
            known = {VALUE: (value,), BONUS: bonuses, DIFFICULTY: firsts}
            given = {name: known[name] for name in self._roll.sees}
            given |= dict.fromkeys(reading.known, _OTHERS)
            axes += ([(name, one) for one in each] for name, each in given.items())
        return _likeliest(axes)

    def _texts(self, part: Part, value: int) -> list[str]:
        sides = zip(part.words, part.formulas, part.words[1:], part.are_texts, strict=False)
        axes = [self._values(part, f.tree, value, a, b, is_text) for a, f, b, is_text in sides]
        return list(dict.fromkeys(filled(part, values) for values in _likeliest(axes)))

    def _values(
        self, part: Part, tree: Tree, value: int, before: str, after: str, is_text: bool
    ) -> Sequence[Any]:
        """What a formula may give, by the words on each side of it."""
        if free_variables(tree) <= {VALUE} and all(one.op != "field" for one in tree.walk()):
            return [self._record.value(replace(part.dice, tree=tree), {VALUE: value}) or 0]
        if tree.op == "if":
            each = (self._values(part, t, value, before, after, is_text) for t in tree.parts[1:])
            return [one for values in each for one in values]
        if tree.op == "text":
            written = (t.value if t.op == "constant" else "" for t in tree.parts)
            words = ["", *(one if isinstance(one, str) else "" for one in written), ""]
            pieces = zip(words, tree.parts, words[2:], strict=False)
            axes = [self._values(part, one, value, a, b, False) for a, one, b in pieces]
            return ["".join(map(as_text, values)) for values in _likeliest(axes)]
        if is_text:
            return self._written
        if before.lower().endswith("d"):
            return _SIDES
        is_added = before.rstrip()[-1:] in "+-" and after.lstrip()[:1] in "+-"
        return (0,) if is_added else _COUNTS if after.lower().startswith("d") else _OTHERS


def _likeliest(axes: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """Choices of one from each, with those from near the starts first."""
    found: list[tuple[int, tuple[Any, ...]]] = [(0, ())]
    for axis in axes:
        more = ((rank + n, (*c, one)) for (rank, c), (n, one) in product(found, enumerate(axis)))
        found = list(islice(sorted(more, key=lambda pair: pair[0]), _MOST_TRIED))
    return [choice for _, choice in found]
