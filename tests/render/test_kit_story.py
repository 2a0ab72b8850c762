"""Handouts, slips, scenes and mobs, read back from a kit. Every secret word starts `zz`."""

import re

import pikepdf
import pytest

import sheetpress
from sheetpress.model.printing.paper import Size
from sheetpress.render.kit.tiling import OVERLAP, tiles
from support.files import picture
from support.pdf import read_pdf, text_of
from support.project import Project
from support.sheets import SCORES, assert_printed_once, assert_tidy, bookmarks, character, numbered

pytestmark = pytest.mark.usefixtures("no_refitting")

GAME = "happy-fun"
OWN_GAME = "game: own\nkinds: {character: {fields: {grit: {type: integer, max: 5}}}}\n"
STYLES = ("letter", "newspaper", "telegram", "note", "plain")
RED = (255, 0, 0)
HANDOUTS = [
    {"name": "Zzmap", "image": "map.png", "gm_notes": "Zzwhen."},
    {"name": "Zztiled", "image": "map.png", "tiles": "2x1"},
    *(
        {"name": f"Zzname{style}", "style": style, "text": f"zzgiven{style}", "from": "Zzgivenby"}
        for style in STYLES
    ),
    {"name": "Zzboth", "text": "zzgivenboth", "for": ["Ann", "Bob"]},
    {"name": "Zzprop", "copies": 0},
]
SCENES = [
    {"name": "Zzscene", "minutes": 50, "read_aloud": "Zzaloud.", "gm_notes": "Give [[Zzmap]]."}
    | {"cast": ["Zzmob"], "handouts": ["Zzmap"], "clues": ["Zzclue"], "clocks": {"Zzclock": 6}},
    {"name": "Zzbreak", "minutes": 10},
]


def write_story(made, game, scores, ann=(), event=(), **kinds):
    made.write("content/map.png", picture("red", (300, 200)))
    made.write("content/face.png", picture("blue"))
    people = {
        "Ann": {"player_secret": "Zzslipann.", "gm_notes": "Zznotes.", **dict(ann)},
        "Bob": {"player_secret": "Zzslipbob."},
        "Zzmob": {"count": 6, "image": "face.png", "concept": "Zzconcept", "gm_notes": "Zzweak."},
        "Zzhidden": {"image": "face.png", "secret": True},
    }
    event = {"name": "Heist", "hours": 2, "starts": "19:00", **dict(event)}
    event |= {"party": ["Ann", "Bob"], "cast": ["Zzmob", "Zzhidden"], "packing": ["Zzbell"]}
    event |= {"scenes": SCENES, "handouts": HANDOUTS}
    characters = [{"name": name, **scores, **fields} for name, fields in people.items()]
    content = {"system": game, "characters": characters, "events": [event], **kinds}
    return secrets_in(made.write("content/story.yaml", content).read_text())


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("story"))
    made.write("sheetpress.yaml", "")
    ann = {"hook": "Owes money.", "bonds": ["Bob is family."]}
    ann |= {"expertise": {"locks": 1}, "drawbacks": ["Limp"]}
    event = {"campaign": "Town", "gm_notes": "Zzplot rolls {figure: dice}.\n\n{table: ladder}"}
    drawbacks = [{"name": "Limp", "description": "Slow on stairs."}]
    campaigns = [{"name": "Town", "dice": "3d6"}]
    write_story(made, GAME, SCORES[GAME], ann, event, drawbacks=drawbacks, campaigns=campaigns)
    for part in (None, "handouts"):
        result = sheetpress.build(made.root, targets="kit", part=part)
        assert result.ok, result.problems
    return made


@pytest.fixture(scope="module")
def gm_text(built):
    path = built.output / "kits/heist.pdf"
    return text_of(read_pdf(path)[: bookmarks(path)["Before the game"]])


@pytest.fixture(scope="module")
def handouts(built):
    return built.pdf("kits/heist-handouts.pdf")


def secrets_in(text):
    return set(re.findall(r"zz[a-z]+", text.lower()))


def red_area(page):
    """Its width and height, in points."""
    image = page.picture(36)
    points = [(x, y) for x in range(image.width) for y in range(image.height)]
    red = [point for point in points if image.getpixel(point) == RED]
    return tuple(2 * (max(side) - min(side) + 1) for side in zip(*red, strict=True))


