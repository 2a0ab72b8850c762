"""Reads the fields that a game gives a kind."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from sheetpress.formulas.tokens import NAME, WORDS
from sheetpress.games.fields import NUMBERS, RULES, TEXTS, Field
from sheetpress.load.games.clauses import ClauseReader, is_built_in
from sheetpress.load.games.schemas import field_schema
from sheetpress.load.games.shared_fields import NAME_FIELD, shared_fields
from sheetpress.load.games.written import Written
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.words import plain, quoted
from sheetpress.model.text.language import ENGLISH, say, spoken
from sheetpress.model.text.names import cure_among, did_you_mean, in_words, slug
from sheetpress.model.views.scale import Scale

PLAIN_TYPES = ("text", "markdown", "boolean", "integer", "number", "choice", "group")

_OTHER_NAMES = {"string": "text", "str": "text", "int": "integer", "bool": "boolean"}
_OTHER_NAMES |= {"float": "number", "decimal": "number", "enum": "choice", "object": "group"}
_OTHER_NAMES |= {"checkbox": "boolean", "dropdown": "choice", "dice": "text", "money": "number"}
_KEYS_OF_JSON = ("system", "derived", "tracks")
_ONLY_FOR = {
    **dict.fromkeys(("min", "max"), NUMBERS),
    **dict.fromkeys(("format", "shown"), (*NUMBERS, "formula")),
    "units": ("integer", "number"),
    "choices": ("choice",),
    "spellings": ("text",),
    "of_names": ("text",),
    "fields": ("group",),
    **dict.fromkeys(("implied", "with"), ("entry",)),
}
_LONGEST_NAME = 60
_DEEPEST_GROUP = 3


def name_fault(name: str) -> str | None:
    """Why a formula could not use this name."""
    if name.lower() in WORDS:
        return f"{quoted(name)} is a word of formulas; choose another name"
    if not NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        usable = slug(name)[:_LONGEST_NAME].replace("-", "_")
        cure = f'; write {usable}, and give it a "label"' if NAME.fullmatch(usable) else ""
        return f"{quoted(name)} cannot be used in a formula: a name is letters, digits and _{cure}"
    return None


class FieldReader:
    def __init__(
        self, scales: Mapping[str, Scale], kinds: Collection[str], clauses: ClauseReader
    ) -> None:
        self._scales, self._kinds, self._words = scales, kinds, clauses.words
        self._problems, self._fault = clauses.problems, clauses.fault

    def of_kind(
        self, kind: str, written: Written, more: Mapping[str, Field], game_wide: Collection[str]
    ) -> dict[str, Field]:
        """`more` are fields from the game's other parts; `game_wide` are names in all formulas."""
        own = written.section("fields")
        games_names = (*own, *written.section("derived"), *game_wide)
        shared = {"name": NAME_FIELD, **shared_fields(kind, games_names)}
        taken = {plain(name): name for name in (*shared, *more, *_KEYS_OF_JSON)}
        fields = {"name": NAME_FIELD}
        for name, field in self._group(own, depth=0).items():
            if plain(name) not in taken:
                fields[name] = field
            elif name in shared and _adds_nothing(field, shared[name]):
                shared[name] = replace(shared[name], required=field.required or name == "name")
            else:
                message = f"every {kind} has a {quoted(taken[plain(name)])}; choose another name"
                self._fault(own[name].key_place, message)
        for name in fields.keys() & own.keys():
            self._check_implied(own[name], fields)
        if "advances" in written:
            for name in own.keys() & {"advances", "start", "traits"}:
                message = f'with "advances", formulas already have a {quoted(name)}; rename this'
                self._fault(own[name].key_place, message)
            fields["advances"] = self._advances(written, fields)
        common = {name: _in_our_words(field) for name, field in {**more, **shared}.items()}
        return {**fields, **common}

    def _group(self, written: Mapping[str, Written], depth: int) -> dict[str, Field]:
        fields, seen = {}, dict[str, str]()
        for name, one in written.items():
            if (first := seen.setdefault(plain(name), name)) != name:
                self._fault(one.key_place, f"{quoted(name)} is read as {quoted(first)}; rename one")
            elif fault := name_fault(name):
                self._fault(one.key_place, fault)
            else:
                fields[name] = self._field(name, one, depth)
        return fields

    def _field(self, name: str, written: Written, depth: int) -> Field:
        faults = len(self._problems)
        field = replace(
            self._typed(name, written),
            label=self._words.say(written.get("label", in_words(name))),
            words=self._words,
            choices=tuple(written.get("choices", ())),
            many=written.get("many", False),
            keys=self._keys(written["keys"]) if "keys" in written else None,
            required=written.get("required", False) and "default" not in written,
            secret=written.get("secret", False),
            settings={k: v for k, v in written.plain.items() if k not in ("examples", "fields")},
        )
        if depth < _DEEPEST_GROUP:
            fields, state = (self._group(written.section(k), depth + 1) for k in ("fields", "with"))
            field = replace(field, fields=fields, state=state)
        elif "fields" in written or "with" in written:
            self._fault(written.key_place, f"groups go at most {_DEEPEST_GROUP} deep")
        if len(self._problems) == faults:
            self._check(field, written, depth)
        if len(self._problems) > faults:
            return Field(name, "unknown", field.label)
        examples = [self._value(field, one) for one in written.listed("examples")]
        settings = {**field.settings, **({"examples": examples} if examples else {})}
        settings |= {"repeats": True} if "repeats_if" in written else {}
        default = self._value(field, written["default"]) if "default" in written else None
        return replace(field, default=default, settings=settings)

    def _typed(self, name: str, written: Written) -> Field:
        implied = "group" if "fields" in written else "choice" if "choices" in written else None
        if not (type := written.get("type", implied)):
            self._fault(written.key_place, f'{quoted(name)} has no "type", such as integer or text')
        elif type in PLAIN_TYPES:
            return Field(name, type)
        elif type in self._scales:
            return Field(name, "scale", scale=self._scales[type])
        elif type in self._kinds:
            return Field(name, "entry", kind=type)
        elif type in RULES:
            return Field(name, type)
        else:
            known = (*PLAIN_TYPES, *RULES, *self._scales, *self._kinds)
            cure = cure_among(_OTHER_NAMES.get(type.lower(), type), known)
            if type.lower() in ("list", "array"):
                cure = '; give the type of its items, and "many: true"'
            self._fault(written["type"].place, f"unknown type {quoted(type)}{cure}")
        return Field(name, "unknown")

    def _keys(self, written: Written) -> Field:
        first, *others = written.plain
        if others:
            return Field("", "choice", choices=(first, *others))
        if first != "text" and first not in self._kinds:
            cure = did_you_mean(first, ("text", *self._kinds)) or "; use text, a kind, or a list"
            self._fault(written.place, f"the keys cannot be {quoted(first)}{cure}")
        return Field("", "text") if first == "text" else Field("", "entry", kind=first)

    def _check(self, field: Field, written: Written, depth: int) -> None:
        settings, name = field.settings, quoted(field.name)
        for key, types in _ONLY_FOR.items():
            if key in written and field.type not in types:
                self._fault(written[key].key_place, f'"{key}" does not suit the type of {name}')
        for low, high in (("min", "max"), ("fewest", "most")):
            if low in written and high in written and settings[low] > settings[high]:
                self._fault(written[high].place, f'"{high}" is below "{low}"')
        needed = {"choice": "choices", "group": "fields"}.get(field.type)
        if needed and not (field.choices or field.fields):
            self._fault(written.key_place, f'{name} is a {field.type}, so it needs "{needed}"')
        if len(set(map(plain, field.choices))) < len(field.choices):
            self._fault(written["choices"].place, "two of these choices are read as the same")
        if field.many and field.keys:
            self._fault(written["many"].key_place, f'{name} has "keys", so it needs no "many"')
        if "shown" in written and "{value}" not in settings["shown"]:
            self._fault(written["shown"].place, 'say where the number goes, as in "{value} gp"')
        if field.type in RULES and (depth or field.many or field.keys):
            self._fault(written.key_place, f"{name} holds rules, so cannot be a list or in a group")
        if field.state and field.keys:
            self._fault(written["with"].key_place, f'{name} has "keys", so it can have no "with"')
        if "repeats_if" in written and not (field.many and field.kind and "choose" in written):
            self._fault(
                written.key_place, '"repeats_if" is for a list of entries that has "choose"'
            )
        if "besides" in written and not ("from" in written or "choose" in written):
            self._fault(written["besides"].key_place, '"besides" needs "from" or "choose"')
        if "held" in written and not field.names_entries:
            self._fault(written["held"].key_place, f"{name} names no entries, so holds none")
        for key in (key for key in ("from", "choose") if key in written):
            if not (field.choosing.kind or field.choosing.choices):
                self._fault(written[key].key_place, f'"{key}" needs a field of entries or choices')
            elif key == "choose" and depth:
                self._fault(written[key].key_place, 'a field in a group cannot have "choose"')
        if field.secret and depth:
            self._fault(written["secret"].key_place, "only a whole group can be secret")
        if settings.get("other_columns") and not (field.keys and field.type in TEXTS):
            self._fault(written.key_place, "other columns need {type: text, keys: text}")

    def _check_implied(self, written: Written, fields: Mapping[str, Field]) -> None:
        switches = [name for name, field in fields.items() if field.type == "boolean"]
        for switch in written.section("implied").values():
            if switch.value not in ("true", *switches):
                cure = cure_among(switch.value, ("true", *switches))
                self._fault(switch.place, f"{quoted(switch.value)} is no boolean field{cure}")
            elif not written.get("many"):
                self._fault(written.key_place, 'only a list can imply entries; add "many: true"')

    def _advances(self, written: Written, fields: Mapping[str, Field]) -> Field:
        """The group in which a character writes the ranks that they have reached."""
        able = [n for n, one in fields.items() if one.is_score or (one.many and one.kind)]
        raised = {}
        for name in written.listed("advances"):
            if name.value in able and not fields[name.value].secret:
                field = fields[name.value]
                dropped = ("fewest", "implied", "from", "besides", "choose")
                settings = {k: v for k, v in field.settings.items() if k not in dropped}
                settings["help"] = say("{label}, as reached.", label=field.label)
                raised[name.value] = replace(field, required=False, default=None, settings=settings)
            else:
                cure = did_you_mean(name.value, able)
                self._fault(name.place, f"{quoted(name.value)} is no public number or list{cure}")
        settings = {
            "generated": True,
            "help": say("What has been reached or gained since creation."),
        }
        return Field("advances", "group", say("Advances"), fields=raised, settings=settings)

    def _value(self, field: Field, written: Written) -> Any:
        shaper = Shaper(written.source, trusted=is_built_in(written))
        value, _ = shaper.value(written.value, Rule(field_schema(field)), field.name)
        self._problems += shaper.problems
        return value


def _in_our_words(field: Field) -> Field:
    """One that every game has. tools/messages.py gathers their labels."""
    if spoken() is ENGLISH:
        return field
    help = {"help": say(field.settings["help"])} if "help" in field.settings else {}
    inner = {name: _in_our_words(one) for name, one in field.fields.items()}
    return replace(field, label=say(field.label), fields=inner, settings={**field.settings, **help})


def _adds_nothing(field: Field, shared: Field) -> bool:
    """Naming `description` among a kind's fields is harmless, and can make it required."""
    same_shape = field.many == shared.many and not field.keys and field.secret == shared.secret
    return same_shape and field.type in TEXTS and shared.type in TEXTS
