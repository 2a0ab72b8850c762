"""Reads the dice of a roll, and those that a game gives faces of their own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError, Die
from sheetpress.formulas.dice_text import formula_spans, parse_dice
from sheetpress.formulas.typecheck import Scope, typed
from sheetpress.formulas.types import NUMBER, Type, list_of
from sheetpress.games.rolls.reading import BONUS
from sheetpress.games.rolls.roll import Part
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.fields import name_fault
from sheetpress.load.games.raw import items_of, raw_formula
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted

_MOST_PARTS = 8
_SAMPLE_NUMBERS, _SAMPLE_SIDES = (1, 2, 3, 4, 5, 6), (4, 6, 8, 10, 12, 20)
_NUMBER = re.compile(r"[-+]?[0-9]{1,4}")
_BLANK = "blank"


def read_own_dice(game: Written, clauses: ClauseReader) -> tuple[Die, ...]:
    dice = []
    for name, written in game.section("dice").items():
        faces = [one.value.replace("−", "-") for one in written.value]
        are_numbers = [bool(_NUMBER.fullmatch(face)) for face in faces if face.lower() != _BLANK]
        if not (name.isalpha() and len(name) > 1):
            message = "a die's name is one word of two letters or more, such as Omen for 2dOmen"
            clauses.fault(written.key_place, message)
        elif all(are_numbers):
            dice.append(Die(name, tuple(0 if one.isalpha() else int(one) for one in faces)))
        elif any(are_numbers):
            message = "a die's faces are all words, or all whole numbers up to 9999"
            clauses.fault(written.place, message)
        else:
            faces = [" + ".join(sorted(map(str.strip, face.split("+")))) for face in faces]
            words = tuple(dict.fromkeys(faces))
            dice.append(Die(name, tuple(map(words.index, faces)), words))
    return tuple(dice)


class DiceReader:
    """`as_faces`, the dice are read by formulas, which see each part as of its `types`."""

    def __init__(
        self, scope: Scope, title: str, own: tuple[Die, ...], as_faces: bool, clauses: ClauseReader
    ) -> None:
        self._scope, self._title, self._clauses = scope, title, clauses
        self._own, self._as_faces = own, as_faces
        self.types: dict[str, Type] = {}

    def parts(self, written: Written) -> dict[str, Part]:
        """By name. Dice that have none are `dice`."""
        items, parts = items_of(written), {}
        if isinstance(written.value.value, list) or not 0 < len(items) <= _MOST_PARTS:
            message = f"write dice, or up to {_MOST_PARTS} with names: {{action: 1d6, foe: 2d10}}"
            self._clauses.fault(written.place, message)
            return {}
        for name, one in items:
            taken = (
                name in (BONUS, *self._scope.variables) and f"{quoted(name)} is taken; rename it"
            )
            if name and one.value is None:
                self._clauses.fault(one.key_place, "put dice that start with a brace in quotes")
            elif fault := name and (name_fault(name) or taken):
                self._clauses.fault(one.key_place, fault)
            elif part := self._part(one):
                parts[name or "dice"] = part
                self.types[name or "dice"] = list_of(self._face(part))
        return parts

    def _face(self, part: Part) -> Type:
        trees = part.dice.tree.walk()
        text = " ".join(str(tree.value) for tree in trees if tree.op == "constant").lower()
        named = [die for die in self._own if re.search(rf"d{die.name.lower()}\b", text)]
        words = [word for die in named for face in die.words for word in face.split(" + ")]
        return Type("text", choices=tuple(dict.fromkeys(words))) if words else NUMBER

    def _part(self, written: Written) -> Part | None:
        problems = self._clauses.problems
        if isinstance(written.value, str):
            written = replace(written, value=" ".join(written.value.split()))
        before = len(problems)
        dice = raw_formula(written, "dice", self._scope, self._title, self._clauses)
        if not dice or len(problems) > before:
            return None
        text, formulas = dice.text, parse_dice(dice.text).parts[1::2]
        types = [typed(formula, self._scope, text)[1] for formula in formulas]
        spans = list(formula_spans(text))
        for formula, (start, end), type in zip(formulas, spans, types, strict=True):
            beside = text[max(0, start - 1) : start].strip("(") + text[end : end + 1]
            if not type.fits("number", "text"):
                message = f"this must be a number or dice, but it is {type.in_words}"
                place = written.place_within(formula.start)
                self._clauses.fault(place, message, mistakes.BAD_FORMULA)
            elif type.sort == "number" and any(one.isdigit() or one in "({" for one in beside):
                message = "this would run into the number beside it; put + or - between them"
                self._clauses.fault(written.place_within(start), message, mistakes.BAD_ROLL)
                return None
        are_texts = tuple(type.sort not in ("number", "boolean") for type in types)
        samples = () if any(are_texts) else tuple(dict.fromkeys(self._samples(written, spans)))
        return Part(dice, are_texts, samples)

    def _samples(self, written: Written, spans: Sequence[tuple[int, int]]) -> Iterator[str]:
        """Tries the dice with small numbers for their formulas."""
        text = written.value
        for number, sides in zip(_SAMPLE_NUMBERS, _SAMPLE_SIDES, strict=True):
            sample, places = text, list(range(len(text) + 1))
            for start, end in reversed(spans):
                figure = str(sides if text[:start].lower().endswith("d") else number)
                sample = sample[:start] + figure + sample[end:]
                places[start:end] = [start] * len(figure)
            try:
                yield str(read_dice(sample, self._own, self._as_faces))
            except DiceError as error:
                if number == _SAMPLE_NUMBERS[0]:
                    code = mistakes.TOO_LARGE if error.too_large else mistakes.BAD_ROLL
                    place = written.place_within(places[error.offset])
                    self._clauses.fault(place, error.message, code)
                return
