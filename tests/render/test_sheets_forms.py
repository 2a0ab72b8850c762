"""Blank sheets, form fields and tags."""

import itertools
import re

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops

from support.sheets import GAMES, assert_tidy, character
from support.tags import elements

NAME = "Жанна Щербакова"


def fields_of(pdf):
    return {str(field.T): field for field in pdf.Root.AcroForm.Fields}


def with_forms(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    document.init_forms()
    return document


def picture_of(page, field):
    left, bottom, right, top = map(float, field.Rect)
    margins = (left, bottom, page.get_width() - right, page.get_height() - top)
    return page.render(scale=2, crop=margins).to_pil().convert("L")


def test_blank_sheets_and_dudes_page_of_cards(project):
    for game in GAMES:
        project.run("sheets", "--blank", "--system", game)
    sheet, cards = project.pdf("sheets/dude/blank.pdf")
    (happy,) = project.pdf("sheets/happy-fun/blank.pdf")
    assert cards.text.count("Activation Time") == 9
    assert "DUDEness" in sheet.text
    assert "Legendary" in happy.text
    assert_tidy([sheet, cards, happy])


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_form_has_labelled_fields_that_take_typing(project, game):
    project.run("sheets", "--blank", "--fillable", "--system", game)
    path = project.output / f"sheets/{game}/blank-fillable.pdf"
    with pikepdf.open(path) as pdf:
        fields = fields_of(pdf)
        assert len(fields) == len(pdf.Root.AcroForm.Fields) > 100
        assert all(str(field.TU) and "/AP" in field for field in fields.values())
        assert all(f.Rect[2] - f.Rect[0] > 9 < f.Rect[3] - f.Rect[1] for f in fields.values())

        document = with_forms(path)
        page, form = document[0], document.formenv
        empty = picture_of(page, fields["name"])
        x, y = (float(fields["name"].Rect[side]) + 5 for side in (0, 1))
        pdfium.FORM_OnLButtonDown(form, page, 0, x, y)
        pdfium.FORM_OnLButtonUp(form, page, 0, x, y)
        typed = "Jeanne Sherbakova"  # for other scripts, PDFium wants a font on the computer
        for letter in typed:
            pdfium.FORM_OnChar(form, page, ord(letter), 0)
        pdfium.FORM_ForceToKillFocus(form)
        left, _, right, _ = ImageChops.difference(empty, picture_of(page, fields["name"])).getbbox()
        assert right - left > 12 * len(typed)


def test_a_long_typed_name_shrinks_to_fit_and_a_redrawn_box_keeps_its_tick(project):
    project.powers(characters=[character("dude", "Ann", pronouns="she/they")])
    project.run("sheets", "--fillable")
    path = project.output / "sheets/dude/ann-fillable.pdf"
    assert "she/they" in project.pdf("sheets/dude/ann-fillable.pdf")[0].text
    with pikepdf.open(path) as pdf:
        fields = fields_of(pdf)

        def ink_height(typed):
            document = with_forms(path)
            page, form = document[0], document.formenv
            x, y = (float(fields["name"].Rect[side]) + 5 for side in (0, 1))
            pdfium.FORM_OnLButtonDown(form, page, 0, x, y)
            pdfium.FORM_OnLButtonUp(form, page, 0, x, y)
            for letter in typed:
                pdfium.FORM_OnChar(form, page, ord(letter), 0)
            pdfium.FORM_ForceToKillFocus(form)
            picture = picture_of(page, fields["name"])
            _, top, _, bottom = (
                picture.crop((9, 3, 400, picture.height - 3))
                .point(lambda grey: 255 * (grey < 100))
                .getbbox()
            )
            return bottom - top

        assert ink_height("Featherstone " * 5) < 0.6 * ink_height("Featherstone ")

        box = fields["white-chips-1"]
        assert (str(box.DA).split()[0], box.MK.CA) == ("/ZaDb", "4")
        assert pdf.Root.AcroForm.DR.Font.ZaDb.BaseFont == "/ZapfDingbats"
        assert "/ZaDb" not in pdf.pages[0].Resources.Font


def test_a_form_holds_the_values_and_draws_each_once(project):
    hero = character(
        "dude", NAME, ["Gaffer Tape"], concept="Ночной сторож", money=100, chips={"white": 3}
    )
    project.powers(characters=[hero])
    project.run("sheets", "--fillable")
    (path,) = (project.output / "sheets/dude").iterdir()
    with pikepdf.open(path) as pdf:
        fields = fields_of(pdf)
        values = {"name": NAME, "dudeness": "5", "refill-at": "2", "money": "100.00"}
        assert {name: str(fields[name].V) for name in values} == values
        ticked = [name for name, field in fields.items() if field.V == "/Yes"]
        assert ticked == ["white-chips-1", "white-chips-2", "white-chips-3"]

    flattened = with_forms(path)
    assert NAME not in flattened[0].get_textpage().get_text_range()
    page = flattened[0]
    pdfium.FPDFPage_Flatten(page, pdfium.FLAT_PRINT)
    text = flattened[0].get_textpage().get_text_range()
    assert (text.count(NAME), text.count("Ночной")) == (1, 1)
    assert "Gaffer Tape" in text


@pytest.mark.parametrize(("hook", "is_claimed"), [("A pin.", True), ("A \U000f0001.", False)])
def test_a_form_with_a_missing_character_does_not_claim_to_be_pdf_ua(project, hook, is_claimed):
    project.write(
        "content/a.yaml",
        {"system": "dude", "characters": [character("dude", "Ann", [], hook=hook)]},
    )
    project.run("sheets", "--fillable")
    with pikepdf.open(project.output / "sheets/dude/ann-fillable.pdf") as pdf:
        assert ("pdfuaid:part" in pdf.open_metadata()) == is_claimed
    refusal = project.run("import", "output/sheets/dude/ann-fillable.pdf", exit_code=2).stderr
    assert "is no blank form" in refusal


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_is_tagged(project, game):
    project.write("sheetpress.yaml", {"language": "en-GB"})
    project.write("content/map.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    trick = {"name": "Trick", "description": "# How\n\n![](map.svg)"}
    hero = character(game, "Ann", ["Trick"], hook="Owes money.")
    project.powers(trick, system=game, characters=[hero])
    assert "warning" not in project.run("sheets").output
    with pikepdf.open(project.output / f"sheets/{game}/ann.pdf") as pdf:
        assert pdf.open_metadata()["pdfuaid:part"] == "1"
        assert (pdf.docinfo.Title, pdf.Root.Lang, pdf.Root.MarkInfo.Marked) == (
            "Ann",
            "en-GB",
            True,
        )
        tree = list(elements(pdf.Root.StructTreeRoot.K[0]))
        levels = [int(str(one.S)[2]) for one in tree if re.fullmatch(r"/H\d", str(one.S))]
        assert levels[0] == 1
        assert all(after <= before + 1 for before, after in itertools.pairwise(levels))
        assert [str(one.Alt) for one in tree if one.S == "/Figure"] == ["Picture"]
        marked = re.findall(rb"/MCID (\d+)", pdf.pages[0].Contents.read_bytes())
        read = [kid for one in tree for kid in one.K if isinstance(kid, int)]
        assert sorted(read) == sorted(map(int, marked))