def test_no_secret_is_on_a_players_page_or_on_the_back_of_one(built, gm_text):
    path = built.output / "kits/heist.pdf"
    pages, marks = read_pdf(path), bookmarks(path)
    first, after = marks["Handouts"], marks["Table tents"]
    assert marks["Before the game"] % 2 == first % 2 == 0
    assert secrets_in(text_of(pages[marks["Before the game"] : first] + pages[after:])) == set()
    assert all(
        back.picture(9).getextrema() == ((255, 255),) * 3 for back in pages[first + 1 : after : 2]
    )
    given = {word for word in secrets_in(text_of(pages[first:after])) if "zzgiven" not in word}
    assert given == {"zzslipann", "zzslipbob", "zzmob"}
    every = secrets_in((built.root / "content/story.yaml").read_text())
    assert secrets_in(gm_text) == {word for word in every if "zzgiven" not in word}


def test_no_secret_is_in_the_site_the_book_the_builder_or_a_sheet(project):
    project.write("sheetpress.yaml", "base_url: https://example.org/\n")
    project.write("content/game.yaml", OWN_GAME)
    project.write("content/rules.md", "---\nsystem: own\n---\nSee [[Ann]] and [[Heist]].\n")
    words = write_story(project, "own", {"grit": 2})
    assert sheetpress.build(targets=("sheets", "book", "site")).ok
    project.run("sheets", "--name", "Ann", "--fillable")
    files = project.outputs()
    assert {"site/own/builder.html", "books/own.pdf", "sheets/own/ann.pdf"} <= set(files)
    for path, content in files.items():
        is_pdf = path.endswith(".pdf")
        text = (text_of(read_pdf(content)) if is_pdf else content.decode("latin-1")).lower()
        assert [word for word in words if word in f"{path} {text}"] == [], path
    assert not (project.output / "site/images").exists()


def test_a_build_removes_a_page_whose_words_have_moved_into_a_scene(project):
    plot = "The butler has been dead for years."
    event = {"name": "Heist", "description": plot}
    project.powers(events=[event])
    project.run("kit", "--part", "players")
    project.powers(events=[{"name": "Heist", "scenes": [{"name": "One", "gm_notes": plot}]}])
    project.run("kit", "--part", "gm")
    assert not (project.output / "kits/heist-players.pdf").exists()


def test_show_gives_no_spoilers(built):
    shown = built.run("show", built.root, "--format", "json").stdout
    assert secrets_in(shown) == {"zzmob", "zzhidden", "zzconcept", "zzbell"}


def test_a_map_is_turned_to_fill_its_page_and_tiles_make_it_larger(handouts):
    assert red_area(handouts[0]) == pytest.approx((466, 699), abs=5)
    assert red_area(handouts[1]) == red_area(handouts[2]) == pytest.approx((538, 699), abs=5)
    assert "Handout 2 · Row 1, column 2" in handouts[2].text


@pytest.mark.parametrize("shape", [(3, 2), (1, 5), (1, 1)])
def test_tiles_fit_their_pages_and_cover_the_map(shape):
    room, parts = Size(500, 700), tiles(shape, Size(500, 700), 3, 2)
    first, second, *_, last = parts
    page = room.turned() if first.turned else room
    assert min(page.width - first.window.width, page.height - first.window.height) == pytest.approx(
        0
    )
    assert first.window.width - second.left == pytest.approx(OVERLAP)
    corner = last.left + last.window.width, last.top + last.window.height
    assert corner == pytest.approx((last.size.width, last.size.height))


def test_small_pieces_share_pages_and_each_is_numbered(handouts):
    text = text_of(handouts[3:])
    assert len(handouts) <= 5
    assert all(text.lower().count(f"zzgiven{style}") == 1 for style in STYLES)
    assert sorted(re.findall(r"Handout (\d)", text)) == list("3456788")
    assert "Handout 8, for Ann" in text
    assert "Handout 8, for Bob" in text
    assert_tidy(handouts)


def test_a_slips_name_is_on_the_panel_that_folds_outward(handouts):
    page = next(one for one in handouts if "Zzslipann." in one.text)
    secret, fold = page.find("Zzslipann."), 36 + (page.width - 72) / 3
    names = [word for word in page.words if word.text == "Ann" and abs(word.top - secret.top) < 50]
    assert any(name.right < fold < secret.left and name.size > 12 for name in names)


def test_the_game_master_has_the_running_order_and_the_scenes(gm_text):
    assert "19:00 50 1. Zzscene 1 19:50 10 Zzbreak 20:00 60 The end, with 60 minutes" in gm_text
    assert "Give Zzmap (handout 1)." in gm_text
    assert "Zzplot rolls 3d6." in gm_text
    assert "{" not in gm_text


def test_the_party_page_has_what_a_game_master_runs_from(gm_text):
    wanted = ("Owes money.", "Bob is family.", "Expertise (locks) +1", "Slow on stairs.")
    assert [words for words in wanted if words not in gm_text] == []


def test_a_mob_has_one_block_and_a_track_each(gm_text):
    assert gm_text.count("Zzweak") == 1
    assert " ".join(f"{number} 3 2 1" for number in range(1, 7)) in gm_text


