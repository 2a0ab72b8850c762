import pytest

from support.pdf import text_of

GAME = """
    system: happy-fun
    powers:
      - {name: Ray Gun, type: item, tags: [Space], gm_notes: SECRET battery}
      - {name: Rope Trick, type: skill, tags: [circus], copies: 3}
      - {name: Unprinted, copies: 0}
    drawbacks:
      - {name: Vertigo, description: Heights., tags: circus}
    characters:
      - &hero
        name: The Lookout
        physical: 4
        defense: 3
        mental: 3
        resolve: 3
        health: 3
        archetypes: {thief: 6}
        powers: {Ray Gun: 4}
        drawbacks: [Vertigo]
      - {<<: *hero, name: Ann, powers: {Ray Gun: 4}, drawbacks: []}
      - {<<: *hero, name: Hidden Villain}
    events:
      - {name: Pier Nine, party: [Ann, The Lookout], cast: [Hidden Villain]}
"""


@pytest.fixture
def cards(project):
    project.write("content/game.yaml", GAME)

    def print_cards(name, *options):
        project.run("cards", "--layout", "single", *options)
        return [page.text for page in project.pdf(f"cards/{name}.pdf")]

    return print_cards


def test_the_whole_deck_repeats_copies_and_keeps_secrets(cards):
    texts = cards("happy-fun")

    names = ["Ray Gun", "Rope Trick", "Rope Trick", "Rope Trick", "Vertigo"]
    assert all(name in text for name, text in zip(names, texts, strict=True))
    assert "Drawback" in texts[-1]
    assert "SECRET" not in "".join(texts)


def test_a_hand_has_its_owner_ranks_and_uses_and_a_file_of_its_own(project, cards):
    cards("happy-fun")
    whole = project.outputs()["cards/happy-fun.pdf"]

    gun, drawback = cards("happy-fun-the-lookout", "--character", "the lookout")

    for words in ("Mediocre 4", "Uses", "every 6 hours", "The Lookout"):
        assert words in gun
    assert "Vertigo" in drawback
    assert project.outputs()["cards/happy-fun.pdf"] == whole


def test_an_event_gives_each_hand_in_the_order_of_the_party(cards):
    texts = cards("happy-fun-pier-nine", "--event", "Pier Nine")

    assert [text.split()[-1] for text in texts] == ["Ann", "Lookout", "Lookout"]


def test_tags_choose_a_subset_in_any_case(cards):
    assert len(cards("happy-fun-tag-space", "--tag", "space")) == 1
    assert len(cards("happy-fun-tag-circus-space", "--tag", "space", "--tag", "Circus")) == 5


def test_a_dude_card_shows_all_nine_fields(project):
    fields = {
        "activation_time": "2 turns",
        "range": "far off",
        "duration": "a while",
        "difficulty": "tricky",
        "area_of_effect": "1 room",
    }
    project.powers(
        {"name": "Zap", "type": "Trick", "blue_chips": 3, "description": "Ow.", **fields}
    )
    project.run("cards")

    text = text_of(project.pdf("cards/dude.pdf"))

    assert "Trick Zap" in text
    for key, value in fields.items():
        assert f"{key.replace('_', ' ')} {value}" in text.lower()
    assert "Blue Chips 3" in text
    assert "Ow." in text


def test_blank_cards_have_every_label_and_need_no_content(project):
    project.run("cards", "--blank", 10, "--system", "dude")

    pages = project.pdf("cards/dude-blank.pdf")

    assert len(pages) == 2
    for label in ("Power", "Type", "Activation Time", "Range", "Blue Chips", "Description"):
        assert text_of(pages).count(label) == 10


def test_only_the_built_in_powers_that_are_referred_to_are_printed(project):
    hero = {"name": "Hero", "dudeness": 3, "powers": ["Magic Arrow"]}
    project.powers(characters=[hero])
    project.run("cards", "--layout", "single")

    texts = sorted(page.text for page in project.pdf("cards/dude.pdf"))

    assert len(texts) == 2
    assert "Magic Arrow" in texts[0]
    assert "Fist" in texts[1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--character", "Lookout"), 'did you mean "The Lookout"?'),
        (("--event", "Picnic"), "The events are: Pier Nine"),
        (("--tag", "horror"), "The tags are: circus and Space"),
        (("--character", "Hidden Villain"), "secrets never go on cards"),
        (("--blank", "0"), "from 1 to 999"),
    ],
)
def test_a_choice_that_matches_nothing_names_what_exists(project, cards, options, message):
    assert message in project.run("cards", *options, exit_code=2).stderr
    assert project.outputs() == {}
