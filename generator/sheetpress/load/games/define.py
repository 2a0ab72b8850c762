"""Makes a game's definition from what its file says, and finds every mistake in it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import NUMBER, TEXT, UNKNOWN, Type
from sheetpress.formulas.values import Lookup
from sheetpress.games.clause import Clause
from sheetpress.games.definition import ALWAYS, Definition, KindDefinition
from sheetpress.games.fields import Field
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.derived import Key, read_derived
from sheetpress.load.games.dice import read_own_dice
from sheetpress.load.games.fields import PLAIN_TYPES, FieldReader, name_fault
from sheetpress.load.games.holding import with_holding
from sheetpress.load.games.kinds import plural_of, read_kind
from sheetpress.load.games.names import KindNames, use_of
from sheetpress.load.games.progress_fields import progress_fields
from sheetpress.load.games.rolls import RollReader
from sheetpress.load.games.schemas import file_schema, kind_schema, scale_schema
from sheetpress.load.games.shared_fields import ROLL_TABLE_FIELDS
from sheetpress.load.games.sheet import check_cells, with_sheets
from sheetpress.load.games.style import read_style
from sheetpress.load.games.tables import read_table
from sheetpress.load.games.written import Written
from sheetpress.load.words import plain, quoted
from sheetpress.model.content.roll_calls import ROLL_TABLE
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.text.language import say
from sheetpress.model.text.names import did_you_mean, in_words, slug
from sheetpress.model.views.scale import Scale

_KIND_NAME = re.compile(r"[^\W\d_][\w-]{0,39}")
_NOT_PLURALS = ("system", "format", "game", "rules", "index")
"""Keys of every content file, and folders of every game's site."""
_USUAL_HELP = {
    "character": "A character. It prints as a sheet.",
    "campaign": "A setting, with its limits and house rules.",
    "event": "One game at one table. It prints as a kit.",
    ROLL_TABLE: "A table to roll on.",
}


def define(
    name: str,
    written: Written,
    builtin: bool,
    parent: Definition | None,
    odds_of: str | None,
    words: GameWords = AS_WRITTEN,
) -> Definition:
    """`written` includes what it inherits. Raises ProblemsError."""
    reader = _GameReader(written, words)
    try:
        definition = reader.read(name, builtin, parent, odds_of)
    except ProblemsError as error:
        raise ProblemsError(*reader.problems, *error.problems) from None
    if reader.problems:
        raise ProblemsError(*sorted(set(reader.problems)))
    return definition


