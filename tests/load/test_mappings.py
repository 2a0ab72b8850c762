"""Mappings, the formulas of `map`, and the shapes of file that other tools save."""

import json
import re
import shutil

import pytest

import sheetpress
from sheetpress.load.mappings.making import Maker
from sheetpress.load.mappings.mapping import shipped
from sheetpress.model.bundled import MAPPINGS
from sheetpress.model.source import Node
from support.loading import Loaded
from support.manual import blocks, page

MARSH, MAPPING = blocks(r"\w+", page("mappings"))
SCORES = {"str": 8, "dex": 14, "con": 12, "int": 17, "wis": 10, "cha": 10}
OWN_NOTES = "entries: [{fields: {gm_notes: %s, %s}}]"
ABILITIES = {key: {"value": score} for key, score in SCORES.items()}


def loaded(project, data, system="generic", file="deck.json", **columns):
    project.write(file, data if isinstance(data, str) else json.dumps(data, indent=1))
    return Loaded(file, system=system, columns=columns.get("map"))


def item(name, type, text="", **system):
    system["description"] = {"value": text, **system.get("description", {})}
    return {"_id": name, "name": name, "type": type, "img": "icons/a.webp", "system": system}


def test_the_manuals_mapping_works_in_content_and_by_name(project):
    project.write("content/marsh.json", MARSH)
    project.write("content/marsh-mapping.yaml", MAPPING)
    assert Loaded(system="generic").data == [
        {
            "name": "Heron",
            "type": "Beast of the Reeds",
            "fields": {"HP": "9", "Skills": "Stealth +6"},
            "description": "It hunts the eel at dusk.\n\n**Spear.** It stabs.\n\n"
            "**Wade.** It moves.",
        }
    ]
    assert "finds nothing for Flies" in project.run("check", "--system", "generic").stdout
    shutil.rmtree(project.root / "content")
    project.write("marsh.json", MARSH)
    project.write("mine.yaml", MAPPING)
    options = "--system", "generic", "--map", "mine.yaml", "-o", "-"
    assert "Stealth +6" in project.run("import", "marsh.json", *options).stdout


def test_the_manuals_way_makes_a_monster(project):
    project.write("content/marsh-mapping.yaml", MAPPING)
    (heron,) = loaded(project, MARSH, "fifth").data
    assert (heron["armor_class"], heron["hit_points"]) == (10, 9)


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_formula_is_sound_and_its_file_is_listed(name):
    Maker(shipped()[name], Node(None), shipped()[name].top.source, lambda kind: []).check()
    assert f"mappings/{name}.yaml" in page("your-deck") or name == "stat-block"


def test_a_copy_of_a_shipped_mapping_comes_first(project):
    text = (MAPPINGS / "foundry.yaml").read_text(encoding="utf-8")
    project.write("content/foundry.yaml", text.replace("{type_name}", "{upper(type)}"))
    assert loaded(project, [item("Held", "state")]).data == [{"name": "Held", "type": "STATE"}]


@pytest.mark.parametrize(
    ("formula", "made"),
    [
        ("{n * 2} and {N + 0.5}", "6 and 3.5"),
        ("{word * 99999999999} {word < n} {sum(word, n)}", "3"),
        ("{missing.deeper[2]} ft", None),
        ("{word}{' ({missing})'}{no}", "eel"),
        ("{join(['{s.key} {s.value}' for s in speed], '/')}", "walk 5/swim 9"),
        ("{speed[split('a,swim', ',')[2]]} {n.value} {'e' in word}", "9 3 yes"),
        ("{sum(json(packed).n)}", "7"),
        ("{hit} {bonus(hit)} {hit + hit} {max(hit, n)} {hit = 4} {hit > n}", "+4 +4 8 4 yes yes"),
        ("{'1/4' * 8} {'1,500 gp' > 1000}{'2d6' > 1} {word = 'EEL'}", "2 yes yes"),
        ("{led('Curse', missing)}{led(word, missing)}", "**eel.**"),
        ("Moves: {['It bites.', 'It swims.']}", "Moves: It bites. It swims."),
    ],
)
def test_a_formula_takes_values_as_they_come(project, formula, made):
    data = {"name": "A", "n": 3, "word": "eel", "no": False, "speed": {"walk": 5, "swim": 9}}
    data |= {"packed": '[{"n": 3}, {"n": 4}]', "hit": "+4"}
    found = loaded(project, [data], map={formula: "type"})
    assert found.entries[0].get("type") == made
    assert found.codes == ([] if made else ["unused-map"])


def test_map_says_where_entries_are_and_does_not_print_a_used_key_again(project):
    beast = {"label": "Eel", "size": "Small", "sort": "fish", "hp": 2}
    pairs = {"a.*.b=entries", "label=name", "{size} {sort}=type"}
    found = loaded(project, {"a": {"x": {"b": [beast]}}}, map=dict(p.split("=") for p in pairs))
    assert found.data == [{"name": "Eel", "type": "Small fish", "fields": {"HP": "2"}}]


def test_a_spreadsheet_has_formulas_and_pairs_of_numbered_columns(project):
    rows = "Name,School,Spell Level,Text,Feat 1 Name,Feat 1 Text\nZap,Fire,2,Ow.,Spear,It stabs.\n"
    found = loaded(project, rows, file="deck.csv", map={"{school} {spell_level + 1}": "type"})
    text = "Ow.\n\n**Spear.** It stabs."
    assert found.data == [{"name": "Zap", "type": "Fire 3", "description": text}]


