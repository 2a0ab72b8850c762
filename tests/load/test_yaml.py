import json
import unicodedata

import pytest

from support.loading import Loaded

CLEAN = "system: dude\npowers:\n  - name: Café\n    blue_chips: 2\n    tags: [hot]\n"
CAFE = [{"name": "Café", "blue_chips": 2, "tags": ["hot"]}]
HERO = "name: Hob, physical: 3, mental: 3, resolve: 3, health: 3"


def entry(project, kind, fields, system="dude"):
    project.write("content/a.yaml", f"system: {system}\n{kind}s:\n  - {{{fields}}}\n")
    [data] = Loaded().data
    return data


@pytest.mark.parametrize(
    "text",
    ["No", "yes", "1:30", "010", "1.10", "2024-01-05", "0", "1e3", "0x1F", "Null", "C#", "="],
)
def test_text_stays_as_typed(project, text):
    project.write("content/a.yaml", f"system: dude\npowers:\n  - name: {text}\n    range: {text}\n")
    assert Loaded().data == [{"name": text, "range": text}]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN + "\x1a",
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("Café", '"Cafe\\u0301"'),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("dude", "ＤＵＤＥ"),
        CLEAN.replace("blue_chips", "Blue Chips").replace("powers", "POWERS"),
        CLEAN.replace("2", '"2"'),
        CLEAN.replace("2", "2.0 #two"),
        CLEAN.replace("[hot]", "hot # a comment"),
        CLEAN.replace("  - ", "    "),
        CLEAN + "    range:\n    damage: ~\n    source: {}\n    description: ''\ndrawbacks:\n",
        "format: 1\n" + CLEAN + "---\n",
        "system: dude\n---\n" + CLEAN.removeprefix("system: dude\n"),
        "base: &base {Blue Chips: 1, tags: hot}\n" + CLEAN + "    <<: *base\n",
        "x-cost: &cost 2\n" + CLEAN.replace("2", "*cost"),
    ],
)
def test_an_ordinary_file_reads_like_a_clean_one(project, content):
    project.write("content/a.yaml", content if isinstance(content, bytes) else content.encode())
    assert Loaded().data == CAFE


@pytest.mark.parametrize("options", [{}, {"indent": "\t"}, {"ensure_ascii": False}])
def test_json_is_content(project, options):
    power = {"tags": "hot", "Blue Chips": 2.0, "name": "Café 🔥", "range": None, "duration": 1.10}
    project.write("content/a.JSON", json.dumps({"system": "dude", "powers": [power]}, **options))
    assert Loaded().data == [{**CAFE[0], "name": "Café 🔥", "duration": "1.1"}]


@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.csv", "a.md"])
def test_an_empty_file_holds_nothing(project, name):
    project.write(f"content/{name}", b"\r\n")
    loaded = Loaded()
    assert loaded.data == []
    assert loaded.library.selected_pages == ()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("windows-1252", "Crème brûlée, it’s “hot”"),
        ("mac-roman", "Pièce de résistance"),
        ("windows-1250", "Żółć i łódź"),
        ("windows-1254", "Kılıç ve ateş"),
        ("windows-1251", "Огненный шар"),
    ],
)
def test_a_legacy_encoding_is_refused_until_it_is_named(project, encoding, text):
    project.write("content/a.yaml", f"system: dude\npowers:\n  - name: {text}\n".encode(encoding))
    assert [(p.code, p.line) for p in Loaded().problems] == [("bad-encoding", 3)]
    project.write("sheetpress.yaml", f"encoding: {encoding}\ntitle: {text}\n".encode(encoding))
    assert Loaded().data == [{"name": text}]
    assert Loaded().project.settings["title"] == text


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (CLEAN.encode() + b"    range: \xe9\n", "bad-encoding", 6),
        (CLEAN.encode().decode("cp1252").encode(), "garbled-text", 3),
        (CLEAN.replace("hot", "\x1b[31m").replace("[31m", "").encode(), "control-character", 5),
        (b"{\\rtf1\\ansi system: dude}", "unreadable-file", 1),
        (bytes(range(2, 32)) * 4, "unreadable-file", 1),
    ],
)
def test_damaged_text_is_reported(project, content, code, line):
    project.write("content/a.yaml", content)
    [problem] = Loaded().problems
    assert (problem.code, problem.line) == (code, line)
    assert "\x1b" not in problem.excerpt


