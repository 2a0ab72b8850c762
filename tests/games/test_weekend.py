"""Sittings, roles, bonds and the cast who only talk, without a PDF."""

import pytest

from sheetpress import check
from sheetpress.games.days import in_order, is_same_day
from sheetpress.games.schedule import packing, timetable
from sheetpress.model.text.language import Language, speaking
from support.sheets import views

PEOPLE = """\
system: dude
characters:
  - {name: Ann Ash, dudeness: 5}
  - {name: Bob Birch, dudeness: 5}
  - {name: Lord Vex, dudeness: 5}
  - {name: Dr Priya Rao, dudeness: 5}
events:
"""
FIRST = PEOPLE.count("\n") + 1
MORNING = "{date: Saturday, starts: 10am, gm: Ana, table: 4}"


def found(project, *events, people=PEOPLE):
    project.write("content/a.yaml", people + "".join(f"  - {one}\n" for one in events))
    return [(one.code, one.line, one.severity) for one in check(project.root).problems]


@pytest.mark.parametrize(
    ("second", "clashes"),
    [
        ("sittings: [{date: sat, starts: '12:59', gm: ana}]", True),
        ("sittings: [{date: 2025-06-14, starts: 9am, table: Table 4}], hours: 2", True),
        ("sittings: [{starts: 11am}], date: Samstag, gm: Ana", True),
        ("date: Saturday, starts: 10am, gm: Ana", True),
        ("sittings: [{date: Saturday, starts: 1pm, gm: Ana, table: 4}]", False),
        ("sittings: [{date: Sunday, starts: 10am, gm: Ana, table: 4}]", False),
        ("sittings: [{date: Saturday, starts: 10am, gm: Ben, table: 5}]", False),
        (f"sittings: [{MORNING}], convention: Another", False),
        (f"sittings: [{MORNING}], convention: con 2027", True),
        ("sittings: [{date: Sat, starts: 11am, gm: Ben and Ana}]", True),
        ("sittings: [{date: Sat, starts: 11am, table: 3 & 4}]", True),
        ("sittings: [{date: Sat, starts: 8-10.30am, gm: Ana}]", True),
        ("sittings: [{date: 13/06/2025, starts: 11pm, gm: Ana}], hours: 12", True),
        ("sittings: [{date: Friday night, starts: 2am, gm: Ana}], hours: 9", True),
        ("sittings: [{date: Friday, starts: midnight, gm: Ana}], hours: 11", True),
        ("sittings: [{date: Saturday, starts: midnight, gm: Ana}], hours: 11", False),
        ("sittings: [{date: Saturday, starts: TBA, gm: Ana}, {date: tbc, starts: 10am}]", False),
    ],
)
def test_nobody_is_in_two_places_at_once(project, second, clashes):
    first = f"{{name: One, convention: Con, hours: 3, sittings: [{MORNING}]}}"
    expected = [("double-booked", FIRST + 1, "error")] * clashes
    assert found(project, first, f"{{name: Two, {second}}}") == expected


def test_sittings_clash_within_an_event_and_across_games(project):
    project.write("content/b.yaml", f"system: fudge\nevents: [{{name: B, sittings: {MORNING}}}]")
    assert found(project, f"{{name: A, sittings: [{MORNING}, {MORNING}, {{starts: soon}}]}}") == [
        ("double-booked", FIRST, "error"),
        ("bad-time", FIRST, "error"),
        ("double-booked", 2, "error"),
    ]


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ("13 June 2027, starts: 9pm", "13/06/2027, starts: 10pm", "double-booked"),
        ("30 June, starts: 11pm", "2027/07/01, starts: 1am", "double-booked"),
        ("Sat, starts: 9pm", "Sat, starts: '9:30'", "double-booked"),
        ("Sat, starts: 11pm", "Sat, starts: 12:30am", "double-booked"),
        ("Sat, starts: '00:30'", "Sat, starts: '23:00'", "double-booked"),
        ("Sat, starts: 11pm", "Fri night, starts: 12:30am", None),
        ("2027-06-12, starts: 11pm", "2027-06-11 night, starts: 12:30am", None),
        ("Sat, starts: 7pm", "Sat, starts: 12:30am", None),
        ("Sat, starts: '21:00'", "Sat, starts: '9:30'", None),
        ("Sat, starts: 9am", "Sat, starts: '2:30'", "bad-time"),
        ("Day 1, starts: 9am", "Day 2, starts: 9am", None),
        ("Sat", "Sat 12/06/2027", None),
        ("Sat, starts: 9am}, {date: 2027-06-13", "12 June, starts: 9am", "double-booked"),
        ("Sat", "12/07/2027", "unclear-date"),
        ("Sat", "Sunday 12 June 2027", "unclear-date"),
        ("Sat", "Satruday", "unclear-date"),
        ("Sat", "Sat or Sun", "unclear-date"),
        ("Sat", "12 June", "unclear-date"),
        ("12 June", "31 June", "unclear-date"),
        ("12 June", "12-13 June", "unclear-date"),
        ("Sat 12 June", "Sun 12 June", "unclear-date"),
        ("Sat 12 June}, {date: Sat 19 June", "Sat", "unclear-date"),
    ],
)
def test_dates_and_times_are_compared_or_refused(project, first, second, code):
    event = f"{{name: A, hours: 3, gm: Ana, sittings: [{{date: {first}}}, {{date: {second}}}]}}"
    assert found(project, event) == [(code, FIRST, "error")] * bool(code)