@pytest.mark.parametrize(
    ("part", "file", "line", "code", "words"),
    [
        ("valuse: {}", "m.yaml", 2, "unknown-field", 'did you mean "values"'),
        ("extends: foundri", "m.yaml", 2, "bad-value", 'did you mean "foundry"'),
        ("gm_notes: curse", "m.yaml", 2, "bad-value", 'as in "{curse}"'),
        ("gm_notes: '{curze}'", "m.yaml", 2, "unused-map", "hides nothing; check its keys"),
        ("secret: levle > 3", "m.yaml", 2, "unused-map", "hides nothing; check its keys"),
        ("secret: levle\nat: itmes", "m.yaml", 2, "unused-map", '"at" and "when"'),
        ("secret: name\nat: itmes", "deck.json", 2, "possible-secret", '"at" or "when"'),
        ("values: {a: 1 +}", "m.yaml", 2, "bad-formula", "ends too soon"),
        ("values: {a: uper(name)}", "m.yaml", 2, "bad-formula", 'did you mean "upper"'),
        ("values: {a: 1 / 0}", "deck.json", 2, "formula-failed", "m.yaml:2:13 divides by zero"),
        (
            "values: {a: 'count(1 for x in steps(1, 999) for y in steps(1, 999))'}",
            *("deck.json", 2, "formula-failed", "500,000 steps"),
        ),
    ],
)
def test_a_mappings_mistake_is_at_its_line(project, part, file, line, code, words):
    way = "{fields: {name: '{a or name}'}}"
    project.write("content/m.yaml", f"mapping: m\n{part}\nentries: [{way}]")
    (problem,) = loaded(project, [{"name": "A"}]).problems
    assert (problem.line, problem.code) == (line, code)
    assert file in str(problem) and words in problem.message


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "M", "a": {"b": {"c": {"d": {"x": {"name": "A"}, "y": {"name": "B"}}}}}}',
        '{"name": "A"}\n\n{"name": "B"}\n',
        '{"_id": 1, "name": "Old"}\n{"_id": 2, "name": "B"}\n{"_id": 1, "name": "A"}\n'
        '{"_id": 3, "name": "Gone"}\n{"_id": 3, "$$deleted": true}',
    ],
)
def test_entries_are_found_deep_down_and_one_a_line(project, text):
    assert sorted(loaded(project, text).names) == ["A", "B"]


def test_a_packs_mistake_is_at_its_line_and_a_database_is_no_pack(project):
    project.write("content/Thumbs.db", b"\xd0\xcf\x11\xe0")
    project.write("content/pack.db", '{"name": "A"}\n{"name": "B" "x": 1}\n')
    (problem,) = Loaded(system="generic").problems
    assert (problem.line, problem.code) == (2, "json-syntax")


@pytest.mark.parametrize("file", ["deck.json", "deck.yaml"])
def test_one_entry_alone_is_a_card(project, file):
    assert loaded(project, {"name": "Held", "text": "Stay."}, file=file).names == ["Held"]


def test_the_advice_for_a_file_that_cannot_be_read_works(project):
    shutil.rmtree(project.root / "content", ignore_errors=True)
    beasts = [{"info": {"called": name}, "hp": 2} for name in ("Eel", "Pike")]
    project.write("a.yaml", json.dumps({"a": {"b": {"c": {"d": {"beasts": beasts}}}}}))
    command = "import", "a.yaml", "--system", "generic", "-o", "-"

    run = project.run(*command, exit_code=1)

    said = " ".join((run.stdout + run.stderr).split())
    assert '2 groups at "a.b.c.d.beasts.*", with "info.called" and "hp"' in said
    options = [word for one in re.findall('--map "(.*?)"', said) for word in ("--map", one)]
    assert "name: Pike" in project.run(*command, *options).stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"b": {"x": {"q": 1}, "y": {"r": 2}}}', "b.*=entries"), ('{"a": 1 "b": 2}', "a comma")],
)
def test_import_outside_a_project_tells_of_the_file(project, text, said):
    shutil.rmtree(project.root / "content", ignore_errors=True)
    project.write("a.json", text)
    run = project.run("import", "a.json", "--system", "generic", exit_code=1 + ("=" in said))
    assert said in run.stdout + run.stderr


def test_foundry_keeps_its_secrets_and_its_bookkeeping(project):
    text = (
        "<p>You are @UUID[Compendium.x.y.Item.abc]{Slowed} for [[/r 1d4 #Rounds]] rounds.</p>"
        '<section class="secret"><p>ZSNAKE</p></section><span data-visibility="gm">ZDC</span>'
    )
    held = item("Held", "condition", text, description={"gm": "ZBITES"})
    held |= {"ownership": {"default": 0, "ZUSER": 3}, "flags": {"x": "ZFLAG"}}
    cursed = item("Ring", "loot", "ZCURSE", identified=False)
    owner = item("Hag", "npc", details={"biography": {"value": "ZPAST", "public": ""}}) | {
        "items": [held, cursed]
    }
    project.write("content/pack.db", "\n".join(map(json.dumps, (held, cursed, owner))))

    project.run("site", "--system", "generic")

    files = (path for path in (project.output / "site").rglob("*") if path.suffix == ".html")
    site = "".join(path.read_text(encoding="utf-8") for path in files)
    assert "You are Slowed for 1d4 rounds." in site
    assert not re.findall(r"Z[A-Z]{2,}\b|icons/a", site)
    assert "ZBITES" in Loaded(system="generic").data[0]["gm_notes"]


