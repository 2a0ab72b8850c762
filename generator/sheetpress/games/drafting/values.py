"""What a formula or a table gives, as a field would hold it."""

import re
from collections.abc import Mapping
from math import floor
from typing import Any

from sheetpress.formulas.values import Thing, as_text
from sheetpress.games.fields import NUMBERS, Field
from sheetpress.model.content.links import LINK, Link
from sheetpress.model.text.names import fold

_MARKUP = re.compile(r"\*\*+|`|\*(?=\w)|(?<=\w)\*|!?\[([^\[\]]*)\]\([^()]*\)")
_FIGURE = re.compile(r"[-+]?[0-9]{1,12}")


def plain(markdown: str) -> str:
    """A row's words, without its links and emphasis."""
    return _MARKUP.sub(r"\1", LINK.sub(lambda link: Link.parse(link).text, markdown))


def as_held(given: Any, field: Field, names: Mapping[tuple[str, str], str]) -> Any:
    """None if the field could not hold it. `names` are those of entries, by kind and folded."""
    value = given["name"] if isinstance(given, Thing) else given
    if value is None or field.type == "boolean":
        return value if value is None else bool(value)
    text = as_text(value).strip()
    if field.choices:
        return next((one for one in field.choices if fold(one) == fold(text)), None)
    if field.type not in NUMBERS:
        return names.get((field.kind, fold(text))) if field.kind else text or None
    scale = field.scale
    if isinstance(value, str | list):
        steps = {fold(name): number for number, name in scale.steps.items()} if scale else {}
        value = int(text) if _FIGURE.fullmatch(text) else steps.get(fold(text))
    if value is None:
        return None
    number = float(value) if field.type == "number" and value != floor(value) else floor(value)
    fits = field.settings.get("min", number) <= number <= field.settings.get("max", number)
    return number if fits and (not scale or number in scale.numbers) else None
