"""One card, large: its sides with a shop's bleed, its guides, and where it is written."""

from dataclasses import astuple, dataclass
from typing import Any

from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.layout import Region
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.source import Node, Place
from sheetpress.model.views.card import Card
from sheetpress.pipeline.preview.documents import ShownPage
from sheetpress.render.cards.designer import Designer
from sheetpress.render.cards.imposition import Plan
from sheetpress.render.cards.layouts.front import Front
from sheetpress.render.cards.layouts.geometry import SAFE_ZONE, SHOP_BLEED
from sheetpress.render.cards.layouts.maker import LayoutMaker
from sheetpress.render.cards.layouts.selection import is_shipped
from sheetpress.render.cards.paper import print_singly
from sheetpress.render.context import RenderContext
from sheetpress.render.places import file_and_line
from sheetpress.render.press.fingerprint import digest_of

_MOST_LINES = 40


@dataclass(frozen=True)
class CloseUp:
    """`details` are for the browser. Their lengths are points, from the top left of the cut."""

    pages: tuple[ShownPage, ...]
    details: dict[str, Any]


def close_up(rendering: RenderContext, card: Card, options: CardOptions) -> CloseUp:
    size, bleed = options.size, options.bleed or SHOP_BLEED
    designer = Designer(rendering, rendering.look(card.system, options.theme), size, bleed)
    (faces, _), maker = next(designer.faces([card], backs=True)), designer.maker_of_front(card)
    front = maker.front(card) if isinstance(maker, LayoutMaker) else None
    stacks, paper = [*(face.front for face in faces), faces[0].back], size.grown(bleed)
    pdf = print_singly(rendering, "", stacks, Plan(paper, size, size, bleed, 1, 1))
    lies_across = bool(front and front.design.canvas.whole.width != size.width)
    pages, sides = [], []
    for index, stack in enumerate(stacks):
        is_front = index < len(faces)
        turn = 90 * (lies_across and is_front)
        shown = paper.turned() if turn else paper
        name = digest_of(stack, paper, turn)
        pages.append(ShownPage(pdf, index, shown.width, shown.height, name, name, turn=turn))
        label = "Front" if len(faces) == 1 else f"{index + 1} of {len(faces)}"
        sides.append(
            {
                "label": label if is_front else "Back",
                "picture": name,
                "size": (shown.width, shown.height),
                "regions": _regions(front, index + 1) if front and is_front else [],
            }
        )
    layout = front.design.layout if front else None
    details = {
        "name": card.name or "Blank card",
        "about": f"{card.type or card.kind_label} · {size}",
        "bleed": bleed,
        "safe": SAFE_ZONE * (min(front.design.canvas.scale, 1) if front else 1),
        "sides": sides,
        "source": _source(card.entry) if card.entry else None,
        "layout": layout and {"name": layout.name, "place": _own(layout.places[""])},
    }
    return CloseUp(tuple(pages), details)


def _own(place: Place) -> str:
    return "" if is_shipped(place) else file_and_line(place)


def _regions(front: Front, number: int) -> list[dict[str, Any]]:
    """Every region of the layout. Those that this card leaves empty are not `used`."""
    boxes, design = front.boxes(number), front.design
    return [
        {
            "name": _label(region) or f"region {at + 1}",
            "box": astuple(boxes.get(at, design.boxes[at])),
            "turn": region.rotate if at in boxes else 0,
            "used": at in boxes,
            "place": _own(region.places.get("box", region.places[""])),
        }
        for at, region in enumerate(design.layout.regions)
    ]


def _label(region: Region) -> str:
    return region.name or ", ".join(region.show) or region.text or region.picture or region.icon


def _source(entry: Entry) -> dict[str, Any]:
    start = entry.place()
    lines = [] if entry.source.grid else entry.source.lines
    end = _last_line(entry.node)
    # A text in a block runs on below its start, indented at least as far as the entry's keys.
    while end < len(lines) and not lines[end][: start.column].strip():
        end += 1
    excerpt = "\n".join(lines[start.line - 1 : min(end, start.line + _MOST_LINES)]).rstrip()
    return {
        "place": file_and_line(start),
        "sheet": entry.source.sheet,
        "line": start.line,
        "lines": excerpt.split("\n") if excerpt else [],
        "builtIn": entry.builtin,
    }


def _last_line(node: Node) -> int:
    value = node.value
    children = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    )
    return max((node.line, *map(_last_line, children)))