def test_a_link_whose_words_are_elsewhere_is_a_warning(project):
    found = loaded(project, item("Wand", "gear", "Cast @UUID[Item.abcdefgh12345678]."))
    assert (found.entries[0].get("description"), found.codes) == ("Cast ….", ["not-shown"])


def test_map_works_on_top_of_a_mapping(project):
    held = item("Held", "state", "Stay.", level=2)
    found = loaded(project, held, map={"system.level": "type", "system.description": "ignore"})
    assert found.data == [{"name": "Held", "type": "2"}]


def test_pathfinders_marks_become_words(project):
    text = (
        '<span class="action-glyph">2</span> @Template[type:cone|distance:15], '
        "@Damage[2d6[fire]], @Check[reflex|dc:20|basic], @UUID[Compendium.a.b.Item.Off-Guard]"
    )
    spell = item("Flare", "spell", text, rules=[], traits={"value": ["fire"]}, time={"value": "2"})
    assert loaded(project, spell).data[0] == {
        "name": "Flare",
        "type": "Spell",
        "fields": {"Cast": "2 actions", "Traits": "fire"},
        "description": "(2 actions) 15-foot cone, 2d6 fire, DC 20 basic Reflex, Off-Guard",
    }


def test_a_foundry_creatures_attack_is_worked_out(project):
    bite = item("Bite", "weapon", "<p>[[/attack extended]]. [[/damage average extended]].</p>")
    attack = {"attack": {"ability": "dex"}, "activation": {"type": "action"}}
    base = {"number": 2, "denomination": 6, "types": ["piercing"]}
    bite["system"] |= {"activities": {"a": attack}, "damage": {"base": base}}
    system = {"abilities": ABILITIES, "attributes": {"hp": {"max": 9}}, "details": {"cr": 0.5}}

    (eel,) = loaded(project, item("Eel", "npc", **system) | {"items": [bite]}, "fifth").data

    assert (eel["armor_class"], eel["hit_points"], eel["challenge"]) == (12, 9, "1/2")
    assert "+4, reach 5 ft. <i>Hit:</i> 9 (2d6+2) piercing damage." in eel["actions"]


def test_a_foundry_actor_becomes_a_character(project):
    past = [{"value": {"assignments": {"int": 2, "con": 1}, "chosen": ["skills:nat"]}}]
    items = [
        item("Wizard", "class", levels=1),
        item("Gnome, Rock", "race"),
        item("Eel Catcher", "background", advancement=past),
        item("Light", "spell", level=0),
        item("Lantern, Hooded", "loot", quantity=2),
        item("Eel Trap", "loot", quantity=1),
    ]
    skills = {"nat": {"value": 1}, "arc": {"value": 1}}
    actor = item("Ida", "character", abilities=ABILITIES, skills=skills, attributes={"hp": {}})

    found = loaded(project, actor | {"items": items}, "fifth")

    ida = next(data for data in found.data if data["name"] == "Ida")
    assert (ida["classes"], ida["background"]) == ({"Wizard": 1}, "Eel Catcher (Ida)")
    assert (ida["abilities"]["INT"], ida["increases"]) == (15, ["INT", "INT", "CON"])
    assert (ida["options"], ida["skills"], ida["cantrips"]) == (
        ["Rock Gnome"],
        ["Arcana"],
        ["Light"],
    )
    assert ida["gear"] == [{"name": "Hooded Lantern", "count": 2}]
    assert ida["description"] == "**Also has:** Eel Trap"


def test_a_listed_monster_is_a_card_or_joins_a_cast(project):
    imp = {
        "name": "Imp",
        "hit_points": 10,
        "proficiencies": [{"value": 6, "proficiency": {"name": "Skill: Stealth"}}],
        "armor_class": [{"type": "armor", "value": 15, "armor": [{"name": "Leather Armor"}]}],
    }
    labels = {"AC": "15 (leather armor)", "HP": "10"}
    card = {"name": "Imp", "fields": labels, "description": "**Skills** Stealth +6"}
    assert loaded(project, [imp]).data == [card]
    assert loaded(project, [imp | {"hidden": True}]).data[0]["secret"]
    assert loaded(project, [imp], "dude").codes == ["unknown-system"]
    project.write("content/monsters.json", json.dumps([imp]))
    project.write("content/night.yaml", "events: [{name: Night, cast: [Imp]}]")
    assert "1 monster" in project.run("check", "--system", "fifth").stdout


def test_open5e_has_json_within_its_json(project):
    actions = json.dumps([{"name": "Bite", "desc": "It bites."}])
    fields = {"name": "Eel", "hit_points": 4, "armor_class": 11, "strength": 6}
    fields |= {"actions_json": actions, "speed_json": '{"swim": 30}'}

    (eel,) = loaded(project, [{"model": "api.monster", "pk": 1, "fields": fields}], "fifth").data

    assert (eel["speed"], eel["actions"]) == ("swim 30 ft.", "**Bite.** It bites.")


def test_datasworns_assets_are_cards(project):
    asset = {"name": "Hound", "category": "Pet"}
    asset["abilities"] = [{"enabled": True, "text": "It helps you [Hunt](id:x/moves/hunt)."}]
    package = {"datasworn_version": "0.0.10", "assets": {"pets": {"contents": {"hound": asset}}}}
    text = "● It helps you Hunt."
    assert loaded(project, package).data == [{"name": "Hound", "type": "Pet", "description": text}]


def actor(type, *items, **system):
    system = {"abilities": ABILITIES, "attributes": {"hp": {"max": 8}}} | system
    return {"_id": "a", "name": "Ann", "type": type, "system": system, "items": list(items)}


