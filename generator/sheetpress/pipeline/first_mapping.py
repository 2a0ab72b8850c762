"""What `import` writes for a PDF form: a mapping that is known to fit it, or else guesses."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import yaml

from sheetpress.games.clause import SECRET
from sheetpress.games.rules import Rules
from sheetpress.games.sheet.form_matching import guesses, numbered_lists
from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.text.names import fold, listing
from sheetpress.render.forms.blank import BUTTON, TEXT, TICK, Blank, FormError, FormField
from sheetpress.render.forms.plan import column_of

_PLAIN_KEY = re.compile(r"[^\W\d_][\w +-]*")
_OF_ROWS = ("label", "count", "overflow")
_PORTRAIT = re.compile(r"(?i)(character|char|pc)?[\W_]*(portrait|image|picture|photo)(_af_image)?")


def first_mapping(blank: Blank, game: Rules) -> Iterator[str]:
    """The lines of one item of `pdf_forms`, after its `pdf`."""
    known = _known(blank, game)
    matched = _from_known(known, blank) if known else _guessed(blank, game)
    rows = [one for one in known.get("rows", ()) if _columns(one, blank)]
    if not known:
        lists = numbered_lists(game, [f.name for f in blank.fields.values() if f.sort == TEXT])
        rows = [{"each": f"one in {name}", "fields": {row: "{one}"}} for name, row in lists]
    yield from _fields(blank, matched, {field for one in rows for field in _columns(one, blank)})
    if rows:
        yield "rows:"
    for one in rows:
        yield f"  - each: {_written(one['each'])}"
        yield from (f"    {key}: {_written(one[key])}" for key in _OF_ROWS if key in one)
        yield "    fields:"
        yield from (f"      {scalar(n)}: {_written(value)}" for n, value in one["fields"].items())
    if pages := {n: test for n, test in known.get("pages", {}).items() if n <= blank.pages}:
        yield f"pages: {_written(pages)}"
    yield from _names(game)


def scalar(text: str) -> str:
    is_plain = _PLAIN_KEY.fullmatch(text.removesuffix(".pdf")) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())


def _known(blank: Blank, game: Rules) -> Mapping[str, Any]:
    """The first whose `known_by` are all fields of the form."""
    for one in game.definition.lineage:
        for path in sorted((TEMPLATES / "forms" / one.name).glob("*.yaml")):
            known: Mapping[str, Any] = yaml.safe_load(path.read_text(encoding="utf-8"))
            if all(fold(name) in blank.fields for name in known["known_by"]):
                return known
    return {}


def _from_known(known: Mapping[str, Any], blank: Blank) -> dict[str, tuple[str, bool]]:
    values = {fold(name): _written(value) for name, value in known["fields"].items()}
    return {one.name: (values.get(name, ""), True) for name, one in blank.fields.items()}


def _guessed(blank: Blank, game: Rules) -> dict[str, tuple[str, bool]]:
    fields = blank.fields.values()
    ticks = {one.name: one.tip for one in fields if one.sort == TICK and len(one.options) == 1}
    texts = {one.name: one.tip for one in fields if one.sort != BUTTON and one.name not in ticks}
    portraits = (one.name for one in fields if _PORTRAIT.fullmatch(one.name))
    return guesses(game, texts, ticks) | dict.fromkeys(portraits, ("{portrait: true}", True))


def _columns(rows: Mapping[str, Any], blank: Blank) -> list[FormField]:
    """None, if the form lacks one of them, as a copy with fewer pages does."""
    with suppress(FormError):
        return [one for name in rows["fields"] for one in column_of(name, True, blank, ())]
    return []


def _fields(
    blank: Blank, matched: Mapping[str, tuple[str, bool]], in_rows: set[FormField]
) -> Iterator[str]:
    yield "fields:"
    page = None
    for one in blank.fields.values():
        if page != (page := one.boxes[0].page):
            yield f"  # Page {page + 1}"
        value, is_sure = matched.get(one.name, ("", True))
        remarks = [
            "" if value else "in the rows" if one in in_rows else one.sort,
            "" if is_sure else "a guess",
            "was calculated" if one.was_calculated else "",
            listing(one.options, "or") if len(one.options) > 1 else "",
            one.tip[:80],
        ]
        remark = _printable("; ".join(filter(None, remarks)))
        yield f"  {scalar(one.name)}:{value and ' '}{value}{remark and '  # '}{remark}"


def _names(game: Rules) -> Iterator[str]:
    scope = game.kinds["character"].scope
    yield "# The names that a formula can use:"
    for name in sorted(scope.members.keys()) if scope else ():
        if scope and (one := scope.members.get(name)) and SECRET not in one.uses:
            sort = (
                "a list, with a name and a value in each" if one.type.named else one.type.in_words
            )
            yield _printable(f"#   {name}: {one.label or name} ({sort})")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _written(value: object) -> str:
    if not isinstance(value, Mapping):
        is_name = isinstance(value, str) and re.fullmatch(r"[\w .]+", value)
        return str(value) if is_name else json.dumps(value, ensure_ascii=False)
    return f"{{{', '.join(f'{key}: {_written(one)}' for key, one in value.items())}}}"
