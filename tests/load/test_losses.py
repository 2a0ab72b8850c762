"""Whatever another tool's file holds is printed, withheld, or named in the summary."""

import itertools
import json
import random
import re

import pytest
import yaml

from sheetpress.load.mappings.mapping import shipped

KEYS = ["value", "max", "min", "label", "title", "text", "description", "details", "data", "hp"]
KEYS += ["lore", "formula", "tags", "moves", "val", "type", "gm_notes", "effects", "bonuses"]
FOUNDRY = {"_id": "a", "img": "a.png", "name": "Eel", "type": "npc"}
GURPS = {"profile": {"name": "Eel"}, "calc": {"dodge": [8]}}
GURPS["attributes"] = [{"attr_id": "st", "calc": {"value": 2}}]
SHAPES = {
    "guessed": lambda some: [some() | {"name": "Eel"}],
    "sections": lambda some: {
        "notes": some() | {"name": "Book"},
        "cards": [some() | {"name": "Eel"}],
    },
    "dump": lambda some: [{"hp": 9999, "fields": some() | {"name": "Eel"}}],
    "foundry": lambda some: FOUNDRY | {"system": some(), "items": [FOUNDRY | {"system": some()}]},
    "lancer": lambda some: [some() | {"id": "a", "name": "Eel", "tags": [{"id": "tg_ap"}]}],
    "gcs": lambda some: some() | GURPS,
    "5etools": lambda some: {"feat": [some() | {"name": "Eel", "source": "A", "entries": ["Hi"]}]},
}


def imported(project, data, *maps):
    """The YAML and the summary."""
    project.write("deck.json", json.dumps(data, indent=1))
    options = [part for one in maps for part in ("--map", one)]
    result = project.run("import", "deck.json", "--system", "generic", "-o", "-", *options)
    return result.stdout, result.stderr


def cards(project, data, *maps):
    return yaml.safe_load(imported(project, data, *maps)[0])["powers"]


def random_groups(seed):
    """Each plain value in them has a number of four digits that no other has."""
    chance, numbers = random.Random(seed), itertools.count(1000)
    forms = ["{}", "Word {}", "It is as long as boat {}.", "{}d6 + @str.mod", "a.b{}", "#{}"]

    def value(depth):
        if depth and (sort := chance.random()) < 0.5:
            groups = [group(depth - 1), group(depth - 1)]
            return groups[0] if sort < 0.3 else groups if sort < 0.4 else [value(0), value(0)]
        return chance.choice(forms).format(next(numbers))

    def group(depth=3):
        return {key: value(depth) for key in chance.sample(KEYS, chance.randint(1, 5))}

    return group


def leaves(value, path=()):
    if isinstance(value, dict):
        return [leaf for key, one in value.items() for leaf in leaves(one, (*path, key))]
    if isinstance(value, list):
        return [leaf for one in value for leaf in leaves(one, path)]
    return [(".".join(path), str(value))]


@pytest.mark.parametrize("shape", SHAPES)
def test_no_value_is_lost_in_silence(project, shape):
    for seed in range(25):
        data = SHAPES[shape](random_groups(seed))
        made, summary = imported(project, data)
        lists = re.findall(r"(?m)^(?:Left out of|Not read as cards, in) deck.json: (.*)", summary)
        named = re.findall(r"\w[\w.]*\w", re.sub(r'--map ".*?"', "", " ".join(lists)))
        lost = [
            (path, text)
            for path, text in leaves(data)
            for number in re.findall(r"\d{4}", text)
            if number not in made and not any(f".{key}." in f".{path}." for key in named)
        ]
        assert not lost, (seed, data)


@pytest.mark.parametrize(
    ("formula", "named"),
    [
        ("{'Heavy' if weight > 10 else none}", "weight"),
        ("{'Light' if weight == 1 else 'Gear'}", "weight"),
        ("{weight and 'Solid'}", "weight"),
        ("{'Wet' if 'sea' in moods else none}", "part of moods"),
        ("{[one for one in moods if one != 'shy']}", "part of moods"),
        ("{count(moods)}", "moods"),
        ("{'Heavy' if weight > 10 else none} {weight}", None),
        ("{'Stone' if weight == 14 else none} {cursed and 'Cursed'}", None),
    ],
)
def test_a_value_that_a_formula_only_tests_is_named(project, formula, named):
    values = {"weight": 14, "moods": ["sea", "shy"], "cursed": True}
    data = [{"name": "Eel"} | {key: one for key, one in values.items() if key in formula}]
    fields = {"name": "{name}", "type": formula}
    project.write("mine.yaml", {"mapping": "mine", "entries": [{"fields": fields}]})
    summary = imported(project, data, "mine.yaml")[1]
    assert re.findall(r"Left out of deck.json: (.*?)\. To", summary) == ([named] if named else [])


@pytest.mark.parametrize("name", shipped())
def test_no_mapping_of_ours_takes_a_rule_for_bookkeeping(name):
    rules = re.compile("bonus|effect|modifier|feature|prereq|rule[^s]|tags|damage|synerg|flags")
    assert not [key for key in shipped()[name].ignore if rules.search(key.lower())]


