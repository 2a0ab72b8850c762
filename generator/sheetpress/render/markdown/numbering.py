"""The number that each item of a list shows, by HTML's rules."""

import re
from dataclasses import dataclass, field

_LIST_TAG = re.compile(r"<(/?)(ol|ul|li)\b([^<>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_NUMBER = re.compile(r"\s*(-?\d{1,9})")


@dataclass
class NumberedList:
    """An `<ol>` in sanitised HTML. Each position is that of a tag's closing `>`."""

    position: int
    attributes: dict[str, str]
    items: dict[int, int | None] = field(default_factory=dict)

    def numbers(self) -> dict[int, int]:
        """Each item's number, by its position."""
        step = -1 if "reversed" in self.attributes else 1
        number = _number(self.attributes.get("start"))
        if number is None:
            number = len(self.items) if step < 0 else 1
        numbers = {}
        for position, value in self.items.items():
            numbers[position] = number = number if value is None else value
            number += step
        return numbers


def numbered_lists(markup: str) -> list[NumberedList]:
    found: list[NumberedList] = []
    around: list[NumberedList | None] = []
    for tag in _LIST_TAG.finditer(markup) if "<ol" in markup else ():
        attributes = dict(_ATTRIBUTE.findall(tag[3]))
        if tag[2] == "li":
            if not tag[1] and around and around[-1]:
                around[-1].items[tag.end() - 1] = _number(attributes.get("value"))
        elif tag[1]:
            del around[-1:]
        elif tag[2] == "ol":
            found.append(NumberedList(tag.end() - 1, attributes))
            around.append(found[-1])
        else:
            around.append(None)
    return found


def _number(written: str | None) -> int | None:
    match = _NUMBER.match(written or "")
    return int(match[1]) if match else None
