"""Fifth edition, as a user's project sees it, and its page of the manual."""

import json
import re
import shlex

import yaml

import sheetpress
from sheetpress.games.drafting.procedure import Procedure
from sheetpress.games.rolls.attempts import attempts
from sheetpress.model.bundled import CONTENT, PACKAGE, TEMPLATES
from sheetpress.pipeline.checking import examine
from support.built_in_game import derived, verdicts
from support.games import DEFINITIONS
from support.links import write_link
from support.pdf import read_pdf, text_of
from support.project import REPOSITORY
from support.shared_layouts import first_fit
from support.sheets import assert_tidy, squashed

MANUAL = (REPOSITORY / "docs" / "fifth.md").read_text(encoding="utf-8")
BEGUN, CHOICES, CAMPAIGN, HOMEBREW = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
[ILVARA] = yaml.safe_load(BEGUN + CHOICES)["characters"]
SCORES = {"STR": 13, "DEX": 14, "CON": 14, "INT": 13, "WIS": 16, "CHA": 13}
FIRST = ["Jump", "Longstrider", "False Life"]
SECOND = ["Blur", "Knock"]
NO_EVOCATIONS = ["Identify", "Alarm", "Feather Fall", "Grease", "Fog Cloud", "Web"]


def write(project, *characters):
    named = [{"abilities": SCORES, **one, "name": f"Hero {n}"} for n, one in enumerate(characters)]
    project.write("content/heroes.yaml", {"system": "fifth", "characters": named})


def figures_of(project, key, cases):
    write(project, *(character for character, _ in cases))
    assert [one[key] for one in derived(project)] == [expected for _, expected in cases]


def magic(name):
    return {"name": name, "plus": 1}


@first_fit()
def sheet_of(project, character):
    write(project, character)
    return squashed(text_of(read_pdf(sheetpress.build(targets="sheets").files[0])))


def lacking(sheet, *phrases):
    return [words for words in phrases if squashed(words) not in sheet]


def hero_of(examined):
    return examined.games.view(examined.library.get("fifth", "character", "Hero 0")).values


def slots(*counts):
    return [*counts, *[0] * (9 - len(counts))]


def test_it_is_sound_and_has_no_python_and_no_template():
    assert sheetpress.check(CONTENT / "fifth", strict=True).problems == ()
    assert {path.suffix for path in (CONTENT / "fifth").rglob("*.*")} == {".yaml", ".md"}
    assert not any(path.exists() for path in (TEMPLATES / "fifth", PACKAGE / "systems" / "fifth"))


def test_its_library_is_built_only_when_it_is_asked_for():
    held = {spell.name for spell in examine(CONTENT).library.chosen("spell")}

    assert ("Bless" in held, "Fireball" in held) == (True, False)
    assert len(examine(CONTENT / "fifth").library.chosen("spell")) == 339


def test_a_casters_project_prints_no_other_class(project):
    project.write("content/ilvara.yaml", BEGUN + CHOICES)

    assert [one.name for one in examine().library.chosen("class")] == ["Wizard"]


def test_a_spell_of_an_unknown_class_is_an_error(project):
    spell = {"name": "Zap", "level": 1, "classes": ["Cleric", "Wizzard"]}
    project.write("content/spells.yaml", {"system": "fifth", "spells": [spell]})

    [problem] = sheetpress.check().problems

    assert problem.message == 'there is no class "Wizzard"; use Wizard'


def test_another_games_project_never_reads_it(project):
    hero = {"name": "Ada", "dudeness": 3, "powers": ["Bless"], "notes": "See [[Cure Wounds]]."}
    project.write("content/game.yaml", {"system": "dude", "characters": [hero]})

    assert "fifth" not in {entry.system for entry in examine(every_game=True).library.entries}


def test_each_open_choice_is_a_warning_with_its_options(project):
    project.write("content/ilvara.yaml", BEGUN)

    problems = sheetpress.check().problems

    assert {problem.severity for problem in problems} == {"warning"}
    for options in ("Evoker", "Drow, High Elf or Wood Elf", "CON, INT or WIS", "Wizard's Kit"):
        assert any(options in problem.message for problem in problems)
    (figures,) = derived(project)
    assert figures["hit_points"] == 17
    assert {"Spellcasting", "Arcane Recovery", "Scholar", "Trance"} <= {*figures["features"]}


