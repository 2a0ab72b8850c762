"""What a worker puts off or remembers in the libraries under WeasyPrint changes no page."""

from io import BytesIO

import pikepdf
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont

import sheetpress
from sheetpress.render.looks.fonts import shipped


def test_a_variable_font_is_still_cut_to_one_weight(project):
    font = TTFont(shipped("fontpkg_lilita_one/LilitaOne-Regular.ttf"))
    builder = FontBuilder(font=font)
    builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
    builder.setupGvar({})
    project.write("sheetpress.yaml", "fonts: {text: variable.ttf}")
    font.save(project.root / "variable.ttf")
    project.powers({"name": "Zap", "description": "Awkward."})

    assert not sheetpress.build(targets="cards").problems

    with pikepdf.open(project.root / "output/cards/dude.pdf") as pdf:
        streams = [one.read_bytes() for one in pdf.objects if isinstance(one, pikepdf.Stream)]
    own = [one for one in streams if "Lilita".encode("utf-16-be") in one]
    assert own
    assert not any("fvar" in TTFont(BytesIO(one)) for one in own)