@pytest.mark.parametrize(
    ("written", "money"),
    [
        ("$100", 100),
        ("-$5", -5),
        ("12.50", 12.5),
        ("12,5 €", 12.5),
        ("$1,250", 1250),
        ("1,000", 1000),
        ("1,234,567.5", 1234567.5),
        ("1.234,5", 1234.5),
        ("1 234", 1234),
        ("１２．５", 12.5),
        ("1e3", 1000),
        ("010", 10),
    ],
)
def test_numbers_as_people_write_them(project, written, money):
    data = entry(project, "character", f'name: A, dudeness: 1, money: "{written}", goal %: 10%')
    assert (data["money"], type(data["money"]), data["goal_percent"]) == (money, type(money), 10)


@pytest.mark.parametrize("rank", ["3", "Poor", "POOR", "Poor (3)", "poor 3", "3 (Poor)", "3.0"])
def test_a_rank_arrives_as_a_number(project, rank):
    fields = f"{HERO}, Defence: {rank}, archetypes: [Street Thief: {rank}]"
    data = entry(project, "character", fields, "Happy Fun")
    assert (data["defense"], data["archetypes"]) == (3, {"Street Thief": 3})


def test_choices_and_spellings_are_normalised_in_data_and_node(project):
    fields = "name: A, Dice: 4DF, Max Rank: great, source: {License: MIT}"
    assert entry(project, "campaign", fields, "happy_fun") == {
        "name": "A",
        "max_rank": 7,
        "dice": "4dF",
        "source": {"licence": "MIT"},
    }
    [campaign] = Loaded().entries
    assert campaign.node.value["dice"].value == "4dF"
    assert campaign.place("source", "licence", key=True).column == 52


@pytest.mark.parametrize(
    "bonds", ["{Ida: You owe her}", "[Ida: You owe her]", '"Ida: You owe her"']
)
def test_bonds_are_sentences(project, bonds):
    data = entry(project, "character", f"name: A, dudeness: 1, bonds: {bonds}")
    assert data["bonds"] == ["Ida: You owe her"]


def test_generic_fields_keep_their_order_and_case(project):
    data = entry(project, "power", "name: A, fields: {Range: 060, casting TIME: no}", "generic")
    assert list(data["fields"].items()) == [("Range", "060"), ("casting TIME", "no")]


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("    description: Warning: hot", (4, 25), 'takes the ":"'),
        ("    description: “Warning: hot”", (4, 18), "curly quotes"),
        ('    description: "Stop" she said', (4, 23), "the quotes end here"),
        ("  - name: 'It's'", (4, 14), "the quotes end here"),
        ("    description: **Loud** and proud", (4, 18), "cannot start with *"),
        ("    description: [[Fist]] but more so", (4, 18), "cannot start with ["),
        ("    range: -", (4, 12), "cannot start with -"),
        ('    image: "art\\sword.png"', (4, 16), "a backslash"),
        ('    range: "far', (4, 12), "quote is never closed"),
        ('    range: "far\n    type: it\'s\n    area: "wide"', (4, 12), "not closed on its line"),
        ('    range: "far,\n      far"\n   area: wide', (6, 4), "does not line up"),
        ("     range: touch", (4, 6), "indented further"),
        ("    range:touch\n    damage: 1", (4, 10), "a space after"),
        ("    and another\n    range: touch", (4, 5), "is not a field"),
        ("  • name: B", (4, 3), "a plain dash"),
        ("    tags: [one, two\n    range: touch", (4, 11), "[ is never closed"),
        ("    tags: [one, two,\n  - name: B", (4, 11), "[ is never closed"),
        ("    fields: {\n      a: 1\n      b: 2}", (6, 8), "a comma or a closing bracket"),
        ("    tags: [", (4, 11), "[ is never closed"),
        ("<<<<<<< HEAD\n    range: far", (4, 1), "merge conflict"),
    ],
)
def test_a_mistake_that_stops_the_parser_is_named_at_its_place(project, lines, place, words):
    project.write("content/a.yaml", f"system: dude\npowers:\n  - name: A\n{lines}".encode())
    [problem] = Loaded().problems
    assert (problem.line, problem.column) == place
    assert words in problem.message


def test_what_a_broken_file_defines_is_not_called_unknown(project):
    project.write("content/a.yaml", "system: dude\npowers:\n  - name: Zap\n    range: a: b\n")
    project.write(
        "content/b.yaml", "system: dude\ncharacters: [{name: B, dudeness: 1, powers: Zap}]"
    )
    assert Loaded().codes == ["needs-quotes"]
