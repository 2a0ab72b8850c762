"""Telling another tool's file from ours, and keeping all that its nested values say."""

import json
import re

import pytest

from support.loading import Loaded

LONG = "It goes on for a good deal longer than a labelled value could, and then for a little more."
BOLT = {"powers": [{"name": "Bolt", "pp": 1}]}
FACTIONS = {
    "Underworld": {"Hive": {"Tier": 4}, "Crows": {"Tier": 2}},
    "Institutions": {"Bluecoats": {"Tier": 3}, "Inspectors": {"Tier": 3}},
}
SORTED = [
    ("Hive", "Underworld"),
    ("Crows", "Underworld"),
    ("Bluecoats", "Institutions"),
    ("Inspectors", "Institutions"),
]


def loaded(project, data, *maps, file="deck.json", system="generic"):
    project.write(file, json.dumps(data, indent=1))
    return Loaded(file, system=system, columns=dict(one.split("=") for one in maps))


def said(project, data, *options, file="deck.json", exit_code=0):
    project.write(file, json.dumps(data))
    run = project.run("check", file, "--system", "generic", *options, exit_code=exit_code)
    return " ".join(run.output.split())


def mapping(project, fields, more=""):
    way = json.dumps({"fields": {"name": "{name}", **fields}})
    project.write("content/mine.yaml", f"mapping: mine\n{more}\nentries: [{way}]")


def test_a_list_that_plain_cards_lack_is_another_tools(project):
    data = {"sheet": {"footer": "Hi"}, "characters": [{"name": "Marcus", "pace": 6}]}
    assert loaded(project, data).data == [{"name": "Marcus", "fields": {"Pace": "6"}}]
    assert "unknown-field" in loaded(project, {"system": "generic"} | data).codes


@pytest.mark.parametrize("file", ["deck.json", "deck.yaml"])
@pytest.mark.parametrize("more", [{}, {"system": "swade"}, {"sheet": {"footer": "Hi"}}])
def test_a_file_that_may_be_ours_is_an_error_whose_cure_works(project, file, more):
    refusal = said(project, more | BOLT, file=file, exit_code=1)
    (cure,) = re.findall('--map "(.*?)"', refusal)
    assert "indented" not in refusal or file == "deck.yaml"
    assert loaded(project, more | BOLT, cure, file=file).data == [
        {"name": "Bolt", "fields": {"Pp": "1"}}
    ]
    options = "--system", "generic", "--map", cure, "-o", "-"
    assert "Pp" in project.run("import", file, *options).stdout


def test_a_mapping_wins_if_it_names_the_list_or_is_given_with_the_file(project):
    mapping(project, {"type": "Cost {pp}"})
    assert loaded(project, BOLT).codes == ["unknown-field"]
    assert "Read with the mapping" in said(project, BOLT, "--map", "content/mine.yaml")
    mapping(project, {"type": "Cost {pp}"}, "at: powers")
    assert loaded(project, BOLT).data == [{"name": "Bolt", "type": "Cost 1"}]
    assert loaded(project, {"system": "generic"} | BOLT).codes == ["unknown-field"]


@pytest.mark.parametrize(
    "maps",
    [(), ("{parent.key}=type",), ("*.*=entries",), ("*.*=entries", "{key}=name")],
    ids=str,
)
def test_keys_give_names_and_the_groups_above_them_give_types(project, maps):
    found = loaded(project, FACTIONS, *maps)
    assert found.data == [
        {"name": name, "type": sort, "fields": {"Tier": str(FACTIONS[sort][name]["Tier"])}}
        for name, sort in SORTED
    ]


def test_a_mapping_with_no_path_knows_where_its_entries_stand(project):
    mapping(project, {"type": "{parent.key}"})
    assert [(one["name"], one["type"]) for one in loaded(project, FACTIONS).data] == SORTED