@pytest.mark.parametrize("system", ["generic", "fifth"])
@pytest.mark.parametrize("type", ["npc", "character"])
def test_only_the_public_biography_is_published(project, system, type):
    details = {"biography": {"value": "A traitor.", "public": "Quiet."}}
    data = actor(type, item("Wizard", "class", levels=1), details=details)
    project.write("ann.json", json.dumps(data))
    said = project.run("import", "ann.json", "--system", system, "-o", "-").stdout
    assert "gm_notes: A traitor." in said
    assert said.count("traitor") == said.count("Quiet.") == 1


def test_secrecy_is_inherited_by_a_way_of_ones_own(project):
    way = '{fields: {name: "{name}", description: "{items.name}", secret: "{no}"}}'
    project.write("content/mine.yaml", f"mapping: mine\nextends: foundry\nentries: [{way}]")
    cursed = item("Cursed Pin", "gear", identified=False)
    box = item("Box", "gear", description={"gm": "It bites."})
    box["items"] = [cursed, item("Cup", "gear")]
    project.write("deck.json", json.dumps([cursed, box]))
    said = project.run("import", "deck.json", "--system", "generic", "-o", "-").stdout
    pin, box = said.split("name: Box")
    assert "secret: true" in pin
    assert "It bites." in box.partition("gm_notes")[2]
    assert "Cup" in box
    assert "Cursed" not in box.partition("gm_notes")[0]


@pytest.mark.parametrize(
    "notes", ['["{curse}", "{hooks}"]', '["Curse: {curse}", "{led(name, hooks)}"]']
)
@pytest.mark.parametrize("where", ["gm_notes: %s\nentries: [{fields: {%s}}]", OWN_NOTES])
def test_a_group_goes_whole_into_gm_notes(project, notes, where):
    project.write("content/m.yaml", "mapping: m\n" + where % (notes, 'name: "{name}"'))
    ring = {"name": "Ring", "curse": {"name": "Z1", "does": "Z2"}}
    (card,) = loaded(project, [ring | {"hooks": [{"text": "Z3"}, {"text": "Z4"}]}]).data
    assert re.findall(r"Z\d", card.pop("gm_notes")) == ["Z1", "Z2", "Z3", "Z4"]
    assert card == {"name": "Ring"}


@pytest.mark.parametrize("make", [item, lambda name, type: {"name": name, "type": type}])
def test_what_ones_own_mapping_turns_away_or_only_tests_is_named(project, make):
    way = '{fields: {name: "{name}"}}'
    project.write("content/m.yaml", f"mapping: m\nwhen: cost < 9\nsecret: curse\nentries: [{way}]")
    gear = [make(name, "gear") | {"cost": cost} for name, cost in (("Cup", 1), ("Crown", 50))]
    gear[0]["curse"] = "It is never full."
    (cup,) = loaded(project, {"gear": gear}).entries
    assert (cup.data["name"], cup.data["secret"]) == ("Cup", True)
    said = project.run("check", "deck.json", "--system", "generic").stdout
    assert "Not read as cards, in deck.json: gear" in said
    assert "Left out of deck.json: curse" in said


@pytest.mark.parametrize("hiding", ["secret: curse", "gm_notes: '{curse}'"])
@pytest.mark.parametrize("command", [["check"], ["import", "content/b.json"]])
def test_an_entry_that_a_mapping_would_hide_is_never_guessed_at(project, hiding, command):
    way = '{fields: {name: "{name}"}}'
    project.write("content/m.yaml", f"mapping: m\nwhen: cost < 9\n{hiding}\nentries: [{way}]")
    project.write("content/a.json", json.dumps([{"name": "Cup", "cost": 1, "curse": "Empty."}]))
    project.write("content/b.json", json.dumps([{"name": "Crown", "cost": 50, "curse": "Heavy."}]))
    said = project.run(*command, "--system", "generic", exit_code=1).output
    assert "b.json:1" in said and "m.yaml would hide some or all of this entry" in said

    project.write("content/b.json", json.dumps([{"name": "Crown", "cost": 50}]))
    project.run(*command, "--system", "generic")


def test_what_a_mapping_does_not_read_is_printed_withheld_or_named(project):
    tusk = item("Tusk*", "gear", damage="d8", slots=0, tactics={"keeper": "ZFLEES"})
    system = {
        "grit": {"value": 3, "max": 5, "label": "GAME.Grit"},
        "scores": {"str": {"value": 2}, "wit": {"value": 0}},
        "tales": [{"title": "Youth", "value": "<p>It ran.</p>"}, {"title": "Age", "value": ""}],
        "gmSecret": "ZKING",
        "lair": {"hidden": True, "where": "ZCAVE"},
        "sheet": {"tabs": {"open": True}},
    }
    boar = item("Boar", "npc", **system) | {"items": [tusk, item("ZPIN", "gear", identified=False)]}

    found = loaded(project, boar)

    (card,) = (entry.data for entry in found.entries)
    assert (card["type"], card["fields"]) == ("NPC", {"Grit": "3/5", "STR": "2", "Wit": "0"})
    assert "**Tusk&#42;.** Damage d8" in card["description"]
    assert "<b>Youth.</b> It ran." in card["description"]
    assert not re.search("Z|Age", card["description"])
    assert set(re.findall(r"Z\w+", card["gm_notes"])) == {"ZFLEES", "ZKING", "ZCAVE", "ZPIN"}
    said = project.run("check", "deck.json", "--system", "generic").stdout
    assert "system.sheet.tabs.open" in said
    shown = loaded(project, boar, map={"system.sheet.tabs.open": "fields.open"})
    assert shown.entries[0].data["fields"]["Open"] == "Yes"


