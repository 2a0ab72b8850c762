"""Finds the number that a modifier is aimed at: `guard`, `scores.STR`, or all of `saves`."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NoReturn

from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import UNKNOWN, Type
from sheetpress.games import mistakes
from sheetpress.games.clause import SECRET
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field, spelt_among
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.names import cure_among, did_you_mean

OPERATIONS = ("base", "add", "multiply", "at_least", "at_most")
"""What a modifier can do, in the order in which it is done."""
_SHORTEST_START = 3


@dataclass(frozen=True)
class Target:
    """`item` is the type of what each value of a named list belongs to."""

    path: tuple[str, ...]
    label: str
    is_secret: bool
    item: Type


def _has_part(field: Field | None, word: str) -> bool:
    return bool(field and spelt_among(word, field.keys.choices if field.keys else field.fields))


def _written_out(word: str, names: Collection[str], holder: KindDefinition, group: str) -> str:
    """The name that `word` is short for, as `AC` or `STR` is.

    If a `group` has that word, only a value that is worked out from the group can be meant.
    """
    short = word.casefold()
    for name in names:
        initials = "".join(part[:1] for part in name.casefold().split("_"))
        is_start = len(short) >= _SHORTEST_START and name.casefold().startswith(short)
        if is_start or (len(short) > 1 and short == initials):
            formulas = holder.derived[name].formulas if name in holder.derived else ()
            if not group or group in holder.reads(formulas):
                return name
    return ""


def find_target(written: str, holder: KindDefinition, scope: Scope, place: Place) -> Target:
    """Raises ProblemsError."""

    def refuse(message: str) -> NoReturn:
        raise ProblemsError(mistakes.BAD_RULE.at(place, message))

    def among(word: str, names: Collection[str], owner: str) -> str:
        if not (name := spelt_among(word, names)):
            cure = cure_among(word, names) if names else ""
            group = next((one for one in names if _has_part(holder.fields.get(one), word)), "")
            if meant := _written_out(word, names, holder, group) or (group and f"{group}.{word}"):
                cure = f"; write {meant}"
            elif word in holder.tracks:
                cure = '; to change a track, give it a "max" that is a derived value'
            refuse(f'{owner} has no number "{word[:60]}" to change{cure}')
        return name

    first, _, rest = written.partition(".")
    path = [among(first, holder.numbers, f"the {holder.label}")]
    member, field = scope.members.get(path[0]), holder.fields.get(path[0])
    assert member
    is_secret = SECRET in member.uses
    while field and field.fields:
        numbers = [name for name, one in field.fields.items() if one.has_scores]
        if not rest:
            refuse(
                f'"{field.name}" is a group; name one of its numbers, as in {written}.{numbers[0]}'
            )
        first, _, rest = rest.partition(".")
        field = field.fields[among(first, numbers, f'"{field.name}"')]
        path.append(field.name)
        member = member.type.members.get(field.name) or member
    if rest and not member.type.named:
        cure = did_you_mean(rest, (*OPERATIONS, "when", "stacks"))
        refuse(f'"{path[-1]}" is one number, and has no "{rest[:60]}"{cure}')
    if rest and field and field.keys and field.keys.choices:
        rest = among(rest, field.keys.choices, f'"{field.name}"')
    each = None if field else holder.derived[path[0]].get("each")
    item = (each or member).type.item or UNKNOWN
    return Target((*path, *filter(None, [rest.strip()])), rest or member.label, is_secret, item)