def test_a_hardsuit_has_its_bonuses(project):
    bonuses = [{"id": "pilot_hp", "val": 3}, {"id": "pilot_edef", "val": 8, "replace": True}]
    suit = {"id": "a", "name": "Suit", "bonuses": [*bonuses, {"id": "range", "val": 5}]}
    assert cards(project, [suit])[0]["fields"] == {"Bonuses": "HP +3, E-Defense 8"}
    assert "part of bonuses" in imported(project, [suit])[1]


def test_a_section_that_a_mapping_does_not_reach_is_named_with_a_map_that_reads_it(project):
    fang = {"name": "Fang", "type": "rarity", "xp_cost": 3, "asset": "a/assets/animal_kin"}
    cave = {"name": "Cave", "type": "delve_site_domain"}
    cave["features"] = cave["dangers"] = [{"min": 1, "max": 5, "text": "Bats"}]
    data = {"datasworn_version": "0.1", "authors": [{"name": "Ida"}], "rarities": {"fang": fang}}
    data["site_domains"] = {"cave": cave}
    data["ships"] = {"a": {"name": "Ark"}, "b": {"name": "Cog"}}
    rarity, domain = cards(project, data)
    assert rarity["fields"] == {"Asset": "Animal kin", "Cost": "3 XP"}
    assert "| 1-5 | Bats |\n\n### Dangers" in domain["description"]
    (advice,) = re.findall('--map "(.*?)"', imported(project, data)[1])
    assert [card["name"] for card in cards(project, data, advice)] == ["Ark", "Cog"]


def test_a_section_with_no_names_is_read_by_its_advice_and_a_secret_one_gets_none(project):
    data = {"cards": [{"name": "Eel"}], "events": [{"roll": 1, "event": "Rain"}]}
    data["gm_guidance"] = {"tone": "Grim"}
    summary = imported(project, data)[1]
    assert "and gm_guidance." in summary
    assert cards(project, data, *re.findall('--map "(.*?)"', summary))[0]["name"] == "Rain"


@pytest.mark.parametrize(
    ("system", "fields"),
    [
        ({"a": {"wit": {"base": 0}, "vim": {"base": 4}}}, {"Wit": "Base 0", "Vim": "Base 4"}),
        ({"scores": {"wit": 0, "vim": 4}}, {"Scores": "Wit 0, Vim 4"}),
        ({"int": 0, "look": "Sly"}, {"INT": "0", "Look": "Sly"}),
    ],
)
def test_a_score_of_nought_is_printed_and_any_other_nought_is_named(project, system, fields):
    data = FOUNDRY | {"system": system | {"debt": 0}}
    assert cards(project, data)[0]["fields"] == fields
    assert "system.debt (0)" in imported(project, data)[1]


def test_entries_under_their_ids_are_read_beside_a_list_unless_it_has_them(project):
    bows = {"a": {"name": "Bow"}, "b": {"name": "Sling"}}
    data = {"gear_list": list(bows.values()), "gear": bows}
    data["monsters"] = {"ankheg": {"name": "Ankheg", "hp": 10}, "rat": {"name": "Rat", "hp": 7}}
    assert [card["name"] for card in cards(project, data)] == ["Bow", "Sling", "Ankheg", "Rat"]
    assert "whole file" not in imported(project, data, "monsters.*=entries")[1]


def test_import_lists_all_that_other_commands_cut_short(project):
    data = GURPS | {"traits": [{"name": "Curious", "cr": 12}]} | {f"k{n}": 1 for n in range(20)}
    made, summary = imported(project, data)
    assert "Curious (CR 12)" in made
    assert "k18 and k19." in summary
    said = project.run("check", "deck.json", "--system", "generic").stdout
    assert "and 9 more, which sheetpress import lists in full" in said


def test_tags_are_named_and_can_be_printed(project):
    data = [{"name": "Bow", "tags": ["near"]}]
    (advice,) = re.findall('--map "(.*?)"', imported(project, data)[1])
    assert cards(project, data, advice)[0]["fields"] == {"Tags": "near"}


def test_sentences_in_a_list_are_joined_by_spaces(project):
    data = [{"name": "Eel", "hooks": ["It hides, then bites.", "It flees."], "size": ["8 ft."] * 2}]
    fields = {"Hooks": "It hides, then bites. It flees.", "Size": "8 ft., 8 ft."}
    assert cards(project, data)[0]["fields"] == fields


def test_5etools_sizes_are_words_and_its_lists_for_other_tools_make_no_cards(project):
    ark = {"name": "Ark", "source": "A", "size": "G"}
    data = {"_meta": {"sources": [{"json": "A"}]}, "vehicle": [ark], "roll20Spell": [ark]}
    assert [card["fields"] for card in cards(project, data)] == [{"Size": "Gargantuan"}]
    assert "roll20Spell" in imported(project, data)[1]


def test_a_species_with_a_choice_of_size_has_it_in_words(project):
    sizes = {"choose": 1, "from": {"options": [{"size": "Small"}, {"size": "Medium"}]}}
    imp = {"index": "imp", "url": "/api/species/imp", "name": "Imp", "size_options": sizes}
    assert cards(project, [imp]) == [{"name": "Imp", "fields": {"Size": "Small or Medium"}}]
