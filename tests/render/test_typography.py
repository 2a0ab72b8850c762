"""Quotation marks, apostrophes and dashes."""

import re

import pytest

from sheetpress.render.text.typography import typeset
from support.project import REPOSITORY


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """"It's 'odd'," she said.""", "“It’s ‘odd’,” she said."),
        ("en", "'Tis the players' turn, in the '80s.", "’Tis the players’ turn, in the ’80s."),
        ("en", """Say "roll a 6" and move 3".""", """Say “roll a 6” and move 3"."""),
        ("en", '"Move 6" north," he said.', '“Move 6" north,” he said.'),
        ("en", """"I am 5'10"," she said.""", """“I am 5'10",” she said."""),
        ("en", "Two d6's", "Two d6’s"),
        ("en", "&#34;<em>Run</em>&#34;, <b>Ann</b>&#39;s", "“<em>Run</em>”, <b>Ann</b>’s"),
        ("en", '<p>"One.</p><p>"Two."</p>', "<p>“One.</p><p>“Two.”</p>"),
        ("en", "wait--no -- 1--3 --- so", "wait—no – 1–3 — so"),
        ("en", "B--- --s s--bborn -- 1--3", "B--- --s s--bborn – 1–3"),
        ("en", "<p>T---- is b--d</p><p>Mr B--- left</p>", "<p>T---- is b--d</p><p>Mr B— left</p>"),
        ("de", """"Geht's 'gut'?" -- Hans' Hut""", "„Geht’s ‚gut‘?“ – Hans’ Hut"),
        ("de", '<p lang=en>"A"</p><p>"B"</p>', "<p lang=en>“A”</p><p>„B“</p>"),
        ("pl", '''"Tak 'nie' tak"''', "„Tak «nie» tak”"),
        (
            "fr",
            "Quoi? <b>Oui</b> ! « Là » et «ci»",
            "Quoi\u202f? <b>Oui</b>\u202f! «\xa0Là\xa0» et «\xa0ci\xa0»",
        ),
        (
            "fr",
            "Prix: 3d6! à 10:30 &amp; <p lang=en>No!</p>",
            "Prix\xa0: 3d6! à 10:30 &amp; <p lang=en>No!</p>",
        ),
        ("fr-CA", "Quoi? Oui !", "Quoi? Oui\u202f!"),
        ("ru", '"Да" -- нет', "«Да» — нет"),
        ("ja", """彼は"剣の'名'は"と言った""", "彼は「剣の『名』は」と言った"),
        ("zh", '他说"你好"--再见', "他说“你好”——再见"),
    ],
)
def test_marks_are_those_of_the_language(language, typed, printed):
    assert typeset(typed, language) == printed == typeset(printed, language)


@pytest.mark.parametrize(
    "typed",
    [
        """He is 5'10" or 5' 10", with a 10' pole and 2d6" or 1½" of reach.""",
        """<code>say "it's" --now</code> <pre>"a" -- b</pre> <kbd>'</kbd>""",
        """<a href="it's--here" title='"x"'>https://example.org/it's--here</a>""",
        """<script>a = "b" < 'c'</script><textarea>"a"</textarea><option>Ann's</option>""",
        "Use --secret, a well-aimed blow, 3 - 1, ---- or <!-- it's -->.",
    ],
)
def test_measures_code_and_addresses_stay_as_typed(typed):
    assert typeset(typed, "de") == typed


def test_the_manuals_examples():
    manual = (REPOSITORY / "docs/languages.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w\w)` \| `(.+)` \| (.+) \|$", manual)
    assert len(rows) > 4
    assert [typeset(typed, language) for language, typed, _ in rows] == [row[2] for row in rows]


def test_a_label_chooses_the_marks_on_a_card(project):
    project.write("sheetpress.yaml", 'labels: {"“{saying}”": "‘{saying}’"}')
    project.powers({"name": "Ann's", "description": """Say "no 'more' now" twice."""})
    project.run("cards")
    text = project.pdf("cards/dude.pdf")[0].text
    assert "Ann’s" in text and "‘no “more” now’" in text


def test_the_site_is_set_and_its_addresses_stay(project):
    project.write("sheetpress.yaml", "language: fr")
    project.powers({"name": "L'épée", "description": 'Dis "non".'}, system="generic")
    project.write("content/regles.md", '# Règles\n\n## L\'art -- "vrai"\n\nOui.')
    project.run("site")
    page = (project.output / "site/generic/powers/lépée.html").read_text(encoding="utf-8")
    rules = (project.output / "site/rules/regles.html").read_text(encoding="utf-8")

    assert "L’épée" in page and "Dis «\u00a0non\u00a0»." in page
    assert 'id="lart-vrai"' in rules and "L’art – «\u00a0vrai\u00a0»" in rules
