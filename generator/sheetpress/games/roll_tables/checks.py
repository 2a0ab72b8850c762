"""The mistakes in a table: its dice, its ranges, and calls that would never end."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from sheetpress.dice.notation import read_dice
from sheetpress.dice.span import Span
from sheetpress.dice.terms import DiceError
from sheetpress.games import mistakes
from sheetpress.games.roll_tables.ranges import range_text
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.games.roll_tables.table import RollTable, Row, calls_in, means_dice, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.model.text.names import listing

MOST_ROLLS = 100
"""On tables, that one result may take on average."""
_ROUNDS = 5 * MOST_ROLLS
_MOST_NAMED = 10
Calls = list[tuple[Row, Entry, float]]
"""Each call of a table's, with the chance that its row comes up."""


def table_problems(entry: Entry) -> Iterator[Problem]:
    table = table_of(entry)
    for row in table.rows:
        for text in filter(means_dice, calls_in(row.text)):
            yield from _dice_problems(entry, text, entry.place("rows", row.key).find(text))
    faults = list(_dice_problems(entry, entry.get("dice", "0"), entry.place("dice")))
    for row in (row for row in table.rows if not row.spans):
        message = f'"{row.key}" is no range; start the row as in "3:", "2-6:" or "12+:"'
        faults.append(mistakes.BAD_ROLL_TABLE.at(_place(entry, row), message))
    yield from faults or (_range_problems(entry, table) if table.rows else ())


def _dice_problems(entry: Entry, text: str, place: Place) -> Iterator[Problem]:
    try:
        read_dice(text, entry.definition.dice)
    except DiceError as error:
        yield mistakes.BAD_ROLL_TABLE.at(place, f'"{text[:40]}" cannot be rolled: {error.message}')


def _range_problems(entry: Entry, table: RollTable) -> Iterator[Problem]:
    covered = table.totals_by_row
    if not table.dice and sorted(covered.values()) != [[total] for total in table.weights]:
        top = max(end or 0 for row in table.rows for s in row.spans for end in (s.low, s.high))
        message = f'rows under ranges need "dice", such as d{top}; else list them with no ranges'
        yield mistakes.BAD_ROLL_TABLE.at(entry.place("rows", key=True), message)
        return
    dice, owners = entry.get("dice"), dict[int, Row]()
    for row, totals in covered.items():
        if twice := next(([total] for total in totals if total in owners), None):
            message = f'{twice[0]} is in the row "{owners[twice[0]].key}" too; change one range'
            yield mistakes.BAD_ROLL_TABLE.at(_place(entry, row), message)
        elif not totals and not _is_past_the_odds(table, row):
            message = f'{dice} never gives "{row.key}", so only a modifier could reach this row'
            yield mistakes.UNREACHABLE_ROW.at(_place(entry, row), message)
        owners |= dict.fromkeys(totals, row)
    runs = groupby(table.weights, owners.__contains__)
    if gaps := [list(totals) for has_row, totals in runs if not has_row]:
        lacking = listing((range_text((Span(gap[0], gap[-1]),)) for gap in gaps), "or", most=5)
        nearest = owners.get(min(owners, key=lambda one: abs(one - gaps[0][-1]), default=0))
        message = f"{dice} can give {lacking}, but {entry.name} has no row for that"
        cure = 'add one, or widen a range, as in "2-6" or "12+"'
        yield mistakes.BAD_ROLL_TABLE.at(_place(entry, nearest), f"{message}; {cure}")


def _is_past_the_odds(table: RollTable, row: Row) -> bool:
    """Dice that explode can give more than the highest total that is worked out."""
    return bool(
        table.dice and table.dice.is_endless and (row.spans[0].low or 0) > max(table.weights)
    )


def endless_tables(tables: RollTables) -> dict[Entry, Problem]:
    """Those whose results take too many rolls. One that only leads to such a one is not blamed."""
    calls = {entry: _calls(tables, entry) for entry in tables.entries}
    rolls = _average_rolls({entry: own for entry, own in calls.items() if own})
    endless = {entry for entry, number in rolls.items() if number > MOST_ROLLS}
    # Each one's likeliest way to go on too long.
    worst = {
        entry: max(calls[entry], key=lambda call: (call[1] in endless, call[2]))[:2]
        for entry in endless
    }
    found: dict[Entry, Problem] = {}
    for entry in filter(endless.__contains__, calls):
        way = {entry: None}
        while (last := worst[next(reversed(way))][1]) in endless and last not in way:
            way[last] = None
        if last is entry and found.keys().isdisjoint(way):
            names = [one.name for one in way]
            names[_MOST_NAMED:] = ["…"] if names[_MOST_NAMED:] else []
            circle = " → ".join((*names, entry.name))
            message = f"this circle of rolls may never end: {circle}; have more rows call no table"
        elif len(way) == 1 and last not in endless:
            message = f"one result would take more than {MOST_ROLLS} rolls; call fewer tables"
        else:
            continue
        found[entry] = mistakes.ENDLESS_ROLL.at(entry.place("rows", worst[entry][0].key), message)
    return found


def _calls(tables: RollTables, entry: Entry) -> Calls:
    table = table_of(entry)
    named = [(row, tables.find(name)) for row in table.rows for name in calls_in(row.text)]
    chances = table.chances if named else {}
    return [(row, other, chances[row]) for row, other in named if other and chances[row]]


def _average_rolls(calls: Mapping[Entry, Calls]) -> dict[Entry, float]:
    """Each round follows the calls one step further. A circle with no way out adds one a round."""
    rolls = dict.fromkeys(calls, 1.0)
    for _ in range(_ROUNDS):
        before = sum(rolls.values())
        for entry, own in calls.items():
            further = sum(chance * rolls.get(other, 1) for _, other, chance in own)
            rolls[entry] = min(1 + further, 2 * MOST_ROLLS)
        if sum(rolls.values()) - before < 1e-3:
            break
    return rolls


def _place(entry: Entry, row: Row | None) -> Place:
    return entry.place("rows", *([row.key] if row else ()), key=True)