def test_the_manuals_character_is_legal_and_has_its_figures(project):
    project.write("content/ilvara.yaml", BEGUN + CHOICES)
    rows = re.findall(r"^\| `(\w+)` \| [^|]+ \| ([\d\[][^|]*) \|$", MANUAL, re.M)

    (figures,) = derived(project)

    assert verdicts() == []
    assert len(rows) == 6
    assert [figures[key] for key, _ in rows] == [json.loads(value) for _, value in rows]


def test_the_manual_lists_every_field_of_a_character():
    fields = DEFINITIONS["fifth"].kinds["character"].fields
    rows = re.findall(r"^\| (`[^|]+) \|", MANUAL.partition("| Derived value")[0], re.M)

    listed = {name for row in rows for name in re.findall(r"`(\w+)`", row)}
    assert listed == {name for name, one in fields.items() if not one.shared} - {
        "counts",
        "filled_in",
        "last_played",
    }


def test_each_illegal_choice_is_an_error(project):
    cases = [
        ({"subclasses": ["Evoker", "Champion"]}, "not-offered"),
        ({"classes": {"Wizard": 2}}, "not-offered"),
        ({"spells": ["Fireball"]}, "not-offered"),
        ({"spells": ["Cure Wounds"]}, "not-offered"),
        ({"skills": ["Arcana"], "expertise": []}, "not-offered"),
        ({"expertise": ["Perception"]}, "not-offered"),
        ({"increases": ["STR"]}, "not-offered"),
        ({"increases": ["INT"] * 3}, "score-too-high"),
        ({"abilities": SCORES | {"INT": 19}}, "score-too-high"),
        ({"unprepared": SECOND}, "spellbook"),
        ({"spells": ["Shatter", "Scorching Ray", "Darkness"], "unprepared": SECOND}, "spellbook"),
        ({"spells": [*ILVARA["spells"][:4], *FIRST], "unprepared": NO_EVOCATIONS}, "spellbook"),
        ({"classes": {"Wizard": 3, "Paladin": 1}}, "unmet-requirement"),
        ({"classes": {"Wizard": 20, "Rogue": 1}}, "level-too-high"),
        ({"classes": {"Wizard": 8}, "feats": ["Alert", "Alert"]}, "not-offered"),
        ({"classes": {"Wizard": 4}, "feats": ["Archery"]}, "unmet-requirement"),
        ({"armor": ["Leather Armor", "Chain Mail"]}, "too-much-equipment"),
    ]
    write(project, *(ILVARA | changes for changes, _ in cases))
    examined = examine()

    views = (examined.games.view(one) for one in examined.library.chosen("character"))
    errors = [{p.code for p in view.problems if p.severity == "error"} for view in views]

    assert errors == [{code} for _, code in cases]


def test_a_refusal_gives_its_reason(project):
    cleric = {"classes": {"Cleric": 5}, "subclasses": ["Life Domain"], "background": "Acolyte"}
    write(
        project,
        cleric | {"spells": ["Bless"], "skills": ["Insight"]},
        {"classes": {"Paladin": 3, "Warlock": 2}, "abilities": SCORES | {"CHA": 12}},
        {"classes": {"Fighter": 1}, "feats": ["Defense", "Alert"]},
    )
    errors = " ".join(one.message for one in sheetpress.check().problems if one.severity == "error")

    assert "Hero 0 has Bless already" in errors
    assert "Hero 0 has Insight already" in errors
    assert "charisma is 12" in errors
    assert "Hero 2 cannot choose Alert; remove it" in errors
    write(project, {"classes": {"Fighter": 1}, "species": "Tiefling", "options": ["Infernal"]})
    assert 'did you mean "Infernal Legacy"?' in str(sheetpress.check().problems)


def test_a_bonus_feat_counts_and_uses_no_choice(project):
    fighter = {"classes": {"Fighter": 1}, "feats": ["Defense"]}
    figures_of(project, "initiative", [(fighter, 2), (fighter | {"bonus_feats": ["Alert"]}, 4)])
    assert sheetpress.check().ok


