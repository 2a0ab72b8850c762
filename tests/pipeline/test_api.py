"""`sheetpress.check` and `sheetpress.build`."""

import pytest

import sheetpress
from sheetpress.model.printing.paper import parse_paper
from sheetpress.pipeline.checking import examine

UNEXPLAINED = {"drawbacks": [{"name": "Vague"}]}


def test_check_returns_problems_as_values_and_prints_nothing(project, capfd):
    project.powers({"name": "Zap", "rnage": "far"})

    result = sheetpress.check(project.root / "content")

    (problem,) = result.errors
    assert (problem.file, problem.line, problem.column) == ("content/game.yaml", 4, 3)
    assert (problem.severity, problem.code) == ("error", "unknown-field")
    assert not result.ok
    assert capfd.readouterr() == ("", "")


def test_build_returns_what_it_wrote_and_prints_nothing(project, capfd):
    project.powers({"name": "Zap"})

    result = sheetpress.build(targets=["cards", "site"], output="elsewhere", paper="a4")

    folder = project.root / "elsewhere"
    assert result.ok
    assert result.counts == {"power": 1}
    assert result.outputs[0] == sheetpress.Output(folder / "cards/dude.pdf", "1 card on 1 page")
    assert folder / "site/index.html" in result.files
    assert all(path.is_file() for path in result.files)
    assert capfd.readouterr() == ("", "")


def test_an_error_changes_no_output(project):
    project.powers({"name": "Zap"})
    sheetpress.build(book=False)
    before = project.outputs()
    project.powers({"name": "New", "damage": "lots"})

    result = sheetpress.build(book=False)

    assert not result.ok
    assert result.files == ()
    assert project.outputs() == before


def test_a_whole_run_removes_the_deck_of_a_game_that_has_gone_but_no_selection(project):
    project.powers({"name": "Zap", "tags": ["a"]})
    sheetpress.build(targets="cards")
    sheetpress.build(targets="cards", tag="a")
    project.powers({"name": "Zap"}, system="generic")

    assert sheetpress.build("content", targets="cards").removed == ()
    assert sheetpress.build(targets="cards").removed == (project.output / "cards/dude.pdf",)
    assert "cards/dude-tag-a.pdf" in project.outputs()


def test_strict_fails_on_a_warning_unless_it_is_silenced(project):
    project.powers(**UNEXPLAINED)
    (warning,) = sheetpress.check().warnings
    assert sheetpress.check().ok
    assert not sheetpress.check(strict=True).ok

    project.write("sheetpress.yaml", {"ignore": [warning.code], "check": {"strict": True}})

    assert sheetpress.check() == sheetpress.Result(strict=True, counts={"drawback": 1})


def test_only_a_known_warning_can_be_silenced(project):
    project.powers({"name": "Zap", "rnage": "far"})
    project.write("sheetpress.yaml", {"ignore": ["unknown-field", "unspent-pionts"]})

    error, *warnings = sheetpress.check().problems

    assert error.code == "unknown-field"
    assert [warning.message for warning in warnings] == [
        '"unknown-field" is an error, so it cannot be silenced',
        'unknown code "unspent-pionts"; did you mean "unspent-points"?',
    ]


def test_a_bad_setting_is_a_problem_at_its_line(project):
    project.write("sheetpress.yaml", "paper: a44\ntheme: inky\ncards:\n  bleed: 3\n")

    found = [(p.line, p.code, p.message.split("; ")[1]) for p in sheetpress.check().problems]

    assert found == [
        (1, "bad-setting", 'did you mean "a4"?'),
        (2, "bad-setting", 'did you mean "ink"?'),
        (4, "bad-setting", "write 3mm or 3in"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"paths": "nowhere"}, "nowhere"),
        ({"targets": "card"}, 'did you mean "cards"'),
        ({"papr": "a4"}, 'did you mean "paper"'),
        ({"layout": "sideways"}, "fronts, duplex, fold or single"),
        ({"output": "content"}, "would mix with the project's own files"),
    ],
)
def test_a_request_that_makes_no_sense_raises(project, arguments, message):
    project.powers({"name": "Zap"})

    with pytest.raises(sheetpress.UsageError, match=message):
        sheetpress.build(**arguments)


def test_one_run_finds_an_unknown_name_a_broken_power_and_overspent_points(project):
    attributes = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 5)
    hero = {"name": "Hero", "campaign": "Pier", "archetypes": {"thief": 5}, **attributes}
    project.powers(
        {"name": "Zap", "type": "gizmo"},
        system="happy-fun",
        campaigns=[{"name": "Pier", "points": 30}],
        characters=[{**hero, "powers": {"Zap": 1, "Ray Gnu": 2}, "icon": "swrod"}],
    )

    result = sheetpress.check()

    assert len(result.errors) == 4
    assert {"unknown-name", "unknown-icon"} < {problem.code for problem in result.errors}
    assert any("spends 33 of Pier's 30 points" in problem.message for problem in result.errors)
    assert "character" not in result.counts


def test_the_settings_of_build_bind_only_build(project):
    project.powers({"name": "Zap"})
    project.write("sheetpress.yaml", "cards: {paper: legal}\nbuild: {paper: a4, size: tarot}\n")
    alone = examine(targets=("cards",)).options
    together = examine(targets=("cards", "sheets", "kit", "site")).options
    assert alone.cards.paper == parse_paper("legal")
    assert together.cards.paper == together.sheets.paper == parse_paper("a4")
    assert together.cards.size != alone.cards.size


def test_blanks_find_their_game_however_it_is_spelt(project):
    project.write("sheetpress.yaml", "system: Happy Fun")

    def written(**options):
        return [
            path.relative_to(project.output).as_posix()
            for path in sheetpress.build(**options).files
        ]

    assert written(targets="cards", blank=1) == ["cards/happy-fun-blank.pdf"]
    assert written(targets="sheets", blank=True) == ["sheets/happy-fun/blank.pdf"]
    assert written(targets="cards", blank=1, system="DUDE") == ["cards/dude-blank.pdf"]
