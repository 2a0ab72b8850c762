"""No word of a secret is in anything that players may have. Every secret word starts `zz`."""

import json
import re

import pytest
import yaml

from sheetpress import build, check, write
from support.files import picture
from support.pdf import text_of
from support.sheets import character
from support.site import dead_links

GAMES = ("dude", "happy-fun")
TEXT_FILES = (".html", ".js", ".css", ".xml", ".svg", ".json", ".txt")
RULE = {"dude": "healing", "happy-fun": "drawbacks"}


def secret(name, **fields):
    words = {"description": f"{name}text.", "tags": ["shared", f"{name}tag"], "image": "art.png"}
    return {"name": name.title(), "secret": True, **words, **fields}


def write_game(project, game):
    project.write("sheetpress.yaml", "base_url: https://example.org/\n")
    project.write("content/art.png", picture("red"))
    project.write("content/rules.md", f"---\nsystem: {game}\n---\n{{house-rule: {RULE[game]}}}\n")
    hero = character(game, "Ann", ["Sling", "Zzpower"], drawbacks=["Zzflaw", "Limp"])
    project.powers(
        {"name": "Sling", "tags": ["shared"]},
        secret("zzpower", **({"damage": 9, "armor": 1} if game == "dude" else {})),
        system=game,
        drawbacks=[{"name": "Limp"}, secret("zzflaw")],
        campaigns=[secret("zzworld", house_rules={RULE[game]: "Zzrule."})],
        characters=[
            hero | {"campaign": "Zzworld"},
            character(game, "", ["Sling"]) | secret("zzspare"),
            character(game, "Zzvillain", ["Zzpower"]),
        ],
        events=[
            {"name": "Night", "campaign": "Zzworld", "party": ["Ann", "Zzspare"]}
            | {"cast": ["Zzvillain"]},
            secret("zzevent", party=["Ann"]),
        ],
    )


def words_in(project, *folders):
    """The secret words in the names and the text of the output files under these paths."""
    found = set()
    for path, content in project.outputs().items():
        if path.startswith(folders):
            text = content.decode() if path.endswith(TEXT_FILES) else ""
            text = text_of(project.pdf(path)) if path.endswith(".pdf") else text
            found |= set(re.findall(r"\bzz[a-z]+", f"{path} {text}".lower()))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_only_the_game_masters_pages_hold_a_secret(project, game):
    write_game(project, game)
    assert build(book=False).ok
    for part in ("players", "tents", "cards", "gm"):
        assert build(targets="kit", part=part).ok
    assert build(targets="cards", event="Night").ok
    assert build(targets="cards", tag="shared").ok
    assert build(targets="sheets", fillable=True).ok

    public = ("site", "cards", "sheets", "kits/night-p", "kits/night-t", "kits/night-c")
    assert words_in(project, *public) == set()
    assert not (project.output / "site/images").exists()
    assert dead_links(project.output / "site") == []
    assert "Sling" in text_of(project.pdf(f"site/downloads/sheets/{game}/ann.pdf"))
    texts = {f"zz{name}text" for name in ("power", "flaw", "world", "spare")}
    assert words_in(project, "kits/night-gm") >= {*texts, "zzrule", "zzvillain"}
    assert [path.name for path in sorted(project.output.glob("kits/zz*"))] == [
        "zzevent-gm.pdf",
        "zzevent.pdf",
    ]
    assert "Sign up" not in text_of(project.pdf("kits/zzevent.pdf"))


def test_what_is_asked_for_by_name_is_printed_and_stays_off_the_site(project):
    write_game(project, "dude")
    printed = project.run("cards", "--card", "zzpower", "--card", "Zzflaw").stdout
    assert "Secrets are among these cards: Zzpower and Zzflaw." in printed
    assert words_in(project, "cards/dude-card-") >= {"zzpowertext", "zzflawtext"}
    project.run("cards", "--character", "Zzspare")
    project.run("cards", "--character", "Ann")
    assert "zzpowertext" in words_in(project, "cards/dude-ann")
    project.run("sheets", "--name", "Zzspare")
    project.run("kit", "--event", "Zzevent", "--part", "players")
    assert words_in(project, "kits") == {"zzevent", "zzeventtext"}
    before = set(project.outputs())

    result = build(targets=("sheets", "site"), name="Ann")

    assert "The sheet of Ann shows secrets: Zzpower, Zzflaw and Zzworld." in result.notes
    assert "zzpowertext" in words_in(project, "sheets/dude/ann")
    assert words_in(project, "site") == set()
    assert before <= set(project.outputs())