class _GameReader:
    def __init__(self, written: Written, words: GameWords) -> None:
        self.problems: list[Problem] = []
        self._written, self._words = written, words
        self._clauses = ClauseReader(self.problems, words)
        self._fault = self._clauses.fault

    def read(
        self, name: str, builtin: bool, parent: Definition | None, odds_of: str | None
    ) -> Definition:
        written, clauses = self._written, self._clauses
        scales, listed = self._scales(), self._kinds()
        listed |= {ROLL_TABLE: written.holding({})} if self._has_roll_tables else {}
        tables = self._tables(scales)
        every = {"campaign": written.holding({}), **listed}
        names = self._names(every, FieldReader(scales, listed, clauses))
        listable = {kind: names[kind].type for kind in listed if kind not in ALWAYS[1:]}
        scope = Scope(names["campaign"], tables, kinds=listable)
        derived = read_derived(self._derived(every, names), scope, clauses, scales)
        kinds = {
            kind: read_kind(
                one,
                names[kind],
                names.get("character"),
                {key: clause for (owner, key), clause in derived.items() if owner is names[kind]},
                scope,
                clauses,
            )
            for kind, one in every.items()
        }
        kinds = with_holding(kinds, every, names, scope, clauses)

        def public(section: str) -> dict[str, Clause]:
            parts = written.section(section).items()
            return {key: clauses.public(clauses.clause(key, one, scope)) for key, one in parts}

        dice = read_own_dice(written, clauses)
        rolls = RollReader(
            replace(scope, members=names.get("character", scope.members)), scales, dice, clauses
        )
        topics = (clauses.clause("summary", one, scope) for one in written.listed("summary"))
        title = written.get("title", in_words(name.replace("-", " ")))
        credit = written.get("credit", "")
        is_inherited = parent and credit == self._words.say(parent.credit)
        has_card = parent.credit_card if parent and is_inherited else not builtin
        definition = Definition(
            name=name,
            title=title,
            credit=credit,
            credit_card=written.get("credit_card", has_card),
            url=written.get("url", ""),
            builtin=builtin,
            parent=parent,
            odds_of=odds_of,
            style=read_style(written, builtin, clauses),
            scales=scales,
            tables={key: table for key, (table, _) in tables.items() if key not in scales},
            kinds={kind: replace(kinds[kind], dice=dice) for kind in listed},
            campaign=kinds["campaign"],
            figures=tuple(written.section("figures")),
            house_rules=public("house_rules"),
            reference=public("reference"),
            summary=tuple(map(clauses.public, topics)),
            rolls=rolls.every(
                written.section("rolls"), kinds.get("character", kinds["campaign"]).tracks
            ),
            schemas=self._schemas(name, title, {kind: kinds[kind] for kind in listed}, scales),
            text=written.source.text + (parent.text if parent else ""),
            place=written["game"].place,
            dice=dice,
            words=self._words,
        )
        self._check_printed_parts(definition)
        # After the schemas, since what only a sheet prints is not needed by the rules.
        definition = with_sheets(written, definition, names, scope, clauses)
        return replace(definition, own_formulas=tuple(clauses.own.values()))

    @property
    def _has_roll_tables(self) -> bool:
        """A game that has another use for their name keeps it."""
        kinds = self._written.section("kinds")
        plurals = (plural_of(name, one) for name, one in kinds.items())
        taken = (*kinds, *plurals, *self._written.section("scales"))
        return all(plain(slug(name)).removesuffix("s") != plain(ROLL_TABLE) for name in taken)

    def _scales(self) -> dict[str, Scale]:
        scales = {}
        for name, one in self._written.section("scales").items():
            steps = one.get("names", ())
            if fault := name_fault(name) or _type_name_fault(name):
                self._fault(one.key_place, fault)
            elif len(set(map(plain, steps))) < len(steps):
                self._fault(one["names"].place, "two steps of this scale have the same name")
            scales[name] = Scale(
                name, one.get("from", 1), tuple(steps), one.get("help", ""), self._words
            )
        return scales

    def _tables(self, scales: Mapping[str, Scale]) -> dict[str, tuple[Any, Type]]:
        tables: dict[str, tuple[Any, Type]] = {
            name: (Lookup(scale.steps), Type("table", TEXT, NUMBER, scale=scale))
            for name, scale in scales.items()
        }
        for name, one in self._written.section("tables").items():
            taken = f"there is a scale named {quoted(name)}; rename one" if name in scales else None
            if fault := name_fault(name) or taken:
                self._fault(one.key_place, fault)
                continue
            try:
                tables[name] = read_table(one.value, one.source)
            except ProblemsError as error:
                self.problems += error.problems
                tables[name] = None, UNKNOWN
        return tables

    def _kinds(self) -> dict[str, Written]:
        """The game's own, then the three that every game has unless it does without characters."""
        written, empty = self._written.section("kinds"), self._written.holding({})
        kinds = {name: one for name, one in written.items() if name not in ALWAYS}
        if written.get("character", empty).get("exists", True):
            kinds |= {name: written.get(name, empty) for name in ALWAYS}
        kinds = {
            name: one for name, one in kinds.items() if name in ALWAYS or one.get("exists", True)
        }
        plurals = {plain(plural): "" for plural in _NOT_PLURALS}
        for name in sorted(kinds, key=lambda name: name not in ALWAYS):
            one, plural = kinds[name], plural_of(name, kinds[name])
            place = one["plural"].place if "plural" in one else one.key_place
            if not _KIND_NAME.fullmatch(name) or name != name.lower():
                usable = slug(name).replace("-", "_")[:40] or "move"
                self._fault(one.key_place, f"a kind's name is one word in small letters: {usable}")
            elif fault := _type_name_fault(name, *self._written.section("scales")):
                self._fault(one.key_place, fault)
            elif name in ALWAYS and ("plural" in one or not one.get("exists", True)):
                self._fault(place, f'every game lists its {name}s; give a "plural_label" instead')
            elif plurals.setdefault(plain(slug(plural)), name) != name or not slug(plural):
                self._fault(place, f'{quoted(plural)} is taken; give {name} another "plural"')
        return kinds

    def _names(self, kinds: Mapping[str, Written], reader: FieldReader) -> dict[str, KindNames]:
        rules = self._written.section("house_rules")
        wordings = {
            key: Field(key, "text", in_words(key), settings=one.plain) for key, one in rules.items()
        }
        help = "Your own wording, in place of the game's house rules."
        settings = {"generated": True, "help": help}
        group = Field(
            "house_rules", "group", say("House rules"), fields=wordings, settings=settings
        )
        names: dict[str, KindNames] = {}
        sections = map(self._written.section, ("figures", "tables", "scales"))
        game_wide = [name for section in sections for name in section]
        for kind, one in kinds.items():
            more = {"house_rules": group} if rules and kind == "campaign" else {}
            more |= progress_fields(kind, one)
            more |= ROLL_TABLE_FIELDS if kind == ROLL_TABLE and self._has_roll_tables else {}
            names[kind] = KindNames(kind, reader.of_kind(kind, one, more, game_wide), names)
            for name, written in one.section("fields").items():
                is_list = written.get("many") or written.get("keys")
                if is_list and any(
                    name in self._written.section(key) for key in ("tables", "scales")
                ):
                    message = f"{name}[…] could mean this or the table of that name; rename one"
                    self._fault(written.key_place, message)
            names[kind].figures = () if kind == "campaign" else self._written.section("figures")
        return names

    def _derived(
        self, kinds: Mapping[str, Written], names: Mapping[str, KindNames]
    ) -> dict[Key, Written]:
        found: dict[Key, Written] = {}
        sections = [(kind, one.section("derived")) for kind, one in kinds.items()]
        for kind, section in [("campaign", self._written.section("figures")), *sections]:
            for name, one in section.items():
                taken = f"the {kind} has a {quoted(name)} already; choose another name"
                if fault := taken if name in names[kind].keys() else name_fault(name):  # noqa: SIM118
                    self._fault(one.key_place, fault)
                else:
                    found[names[kind], name], names[kind].derived[name] = one, None
        return found

    def _schemas(
        self,
        game: str,
        title: str,
        kinds: Mapping[str, KindDefinition],
        scales: Mapping[str, Scale],
    ) -> dict[str, Any]:
        plurals = {name: kind.plural for name, kind in kinds.items()}
        schemas = {"file": file_schema(game, title, plurals)}
        schemas |= {name: scale_schema(scale, title) for name, scale in scales.items()}
        for name, kind in kinds.items():
            written = self._written.section("kinds").get(name)
            meaning = written and written.get("help")
            meaning = meaning or _USUAL_HELP.get(name, f"One of the game's {kind.plural_label}.")
            used = [field for field in kind.fields if use_of(field) in self._clauses.uses]
            schemas[name] = kind_schema(f"{title} {kind.label}", meaning, kind.fields, used)
        return schemas

    def _check_printed_parts(self, game: Definition) -> None:
        for table in self._written.section("reference").values():
            check_cells(table, self._clauses)
        tables = (*game.reference, *game.tables, *game.scales, *game.rolls, "house_rules")
        for topic in self._written.listed("summary"):
            named = [(rule, "house rule", game.house_rules) for rule in topic.listed("house_rules")]
            # A game with Python of its own has further tables.
            if "table" in topic and "{" not in topic.get("table") and not game.odds_of:
                named.append((topic["table"], "table", dict.fromkeys(tables, Clause("", {}))))
            for one, what, known in named:
                if one.value not in known:
                    cure = did_you_mean(one.value, known)
                    self._fault(one.place, f"there is no {what} {quoted(one.value)}{cure}")


def _type_name_fault(name: str, *others: str) -> str | None:
    taken = name in (*PLAIN_TYPES, "file", *others)
    return f"{quoted(name)} is the name of a type already; choose another" if taken else None
