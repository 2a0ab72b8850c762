"""Every one-line field at its limit, all at once. Any that is slow to lay out stalls this test.

Markdown fields share one path to the page, so one at its limit stands for them all.
"""

import json

import pytest

import sheetpress
from support.pdf import text_of
from support.project import REPOSITORY

# These name a file, an icon, a colour, a place, a period or another entry, or hold a date or time.
NOT_FREE = {"image", "icon", "accent_colour", "recovery", "name", "campaign", "party", "cast"}
NOT_FREE |= {
    "powers",
    "drawbacks",
    "image_focus",
    "ledger",
    "starts",
    "sittings",
    "scenes",
    "handouts",
    "portraits",
    "roll_tables",
}
MARKDOWN_LIMIT = 50_000
RANKS = dict.fromkeys(("physical", "defense", "mental", "resolve", "health"), 3)


def resolved(schema, path):
    while "$ref" in schema:
        file, _, pointer = schema["$ref"].partition("#/$defs/")
        path = path.parent / file if file else path
        schema = json.loads(path.read_text(encoding="utf-8"))
        schema = schema["$defs"][pointer] if pointer else schema
    return schema, path


def filled(schema, path, words):
    schema, path = resolved(schema, path)
    if "maxLength" in schema:
        length = schema["maxLength"] if schema["maxLength"] < MARKDOWN_LIMIT else 400
        return (words * length)[: length - 4] + " end"
    if "items" in schema:
        return [filled(schema["items"], path, words)]
    fields = {
        name: filled(field, path, words)
        for name, field in schema.get("properties", {}).items()
        if name not in NOT_FREE
    }
    return {name: value for name, value in fields.items() if value}


@pytest.mark.parametrize(
    ("system", "words"), [("dude", "a quick brown fox "), ("happy-fun", "unbroken")]
)
def test_every_text_field_builds_at_its_limit(project, system, words):
    def entry(kind, **fields):
        longest = filled({"$ref": f"{kind}.json"}, REPOSITORY / "schemas" / system / "file", words)
        return {**longest, "name": names[kind], **fields}

    kinds = ("power", "drawback", "character", "campaign", "event")
    names = {kind: f"{kind} {words * 2000}"[:1999] + "." for kind in kinds}
    scores = {"dudeness": 3, "powers": [names["power"]]}
    if system == "happy-fun":
        scores = {**RANKS, "archetypes": {"x" * 200: 3}, "powers": {"Hearth Magic": 2}}
    line = f"{words * 2000}"[:1999] + "."
    story = {
        "packing": [{"name": line, "count": line}],
        "scenes": [{"name": line, "clues": [line]}],
        "handouts": [{"name": f"A{line[1:]}", "style": "note", "text": line}],
    }
    project.powers(
        entry("power"),
        system=system,
        drawbacks=[entry("drawback")],
        campaigns=[entry("campaign", gm_notes=(words * MARKDOWN_LIMIT)[:MARKDOWN_LIMIT])],
        characters=[entry("character", drawbacks=[names["drawback"]], **scores)],
        events=[entry("event", campaign=names["campaign"], party=[names["character"]], **story)],
    )

    result = sheetpress.build(targets=["kit", "site"])

    assert result.problems == ()
    (kit,) = (project.output / "kits").iterdir()
    assert words * 3 in text_of(project.pdf(kit)[:2])
