import csv
import json

import pikepdf
import pytest
from PIL import Image, ImageCms

from support.cards import sentence
from support.inks import flooding_profile


def test_drivethrucards_gets_each_back_before_its_front(project):
    project.powers({"name": "Zap", "description": "Sparks", "copies": 2}, {"name": "Ward"})
    project.write("sheetpress.yaml", "icc_profile: shop.icc\ncards: {layout: duplex, bleed: 1mm}")
    project.write("shop.icc", flooding_profile())
    project.run("cards")

    result = project.run("cards", "--shop", "drivethrucards")

    pages = project.pdf("cards/dude-drivethrucards.pdf")
    assert ["Sparks" in page.text for page in pages] == [False, True, False, True, False, False]
    with pikepdf.open(project.output / "cards/dude-drivethrucards.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == flooding_profile()
        assert {(*page.MediaBox, *page.TrimBox) for page in pdf.pages} == {
            (0, 0, 198, 270, 9, 9, 189, 261)
        }
    assert "upload it to DriveThruCards" in result.stdout
    assert "cards/dude.pdf" in project.outputs()


@pytest.mark.parametrize(
    ("options", "size"),
    [
        (["thegamecrafter"], (825, 1125)),
        (["makeplayingcards"], (822, 1122)),
        (["makeplayingcards", "--dpi", "400"], (1096, 1496)),
    ],
)
def test_picture_shops_get_each_different_card_once(project, options, size):
    project.powers({"name": "Zap", "copies": 3}, {"name": "Long", "description": sentence(170)})

    result = project.run("cards", "--shop", *options)

    folder = project.output / f"cards/dude-{options[0]}"
    assert list(csv.reader((folder / "quantities.csv").read_text().splitlines()))[1:] == [
        ["Zap", "zap.png", "backs/zap.png", "3"],
        ["Long", "long.png", "backs/long.png", "1"],
        ["Long", "long-part-2.png", "backs/long.png", "1"],
    ]
    pictures = [Image.open(path) for path in folder.rglob("*.png")]
    assert [(picture.mode, picture.size) for picture in pictures] == [("RGB", size)] * 5
    assert "start a deck of 5 cards" in result.stdout


def test_blanks_share_one_picture_and_one_back(project):
    project.run("cards", "--shop", "thegamecrafter", "--blank", "4", "--system", "dude")

    listed = project.output / "cards/dude-blank-thegamecrafter/quantities.csv"
    assert listed.read_text().splitlines()[1:] == [",blank-card.png,backs/back.png,4"]


def test_a_shop_in_the_settings_gives_way_to_the_command_line(project):
    project.powers({"name": "Zap"})
    project.write("sheetpress.yaml", "cards: {shop: thegamecrafter}")

    assert "quantities.csv" in project.run("cards").stdout
    assert "dude.pdf" in project.run("cards", "--layout", "fold").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--shop gamecrafter", "thegamecrafter"),
        ("--shop drivethrucards --layout duplex", "leave out --layout"),
        ("--shop thegamecrafter --dpi 150", "at least 300"),
        ("--format png --dpi 0", "from 36 to 2400"),
        ("--format png --dpi 2400 --size 5x7in", "use a lower --dpi"),
        ("--dpi 600", "add --format png"),
    ],
)
def test_options_that_cannot_work_are_refused(project, options, message):
    project.powers({"name": "Zap"})

    assert message in project.run("cards", *options.split(), exit_code=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "is not a file in this project"),
        (b"words", "is damaged"),
        (flooding_profile()[:200], "is damaged"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "a profile for RGB"),
    ],
    ids=["missing", "text", "cut short", "a screen's"],
)
def test_an_unfit_profile_is_an_error_at_its_line(project, content, message):
    project.powers({"name": "Zap"})
    project.write("sheetpress.yaml", "title: Deck\nicc_profile: shop.icc")
    if content:
        project.write("shop.icc", content)

    report = project.run("check", exit_code=1).output

    assert "sheetpress.yaml:2:" in report
    assert message in report


def test_dpi_sets_the_size_of_pictures(project):
    project.powers({"name": "Zap"})

    project.run("cards", "--format", "png", "--dpi", "100")

    picture = Image.open(project.output / "cards/dude-png/zap.png")
    assert (picture.size, round(picture.info["dpi"][0])) == ((250, 350), 100)


def test_the_saved_object_names_each_card_and_finds_its_pictures(project):
    project.powers({"name": "Zap", "copies": 69}, {"name": "Long", "description": sentence(170)})

    project.run("cards", "--format", "tts", "--dpi", "36")

    folder = project.output / "cards/dude-tts"
    (deck,) = json.loads((folder / "dude.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 169), 200, 201]
    assert [(card["CardID"], card["Nickname"]) for card in deck["ContainedObjects"][-3:]] == [
        (168, "Zap"),
        (200, "Long (1/2)"),
        (201, "Long (2/2)"),
    ]
    assert deck["CustomDeck"]["2"]["FaceURL"] == (folder / "faces-2.png").as_uri()


def test_a_layouts_back_goes_with_its_cards(project):
    layouts = [{"name": "Foe", "for": {"type": "Foe"}, "back": "red"}]
    foes = ({"name": name, "type": "Foe"} for name in ("Rat", "Bat"))
    project.powers({"name": "Zap"}, *foes, system="generic", layouts=layouts)

    project.run("cards", "--format", "tts", "--dpi", "36")

    folder = project.output / "cards/generic-tts"
    (deck,) = json.loads((folder / "generic.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [100, 201, 202]
    assert deck["CustomDeck"]["2"]["FaceURL"].endswith("/faces-1.png")
    assert deck["CustomDeck"]["2"]["BackURL"].endswith("/back-2.png")
    assert Image.open(folder / "back-2.png").getpixel((40, 60)) == (255, 0, 0)
    assert "back of 2 cards, such as Rat" in project.run("cards", "--format", "png").stdout


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ("--layout duplex", "/DuplexFlipLongEdge"),
        ("--layout duplex --flip short", "/DuplexFlipShortEdge"),
        ("--layout fold", None),
    ],
)
def test_a_duplex_deck_presets_the_printer(project, options, hint):
    project.powers({"name": "Zap"})

    project.run("cards", *options.split())

    with pikepdf.open(project.output / "cards/dude.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.get("/Duplex") == hint


def test_a_name_stays_text_in_a_spreadsheet(project):
    guarded, plain = ["=CMD()", "+1 Sword", "-2 Curse", "@Home", "1/2"], ["10-foot Pole", "A;=B"]
    project.powers(*({"name": name} for name in (*guarded, *plain)))

    project.run("cards", "--shop", "thegamecrafter")

    text = (project.output / "cards/dude-thegamecrafter/quantities.csv").read_text()
    names = {row[0] for row in csv.reader(text.splitlines()[1:])}
    assert names == {*(f"'{name}" for name in guarded), *plain}
    assert '"A;=B"' in text
