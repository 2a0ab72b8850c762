"""Cards from layouts, read back from the PDF."""

import shutil

import pikepdf
import pytest
from PIL import Image, ImageChops

from support.cards import MM, colour_box, first_missing, has_colour, sentence
from support.files import picture
from support.pdf import text_of
from support.project import REPOSITORY

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
NAME = {"show": "name", "box": ["5mm", "4mm", "43mm", "8mm"]}
TEXT = {"show": "description", "box": ["5mm", "50mm", "53mm", "28mm"]}
ART = {"show": "image", "box": ["4mm", "13mm", "55mm", "34mm"]}


def deck(project, layouts, *powers, system="generic", **kinds):
    project.powers(*powers, system=system, layouts=layouts, **kinds)


def printed(project, *options, system="generic"):
    assert project.run("cards", "--layout", "single", *options).stderr == ""
    return project.pdf(f"cards/{system}.pdf")


def within(page, word, box):
    left, top, width, height = (float(side.removesuffix("mm")) * MM for side in box)
    return word.inside(
        left - 1, page.height - top - height - 1, left + width + 1, page.height - top
    )


def halves(project, name, size, first, second, across=False):
    drawn = Image.new("RGB", size, second)
    drawn.paste(first, (0, 0, size[0] // 2, size[1]) if across else (0, 0, size[0], size[1] // 5))
    drawn.save(project.root / "content" / name)


@pytest.mark.parametrize(("sample", "cards"), [("gallery", 8), ("seed-packets", 3)])
def test_the_samples_print_without_a_problem(project, sample, cards):
    shutil.copytree(REPOSITORY / "docs/samples" / sample, project.root, dirs_exist_ok=True)

    pages = printed(project)

    assert len(pages) == cards
    assert "{" not in text_of(pages)
    assert min(word.size for page in pages for word in page.words) >= 7


def test_each_region_is_in_its_box_and_one_with_no_value_is_left_out(project):
    cost = {"show": "Cost", "box": ["50mm", "4mm", "9mm", "9mm"], "shape": "circle", "fill": "red"}
    foot = {"text": "EMB {number}/{total}", "box": ["5mm", "80mm", "25mm", "4mm"]}
    deck(
        project,
        [{"for": {"type": "creature"}, "regions": [NAME, cost, TEXT, foot]}],
        {"name": "Imp", "type": "Creature", "fields": {"cost": 7}, "description": "Bites."},
        {"name": "Rat", "type": "Creature"},
        {"name": "Zap", "type": "Spell"},
    )

    imp, rat, zap = printed(project)

    for word, region in (("Imp", NAME), ("7", cost), ("Bites.", TEXT), ("1/3", foot)):
        assert within(imp, imp.find(word), region["box"]), word
    assert colour_box(imp, RED) == pytest.approx([50 * MM, 215, 59 * MM, 240.7], abs=0.6)
    assert rat.text == "Rat EMB 2/3" and not has_colour(rat, RED)
    assert "Spell" in zap.text and "EMB" not in zap.text
    project.run("cards", "--card", "Rat")
    assert "2/3" in text_of(project.pdf("cards/generic-card-rat.pdf"))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("trading", ("--size", "mini")),
        ("full-art", ("--theme", "ink")),
        ("monster", ("--theme", "large")),
        ("landscape", ("--size", "5x3in")),
    ],
)
def test_a_shipped_layout_loses_no_word_or_field_of_any_game(project, name, options):
    project.write("content/art.png", picture("red", (1200, 1200)))
    power = {"name": "Long", "description": sentence(130), "range": "yonder", "damage": 9}
    deck(project, [name], power | {"image": "art.png"}, system="dude")

    pages = printed(project, *options, system="dude")

    assert first_missing(sentence(130).split(), text_of(pages).split()) is None
    assert {"yonder", "Damage", "9"} <= set(pages[0].text.replace(";", "").split())
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert "Long" in page.text and f"{number} of {len(pages)}" in page.text


