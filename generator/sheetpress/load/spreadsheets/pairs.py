"""Joins numbered columns such as `Feat 1 Name` and `Feat 1 Text`."""

import re

from sheetpress.load.mappings.functions import led
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.source import Node

_NAME = re.compile(r"(\D{1,60}\d{1,2})(?:name|title)?|(\D{1,60})(?:name|title)(\d{1,2})")
_TEXTS = ("text", "description", "desc", "effect")


def named_texts(labels: dict[str, Node]) -> list[Node]:
    """A paragraph for each pair, which is taken out of the `labels`."""
    by_plain, paragraphs = {plain(label): label for label in labels}, []
    for key, name in list(by_plain.items()):
        if found := _NAME.fullmatch(key):
            keys = (f"{found[1] or found[2]}{word}{found[3] or ''}" for word in _TEXTS)
            if text := next((by_plain.pop(one) for one in keys if one in by_plain), None):
                lead, node = labels.pop(name), labels.pop(text)
                paragraphs.append(moved(node, led(lead.text, node.text)))
    return paragraphs