def test_spell_slots(project):
    cases = [
        ({"Fighter": 20}, slots()),
        ({"Wizard": 17}, slots(4, 3, 3, 3, 2, 1, 1, 1, 1)),
        ({"Cleric": 20}, slots(4, 3, 3, 3, 3, 2, 2, 1, 1)),
        ({"Paladin": 1}, slots(2)),
        ({"Ranger": 17}, slots(4, 3, 3, 3, 1)),
        ({"Warlock": 11}, slots(0, 0, 0, 0, 3)),
        ({"Ranger": 4, "Sorcerer": 3}, slots(4, 3, 2)),
        ({"Bard": 3, "Warlock": 3}, slots(4, 4)),
    ]
    figures_of(project, "spell_slots", [({"classes": one}, its) for one, its in cases])


def test_hit_points(project):
    cases = [
        ({"classes": {"Fighter": 1}}, 12),
        ({"classes": {"Fighter": 1, "Wizard": 2}}, 24),
        ({"classes": {"Wizard": 2, "Fighter": 1}}, 22),
        ({"classes": {"Cleric": 5}, "species": "Dwarf"}, 43),
        ({"classes": {"Sorcerer": 3}, "subclasses": ["Draconic Sorcery"]}, 23),
        ({"classes": {"Barbarian": 20}}, 225),
    ]
    figures_of(project, "hit_points", cases)


def test_armor_class(project):
    knight = {"classes": {"Fighter": 1}, "kits": ["Fighter's Heavy Kit"]}
    cases = [
        ({"classes": {"Barbarian": 1}, "armor": ["Shield"]}, 16),
        ({"classes": {"Monk": 1}}, 15),
        ({"classes": {"Monk": 1, "Barbarian": 1}}, 15),
        ({"classes": {"Monk": 1}, "armor": ["Shield"]}, 12),
        ({"classes": {"Fighter": 1}, "kits": ["Fighter's Heavy Kit"], "feats": ["Defense"]}, 17),
        ({"classes": {"Cleric": 1}, "kits": ["Cleric's Kit"], "armor": ["Leather Armor"]}, 15),
        ({"classes": {"Paladin": 1}, "kits": ["Paladin's Kit"], "armor": [magic("Shield")]}, 19),
        ({"classes": {"Rogue": 1}, "armor": [magic("Leather Armor"), magic("Shield")]}, 14),
        ({"classes": {"Rogue": 1}, "armor": [magic("Leather Armor") | {"worn": False}]}, 12),
        ({"classes": {"Wizard": 1}, "conditions": ["In Mage Armor"]}, 15),
        (knight | {"armor": [{"name": "Plate Armor", "worn": False}]}, 16),
        (knight | {"armor": [{"name": "Chain Mail", "worn": False}]}, 12),
        (knight | {"armor": [{"name": "Shield", "worn": False}, magic("Shield")]}, 19),
        ({"classes": {"Cleric": 1}, "armor": [{"name": "Breastplate", "worn": False}]}, 12),
        ({"classes": {"Ranger": 1}, "abilities": {"DEX": 18}, "armor": ["Scale Mail"]}, 16),
    ]
    figures_of(project, "armor_class", cases)


def test_heavy_armor_slows_the_weak_and_the_swift(project):
    cases = [
        ({"classes": {"Barbarian": 5}}, 40),
        ({"classes": {"Barbarian": 5}, "armor": ["Chain Mail"]}, 30),
        ({"classes": {"Fighter": 1}, "armor": ["Plate Armor"]}, 20),
        ({"classes": {"Fighter": 1}, "armor": [{"name": "Plate Armor", "mithral": True}]}, 30),
        ({"classes": {"Monk": 18}, "species": "Elf", "options": ["Wood Elf"]}, 65),
    ]
    figures_of(project, "speed", cases)


def test_attack_bonuses(project):
    archer = {"classes": {"Fighter": 5}, "feats": ["Archery"]}
    cases = [
        (archer | {"weapons": ["Longbow", "Maul"]}, {"Longbow": 7, "Maul": 4}),
        ({"classes": {"Rogue": 1}, "weapons": ["Rapier", "Maul"]}, {"Rapier": 4, "Maul": 1}),
        ({"classes": {"Monk": 1}, "weapons": [magic("Spear")]}, {"Spear +1": 5}),
    ]
    figures_of(project, "attack_rolls", cases)


def test_a_score_that_dice_cannot_give_is_a_warning(project):
    write(project, ILVARA | {"abilities": ILVARA["abilities"] | {"STR": 19}})

    assert verdicts() == ["warning unrollable-score"]


