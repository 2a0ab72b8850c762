"""Character sheets, read back from their PDFs."""

import io

import pytest
import segno
from PIL import Image, ImageStat

import sheetpress
from support.pdf import read_pdf, text_of
from support.project import REPOSITORY
from support.shared_layouts import first_fit
from support.sheets import (
    GAMES,
    LONG_NAME,
    assert_printed_once,
    assert_tidy,
    character,
    numbered,
    squashed,
    views,
)

CONTENT = [REPOSITORY / "content" / game for game in ("dude", "happy-fun")]


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """Each shipped character, with their sheet on A4. The kit's tests read them on Letter."""
    output = tmp_path_factory.mktemp("sheets")
    result = sheetpress.build(CONTENT, targets="sheets", output=output, paper="a4")
    assert result.problems == ()
    sheets = [read_pdf(path) for path in result.files]
    return list(zip(views("character", *CONTENT), sheets, strict=True))


def test_a_shipped_character_is_one_tidy_page(shipped):
    assert [len(pages) for _, pages in shipped] == [1] * 18
    for _, pages in shipped:
        assert_tidy(pages)


def test_a_sheet_has_all_of_the_text_and_no_secret(shipped):
    for one, pages in shipped:
        printed, entry = squashed(text_of(pages)), one.entry
        texts = [entry.get(key) for key in ("name", "concept", "quote", "hook", "description")]
        texts += entry.get("bonds")
        for card in one.power_cards + one.drawback_cards:
            texts += [card.name, card.entry.get("description")]
        assert [text for text in texts if squashed(text) not in printed] == []
        assert squashed(entry.get("gm_notes"))[:30] not in printed


def test_the_printed_values_are_the_engines(shipped):
    for one, pages in shipped:
        stats = {key: stat.text for key, stat in one.stats.items()}
        wanted = [" ".join(row) for row in one.odds.rows]
        if one.entry.system == "dude":
            wanted += [f"{t.label} Start {t.start} · cap {t.cap}" for t in one.tracks]
            wanted += [
                f"Hand {stats['hand_size']} Refill at {stats['refill_at']}",
                f"White to advance {stats['advance_cost']}",
                f"Armor {stats['armor']} Defense {stats['defense_bonus']}",
                f"Money {one.entry.get('money'):,.2f}",
                one.values["face_card_rule"],
            ]
        else:
            ladder = one.game.definition.scales["rank"]
            wanted += [f"{trait.rank} {ladder.text(trait.rank)}" for trait in one.traits]
            wanted += [card.note for card in one.cards]
            wanted += [one.stats["points_spent"].explanation, one.tracks[0].note]
        printed = text_of(pages).replace(" ", "").replace("’", "'")
        assert [text for text in wanted if text.replace(" ", "") not in printed] == []


