"""Drafts a party: of the characters that the procedure makes, an even and varied set."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from sheetpress.games.cases import cases_of
from sheetpress.games.checks import broken_checks
from sheetpress.games.drafting.choosing import Dealer, shuffled
from sheetpress.games.drafting.limits import room
from sheetpress.games.drafting.plan import Plan, likeness
from sheetpress.games.drafting.procedure import Draft, Procedure
from sheetpress.games.drafting.setting import setting_of
from sheetpress.games.drafting.words import BONDS
from sheetpress.games.fields import TEXTS, Field
from sheetpress.games.game import Game
from sheetpress.games.mistakes import CANNOT_DRAFT
from sheetpress.games.records import Record, Records
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.names import counted, fold

Data = dict[str, Any]
_CANDIDATES, _EFFORT_A_SEAT, _FEW = 100, 400, 3


def plan_for(game: Game) -> Plan:
    entries = (one for one in game.library.entries if one.system == game.name)
    return Plan(game, (one for one in entries if not game.library.is_secret(one)))


class Party:
    """Its methods raise ProblemsError."""

    def __init__(self, game: Game, plan: Plan, campaign: Entry | None, seed: int) -> None:
        self._game, self._plan, self._campaign, self._seed = game, plan, campaign, seed
        # Its own, so that the formulas which fail for rejected drafts are not the project's.
        self._records = Records(game.definition, game.library)
        # A name shared with any entry or page would make a [[link]] to that one ambiguous.
        taken = {fold(entry.name) for entry in game.library.entries}
        taken |= {fold(page.title) for page in game.library.pages}
        setting, random = setting_of(plan, campaign, self._spoilers()), Random(f"party {seed}")
        self._procedure = Procedure(plan, setting, self._records.of(campaign), taken, random.random)
        self._made: list[Draft] = []

    def drafted(self, count: int) -> list[Data]:
        dealers = [partial(self._in_turn, seat, count) for seat in range(count)]
        for deal in dealers:
            self._made.append(self._chosen(self._candidates(deal)))
            self._procedure.taken.add(fold(self._made[-1].data["name"]))
        party = [draft.data for draft in self._made]
        has_bonds = count > 1 and any(step.made_up == "bonds" for step in self._plan.steps)
        for seat, deal in enumerate(dealers if has_bonds and self._procedure.setting.style else ()):
            friend = party[(seat + 1) % count]["name"]
            party[seat]["bonds"] = [deal("bonds", BONDS)[0].format(friend)]
        fields = sorted(self._game.kinds["character"].fields.values(), key=lambda f: not f.shared)
        return [{f.name: _spelt(f, one[f.name]) for f in fields if f.name in one} for one in party]

    def _in_turn(self, seat: int, seats: int, purpose: str, *piles: Sequence[Any]) -> list[Any]:
        """All seats share out one shuffled stock. Each takes its own share, then the others'."""
        rounds, start = divmod(seat, sum(map(len, piles)) or 1)
        random = Random(f"{self._seed} {purpose} {rounds}").random
        stock = [one for pile in piles for one in shuffled(pile, random)]
        places = (*range(start, len(stock), seats), *range(start, len(stock)), *range(start))
        return [stock[place] for place in dict.fromkeys(places)]

    def _chosen(self, candidates: Iterator[Draft]) -> Draft:
        """The first seat takes a middling character, and each other the nearest match to that."""
        if not self._made:
            some = sorted(islice(candidates, 3), key=lambda one: sum(self._measures(one).values()))
            return some[(len(some) - 1) // 2]
        standard, found = self._measures(self._made[0]), []
        for draft in candidates:
            gap = sum(abs(size - standard[key]) for key, size in self._measures(draft).items())
            found.append((gap, draft))
            if not gap:
                break
        return min(found, key=lambda pair: pair[0])[1]

    def _candidates(self, deal: Dealer) -> Iterator[Draft]:
        """At least one. Each is legal, and plays differently from those who are seated."""
        others, effort, legal = list(map(_essence, self._made)), 0, list[Data]()
        for _ in range(_CANDIDATES):
            draft = self._procedure.character(deal)
            effort += self._procedure.effort
            if draft.faults or (draft.data not in legal and self._problems(draft)):
                if not legal:
                    raise self._why_not(draft)
            elif (own := _essence(draft)) and own in others:
                deal = self._procedure.by_chance
            else:
                legal.append(draft.data)
                yield draft
            # If the first few are the same, the deal has left nothing to chance.
            if legal and (effort > _EFFORT_A_SEAT or legal == [draft.data] * _FEW):
                return
        if not legal:
            made = counted(len(self._made), "different character")
            raise self._refusal(
                f"only {made} could be found; ask for fewer, or add more to choose from"
            )

    def _measures(self, draft: Draft) -> dict[Hashable, float]:
        """What is left of its budgets, the size of what they do not pay for, and its `even`."""
        record, budgets = draft.record, self._plan.budgets
        paid = set[str]().union(*(budgets[one] for one in budgets if room(record, one) is not None))
        unpaid = [one for one in draft.parts if one.step.top not in paid]
        measures = defaultdict[Hashable, float](float)
        for part in unpaid:
            measures[likeness(part.step.field)] += sum(n for _, n in part.held if part.is_ranked)
        if _is_rolled(draft):
            return measures  # the rest may follow from the dice, which are not to be evened out
        measures.update([("left", draft.left), *((part.step, len(part.held)) for part in unpaid)])
        event = Record(self._records, self._game.kinds["event"], None, record.campaign)
        event["party"] = [record]
        for rule in event.kind.rest.get("even", ()):
            measures[rule] = sum(case.value("formula") or 0 for case in cases_of(event, rule))
        return measures

    def _problems(self, draft: Draft) -> list[str]:
        """All that `check` finds, in its tracks and rolls too."""
        records, old = self._records, draft.record
        records.exhausted, records.failures = False, []
        view = self._game.character(Record(records, old.kind, old.entry, old.campaign))
        lacking = (n for n in ("image", "icon") if old.kind.fields[n].required)
        found = [one.message for one in (*view.problems, *records.failures)]
        return found + [f'each needs an "{name}", which cannot be made up' for name in lacking]

    def _why_not(self, draft: Draft) -> ProblemsError:
        reasons = self._problems(draft)
        if short := next((one for one in draft.parts if len(one.held) < one.counts[0]), None):
            field, needed, found = short.step.field, short.counts[0], len(short.held)
            kind = self._game.kinds.get((field.keys or field).kind)
            cure = f"add {kind.plural_label}" if kind else 'give more to choose from under "draft"'
            reasons = [f'"{field.name}" needs {needed} to choose from, but has {found}; {cure}']
        elif problem := next(broken_checks(draft.record, draft.broken), None):
            check, nearest = draft.broken[0], f"at best, {problem.message}"
            message = f'no character that was tried passes the check "{problem.code}"; {nearest}'
            return self._refusal(message, None if check.clause.trusted else check.test.place(0))
        return self._refusal(": ".join(("no character can be drafted", *reasons[:1])))

    def _refusal(self, message: str, place: Place | None = None) -> ProblemsError:
        own = self._campaign.place("name") if self._campaign else self._game.definition.place
        return ProblemsError(CANNOT_DRAFT.at(place or own, message))

    def _spoilers(self) -> set[str]:
        """What only the game master's characters have, which would spoil their surprise."""
        library, held = self._game.library, {True: set[str](), False: set[str]()}
        for one in library.all("character", self._game.name):
            if not one.builtin or (self._campaign and self._campaign.builtin):
                named = one.definition.references(one)
                held[library.is_secret(one)].update(fold(other.name) for other in named)
        return held[True] - held[False]


def _essence(draft: Draft) -> list[list[str]]:
    """How it plays. Nothing, if it has only texts, or if dice may make two alike."""
    parts = (one for one in draft.parts if one.step.field.type not in TEXTS and one.held)
    return [] if _is_rolled(draft) else [sorted(map(str, one.held)) for one in parts]


def _is_rolled(draft: Draft) -> bool:
    return any(one.step.roll and one.step.field.type not in TEXTS for one in draft.parts)


def _spelt(field: Field, value: Any, single: bool = False) -> Any:
    """With steps under their names."""
    if field.keys and not single:
        is_ladder = field.is_score and not field.keys.choices and len(value) > 6
        names = sorted(value, key=lambda name: (-value[name], fold(name))) if is_ladder else value
        return {name: _spelt(field, value[name], True) for name in names}
    if field.many and not single:
        return [_spelt(field, one, True) for one in value]
    if field.fields:
        return {key: _spelt(one, value[key]) for key, one in field.fields.items() if key in value}
    return field.scale.steps.get(value, value) if field.scale else value