def test_a_text_continues_only_when_it_must_and_then_keeps_clear_of_its_counter(project):
    lengths = range(50, 140, 4)
    powers = ({"name": f"N{length}", "description": sentence(length)} for length in lengths)
    deck(project, [{"regions": [NAME, TEXT]}], *powers)

    pages = printed(project)

    sizes = []
    for length in lengths:
        own = [page for page in pages if f"N{length}" in page.text.split()]
        words = [word for page in own for word in page.words if word.text.startswith("w")]
        assert [word.text for word in words] == sentence(length).split()
        for page in own if len(own) > 1 else ():
            lowest = min(word.bottom for word in page.words if word.text.startswith("w"))
            assert page.find("of").top <= lowest + 1
        sizes.append((len(own), round(words[0].size, 1)))
    assert sizes == sorted(sizes, key=lambda one: (one[0], -one[1]))
    assert min(size for cards, size in sizes if cards == 1) == 7
    assert max(size for cards, size in sizes if cards == 2) > 8


def test_other_text_shrinks_and_then_is_an_error_at_its_entry(project):
    edge = {"text": "edge", "box": ["1mm", "30mm", "20mm", "4mm"]}
    names = ("Imp", sentence(6), sentence(40))
    deck(project, [{"regions": [NAME | {"size": 20}, edge]}], *({"name": name} for name in names))

    for _ in ("cold", "warm"):
        result = project.run("cards", "--layout", "single", exit_code=1)
        unsafe, overflow = (line for line in result.stderr.splitlines() if line.endswith("]"))
        assert "game.yaml:3:" in unsafe and "2 more cards" in unsafe and "[unsafe-text]" in unsafe
        assert "game.yaml:5:" in overflow and "[text-overflow]" in overflow

    project.write("sheetpress.yaml", "ignore: [text-overflow]")
    project.run("cards", "--layout", "single")
    short, longer, longest = project.pdf("cards/generic.pdf")
    assert short.find("Imp").size > longer.find("w0").size > longest.find("w0").size >= 7
    assert within(longer, longer.find("w5abcde"), NAME["box"])
    assert first_missing(sentence(40).split(), longest.text.split()) is None


def test_an_own_games_fields_and_derived_values_show_and_its_kind_may_be_called_layouts(project):
    project.write(
        "content/game.yaml",
        """
        game: rooms
        kinds:
          layout:
            fields: {width: integer, depth: integer, flavour: markdown}
            derived: {area: width * depth}
        layouts:
          - {name: Hall, width: 6, depth: 7, description: Wide., flavour: "*Echoes.*"}
        card_layouts:
          - regions:
              - {text: "{name} is {area} square", box: [5mm, 5mm, 50mm, 8mm]}
              - {show: [width, Depth], arrange: columns, box: [5mm, 15mm, 50mm, 10mm]}
              - {show: description, box: [5mm, 30mm, 50mm, 20mm]}
              - {show: flavour, box: [5mm, 60mm, 50mm, 10mm]}
        """,
    )

    (page,) = printed(project, system="rooms")

    assert page.text == "Hall is 42 square Width 6 Depth 7 Wide. Echoes."


def test_extending_changes_adds_and_removes_regions(project):
    regions = [{"name": "cost", "show": "Mana"}, {"text": "SET", "box": ["45mm", 0, "9mm", "20mm"]}]
    base = {"name": "Base", "for": {"tag": "none"}, "extends": "trading", "regions": regions}
    mine = {"extends": "base", "remove": "number", "background": "lime"}
    deck(project, [base, mine], {"name": "Imp", "fields": {"Mana": 4}})

    (page,) = printed(project)

    assert sorted(page.text.split()) == ["4", "Imp", "SET"]
    assert page.picture().getpixel((1, 1)) == GREEN


def test_a_landscape_layout_is_turned_to_fit_the_deck_and_a_region_turns_in_its_box(project):
    spine = {"show": "type", "box": ["75mm", "5mm", "8mm", "50mm"], "rotate": 90}
    deck(
        project, [{"landscape": True, "regions": [NAME, spine]}], {"name": "Wide", "type": "Spine"}
    )

    (lying,) = printed(project, "--size", "3.5x2.5in")
    turned = lying.picture().rotate(90, expand=True)
    assert within(lying, lying.find("Wide"), NAME["box"])
    assert within(lying, lying.find("Spine"), spine["box"])

    (page,) = printed(project)
    assert page.find("Wide").inside(4 * MM, 4.5 * MM, 12 * MM, 48 * MM)
    assert page.picture().size == turned.size


