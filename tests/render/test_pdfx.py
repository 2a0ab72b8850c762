import io
import re

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from sheetpress.model.bundled import TEMPLATES
from sheetpress.render.pdfx import to_pdfx
from sheetpress.render.pdfx.inks import Inks
from sheetpress.render.pdfx.pictures import CmykPictures
from support.inks import flooding_profile, most_ink, sampler
from support.pdf import read_pdf


@pytest.fixture(scope="module")
def original():
    return sampler()


@pytest.fixture(scope="module")
def converted(original):
    return to_pdfx(original)


def streams(pdf, subtype):
    return [
        o for o in pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == subtype
    ]


def instructions(pdf):
    return [one for form in streams(pdf, "/Form") for one in pikepdf.parse_content_stream(form)]


def test_it_declares_pdfx_1a(converted, original):
    with pikepdf.open(io.BytesIO(converted)) as pdf:
        assert pdf.pdf_version == "1.3"
        assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
        assert (pdf.docinfo.Title, pdf.docinfo.Trapped) == ("Proof", "/False")
        (intent,) = pdf.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 001")
        assert all("/TrimBox" in page.obj and "/Annots" not in page.obj for page in pdf.pages)
    assert to_pdfx(original) == converted


@pytest.mark.parametrize("profile", [None, flooding_profile()], ids=["SWOP", "a profile"])
def test_nothing_is_rgb_or_see_through_or_over_the_ink_limit(original, profile):
    converted = to_pdfx(original, profile)

    for word in ("RGB", "Lab", "SMask", "Group", "ExtGState", "Pattern", "Shading", "ObjStm"):
        assert word.encode() not in converted.replace(b"CMYKLab", b"")
    with pikepdf.open(io.BytesIO(converted)) as pdf:
        drawing = instructions(pdf)
        assert not {str(one.operator).lower() for one in drawing} & {"rg", "cs", "scn", "gs", "sh"}
        inks = [sum(one.operands) for one in drawing if str(one.operator) in "kK"]
        assert 2.2 < max(inks) <= 2.4001
        pictures = [pikepdf.PdfImage(one).as_pil_image() for one in streams(pdf, "/Image")]
        assert {picture.mode for picture in pictures} == {"CMYK"}
        assert max(map(most_ink, pictures)) <= 240


def test_black_and_grey_text_is_text_in_black_ink_alone(converted):
    with pikepdf.open(io.BytesIO(converted)) as pdf:
        inks = []
        for one in instructions(pdf):
            if str(one.operator) == "k":
                ink = tuple(round(float(amount), 1) for amount in one.operands)
            inks += [ink] * (str(one.operator) == "TJ")

    assert [page.text for page in read_pdf(converted)] == ["Plain Graded Tinted HID", "Muted Red"]
    assert inks.count((0, 0, 0, 1)) == 4
    assert (0, 0, 0, 0.7) in inks
    assert sum(any(ink[:3]) for ink in inks) == 1


def test_the_ink_of_every_look_is_black():
    looks = "".join(path.read_text() for path in TEMPLATES.rglob("look.toml"))
    colours = [bytes.fromhex(code) for code in re.findall(r'^ink = "#(\w+)"', looks, re.M)]

    inks = {Inks(None).of_text(tuple(part / 255 for part in colour)) for colour in colours}

    assert inks == {(0, 0, 0, 1)}


def test_it_looks_like_the_original(converted, original):
    before, after = (read_pdf(one)[0].picture(144) for one in (original, converted))

    difference = ImageChops.difference(before, after).convert("L")

    assert ImageStat.Stat(difference).mean[0] < 2
    # Covered text stays covered, and faded text faded.
    assert difference.crop((10, 280, 130, 360)).filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 12
    assert difference.crop((270, 190, 390, 270)).filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 20


def test_a_profile_chooses_the_inks_and_is_embedded(original):
    with pikepdf.open(io.BytesIO(to_pdfx(original, flooding_profile()))) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == flooding_profile()
    assert Inks(flooding_profile()).of_area((1, 1, 0)) == pytest.approx(
        (0.65, 0.65, 0, 1), abs=0.01
    )


def test_jpeg_does_not_push_a_picture_over_the_limit():
    noise = Image.effect_noise((400, 400), 200).point(lambda value: 255 * (value > 128))
    harsh = Image.merge("RGB", [noise, Image.effect_noise((400, 400), 90), noise.rotate(90)])
    with pikepdf.new() as pdf:
        image = CmykPictures(pdf, Inks(None)).of_pixels(harsh)
        stored = image.read_raw_bytes() if image.Filter == "/DCTDecode" else None
        picture = (
            Image.open(io.BytesIO(stored)) if stored else pikepdf.PdfImage(image).as_pil_image()
        )

        assert most_ink(picture) <= 240