def test_a_secret_campaign_keeps_its_dice(project):
    project.powers(
        system="happy-fun",
        campaigns=[{"name": "Zzworld", "secret": True, "dice": "3d6"}],
        characters=[character("happy-fun", "Ann", campaign="Zzworld")],
    )
    project.run("site")
    assert "(3d6)" in (project.output / "site/happy-fun/characters/ann.html").read_text()


def test_a_drafted_party_is_dealt_no_secret(project):
    project.powers({"name": "Zzpower", "secret": True}, campaigns=[{"name": "Town"}])
    drafted = project.run("party", "--campaign", "Town").stdout
    assert "dudeness" in drafted
    assert "Zzpower" not in drafted


def write_people(project, cast=(), **power):
    project.write("content/art.png", picture("blue"))
    project.write("content/other.yaml", "system: generic\npowers: [{name: Spoon}]")
    kinds = {"character": {"fields": {"powers": {"type": "power", "many": True}}}, "power": {}}
    project.write("content/rules.yaml", {"game": "tiny", "kinds": kinds})
    project.powers(
        {"name": "Sling"},
        {"name": "Zzpower" if power else "Quoit", **power},
        system="tiny",
        characters=[
            {"name": "Ann", "powers": ["Sling", "Zzpower" if power else "Quoit"]},
            {"name": "Bo" if power else "Zzvillain", "powers": ["Sling"], "image": "art.png"},
        ],
        events=[{"name": "Night", "party": ["Ann"], "cast": list(cast)}],
    )


@pytest.mark.parametrize(
    "command", [("build", "--no-book", "content"), ("site", "content/other.yaml"), ("cards",)]
)
def test_files_that_hold_a_new_member_of_a_cast_go(project, command):
    write_people(project)
    project.run("build", "--no-book")
    write_people(project, ["Zzvillain"])

    assert "now a secret" in project.run(*command).stdout

    assert words_in(project, "site", "sheets", "cards") == set()
    assert not (project.output / "site/images").exists()
    assert {"site/tiny/powers/quoit.html", "sheets/tiny/ann.pdf"} <= set(project.outputs())


def test_files_that_hold_a_newly_marked_card_go(project):
    write_people(project, secret=False)
    project.run("build", "--no-book")
    project.run("cards", "--format", "png")
    project.run("cards", "--character", "Ann")
    write_people(project, secret=True)

    project.run("site", "content/other.yaml")

    assert words_in(project, "site", "sheets", "cards", "kits") == set()
    assert [path.name for path in project.output.glob("cards/tiny-png/*")] == ["sling.png"]


def test_files_go_when_a_card_that_was_renamed_and_reworded_becomes_a_secret(project):
    other, horn = "content/other.yaml", {"name": "Horn", "description": "It calls a wolf."}
    old = {"name": "Old plot", "secret": True}
    project.write(other, "system: generic\npowers: [{name: Spoon}]")
    project.powers({"name": "Zzflute", "description": "It calls the zzwolf."}, old)
    project.run("site")
    project.powers(horn, old)
    assert build(other, targets="site").removed == ()

    project.powers(horn | {"secret": True}, old)

    assert "zzflute.html" in " ".join(map(str, build(other, targets="site").removed))
    assert words_in(project, "site") == set()


