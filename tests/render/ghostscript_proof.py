"""PDF/X-1a as an independent renderer separates it. Needs Ghostscript, so it is run by name."""

import subprocess

from PIL import Image, ImageChops, ImageStat

from sheetpress.render.pdfx import to_pdfx
from support.inks import most_ink, sampler


def rendered(path, device, dpi=144):
    pattern = path.with_name(f"{path.stem}-{device}-%03d")
    command = [
        "gs",
        "-q",
        "-dPDFSTOPONERROR",
        f"-sDEVICE={device}",
        f"-r{dpi}",
        "-o",
        pattern,
        path,
    ]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b""
    return [Image.open(page) for page in sorted(path.parent.glob(f"{path.stem}-{device}-*"))]


def test_effects_keep_their_looks_and_the_ink_limit(tmp_path):
    before, after = tmp_path / "before.pdf", tmp_path / "after.pdf"
    before.write_bytes(sampler())
    after.write_bytes(to_pdfx(before.read_bytes()))

    plates = rendered(after, "tiff32nc")[0]

    assert most_ink(rendered(before, "tiff32nc")[0]) > 290
    assert 220 < most_ink(plates) <= 240.5
    word = plates.crop((8, 8, 120, 40))
    assert [most for _, most in word.getextrema()] == [0, 0, 0, 255]
    difference = ImageChops.difference(*(rendered(one, "png16m")[0] for one in (before, after)))
    assert max(ImageStat.Stat(difference).mean) < 5


def test_a_deck_keeps_the_ink_limit(project):
    project.powers({"name": "Zap", "description": "Words."}, drawbacks=[{"name": "Flaw"}])

    project.run("cards", "--shop", "drivethrucards")

    pages = rendered(project.output / "cards/dude-drivethrucards.pdf", "tiff32nc", 300)
    assert [page.size for page in pages] == [(825, 1125)] * 4
    assert 150 < max(map(most_ink, pages)) <= 240
