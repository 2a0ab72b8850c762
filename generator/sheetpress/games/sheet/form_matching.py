"""Guesses from the name of a PDF form's field which of a game's values belongs in it."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sheetpress.formulas.values import as_text
from sheetpress.games.cases import cases_of
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.rules import Rules
from sheetpress.model.text.names import fold, usual_plural

Words = tuple[str, ...]

_SURE, _PART, _SHORTENED, _SHORTENED_PART, _FIRST_WORD, _INITIALS = range(6)
"""How a name can match, from the best way to the worst."""
_BY_ITS_TIP = _INITIALS + 1
_SHORTEST = 3
_NOISE = re.compile(r"^(character|char|pc)(?=.{3})|(maximum|max|score|value)$")
_NUMBERED = re.compile(r"(\D+)(\d{1,9})\s*")
_NEVER_SHOWN = ("image", "icon", "image_fit", "image_focus", "source", "count", "campaign")


@dataclass(frozen=True)
class Value:
    """`written` is as a mapping has it. `spellings` are the words that might name it."""

    written: str
    spellings: tuple[tuple[int, Words], ...]
    is_number: bool = False
    is_tick: bool = False


def guesses(
    game: Rules, texts: Mapping[str, str], ticks: Mapping[str, str]
) -> dict[str, tuple[str, bool]]:
    """What to write for each field that matches one value best, and whether that is sure.

    `texts` and `ticks` have each field's tooltip under its name.
    """
    values, meanings = list(_values(game)), {}
    for tips, is_tick in ((texts, False), (ticks, True)):
        later = {name for family in _families(tips).values() for name in family}
        fitting, uses = [one for one in values if one.is_tick == is_tick], Counter(tips.values())
        for name in (name for name in tips if name not in later):
            tip = tips[name] if uses[tips[name]] == 1 else ""
            by_tip = _ranked(tip[:80], fitting).items() if tip else ()
            meanings[name] = _ranked(name, fitting) or {_BY_ITS_TIP + n: one for n, one in by_tip}
    for rank, name in [one for rivals in _claims(meanings).values() for one in _outdone(rivals)]:
        del meanings[name][rank]
    return {
        name: (written, rank == _SURE)
        for written, rivals in _claims(meanings).items()
        for rank, name in rivals
        if rank == min(rivals)[0]
    }


def _claims(meanings: Mapping[str, Mapping[int, list[str]]]) -> dict[str, list[tuple[int, str]]]:
    claims = defaultdict(list)
    for name, ranked in meanings.items():
        if ranked and len(best := ranked[min(ranked)]) == 1:
            claims[best[0]].append((min(ranked), name))
    return claims


def _outdone(rivals: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Beside `IntValue`, a bare `INT` means something else."""
    best = {one: "".join(_words(one[1])) for one in rivals if one[0] == min(rivals)[0] != _SURE}
    fuller = {_NOISE.sub("", name) for name in best.values() if _NOISE.search(name)}
    return [one for one, name in best.items() if name in fuller]


