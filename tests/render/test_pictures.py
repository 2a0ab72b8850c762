"""Pictures of every sort come out as a viewer shows them, or are refused in plain words."""

import base64
import io
import random
import struct

import pytest
from PIL import Image, ImageCms

from sheetpress.render.pictures.images import fault_of
from sheetpress.render.pictures.rasters import shrunk
from sheetpress.render.pictures.svg import read_svg
from support.too_large import crowded_svg

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">{}</svg>'
GREY = (128, 128, 128, 255)


def saved(picture, kind, **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def shown(content, longest=100):
    return Image.open(io.BytesIO(shrunk(io.BytesIO(content), longest)[0])).convert("RGBA")


def grey_tiff(bits, pixels, photometric=1):
    """Two pixels, in sorts of TIFF that Pillow reads but does not write."""
    tags = {256: 2, 257: 1, 258: bits, 262: photometric, 273: 98, 278: 1, 279: len(pixels)}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    return b"II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4) + pixels


@pytest.mark.parametrize(
    ("kind", "mode", "value", "options", "expected"),
    [
        ("tiff", "I;16B", 0x8080, {}, GREY),
        ("tiff", "I;16", 0x8080, {"compression": "tiff_lzw"}, GREY),
        ("tiff", "I", 0x8080, {}, GREY),
        ("tiff", "I", 128, {}, GREY),
        ("tiff", "F", 0.5, {}, GREY),
        ("tiff", "F", 128.0, {}, GREY),
        ("tiff", "LAB", (137, 128, 128), {}, GREY),
        ("tiff", "CMYK", (0, 255, 255, 0), {}, (255, 0, 0, 255)),
        ("tiff", "YCbCr", (128, 128, 128), {"compression": "tiff_lzw"}, GREY),
        ("tiff", "1", 1, {"compression": "group4"}, (255, 255, 255, 255)),
        ("png", "I;16", 0x8080, {}, GREY),
        ("png", "I;16", 0x8080, {"transparency": 0x8080}, (128, 128, 128, 0)),
        ("png", "LA", (128, 60), {}, (128, 128, 128, 60)),
        ("png", "RGB", (9, 9, 9), {"transparency": (9, 9, 9)}, (9, 9, 9, 0)),
        ("png", "RGB", GREY[:3], {"icc_profile": b"no profile"}, GREY),
        ("png", "RGB", GREY[:3], {"exif": b"Exif\0\0damaged"}, GREY),
        ("gif", "P", (128, 128, 128), {"transparency": 0}, (128, 128, 128, 0)),
        ("jpeg", "CMYK", (0, 0, 0, 127), {}, GREY),
        ("webp", "RGBA", (128, 128, 128, 60), {"lossless": True}, (128, 128, 128, 60)),
        ("bmp", "L", 128, {}, GREY),
    ],
)
def test_each_sort_of_pixel_keeps_its_colour(kind, mode, value, options, expected):
    content = saved(Image.new(mode, (8, 8), value), kind, **options)

    assert shown(content).getpixel((4, 4)) == pytest.approx(expected, abs=2)


def test_a_tiff_says_which_value_is_white():
    assert shown(grey_tiff(12, b"\x80\x08\x00")).getpixel((0, 0)) == GREY
    assert shown(grey_tiff(16, bytes(4), photometric=0)).getpixel((0, 0)) == (255,) * 4


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")

    picture = shown(saved(Image.new("RGB", (8, 8), "red"), "png", icc_profile=swapped))

    assert picture.getpixel((0, 0)) == pytest.approx((0, 0, 255, 255), abs=2)


@pytest.mark.parametrize("kind", ["jpeg", "png", "tiff", "webp"])
def test_a_large_picture_is_turned_upright_and_shrunk_whole(kind):
    picture, exif = Image.new("RGB", (1801, 1203), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 900, 1203))
    exif[0x0112] = 6

    small = shown(saved(picture, kind, exif=exif))

    assert (small.size, small.getexif()) == ((67, 100), {})
    assert small.getpixel((66, 0)) == pytest.approx((255, 0, 0, 255), abs=9)
    assert small.getpixel((0, 99)) == pytest.approx((0, 0, 255, 255), abs=9)


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_picture_loses_its_notes(kind):
    exif = Image.Exif()
    exif[0x010E] = "The lair"
    content = saved(Image.new("RGB", (8, 8)), kind, exif=exif, comment="The lair", xmp=b"The lair")

    assert b"The lair" in content
    assert b"The lair" not in shrunk(io.BytesIO(content), 100)[0]


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp", "tiff", "bmp"])
def test_a_damaged_picture_is_refused_or_can_be_printed(tmp_path, kind):
    chance, path = random.Random(1), tmp_path / f"a.{kind}"
    whole = saved(Image.radial_gradient("L").resize((40, 40)).convert("RGB"), kind)
    path.write_bytes(whole[: len(whole) // 2])
    assert fault_of(path) == "is damaged or cut short; save it again"

    for _ in range(60):
        content = bytearray(whole)
        content[chance.randrange(min(len(whole), 150))] = chance.randrange(256)
        path.write_bytes(content)
        assert fault_of(path) or shrunk(path, 20)


def test_a_picture_is_decoded_once_for_its_check_and_both_its_sizes(tmp_path, monkeypatch):
    Image.new("RGB", (1500, 750)).save(path := tmp_path / "a.webp")
    opened, really_open = [], Image.open
    with monkeypatch.context() as patch:
        patch.setattr(Image, "open", lambda one, **k: opened.append(one) or really_open(one, **k))
        assert fault_of(path) is None
        copies = [shrunk(path, longest)[0] for longest in (192, 1400)]

    assert opened == [path]
    assert [Image.open(io.BytesIO(one)).size for one in copies] == [(192, 96), (1400, 700)]


def test_a_damaged_tiff_is_reported(tmp_path):
    content = bytearray(saved(Image.radial_gradient("L"), "tiff", compression="tiff_lzw"))
    content[100:300] = b"\xff" * 200
    (tmp_path / "a.tif").write_bytes(content)

    assert fault_of(tmp_path / "a.tif") == "is damaged or cut short; save it again"


@pytest.mark.parametrize(
    ("declared", "encoding", "words"),
    [
        ("ANSI", "utf-8", "Café €"),
        ("UTF-16", "utf-8", "Café"),
        ("UTF-16", "utf-16", "Café"),
        ("UTF-16", "utf-16-be", "Café"),
        ("UTF-32", "utf-32", "Café"),
        ("utf8", "utf-8-sig", "Café"),
        ("Shift_JIS", "shift_jis", "地図"),
        ("windows-1251", "cp1251", "Карта"),
        ("hex", "utf-8", "Café"),
    ],
)
def test_an_svg_is_read_in_any_encoding(tmp_path, declared, encoding, words):
    drawing, path = SVG.format(f"<text>{words}</text>"), tmp_path / "a.svg"
    path.write_bytes(f'<?xml version="1.0" encoding="{declared}"?>{drawing}'.encode(encoding))

    assert words in read_svg(path, None)[0].decode()


@pytest.mark.parametrize(("encoding", "words"), [("cp1250", "Křižovatka"), ("cp1252", "Café €")])
def test_an_svg_in_an_unnamed_encoding_needs_the_projects(tmp_path, encoding, words):
    drawing, path = SVG.format(f"<text>{words}</text>"), tmp_path / "a.svg"
    path.write_bytes(f'<?xml version="1.0" encoding="ANSI"?>{drawing}'.encode(encoding))

    assert fault_of(path).startswith("is not Unicode")
    assert words in read_svg(path, encoding)[0].decode()


def entities(definitions, body):
    return f"<!DOCTYPE svg [{definitions}]>{SVG.format(body)}"


def embedding(content):
    address = f"data:image/png;base64,{base64.b64encode(content).decode()}"
    return SVG.format(f'<image width="90" height="30" href="{address}"/>')


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [
        (lambda: SVG.format("<g/>" * 2_400_000), "has over 100,000 shapes"),
        (lambda: SVG.format("<g>" * 300 + "</g>" * 300), "has groups nested over 200 deep"),
        (lambda: SVG.format('<g id="a"><use href="#a"/></g>'), "has over 100,000 shapes"),
        (lambda: entities(f'<!ENTITY a "{"x" * 9000}">', "&a;" * 2000), "is over 10 MB"),
        (lambda: entities('<!ENTITY a "x"><!ENTITY b "&a;&a;">', "&b;"), "defines one XML"),
        (lambda: entities('<!ENTITY red "fill:red">', '<g style="&red;"/>'), "None"),
        (lambda: embedding(saved(Image.new("1", (11000, 11000)), "png")), "has over 65,000,000"),
        (lambda: SVG.format('<path d="M0 0h9v9z 4 4"/>'), 'has a malformed SVG path, at "4 4"'),
        (lambda: SVG.format('<path d="M0 0h9v9z,&#10;m4 4h1v1Z "/>'), "None"),
        (crowded_svg, "has too many attributes"),
        (lambda: "<html/>", "is not an SVG picture"),
        (lambda: "", "is damaged"),
    ],
)
def test_an_svg_is_held_to_its_limits(tmp_path, drawing, fault):
    (tmp_path / "a.svg").write_text(drawing())

    assert str(fault_of(tmp_path / "a.svg")).startswith(fault)


def test_odd_pictures_reach_the_card_and_the_site(project):
    tiff = saved(Image.new("I;16B", (90, 30), 0x8080), "tiff")
    drawing = SVG.format('<text y="20">Café</text>')
    project.write("content/a.tif", tiff)
    project.write("content/b", tiff)
    project.write("content/c.svg", f'<?xml version="1.0" encoding="latin1"?>{drawing}'.encode("l1"))
    project.write("content/d.svg", embedding(saved(Image.new("L", (9, 3), 128), "png")))
    names = ("a.tif", "b", "c.svg", "d.svg")
    project.powers(*({"name": name, "image": name} for name in names), system="generic")

    assert project.run("cards", "--layout", "single").stderr == ""
    project.run("site")

    pages = project.pdf("cards/generic.pdf")
    assert [page.picture().getpixel((90, 80)) == GREY[:3] for page in pages] == [1, 1, 0, 1]
    assert "Café" in pages[2].text
    assert len(list((project.output / "site/images").glob("*.svg"))) == 2


def test_markup_where_a_template_needs_a_path_is_an_error_at_its_line(project):
    project.powers({"name": "Zap"})
    name = "dude/card-frame.html.j2"
    block = '{% block window %}M0 0h9v9z<circle r="3"/>{% endblock %}'
    project.write(f"templates/{name}", f'{{% extends "builtin/{name}" %}}\n{block}'.encode())

    said = project.run("cards", exit_code=1).stderr

    assert f"templates/{name}:2:28: error: a template has a malformed SVG path" in said


def test_a_malformed_path_in_an_embedded_svg_is_refused(project):
    inner = SVG.format('<path d="M0 0h9v9z 4 4"/>').encode()
    project.write("content/a.svg", embedding(inner).replace("image/png", "image/svg+xml"))
    project.powers({"name": "Zap", "image": "a.svg"})

    assert "[broken-image]" in project.run("cards", exit_code=1).stderr