@pytest.mark.parametrize(
    ("setting", "keys"),
    [("", "HP Lore"), ("rest: prose", "Lore"), ("rest: none", ""), ("ignore: [lo*]", "HP")],
)
def test_a_mapping_chooses_how_much_of_the_rest_is_printed(project, setting, keys):
    way = '{fields: {name: "{label.en-US}", type: "{led(missing, sort)}"}}'
    project.write("content/mine.yaml", f"mapping: mine\n{setting}\nentries: [{way}]")
    eel = {"label": {"en-US": "Eel"}, "sort": "Fish", "hp": 2, "lore": "It is as long as a boat."}
    (card,) = loaded(project, [eel]).data
    assert (card["name"], card["type"]) == ("Eel", "Fish")
    assert list(card.get("fields", ())) == keys.split()


def test_a_container_is_not_its_contents(project):
    chest = {"_id": "a", "name": "Chest", "type": "box", "token": {"x": 1}}
    (card,) = loaded(project, chest | {"items": [item("Cup", "gear")]}).data
    assert (card["name"], card["description"]) == ("Chest", "**Cup.**")


def test_a_hazard_has_its_figures_and_a_missing_text_is_a_warning(project):
    details = {"level": {"value": 2}, "disable": "Wedge it.", "description": "@Localize[A.B]"}
    system = {"details": details, "saves": {"fortitude": {"value": 8}}}
    found = loaded(project, item("Pit", "hazard", attributes={"hardness": 5}, **system))
    (card,) = (entry.data for entry in found.entries)
    assert (card["type"], card["fields"]["Hardness"]) == ("Hazard 2", "5")
    assert (card["description"], found.codes) == ("…\n\n**Disable.** Wedge it.", ["not-shown"])


def test_an_older_attack_has_its_figures(project):
    parts = [["1d6 + @mod", "piercing"], ["1d4", "acid"]]
    bite = item("Bite", "weapon", actionType="mwak", ability="dex", damage={"parts": parts})
    (card,) = loaded(project, actor("npc", bite, details={"cr": 1})).data
    assert "+4 to hit, reach 5 ft, 1d6+2 piercing plus 1d4 acid damage." in card["description"]


def test_an_older_character_keeps_its_scores_skills_and_pact(project):
    items = (
        item("Warlock", "class", levels=1),
        item("Half-Newt", "race"),
        item("Poacher", "background", "Skills: Nature"),
        item("Bless", "spell", level=1, preparation={"mode": "pact"}),
        item("Hex", "spell", level=1, preparation={"mode": "pact"}),
    )
    ann = actor(
        "character",
        *items,
        skills={"nat": {"value": 1}, "ath": {"value": 1}},
        details={"flaw": "Vain."},
    )
    data = {one["name"]: one for one in loaded(project, ann, "fifth").data}
    ann = data["Ann"]
    assert (ann["abilities"]["INT"], ann["increases"]) == (15, ["INT", "INT", "DEX"])
    assert (ann["spells"], data["Poacher (Ann)"]["skills"]) == (["Hex"], ["Nature", "Athletics"])
    assert ann["description"] == "**Also has:** Half-Newt, Bless"
    assert (ann["flaws"], data["Poacher (Ann)"]["known_as"]) == ("Vain.", "Poacher")


def test_datasworns_moves_keep_their_tables_and_truths_are_cards(project):
    row = {"roll": {"min": 1, "max": 6}, "text": "Fog"}
    table = {"name": "Weather", "dice": "1d6", "rows": [row]}
    move = {"type": "move", "name": "Sail", "text": "Roll.", "oracles": {"a": table}}
    truth = {"name": "Sea", "options": [{"summary": "It rose", "description": "Slowly."}]}
    data = {"datasworn_version": "0.1", "moves": {"sail": move}, "truths": {"sea": truth}}
    sail, sea = loaded(project, data).data
    assert sail["description"].endswith("| 1d6 | Weather |\n| :-: | --- |\n| 1-6 | Fog |")
    assert sea["description"] == "**It rose.** Slowly."


def test_a_character_in_a_wrapper_is_offered_as_one_entry(project):
    gear = [{"name": "Staff", "die": "d4"}, {"name": "Sling", "die": "d6"}]
    project.write("pc.json", json.dumps({"success": True, "build": {"name": "Io", "gear": gear}}))
    assert (
        'add --map "build=entries"' in project.run("check", "pc.json", "--system", "generic").stdout
    )


def test_guessing_leaves_out_ids_and_addresses(project):
    eel = {"name": "Eel", "str": 8, "art_url": "https://a.b/c.png", "pack_id": "a_1"}
    assert loaded(project, [eel]).data == [{"name": "Eel", "fields": {"STR": "8"}}]


def test_daggerhearts_texts_come_out_of_their_wrappers(project):
    text = [{"paragraph": {"en-GB": "Choose:"}}, {"list": [{"en-GB": "Bite"}, {"en-GB": "Flee"}]}]
    eel = {"id": "a_1", "name": {"en-GB": "Eel Whip"}, "range": "VERY_CLOSE", "recallCost": 0}
    eel["damage"] = {"dice": "D8", "modifier": 1, "type": "PHYSICAL"}
    eel["features"] = [{"name": {"en-GB": "Slick"}, "description": text}]
    fields = {"Recall cost": "0", "Range": "Very close", "Damage": "d8+1 physical"}
    assert loaded(project, [eel]).data == [
        {
            "name": "Eel Whip",
            "fields": fields,
            "description": "**Slick.** Choose:\n\n- Bite\n- Flee",
        }
    ]


