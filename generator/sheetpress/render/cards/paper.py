"""Puts faces on paper: fronts, backs and cut marks, as imposition.py places them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheetpress.model.printing.options import CardOptions
from sheetpress.render.cards.faces import BACK_OVERRUN, Face, Layer, Stack
from sheetpress.render.cards.imposition import Line, Plan, Slot, plan_paper
from sheetpress.render.context import RenderContext
from sheetpress.render.press.binder import Binder, hint_duplex


class TwoSides(NamedTuple):
    """Something that is cut out as a card is."""

    front: Stack
    back: Stack


def print_faces(
    rendering: RenderContext,
    title: str,
    faces: Sequence[Face | TwoSides],
    options: CardOptions,
) -> tuple[int, bytes]:
    """The number of pages and the PDF, in `options.layout`."""
    plan = plan_paper(options)
    if options.layout == "single":
        return len(faces), print_singly(rendering, title, [face.front for face in faces], plan)
    binder = Binder(rendering.press.blob, title, rendering.language)
    if options.layout == "duplex":
        hint_duplex(binder.pdf, options.flip)
    for page in plan.pages(len(faces), options):
        fronts, slots = sum(not slot.is_back for _, slot in page), [slot for _, slot in page]
        cards = [
            _place(
                binder,
                faces[at].back if slot.is_back else faces[at].front,
                slot,
                plan,
                _bleeds(slot, plan) if fronts else _overruns(slot, slots, plan),
            )
            for at, slot in page
        ]
        marks = ["/Artifact BMC", *_marks(plan, fronts), "EMC"] if fronts else []
        binder.add_page(plan.page, [*cards, *marks])
    sides = (layer.leaf for face in faces for layer in (*face.front, *face.back))
    if tagged := [leaf for leaf in sides if "tags" in leaf]:
        binder.tag(tagged)
    return binder.page_count, binder.finish()


def print_singly(rendering: RenderContext, title: str, sides: Sequence[Stack], plan: Plan) -> bytes:
    """A page for each, with the boxes that tell a print shop where to cut."""
    binder = Binder(rendering.press.blob, title, rendering.language)
    slot, card, page = plan.front(0), plan.card, plan.page
    trim = (slot.x, slot.y, slot.x + card.width, slot.y + card.height)
    for layers in sides:
        drawing = [_place(binder, layers, slot, plan, _bleeds(slot, plan))]
        binder.add_page(page, drawing, TrimBox=trim, BleedBox=(0, 0, page.width, page.height))
    return binder.finish()


@lru_cache(maxsize=16)
def _marks(plan: Plan, filled: int) -> tuple[str, ...]:
    crosses, folds = plan.corner_marks(filled), plan.fold_lines(filled)
    # White under black, so that a mark shows on any colour.
    return (
        _stroke(crosses + folds, "1 G 0.9 w"),
        _stroke(crosses + plan.edge_marks(filled), "0 G 0.35 w"),
        _stroke(folds, "0 G 0.35 w [2 2] 0 d"),
    )


def _bleeds(slot: Slot, plan: Plan) -> list[float]:
    """To the left, the right, below and above. Nothing bleeds across a fold."""
    across = (slot.is_back, not slot.is_back) if plan.folds else (True, True)
    return [plan.bleed * bleeds for bleeds in (*across, True, True)]


def _overruns(slot: Slot, every: Sequence[Slot], plan: Plan) -> list[float]:
    """The same for a duplex back, which runs on where it has no neighbour."""
    cell, turn = plan.card.grown(plan.bleed), -1 if slot.upside_down else 1
    taken = {
        (round((one.x - slot.x) / cell.width) * turn, round((one.y - slot.y) / cell.height) * turn)
        for one in every
    }
    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return [plan.bleed if side in taken else max(plan.bleed, BACK_OVERRUN) for side in sides]


def _place(binder: Binder, layers: Stack, slot: Slot, plan: Plan, bleeds: list[float]) -> str:
    width, height, (left, right, below, above) = plan.card.width, plan.card.height, bleeds
    move = f"1 0 0 1 {slot.x:.3f} {slot.y:.3f} cm"
    if slot.upside_down:
        move = f"-1 0 0 -1 {slot.x + width:.3f} {slot.y + height:.3f} cm"
    size = f"{left + width + right:.3f} {below + height + above:.3f}"
    clip = f"{-left:.3f} {-below:.3f} {size} re W n"
    return f"q {move} {clip} {' '.join(_draw(binder, layer) for layer in layers)} Q"


def _draw(binder: Binder, layer: Layer) -> str:
    axes = " ".join(f"{round(layer.scale * part, 4):g}" for part in layer.axes)
    move = f"{axes} {layer.x:.3f} {layer.y:.3f} cm"
    return f"q {move} {binder.draw(layer.leaf)} Q"


def _stroke(lines: list[Line], pen: str) -> str:
    path = " ".join(f"{x1:.3f} {y1:.3f} m {x2:.3f} {y2:.3f} l" for x1, y1, x2, y2 in lines)
    return f"q {pen} {path} S Q" if lines else ""
