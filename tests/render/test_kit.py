"""Convention kits, read back from their PDFs."""

from dataclasses import dataclass
from typing import Any

import pytest

import sheetpress
from sheetpress.render.kit.cast import for_everyone
from support.pdf import read_pdf, text_of
from support.project import REPOSITORY
from support.shared_layouts import first_fit
from support.sheets import (
    LONG_NAME,
    assert_printed_once,
    assert_tidy,
    bookmarks,
    character,
    numbered,
    squashed,
    views,
)

CONTENT = [REPOSITORY / "content" / game for game in ("dude", "happy-fun")]
FOR_THE_TABLE = ("Handouts", "Table tents", "Cards")


@dataclass
class Kit:
    event: Any
    pages: list
    marks: dict

    @property
    def gm_pages(self):
        return self.pages[: self.marks["Before the game"]]


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    result = sheetpress.build(CONTENT, targets="kit", output=tmp_path_factory.mktemp("kits"))
    assert result.problems == ()
    kits = zip(views("event", *CONTENT), result.files, strict=True)
    return [Kit(event, read_pdf(path), bookmarks(path)) for event, path in kits]


def write_event(project, game="dude", party=("Ann",), **fields):
    characters = [character(game, name) for name in party]
    event = {"name": "Heist", "party": list(party), **fields}
    project.write(
        f"content/{game}.yaml", {"system": game, "characters": characters, "events": [event]}
    )


def test_the_right_things_are_back_to_back(shipped):
    for kit in shipped:
        pages, marks = kit.pages, kit.marks
        parts = [title for title in marks if "/" not in title]
        assert parts == ["Game master", "Before the game", "Players", *FOR_THE_TABLE]
        assert all(page % 2 == 0 for title, page in marks.items() if "Game master/" not in title)
        for member in kit.event.party:
            sheet, tent = (marks[f"{part}/{member.name}"] for part in ("Players", "Table tents"))
            assert member.name in pages[sheet].text
            assert "How to play" in pages[sheet + 1].text
            first_name = [word for word in pages[tent].words if word.text == member.name.split()[0]]
            assert sorted(word.upside_down for word in first_name) == [False, True]
        for title, page in marks.items():
            if title.startswith(("Before the game/", "Table tents/")):
                assert pages[page + 1].words == []
        assert len(pages) % 2 == 0


def test_secrets_stay_on_the_game_masters_pages(shipped):
    for kit in shipped:
        event = kit.event
        private = squashed(text_of(kit.gm_pages))
        public = squashed(text_of(kit.pages[len(kit.gm_pages) :]))
        notes = [one.entry.get("gm_notes") for one in (*event.party, *event.cast)]
        notes.append(event.entry.get("gm_notes")[:60])
        for secret in map(squashed, notes):
            assert secret in private
            assert secret not in public
        # Handouts and portraits name the cast, when the game master chooses.
        start, end = kit.marks["Handouts"], kit.marks["Table tents"]
        at_once = squashed(text_of(kit.pages[len(kit.gm_pages) : start] + kit.pages[end:]))
        for one in event.cast:
            assert squashed(one.name) in private
            assert squashed(one.name) not in at_once


def test_the_game_masters_figures_are_the_engines(shipped):
    def bare(text):
        return text.replace(" ", "").replace("’", "'")

    for kit in shipped:
        event, printed = kit.event, bare(text_of(kit.gm_pages))
        tables = (event.party_table.turned, event.odds, *map(for_everyone, event.matchups))
        rows = [row for table in tables for row in table.rows]
        rows += [(count, thing, why) for thing, count, why in event.packing.rows]
        assert [row for row in rows if bare("".join(row)) not in printed] == []


def test_the_rules_are_one_page_that_credits_and_labels(shipped):
    for kit in shipped:
        author = {"dude": "Mark Damon Hughes", "happy-fun": "Nik Palmer"}[kit.event.entry.system]
        text = squashed(kit.pages[kit.marks["Game master/Rules reference"]].text)
        assert squashed(author) in text
        for topic in kit.event.rulebook.summary:
            assert all(squashed(str(part)) in text for part in (topic.text, *topic.house_rules))


def test_each_hand_is_marked_with_its_owner(shipped):
    for kit in shipped:
        fronts = text_of(kit.pages[kit.marks["Cards"] :: 2])
        assert all(fronts.count(one.name) == len(one.cards) for one in kit.event.party)
        dealt = sum(len(one.cards) for one in kit.event.party)
        assert fronts.count("Description") == -dealt % 9


def test_nothing_overlaps_or_leaves_the_page(shipped):
    for kit in shipped:
        marks = kit.marks
        # A map's lettering is its artist's, and each map takes most of a page.
        pages = kit.pages[: marks["Players"]]
        maps = sum(one.style == "map" for one in kit.event.story.handouts)
        first = next((at for at, page in enumerate(pages) if "Maps" in page.text.split()), 0)
        assert_tidy([*pages[:first], *pages[first + maps :]])
        assert_tidy(kit.pages[marks["Players"] : marks["Handouts"] : 2])
        assert_tidy(kit.pages[marks["Table tents"] : marks["Cards"]])