def test_long_scenes_handouts_and_secrets_lose_nothing(project):
    notes, clue, letter, cutting, slip = (numbered(one, 800) for one in "abcde")
    event = {"name": "Heist", "party": ["Ann"]}
    event["scenes"] = [{"name": "One", "gm_notes": notes, "clues": [clue]}]
    event["handouts"] = [
        {"name": "A", "style": "letter", "text": letter},
        {"name": "B", "style": "newspaper", "text": cutting},
    ]
    project.powers(characters=[character("dude", "Ann", player_secret=slip)], events=[event])
    for part, texts in (("gm", (notes, clue, slip)), ("handouts", (letter, cutting, slip))):
        project.run("kit", "--part", part)
        assert_printed_once(pages := project.pdf(f"kits/heist-{part}.pdf"), *texts)
        assert_tidy(pages)


@pytest.mark.parametrize(("powers", "blanks"), [(8, 0), (7, 1)])
def test_blanks_only_fill_the_last_page_of_cards(project, powers, blanks):
    names = [f"Trick {number}" for number in range(powers)]
    ann = character("dude", "Ann", names, dudeness=9)  # and a Fist
    event = {"name": "Heist", "party": ["Ann"]}
    project.powers(*({"name": name} for name in names), characters=[ann], events=[event])
    project.run("kit", "--part", "cards")
    front, _ = project.pdf("kits/heist-cards.pdf")
    assert front.text.count("Description") == blanks


def one_event(project, ann=(), others=(), **event):
    project.write("sheetpress.yaml", "")
    people = [{"name": "Ann", **SCORES[GAME], **dict(ann)}, *others]
    event = {"name": "Heist", "party": ["Ann"], **event}
    project.write("content/story.yaml", {"system": GAME, "characters": people, "events": [event]})


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_turned_map_keeps_its_detail(project, kind):
    one_event(project, handouts=[{"name": "Map", "image": f"map.{kind}"}])
    project.write(f"content/map.{kind}", picture("red", (900, 600), kind))
    project.run("kit", "--part", "handouts")

    with pikepdf.open(project.output / "kits/heist-handouts.pdf") as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
        sizes = [(one.Width, one.Height) for one in streams if one.get("/Subtype") == "/Image"]
    assert sizes == [(900, 600)]


def test_a_lean_kit_prints_the_game_masters_own_map_large(project):
    one_event(project, handouts=[{"name": "Keyed", "image": "map.png", "copies": 0}])
    project.write("content/map.png", picture("red", (900, 600), "png"))
    project.run("kit", "--lean", "--part", "gm")
    assert red_area(project.pdf("kits/heist-lean-gm.pdf")[0])[0] > 500


def test_a_slip_knows_a_handout_by_its_number_alone(project):
    ann = {"player_secret": "You wrote [[Zzforgery]], [[Zzforgery|the note]]."}
    one_event(project, ann, handouts=[{"name": "Zzforgery", "text": "Come at nine."}])
    project.run("kit", "--part", "handouts")

    text = text_of(project.pdf("kits/heist-handouts.pdf"))
    assert "You wrote Handout 1, the note (handout 1)." in text
    assert secrets_in(text) == set()


def test_the_game_master_has_the_casts_gear_and_the_events_credit(project):
    thief = {"name": "Thief", **SCORES[GAME], "gear": ["Zzpendant"]}
    one_event(project, others=[thief], cast=["Thief"], source={"author": "Zzauthor"})
    project.run("kit", "--part", "gm")

    assert secrets_in(text_of(project.pdf("kits/heist-gm.pdf"))) == {"zzpendant", "zzauthor"}


def test_a_mistake_in_an_event_does_not_break_links_to_its_handouts(project):
    ann = {"player_secret": "See [[Note]]."}
    one_event(project, ann, cast=["Nobody"], handouts=[{"name": "Note", "text": "Come."}])

    assert [problem.code for problem in sheetpress.check(project.root).problems] == ["unknown-name"]


def test_a_link_has_the_words_on_paper_that_it_has_on_the_site(project):
    def printed(title):
        project.write("content/rules/sea/index.md", f"# {title}\n\n## Tides\n\nThey turn.\n")
        project.run("cards")
        project.run("kit", "--part", "gm")
        return [text_of(project.pdf(path)) for path in ("cards/dude.pdf", "kits/heist-gm.pdf")]

    link = "See [[sea/index#Tides]], [Stun](sea)."
    project.powers(
        {"name": "Swim", "description": link}, events=[{"name": "Heist", "gm_notes": link}]
    )

    assert all("See Ocean: Tides" in text and "[Stun]" in text for text in printed("Ocean"))
    assert all("See Brine: Tides" in text for text in printed("Brine"))
