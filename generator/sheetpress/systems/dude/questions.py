"""DUDE's answers to `sheetpress odds`."""

from sheetpress.dice.chance import percent
from sheetpress.games.game import Game
from sheetpress.games.questions import contest_answer, exactly, number, refuse_together
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import counted
from sheetpress.model.text.numbers import signed
from sheetpress.model.views.question import Answer, Question
from sheetpress.systems.dude import tables
from sheetpress.systems.dude.deck import DIFFICULTIES, LARGEST_HAND
from sheetpress.systems.dude.odds import extended, fresh_hand
from sheetpress.systems.dude.opposed import opposed

_MOST = 99


def answer(game: Game, question: Question) -> Answer:
    refuse_together(question, "card", "dudeness")
    refuse_together(question, "difficulty", "extra")
    refuse_together(question, "against", "difficulty", "extra", "successes", "bonus")
    hand = 1 if "card" in question else number(question, "dudeness", 1, LARGEST_HAND)
    hands = [hand] if hand else tables.USUAL
    who = "One random card" if "card" in question else f"DUDEness {hand}"
    foe = number(question, "against", 1, LARGEST_HAND)
    extra = number(question, "extra", 1, _MOST)
    difficulty = extra or number(question, "difficulty", 1, _MOST)
    bonus = number(question, "bonus", -_MOST, _MOST) or 0
    successes = number(question, "successes", 1, _MOST)

    if foe:
        if not hand:
            return Answer(tables=(tables.opposed_odds(hands, [foe]),))
        return contest_answer(f"{who} against DUDEness {foe}", opposed(hand, foe))
    if not (hand and difficulty):
        if successes:
            raise UsageError("--successes needs a --dudeness and a --difficulty too")
        if "card" in question and not bonus:
            return Answer(tables=(tables.one_card_odds(),))
        return Answer(
            tables=(tables.odds(hands, [difficulty] if difficulty else DIFFICULTIES, bonus),)
        )

    chance = fresh_hand(hand, difficulty - bonus)
    who += f" at {signed(bonus)}" if bonus else ""
    asked = f"{who} against {'an Extra of DUDEness' if extra else 'difficulty'} {difficulty}"
    if not successes:
        return Answer(f"{asked}: {exactly(chance)}.", {"success": chance})
    task = extended(chance, successes)
    pace = f" in {float(task.turns):.1f} turns on average" if task.turns else ""
    return Answer(
        f"{asked}, needing {counted(successes, 'success', 'successes')}: finishes "
        f"{percent(task.success, 1)}{pace}; catastrophe {percent(task.catastrophe, 1)}.",
        {"success": task.success, "catastrophe": task.catastrophe, "each_try": chance},
    )
