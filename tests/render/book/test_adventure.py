"""An adventure for a built-in game: its monsters, and its site."""

import pytest

from sheetpress.render.text.words import plain
from support.project import Project


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("adventure"))
    made.write(
        "sheetpress.yaml",
        "title: Frost\nsystem: fifth\n"
        "book: {built_in_rules: false, author: Mara, credits: Art by Ada, blurb: Very cold.}",
    )
    made.write(
        "content/foes.yaml",
        "monsters: [{name: Ferryman, armor_class: 14, hit_points: 45, "
        "abilities: {STR: 16, DEX: 10}}]",
    )
    made.write("content/tower.md", "# Tower\n\n[[Bailiff]] <ruby>魔<rt>ま</rt></ruby>")
    made.write(
        "content/zoo.md",
        "# Zoo\n\n{entry: Ferryman}\n\n> [!statblock] Bailiff\n> **AC** 9\n> **HP** 2",
    )
    made.run("site", str(made.root / "content"))
    return lambda path: (made.output / "site" / path).read_text(encoding="utf-8")


def test_a_monster_reads_as_one_written_by_hand(site):
    page = site("fifth/rules/zoo.html")
    assert "Armor Class 14 Hit Points 45 Speed" in plain(page) and "16 (+3) 10 (+0)" in plain(page)
    assert "9<br>" in page


def test_a_stat_block_is_linked_by_its_name(site):
    assert 'zoo.html#bailiff">Bailiff</a>' in site("fifth/rules/tower.html")


def test_ruby_is_kept(site):
    assert "<ruby>魔<rt>ま</rt></ruby>" in site("fifth/rules/tower.html")


def test_the_site_opens_with_the_adventure_and_credits_its_makers(site):
    page = site("index.html")
    assert page.index("rules/tower.html") < page.index("rules/credits.html")
    assert all(words in page for words in ("Very cold.", "Mara", "Art by Ada", "Ferryman, Bailiff"))


def test_a_link_to_another_heading_is_given_its_page(project):
    project.write("content/zoo.md", "# Zoo\n\n[[Eels]]\n\n## Eels\n\nWet.")
    assert "did you mean [[Zoo#Eels]]?" in project.run("check", exit_code=1).stdout