def test_exhaustion_lowers_rolls_and_speed_alone(project):
    write(project, ILVARA, ILVARA | {"exhaustion": 2})

    fresh, tired = derived(project)

    for key, loss in {"initiative": 4, "speed": 10, "passive_perception": 0}.items():
        assert fresh[key] - tired[key] == loss
    losses = {"saving_throws": 4, "skill_bonus": 4, "attack_rolls": 4, "spell_attack": 4}
    for key, loss in (losses | {"spell_dc": 0, "damage_bonus": 0}).items():
        assert {fresh[key][name] - tired[key][name] for name in fresh[key]} == {loss}


def test_rolls_follow_conditions_armor_and_features(project):
    fighter = {"classes": {"Fighter": 3}, "armor": ["Chain Mail"], "weapons": ["Maul"]}
    elven = {"name": "Chain Mail", "trained": True, "mithral": True}
    champion = fighter | {"subclasses": ["Champion"], "conditions": ["Poisoned"]}
    cases = [
        (fighter, {"Stealth": "kl", "Athletics": "", "Maul": "", "DEX save": ""}),
        (champion, {"Maul": "kl", "Arcana": "kl", "Athletics": "", "CON save": ""}),
        (champion | {"conditions": []}, {"Athletics": "kh", "Initiative": "kh", "STR": ""}),
        (fighter | {"abilities": SCORES | {"STR": 12}}, {"Maul": "kl", "Unarmed Strike": ""}),
        (fighter | {"classes": {"Wizard": 1}}, {"STR save": "kl", "Initiative": "kl", "INT": ""}),
        ({"classes": {"Barbarian": 2}, "conditions": ["Raging"]}, {"Athletics": "kh"}),
        ({"classes": {"Wizard": 1}, "armor": [elven]}, {"STR save": "", "Stealth": ""}),
    ]
    write(project, *(character for character, _ in cases))
    examined = examine()

    for entry, (_, expected) in zip(examined.library.chosen("character"), cases, strict=True):
        hero = examined.games.view(entry).values
        made = (one for roll in hero.records.game.rolls.values() for one in attempts(hero, roll))
        kept = {one.label: "".join(re.findall("k[hl]", one.text)) for one in made}
        assert {name: kept[name] for name in expected} == expected


def test_rage_adds_to_strength_hits(project):
    hero = {"classes": {"Barbarian": 9}, "weapons": ["Maul", "Longbow"], "conditions": ["Raging"]}

    stunned, felled = ({"conditions": ["Raging", one]} for one in ("Stunned", "Unconscious"))
    old = hero | {"classes": {"Barbarian": 15}}
    cases = [(hero, 4), (hero | stunned, 1), (hero | {"armor": ["Ring Mail"]}, 1)]
    cases += [(old | stunned, 4), (old | felled, 1)]

    figures_of(project, "damage_bonus", [(one, {"Maul": n, "Longbow": 2}) for one, n in cases])


def test_rests_end_what_is_brief_and_inspire_a_human(project):
    write(project, {"classes": {"Barbarian": 1}, "species": "Human"})
    examined = examine()
    hero = examined.games.view(examined.library.get("fifth", "character", "Hero 0"))

    ended = {one.name: [*dict(one.track.refills)] for one in hero.states if one.track.refills}
    (inspiration,) = (one for one in hero.tracks if one.key == "inspiration")

    assert ended == {"Raging": ["short_rest", "long_rest"], "In Mage Armor": ["long_rest"]}
    assert (inspiration.start, [*dict(inspiration.refills)]) == (1, ["long_rest"])


def test_the_game_master_sees_every_skill_and_language(project):
    write(project, ILVARA)
    event = {"name": "Eve", "party": ["Hero 0"]}
    project.write("content/eve.yaml", {"system": "fifth", "events": [event]})
    examined = examine()
    event = examined.games.view(examined.library.get("fifth", "event", "Eve"))

    facts = {one.label: one.value for one in event.facts_beyond_table(event.party[0])}

    assert facts["Skills"].startswith("Arcana +7, History +5, Insight +3")
    assert facts["Languages"] == "Common, Elvish, Draconic"


