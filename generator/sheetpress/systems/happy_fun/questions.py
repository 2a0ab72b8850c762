"""Happy Fun's answers to `sheetpress odds`."""

from dataclasses import dataclass

from sheetpress.model.names import did_you_mean, fold, listing
from sheetpress.model.problem import UsageError
from sheetpress.model.question import Answer, Bookmaker, OddsOption, Question
from sheetpress.model.table import Table
from sheetpress.rules.chance import Distribution, percent, signed
from sheetpress.systems.asking import exactly, number, refuse_together
from sheetpress.systems.happy_fun import tables
from sheetpress.systems.happy_fun.dice import DICE
from sheetpress.systems.happy_fun.figures import (
    HEALTH_SOAK,
    INCAPACITATED,
    LADDER,
    RANKS,
    TOKEN_BONUS,
    TOP_RANK,
    WOUNDS,
    rank_text,
)
from sheetpress.systems.happy_fun.odds import contest, damage, kills, task, wound_for

_MOST_BONUS = 20
_SPELLINGS = {
    fold(spelling): rung.rank
    for rung in LADDER.values()
    for spelling in (str(rung.rank), rung.name, str(rung))
}


@dataclass(frozen=True)
class _Try:
    dice: str
    rank: int
    bonus: int
    token: bool

    @property
    def total(self) -> int:
        return self.rank + self.bonus + TOKEN_BONUS * self.token

    def against(self, what: str) -> str:
        bonus = f" at {signed(self.bonus)}" if self.bonus else ""
        token = " with a token" if self.token else ""
        return f"{rank_text(self.rank)}{bonus}{token} against {what}, {self.dice}"


def answer(question: Question) -> Answer:
    refuse_together(question, "against", "defense")
    refuse_together(question, "difficulty", "against", "defense", "health", "damage", "wounds")
    dice = _dice(question.get("dice", "4dF"))
    rank, difficulty, health = (_rank(question, name) for name in ("rank", "difficulty", "health"))
    foe = _rank(question, "against") or _rank(question, "defense")
    bonus = number(question, "bonus", -_MOST_BONUS, _MOST_BONUS) or 0
    bonus += number(question, "expertise", 0, 2) or 0
    token = "token" in question
    harm = [name for name in ("health", "wounds", "damage") if name in question]
    if rank and difficulty:
        return _task(_Try(dice, rank, bonus, token), difficulty)
    if rank and foe:
        attack = _Try(dice, rank, bonus, token)
        if "wounds" in harm:
            return _wounds(attack, foe, health)
        return _damage(attack, foe, health, "damage" in harm) if harm else _contest(attack, foe)
    if question.keys() - {"dice"} == {"damage"}:
        return Answer(tables=(tables.damage_odds(dice),))
    if harm:
        raise UsageError(f"--{harm[0]} needs the attack's --rank and the defence, as --against")
    ranks, lift = [rank] if rank else RANKS, bonus + TOKEN_BONUS * token
    if foe:
        return Answer(tables=(tables.opposed(dice, ranks, [foe], lift),))
    return Answer(tables=(tables.odds(dice, ranks, [difficulty] if difficulty else RANKS, lift),))


def _rank(question: Question, name: str) -> int | None:
    if name not in question:
        return None
    text = question[name]
    if fold(text) not in _SPELLINGS:
        cure = did_you_mean(text, (rung.name for rung in LADDER.values()))
        cure = cure or f"; give 1 to {TOP_RANK}, or a name such as Good"
        raise UsageError(f'--{name}: "{text}" is not a rank{cure}')
    return _SPELLINGS[fold(text)]


def _dice(text: str) -> str:
    names = {fold(name): name for name in DICE} | {"d100": "d%", "none": "diceless"}
    if fold(text) not in names:
        raise UsageError(f'--dice: the game has no "{text}"; use {listing(DICE, "or")}')
    return names[fold(text)]


def _task(attempt: _Try, difficulty: int) -> Answer:
    chances = {"success": task(attempt.dice, attempt.total, difficulty)}
    line = (
        f"{attempt.against(f'difficulty {rank_text(difficulty)}')}: {exactly(chances['success'])}"
    )
    if not attempt.token:
        chances["with_token"] = task(attempt.dice, attempt.total + TOKEN_BONUS, difficulty)
        line += f"; with a token, {exactly(chances['with_token'])}"
    return Answer(f"{line}.", chances)


def _contest(attempt: _Try, foe: int) -> Answer:
    ends = contest(attempt.dice, attempt.total, foe)
    return Answer(
        f"{attempt.against(rank_text(foe))}: wins {percent(ends.win, 1)}, "
        f"ties {percent(ends.tie, 1)}, loses {percent(ends.lose, 1)}.",
        {"win": ends.win, "tie": ends.tie, "lose": ends.lose},
    )


def _damage(attack: _Try, defence: int, health: int | None, spread: bool) -> Answer:
    dealt = damage(attack.dice, attack.total, defence)
    chances = {"hit": dealt.at_least(1)}
    line = (
        f"{attack.against(rank_text(defence))}: hits {percent(chances['hit'], 1)}, "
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
    dealt = damage(attack.dice, attack.total, defence, health - HEALTH_SOAK if health else 0)
    marks = dealt.map(lambda amount: wound.least_damage if (wound := wound_for(amount)) else 0)
    rows = tuple((wound.name, percent(marks.exactly(wound.least_damage), 1)) for wound in WOUNDS)
    note = f"House rule: (Health − {HEALTH_SOAK}) comes off each hit." if health else ""
    chances = {
        "wound": dealt.at_least(1),
        "incapacitate": dealt.at_least(INCAPACITATED.least_damage),
    }
    return Answer(
        f"{attack.against(rank_text(defence))}: wounds {percent(chances['wound'], 1)}, "
        f"incapacitates or worse {percent(chances['incapacitate'], 1)}.",
        chances,
        (Table("The wound from one attack", ("Wound", "Chance"), rows, note),),
    )


BOOKMAKER = Bookmaker(
    options=(
        OddsOption("rank", "RANK", "The rank that is rolled: 6, or Good.", ("attack",)),
        OddsOption("difficulty", "N", "The rank to meet.", ("target",)),
        OddsOption("against", "N", "The opponent's rank.", ("vs",)),
        OddsOption("defense", "RANK", "The same as --against.", ("defence",)),
        OddsOption("bonus", "N", "Add this to the result.", ("modifier",)),
        OddsOption("expertise", "N", "Add an expertise of 1 or 2."),
        OddsOption("token", "", "Spend a story token."),
        OddsOption("dice", "DICE", f"{listing(DICE, 'or')}.  [default: 4dF]"),
        OddsOption("damage", "", "Show the spread of damage."),
        OddsOption("health", "RANK", "The target's Health, for the chance to kill."),
        OddsOption("wounds", "", "Use the wound track."),
    ),
    examples=(
        "--rank good --difficulty great",
        "--rank 6 --against 4 --health 3",
        "--dice 3d6",
    ),
    answer=answer,
)