def numbered_lists(game: Rules, texts: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each list of a character's that fields such as `Gear 1` are for, and their name with {n}."""
    fields = game.kinds["character"].fields.values()
    lists = [one for one in fields if one.many and not (one.secret or one.fields)]
    for stem, names in _families(texts).items():
        numbers = sorted(int(name[len(stem) :]) for name in names)
        ways = {"".join(_words(one)) for one in (stem, usual_plural(stem.strip(" _.-")))}
        for one in lists if numbers == list(range(numbers[0], numbers[0] + len(names))) else ():
            if ways & {"".join(_words(name)) for name in (one.name, one.label)}:
                yield one.name, f"{stem}{{n}}"
                break


def _families(names: Iterable[str]) -> dict[str, list[str]]:
    """Names that differ only in the numbers at their ends."""
    families = defaultdict(list)
    for match in filter(None, map(_NUMBERED.fullmatch, names)):
        families[match[1]].append(match[0])
    return {stem: members for stem, members in families.items() if members[1:]}


def _ranked(name: str, values: Iterable[Value]) -> dict[int, list[str]]:
    whole = "".join(_words(name.rpartition(".")[2] or name))
    ways = {whole, whole.rstrip("0123456789"), _NOISE.sub("", whole.rstrip("0123456789"))}
    ranked = defaultdict(list)
    for value in values:
        ranks = [
            rank if way == "".join(words) else _SHORTENED if rank == _SURE else _SHORTENED_PART
            for rank, words in value.spellings
            for way in filter(None, ways)
            if way == "".join(words)
            or (value.is_number and rank < _FIRST_WORD and _shortens(way, words))
        ]
        if ranks:
            ranked[min(ranks)].append(value.written)
    return ranked


def _shortens(text: str, words: Words) -> bool:
    """Whether it is the start of each word in turn, as `profbonus` is."""
    if not words:
        return not text
    first = words[0]
    return any(
        text.startswith(first[:length]) and _shortens(text[length:], words[1:])
        for length in range(min(_SHORTEST, len(first)), len(first) + 1)
    )


def _words(name: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", re.sub(r"\[\d+\]$", "", fold(name))))


def _initials(words: Words) -> Words:
    return ("".join(word[0] for word in words),)


def _values(game: Rules) -> Iterator[Value]:
    kind = game.kinds["character"]
    blank, numbers = game.records.blank(kind), [_words(name) for name in kind.numbers]

    def parts(
        whole: str, label: str, names: Iterable[str], formula: str, is_signed: bool
    ) -> Iterator[Value]:
        for name in names:
            value = formula.format(whole=whole, part=name, quoted=repr(name))
            own = _words(name)
            # A part called STR may also be called Strength.
            longer = (one for one in numbers if _shortens("".join(own), one))
            wholes = {_words(whole), _words(label), _initials(_words(whole))}
            joined = [(*p, *w) for p in (own, *longer) for w in wholes]
            joined += [(*w, *p) for p in (own, *numbers) for w in wholes if (*p, *w) in joined]
            spellings = [(_PART, one) for one in joined] + [(_FIRST_WORD, own[:1])]
            spellings.append((_FIRST_WORD if len("".join(own)) <= _SHORTEST else _PART, own))
            text = f"{{signed({value})}}" if is_signed else f"{{{value}}}"
            yield Value(json.dumps(text, ensure_ascii=False), tuple(spellings), is_number=True)

    for name, field in kind.fields.items():
        is_signed = field.settings.get("format") == "signed"
        if field.secret or field.is_generated or name in _NEVER_SHOWN:
            continue
        if field.keys:
            keys = game.library.all(field.keys.kind, game.name)
            names = field.keys.choices or [e.name for e in keys if not game.library.is_secret(e)]
            yield from parts(name, field.label, names, "{whole}[{quoted}]", is_signed)
        elif field.fields and not field.many:
            public = (key for key, one in field.fields.items() if one.is_single and not one.secret)
            yield from parts(name, field.label, public, "{whole}.{part}", is_signed)
        yield _whole(name, field.label, _written(field), field.is_score, field.type == "boolean")
    for name, clause in kind.shown_derived.items():
        label, formula = _label(blank, name), clause.get("formula")
        if "each" in clause.settings:
            names = [as_text(case.item) for case in cases_of(blank, clause)]
            is_signed = clause.get("format") == "signed"
            yield from parts(name, label, names, "{whole}[{quoted}]", is_signed)
        is_tick = bool(formula and formula.type.sort == "boolean")
        written = f"{{{'tick' if is_tick else 'show'}: {name}}}"
        yield _whole(name, label, written, name in kind.numbers, is_tick)


def _label(blank: Record, name: str) -> str:
    label = blank.kind.derived[name].get("label")
    return str(label.text) if label else name


def _written(field: Field) -> str:
    if field.type == "boolean":
        return f"{{tick: {field.name}}}"
    if field.many and field.type == "markdown":
        return f'{{each: one in {field.name}, text: "{{one}}"}}'
    is_plain = not (field.many or field.keys or field.fields or field.scale)
    is_plain &= field.settings.keys().isdisjoint(("format", "shown"))
    return f'"{{{field.name}}}"' if is_plain else f"{{show: {field.name}}}"


def _whole(name: str, label: str, written: str, is_number: bool, is_tick: bool) -> Value:
    spellings = [(_SURE, _words(name)), (_SURE, _words(label))]
    for _, words in spellings[:] if is_number else ():
        spellings += [(_FIRST_WORD, words[:1]), (_INITIALS, _initials(words))] if words[1:] else []
    return Value(written, tuple(spellings), is_number, is_tick)
