"""Advice about a label that may have been meant as a number of copies."""

from collections import defaultdict
from collections.abc import Iterator

from sheetpress.load.reading import Reading
from sheetpress.load.words import plain, quoted
from sheetpress.model.source import Node

_QUANTITIES = {"qty", "count", "quantity", "cardcount", "numberofcopies"}


def is_quantity(label: str) -> bool:
    return plain(label) in _QUANTITIES


def quantity_notes(reading: Reading) -> Iterator[str]:
    """For a spreadsheet or a deck. A label that --map gives is meant as one."""
    entries, values = [one.entry for one in reading.candidates], defaultdict(list)
    for entry in () if any("copies" in one.data for one in entries) else entries:
        labels = reading.options.systems.rule(entry.system, entry.kind).labels
        for label, node in entry.node.fields.get(labels, Node(None)).fields.items():
            values[label].append(node.text)
    chosen = {target.rpartition(".")[2].strip() for target in reading.options.columns.values()}
    for label in filter(is_quantity, values):
        if label not in chosen and all(map(str.isdecimal, values[label])):
            yield (
                f"{quoted(label)} is printed as a label. To print that many copies of each card, "
                f"add --map {quoted(f'{label}=copies')}."
            )
