"""Which HTML is allowed, and how everything else is kept as the text that was typed."""

import re
from collections import Counter

import nh3

BLOCK_TAGS = {
    *("p", "hr", "div", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "details"),
    *("summary", "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "colgroup", "col"),
    *("thead", "tbody", "tfoot", "tr", "th", "td", "center", "section", "figure", "figcaption"),
    *("article", "aside"),
}
_INLINE_TAGS = {
    *("br", "wbr", "span", "code", "kbd", "a", "img", "b", "strong", "i", "em", "u", "s", "del"),
    *("ins", "mark", "small", "sub", "sup", "abbr", "cite", "q", "dfn", "var", "samp"),
    *("strike", "tt", "font", "big", "ruby", "rb", "rt", "rp"),
}
_RENAMED = {
    **dict.fromkeys(("center", "section", "figure", "figcaption", "article", "aside"), "div"),
    **dict.fromkeys(("font", "big", "rb"), "span"),
    **dict.fromkeys(("dfn", "var"), "i"),
    **dict.fromkeys(("tt", "samp"), "code"),
    "strike": "s",
}
# In "Size: <small> or <big>" these are words. They are tags only if something closes them.
_WORDS = (
    *("a", "article", "aside", "big", "caption", "center", "cite", "code", "details", "figure"),
    *("font", "mark", "section", "small", "span", "strike", "strong", "summary", "table", "var"),
    "ruby",
)
_WORD_IN_ANGLES = re.compile(rf"<({'|'.join(_WORDS)})>", re.IGNORECASE)
_CLOSED = re.compile(r"</(\w+)")
ANGLE = "\ufdd0"
"""One of Unicode's noncharacters, which stands in for a `<` that starts no tag."""

# Other words without "=" are no attributes, so that "<a creature>" is prose.
_ATTRIBUTE = (
    r"""\s+(?:[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
    r"|open|reversed|nowrap|noshade|border|compact|markdown|hidden(?=\s*>|\s+\w+=))"
)
_NAMES = "|".join(sorted(BLOCK_TAGS | _INLINE_TAGS))
TAG = re.compile(rf"(?i)<(?P<end>/?)(?P<name>{_NAMES})(?P<rest>(?>(?:{_ATTRIBUTE})*)\s*/?>)")
_STRAY = re.compile(rf"{TAG.pattern}|<!--(?:(?!<!--)[\s\S])*?-->|(?P<stray><)")
_NESTING_TAG = re.compile(r"<(/?)(?!(?:[bh]r|wbr|img|input|col|p|li|d[dt]|t[dhr])\b)(\w+)[^<>]*>")
_MOST_OPEN = 50  # of one name

_CELL = {"align", "colspan", "rowspan"}
_NOTE_ID = re.compile(r"fn(ref\d*)?-[0-9a-f]{8}-\S+")
ASIDE_KINDS = ("note", "tip", "important", "warning", "caution", "example")
_CLASSES = {
    "blockquote": {"stat-block", "aside", *(f"aside-{kind}" for kind in ASIDE_KINDS)},
    "div": {"endnotes"},
    "li": {"task-list-item"},
    "ol": {"two-digits"},
    "p": {"stat-label"},
}


def _only_our_names(tag: str, attribute: str, value: str) -> str | None:
    """No class or id gets through but those that Markdown itself makes."""
    if attribute == "class":
        return " ".join(name for name in value.split() if name in _CLASSES.get(tag, ())) or None
    return None if attribute == "id" and not _NOTE_ID.fullmatch(value) else value


_CLEANER = nh3.Cleaner(
    tags=(BLOCK_TAGS | _INLINE_TAGS | {"input"}) - {*_RENAMED, "colgroup", "col"},
    attributes={
        "*": {"class"},
        "a": {"href", "title"},
        "abbr": {"title"},
        "details": {"open"},
        "img": {"src", "alt", "width", "height", "align"},
        "input": {"checked", "disabled"},
        "li": {"value", "id"},
        "ol": {"start", "type", "reversed"},
        "sup": {"id"},
        "td": _CELL,
        "th": _CELL,
    },
    attribute_filter=_only_our_names,
    tag_attribute_values={"input": {"type": {"checkbox"}}},
    set_tag_attribute_values={"input": {"aria-label": "Tick box"}},
    url_schemes={"http", "https", "mailto"},
    link_rel=None,
)


def sanitised(markup: str) -> str:
    return _CLEANER.clean(_shallow(markup) if markup.count("<") > _MOST_OPEN else markup)


def _shallow(markup: str) -> str:
    """The sanitiser's time grows with the square of the tags left open, so those have a limit."""
    depths: Counter[str] = Counter()

    def within_limit(tag: re.Match[str]) -> str:
        depth = depths[tag[2]] = max(0, depths[tag[2]] + (-1 if tag[1] else 1))
        return tag[0] if depth + len(tag[1]) <= _MOST_OPEN else " "

    return _NESTING_TAG.sub(within_limit, markup)


def with_words_kept(text: str) -> str:
    """Hides from the parser the `<` of each word that only looks like a tag."""
    if "<" not in text:
        return text
    closed = {name.lower() for name in _CLOSED.findall(text)}
    if re.search("(?i)<t[dhr]\\b", text):
        closed.add("table")
    return _WORD_IN_ANGLES.sub(lambda m: m[0] if m[1].lower() in closed else ANGLE + m[0][1:], text)


def allowed_html(markup: str) -> str:
    """HTML as typed, with old tags renamed, and any other `<` as text."""

    def allowed(match: re.Match[str]) -> str:
        if not match["name"]:
            return "&lt;" if match["stray"] else ""
        name, rest = match["name"].lower(), " ".join(f"_{match['rest']}".split())[1:]
        return f"<{match['end']}{_RENAMED.get(name, name)}{rest}"

    return _STRAY.sub(allowed, markup)
