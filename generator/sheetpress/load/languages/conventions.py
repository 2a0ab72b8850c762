"""What Babel knows of a language: its plurals, numbers and dates."""

from dataclasses import replace
from functools import partial

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from sheetpress.load.languages.catalogue import plural_forms
from sheetpress.model.text.language import Language, fallbacks

# Few fonts have the narrow space.
_USUAL_SPACE = str.maketrans("\u202f", "\u00a0")


def locale_of(tag: str) -> Locale | None:
    for name in fallbacks(tag):
        try:
            return Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


def plural_rule(tag: str) -> tuple[int, str]:
    """How many forms it has, and how one is chosen, as a PO file says it."""
    rule = get_plural(locale_of(tag) or "en")
    forms = plural_forms(rule.plural_expr)
    if rule.num_plurals > 2 == len(set(forms)):  # The third is for millions, as in French.
        return 2, "(n > 1)" if forms[0] == forms[1] else "(n != 1)"
    return rule.num_plurals, rule.plural_expr


def with_conventions(language: Language) -> Language:
    """One that Babel does not know keeps those of English."""
    if not (locale := locale_of(language.tag)):
        return language
    pattern = locale.percent_formats[None]
    return replace(
        language,
        plurals=plural_forms(plural_rule(language.tag)[1]),
        decimal_mark=get_decimal_symbol(locale),
        thousands_mark=get_group_symbol(locale).translate(_USUAL_SPACE),
        percent_pattern=f"{pattern.prefix[0]}{{}}{pattern.suffix[0]}".translate(_USUAL_SPACE),
        date_text=partial(format_date, format="long", locale=locale),
    )