def test_a_group_is_a_label_where_there_are_types_and_is_named_in_a_game_with_rules(project):
    data = {"spells": [{"name": "Zap", "type": "Spell"}], "loot": [{"name": "Cup", "type": "Tin"}]}
    assert [one.get("fields") for one in loaded(project, data).data] == [None, {"Group": "Loot"}]
    project.write("deck.json", json.dumps({"fire": [{"name": "Zap"}], "ice": [{"name": "Nip"}]}))
    assert "groups fire and ice" in project.run("check", "deck.json", "--system", "dude").output


def test_a_groups_name_marks_a_secret_as_a_worksheets_does(project):
    def under(key, **more):
        return loaded(
            project,
            {
                "Town": {"Spoiler": {"n": 1}, "Inn": {"n": 2}},
                key: {"Den": {"n": 3} | more, "Pit": {"n": 4} | more},
            },
        )

    assert [one.get("secret") for one in under("gm_only").data] == [None, None, True, True]
    assert under("Hidden").codes == ["possible-secret"]
    assert not under("Hidden", secret=False).problems


def test_a_mapped_entry_under_its_key_stays_hidden(project):
    way = {"fields": {"name": "{key}"}}
    project.write("content/mine.yaml", {"mapping": "mine", "at": "*.*", "entries": [way]})
    data = {"town": {"Inn": {"n": 1}}, "gm_only": {"Den": {"n": 3}}}
    assert [one.get("secret") for one in loaded(project, data).data] == [None, True]


def test_the_advice_for_groups_under_their_names_works(project):
    data = {"a": {"b": {"c": {"d": FACTIONS["Underworld"]}}}}
    maps = re.findall('--map "(.*?)"', said(project, data, file="deck.yaml", exit_code=1))
    assert loaded(project, data, *maps).names == ["Hive", "Crows"]


@pytest.mark.parametrize(
    ("formula", "text", "is_named"),
    [
        ("[led(s[1], s[2]) for s in skills]", "**Notice.** d6\n\n**Swim.**", True),
        ("[first(s) for s in skills]", "Notice\n\nSwim", True),
        ("[s[3] for s in skills]", "Keen\n\nSlow", True),
        ("[join(s, '/') for s in skills]", "Notice/d6/Keen\n\nSwim/Slow", False),
        ("[[s[1], s[2], last(s)] for s in skills]", "Notice\n\nd6\n\nKeen\n\nSwim\n\nSlow", False),
        ("join([skills[1], skills[2]], '/')", "Notice/d6/Keen/Swim/Slow", False),
    ],
)
def test_a_cell_keeps_its_place_and_is_named_if_it_is_not_read(project, formula, text, is_named):
    mapping(project, {"description": f"{{{formula}}}"})
    data = [{"name": "Marcus", "skills": [["Notice", "d6", "Keen"], ["Swim", "", "Slow"]]}]
    assert loaded(project, data).data == [{"name": "Marcus", "description": text}]
    assert ("part of skills" in said(project, data)) == is_named


def test_rows_and_labelled_values_read_as_lines(project):
    data = {"attrs": [["Wit", "d6"], ["Grit", "d8"]], "facts": [{"label": "Age", "value": 43}]}
    (card,) = loaded(project, [{"name": "Marcus"} | data]).data
    assert card["fields"] == {"Attrs": "Wit · d6, Grit · d8", "Facts": "Age 43"}


def test_nothing_seems_to_stand_under_anothers_heading(project):
    mound = {"name": "Mound", "detail": "It is hard.\n\nIt is hot."}
    traits = [{"name": "Spray", "text": "Ow.", "parts": [mound]}, {"name": "Core", "text": "Hum."}]
    (card,) = loaded(project, [{"name": "Kobold", "traits": traits, "lore": f"{LONG}!"}]).data
    assert card["description"] == (
        f"**Lore:** {LONG}!\n\n### Traits\n\n**Spray.** Ow.\n\n**Parts:**\n\n"
        "- **Mound.** It is hard.\n\n    It is hot.\n\n**Core.** Hum."
    )
    (card,) = loaded(project, [{"name": "A", "text": "### Acts\n\nRun.", "lore": f"{LONG}!"}]).data
    assert card["description"].endswith(f"Run.\n\n### Lore\n\n{LONG}!")