@first_fit()
def test_every_kind_of_secret_reaches_the_game_master_alone(project):
    project.powers(
        {"name": "Trick", "gm_notes": "secret-power"},
        drawbacks=[{"name": "Limp", "description": "Slow.", "gm_notes": "secret-drawback"}],
        campaigns=[{"name": "Town", "gm_notes": "secret-campaign"}],
        characters=[
            character("dude", "Ann", ["Trick"], drawbacks=["Limp"], gm_notes="secret-hero"),
            character("dude", "secret-villain", role="boss", description="secret-looks"),
        ],
        events=[
            {"name": "Heist", "campaign": "Town", "party": ["Ann"], "cast": ["secret-villain"]}
        ],
    )
    parts = {}
    for part in ("gm", "players", "tents", "cards"):
        project.run("kit", "--part", part)
        parts[part] = project.pdf(f"kits/heist-{part}.pdf")
    private = text_of(parts.pop("gm"))
    for kind in ("power", "drawback", "campaign", "hero", "villain", "looks"):
        assert f"secret-{kind}" in private
    assert all("secret" not in text_of(pages) for pages in parts.values())
    assert len(parts["tents"]) == 1


def test_a_party_of_twelve_and_long_scenes_lose_nothing(project):
    party, scenes = [LONG_NAME, *(f"Hero{n}" for n in range(11))], numbered("s", 2000)
    write_event(project, "happy-fun", party, gm_notes=scenes)
    for part in ("gm", "tents"):
        project.run("kit", "--part", part, "--paper", "a4")
    gm, tents = project.pdf("kits/heist-gm.pdf"), project.pdf("kits/heist-tents.pdf")
    assert_printed_once(gm, scenes, *party[1:])
    assert [page.text.count(name) for page, name in zip(tents, party, strict=True)] == [2] * 12
    assert_tidy(gm + tents)


def test_a_sheet_of_several_pages_does_not_push_the_next_on_to_a_back(project):
    party = [character("dude", "Ann", description=numbered("h", 1200)), character("dude", "Bob")]
    project.powers(characters=party, events=[{"name": "Heist", "party": ["Ann", "Bob"]}])
    project.run("kit", "--part", "players")
    marks = bookmarks(project.output / "kits/heist-players.pdf")
    assert (marks["Players/Ann"], marks["Players/Bob"]) == (4, 8)


def test_an_event_with_no_party_has_a_kit_whose_pages_all_stand_upright(project):
    write_event(project, party=())
    project.write("sheetpress.yaml", {"cards": {"size": "mini"}})
    assert "has no party" in project.run("kit").output
    assert "Before the game/Sign-up sheet" in bookmarks(project.output / "kits/heist.pdf")
    assert {(page.width, page.height) for page in project.pdf("kits/heist.pdf")} == {(612, 792)}
    first = project.outputs()
    project.run("kit", "--part", "tents")
    assert project.outputs() == first
    project.run("kit", "-o", "again")
    assert (project.root / "again/kits/heist.pdf").read_bytes() == first["kits/heist.pdf"]


def test_two_games_may_share_an_events_name(project):
    write_event(project, "dude")
    write_event(project, "happy-fun")
    project.run("kit", "--part", "tents")
    names = {path.name for path in (project.output / "kits").iterdir()}
    assert names == {"heist-dude-tents.pdf", "heist-happy-fun-tents.pdf"}


def test_what_cannot_be_printed_is_explained(project):
    project.powers({"name": "Trick"})
    assert "no events" in project.run("kit").output
    write_event(project)
    assert 'did you mean "Heist"?' in project.run("kit", "--event", "Hiest", exit_code=2).output


def test_in_large_print_the_rules_are_on_the_backs_of_the_sheet(project):
    party = [character("dude", "Ann", description=numbered("h", 300)), character("dude", "Bob")]
    project.powers(characters=party, events=[{"name": "Heist", "party": ["Ann", "Bob"]}])
    project.run("kit", "--part", "players", "--theme", "large")
    start = bookmarks(project.output / "kits/heist-players.pdf")["Players/Ann"]
    pages = project.pdf("kits/heist-players.pdf")[start:]
    rules = ["How to play" in page.text for page in pages]
    assert rules == [False, True, False, True, False, True, True, False]
    assert ["Ann" in page.text for page in pages[:5]] == [True, False, True, False, False]


def test_a_name_of_two_thousand_letters_leaves_every_page_tidy(project):
    name = " ".join(numbered("n", 330).split())
    party = [character("dude", name), character("dude", "Bob")]
    cast = [character("dude", f"Boss {name}", role="boss")]
    event = {"name": f"Heist {name}", "party": [name, "Bob"], "cast": [f"Boss {name}"]}
    project.powers(characters=party + cast, events=[event])
    project.run("kit")
    (path,) = (project.output / "kits").iterdir()
    pages, marks = read_pdf(path), bookmarks(path)
    assert_tidy(pages[: marks["Cards"]])
    assert "… Bob" in text_of(pages[: marks["Before the game"]])
    assert_printed_once(pages[marks["Players"] : marks["Players"] + 1], name)
