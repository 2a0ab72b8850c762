"""`say` and its fellows, as templates call them."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import jinja2
from jinja2.nodes import EvalContext
from markupsafe import Markup, escape

from sheetpress.model.text import language
from sheetpress.model.text.language import filled, say_number

# A catalogue may be a stranger's, so these are the only tags that it can write.
_ALLOWED = re.compile(r"&lt;(/?(?:b|i|em|strong|code|kbd|br))&gt;")


def _written(output: EvalContext, text: str, values: Mapping[str, object]) -> str:
    if not output.autoescape:
        return filled(text, values)
    html = _ALLOWED.sub(r"<\1>", str(escape(text)).replace("&#39;", "'"))
    return Markup(filled(html, {name: escape(value) for name, value in values.items()}))


@jinja2.pass_eval_context
def _say(output: EvalContext, english: str, /, **values: object) -> str:
    return _written(output, language.say(english), values)


@jinja2.pass_eval_context
def _say_as(output: EvalContext, context: str, english: str, /, **values: object) -> str:
    return _written(output, language.say_as(context, english), values)


@jinja2.pass_eval_context
def _say_count(output: EvalContext, one: str, many: str, number: float, /, **values: object) -> str:
    spoken = language.spoken()
    text = spoken.forms(one, many)[spoken.plural(number)]
    return _written(output, text, {"count": say_number(number), **values})


def css_string(text: str) -> str:
    """In quotes, for `content:`."""
    return '"' + re.sub(r'["\\\n<]', lambda at: f"\\{ord(at[0]):x} ", str(text)) + '"'


GLOBALS: dict[str, Callable[..., Any]] = {
    "say": _say,
    "say_as": _say_as,
    "say_count": _say_count,
    "say_number": say_number,
    "say_date": language.say_date,
    "phrase": language.phrase,
    "all_of": language.all_of,
    "one_of": language.one_of,
    "spoken": language.spoken,
}
