"""Writes the manual's tables of keys from the schemas.

A table follows a comment that names a schema, and then any keys that lead into it:

    <!-- keys: common/game kinds card -->
    <!-- keys: common/game kinds, only tracks roster -->
    <!-- keys: dude/character, but ledger -->

A table with no `only` has the keys that no `only` in the manual takes, so a new key always shows.
Keys that an earlier table on the page has explained share one last row.
"""

import json
import re
from pathlib import Path

from sheetpress.load.shaping.schema import Rule
from sheetpress.model.bundled import SCHEMAS

PAGES = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))
_TABLE = re.compile(r"^(<!-- keys: ([^,\n]+?)(?:, (only|but) (.+))? -->\n)(?:\|.*\n)*", re.M)
_TYPES = {
    "string": "text",
    "integer": "whole number",
    "number": "number",
    "boolean": "true or false",
    "array": "list",
    "object": "names with values",
}
_FORMULAS = {"text": "text with formulas", "options": "formula or list"}
_MOST_KEYS_NAMED = 7
_HIGHEST_BOUND_SHOWN = 10_000  # higher ones are general limits


def _rules(place: str) -> dict[str, Rule]:
    """The keys at this place. A game's kind is without the fields that all games share."""
    name, *steps = place.split()
    schema = json.loads((SCHEMAS / f"{name}.json").read_bytes())
    keys = schema.get("properties") or schema["$defs"]
    if not name.startswith("common/"):
        keys = {key: one for key, one in keys.items() if "fields.json" not in one.get("$ref", "")}
    rule = Rule({"type": "object", "properties": keys}, f"{name}.json")
    for step in steps:
        rule = rule.fields[step]
        while not rule.fields and rule.each:
            rule = rule.each
    return rule.fields


def _value(rule: Rule) -> str:
    schema = rule.schema
    if choices := schema.get("enum"):
        return ", ".join(f"`{choice}`" for choice in choices)
    if rule.type == "array" and rule.each and rule.each.choices:
        return f"any of {_value(rule.each)}"
    if rule.ranks:
        return "rank"
    if rule.raw:
        return "varies"
    if rule.fields:
        few = len(rule.fields) <= _MOST_KEYS_NAMED
        return "group: " + ", ".join(f"`{key}`" for key in rule.fields) if few else "group"
    if "minimum" in schema and schema.get("maximum", _HIGHEST_BOUND_SHOWN) < _HIGHEST_BOUND_SHOWN:
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    if sort := schema.get("x-formula"):
        return _FORMULAS.get(sort, "formula")
    return _TYPES[rule.type]


def _row(key: str, rule: Rule) -> str:
    meaning = rule.schema["description"]
    if "default" in rule.schema and "default" not in meaning:
        default = json.dumps(rule.schema["default"]).replace('"', "")
        meaning += f" The default is `{default}`."
    return f"| `{key}` | {_value(rule)} | {meaning} |\n"


def _taken() -> set[tuple[str, str]]:
    return {
        (place, key)
        for path in PAGES
        for _, place, word, keys in _TABLE.findall(path.read_text(encoding="utf-8"))
        for key in keys.split()
        if word == "only"
    }


def with_tables(page: str) -> str:
    taken = _taken()
    earlier: set[str] = set()

    def table(found: re.Match[str]) -> str:
        comment, place, word, named = found.groups("")
        rules, keys = _rules(place), named.split()
        if word != "only":
            keys = [key for key in rules if key not in keys and (place, key) not in taken]
        rows = {key: _row(key, rules[key]) for key in keys}
        body = "".join(row for row in rows.values() if row not in earlier)
        if again := [f"`{key}`" for key, row in rows.items() if row in earlier]:
            body += f"| {', '.join(again)} | | As above. |\n"
        earlier.update(rows.values())
        return f"{comment}| Key | Value | Meaning |\n|---|---|---|\n{body}"

    return _TABLE.sub(table, page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(with_tables(path.read_text(encoding="utf-8")), encoding="utf-8")
