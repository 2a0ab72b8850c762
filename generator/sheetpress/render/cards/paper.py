"""Puts faces on paper: fronts, backs and cut marks, as imposition.py places them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetpress.model.options import CardOptions
from sheetpress.model.paper import MM
from sheetpress.render.cards.faces import Face, Layer
from sheetpress.render.cards.imposition import Line, Plan, Slot
from sheetpress.render.press.binder import Binder, hint_duplex

_BACK_OVERRUN = 2 * MM


class TwoSides(NamedTuple):
    """Something that is cut out as a card is."""

    front: Sequence[Layer]
    back: Sequence[Layer]


def print_faces(
    binder: Binder,
    faces: Sequence[Face | TwoSides],
    plan: Plan,
    options: CardOptions,
    back_colour: str,
) -> None:
    """Adds the pages of the fronts, duplex or fold layout."""
    if options.layout == "duplex":
        hint_duplex(binder.pdf, options.flip)
    for start in range(0, len(faces), plan.count):
        batch = faces[start : start + plan.count]
        binder.add_page(plan.page, list(_fronts(binder, batch, plan)))
        if options.layout == "duplex":
            slots = [
                plan.duplex_back(i, options.flip, options.back_offset) for i in range(len(batch))
            ]
            operators = [_ground(slot, plan, back_colour) for slot in slots]
            for face, slot in zip(batch, slots, strict=True):
                operators.append(_place(binder, face.back, slot, plan))
            binder.add_page(plan.page, operators)


def print_singly(binder: Binder, sides: Sequence[Sequence[Layer]], plan: Plan) -> None:
    """Adds a page for each, with the boxes that tell a print shop where to cut."""
    slot, card, page = plan.front(0), plan.card, plan.page
    trim = (slot.x, slot.y, slot.x + card.width, slot.y + card.height)
    for layers in sides:
        drawing = [_place(binder, layers, slot, plan)]
        binder.add_page(page, drawing, TrimBox=trim, BleedBox=(0, 0, page.width, page.height))


def _fronts(binder: Binder, faces: Sequence[Face | TwoSides], plan: Plan) -> Iterator[str]:
    for index, face in enumerate(faces):
        # Nothing bleeds across a fold.
        yield _place(binder, face.front, plan.front(index), plan, bleeds_left=not plan.folds)
        if plan.folds:
            yield _place(binder, face.back, plan.folded_back(index), plan, bleeds_right=False)
    crosses, folds = plan.corner_marks(len(faces)), plan.fold_lines(len(faces))
    # White under black, so that a mark shows on any colour.
    yield _stroke(crosses + folds, "1 G 0.9 w")
    yield _stroke(crosses + plan.edge_marks(len(faces)), "0 G 0.35 w")
    yield _stroke(folds, "0 G 0.35 w [2 2] 0 d")


def _place(
    binder: Binder,
    layers: Sequence[Layer],
    slot: Slot,
    plan: Plan,
    bleeds_left: bool = True,
    bleeds_right: bool = True,
) -> str:
    width, height, bleed = plan.card.width, plan.card.height, plan.bleed
    move = f"1 0 0 1 {slot.x:.3f} {slot.y:.3f} cm"
    if slot.upside_down:
        move = f"-1 0 0 -1 {slot.x + width:.3f} {slot.y + height:.3f} cm"
    left, right = bleed * bleeds_left, bleed * bleeds_right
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
