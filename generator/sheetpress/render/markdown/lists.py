"""Lists that keep the numbers that were written, and nest by two spaces or more."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from sheetpress.render.markdown.lines import ITEM, RULE, Contents, indent_of, is_blank

_LONE_TICK_BOX = re.compile(r"\[[ xX]\]")


def add_list(
    parent: Element, lines: list[str], start: int, parse: Callable[[Element, list[str]], bool]
) -> int:
    """Returns the index of the list's end. `parse` fills an item, and says if it has gaps."""
    marks: list[str] = []
    items: list[list[str]] = []
    end = start
    while end < len(lines) and (item := ITEM.match(lines[end])) and not RULE.match(lines[end]):
        if marks and _style(item[2]) != _style(marks[0]):
            break
        contents, end = _take_item(lines, end, item)
        marks.append(item[2])
        items.append(contents)
    element = SubElement(parent, "ol" if marks[0][0].isalnum() else "ul")
    loose = any(len(contents) > 1 and is_blank(contents[-1]) for contents in items[:-1])
    for contents in items:
        loose = parse(SubElement(element, "li"), contents) or loose
    for entry in element:
        if len(entry) and _LONE_TICK_BOX.fullmatch(entry[0].text or ""):
            entry[0].text = f"{entry[0].text} \xa0"
        if not loose:
            _unwrap_paragraphs(entry)
    if element.tag == "ol":
        _number(element, [mark[:-1] for mark in marks])
    while is_blank(lines[end - 1]):
        end -= 1
    return end


def _style(mark: str) -> str:
    if mark[0].isalpha():
        return "a" if mark.islower() else "A"
    return "1" if mark[0].isdigit() else mark


def _take_item(lines: list[str], start: int, item: re.Match[str]) -> tuple[list[str], int]:
    width, nested = max(item.end(), item.end(2) + 1), len(item[1]) + 2
    contents, end = Contents(lines[start][width:]), start + 1
    while end < len(lines):
        line, indent = lines[end], indent_of(lines[end])
        sibling = ITEM.match(line)
        if is_blank(line) or indent >= nested:
            contents.add(line[min(indent, width) :])
        elif sibling and _style(sibling[2]) == _style(item[2]):
            break
        elif not contents.add_if_lazy(lines, end):
            break
        end += 1
    return contents.lines, end


def _unwrap_paragraphs(item: Element) -> None:
    kept: list[Element] = []
    for child in item:
        if child.tag != "p":
            kept.append(child)
        elif kept:
            kept[-1].tail = "\n".join(filter(None, (kept[-1].tail, child.text)))
        else:
            item.text = "\n".join(filter(None, (item.text, child.text)))
    item[:] = kept


def _number(element: Element, labels: list[str]) -> None:
    if labels[0].isalpha():
        element.set("type", _style(labels[0]))
    elif any(len(label) > 1 and label[0] == "0" for label in labels):
        element.set("class", "two-digits")  # as on a d100
    numbers = [int(label) if label.isdigit() else ord(label.lower()) - 96 for label in labels]
    if numbers[0] != 1:
        element.set("start", str(numbers[0]))
    if set(labels) in ({"1"}, {"0"}):  # the writer leaves the counting to us
        return
    for item, before, number in zip(element[1:], numbers, numbers[1:], strict=False):
        if number != before + 1:
            item.set("value", str(number))
