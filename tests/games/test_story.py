"""An event's scenes and handouts: what is read, and each mistake at its line."""

import json

import pytest

from sheetpress import check
from sheetpress.games.scenes import parse_start
from support.files import picture
from support.sheets import views

EVENT = """\
system: dude
characters:
  - {name: Ann, dudeness: 5}
  - {name: Ogre, dudeness: 5}
events:
  - name: Heist
    hours: 1.5
    party: [Ann]
    cast: [Ogre]
"""
FIRST_LINE = EVENT.count("\n") + 1
OWN_GAME = """\
game: own
figures: {starts: 3}
kinds:
  character:
    fields:
      pronouns: {type: integer}
      player_secret: {type: text}
    derived: {count: pronouns * 2}
  event:
    fields:
      scenes: {type: integer}
      handouts: {type: text}
    derived: {length: scenes * starts}
"""


def write(project, *lines):
    project.write("content/map.png", picture("red"))
    return project.write("content/a.yaml", EVENT + "".join(f"    {line}\n" for line in lines))


@pytest.mark.parametrize(
    ("line", "at", "code", "words"),
    [
        ("handouts: [{name: A, text: B, for: Anne}]", "Anne", "not-in-event", 'mean "Ann"'),
        ("handouts: [{name: A, text: B, for: [Ann, Ogre]}]", "Ogre", "not-in-event", "party"),
        ("handouts: [{name: A, image: mop.png}]", "mop", "missing-image", "map.png"),
        ("handouts: [{name: A, text: '![](mop.png)'}]", "mop", "missing-image", "not exist"),
        ("handouts: [{name: Zed}]", "Zed", "bad-handout", "nothing to print"),
        ("handouts: [{name: A, text: B, style: map}]", "map", "bad-handout", '"image"'),
        ("handouts: [{name: A, text: B, style: leter}]", "leter", "bad-value", "letter"),
        ("handouts: [{name: A, image: map.png, tiles: 9x9}]", "9x9", "bad-handout", "2x2"),
        ("handouts: [{name: A, text: B, style: note, tiles: 2x2}]", "2x2", "bad-handout", "map"),
        ("handouts: [{name: Z, text: B}, {name: z, text: B}]", "z", "bad-handout", "another"),
        ("handouts: [{text: B}]", "{", "missing-field", "name"),
        ("scenes: [{name: A, cast: [Oger]}]", "Oger", "not-in-event", 'mean "Ogre"'),
        ("scenes: [{name: A, handouts: [Map]}]", "Map", "not-in-event", '"handouts"'),
        ("scenes: [{name: A, clocks: {Tide: 0}}]", "0", "bad-value", "1"),
        ("scenes: [{name: A, gm_notes: 'See [[Map]]'}]", "[[", "broken-link", "nowhere"),
        ("scenes: [{name: A, gm_notes: 'A {figure: no}'}]", "{fig", "bad-directive", '"no"'),
        ("scenes: [{name: A, minutes: 91}]", "scenes", "scenes-overrun", "1 more"),
        ("portraits: false", "false", "not-in-event", "[]"),
        ("portraits: {Oger: The cook}", "Oger", "not-in-event", 'mean "Ogre"'),
        ("starts: 7", "7", "bad-time", "19:00"),
    ],
)
def test_a_mistake_is_reported_where_it_is_written(project, line, at, code, words):
    write(project, line)
    (problem,) = check().problems
    assert (problem.code, problem.line, problem.column) == (code, FIRST_LINE, line.index(at) + 5)
    assert words in problem.message
    assert problem.severity == ("warning" if code == "scenes-overrun" else "error")


def test_only_secret_text_links_to_a_handout(project):
    handouts = "handouts: [{name: Old Map, image: map.png}]"
    write(
        project,
        handouts,
        "gm_notes: See [[old map]], not [[Old Mop]].",
        "description: A [[Old Map]]",
    )
    slip, public = check().problems
    assert 'did you mean "Old Map"?' in slip.message
    assert "only secret text" in public.message


def test_braces_and_labels_in_notes_do_not_stop_a_build(project):
    write(project, "gm_notes: |", "  Sit at {table: 4}.", "  handouts: the map, the will")
    assert [(one.code, one.severity) for one in check().problems] == [("bad-directive", "warning")]


def test_scenes_begin_in_turn_and_a_break_has_no_number(project):
    write(
        project,
        "starts: 11:30 pm",
        "scenes:",
        "  - {name: One, minutes: 25 min, cast: [ogre]}",
        "  - {name: Tea, minutes: 10}",
        "  - {name: Two, minutes: 55, clues: ['Desk: a key']}",
    )
    assert check().problems == ()
    story = views("event", project.root / "content")[0].story
    assert [(one.number, one.begins) for one in story.scenes] == [
        (1, "11:30 pm"),
        (None, "11:55 pm"),
        (2, "12:05 am"),
    ]
    assert (story.endings, story.spare_minutes) == (["1:00 am"], 0)
    assert story.scenes[0].cast == story.cast


@pytest.mark.parametrize(
    ("written", "an_hour_on"),
    [("19:00", "20:00"), ("9.30", "10:30"), ("19h", "20:00"), ("1930", "20:30"), ("23:15", "00:15")]
    + [("7PM", "8:00 pm"), ("11 a.m.", "12:00 pm"), ("noon", "1:00 pm")]
    + [("12 noon", "1:00 pm"), ("24:00", "01:00"), ("10:00-14:00", "11:00"), ("2-6pm", "3:00 pm")]
    + [(wrong, None) for wrong in ("7", "25:00", "13pm", "7:60", "teatime")],
)
def test_times_of_day(written, an_hour_on):
    start = parse_start(written)
    assert (start and start.after(60)) == an_hour_on


@pytest.mark.parametrize(
    ("line", "captions"),
    [("tags: [a]", []), ("portraits: []", []), ("portraits: {ogre: 'Cook: bad'}", ["Cook: bad"])],
)
def test_portraits_can_be_chosen_and_captioned(project, line, captions):
    write(project, line)
    assert list(views("event", project.root / "content")[0].story.portraits.values()) == captions


def test_a_mob_needs_chips_for_each_of_them(project):
    path = write(project)
    path.write_text(path.read_text().replace("Ogre, dudeness: 5", "Ogre, dudeness: 5, count: 6"))
    rows = views("event", path)[0].packing.rows
    assert ("Red chips", "70", "enough for 7 characters at the cap") in rows


def test_a_game_keeps_its_own_use_of_a_name(project):
    project.write("content/game.yaml", OWN_GAME)
    ann = {"name": "Ann", "pronouns": 3, "player_secret": "known to all"}
    event = {"name": "Heist", "party": ["Ann"], "scenes": 4, "handouts": "some"}
    project.write("content/a.yaml", {"system": "own", "characters": [ann], "events": [event]})
    assert check().problems == ()
    shown = json.loads(project.run("show", "--format", "json").stdout)
    assert shown["characters"][0]["derived"]["count"] == 6
    assert shown["characters"][0]["player_secret"] == "known to all"
    assert shown["events"][0]["derived"]["length"] == 12
    assert 'has no "handouts"' in project.run("kit", "--part", "handouts").output