def test_lancers_tags_and_damage_are_in_words(project):
    gun = {"id": "mw_a", "name": "Eel Gun", "damage": [{"type": "Energy", "val": "1d6"}]}
    gun |= {"tags": [{"id": "tg_ap"}, {"id": "tg_heat_self", "val": 2}], "effect": "It stings."}
    gun |= {"stats": {"armor": 0, "hp": 8}, "bonuses": [{"id": "armor", "val": 1}]}
    fields = {"Damage": "1d6 Energy", "Stats": "Armor 0, HP 8", "Tags": "AP, Heat self 2"}
    assert loaded(project, [gun]).data == [
        {"name": "Eel Gun", "fields": fields, "description": "It stings."}
    ]


def test_a_monster_whose_values_are_all_texts_has_its_figures(project):
    eel = {"name": "Eel", "meta": "Small beast (fish, long), unaligned", "Challenge": "1/4 (50 XP)"}
    eel |= {"Armor Class": "12 (Slime)", "Hit Points": "9 (2d6 + 2)", "STR": "8", "STR_mod": "(-1)"}
    (card,) = loaded(project, [eel]).data
    assert card["fields"] == {"AC": "12 (slime)", "HP": "9 (2d6+2)", "Challenge": "1/4"}
    assert card["type"] == "Small beast (fish, long)"
    (monster,) = loaded(project, [eel], "fifth").data
    assert (monster["armor_class"], monster["hit_points"]) == (12, 9)


def test_a_list_of_monsters_is_taken_for_monsters(project):
    found = loaded(project, "Name,AC,HP,CR\nRat,10,3,0", "fifth", "monsters.csv")
    assert found.data == [{"name": "Rat", "armor_class": 10, "hit_points": 3, "challenge": "0"}]
    found = loaded(project, [dict.fromkeys(("name", "a", "b", "c", "d"), "x")], "fifth")
    assert found.codes == ["unknown-field"]


def imported(project, data, system="generic"):
    project.write("ann.json", json.dumps(data))
    run = project.run("import", "ann.json", "--system", system, "-o", "content/ann.yaml")
    text = (project.root / "content/ann.yaml").read_text(encoding="utf-8")
    return " ".join(text.split()), " ".join((run.stdout + run.stderr).split())


@pytest.mark.parametrize("system", ["generic", "fifth"])
def test_an_unidentified_item_is_named_nowhere_and_common_gear_is_no_secret(project, system):
    worn = {"identified": False, "equipped": True, "quantity": 1}
    suit = {"armor": {"value": 16, "type": "heavy"}, "baseItem": "chainmail"}
    items = (
        item("Fighter", "class", levels=1),
        item("ZGhost Mail", "equipment", **worn, **suit),
        item("ZWand", "consumable", **worn, rarity="rare"),
        item("ZBolt", "spell", level=0) | {"flags": {"dnd5e": {"cachedFor": ".Item.ZWand.a"}}},
        item("Shield", "equipment", **worn, armor={"value": 2, "type": "shield"}),
        item("Light Crossbow", "weapon", **worn, baseItem="lightcrossbow"),
    )
    text, said = imported(project, actor("character", *items), system)
    public, _, notes = text.partition("gm_notes")
    assert "Z" not in public
    assert "Shield" in public and "Light Crossbow" in public
    assert "ZGhost Mail, ZWand" in notes
    assert "2 secret items" in said
    assert "AC: 18 (shield)" in public or system == "fifth"


def test_a_characters_card_names_all_its_spells_and_items(project):
    items = (
        item("Spellcasting", "feat", "You might cast light."),
        item("Light", "spell", level=0),
        item("Bless", "spell", level=1),
        item("Half-Newt", "race"),
    )
    (card,) = loaded(project, actor("character", *items)).data
    assert "**Spells.** Light, Bless\n\n**Also has.** Half-Newt" in card["description"]


def test_a_character_is_imported_as_it_was_played(project):
    always = {"mode": "always"}
    items = [
        item("Cleric", "class", levels=1),
        item("Life Domain", "subclass"),
        item("Acolyte", "background", "Skills: Insight, Religion"),
        item("Light", "spell", level=0, preparation=always),
        item("Eel Call", "spell", level=1, preparation=always),
        item("Lucky Scales", "feat"),
        item("Shield", "equipment", quantity=1, armor={"value": 2, "type": "shield"}),
        *(item(f"Pebble {number}", "loot", quantity=1) for number in range(200)),
    ]
    skills = {key: {"value": 1} for key in ("ins", "ste", "med")}
    ann = actor("character", *items, skills=skills, currency={"gp": 5, "sp": 3, "cp": 0})

    text, said = imported(project, ann, "fifth")

    assert re.search(r"cantrips: \W+Light\W+gold: 5 other_coins: sp: 3 ", text), text[:600]
    assert "Also has:** Shield, Pebble 0" in text and "Lucky Scales, Eel Call" in text
    assert "skills: [Insight, Stealth]" in text and "Religion" not in text
    assert "cards" not in said
    assert "warning: Subclass: Ann cannot choose Life Domain" in project.run("check").output
    path = project.root / "content/ann.yaml"
    path.write_text(path.read_text("utf-8").replace("as_played: true", ""), "utf-8")
    project.run("check", exit_code=1)


