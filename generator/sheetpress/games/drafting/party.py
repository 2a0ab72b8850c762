"""Drafts a party for any game, from its fields, its checks and its `draft`."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.games.checks import broken_checks
from sheetpress.games.drafting.choices import Chooser, NoChoiceError
from sheetpress.games.drafting.people import Drafter
from sheetpress.games.drafting.search import Search, Standard, Trial, Values
from sheetpress.games.drafting.slots import FieldPath, Slot
from sheetpress.games.fields import TEXTS, Field
from sheetpress.games.game import Game
from sheetpress.games.mistakes import CANNOT_DRAFT
from sheetpress.games.records import Record, Records
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Node, Place
from sheetpress.model.text.names import counted, fold

Data = dict[str, Any]
_FRESH_STARTS = 5


class Party:
    """Its methods raise ProblemsError."""

    def __init__(self, played: Game, campaign: Entry | None, count: int, seed: int) -> None:
        game, library, self._view = played.definition, played.library, played.character
        self._thorough = False
        self._game, self._library, self._campaign, self._count = game, library, campaign, count
        self._kind = game.kinds["character"]
        self._drafter = Drafter(campaign, library, seed, game.name)
        self._chooser = Chooser(game, library, self._drafter, count)
        # Its own, so that the formulas which fail for rejected drafts are not the project's.
        self._records = Records(game, library)
        self._standard = Standard()
        self._made: list[Data] = []

    def drafted(self) -> list[Data]:
        names = self._told("name")
        people = self._drafter.people(self._count, names and self._drafter.shuffled(names))
        stories = [person.story for person in people]
        for key in ("concept", "quote"):
            texts = self._told(key)
            for seat, story in enumerate(stories if (key,) in self._chooser.hints else ()):
                if texts:
                    story[key] = self._chooser.in_turn((key,), texts, seat)[0]
                else:
                    story.pop(key, None)
        for name in ("image", "icon"):
            if self._kind.fields[name].required:
                raise self._refusal(f'every character needs an "{name}", which cannot be made up')
        for seat, start in enumerate(stories):
            self._chooser.calling = people[seat].calling
            try:
                self._made.append(self._character(seat, start))
            except NoChoiceError as error:
                raise self._refusal(f"no character can be drafted: {error}") from None
        return [self._as_written(data) for data in self._made]

    def _told(self, key: str) -> list[str]:
        hint, blank = self._chooser.hints.get((key,)), self._record({})
        return (hint and self._chooser.listed(hint.values, self._kind.fields[key], blank)) or []

    def _character(self, seat: int, story: Data) -> Data:
        trials: list[Trial] = []
        for turn in range(_FRESH_STARTS):
            trial = self._searched(seat + turn * (1 + self._count // 2), story)
            if not (trial.faults or self._thorough or self._passes_check(trial.record)):
                self._thorough = True
                trial = self._searched(seat, story)
            trials.append(trial)
            best = min(trials, key=lambda trial: trial.rank)
            if best.rank[:2] == (0, 0) or (not best.faults and turn) or self._records.exhausted:
                break
        if best.faults:
            raise self._why_not(best)
        self._standard.measures = self._standard.measures or dict(best.measures)
        assert best.record.entry
        return dict(best.record.entry.data)

    def _searched(self, seat: int, story: Data) -> Trial:
        slots: list[Slot] = []
        start: Values = {}
        random, steering = self._drafter.random, self._steering()

        def record_of(values: Values) -> Record:
            data = deepcopy(story)
            for place, value in values.items():
                for path, one in slots[place].written(value):
                    _put(data, path, one)
            return self._record(data)

        # What the choices for other fields depend on is chosen first, and then left alone.
        for path in sorted(self._chooser.fields, key=lambda path: path not in steering):
            if self._kind.fields[path[0]].shared and path[0] in story:
                continue
            if slot := self._chooser.slot(path, record_of(start), seat):
                if slot.free:
                    start[len(slots)] = slot.first(random)
                slots.append(slot)
        fixed = {place for place, slot in enumerate(slots) if slot.path in steering}
        objections = partial(self._objections, slots)
        return Search(slots, record_of, objections, self._standard, random).best(start, fixed)

    def _objections(self, slots: Sequence[Slot], record: Record) -> int:
        """Whether somebody plays just the same, and if need be, whatever else `check` finds."""
        assert record.entry
        free = (slot for slot in slots if self._standard.is_free(slot))
        names = {p[0] for slot in free if slot.field.type not in TEXTS for p in slot.paths}
        own = _essence(record.entry.data, names)
        is_taken = bool(names) and any(own == _essence(other, names) for other in self._made)
        return is_taken + (len(self._view(record).problems) if self._thorough else 0)

    def _passes_check(self, record: Record) -> bool:
        """This works out its tracks and rolls too, which is too slow to do at every try."""
        assert record.entry
        self._records.failures.clear()
        problems = self._view(self._record(dict(record.entry.data))).problems
        return not (problems or self._records.failures)

    def _steering(self) -> set[FieldPath]:
        """The single fields that the formulas of the game's `draft` name."""
        parts = (part for hint in self._kind.draft for part in vars(hint).values())
        trees = (tree for one in parts if isinstance(one, Formula) for tree in one.tree.walk())
        named = {tree.value for tree in trees if tree.op == "field"}
        return {p for p, one in self._chooser.fields.items() if p[0] in named and one.is_single}

    def _record(self, data: Data) -> Record:
        name, source = data.get("name", ""), self._game.place.source
        entry = Entry(self._game.name, "character", name, data, source, Node(None), self._kind)
        return Record(self._records, self._kind, entry, self._records.of(self._campaign))

    def _why_not(self, best: Trial) -> ProblemsError:
        record = best.record
        self._records.exhausted = False
        self._passes_check(record)
        if best.broken:
            check = best.broken[0]
            nearest = "".join(
                f"; at best, {p.message}" for p in [*broken_checks(record, [check])][:1]
            )
            message = f'no character that was tried passes the check "{check.code.name}"{nearest}'
            return self._refusal(message, None if check.clause.trusted else check.test.place(0))
        if failures := self._records.failures:
            return self._refusal(f"no character can be drafted: {failures[0].message}")
        made = counted(len(self._made), "different character")
        return self._refusal(
            f"only {made} could be found; ask for fewer, or add more to choose from"
        )

    def _refusal(self, message: str, place: Place | None = None) -> ProblemsError:
        own = self._campaign.place("name") if self._campaign else self._game.place
        return ProblemsError(CANNOT_DRAFT.at(place or own, message))

    def _as_written(self, data: Data) -> Data:
        """The story first, then the game's fields in their order, with steps under their names."""
        fields = self._kind.fields
        story = {key: value for key, value in data.items() if fields[key].shared}
        own = {key: one for key, one in fields.items() if key in data and key not in story}
        return story | {key: _spelt(one, data[key]) for key, one in own.items()}


def _essence(data: Mapping[str, Any], names: set[str]) -> list[Any]:
    values = (data.get(name) for name in sorted(names))
    return [sorted(map(str, one)) if isinstance(one, list) else one for one in values]


def _put(data: Data, path: FieldPath, value: Any) -> None:
    for step in path[:-1]:
        data = data.setdefault(step, {})
    data[path[-1]] = value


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