def test_without_sittings_a_date_is_in_any_words(project):
    dates = ("Midwinter", "6/7/2027", "Sunday 12 June 2027")
    events = (f"{{name: E{n}, date: {one}, starts: '2:30'}}" for n, one in enumerate(dates))
    assert found(project, *events) == [("unclear-date", FIRST + 2, "warning")]


@pytest.mark.parametrize(
    ("language", "written"),
    [("en-GB", "6/7/27"), ("en-US", "7/6"), ("de", "6.7."), ("nl", "di 6 juli"), ("ja", "7月6日")],
)
def test_the_language_settles_the_order_of_day_and_month(language, written):
    with speaking(Language(written=language)):
        assert is_same_day(written, "2027-07-06")


def test_a_clash_that_an_anchor_makes_is_reported_where_it_is_repeated(project):
    first = f"&a\n    name: A\n    sittings:\n      - &s {MORNING}\n      - *s"
    events = (first, "{name: B, sittings: [*s]}", "{<<: *a, name: C}")
    assert {line - FIRST for _, line, _ in found(project, *events)} == {4, 5, 6}


def test_days_are_known_and_ordered_in_any_words():
    assert is_same_day("Sat 14 June", "June 14th")
    assert not is_same_day("Sat 14 June", "Sat 21 June")
    assert not is_same_day("6/7", "7/6")
    assert in_order(["Monday", "Whenever", "Sat", "Friday"]) == [
        "Friday",
        "Sat",
        "Monday",
        "Whenever",
    ]
    assert in_order(["1 June", "2025-05-31"]) == ["2025-05-31", "1 June"]


def test_the_schedule_packs_for_the_busiest_moment(project):
    twice = "[{date: Sunday, starts: 9am}, {date: Saturday, starts: 10am}]"
    assert not found(
        project,
        f"{{name: One, hours: 3, sittings: {twice}, packing: [{{name: Hat, count: 2}}, Bell]}}",
        "{name: Two, date: Sat, starts: noon, packing: [{name: hat, count: 3}, Bell]}",
        "{name: Three, date: Sunday, starts: '13:00', packing: [{name: Hat, count: 4}]}",
        "{name: Four}",
    )
    events = views("event", project.root)
    assert [[(event.name, one.times) for one, event in day] for day in timetable(events)] == [
        [("One", "10:00–13:00"), ("Two", "12:00")],
        [("One", "09:00–12:00"), ("Three", "13:00")],
        [("Four", "")],
    ]
    assert events[0].story.start_days == ["Sun", "Sat"]
    counts = {one.name: one.count for one in packing(events)}
    assert (counts["Hat"], counts["Bell"]) == ("5", "2")


def test_a_thing_that_is_used_up_is_packed_for_every_sitting(project):
    twice = "[{date: Sunday, starts: 9am}, {date: Saturday, starts: 10am}]"
    things = "[{name: Candles, count: 3, used_up: true}, {name: Hat, count: 2}, Key]"
    props = "[{name: key, text: Iron, copies: 0}, {name: Ring, text: Gold, copies: 0}]"
    event = f"{{name: One, sittings: {twice}, packing: {things}, handouts: {props}}}"
    assert not found(project, event)
    packed = [(one.name, one.count) for one in packing(views("event", project.root))]
    assert packed[-4:] == [("Candles", "6"), ("Hat", "2"), ("Key", ""), ("Ring", "")]