def test_foundrys_plain_biography_and_effects_print_without_clutter(project):
    claws = item("Claws", "weapon", "Use @item[torch|phb].", effects=[{"name": "Bleed"}])
    system = {"details": {"biography": "<p>It stares.</p>\n\t\n\t<p>It waits.</p>"}}
    system |= {"lore": {"a": {"value": 0}, "b": {"value": 0}}, "kinds": '[{"value": "close"}]'}
    (card,) = loaded(project, item("Eel", "npc", **system) | {"items": [claws]}).data
    text = "<p>It stares.</p>\n\n<p>It waits.</p>\n\n**Claws.** Effects Bleed. Use torch."
    assert card == {"name": "Eel", "type": "NPC", "description": text}


def test_another_editions_item_is_not_taken_for_the_fifths(project):
    scroll = item("Scroll", "consumable", "Read it.", activation={"type": "standard"})
    assert "dnd5e" not in imported(project, scroll)[1]


def test_one_entry_with_figures_is_not_split_into_its_features(project):
    eel = {"name": "Eel", "features": [{"name": "Bite", "text": "Ow."}]}
    assert loaded(project, eel | dict.fromkeys("abcde", 1)).names == ["Eel"]
    assert loaded(project, eel | {"version": 1}).names == ["Bite"]


def test_another_tools_double_brackets_do_not_stop_the_run(project):
    project.write("content/shop.json", '[{"name": "Shop", "text": "Find an [[Item]] card."}]')
    assert "warning: [[Item]] leads nowhere" in project.run("check", "--system", "generic").output


def test_imported_double_brackets_stay_links_only_to_what_the_file_or_the_project_has(project):
    project.powers({"name": "Rope"}, system="generic")
    project.write("content/market.md", "# Market\n\n## Prices\n\nHigh.")
    links = "[[Key]], [[rope|cord]] or [[Market#Prices]]."
    cards = [{"name": "Shop", "text": f"An [[Item]], {links}"}, {"name": "Key", "text": "?"}]
    assert f"An Item, {links}" in imported(project, cards)[0]
    (project.root / "ann.json").unlink()
    assert "leads nowhere" not in project.run("check").output


def test_a_monster_of_5etools_has_its_marks_in_words(project):
    bite = "{@atk mw} {@hit 4} to hit. {@h}{@damage 1d6}, or {@condition prone|phb} ({@dc 12})."
    eel = {"name": "Eel", "source": "X", "hp": {"average": 9}, "speed": {"swim": 30}}
    eel |= {"ac": [11, {"ac": 13, "condition": "in mud"}], "soundClip": {"path": "eel.mp3"}}
    eel["action"] = [{"name": "Bite {@recharge 5}", "entries": [bite]}]
    assert loaded(project, {"monster": [eel]}, "fifth").data[0]["hit_points"] == 9
    (card,) = loaded(project, {"monster": [eel]}).data
    assert card["fields"] == {"AC": "11 (13 in mud)", "HP": "9"}
    assert card["description"] == (
        "**Speed** swim 30 ft.\n\n### Actions\n\n**Bite (Recharge 5–6).** "
        "*Melee Weapon Attack:* +4 to hit. *Hit:* 1d6, or prone (DC 12)."
    )


def test_named_arms_count_as_the_plain_ones_with_their_bonus(project):
    worn = {"equipped": True, "quantity": 1}
    items = (
        item("Fighter", "class", levels=1),
        item("Eelskin", "equipment", **worn, baseItem="studded", armor={"value": 13}),
        item("Sting", "weapon", **worn, baseItem="shortsword", attackBonus="2"),
    )
    (ann,) = loaded(project, actor("character", *items), "fifth").data
    assert ann["armor"] == [{"name": "Studded Leather Armor", "plus": 1}]
    assert ann["weapons"] == [{"name": "Shortsword", "count": 1, "plus": 2}]
    assert ann["description"] == "**Also has:** Eelskin, Sting"


def enchanted(thing, name, changes, **more):
    changes = {"name": name, "system.rarity": "rare"} | changes
    listed = [{"key": key, "mode": 4, "value": value} for key, value in changes.items()]
    effect = {"type": "enchantment", "origin": "Compendium.a", "changes": listed} | more
    return thing | {"effects": [effect]}


def test_enchantments_count_and_like_arms_are_listed_once(project):
    worn = {"equipped": True, "quantity": 1}
    mail = item("Chain Mail", "equipment", **worn, armor={"value": 16, "type": "heavy"})
    dagger, plus = item("Dagger", "weapon", **worn), {"system.magicalBonus": "2"}
    items = (
        item("Wizard", "class", levels=1),
        enchanted(mail, "Elven {}", {"system.armor.magicalBonus": "1", "system.proficient": "1"}),
        enchanted(dagger, "{} +2", plus),
        enchanted(dagger, "{} +2", plus, disabled=True),
        item("Eel Tooth", "weapon", **worn, baseItem="dagger"),
    )
    (ann,) = loaded(project, actor("character", *items), "fifth").data
    assert ann["armor"] == [{"name": "Chain Mail", "plus": 1, "trained": True}]
    assert [(one["count"], one.get("plus")) for one in ann["weapons"]] == [(1, 2), (2, None)]
    assert ann["description"] == "**Also has:** Elven Chain Mail, Eel Tooth"
    assert sheetpress.check("deck.json", system="fifth").ok
    assert loaded(project, actor("npc", *items), "fifth").data[0]["armor_class"] == 17


def test_an_enchantment_keeps_unidentified_gear_secret(project):
    dagger = item("Dagger", "weapon", quantity=1, identified=False)
    items = item("Wizard", "class", levels=1), enchanted(dagger, "ZGhost {}", {})
    (ann,) = loaded(project, actor("character", *items), "fifth").data
    assert not {"weapons", "description"} & ann.keys()


