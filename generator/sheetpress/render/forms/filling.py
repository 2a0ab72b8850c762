"""Fills a form in for some characters: to type in, or flat, for a kit."""

import io
from collections.abc import Sequence
from functools import partial

import pikepdf

from sheetpress.games.character import Character
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.printing.options import PrintOptions
from sheetpress.model.printing.paper import PAPERS, Size
from sheetpress.model.printing.pdf_form import PdfForm
from sheetpress.model.problem import NoMatchError
from sheetpress.model.text.names import slug
from sheetpress.render.context import RenderContext, no_match
from sheetpress.render.forms.answers import Answer, answers_of
from sheetpress.render.forms.inking import flattened, ink
from sheetpress.render.forms.lettering import Filled, Letterer
from sheetpress.render.forms.plan import Plan, plan_for
from sheetpress.render.press.binder import written
from sheetpress.render.sheets.layout import Document, lay_out
from sheetpress.render.sheets.page import PageSpace
from sheetpress.render.sheets.requests import Request

_FULL_SIZE = PAPERS["a4"].width - 10


def forms_named(library: Library, name: str) -> list[PdfForm]:
    """One for each game that has it."""
    if found := [form for form in library.pdf_forms if slug(form.name) == slug(name)]:
        return found
    if library.pdf_forms:
        raise no_match("form", name, [form.name for form in library.pdf_forms])
    cure = 'start one with "sheetpress import blank.pdf"'
    raise NoMatchError(f'there is no form "{name}": the content has no pdf_forms; {cure}', name)


def filled_forms(
    rendering: RenderContext,
    name: str,
    characters: Sequence[Character],
    options: PrintOptions,
    flat: bool = False,
) -> dict[Entry, tuple[int, bytes]]:
    """The number of pages and the PDF of each character that a form of this name is for."""
    made = {}
    for form in forms_named(rendering.library, name):
        own = [c for c in characters if (c.entry.system, c.entry.kind) == (form.system, form.kind)]
        plan = plan_for(form, rendering.project, rendering.games)
        look = rendering.look(form.system, options.theme)
        answers = [answers_of(rendering, plan, one.values, options.theme) for one in own]
        letterer, paper = Letterer(rendering, look), plan.blank.paper
        credit = " ".join(rendering.games[form.system].credit.split())
        for answer in answers if credit else ():
            answer.fields[letterer.foot(credit, paper)] = Answer(credit)
        copies = dict(zip(own, letterer.fill(answers), strict=True))
        paper = options.paper if flat or min(paper.width, paper.height) < _FULL_SIZE else paper
        page = PageSpace(paper, look, credit)
        requests = {one: _notes(one, copy, page) for one, copy in copies.items() if copy.notes}
        documents = lay_out(rendering, list(requests.values()), "Laying out notes")
        for one, copy in copies.items():
            notes = documents[requests[one]] if one in requests else None
            fitted = options.paper if flat else None
            answered = [(field.name, answer) for field, answer in copy.answers.fields.items()]
            inked = (answered, copy.answers.left_out, copy.boxes)
            made[one.entry] = rendering.press.remember(
                f"form {slug(form.name)} {one.entry.key} {flat}",
                (plan.blank.key, one.name, inked, notes and notes.pdf, fitted),
                partial(_pdf, rendering, plan, one.name, copy, notes, fitted),
            )
    return made


def _notes(character: Character, copy: Filled, page: PageSpace) -> Request:
    context = {"character": character, "continued": copy.notes}
    styles = f"{character.entry.system}/sheet.css.j2"
    return Request("common/form-notes.html.j2", styles, page, character.entry, context)


def _pdf(
    rendering: RenderContext,
    plan: Plan,
    title: str,
    copy: Filled,
    notes: Document | None,
    paper: Size | None,
) -> tuple[int, bytes]:
    """With `paper`, it is flat, and of that size."""
    with pikepdf.open(io.BytesIO(plan.blank.pdf)) as pdf:
        ink(pdf, copy, rendering.press.blob)
        if paper:
            flattened(pdf, lambda own: paper.turned() if own.width > own.height else paper)
        if notes:
            pdf.pages.extend(pikepdf.open(io.BytesIO(rendering.press.blob(notes.pdf))).pages)
        pdf.docinfo.Title = title
        with pdf.open_outline() as outline:
            outline.root.append(pikepdf.OutlineItem(title, 0))
        return len(pdf.pages), saved(pdf)


def saved(pdf: pikepdf.Pdf) -> bytes:
    """The publisher's pictures are not unpacked."""
    return written(
        pdf,
        deterministic_id=True,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
    )
