"""Seeded searches for a file that crashes the loader, or that import changes."""

import csv
import io

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetpress.load.converting import as_yaml
from sheetpress.load.reading import Assets
from support.loading import Loaded, workbook

SAMPLES = {
    "a.yaml": b"""system: happy-fun
powers:
  - &gun {name: Gun, type: item, tags: [a, b], source: {author: "Ida"}}
  - <<: *gun
    name: Bow
    description: |
      Twang.
characters:
  - name: Hob
    physical: Poor (3)
    archetypes: {thief: 6}
    bonds:
      - Ida: friend
    advances: {powers: {Gun: 2}}
""",
    "a.json": b'{"system": "dude", "characters": [{"name": "A", "dudeness": 1, "bonds": ["b"]}]}',
    "a.csv": b'Gear\nSystem,Name,DUDEness,chips,Powers\ndude,A,1,"red: 1, blue 2","Fist"\n',
    "a.md": b"---\ntitle: A\nsystem: dude\norder: 1\n---\n# A\nText\n",
    "a.xlsx": workbook(("Gear", [["System", "Name"], ["dude", "A"]])),
    "sheetpress.yaml": b"title: A\nencoding: latin1\nmap: {A: name}\ncards: {tag: [a], blank: 1}",
}
MARKS = [*"\n\t :,-#&*!?|>'\"[]{}\\%“é\x00", ": ", "\n- ", "<<", "---\n", "name", "null", "1e9"]
PIECES = st.sampled_from([mark.encode() for mark in MARKS]) | st.binary(max_size=4)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9), PIECES), min_size=1, max_size=4)
WORDS = st.sampled_from(
    [*MARKS[:-8], "No", "null", "1:30", "010", "\xa0", "- a", " #1", "word " * 20]
)
CELLS = st.lists(WORDS | st.text(max_size=4), max_size=6).map("".join)


@pytest.fixture
def bare(project, monkeypatch):
    """A project with no built-in library, which would only be read again for each example."""
    monkeypatch.setattr("sheetpress.load.files.CONTENT", project.root / "none")
    return project


def assert_result_or_problem(project, name, content):
    project.write(name, content)
    for problem in Loaded(name).problems:
        assert problem.line >= 1 and problem.column >= 1
        assert not any(c < " " for c in problem.message + problem.excerpt.replace("\t", ""))


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=120)
@given(edits=EDITS)
def test_a_damaged_file_gives_a_result_or_a_problem(bare, name, edits):
    content = SAMPLES[name]
    for position, length, piece in edits:
        at = position % (len(content) + 1)
        content = content[:at] + piece + content[at + length :]
    assert_result_or_problem(bare, name, content)


@settings(max_examples=200)
@given(name=st.sampled_from(list(SAMPLES)), content=st.lists(PIECES, max_size=12).map(b"".join))
def test_any_bytes_give_a_result_or_a_problem(bare, name, content):
    assert_result_or_problem(bare, name, content)


@settings(max_examples=150)
@given(label=CELLS, cells=st.lists(CELLS, min_size=5, max_size=5))
def test_what_import_writes_loads_back_the_same(bare, label, cells):
    text = io.StringIO()
    header = ["Name", "Type", "Tags", "Description", f"L{label}"]
    csv.writer(text).writerows([header, [f"{cells[0]}x", *cells[1:]]])
    bare.write("a.csv", text.getvalue().encode())
    sheet = Loaded("a.csv", system="generic")
    if any(problem.severity == "error" for problem in sheet.problems):
        return
    written, *_ = as_yaml(sheet.project, "generic", None, (), Assets())
    bare.write("a.yaml", written.encode())
    expected = [entry.data for entry in sheet.entries]
    loaded = Loaded("a.yaml")
    assert set(loaded.codes) <= {"garbled-text"}
    assert [entry.data for entry in loaded.entries] == expected
    if expected:  # other programs, which guess at types, read it alike
        [power] = yaml.safe_load(written)["powers"]
        assert power["name"] == expected[0]["name"]
