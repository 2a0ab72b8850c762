"""Happy Fun's answers to `sheetpress odds`."""

from dataclasses import dataclass

from sheetpress.dice.chance import Distribution, percent
from sheetpress.games.game import Game
from sheetpress.games.questions import contest_answer, exactly, number, refuse_together
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.model.text.numbers import signed
from sheetpress.model.views.question import Answer, Question
from sheetpress.model.views.scale import Scale
from sheetpress.model.views.table import Table
from sheetpress.systems.happy_fun import tables
from sheetpress.systems.happy_fun.dice import DICE
from sheetpress.systems.happy_fun.odds import contest, damage, kills, task, wound_levels

_MOST_BONUS = 20


@dataclass(frozen=True)
class _Try:
    game: Game
    dice: str
    rank: int
    bonus: int
    token: bool

    @property
    def token_bonus(self) -> int:
        return int(self.game.records.of(None)["token_bonus"])

    @property
    def total(self) -> int:
        return self.rank + self.bonus + self.token_bonus * self.token

    def against(self, rank: int, what: str = "") -> str:
        text = self.game.definition.scales["rank"].text
        bonus = f" at {signed(self.bonus)}" if self.bonus else ""
        token = " with a token" if self.token else ""
        return f"{text(self.rank)}{bonus}{token} against {what}{text(rank)}, {self.dice}"


def answer(game: Game, question: Question) -> Answer:
    refuse_together(question, "against", "defense")
    refuse_together(question, "difficulty", "against", "defense", "health", "damage", "wounds")
    dice = _dice(question.get("dice", "4dF"))
    ladder = game.definition.scales["rank"]
    asked = ("rank", "difficulty", "health", "against", "defense")
    rank, difficulty, health, against, defense = (_rank(ladder, question, name) for name in asked)
    foe = against or defense
    bonus = number(question, "bonus", -_MOST_BONUS, _MOST_BONUS) or 0
    bonus += number(question, "expertise", 0, 2) or 0
    attack = _Try(game, dice, rank or 0, bonus, "token" in question)
    harm = [name for name in ("health", "wounds", "damage") if name in question]
    if rank and difficulty:
        return _task(attack, difficulty)
    if rank and foe:
        if "wounds" in harm:
            return _wounds(attack, foe, health)
        if harm:
            return _damage(attack, foe, health, "damage" in harm)
        return contest_answer(attack.against(foe), contest(dice, attack.total, foe))
    if question.keys() - {"dice"} == {"damage"}:
        return Answer(tables=(tables.damage_odds(dice),))
    if harm:
        raise UsageError(f"--{harm[0]} needs the attack's --rank and the defence, as --against")
    ranks, lift = [rank] if rank else [], attack.total - attack.rank
    if foe:
        return Answer(tables=(tables.opposed(ladder, dice, ranks, [foe], lift),))
    return Answer(
        tables=(tables.odds(ladder, dice, ranks, [difficulty] if difficulty else [], lift),)
    )


def _rank(ladder: Scale, question: Question, name: str) -> int | None:
    if name not in question:
        return None
    text = question[name]
    spellings = {
        fold(spelling): rank
        for rank in ladder.numbers
        for spelling in (str(rank), ladder.steps[rank], ladder.text(rank))
    }
    if fold(text) not in spellings:
        cure = did_you_mean(text, ladder.names)
        cure = cure or f"; give 1 to {ladder.highest}, or a name such as Good"
        raise UsageError(f'--{name}: "{text}" is not a rank{cure}')
    return spellings[fold(text)]


def _dice(text: str) -> str:
    names = {fold(name): name for name in DICE} | {"d100": "d%", "none": "diceless"}
    if fold(text) not in names:
        raise UsageError(f'--dice: the game has no "{text}"; use {listing(DICE, "or")}')
    return names[fold(text)]


def _task(attempt: _Try, difficulty: int) -> Answer:
    chances = {"success": task(attempt.dice, attempt.total, difficulty)}
    line = f"{attempt.against(difficulty, 'difficulty ')}: {exactly(chances['success'])}"
    if not attempt.token:
        chances["with_token"] = task(attempt.dice, attempt.total + attempt.token_bonus, difficulty)
        line += f"; with a token, {exactly(chances['with_token'])}"
    return Answer(f"{line}.", chances)


def _damage(attack: _Try, defence: int, health: int | None, spread: bool) -> Answer:
    dealt = damage(attack.dice, attack.total, defence)
    chances = {"hit": dealt.at_least(1)}
    line = (
        f"{attack.against(defence)}: hits {percent(chances['hit'], 1)}, "
        f"for {float(dealt.mean):.1f} damage an attack on average"
    )
    if health:
        chances["kill"] = kills(attack.dice, attack.total, defence, health)
        line += f"; kills Health {health} in one, {exactly(chances['kill'])}"
    if not spread:
        return Answer(f"{line}.", chances)
    chances |= {f"damage_{amount}": chance for amount, chance in dealt.chances.items()}
    return Answer(f"{line}.", chances, (_spread(dealt),))


def _spread(dealt: Distribution) -> Table:
    rows = tuple(
        (str(amount), percent(chance, 1), percent(dealt.at_least(amount), 1))
        for amount, chance in dealt.chances.items()
    )
    return Table("Damage of one attack", ("Damage", "Exactly", "Or more"), rows)


def _wounds(attack: _Try, defence: int, health: int | None) -> Answer:
    soak, levels = attack.game.records.of(None)["health_soak"], wound_levels(attack.game)
    dealt = damage(attack.dice, attack.total, defence, health - soak if health else 0)
    marks = dealt.map(
        lambda amount: max(least for least in (0, *levels.values()) if least <= amount)
    )
    rows = tuple((name, percent(marks.exactly(least), 1)) for name, least in levels.items())
    note = f"House rule: (Health − {soak}) comes off each hit." if health else ""
    chances = {"wound": dealt.at_least(1), "incapacitate": dealt.at_least(levels["Incapacitated"])}
    return Answer(
        f"{attack.against(defence)}: wounds {percent(chances['wound'], 1)}, "
        f"incapacitates or worse {percent(chances['incapacitate'], 1)}.",
        chances,
        (Table("The wound from one attack", ("Wound", "Chance"), rows, note),),
    )
