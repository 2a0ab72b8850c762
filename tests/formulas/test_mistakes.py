"""Each mistake in a formula is reported at its column. A formula here starts in column 11."""

import pytest

from support.own_game import problems, with_formula, write_game

MISTAKES = {
    "levl + 1": (11, 'unknown name "levl"; did you mean "level"?'),
    "level + motto": (19, "motto is text, and cannot be added to a number"),
    "gear * 2": (11, "gear is a list, and cannot be used to multiply; put it inside sum("),
    "sum(gear.wieght)": (20, 'an item has no "wieght"; did you mean "weight"?'),
    "sum(skills)": (15, "add .value"),
    "skills.rowing": (18, 'write skills["rowing"]'),
    "campaign.pionts": (20, 'did you mean "points"?'),
    "'é {levl}'": (15, 'unknown name "levl"'),
    "level => 3": (17, "write >="),
    "2 ** 99999": (13, "write ^"),
    "(level > 1) & (grit > 1)": (23, 'between tests, write "and"'),
    "AND()": (11, "needs a test on each side"),
    "class + 1": (11, "look its number up by that name"),
    "2d6 + level": (12, "cannot roll dice"),
    "max(level, 2": (14, "this ( is never closed"),
    "hit points": (15, "as in hit_points"),
    "COUNTIF(gear.weight, 2)": (11, "as in count(g for g in gear if"),
    "VLOOKUP(level, purse)": (11, "purse[level]"),
    "purse[motto]": (17, "motto is text, but each key is a number"),
    "class == 'eeller'": (20, 'did you mean "eeler"?'),
    "level == 'a'": (20, "is text, but it is compared with a number"),
    "1 if level": (13, 'has no "else"'),
    "'a' if level else gear": (29, "the value before it is text"),
    "(luck or 'no') + 1": (11, "is sometimes text, and cannot be added to a number"),
    "__import__('os')": (11, 'unknown function "__import__"'),
    "level.__class__": (17, 'has no "__class__"'),
    "floor(1, 2)": (11, "floor is written as in floor(level / 2)"),
    "level + x": (19, "x → x"),
}
TOO_LARGE = {
    "(" * 30 + "1" + ")" * 30: "nested more than 20 deep",
    "-" * 900 + "1": "nested more than 20 deep",
    "+".join("1" * 200): "more than 100 steps",
    f"max({'level, ' * 200}1)": "longer than 1,000 characters",
    "9" * 900: "this number is too long",
    f"sum(1{' for g in gear' * 4})": "more than 3 lists are nested",
}
FAILURES = {
    "level / (level - 4)": "divides by zero (see content/game.yaml:31:17)",
    "mod(level, grit + 1)": "divides by zero",
    "999999999999 * 999999999999": "makes a number past 1,000,000,000,000,000,000",
    "2 ^ 99999": "not a whole number up to 64",
    "0 ^ grit": "divides by zero",
    "steps(1, 99999)": "asks for more than 1,000 steps",
    f"sum(1{' for n in steps(1, 999)' * 3})": "takes more than 500,000 steps",
    "sum(1 / (a * 999 + b) for a in steps(1, 99) for b in steps(1, 99))": "too fine a fraction",
    "join('{steps(1, 999)}' for a in steps(1, 20))": "a text of over 60,000 characters",
}


@pytest.mark.parametrize("formula", MISTAKES)
def test_a_mistake_is_at_its_column(project, formula):
    with_formula(project, formula)
    [problem], (column, words) = problems(), MISTAKES[formula]
    assert problem.startswith(f"31:{column} bad-formula: ") and words in problem


@pytest.mark.parametrize("formula", TOO_LARGE, ids=TOO_LARGE.values())
def test_a_formula_past_a_limit_is_refused(project, formula):
    with_formula(project, formula)
    [problem] = problems()
    assert problem.startswith("31:") and "too-large" in problem and TOO_LARGE[formula] in problem


@pytest.mark.parametrize("formula", FAILURES, ids=FAILURES.values())
def test_a_formula_that_fails_names_the_entry_and_itself(project, formula):
    with_formula(project, formula)
    [problem] = problems()
    assert problem.startswith('7:11 formula-failed: for character "Marit", the formula of x, "')
    assert formula[:40] in problem and FAILURES[formula] in problem


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("x: 1 + levl", "31:14"),
        ("x: '1 + levl'", "31:15"),
        ("x: {label: X, formula: 1 + levl}", "31:34"),
        ("x: >-\n    level +\n      levl", "33:11"),
        ("x: level +\n    levl", "32:9"),
        ("""x: "words(\\"a b\\") + levl" """, "31:28"),
        ("x: {formula: 1, note: 'it''s {levl}'}", "31:37"),
    ],
)
def test_the_place_is_right_however_the_formula_is_written(project, written, place):
    write_game(project, f"derived:\n  {written}")
    assert [problem.split()[0] for problem in problems()] == [place]


def test_a_circle_is_named_in_order(project):
    write_game(project, "derived:\n  a: 1 + c\n  b: a\n  c: b * 2\n  d: a")
    [problem] = problems()
    assert problem.startswith('31:14 bad-formula: "a" depends on itself: a → c → b → a;')


def test_a_long_chain_of_values_works_in_any_order(project):
    chain = (f"  d{n}: d{n + 1} + 1" for n in range(450))
    write_game(project, "\n".join(["derived:", *chain, "  d450: 0"]))
    assert "D0 450 = D1 449 + 1" in project.run("show").stdout


def test_dividing_by_zero_in_what_is_only_printed_is_found_by_check(project):
    write_game(project, 'headline: "{1 / (level - 4)}"')
    [problem] = problems()
    assert "formula-failed" in problem and "divides by zero" in problem
