from PIL import Image, ImageChops, ImageStat

from support.cards import sentence


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


def test_png_gives_a_300_dpi_picture_a_card_and_leaves_the_pdf(project):
    project.powers({"name": "Zap", "copies": 2}, {"name": "Long", "description": sentence(170)})
    project.run("cards")

    project.run("cards", "--format", "png", "--bleed", "1/8in")

    pictures = {
        path.name: Image.open(path) for path in (project.output / "cards/dude-png").iterdir()
    }
    assert set(pictures) == {"zap.png", "zap-2.png", "long.png", "long-part-2.png"}
    for picture in pictures.values():
        assert picture.size == (825, 1125)
        assert round(picture.info["dpi"][0]) == 300
    assert difference(pictures["zap.png"], pictures["zap-2.png"]) == 0
    assert difference(pictures["zap.png"], pictures["long.png"]) > 5
    assert {"cards/dude.pdf", "cards/dude.back.png"} <= set(project.outputs())


def test_tabletop_sheets_hold_69_cards_and_the_hidden_face(project):
    project.powers({"name": "Zap", "copies": 69}, drawbacks=[{"name": "Flaw", "description": "x"}])

    result = project.run("cards", "--format", "tts")

    folder = project.output / "cards/dude-tts"
    first, second, back = (Image.open(folder / f"{n}.png") for n in ("faces-1", "faces-2", "back"))
    assert first.mode == "RGB"
    assert first.size == second.size == (4090, 4011)

    def cell(sheet, index):
        row, column = divmod(index, 10)
        return sheet.crop((column * 409, row * 573, (column + 1) * 409, (row + 1) * 573))

    assert difference(cell(first, 0), cell(first, 68)) == 0
    assert difference(cell(first, 69), back) < 5 < difference(cell(first, 0), back)
    assert difference(cell(second, 0), cell(first, 0)) > 5
    assert cell(second, 1).getcolors() == [(409 * 573, (255, 255, 255))]
    assert "Width 10, Height 7, Number 69" in result.stdout
    assert "Number 1\n" in result.stdout
