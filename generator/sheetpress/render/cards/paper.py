"""Puts faces on paper: fronts, backs and cut marks, as imposition.py places them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.paper import MM
from sheetpress.render.cards.faces import Face, Layer, Stack
from sheetpress.render.cards.imposition import Line, Plan, Slot, plan_paper
from sheetpress.render.context import RenderContext
from sheetpress.render.press.binder import Binder, hint_duplex

_BACK_OVERRUN = 2 * MM


class TwoSides(NamedTuple):
    """Something that is cut out as a card is."""

    front: Stack
    back: Stack


def print_faces(
    rendering: RenderContext,
    title: str,
    faces: Sequence[Face | TwoSides],
    options: CardOptions,
    back_colour: str,
) -> tuple[int, bytes]:
    """The number of pages and the PDF, in `options.layout`."""
    plan = plan_paper(options)
    if options.layout == "single":
        return len(faces), print_singly(rendering, title, [face.front for face in faces], plan)
    binder = Binder(rendering.press.blob, title, rendering.language)
    if options.layout == "duplex":
        hint_duplex(binder.pdf, options.flip)
    for page in plan.pages(len(faces), options):
        cards = [
            _place(binder, faces[at].back if slot.is_back else faces[at].front, slot, plan)
            for at, slot in page
        ]
        if fronts := sum(not slot.is_back for _, slot in page):
            binder.add_page(plan.page, [*cards, *_marks(plan, fronts)])
        else:
            binder.add_page(plan.page, [*(_ground(s, plan, back_colour) for _, s in page), *cards])
    return binder.page_count, binder.finish()


def print_singly(rendering: RenderContext, title: str, sides: Sequence[Stack], plan: Plan) -> bytes:
    """A page for each, with the boxes that tell a print shop where to cut."""
    binder = Binder(rendering.press.blob, title, rendering.language)
    slot, card, page = plan.front(0), plan.card, plan.page
    trim = (slot.x, slot.y, slot.x + card.width, slot.y + card.height)
    for layers in sides:
        drawing = [_place(binder, layers, slot, plan)]
        binder.add_page(page, drawing, TrimBox=trim, BleedBox=(0, 0, page.width, page.height))
    return binder.finish()


def _marks(plan: Plan, filled: int) -> Iterator[str]:
    crosses, folds = plan.corner_marks(filled), plan.fold_lines(filled)
    # White under black, so that a mark shows on any colour.
    yield _stroke(crosses + folds, "1 G 0.9 w")
    yield _stroke(crosses + plan.edge_marks(filled), "0 G 0.35 w")
    yield _stroke(folds, "0 G 0.35 w [2 2] 0 d")


def _place(binder: Binder, layers: Stack, slot: Slot, plan: Plan) -> str:
    width, height, bleed = plan.card.width, plan.card.height, plan.bleed
    move = f"1 0 0 1 {slot.x:.3f} {slot.y:.3f} cm"
    if slot.upside_down:
        move = f"-1 0 0 -1 {slot.x + width:.3f} {slot.y + height:.3f} cm"
    left = right = bleed
    if plan.folds:  # nothing bleeds across a fold
        left, right = (bleed, 0) if slot.is_back else (0, bleed)
    clip = f"{-left:.3f} {-bleed:.3f} {left + width + right:.3f} {height + 2 * bleed:.3f} re W n"
    return f"q {move} {clip} {' '.join(_draw(binder, layer) for layer in layers)} Q"


def _draw(binder: Binder, layer: Layer) -> str:
    axes = " ".join(f"{round(layer.scale * part, 4):g}" for part in layer.axes)
    move = f"{axes} {layer.x:.3f} {layer.y:.3f} cm"
    return f"q {move} {binder.draw(layer.leaf)} Q"


def _ground(slot: Slot, plan: Plan, colour: str) -> str:
    """Colour around a back, so that a printer's drift leaves no white edge."""
    size = plan.card.grown(_BACK_OVERRUN)
    fill = " ".join(f"{value / 255:.6f}" for value in bytes.fromhex(colour[1:]))
    corner = f"{slot.x - _BACK_OVERRUN:.3f} {slot.y - _BACK_OVERRUN:.3f}"
    return f"q {fill} rg {corner} {size.width:.3f} {size.height:.3f} re f Q"


def _stroke(lines: list[Line], pen: str) -> str:
    path = " ".join(f"{x1:.3f} {y1:.3f} m {x2:.3f} {y2:.3f} l" for x1, y1, x2, y2 in lines)
    return f"q {pen} {path} S Q" if lines else ""
