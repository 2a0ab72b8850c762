"""Any text, as a formula or in braces, gives a value or a problem and never a traceback."""

import json
import os

from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetpress.cli import cli
from sheetpress.formulas.functions import FUNCTIONS
from support.own_game import write_game

SCALE = int(os.environ.get("SHEETPRESS_EXAMPLES", "1"))
NAMES = "level class grit motto skills gear packed chips luck campaign tags name source visiting"
MEMBERS = "name value label weight armour needs white points title pay tags"
ATOMS = [*NAMES.split(), "purse", "tolls", "ranks", "grid", "knack", "v", "none", "true"]
ATOMS += ["0", "1", "2.5", "999999999", "'Wick'", "''", "[]"]
SIGNS = ["+", "-", "*", "/", "==", "!=", "<", ">=", "and", "or", "in", "not in"]


def joined(pattern, *parts):
    return st.tuples(*parts).map(lambda values: pattern.format(*values))


def larger(inner):
    function = st.sampled_from([*FUNCTIONS, "given", "knack"])
    return st.one_of(
        joined("({} {} {})", inner, st.sampled_from(SIGNS), inner),
        joined("({} {})", st.sampled_from(["-", "not"]), inner),
        joined("{}.{}", inner, st.sampled_from(MEMBERS.split())),
        joined("{}[{}]", inner, inner),
        joined("{}({})", function, st.lists(inner, min_size=1, max_size=3).map(", ".join)),
        joined("({} if {} else {})", inner, inner, inner),
        joined("[{}, {}]", inner, inner),
        joined("[{} for v in {} if {}]", inner, inner, inner),
    )


formulas = st.recursive(st.sampled_from(ATOMS), larger, max_leaves=5)
jumbles = st.lists(st.sampled_from([*ATOMS, *SIGNS, *"()[]{},.'\"\\", "if", "for"])).map(" ".join)
texts = formulas | formulas | formulas | jumbles | st.text(max_size=30)


def faulty_lines(project, lines):
    write_game(project, "\n".join(["derived:", *lines]))
    runs = [("check", "--format", "json"), ("show",), ("show", "--format", "json")]
    results = [CliRunner().invoke(cli, run, catch_exceptions=False) for run in runs]
    assert {result.exit_code for result in results} <= {0, 1}
    found = json.loads(results[0].stdout)["problems"]
    assert found or json.loads(results[2].stdout)["characters"]
    return {problem["line"] for problem in found if problem["file"].endswith("game.yaml")}


@settings(max_examples=25 * SCALE)
@given(st.lists(texts, min_size=40, max_size=40))
def test_any_text_gives_a_value_or_a_problem(project, written):
    settings = [{"formula": text} for text in written]
    settings += [{"formula": "1", "note": f"{{{text}}}"} for text in written]
    lines = [f"  x{n}: {json.dumps(one)}" for n, one in enumerate(settings)]
    # No entry is read while the game has mistakes, so the sound formulas get a run of their own.
    for _ in range(3):
        faulty = faulty_lines(project, lines)
        lines = [line for number, line in enumerate(lines, 31) if number not in faulty]
        if not faulty:
            break
