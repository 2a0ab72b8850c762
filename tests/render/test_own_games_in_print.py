"""Sheets and kits of games that are only a game file."""

import re

import pikepdf
import pytest

from support.lantern import write_lantern
from support.manual import page
from support.pdf import text_of
from support.shared_layouts import first_fit
from support.sheets import assert_printed_once, assert_tidy, numbered, squashed

HERO = "sheets/lantern/isaude-crake.pdf"
EVERY_SORT = {
    "sworn": "boolean",
    "rank": {"choices": ["Recruit", "Captain"]},
    "tongues": {"choices": ["Reed", "Moth"], "many": True},
    "debts": {"type": "text", "many": True},
    "past": "markdown",
    "purse": {"fields": {"gold": "integer", "tin": "integer"}},
    "dogs": {"many": True, "fields": {"name": "text", "nose": "knack"}},
    "views": {"type": "text", "keys": "text"},
    "doom": {"type": "text", "secret": True},
    "plot": {"type": "markdown", "secret": True},
}
FILLED = {
    "sworn": True,
    "rank": "Captain",
    "tongues": ["Moth"],
    "debts": ["Owes the baker"],
    "past": "Once a *ferryman*.",
    "purse": {"gold": 731, "tin": 2},
    "dogs": [{"name": "Biscuit", "nose": 2}],
    "views": {"Mayor": "Spineless"},
    "doom": "Drowning",
    "plot": "She opened the *sluice*.",
}
TRACKS = {"taint": {"max": 4, "secret": True}, "coin": {"start": 417}}
RAT = {"name": "Rat King", "playbook": "The Warden", "nerve": 1, "wits": 1, "brawn": 1}
NIGHT = {"name": "Night", "party": ["Isaude Crake"], "cast": ["Rat King"]}


def assert_has(pages, words, present=True):
    text = squashed(text_of(pages)).lower()
    assert [word for word in words.split() if (word.lower() in text) != present] == []


def test_the_manuals_commands(project):
    write_lantern(project)
    for command in re.findall(r"(?m)^sheetpress (.*)", page("game-sheets")):
        project.run(*re.findall(r'(?<=")\w[^"]*|[^\s"]+', command))
    (anyone,), (warden,) = (
        project.pdf(f"sheets/lantern/{name}.pdf") for name in ("blank", "blank-the-warden")
    )
    assert_has([warden], "TheWarden bakers CalltheHour tenpaces Graze Max")
    assert_has([anyone], "Warden CalltheHour Isaude", present=False)
    assert_tidy([anyone, warden])
    assert "blank-the-warden" in project.run("sheets", "--blank", "--name", "the warden").output
    assert "The Warden" in project.run("sheets", "--for", "Wardn", exit_code=2).output
    assert (
        "nobody's" in project.run("sheets", "--blank", "--name", "Isaude Crake", exit_code=2).output
    )


def test_with_no_layout_a_sheet_has_all_that_is_public(project):
    write_lantern(project, "", EVERY_SORT, TRACKS, **FILLED)
    assert "warning" not in project.run("sheets", "--paper", "a4").output
    pages = project.pdf(HERO)
    assert_has(pages, "Sworn Captain Reed Moth baker ferryman 731 Biscuit Spineless 417 Carry")
    assert_has(pages, "Masterly Listening Halberd tenpaces Harm Dread outside Warden")
    assert_has(pages, "Drowning sluice Taint power", present=False)
    assert_tidy(pages)


def test_a_short_sheet_is_set_larger(project):
    write_lantern(project, "sheet: [story, {scores: [nerve, wits]}]")
    project.run("sheets")
    (page,) = project.pdf(HERO)
    assert next(word.size for word in page.words if word.text == "outlasted") > 12


@pytest.mark.parametrize(
    "options", [("--paper", "a4"), ("--paper", "148x210mm"), ("--theme", "large")]
)
def test_a_long_sheet_loses_no_word(project, options):
    oath, move = numbered("oath", 50), numbered("move", 420)
    skills = {f"skillx{n}": n % 4 for n in range(21)}
    moves = [{"name": "Saga", "description": move}]
    write_lantern(project, content={"moves": moves}, oath=oath, skills=skills, moves=["Saga"])
    project.run("sheets", *options)
    pages = project.pdf(HERO)
    assert_printed_once(pages, oath, move, " ".join(skills))
    assert_tidy(pages, 11 if "large" in options else 7)


