"""An event: a party and a cast under one campaign."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from sheetpress.formulas.values import as_text
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.character import Character
from sheetpress.games.checks import field_place
from sheetpress.games.clause import Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.mistakes import BREAKS_CAMPAIGN, UNEVEN_PARTY
from sheetpress.games.rolls.party_tables import party_tables
from sheetpress.games.sittings import Sitting
from sheetpress.games.stats import field_facts, listed_facts
from sheetpress.games.story import Story
from sheetpress.games.story_checks import story_problems
from sheetpress.games.views import View
from sheetpress.model.problem import Code, Problem
from sheetpress.model.text.language import phrase, say, say_count, say_date
from sheetpress.model.text.names import fold, listing
from sheetpress.model.views.card import Fact
from sheetpress.model.views.rulebook import Rulebook
from sheetpress.model.views.table import Table

Member = TypeVar("Member", bound=Character)

_DETAILS = {
    "date": phrase("Date"),
    "starts": phrase("Starts"),
    "table": phrase("Table"),
    "gm": phrase("Game master"),
}
_NOTHING = "–"


class Event(View, Generic[Member]):
    """`cast`, `story`, `packing`, `cast_table`, `matchups` and the odds give away secrets."""

    member_view: type[Any] = Character

    @cached_property
    def party(self) -> Sequence[Member]:
        """Each member as played in this event's campaign."""
        return tuple(self.member_view(self.game, one) for one in self.values["party"] if one)

    @cached_property
    def cast(self) -> Sequence[Character]:
        """Its characters, then any who only talk or are of other kinds, such as monsters."""
        record, scored = self.values, {one.entry for one in self.cast_characters}
        kinds = ("character", *record.kind.cast_kinds)
        every = (
            next(filter(None, (record.named(kind, name) for kind in kinds)), None)
            for name in self.entry.get("cast", ())
        )
        others = (one for one in every if one and one.entry not in scored)
        return *self.cast_characters, *(Character(self.game, one) for one in others)

    @cached_property
    def companions(self) -> Sequence[Character]:
        """What it and its party name that has a sheet and is no character, such as a crew."""
        library, people = self.game.library, (self.entry, *(one.entry for one in self.party))
        named = dict.fromkeys(entry for one in people for entry in library.named_by(one))
        sheeted = (one for one in named if one.kind != "character" and one.definition.has_sheet)
        return [Character(self.game, self.game.records.of(one, self.campaign)) for one in sheeted]

    @cached_property
    def cast_characters(self) -> Sequence[Member]:
        """Those whom the game's formulas and odds know."""
        return tuple(self.member_view(self.game, one) for one in self.values["cast"] if one)

    @cached_property
    def story(self) -> Story:
        return Story(self, self.party, self.cast)

    @property
    def rulebook(self) -> Rulebook:
        return self.game.rulebook(self.campaign)

    @property
    def packing(self) -> Table:
        lines = self.values.kind.rest.get("packing")
        cases = (case for line in lines or () for case in cases_of(self.values, line))
        rows = [(case.text("item"), case.text("count"), case.text("why")) for case in cases]
        if lines is None:
            why = say("one each, and one for you")
            rows.append((say("Pencils"), str(len(self.party) + 1), why))
        own = self.shared("packing", ())
        rows += [(one.get("name", ""), one.get("count", ""), one.get("why", "")) for one in own]
        listed = {fold(name) for name, *_ in rows}
        props = (one for one in self.story.handouts if not (one.copies or fold(one.name) in listed))
        rows += [(one.name, "", say("Handout {number}", number=one.number)) for one in props]
        columns = (say("Bring"), say("How many"), say("Why"))
        return Table(say("What to pack"), columns, tuple(rows), self._rest.text("packing_note"))

    @property
    def party_table(self) -> Table:
        """A row for each member; `.turned` gives each a column."""
        return self._roster(say("The party"), self.party)

    @property
    def cast_table(self) -> Table:
        return self._roster(say("The cast"), self.cast_characters)

    @property
    def odds(self) -> Table:
        """Chances for each player (a column): against each of the cast, or at each roll."""
        empty = Table(say("The party against the cast"), (say("Against"),), ())
        return next(iter(self.roll_odds), empty)

    @cached_property
    def roll_odds(self) -> tuple[Table, ...]:
        """The party's chances at the game file's rolls, and against the cast at opposed ones."""
        party, cast = ([one.values for one in side] for side in (self.party, self.cast_characters))
        rolls = self.game.definition.rolls.values()
        return tuple(table for roll in rolls for table in party_tables(party, cast, roll))

    @property
    def matchups(self) -> tuple[Table, ...]:
        """The same in full: a table for each of the cast, with a row for each player."""
        return ()

    def facts_beyond_table(self, member: Member) -> list[Fact]:
        """The words and lists, such as expertise, that `party_table` has no column for."""
        kind, columns = member.values.kind, self._party_columns
        if lines := kind.rest.get("roster_lines"):
            return list(listed_facts(member.values, lines))
        fields = (
            one
            for one in (kind.own_fields if kind.rest.get("roster") else ())
            if (one.many or one.keys or one.type == "text")
            and not (one.names_entries or one.label in columns)
        )
        return [fact for fact in field_facts(fields, member.values) if fact.label not in columns]

    @property
    def facts_beyond_sittings(self) -> list[Fact]:
        return [one for one in self.facts if (one.label, one.value) not in self._sitting_facts]

    @cached_property
    def _sitting_facts(self) -> list[tuple[str, str]]:
        sittings = self.story.sittings
        return [
            (say("Sitting {number}", number=number), _in_a_line(one))
            for number, one in enumerate(sittings if sittings[1:] else (), 1)
        ]

    def has_column(self, label: str) -> bool:
        """Whether `party_table` has one with this heading."""
        return label in self._party_columns

    @cached_property
    def _party_columns(self) -> tuple[str, ...]:
        return self.party_table.columns

    def _usual_facts(self, known: KindDefinition | None) -> Iterator[Fact]:
        hours, sittings = self.values["hours"], self.story.sittings
        values = [
            (say("Convention"), self.shared("convention")),
            *(_details(sittings[0]).items() if len(sittings) == 1 else self._sitting_facts),
            (say("Length"), hours and say_count("{count} hour", "{count} hours", hours)),
            (say("Seats"), len(self.party)),
            (say("Campaign"), self.campaign and self.campaign.name),
        ]
        yield from (Fact(label, str(value)) for label, value in values if value)
        yield from self._field_facts(self._is_fact, None)

    def _roster(self, title: str, characters: Sequence[Member]) -> Table:
        rest = self.game.definition.kinds["character"].rest
        lines = rest.get("roster")
        each = [
            _by_label(listed_facts(one.values, lines, _NOTHING) if lines else one.facts)
            for one in characters
        ]
        if lines and not characters:
            blank = self.game.records.blank(self.game.definition.kinds["character"])
            each = [{fact.label: "" for fact in listed_facts(blank, lines, "")}]
        labels = _merged([list(facts) for facts in each])
        rows = tuple(
            (one.name, *(facts.get(label, _NOTHING) for label in labels))
            for one, facts in zip(characters, each, strict=False)
        )
        return Table(title, (say("Character"), *labels), rows, rest.get("roster_note", ""))

    def _problems(self) -> Iterator[Problem]:
        if self.entry.get("campaign"):
            for member in self.party:
                yield from self._seat_problems(member)
        yield from super()._problems()
        yield from story_problems(self.story)
        uneven = (self._uneven(rule) for rule in self.values.kind.rest.get("even", ()))
        yield from islice(filter(None, uneven), 1)

    def _seat_problems(self, member: Character) -> Iterator[Problem]:
        place = field_place(self.entry, ("party",), member.name)
        problems = list(member.campaign_problems)
        if self.game.records.campaign_of(member.entry) is self.campaign:
            # The character reports them all; one is enough to show that the event cannot run.
            problems = [problem for problem in problems if problem.severity == "error"][:1]
        for problem in problems:
            own = Code(problem.code, problem.severity, problem.meaning)
            code = BREAKS_CAMPAIGN if problem.severity == "error" else own
            yield code.at(place, f"in {self.name}, {problem.message}")

    def _uneven(self, rule: Clause) -> Problem | None:
        """A warning if the strongest is more than `within` times the weakest."""
        by_strength: dict[Any, list[Case]] = defaultdict(list)
        for case in cases_of(self.values, rule):
            if (strength := case.value("formula")) is not None:
                by_strength[strength].append(case)
        if len(by_strength) < 2:
            return None
        least, most = min(by_strength), max(by_strength)
        any_case = by_strength[most][0]
        if "within" in rule.settings and most <= least * (any_case.value("within") or 1):
            return None
        weakest, strongest = (
            f"{listing((as_text(case.item) for case in by_strength[end]), most=3)} "
            f"{'has' if len(by_strength[end]) == 1 else 'have'} "
            + any_case.text("shown", as_text(end), value=end)
            for end in (least, most)
        )
        cure = any_case.text("cure", "give them all the same")
        message = f"the party of {self.name} is uneven: {strongest}, but {weakest}; {cure}"
        return UNEVEN_PARTY.at(self.entry.place("party", key=True), message)

    def _print_everything(self) -> None:
        super()._print_everything()
        _ = self.packing, self.party_table, self.cast_table


def _details(sitting: Sitting) -> dict[str, str]:
    return {say(label): say_date(getattr(sitting, key)) for key, label in _DETAILS.items()}


def _in_a_line(one: Sitting) -> str:
    table = say("Table") + f" {one.table}" if one.table[:1].isdigit() else one.table
    return " · ".join(filter(None, (one.day, one.begins, table, one.gm)))


def _by_label(facts: Iterable[Fact]) -> dict[str, str]:
    """A skill may have the name of a field, and both are kept."""
    values: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        values[fact.label].append(fact.value)
    return {label: "; ".join(some) for label, some in values.items()}


def _merged(lists: Sequence[list[str]]) -> list[str]:
    """Each label once. One that the earlier lists lack goes before the next that they have."""
    merged: list[str] = []
    for labels in lists:
        place = len(merged)
        for label in reversed(labels):
            if label in merged:
                place = merged.index(label)
            else:
                merged.insert(place, label)
    return merged


AnyEvent = Event[Character]
