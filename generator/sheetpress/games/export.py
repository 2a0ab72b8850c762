"""What a browser needs to judge a game's characters, as JSON values. No secret is in it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from sheetpress.dice.throwing import die_data
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.types import EVERY
from sheetpress.formulas.values import texts_in
from sheetpress.games.carried import carried_by
from sheetpress.games.clause import SECRET, Clause
from sheetpress.games.definition import ALWAYS, Definition, KindDefinition
from sheetpress.games.drafting.export import plan_data
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.export_formulas import Encoder
from sheetpress.games.fields import FORMULAS, RULES, Field
from sheetpress.games.mistakes import MISSPELT_WORD
from sheetpress.games.records import Records
from sheetpress.games.rolls.answers import answers
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.roller import roll_data
from sheetpress.games.rule_texts import rules_text
from sheetpress.games.sheet.automatic import sheet_clauses
from sheetpress.games.spelling import spellings_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.game_words import AS_WRITTEN
from sheetpress.model.text.names import fold, in_words

Json = dict[str, Any]
_SETTINGS = ("help", "min", "max", "fewest", "most", "format", "shown", "repeats", "item_label")
_FLAGS = ("generated", "other_columns", "in_builder", "held", "in_play", "repeats_if")
_OF_THE_WHOLE = ("headline", "ledger", "compact")
_UNUSED_FIELDS = ("image", "source", "count")


def kinds_needed(game: Definition, entries: Iterable[Entry]) -> list[KindDefinition]:
    """The character, the campaign, and each kind that their public fields and formulas lead to."""
    kinds = [game.kinds["character"], game.campaign]
    carrying = [entry for entry in entries if game.kinds[entry.kind].rule_fields]
    kinds += (kind for kind in game.kinds.values() if kind.sheet and kind not in kinds)
    for kind in kinds:  # it grows as kinds are found
        clauses = [*kind.derived.values(), *kind.tracks.values(), *kind.limits.values(), kind.rest]
        clauses += (*(one.clause for one in kind.checks), *filter(None, [kind.card]), *kind.sheet)
        for entry in (one for one in carrying if one.kind == kind.name):
            clauses += (one for some in carried_by(entry, game).rules.values() for one in some)
        uses = sorted({use for clause in clauses for use in clause.uses if use.startswith(EVERY)})
        for name in (*_kinds_named(kind.fields.values()), *(u.removeprefix(EVERY) for u in uses)):
            if all(name != known.name for known in kinds):
                kinds.append(game.kinds[name])
    return kinds


def _kinds_named(fields: Iterable[Field]) -> Iterator[str]:
    for field in (one for one in fields if not one.secret):
        yield from filter(None, [field.kind])
        yield from _kinds_named(field.parts)


class Export:
    """`entries` are all that may be named, with their data. Each one's exact name is its id.

    Every name of an entry is replaced by its id, or left out if it is not one of these.
    `ignored` are the codes that the project's settings silence.
    """

    def __init__(
        self,
        game: Definition,
        entries: Mapping[Entry, Mapping[str, Any]],
        ignored: Collection[str] = (),
    ) -> None:
        self._game, self._entries, self._encoder = game, entries, Encoder()
        self._finds_slips = MISSPELT_WORD.name not in ignored
        self._limits = {k: v for kind in game.kinds.values() for k, v in kind.limits.items()}
        self._ids = {
            (e.kind, fold(name)): e.written_name for e in self._entries for name in e.names
        }

    def as_json(self, plan: Plan) -> Json:
        game = self._game
        data = {
            "name": game.name,
            "fingerprint": game.fingerprint,
            "scales": {name: [one.lowest, one.names] for name, one in game.scales.items()},
            "figures": [n for n in game.figures if not game.campaign.derived[n].secret],
            "kinds": [self._kind(kind) for kind in kinds_needed(game, self._entries)],
            "rolls": [self._roll(roll) for roll in game.rolls.values() if not roll.clause.secret],
            "rests": self._encoder.value(game.rests),
            "dice": list(map(die_data, game.dice)),
            "plan": plan_data(plan, self._encoder),
            "tables": self._encoder.tables,
        }
        if game.words is AS_WRITTEN:
            return data
        return data | {"words": self._words(set(texts_in(data)))}

    def _words(self, published: set[str]) -> Json:
        """The translations of only what is `published`, since a table may be the game master's."""
        words = self._game.words
        values = {text: said for text, said in words.values.items() if text in published}
        labels = {in_words(name.replace("-", gap)) for name in published for gap in "- "}
        translated = (text for text in published if words.untranslated(text) != text)
        return {
            "values": list(values.items()),
            "offered": [name for name in words.names if name in values],
            "originals": [pair for pair in words.original_names.items() if pair[1] in values],
            "untranslated": [(one, words.untranslated(one)) for one in sorted(translated)],
            "labels": [(one, words.say(one)) for one in sorted(labels) if words.find(one)],
        }

    def _kind(self, kind: KindDefinition) -> Json:
        encode = self._encoder.value
        fields = {
            name: one
            for name, one in kind.fields.items()
            if not one.secret and not (one.shared and name in _UNUSED_FIELDS)
        }
        public = {*fields, *(name for name, one in kind.derived.items() if not one.secret)}
        checks = (one for one in kind.checks if not one.clause.secret)
        entries = {entry: data for entry, data in self._entries.items() if entry.kind == kind.name}
        wanted = (*_OF_THE_WHOLE, *([] if kind.name in ALWAYS else ["facts"]))
        printed = {key: one for key, one in kind.rest.settings.items() if key in wanted}
        return {
            "name": kind.name,
            "plural": kind.plural,
            "label": kind.label,
            "pluralLabel": kind.plural_label,
            "fields": [self._field(one) for one in fields.values()],
            "advancing": kind.advancing,
            "derived": encode([one for one in kind.derived.values() if not one.secret]),
            "tracks": encode(kind.public_tracks.values()),
            "checks": [[one.code.name, one.code.severity, encode(one.clause)] for one in checks],
            "sheet": encode(sheet_clauses(self._game, kind) if kind.has_sheet else ()),
            "card": encode(kind.card),
            "rest": encode(Clause("", printed)),
            "entries": [
                self._group(fields, data) | self._carried(fields, entry)
                for entry, data in entries.items()
            ],
            "holders": list(kind.holders),
            "numbers": [n for n in kind.numbers if n in public] if kind.is_holder else None,
            "heldLists": [
                self._field(one) | {"reads": list(one.settings["reads"].items())}
                for one in kind.held_lists.values()
                if not one.secret
            ],
            "printed": [(e.written_name, e.name) for e in entries if e.name != e.written_name],
        }

    def _carried(self, fields: Mapping[str, Field], entry: Entry) -> Json:
        """An entry's rules, and in their fields, the words that stand for them."""
        if not (own := [one for one in fields.values() if one.type in RULES]):
            return {}
        carried, words = carried_by(entry, self._game), self._game.words
        rules = {
            holder: self._encoder.value(r for r in some if r.name in fields and not r.secret)
            for holder, some in carried.rules.items()
        }
        worded = (one.name for one in own if one.type not in FORMULAS)
        texts = {name: rules_text(carried.of_field(name), words) for name in worded}
        return {key: one for key, one in (texts | {"$rules": rules}).items() if one}

    def _limit(self, field: Field, clause: Clause) -> Clause:
        """Without what only the game master can work out, or could name."""
        settings, kind = dict(clause.settings), field.choosing.kind
        options = settings.get("from")
        if isinstance(options, Formula) and SECRET in options.uses:
            del settings["from"]
        elif isinstance(options, tuple) and kind:
            settings["from"] = [one for one in options if (kind, fold(one)) in self._ids]
        if "besides" in settings and SECRET in settings["besides"].uses:
            del settings["besides"]
        if offers := settings.get("choose"):
            settings["choose"] = [self._limit(field, one) for one in offers if not one.secret]
        return Clause(clause.name, settings)

    def _field(self, field: Field) -> Json:
        settings = field.settings
        implied = settings.get("implied", {}).items()
        limit = self._limits.get(field)
        spellings = spellings_of(field, self._game.synonyms.language)
        described = {
            "limit": limit and self._encoder.value(self._limit(field, limit)),
            "state": [self._field(one) for one in field.state.values()],
            "name": field.name,
            "type": field.type,
            "label": field.label,
            "scale": field.scale and field.scale.name,
            "kind": field.kind,
            "choices": field.choices,
            "spellings": spellings if self._finds_slips else (),
            "fields": [self._field(one) for one in field.fields.values()],
            "keys": field.keys and self._field(field.keys),
            "default": self._value(field, field.default),
            "examples": [self._value(field, one) for one in settings.get("examples", ())],
            "implied": [[id, on] for name, on in implied if (id := self._single(field, name))],
            **{key: settings.get(key) for key in (*_SETTINGS, *_FLAGS)},
            **{key: True for key in ("many", "required", "shared") if getattr(field, key)},
            **({"in_builder": False, "carriesRules": True} if field.type in RULES else {}),
        }
        return {key: one for key, one in described.items() if one not in (None, (), [])}

    def _group(self, fields: Mapping[str, Field], data: Mapping[str, Any]) -> Json:
        values = {name: self._value(one, data.get(name)) for name, one in fields.items()}
        return {name: value for name, value in values.items() if value is not None}

    def _value(self, field: Field, written: Any) -> Any:
        """Names with values become pairs, since a script's objects do not keep every order."""
        if written is None or field.type in RULES:
            return None
        if field.keys:
            pairs = (
                [self._single(field.keys, name), self._single(field, one)]
                for name, one in written.items()
            )
            return [pair for pair in pairs if None not in pair]
        return self._each(field, written) if field.many else self._single(field, written)

    def _each(self, field: Field, written: Iterable[Any]) -> list[Any]:
        return [value for one in written if (value := self._single(field, one)) is not None]

    def _single(self, field: Field, written: Any) -> Any:
        if field.fields:
            return self._group(field.fields, written)
        if field.state and isinstance(written, Mapping):
            name, state = self._single(field, written["name"]), self._group(field.state, written)
            return {"name": name, **state} if name and state else name
        return self._ids.get((field.kind, fold(written))) if field.kind else written

    def _roll(self, roll: Roll) -> Json:
        encode = self._encoder.value
        return {
            "clause": encode(roll.clause),
            "name": roll.name,
            "traits": roll.traits,
            "roller": roll_data(roll, self._game),
            "known": encode(roll.reading.known.items() if roll.reading else ()),
            "sees": roll.sees,
            "difficulties": [encode((one.name, one.number)) for one in roll.difficulties],
            "scale": roll.scale and roll.scale.name,
        }


def answers_for(records: Records, entries: Iterable[Entry], data: Json) -> Json:
    """The odds of the rolls in a game's exported `data`, which has these `entries`."""
    characters = [records.of(entry) for entry in entries if entry.kind == "character"]
    return answers(records.of(None), characters, texts_in(data)) if data["rolls"] else {}