def test_a_character_who_is_sent_again_keeps_what_the_builder_does_not_offer(project):
    write(project, ILVARA | {"flaws": "Vain.", "bonus_feats": ["Alert"]})
    sent = {"system": "fifth", "characters": [ILVARA | {"name": "Hero 0", "gold": 3}]}

    project.run("import", write_link(sent), "-o", "content/heroes.yaml", "--force")

    (hero,) = examine().library.chosen("character")
    assert [hero.get(key) for key in ("flaws", "bonus_feats", "gold")] == ["Vain.", ["Alert"], 3]


def test_resistances(project):
    druid = {"subclasses": ["Circle of the Land"], "options": ["Arid Land"]}
    fiend = {"subclasses": ["Fiend Patron"], "options": ["Cold Resilience"]}
    barbarian = {"classes": {"Barbarian": 1}}
    cases = [
        (druid | {"classes": {"Druid": 9}}, []),
        (druid | {"classes": {"Druid": 10}}, ["Fire"]),
        (fiend | {"classes": {"Warlock": 10}}, ["Cold"]),
        (barbarian | {"conditions": ["Raging"]}, ["Bludgeoning", "Piercing", "Slashing"]),
        (barbarian | {"conditions": ["Raging", "Petrified"]}, ["All damage"]),
    ]
    figures_of(project, "resistances", cases)


def test_passive_perception_follows_advantage(project):
    lens = {"name": "Lens", "modifies": {"advantage.Perception": True}}
    project.write("content/lens.yaml", {"system": "fifth", "magic_items": [lens]})
    keen, sick = {"magic_items": ["Lens"]}, {"conditions": ["Poisoned"]}
    cases = [(keen, 18), (sick, 8), (keen | sick, 13)]

    figures_of(project, "passive_perception", [({"classes": {"Monk": 1}} | a, n) for a, n in cases])


def test_a_warlocks_spells_are_as_strong_as_the_lowest_slot(project):
    zap = {"name": "Zap", "level": 1, "classes": ["Warlock"], "damage": "1d4", "higher": "More."}
    project.write("content/zap.yaml", {"system": "fifth", "spells": [zap]})
    fiend = {"subclasses": ["Fiend Patron"], "options": ["Fiendish Vigor"], "spells": ["Zap"]}
    write(project, fiend | {"classes": {"Warlock": 10}})
    hero = hero_of(examine())
    effects = {one["name"]: one["value"] for one in hero["spell_effect"]}

    assert [effects[name] for name in ("Fireball", "Scorching Ray", "Zap", "False Life")] == [
        "10d6 Fire (level 5)",
        "2d6 Fire × 6 (level 5)",
        "1d4 (level 1)",
        "2d4+4 Temporary HP",
    ]
    assert not next(one["value"] for one in hero["spell_roll"] if "Contact" in one["name"])
    write(project, fiend | {"classes": {"Warlock": 10, "Cleric": 1}})
    effects = {one["name"]: one["value"] for one in hero_of(examine())["spell_effect"]}
    assert (effects["Burning Hands"], effects["Fireball"]) == ("3d6 Fire", "10d6 Fire (level 5)")


def test_a_short_name_in_a_modifier_is_answered_with_the_value_to_change(project):
    meant = {"STR": "strength", "int": "intelligence", "AC": "armor_class", "HP": "hit_points"}
    belt = {"name": "Belt", "modifies": dict.fromkeys(meant, 1)}
    project.write("content/belt.yaml", {"system": "fifth", "magic_items": [belt]})

    advice = {one.message.rpartition("; write ")[2] for one in sheetpress.check().problems}

    assert advice == {*meant.values()}


def test_a_warriors_sheet_has_what_changes_play(project):
    paladin = {"classes": {"Paladin": 1}, "kits": ["Paladin's Kit"], "conditions": ["Poisoned"]}
    paladin |= {"species": "Dragonborn", "options": ["Gold Dragon"]}

    sheet = sheet_of(project, paladin | {"weapons": [magic("Longsword"), "Maul"]})

    assert not lacking(sheet, "Longsword +1 +4 1d8+2", "Longsword +3 1d8+1", "Heavy, Two-Handed")
    assert not lacking(sheet, "Stealth Disadvantage", "Conditions: Poisoned", "Fire (Gold Dragon)")


