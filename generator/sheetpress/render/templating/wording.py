"""Says what went wrong in a template, in words that need no knowledge of Python."""

import re

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.utils import missing

from sheetpress.model.text.names import did_you_mean
from sheetpress.render.templating.overrides import BUILTIN

_NOUNS = {
    **dict.fromkeys(("str", "Markup"), "text"),
    **dict.fromkeys(("int", "float", "Fraction"), "a number"),
    **dict.fromkeys(("list", "tuple", "set", "frozenset", "generator"), "a list"),
    **dict.fromkeys(("dict", "mappingproxy"), "a mapping"),
    **dict.fromkeys(("method", "builtin_function_or_method", "partial"), "a function"),
    "bool": "true or false",
    "NoneType": "an empty value",
    "LoopContext": "a loop",
}
_PYTHONS_WORDS = {
    r"operand type.*: '(\w+)' and '(\w+)'": "there is no such sum of {} and {}",
    r"operand type.*: '(\w+)'": "{} is not a number",
    r'concatenate (\w+) \(not "(\w+)"': "+ cannot join {} and {}; use ~",
    r"multiply sequence by non-int of type '(\w+)'": "this cannot be multiplied by {}",
    r"between instances of '(\w+)' and '(\w+)'": "{} cannot be compared with {}",
    r"(?:'|non-iterable )(\w+)'? (?:object )?(?:is not \w*(?:iter|revers)|object$)": (
        "{} is not a list"
    ),
    r"'(\w+)' object is not callable": "{} takes no brackets after it",
    r"type '(\w+)' has no len": "{} has no length",
    r"of '(\w+)' object is unsafe": "templates may not use that part of {}",
    r"'(\w+)' object|\b(?:type|not) '?(\w+)'?(?:$| doesn)|to (\w+)\.__": "{} cannot be used here",
}


class Unknown(jinja2.StrictUndefined):
    """A name that a template asks for, and that is not there."""

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_hint or isinstance(owner, jinja2.environment.TemplateModule):
            return super()._undefined_message  # `macros.py` reads which macro is lacking
        if owner is missing:
            return f'this template is given nothing called "{name}"'
        known = map(str, owner) if isinstance(owner, dict) else dir(owner)
        cure = did_you_mean(name, [one for one in known if not one.startswith("_")])
        return f'{_noun(type(owner).__name__)} has no "{name}"{cure}'


def explain(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return f'this template uses itself; to extend the built-in one, write "{BUILTIN}" first'
    if isinstance(error, jinja2.TemplateNotFound):
        return f'there is no template "{error.name}"'
    message = (error.message if isinstance(error, jinja2.TemplateError) else None) or str(error)
    if macro := re.search(r"TemplateModule object' has no attribute '(\w+)'", message):
        return f'the imported template has no "{macro[1]}"'
    if isinstance(error, TypeError | AttributeError | SecurityError):
        for pattern, plainly in _PYTHONS_WORDS.items():
            if found := re.search(pattern, message):
                return plainly.format(*map(_noun, filter(None, found.groups())))
        message = re.sub(r"^[\w.<>]+\.(?=\w+\(\))", "", message)  # the class before a method
    return message[:1].lower() + message[1:].removesuffix(".")


def _noun(class_name: str) -> str:
    words = re.sub(r"\B(?=[A-Z])", " ", class_name.lstrip("_")).lower()
    return _NOUNS.get(class_name) or f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
