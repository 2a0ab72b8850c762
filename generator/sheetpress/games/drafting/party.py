"""Drafts a party: of the characters that the procedure makes, an even and varied set."""

from collections import Counter
from collections.abc import Hashable, Iterator
from random import Random
from typing import Any

from sheetpress.games.checks import broken_checks
from sheetpress.games.drafting.distance import room
from sheetpress.games.drafting.plan import Plan, likeness
from sheetpress.games.drafting.procedure import Draft, Procedure
from sheetpress.games.drafting.seat import Chance, Seat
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
_CANDIDATES, _EFFORT_A_SEAT = 100, 400
_TO_SET_THE_STANDARD = 3


def plan_for(game: Game) -> Plan:
    library = game.library
    entries = (one for one in library.entries if one.system == game.name)
    return Plan(game, (one for one in entries if not library.is_secret(one)))


class Party:
    """Its methods raise ProblemsError."""

    def __init__(self, game: Game, plan: Plan, campaign: Entry | None, seed: int) -> None:
        self._game, self._plan, self._campaign, self._seed = game, plan, campaign, seed
        library, self._random = game.library, Random(f"party {seed}").random
        # Its own, so that the formulas which fail for rejected drafts are not the project's.
        self._records = Records(game.definition, library)
        self._setting = setting_of(plan, campaign, self._spoilers())
        # A name shared with any entry or page would make a [[link]] to that one ambiguous.
        self._taken = {fold(entry.name) for entry in library.entries}
        self._taken |= {fold(page.title) for page in library.pages}
        played = self._records.of(campaign)
        self._procedure = Procedure(plan, self._setting, played, self._taken, self._random)
        self._made: list[Draft] = []

    def drafted(self, count: int) -> list[Data]:
        for name in ("image", "icon"):
            if self._plan.kind.fields[name].required:
                raise self._refusal(f'every character needs an "{name}", which cannot be made up')
        for number in range(count):
            self._made.append(self._chosen(Seat(number, count, self._lots)))
            self._taken.add(fold(self._made[-1].data["name"]))
        party = [draft.data for draft in self._made]
        if count > 1 and self._setting.style and "bonds" in (s.made_up for s in self._plan.steps):
            for number, data in enumerate(party):
                bond, *_ = Seat(number, count, self._lots).in_turn("bonds", BONDS)
                data["bonds"] = [bond.format(party[(number + 1) % count]["name"])]
        return list(map(self._as_written, party))

    def _lots(self, purpose: str) -> Chance:
        """The same for every seat, so that they share out one shuffled stock."""
        return Random(f"{self._seed} {purpose}").random

    def _chosen(self, seat: Seat) -> Draft:
        """The first seat takes a middling character, and each other the nearest match to that."""
        candidates = self._candidates(seat)
        if any(step.roll and step.field.is_score for step in self._plan.steps):
            return next(candidates)  # to choose among them would even out the dice
        if not self._made:
            some = [one for _, one in zip(range(_TO_SET_THE_STANDARD), candidates, strict=False)]
            return sorted(some, key=lambda one: (one.left, self._measures(one).total()))[
                len(some) // 2
            ]
        standard, found = self._measures(self._made[0]), []
        for draft in candidates:
            own = self._measures(draft)
            found.append((sum(abs(own[key] - standard[key]) for key in own | standard), draft))
            if not found[-1][0]:
                break
        return min(found, key=lambda pair: pair[0])[1]

    def _candidates(self, seat: Seat) -> Iterator[Draft]:
        """At least one. Each is legal, and plays differently from those who are seated."""
        others, effort, has_any = list(map(_essence, self._made)), 0.0, False
        for _ in range(_CANDIDATES):
            draft = self._procedure.character(seat)
            effort += self._procedure.effort
            if draft.faults or self._problems(draft):
                if has_any:
                    return
                raise self._why_not(draft)
            if (own := _essence(draft)) and own in others:
                seat = Seat.anywhere(self._random)
                continue
            has_any = True
            yield draft
            if effort > _EFFORT_A_SEAT:
                break
        if not has_any:
            made = counted(len(self._made), "different character")
            raise self._refusal(
                f"only {made} could be found; ask for fewer, or add more to choose from"
            )

    def _measures(self, draft: Draft) -> Counter[Hashable]:
        """What is left of its budgets, the size of what they do not pay for, and its `even`."""
        record, budgets = draft.record, self._plan.budgets
        paid = set[str]().union(*(budgets[one] for one in budgets if room(record, one) is not None))
        measures: Any = Counter(left=draft.left)
        for part in (one for one in draft.parts if one.step.top not in paid):
            measures[part.step] = len(part.held)
            if part.is_ranked:
                measures[likeness(part.step.field)] += sum(value for _, value in part.held)
        event = Record(self._records, self._game.kinds["event"], None, record.campaign)
        event["party"] = [record]
        for rule in event.kind.rest.get("even", ()):
            measures[rule] = sum(case.value("formula") or 0 for case in event.cases(rule))
        return Counter(measures)

    def _problems(self, draft: Draft) -> list[str]:
        """All that `check` finds, in its tracks and rolls too."""
        failures, old = self._records.failures, draft.record
        self._records.exhausted = False
        failures.clear()
        view = self._game.character(Record(self._records, old.kind, old.entry, old.campaign))
        return [one.message for one in (*view.problems, *failures)]

    def _why_not(self, draft: Draft) -> ProblemsError:
        problems = self._problems(draft)
        if short := next((part for part in draft.parts if part.is_short), None):
            field, needed = short.step.field, short.counts[0]
            kind = self._game.kinds.get((field.keys or field).kind)
            cure = f"add {kind.plural_label}" if kind else 'give more to choose from under "draft"'
            problems = [
                f'"{field.name}" needs {needed} to choose from, but has {len(short.held)}; {cure}'
            ]
        elif draft.broken:
            check = draft.broken[0]
            nearest = "".join(
                f"; at best, {p.message}" for p in [*broken_checks(draft.record, [check])][:1]
            )
            message = f'no character that was tried passes the check "{check.code.name}"{nearest}'
            return self._refusal(message, None if check.clause.trusted else check.test.place(0))
        return self._refusal(": ".join(("no character can be drafted", *problems[:1])))

    def _refusal(self, message: str, place: Place | None = None) -> ProblemsError:
        own = self._campaign.place("name") if self._campaign else self._plan.game.place
        return ProblemsError(CANNOT_DRAFT.at(place or own, message))

    def _spoilers(self) -> frozenset[str]:
        library, held = self._game.library, {True: set[str](), False: set[str]()}
        for one in library.all("character", self._game.name):
            if not one.builtin or (self._campaign and self._campaign.builtin):
                held[library.is_secret(one)].update(
                    fold(r.name) for r in one.definition.references(one)
                )
        return frozenset(held[True] - held[False])

    def _as_written(self, data: Data) -> Data:
        """The story first, then the game's fields in their order, with steps under their names."""
        fields = sorted(
            self._game.kinds["character"].fields.values(), key=lambda one: not one.shared
        )
        return {one.name: _spelt(one, data[one.name]) for one in fields if one.name in data}


def _essence(draft: Draft) -> list[list[str]]:
    """How it plays. Nothing, if it has only texts, or if dice may make two alike."""
    parts = [one for one in draft.parts if one.step.field.type not in TEXTS and one.held]
    is_rolled = any(one.step.roll for one in parts)
    return [] if is_rolled else [sorted(map(str, one.held)) for one in parts]


def _spelt(field: Field, value: Any, single: bool = False) -> Any:
    if field.keys and not single:
        is_ladder = field.is_score and not field.keys.choices and len(value) > 6
        names = sorted(value, key=lambda name: (-value[name], fold(name))) if is_ladder else value
        return {name: _spelt(field, value[name], True) for name in names}
    if field.many and not single:
        return [_spelt(field, one, True) for one in value]
    if field.fields:
        return {key: _spelt(one, value[key]) for key, one in field.fields.items() if key in value}
    return field.scale.steps.get(value, value) if field.scale else value