def test_a_sitting_after_midnight_is_marked_as_the_night(project):
    sittings = (
        "[{date: Saturday, starts: 1am}, {date: Saturday night, starts: '1:30am'},"
        " {date: Friday, starts: midnight}]"
    )
    assert not found(project, f"{{name: One, sittings: {sittings}}}")
    story = views("event", project.root)[0].story
    assert story.start_days == ["Sat", "Sat night", "Fri night"]
    assert [one.day for one in story.sittings] == ["Saturday", "Saturday night", "Friday night"]


@pytest.mark.parametrize(
    ("role", "code"),
    [
        ("Bob Birch: {hook: Hi.}", "not-in-event"),
        ("Ann Ash: {bonds: [You owe Bob Birch.]}", "absent-bond"),
        ("Ann Ash: {bonds: [Bob is family.]}", "absent-bond"),
        ("Ann Ash: {bonds: [Priya is your aunt.]}", "absent-bond"),
        ("Ann Ash: {bonds: [You trust Priya Rao.]}", "absent-bond"),
        ("Ann Ash: {bonds: [Dr Rao saved you.]}", "absent-bond"),
        ("Ann Ash: {bonds: [Dr Noakes and Tom Birch live in Birch Lane.]}", None),
        ("Ann Ash: {bonds: [Hi., player_secret: You did it.]}", "swallowed-secret"),
        ("Ann Ash: {bonds: {birch: A friend.}}", "absent-bond"),
        ("Ann Ash: {bonds: [You bob for apples., 'Mother: She worries.']}", None),
        ("Ann Ash: {bonds: [You serve Lord Vex.]}", "secret-link"),
        ("Ann Ash: {hook: 'Find [[Lord Vex]].'}", "secret-link"),
        ("Ann Ash: {player_secret: 'You serve [[Lord Vex]].'}", None),
        ("Ann Ash: {player_secret: '{figure: nothing}'}", "bad-directive"),
    ],
)
def test_a_role_is_checked_as_its_character_is(project, role, code):
    event = f"{{name: One, party: [Ann Ash], cast: [Lord Vex], roles: {{{role}}}}}"
    assert [one[:2] for one in found(project, event)] == [(code, FIRST)] * bool(code)


def test_a_characters_own_bond_is_reported_unless_a_role_replaces_it(project):
    people = PEOPLE.replace("Ann Ash,", "Ann Ash, bonds: [Bob Birch is kin.],")
    events = (
        "{name: One, party: [Ann Ash, Bob Birch]}",
        "{name: Two, party: [Ann Ash], roles: {ann ash: {bonds: []}}}",
        "{name: Three, party: [Ann Ash]}",
        "{name: Four, party: [Ann Ash], roles: {Ann Ash: {bonds: }}}",
    )
    assert found(project, *events, people=people) == [("absent-bond", 3, "warning")]


def test_a_role_for_part_of_a_name_is_told_the_whole(project):
    found(project, "{name: One, party: [Bob Birch], roles: {Bob: {hook: Hi.}}}")
    assert 'did you mean "Bob Birch"' in check(project.root).problems[0].message


@pytest.mark.parametrize("game", ["dude", "happy-fun", "fifth", "fate", "fudge"])
def test_only_one_of_a_cast_may_have_no_scores(project, game):
    people = f"system: {game}\ncharacters:\n  - {{name: Cook, concept: Chatty}}\nevents:\n"
    assert not found(project, "{name: One, cast: [Cook]}", people=people)
    (event,) = views("event", project.root)
    assert ([one.name for one in event.cast], event.cast_characters) == (["Cook"], ())
    unexcused = ("{name: One}", "{name: One, cast: [Cook], party: [Cook]}")
    for seated in () if game in ("fate", "fudge") else unexcused:
        assert found(project, seated, people=people) == [("missing-field", 3, "error")]


@pytest.mark.parametrize("again", ["*first", "{<<: *first, hours: 2}", "{name: *name}"])
def test_a_name_that_an_anchor_repeats_is_reported_at_the_second_entry(project, again):
    first = "&first {name: &name One}" if "*name" in again else "&first {name: One}"
    assert found(project, first, again) == [("duplicate-name", FIRST + 1, "error")]
