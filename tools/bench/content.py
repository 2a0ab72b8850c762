"""Projects of generated powers and characters. The same count always gives the same project."""

import json
import random
import re
from pathlib import Path
from typing import Any

import yaml
from PIL import Image

from sheetpress.model.bundled import TEMPLATES
from sheetpress.pipeline.init import start_project

_WORDS = """the a of to and in that it with as for on is your you each any one two three when until
unless target card chip hand turn Dealer player play draw discard against within nearby creature
shadow lantern thunder whisper iron garden mirror harbour engine feather stubborn sudden quiet
remembers carries breaks mends follows hides burns freezes doubles ignores reveals difficulty
damage armor blue red white face number scene door rope smoke ladder stranger promise"""
_FIELDS = {
    "type": ("Equipment", "Natural Ability", "Skill", "Magic Spell", "Psychic Power", "Technology"),
    "activation_time": ("0", "1 turn", "2 turns", "5 minutes"),
    "range": ("touch", "self", "line of sight", "10 paces"),
    "duration": ("instant", "1 turn", "3 turns", "one scene"),
    "difficulty": ("combat", "automatic", "opposed", "6"),
    "area_of_effect": ("1 target", "self", "1 room"),
    "blue_chips": (0, 1, 2, 3),
    "damage": (0, 0, 1, 2, 3),
}


def powers(count: int) -> list[dict[str, Any]]:
    """DUDE powers of 30 to 120 words."""
    chance, words = random.Random(1), _WORDS.split()

    def sentence(length: int) -> str:
        return " ".join(chance.choices(words, k=length)).capitalize()

    def description() -> str:
        left, sentences = chance.randint(30, 120), []
        while left:
            length = min(left, chance.randint(8, 18))
            sentences.append(f"{sentence(length)}.")
            left -= length
        if chance.random() < 0.5:
            sentences[0] = f"**{sentences[0]}**"
        return " ".join(sentences)

    return [
        {
            "name": f"{sentence(2).title()} {number}",
            **{field: chance.choice(values) for field, values in _FIELDS.items()},
            "description": description(),
        }
        for number in range(1, count + 1)
    ]


def make_project(folder: Path, count: int) -> Path:
    """Writes that many powers, and returns their file."""
    return _write_powers(folder, powers(count))


def rename_a_power(folder: Path, number: int) -> None:
    path = folder / "content" / "powers.yaml"
    text, changes = re.subn(rf"(?m)^(- name: .*) {number}$", rf"\1s {number}", path.read_text())
    assert changes == 1
    path.write_text(text)


def make_illustrated_cards(folder: Path, count: int) -> None:
    """Each has its own JPEG of six million pixels."""
    _write_powers(folder, [one | {"image": f"{n}.jpg"} for n, one in enumerate(powers(count))])
    chance = random.Random(1)
    for number in range(count):
        blots = Image.frombytes("RGB", (300, 200), chance.randbytes(300 * 200 * 3))
        blots.resize((3000, 2000), Image.Resampling.BILINEAR).save(folder / f"content/{number}.jpg")


def _write_powers(folder: Path, powers: list[dict[str, Any]]) -> Path:
    path = folder / "content" / "powers.yaml"
    path.parent.mkdir(parents=True)
    document = {"system": "dude", "powers": powers}
    path.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False))
    (folder / "sheetpress.yaml").write_text("title: Benchmark\n")
    return path


def make_trading_cards(folder: Path, count: int) -> None:
    """The same powers in the trading layout, over one background of 300 dpi."""
    make_project(folder, count)
    Image.effect_noise((825, 1125), 30).convert("RGB").save(folder / "content" / "paper.jpg")
    layout = "system: dude\nlayouts:\n  - {extends: trading, background: paper.jpg}\n"
    (folder / "content" / "layouts.yaml").write_text(layout)


def make_characters(folder: Path, game: str, count: int) -> None:
    """Starts a project for the game, with `count` more characters like its first."""
    start_project(folder, game)
    starter = (TEMPLATES / "init" / "starters" / f"{game}.yaml").read_text(encoding="utf-8")
    prose = ("description", "hook", "quote", "bonds", "notes", "gm_notes")

    def character(number: int) -> dict[str, Any]:
        first = json.loads(written)
        return {key: first[key] for key in first if key not in prose} | {"name": f"Player {number}"}

    written = json.dumps(yaml.safe_load(starter)["characters"][0])
    document = {"system": game, "characters": list(map(character, range(count)))}
    text = yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False)
    (folder / "content" / "characters.yaml").write_text(text)


def make_chapters(folder: Path, count: int) -> None:
    """Each fills about ten Letter pages, with links, lists, asides, notes and tables."""
    chance, words = random.Random(1), _WORDS.split()

    def phrase(length: int) -> str:
        return " ".join(chance.choices(words, k=length)).capitalize()

    def paragraph() -> str:
        return " ".join(f"{phrase(chance.randint(8, 18))}." for _ in range(chance.randint(3, 6)))

    (folder / "content").mkdir(parents=True)
    (folder / "sheetpress.yaml").write_text("title: Benchmark\n")
    for number in range(1, count + 1):
        blocks = [f"# Chapter {number}"]
        for section in range(24):
            rows = "".join(f"| {row} | {phrase(4)} |\n" for row in range(1, 7))
            extras = (
                "\n".join(f"- **{phrase(2)}.** {phrase(12)}." for _ in range(4)),
                f"> [!TIP]\n> {paragraph()}",
                f"| Roll | Result |\n|---|---|\n{rows}",
                f"{paragraph()}[^{section}]\n\n[^{section}]: {phrase(14)}.",
            )
            link = f"See [[Chapter {chance.randint(1, count)}]]."
            blocks += f"## {phrase(3)}", paragraph(), f"{paragraph()} {link}", paragraph()
            blocks += extras[section % len(extras)], paragraph()
        (folder / "content" / f"chapter-{number}.md").write_text("\n\n".join(blocks))