def test_a_sheet_puts_a_subclass_by_its_class_and_names_a_free_spell(project):
    classes = {"classes": {"Paladin": 3, "Warlock": 2}, "subclasses": ["Oath of Devotion"]}
    spells = {"background": "Sage", "spells": ["Detect Magic", "Shield"]}

    sheet = sheet_of(project, classes | spells)

    assert not lacking(sheet, "Paladin 3 (Oath of Devotion) / Warlock 2", "free Shield")


def test_a_monk_has_their_tool_and_one_die_for_a_staff(project):
    monk = {"classes": {"Monk": 5}, "kits": ["Monk's Kit"], "tools": ["Flute"]}

    sheet = sheet_of(project, monk | {"weapons": ["Quarterstaff"]})

    assert not lacking(sheet, "Quarterstaff +5 1d8+2", "Flute, Explorer's Pack")
    assert lacking(sheet, "in two hands")


def test_a_casters_sheet_has_each_spells_whole_effect(project):
    wand = {"name": "Wand", "spells": {"Fireball": 1}}
    project.write("content/wand.yaml", {"system": "fifth", "magic_items": [wand]})
    caster = {
        "classes": {"Warlock": 5, "Cleric": 3, "Sorcerer": 1},
        "subclasses": ["Life Domain"],
        "options": ["Agonizing Blast"] * 2,
        "cantrips": ["Eldritch Blast", "Chill Touch", "Poison Spray", "True Strike"],
        "spells": ["Magic Missile"],
        "magic_items": [{"name": "Wand", "in_use": False}],
    }

    sheet = sheet_of(project, caster)

    assert not lacking(sheet, "1d10+1 Force × 2", "2d10+1 Necrotic", "2d12 Poison")
    assert not lacking(sheet, "Force × 3", "heal 2d8+6", "True Strike +5 weapon+1 + 1d6 Radiant")
    assert lacking(sheet, "Fireball")


def test_the_table_of_spells_has_second_rolls_and_what_grows(project):
    spells = ["Meteor Swarm", "Ice Knife", "Magic Missile", "Acid Arrow", "Flame Strike"]
    evoker = {"classes": {"Wizard": 17}, "subclasses": ["Evoker"], "spells": spells}
    write(project, evoker | {"cantrips": ["Spare the Dying", "Shillelagh"]})
    hero = hero_of(examine())
    effects = {one["name"]: one["value"] for one in hero["spell_effect"]}

    assert [effects[name] for name in (*spells, "Shillelagh")] == [
        "20d6+1 Fire plus 20d6 Bludgeoning",
        "1d10 Piercing then 2d6 Cold",
        "1d4 + 1 Force × 3, +1 once",
        "4d4+1 Acid then 2d4",
        "5d6 Fire plus 5d6 Radiant",
        "2d6+3 Force or Bludgeoning",
    ]
    assert "+7, DEX 15" in [one["value"] for one in hero["spell_roll"]]
    assert [one["reach"] for one in hero["ready_spells"] if one["reach"]] == ["120 ft"]


def test_the_manuals_homebrew_changes_its_holder(project):
    project.write("content/homebrew.yaml", HOMEBREW)
    hero = {"classes": {"Fighter": 4}}
    gains = {"feats": ["Dockside Brawler"], "improvements": ["STR"], "magic_items": ["Heron Boots"]}
    write(project, hero, hero | gains)

    before, after = derived(project)

    assert [after[key] - before[key] for key in ("hit_points", "speed", "strength")] == [8, 10, 1]
    assert after["skill_bonus"]["Acrobatics"] == before["skill_bonus"]["Acrobatics"] + 2
    assert (before["charisma"], after["charisma"]) == (13, 17)
    assert sheetpress.check().ok


def test_a_slip_in_a_time_or_a_sort_of_damage_is_an_error_but_other_words_are_free(project):
    times = ["Bonsu Action", "10 minuts", "Four hours", "Free action", "Reaction, on a minus"]
    spells = [{"name": f"Zap {n}", "level": 1, "time": time} for n, time in enumerate(times)]
    spells[-1]["damage_type"] = "Lightening"
    feat = {"name": "Hide", "time": "Reacton", "resists": ["Fier", "cold", "Sonic", "Poisoned"]}
    project.write("content/own.yaml", {"system": "fifth", "spells": spells, "feats": [feat]})
    result = sheetpress.check()
    meant = sorted(one.message.split('"')[-2] for one in result.problems)
    assert (meant, result.ok) == (["Bonus", "Fire", "Lightning", "Reaction", "minute"], False)
    project.write("sheetpress.yaml", {"language": "de"})
    assert sheetpress.check().ok


