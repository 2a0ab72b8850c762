"""Reads `pdf_forms`. Their formulas and their PDFs are checked later."""

from collections.abc import Sequence

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading
from sheetpress.load.shaping.schema import rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.words import quoted, shown_place
from sheetpress.model.printing.pdf_form import PdfForm
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import slug

OUR_OWN_SHEETS = ("", "fillable", "pocket", "secret", "secret-fillable", "secret-pocket")
"""What follows a character's name in the names of their files."""


def read_pdf_forms(readings: Sequence[Reading], problems: list[Problem]) -> tuple[PdfForm, ...]:
    """A form's mistakes count wherever its game is printed."""
    in_use = {system for one in readings if one.file.selected for system in one.systems}
    forms: dict[tuple[str, str], PdfForm] = {}
    for system, written, source in (form for one in readings for form in one.pdf_forms):
        shaper = Shaper(source, problems=problems if system in in_use else [])
        data, node = shaper.mapping(written, rule_for("common", "pdf-form"), "this form")
        if system not in in_use or not {"name", "pdf"} <= set(data or ()):
            continue
        form = PdfForm(system, data, node, source)
        if slug(form.name) in OUR_OWN_SHEETS:
            message = f"{quoted(form.name)} cannot end the names of its files; choose another name"
            problems.append(mistakes.BAD_VALUE.at(form.place("name"), message))
        elif (first := forms.setdefault((system, slug(form.name)), form)) is not form:
            message = f"there is another form of this name, at {shown_place(first.place())}"
            problems.append(mistakes.DUPLICATE_NAME.at(form.place("name"), message))
    return tuple(forms.values())
