"""A character in the builder has the sheet that they have when they are published."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import sheetpress
from sheetpress.model.bundled import GAMES
from support.builder import builder_data
from support.delve import DELVE, delve
from support.lantern import write_lantern
from support.project import REPOSITORY, Project

pytestmark = pytest.mark.usefixtures("unseen")

# A line for each element and text. The builder has no links, and its odds are in tables of its own.
OUTLINE = """() => {
    const words = (node) => node.textContent.replace(/[^\\p{L}\\p{N}+−]+/gu, " ").trim();
    const attribute = ({ name, value }) => {
        if (/^[[{]/.test(value)) value = JSON.stringify(JSON.parse(value), sorted);
        return `${name}=${value.replace(/\\.0\\b/g, "").trim()}`;
    };
    const sorted = (_, one) => one?.constructor === Object
        ? Object.fromEntries(Object.entries(one).filter(([, value]) => value).sort()) : one;
    const lines = (node) => {
        if (!node.matches) return words(node) || [];
        const odds = ".block-odds, .block-chart";
        if (node.matches(`${odds}, .block-group:not(:has(.block:not(${odds})))`)) return [];
        if (node.matches("a, .prose, textarea")) return words(node) || node.dataset.line || [];
        const own = [node.localName, ...[...node.attributes].map(attribute)].join(" ");
        return [own, ...[...node.childNodes].flatMap(lines)];
    };
    return lines(document.querySelector(".live-sheet"));
}"""
AS_A_DRAFT = """(character) => {
    const { shelf, store, play } = window.sheetpressPlay;
    const key = play.keyOf(character.name);
    shelf.edit(key, (state) => (state.draft = { character, own: {}, view: "play" }));
    store.open(key);
}"""
SUNDRY = """
game: sundry
scales: {knack: {from: -1, names: [Poor, Fair, Good]}}
tables: {tolls: {Bridge: 2, Ferry: 3}}
house_rules: {rest: {text: Sleep heals.}}
kinds:
  tool: {fields: {bulk: integer}, derived: {load: bulk * 2}}
  character:
    fields:
      nerve: knack
      brave: boolean
      looks: {choices: [tall, scarred], many: true}
      skills: {type: knack, keys: text}
      debts: {many: true, fields: {who: text, sum: integer}}
      tools: {type: tool, many: true}
      coins: {fields: {gold: integer, tin: integer}}
      past: markdown
    derived: {guard: 10 + nerve, heft: {each: t in tools, formula: t.load}}
    tracks: {harm: 3, dread: {max: 4, style: clock}}
rolls: {try: {dice: 2d6, add: [nerve, skills]}}
"""
ARRANGED = """
sheet:
  - {badge: guard}
  - {ranks: [nerve, skills], house_rule: rest}
  - {table: tools, count: 4}
  - {table: debts}
  - {table: tolls}
  - {ticks: [looks, brave]}
  - {list: [heft, coins]}
  - {sums: guard}
  - {dots: [nerve, coins], boxed: true}
  - {list: [{each: t in tools, value: "{t.load}", dots: t.bulk}], small: true}
  - table: {columns: [Tool, Heft], rows: [{each: t in tools, cells: ["{t.name}", "{t.load}"]}]}
  - {text: "You are **{nerve}**."}
  - {title: Diary, lines: 3}
  - {details: [{label: Patron}, {label: Patron}]}
"""
SUNDRY_CONTENT = """
tools: [{name: Saw, bulk: 2, description: Cuts.}, {name: Awl, bulk: 1}]
campaigns: [{name: Hard, house_rules: {rest: Nothing heals.}}]
characters:
  - name: Mo
    campaign: Hard
    nerve: Good
    brave: true
    looks: [tall]
    skills: {Locks: Good, Lies: Poor}
    debts: [{who: Jo, sum: 3}]
    tools: [Saw, Awl]
    coins: {gold: 2}
    past: A *long* story.
    counts: {harm: 2}
    filled_in: {Patron 2: The Duke, Diary: Rain., Elsewhere: Kept.}
"""


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("own"))
    project.write("sheetpress.yaml", "")
    write_lantern(project)
    project.write("content/sundry.yaml", SUNDRY + SUNDRY_CONTENT)
    project.write("content/neat.yaml", SUNDRY.replace("sundry", "neat") + ARRANGED + SUNDRY_CONTENT)
    project.write("content/delve.yaml", DELVE)
    tabled = [{"table": "gear"}, {"list": ["knacks", "gear"]}, {"ticks": ["gear", "conditions"]}]
    project.write("content/tabled.yaml", delve(game="tabled", sheet=tabled))
    for name in ("fate", "fudge", "happy-fun"):
        shutil.copy(
            REPOSITORY / f"tests/release/projects/club/content/{name}.yaml",
            project.root / "content",
        )
    assert sheetpress.build(project.root / "content", targets="site").ok
    return project.output / "site"


def assert_same_sheets(page, site, game):
    characters = json.loads(builder_data(site, game))["kinds"][0]["entries"]
    known, published = {one["name"]: one for one in characters}, []
    files = sorted((site / game / "characters").glob("*.html"), key=lambda one: one.stat().st_size)
    files = [file for file in files if file.stem != "index"]
    for file in files[:: -max(1, len(files) // 3)]:
        page.goto(file.as_uri())
        about = json.loads(page.evaluate("document.querySelector('[data-play]').dataset.play"))
        character = known[about["name"]] | {"campaign": about["campaign"]}
        del character["$look"]
        published.append((character, page.evaluate(OUTLINE)))
    assert published
    page.goto((site / game / "builder.html").as_uri())
    for character, outline in published:
        page.evaluate(AS_A_DRAFT, character)
        expect(page.locator(".sheet-head h2")).to_have_text(character["name"])
        assert page.evaluate(OUTLINE) == outline


@pytest.mark.parametrize("game", [name for name in GAMES if name != "generic"])
def test_in_a_built_in_game(page, library_site, game):
    assert_same_sheets(page, library_site, game)


@pytest.mark.parametrize(
    "game", ["lantern", "sundry", "neat", "delve", "tabled", "fate", "fudge", "happy-fun"]
)
def test_in_a_projects_own_games_and_campaigns(page, own_site, game):
    assert_same_sheets(page, own_site, game)
