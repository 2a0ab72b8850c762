"""Spells out for WeasyPrint what a browser works out from the HTML alone."""

import re

from sheetpress.render.edits import edited
from sheetpress.render.markdown.numbering import numbered_lists

_LIST_STYLES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_ITEM_STYLE = "counter-set:list-item {};counter-increment:list-item 0"
_RUBY = {
    "<ruby>": "display:inline-block;position:relative;margin-top:.6em;line-height:1;text-indent:0",
    "<rt>": "position:absolute;bottom:100%;left:-9em;right:-9em;text-align:center;font-size:.5em",
    "<rp>": "display:none",
}
_TICK_BOX = re.compile(r"<input\b([^<>]*)> ?")
_WAY_BACK = re.compile(r'(?:&nbsp;)?<a [^<>]*?href="#fnref[^<>]*>↑</a>')
_LINK_IN_PAGE = re.compile(r'<a [^<>]*?href="#[^<>]*>(.*?)</a>', re.DOTALL)
_NOTE_ID = re.compile(r'(<(?:li|sup)\b[^<>]*?) id="[^"]*"')
_TAG_OR_ADDRESS = re.compile(
    r"<[^<>]*>|(?<![\w.@/-])((?:https?://|www\.|[\w.+-]++@|(?>[\w-]++\.)++[a-z]{2,}\b)[^\s<]*)"
)


def for_paper(markup: str) -> str:
    """`markup` comes from `to_html`."""
    markup = _TICK_BOX.sub(_tick_box, _with_numbers(markup))
    for tag, style in _RUBY.items():
        markup = markup.replace(tag, f'{tag[:-1]} style="{style}">')
    if '"#' in markup or " id=" in markup:
        markup = _NOTE_ID.sub(r"\1", _LINK_IN_PAGE.sub(r"\1", _WAY_BACK.sub("", markup)))
    return _TAG_OR_ADDRESS.sub(_unhyphenated, markup)


def _unhyphenated(match: re.Match[str]) -> str:
    """A reader would type the hyphen as a part of the address."""
    return f'<span style="hyphens:manual">{match[1]}</span>' if match[1] else match[0]


def _tick_box(match: re.Match[str]) -> str:
    return f'<span class="tick-box{" ticked" if "checked" in match[1] else ""}"></span>'


def _with_numbers(markup: str) -> str:
    """WeasyPrint ignores `start`, `value`, `reversed` and `type`.

    The styles go in the tags, so that no project's style sheet can put a wrong number on a roll.
    """
    styles: dict[int, str] = {}
    for found in numbered_lists(markup):
        numbers, own = found.numbers(), []
        if list(numbers.values()) != list(range(1, len(numbers) + 1)):
            styles |= {at: _ITEM_STYLE.format(number) for at, number in numbers.items()}
        digits = max((len(str(number)) for number in numbers.values()), default=1)
        if style := _LIST_STYLES.get(found.attributes.get("type", "")):
            own.append(f"list-style-type:{style}")
            digits = 3 if "roman" in style else 1
        elif found.attributes.get("class") == "two-digits":
            own.append("list-style-type:decimal-leading-zero")
            digits = max(digits, 2)
        if digits > 1:
            own.append(f"--digits:{digits}")
        if own:
            styles[found.position] = ";".join(own)
    return edited(markup, ((at, at, f' style="{style}"') for at, style in styles.items()))