@pytest.mark.parametrize("size", [(750, 1050), (825, 1125)])
def test_a_background_reaches_through_any_bleed_without_moving_and_is_stored_once(project, size):
    halves(project, "ground.png", size, RED, BLUE)
    deck(project, [{"background": "ground.png", "regions": [NAME]}], {"name": "A"}, {"name": "B"})

    page = printed(project, "--bleed", "0.25in")[0]

    expected = 18 + 252 / 5 if size[0] == 750 else 9 + 270 / 5
    assert colour_box(page, RED) == pytest.approx([0, 288 - expected, 216, 288], abs=0.6)
    assert page.picture().getpixel((0, 287)) == BLUE
    with pikepdf.open(project.output / "cards/generic.pdf") as pdf:
        streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
        assert sum(one.get("/Subtype") == "/Image" for one in streams) == 1


def test_a_frame_is_over_the_picture_and_under_the_text(project):
    frame = Image.new("RGBA", (750, 1050), "lime")
    frame.paste((0, 0, 0, 0), (0, 300, 750, 400))
    frame.save(project.root / "content/frame.png")
    project.write("content/art.png", picture("red", (900, 600)))
    regions = [NAME | {"colour": "blue", "size": 20}, ART]
    deck(project, [{"frame": "frame.png", "regions": regions}], {"name": "Imp", "image": "art.png"})

    (page,) = printed(project)

    assert colour_box(page, RED)[1::2] == pytest.approx([252 - 96, 252 - 72], abs=0.6)
    assert colour_box(page, BLUE)


@pytest.mark.parametrize("layouts", [[], [{"regions": [ART]}]])
def test_a_portrait_keeps_its_head_unless_it_is_fitted_or_focused(project, layouts):
    halves(project, "tall.png", (900, 1800), RED, BLUE)
    ways = ({}, {"image_focus": "bottom"}, {"image_fit": "contain"})
    cards = ({"name": f"P{n}", "image": "tall.png"} | way for n, way in enumerate(ways))
    deck(project, layouts, *cards)

    usual, low, whole = printed(project)

    assert has_colour(usual, RED) and not has_colour(low, RED)
    left, bottom, right, top = colour_box(whole, BLUE)
    assert (top - bottom) / (right - left) == pytest.approx(1.6, abs=0.05)


def test_backs_can_tell_nothing_of_their_cards_in_any_format(project):
    project.write("content/back.png", picture("red", (750, 1050)))
    project.powers(
        {"name": "Zap", "type": "Skill"}, drawbacks=[{"name": "Limp", "description": "Slow."}]
    )

    def backs(setting):
        project.write("sheetpress.yaml", f"cards: {{back: {setting}}}")
        printed(project, system="dude")
        first, second = project.pdf("cards/dude.backs.pdf")
        return first, ImageChops.difference(first.picture(), second.picture()).getbbox()

    named, differs = backs("named")
    assert "Zap" in named.text and differs
    plain, differs = backs("plain")
    assert "Zap" not in plain.text and not differs
    drawn, differs = backs("back.png")
    assert drawn.picture().getcolors() == [(180 * 252, RED)] and not differs
    project.run("cards", "--format", "png")
    assert Image.open(project.output / "cards/dude.back.png").getpixel((375, 525)) == RED


def test_a_kit_has_the_layouts_with_their_backs(project):
    deck(
        project,
        [{"back": "lime", "regions": [{"text": "{name} of {owner}", "box": NAME["box"]}]}],
        {"name": "Zap"},
        system="dude",
        characters=[{"name": "Al", "dudeness": 3, "powers": ["Zap"]}],
        events=[{"name": "Gala", "party": ["Al"]}],
    )

    project.run("kit", "--part", "cards")

    fronts, backs = project.pdf("kits/gala-cards.pdf")
    assert "Zap of Al" in fronts.text and has_colour(backs, GREEN)


def test_no_change_leaves_a_stale_card(project):
    def write(colour, name="A", *others):
        foot = {"text": "No. {number}", "box": TEXT["box"], "colour": colour, "size": 30}
        layout = {"background": "ground.png", "back": "ground.png", "regions": [foot]}
        deck(project, [layout], *others, {"name": name})

    project.write("ground.png", picture("red", (750, 1050)))
    write("blue")
    assert has_colour(printed(project)[0], BLUE)
    write("lime")
    assert has_colour(printed(project)[0], GREEN)
    project.write("ground.png", picture("yellow", (750, 1050)))
    assert has_colour(printed(project)[0], (255, 255, 0))
    project.write("content/ground.png", picture("blue", (750, 1050)))  # this one is nearer
    write("lime", "A", {"name": "First"})
    last = printed(project)[1]
    assert last.text == "No. 2" and has_colour(last, BLUE)
    assert has_colour(project.pdf("cards/generic.backs.pdf")[1], BLUE)