def test_a_form_has_a_labelled_field_for_each_value_and_box(project):
    write_lantern(project)
    project.run("sheets", "--fillable", "--theme", "ink")
    with pikepdf.open(project.output / "sheets/lantern/isaude-crake-fillable.pdf") as pdf:
        assert pdf.open_metadata()["pdfuaid:part"] == "1"
        fields = {str(one.TU): str(one.V) for one in pdf.Root.AcroForm.Fields}
    assert [fields[name] for name in ("Nerve", "Oath", "Pack 1", "Pack 7")] == [
        "3",
        "No one is left outside.",
        "Halberd",
        "",
    ]
    boxes = ("Oil 3", "Oil 4", "Dread 6", "Hold the Door", "Call the Hour")
    assert [fields[name] for name in boxes] == ["/Yes", "/Off", "/Off", "/Yes", "/Off"]


def test_a_kit_speaks_the_games_words_and_keeps_its_secrets_for_the_game_master(project):
    content = {"characters": [RAT | {"doom": "Cheese", "past": "Crowned."}], "events": [NIGHT]}
    write_lantern(project, "", EVERY_SORT, TRACKS, content, **FILLED)
    for part in ("gm", "players"):
        project.run("kit", "--part", part)
    gm, players = (project.pdf(f"kits/night-{part}.pdf") for part in ("gm", "players"))
    assert_has(gm, "Drowning sluice Taint Cheese Crowned Dread")
    assert_has(players, "Drowning sluice Taint Cheese RatKing", present=False)
    assert_has(players, "Howtoplay Roll2d6andadd Masterly")
    assert_has([*gm, *players], "power houserule author", present=False)
    assert_tidy([*gm, *players])


@first_fit()
def test_a_game_with_nothing_but_a_name_builds(project):
    project.write("content/game.yaml", "game: bare")
    event = {"name": "Tea", "party": ["Ann"], "cast": ["Bo"], "campaign": "Home"}
    people = {"characters": [{"name": "Ann"}, {"name": "Bo"}], "campaigns": [{"name": "Home"}]}
    project.write("content/crew.yaml", {"system": "bare", "events": [event], **people})
    project.run("build")
    project.run("sheets", "--blank", "--for", "Home")
    assert_has(project.pdf("kits/tea.pdf"), "scissors Howtoplay odds cards", present=False)
    assert_has(project.pdf("sheets/bare/blank-home.pdf"), "Home Name")


ADDED = {
    "kinds": {
        "omen": {},
        "character": {
            "fields": {"phobia": "text", "omens": {"type": "omen", "many": True}},
            "derived": {"resolve_left": "40 + dudeness"},
            "tracks": {"sanity": {"max": "dudeness"}},
        },
    }
}


@pytest.mark.parametrize(
    "own", [{}, {"sheet": ["phobia", "resolve_left", "tracks", "cards", "odds"]}]
)
@first_fit()
def test_a_game_that_extends_dude_shows_what_it_adds(project, own):
    project.write("content/game.yaml", {"game": "creep", "extends": "dude", **ADDED, **own})
    ann = {"name": "Ann", "dudeness": 5, "phobia": "Moths", "omens": ["Red Moon"]}
    content = {
        "omens": [{"name": "Red Moon"}],
        "characters": [ann, {"name": "Thing", "dudeness": 3, "role": "boss"}],
        "events": [{"name": "Night", "party": ["Ann"], "cast": ["Thing"]}],
    }
    project.write("content/crew.yaml", {"system": "creep", **content})
    for command in (["sheets"], ["sheets", "--blank"], ["kit", "--part", "gm"], ["site"]):
        project.run(*command)
    sheet = project.pdf("sheets/creep/ann.pdf")
    assert_has(sheet, "Moths 45 Sanity RedMoon Whitechips Yourodds")
    assert_has(sheet, "Refillat", present=not own)
    assert_has(project.pdf("sheets/creep/blank.pdf"), "Phobia Sanity Omens")
    assert_has(project.pdf("kits/night-gm.pdf"), "Sanity 43")
    assert_has(project.pdf("kits/night-gm.pdf"), "Runningthegame", present=False)
    page = (project.output / "site/creep/characters/ann.html").read_text(encoding="utf-8")
    assert all(map(page.__contains__, ('data-track="sanity"', "Moths", "card-draw", "Red Moon")))
