"""Gives a script the translations of its own messages. scripts/language.js is the other half."""

import json
import re

from sheetpress.model.text.language import ENGLISH, direction_of, spoken

_TEXT = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"\b(say|sayAs|sayCount|phrase)\(\s*{_TEXT}(?:,\s*{_TEXT})?")


def with_words(script: str) -> str:
    """English needs nothing, since it is in the script."""
    language = spoken()
    if language is ENGLISH:
        return script
    texts, counted = {}, {}
    for function, *literals in _CALL.findall(script):
        first, second = (re.sub(r"\\(.)", r"\1", one[1:-1]) for one in literals)
        if function == "sayCount":
            counted[first] = language.forms(first, second)
            continue
        context, english = (first, second) if function == "sayAs" else ("", first)
        if (text := language.text(english, context)) != english:
            texts[f"{context}|{english}"] = text
    told = {
        "tag": language.tag,
        "isEnglish": language.is_english,
        "direction": direction_of(language.tag),
        "texts": texts,
        "counted": counted,
        "plurals": "".join(map(str, language.plurals)),
        "decimalMark": language.decimal_mark,
        "thousandsMark": language.thousands_mark,
        "percentPattern": language.percent_pattern,
    }
    return f"window.sheetpressLanguage = {json.dumps(told, separators=(',', ':'))};\n{script}"