def test_the_manuals_party_is_legal_and_of_its_level(project):
    project.write("content/campaign.yaml", CAMPAIGN)
    command = shlex.split(re.search(r"^    sheetpress (party .*)", MANUAL, re.M)[1])

    project.write("content/party.yaml", project.run(*command).stdout)

    assert [one["level"] for one in derived(project)] == [9] * 4
    assert verdicts() == []


def test_a_seat_that_leaves_nothing_to_chance_is_drafted_only_three_times(project, monkeypatch):
    tries, character = [], Procedure.character
    monkeypatch.setattr(Procedure, "character", lambda *two: tries.append(1) or character(*two))

    project.run("party", "--system", "fifth", "--count", "2")

    assert len(tries) == 6


def test_a_roll_of_ours_is_tried_once_a_project_has_changed_it(project):
    rolls = {"test": {"advantage": "1 / exhaustion > 1"}}
    project.write("content/game.yaml", {"game": "fifth", "extends": "fifth", "rolls": rolls})
    write(project, {"classes": {"Monk": 1}})

    assert any("divides by zero" in one.message for one in sheetpress.check().problems)


def test_a_drafted_wizards_spellbook_is_legal(project):
    only = {"character": {"fields": {"classes": {"from": ["Wizard"]}}}}
    project.write("content/game.yaml", {"game": "fifth", "extends": "fifth", "kinds": only})
    project.write("content/campaign.yaml", CAMPAIGN.replace("level: 9", "level: 5"))

    drafted = project.run("party", "--campaign", "The Long Stair", "--count", "1", "--seed", "1")
    project.write("content/party.yaml", drafted.stdout)

    assert "{Wizard: 5}" in drafted.stdout
    assert verdicts() == []


def test_imported_texts_replace_ours_and_the_rules_stay(project):
    spells = [{"name": "Shield", "desc": "A wall.", "higher_level": "Taller.", "level": 7}]
    spells += [{"name": "Aid", "desc": "Help."}, {"name": "Zap", "desc": "Not ours."}]
    features = [{"name": "Unarmored Movement", "desc": "Quick feet."}]
    features += [{"name": "Evasion", "desc": text} for text in ("A monk's.", "A rogue's.")]
    for name, records in (("Spell", spells), ("ClassFeature", features)):
        project.write(f"{name}.json", json.dumps([{"pk": 1, "fields": one} for one in records]))
    write(project, {"classes": {"Monk": 2}})

    commands = re.findall(r"^    sheetpress (import .*)", MANUAL, re.M)
    said = "".join(project.run(*shlex.split(one)).output for one in commands)

    own = {e.name: e for e in examine().library.entries if not e.builtin and e.kind != "character"}
    assert own.keys() == {"Shield", "Aid", "Unarmored Movement"}
    assert (own["Shield"].kind, own["Shield"].get("level")) == ("spell", 1)
    assert own["Shield"].get("description") == "A wall.\n\nTaller."
    assert own["Aid"].get("higher") is None
    assert derived(project)[0]["speed"] == 40
    assert all(name in said for name in ("Zap", "Evasion"))


def test_texts_that_match_nothing_are_refused(project):
    project.write("list.json", json.dumps([{"name": "Zap", "desc": "Not ours."}]))

    result = project.run("import", "list.json", "--system", "fifth", "--texts", exit_code=2)

    assert "no entry" in result.stderr


def test_the_first_page_is_the_one_to_play_from(tmp_path):
    result = sheetpress.build(
        CONTENT / "fifth", targets="sheets", output=tmp_path, paper="letter", name="Sister Odile"
    )

    first, *others = pages = read_pdf(result.files[0])

    assert (result.problems, result.notes) == ((), ())
    assert_tidy(pages)
    for words in ("Armor Class", "Persuasion", "1d6+2 Bludgeoning", "Preserve Life", "Chain Shirt"):
        assert squashed(words) in squashed(text_of([first]))
    for words in ("Turn Undead", "Guiding Bolt", "Lesser Restoration"):
        assert squashed(words) in squashed(text_of(others))
