"""A user's game of dice pools, classes and inventory slots: the project in saltmarch/."""

import shutil
from pathlib import Path

import pytest
import yaml

from sheetpress.games.sheet.making import blank_sheet
from support.lantern import block
from support.own_game import problems, shown
from support.sheets import views

SALTMARCH = Path(__file__).parent / "saltmarch"


@pytest.fixture
def saltmarch(project):
    shutil.copytree(SALTMARCH, project.root, dirs_exist_ok=True)
    return project


def change(project, name, old, new):
    text = (project.root / "content" / name).read_text(encoding="utf-8")
    assert old in text
    project.write(f"content/{name}", text.replace(old, new, 1))


def character(project, name):
    return next(one for one in views("character", project.root / "content") if one.name == name)


def pack(project, name):
    rows = block(character(project, name).sheet, "slots").rows
    return [(row.figure, row.value or row.note) for row in rows if row.value or row.held]


def test_its_figures(saltmarch):
    assert problems() == []
    assert {one["name"]: list(one["derived"].values()) for one in shown(saltmarch)} == {
        "Oda Marl": [2, "Outrider Diviner", 7, 7, "Laden"],
        "Brann Tull": [1, "Drover Hauler", 10, 6, "Slow"],
    }
    cask = saltmarch.run("show", "--name", "Water Cask").stdout
    assert "Price: 8 scrip\n" in cask and "Slots 2 = IF(worn" in cask


def test_a_pool_is_attribute_and_skill_less_conditions(saltmarch):
    odds = character(saltmarch, "Oda Marl").odds
    assert odds.rows[0] == ("Test: Scout", "6d6>=5", "9%", "26%", "65%")
    assert odds.note.startswith("Count the dice that show 5 or more.")


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        (
            "Grace: 2, Wits: 4",
            "Grace: 3, Wits: 4",
            ["breaks-campaign", "too-many-attribute-points"],
        ),
        ("Haul: 3, Fight: 2", "Haul: 3, Fight: 3", ["breaks-campaign", "too-many-skill-points"]),
        ("xp: 12", "xp: 9", ["knack-out-of-reach", "too-many-advances"]),
        ("knacks: [Second Wind]", "knacks: [Smell Water]", ["knack-out-of-reach"]),
        ("[Glare-blind]", "[Glare-blind, Parched]", ["overloaded"]),
    ],
)
def test_its_verdicts(saltmarch, old, new, codes):
    change(saltmarch, "entries.yaml", old, new)
    assert sorted(one.split()[1].rstrip(":") for one in problems()) == codes


def test_a_bulky_item_takes_two_slots_and_a_worn_one_none(saltmarch):
    assert pack(saltmarch, "Brann Tull")[4:] == [
        ("5", "Water Cask"),
        ("6", "Water Cask"),
        ("–", "Sun Veil"),
    ]


def test_slots_past_the_count_are_marked(saltmarch):
    change(saltmarch, "entries.yaml", "[Glare-blind]", "[Glare-blind, Parched]")
    assert pack(saltmarch, "Oda Marl")[-2:] == [("7", "Glare-blind"), ("+1", "Parched")]


def test_a_blank_sheet_names_every_skill_but_a_secret_one(saltmarch):
    change(saltmarch, "entries.yaml", "name: Sneak,", "name: Sneak, secret: true,")
    rows = block(blank_sheet(character(saltmarch, "Oda Marl").game), "list").rows
    assert [row.label for row in rows] == ["Haul", "Fight", "Sail", "Scout", "Barter"]


def test_a_card_that_is_held_twice_is_told_once(saltmarch):
    change(saltmarch, "game.yaml", "cards: [knacks, conditions]", "cards: gear")
    cards = block(character(saltmarch, "Oda Marl").sheet, "cards").cards
    assert [card.name for card in cards] == ["Sling", "Brass Compass", "Water Cask", "Rope"]


def test_its_sheet_is_one_page_with_no_secret(saltmarch):
    saltmarch.run("sheets", "--name", "Oda Marl", "-j", "1")
    [page] = saltmarch.pdf("sheets/saltmarch/oda-marl.pdf")
    text = " ".join(page.text.split())
    assert "Water Cask (continued)" in text and "Outrider Diviner" in text
    assert "toll-keepers" not in text and "drowned city" not in text


def test_a_drafted_party_has_both_classes_and_is_not_weak_to_fill_its_packs(saltmarch):
    party = yaml.safe_load(saltmarch.run("party", "--count", "4").stdout)["characters"]
    assert sorted(one["class"] for one in party) == ["Diviner"] * 2 + ["Hauler"] * 2
    assert max(one["attributes"]["Brawn"] for one in party) > 1