BOX = "box: [5mm, 5mm, 20mm, 9mm]"


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("regions: [{show: name, box: [50mm, 5mm, 20mm, 9mm]}]", "off-the-card", "50 to 70 mm"),
        ("regions: [{show: name, box: [5, 5mm, 20mm, 9mm]}]", "bad-layout", "needs a unit"),
        ("regions: [{show: name, box: [5mm, 5mm, 0, 9mm]}]", "bad-layout", "more than 0"),
        ("regions: [{show: name}]", "bad-layout", "four lengths"),
        (f"regions: [{{show: Cots, {BOX}}}]", "unknown-value", 'did you mean "Cost"?'),
        (f"regions: [{{text: 'a {{nmae}}', {BOX}}}]", "unknown-value", 'did you mean "name"?'),
        (f"regions: [{{show: gm_notes, {BOX}}}]", "unknown-value", "is a secret"),
        (f"regions: [{{when: GM notes, {BOX}}}]", "unknown-value", "is a secret"),
        (f"regions: [{{show: name, text: a, {BOX}}}]", "bad-layout", "shows one thing"),
        (f"regions: [{{shwo: name, {BOX}}}]", "unknown-field", 'did you mean "show"?'),
        (f"regions: [{{fill: rde, {BOX}}}]", "bad-colour", "is not a colour"),
        (f"regions: [{{icon: swrd, {BOX}}}]", "unknown-icon", 'did you mean "sword"?'),
        (f"regions: [{{font: a.ttf, {BOX}}}]", "bad-font", "is not a file inside"),
        (f"regions: [{{focus: up, {BOX}}}]", "bad-layout", "is not a point"),
        (f"regions: [{{picture: '{{Cost}}.png', {BOX}}}]", "missing-image", '"3.png"'),
        (f"regions: [{{show: description, takes: x, {BOX}}}]", "unknown-value", 'no region "x"'),
        ("background: gone.png", "missing-image", "does not exist"),
        ("frame: ../../outside.png", "missing-image", "not a file inside the project"),
        ("back: plian", "bad-colour", 'did you mean "plain"?'),
        ("back: small.png", "coarse-picture", "use one of"),
        ("extends: tradng", "bad-layout", 'did you mean "trading"?'),
        ("for: {kind: spell}", "unknown-value", "use drawback, power or roll table"),
        ("for: {type: Creatrue}", "unused-layout", 'did you mean "creature"?'),
        ("size: huge", "bad-layout", "is not a card size"),
    ],
)
def test_a_mistake_is_reported_at_its_line(project, line, code, message):
    project.write("content/small.png", picture("red", (60, 80)))
    project.write("../outside.png", picture("red"))
    project.powers({"name": "Imp", "type": "Creature", "fields": {"Cost": 3}}, system="generic")
    project.write("content/look.yaml", f"system: generic\nlayouts:\n  - name: Mine\n    {line}\n")

    output = project.run("check", "content/game.yaml", "content", "--strict", exit_code=1).output

    assert "look.yaml:4:" in output and f"[{code}]" in output and message in output


def test_layouts_that_extend_each_other_and_a_broken_file_outside_the_paths_are_errors(project):
    project.powers({"name": "Imp"}, system="generic")
    circle = [{"name": "A", "extends": "B"}, {"name": "B", "extends": "A"}]
    project.write("content/look.yaml", {"system": "generic", "layouts": circle})
    assert "in a circle" in project.run("check", "content/game.yaml", exit_code=1).output

    project.write("content/look.yaml", "system: generic\nlayouts: [{name: A\n")
    assert "look.yaml:" in project.run("check", "content/game.yaml", exit_code=1).output


def test_a_coarse_picture_is_reported_at_its_entry(project):
    project.write("content/small.png", picture("red", (200, 120)))
    deck(project, [{"regions": [ART]}], {"name": "Imp", "image": "small.png"})

    output = project.run("check").output

    assert "game.yaml:4:" in output and "90 dpi" in output
