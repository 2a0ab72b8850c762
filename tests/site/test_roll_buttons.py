"""The Roll button, on a table's own page and on tables in a rules page."""

from random import Random

import pytest

from sheetpress.pipeline.checking import examine
from support.project import REPOSITORY
from support.site import dead_links, files_holding

SCRIPTS = REPOSITORY / "templates" / "site" / "scripts"
TABLES = """
system: generic
roll_tables:
  - name: Weather
    dice: 2d6
    secret: false
    rows:
      2-6: "**Rain** <script>alert(1)</script>"
      7-11: "Fog for {roll: 1d4! + 1} hours"
      12: "{roll: Omen} or {roll: Omen}"
  - name: Omen
    rows: [A crow, "{roll: Weather} at {roll: d66}", "Worse: {roll: Cult Plots}"]
  - {name: Cult Plots, secret: true, rows: ["Poison {roll: Victims}"]}
  - {name: Victims, rows: [the miller]}
  - {name: Letters, rows: [a, b, c, d, e, f, g, h, i, j, k, l, m]}
"""
PAGE = """
# Road

{table: weather}

| Roll (d4) | Who | Wants | d4 | Who | Wants |
|---|---|---|---|---|---|
| 1–2 | A *monk* | Alms | 3+ | A ghost | Rest |

| d20 | Effect |
|---|---|
| 1 | Fumble |
"""


@pytest.fixture
def site(project):
    project.write("content/tables.yaml", TABLES)
    project.write("content/road.md", PAGE)
    assert "road.md has no Roll button" in project.run("site").output
    return project.output / "site"


def roll(page, number, *draws):
    """The result and the marked cells of the table of this number, for these random numbers."""
    page.evaluate("(draws) => { Math.random = () => draws.shift() }", list(draws))
    table = page.locator(".rollable").nth(number)
    table.get_by_role("button", name="Roll").click()
    result = " ".join(table.get_by_role("status").inner_text().split())
    return result, table.locator(".rolled").all_inner_texts()


def test_tables_are_rolled_where_they_stand_and_keep_their_secrets(site, new_page):
    page = new_page(390)
    page.goto((site / "rules" / "road.html").as_uri())
    assert page.locator(".rollable").count() == 2
    assert roll(page, 0, 0.5, 0.5, 0.3) == ("8 Fog for 3 hours", ["7–11", "Fog for 1d4! + 1 hours"])
    assert roll(page, 0, 0.9, 0.9, 0, 0.9)[0] == "12 A crow or Worse: (the game master rolls)"
    roll(page, 0, 0, 0)
    assert page.locator(".result strong").inner_text() == "Rain"
    assert roll(page, 1, 0.9) == ("4 Who A ghost Wants Rest", ["3+", "A ghost", "Rest"])
    page.goto((site / "generic" / "roll-tables" / "letters.html").as_uri())
    assert roll(page, 0, 0.99) == ("13 m", ["13", "m"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for secret in ("Cult Plots", "cult-plots", "Poison", "Victims", "miller"):
        assert files_holding(site, secret) == []
    assert dead_links(site) == []


ZINE = """
| | | | |
|-|-|-|-|
| **d4** | **Name** | | |
| **1** | Ann | **3** | Cy |
| **2** | Bo | **4** | Di |

## What went wrong? Roll 1d6:

| | |
|-|-|
| 1-5 | Fire |
| 6 | {roll: 1d6} rats ({roll: Omen}), then {roll: Omen} |

## Hair

| | | | |
|-|-|-|-|
| 1 | Bald | 3 | Long |
| 2 | Curly | 4 | {roll: Omen} |

| `dice: 1d2` | Wind |
|-|-|
| 1-2 | None |

Your hit die is a d2.

| Level | Gain |
|-|-|
| 1 | Nothing |
| 2 | A hat |
"""


def test_tables_as_zines_write_them(project, page):
    project.write("content/tables.yaml", TABLES)
    project.write("content/zine.md", f"# Zine\n{ZINE}")
    project.run("site")
    page.goto((project.output / "site/rules/zine.html").as_uri())
    assert [roll(page, n, 0.99) for n in range(page.locator(".rollable").count())] == [
        ("4 Di", ["4", "Di"]),
        (f"6 {(rats := '1d6 rats (roll on Omen), then (roll on Omen)')}", ["6", rats]),
        ("4 Roll on Omen", ["4", "Roll on Omen"]),
        ("2 None", ["1-2", "None"]),
    ]
    assert page.get_by_role("link", name="Omen").count() >= 2


def test_a_table_that_becomes_secret_leaves_every_page_that_could_roll_it(project, site):
    project.write("content/tables.yaml", TABLES.replace("Omen\n", "Omen\n    secret: true\n"))
    assert files_holding(site, "A crow")
    project.run("cards")
    assert files_holding(site, "A crow") == []


def test_the_browser_draws_as_python_does(project, page):
    project.write("content/tables.yaml", TABLES)
    tables, random = examine().games["generic"].roll_tables, Random(1)
    draws = [random.random() for _ in range(5000)]
    source = iter(draws).__next__
    expected = [tables.roll("Omen", source) for _ in range(300)]
    for name in ("throwing", "roll-tables"):
        page.add_script_tag(path=SCRIPTS / f"{name}.js")
    script = """([tables, draws]) =>
        Array.from({ length: 300 }, () => rollOnTable(tables, "Omen", () => draws.shift()).text)"""
    assert page.evaluate(script, [tables.data(["Omen"]), draws]) == expected
    assert len(set(expected)) > 30
