"""Tells what each straight mark in a paragraph is: a quotation's, an apostrophe or a measure's."""

import re
from functools import lru_cache

from sheetpress.model.text.language import Language, phrase, spoken
from sheetpress.model.text.scripts import UNSPACED, may_be_unspaced

STRAIGHT = re.compile("[\"']")
_LETTER = r"[^\W_]"
_FIGURE = r"[\d¼-¾⅐-⅞]"
_OPENS = rf"(?<!{_LETTER})(?<![.!?)\]%])"
_ELIDED = r"(?i:tis|twas|till?|em|cause|bout|[nst]|ne|\d\ds)\b"
_HEIGHT = re.compile(rf"""(?<=\d)'(?: ?{_FIGURE}[\d.,/¼-¾]*(?:"|'')|(?=\d)|')""")
# Inches within a quotation are known by its real end, which follows.
_INCHES = rf"""(?<={_FIGURE})"(?=[^"]*[^"\s\d(·]"(?!{_LETTER}))"""
_DOUBLE = re.compile(rf'{_OPENS}"(?!\s)(?>[^"]|{_INCHES})++(?<!\s)"(?!{_LETTER})')
_SINGLE = re.compile(
    rf"{_OPENS}'(?!\s|{_ELIDED})(?>[^']|(?<={_LETTER})'(?={_LETTER}))++(?<!\s)'(?!{_LETTER})"
)
_ALONE = re.compile(
    rf"""(?P<opening>(?<![^\s(])"(?=\S))"""
    rf"""|(?P<closing>(?<=\S)(?<!{_FIGURE})"(?!\w))"""
    rf"""|(?P<apostrophe>'(?=\w)|(?<=\S)(?<!{_FIGURE})')"""
)


def marks_for(text: str, language: str, is_quoted: bool = False) -> list[str]:
    """What to print for each match of `STRAIGHT`. A text that `is_quoted` takes the inner marks."""
    marks = {mark.start(): mark[0] for mark in STRAIGHT.finditer(text)}
    if may_be_unspaced(text):  # there, and in Korean, a quotation may touch the words around it
        text = re.sub(f"[{UNSPACED}가-힣]", "·", text)
    text = _HEIGHT.sub(lambda height: "0" * len(height[0]), text)
    for found in _ALONE.finditer(text):
        is_closing = found.lastgroup == "closing"
        is_apostrophe = found.lastgroup == "apostrophe"
        marks[found.start()] = "’" if is_apostrophe else pair(language, is_quoted)[is_closing]
    for pattern, is_inner in ((_DOUBLE, is_quoted), (_SINGLE, True)):
        for found in pattern.finditer(text):
            marks[found.start()], marks[found.end() - 1] = pair(language, is_inner)
    return list(marks.values())


def pair(language: str, is_inner: bool = False) -> tuple[str, str]:
    return _pairs(language, spoken())[is_inner]


@lru_cache(maxsize=16)
def _pairs(language: str, words: Language) -> tuple[tuple[str, str], tuple[str, str]]:
    """A catalogue or a label may choose the outer marks, and give them spaces as French does."""
    from sheetpress.model.text.icu import quotation_marks

    marks = quotation_marks(language)
    usual, inner = (marks[0], marks[1]), (marks[2], marks[3])
    opening, _, closing = words.text(phrase("“{saying}”")).partition("{saying}")
    is_chosen = language == words.written and (opening, closing) != ("“", "”")
    outer = (opening, closing) if is_chosen else usual
    others = (usual, inner, ("“", "”"))
    return outer, next(one for one in others if one[0] != outer[0].strip())
