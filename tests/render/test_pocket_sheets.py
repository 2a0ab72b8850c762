"""Characters on index cards, read back from their PDFs."""

import pytest

import sheetpress
from support.pdf import read_pdf, text_of
from support.project import REPOSITORY
from support.sheets import assert_printed_once, assert_tidy, character, numbered, squashed, views

CARD_WIDTH, CARD_HEIGHT = 216, 360
GAME = {
    "game": "heist",
    "kinds": {
        "move": {"fields": {"type": "text"}},
        "character": {
            "fields": {
                "nerve": "integer",
                "style": "text",
                "skills": {"type": "integer", "keys": "text"},
                "moves": {"type": "move", "many": True},
                "loot": {"many": True, "fields": {"thing": "text", "worth": "integer"}},
                "motive": {"type": "text", "secret": True},
            },
            "tracks": {"heat": {"max": 6, "style": "clock"}, "harm": {"max": 4}},
        },
    },
}


def on_card(page, column, row):
    """The words that lie 3 mm inside one of the four cards of a Letter page."""
    left = page.width / 2 + (column - 1) * CARD_WIDTH
    bottom = page.height / 2 - row * CARD_HEIGHT
    box = left + 8, bottom + 8, left + CARD_WIDTH - 8, bottom + CARD_HEIGHT - 8
    return [word.text for word in page.words if word.inside(*box)]


@pytest.mark.parametrize(("game", "name"), [("dude", "Lucian Frome"), ("fate", "Pim Salazar")])
def test_a_shipped_character_is_whole_on_one_card(tmp_path, game, name):
    content = REPOSITORY / "content" / game
    result = sheetpress.build([content], targets="sheets", output=tmp_path, pocket=True, name=name)
    front, back = pages = read_pdf(*result.files)
    assert len(on_card(front, 0, 0)) == len(front.words)
    assert len(on_card(back, 1, 0)) == len(back.words)
    assert_tidy(pages)
    (one,) = (view for view in views("character", content) if view.name == name)
    texts = [one.entry.get(key, "") for key in ("name", "concept", "quote", "hook", "description")]
    texts += [*one.entry.get("bonds", ()), *(track.label.split(" (")[0] for track in one.tracks)]
    texts += [card.name for card in one.power_cards + one.drawback_cards]
    assert [text for text in texts if squashed(text) not in squashed(text_of(pages))] == []


def test_each_back_lies_behind_its_front_and_secrets_have_a_deck_of_their_own(project):
    cast = [
        character("happy-fun", "Ann", gear=["Lantern"], gm_notes="Forger", player_secret="Spy"),
        character("happy-fun", "Bob", ["Hex"], pronouns="he/him"),
        character("happy-fun", "Mordred", secret=True, gm_notes="Poisoner"),
    ]
    project.powers({"name": "Hex", "secret": True}, system="happy-fun", characters=cast)
    assert "2 cards on 2 pages; print two-sided" in project.run("sheets", "--pocket").stdout
    front, back = pages = project.pdf("sheets/happy-fun/pocket.pdf")
    assert {"Ann", "Lantern"} <= set(on_card(front, 0, 0))
    assert {"Bob", "he/him"} <= set(on_card(front, 1, 0))
    assert "Ann" in on_card(back, 1, 0)
    assert "Bob" in on_card(back, 0, 0)
    secrets = ("Forger", "Spy", "Hex", "Mordred", "Poisoner")
    assert [word for word in secrets if word in text_of(pages)] == []

    project.write("sheetpress.yaml", {"cards": {"flip": "short"}})
    project.run("sheets", "--pocket", "--secret")
    front, back = project.pdf("sheets/happy-fun/pocket-secret.pdf")
    assert "Game master only" in front.text
    assert "Poisoner" in back.text
    assert len(on_card(back, 0, 1)) == len(back.words)
    assert (project.output / "sheets/happy-fun/pocket.pdf").exists()


def test_a_long_character_of_a_users_game_takes_more_cards_and_loses_no_word(project):
    story, trick = numbered("s", 500), numbered("t", 250)
    thief = {
        **{"name": "Ann", "description": story, "nerve": 3, "style": "Suave", "motive": "Revenge"},
        **{"skills": {"Lockpicking": 2}, "moves": ["Vanish"]},
        "loot": [{"thing": "Tiara", "worth": 9001}],
    }
    project.write("content/game.yaml", GAME)
    moves = [{"name": "Vanish", "description": trick}]
    project.write("content/crew.yaml", {"system": "heist", "moves": moves, "characters": [thief]})
    assert "Ann takes 2 cards." in project.run("sheets", "--pocket", "--fold").stdout
    (page,) = pages = project.pdf("sheets/heist/pocket.pdf")
    assert_printed_once(pages, story, trick, "Suave Lockpicking Vanish Tiara Nerve Heat Harm")
    assert "Revenge" not in page.text
    assert_tidy(pages)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--pocket", "--blank"), "use --pocket or --blank"),
        (("--pocket", "--fillable"), "use --pocket or --fillable"),
        (("--pocket", "--paper", "80x100mm"), "use larger paper"),
        (("--secret",), "--secret is for --pocket"),
        (("--fold",), "--fold is for --pocket"),
    ],
)
def test_options_that_cannot_go_together(project, options, said):
    project.powers(characters=[character("dude", "Ann")])
    assert said in project.run("sheets", *options, exit_code=2).stderr
