"""What a lean kit does to save paper, besides leaving parts out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from sheetpress.render.kit.bundles import Bundle
from sheetpress.render.sheets.layout import Document
from sheetpress.render.sheets.requests import Request

MOST_LEAVES = 10


def within_limit(plan: Sequence[Bundle], documents: Mapping[Request, Document]) -> list[Bundle]:
    """Short of paper, the table's page of rules goes on the game master's spare back."""
    first, *rest = plan
    rules = next((one for one in rest if one.is_rules), None)
    if rules is None or _leaves(plan, documents) <= MOST_LEAVES:
        return list(plan)
    joined = [replace(first, requests=(*first.requests, *rules.requests))]
    joined += [one for one in rest if one is not rules]
    return joined if _leaves(joined, documents) < _leaves(plan, documents) else list(plan)


def _leaves(plan: Sequence[Bundle], documents: Mapping[Request, Document]) -> int:
    def pages(one: Bundle) -> int:
        return one.pdf_pages + sum(documents[request].pages for request in one.all_requests)

    return sum(pages(one) if one.one_sided else ceil(pages(one) / 2) for one in plan)
