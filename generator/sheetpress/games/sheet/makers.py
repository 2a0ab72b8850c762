"""The blocks that take little working out."""

from collections.abc import Iterator
from dataclasses import replace

from sheetpress.formulas.values import as_text
from sheetpress.games.cases import Case
from sheetpress.games.clause import CAMPAIGN, Clause
from sheetpress.games.rolls.tables import odds_title
from sheetpress.games.sheet.blocks import BLANK, SCREEN, Block, Row
from sheetpress.games.sheet.rows import MOST_DOTS, block_rows, padded, scale_of
from sheetpress.games.sheet.subject import Subject
from sheetpress.games.states import played_paths
from sheetpress.games.stats import stat, texts
from sheetpress.games.tracks import Thrown
from sheetpress.model.text.language import all_of, say
from sheetpress.model.text.names import in_words
from sheetpress.model.text.numbers import Number
from sheetpress.model.views.track import ALL, Refills

_USUAL_DOTS = 5


def rows(subject: Subject, case: Case) -> Block:
    return Block(case.clause.name, rows=tuple(block_rows(subject, case)))


def listed(subject: Subject, case: Case) -> Block:
    most, found = subject.value(case, "highest"), block_rows(subject, case)
    dotted = (_with_dots(row, sum(row.dots), most or 1) if row.dots else row for row in found)
    return Block("list", rows=tuple(dotted))


def dots(subject: Subject, case: Case) -> Block:
    """Every row has as many as the highest that there can be, or that there is."""
    found, lines = block_rows(subject, case), case.clause.get("rows")
    fields = filter(None, (subject.kind.shown_fields.get(line.get("show")) for line in lines))
    tops = [one.settings.get("max") for field in fields for one in (field, *field.fields.values())]
    tops += [scale.highest for line in lines if (scale := scale_of(subject.kind, line))]
    most = subject.value(case, "highest") or max(filter(None, tops), default=_USUAL_DOTS)
    most = max([most, *(row.number or 0 for row in found)])
    return Block("dots", rows=tuple(_with_dots(row, row.number or 0, most) for row in found))


def _with_dots(row: Row, filled: Number, most: Number) -> Row:
    every = range(min(int(max(filled, most)), MOST_DOTS))
    return replace(row, dots=tuple(place < int(filled) for place in every))


def rests(subject: Subject, case: Case) -> Block:
    """A row's value says what it does. A character for whom none does anything has none."""
    rested, found = list(dict.fromkeys(_rested(subject))), []
    for rest in subject.game.definition.rests:
        full, empty = (
            [label for name, label, fills in rested if name == rest.name and fills is wanted]
            for wanted in (True, False)
        )
        said = [say("Refills {names}.", names=all_of(full))] if full else []
        said += [say("Clears {names}.", names=all_of(empty))] if empty else []
        own = Case(subject.record.campaign, rest)
        found.append(Row(own.label, " ".join(said), rest.name, note=own.text("note")))
    return Block("rests", rows=tuple(found) if rested or subject.is_blank else ())


def _rested(subject: Subject) -> Iterator[tuple[str, str, bool]]:
    """Each rest with the label of something that it changes, and whether it fills that."""
    character, game = subject.character, subject.game
    for clause in subject.kind.public_tracks.values():
        for track in subject.tracks(clause):
            amounts = track.refills if character else _usual_refills(subject, clause)
            fills = track.start > 0 if character else "start" in clause.settings
            yield from ((name, _by(track.label, amount), fills) for name, amount in amounts)
    if character:
        for _, card in character.held:
            yield from ((name, _by(card.name, amount), True) for name, amount in card.refills)
        resets = {rest.name: rest.get("resets", ()) for rest in game.definition.rests}
        for one in character.states:
            label = f"{one.field.label} ({one.part.label})" if one.part else one.field.label
            for name, _ in one.track.refills:
                is_whole = one.part or one.field.name in resets[name]
                yield name, label if is_whole else one.track.label, one.track.start > 0
        return
    held = {name for field in subject.kind.holding for name in field.kinds_held}
    for kind in (one for one in game.kinds.values() if one.name in held):
        for name, amount in _usual_refills(subject, kind.card) if kind.card else ():
            yield name, _by(in_words(kind.plural_label), amount), True
    for rest in game.definition.rests:
        for path in (one for one in rest.get("resets", ()) if one in played_paths(subject.kind)):
            name, _, part = path.partition(".")
            field = subject.kind.fields[name]
            own = field.state.get(part, field)
            label = f"{field.label} ({own.label})" if part else field.label
            yield rest.name, label, bool(own.default)


