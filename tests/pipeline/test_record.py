"""After any edit a warm build has the bytes of a cold one, and makes only what read the edit."""

import random
import shutil

import pytest

import sheetpress
from sheetpress.pipeline.remaking import Remaker
from support.files import picture
from support.project import Project

GAME = {
    "game": "tiny",
    "title": "Tiny",
    "credit": "By nobody.",
    "kinds": {
        "trick": {"fields": {"cost": "integer"}},
        "omen": {"card": False, "fields": {"doom": "integer"}},
        "character": {
            "fields": {"grit": "integer", "tricks": {"type": "trick", "many": True}},
            "derived": {"dread": "sum([one.doom for one in every(omen)])"},
        },
    },
}
STYLE = '{%% extends "builtin/tiny/sheet.css.j2" %%}{%% block extra %%}%s{%% endblock %%}'


class World:
    def __init__(self, project):
        self.project, self.game = project, dict(GAME)
        self.tricks = [{"name": "Feint", "description": "See [[Rules]]."}, {"name": "Dash"}]
        self.ann = {"name": "Ann", "grit": 1, "tricks": ["Feint"], "description": "Tall."}
        self.bo = {"name": "Bo", "grit": 2, "tricks": ["Dash"], "image": "bo.png"}
        self.omen, self.night = {"name": "Crow", "doom": 1}, {"name": "Night", "party": ["Ann"]}
        self.settings = {"book": {"appendices": ["characters"]}, "kit": {"part": "tents"}}
        project.write("content/bo.png", picture("red"))
        project.write("content/tiny/rules.md", "---\nsystem: tiny\n---\n# Rules\nRoll.")

    def build(self, **options):
        kinds = {"tricks": self.tricks, "characters": [self.ann, self.bo], "omens": [self.omen]}
        self.project.write("content/all.yaml", {"system": "tiny", **kinds, "events": [self.night]})
        self.project.write("content/game.yaml", self.game)
        self.project.write("sheetpress.yaml", self.settings)
        result = sheetpress.build(**options)
        assert result.ok, result.problems
        return result


EDITS = {
    "a word": lambda world, n: world.ann.update(description=f"Tall as {n} trees."),
    "what is held": lambda world, n: world.ann["tricks"].append("Dash"),
    "a held card": lambda world, n: world.tricks[1].update(description=f"Run {n} paces."),
    "what a formula lists": lambda world, n: world.omen.update(doom=n),
    "a party": lambda world, n: world.night["party"].append("Bo"),
    "a secret": lambda world, n: world.tricks[0].update(secret=True),
    "a new entry": lambda world, n: world.tricks.append({"name": f"Trick {n}"}),
    "the game": lambda world, n: world.game.update(title=f"Tiny {n}"),
    "a setting": lambda world, n: world.settings.update(base_url=f"https://example.org/{n}"),
    "a page": lambda world, n: world.project.write(
        "content/tiny/rules.md", f"---\nsystem: tiny\n---\n# Rules\nRoll {n} dice."
    ),
    "a picture": lambda world, n: world.project.write("content/bo.png", picture(f"#0000{n}")),
    "a template": lambda world, n: world.project.write(
        "templates/tiny/sheet.css.j2", STYLE % f"h1 {{ color: #{n}0000 }}"
    ),
    "a lost output": lambda world, n: (world.project.output / "sheets/tiny/ann.pdf").unlink(),
}


@pytest.fixture
def world(project):
    return World(project)


def test_a_warm_build_has_the_bytes_of_a_cold_one(world, tmp_path):
    chance, cold = random.Random(29), Project(tmp_path / "cold")
    world.build()
    for sort in chance.sample(list(EDITS), len(EDITS)):
        before = world.project.outputs()
        EDITS[sort](world, chance.randrange(10, 100))
        shutil.rmtree(cold.output, ignore_errors=True)

        results = world.build(), world.build(output=cold.output)

        warm, fresh = world.project.outputs(), cold.outputs()
        assert [path for path in warm | fresh if warm.get(path) != fresh.get(path)] == [], sort
        assert set(results[0].notes) >= set(results[1].notes), sort
        assert warm != before or sort == "a lost output", sort


def test_only_what_read_an_edit_is_made_again(world, monkeypatch):
    made, keep = set(), Remaker._keep

    def remade(**options):
        made.clear()
        world.build(targets=("cards", "sheets", "kit", "book"), **options)
        return {path.removesuffix(".pdf") for path in made}

    def keeping(remaker, name, work):
        made.update(work.files)
        keep(remaker, name, work)

    monkeypatch.setattr(Remaker, "_keep", keeping)
    assert len(remade()) == 5
    assert remade() == set()
    world.bo["grit"] = 3
    assert remade() == {"sheets/tiny/bo", "books/tiny"}
    EDITS["a page"](world, 3)
    assert remade() == {"books/tiny"}


def test_a_whole_build_names_what_other_commands_made_before_an_edit(project):
    def write(text):
        project.powers({"name": "Ring", "description": text, "tags": ["gold"]}, system="generic")

    write("It shines.")
    project.run("cards", "--tag", "gold")
    (own,) = (path for path in project.outputs() if path.endswith(".pdf"))
    assert "Other commands" not in project.run("build", "--no-book").stdout

    write("It is dull.")

    said = " ".join(project.run("build", "--no-book").stdout.split())
    assert f"Other commands made output/{own} before your last changes" in said