@pytest.mark.parametrize(
    ("game", "theme", "fields"),
    [("dude", "colour", {}), ("dude", "ink", {"role": "boss"}), ("happy-fun", "large", {})],
)
def test_forty_powers_and_a_history_flow_on_and_lose_nothing(project, game, theme, fields):
    a_page = 400 if theme == "large" else 900  # words
    texts = {f"Trick {n}": numbered(f"p{n}", a_page if n == 7 else 5 + n % 12) for n in range(40)}
    powers = [{"name": name, "description": text} for name, text in texts.items()]
    history = numbered("h", a_page * 3 // 4)
    hero = character(game, LONG_NAME, texts, description=history, **fields)
    project.powers(*powers, system=game, characters=[hero])
    project.run("sheets", "--theme", theme)
    (path,) = (project.output / "sheets" / game).iterdir()
    pages = read_pdf(path)
    assert len(pages) > 2
    assert_printed_once(pages, history, *texts.values())
    assert all(LONG_NAME in page.text for page in pages)
    assert "hx0" not in pages[0].text
    assert_tidy(pages, smallest=11 if theme == "large" else 7)


@pytest.mark.parametrize("game", GAMES)
def test_the_ink_theme_has_no_colour(project, game):
    project.powers({"name": "Trick"}, system=game, characters=[character(game, "Ann", ["Trick"])])
    project.run("sheets", "--theme", "ink")
    (page,) = project.pdf(f"sheets/{game}/ann.pdf")
    picture = page.picture(200)
    assert picture.convert("HSV").getchannel("S").getextrema() == (0, 0)
    assert ImageStat.Stat(picture.convert("L")).mean[0] > 0.94 * 255


@pytest.mark.parametrize("game", GAMES)
def test_a_short_character_grows_into_the_page(project, game):
    portrait = io.BytesIO()
    Image.new("RGB", (60, 90), "#ff00ff").save(portrait, "png")
    project.write("content/me.png", portrait.getvalue())
    project.write("sheetpress.yaml", {"patterns": False, "colours": {"edge": "#202040"}})
    hero = character(game, "Ann", image="me.png", hook="Owes money.", gear=["Torch", "Rope"])
    project.powers(system=game, characters=[hero])
    project.run("sheets")
    (page,) = project.pdf(f"sheets/{game}/ann.pdf")
    assert_tidy([page])
    assert "Torch · Rope" in page.text
    assert page.find("Notes").top < 0.27 * page.height
    picture = page.picture(72)
    assert sum(picture.getpixel((x, 100)) == (255, 0, 255) for x in range(300)) > 40 / 25.4 * 72
    assert {picture.getpixel((x, 44)) for x in range(260, 460)} == {(0x20, 0x20, 0x40)}


def test_a_portrait_and_a_code_for_the_characters_page(project):
    portrait = io.BytesIO()
    Image.new("RGB", (60, 90), "#ff00ff").save(portrait, "png")
    project.write("content/me.png", portrait.getvalue())
    project.write("sheetpress.yaml", {"base_url": "https://example.org/rules/"})
    project.powers(characters=[character("dude", "Zoë", image="me.png")])
    project.run("sheets")
    (page,) = project.pdf("sheets/dude/zoë.pdf")
    picture = page.picture(288)
    assert picture.getpixel((4 * 82, 4 * 78)) == (255, 0, 255)

    address = "https://example.org/rules/dude/characters/zo%C3%AB.html"
    wanted = [list(row) for row in segno.make_qr(address, error="l").matrix]
    between_name_and_chip = picture.crop((4 * 400, 4 * 42, 4 * 481, 4 * 160)).convert("L")
    white = between_name_and_chip.point(lambda grey: 255 * (grey > 200))
    side = len(wanted) + 6
    modules = white.crop(white.getbbox()).resize((side, side), Image.Resampling.NEAREST)
    inner = range(3, side - 3)
    assert [[int(not modules.getpixel((x, y))) for x in inner] for y in inner] == wanted


def test_an_extra_has_only_red_chips(project):
    project.powers(characters=[{"name": "Mook", "role": "extra", "dudeness": 3}])
    project.run("sheets")
    text = text_of(project.pdf("sheets/dude/mook.pdf"))
    assert "Red chips Start 0 · cap 6" in text
    assert not {"White", "Hand", "odds"} & set(text.split())


@pytest.mark.parametrize(("role", "most"), [("boss", 0.4), ("extra", 0.25)])
def test_a_boss_or_an_extra_is_a_compact_block(project, role, most):
    project.powers(characters=[character("dude", "Foe", role=role, description="Looms.")])
    project.run("sheets")
    (page,) = project.pdf("sheets/dude/foe.pdf")
    assert page.find("Notes").top > (1 - most) * page.height
    assert "DUDEness 5" in page.text
    assert_tidy([page])


@first_fit()
def test_a_secret_sheet_is_printed_only_by_name_and_never_swept(project):
    villain = character("dude", "Villain", role="boss", gm_notes="Fears geese.")
    project.powers(characters=[villain], events=[{"name": "Heist", "cast": ["Villain"]}])
    assert "--name" in project.run("sheets").output
    assert not (project.output / "sheets").exists()
    project.run("sheets", "--name", "villain")
    project.run("sheets")
    assert "Fears geese." in text_of(project.pdf("sheets/dude/villain.pdf"))


@first_fit()
def test_each_form_has_its_own_file_and_only_stale_ones_go(project):
    project.powers(characters=[character("dude", "Ann"), character("dude", "Ann Fillable")])
    project.run("sheets")
    project.run("sheets", "--fillable", "--name", "Ann")
    first = project.outputs()
    project.powers(characters=[character("dude", "Ann")])
    project.run("sheets", "-o", "again")
    project.run("sheets")
    assert first.keys() - project.outputs().keys() == {"sheets/dude/ann-fillable.pdf"}
    assert "sheets/dude/ann--fillable.pdf" in project.outputs()
    assert (project.root / "again/sheets/dude/ann.pdf").read_bytes() == first["sheets/dude/ann.pdf"]


@first_fit()
def test_a_project_extends_a_block(project):
    project.powers(characters=[character("dude", "Ann")])
    project.write(
        "templates/dude/sheet.html.j2",
        """
        {% extends "builtin/dude/sheet.html.j2" %}
        {% block odds %}<h2>Sanity</h2>{{ parts.boxes("Sanity", 5) }}{% endblock %}
        """,
    )
    project.run("sheets")
    text = text_of(project.pdf("sheets/dude/ann.pdf"))
    assert "Sanity" in text
    assert "Your odds" not in text


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        (["--name", "Anne"], 2, 'did you mean "Ann"?'),
        (["--name", "Ann", "--blank"], 2, "not both"),
        (["--paper", "100x150mm"], 2, "use larger paper"),
        (["--paper", "143x165mm"], 0, "ann.pdf"),
        (["--paper", "195x227mm", "--theme", "large"], 0, "ann.pdf"),
        (["--blank", "--system", "generic"], 0, "Use --system dude, happy-fun,"),
    ],
)
def test_what_cannot_be_printed_is_explained(project, arguments, exit_code, message):
    project.powers(characters=[character("dude", "Ann")])
    assert message in project.run("sheets", *arguments, exit_code=exit_code).output


def test_long_german_labels_stay_whole_and_inside_the_margins(project):
    project.write("sheetpress.yaml", {"language": "de", "paper": "a4"})
    project.powers(characters=[character("dude", "Jo")])
    project.run("sheets")
    project.run("sheets", "--blank", "--system", "happy-fun")
    assert "Schwierigkeit" in text_of(project.pdf("sheets/dude/jo.pdf")).split()
    (blank,) = project.pdf("sheets/happy-fun/blank.pdf")
    picture = blank.picture(72).convert("L")
    assert picture.crop((picture.width - 34, 0, *picture.size)).getextrema() == (255, 255)


def test_happy_funs_blank_has_its_lines_and_one_block_for_all_that_is_marked_off(project):
    replaced = '{% extends "builtin/happy-fun/sheet-blank.html.j2" %}'
    replaced += "{% block health %}[[{{ super() }}]]{% endblock %}"
    project.write("templates/happy-fun/sheet-blank.html.j2", replaced)
    project.powers(system="happy-fun")
    project.run("sheets", "--blank", "--system", "happy-fun")
    text = text_of(project.pdf("sheets/happy-fun/blank.pdf"))
    health = text[text.index("[[") : text.index("]]")]
    assert all(words in health for words in ("Unconscious at 0", "Story tokens", "Or wounds"))
    counts = {"Archetypes": 0, "House rule": 0, "any roll": 1, "Points spent": 1, "Points left": 1}
    assert {words: text.count(words) for words in counts} == counts