@pytest.mark.parametrize("is_mapped", [False, True])
def test_a_no_that_reverses_a_rule_is_printed(project, is_mapped):
    if is_mapped:
        mapping(project, {})
    needs = [{"has": False, "name": "Stuttering", "hidden": False}]
    (card,) = loaded(project, [{"name": "Mute", "needs": needs}]).data
    assert card["fields"] == {"Needs": "Stuttering (Has: no)"}


def test_a_key_that_only_ever_says_no_is_named_and_can_be_printed(project):
    data = [{"name": "Wall", "open": False, "old": False}, {"name": "Gate", "old": True}]
    assert 'deck.json: open. To print one, add --map "open=fields.open"' in said(project, data)
    assert loaded(project, data, "open=fields.open").data[0]["fields"] == {"Open": "No"}


@pytest.mark.parametrize(
    ("texts", "is_label"), [(["Hi", "Ho", LONG * 2], True), (["Hi", LONG * 2, LONG * 3], False)]
)
@pytest.mark.parametrize("is_mapped", [False, True])
def test_a_key_has_one_form_throughout_a_deck(project, texts, is_label, is_mapped):
    if is_mapped:
        mapping(project, {})
    cards = [
        {"name": f"A{number}", "cry": text, "acts": [{"name": "Bite", "text": "Ow.", "ask": text}]}
        for number, text in enumerate(texts)
    ]
    for card in loaded(project, cards).data:
        assert ("fields" in card) == ("(Ask " in card["description"]) == is_label


def test_one_entry_that_is_taken_for_its_parts_is_told_with_a_cure(project):
    data = {"profile": {"name": "Basilisk"}, "traits": [{"name": "Gaze"}, {"name": "Hide"}]}
    maps = re.findall('--map "(.*?)"', said(project, data).partition("one entry")[2])
    assert loaded(project, data, *maps).data == [
        {"name": "Basilisk", "fields": {"Traits": "Gaze, Hide"}}
    ]


def test_a_named_file_is_read_if_it_is_json_whatever_its_ending(project):
    mods = [{"name": "Weak", "disabled": True}, {"name": "Slow"}]
    traits = [{"name": "All", "children": [{"name": "Hide", "levels": 2, "modifiers": mods}]}]
    data = {"profile": {"name": "Eel"}, "traits": traits, "calc": {"dodge": [9, 8]}}
    data["attributes"] = [{"attr_id": "st", "calc": {"value": 2}}]
    assert loaded(project, data, file="Eel.gcs").data == [
        {"name": "Eel", "fields": {"ST": "2"}, "description": "**Dodge** 9\n\n**Hide 2.** Slow"}
    ]
    assert "Eel" in project.run("import", "Eel.gcs", "--system", "generic", "-o", "-").stdout
    project.write("Eel.gcs", "Eel")
    assert "not a content file" in project.run("check", "Eel.gcs", exit_code=2).output


def test_a_mark_ends_at_its_own_bracket_and_may_hold_another(project):
    marks = 'marks: {"{@* *|*}": "{part[2]}", "{@* *}": "{upper(part[2])}"}'
    mapping(project, {"description": "{unmarked(text)}"}, marks)
    text = "Take {@harm 1d6} and be {@state deaf|phb}, {@b or {@state numb|phb} for ever}."
    (card,) = loaded(project, [{"name": "Curse", "text": text}]).data
    assert card["description"] == "Take 1D6 and be deaf, OR NUMB FOR EVER."


def test_a_mapping_that_finds_nothing_tells_of_the_test_that_it_inherits(project):
    data, options = {"spell": [{"name": "Zap"}]}, ("--map", "content/mine.yaml")
    mapping(project, {}, "extends: 5etools\nat: spell")
    assert 'add "when: name"' in said(project, data, *options, exit_code=1)
    mapping(project, {}, "extends: 5etools\nat: spell\nwhen: name")
    assert "Read with the mapping" in said(project, data, *options)
