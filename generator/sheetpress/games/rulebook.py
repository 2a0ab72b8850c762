"""A game's figures, tables, house rules and summary, as one campaign plays them."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from sheetpress.formulas.printing import said
from sheetpress.formulas.values import Lookup, Thing, as_text
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import Clause
from sheetpress.games.records import Record
from sheetpress.games.stats import field_text, stat
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.language import (
    say,
    say_as,
)
from sheetpress.model.views.rulebook import HouseRule, Topic
from sheetpress.model.views.scale import Scale
from sheetpress.model.views.table import Table

TableMakers = dict[str, Callable[[], Table]]
_NOTHING = "–"


def house_rules(campaign: Record, every: bool = False) -> dict[str, HouseRule]:
    """Those in force, or `every` one, with the campaign's own wording where it has any."""
    rules, own = {}, campaign.entry.get("house_rules", {}) if campaign.entry else {}
    for key, clause in campaign.records.game.house_rules.items():
        case = Case(campaign, clause)
        if every or any(cases_of(campaign, clause)):
            text = " ".join(own[key].split()) if key in own else case.text("text")
            set_by = as_text(campaign) if key in own or case.value("changed") else ""
            rules[key] = HouseRule(key, case.text("title", campaign.words.label(key)), text, set_by)
    return rules


def figures(campaign: Record) -> dict[str, Callable[[], str]]:
    """The game's own, and the campaign's public numbers and words."""
    kind = campaign.kind
    fields = (one for one in kind.own_fields if one.is_single and campaign[one.name] is not None)
    makers = {one.name: partial(field_text, one, campaign[one.name]) for one in fields}
    return makers | {name: partial(_figure, campaign, name) for name in kind.shown_derived}


def tables(campaign: Record, rules: Mapping[str, HouseRule]) -> TableMakers:
    """Each scale and table as it stands, unless the `reference` has one of its name."""
    game = campaign.records.game
    makers: TableMakers = {name: partial(_scale_table, one) for name, one in game.scales.items()}
    makers |= {
        name: partial(_plain_table, name, table, game.words)
        for name, table in game.tables.items()
        if isinstance(table, Lookup)
    }
    makers |= {name: partial(_reference, campaign, one) for name, one in game.reference.items()}
    return makers | ({"house_rules": partial(_house_rules_table, rules)} if rules else {})


def summary(
    campaign: Record, by_name: Mapping[str, Table], rules: Mapping[str, HouseRule]
) -> Iterator[Topic]:
    for topic in campaign.records.game.summary:
        for case in cases_of(campaign, topic):
            table = by_name.get(case.text("table"))
            named = tuple(rules[key] for key in topic.get("house_rules", ()) if key in rules)
            yield Topic(case.text("title"), case.text("text"), table, named)


def _figure(campaign: Record, name: str) -> str:
    return stat(campaign, name).text


def _reference(campaign: Record, clause: Clause) -> Table:
    case = Case(campaign, clause)
    columns = tuple(map(as_text, case.value("columns")))
    rows = tuple(
        tuple(as_text(cell) or _NOTHING for cell in one.value("cells"))
        for row in clause.get("rows")
        for one in cases_of(campaign, row)
    )
    return Table(
        case.text("title", campaign.words.label(clause.name)), columns, rows, case.text("note")
    )


def _scale_table(scale: Scale) -> Table:
    rows = tuple((scale.label(number), scale.figure(number)) for number in reversed(scale.numbers))
    return Table(scale.words.label(scale.name), (say_as("ladder", "Step"), say("Value")), rows)


def _plain_table(name: str, table: Lookup, words: GameWords) -> Table:
    def cells(row: object) -> Mapping[str, object]:
        if isinstance(row, Lookup):
            return {row.key_text(key): value for key, value in row.rows.items()}
        return row if isinstance(row, Thing) else {name: row}

    rows = {table.key_text(key): cells(row) for key, row in table.rows.items()}
    columns = dict.fromkeys(column for row in rows.values() for column in row)
    numbered = any(not isinstance(key, str) for key in table.rows)
    of_numbers = (
        say_as("range of numbers", "For") if table.ranges else say_as("range of numbers", "From")
    )
    return Table(
        words.label(name),
        (of_numbers if numbered else say_as("of a thing", "Name"), *map(words.label, columns)),
        tuple(
            (words.value(key), *(as_text(said(row.get(c), words), _NOTHING) for c in columns))
            for key, row in rows.items()
        ),
    )


def _house_rules_table(rules: Mapping[str, HouseRule]) -> Table:
    rows = tuple((rule.title, rule.text, rule.campaign or "Sheetpress") for rule in rules.values())
    note = say("None of these is by the game's author. A campaign can replace any of them.")
    return Table(say("House rules"), (say("Subject"), say("House rule"), say("Set by")), rows, note)