def _usual_refills(subject: Subject, owner: Clause) -> Refills:
    """For a blank sheet, which leaves a gap for an amount that is not the same for all."""
    found: dict[str, int | str] = {}
    for clause in owner.get("refill", ()):
        amount: int | str = ALL
        if formula := clause.get("amount"):
            varies = any(tree.op in ("field", "variable") for tree in formula.tree.walk())
            amount = "…" if varies else as_text(subject.record.value(formula, {}))
        if found.setdefault(clause.get("rest"), amount) != amount:
            found[clause.get("rest")] = "…"
    return tuple(found.items())


def _by(label: str, amount: int | str) -> str:
    text = amount.text if isinstance(amount, Thrown) else amount
    return label if amount == ALL else say("{name} by {amount}", name=label, amount=text)


def details(subject: Subject, case: Case) -> Block:
    """Small ones have all of a list on one line. A screen has room for more."""
    block = rows(subject, case)
    if not case.clause.get("small"):
        return block
    lines: list[Row] = []
    for row in block.rows:
        if row.label or not lines or (subject.medium == SCREEN and row.value):
            lines.append(row)
        elif row.value:
            lines[-1] = replace(lines[-1], value=f"{lines[-1].value} · {row.value}")
    return replace(block, rows=tuple(lines))


def sums(subject: Subject, case: Case) -> Block:
    """A row's `step` is how its value was reached. What is no sum has that as its `note`."""

    def explained(row: Row) -> Row:
        if subject.is_blank or row.field not in subject.kind.derived:
            return replace(row, step="")
        one = stat(subject.record, row.field)
        return replace(row, step=one.working, note=row.note or ("" if one.working else one.reason))

    return Block("sums", rows=tuple(map(explained, block_rows(subject, case))))


def tracks(subject: Subject, case: Case) -> Block:
    """A block that is only for the blank sheet has them whether they apply or not."""
    clauses = (subject.kind.tracks[name] for name in case.clause.get("names"))
    if case.clause.get("only") == (BLANK,):
        clauses = (clause.always for clause in clauses)
    found = (track for clause in clauses for track in subject.tracks(clause))
    if case.clause.name == "clocks":
        found = (replace(track, style="clock") for track in found)
    return Block("tracks", tracks=tuple(found))


def story(subject: Subject, case: Case) -> Block:
    """A blank sheet starts with what its entry says of itself."""
    rows, chosen, names = [], subject.chosen, case.clause.get("names")
    if chosen and chosen.kind != CAMPAIGN and "description" in names:
        told = [(chosen.name, chosen.get("description"))]
        told += [(one.label, one.value) for one in texts(subject.game.records.of(chosen))]
        rows += [Row(label, text, is_markdown=True, entry=chosen) for label, text in told if text]
    for name in names:
        field = subject.kind.shown_fields[name]
        value = subject.record[name] if subject.has(name) else ""
        if field.many and value:
            value = "\n".join("- " + item.replace("\n", "\n  ") for item in value)
        if value or (subject.is_blank and name not in ("hook", "notes")):
            rows.append(Row(field.label, value, name, is_markdown=True))
    return Block("story", rows=tuple(rows))


def odds(subject: Subject, case: Case) -> Block:
    """A blank sheet has those of any character."""
    if character := subject.character:
        own = None if case.clause.get("of_rolls") else character.own_odds
        tables = list(character.rolls.tables)
    else:
        book = subject.game.rulebook(subject.record.campaign.entry)
        own, tables = None, [book.tables[name] for name in book.rolls if book.tables[name].rows]
    title = say("Odds") if own or len(tables) != 1 else odds_title(tables[0])
    every = tuple(filter(None, (own, *tables)))
    return Block("odds", own.title if own and not tables else title, tables=every)


def chart(subject: Subject, case: Case) -> Block:
    found = subject.character.odds_chart if subject.character else None
    return Block("chart", found.title if found else "", chart=found)


def text(subject: Subject, case: Case) -> Block:
    text = subject.filled(case, case.clause.get("text"), Block.GAP)
    return Block("text", rows=(Row(value=text, is_markdown=True),) if text else ())


def lines(subject: Subject, case: Case) -> Block:
    count = subject.value(case, "lines") if subject.knows(case.clause.get("lines")) else 3
    return Block("lines", rows=tuple(padded([], count)))


def roller(subject: Subject, case: Case) -> Block:
    return Block("roller", rows=(Row(),))


def blank_cards(subject: Subject, case: Case) -> Block:
    return Block("blank_cards", cards=tuple(filter(None, [subject.game.blank_card])))