def test_files_go_when_a_sentence_moves_to_the_notes_but_not_for_any_edit(project):
    project.write("content/other.yaml", "system: generic\npowers: [{name: Spoon}]")
    project.powers({"name": "Ring", "description": "It shines. It is zzcursed."})
    project.run("site")
    project.powers({"name": "Ring", "description": "It is dull.", "gm_notes": "It is glass."})
    assert build("content/other.yaml", targets="site").removed == ()

    project.powers({"name": "Ring", "description": "It shines.", "gm_notes": "It is zzcursed."})
    project.run("site", "content/other.yaml")
    assert words_in(project, "site") == set()


NIGHT = """
    system: dude
    characters:
      - {name: Ann, dudeness: 3, player_secret: You are the heir.}
      - {name: Crake, dudeness: 3, image: art.png}
    events:
      - {name: Night, party: [Ann], cast: [Crake], handouts: [{name: Will, text: To the cat.}]}
"""


@pytest.mark.parametrize(
    ("old", "new", "goes"),
    [
        ("player_secret", "gm_notes", True),
        ("name: Will", "name: Will, copies: 0", True),
        ("name: Crake", "name: Crake, secret: true", True),
        ("the cat", "the dog", False),
        ("name: Night", "name: Night, gm_notes: Give Ann the will", False),
    ],
)
def test_handouts_go_when_something_in_them_is_taken_back(project, old, new, goes):
    project.write("content/art.png", picture("red"))
    project.write("content/night.yaml", NIGHT)
    (handouts,) = build(targets="kit", part="handouts").files
    project.write("content/night.yaml", NIGHT.replace(old, new))
    assert build(targets="cards").ok
    assert handouts.exists() != goes


def test_a_build_names_one_who_has_left_the_cast_and_so_is_public(project):
    write_people(project, ["Zzvillain"])
    assert "No longer" not in project.run("cards").stdout
    write_people(project)
    assert "No longer" not in project.run("cards").stdout  # which does not show him
    assert "No longer secret: Zzvillain." in project.run("site").stdout


def test_a_slow_build_does_not_put_back_what_a_later_one_has_withheld(project, monkeypatch):
    real = write.write

    def after_another(*given):
        monkeypatch.setattr(write, "write", real)
        write_people(project, ["Zzvillain"])
        assert build(targets="site").ok
        return real(*given)

    write_people(project)
    monkeypatch.setattr(write, "write", after_another)
    assert build(targets="site").ok
    assert words_in(project, "site") == set()


def test_a_manifest_that_names_no_entries_still_loses_a_secrets_own_files(project):
    write_people(project)
    project.run("build", "--no-book")
    manifest = project.output / ".manifest.json"
    manifest.write_text(json.dumps({"files": json.loads(manifest.read_text())["files"]}))
    write_people(project, ["Zzvillain"])
    project.run("build", "--no-book", "content")
    assert words_in(project, "site", "sheets") == set()


def test_a_changed_file_that_holds_a_secret_leaves_the_site_and_is_kept(project):
    page = "site/tiny/characters/zzvillain.html"
    write_people(project)
    project.run("site")
    project.write(f"output/{page}", "Mine.")
    write_people(project, ["Zzvillain"])
    assert f"Moved output/{page} to output/kept/" in project.run("site").stdout
    assert project.outputs()[f"kept/{page}"] == b"Mine."
    assert words_in(project, "site") == set()


def write_villain(project, **ann):
    project.powers(
        *({"name": name} for name in ("Sling", "Doom", "Unheld")),
        {"name": "Cape", "secret": False},
        {"name": "Death Ray", "secret": True},
        characters=[
            character("dude", "Ann", ["Sling"], **ann),
            character("dude", "Baron O'Hara", ["Sling", "Doom", "Cape", "Death Ray", "Wax Poppet"]),
        ],
        events=[{"name": "Night", "party": ["Ann"], "cast": ["Baron O'Hara"]}],
    )


def test_the_site_names_what_only_secrets_hold_and_text_that_may_name_one(project):
    write_villain(project, hook="You work for Baron O’Hara.")
    result = build(targets="site")
    assert result.problems == ()
    assert "since only secrets hold it: Doom." in result.notes[0]
    assert "a secret: Baron O'Hara (content/game.yaml:" in result.notes[-1]