def test_foundrys_names_for_options_and_spells_are_ours(project):
    ward = [{"name": f"Nature's Ward: {n}", "disabled": n == "Arid"} for n in ("Arid", "Polar")]
    items = (
        item("Druid", "class", levels=14),
        item("Circle of the Land", "subclass"),
        item("Primal Order: Warden", "feat"),
        item("Elemental Fury: Potent Spellcasting", "feat"),
        item("Nature's Ward", "feat") | {"effects": ward},
        item("Nature's Sanctuary", "feat") | {"effects": [{"name": one["name"]} for one in ward]},
        item("Produce Flame (Blue)", "spell", level=0),
        item("Ice Storm", "spell", level=4, prepared=2),
    )
    (ann,) = loaded(project, actor("character", *items), "fifth").data
    assert {*ann["options"]} == {"Warden", "Potent Spellcasting (Druid)", "Polar Land"}
    assert (ann["cantrips"], ann.get("description")) == (["Produce Flame"], None)


def test_an_error_in_a_mapped_entry_names_it(project):
    weak = actor("npc", abilities=ABILITIES | {"con": {"value": 0}})
    project.write("deck.json", json.dumps([weak], indent=1))
    (problem,) = sheetpress.check("deck.json", system="fifth").problems
    assert problem.message == 'in "Ann", "CON" must be from 1 to 30, not 0'
    run = project.run("import", "deck.json", "--system", "fifth", exit_code=1)
    assert problem.message in run.output


def test_the_spells_items_and_feats_of_5etools_have_their_lists_and_tables(project):
    inner = {"type": "list", "items": ["{@filter Beasts|bestiary|cr=1}"]}
    items = ["{@spell light||A glow}", {"type": "item", "name": "Call", "entries": [inner]}]
    rows = [[{"type": "cell", "roll": {"min": 1, "max": 2}}, "", "{@i Ow}"]]
    table = {"type": "table", "colLabels": ["d4", "Who", "Cry"], "rows": rows}
    spell = {"name": "Zap", "level": 0, "school": "V", "time": [{"number": 1, "unit": "bonus"}]}
    spell |= {"range": {"type": "cone", "distance": {"type": "feet", "amount": 15}}}
    spell |= {"duration": [{"type": "permanent", "ends": ["dispel"]}]}
    spell |= {"components": {"v": True, "m": {"text": "An eel"}}}
    spell["entries"] = [{"type": "list", "items": items}]
    pin = {"name": "Pin", "type": "M|XPHB", "rarity": "rare", "dmg1": "1d4", "dmgType": "P"}
    pin |= {"value": 250, "entries": [table, table]}
    feat = {"name": "Wade", "prerequisite": [{"ability": [{"dex": 13}]}], "entries": ["Go."]}
    lists = {"spell": spell, "item": pin, "feat": feat}

    zap, pin, wade = loaded(project, {k: [v | {"source": "X"}] for k, v in lists.items()}).data

    assert (zap["type"], pin["type"], wade["type"]) == ("Evocation cantrip", "Melee weapon", "Feat")
    assert list(zap["fields"].values()) == [
        "1 bonus action",
        "15 feet (cone)",
        "Until dispelled",
        "V, M",
    ]
    text = re.sub(" +\n", "\n", zap["description"])
    assert text == "- A glow\n- **Call.**\n\n    - Beasts\n\n**Material.** An eel"
    assert pin["fields"] == {"Rarity": "Rare", "Damage": "1d4 piercing", "Cost": "2.5 gp"}
    lines = "| d4 | Who | Cry |\n| --- | --- | --- |\n| 1–2 |   | *Ow* |"
    assert [one.strip() for one in pin["description"].split("\n\n")] == [lines, lines]
    assert wade["fields"] == {"Prerequisite": "DEX 13"}


def test_a_tool_has_its_uses_and_each_left_out_name_has_its_own_label(project):
    use = {"name": "Brew", "dc": {"dc_type": {"name": "INT"}, "dc_value": 15}}
    kit = {"index": "kit", "url": "/api/kit", "name": "Kit", "quantity": 20, "utilize": [use]}
    kit |= {"equipment_categories": [{"name": "Tools"}]}
    kit |= {"ability": {"name": "INT"}, "craft": [{"name": "Acid"}], "maker": {"name": "Ida"}}
    (card,) = loaded(project, [kit]).data
    assert (card["type"], card["fields"]) == ("Tools", {"Ability": "INT", "Pack of": "20"})
    assert card["description"] == "**Utilize.** Brew (DC 15 INT)\n\n**Craft.** Acid"
    said = project.run("check", "deck.json", "--system", "generic").stdout
    assert "maker.name=fields.maker" in said


def test_datasworns_none_is_no_requirement(project):
    asset = {"name": "Hound", "requirement": "None", "abilities": [{"text": "It barks."}]}
    package = {"datasworn_version": "0.1", "assets": {"hound": asset}}
    assert loaded(project, package).data[0]["description"] == "○ It barks."


def test_foundry_prints_neither_a_key_twice_nor_an_id_and_keeps_what_may_be_a_rule(project):
    score = {"key": "strength", "value": 10, "label": "Strength", "shortLabel": "STR"}
    gun = item("Gun", "gear", skill="OKllPyuzWOGNPfLx", equipped="backpack", short=5, auto=2)
    (card,) = loaded(
        project, item("Guard", "npc", scores={"strength": score}) | {"items": [gun]}
    ).data
    assert card["fields"] == {"Strength": "10"}
    assert card["description"] == "**Gun.** Equipped backpack, Short 5, Auto 2"