@pytest.mark.parametrize(
    ("fields", "warns"),
    [
        ({"bonds": {"Baron O'Hara": "I owe him"}}, True),
        ({"bonds": ["baron o’hara: I owe him"]}, True),
        ({"bonds": ["baron o'hara - I owe him"]}, True),
        ({"bonds": ["O'Hara: I owe him"]}, True),
        ({"bonds": "I owe **Baron O'Hara** money"}, True),
        ({"bonds": ["[[Baron O'Hara]]: I owe him"]}, True),
        ({"concept": "Keeper of the Death Ray"}, True),
        ({"notes": "See the [[Death Ray]]."}, True),
        ({"gm_notes": "Baron O'Hara gave her the Death Ray."}, False),
        ({"notes": "Any death ray will do. <!-- Death Ray -->"}, False),
    ],
)
def test_public_text_that_names_a_secret_is_a_warning(project, fields, warns):
    write_villain(project, **fields)
    assert [problem.code for problem in check().problems] == ["secret-link"] * warns


def test_the_page_of_one_who_is_renamed_and_hidden_at_once_goes(project):
    villain = character("dude", "Baron") | {"description": "Zzplot is his work."}
    project.powers({"name": "Sling"}, system="dude", characters=[villain])
    build(targets="site")
    villain |= {"name": "Count", "secret": True}
    project.powers({"name": "Sling"}, system="dude", characters=[villain])

    project.run("site", "content")

    assert words_in(project, "site") == set()


def test_a_file_stays_though_an_unrelated_secret_has_its_icon(project):
    lens = {"name": "Lens", "icon": "glasses"}
    project.powers(lens)
    build(targets="cards")
    project.powers(lens, {"name": "Spy", "icon": "glasses", "secret": True})

    assert not build(targets="site").removed


def test_a_card_that_only_secrets_hold_is_one_unless_it_says_not(project):
    cards = [{"name": "Zzclaw"}, {"name": "Net", "secret": False}, {"name": "Sling"}]
    villain = character("dude", "Zzvillain", ["Zzclaw", "Net", "Sling"], secret=True)
    project.powers(*cards, characters=[villain, character("dude", "Ann", ["Sling"])])

    project.run("build", "--no-book")

    assert words_in(project, "site", "cards", "sheets") == set()
    deck = text_of(project.pdf("site/downloads/cards/dude.pdf"))
    assert "Net" in deck and "Sling" in deck
    project.run("cards", "--secret")
    assert words_in(project, "cards/dude-secret") == {"zzclaw"}
    assert "Sling" not in text_of(project.pdf("cards/dude-secret.pdf"))


def test_a_built_in_card_is_in_the_deck_only_once_something_public_holds_it(project):
    def deck(*held, name="dude", options=()):
        villain = character("dude", "Zzvillain", ["Anxious Drone"])
        night = {"name": "Night", "party": ["Ann"], "cast": ["Zzvillain"]}
        people = [villain, character("dude", "Ann", ["Sling", *held])]
        project.powers({"name": "Sling"}, characters=people, events=[night])
        project.run("cards", *options)
        return text_of(project.pdf(f"cards/{name}.pdf"))

    assert "Anxious Drone" not in deck()
    assert "Anxious Drone" in deck(name="dude-secret", options=["--secret"])
    assert "Anxious Drone" in deck("Anxious Drone")


def test_a_card_in_a_cast_is_in_no_deck_for_players(project):
    kinds = {"character": {}, "beast": {"tracks": {"wounds": {"max": 3}}}}
    project.write("content/rules.yaml", {"game": "wild", "kinds": kinds})
    beasts = [{"name": "Zzwolf", "secret": False}, {"name": "Dog"}]
    events = [{"name": "Night", "cast": ["Zzwolf"]}]
    project.write("content/all.yaml", {"system": "wild", "beasts": beasts, "events": events})

    project.run("cards")

    assert words_in(project, "cards") == set()


def test_a_public_field_does_not_name_a_secret(project):
    fields = {"rival": {"type": "character"}, "fate": {"type": "power", "secret": True}}
    kinds = {"character": {"fields": fields}, "power": {}}
    project.write("content/rules.yaml", {"game": "feud", "kinds": kinds})
    people = [{"name": "Ann", "rival": "Zzbaron", "fate": "Zzdoom"}, {"name": "Zzbaron"}]
    events = [{"name": "Duel", "party": ["Ann"], "cast": ["Zzbaron"]}]
    project.powers({"name": "Zzdoom"}, system="feud", characters=people, events=events)

    project.run("build", "--no-book")

    assert "Ann" in text_of(project.pdf("sheets/feud/ann.pdf"))
    assert words_in(project, "site", "cards", "sheets") == set()


HOLDERS = """
system: dude
powers:
  - {name: Ring}
  - {name: Zzwolf, secret: true}
  - {name: Zzgrave}
characters:
  - {name: Ida, dudeness: 5, powers: [Ring, Zzwolf]}
  - {name: Count, dudeness: 8, powers: [Zzgrave]}
events:
  - {name: Moon, party: [Ida], cast: [Count]}
"""


@pytest.mark.parametrize("idas", ["Ring", "Ring, zzwolf"])
def test_a_sheet_that_is_imported_takes_no_secret_from_its_holder(project, idas):
    file = project.write("content/game.yaml", HOLDERS)
    project.write("people.csv", f'Name,DUDEness,Powers\nIda,6,"{idas}"\nCount,9,Ring\n')

    said = project.run("import", "people.csv", "--system", "dude", "-o", file, "--force").stdout
    project.run("site")

    ida, count = yaml.safe_load(file.read_text().lower())["characters"]
    assert (ida["dudeness"], ida["powers"]) == (6, ["ring", "zzwolf"])
    assert count["powers"] == ["zzgrave", "ring"]
    assert 'Count\'s secret "Zzgrave"' in said
    assert not any(b"Zzgrave" in content for content in project.outputs().values())


def test_a_character_who_is_in_another_file_is_imported_there(project):
    project.write("content/game.yaml", HOLDERS)
    project.write(
        "ida.yaml", "system: dude\ncharacters: [{name: Ida, dudeness: 6, powers: [Ring]}]"
    )

    refusal = project.run("import", "ida.yaml", "--force", exit_code=1).stderr
    assert "-o content/game.yaml --force" in refusal

    said = project.run("import", "ida.yaml", "-o", "content/game.yaml", "--force").stdout
    assert said.endswith("content/game.yaml  1 character\n")


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("sheets --name Ida", "sheets/dude/ida-secret.pdf"),
        ("sheets --name Ida --fillable", "sheets/dude/ida-secret-fillable.pdf"),
        ("sheets --name Ida --pocket", "sheets/dude/ida-secret-pocket.pdf"),
        ("cards --character Ida", "cards/dude-ida-hand-secret.pdf"),
    ],
)
def test_a_public_characters_secrets_are_printed_under_a_name_that_says_so(project, command, path):
    project.write("content/game.yaml", HOLDERS)
    project.run("sheets")
    before = project.outputs()

    project.run(*command.split())

    after = project.outputs()
    assert {name for name in after if after[name] != before.get(name) and name[0] != "."} == {path}
    assert "zzwolf" in text_of(project.pdf(path)).lower()


def test_a_gift_that_only_a_formula_lists_leaves_old_sheets_once_it_is_secret(project):
    held = {"given": "every(gift)"}
    kinds = {"gift": {}, "character": {"fields": {"luck": "integer"}, "derived": held}}
    project.write("content/game.yaml", {"game": "elf", "kinds": kinds})
    content = {"system": "elf", "characters": [{"name": "Mo"}]}
    project.write("content/all.yaml", content | {"gifts": [{"name": "Moonseed"}]})
    project.run("sheets")
    assert "Moonseed" in text_of(project.pdf(sheet := project.output / "sheets/elf/mo.pdf"))
    project.write("content/all.yaml", content | {"gifts": [{"name": "Moonseed", "secret": True}]})
    project.run("site")
    assert not sheet.exists()
